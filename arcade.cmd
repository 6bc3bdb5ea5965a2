@echo off
rem Plays Arcade from a checkout. It builds first if a source has changed, and runs a copy under .stage,
rem which later builds leave alone.
setlocal DisableDelayedExpansion
set "ARCADE_LIB=%~dp0lib"
set "ready="
pushd "%~dp0"
if not exist .stage mkdir .stage
rem A redirection fails while another process writes to the same file, so this one is the lock.
call :prepare 9>.stage\windows.lock
popd
if not defined ready exit /b 1
call "%~dp0%copy%\bin\arcade.bat" %*
exit /b %errorlevel%

:prepare
call :list_sources >.stage\sources.txt
set "copy=.stage\none"
if exist .stage\windows.txt set /p copy=<.stage\windows.txt
if not exist %copy%\sources.txt goto build
fc /b .stage\sources.txt %copy%\sources.txt >nul
if errorlevel 1 goto build
rem A build by Maven itself also refills lib, whose plugins the copy must know as its own.
if not exist dist\target\arcade\host\bundled.sha256 goto ready
fc /b dist\target\arcade\host\bundled.sha256 %copy%\host\bundled.sha256 >nul
if not errorlevel 1 goto ready

:build
echo arcade: building (the first time also downloads Maven and the libraries)... 1>&2
cmd /d /c .\mvnw.cmd -B -ntp -Dquick -Dmaven.test.skip package <nul >.stage\build.log 2>&1
if errorlevel 1 goto failed
for /d %%d in (.stage\windows-*) do call :remove_unless_running %%d
set "copy=.stage\windows-%random%%random%"
xcopy /e /i /q /y dist\target\arcade %copy% >nul
if errorlevel 1 exit /b
copy .stage\sources.txt %copy% >nul
>.stage\windows.txt echo %copy%

:ready
if not exist lib mkdir lib
for %%p in (%copy%\lib\*.jar) do if not exist "lib\%%~nxp" copy "%%p" lib >nul
set "ready=yes"
exit /b

:failed
type .stage\build.log 1>&2
echo arcade: the build failed; its log is "%~dp0.stage\build.log" 1>&2
exit /b

rem Windows does not rename a folder while a file in it is open.
:remove_unless_running
ren %1 unused 2>nul
if exist .stage\unused rd /s /q .stage\unused
exit /b

rem Prints each source's size, and its time to the minute. The modules are named, as an author's project may lie beside them.
:list_sources
for %%f in (pom.xml games\pom.xml) do echo %%~zf %%~tf %%f
for /d %%m in (arcade-* display-* games\*) do call :list_module "%%m"
call :list_module dist
exit /b

:list_module
if not exist "%~1\src\main" exit /b
for %%f in ("%~1\pom.xml") do echo %%~zf %%~tf "%%~f"
pushd "%~1\src\main"
for /r %%f in (*) do echo %%~zf %%~tf "%%f"
popd
exit /b
