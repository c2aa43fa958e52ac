<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.featwright</groupId>
    <artifactId>featwright-samples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>featwright-sample-shop</artifactId>
  <description>A shop's orders: a backfill, a training set, live events and an online look-up.</description>

  <properties>
    <module.name>dev.featwright.samples.shop</module.name>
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
      <artifactId>featwright-files</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-server</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-redis</artifactId>
    </dependency>
    <dependency>
      <groupId>com.zaxxer</groupId>
      <artifactId>HikariCP</artifactId>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-test-servers</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
