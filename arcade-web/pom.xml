<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>arcade</groupId>
    <artifactId>arcade-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>arcade-web</artifactId>
  <description>
    What runs in a browser, and its compiler. The build leaves the web display's page in target/page, and the exporter's
    libraries in target/libraries.
  </description>

  <properties>
    <!-- TeaVM's embedding API is unstable. After a change, export every game and example: see docs/authors/export.md. -->
    <teavm.version>0.16.0</teavm.version>
    <page>${project.build.directory}/page/arcade/display/web/index.html</page>
  </properties>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-spi</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>${asm.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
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
              <!-- The cabinet has ASM, and TeaVM uses its own renamed copies of the rest. -->
              <excludeArtifactIds>asm,asm-analysis,asm-util,hppc,rhino</excludeArtifactIds>
              <outputDirectory>${project.build.directory}/libraries</outputDirectory>
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>page</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <uptodate property="current" targetfile="${page}">
                  <srcfiles dir="${project.basedir}/.." includes="arcade-api/src/main/** arcade-runtime/src/main/** arcade-web/src/main/** arcade-web/pom.xml"/>
                </uptodate>
                <java xmlns:unless="ant:unless" unless:set="current" classname="arcade.web.compiler.ViewerPage" fork="true" failonerror="true">
                  <classpath refid="maven.test.classpath"/>
                  <jvmarg line="-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmn128m"/>
                  <arg value="${page}"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
