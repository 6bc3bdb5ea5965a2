<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>arcade</groupId>
    <artifactId>arcade-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>games</artifactId>
  <packaging>pom</packaging>
  <description>What the bundled games have in common.</description>

  <modules>
    <module>testing</module>
    <module>invaders</module>
    <module>snake</module>
    <module>claim</module>
    <module>rocks</module>
    <module>muncher</module>
    <module>bricks</module>
    <module>blocks</module>
    <module>blast</module>
    <module>summit</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-kit</artifactId>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>games-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <!-- A game gets only the classes of the kit that it reaches. The cabinet has the licences in licenses/. -->
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <configuration>
            <minimizeJar>true</minimizeJar>
            <artifactSet>
              <includes>
                <include>arcade:*</include>
              </includes>
            </artifactSet>
            <filters combine.children="append">
              <filter>
                <artifact>arcade:arcade-kit</artifact>
                <excludes>
                  <exclude>arcade/kit/formats/licenses/**</exclude>
                  <exclude>**/package-info.class</exclude>
                </excludes>
              </filter>
            </filters>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
