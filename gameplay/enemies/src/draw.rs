//! An enemy's animation, drawing and readouts.

use crate::EnemiesTuning;
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::EnemyAttack;
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, CableTargetKind, DANGER, Defence, INK, Scene, SceneItem, StoppedBy, timing_cue};

/// The share of an attack's clip that shows the active phase. The rest shows the recovery.
const ACTIVE_SHARE: f32 = 0.4;

impl Enemy {
    /// The version of a clip that shows the parts which the enemy has left.
    pub fn clip_named(&self, clip: &str) -> String {
        let prefix = self.enemy_type().parts.and_then(|parts| parts.clip_prefixes.get(self.parts_left as usize));
        [prefix.unwrap_or(&""), clip].concat()
    }

    pub fn animate(&mut self, view: &View, tick: &EnemyContext) {
        let (enemy_type, speed) = (self.enemy_type(), self.mover.velocity.x.abs());
        let (telegraph, blow) = match self.strike.as_ref().map(|strike| strike.name) {
            Some(EnemyAttack::Second) => ("telegraph_2", "attack_2"),
            Some(EnemyAttack::Upward) => ("telegraph_up", "attack_up"),
            Some(EnemyAttack::First) | None => ("telegraph", "attack"),
        };
        let loops = self.is_second_attack() && view.clip(enemy_type.sheet, "attack_2").looping;
        let is_blocking =
            self.animation.clip().ends_with("block") && (self.parts_left > 0 || enemy_type.parts.is_none());
        let (mut rate, mut part) = (1.0, None);
        let clip = match (self.state, self.attack(tick.stats).map(|(strike, attack)| strike.progress(attack))) {
            (_, Some((AttackPhase::WindUp, done))) => {
                part = Some(done);
                telegraph
            }
            // An attack with a looping clip, such as a charge, has no recovery frames.
            (_, Some((AttackPhase::Active, _))) if loops => "attack_2",
            (_, Some(_)) if loops => "idle",
            (_, Some((phase, done))) => {
                part = Some(if phase == AttackPhase::Active {
                    done * ACTIVE_SHARE
                } else {
                    ACTIVE_SHARE + done * (1.0 - ACTIVE_SHARE)
                });
                blow
            }
            (EnemyState::Dodge, _) => "dodge",
            (EnemyState::Towing, _) if enemy_type.swims => "tow",
            (EnemyState::Towing, _) => "dragged",
            (EnemyState::Hurt, _) => "hurt",
            (EnemyState::Stagger, _) => "stagger",
            (EnemyState::Tumble | EnemyState::Held | EnemyState::Thrown, _) => "held",
            (EnemyState::Dying | EnemyState::Gone, _) => "death",
            _ if is_blocking && !self.animation.is_over(view, enemy_type.sheet) => "block",
            _ if speed > 4.0 && enemy_type.is_hostile => {
                rate = (speed / tick.stats.speed.max(1.0)).clamp(0.5, 1.5)
                    * (self.mover.velocity.x * self.mover.facing).signum();
                "move"
            }
            _ => "idle",
        };
        self.animation.play(&self.clip_named(clip));
        if let Some(part) = part {
            self.animation.hold((part * view.clip(enemy_type.sheet, self.animation.clip()).frames as f32) as u32);
        }
        self.animation.advance(view, enemy_type.sheet, tick.room.delta_secs * rate);
    }

    pub fn draw(&self, canvas: &mut Canvas, tuning: &EnemiesTuning, flash: f32) -> Result {
        let (feet, stats, size) = (canvas.pose(self.mover.body)?.0, tuning.stats(&self.kind), self.mover.size());
        let (facing, center) = (self.mover.facing, vec2(0.0, -size.y / 2.0));
        let dissolve = match self.state {
            EnemyState::WarpIn => 1.0 - self.secs / tuning.warp_secs,
            EnemyState::Dying => (self.secs / tuning.dying_secs - 0.6) / 0.4,
            _ => 0.0,
        };
        let angle = if self.state == EnemyState::Thrown { self.secs * 16.0 * facing } else { 0.0 };
        let paint = Paint {
            flash: Color::WHITE.faded(if self.flash.is_running() { 0.2 + 0.5 * flash } else { 0.0 }),
            outline: if self.phase(stats) == Some(AttackPhase::WindUp) {
                rgb(0xffe0c0).faded(0.75)
            } else if self.roused.is_running() {
                DANGER
            } else {
                Color::CLEAR
            },
            dissolve: (dissolve.clamp(0.0, 1.0) * 255.0) as u8,
            ..Paint::default()
        };
        let frame = self.animation.frame(canvas, self.enemy_type().sheet);
        canvas.sprite_with(
            frame,
            feet + center - center.rotated(angle),
            Style { scale: vec2(facing, 1.0), angle, paint, ..Style::default() },
        );
        if matches!(self.state, EnemyState::Dying | EnemyState::Gone) {
            return Ok(());
        }
        canvas.light(Light { intensity: 0.18, ..Light::point(feet + center, size.y + 26.0, rgb(0xffb090)) });
        let top = feet - vec2(0.0, size.y + 8.0);
        if self.is_guarded && self.is_in_control() {
            // A pair of brackets, because a ring is the cue to parry.
            let half = size / 2.0 + vec2(7.0, 3.0);
            for side in [-1.0, 1.0] {
                let corner = |x: f32, y: f32| feet + center + vec2(side * (half.x - x), y * half.y);
                let points = [corner(5.0, -1.0), corner(0.0, -0.6), corner(0.0, 0.6), corner(5.0, 1.0)];
                canvas.path(&points, 1.5, Paint::glowing(rgb(0x8fa8ff).faded(0.8)));
            }
        }
        if (self.state == EnemyState::Stagger || self.stunned.is_running()) && !self.enemy_type().is_part {
            canvas.sprite(canvas.frame("sprites/impacts.json", "stun", ClipAt::Secs(self.secs)), top + vec2(0.0, 4.0));
        }
        if self.health_bar.is_running() {
            let bar = Rect::around(top - vec2(0.0, 5.0), vec2(size.x.max(20.0), 2.0));
            let left = bar.size().x * (self.health as f32 / stats.health as f32).min(1.0);
            canvas.rect(bar.grown(1.0), INK);
            canvas.rect(rect(bar.min.x, bar.min.y, left.ceil(), 2.0), Paint { glow: 140, ..rgb(0xff8a5c).into() });
        }
        canvas.hitbox(Rect::standing(feet, size));
        if let Some((_, attack)) = self.attack(stats).filter(|_| self.phase(stats) == Some(AttackPhase::Active)) {
            attack.hitboxes.iter().for_each(|hitbox| canvas.hitbox(hitbox.at(feet, facing)));
        }
        Ok(())
    }

    pub fn draw_cue(&self, canvas: &mut Canvas, tuning: &EnemiesTuning) -> Result {
        if let Some((secs_left, (_, attack))) = self.cue_secs_left().zip(self.attack(tuning.stats(&self.kind))) {
            let at = canvas.pose(self.mover.body)?.0 + self.cue_offset();
            timing_cue::draw(canvas, at, secs_left, attack.stopped_by);
        }
        Ok(())
    }

    pub fn add_to_scene(&self, scene: &mut Scene, tuning: &EnemiesTuning) {
        let stats = tuning.stats(&self.kind);
        scene.add(SceneItem {
            kind: &self.kind,
            area: self.mover.area(),
            state: Some(self.state_name(tuning)),
            facing: Some(self.mover.facing),
            is_light: matches!(self.cable_offer, Some((CableTargetKind::Light | CableTargetKind::Flying, false))),
            tears: matches!(self.cable_offer, Some((_, true))),
            is_guarded: self.is_guarded,
            is_warded: self.warded_by.is_some(),
            is_defended: self.defence(stats) != Defence::Open,
            ..SceneItem::default()
        });
        // A player who has met the machine knows from its pose how far the blow reaches.
        if let Some((area, (_, attack))) = self.sweep(stats).zip(self.attack(stats)) {
            let (secs, facing) = (self.cue_secs.map(|secs| secs.max(0.0)), Some(self.mover.facing));
            let can_be_parried = attack.stopped_by != StoppedBy::Nothing;
            scene.add(SceneItem { kind: "swing", area, secs, facing, can_be_parried, ..SceneItem::default() });
        }
    }

    pub fn watch(enemy: Option<&Enemy>, out: &mut Readouts, name: &str, tuning: &EnemiesTuning) {
        let at = enemy.map_or(Vec2::ZERO, |it| it.mover.position);
        out.number(&format!("{name}.x"), at.x);
        out.number(&format!("{name}.y"), at.y);
        out.number(&format!("{name}.facing"), enemy.map_or(0.0, |it| it.mover.facing));
        out.count(&format!("{name}.health"), enemy.map_or(0, |it| it.health).into());
        out.text(&format!("{name}.state"), enemy.map_or("dead", |it| it.state_name(tuning)));
        let cued = enemy.filter(|it| it.cue_secs_left().is_some()).and_then(|it| it.attack(tuning.stats(&it.kind)));
        let cue = cued.map_or("none", |it| if it.1.stopped_by == StoppedBy::Nothing { "dodge" } else { "parry" });
        out.count(&format!("{name}.parts"), enemy.map_or(0, |it| it.parts_left).into());
        out.text(&format!("{name}.cue"), cue);
    }

    fn state_name(&self, tuning: &EnemiesTuning) -> &'static str {
        match (self.state, self.phase(tuning.stats(&self.kind))) {
            (_, Some(AttackPhase::WindUp)) => "telegraph",
            (_, Some(AttackPhase::Active)) => "attack",
            (EnemyState::Attack, _) => "recover",
            (EnemyState::WarpIn, _) => "warp_in",
            (EnemyState::Idle, _) => "idle",
            (EnemyState::Chase, _) => "chase",
            (EnemyState::Dodge, _) => "dodge",
            (EnemyState::Towing, _) => "towing",
            (EnemyState::Hurt, _) => "hurt",
            (EnemyState::Stagger, _) => "stagger",
            (EnemyState::Tumble, _) => "tumble",
            (EnemyState::Held, _) => "held",
            (EnemyState::Thrown, _) => "thrown",
            (EnemyState::Dying | EnemyState::Gone, _) => "dead",
        }
    }
}
