//! A copy of the game that has 2,000 more entities when it is given the start value `crowd`.
//! With `crowd=heavy`, each also steers away from its neighbours.

use anyhow::Result;
use hotsplice_tests::{Scratch, copy_folder, edit, root};
use std::fs;

/// One entity in ten has a dynamic body.
const CROWD: &str = r#"use hotsplice_api::prelude::*;
use hotsplice_kit::{Timer, approach};

#[derive(Serialize, Deserialize, Default)]
pub struct Crowd(Vec<Walker>);

#[derive(Serialize, Deserialize, Default)]
struct Walker {
    at: Vec2,
    velocity: Vec2,
    health: u32,
    charge: f32,
    mode: Mode,
    cooldown: Timer,
    body: Option<BodyId>,
}

#[derive(Serialize, Deserialize, Default, Clone, Copy)]
enum Mode {
    #[default]
    Idle,
    Patrol { towards: f32 },
}

impl Crowd {
    pub fn tick(&mut self, cx: &mut Context) -> Result {
        for n in self.0.len()..if cx.start_value("crowd").is_some() { 2000 } else { 0 } {
            let (at, shape) = (vec2(40.0 + (n * 37 % 2700) as f32, 60.0 + (n % 11) as f32 * 9.0), Shape::circle(Vec2::ZERO, 3.0));
            let body = (n % 10 == 0).then(|| cx.add_body(at, shape, BodySettings { layers: 16, mask: 1, ..BodySettings::DYNAMIC })).transpose()?;
            self.0.push(Walker { at, body, health: n as u32 % 7, charge: (n % 97) as f32 / 31.0, ..Default::default() });
        }
        for n in 0..if cx.start_value("crowd").as_deref() == Some("heavy") { self.0.len() } else { 0 } {
            let near = self.0.iter().cycle().skip(n).take(60).map(|other| self.0[n].at - other.at);
            let away = near.filter(|offset| offset.length() < 8.0).fold(0.0, |sum, offset| sum + offset.x);
            self.0[n].velocity.x += 0.01 * away;
        }
        for it in &mut self.0 {
            it.cooldown.advance(TICK_SECS);
            it.charge += TICK_SECS;
            if it.charge > 3.0 + it.health as f32 {
                (it.mode, it.charge) = (Mode::Idle, 0.0);
                it.cooldown.start(0.5);
            } else if matches!(it.mode, Mode::Idle) && !it.cooldown.is_running() {
                it.mode = Mode::Patrol { towards: if it.at.x > 1400.0 { -1.0 } else { 1.0 } };
            }
            it.velocity.x = approach(it.velocity.x, if let Mode::Patrol { towards } = it.mode { towards * 40.0 } else { 0.0 }, 3.0);
            it.at += it.velocity * TICK_SECS;
        }
        Ok(())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.0.iter().for_each(|it| canvas.rect(Rect::around(it.at, vec2(3.0, 3.0)), rgb(0xc05030)));
    }
}
"#;

pub fn game(name: &str) -> Result<Scratch> {
    let scratch = Scratch::gameplay(name);
    // The kit is there to be edited too, as it is in the checkout.
    copy_folder(&root().join("api/kit"), &scratch.path("kit"));
    edit(&scratch.path("Cargo.toml"), &root().join("api/kit").to_string_lossy(), "kit");
    fs::write(scratch.path("src/crowd.rs"), CROWD)?;
    let lib = scratch.path("src/lib.rs");
    edit(&lib, "mod check;", "mod check;\nmod crowd;");
    edit(&lib, "    time: GameTime,", "    time: GameTime,\n    crowd: crowd::Crowd,");
    edit(&scratch.path("src/simulate.rs"), "cx.step_physics(secs)?;", "self.crowd.tick(cx)?;\ncx.step_physics(secs)?;");
    edit(&lib, "room.shots.draw(", "self.crowd.draw(canvas);\nroom.shots.draw(");
    let begin = scratch.path("src/travel.rs");
    edit(&begin, "time: GameTime::default(),", "time: GameTime::default(),\ncrowd: Default::default(),");
    Ok(scratch)
}

/// The lines of Rust in a folder, without the bot and the kit.
pub fn lines(folder: &std::path::Path) -> usize {
    let count = |path: std::path::PathBuf| {
        if ["bot", "kit"].iter().any(|other| path.ends_with(other)) {
            0
        } else if path.is_dir() {
            lines(&path)
        } else if path.extension() != Some("rs".as_ref()) {
            0
        } else {
            fs::read_to_string(path).map_or(0, |text| text.lines().count())
        }
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| count(entry.path())).sum()
}
