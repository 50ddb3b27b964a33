//! Reads layers of every kind, and flattens groups into them.

use crate::classes::Classes;
use crate::element::Element;
use crate::error::{MapError, Result, quoted};
use crate::reader::Reader;
use crate::stamps::Content;
use crate::tiles::Numbering;
use crate::{grid, limits, properties, tileset};
use hotsplice_api::map::{Cell, Layer, LayerKind};
use hotsplice_api::{Color, Vec2};

/// The elements that are layers.
pub const TAGS: [&str; 4] = ["layer", "imagelayer", "objectgroup", "group"];

/// The group that the layers at the top of a map are in, which changes nothing about them.
pub fn top() -> Layer {
    Layer { visible: true, opacity: 1.0, tint: Color::WHITE, parallax: Vec2::ONE, ..Layer::default() }
}

impl Reader<'_> {
    /// Adds the layers inside `parent`, a map or a group `depth` deep, whose settings are those of `group`.
    pub fn layers(&mut self, parent: &Element, group: &Layer, numbering: &Numbering, depth: usize) -> Result<()> {
        for element in parent.children.iter().filter(|child| TAGS.contains(&child.tag.as_str())) {
            let within = |error| blame_layer(error, element);
            self.budgets.layers.spend(1, element)?;
            let inherited_bytes = properties::weight_bytes(&group.properties) + group.class.len() as u64;
            self.budgets.inherited_bytes.spend(inherited_bytes, element)?;
            let mut layer = settings(element, group, &mut self.classes).map_err(within)?;
            let (content, known) = match element.tag.as_str() {
                "layer" => (self.tile_layer(element, &mut layer, numbering), "data"),
                "imagelayer" => (self.image_layer(element, &mut layer), "image"),
                "objectgroup" => (self.object_layer(element, &mut layer, numbering), "object"),
                _ if depth == limits::GROUP_DEPTH => {
                    return Err(within(element.error(format!("groups nest past the limit of {depth}; flatten them"))));
                }
                _ => {
                    self.warnings.extend(element.strangers(&[&TAGS[..], &["properties"]].concat()));
                    self.layers(element, &layer, numbering, depth + 1)?;
                    continue;
                }
            };
            self.warnings.extend(element.strangers(&["properties", known]));
            self.contents.push(content.map_err(within)?);
            self.map.layers.push(layer);
        }
        Ok(())
    }

    fn tile_layer(&mut self, element: &Element, layer: &mut Layer, numbering: &Numbering) -> Result<Content> {
        let mut cells = Vec::new();
        for block in grid::blocks(element)? {
            let [width, height] = block.size;
            grid::check_reach(block.element, block.start, block.size, self.map.tile_size)?;
            self.budgets.cells.spend(u64::from(width) * u64::from(height), block.element)?;
            for (at, gid) in (0..).zip(block.gids()?).filter(|&(_, gid)| gid != 0) {
                let (x, y) =
                    ((block.start[0] + at % i64::from(width)) as i32, (block.start[1] + at / i64::from(width)) as i32);
                let tile = self.place(gid, numbering, block.element);
                let tile = tile.map_err(|error| error.within(format_args!("cell {x},{y}")))?;
                cells.extend(tile.map(|tile| Cell { x, y, tile }));
            }
        }
        // Where chunks overlap the later one wins, and `dedup` keeps the first.
        cells.reverse();
        cells.sort_by_key(|cell| (cell.y, cell.x));
        cells.dedup_by_key(|cell| (cell.y, cell.x));
        cells.shrink_to_fit();
        layer.cells = cells;
        Ok(Content::tiles(&layer.cells, &self.looks, self.map.cell_area(0, 0).size()))
    }

    fn image_layer(&mut self, element: &Element, layer: &mut Layer) -> Result<Content> {
        layer.kind = LayerKind::Image;
        // Before Tiled 0.15 an image layer's offset was written as its position.
        if element.get("offsetx").is_none() && element.get("offsety").is_none() {
            layer.offset += element.pair("x", "y", 0.0)?;
        }
        let repeat = [element.flag("repeatx")?.unwrap_or(false), element.flag("repeaty")?.unwrap_or(false)];
        let Some(picture) = tileset::picture(element) else { return Ok(Content::Nothing) };
        let image = self.files.image(picture)?;
        Ok(Content::Image { size: image.size, image: self.image_index(image), repeat })
    }
}

/// What layers of every kind have, combined with the same of their group.
fn settings(element: &Element, group: &Layer, classes: &mut Classes) -> Result<Layer> {
    if let Some(mode) = element.get("mode").filter(|&mode| mode != "normal") {
        return Err(element.error(format!("the blend mode {} is not supported; use normal", quoted(mode))));
    }
    let parallax = group.parallax * element.pair("parallaxx", "parallaxy", 1.0)?;
    if !parallax.is_finite() {
        return Err(element.error("the parallax factors of its groups multiply past any limit; use smaller ones"));
    }
    Ok(Layer {
        name: element.name().to_owned(),
        class: element.class().unwrap_or(&group.class).to_owned(),
        kind: LayerKind::Tiles,
        visible: element.flag("visible")?.unwrap_or(true) && group.visible,
        opacity: group.opacity * element.number("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0),
        tint: multiplied(group.tint, element.color("tintcolor")?.unwrap_or(Color::WHITE)),
        offset: group.offset + element.pair("offsetx", "offsety", 0.0)?,
        parallax,
        properties: properties::merged(group.properties.clone(), properties::with_defaults(element, "layer", classes)?),
        cells: Vec::new(),
        _non_exhaustive: (),
    })
}

fn multiplied(one: Color, other: Color) -> Color {
    let channel = |a: u8, b: u8| ((u32::from(a) * u32::from(b) + 127) / 255) as u8;
    Color {
        r: channel(one.r, other.r),
        g: channel(one.g, other.g),
        b: channel(one.b, other.b),
        a: channel(one.a, other.a),
    }
}

/// Names the layer in an error, and its map too where the fault lies in another file.
fn blame_layer(error: MapError, layer: &Element) -> MapError {
    let name = quoted(layer.name());
    if *error.file == *layer.file {
        error.within(format_args!("layer {name}"))
    } else {
        error.within(format_args!("layer {name} of {}", layer.file.display()))
    }
}
