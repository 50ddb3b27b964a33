//! What a player can see of a boss, for the readouts `scene.N.*`.

use crate::boss::Boss;
use crate::hints::Suggestion;
use crate::tuning::BossTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{CableTargetKind, Scene, SceneItem};

impl Boss {
    pub fn add_to_scene(&self, scene: &mut Scene, tuning: BossTuning) {
        let (hints, point) = (&self.hints, |at: Vec2| Rect::around(at, Vec2::ZERO));
        for &area in &hints.danger_zones {
            let (kind, secs) =
                (if hints.parry_cue.is_some() { "swing" } else { "warning" }, hints.parry_cue.map(|it| it.1));
            scene.add(SceneItem { kind, area, secs, can_be_parried: secs.is_some(), ..SceneItem::default() });
        }
        if let Some(line) = hints.line {
            let area = Rect { min: line.from, max: line.to };
            scene.add(SceneItem { kind: "beam", area, secs: Some(line.secs_left), ..SceneItem::default() });
        }
        hints.blows.iter().for_each(|&area| scene.add_area("blow", area));
        hints.open_parts.iter().for_each(|&area| scene.add_area("open_part", area));
        self.projectiles.add_to_scene(scene, tuning.attacks);
        for &(at, kind) in &hints.cable_targets {
            let kind = match kind {
                CableTargetKind::Handle => "handle",
                CableTargetKind::Conduit => "conduit",
                CableTargetKind::Heavy => continue,
                _ => "hook",
            };
            scene.add_area(kind, point(at));
        }
        // The same arrowheads mark both, and a line of advice tells them apart.
        let mark = if hints.suggestion == Suggestion::Throw { "throw_mark" } else { "strike_mark" };
        hints.throw_targets.iter().for_each(|&at| scene.add_area(mark, point(at)));
        if self.advice(tuning) == Some("bosses.hang") {
            scene.add_area("advice_to_hang", point(self.focus.now));
        }
        if self.is_chasing() {
            scene.add_area("chase", point(self.focus.now));
        }
    }
}
