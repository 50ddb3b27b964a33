//! The values that describe a picture.

use crate::{Color, Rect, Vec2};

/// Names an image. It derives from the image's path, so it is the same in every run. The default is plain white.
#[repr(transparent)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ImageId(pub u64);

impl ImageId {
    /// The id of the image at `path` under `assets/`. A game has it from [`View::image`](crate::View::image).
    #[doc(hidden)]
    pub fn of(path: &str) -> ImageId {
        let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        ImageId(path.bytes().fold(0xcbf2_9ce4_8422_2325, fnv))
    }
}

/// One picture of a sheet, or a whole image. That of a missing asset is empty, and draws nothing.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(canvas: &mut Canvas, secs: f32) -> Result {
/// canvas.sprite(canvas.image("drone.png"), vec2(40.0, 40.0));
/// canvas.sprite(canvas.frame("coin.json", "spin", ClipAt::Secs(secs)), vec2(80.0, 40.0));
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// The image that holds the frame.
    pub image: ImageId,
    /// The frame's x, y, width and height in that image.
    pub source: [u16; 4],
    /// The rectangle that the frame covers, relative to the sprite's origin.
    pub area: Rect,
}

/// What a sheet says of one of its clips. That of a missing clip has no frames.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clip {
    /// How many frames one pass shows.
    pub frames: u32,
    /// The length of one pass.
    pub secs: f32,
    /// Whether the clip repeats. Otherwise it holds its last frame.
    pub looping: bool,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// A point in a clip.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClipAt {
    /// Seconds since the clip began.
    Secs(f32),
    /// A frame index, counted from 0. An index past the end gives the last frame.
    Frame(u32),
}

/// How to draw a sprite.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(canvas: &mut Canvas) -> Result {
/// let paint = Paint { flash: Color::WHITE.faded(0.6), ..Paint::default() };
/// let facing_left = Style { scale: vec2(-1.0, 1.0), paint, ..Style::default() };
/// canvas.sprite_with(canvas.image("drone.png"), vec2(40.0, 40.0), facing_left);
/// # Ok(()) }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The scale about the sprite's origin. A negative part mirrors the sprite.
    pub scale: Vec2,
    /// The rotation about the sprite's origin, clockwise, in radians.
    pub angle: f32,
    /// The tint and other colour effects.
    pub paint: Paint,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Style {
    fn default() -> Style {
        Style { scale: Vec2::ONE, angle: 0.0, paint: Paint::default(), _non_exhaustive: () }
    }
}

/// The colours of a sprite or a shape. A [`Color`] converts to a paint with that tint.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// Multiplies the sprite's colour and opacity.
    pub tint: Color,
    /// A colour that covers the sprite, by as much as its alpha.
    pub flash: Color,
    /// The colour of a one-pixel outline around the sprite.
    pub outline: Color,
    /// How much of the sprite has dissolved, from 0 to 255.
    pub dissolve: u8,
    /// How strongly the sprite's own colour glows, from 0 to 255.
    pub glow: u8,
    /// How the colour is combined with what lies behind it.
    pub blend: BlendMode,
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
        let (flash, outline) = (Color::CLEAR, Color::CLEAR);
        Paint { tint, flash, outline, dissolve: 0, glow: 0, blend: BlendMode::Alpha, _non_exhaustive: () }
    }
}

impl Paint {
    /// A colour that shines in the dark and blooms.
    pub fn glowing(tint: Color) -> Paint {
        Paint { glow: 255, ..tint.into() }
    }

    /// A colour that shines in the dark and is added to what lies behind it, as for sparks.
    pub fn additive(tint: Color) -> Paint {
        Paint { blend: BlendMode::Add, ..Paint::glowing(tint) }
    }
}

/// How a colour is combined with what lies behind it, as far as the colour is opaque.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlendMode {
    /// It covers what lies behind.
    #[default]
    Alpha,
    /// The two are added, which lightens.
    Add,
    /// The two are multiplied, which darkens.
    Multiply,
    /// The inverses of the two are multiplied, which lightens without burning out.
    Screen,
}

/// How the pictures and shapes of a [`Layer`] are drawn.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sampling {
    /// As the game's [`SMOOTH`](crate::Game::SMOOTH) says.
    #[default]
    Game,
    /// As pixel art: each texel is a square, and sprites lie on whole pixels.
    Crisp,
    /// With filtering, mipmaps and soft edges, at any position.
    Smooth,
}

/// Colour adjustments, applied in this order. The default changes nothing.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// Multiplies every colour.
    pub tint: Color,
    /// Replaces the hue and keeps the brightness, as far as this colour is opaque.
    pub colorize: Color,
    /// Rotates the hue, in radians.
    pub hue: f32,
    /// A factor on the saturation: 0 is grey.
    pub saturation: f32,
    /// A factor on each colour's distance from middle grey.
    pub contrast: f32,
    /// A factor on the brightness.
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

/// Where the things drawn next lie, and how they are coloured.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(canvas: &mut Canvas) -> Result {
/// let hazy = Grade { contrast: 0.6, ..Grade::default() };
/// canvas.layer(Layer { parallax: vec2(0.3, 1.0), lit: false, grade: hazy, ..Layer::world() });
/// canvas.sprite(canvas.image("hills.png"), Vec2::ZERO);
/// canvas.layer(Layer::screen());
/// canvas.text("Paused", vec2(8.0, 8.0), Color::WHITE);
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    /// How fast it scrolls on each axis. At 0 its origin stays in the middle of the view.
    pub parallax: Vec2,
    /// Whether lights and the ambient colour affect the layer.
    pub lit: bool,
    /// Its origin is the view's top left corner, and it lies over the world, its bloom, grade and transition.
    pub screen: bool,
    /// The layer's own colour adjustments.
    pub grade: Grade,
    /// Whether the layer is drawn as pixel art or smoothly.
    pub sampling: Sampling,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Layer {
    /// The layer of the lit world. Each frame begins on this layer.
    pub fn world() -> Layer {
        let (grade, sampling) = Default::default();
        Layer { parallax: Vec2::ONE, lit: true, screen: false, grade, sampling, _non_exhaustive: () }
    }

    /// The layer of the user interface.
    pub fn screen() -> Layer {
        Layer { lit: false, screen: true, ..Layer::world() }
    }
}

/// The settings of a whole frame, or of one viewport or render target.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// The background colour. The default is clear, which is black everywhere but in a render target.
    pub sky: Color,
    /// The light on lit layers where no [`Light`] reaches.
    pub ambient: Color,
    /// The physics layers whose fixed bodies cast shadows.
    pub shadow_mask: u32,
    /// How far glow spreads: 0 is not at all, 1 is strongly.
    pub bloom: f32,
    /// How much the corners darken, from 0 to 1.
    pub vignette: f32,
    /// The colour adjustments of the finished world.
    pub grade: Grade,
    /// How much of the world a transition covers, from 0 to 1.
    pub cover: f32,
    /// The colour of the transition.
    pub cover_color: Color,
    /// The direction in which the transition sweeps. Zero is an even fade.
    pub cover_direction: Vec2,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Look {
    fn default() -> Look {
        Look {
            sky: Color::CLEAR,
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

/// A point or cone of light in the world.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(canvas: &mut Canvas) -> Result {
/// canvas.look(Look { ambient: rgb(0x303050), shadow_mask: 1, ..Look::default() });
/// canvas.light(Light { direction: 1.57, spread: 0.8, ..Light::point(vec2(100.0, 20.0), 160.0, rgb(0xffd080)) });
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// The light's position.
    pub position: Vec2,
    /// The distance at which the light has faded to nothing.
    pub radius: f32,
    /// The light's colour.
    pub color: Color,
    /// A factor on the light's colour.
    pub intensity: f32,
    /// The way a cone points, in radians clockwise from the right.
    pub direction: f32,
    /// A cone's whole angle. A full turn is a point light.
    pub spread: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Light {
    /// A light that shines all round.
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
