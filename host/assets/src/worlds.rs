//! Tiled's `.world` files: where maps lie beside each other.

use crate::Assets;
use crate::files::beside;
use hotsplice_api::{Rect, Vec2, rect, vec2};
use serde::Deserialize;
use std::collections::BTreeSet;

#[derive(Deserialize)]
struct Written {
    #[serde(default)]
    maps: Vec<Placed>,
    #[serde(default)]
    patterns: Vec<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Placed {
    #[serde(rename = "fileName")]
    file_name: String,
    x: i32,
    y: i32,
    #[serde(default)]
    width: u32,
    #[serde(default)]
    height: u32,
}

/// Each map's path among the assets, and its area.
pub fn parse(path: &str, text: &str, assets: &Assets) -> Result<Vec<(String, Rect)>, String> {
    let written: Written = serde_json::from_str(text).map_err(|error| format!("{path}:{}: {error}", error.line()))?;
    let fault = |near: &str, cause: String| {
        let line = text.lines().position(|line| line.contains(near)).unwrap_or(0) + 1;
        format!("{path}:{line}: {cause}")
    };
    if !written.patterns.is_empty() {
        return Err(fault("\"patterns\"", "`patterns` is not supported; add each map to the world".to_owned()));
    }
    let (mut maps, mut seen) = (Vec::new(), BTreeSet::new());
    for Placed { file_name, x, y, width, height } in written.maps {
        let near = file_name.rsplit(['/', '\\']).next().unwrap_or_default();
        let map = beside(path, &file_name).ok_or_else(|| fault(near, format!("{file_name} is outside the assets")))?;
        if assets.file(&map).is_none() {
            return Err(fault(near, assets.absence(&map, "a map")));
        }
        if !seen.insert(map.clone()) {
            return Err(fault(near, format!("{file_name} is in the world twice")));
        }
        // Tiled goes by the map's own size too: the one here is only as of the world's last save.
        let size: Vec2 = assets.map(&map).map_or(vec2(width as f32, height as f32), |it| it.loaded.map.bounds.size());
        maps.push((map, rect(x as f32, y as f32, size.x, size.y)));
    }
    Ok(maps)
}
