//! Sheets of large machine parts, from a `*.relief.toml`: stacked forms, each shaded as a solid with rounded edges.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::{
    geometry::{Point, Shape},
    palette::OUTLINE,
};
use crate::{
    areas::noise::{dither, hash, smooth},
    canvas::{CLEAR, Canvas, mix, rgb, shade},
    sheet::{Clip, Frame, Sheet},
};

/// How far a part may reach from its origin.
const REACH_PX: i32 = 320;
/// Towards the light: left, up and out of the screen.
const LIGHT: [f32; 3] = [-0.3, -0.77, 0.56];
/// How many tones a material's ramp is cut into.
const STEPS: f32 = 10.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    materials: BTreeMap<String, Material>,
    #[serde(rename = "part")]
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Material {
    /// Darkest first.
    tones: [u32; 5],
    /// The share of its colour that it emits. From a half up it is a light, brightest in its middle.
    #[serde(default)]
    glow: f32,
    /// How streaked and chipped it is.
    #[serde(default)]
    wear: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    name: String,
    /// An earlier part whose forms lie under these.
    over: Option<String>,
    frames: Option<u16>,
    frame_ms: Option<u32>,
    /// Back to front.
    forms: Vec<Form>,
}

/// The top of `sprites/pump_warden.relief.toml` describes each field.
#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
struct Form {
    of: String,
    #[serde(rename = "as")]
    role: Role,
    #[serde(rename = "box")]
    block: Option<[f32; 4]>,
    disc: Option<[f32; 3]>,
    ring: Option<[f32; 4]>,
    /// A radius, then the points that it runs through.
    pipe: Option<Vec<f32>>,
    poly: Option<Vec<f32>>,
    corner: f32,
    bevel: Option<f32>,
    tube: Option<Axis>,
    tone: f32,
    row: Option<[f32; 3]>,
    wheel: Option<[f32; 3]>,
    spin: bool,
    mirror: bool,
}

#[derive(Deserialize, Default, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Role {
    #[default]
    Solid,
    Sunk,
    Paint,
    Cut,
}

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
enum Axis {
    X,
    Y,
}

#[derive(Clone, Copy)]
struct Pixel<'a> {
    material: &'a Material,
    /// From 0, the darkest tone, to 1.
    level: f32,
}

type Pixels<'a> = BTreeMap<(i32, i32), Pixel<'a>>;

/// One copy of a form: turned about a hub, moved, and perhaps mirrored.
#[derive(Clone, Copy)]
struct Instance {
    hub: Point,
    degrees: f32,
    shift: Point,
    side: f32,
}

impl Instance {
    fn place(self, local: Point) -> Point {
        let Point(x, y) = self.hub + (local - self.hub).turned(self.degrees) + self.shift;
        Point(x * self.side, y)
    }

    fn local(self, Point(x, y): Point) -> Point {
        self.hub + (Point(x * self.side, y) - self.shift - self.hub).turned(-self.degrees)
    }
}

pub fn sheet(path: &Path) -> Result<Sheet> {
    let file: File = super::read_toml(path)?;
    let mut stacks: BTreeMap<&str, Vec<&Form>> = BTreeMap::new();
    let mut clips = Vec::new();
    for part in &file.parts {
        let place = || format!("{}: part `{}`", path.display(), part.name);
        let under = part.over.as_deref().map(|name| {
            stacks.get(name).cloned().with_context(|| format!("no earlier part is named `{name}`")).with_context(place)
        });
        let forms: Vec<&Form> = under.transpose()?.into_iter().flatten().chain(&part.forms).collect();
        let count = part.frames.unwrap_or(1).max(1);
        let frame = |number: u16| {
            let mut pixels = Pixels::new();
            for (index, form) in (1..).zip(&forms) {
                let stacked = form.stack(&mut pixels, &file.materials, f32::from(number) / f32::from(count));
                stacked.with_context(|| format!("form {index}"))?;
            }
            Ok(Frame { picture: picture(&pixels), duration_ms: part.frame_ms.unwrap_or(50) })
        };
        let frames = (0..count).map(frame).collect::<Result<_>>().with_context(place)?;
        clips.push(Clip { name: part.name.clone(), once: false, frames });
        stacks.insert(&part.name, forms);
    }
    Ok(Sheet { origin: [REACH_PX; 2], clips })
}

impl Form {
    /// Adds every copy of the form, `phase` of the way through its loop.
    fn stack<'a>(&self, pixels: &mut Pixels<'a>, materials: &'a BTreeMap<String, Material>, phase: f32) -> Result<()> {
        let material = materials.get(&self.of);
        let needs_none = self.of.is_empty() && self.role != Role::Solid;
        ensure!(material.is_some() || needs_none, "`of` must be one of the file's materials, not `{}`", self.of);
        let (low, high) = self.bounds()?;
        for copy in self.copies(phase) {
            let corners = [low, high, Point(low.0, high.1), Point(high.0, low.1)].map(|corner| copy.place(corner));
            let [from, to] = Shape::Polygon(corners.to_vec()).bounds();
            let limit = REACH_PX as f32 - 2.0;
            ensure!([from.0, from.1, to.0, to.1].iter().all(|at| at.abs() < limit), "it is over {limit} px out");
            let mut covered = BTreeMap::new();
            for y in from.1.floor() as i32..=to.1 as i32 {
                for x in from.0.floor() as i32..=to.0 as i32 {
                    let at = Point(x as f32 + 0.5, y as f32 + 0.5);
                    if self.depth(copy.local(at)) > 0.0 {
                        let lamp = material.is_some_and(|material| material.glow >= 0.5);
                        covered.insert((x, y), self.level(copy, at, (from, to), lamp) + self.tone);
                    }
                }
            }
            self.merge(pixels, &covered, material);
        }
        Ok(())
    }

    fn merge<'a>(&self, pixels: &mut Pixels<'a>, covered: &BTreeMap<(i32, i32), f32>, material: Option<&'a Material>) {
        if self.role == Role::Solid && material.is_some_and(|material| material.glow < 0.5) {
            // A seam all round and a shadow beneath lift it off what lies behind. A rivet is too small for the seam.
            let around = [(0, 3, 0.1), (1, 2, 0.12), (1, 0, 0.24), (-1, 0, 0.2), (0, -1, 0.16), (0, 1, 0.3)];
            let mut darkened = BTreeMap::new();
            for &(dx, dy, amount) in &around[if covered.len() < 16 { 5 } else { 0 }..] {
                darkened.extend(covered.keys().map(|&(x, y)| ((x + dx, y + dy), amount)));
            }
            for (place, amount) in darkened {
                pixels.entry(place).and_modify(|behind| behind.level -= amount);
            }
        }
        for (&place, &level) in covered {
            let behind = pixels.get(&place).copied();
            let pixel = match self.role {
                Role::Solid => material.map(|material| Pixel { material, level }),
                Role::Sunk => behind.map(|behind| Pixel { material: material.unwrap_or(behind.material), level }),
                Role::Paint => behind.map(|behind| Pixel {
                    material: material.unwrap_or(behind.material),
                    level: behind.level + self.tone,
                }),
                Role::Cut => None,
            };
            match pixel {
                Some(pixel) => pixels.insert(place, pixel),
                None => pixels.remove(&place),
            };
        }
    }

    fn copies(&self, phase: f32) -> Vec<Instance> {
        let ([along, dx, dy], [around, x, y]) =
            (self.row.unwrap_or([1.0, 0.0, 0.0]), self.wheel.unwrap_or([1.0, 0.0, 0.0]));
        let mut copies = Vec::new();
        for &side in &[1.0, -1.0][..1 + usize::from(self.mirror)] {
            for (step, spoke) in (0..along as u8).flat_map(|step| (0..around as u8).map(move |spoke| (step, spoke))) {
                let degrees = 360.0 * (f32::from(spoke) + if self.spin { phase } else { 0.0 }) / around;
                copies.push(Instance { hub: Point(x, y), degrees, shift: Point(dx, dy) * f32::from(step), side });
            }
        }
        copies
    }

    fn bounds(&self) -> Result<(Point, Point)> {
        let around = |points: Vec<Point>, radius: f32| {
            let [low, high] = Shape::Polygon(points).bounds();
            (low - Point(radius, radius), high + Point(radius, radius))
        };
        Ok(match (self.block, self.disc, self.ring, self.pipe.as_deref(), self.poly.as_deref()) {
            (Some([x, y, w, h]), None, None, None, None) => (Point(x, y), Point(x + w, y + h)),
            (None, Some([x, y, radius]), None, None, None) | (None, None, Some([x, y, radius, _]), None, None) => {
                around(vec![Point(x, y)], radius)
            }
            (None, None, None, Some([radius, rest @ ..]), None) if rest.len() >= 4 && rest.len() % 2 == 0 => {
                around(points(rest), *radius)
            }
            (None, None, None, None, Some(numbers)) if numbers.len() >= 6 && numbers.len() % 2 == 0 => {
                around(points(numbers), 0.0)
            }
            _ => bail!("give one of box, disc, ring, pipe (a radius and two or more points) and poly (three or more)"),
        })
    }

    /// How far inside the form a point is. It is negative outside.
    fn depth(&self, at: Point) -> f32 {
        if let Some([x, y, w, h]) = self.block {
            let out = Point(
                (at.0 - x - w / 2.0).abs() - w / 2.0 + self.corner,
                (at.1 - y - h / 2.0).abs() - h / 2.0 + self.corner,
            );
            self.corner - Point(out.0.max(0.0), out.1.max(0.0)).length() - out.0.max(out.1).min(0.0)
        } else if let Some([x, y, radius]) = self.disc {
            radius - (at - Point(x, y)).length()
        } else if let Some([x, y, radius, width]) = self.ring {
            width / 2.0 - ((at - Point(x, y)).length() - radius + width / 2.0).abs()
        } else if let Some([radius, rest @ ..]) = self.pipe.as_deref() {
            radius - distance_to(&points(rest), at)
        } else {
            let corners = points(self.poly.as_deref().unwrap_or_default());
            let distance = distance_to(&[&corners[..], &corners[..1]].concat(), at);
            if Shape::Polygon(corners).contains(at) { distance } else { -distance }
        }
    }

    /// How bright a point of the form is. `from` and `to` bound this copy of it.
    fn level(&self, copy: Instance, at: Point, (from, to): (Point, Point), lamp: bool) -> f32 {
        let round = self.disc.map(|disc| disc[2]).or(self.ring.map(|ring| ring[3] / 2.0));
        let bevel = self.bevel.or(round).or(self.pipe.as_ref().map(|pipe| pipe[0])).unwrap_or(2.0).max(0.01);
        let depth = |dx: f32, dy: f32| self.depth(copy.local(at + Point(dx, dy)));
        let steep = (1.0 - depth(0.0, 0.0) / bevel).max(0.0);
        if lamp {
            return 0.9 - 0.65 * steep;
        }
        let outwards = Point(depth(-0.5, 0.0) - depth(0.5, 0.0), depth(0.0, -0.5) - depth(0.0, 0.5));
        let across =
            Point((at.0 - from.0) / (to.0 - from.0), (at.1 - from.1) / (to.1 - from.1)) * 2.0 - Point(1.0, 1.0);
        let curve = match self.tube {
            Some(Axis::X) => Point(0.0, across.1),
            Some(Axis::Y) => Point(across.0, 0.0),
            None => Point(0.0, 0.14 * across.1),
        };
        let slope = (outwards * steep + curve) * if self.role == Role::Sunk { -1.0 } else { 1.0 };
        let slope = slope * (1.0 / slope.length().max(1.0));
        let facing = (1.0 - slope.dot(slope)).max(0.0).sqrt();
        // An upright cylinder faces no light from above, so it takes more from the side.
        let side = if matches!(self.tube, Some(Axis::Y)) { 1.7 } else { 1.0 };
        let lit = slope.0 * LIGHT[0] * side + slope.1 * LIGHT[1] + facing * LIGHT[2];
        let (gleam, bounce) = (((lit - 0.93) * 3.0).max(0.0), ((slope.1 - 0.8) * 1.6).max(0.0));
        0.5 + (lit - LIGHT[2]) * if lit > LIGHT[2] { 0.7 } else { 0.48 } + gleam + bounce
    }
}

fn points(numbers: &[f32]) -> Vec<Point> {
    numbers.chunks_exact(2).map(|pair| Point(pair[0], pair[1])).collect()
}

fn distance_to(line: &[Point], at: Point) -> f32 {
    let to_segment = |ends: &[Point]| {
        let axis = ends[1] - ends[0];
        (at - ends[0] - axis * ((at - ends[0]).dot(axis) / axis.dot(axis).max(1e-6)).clamp(0.0, 1.0)).length()
    };
    line.windows(2).map(to_segment).fold(f32::MAX, f32::min)
}

fn picture(pixels: &Pixels) -> Canvas {
    let mut canvas = Canvas::new(2 * REACH_PX, 2 * REACH_PX);
    for (&(x, y), _) in pixels.iter().filter(|(_, pixel)| pixel.material.glow < 0.5) {
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            canvas.set(x + dx + REACH_PX, y + dy + REACH_PX, OUTLINE);
        }
    }
    for (&(x, y), &Pixel { material, level }) in pixels {
        let grime = smooth(x, y, (2, 13), 2048, 1) * 0.5 + smooth(x, y, (11, 9), 2048, 2) * 0.5;
        let chipped = hash(x.div_euclid(2), y, 3) > 0.988;
        let worn = level + material.wear * (if chipped { 0.13 } else { 0.0 } - (grime - 0.54).max(0.0) * 0.75);
        // Only a narrow band between two tones is dithered, which keeps surfaces clean.
        let steps = worn.clamp(0.0, 1.0) * STEPS;
        let step = steps.floor() + dither((steps.fract() - 0.5) * 4.0 + 0.5, 1, x, y);
        let along = step / STEPS * 4.0;
        let below = (along as usize).min(3);
        let colour = mix(rgb(material.tones[below]), rgb(material.tones[below + 1]), along - below as f32);
        let glow = if material.glow > 0.0 { shade(colour, material.glow) } else { CLEAR };
        canvas.emit(x + REACH_PX, y + REACH_PX, colour, glow);
    }
    canvas
}
