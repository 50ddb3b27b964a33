//! Turns a room drawn in letters into a Tiled map.

use anyhow::{Context, Result, bail};
use hotsplice_assets::File;
use serde::Deserialize;
use serde_json::{Value, json};
use std::{collections::BTreeMap, path::Path, sync::Arc};

/// The file stem of a scenario's `room`.
pub const MAIN: &str = "lab";
const FLIP_X: u32 = 1 << 31;

/// What the letters mean, for all the scenarios in a folder.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct Legend {
    /// The start values that lead to a scenario's room.
    pub(crate) start: BTreeMap<String, String>,
    /// Under `assets/`.
    tileset: String,
    tile_px: u32,
    object_layer: String,
    /// The map's properties.
    properties: toml::Table,
    /// Ids in the tileset. A negative one is mirrored.
    tiles: BTreeMap<char, i32>,
    objects: BTreeMap<char, toml::Table>,
}

impl Legend {
    /// A folder without one has no letters.
    pub fn read(folder: &Path) -> Result<Legend> {
        let path = folder.join(crate::LEGEND);
        if path.exists() { crate::from_toml(&path, &crate::read_text(&path)?) } else { Ok(Legend::default()) }
    }

    /// The map's path and file. A scenario's `own` objects add to the legend's, key by key.
    pub fn map(&self, stem: &str, drawing: &str, own: &BTreeMap<char, toml::Table>) -> Result<(String, Arc<File>)> {
        let rows: Vec<Vec<char>> =
            drawing.lines().map(str::trim).filter(|row| !row.is_empty()).map(|row| row.chars().collect()).collect();
        let width = rows.first().context("the room is empty")?.len();
        if let Some(short) = rows.iter().position(|row| row.len() != width) {
            bail!("row {} of the room has {} letters, and the first has {width}", short + 1, rows[short].len());
        }
        let (mut cells, mut objects) = (Vec::new(), Vec::new());
        for (y, row) in rows.iter().enumerate() {
            for (x, &letter) in row.iter().enumerate() {
                let tile = self.tiles.get(&letter).map(|&id| (id.unsigned_abs() + 1) | if id < 0 { FLIP_X } else { 0 });
                cells.push(tile.unwrap_or(0));
                let is_corner = (x == 0 || row[x - 1] != letter) && (y == 0 || rows[y - 1][x] != letter);
                if tile.is_none() && letter != '.' && is_corner {
                    let across = row[x..].iter().take_while(|&&other| other == letter).count();
                    let down = rows[y..].iter().take_while(|row| row[x] == letter).count();
                    let keys: toml::Table = [&self.objects, own]
                        .iter()
                        .filter_map(|it| it.get(&letter))
                        .flatten()
                        .map(|(key, value)| (key.clone(), value.clone()))
                        .collect();
                    let area = [x, y, across, down].map(|cells| (cells as u32 * self.tile_px).into());
                    objects.push(
                        object(objects.len() + 1, area, keys)
                            .with_context(|| format!("`{letter}` in row {}, column {}", y + 1, x + 1))?,
                    );
                }
            }
        }
        let map = json!({
            "type": "map", "orientation": "orthogonal", "width": width, "height": rows.len(),
            "tilewidth": self.tile_px, "tileheight": self.tile_px, "properties": properties(&self.properties),
            "tilesets": [{ "firstgid": 1, "source": format!("../../{}", self.tileset) }],
            "layers": [
                { "type": "tilelayer", "id": 1, "name": "terrain", "width": width, "height": rows.len(), "data": cells },
                { "type": "objectgroup", "id": 2, "name": self.object_layer, "objects": objects },
            ],
        });
        Ok((format!("maps/lab/{stem}.tmj"), File::new(map.to_string().into_bytes())))
    }
}

/// `class`, `name`, `point`, `size` and `shift` shape the object. Every other key is a property.
fn object(id: usize, [mut x, mut y, mut width, mut height]: [f64; 4], mut keys: toml::Table) -> Result<Value> {
    let class = keys.remove("class").context("it is neither a tile nor an object with a `class`")?;
    let mut pair = |key: &str| {
        keys.remove(key).map(toml::Value::try_into::<[f64; 2]>).transpose().with_context(|| format!("`{key}`"))
    };
    if let Some([new_width, new_height]) = pair("size")? {
        (x, y, width, height) = (x + (width - new_width) / 2.0, y + height - new_height, new_width, new_height);
    }
    let [shift_x, shift_y] = pair("shift")?.unwrap_or_default();
    let point = keys.remove("point");
    match point.as_ref().map(|point| point.as_str()) {
        None => {}
        Some(Some("feet")) => (x, y, width, height) = (x + width / 2.0, y + height, 0.0, 0.0),
        Some(Some("center")) => (x, y, width, height) = (x + width / 2.0, y + height / 2.0, 0.0, 0.0),
        Some(_) => bail!("`point` must be \"feet\" or \"center\""),
    }
    Ok(json!({
        "id": id, "type": class, "name": keys.remove("name").unwrap_or_else(|| "".into()), "point": point.is_some(),
        "x": x + shift_x, "y": y + shift_y, "width": width, "height": height, "properties": properties(&keys),
    }))
}

fn properties(keys: &toml::Table) -> Vec<Value> {
    let kind = |value: &toml::Value| match value {
        toml::Value::Boolean(_) => "bool",
        toml::Value::Integer(_) | toml::Value::Float(_) => "float",
        toml::Value::String(text) if text.starts_with('#') => "color",
        _ => "string",
    };
    keys.iter().map(|(name, value)| json!({ "name": name, "type": kind(value), "value": value })).collect()
}
