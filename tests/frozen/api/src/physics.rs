use crate::abi::ShapeKind;
use crate::{Rect, Vec2, vec2};
use abi_stable::{StableAbi, std_types::RSlice};
use serde::{Deserialize, Serialize};

#[repr(transparent)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BodyId(pub u64);

#[repr(transparent)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct JointId(pub u64);

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub struct Shape<'a> {
    #[doc(hidden)]
    pub kind: ShapeKind,
    #[doc(hidden)]
    pub area: Rect,
    #[doc(hidden)]
    pub points: RSlice<'a, Vec2>,
}

impl<'a> Shape<'a> {
    pub fn rect(area: Rect) -> Shape<'a> {
        Shape { kind: ShapeKind::Rect, area, points: RSlice::EMPTY }
    }

    pub fn circle(center: Vec2, radius: f32) -> Shape<'a> {
        Shape::capsule(Rect::around(center, vec2(radius, radius) * 2.0))
    }

    pub fn capsule(area: Rect) -> Shape<'a> {
        Shape { kind: ShapeKind::Round, area, points: RSlice::EMPTY }
    }

    pub fn polygon(points: &'a [Vec2]) -> Shape<'a> {
        Shape { kind: ShapeKind::Polygon, area: Rect::default(), points: points.into() }
    }

    pub fn cells(cell_size: Vec2, cells: &'a [Vec2]) -> Shape<'a> {
        Shape { kind: ShapeKind::Cells, area: Rect { min: Vec2::ZERO, max: cell_size }, points: cells.into() }
    }
}

#[repr(u8)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BodyKind {
    #[default]
    Fixed,
    Kinematic,
    Dynamic,
}

#[repr(C)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub struct BodySettings {
    pub kind: BodyKind,
    pub layers: u32,
    pub mask: u32,
    pub sensor: bool,
    pub one_way: bool,
    pub drop_through: bool,
    pub rotates: bool,
    pub gravity_scale: f32,
    pub mass: f32,
    pub friction: f32,
    pub bounce: f32,
    pub damping: f32,
    pub spin_damping: f32,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

impl BodySettings {
    pub const FIXED: BodySettings = BodySettings {
        kind: BodyKind::Fixed,
        layers: 1,
        mask: u32::MAX,
        sensor: false,
        one_way: false,
        drop_through: false,
        rotates: false,
        gravity_scale: 1.0,
        mass: 1.0,
        friction: 0.5,
        bounce: 0.0,
        damping: 0.0,
        spin_damping: 0.0,
        _non_exhaustive: (),
    };
    pub const KINEMATIC: BodySettings = BodySettings { kind: BodyKind::Kinematic, ..BodySettings::FIXED };
    pub const DYNAMIC: BodySettings = BodySettings { kind: BodyKind::Dynamic, rotates: true, ..BodySettings::FIXED };
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub position: Vec2,
    pub angle: f32,
    pub velocity: Vec2,
    pub spin: f32,
    pub previous_position: Vec2,
    pub previous_angle: f32,
    pub bounds: Rect,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Motion {
    Velocity {
        linear: Vec2,
        spin: f32,
    },
    Glide {
        to: Vec2,
    },
    Place {
        at: Vec2,
        velocity: Vec2,
    },
    Teleport {
        to: Vec2,
        velocity: Vec2,
    },
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    pub kind: JointKind,
    pub anchor_a: Vec2,
    pub anchor_b: Vec2,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Joint {
    pub const fn new(kind: JointKind) -> Joint {
        Joint { kind, anchor_a: Vec2::ZERO, anchor_b: Vec2::ZERO, _non_exhaustive: () }
    }
}

#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum JointKind {
    Rope {
        length: f32,
    },
    Spring {
        length: f32,
        stiffness: f32,
        damping: f32,
    },
    Fixed,
    Revolute {
        motor: Motor,
    },
    Hinge {
        min: f32,
        max: f32,
        motor: Motor,
    },
    Prismatic {
        axis: Vec2,
        min: f32,
        max: f32,
        motor: Motor,
    },
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Motor {
    pub speed: f32,
    pub max_force: f32,
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub struct Filter {
    pub mask: u32,
    pub sensors: bool,
    pub asker: BodyId,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Filter {
    fn default() -> Filter {
        Filter { mask: u32::MAX, sensors: false, asker: BodyId::default(), _non_exhaustive: () }
    }
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    pub body: BodyId,
    pub fraction: f32,
    pub normal: Vec2,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Overlap {
    pub body: BodyId,
    pub normal: Vec2,
    pub depth: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Contact {
    pub body: BodyId,
    pub other: BodyId,
    pub point: Vec2,
    pub normal: Vec2,
    pub depth: f32,
    pub impulse: f32,
    pub approach_speed: f32,
    pub sensor: bool,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PhysicsStats {
    pub bodies: u32,
    pub joints: u32,
    pub motion_conflicts: u64,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}
