//! A copy of the game with 2,000 more entities in it, and with as much more code as is asked for.
//!
//! The added code is shaped like the game's own: a file for each kind of machine, with serde state, a state enum, and
//! branching logic that calls the API.

use anyhow::Result;
use hotsplice_tests::{Scratch, edit};
use std::fs;

/// The line that a logic edit changes, and the field that a new one is put after.
pub const LOGIC: &str = "let pace = ";
pub const FIELD: &str = "    pub charge: f32,";

const KIND: &str = r#"use hotsplice_api::prelude::*;
use hotsplice_kit::{Timer, approach};

#[derive(Serialize, Deserialize, Default)]
pub struct Machine {
    pub at: Vec2,
    pub velocity: Vec2,
    pub health: u32,
    pub charge: f32,
    pub mode: Mode,
    pub cooldown: Timer,
    pub body: Option<BodyId>,
}

#[derive(Serialize, Deserialize, Default, Clone, Copy, PartialEq)]
pub enum Mode {
    #[default]
    Idle,
    Patrol { towards: f32 },
    Telegraph(f32),
    Attack,
    Stagger,
}

#[derive(Serialize, Deserialize, Default)]
pub struct Memory {
    pub seen_at: Vec2,
    pub seen_secs: f32,
    pub attacks: u32,
    pub route: Vec<Vec2>,
    pub name: String,
}

impl Machine {
    pub fn tick(&mut self, cx: &mut Context, memory: &mut Memory) -> Result {
        let pace = 40.0;
        self.cooldown.advance(TICK_SECS);
        self.mode = match self.mode {
            Mode::Idle if !self.cooldown.is_running() => Mode::Patrol { towards: if self.at.x > 1400.0 { -1.0 } else { 1.0 } },
            Mode::Patrol { .. } if self.charge > 3.0 + self.health as f32 => Mode::Telegraph(0.4),
            Mode::Telegraph(left) if left > 0.0 => Mode::Telegraph(left - TICK_SECS),
            Mode::Telegraph(_) => Mode::Attack,
            Mode::Attack => self.choose(cx, memory)?,
            other => other,
        };
        let wanted = if let Mode::Patrol { towards } = self.mode { towards * pace } else { 0.0 };
        self.velocity.x = approach(self.velocity.x, wanted, 3.0);
        self.at += self.velocity * TICK_SECS;
        self.charge += TICK_SECS;
        Ok(())
    }

    fn choose(&mut self, cx: &mut Context, memory: &mut Memory) -> Result<Mode> {
        memory.attacks += 1;
        self.charge = 0.0;
        self.cooldown.start(0.5);
        match memory.attacks % 1000 {
ARMS            _ => Ok(Mode::Idle),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(Rect::around(self.at, vec2(3.0, 3.0)), rgb(0xc05030));
    }
MOVES}
"#;

const MOVE: &str = r#"
    fn move_@(&mut self, cx: &mut Context, memory: &mut Memory) -> Result<Mode> {
        let (reach, filter) = (vec2(@.5, 24.0), Filter { mask: 1, ..Filter::default() });
        let Some(hit) = cx.cast_ray(self.at, reach, filter)? else {
            memory.seen_secs = (memory.seen_secs - TICK_SECS * @.0).max(0.0);
            return Ok(Mode::Idle);
        };
        let towards = (memory.seen_at - self.at).normalized();
        if hit.normal.dot(towards) > 0.5 && self.health > @ {
            self.velocity = towards.rotated(0.@) * (60.0 + self.charge);
            cx.play_with("sounds/step_1.wav", Sound { volume: 0.1, ..Sound::default() })?;
        } else if let Some(body) = self.body {
            let bounds = cx.body(body)?.bounds.grown(@.0);
            self.health += u32::from(bounds.contains(memory.seen_at));
            cx.push_body(body, towards * @.0)?;
        }
        memory.route.retain(|point| (*point - self.at).length() > @.0);
        if memory.route.len() < 3 {
            memory.route.push(self.at + reach * hit.fraction);
            memory.name = format!("move {} of {}", @, memory.attacks);
        }
        Ok(if self.health > 100 { Mode::Stagger } else { Mode::Idle })
    }
"#;
const MOVES: usize = 9;

const CROWD: &str = r#"use hotsplice_api::prelude::*;
MODULES
#[derive(Serialize, Deserialize, Default)]
pub struct Crowd {
FIELDS}

impl Crowd {
    pub fn tick(&mut self, cx: &mut Context) -> Result {
TICKS        Ok(())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
DRAWS    }
}
"#;

/// One entity in ten has a dynamic body.
const TICK: &str = r#"        while self.kind@.0.len() < COUNT {
            let n = self.kind@.0.len() + @ * COUNT;
            let (at, shape) = (vec2(40.0 + (n * 37 % 2700) as f32, 60.0 + (n % 11) as f32 * 9.0), Shape::circle(Vec2::ZERO, 3.0));
            let body = (n % 10 == 0).then(|| cx.add_body(at, shape, BodySettings { layers: 4, mask: 1, ..BodySettings::DYNAMIC })).transpose()?;
            self.kind@.0.push(kind@::Machine { at, body, health: n as u32 % 7, charge: (n % 97) as f32 / 31.0, ..Default::default() });
        }
        for machine in &mut self.kind@.0 {
            machine.tick(cx, &mut self.kind@.1)?;
        }
"#;

/// The kinds are dealt out to `crates` crates beside the game's own, as its features are to be when it grows.
pub fn game(name: &str, kinds: usize, crates: usize) -> Result<Scratch> {
    let scratch = Scratch::gameplay(name);
    let each = |count: usize, text: &str| (0..count).map(|n| text.replace('@', &n.to_string())).collect::<String>();
    let kind = KIND
        .replace("ARMS", &each(MOVES, "            @ => self.move_@(cx, memory),\n"))
        .replace("MOVES", &each(MOVES, MOVE));
    fs::create_dir(scratch.path("src/crowd"))?;
    let (manifest, mut uses) = (fs::read_to_string(scratch.path("Cargo.toml"))?, String::new());
    let needs = manifest.split("\n\n").find(|table| table.starts_with("[dependencies]")).unwrap_or_default();
    for part in 0..crates {
        let (package, folder) = (format!("{name}_part{part}"), scratch.path(&format!("part{part}")));
        fs::create_dir_all(folder.join("src"))?;
        fs::write(folder.join("Cargo.toml"), format!("[package]\nname = {package:?}\nedition = \"2024\"\n{needs}"))?;
        let own: Vec<_> = (part..kinds).step_by(crates).map(|n| format!("kind{n}")).collect();
        own.iter().try_for_each(|module| fs::write(folder.join(format!("src/{module}.rs")), &kind))?;
        fs::write(
            folder.join("src/lib.rs"),
            own.iter().map(|module| format!("pub mod {module};\n")).collect::<String>(),
        )?;
        edit(
            &scratch.path("Cargo.toml"),
            "[dependencies]",
            &format!("[dependencies]\n{package}.path = \"part{part}\""),
        );
        uses += &format!("use {package}::*;\n");
    }
    let crowd = CROWD
        .replace("MODULES", &uses)
        .replace("FIELDS", &each(kinds, "    kind@: (Vec<kind@::Machine>, kind@::Memory),\n"))
        .replace("TICKS", &each(kinds, &TICK.replace("COUNT", &2000_usize.div_ceil(kinds).to_string())))
        .replace("DRAWS", &each(kinds, "        self.kind@.0.iter().for_each(|machine| machine.draw(canvas));\n"));
    fs::write(scratch.path("src/crowd/mod.rs"), crowd)?;
    let lib = scratch.path("src/lib.rs");
    edit(&lib, "mod check;", "mod check;\nmod crowd;");
    edit(&lib, "    time: GameTime,", "    time: GameTime,\n    crowd: crowd::Crowd,");
    edit(&lib, "cx.step_physics(secs)?;", "self.crowd.tick(cx)?;\ncx.step_physics(secs)?;");
    edit(&lib, "self.player.draw(canvas)?;", "self.crowd.draw(canvas);\nself.player.draw(canvas)?;");
    edit(
        &scratch.path("src/travel.rs"),
        "time: GameTime::default(),",
        "time: GameTime::default(),\ncrowd: Default::default(),",
    );
    Ok(scratch)
}

/// The lines of Rust in a folder.
pub fn lines(folder: &std::path::Path) -> usize {
    let count = |path: std::path::PathBuf| {
        if path.is_dir() {
            lines(&path)
        } else if path.extension() != Some("rs".as_ref()) {
            0
        } else {
            fs::read_to_string(path).map_or(0, |text| text.lines().count())
        }
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| count(entry.path())).sum()
}
