<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.featwright</groupId>
    <artifactId>featwright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>featwright-azure</artifactId>
  <description>Reads and writes files in Azure Storage.</description>

  <properties>
    <module.name>dev.featwright.azure</module.name>
    <test.jvm.options>-Xmx256m</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-files</artifactId>
    </dependency>
    <!-- The HTTP client below is built on this version. Maven would take the older one of the other two. -->
    <dependency>
      <groupId>com.azure</groupId>
      <artifactId>azure-core</artifactId>
      <version>1.59.0</version>
    </dependency>
    <dependency>
      <groupId>com.azure</groupId>
      <artifactId>azure-storage-blob</artifactId>
      <version>12.35.0</version>
      <exclusions>
        <exclusion>
          <groupId>com.azure</groupId>
          <artifactId>azure-core-http-netty</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.azure</groupId>
      <artifactId>azure-identity</artifactId>
      <version>1.18.4</version>
      <exclusions>
        <exclusion>
          <groupId>com.azure</groupId>
          <artifactId>azure-core-http-netty</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.azure</groupId>
      <artifactId>azure-core-http-jdk-httpclient</artifactId>
      <version>1.1.6</version>
      <scope>runtime</scope>
    </dependency>
    <!-- azure-identity's jna-platform is built on this version. Maven would take the older one of its token cache. -->
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>5.17.0</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-source-contract</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-test-servers</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
