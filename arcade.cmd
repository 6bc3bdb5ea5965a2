@echo off
rem Plays Arcade from a checkout. It builds first if a source has changed, and runs a copy under .stage\,
rem which later builds leave alone.
setlocal DisableDelayedExpansion
set "root=%~dp0"
set "stage=%root%.stage"
set "bundled=host\bundled.sha256"
if not exist "%stage%\" mkdir "%stage%" || exit /b 1

rem A redirection fails while another process writes to the same file, so this one is the lock.
set "ready="
call :prepare 9>"%stage%\windows.lock"
if not defined ready exit /b 1

if not exist "%root%lib\" mkdir "%root%lib"
for %%p in ("%copy%\lib\*.jar") do if not exist "%root%lib\%%~nxp" copy "%%p" "%root%lib" >nul
set "ARCADE_LIB=%root%lib"
rem This hands over without CALL, which would expand the arguments a second time.
"%copy%\bin\arcade.bat" %*

:prepare
call :list_sources >"%stage%\sources.txt"
set "name=none"
if exist "%stage%\windows.txt" set /p name=<"%stage%\windows.txt"
set "copy=%stage%\%name%"
if not exist "%copy%\sources.txt" goto build
fc /b "%stage%\sources.txt" "%copy%\sources.txt" >nul || goto build
rem A build by Maven itself also refills lib\, whose plugins the copy must know as its own.
if not exist "%root%dist\target\arcade\%bundled%" goto ready
fc /b "%root%dist\target\arcade\%bundled%" "%copy%\%bundled%" >nul && goto ready

:build
echo arcade: building (the first time also downloads Maven and the libraries)... 1>&2
pushd "%root%"
cmd /d /c .\mvnw.cmd -B -ntp -Dquick -Dmaven.test.skip package <nul >"%stage%\build.log" 2>&1
set "status=%errorlevel%"
popd
if not "%status%"=="0" goto failed
rem Windows does not rename a folder while a file in it is open, so a copy that is running stays.
for /d %%d in ("%stage%\windows-*") do ren "%%d" unused 2>nul && rd /s /q "%stage%\unused"
set "name=windows-%random%%random%"
set "copy=%stage%\%name%"
xcopy /e /i /q /y "%root%dist\target\arcade" "%copy%" <nul >nul || exit /b 1
copy "%stage%\sources.txt" "%copy%" >nul || exit /b 1
>"%stage%\windows.txt" echo %name%

:ready
set "ready=yes"
exit /b 0

:failed
type "%stage%\build.log" 1>&2
echo arcade: the build failed; its log is "%stage%\build.log" 1>&2
exit /b 1

rem Prints each source's size, and its time to the minute. The modules are named, as an author's project may lie beside them.
:list_sources
pushd "%root%"
for %%f in (pom.xml games\pom.xml) do echo %%~zf %%~tf %%f
for /d %%m in (arcade-* display-* games\* dist*) do if exist "%%m\src\main\" (
  for %%f in ("%%m\pom.xml") do echo %%~zf %%~tf %%f
  pushd "%%m\src\main"
  for /r %%f in (*) do echo %%~zf %%~tf "%%f"
  popd
)
popd
exit /b 0
