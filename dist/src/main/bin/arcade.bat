@echo off
rem Starts the cabinet that this script is installed with.
setlocal

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java"
if not defined JAVA_HOME (where /q java || goto missing)
if defined JAVA_HOME if not exist "%java%.exe" goto missing

rem The JVM refuses to start with two collectors, so one that the user's environment names is left to stand.
set "collector=-XX:+UseSerialGC"
(set JAVA_TOOL_OPTIONS & set JDK_JAVA_OPTIONS & set _JAVA_OPTIONS) 2>nul | findstr /r /c:"-XX:+Use[A-Za-z0-9]*GC" >nul && set "collector="

"%java%" "@%~dp0jvm.options" %collector% -jar "%~dp0..\host\arcade-core.jar" %*
exit /b %errorlevel%

:missing
echo arcade: Java was not found; install a JDK, version 17 or later, or set JAVA_HOME to one 1>&2
exit /b 1
