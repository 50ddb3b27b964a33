//! The second attack that a boss makes in its last phase, on a beat of its own, on top of whatever else it is doing.

use crate::context::BossContext;
use crate::kind::BossKind;
use crate::moves::Move;
use hotsplice_api::prelude::*;

impl BossContext<'_, '_> {
    /// `weak_spot` is where the Engine's shells come from.
    pub fn overlap(&mut self, kind: BossKind, weak_spot: Vec2) {
        let Some(every_secs) = self.fight.round(self.tuning).overlap_secs else { return };
        // A hero who hangs above a live floor cannot dodge, and those two moves have shots of their own.
        if Move::BUILT_IN.contains(&self.current.kind) || matches!(self.current.kind, Move::Flood | Move::Band) {
            return;
        }
        self.fight.overlap_secs += self.room.delta_secs;
        if self.fight.overlap_secs < every_secs {
            return;
        }
        self.fight.overlap_secs = 0.0;
        let (under_hero, warn_secs) = (vec2(self.hero().x, self.floor()), self.attacks.overlap_warn_secs);
        match kind {
            BossKind::PursuitEngine => {
                self.projectiles.shell("shell", weak_spot, under_hero, warn_secs);
                self.cue("boss_shot", weak_spot);
            }
            BossKind::PumpWarden => self.beam_column(under_hero.x, warn_secs),
            BossKind::Linesman | BossKind::CommandChassis => self.beam_column(under_hero.x, warn_secs),
        }
    }
}
