@echo off
rem Starts the cabinet that this script is installed with.
setlocal

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java"
if not defined JAVA_HOME (where /q java || goto missing)
if defined JAVA_HOME if not exist "%java%.exe" goto missing

"%java%" "@%~dp0jvm.options" -jar "%~dp0..\host\arcade-core.jar" %*
exit /b %errorlevel%

:missing
echo arcade: Java was not found; install a JDK, version 17 or later, or set JAVA_HOME to one 1>&2
exit /b 1
