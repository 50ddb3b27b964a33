//! Goes through a run of the bot, and notes the moments that a person would have to get past.

use super::fights::{Fight, FightKind, is_hunted};
use super::jumps::{Flight, LEAD_BEATS};
use crate::pad::{BEAT_TICKS, DASH, JUMP, Keys, Pad, TETHER};
use crate::rehearsal::{Bookmark, Rehearsal};
use crate::run::Game;
use crate::steps::room_path;
use anyhow::Result;
use hotsplice_api::{Rect, map::Object, vec2};
use hotsplice_runner::replay::Replay;
use hotsplice_sim::{Environment, Sim};
use std::collections::BTreeMap;

/// A skirmish begins no sooner than this after the one before.
const SKIRMISH_GAP_BEATS: usize = 200;

pub enum Moment {
    Checkpoint,
    Fight(Fight),
    Flight(Flight),
}

/// A moment, with its room and its name or tile there.
pub type Named = (String, Moment);

/// Gives the copy of the game that the bookmarks belong to, and the moments in order.
pub fn survey(game: Game, replay: &Replay) -> Result<(Rehearsal, Vec<Named>)> {
    let (mut start_conditions, pad) = (replay.start_conditions.clone(), Pad::new(&replay.actions));
    start_conditions.start.insert("scene".to_owned(), String::new());
    let sim = Sim::start(game.plugin, Environment::new(game.plugin, start_conditions, game.assets.clone())?)?;
    let mut copy = Rehearsal::new(sim, pad.clone(), game.reach)?;
    let beats = (0..replay.input.ticks()).step_by(BEAT_TICKS as usize);
    let tape: Vec<Keys> = beats.map(|tick| pad.keys(&replay.input.at(tick))).collect();
    let is_press =
        |beat: usize| beat > 0 && tape.get(beat).is_some_and(|it| it & !tape[beat - 1] & (JUMP | TETHER | DASH) != 0);

    let (mut moments, mut marks) = (Vec::new(), BTreeMap::new());
    let (mut last_checkpoint, mut last_skirmish, mut presses) = (String::new(), None, Vec::new());
    for (beat, &keys) in tape.iter().enumerate() {
        if is_press(beat + LEAD_BEATS) {
            marks.insert(beat + LEAD_BEATS, copy.mark()?);
        }
        let before = copy.sight.clone();
        copy.press(keys)?;
        // A bookmark holds the tape, which nothing here reads.
        copy.tape.clear();
        let now = copy.sight.clone();
        let Some((_, map)) = room_path(game.assets, now.room()).filter(|_| now.screen() == "play") else { continue };
        let name = |what: &str| format!("{}/{what}", now.room());

        let is_calm =
            !now.is("fight") && now.count("attackers") == 0 && !now.is_holding() && now.text("player.attack") == "none";
        let start = marks.remove(&beat).filter(|it: &Bookmark| it.sight().room() == now.room());
        presses.extend(start.map(|start| (beat, start)));
        if !is_calm || now.damage != before.damage || now.count("dealt") != before.count("dealt") {
            presses.clear();
        } else if now.is_supported() || now.room() != before.room() {
            for (press, start) in presses.drain(..).filter(|_| !before.is_supported() && now.room() == before.room()) {
                let name = name(&start.sight().tile());
                let keys = tape[press - LEAD_BEATS..=beat].to_vec();
                moments.push((name, Moment::Flight(Flight { start, keys, landing: now.at })));
            }
        }

        let touches = |it: &&Object| Rect::standing(it.area.min, vec2(40.0, 56.0)).overlaps(now.body());
        if let Some(post) = map.objects.iter().filter(|it| it.class == "checkpoint").find(touches) {
            let name = name(&format!(
                "checkpoint at {},{}",
                (post.area.min.x / 16.0) as i32,
                (post.area.min.y / 16.0) as i32 - 1
            ));
            if std::mem::replace(&mut last_checkpoint, name.clone()) != name {
                moments.push((name, Moment::Checkpoint));
            }
        }

        if now.is("fight") && !before.is("fight") {
            let arenas = map.objects.iter().filter(|it| matches!(it.class.as_str(), "encounter" | "boss"));
            let is_here = |it: &&Object| it.area.grown(24.0).overlaps(now.body());
            let is_open = |it: &&Object| !now.has(it.properties.text("sets").unwrap_or("none"));
            if let Some(arena) = arenas.filter(is_here).find(is_open) {
                let kind = if arena.class == "boss" { FightKind::Boss } else { FightKind::Encounter };
                let name = name(arena.properties.text("kind").unwrap_or(&arena.name));
                let middle = vec2(arena.area.center().x, now.at.y);
                moments.push((name, Moment::Fight(Fight { kind, start: copy.mark()?, middle })));
            }
        } else if now.is_supported()
            && now.count("attackers") == 0
            && is_hunted(&now)
            && last_skirmish.is_none_or(|last| beat > last + SKIRMISH_GAP_BEATS)
        {
            let moment = Moment::Fight(Fight { kind: FightKind::Skirmish, start: copy.mark()?, middle: now.at });
            moments.push((name(&now.tile()), moment));
            last_skirmish = Some(beat);
        }
    }
    Ok((copy, moments))
}
