//! A rig as its `*.rig.toml` describes it: joints that clips can key, and layers of shapes fixed to them.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::{
    geometry::Point,
    palette::{Grid, Palette},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rig {
    /// The looks that are on until a key says otherwise.
    #[serde(default)]
    pub show: Vec<String>,
    /// Parents come before their children.
    pub joints: Vec<Joint>,
    /// Back to front.
    #[serde(rename = "layer")]
    pub layers: Vec<Layer>,
}

/// A plain bone, unless it has `limb` or `cloth`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Joint {
    pub name: String,
    pub parent: Option<String>,
    /// In the parent's space.
    #[serde(default)]
    pub at: Point,
    /// The value in clips that do not key this joint.
    #[serde(default)]
    pub rest: Vec<f32>,
    /// A bone's angle is measured from upright instead of from its parent's, as suits a blade in a hand.
    #[serde(default)]
    pub upright: bool,
    pub limb: Option<Limb>,
    pub cloth: Option<Cloth>,
}

/// Two bones, `NAME.upper` and `NAME.lower`, that reach for a keyed point, with the bone `NAME` at their end.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limb {
    pub lengths: [f32; 2],
    /// 1 folds like an elbow, and -1 like a knee.
    pub bend: f32,
    /// Keys are relative to the sprite's origin, as suits a foot, instead of to the limb's own root.
    #[serde(default)]
    pub planted: bool,
}

/// A strip whose far end repeats the motion of its root a little later.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cloth {
    pub length: f32,
    /// How long the tip trails the root.
    pub lag_ms: f32,
    /// How many ripples fit along the strip.
    pub waves: f32,
    /// In cycles. Sets two strips out of step.
    #[serde(default)]
    pub phase: f32,
}

/// Parts that are shaded together as one form.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    /// Drawn only while this look is shown.
    pub look: Option<String>,
    /// One tone darker, for the far side of the body.
    #[serde(default)]
    pub far: bool,
    /// Darkens what lies behind its edge, which parts two forms of like colour.
    #[serde(default)]
    pub seam: bool,
    /// Has no outline, as suits light.
    #[serde(default)]
    pub bare: bool,
    /// How far the shade reaches in from the lower and rear edge.
    #[serde(default = "one")]
    pub shade_px: i32,
    pub parts: Vec<Part>,
}

/// Exactly one of `capsule`, `polygon`, `ribbon` and `grid`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// The bone or cloth that carries the part.
    pub on: String,
    material: Option<String>,
    /// Colours only what earlier parts of the layer cover.
    #[serde(default)]
    pub inlay: bool,
    /// Two ends as x, y and radius.
    pub capsule: Option<[[f32; 3]; 2]>,
    pub polygon: Option<Vec<Point>>,
    /// Widths, spread evenly from the cloth's root to its tip.
    pub ribbon: Option<Vec<f32>>,
    /// Palette letters. A grid follows its bone in whole pixels and never turns, so fine detail holds still.
    grid: Option<String>,
    /// The point of the grid that sits on the bone.
    #[serde(default)]
    pub pivot: [i32; 2],
    /// `material`, looked up in the palette.
    #[serde(skip)]
    pub material_index: usize,
    /// `grid`, looked up in the palette.
    #[serde(skip)]
    pub inks: Grid,
}

fn one() -> i32 {
    1
}

impl Rig {
    pub fn load(path: &Path, palette: &Palette) -> Result<Self> {
        let mut rig: Self = super::read_toml(path)?;
        let (mut bones, mut cloths) = (Vec::new(), Vec::new());
        for joint in &rig.joints {
            joint.check(&bones).with_context(|| format!("{}: joint `{}`", path.display(), joint.name))?;
            if joint.limb.is_some() {
                bones.extend([format!("{}.upper", joint.name), format!("{}.lower", joint.name)]);
            }
            if joint.cloth.is_some() { &mut cloths } else { &mut bones }.push(joint.name.clone());
        }
        for (number, layer) in (1..).zip(&mut rig.layers) {
            for part in &mut layer.parts {
                let resolved = part.resolve(if part.ribbon.is_some() { &cloths } else { &bones }, palette);
                resolved.with_context(|| format!("{}: layer {number}, part on `{}`", path.display(), part.on))?;
            }
        }
        Ok(rig)
    }
}

impl Joint {
    /// Fills in the numbers that a key leaves out. The top of `sprites/hero/ground.clips.toml` says what each means.
    pub fn value(&self, numbers: &[f32]) -> Result<[f32; 4]> {
        ensure!(numbers.iter().all(|number| number.is_finite()), "`{}` has a number that is not finite", self.name);
        Ok(match (&self.limb, &self.cloth, numbers) {
            (None, None, &[]) => [0.0; 4],
            (None, None, &[degrees]) => [0.0, 0.0, degrees, 0.0],
            (None, None, &[x, y]) => [x, y, 0.0, 0.0],
            (None, None, &[x, y, degrees]) => [x, y, degrees, 0.0],
            (None, None, _) => bail!("the bone `{}` takes [angle], [x, y] or [x, y, angle]", self.name),
            (Some(limb), _, &[x, y]) => [x, y, 0.0, limb.bend],
            (Some(limb), _, &[x, y, degrees]) => [x, y, degrees, limb.bend],
            (Some(_), _, &[x, y, degrees, bend]) => [x, y, degrees, bend],
            (Some(_), _, _) => bail!("the limb `{}` takes [x, y], [x, y, angle] or [x, y, angle, bend]", self.name),
            (None, Some(_), &[root, tip, flutter]) => [root, tip, flutter, 0.0],
            (None, Some(_), _) => bail!("the cloth `{}` takes [root angle, tip angle, flutter]", self.name),
        })
    }

    fn check(&self, earlier_bones: &[String]) -> Result<()> {
        ensure!(self.limb.is_none() || self.cloth.is_none(), "it cannot be both a limb and a cloth");
        ensure!(!earlier_bones.contains(&self.name), "an earlier bone has this name");
        if let Some(parent) = &self.parent {
            ensure!(earlier_bones.contains(parent), "its parent `{parent}` is not among the bones listed before it");
        }
        if let Some(limb) = &self.limb {
            ensure!(limb.lengths.iter().all(|&length| length > 0.0), "its lengths must be above zero");
        }
        self.value(&self.rest).map(drop).context("`rest`")
    }
}

impl Part {
    fn resolve(&mut self, carriers: &[String], palette: &Palette) -> Result<()> {
        let shapes = [self.capsule.is_some(), self.polygon.is_some(), self.ribbon.is_some(), self.grid.is_some()];
        ensure!(shapes.iter().filter(|&&given| given).count() == 1, "give one of capsule, polygon, ribbon and grid");
        ensure!(carriers.contains(&self.on), "`on` must be one of: {}", carriers.join(", "));
        ensure!(self.ribbon.as_ref().is_none_or(|widths| widths.len() >= 2), "a ribbon needs two or more widths");
        ensure!(self.polygon.as_ref().is_none_or(|corners| corners.len() >= 3), "a polygon needs three corners");
        match &self.grid {
            Some(text) => self.inks = palette.grid(text)?,
            None => self.material_index = palette.material(self.material.as_ref().context("it needs a material")?)?,
        }
        Ok(())
    }
}
