//! Lists the template and the engine's sources for `new`, which must work where there is no checkout.

// A dependency on `hotsplice-manifest` would make the development host build the FLAC encoder.
#[path = "../../host/manifest/src/stack.rs"]
mod stack;

use std::{env, error::Error, fmt::Write, fs, path::Path};

const ENGINE: [&str; 7] =
    [".gitattributes", "Cargo.toml", "Cargo.lock", "LICENSE-APACHE", "LICENSE-MIT", "api", "host"];

fn main() -> Result<(), Box<dyn Error>> {
    stack::widen_stack();
    let mut code = String::new();
    for (name, base, parts) in [("TEMPLATE", "../../template", &["."][..]), ("ENGINE", "../..", &ENGINE)] {
        writeln!(code, "const {name}: &[(&str, &[u8])] = &[")?;
        for part in parts {
            println!("cargo::rerun-if-changed={base}/{part}");
            let is_needed = |entry: &walkdir::DirEntry| {
                let name = entry.file_name().to_string_lossy();
                entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "tests")
            };
            let walk = walkdir::WalkDir::new(Path::new(base).join(part)).sort_by_file_name();
            for entry in walk.into_iter().filter_entry(is_needed) {
                let entry = entry?;
                if entry.file_type().is_file() {
                    let key = entry.path().strip_prefix(base)?.to_string_lossy().replace('\\', "/");
                    let path = format!("/{base}/{key}");
                    writeln!(code, "({key:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),")?;
                }
            }
        }
        writeln!(code, "];")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("carried.rs"), code)?)
}
