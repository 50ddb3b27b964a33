//! Puts the Command Chassis together from its parts.

use super::{CUT_SHARE, Chassis, HEAD, SHIELD_PX, SIDES, SOCKET, SWORD_PX};
use crate::arsenal::Ray;
use crate::fight::Beat;
use crate::look::{self, Parts, sway};
use hotsplice_api::prelude::*;
use hotsplice_common::AttackPhase;

const FEED: Color = rgb(0xff70e0);
const VANES: u32 = 5;
const LINK_PX: f32 = 13.0;
const SHOULDER: Vec2 = vec2(58.0, -26.0);

impl Chassis {
    pub fn draw(&self, parts: &mut Parts, beat: Beat, is_torn: bool) {
        match (beat.verb, beat.phase) {
            ("asleep" | "beaten", _) => return,
            ("ending", AttackPhase::Recovery) => parts.paint.dissolve = (400.0 * beat.t) as u8,
            _ => {}
        }
        let is_straining = matches!(beat.verb, "roar" | "reeling" | "ending" | "stunned" | "unplug");
        let core = self.core.at(parts.blend) + vec2(if is_straining { sway(parts.secs, 0.09) } else { 0.0 }, 0.0);
        self.draw_wings(parts, core, is_torn);
        for joint in (0..5).rev() {
            // The tail swings, and lies along the floor when there is no room for it.
            let (down, swing) = (52.0 + 15.0 * joint as f32, sway(parts.secs - 0.2 * joint as f32, 2.6));
            let spare = (core.y + down - self.base.y + 12.0).max(0.0);
            let at = core + vec2(swing * 2.5 * joint as f32 + spare, down - spare);
            parts.put_rotated(
                if joint == 4 { "sting" } else { "spine" },
                at,
                -0.1 * swing - (spare / 12.0).min(1.5),
                1.0,
            );
        }
        parts.put(if is_torn { "torso_torn" } else { "torso" }, core);
        parts.put("core", core);
        let is_open = matches!(beat.verb, "stunned" | "ending");
        for (index, side) in SIDES.into_iter().enumerate() {
            if index < self.ribs {
                parts.put_rotated("rib", core + vec2(if is_open { side * 20.0 } else { 0.0 }, 0.0), 0.0, side);
            }
            parts.put_rotated("pauldron", core + SHOULDER * vec2(side, 1.0), 0.3 * (1.0 - self.spread), side);
        }
        let (droop, tilt) = if beat.verb == "stunned" { (10.0, 0.35) } else { (0.0, 0.0) };
        parts.put_rotated(
            if is_torn { "head_torn" } else { "head" },
            core + HEAD + vec2(droop / 2.0, droop),
            tilt,
            1.0,
        );
        if self.shield > 0.02 {
            let bubble = Rect::around(core - vec2(0.0, 10.0), Vec2::ONE * 2.0 * SHIELD_PX);
            parts.canvas.effect("shaders/shield.wgsl", bubble, [parts.secs, self.shield, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
        }
        parts.paint.tint = Color::WHITE;
        self.draw_hands(parts, core, beat);
        for relay in self.relays.iter().flatten() {
            let relay = relay.at(parts.blend);
            look::crackle(parts.canvas, relay, core + (relay - core).normalized() * SHIELD_PX, 4.0, FEED, parts.secs);
            parts.put("relay", relay);
            parts.light(relay, 60.0, Ray::Heat.color(), 0.25);
        }
        parts.light(core - vec2(0.0, 40.0), 280.0, rgb(0xffe0d0), 0.2);
        parts.light(core, if is_open { 150.0 } else { 70.0 }, Ray::Signal.color(), 0.35);
        if let ("lances" | "grid" | "muster", AttackPhase::WindUp) = (beat.verb, beat.phase) {
            parts.charge(core + HEAD, Ray::Signal.color(), beat.t);
        }
    }

    fn draw_wings(&self, parts: &mut Parts, core: Vec2, is_torn: bool) {
        parts.pose("halo", parts.secs, core + HEAD, Vec2::ONE * (0.4 + 0.6 * self.spread.min(1.0)), 0.0);
        // They lie behind everything, and are dimmer still.
        let tint = std::mem::replace(&mut parts.paint.tint, rgb(0x8878a8));
        for (side, vane) in SIDES.into_iter().flat_map(|side| (0..VANES).map(move |vane| (side, vane))) {
            if !(is_torn && vane == if side < 0.0 { 1 } else { 3 }) {
                let open = -0.84 + 0.33 * vane as f32 + 0.04 * sway(parts.secs - 0.15 * vane as f32, 2.6);
                let folded = 0.25 - 0.4 * (1.0 - self.spread.min(1.0)) * (core.y - self.base.y + 78.0) / 30.0;
                let folded = folded.min(1.35);
                parts.put_rotated(
                    "vane",
                    core + vec2(side * 44.0, -22.0),
                    folded + (open - folded) * self.spread,
                    side,
                );
            }
        }
        parts.paint.tint = tint;
    }

    fn draw_hands(&self, parts: &mut Parts, core: Vec2, beat: Beat) {
        for (index, side) in SIDES.into_iter().enumerate() {
            let (hand, shoulder) = (self.hands[index].at(parts.blend), core + vec2(side * 62.0, -8.0));
            let wrist = hand - vec2(0.0, 38.0);
            let links = ((wrist - shoulder).length() / LINK_PX).max(8.0);
            for link in 1..links.ceil() as u32 {
                let t = link as f32 / links;
                parts.put("link", shoulder.lerp(wrist, t) + vec2(side * 30.0, -24.0) * (t * (1.0 - t)) * 2.0);
            }
            if index == 0 {
                let direction = if matches!(beat.verb, "cleave" | "scythe") { self.direction } else { 1.0 };
                let grip = hand + vec2(0.0, 16.0);
                let mut angle = self.sword_angle;
                if let ("cleave", AttackPhase::Active) = (beat.verb, beat.phase) {
                    // It is drawn already down when the blow lands, since hit-stop holds that picture.
                    let swept = 2.8 * (beat.t / CUT_SHARE).min(1.0);
                    angle = swept - 2.6;
                    for ghost in 1..36 {
                        let age = ghost as f32 / 36.0;
                        let tip = vec2(SWORD_PX, 0.0).rotated(angle - swept.min(1.9) * age) * vec2(direction, 1.0);
                        let paint = Paint::glowing(Ray::Signal.color().faded(0.6 * (1.0 - age)));
                        parts.canvas.line(grip + tip * (0.35 + 0.5 * age), grip + tip, 9.0, paint);
                    }
                }
                parts.put_rotated("sword", grip, angle, direction);
            } else if matches!(beat.verb, "slam" | "earth") {
                parts.pound(hand, self.base.y, beat);
            }
            let is_fist = index == 0 || matches!(beat.verb, "slam" | "earth");
            parts.put_rotated(if is_fist { "fist" } else { "hand" }, hand, 0.0, side);
        }
        if self.is_earthed {
            look::crackle(parts.canvas, self.hands[1].now + SOCKET, core, 9.0, FEED, parts.secs);
        } else if let ("volley", AttackPhase::WindUp) = (beat.verb, beat.phase) {
            parts.charge(self.hands[1].now, Ray::Signal.color(), beat.t);
        }
    }

    pub fn draw_current(&self, canvas: &mut Canvas, stand: Rect, beat: Beat, secs: f32) {
        match (beat.verb, beat.phase) {
            ("band", AttackPhase::Active) => {
                for rise in [0.0, 8.0] {
                    look::live(
                        canvas,
                        vec2(stand.min.x, stand.max.y - rise),
                        stand.size().x,
                        Ray::Signal.color(),
                        secs + rise,
                    );
                }
            }
            ("wall", AttackPhase::WindUp) => {
                look::wall(
                    canvas,
                    Rect::standing(vec2(self.wall_x(stand), stand.max.y), vec2(8.0, 330.0 * beat.t)),
                    beat.t,
                    secs,
                );
            }
            _ => {}
        }
    }
}
