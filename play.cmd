@echo off
rem Double-click this on Windows to start the game.
setlocal
cd /d "%~dp0"
set "python=python"
rem Without -3, the launcher follows the script's first line, and may find only the Store's stub.
where /q py && set "python=py -3"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>nul
if errorlevel 1 (
    echo Teen Patti needs Python 3.11 or later. Get it from https://www.python.org/downloads/ and try again.
    pause
    exit /b 1
)
%python% scripts\play %*
if errorlevel 1 pause
