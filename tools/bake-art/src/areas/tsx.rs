//! Writes a terrain sheet's Tiled tileset: each tile's role, and the sets that the terrain brush paints with.

use super::terrain::{self, BLOCK, COLUMNS, FIRST_FEATURE, Shape, TILE_PX, Terrain, Tile, is_solid};

pub const HEAD: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\"";

pub fn terrain(name: &str, terrain: &Terrain) -> String {
    let tiles = terrain::tiles();
    let rows = tiles.len().div_ceil(COLUMNS as usize) as i32;
    let (count, width, height) = (rows * COLUMNS, COLUMNS * TILE_PX, rows * TILE_PX);
    let mut xml = format!(
        "{HEAD} name=\"{name}\" tilewidth=\"{TILE_PX}\" tileheight=\"{TILE_PX}\" tilecount=\"{count}\" \
         columns=\"{COLUMNS}\">\n <image source=\"{name}.png\" width=\"{width}\" height=\"{height}\"/>\n"
    );
    xml.extend(tiles.iter().enumerate().map(|(id, &tile)| tile_element(id, tile)));
    xml += " <wangsets>\n";
    for (index, material) in terrain.materials.iter().enumerate() {
        let members = tiles.iter().map(|tile| match *tile {
            Tile::Cut(of, Shape::Block { mask, .. }) if of == index => {
                Some(std::array::from_fn(|n| i32::from(mask >> n & 1)))
            }
            _ => None,
        });
        xml += &wang_set(material.name, "mixed", &[material.name], index * BLOCK, members);
    }
    let members = tiles.iter().map(|tile| match *tile {
        Tile::Shade([a, b, c, d]) => Some([0, a, 0, b, 0, c, 0, d]),
        _ => None,
    });
    xml += &wang_set("shade", "corner", &["dim", "dark"], 3 * BLOCK + 15, members);
    xml + " </wangsets>\n</tileset>\n"
}

fn tile_element(id: usize, tile: Tile) -> String {
    let (role, cap) = match tile {
        Tile::Cut(material, _) if !is_solid(material) => (None, false),
        Tile::Cut(_, Shape::Block { mask, .. }) => (Some("solid"), mask & 1 == 0),
        Tile::Cut(_, Shape::Slope(..)) => (Some("slope"), true),
        Tile::Cut(_, Shape::UnderSlope(..)) => (Some("solid"), false),
        Tile::Shade(_) => (None, false),
        Tile::Fitting(fitting) => (fitting.role(), fitting.has_cap()),
    };
    let rare = matches!(tile, Tile::Cut(_, Shape::Block { variant, .. }) if variant >= FIRST_FEATURE);
    let odds = if rare { " probability=\"0.08\"" } else { "" };
    let Some(role) = role else {
        return if rare { format!(" <tile id=\"{id}\"{odds}/>\n") } else { String::new() };
    };
    let mut properties = Vec::new();
    if cap {
        properties.push("name=\"cap\" type=\"bool\" value=\"true\"".to_owned());
    }
    if let Tile::Cut(_, Shape::Slope(left, right)) = tile {
        properties.push(format!("name=\"left\" type=\"int\" value=\"{left}\""));
        properties.push(format!("name=\"right\" type=\"int\" value=\"{right}\""));
    }
    properties.push(format!("name=\"role\" value=\"{role}\""));
    let properties: String = properties.iter().map(|property| format!("   <property {property}/>\n")).collect();
    format!(" <tile id=\"{id}\"{odds}>\n  <properties>\n{properties}  </properties>\n </tile>\n")
}

/// `members` has an entry for every tile id: its Wang id, if it belongs to this set.
fn wang_set(
    name: &str,
    kind: &str,
    colours: &[&str],
    icon: usize,
    members: impl Iterator<Item = Option<[i32; 8]>>,
) -> String {
    let mut xml = format!("  <wangset name=\"{name}\" type=\"{kind}\" tile=\"{icon}\">\n");
    for (colour, swatch) in colours.iter().zip(["#ff7700", "#0077ff"]) {
        xml += &format!("   <wangcolor name=\"{colour}\" color=\"{swatch}\" tile=\"-1\" probability=\"1\"/>\n");
    }
    for (id, member) in members.enumerate() {
        // Tiled reads an id of all zeroes as "not in this set".
        if let Some(wang) = member.filter(|wang| *wang != [0; 8]) {
            xml += &format!("   <wangtile tileid=\"{id}\" wangid=\"{}\"/>\n", wang.map(|n| n.to_string()).join(","));
        }
    }
    xml + "  </wangset>\n"
}
