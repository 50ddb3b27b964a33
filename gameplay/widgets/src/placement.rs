//! Keeps a panel of text clear of the hero, the enemies, the hazards and the anchors.

use crate::WorldInfo;
use crate::ui::VIEW;
use hotsplice_api::prelude::*;
use hotsplice_common::overlap;
use hotsplice_kit::{approach, layout};

/// A panel gives way when something comes this near, and takes a new place only with twice this much room.
const MARGIN_PX: f32 = 10.0;
const FADE_IN_SECS: f32 = 0.17;
/// The part of the screen between the HUD's corners and its foot.
const UNDER_CORNERS: Rect = rect(8.0, 66.0, 624.0, 268.0);
const BETWEEN_CORNERS: Rect = rect(8.0, 50.0, 624.0, 302.0);
const TOP: Rect = rect(8.0, 9.0, 624.0, 100.0);

/// The places for a panel, best first: each is an area, and where in it the panel lies.
pub type Places = [(Rect, Vec2); 6];

pub const FOR_SIGN: Places = [
    (BETWEEN_CORNERS, vec2(0.5, 1.0)),
    (BETWEEN_CORNERS, vec2(0.5, 0.0)),
    (UNDER_CORNERS, vec2(0.0, 1.0)),
    (UNDER_CORNERS, vec2(1.0, 1.0)),
    (UNDER_CORNERS, vec2(0.0, 0.0)),
    (UNDER_CORNERS, vec2(1.0, 0.0)),
];
pub const FOR_OBJECTIVE: Places = [FOR_SIGN[5], FOR_SIGN[4], FOR_SIGN[3], FOR_SIGN[2], FOR_SIGN[1], FOR_SIGN[0]];
pub const FOR_TITLE: Places = [(TOP, vec2(0.5, 0.0)), FOR_SIGN[0], FOR_SIGN[4], FOR_SIGN[5], FOR_SIGN[2], FOR_SIGN[3]];

/// Where a panel is. It stays in one place for as long as that is clear.
#[derive(Serialize, Deserialize, Default)]
pub struct Placement {
    /// The panel's area on the screen, while it is shown.
    pub area: Option<Rect>,
    pub opacity: f32,
}

impl Placement {
    /// `size` is `None` while there is nothing to show. `taken` has the areas of other panels.
    pub fn tick(&mut self, size: Option<Vec2>, places: &Places, world: &WorldInfo, taken: &[Option<Rect>]) {
        let Some(size) = size.map(|size| vec2(size.x.ceil(), size.y.ceil())) else {
            *self = Placement::default();
            return;
        };
        let on_screen = |area: &Rect| area.moved(-world.shown.min);
        let boss_bar = world.boss.map(|_| rect(0.0, VIEW.max.y - 50.0, VIEW.max.x, 50.0));
        // Where no place is clear, covering a hazard is better than covering an actor.
        let covered = |panel: Rect| -> f32 {
            let share = |area: Rect| overlap(area, panel).size();
            let size = |area: Rect| share(area).x.max(0.0) * share(area).y.max(0.0);
            let actors: f32 = world
                .actors
                .iter()
                .map(on_screen)
                .chain(taken.iter().flatten().copied())
                .chain(boss_bar)
                .map(size)
                .sum();
            100.0 * actors + world.landmarks.iter().map(on_screen).map(size).sum::<f32>()
        };
        let stays = self.area.filter(|area| area.size() == size).map(|area| (area, covered(area.grown(MARGIN_PX))));
        let others = places.iter().map(|&(within, at)| layout::place(within, size, at));
        let others = others.map(|area| (area, covered(area.grown(2.0 * MARGIN_PX)) * 2.0));
        let best = stays.into_iter().chain(others).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(area, _)| area);
        self.opacity = if best == self.area { approach(self.opacity, 1.0, TICK_SECS / FADE_IN_SECS) } else { 0.0 };
        self.area = best;
    }
}

/// Fades a panel that cannot move, for as long as it would hide something.
#[derive(Serialize, Deserialize, Default)]
pub struct Clearance {
    /// How far the panel has faded out, from 0 to 1.
    faded: f32,
}

impl Clearance {
    /// A panel begins to fade while an actor is still this far away.
    const ACTOR_MARGIN_PX: f32 = 20.0;
    /// It also fades for a hazard or an anchor that is this near the hero.
    const LANDMARK_PX: f32 = 280.0;
    /// It fades out quickly and back in slowly, so that an enemy pacing at the edge does not make it blink.
    const FADE_OUT_SECS: f32 = 0.12;
    const FADE_IN_SECS: f32 = 0.8;

    /// Whether a panel at this place on the screen would hide something.
    pub fn is_needed(panel: Rect, world: &WorldInfo) -> bool {
        let under = panel.moved(world.shown.min);
        let is_near = |area: &&Rect| area.grown(Self::LANDMARK_PX).contains(world.hero);
        world.actors.iter().any(|actor| actor.overlaps(under.grown(Self::ACTOR_MARGIN_PX)))
            || world.landmarks.iter().filter(is_near).any(|landmark| landmark.overlaps(under))
    }

    pub fn tick(&mut self, is_needed: bool) {
        let secs = if is_needed { Self::FADE_OUT_SECS } else { Self::FADE_IN_SECS };
        self.faded = approach(self.faded, is_needed.into(), TICK_SECS / secs);
    }

    pub fn opacity(&self) -> f32 {
        1.0 - self.faded
    }
}
