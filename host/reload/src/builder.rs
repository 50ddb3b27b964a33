//! Runs cargo, and takes its own word for when and where the library is whole.

use crate::Code;
use serde_json::Value;
use std::path::PathBuf;
use std::process::Stdio;

/// The library's path, or the compiler's errors as it prints them. With `progress`, cargo's own lines are shown.
pub fn build(code: &Code, progress: bool) -> Result<PathBuf, String> {
    let (workspace, package) = match code {
        Code::Prebuilt(path) => return Ok(path.clone()),
        Code::Cargo { workspace, .. } => (workspace, &workspace.game.name),
    };
    let mut command = workspace.build("rustc", package, "dev");
    // The game's own crate is built as the library. A crate that only wrapped it would cost a third of a second an edit.
    command.args(["--lib", "--crate-type=cdylib", "--message-format=json"]).stdin(Stdio::null());
    let ran = command.stderr(if progress { Stdio::inherit() } else { Stdio::piped() }).output();
    let ran = ran.map_err(|error| format!("cannot run cargo: {error}"))?;
    let (mut library, mut errors) = (None, String::new());
    for message in ran.stdout.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice::<Value>(line).ok())
    {
        if message["reason"] == "compiler-message" && message["message"]["level"] == "error" {
            errors += message["message"]["rendered"].as_str().unwrap_or_default();
        } else if message["target"]["crate_types"].as_array().is_some_and(|kinds| kinds.contains(&"cdylib".into())) {
            let files = message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str);
            library = files
                .map(PathBuf::from)
                .find(|file| file.extension() == Some(std::env::consts::DLL_EXTENSION.as_ref()));
        }
    }
    if errors.is_empty() {
        errors = format!("cargo built no library for {package}\n{}", String::from_utf8_lossy(&ran.stderr));
    }
    library.filter(|_| ran.status.success()).ok_or_else(|| errors.trim_end().to_owned())
}
