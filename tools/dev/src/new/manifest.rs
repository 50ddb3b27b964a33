//! The tables that make a new game a workspace, with the engine's versions and profiles.

use super::carried;
use anyhow::{Context, Result};
use hotsplice_workspace::ENGINE_COPY;
use std::collections::BTreeSet;
use toml_edit::{DocumentMut, Item, value};

const ENGINE_PACKAGES: [&str; 5] =
    ["hotsplice-api", "hotsplice-kit", "hotsplice-app", "hotsplice-harness", "hotsplice-manifest"];

/// To follow the template's own manifest.
pub fn workspace_tables() -> Result<String> {
    let ours: DocumentMut = carried("Cargo.toml").parse()?;
    let mut needs = toml_edit::Table::new();
    for name in ENGINE_PACKAGES.into_iter().chain(["libm", "log", "serde"]) {
        needs[name] = ours["workspace"]["dependencies"][name].clone();
        if let Some(path) = needs[name].get("path").and_then(Item::as_str).map(|path| format!("{ENGINE_COPY}/{path}")) {
            needs[name]["path"] = value(path);
        }
    }

    // Cargo warns of each override for a package that is not there.
    let (used, mut profiles) = (used_packages()?, DocumentMut::new());
    profiles["profile"] = ours["profile"].clone();
    for (_, profile) in profiles["profile"].as_table_mut().into_iter().flat_map(|all| all.iter_mut()) {
        let overrides = profile.as_table_mut().and_then(|profile| profile.get_mut("package")?.as_table_mut());
        overrides.into_iter().for_each(|overrides| {
            overrides.retain(|name, _| name == "*" || name.split('@').next().is_some_and(|name| used.contains(name)))
        });
    }
    Ok(format!(
        "\n[workspace]\nmembers = [\"release\"]\nexclude = [\"{ENGINE_COPY}\"]\n\n[workspace.dependencies]\n{needs}\n\
         # These profiles are Hotsplice's own. While they stay so, this game reuses what Hotsplice has compiled.\n{}",
        profiles.to_string().trim_start()
    ))
}

/// The names of all that a game and its release depend on.
fn used_packages() -> Result<BTreeSet<String>> {
    let lock: DocumentMut = carried("Cargo.lock").parse()?;
    let packages = lock["package"].as_array_of_tables().context("Cargo.lock lists no package")?;
    let (mut used, mut waiting) = (BTreeSet::new(), ENGINE_PACKAGES.to_vec());
    while let Some(name) = waiting.pop() {
        if used.insert(name.to_owned()) {
            let versions = packages.iter().filter(|package| package["name"].as_str() == Some(name));
            let needs = versions.filter_map(|package| package.get("dependencies")?.as_array()).flatten();
            waiting.extend(needs.filter_map(|need| need.as_str()?.split(' ').next()));
        }
    }
    Ok(used)
}
