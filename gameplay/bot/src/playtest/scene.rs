//! What is on the screen, read from the readouts `scene.N.*`, and how late the player sees it.

use crate::sight::Sight;
use hotsplice_api::{Rect, TICK_SECS, Vec2, vec2};
use std::collections::VecDeque;

/// Two items of one kind in successive looks are the same if they are this near.
const SAME_PX: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Machine,
    /// The area that a machine's or a boss's wind-up is going to hit.
    Swing,
    /// Hatched ground.
    Warning,
    /// Something that hurts now, and that no guard stops.
    Blow,
    Shot,
    /// Only a dash passes it.
    Wall,
    Beam,
    OpenPart,
    Hook,
    /// A part of a boss that the cable tears off or discharges into.
    Breach,
    ThrowMark,
    StrikeMark,
    AdviceToHang,
    Chase,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub kind: Kind,
    /// The word for its kind, which tells the machines apart.
    pub name: String,
    /// For a beam, its two ends.
    pub area: Rect,
    /// As judged from the last two looks.
    pub velocity: Vec2,
    /// The downward acceleration of a shot, as judged from the last three looks.
    pub gravity: f32,
    pub state: String,
    pub facing: f32,
    pub secs: Option<f32>,
    pub can_be_parried: bool,
    pub is_light: bool,
    pub is_defended: bool,
    pub tears: bool,
    pub is_warded: bool,
    pub is_guarded: bool,
}

impl Item {
    pub fn area_after(&self, secs: f32) -> Rect {
        self.area.moved((self.velocity + vec2(0.0, self.gravity * secs / 2.0)) * secs)
    }
}

#[derive(Clone, Default)]
pub struct Scene {
    tick: u64,
    pub items: Vec<Item>,
}

impl Scene {
    pub fn read(sight: &Sight, tick: u64) -> Scene {
        let item = |index: usize| {
            let name = |field: &str| format!("scene.{index}.{field}");
            let kind = match sight.text(&name("kind")) {
                "" => return None,
                "swing" => Kind::Swing,
                "warning" => Kind::Warning,
                "blow" => Kind::Blow,
                "shot" => Kind::Shot,
                "wall" => Kind::Wall,
                "beam" => Kind::Beam,
                "open_part" => Kind::OpenPart,
                "hook" => Kind::Hook,
                "handle" | "conduit" => Kind::Breach,
                "throw_mark" => Kind::ThrowMark,
                "strike_mark" => Kind::StrikeMark,
                "advice_to_hang" => Kind::AdviceToHang,
                "chase" => Kind::Chase,
                _ => Kind::Machine,
            };
            let [x1, y1, x2, y2, facing] = ["x1", "y1", "x2", "y2", "facing"].map(|field| sight.number(&name(field)));
            let [can_be_parried, is_light, is_defended, tears, is_warded, is_guarded] =
                ["parry", "light", "defended", "tears", "warded", "guarded"].map(|it| sight.is(&name(it)));
            Some(Item {
                kind,
                name: sight.text(&name("kind")).to_owned(),
                area: Rect { min: vec2(x1, y1), max: vec2(x2, y2) },
                velocity: Vec2::ZERO,
                gravity: 0.0,
                state: sight.text(&name("state")).to_owned(),
                secs: sight.values.contains_key(&name("secs")).then(|| sight.number(&name("secs"))),
                facing,
                can_be_parried,
                is_light,
                is_defended,
                tears,
                is_warded,
                is_guarded,
            })
        };
        Scene { tick, items: (0..).map_while(item).collect() }
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |item| item.kind == kind)
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.all(kind).next().is_some()
    }

    pub fn nearest(&self, kind: Kind, to: Vec2) -> Option<&Item> {
        nearest(self.all(kind), to)
    }

    /// Where things will be after `secs`, if they keep moving as they are.
    fn ahead(&self, secs: f32) -> Scene {
        let moved = |item: &Item| {
            // Nobody expects a machine that has been knocked about to fly on.
            let area = match item.kind {
                Kind::Machine => item.area.moved(vec2(item.velocity.x.clamp(-90.0, 90.0) * secs, 0.0)),
                _ => item.area_after(secs),
            };
            let velocity = item.velocity + vec2(0.0, item.gravity * secs);
            Item { area, velocity, secs: item.secs.map(|due| due - secs), ..item.clone() }
        };
        Scene { tick: self.tick, items: self.items.iter().map(moved).collect() }
    }
}

pub fn nearest<'a>(items: impl Iterator<Item = &'a Item>, to: Vec2) -> Option<&'a Item> {
    let distance = |item: &Item| (item.area.center() - to).length();
    items.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The scenes that are on their way to the player.
#[derive(Default)]
pub struct Eyes(VecDeque<Scene>);

impl Eyes {
    pub fn look(&mut self, mut scene: Scene) {
        if let Some(before) = self.0.back() {
            let secs = (scene.tick - before.tick).max(1) as f32 * TICK_SECS;
            let moves = |item: &&mut Item| {
                matches!(item.kind, Kind::Machine | Kind::Blow | Kind::Shot | Kind::Wall | Kind::StrikeMark)
            };
            for item in scene.items.iter_mut().filter(moves) {
                let at = item.area.center();
                let Some(old) = before.nearest(item.kind, at).filter(|it| (at - it.area.center()).length() < SAME_PX)
                else {
                    continue;
                };
                item.velocity = (at - old.area.center()) / secs;
                if item.kind == Kind::Shot
                    && (item.velocity.x - old.velocity.x).abs() < 1.0
                    && old.velocity != Vec2::ZERO
                {
                    item.gravity = (item.velocity.y - old.velocity.y).max(0.0) / secs;
                }
            }
        }
        self.0.push_back(scene);
    }

    /// The player's guess at the scene of tick `wanted`, from the last look that is no later than tick `latest`.
    pub fn guess(&mut self, latest: u64, wanted: u64) -> Scene {
        while self.0.get(1).is_some_and(|scene| scene.tick <= latest) {
            self.0.pop_front();
        }
        // The player was already watching before the first look.
        self.0.front().map(|scene| scene.ahead((wanted - scene.tick) as f32 * TICK_SECS)).unwrap_or_default()
    }
}
