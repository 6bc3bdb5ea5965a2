<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>arcade</groupId>
    <artifactId>bench</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bench-report</artifactId>
  <description>What the suites share: the table that they print, and a game's demo.</description>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-runtime</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
