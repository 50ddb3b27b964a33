//! Points, bone placements, and the two shapes that rigs are made of. Y is down and angles are degrees clockwise.

use std::ops::{Add, Mul, Sub};

use serde::Deserialize;

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Point(pub f32, pub f32);

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn turned(self, degrees: f32) -> Self {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        Self(self.0 * cos - self.1 * sin, self.0 * sin + self.1 * cos)
    }

    /// The turn that takes straight down to this direction.
    pub fn heading(self) -> f32 {
        libm::atan2f(-self.0, self.1).to_degrees()
    }

    pub fn rounded(self) -> Self {
        Self((self.0 + 0.5).floor(), (self.1 + 0.5).floor())
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// Where a bone is and how it is turned, relative to the sprite's origin.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub at: Point,
    pub degrees: f32,
}

impl Placement {
    pub fn apply(self, local: Point) -> Point {
        self.at + local.turned(self.degrees)
    }
}

pub enum Shape {
    /// Two ends, each with its own radius.
    Capsule([(Point, f32); 2]),
    Polygon(Vec<Point>),
}

impl Shape {
    pub fn contains(&self, point: Point) -> bool {
        match self {
            &Self::Capsule([(a, radius_a), (b, radius_b)]) => {
                let axis = b - a;
                let along = ((point - a).dot(axis) / axis.dot(axis).max(1e-6)).clamp(0.0, 1.0);
                (point - a - axis * along).length() <= radius_a + (radius_b - radius_a) * along
            }
            Self::Polygon(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let crossed = edges.filter(|(a, b)| {
                    (a.1 > point.1) != (b.1 > point.1) && point.0 < a.0 + (point.1 - a.1) / (b.1 - a.1) * (b.0 - a.0)
                });
                crossed.count() % 2 == 1
            }
        }
    }

    /// The top left and bottom right corners of a box around the shape.
    pub fn bounds(&self) -> [Point; 2] {
        let discs = match self {
            Self::Capsule(ends) => ends.to_vec(),
            Self::Polygon(corners) => corners.iter().map(|&corner| (corner, 0.0)).collect(),
        };
        discs.iter().fold([Point(f32::MAX, f32::MAX), Point(f32::MIN, f32::MIN)], |[low, high], &(Point(x, y), r)| {
            [Point(low.0.min(x - r), low.1.min(y - r)), Point(high.0.max(x + r), high.1.max(y + r))]
        })
    }
}
