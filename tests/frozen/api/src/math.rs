use abi_stable::StableAbi;
use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

#[repr(C)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

#[inline]
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    pub const ZERO: Vec2 = vec2(0.0, 0.0);
    pub const ONE: Vec2 = vec2(1.0, 1.0);

    #[inline]
    pub fn dot(self, other: Vec2) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub fn distance(self, to: Vec2) -> f32 {
        (to - self).length()
    }

    pub fn angle(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    pub fn clamp_length(self, max: f32) -> Vec2 {
        if self.length() > max { self.normalized() * max } else { self }
    }

    pub fn normalized(self) -> Vec2 {
        let length = self.length();
        if length > 0.0 { self / length } else { Vec2::ZERO }
    }

    #[inline]
    pub fn lerp(self, to: Vec2, t: f32) -> Vec2 {
        self + (to - self) * t
    }

    pub fn rotated(self, radians: f32) -> Vec2 {
        if radians == 0.0 {
            return self;
        }
        let (sin, cos) = libm::sincosf(radians);
        vec2(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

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
operator!(Mul::mul, Vec2, |a, b| vec2(a.x * b.x, a.y * b.y));
operator!(Div::div, f32, |a, b| vec2(a.x / b, a.y / b));

impl Neg for Vec2 {
    type Output = Vec2;
    #[inline]
    fn neg(self) -> Vec2 {
        vec2(-self.x, -self.y)
    }
}

#[repr(C)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

#[inline]
pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: vec2(x, y), max: vec2(x + width, y + height) }
}

impl Rect {
    #[inline]
    pub fn around(center: Vec2, size: Vec2) -> Rect {
        Rect { min: center - size * 0.5, max: center + size * 0.5 }
    }

    pub fn standing(feet: Vec2, size: Vec2) -> Rect {
        Rect { min: vec2(feet.x - size.x * 0.5, feet.y - size.y), max: vec2(feet.x + size.x * 0.5, feet.y) }
    }

    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    pub fn feet(self) -> Vec2 {
        vec2(self.center().x, self.max.y)
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.min.x <= point.x && point.x < self.max.x && self.min.y <= point.y && point.y < self.max.y
    }

    #[inline]
    pub fn overlaps(self, other: Rect) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    #[inline]
    pub fn moved(self, by: Vec2) -> Rect {
        Rect { min: self.min + by, max: self.max + by }
    }

    pub fn grown(self, margin: f32) -> Rect {
        Rect { min: self.min - vec2(margin, margin), max: self.max + vec2(margin, margin) }
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect {
            min: vec2(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: vec2(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }
}

#[repr(C)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

#[inline]
pub const fn rgb(hex: u32) -> Color {
    Color { r: (hex >> 16) as u8, g: (hex >> 8) as u8, b: hex as u8, a: 255 }
}

impl Color {
    pub const WHITE: Color = rgb(0xffffff);
    pub const BLACK: Color = rgb(0);
    pub const CLEAR: Color = Color { r: 0, g: 0, b: 0, a: 0 };

    pub fn lerp(self, to: Color, t: f32) -> Color {
        let part = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * t.clamp(0.0, 1.0) + 0.5) as u8;
        Color { r: part(self.r, to.r), g: part(self.g, to.g), b: part(self.b, to.b), a: part(self.a, to.a) }
    }

    pub fn faded(self, opacity: f32) -> Color {
        Color { a: (f32::from(self.a) * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }
}
