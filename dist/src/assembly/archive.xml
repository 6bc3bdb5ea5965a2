<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <!-- Every mode is given, so that the builder's umask does not reach the archive. -->
  <fileSets>
    <fileSet>
      <directory>${staged}</directory>
      <outputDirectory/>
      <excludes>
        <exclude>bin/arcade</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${extras}</directory>
      <outputDirectory/>
      <excludes>
        <exclude>runtime/bin/*</exclude>
        <exclude>runtime/lib/jspawnhelper</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${extras}</directory>
      <outputDirectory/>
      <includes>
        <include>runtime/bin/*</include>
        <include>runtime/lib/jspawnhelper</include>
      </includes>
      <fileMode>0755</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>${staged}/bin/arcade</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
  </files>
</assembly>
