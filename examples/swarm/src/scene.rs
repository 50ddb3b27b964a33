//! Draws the sea, once for each player's camera.

use crate::creatures::{Creature, Spit, WIND_UP_SECS};
use crate::dive::{Dive, GREEN, Pickup, Position};
use crate::sub::{self, COLORS, Sub};
use crate::tuning::{Behaviour, Tuning};
use crate::weapons::{self, Bolt};
use hotsplice_api::prelude::*;
use hotsplice_kit::Rng;
use std::f32::consts::TAU;

/// The size of a picture in the world, beside that of its file.
const ART_SCALE: f32 = 0.6;
const FLOOR_TILE_PX: f32 = 640.0;
const DISC_SIDES: u32 = 96;

/// A disc that is textured with a frame, which repeats every `tile_px`.
pub fn disc(canvas: &mut Canvas, frame: Frame, center: Vec2, radius: f32, tile_px: f32) {
    let arms = (0..DISC_SIDES).map(|side| Vec2::from_angle(TAU * side as f32 / DISC_SIDES as f32) * radius);
    let vertices: Vec<_> =
        arms.chain([Vec2::ZERO]).map(|arm| MeshVertex::new(center + arm, arm / tile_px + Vec2::splat(0.5))).collect();
    let indices: Vec<u32> = (0..DISC_SIDES).flat_map(|side| [DISC_SIDES, side, (side + 1) % DISC_SIDES]).collect();
    canvas.mesh(frame, &vertices, &indices, Color::WHITE);
}

/// While the dive is not `running`, everything is drawn where its last tick left it.
pub fn draw(canvas: &mut Canvas, dive: &Dive, running: bool, tuning: &Tuning) -> Result {
    let scene = Scene { dive, tuning, blend: if running { canvas.blend() } else { 1.0 } };
    match &dive.subs[..] {
        [] => scene.draw(canvas, Camera2d { zoom: 0.9, angle: dive.secs() * 0.02, ..Camera2d::default() }, 0.0),
        [sub] => scene.draw(canvas, sub.camera(scene.blend), sub.shake),
        subs => {
            for sub in subs {
                canvas.viewport(sub::viewport(canvas.view(), sub.player, subs.len()), |canvas| {
                    scene.draw(canvas, sub.camera(scene.blend), sub.shake);
                    Ok(())
                })?;
            }
        }
    }
    Ok(())
}

struct Scene<'a> {
    dive: &'a Dive,
    tuning: &'a Tuning,
    blend: f32,
}

fn style(scale: f32, angle: f32, paint: impl Into<Paint>) -> Style {
    Style { scale: Vec2::splat(scale * ART_SCALE), angle, paint: paint.into(), ..Style::default() }
}

impl Scene<'_> {
    fn at(&self, position: &Position) -> Vec2 {
        position.before.lerp(position.at, self.blend).into()
    }

    fn secs(&self) -> f32 {
        self.dive.secs() + (self.blend - 1.0) * TICK_SECS
    }

    /// `hurt` is how lately this camera's player was hit, from 0 to 1.
    fn draw(&self, canvas: &mut Canvas, camera: Camera2d, hurt: f32) {
        let seen = camera.visible(canvas.view());
        canvas.camera(camera);
        canvas.look(Look {
            sky: rgb(0x01060c),
            ambient: self.tuning.dive.ambient,
            bloom: 0.45,
            vignette: 0.45,
            ..Look::default()
        });
        self.floor(canvas, seen);
        canvas.layer(Layer { lit: false, ..Layer::world() });
        self.pickups(canvas);
        self.creatures(canvas, seen.grown(200.0));
        canvas.layer(Layer { lit: false, ..Layer::world() });
        self.dive.sparks.draw(canvas);
        self.dive.subs.iter().for_each(|sub| self.sub(canvas, sub));
        self.shots(canvas);
        if hurt > 0.0 {
            canvas.post_effect("shaders/hurt.wgsl", &[("amount", hurt.into()), ("color", rgb(0xff2040).into())]);
        }
    }

    fn floor(&self, canvas: &mut Canvas, seen: Rect) {
        let radius = self.tuning.dive.radius_px;
        disc(canvas, canvas.image("art/floor.png"), Vec2::ZERO, radius, FLOOR_TILE_PX);
        // A fixed seed puts each rock in the same place in every frame.
        let (mut rng, pictures) = (Rng::new(7), ["art/rock.png", "art/weed.png"].map(|path| canvas.image(path)));
        for index in 0..90 {
            let at = Vec2::from_angle(rng.between(0.0, TAU)) * rng.between(0.0, 0.9).sqrt() * radius;
            canvas.sprite_with(
                pictures[index % 2],
                at,
                style(rng.between(0.7, 1.8), rng.between(0.0, TAU), Color::WHITE),
            );
        }
        let values = [
            ("web", canvas.image("art/caustics.png").into()),
            ("radius", radius.into()),
            ("color", rgb(0x3aa8c0).into()),
        ];
        canvas.effect_with("shaders/caustics.wgsl", seen, &values);
        canvas.ring(Vec2::ZERO, radius, 8.0, Paint::glowing(rgb(0x2a8fb0)));
    }

    fn pickups(&self, canvas: &mut Canvas) {
        let [pearl, kit, glow] = ["art/pearl.png", "art/heart.png", "art/glow.png"].map(|path| canvas.image(path));
        for (position, pickup) in &mut self.dive.sea.query::<(&Position, &Pickup)>() {
            let (frame, scale) = if pickup.pearls == 0 {
                (kit, 1.3)
            } else {
                (pearl, (0.6 + 0.2 * (pickup.pearls as f32).sqrt()).min(1.8))
            };
            canvas.sprite_with(glow, self.at(position), style(scale * 0.45, 0.0, Paint::additive(GREEN.faded(0.16))));
            canvas.sprite_with(frame, self.at(position), style(scale, 0.0, Color::WHITE));
        }
    }

    /// A larger creature lies over a smaller one, so that the dangerous ones show in a crowd.
    fn creatures(&self, canvas: &mut Canvas, seen: Rect) {
        let kinds = &self.tuning.creatures.kinds;
        let frames: Vec<Frame> = kinds.iter().map(|kind| canvas.image(&format!("art/{}.png", kind.name))).collect();
        for (entity, position, creature) in &mut self.dive.sea.query::<(hecs::Entity, &Position, &Creature)>() {
            let (at, index) = (self.at(position), usize::from(creature.kind));
            let Some(kind) = kinds.get(index).filter(|_| seen.contains(at)) else { continue };
            let wind_up = if kind.behaviour == Behaviour::Chase || creature.timer < 0.0 {
                0.0
            } else {
                (1.0 - creature.timer / WIND_UP_SECS).max(0.0)
            };
            canvas.depth(kind.radius_px);
            if kind.behaviour == Behaviour::Lunge && wind_up > 0.0 {
                let end = at + Vec2::from(creature.heading) * 380.0 * wind_up;
                canvas.line(at, end, 2.0 * kind.radius_px * 0.5, Paint::additive(kind.color.faded(0.22 * wind_up)));
            }
            let stroke = 0.07 * Vec2::from_angle(self.secs() * 220.0 / kind.radius_px + entity.id() as f32).y;
            let paint = Paint {
                flash: Color::WHITE.faded(0.7 * creature.flash.max(0.6 * wind_up)),
                glow: 50,
                ..Paint::default()
            };
            let scale = vec2(1.0 + stroke, 1.0 - stroke) * (1.0 + 0.2 * wind_up) * ART_SCALE;
            canvas.sprite_with(
                frames[index],
                at,
                Style { scale, angle: creature.heading.to_angle(), paint, ..Style::default() },
            );
        }
    }

    fn sub(&self, canvas: &mut Canvas, sub: &Sub) {
        let (at, angle, color) = (self.at(&sub.position), sub.aim.to_angle(), COLORS[usize::from(sub.player)]);
        let (hull, glow) = (canvas.image(&format!("art/sub{}.png", sub.player + 1)), canvas.image("art/glow.png"));
        if !sub.is_afloat() {
            return canvas.sprite_with(hull, at, style(1.0, angle, rgb(0x506070)));
        }
        canvas.light(Light::point(at, 460.0, color.lerp(Color::WHITE, 0.5)));
        canvas.light(Light { direction: angle, spread: 0.9, intensity: 1.3, ..Light::point(at, 900.0, Color::WHITE) });
        canvas.sprite_with(glow, at, style(1.3, 0.0, Paint::additive(color.faded(0.3))));
        for ghost in (1..5).rev().filter(|_| sub.dashing > 0.0) {
            let behind = at - Vec2::from(sub.velocity) * 0.018 * ghost as f32;
            canvas.sprite_with(hull, behind, style(1.0, angle, Paint::additive(color.faded(0.5 / ghost as f32))));
        }
        let blinks = sub.grace > 0.0 && sub.dashing == 0.0 && self.dive.ticks % 8 < 4;
        canvas.sprite_with(hull, at, style(1.1, angle, Color::WHITE.faded(if blinks { 0.45 } else { 1.0 })));
        for arm in weapons::blades(sub, self.secs(), self.tuning) {
            canvas.sprite_with(
                canvas.image("art/blade.png"),
                at + Vec2::from(arm),
                style(1.05, self.secs() * 16.0, Color::WHITE),
            );
        }
    }

    fn shots(&self, canvas: &mut Canvas) {
        let [bolt, spit] = ["art/bolt.png", "art/spit.png"].map(|path| canvas.image(path));
        for (position, shot) in &mut self.dive.sea.query::<(&Position, &Bolt)>() {
            let paint = Paint::additive(COLORS[usize::from(shot.player)].lerp(Color::WHITE, 0.4));
            canvas.sprite_with(bolt, self.at(position), style(1.2, shot.velocity.to_angle(), paint));
        }
        for (position, _) in &mut self.dive.sea.query::<(&Position, &Spit)>() {
            canvas.sprite_with(spit, self.at(position), style(1.3, 0.0, Paint::glowing(Color::WHITE)));
        }
    }
}
