<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>arcade</groupId>
    <artifactId>arcade-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>arcade-kit</artifactId>
  <description>Actors, collisions, cameras, menus, mazes and Tiled maps for game authors.</description>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.grack</groupId>
      <artifactId>nanojson</artifactId>
      <version>1.10</version>
    </dependency>
    <dependency>
      <groupId>org.codehaus.plexus</groupId>
      <artifactId>plexus-xml</artifactId>
      <version>3.1.0</version>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.6.0-1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-runtime</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or the last build's JAR would get the parsers a second time. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <!-- The parsers and their licences move into arcade.kit.formats, so that a game takes all of it or none. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <minimizeJar>true</minimizeJar>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>licenses/javolution*</exclude>
                    <exclude>licenses/thoughtworks*</exclude>
                  </excludes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>com.grack.nanojson</pattern>
                  <shadedPattern>arcade.kit.formats.nanojson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.codehaus.plexus.util.xml</pattern>
                  <shadedPattern>arcade.kit.formats.plexus</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>^(?:META-INF|licenses)/(LICENSE|NOTICE|extreme.*)$</pattern>
                  <shadedPattern>arcade/kit/formats/licenses/$1</shadedPattern>
                  <rawString>true</rawString>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
