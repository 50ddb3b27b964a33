//! Moves an upright box through the world by sweeping it: the body of a character in a platformer.
//!
//! In each tick, move the platforms, step the physics, and then call [`Mover::step`]. The host's sweeps are exact and
//! ignore the seams between cells, so the box needs no skin and rests exactly on a floor.

use crate::{on_grid, on_grid_towards, unstick};
use hotsplice_api::{Body, BodyId, BodySettings, Context, Filter, Hit, Motion, Rect, Result, Shape, Vec2, View, vec2};
use serde::{Deserialize, Serialize};

/// A surface can be stood on if its normal points up at least this much: 45°, and a little for rounding.
const WALKABLE: f32 = -0.7;
/// The most surfaces that one sideways move follows.
const MAX_TURNS: usize = 8;
/// Beyond the drop of a 45° slope, the ground is followed down by this much.
const STICK_PX: f32 = 2.0;

/// How far a mover is nudged round a corner that it would otherwise just catch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forgiveness {
    /// How far the mover may be nudged sideways to pass the edge of a ceiling.
    pub ceiling_px: u32,
    /// How far the mover may be lifted onto a ledge or a step.
    pub ledge_px: u32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// What a mover stands on.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ground {
    /// The body that the mover stands on.
    pub body: BodyId,
    /// The outward normal of that body's surface.
    pub normal: Vec2,
}

/// What happened in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moved {
    /// How far the mover's platform carried it.
    pub carried: Vec2,
    /// The speed at which the mover landed, if it did.
    pub landed: Option<f32>,
    /// What stopped the mover sideways.
    pub wall: Option<Hit>,
    /// Whether a ceiling stopped the mover.
    pub bumped: bool,
    /// It is inside something, with no way out, and has not been moved further.
    pub crushed: bool,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// A character controller: an upright box with its position at its feet.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// # fn example(cx: &mut Context) -> Result {
/// const WALLS: u32 = 1;
/// const FIGURES: u32 = 2;
/// let mut mover = Mover::new(cx, vec2(100.0, 200.0), vec2(14.0, 36.0), FIGURES, WALLS)?;
///
/// // In each tick:
/// cx.step_physics(TICK_SECS)?;
/// mover.velocity = vec2(cx.input().axis("left", "right") * 190.0, mover.velocity.y + 1400.0 * TICK_SECS);
/// if mover.ground.is_some() && cx.input().pressed("confirm") {
///     mover.velocity.y = -420.0;
/// }
/// let moved = mover.step(cx, TICK_SECS, Forgiveness { ledge_px: 4, ..Forgiveness::default() })?;
/// if moved.landed.is_some() {
///     cx.play("sounds/land.wav");
/// }
/// # Ok(()) }
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Mover {
    /// A kinematic body that follows it, for queries, sensors and drawing. It pushes nothing.
    pub body: BodyId,
    /// The middle of the box's lower edge.
    pub position: Vec2,
    /// In px/s, relative to its platform. On a slope, `x` is the speed across the map.
    pub velocity: Vec2,
    /// 1 for right or -1 for left. It decides which way the mover slips out of a pinch.
    pub facing: f32,
    /// What the mover stands on.
    pub ground: Option<Ground>,
    /// The physics layers that stop the mover.
    pub solids: u32,
    size: Vec2,
}

impl Mover {
    /// A mover whose body is on `layers`, and which is stopped by the bodies on `solids`.
    pub fn new(cx: &mut Context, feet: Vec2, size: Vec2, layers: u32, solids: u32) -> Result<Mover> {
        let position = on_grid(feet);
        let settings = BodySettings { layers, mask: !solids, ..BodySettings::KINEMATIC };
        let body = cx.add_body(position, Shape::rect(Rect::standing(Vec2::ZERO, size)), settings)?;
        Ok(Mover { body, position, velocity: Vec2::ZERO, facing: 1.0, ground: None, size, solids })
    }

    /// The box's width and height.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The rectangle that the box fills.
    pub fn area(&self) -> Rect {
        Rect::standing(self.position, self.size)
    }

    /// Moves it by its velocity, after its platform has carried it and whatever moved into it has pushed it.
    pub fn step(&mut self, cx: &mut Context, secs: f32, forgiveness: Forgiveness) -> Result<Moved> {
        let mut moved = Moved::default();
        // The state may have been edited, so the position may be any number.
        self.position = on_grid(self.position);
        let platform = self.ground.and_then(|ground| cx.body(ground.body).ok());
        if let Some(by) = platform.map(|body| self.carry(&body)).filter(|by| *by != Vec2::ZERO) {
            let before = self.position;
            self.sweep(cx, vec2(0.0, by.y))?;
            self.sweep(cx, vec2(by.x, 0.0))?;
            moved.carried = self.position - before;
        }
        moved.crushed = !self.get_free(cx)?;
        if !moved.crushed {
            let (by, was_grounded) = (self.velocity * secs, self.ground.is_some());
            self.ground.take_if(|_| self.velocity.y < 0.0);
            moved.wall = self.move_sideways(cx, by.x, forgiveness)?;
            let stick = self.ground.map_or(0.0, |_| by.x.abs() + STICK_PX);
            let speed = self.velocity.y;
            moved.bumped = self.move_upright(cx, by.y, stick, forgiveness)?;
            moved.landed = self.ground.filter(|_| !was_grounded).map(|_| speed);
            // Rounding to the grid can leave a sliver inside a slope or a dynamic body.
            self.get_free(cx)?;
        }
        let platform_velocity = if secs > 0.0 { moved.carried / secs } else { Vec2::ZERO };
        cx.move_body(self.body, Motion::Place { at: self.position, velocity: self.velocity + platform_velocity })?;
        Ok(moved)
    }

    /// How far the point that it stands on has moved in this tick, as the platform travelled and turned.
    fn carry(&self, platform: &Body) -> Vec2 {
        let travel = platform.position - platform.previous_position;
        if platform.angle == platform.previous_angle {
            return travel;
        }
        // On a slope, the box rests on its uphill corner.
        let downhill = self.ground.map_or(0.0, |ground| ground.normal.x);
        let corner = if downhill == 0.0 { 0.0 } else { -downhill.signum() * self.size.x / 2.0 };
        let arm = self.position + vec2(corner, 0.0) - platform.previous_position;
        travel + arm.rotated(platform.angle - platform.previous_angle) - arm
    }

    /// Puts it at the nearest free place to `feet` inside `bounds`, at rest, with nothing drawn in between.
    pub fn teleport(&mut self, cx: &mut Context, feet: Vec2, bounds: Rect) -> Result {
        // A one-way body never blocks a teleport.
        self.set_drop_through(cx, true)?;
        let free = unstick::nearest_free(cx, self.outline(), on_grid(feet), self.filter(), bounds)?;
        self.set_drop_through(cx, false)?;
        (self.position, self.velocity) = (on_grid(free.unwrap_or(feet)), Vec2::ZERO);
        cx.move_body(self.body, Motion::Teleport { to: self.position, velocity: Vec2::ZERO })?;
        let floor = self.probe(cx, vec2(0.0, 0.01))?.filter(|hit| hit.normal.y <= WALKABLE);
        self.ground = floor.map(|hit| Ground { body: hit.body, normal: hit.normal });
        Ok(())
    }

    /// Changes its size with its feet planted, if there is room. It says whether it did.
    pub fn resize(&mut self, cx: &mut Context, size: Vec2) -> Result<bool> {
        if size == self.size {
            return Ok(true);
        }
        // Only what it would gain counts: a platform that has just moved into its side is no reason to stay small.
        let (old, new) = (self.outline(), Rect::standing(Vec2::ZERO, size));
        let blockers = |area| cx.overlaps(Shape::rect(area), self.position, self.filter());
        let (before, after) = (blockers(old)?, blockers(new)?);
        let is_new = |now: &hotsplice_api::Overlap| {
            !before.iter().any(|was| was.body == now.body && was.normal == now.normal && was.depth >= now.depth)
        };
        if (size.x > self.size.x || size.y > self.size.y) && after.iter().any(is_new) {
            return Ok(false);
        }
        cx.reshape_body(self.body, Shape::rect(new))?;
        self.size = size;
        Ok(true)
    }

    /// Sets whether the mover falls through one-way bodies.
    pub fn set_drop_through(&self, cx: &mut Context, drop_through: bool) -> Result {
        cx.set_body_settings(self.body, BodySettings { drop_through, ..cx.body_settings(self.body)? })
    }

    /// What the mover would hit if it moved by this much.
    pub fn probe(&self, view: &View, by: Vec2) -> Result<Option<Hit>> {
        self.cast(view, self.position, by)
    }

    /// Whether the mover overlaps a solid by more than `depth`.
    pub fn is_inside(&self, view: &View, depth: f32) -> Result<bool> {
        Ok(view.overlaps(Shape::rect(self.outline()), self.position, self.filter())?.iter().any(|it| it.depth > depth))
    }

    /// The filter that the mover's own queries use.
    pub fn filter(&self) -> Filter {
        Filter { mask: self.solids, asker: self.body, ..Filter::default() }
    }

    fn outline(&self) -> Rect {
        Rect::standing(Vec2::ZERO, self.size)
    }

    fn cast(&self, view: &View, from: Vec2, by: Vec2) -> Result<Option<Hit>> {
        view.cast_shape(Shape::rect(self.outline()), from, by, self.filter())
    }

    fn get_free(&mut self, view: &View) -> Result<bool> {
        let freed = unstick::free(view, self.outline(), self.position, self.filter(), self.facing)?;
        self.position = freed.position;
        Ok(!freed.crushed)
    }

    /// Moves until something is hit.
    fn sweep(&mut self, view: &View, by: Vec2) -> Result<Option<Hit>> {
        let by = on_grid(by);
        let hit = if by == Vec2::ZERO { None } else { self.probe(view, by)? };
        self.position += hit.map_or(by, |hit| on_grid_towards(by * hit.fraction, hit.normal));
        Ok(hit)
    }

    /// Follows slopes up and down, and steps onto low ledges. Gives the wall that stopped it.
    fn move_sideways(&mut self, view: &View, distance: f32, forgiveness: Forgiveness) -> Result<Option<Hit>> {
        let goal = self.position.x + on_grid(vec2(distance, 0.0)).x;
        let mut surface = self.ground.map_or(vec2(0.0, -1.0), |ground| ground.normal);
        for _ in 0..MAX_TURNS {
            let left = goal - self.position.x;
            if left * distance <= 0.0 {
                break;
            }
            // Rounded upwards, so that it stays clear of the slope that it runs along.
            let along = on_grid_towards(vec2(left, -left * surface.x / surface.y), vec2(0.0, -1.0));
            let Some(hit) = self.sweep(view, along)? else { break };
            if hit.normal.y <= WALKABLE {
                surface = hit.normal;
            } else if hit.normal.y > 0.0 || !self.step_up(view, goal - self.position.x, forgiveness.ledge_px)? {
                self.velocity.x = 0.0;
                return Ok(Some(hit));
            }
        }
        Ok(None)
    }

    fn step_up(&mut self, view: &View, onward: f32, reach_px: u32) -> Result<bool> {
        for lift in
            (1..=reach_px).map(|lift| vec2(0.0, -(lift as f32))).filter(|_| self.velocity.y >= 0.0 && onward != 0.0)
        {
            if self.probe(view, lift)?.is_some() {
                break;
            }
            let over = vec2(onward.signum() * onward.abs().min(1.0), 0.0);
            if self.cast(view, self.position + lift, over)?.is_none() {
                // Only onto something that can be stood on, or it would climb any steep slope.
                let Some(ledge) =
                    self.cast(view, self.position + lift + over, -lift)?.filter(|hit| hit.normal.y <= WALKABLE)
                else {
                    break;
                };
                self.position += on_grid_towards(lift * (1.0 - ledge.fraction), ledge.normal);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Rises or falls, and finds the ground. Says whether a ceiling stopped it.
    fn move_upright(&mut self, view: &View, distance: f32, stick_px: f32, forgiveness: Forgiveness) -> Result<bool> {
        self.ground = None;
        let goal = self.position.y + distance;
        if distance < 0.0 {
            let bumped = self.sweep(view, vec2(0.0, distance))?.is_some()
                && !self.round_corner(view, goal, forgiveness.ceiling_px)?;
            self.velocity.y = if bumped { 0.0 } else { self.velocity.y };
            return Ok(bumped);
        }
        let reach = vec2(0.0, distance.max(stick_px).max(0.01));
        match self.probe(view, reach)? {
            Some(hit) if hit.normal.y <= WALKABLE => {
                self.position += on_grid_towards(reach * hit.fraction, vec2(0.0, -1.0));
                (self.ground, self.velocity.y) = (Some(Ground { body: hit.body, normal: hit.normal }), 0.0);
            }
            _ => {
                if let Some(steep) = self.sweep(view, vec2(0.0, distance))? {
                    let rest = vec2(0.0, goal - self.position.y);
                    self.sweep(view, on_grid_towards(rest - steep.normal * rest.dot(steep.normal), steep.normal))?;
                }
            }
        }
        Ok(false)
    }

    /// The nudge never goes against the direction of movement.
    fn round_corner(&mut self, view: &View, goal_y: f32, reach_px: u32) -> Result<bool> {
        let rest = vec2(0.0, (goal_y - self.position.y).min(-0.5));
        let shifts =
            (1..=reach_px).flat_map(|shift| [self.facing, -self.facing].map(|side| vec2(side * shift as f32, 0.0)));
        for shift in shifts.filter(|shift| shift.x * self.velocity.x >= 0.0) {
            if self.probe(view, shift)?.is_none() && self.cast(view, self.position + shift, rest)?.is_none() {
                self.position += shift + on_grid(rest);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
