//! Conversions between the API's vectors and colours, and those of the standard library, mint and glam.

use crate::{Color, Vec2, vec2};

macro_rules! converts {
    ($other:ty, |$theirs:pat_param| $from:expr, |$ours:ident| $into:expr) => {
        impl From<$other> for Vec2 {
            #[inline]
            fn from($theirs: $other) -> Vec2 {
                $from
            }
        }

        impl From<Vec2> for $other {
            #[inline]
            fn from($ours: Vec2) -> $other {
                $into
            }
        }
    };
}
converts!([f32; 2], |[x, y]| vec2(x, y), |it| [it.x, it.y]);
converts!((f32, f32), |(x, y)| vec2(x, y), |it| (it.x, it.y));
converts!(mint::Vector2<f32>, |it| vec2(it.x, it.y), |it| mint::Vector2 { x: it.x, y: it.y });
converts!(mint::Point2<f32>, |it| vec2(it.x, it.y), |it| mint::Point2 { x: it.x, y: it.y });
#[cfg(feature = "glam")]
converts!(glam::Vec2, |it| vec2(it.x, it.y), |it| glam::vec2(it.x, it.y));

impl mint::IntoMint for Vec2 {
    type MintType = mint::Vector2<f32>;
}

impl From<[u8; 4]> for Color {
    fn from([r, g, b, a]: [u8; 4]) -> Color {
        Color { r, g, b, a }
    }
}

impl From<Color> for [u8; 4] {
    fn from(Color { r, g, b, a }: Color) -> [u8; 4] {
        [r, g, b, a]
    }
}
