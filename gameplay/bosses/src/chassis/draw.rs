//! Puts the Command Chassis together from its parts.

use super::{Chassis, FREE_HAND, HEAD, SOCKET, SWORD_HAND, SWORD_PX};
use crate::attack_tuning::ChassisTuning;
use crate::draw::{self, Painter, sway};
use crate::fight::MoveProgress;
use crate::moves::Move;
use crate::side::Side;
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, DANGER};

const FEED: Color = rgb(0xff70e0);
/// The radius that the shield is drawn with.
const SHIELD_PX: f32 = 96.0;
const VANES: u32 = 5;
const LINK_PX: f32 = 13.0;
const SHOULDER: Vec2 = vec2(58.0, -26.0);

impl Chassis {
    pub fn draw(&self, painter: &mut Painter, current: MoveProgress, is_damaged: bool, tuning: &ChassisTuning) {
        match (current.kind, current.phase) {
            (Move::Asleep | Move::Beaten, _) => return,
            (Move::Ending, AttackPhase::Recovery) => painter.paint.dissolve = (400.0 * current.progress) as u8,
            _ => {}
        }
        let is_straining =
            matches!(current.kind, Move::Roar | Move::Reeling | Move::Ending | Move::Stunned | Move::Unplug);
        let core = self.core.at(painter.blend) + vec2(if is_straining { sway(painter.secs, 0.09) } else { 0.0 }, 0.0);
        self.draw_wings(painter, core, is_damaged);
        for joint in (0..5).rev() {
            // The tail swings, and lies along the floor when there is no room for it.
            let (down, swing) = (52.0 + 15.0 * joint as f32, sway(painter.secs - 0.2 * joint as f32, 2.6));
            let spare = (core.y + down - self.base.y + 12.0).max(0.0);
            let at = core + vec2(swing * 2.5 * joint as f32 + spare, down - spare);
            painter.put_rotated(
                if joint == 4 { "sting" } else { "spine" },
                at,
                -0.1 * swing - (spare / 12.0).min(1.5),
                1.0,
            );
        }
        painter.put(if is_damaged { "torso_torn" } else { "torso" }, core);
        painter.put("core", core);
        let is_open = matches!(current.kind, Move::Stunned | Move::Ending);
        for side in Side::BOTH {
            let sign = side.sign();
            if self.cover.has(side) {
                painter.put_rotated("rib", core + vec2(if is_open { sign * 20.0 } else { 0.0 }, 0.0), 0.0, sign);
            }
            painter.put_rotated("pauldron", core + side.mirror(SHOULDER), 0.3 * (1.0 - self.spread), sign);
        }
        let (droop, tilt) = if current.kind == Move::Stunned { (10.0, 0.35) } else { (0.0, 0.0) };
        painter.put_rotated(
            if is_damaged { "head_torn" } else { "head" },
            core + HEAD + vec2(droop / 2.0, droop),
            tilt,
            1.0,
        );
        if self.shield > 0.02 {
            let bubble = Rect::around(core - vec2(0.0, 10.0), Vec2::ONE * 2.0 * SHIELD_PX);
            painter.canvas.effect(
                "shaders/shield.wgsl",
                bubble,
                [painter.secs, self.shield, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
            );
        }
        painter.paint.tint = Color::WHITE;
        self.draw_hands(painter, core, current, tuning);
        for relay in self.relays.iter().flatten() {
            let relay = relay.at(painter.blend);
            draw::electric_arc(
                painter.canvas,
                relay,
                core + (relay - core).normalized() * SHIELD_PX,
                4.0,
                FEED,
                painter.secs,
            );
            painter.put("relay", relay);
            painter.light(relay, 60.0, draw::HEAT, 0.25);
        }
        painter.light(core - vec2(0.0, 40.0), 280.0, rgb(0xffe0d0), 0.2);
        painter.light(core, if is_open { 150.0 } else { 70.0 }, DANGER, 0.35);
        if let (Move::Lances | Move::Grid | Move::Muster, AttackPhase::WindUp) = (current.kind, current.phase) {
            painter.charge_up(core + HEAD, current.progress);
        }
    }

    fn draw_wings(&self, painter: &mut Painter, core: Vec2, is_damaged: bool) {
        painter.pose("halo", painter.secs, core + HEAD, Vec2::ONE * (0.4 + 0.6 * self.spread.min(1.0)), 0.0);
        // The wings are behind everything else, so they are dimmer than the body.
        let tint = std::mem::replace(&mut painter.paint.tint, rgb(0x8878a8));
        for (side, vane) in Side::BOTH.into_iter().flat_map(|side| (0..VANES).map(move |vane| (side, vane))) {
            let broken_vane = if side == Side::Left { 1 } else { 3 };
            if !(is_damaged && vane == broken_vane) {
                let open = -0.84 + 0.33 * vane as f32 + 0.04 * sway(painter.secs - 0.15 * vane as f32, 2.6);
                let folded = 0.25 - 0.4 * (1.0 - self.spread.min(1.0)) * (core.y - self.base.y + 78.0) / 30.0;
                let folded = folded.min(1.35);
                painter.put_rotated(
                    "vane",
                    core + side.mirror(vec2(44.0, -22.0)),
                    folded + (open - folded) * self.spread,
                    side.sign(),
                );
            }
        }
        painter.paint.tint = tint;
    }

    fn draw_hands(&self, painter: &mut Painter, core: Vec2, current: MoveProgress, tuning: &ChassisTuning) {
        for side in Side::BOTH {
            let (hand, shoulder) = (self.hands[side].at(painter.blend), core + side.mirror(vec2(62.0, -8.0)));
            let wrist = hand - vec2(0.0, 38.0);
            let links = ((wrist - shoulder).length() / LINK_PX).max(8.0);
            for link in 1..links.ceil() as u32 {
                let t = link as f32 / links;
                painter.put("link", shoulder.lerp(wrist, t) + side.mirror(vec2(30.0, -24.0)) * (t * (1.0 - t)) * 2.0);
            }
            if side == SWORD_HAND {
                let direction = if matches!(current.kind, Move::Cleave | Move::Scythe) { self.direction } else { 1.0 };
                let grip = hand + vec2(0.0, 16.0);
                let mut angle = self.sword_angle;
                if let (Move::Cleave, AttackPhase::Active) = (current.kind, current.phase) {
                    // Draw the sword fully down by the time it hits, because hit-stop freezes that frame.
                    let swept = 2.8 * (current.progress / tuning.cleave_delay_share).min(1.0);
                    angle = swept - 2.6;
                    for ghost in 1..36 {
                        let age = ghost as f32 / 36.0;
                        let tip = vec2(SWORD_PX, 0.0).rotated(angle - swept.min(1.9) * age) * vec2(direction, 1.0);
                        let paint = Paint::glowing(DANGER.faded(0.6 * (1.0 - age)));
                        painter.canvas.line(grip + tip * (0.35 + 0.5 * age), grip + tip, 9.0, paint);
                    }
                }
                painter.put_rotated("sword", grip, angle, direction);
            } else if matches!(current.kind, Move::Slam | Move::Earth) {
                painter.slam_effect(hand, self.base.y, current);
            }
            let is_fist = side == SWORD_HAND || matches!(current.kind, Move::Slam | Move::Earth);
            painter.put_rotated(if is_fist { "fist" } else { "hand" }, hand, 0.0, side.sign());
        }
        if self.is_fist_conduit {
            draw::electric_arc(painter.canvas, self.hands[FREE_HAND].now + SOCKET, core, 9.0, FEED, painter.secs);
        } else if let (Move::Volley, AttackPhase::WindUp) = (current.kind, current.phase) {
            painter.charge_up(self.hands[FREE_HAND].now, current.progress);
        }
    }

    pub fn draw_electricity(
        &self,
        canvas: &mut Canvas,
        stand: Rect,
        current: MoveProgress,
        secs: f32,
        tuning: &ChassisTuning,
    ) {
        match (current.kind, current.phase) {
            (Move::Band, AttackPhase::Active) => {
                let band = Rect::standing(stand.feet(), vec2(stand.size().x, tuning.band_height_px));
                canvas.rect(band, Paint::glowing(DANGER.faded(0.3)));
                for rise in [0.0, tuning.band_height_px - draw::ARC_HEIGHT_PX] {
                    draw::live_surface(
                        canvas,
                        vec2(stand.min.x, stand.max.y - rise),
                        stand.size().x,
                        DANGER,
                        secs + rise,
                    );
                }
            }
            (Move::Wall, AttackPhase::WindUp) => {
                draw::wall(
                    canvas,
                    Rect::standing(vec2(self.wall_x(stand), stand.max.y), tuning.wall_px * vec2(1.0, current.progress)),
                    current.progress,
                    secs,
                );
            }
            _ => {}
        }
    }
}
