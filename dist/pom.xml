<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>arcade</groupId>
    <artifactId>arcade-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dist</artifactId>
  <description>
    Stages the installed layout in target/arcade, fills lib/, and holds the end-to-end tests. It gathers whatever
    plugins the modules before it have built, so it comes last.
  </description>

  <properties>
    <staged>${project.build.directory}/arcade</staged>
    <checkout>${project.basedir}/..</checkout>
  </properties>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.23.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${staged}/host</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>clear</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${staged}"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>stage</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <move file="${staged}/host/arcade-core-${project.version}.jar" tofile="${staged}/host/arcade-core.jar"/>
                <copy todir="${staged}/bin">
                  <fileset dir="${project.basedir}/src/main/bin"/>
                </copy>
                <chmod file="${staged}/bin/arcade" perm="755"/>
                <copy todir="${staged}/lib" flatten="true">
                  <fileset dir="${checkout}" includes="display-*/target/plugin/*.jar games/*/target/plugin/*.jar"/>
                </copy>
                <copy todir="${checkout}/lib" overwrite="true">
                  <fileset dir="${staged}/lib">
                    <different targetdir="${checkout}/lib" ignoreFileTimes="true"/>
                  </fileset>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED</argLine>
              <classesDirectory>${project.build.outputDirectory}</classesDirectory>
              <environmentVariables>
                <ARCADE_HOME>${project.build.directory}/home</ARCADE_HOME>
                <LC_ALL>C.UTF-8</LC_ALL>
              </environmentVariables>
              <systemPropertyVariables>
                <staged>${staged}</staged>
                <checkout>${checkout}</checkout>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
