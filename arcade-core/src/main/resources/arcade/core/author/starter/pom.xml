<?xml version="1.0" encoding="UTF-8"?>
<!-- For your IDE and for `mvn package`. `arcade dev` and `arcade build` need neither Maven nor this file. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>games</groupId>
  <artifactId>@ID@</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Copies of the JARs in the cabinet's sdk/ folder, each with its sources beside it. -->
    <arcade.sdk>${project.basedir}/sdk</arcade.sdk>
    <!-- The JAR is put together here, so that `arcade dev target/@ID@.jar` never sees it without its libraries. -->
    <arcade.unbundled>${project.build.directory}/unbundled</arcade.unbundled>
  </properties>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-api</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${arcade.sdk}/arcade-api.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-kit</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${arcade.sdk}/arcade-kit.jar</systemPath>
    </dependency>
    <!-- For tests only: a game cannot see it in the cabinet. -->
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-testing</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${arcade.sdk}/arcade-testing.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>@ID@</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>--enable-native-access=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <outputDirectory>${arcade.unbundled}</outputDirectory>
        </configuration>
      </plugin>
      <!-- A game's JAR carries its own copy of the kit, with the readers for Tiled and Aseprite only if it uses them. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <condition property="uses.formats">
                  <resourcecount when="greater" count="0">
                    <fileset dir="${project.build.outputDirectory}" includes="**/*.class">
                      <contains text="arcade/kit/formats/" encoding="ISO-8859-1"/>
                    </fileset>
                  </resourcecount>
                </condition>
                <zip destfile="${arcade.unbundled}/${project.build.finalName}.jar" update="true">
                  <zipfileset src="${arcade.sdk}/arcade-kit.jar" includes="arcade/kit/**">
                    <exclude name="arcade/kit/formats/**" unless="uses.formats"/>
                  </zipfileset>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- It also carries every dependency that you add with the scope compile or runtime. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/${project.build.finalName}.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                  </manifestEntries>
                </transformer>
              </transformers>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/INDEX.LIST</exclude>
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/*.DSA</exclude>
                    <exclude>META-INF/*.EC</exclude>
                    <exclude>META-INF/*.RSA</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
