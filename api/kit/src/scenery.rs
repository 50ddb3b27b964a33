//! Draws a map's layers behind and before the actors, with the look that the map's properties ask for.
//!
//! A layer's properties may set `lit` (true if absent), `drift` in px/s sideways, and any of a grade's. A grade's are
//! `contrast`, `saturation`, `brightness`, `hue` in degrees, and the colour `colorize`. The map's may set `sky`,
//! `ambient`, `bloom`, `vignette` and a grade.
//!
//! ```
//! # use hotsplice_api::prelude::*;
//! # use hotsplice_kit::*;
//! # fn example(cx: &mut Context, canvas: &mut Canvas, secs: f32) -> Result {
//! // As a room begins:
//! let scenery = scenery::Scenery::new("maps/cave.tmx", &cx.map("maps/cave.tmx")?, "actors");
//! // In `draw`:
//! canvas.look(scenery.look());
//! scenery.draw_behind(canvas, secs);
//! canvas.circle(vec2(100.0, 200.0), 8.0, Color::WHITE);
//! scenery.draw_before(canvas, secs);
//! # Ok(()) }
//! ```

use hotsplice_api::map::{Map, Properties};
use hotsplice_api::{Canvas, Color, Grade, Layer, Look, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// What a game needs in order to draw a map. The tiles themselves stay with the host.
#[derive(Serialize, Deserialize, Clone, Debug, Default)]
pub struct Scenery {
    path: String,
    layers: Vec<Plane>,
    /// How many layers lie behind the actors.
    behind: usize,
    properties: Properties,
}

#[derive(Serialize, Deserialize, Clone, Debug)]
struct Plane {
    parallax: Vec2,
    properties: Properties,
}

impl Scenery {
    /// The actors are drawn at the layer named `actor_layer`, or else before all the layers.
    pub fn new(path: &str, map: &Map, actor_layer: &str) -> Scenery {
        let layers =
            map.layers.iter().map(|layer| Plane { parallax: layer.parallax, properties: layer.properties.clone() });
        let behind =
            map.layers.iter().position(|layer| layer.name == actor_layer).map_or(map.layers.len(), |index| index + 1);
        Scenery { path: path.to_owned(), layers: layers.collect(), behind, properties: map.properties.clone() }
    }

    /// The map's own properties.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// The frame's look, for the game to add shadows and transitions to.
    pub fn look(&self) -> Look {
        let (properties, plain) = (&self.properties, Look::default());
        Look {
            sky: properties.color("sky").unwrap_or(plain.sky),
            ambient: properties.color("ambient").unwrap_or(plain.ambient),
            bloom: properties.number("bloom").unwrap_or(0.6),
            vignette: properties.number("vignette").unwrap_or(0.3),
            grade: grade(properties),
            ..plain
        }
    }

    /// Draws the layers behind the actors, and leaves the canvas on the world's layer.
    pub fn draw_behind(&self, canvas: &mut Canvas, secs: f32) {
        self.draw_layers(canvas, 0..self.behind, secs);
    }

    /// Draws the layers that lie in front of the actors.
    pub fn draw_before(&self, canvas: &mut Canvas, secs: f32) {
        self.draw_layers(canvas, self.behind..self.layers.len(), secs);
    }

    /// How many layers lie behind the actors.
    pub fn behind(&self) -> usize {
        self.behind
    }

    /// Draws some of the map's layers, for a game that puts something of its own between two.
    pub fn draw_layers(&self, canvas: &mut Canvas, layers: std::ops::Range<usize>, secs: f32) {
        for (index, Plane { parallax, properties }) in
            self.layers.iter().enumerate().take(layers.end).skip(layers.start)
        {
            let lit = properties.flag("lit").unwrap_or(true);
            canvas.layer(Layer { parallax: *parallax, lit, grade: grade(properties), ..Layer::world() });
            canvas.map_layer(
                &self.path,
                index as u32,
                vec2(properties.number("drift").unwrap_or(0.0) * secs, 0.0),
                secs,
            );
        }
        canvas.layer(Layer::world());
    }
}

fn grade(properties: &Properties) -> Grade {
    let [contrast, saturation, brightness] =
        ["contrast", "saturation", "brightness"].map(|name| properties.number(name).unwrap_or(1.0));
    let (hue, colorize) =
        (properties.number("hue").unwrap_or(0.0).to_radians(), properties.color("colorize").unwrap_or(Color::CLEAR));
    Grade { colorize, hue, saturation, contrast, brightness, ..Grade::default() }
}
