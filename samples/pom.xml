<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.featwright</groupId>
    <artifactId>featwright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>featwright-samples</artifactId>
  <packaging>pom</packaging>
  <description>Runnable applications and benchmarks. Not published.</description>

  <properties>
    <module.name>dev.featwright.samples</module.name>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.featwright</groupId>
      <artifactId>featwright-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <modules>
    <module>orders</module>
    <module>retail</module>
    <module>shop</module>
    <module>spring-boot</module>
    <module>spark</module>
    <module>benchmarks</module>
    <module>spark-benchmarks</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.featwright</groupId>
              <artifactId>featwright-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Each sample keeps its generated code in "generated". A build updates it, and a lint build fails on drift. -->
    <profile>
      <id>keep-generated-code</id>
      <activation>
        <file>
          <exists>${basedir}/src/main/java</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <phase>process-classes</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target xmlns:if="ant:if" xmlns:unless="ant:unless">
                    <!-- Git keeps no empty folder for a sample without records. -->
                    <mkdir dir="generated"/>
                    <sync unless:set="generated.check" todir="generated" overwrite="true">
                      <fileset dir="target/generated-sources/annotations"/>
                    </sync>
                    <exec if:set="generated.check" executable="git" failonerror="true">
                      <arg line="diff --no-index --exit-code generated target/generated-sources/annotations"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>lint</id>
      <properties>
        <generated.check>true</generated.check>
      </properties>
    </profile>
    <!-- Writes target/classpath.txt, for the launchers in scripts/. -->
    <profile>
      <id>classpath</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputFile>${project.build.directory}/classpath.txt</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
