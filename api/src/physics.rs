//! The values that describe bodies, joints, queries and contacts.

use crate::boundary::{ShapeKind, Slice};
use crate::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Names a body. Ids are never reused, so a stale one finds nothing. The default names no body.
#[repr(transparent)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BodyId(pub u64);

/// Names a joint. Ids are never reused. The default names no joint.
#[repr(transparent)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct JointId(pub u64);

/// An outline, relative to a body's position or to a query's.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// let ball = Shape::circle(Vec2::ZERO, 4.0);
/// let figure = Shape::rect(Rect::standing(Vec2::ZERO, vec2(14.0, 36.0))); // Its origin is at its feet.
/// let corners = [vec2(0.0, 0.0), vec2(32.0, 0.0), vec2(32.0, -16.0)];
/// let ramp = Shape::polygon(&corners);
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub struct Shape<'a> {
    #[doc(hidden)]
    pub kind: ShapeKind,
    #[doc(hidden)]
    pub area: Rect,
    #[doc(hidden)]
    pub points: Slice<'a, Vec2>,
}

impl<'a> Shape<'a> {
    /// A box.
    pub fn rect(area: Rect) -> Shape<'a> {
        Shape { kind: ShapeKind::Rect, area, points: Slice::default() }
    }

    /// A disc.
    pub fn circle(center: Vec2, radius: f32) -> Shape<'a> {
        Shape::capsule(Rect::around(center, vec2(radius, radius) * 2.0))
    }

    /// A box whose two shorter sides are half circles.
    pub fn capsule(area: Rect) -> Shape<'a> {
        Shape { kind: ShapeKind::Round, area, points: Slice::default() }
    }

    /// The convex hull of 3 to 64 points.
    pub fn polygon(points: &'a [Vec2]) -> Shape<'a> {
        Shape { kind: ShapeKind::Polygon, area: Rect::default(), points: points.into() }
    }

    /// Filled cells of a grid, each given as a whole column and row, with no seams between them.
    /// It suits terrain, and cannot be the shape of a query or of a dynamic body.
    pub fn cells(cell_size: Vec2, cells: &'a [Vec2]) -> Shape<'a> {
        Shape { kind: ShapeKind::Cells, area: Rect { min: Vec2::ZERO, max: cell_size }, points: cells.into() }
    }
}

/// What moves a body.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BodyKind {
    /// The body moves only by a teleport.
    #[default]
    Fixed,
    /// The game, with a [`Motion`]. It pushes dynamic bodies, and nothing stops it.
    Kinematic,
    /// Gravity, contacts and joints. However fast it is, it does not pass through a fixed body.
    Dynamic,
}

/// How a body behaves. All of it can be changed on a live body.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(cx: &mut Context) -> Result {
/// cx.set_gravity(vec2(0.0, 900.0))?;
/// cx.add_body(vec2(0.0, 300.0), Shape::rect(rect(0.0, 0.0, 640.0, 16.0)), BodySettings::FIXED)?;
/// let rubber = BodySettings { bounce: 0.8, ..BodySettings::DYNAMIC };
/// let ball = cx.add_body(vec2(320.0, 0.0), Shape::circle(Vec2::ZERO, 4.0), rubber)?;
///
/// // In each tick:
/// cx.step_physics(TICK_SECS)?;
/// if cx.body(ball)?.position.y > 200.0 {
///     cx.set_body_settings(ball, BodySettings { damping: 4.0, ..cx.body_settings(ball)? })?;
/// }
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub struct BodySettings {
    /// What moves the body.
    pub kind: BodyKind,
    /// The layers that the body is on, as bits.
    pub layers: u32,
    /// The layers that it touches. Two bodies touch when each is in the other's mask.
    pub mask: u32,
    /// Whether the body only reports contacts, and stops nothing.
    pub sensor: bool,
    /// Whether the body stops only bodies that come from above.
    pub one_way: bool,
    /// Whether the body falls through one-way bodies.
    pub drop_through: bool,
    /// Whether contacts may rotate the body.
    pub rotates: bool,
    /// A factor on the world's gravity, within ±1000.
    pub gravity_scale: f32,
    /// From 0.001 to 10⁶, in any unit, as long as impulses and springs use the same.
    pub mass: f32,
    /// The friction: 0 is ice, and 1 grips. A contact uses the mean of its two bodies.
    pub friction: f32,
    /// 0 stops dead; 1 keeps its speed. Two bodies bounce with the greater of theirs. Under gravity, a body comes to
    /// rest once its next bounce would be less than half a pixel high.
    pub bounce: f32,
    /// The rate at which the body loses speed, per second.
    pub damping: f32,
    /// The rate at which the body loses spin, per second.
    pub spin_damping: f32,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

impl BodySettings {
    /// Terrain: on layer 1, touching everything.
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
    /// As [`FIXED`](Self::FIXED), but moved by the game.
    pub const KINEMATIC: BodySettings = BodySettings { kind: BodyKind::Kinematic, ..BodySettings::FIXED };
    /// As [`FIXED`](Self::FIXED), but moved by the solver, and free to turn.
    pub const DYNAMIC: BodySettings = BodySettings { kind: BodyKind::Dynamic, rotates: true, ..BodySettings::FIXED };
}

/// Where a body is and how it moves.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// The position of the body's origin.
    pub position: Vec2,
    /// The rotation, clockwise, in radians.
    pub angle: f32,
    /// The velocity, in px/s.
    pub velocity: Vec2,
    /// The angular velocity, in radians a second.
    pub spin: f32,
    /// Its position when this tick began, or where it was teleported to since.
    pub previous_position: Vec2,
    /// The body's angle when this tick began, or the angle that it has been set to since.
    pub previous_angle: f32,
    /// The axis-aligned bounding box of the body's shape.
    pub bounds: Rect,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// A command that moves a body.
///
/// Commands to one body take effect in the order given, so a `Velocity` or a `Glide` after a `Teleport` moves the body
/// on from its new position. Within one tick, two commands have priority over a later one: a `Teleport` over a `Place`,
/// and a `Glide` that has not been stepped yet over a `Velocity`.
/// Each command after a body's first in a tick counts in [`PhysicsStats::motion_conflicts`].
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(cx: &mut Context, lift: BodyId, ball: BodyId) -> Result {
/// cx.move_body(lift, Motion::Glide { to: cx.body(lift)?.position + vec2(0.0, -1.0) })?;
/// cx.move_body(ball, Motion::Teleport { to: vec2(320.0, 0.0), velocity: Vec2::ZERO })?;
/// # Ok(()) }
/// ```
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Motion {
    /// Sets the body's velocity. A kinematic body keeps it until the next command.
    Velocity {
        /// The velocity, in px/s.
        linear: Vec2,
        /// The angular velocity, in radians a second.
        spin: f32,
    },
    /// A kinematic body travels there during the next physics step, carrying and pushing dynamic bodies.
    Glide {
        /// The position at which the body arrives.
        to: Vec2,
    },
    /// It is there at once, and is drawn travelling. This is for a body that has swept its own way.
    Place {
        /// The body's new position.
        at: Vec2,
        /// The velocity that the body reports.
        velocity: Vec2,
    },
    /// It is there at once, and is never drawn in between. It keeps its angle: see
    /// [`Context::turn_body`](crate::Context::turn_body).
    Teleport {
        /// The body's new position.
        to: Vec2,
        /// The velocity that the body arrives with.
        velocity: Vec2,
    },
}

/// A link between two bodies. Those on a rope or a spring still collide, and those on any other kind do not.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(cx: &mut Context, hook: BodyId, lamp: BodyId) -> Result {
/// let rope = |length| Joint { anchor_b: vec2(0.0, -8.0), ..Joint::new(JointKind::Rope { length }) };
/// let id = cx.add_joint(hook, lamp, rope(80.0))?;
/// cx.set_joint(id, rope(40.0))?; // Reels it in.
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    /// What movement the joint allows.
    pub kind: JointKind,
    /// Where the joint holds the first body, relative to that body.
    pub anchor_a: Vec2,
    /// Where the joint holds the second body, relative to that body.
    pub anchor_b: Vec2,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Joint {
    /// A joint that holds both bodies at their origins.
    pub const fn new(kind: JointKind) -> Joint {
        Joint { kind, anchor_a: Vec2::ZERO, anchor_b: Vec2::ZERO, _non_exhaustive: () }
    }
}

/// What a [`Joint`] allows.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum JointKind {
    /// Any distance up to a length.
    Rope {
        /// The greatest distance, in pixels.
        length: f32,
    },
    /// A pull towards a length.
    Spring {
        /// The length at rest.
        length: f32,
        /// Force for each pixel of stretch.
        stiffness: f32,
        /// Force for each px/s.
        damping: f32,
    },
    /// No movement.
    Fixed,
    /// Free rotation about the anchors.
    Revolute {
        /// The motor, whose speed is in radians a second.
        motor: Motor,
    },
    /// Rotation about the anchors between two limits, as for a door or a flipper.
    Hinge {
        /// The least angle of the second body relative to the first, from -π.
        min: f32,
        /// The greatest angle, up to π.
        max: f32,
        /// The motor, whose speed is in radians a second.
        motor: Motor,
    },
    /// Sliding along a line.
    Prismatic {
        /// The line's direction, relative to the first body.
        axis: Vec2,
        /// The least distance along the line.
        min: f32,
        /// The greatest distance along the line.
        max: f32,
        /// The motor, whose speed is in px/s.
        motor: Motor,
    },
}

/// Drives a joint. The default is off.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motor {
    /// The speed that the motor aims for.
    pub speed: f32,
    /// The most that it pushes with: a torque, where the joint turns. At 0 it is off.
    pub max_force: f32,
}

/// Which bodies a query sees. The default sees every body but sensors, one-way bodies from any side.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(view: &View, me: BodyId) -> Result {
/// const WALLS: u32 = 1;
/// let (from, down) = (view.body(me)?.position, vec2(0.0, 100.0));
/// if let Some(floor) = view.cast_ray(from, down, Filter { mask: WALLS, asker: me, ..Filter::default() })? {
///     let landing = from + down * floor.fraction;
/// }
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Filter {
    /// The layers to look in.
    pub mask: u32,
    /// Whether the query finds sensors too.
    pub sensors: bool,
    /// The body that asks. It does not see itself, and sees a one-way body only where that would stop it.
    pub asker: BodyId,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Filter {
    fn default() -> Filter {
        Filter { mask: u32::MAX, sensors: false, asker: BodyId::default(), _non_exhaustive: () }
    }
}

/// The first thing that a cast meets.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    /// The body that was hit.
    pub body: BodyId,
    /// The fraction of the cast's length at which it hit, from 0 to 1.
    pub fraction: f32,
    /// The surface's outward direction. A floor's is (0, -1).
    pub normal: Vec2,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// A body that shares area with a query's shape.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overlap {
    /// The overlapping body. A body made of cells is listed once for each cell.
    pub body: BodyId,
    /// The direction of the shortest way out.
    pub normal: Vec2,
    /// The length of the shortest way out.
    pub depth: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// The deepest point of two bodies that touched in the last physics step.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(cx: &mut Context, ball: BodyId) -> Result {
/// cx.step_physics(TICK_SECS)?;
/// if cx.contacts_of(ball)?.iter().any(|contact| contact.approach_speed > 100.0) {
///     cx.play("sounds/thud.wav");
/// }
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contact {
    /// The body asked about, or the older of the two.
    pub body: BodyId,
    /// The body that `body` touches.
    pub other: BodyId,
    /// The point of contact, in the world.
    pub point: Vec2,
    /// Points from `other` to `body`. For a body on a floor it is (0, -1).
    pub normal: Vec2,
    /// How far the two bodies overlap.
    pub depth: f32,
    /// The impulse that the solver applied to keep the bodies apart. It is 0 for a sensor.
    pub impulse: f32,
    /// How fast the bodies were approaching before the step, in px/s.
    pub approach_speed: f32,
    /// Whether either body is a sensor.
    pub sensor: bool,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// Statistics of the whole physics world.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PhysicsStats {
    /// The number of bodies.
    pub bodies: u32,
    /// The number of joints.
    pub joints: u32,
    /// How often a body has had a second [`Motion`] in one tick.
    pub motion_conflicts: u64,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}
