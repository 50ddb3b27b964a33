//! A player's submersible: how it is steered and aimed, and its camera.

use crate::cards::Stats;
use crate::dive::Position;
use crate::grid::Grid;
use crate::tuning::Tuning;
use glam::Vec2;
use hotsplice_api::prelude::*;

pub const COLORS: [Color; 2] = [rgb(0x6fe6ff), rgb(0xffd35c)];
/// How far the gun looks for a creature when the player does not aim it.
const AUTO_AIM_PX: f32 = 650.0;
/// After this long without the mouse moving, the gun aims itself again.
const MOUSE_AIM_SECS: f32 = 3.0;

#[derive(Serialize, Deserialize)]
pub struct Sub {
    pub player: u8,
    pub position: Position,
    pub velocity: Vec2,
    /// The direction of the gun.
    pub aim: Vec2,
    pub has_target: bool,
    pub hull: f32,
    pub full_hull: f32,
    /// Each counts down to zero, in seconds.
    pub grace: f32,
    pub sunk: f32,
    pub dashing: f32,
    pub dash_wait: f32,
    mouse_aim: f32,
    pub shot_wait: f32,
    pub nova_wait: f32,
    pub chain_wait: f32,
    pub blades: u32,
    /// From 1 at a hit down to 0.
    pub shake: f32,
    camera: [Camera2d; 2],
}

/// The part of the view that a player has.
pub fn viewport(view: Rect, player: u8, players: usize) -> Rect {
    let width = view.size().x / players.max(1) as f32;
    rect(width * f32::from(player), 0.0, width, view.size().y)
}

impl Sub {
    pub fn new(player: u8, players: u8, tuning: &Tuning) -> Sub {
        let at = Vec2::X * 160.0 * (f32::from(player) - f32::from(players - 1) / 2.0);
        Sub {
            player,
            position: Position::new(at),
            velocity: Vec2::ZERO,
            aim: Vec2::X,
            has_target: false,
            hull: tuning.sub.hull,
            full_hull: tuning.sub.hull,
            grace: 0.0,
            sunk: 0.0,
            dashing: 0.0,
            dash_wait: 0.0,
            mouse_aim: 0.0,
            shot_wait: 0.0,
            nova_wait: 0.0,
            chain_wait: 0.0,
            blades: 0,
            shake: 0.0,
            camera: [Camera2d { zoom: 2.0, ..Camera2d::at(at.into()) }; 2],
        }
    }

    pub fn is_afloat(&self) -> bool {
        self.hull > 0.0
    }

    /// The camera at a point between the last two ticks.
    pub fn camera(&self, blend: f32) -> Camera2d {
        let [before, now] = self.camera;
        Camera2d {
            center: before.center.lerp(now.center, blend),
            zoom: before.zoom + (now.zoom - before.zoom) * blend,
            ..now
        }
    }

    /// Gives back a share of the whole hull.
    pub fn repair(&mut self, share: f32, stats: &Stats) {
        self.hull = (self.hull + share * stats.hull).min(stats.hull);
    }

    /// `crowd` is how full the sea is, from 0 to 1.
    pub fn steer(&mut self, cx: &mut Context, players: usize, grid: &Grid, crowd: f32, stats: &Stats, tuning: &Tuning) {
        let Sub { grace, sunk, dashing, dash_wait, mouse_aim, shot_wait, nova_wait, chain_wait, .. } = self;
        for timer in [grace, sunk, dashing, dash_wait, mouse_aim, shot_wait, nova_wait, chain_wait] {
            *timer = (*timer - TICK_SECS).max(0.0);
        }
        if !self.is_afloat() && self.sunk == 0.0 {
            (self.hull, self.grace) = (stats.hull / 2.0, 3.0);
        }
        (self.full_hull, self.hull, self.blades) = (stats.hull, self.hull.min(stats.hull), stats.blades);
        let (input, area, camera) =
            (cx.input_of(self.player), viewport(cx.view(), self.player, players), self.camera[1]);
        let towards = |point| Vec2::from(camera.to_world(point, area)) - self.position.at;
        let keys_of = |input: Controls| Vec2::new(input.axis("left", "right"), input.axis("up", "down"));
        // Alone, a player has the second one's keys too.
        let keys = keys_of(cx.input_of(self.player)) + if players == 1 { keys_of(cx.input_of(1)) } else { Vec2::ZERO };
        let finger = cx.touches().into_iter().find(|finger| area.contains(finger.at));
        let wish = keys + Vec2::from(input.stick()) + finger.map_or(Vec2::ZERO, |finger| towards(finger.at) / 100.0);
        let wish = if self.is_afloat() { wish.clamp_length_max(1.0) } else { Vec2::ZERO };

        let pointer = cx.pointer();
        if self.player == 0 && finger.is_none() && (pointer.moved || pointer.held) {
            self.mouse_aim = MOUSE_AIM_SECS;
        }
        let by_hand = Vec2::from(input.right_stick()).try_normalize();
        let by_hand = by_hand.or((self.mouse_aim > 0.0).then(|| towards(pointer.at)));
        let aim =
            by_hand.or_else(|| Some(grid.nearest(self.position.at, AUTO_AIM_PX, |_| true)?.at - self.position.at));
        self.has_target = aim.is_some();
        self.aim = aim.unwrap_or(wish).normalize_or(self.aim);

        if input.pressed("dash") && self.dash_wait == 0.0 && self.is_afloat() {
            self.velocity = wish.normalize_or(self.aim) * tuning.sub.dash_speed;
            (self.dashing, self.dash_wait) = (tuning.sub.dash_secs, stats.dash_every_secs);
            self.grace = self.grace.max(tuning.sub.dash_secs + 0.15);
            cx.play("sounds/dash.wav");
        } else if self.dashing == 0.0 {
            self.velocity = self.velocity.lerp(wish * stats.speed, tuning.sub.agility * TICK_SECS);
        }
        self.position.step(self.velocity);
        self.position.at = self.position.at.clamp_length_max(tuning.dive.radius_px - tuning.sub.radius_px);
        self.follow(crowd, players, tuning);
    }

    /// The camera leads a little, draws back as the crowd grows, and rolls at a hit.
    fn follow(&mut self, crowd: f32, players: usize, tuning: &Tuning) {
        self.shake = (self.shake - 2.5 * TICK_SECS).max(0.0);
        let (before, dive) = (self.camera[1], &tuning.dive);
        let zoom = dive.near_zoom + (dive.far_zoom - dive.near_zoom) * crowd.min(1.0).sqrt();
        let zoom = before.zoom + (zoom * if players > 1 { 0.85 } else { 1.0 } - before.zoom) * 2.0 * TICK_SECS;
        let center = before.center.lerp((self.position.at + self.velocity * 0.15).into(), 7.0 * TICK_SECS);
        let angle = 0.03 * self.shake * self.shake * Vec2::from_angle(self.shake * 24.0).y;
        self.camera = [before, Camera2d { center, zoom, angle, ..before }];
    }

    /// It does nothing during the grace after a hit or a dash.
    pub fn hurt(&mut self, cx: &mut Context, damage: f32, tuning: &Tuning) -> Result {
        if self.grace > 0.0 || !self.is_afloat() {
            return Ok(());
        }
        (self.hull, self.grace, self.shake) = ((self.hull - damage).max(0.0), tuning.sub.grace_secs, 1.0);
        self.sunk = if self.is_afloat() { 0.0 } else { tuning.sub.sunk_secs };
        cx.play("sounds/hurt.wav");
        cx.rumble(self.player, 0.7, 0.2)
    }

    pub fn watch(&self, out: &mut Readouts) {
        let (at, zoom) = (self.position.at, self.camera[1].zoom);
        for (name, value) in [
            ("x", at.x),
            ("y", at.y),
            ("aim.x", self.aim.x),
            ("aim.y", self.aim.y),
            ("hull", self.hull),
            ("zoom", zoom),
        ] {
            out.number(&format!("player{}.{name}", self.player + 1), value);
        }
    }
}
