//! Points, rectangles and colours. Units are pixels, and y points down.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// A point, a size or a direction. Its arithmetic gives the same bits in every build.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// let way = vec2(3.0, 4.0);
/// assert_eq!((way.length(), way.distance(vec2(3.0, 6.0))), (5.0, 2.0));
/// assert_eq!((way.clamp_length(2.5), way.clamp_length(9.0)), (vec2(1.5, 2.0), way));
/// assert_eq!(vec2(0.0, 1.0).angle(), std::f32::consts::FRAC_PI_2); // Down is a quarter turn clockwise.
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// The horizontal part. Right is positive.
    pub x: f32,
    /// The vertical part. Down is positive.
    pub y: f32,
}

/// Shorthand for a [`Vec2`].
#[inline]
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Vec2 = vec2(0.0, 0.0);
    /// One on both axes.
    pub const ONE: Vec2 = vec2(1.0, 1.0);
    /// One step to the right.
    pub const X: Vec2 = vec2(1.0, 0.0);
    /// One step down.
    pub const Y: Vec2 = vec2(0.0, 1.0);

    /// The same as [`vec2`].
    #[inline]
    pub const fn new(x: f32, y: f32) -> Vec2 {
        vec2(x, y)
    }

    /// The same number on both axes.
    #[inline]
    pub const fn splat(both: f32) -> Vec2 {
        vec2(both, both)
    }

    /// The direction of length 1 that has this [`angle`](Self::angle).
    #[inline]
    pub fn from_angle(radians: f32) -> Vec2 {
        let (sin, cos) = libm::sincosf(radians);
        vec2(cos, sin)
    }

    /// The square of the length, which takes no square root.
    #[inline]
    pub fn length_squared(self) -> f32 {
        self.dot(self)
    }

    /// The square of the distance to another point.
    #[inline]
    pub fn distance_squared(self, to: Vec2) -> f32 {
        (to - self).length_squared()
    }

    /// The vector, turned a quarter clockwise on screen.
    #[inline]
    pub fn perp(self) -> Vec2 {
        vec2(-self.y, self.x)
    }

    /// The 2D cross product. It is positive if `other` lies clockwise of this on screen.
    #[inline]
    pub fn perp_dot(self, other: Vec2) -> f32 {
        self.perp().dot(other)
    }

    /// The shortest turn from this direction to another, from -π to π.
    #[inline]
    pub fn angle_to(self, other: Vec2) -> f32 {
        libm::atan2f(self.perp_dot(other), self.dot(other))
    }

    /// The point `step` nearer to `to`, or `to` itself if that is nearer.
    #[inline]
    pub fn move_towards(self, to: Vec2, step: f32) -> Vec2 {
        if self.distance(to) <= step { to } else { self + (to - self).normalized() * step }
    }

    /// The part of the vector that lies along `other`, or zero if `other` is zero.
    #[inline]
    pub fn project_onto(self, other: Vec2) -> Vec2 {
        other.normalized() * self.dot(other.normalized())
    }

    /// The vector after a bounce off a surface. `normal` must have length 1.
    #[inline]
    pub fn reflect(self, normal: Vec2) -> Vec2 {
        self - normal * (2.0 * self.dot(normal))
    }

    /// The lesser on each axis.
    #[inline]
    pub fn min(self, other: Vec2) -> Vec2 {
        vec2(self.x.min(other.x), self.y.min(other.y))
    }

    /// The greater on each axis.
    #[inline]
    pub fn max(self, other: Vec2) -> Vec2 {
        vec2(self.x.max(other.x), self.y.max(other.y))
    }

    /// The nearest point from `min` to `max` on each axis.
    #[inline]
    pub fn clamp(self, min: Vec2, max: Vec2) -> Vec2 {
        self.max(min).min(max)
    }

    /// Each part without its sign.
    #[inline]
    pub fn abs(self) -> Vec2 {
        vec2(self.x.abs(), self.y.abs())
    }

    /// Each part rounded down.
    #[inline]
    pub fn floor(self) -> Vec2 {
        vec2(self.x.floor(), self.y.floor())
    }

    /// Each part rounded up.
    #[inline]
    pub fn ceil(self) -> Vec2 {
        vec2(self.x.ceil(), self.y.ceil())
    }

    /// Each part rounded to the nearest whole number, with halves away from zero.
    #[inline]
    pub fn round(self) -> Vec2 {
        vec2(self.x.round(), self.y.round())
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Vec2) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The distance to another point.
    #[inline]
    pub fn distance(self, to: Vec2) -> f32 {
        (to - self).length()
    }

    /// The vector's direction, in radians clockwise from the right.
    pub fn angle(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    /// The same direction, and no longer than `max`.
    pub fn clamp_length(self, max: f32) -> Vec2 {
        if self.length() > max { self.normalized() * max } else { self }
    }

    /// The same direction with length 1, or zero if there is no direction.
    pub fn normalized(self) -> Vec2 {
        let length = self.length();
        if length > 0.0 { self / length } else { Vec2::ZERO }
    }

    /// The point a fraction `t` of the way to `to`. Equal ends give exactly that point.
    #[inline]
    pub fn lerp(self, to: Vec2, t: f32) -> Vec2 {
        self + (to - self) * t
    }

    /// The vector, rotated clockwise on screen.
    pub fn rotated(self, radians: f32) -> Vec2 {
        if radians == 0.0 {
            return self;
        }
        let (sin, cos) = libm::sincosf(radians);
        vec2(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// Whether neither part is NaN or infinite.
    #[inline]
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $right:ty, |$a:ident, $b:ident| $result:expr $(, $assign:ident::$assign_method:ident)?) => {
        impl $trait<$right> for Vec2 {
            type Output = Vec2;
            #[inline]
            fn $method(self, $b: $right) -> Vec2 {
                let $a = self;
                $result
            }
        }
        $(impl $assign<$right> for Vec2 {
            #[inline]
            fn $assign_method(&mut self, other: $right) {
                *self = $trait::$method(*self, other);
            }
        })?
    };
}
operator!(Add::add, Vec2, |a, b| vec2(a.x + b.x, a.y + b.y), AddAssign::add_assign);
operator!(Sub::sub, Vec2, |a, b| vec2(a.x - b.x, a.y - b.y), SubAssign::sub_assign);
operator!(Mul::mul, f32, |a, b| vec2(a.x * b, a.y * b), MulAssign::mul_assign);
operator!(Mul::mul, Vec2, |a, b| vec2(a.x * b.x, a.y * b.y), MulAssign::mul_assign);
operator!(Div::div, f32, |a, b| vec2(a.x / b, a.y / b), DivAssign::div_assign);
operator!(Div::div, Vec2, |a, b| vec2(a.x / b.x, a.y / b.y), DivAssign::div_assign);

impl Mul<Vec2> for f32 {
    type Output = Vec2;
    #[inline]
    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl std::iter::Sum for Vec2 {
    fn sum<I: Iterator<Item = Vec2>>(vectors: I) -> Vec2 {
        vectors.fold(Vec2::ZERO, Add::add)
    }
}

impl Neg for Vec2 {
    type Output = Vec2;
    #[inline]
    fn neg(self) -> Vec2 {
        vec2(-self.x, -self.y)
    }
}

/// An axis-aligned rectangle.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// let door = rect(10.0, 0.0, 20.0, 40.0);
/// assert_eq!(door.feet(), vec2(20.0, 40.0));
/// assert!(!door.overlaps(door.moved(vec2(20.0, 0.0))) && door.grown(1.0).contains(door.max));
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

/// A rectangle from its top left corner and its size.
#[inline]
pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: vec2(x, y), max: vec2(x + width, y + height) }
}

impl Rect {
    /// A rectangle of `size` with its middle at `center`.
    #[inline]
    pub fn around(center: Vec2, size: Vec2) -> Rect {
        Rect { min: center - size * 0.5, max: center + size * 0.5 }
    }

    /// A rectangle of `size` with the middle of its lower edge at `feet`.
    pub fn standing(feet: Vec2, size: Vec2) -> Rect {
        Rect { min: vec2(feet.x - size.x * 0.5, feet.y - size.y), max: vec2(feet.x + size.x * 0.5, feet.y) }
    }

    /// Width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// The middle of the lower edge.
    pub fn feet(self) -> Vec2 {
        vec2(self.center().x, self.max.y)
    }

    /// Whether `point` is inside. The top and left edges count, the others do not.
    pub fn contains(self, point: Vec2) -> bool {
        self.min.x <= point.x && point.x < self.max.x && self.min.y <= point.y && point.y < self.max.y
    }

    /// Whether the two share any area. Touching is not overlapping.
    #[inline]
    pub fn overlaps(self, other: Rect) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    /// The same rectangle, moved by an offset.
    #[inline]
    pub fn moved(self, by: Vec2) -> Rect {
        Rect { min: self.min + by, max: self.max + by }
    }

    /// The rectangle, larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Rect {
        Rect { min: self.min - vec2(margin, margin), max: self.max + vec2(margin, margin) }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Rect) -> Rect {
        Rect {
            min: vec2(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: vec2(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }
}

/// An sRGB colour with straight alpha.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// assert_eq!(rgb(0xff0000).lerp(rgb(0x0000ff), 0.5), rgb(0x800080));
/// assert_eq!(Color::WHITE.faded(0.5).a, 128);
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity.
    pub a: u8,
}

/// An opaque colour from `0xRRGGBB`.
#[inline]
pub const fn rgb(hex: u32) -> Color {
    Color { r: (hex >> 16) as u8, g: (hex >> 8) as u8, b: hex as u8, a: 255 }
}

impl Color {
    /// Opaque white. As a tint, it changes nothing.
    pub const WHITE: Color = rgb(0xffffff);
    /// Opaque black.
    pub const BLACK: Color = rgb(0);
    /// Fully transparent.
    pub const CLEAR: Color = Color { r: 0, g: 0, b: 0, a: 0 };

    /// The colour a fraction `t` of the way to `to`, from 0 to 1.
    pub fn lerp(self, to: Color, t: f32) -> Color {
        let part = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * t.clamp(0.0, 1.0) + 0.5) as u8;
        Color { r: part(self.r, to.r), g: part(self.g, to.g), b: part(self.b, to.b), a: part(self.a, to.a) }
    }

    /// The colour with its opacity multiplied by `opacity`, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Color {
        Color { a: (f32::from(self.a) * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }
}
