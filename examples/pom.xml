<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>arcade</groupId>
    <artifactId>arcade-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <packaging>pom</packaging>
  <description>Small plugins to learn from.</description>

  <modules>
    <module>mover</module>
    <module>sunnyboy</module>
    <module>swarm</module>
    <module>testcard</module>
    <module>maze</module>
    <module>raycaster</module>
    <module>words</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-runtime</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
