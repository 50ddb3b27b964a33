//! The arena: a basin with round corners and a dock at each end, and the obstacles of one layout.

use crate::obstacle::{Kind, Obstacle, ObstacleTuning};
use crate::{shapes::TEAMS, side};
use hotsplice_api::prelude::*;
use std::f32::consts::FRAC_PI_2;

const FILE: &str = "tuning/harbour.toml";
/// Far more than anything moves in a tick.
const WALL_PX: f32 = 40.0;
const CORNER_STEPS: u8 = 8;

tuning! {
    pub struct HarbourTuning {
        /// From the middle to the quays.
        half_size_px: Vec2 = 100..=300,
        corner_px: f32 = 10..=90,
        /// How deep a dock is, and half its mouth.
        dock_px: Vec2 = 24..=80,
        wall_bounce: f32 = 0..=1,
        mill: ObstacleTuning,
        boom: ObstacleTuning,
        buoy: ObstacleTuning,
        /// One for each round, in turn.
        layouts: Vec<Layout>,
    }
    /// Each obstacle has a twin across the middle, so that no layout favours a player.
    pub struct Layout {
        name: String,
        mills: Vec<Vec2> = -300..=300,
        booms: Vec<Vec2> = -300..=300,
        buoys: Vec<Vec2> = -300..=300,
    }
}

impl HarbourTuning {
    pub fn layout_named(&self, name: &str) -> Result<usize> {
        let found = self.layouts.iter().position(|layout| layout.name == name);
        found.ok_or_else(|| Error::new(format!("{FILE} has no layout named `{name}`")))
    }

    /// The player whose dock wholly holds a disc.
    pub fn dock_holding(&self, at: Vec2, radius_px: f32) -> Option<usize> {
        (0..2).find(|&player| at.x * side(player) > self.half_size_px.x + radius_px)
    }

    fn of(&self, kind: Kind) -> &ObstacleTuning {
        match kind {
            Kind::Mill => &self.mill,
            Kind::Boom => &self.boom,
            Kind::Buoy => &self.buoy,
        }
    }

    /// The water's edge in the lower right quarter, from the middle of the quay to the back of the dock.
    fn shore(&self) -> Vec<Vec2> {
        let (half, dock) = (self.half_size_px, self.dock_px);
        let bend = |step| vec2(0.0, self.corner_px).rotated(-FRAC_PI_2 * f32::from(step) / f32::from(CORNER_STEPS));
        let corner = (0..=CORNER_STEPS).map(|step| half - Vec2::ONE * self.corner_px + bend(step));
        let dock = [vec2(half.x, dock.y), vec2(half.x + dock.x, dock.y), vec2(half.x + dock.x, 0.0)];
        [vec2(0.0, half.y)].into_iter().chain(corner).chain(dock).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Harbour {
    pub layout: usize,
    pub name: String,
    /// Of the file that it was built from.
    revision: u64,
    walls: Vec<BodyId>,
    obstacles: Vec<Obstacle>,
}

impl Harbour {
    pub fn build(cx: &mut Context, layout: usize, tuning: &HarbourTuning) -> Result<Harbour> {
        let plan = tuning.layouts.iter().cycle().nth(layout);
        let plan = plan.ok_or_else(|| Error::new(format!("{FILE} needs at least one [[layouts]]")))?;
        // A body has one convex shape, so each stretch of shore is a slab of its own.
        let (mut walls, quay) = (Vec::new(), BodySettings { bounce: tuning.wall_bounce, ..BodySettings::FIXED });
        for edge in tuning.shore().windows(2).filter(|edge| edge[0].distance(edge[1]) > 1.0) {
            let inland = (edge[1] - edge[0]).normalized().rotated(FRAC_PI_2) * WALL_PX;
            for mirror in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
                let slab = [edge[0], edge[1], edge[1] + inland, edge[0] + inland].map(|point| point * mirror);
                walls.push(cx.add_body(Vec2::ZERO, Shape::polygon(&slab), quay)?);
            }
        }
        let mut obstacles = Vec::new();
        for (kind, homes) in [(Kind::Mill, &plan.mills), (Kind::Boom, &plan.booms), (Kind::Buoy, &plan.buoys)] {
            for home in homes.iter().flat_map(|&home| [home, -home]) {
                obstacles.push(Obstacle::moor(cx, kind, home, walls[0], tuning.of(kind))?);
            }
        }
        Ok(Harbour { layout, name: plan.name.clone(), revision: cx.revision(FILE), walls, obstacles })
    }

    pub fn is_stale(&self, view: &View) -> bool {
        view.revision(FILE) != self.revision
    }

    pub fn rebuild(&mut self, cx: &mut Context, layout: usize, tuning: &HarbourTuning) -> Result {
        for body in self.walls.iter().copied().chain(self.obstacles.iter().map(|obstacle| obstacle.body)) {
            cx.remove_body(body)?;
        }
        *self = Harbour::build(cx, layout, tuning)?;
        Ok(())
    }

    pub fn tick(&mut self, cx: &mut Context, tuning: &HarbourTuning) -> Result {
        self.obstacles.iter_mut().try_for_each(|obstacle| obstacle.tick(cx, tuning.of(obstacle.kind)))
    }

    /// The water and the quays are one effect, which is told the shape of the shore.
    pub fn draw_water(&self, canvas: &mut Canvas, secs: f32, tuning: &HarbourTuning) {
        let (half, dock) = (tuning.half_size_px, tuning.dock_px);
        let values = [half.x, half.y, dock.x, dock.y, tuning.corner_px, secs, 0.0, 0.0];
        canvas.effect("shaders/harbour.wgsl", Rect::around(Vec2::ZERO, vec2(720.0, 440.0)), values);
        for (player, team) in TEAMS.iter().enumerate() {
            let middle = vec2(side(player) * (half.x + dock.x / 2.0), 0.0);
            canvas.rect(Rect::around(middle, vec2(dock.x, 2.0 * dock.y)), team.color.faded(0.85));
        }
    }

    pub fn draw_obstacles(&self, canvas: &mut Canvas, tuning: &HarbourTuning) -> Result {
        self.obstacles.iter().try_for_each(|obstacle| obstacle.draw(canvas, tuning.of(obstacle.kind)))
    }
}
