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
    Stages the installed layout in target/arcade, fills lib/, makes the archives, and holds the end-to-end tests.
  </description>

  <properties>
    <staged>${project.build.directory}/arcade</staged>
    <extras>${project.build.directory}/extras</extras>
    <harness>${project.build.directory}/harness</harness>
    <digests>${project.build.directory}/digests</digests>
    <checkout>${project.basedir}/..</checkout>
    <recompiled>${project.build.directory}/recompiled</recompiled>
    <archive.name>arcade-${project.version}</archive.name>
    <runtime.system>linux</runtime.system>
  </properties>

  <dependencies>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-core</artifactId>
    </dependency>
    <!-- The kit goes to sdk/, and stays out of host/. -->
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>arcade-kit</artifactId>
      <scope>provided</scope>
    </dependency>
    <!-- The plugins that go to lib/. As POMs, they are built first but put nothing on a class path. -->
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>display-sdl</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>display-ssh</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>display-terminal</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>display-web</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>blast</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>blocks</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>bricks</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>claim</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>invaders</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>muncher</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>rocks</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>snake</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>arcade</groupId>
      <artifactId>summit</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.23.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.zxing</groupId>
      <artifactId>core</artifactId>
      <version>3.5.4</version>
      <scope>test</scope>
    </dependency>
    <!-- With Jackson, libraries that a confined game must be able to use. -->
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-stdlib</artifactId>
      <version>2.2.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testResources>
      <testResource>
        <directory>${checkout}/arcade-core/src/test/resources</directory>
      </testResource>
    </testResources>
    <plugins>
      <!-- The tests share the core's fixtures and the benchmarks' clients, and run the fuzz targets on a few seeded mutations. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${checkout}/arcade-core/src/test/java/arcade/core/fixtures</root>
                <root>${checkout}/bench/soak/src/main/java/arcade/bench/soak/fuzz</root>
                <root>${checkout}/bench/web/src/main/java/arcade/bench/web/chromium</root>
                <root>${checkout}/bench/serve/src/main/java/arcade/bench/serve/client</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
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
          <execution>
            <id>library-sources</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>info.picocli</groupId>
                  <artifactId>picocli</artifactId>
                  <version>${picocli.version}</version>
                  <classifier>sources</classifier>
                  <includes>picocli/*.java</includes>
                  <outputDirectory>${recompiled}/picocli-${picocli.version}/sources</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>org.ow2.asm</groupId>
                  <artifactId>asm</artifactId>
                  <version>${asm.version}</version>
                  <classifier>sources</classifier>
                  <includes>org/**/*.java</includes>
                  <outputDirectory>${recompiled}/asm-${asm.version}/sources</outputDirectory>
                </artifactItem>
              </artifactItems>
              <markersDirectory>${recompiled}</markersDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <!-- There is no main code, and the compiler warns of a missing folder on the tests' class path. -->
          <execution>
            <id>classes</id>
            <phase>process-test-sources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <mkdir dir="${project.build.outputDirectory}"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>clear</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${staged}"/>
                <delete dir="${extras}"/>
                <delete dir="${harness}"/>
                <delete dir="${digests}"/>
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
                  <fileset file="${checkout}/arcade-core/src/main/resources/arcade/core/process/jvm.options"/>
                </copy>
                <chmod file="${staged}/bin/arcade" perm="755"/>
                <copy todir="${staged}/host/exporter">
                  <fileset dir="${checkout}/arcade-web/target/libraries"/>
                  <fileset file="${checkout}/arcade-web/target/arcade-web-${project.version}.jar"/>
                </copy>
                <pathconvert property="plugins" pathsep=" ">
                  <propertyset>
                    <propertyref regex="^arcade:.*:pom$"/>
                  </propertyset>
                  <regexpmapper from="([\w-]+)[/\\]pom.xml$" to="\1/target/plugin/\1.jar games/\1/target/plugin/\1.jar"/>
                </pathconvert>
                <copy todir="${staged}/lib" flatten="true">
                  <fileset dir="${checkout}" includes="${plugins}"/>
                </copy>
                <!-- What came with Arcade is known by its content, not by its folder. -->
                <checksum algorithm="SHA-256" format="MD5SUM" fileext=".sha256" todir="${digests}">
                  <fileset dir="${staged}/lib"/>
                </checksum>
                <concat destfile="${staged}/host/bundled.sha256" fixlastline="true">
                  <sort>
                    <fileset dir="${digests}"/>
                  </sort>
                </concat>
                <copy todir="${checkout}/lib" overwrite="true">
                  <fileset dir="${staged}/lib">
                    <different targetdir="${checkout}/lib" ignoreFileTimes="true"/>
                  </fileset>
                </copy>
              </target>
            </configuration>
          </execution>
          <!-- picocli and ASM are published as Java 5 bytecode, which the JVM cannot archive for a quick start. -->
          <execution>
            <id>recompile</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="recompile">
                  <attribute name="library"/>
                  <attribute name="version"/>
                  <sequential>
                    <mkdir dir="${recompiled}/@{library}-@{version}/classes"/>
                    <javac srcdir="${recompiled}/@{library}-@{version}/sources" destdir="${recompiled}/@{library}-@{version}/classes" release="17"
                        encoding="UTF-8" debug="true" includeantruntime="false">
                      <compilerarg line="-nowarn -Xlint:none -XDsuppressNotes -XDstringConcat=inline"/>
                    </javac>
                    <delete file="${staged}/host/@{library}-@{version}.jar"/>
                    <zip destfile="${staged}/host/@{library}-@{version}.jar" modificationtime="2000-01-01T00:00:00">
                      <sort>
                        <fileset dir="${recompiled}/@{library}-@{version}/classes"/>
                      </sort>
                    </zip>
                  </sequential>
                </macrodef>
                <recompile library="picocli" version="${picocli.version}"/>
                <recompile library="asm" version="${asm.version}"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>sdk</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="pack">
                  <attribute name="dir"/>
                  <attribute name="as"/>
                  <sequential>
                    <zip destfile="${staged}/sdk/@{as}" modificationtime="2000-01-01T00:00:00">
                      <sort>
                        <fileset dir="@{dir}"/>
                      </sort>
                    </zip>
                  </sequential>
                </macrodef>
                <copy file="${arcade:arcade-api:jar}" tofile="${staged}/sdk/arcade-api.jar"/>
                <copy file="${arcade:arcade-kit:jar}" tofile="${staged}/sdk/arcade-kit.jar"/>
                <copy file="${org.jspecify:jspecify:jar}" tofile="${staged}/sdk/jspecify.jar"/>
                <!-- The harness is one JAR, with the runtime and its decoders for every platform. -->
                <unzip dest="${harness}">
                  <fileset dir="${staged}/host" includes="arcade-runtime-*.jar lwjgl-*.jar jlayer-*.jar"/>
                  <patternset excludes="META-INF/maven/** META-INF/INDEX.LIST **/module-info.class"/>
                </unzip>
                <echo file="${harness}/META-INF/MANIFEST.MF" message="Manifest-Version: 1.0&#10;Multi-Release: true&#10;"/>
                <copy todir="${harness}/META-INF/licenses">
                  <fileset dir="${project.basedir}/src/main/licenses" includes="LWJGL.txt MIT.txt SDL.txt LGPL-2.1.txt"/>
                </copy>
                <pack dir="${harness}" as="arcade-testing.jar"/>
                <pack dir="${checkout}/arcade-api/src/main/java" as="arcade-api-sources.jar"/>
                <pack dir="${checkout}/arcade-kit/src/main/java" as="arcade-kit-sources.jar"/>
                <pack dir="${checkout}/arcade-runtime/src/main/java" as="arcade-testing-sources.jar"/>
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
                <archive>${project.build.directory}/${archive.name}</archive>
                <localRepository>${settings.localRepository}</localRepository>
                <!-- Most tests wait for real clocks and terminals, so classes run side by side unless they are @Isolated. -->
                <junit.jupiter.execution.parallel.enabled>true</junit.jupiter.execution.parallel.enabled>
                <junit.jupiter.execution.parallel.mode.classes.default>concurrent</junit.jupiter.execution.parallel.mode.classes.default>
                <junit.jupiter.testclass.order.default>org.junit.jupiter.api.ClassOrderer$OrderAnnotation</junit.jupiter.testclass.order.default>
                <junit.jupiter.execution.parallel.config.strategy>fixed</junit.jupiter.execution.parallel.config.strategy>
                <junit.jupiter.execution.parallel.config.fixed.parallelism>5</junit.jupiter.execution.parallel.config.fixed.parallelism>
                <junit.jupiter.execution.parallel.config.fixed.max-pool-size>5</junit.jupiter.execution.parallel.config.fixed.max-pool-size>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Javadoc and the archives. -Dquick leaves them out. -->
    <profile>
      <id>archive</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>extras</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <copy todir="${extras}">
                      <fileset dir="${checkout}" includes="LICENSE README.md CHANGELOG.md docs/** bench/README.md examples/contract/*.java examples/*/src/main/** games/*/src/main/**"/>
                    </copy>
                    <copy todir="${extras}/licenses">
                      <fileset dir="${project.basedir}/src/main/licenses"/>
                    </copy>
                    <unzip dest="${extras}/licenses/slf4j" src="${org.slf4j:slf4j-api:jar}">
                      <patternset id="notices" includes="META-INF/**/*LICENSE* META-INF/NOTICE"/>
                      <flattenmapper/>
                    </unzip>
                    <unzip dest="${extras}/licenses/jackson" src="${com.fasterxml.jackson.core:jackson-core:jar}">
                      <patternset refid="notices"/>
                      <flattenmapper/>
                    </unzip>
                    <unzip dest="${extras}/licenses/sqlite-jdbc" src="${org.xerial:sqlite-jdbc:jar}">
                      <patternset refid="notices"/>
                      <flattenmapper/>
                    </unzip>
                    <mkdir dir="${extras}/completion"/>
                    <java jar="${staged}/host/arcade-core.jar" fork="true" failonerror="true" logError="true"
                        output="${extras}/completion/arcade.bash">
                      <arg value="completion"/>
                    </java>
                    <javadoc destdir="${extras}/sdk/javadoc" windowtitle="Arcade" encoding="UTF-8" locale="en"
                        classpathref="maven.compile.classpath" failonerror="true">
                      <packageset dir="${checkout}/arcade-api/src/main/java"/>
                      <packageset dir="${checkout}/arcade-kit/src/main/java"/>
                      <packageset dir="${checkout}/arcade-runtime/src/main/java" includes="arcade/testing"/>
                      <arg line="-quiet -notimestamp -Xdoclint:all,-missing -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1"/>
                    </javadoc>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <version>3.7.1</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors>
                    <descriptor>src/assembly/archive.xml</descriptor>
                  </descriptors>
                  <finalName>${archive.name}</finalName>
                  <appendAssemblyId>false</appendAssemblyId>
                  <attach>false</attach>
                  <recompressZippedFiles>false</recompressZippedFiles>
                  <tarLongFileMode>posix</tarLongFileMode>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Gives the archives a Java runtime, linked from the JDK that builds them, and names them for its platform. -->
    <profile>
      <id>runtime</id>
      <properties>
        <archive.name>arcade-${project.version}-${runtime.system}-${os.arch}</archive.name>
        <!-- Java SE with all its providers, the compiler and debugger for authors, and the JDK's APIs that libraries use. -->
        <runtime.modules>java.se,jdk.unsupported,jdk.compiler,jdk.zipfs,jdk.jdwp.agent,jdk.charsets,jdk.localedata,jdk.crypto.ec,jdk.management,jdk.net,jdk.httpserver</runtime.modules>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>runtime</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target xmlns:if="ant:if">
                    <!-- The generators of java.util.random have been in java.base since JDK 23. -->
                    <condition property="runtime.random" value="" else=",jdk.random">
                      <javaversion atleast="23"/>
                    </condition>
                    <exec executable="${java.home}/bin/jlink" failonerror="true">
                      <arg line="--no-header-files --no-man-pages --add-modules ${runtime.modules}${runtime.random} --output"/>
                      <arg file="${extras}/runtime"/>
                    </exec>
                    <!-- The launcher's archive of classes builds on this one. -->
                    <exec executable="${extras}/runtime/bin/java" failonerror="true">
                      <arg line="-Xshare:dump -Xlog:disable"/>
                    </exec>
                    <condition property="runtime.desktop">
                      <os name="Linux"/>
                    </condition>
                    <copy todir="${extras}/share" if:set="runtime.desktop">
                      <fileset dir="${project.basedir}/src/main/share"/>
                    </copy>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <runtime.system>macos</runtime.system>
      </properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <runtime.system>windows</runtime.system>
      </properties>
    </profile>
  </profiles>
</project>
