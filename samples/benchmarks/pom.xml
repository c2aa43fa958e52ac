<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.featwright</groupId>
    <artifactId>featwright-samples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>featwright-benchmarks</artifactId>
  <description>Featwright against tuned hand-written jobs.</description>

  <properties>
    <module.name>dev.featwright.samples.benchmarks</module.name>
    <!-- Each timing starts with a collection, and the tests look at no time. -->
    <test.jvm.options>-XX:+DisableExplicitGC</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-facts</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-training</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-parquet</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-delta</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-catalog</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-redis</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-kafka</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-server</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-test-servers</artifactId>
    </dependency>
    <dependency>
      <groupId>com.zaxxer</groupId>
      <artifactId>HikariCP</artifactId>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
    </dependency>
    <!-- The PostgreSQL driver's annotations, without which the null checker warns. -->
    <dependency>
      <groupId>org.checkerframework</groupId>
      <artifactId>checker-qual</artifactId>
      <version>3.55.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.batch</groupId>
      <artifactId>spring-batch-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>2.0.0.1</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>${picocli.version}</version>
    </dependency>
    <!-- The compile-time benchmark runs it. In runtime scope, Maven would not recompile when it changes. -->
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-processor</artifactId>
    </dependency>
  </dependencies>
</project>
