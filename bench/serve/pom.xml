<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>arcade</groupId>
    <artifactId>bench</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bench-serve</artifactId>
  <description>How many visitors a server holds.</description>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>bench-report</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.23.0</version>
    </dependency>
  </dependencies>
</project>
