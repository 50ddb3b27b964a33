//! A map as it crosses the boundary: its objects without field names, and then the rest as the codec writes it.
//!
//! With named fields, a room's hundreds of objects would be the largest cost of entering it. Both sides are built from
//! this file, and nothing stores these bytes, so the layout may change freely. Numbers are little-endian.

use crate::map::{Map, Object, ObjectShape, PlacedTile, Properties, Property};
use crate::{Color, Error, Rect, Result, Vec2, codec, vec2};

/// Writes a map as a game receives it.
pub fn pack(map: &Map) -> Result<Vec<u8>> {
    let mut writer = Writer(Vec::new());
    writer.list(&map.objects, Writer::object);
    writer.0.extend(codec::encode(&Map { objects: Vec::new(), ..map.clone() })?);
    Ok(writer.0)
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<Map> {
    let mut reader = Reader(bytes);
    let objects = reader.list(Reader::object).ok_or_else(|| Error::new("the host's copy of the map is damaged"))?;
    Ok(Map { objects, ..codec::decode(reader.0)? })
}

struct Writer(Vec<u8>);

impl Writer {
    fn whole(&mut self, number: u32) {
        self.0.extend(number.to_le_bytes());
    }

    fn point(&mut self, point: &Vec2) {
        self.0.extend([point.x.to_le_bytes(), point.y.to_le_bytes()].as_flattened());
    }

    fn text(&mut self, text: &str) {
        self.whole(text.len() as u32);
        self.0.extend(text.as_bytes());
    }

    fn list<T>(&mut self, items: &[T], write: fn(&mut Writer, &T)) {
        self.whole(items.len() as u32);
        items.iter().for_each(|item| write(self, item));
    }

    fn variant(&mut self, tag: u8) -> &mut Writer {
        self.0.push(tag);
        self
    }

    fn object(&mut self, object: &Object) {
        let Object { id, layer, name, class, area, rotation, visible, shape, tile, properties, _non_exhaustive } =
            object;
        self.whole(*id);
        self.whole(*layer);
        self.text(name);
        self.text(class);
        self.point(&area.min);
        self.point(&area.max);
        self.whole(rotation.to_bits());
        self.0.push(u8::from(*visible));
        match shape {
            ObjectShape::Rect => self.0.push(0),
            ObjectShape::Ellipse => self.0.push(1),
            ObjectShape::Point => self.0.push(2),
            ObjectShape::Polygon(points) => self.variant(3).list(points, Writer::point),
            ObjectShape::Polyline(points) => self.variant(4).list(points, Writer::point),
            ObjectShape::Text(text) => self.variant(5).text(text),
        }
        self.0.push(u8::from(tile.is_some()));
        if let Some(PlacedTile { index, flip_x, flip_y, flip_diagonal }) = *tile {
            self.whole(index);
            self.0.extend([flip_x, flip_y, flip_diagonal].map(u8::from));
        }
        self.properties(properties);
    }

    fn properties(&mut self, properties: &Properties) {
        self.whole(properties.0.len() as u32);
        for (name, property) in &properties.0 {
            self.text(name);
            self.property(property);
        }
    }

    fn property(&mut self, property: &Property) {
        match property {
            Property::Flag(flag) => self.variant(0).0.push(u8::from(*flag)),
            Property::Number(number) => self.variant(1).0.extend(number.to_le_bytes()),
            Property::Text(text) => self.variant(2).text(text),
            Property::Color(Color { r, g, b, a }) => self.variant(3).0.extend([r, g, b, a]),
            Property::Object(id) => self.variant(4).whole(*id),
            Property::Class(members) => self.variant(5).properties(members),
            Property::List(items) => self.variant(6).list(items, Writer::property),
        }
    }
}

/// The bytes that are still to be read. Each method gives `None` if they are cut short or damaged.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn bytes<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        self.0.split_off(..COUNT)?.try_into().ok()
    }

    fn flag(&mut self) -> Option<bool> {
        self.bytes().map(|[byte]| byte != 0)
    }

    fn whole(&mut self) -> Option<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    fn point(&mut self) -> Option<Vec2> {
        Some(vec2(f32::from_bits(self.whole()?), f32::from_bits(self.whole()?)))
    }

    fn text(&mut self) -> Option<String> {
        let length = self.whole()? as usize;
        str::from_utf8(self.0.split_off(..length)?).ok().map(str::to_owned)
    }

    fn list<T, List: FromIterator<T>>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<List> {
        (0..self.whole()?).map(|_| read(self)).collect()
    }

    fn object(&mut self) -> Option<Object> {
        Some(Object {
            id: self.whole()?,
            layer: self.whole()?,
            name: self.text()?,
            class: self.text()?,
            area: Rect { min: self.point()?, max: self.point()? },
            rotation: f32::from_bits(self.whole()?),
            visible: self.flag()?,
            shape: self.shape()?,
            tile: if self.flag()? { Some(self.tile()?) } else { None },
            properties: self.properties()?,
            _non_exhaustive: (),
        })
    }

    fn shape(&mut self) -> Option<ObjectShape> {
        Some(match self.bytes()? {
            [0] => ObjectShape::Rect,
            [1] => ObjectShape::Ellipse,
            [2] => ObjectShape::Point,
            [3] => ObjectShape::Polygon(self.list(Reader::point)?),
            [4] => ObjectShape::Polyline(self.list(Reader::point)?),
            [5] => ObjectShape::Text(self.text()?),
            _ => return None,
        })
    }

    fn tile(&mut self) -> Option<PlacedTile> {
        Some(PlacedTile {
            index: self.whole()?,
            flip_x: self.flag()?,
            flip_y: self.flag()?,
            flip_diagonal: self.flag()?,
        })
    }

    fn properties(&mut self) -> Option<Properties> {
        self.list(|reader| Some((reader.text()?, reader.property()?))).map(Properties)
    }

    fn property(&mut self) -> Option<Property> {
        Some(match self.bytes()? {
            [0] => Property::Flag(self.flag()?),
            [1] => Property::Number(f64::from_le_bytes(self.bytes()?)),
            [2] => Property::Text(self.text()?),
            [3] => Property::Color(self.bytes().map(|[r, g, b, a]| Color { r, g, b, a })?),
            [4] => Property::Object(self.whole()?),
            [5] => Property::Class(self.properties()?),
            [6] => Property::List(self.list(Reader::property)?),
            _ => return None,
        })
    }
}
