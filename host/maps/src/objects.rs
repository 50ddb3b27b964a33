//! Reads object layers, and applies templates and tiles to their objects.

use crate::element::{Element, parse_number};
use crate::error::{Result, quoted};
use crate::reader::Reader;
use crate::stamps::{Content, Sprite};
use crate::tiles::Numbering;
use crate::{files, limits, orientation, outlines, properties};
use hotsplice_api::map::{Grid, Layer, LayerKind, Object, ObjectShape, PlacedTile, Properties, TileShape};
use hotsplice_api::{Rect, Vec2, vec2};
use std::rc::Rc;

/// What one `<object>` states, over what its template does. Points are relative to the object's position.
#[derive(Clone)]
pub struct Template {
    name: String,
    class: String,
    size: Vec2,
    degrees: f32,
    opacity: f32,
    visible: bool,
    shape: ObjectShape,
    tile: Option<PlacedTile>,
    properties: Properties,
}

impl Reader<'_> {
    pub fn object_layer(&mut self, element: &Element, layer: &mut Layer, numbering: &Numbering) -> Result<Content> {
        layer.kind = LayerKind::Objects;
        let by_height = element.choice("draworder", &[("topdown", true), ("index", false)])?;
        let mut sprites = Vec::new();
        for source in element.all("object") {
            self.budgets.objects.spend(1, source)?;
            let id = source.count("id")?.unwrap_or(0);
            let read = self.object(source, id, layer.offset, numbering);
            let (object, pivot) = read.map_err(|error| error.within(format_args!("object {id}")))?;
            if let Some(tile) = object.tile.filter(|_| object.visible) {
                sprites.push(Sprite { tile, area: object.area, pivot, rotation: object.rotation });
            }
            self.map.objects.push(object);
        }
        if by_height {
            sprites.sort_by(|one, other| one.pivot.y.total_cmp(&other.pivot.y));
        }
        Ok(Content::sprites(sprites, &self.looks))
    }

    /// The object, and its position in Tiled's sense: the point that it turns about.
    fn object(&mut self, source: &Element, id: u32, offset: Vec2, numbering: &Numbering) -> Result<(Object, Vec2)> {
        let base = self.base_of(source)?;
        let Template { name, mut class, mut size, degrees, opacity, visible, mut shape, tile, mut properties } =
            self.stated(source, base, numbering)?;
        let (position, rotation) = (source.pair("x", "y", 0.0)?, degrees.to_radians());
        let pivot = offset + orientation::project(&self.map, position);
        let is_isometric = matches!(self.map.grid, Grid::Isometric { .. });
        if is_isometric && tile.is_none() && !matches!(shape, ObjectShape::Point | ObjectShape::Text(_)) {
            let slanted = |point| orientation::project(&self.map, point) - orientation::project(&self.map, Vec2::ZERO);
            let points = outlines::points(&shape, size).into_iter().map(slanted).collect();
            shape = if let ObjectShape::Polyline(_) = shape {
                ObjectShape::Polyline(points)
            } else {
                ObjectShape::Polygon(points)
            };
        }

        let mut class_uses = &["object"][..];
        let mut corner = pivot;
        if let Some(placed) = tile {
            if opacity != 1.0 {
                return Err(source.error("opacity on a tile object is not supported; use the layer's opacity"));
            }
            let (tile, look) = (&self.map.tiles[placed.index as usize], &self.looks[placed.index as usize]);
            let inherited_bytes = properties::weight_bytes(&tile.properties) + tile.class.len() as u64;
            self.budgets.inherited_bytes.spend(inherited_bytes, source)?;
            // As in Tiled, the defaults come from one class: the object's, or else the tile's.
            if let Some(entry) = self.tilesets[tile.tileset as usize].tiles.get(&tile.id) {
                properties = properties::merged(entry.properties.clone(), properties);
            }
            if class.is_empty() {
                class.clone_from(&tile.class);
                class_uses = &["object", "tile"];
            }
            size = stated_size(size, look.size);
            corner -= size * look.style.object_anchor.unwrap_or(vec2(if is_isometric { 0.5 } else { 0.0 }, 1.0));
        }
        let mut area = spanning([corner, corner + size].into_iter(), pivot);
        match &mut shape {
            ObjectShape::Point => area = Rect { min: pivot, max: pivot },
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => {
                area = spanning(points.iter().map(|&point| pivot + point), pivot);
                points.iter_mut().for_each(|point| *point = pivot + point.rotated(rotation));
            }
            ObjectShape::Rect | ObjectShape::Ellipse | ObjectShape::Text(_) => {}
        }
        let properties = properties::merged(self.classes.defaults(&class, class_uses, source)?, properties);
        let layer = self.map.layers.len() as u32;
        Ok((
            Object { id, layer, name, class, area, rotation, visible, shape, tile, properties, _non_exhaustive: () },
            pivot,
        ))
    }

    /// A collision shape of a tile whose image has the size `own`, and is drawn over `picture`.
    pub fn tile_shape(&mut self, source: &Element, picture: Rect, own: Vec2) -> Result<TileShape> {
        self.budgets.objects.spend(1, source)?;
        // A template may hold a tile, whose own shapes could lead back to it.
        if source.get("template").is_some() {
            return Err(source.error("a template as a collision shape is not supported; use a detached object"));
        }
        let stated = self.stated(source, Template::blank(), &Numbering::default())?;
        let points = outlines::points(&stated.shape, stated.size);
        if points.len() > limits::SHAPE_POINTS {
            let limit = limits::SHAPE_POINTS;
            return Err(
                source.error(format!("a collision shape has {} points, past the limit of {limit}", points.len()))
            );
        }
        let (position, scale) = (source.pair("x", "y", 0.0)?, vec2(picture.size().x / own.x, picture.size().y / own.y));
        let placed = |point: Vec2| picture.min + (position + point.rotated(stated.degrees.to_radians())) * scale;
        let mut shape = TileShape::default();
        shape.outline = points.into_iter().map(placed).collect();
        let is_closed = !matches!(stated.shape, ObjectShape::Polyline(_));
        shape.pieces = outlines::convex_pieces(&shape.outline, is_closed).map_err(|cause| source.error(cause))?;
        self.budgets.inherited_bytes.spend(shape.pieces.len() as u64 * 64, source)?;
        shape.properties =
            properties::merged(self.classes.defaults(&stated.class, &["object"], source)?, stated.properties);
        (shape.name, shape.class) = (stated.name, stated.class);
        Ok(shape)
    }

    fn base_of(&mut self, source: &Element) -> Result<Template> {
        let Some(path) = source.get("template") else { return Ok(Template::blank()) };
        let template = self.template(source, path)?;
        self.budgets.inherited_bytes.spend(template.weight_bytes(), source)?;
        Ok(Template::clone(&template))
    }

    fn template(&mut self, instance: &Element, source: &str) -> Result<Rc<Template>> {
        let path = files::beside(instance, source);
        if let Some(template) = self.templates.get(&path) {
            return Ok(template.clone());
        }
        let root = self.files.document(&path, "template", instance)?;
        self.warnings.extend(root.strangers(&["tileset", "object"]));
        let object = root.required("object", root.child("object"))?;
        if object.get("template").is_some() {
            return Err(object.error("a template inside a template is not supported; use a detached object"));
        }
        // A template numbers its tiles by its own tileset, which the map need not list.
        let numbering = self.numbering(&root)?;
        let template = Rc::new(self.stated(object, Template::blank(), &numbering)?);
        self.templates.insert(path, template.clone());
        Ok(template)
    }

    fn stated(&mut self, source: &Element, base: Template, numbering: &Numbering) -> Result<Template> {
        let mut shape = base.shape;
        for child in source.children.iter().filter(|child| child.tag != "properties") {
            shape = outline(child)?;
        }
        Ok(Template {
            name: source.get("name").map_or(base.name, str::to_owned),
            class: source.class().map_or(base.class, str::to_owned),
            size: stated_size(source.pair("width", "height", 0.0)?, base.size),
            degrees: source.number("rotation")?.unwrap_or(base.degrees),
            opacity: source.number("opacity")?.unwrap_or(base.opacity),
            visible: source.flag("visible")?.unwrap_or(base.visible),
            shape,
            tile: self.place(source.count("gid")?.unwrap_or(0), numbering, source)?.or(base.tile),
            properties: properties::over(base.properties, source, &mut self.classes)?,
        })
    }
}

impl Template {
    fn blank() -> Template {
        Template {
            name: String::new(),
            class: String::new(),
            size: Vec2::ZERO,
            degrees: 0.0,
            opacity: 1.0,
            visible: true,
            shape: ObjectShape::Rect,
            tile: None,
            properties: Properties::default(),
        }
    }

    /// Roughly the memory that a copy takes.
    fn weight_bytes(&self) -> u64 {
        let shape = match &self.shape {
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => size_of_val(points.as_slice()),
            ObjectShape::Text(text) => text.len(),
            ObjectShape::Rect | ObjectShape::Ellipse | ObjectShape::Point => 0,
        };
        (self.name.len() + self.class.len() + shape) as u64 + properties::weight_bytes(&self.properties)
    }
}

fn outline(element: &Element) -> Result<ObjectShape> {
    match element.tag.as_str() {
        "ellipse" => Ok(ObjectShape::Ellipse),
        "point" => Ok(ObjectShape::Point),
        "polygon" => points(element).map(ObjectShape::Polygon),
        "polyline" => points(element).map(ObjectShape::Polyline),
        "text" => Ok(ObjectShape::Text(element.text.clone())),
        other => {
            let shapes = "a rectangle, ellipse, point, polygon, polyline or text";
            Err(element.error(format!("the shape {} is not supported; use {shapes}", quoted(other))))
        }
    }
}

fn points(element: &Element) -> Result<Vec<Vec2>> {
    let point = |text: &str| text.split_once(',').and_then(|(x, y)| Some(vec2(parse_number(x)?, parse_number(y)?)));
    let wrong = |text| element.error(format!("the {}'s point {} must be two numbers, x,y", element.tag, quoted(text)));
    let words = element.get("points").unwrap_or_default().split_whitespace();
    words.map(|text| point(text).ok_or_else(|| wrong(text))).collect()
}

/// A side of 0 is one that the file leaves to the template or the tile.
fn stated_size(size: Vec2, fallback: Vec2) -> Vec2 {
    vec2(if size.x == 0.0 { fallback.x } else { size.x }, if size.y == 0.0 { fallback.y } else { size.y })
}

/// The smallest rectangle around `points`, or the point `otherwise` if there are none.
fn spanning(points: impl Iterator<Item = Vec2>, otherwise: Vec2) -> Rect {
    let spot = |point| Rect { min: point, max: point };
    points.map(spot).reduce(Rect::union).unwrap_or(spot(otherwise))
}
