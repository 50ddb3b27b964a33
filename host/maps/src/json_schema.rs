//! Rearranges Tiled's JSON format into the elements that its XML format would have.

use crate::element::Element;
use crate::error::{MapError, Result, quoted};
use crate::json::{self, Json, Object};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

pub fn parse(text: &str, file: &Arc<Path>) -> Result<Element> {
    let (schema, root) = (Schema { file }, root_object(text, file)?);
    // Old files have no `type`, so their members tell what they are.
    let has = |name| root.get(name).is_some();
    match root.get("type").and_then(Json::scalar).as_deref() {
        Some("map") => schema.map(&root),
        Some("tileset") => schema.tileset(&root),
        Some("template") => schema.template(&root),
        Some(other) => Ok(Element::new(other, file, root.line)),
        None if has("layers") => schema.map(&root),
        None if has("object") => schema.template(&root),
        None if has("tilewidth") => schema.tileset(&root),
        None if has("maps") || has("patterns") => Ok(Element::new("world", file, root.line)),
        None => Ok(Element::new("JSON object", file, root.line)),
    }
}

/// Reads a Tiled project, which has no XML form, into an element with one child for each of its classes.
pub fn parse_project(text: &str, file: &Arc<Path>) -> Result<Element> {
    let (schema, root) = (Schema { file }, root_object(text, file)?);
    let mut project = Element::new("project", file, root.line);
    for source in schema.list(&root, "propertyTypes")? {
        if source.get("type").and_then(Json::scalar).as_deref() == Some("class") {
            project.children.push(schema.class(source)?);
        }
    }
    Ok(project)
}

fn root_object(text: &str, file: &Path) -> Result<Box<Object>> {
    match json::parse(text, file)? {
        Json::Object(root) => Ok(root),
        _ => Err(MapError { file: file.to_owned(), line: Some(1), message: "expected a JSON object".into() }),
    }
}

struct Schema<'a> {
    file: &'a Arc<Path>,
}

impl Schema<'_> {
    fn map(&self, source: &Object) -> Result<Element> {
        let mut map = self.container("map", source)?;
        for tileset in self.list(source, "tilesets")? {
            map.children.push(self.tileset(tileset)?);
        }
        for layer in self.list(source, "layers")? {
            map.children.push(self.layer(layer)?);
        }
        Ok(map)
    }

    fn class(&self, source: &Object) -> Result<Element> {
        let mut class = self.plain("class", source);
        class.children.push(self.listed_properties(source, "members")?);
        if let Some(Json::Array(uses)) = source.get("useAs") {
            let children = uses.iter().filter_map(Json::scalar).map(|word| Element::new(&word, self.file, source.line));
            class
                .children
                .push(Element { children: children.collect(), ..Element::new("useas", self.file, source.line) });
        }
        Ok(class)
    }

    fn template(&self, source: &Object) -> Result<Element> {
        let mut template = Element::new("template", self.file, source.line);
        if let Some(tileset) = self.member(source, "tileset")? {
            template.children.push(self.tileset(tileset)?);
        }
        if let Some(object) = self.member(source, "object")? {
            template.children.push(self.object(object)?);
        }
        Ok(template)
    }

    fn tileset(&self, source: &Object) -> Result<Element> {
        let mut tileset = self.container("tileset", source)?;
        tileset.children.extend(self.image(source));
        if let Some(offset) = self.member(source, "tileoffset")? {
            tileset.children.push(self.plain("tileoffset", offset));
        }
        if matches!(source.get("tiles"), Some(Json::Object(_))) || source.get("tileproperties").is_some() {
            tileset.children.extend(self.keyed_tiles(source)?);
        }
        if !matches!(source.get("tiles"), Some(Json::Object(_))) {
            for tile in self.list(source, "tiles")? {
                tileset.children.push(self.tile(tile)?);
            }
        }
        Ok(tileset)
    }

    /// Before Tiled 1.2, tiles, their properties and the types of those are three objects keyed by tile id.
    fn keyed_tiles(&self, tileset: &Object) -> Result<Vec<Element>> {
        let keyed = |name| match tileset.get(name) {
            Some(Json::Object(table)) => self.keyed(table, name),
            _ => Ok(BTreeMap::new()),
        };
        let mut tiles = BTreeMap::new();
        for (id, tile) in keyed("tiles")? {
            tiles.insert(id, self.tile(tile)?);
        }
        let types = keyed("tilepropertytypes")?;
        for (id, values) in keyed("tileproperties")? {
            let tile = tiles.entry(id).or_insert_with(|| Element::new("tile", self.file, values.line));
            tile.children.push(self.keyed_properties(values, types.get(id).copied())?);
        }
        Ok(tiles.into_iter().map(|(id, tile)| with(tile, "id", id)).collect())
    }

    fn tile(&self, source: &Object) -> Result<Element> {
        let mut tile = self.element("tile", source)?;
        tile.children.extend(self.image(source));
        if let Some(shapes) = self.member(source, "objectgroup")? {
            let mut group = Element::new("objectgroup", self.file, shapes.line);
            for shape in self.list(shapes, "objects")? {
                group.children.push(self.object(shape)?);
            }
            tile.children.push(group);
        }
        let mut animation = Element::new("animation", self.file, source.line);
        animation.children.extend(self.list(source, "animation")?.into_iter().map(|frame| self.plain("frame", frame)));
        tile.children.push(animation);
        Ok(tile)
    }

    fn layer(&self, source: &Object) -> Result<Element> {
        let mut layer = self.container("layer", source)?;
        let kind = source.get("type").and_then(Json::scalar).unwrap_or_default();
        let name = quoted(layer.name());
        let within = |error: MapError| error.within(format_args!("layer {name}"));
        match kind.as_str() {
            "tilelayer" => layer.children.push(self.data(source).map_err(within)?),
            "imagelayer" => layer.children.extend(self.image(source)),
            "objectgroup" => {
                for object in self.list(source, "objects").map_err(within)? {
                    layer.children.push(self.object(object).map_err(within)?);
                }
            }
            "group" => {
                for inner in self.list(source, "layers").map_err(within)? {
                    layer.children.push(self.layer(inner)?);
                }
            }
            _ => {
                let kinds = "tilelayer, objectgroup, imagelayer or group";
                return Err(within(layer.error(format!("the type {} is not supported; use {kinds}", quoted(&kind)))));
            }
        }
        if kind != "tilelayer" {
            layer.tag = kind;
        }
        Ok(layer)
    }

    fn data(&self, layer: &Object) -> Result<Element> {
        let setting = |name| layer.get(name).and_then(Json::scalar).filter(|value| !value.is_empty());
        let encoding = setting("encoding").unwrap_or_else(|| "csv".into());
        let mut data = with(Element::new("data", self.file, layer.line), "encoding", &encoding);
        if encoding != "csv" {
            data = with(data, "compression", &setting("compression").unwrap_or_default());
        }
        data.text = self.cells(layer)?;
        for source in self.list(layer, "chunks")? {
            data.children.push(Element { text: self.cells(source)?, ..self.plain("chunk", source) });
        }
        Ok(data)
    }

    /// Base64 as it is, or an array as CSV.
    fn cells(&self, owner: &Object) -> Result<String> {
        let wrong = || self.wrong(owner, "data", "text or an array of tile ids");
        match owner.get("data") {
            None => Ok(String::new()),
            Some(Json::Text(text)) => Ok(text.to_string()),
            Some(Json::Array(ids)) => ids.iter().try_fold(String::new(), |mut csv, id| match *id {
                Json::Number(id) if f64::from(id as u32) == id => {
                    write!(csv, "{},", id as u32).map(|()| csv).map_err(|_| wrong())
                }
                _ => Err(wrong()),
            }),
            Some(_) => Err(wrong()),
        }
    }

    fn object(&self, source: &Object) -> Result<Element> {
        let mut object = self.element("object", source)?;
        for shape in ["ellipse", "point", "capsule"] {
            if object.flag(shape)? == Some(true) {
                object.children.push(Element::new(shape, self.file, source.line));
            }
        }
        for shape in ["polygon", "polyline"].into_iter().filter(|shape| source.get(shape).is_some()) {
            let part = |point: &Object, axis| point.get(axis).and_then(Json::scalar).unwrap_or_default();
            let points = self.list(source, shape)?.into_iter();
            let points: Vec<_> = points.map(|point| format!("{},{}", part(point, "x"), part(point, "y"))).collect();
            object.children.push(with(Element::new(shape, self.file, source.line), "points", &points.join(" ")));
        }
        if let Some(style) = self.member(source, "text")? {
            let text = style.get("text").and_then(Json::scalar).unwrap_or_default();
            object.children.push(Element { text, ..Element::new("text", self.file, style.line) });
        }
        Ok(object)
    }

    fn image(&self, owner: &Object) -> Option<Element> {
        let image = with(Element::new("image", self.file, owner.line), "source", &owner.get("image")?.scalar()?);
        Some(with(image, "trans", &owner.get("transparentcolor").and_then(Json::scalar).unwrap_or_default()))
    }

    fn properties(&self, owner: &Object) -> Result<Element> {
        if let Some(Json::Object(values)) = owner.get("properties") {
            return self.keyed_properties(values, self.member(owner, "propertytypes")?);
        }
        self.listed_properties(owner, "properties")
    }

    fn listed_properties(&self, owner: &Object, list: &str) -> Result<Element> {
        let mut properties = Element::new("properties", self.file, owner.line);
        for source in self.list(owner, list)? {
            let name = source.get("name").and_then(Json::scalar).unwrap_or_default();
            properties.children.push(with(self.typed_value("property", source)?, "name", &name));
        }
        Ok(properties)
    }

    /// The members of a class, and all properties before Tiled 1.2: an object from names to values.
    fn keyed_properties(&self, values: &Object, types: Option<&Object>) -> Result<Element> {
        let types: BTreeMap<_, _> = types.iter().flat_map(|types| &types.members).map(|(key, to)| (key, to)).collect();
        let mut properties = Element::new("properties", self.file, values.line);
        for (name, value) in &values.members {
            let kind = types.get(name).and_then(|kind| kind.scalar());
            properties.children.push(with(self.value("property", kind, value, values.line)?, "name", name));
        }
        Ok(properties)
    }

    fn typed_value(&self, tag: &str, source: &Object) -> Result<Element> {
        let kind = source.get("type").and_then(Json::scalar);
        let element = self.value(tag, kind, source.get("value").unwrap_or(&Json::Null), source.line)?;
        // A project spells it with a capital, and a map without.
        let class = source.get("propertytype").or(source.get("propertyType")).and_then(Json::scalar);
        Ok(with(element, "propertytype", &class.unwrap_or_default()))
    }

    /// A property or a list item. Where the file names no type, the JSON type stands in.
    fn value(&self, tag: &str, kind: Option<String>, value: &Json, line: u32) -> Result<Element> {
        let mut element = Element::new(tag, self.file, line);
        let evident = match value {
            Json::Null | Json::Text(_) => "string",
            Json::Flag(_) => "bool",
            Json::Number(_) => "float",
            Json::Object(members) => {
                element.children.push(self.keyed_properties(members, None)?);
                "class"
            }
            Json::Array(items) => {
                for item in items {
                    let Json::Object(item) = item else {
                        return Err(element.error("each item of a list must be an object with a type and a value"));
                    };
                    element.children.push(self.typed_value("item", item)?);
                }
                "list"
            }
        };
        let element = with(element, "type", kind.as_deref().unwrap_or(evident));
        Ok(with(element, "value", &value.scalar().unwrap_or_default()))
    }

    /// A map, tileset or layer, whose `type` says which of those it is and is no class.
    fn container(&self, tag: &str, source: &Object) -> Result<Element> {
        let mut element = self.element(tag, source)?;
        element.attributes.retain(|(name, _)| name != "type");
        Ok(element)
    }

    fn element(&self, tag: &str, source: &Object) -> Result<Element> {
        Ok(Element { children: vec![self.properties(source)?], ..self.plain(tag, source) })
    }

    /// An element with the members as its attributes. Arrays and objects get a value that no number parses from.
    fn plain(&self, tag: &str, source: &Object) -> Element {
        let members = source.members.iter().filter(|(name, value)| name != "data" && !matches!(value, Json::Null));
        let attributes = members.map(|(name, value)| (name.clone(), value.scalar().unwrap_or_else(|| "[...]".into())));
        Element { attributes: attributes.collect(), ..Element::new(tag, self.file, source.line) }
    }

    fn member<'j>(&self, owner: &'j Object, name: &str) -> Result<Option<&'j Object>> {
        match owner.get(name) {
            None => Ok(None),
            Some(Json::Object(object)) => Ok(Some(object)),
            Some(_) => Err(self.wrong(owner, name, "an object")),
        }
    }

    fn list<'j>(&self, owner: &'j Object, name: &str) -> Result<Vec<&'j Object>> {
        let wrong = || self.wrong(owner, name, "an array of objects");
        let object = |item: &'j Json| if let Json::Object(object) = item { Ok(&**object) } else { Err(wrong()) };
        match owner.get(name) {
            None => Ok(Vec::new()),
            Some(Json::Array(items)) => items.iter().map(object).collect(),
            Some(_) => Err(wrong()),
        }
    }

    fn keyed<'j>(&self, table: &'j Object, name: &str) -> Result<BTreeMap<&'j str, &'j Object>> {
        let entry = |(key, value): &'j (String, Json)| match value {
            Json::Object(object) => Ok((key.as_str(), &**object)),
            _ => Err(self.wrong(table, name, "an object of objects")),
        };
        table.members.iter().map(entry).collect()
    }

    fn wrong(&self, owner: &Object, name: &str, expected: &str) -> MapError {
        let message = format!("\"{name}\" must be {expected}");
        MapError { file: self.file.to_path_buf(), line: Some(owner.line), message }
    }
}

fn with(mut element: Element, name: &str, value: &str) -> Element {
    element.attributes.push((name.to_owned(), value.to_owned()));
    element
}
