@echo off
rem Builds the development host on Windows and runs it with these arguments. `tools\run --help` lists them.
rem The commands `bake`, `bench` and `reach` need the script `tools/run`, and so Git Bash.
setlocal
for %%F in ("%~dp0..") do set "HOTSPLICE_CHECKOUT=%%~fF"
cargo --version >nul 2>nul
if errorlevel 1 (
  echo Rust 1.95 or later is needed. Install it from https://rustup.rs, and run this again. 1>&2
  exit /b 1
)
cargo run --manifest-path "%HOTSPLICE_CHECKOUT%\Cargo.toml" --bin hotsplice-dev -- %*
exit /b %errorlevel%
