//! Each tactic against each machine and some mixes, on a flat floor with every unlock. A Lamprey gets a pool.

use super::attempt::{Tally, Terms, attempt};
use super::player::{Player, Skill, Tactic};
use crate::chart::TILE_PX;
use crate::pad::Pad;
use crate::rehearsal::Rehearsal;
use crate::run::Game;
use crate::sight::Sight;
use anyhow::Result;
use hotsplice_api::{Vec2, vec2};
use hotsplice_assets::File;
use hotsplice_sim::{Environment, Sim, StartConditions};
use serde_json::{Value, json};
use std::sync::Arc;

pub const MACHINES: &[&str] =
    &["scout", "enforcer", "hauler", "walker", "duelist", "turret", "drone", "lamprey", "dredger", "shear", "kite"];
pub const MIXES: [&[&str]; 9] = [
    &["scout", "scout", "scout"],
    &["enforcer", "enforcer", "enforcer"],
    &["hauler", "scout", "scout"],
    &["walker", "turret", "drone"],
    &["duelist", "enforcer", "drone"],
    &["hauler", "walker", "drone", "drone"],
    &["lamprey", "dredger", "scout"],
    &["kite", "enforcer", "walker"],
    &["shear", "duelist", "kite"],
];

const ROOM: &str = "duel";
const SIZE: Vec2 = vec2(640.0, 400.0);
const FLOOR_Y: f32 = 320.0;
const POOL_X: f32 = 384.0;
const HERO_X: f32 = 280.0;
/// Where the machines stand, from the hero.
const PLACES_PX: [f32; 4] = [170.0, -170.0, 260.0, -230.0];
const MOST_SECS: f32 = 40.0;

/// The tactic has the middling player's eyes and hands, and its attention never lapses.
pub fn duel(game: Game, machines: &[&str], tactic: Tactic, seeds: std::ops::Range<u64>) -> Result<Tally> {
    let mut files = game.assets.files().clone();
    files.insert(format!("maps/lab/{ROOM}.tmj"), File::new(map(machines).to_string().into_bytes()));
    let assets = Arc::new(game.assets.updated(&files, &[]));
    let start = [("room", ROOM), ("unlock", "all"), ("scene", "")].map(|(key, it)| (key.to_owned(), it.to_owned()));
    let environment = Environment::new(game.plugin, StartConditions::default(), assets.clone())?;
    let is_won = |sight: &Sight| sight.count("dealt") > 0 && sight.count("enemies") == 0;
    let terms = Terms { is_won: &is_won, most_secs: MOST_SECS, home: &|_| vec2(HERO_X, FLOOR_Y) };
    let one = |seed: u64| {
        let start_conditions = Arc::new(StartConditions { seed, start: start.clone().into(), ..Default::default() });
        let sim = Sim::start(game.plugin, Environment { start_conditions, ..environment.clone() })?;
        let mut copy = Rehearsal::new(sim, Pad::new(&environment.actions), game.reach)?;
        let skill = Skill { inattention: 0.0, ..Skill::MIDDLING };
        attempt(&mut copy, &assets, Player::new(skill, Some(tactic), seed), &terms, &mut |_, _| Ok(()))
    };
    seeds.map(one).collect::<Result<_>>().map(Tally)
}

fn map(machines: &[&str]) -> Value {
    let mut objects = Vec::new();
    let mut add = |class: &str, name: &str, min: Vec2, size: Vec2, properties: Value| {
        objects.push(json!({
            "id": objects.len() + 1, "type": class, "name": name, "point": size == Vec2::ZERO,
            "x": min.x, "y": min.y, "width": size.x, "height": size.y, "properties": properties,
        }));
    };
    let bank_x = if machines.contains(&"lamprey") { POOL_X } else { SIZE.x };
    add("collision", "", vec2(0.0, FLOOR_Y), vec2(bank_x, SIZE.y - FLOOR_Y), json!([]));
    if bank_x < SIZE.x {
        add("collision", "", vec2(bank_x, SIZE.y - TILE_PX), vec2(SIZE.x - bank_x, TILE_PX), json!([]));
        add("water", "", vec2(bank_x, FLOOR_Y + 4.0), SIZE - vec2(bank_x, FLOOR_Y + 4.0), json!([]));
    }
    for x in [0.0, SIZE.x - TILE_PX] {
        add("collision", "", vec2(x, 0.0), vec2(TILE_PX, SIZE.y), json!([]));
    }
    add("start", "", vec2(HERO_X, FLOOR_Y), Vec2::ZERO, json!([]));
    add("encounter", ROOM, Vec2::ZERO, SIZE, json!([]));
    for (&kind, across) in machines.iter().zip(PLACES_PX) {
        let text = |name: &str, value: &str| json!({ "name": name, "type": "string", "value": value });
        let facing = json!({ "name": "facing", "type": "float", "value": -across.signum() });
        let height = match kind {
            "drone" | "kite" => 80.0,
            "shear" => 20.0,
            "lamprey" => -30.0,
            _ => 0.0,
        };
        let across = if bank_x < SIZE.x && kind != "lamprey" { -across.abs().min(240.0) } else { across };
        let at = vec2(HERO_X + across, FLOOR_Y - height);
        add("machine", "", at, Vec2::ZERO, json!([text("kind", kind), text("encounter", ROOM), facing]));
    }
    json!({
        "type": "map", "orientation": "orthogonal", "tilewidth": TILE_PX as u32, "tileheight": TILE_PX as u32,
        "width": (SIZE.x / TILE_PX) as u32, "height": (SIZE.y / TILE_PX) as u32, "tilesets": [],
        "layers": [{ "type": "objectgroup", "id": 1, "name": "things", "objects": objects }],
    })
}

/// The index of the quickest tactic among those that mostly win without a hit. Of equals, the first counts.
pub fn quickest_safe(tallies: &[Tally]) -> Option<usize> {
    let safe = tallies.iter().enumerate().filter(|(_, tally)| tally.is_safe());
    let times = safe.filter_map(|(index, tally)| Some((index, tally.win_secs()?)));
    times.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
