@echo off
rem Runs tessera from an unpacked archive, or from a checkout after "mvn package".
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java"
set "JAR=%~dp0..\tessera.jar"
if not exist "%JAR%" set "JAR=%~dp0..\target\tessera.jar"
if defined TESSERA_PLUGINS set "JAR=%JAR%;%TESSERA_PLUGINS%"
"%JAVA%" "@%~dp0jvm.options" -Djdk.console=java.base %TESSERA_JAVA_OPTS% -cp "%JAR%" org.tessera.cli.Tessera %*
exit /b %ERRORLEVEL%
