//! Drawing with a game's own WGSL shaders.

use crate::boundary::{Draw, NamedValue};
use crate::{Canvas, Color, Frame, Rect, Vec2};

/// A value for an effect. `f32`, [`Vec2`], `[f32; 3]`, `[f32; 4]`, [`Color`] and [`Frame`] convert to one.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum EffectValue {
    /// An `f32` in the shader.
    Number(f32),
    /// A `vec2f`.
    Vec2([f32; 2]),
    /// A `vec3f`.
    Vec3([f32; 3]),
    /// A `vec4f`. A colour has straight alpha, and each part is from 0 to 1.
    Vec4([f32; 4]),
    /// A `texture_2d<f32>`: the whole image or render target that the frame is from, with premultiplied alpha.
    Texture(Frame),
}

macro_rules! converts {
    ($($value:ident: $from:ty => $to:expr;)*) => {$(
        impl From<$from> for EffectValue {
            fn from($value: $from) -> EffectValue {
                $to
            }
        }
    )*};
}

converts! {
    number: f32 => EffectValue::Number(number);
    vector: Vec2 => EffectValue::Vec2([vector.x, vector.y]);
    parts: [f32; 3] => EffectValue::Vec3(parts);
    parts: [f32; 4] => EffectValue::Vec4(parts);
    color: Color => EffectValue::Vec4([color.r, color.g, color.b, color.a].map(|part| f32::from(part) / 255.0));
    frame: Frame => EffectValue::Texture(frame);
}

impl Canvas<'_> {
    /// Fills `area` with a WGSL effect, which receives `values`. A broken one is reported once and draws nothing.
    #[track_caller]
    pub fn effect(&mut self, path: &str, area: Rect, values: [f32; 8]) {
        self.send(Draw::Effect { path: path.into(), area, values, named: Default::default() });
    }

    /// Fills `area` with a WGSL effect that declares its own values and textures, and sets them by name.
    #[track_caller]
    pub fn effect_with(&mut self, path: &str, area: Rect, values: &[(&str, EffectValue)]) {
        self.send(Draw::Effect { path: path.into(), area, values: [0.0; 8], named: named(values).as_slice().into() });
    }

    /// Runs an effect over the whole view. It sees the finished world, and the screen layers drawn so far.
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// # fn example(canvas: &mut Canvas) -> Result {
    /// canvas.post_effect("shaders/film.wgsl", &[("amount", 0.2.into()), ("grain", canvas.image("grain.png").into())]);
    /// # Ok(()) }
    /// ```
    #[track_caller]
    pub fn post_effect(&mut self, path: &str, values: &[(&str, EffectValue)]) {
        self.send(Draw::PostEffect { path: path.into(), named: named(values).as_slice().into() });
    }
}

fn named<'a>(values: &[(&'a str, EffectValue)]) -> Vec<NamedValue<'a>> {
    values.iter().map(|&(name, value)| NamedValue { name: name.into(), value }).collect()
}
