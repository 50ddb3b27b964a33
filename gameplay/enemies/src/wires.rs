//! The wires with which a Kite shields the machines near it, and down which a discharge runs.

use crate::enemy::Enemy;
use crate::{Enemies, EnemiesTuning};
use hotsplice_api::prelude::*;
use hotsplice_common::{CombatHit, DamageKind, Event, HitOutcome, INK, RoomContext, has_line_of_sight};
use hotsplice_kit::Events;

/// The colour of the wires, and of the field around each machine at the end of one.
const FIELD: Color = rgb(0xb8ff70);

impl Enemies {
    /// Wires each machine to the nearest Kite that is in range, in sight and in control of itself.
    pub(crate) fn connect_wires(&mut self, view: &View, room: &RoomContext, tuning: &EnemiesTuning) -> Result {
        let is_source = |it: &&Enemy| it.enemy_type().has_wires && it.is_in_control() && !room.is_at_peace();
        let mut kites: Vec<_> = self.enemies.iter().filter(is_source).map(|it| (it.id, it.center())).collect();
        // A Kite off the screen shields nothing, since the player could not see what to attack.
        kites.retain(|(_, at)| room.view.contains(*at));
        for enemy in &mut self.enemies {
            enemy.warded_by = None;
            if kites.is_empty()
                || !enemy.is_in_control()
                || !enemy.enemy_type().is_hostile
                || enemy.enemy_type().has_wires
            {
                continue;
            }
            let mut least_px = tuning.wire_px;
            for &(id, at) in &kites {
                let distance = (at - enemy.center()).length();
                if distance < least_px && has_line_of_sight(view, at, enemy.center())? {
                    (enemy.warded_by, least_px) = (Some(id), distance);
                }
            }
        }
        Ok(())
    }

    /// Passes a discharge into a Kite on to every machine that it shields.
    pub(crate) fn conduct(&mut self, hit: CombatHit, tuning: &EnemiesTuning, events: &mut Events<Event>) {
        let Some(kite) = self.enemies.iter().find(|it| it.actor() == hit.to).map(|it| it.id) else { return };
        if (hit.kind, hit.outcome) == (DamageKind::Discharge, HitOutcome::Struck) {
            for ward in self.enemies.iter().filter(|it| it.warded_by == Some(kite)) {
                let (to, at, impact) = (ward.actor(), ward.center(), tuning.wire_shock);
                events.emit(Event::Hit(CombatHit { to, at, impact, ..hit }));
            }
        }
    }

    pub(crate) fn draw_wires(&self, canvas: &mut Canvas) -> Result {
        for ward in self.enemies.iter().filter(|it| it.warded_by.is_some()) {
            let Some(kite) = self.enemies.iter().find(|it| Some(it.id) == ward.warded_by) else { continue };
            let (size, from) = (ward.mover.size(), canvas.pose(kite.mover.body)?.0);
            let center = canvas.pose(ward.mover.body)?.0 - vec2(0.0, size.y / 2.0);
            let radius = size.length() / 2.0 + 3.0;
            let to = center + (from - center).normalized() * radius;
            canvas.line(from, to, 3.0, INK.faded(0.7));
            canvas.line(from, to, 1.0, Paint::glowing(FIELD));
            canvas.circle(from.lerp(to, (kite.ai_secs * 1.5).fract()), 2.0, Paint::glowing(FIELD));
            canvas.circle(center, radius, FIELD.faded(0.12));
            canvas.ring(center, radius, 1.0, Paint::glowing(FIELD.faded(0.8)));
        }
        Ok(())
    }
}
