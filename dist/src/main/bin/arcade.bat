@echo off
rem Starts the cabinet that this script is installed with.
setlocal DisableDelayedExpansion
for %%r in ("%~dp0..") do set "root=%%~fr"
set "core=%root%\host\arcade-core.jar"

if exist "%root%\runtime" set "JAVA_HOME=%root%\runtime"
set "java="
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%j in (java.exe) do set "java=%%~$PATH:j"
if not exist "%java%" goto missing

rem The JVM refuses to start with two collectors, so one that the user's environment names is left to stand.
setlocal EnableDelayedExpansion
set "given= !JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! !_JAVA_OPTIONS! "
endlocal & set "given=%given:"=%"
set "collector=-XX:+UseSerialGC"
if not "%given:GC =%"=="%given%" if not "%given:+Use=%"=="%given%" set "collector="

rem Archived classes halve the time to the first frame. An archive fits one JVM and one installation.
set "cache=%LOCALAPPDATA%\Arcade\cache"
if defined ARCADE_HOME set "cache=%ARCADE_HOME%\cache"
for %%c in ("%core%") do set "archives=%cache%\classes%%~pc"
for %%c in ("%core%") do set "key=%%~zc-%%~tc"
for /f "tokens=2" %%v in ('call "%java%" --full-version 2^>nul') do set "key=%%v-%key%"
set "key=%key:/=%"
set "key=%key::=%"
set "archive=%archives%%key: =%.jsa"
if not exist "%archive%" call :train

set "options="
for %%a in ("%archive%") do if exist "%archive%" if not "%%~za"=="0" set options="-XX:SharedArchiveFile=%archive%" "-Darcade.classArchive=%archive%"
if defined ARCADE_LIB set options=%options% "-Darcade.lib=%ARCADE_LIB%"
"%java%" "@%root%\bin\jvm.options" %collector% %options% -jar "%core%" %*
exit /b %errorlevel%

:train
setlocal
set "ARCADE_HOME=%archives%training-%random%"
mkdir "%ARCADE_HOME%" 2>nul
if not exist "%ARCADE_HOME%" exit /b
echo arcade: preparing for quick starts, once... 1>&2
del /f /q "%archives%*.jsa" >nul 2>&1
set "SDL_VIDEO_DRIVER=dummy"
set "SDL_AUDIO_DRIVER=dummy"
"%java%" "@%root%\bin\jvm.options" %collector% -Xnoclassgc "-XX:ArchiveClassesAtExit=%ARCADE_HOME%\classes" -cp "%core%" arcade.core.cli.ClassArchiveTraining sdl <nul >nul 2>&1
rem An empty archive records that this JVM cannot make one.
if not exist "%ARCADE_HOME%\classes" type nul >"%ARCADE_HOME%\classes"
move /y "%ARCADE_HOME%\classes" "%archive%" >nul 2>&1
rd /s /q "%ARCADE_HOME%" 2>nul
exit /b

:missing
echo arcade: Java was not found; install a JDK, version 17 or later, or set JAVA_HOME to one 1>&2
exit /b 1
