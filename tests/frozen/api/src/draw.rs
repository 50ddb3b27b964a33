use crate::{Color, Rect, Vec2};
use abi_stable::StableAbi;

#[repr(transparent)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ImageId(pub u64);

impl ImageId {
    #[doc(hidden)]
    pub fn of(path: &str) -> ImageId {
        let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        ImageId(path.bytes().fold(0xcbf2_9ce4_8422_2325, fnv))
    }
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    pub image: ImageId,
    pub source: [u16; 4],
    pub area: Rect,
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Clip {
    pub frames: u32,
    pub secs: f32,
    pub looping: bool,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub enum ClipAt {
    Secs(f32),
    Frame(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub scale: Vec2,
    pub angle: f32,
    pub paint: Paint,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Style {
    fn default() -> Style {
        Style { scale: Vec2::ONE, angle: 0.0, paint: Paint::default(), _non_exhaustive: () }
    }
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub tint: Color,
    pub flash: Color,
    pub outline: Color,
    pub dissolve: u8,
    pub glow: u8,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Paint {
    #[inline]
    fn default() -> Paint {
        Color::WHITE.into()
    }
}

impl From<Color> for Paint {
    #[inline]
    fn from(tint: Color) -> Paint {
        Paint { tint, flash: Color::CLEAR, outline: Color::CLEAR, dissolve: 0, glow: 0, _non_exhaustive: () }
    }
}

impl Paint {
    pub fn glowing(tint: Color) -> Paint {
        Paint { glow: 255, ..tint.into() }
    }
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub tint: Color,
    pub colorize: Color,
    pub hue: f32,
    pub saturation: f32,
    pub contrast: f32,
    pub brightness: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Grade {
    fn default() -> Grade {
        Grade {
            tint: Color::WHITE,
            colorize: Color::CLEAR,
            hue: 0.0,
            saturation: 1.0,
            contrast: 1.0,
            brightness: 1.0,
            _non_exhaustive: (),
        }
    }
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    pub parallax: Vec2,
    pub lit: bool,
    pub screen: bool,
    pub grade: Grade,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Layer {
    pub fn world() -> Layer {
        Layer { parallax: Vec2::ONE, lit: true, screen: false, grade: Grade::default(), _non_exhaustive: () }
    }

    pub fn screen() -> Layer {
        Layer { lit: false, screen: true, ..Layer::world() }
    }
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub sky: Color,
    pub ambient: Color,
    pub shadow_mask: u32,
    pub bloom: f32,
    pub vignette: f32,
    pub grade: Grade,
    pub cover: f32,
    pub cover_color: Color,
    pub cover_direction: Vec2,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Look {
    fn default() -> Look {
        Look {
            sky: Color::BLACK,
            ambient: Color::WHITE,
            shadow_mask: 0,
            bloom: 0.0,
            vignette: 0.0,
            grade: Grade::default(),
            cover: 0.0,
            cover_color: Color::BLACK,
            cover_direction: Vec2::ZERO,
            _non_exhaustive: (),
        }
    }
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub position: Vec2,
    pub radius: f32,
    pub color: Color,
    pub intensity: f32,
    pub direction: f32,
    pub spread: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Light {
    pub fn point(position: Vec2, radius: f32, color: Color) -> Light {
        Light {
            position,
            radius,
            color,
            intensity: 1.0,
            direction: 0.0,
            spread: std::f32::consts::TAU,
            _non_exhaustive: (),
        }
    }
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub color: Color,
    pub outline: Color,
    pub scale: f32,
    pub align: f32,
    pub wrap: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for TextStyle {
    fn default() -> TextStyle {
        Color::WHITE.into()
    }
}

impl From<Color> for TextStyle {
    fn from(color: Color) -> TextStyle {
        TextStyle { color, outline: Color::CLEAR, scale: 1.0, align: 0.0, wrap: 0.0, _non_exhaustive: () }
    }
}
