//! The cost of a crowded fight, of a change of room, and of a busy view in draw calls.

use crate::{Samples, judge, note};
use anyhow::{Result, anyhow, ensure};
use hotsplice_input::Devices;
use hotsplice_render::{Quality, Renderer};
use hotsplice_runner::state_tree;
use hotsplice_tests::{assets_with, game_assets, start_game};
use serde_json::json;

const MACHINES: usize = 50;

pub fn run() -> Result<()> {
    let (crowded, empty) = (fight(MACHINES)?, fight(0)?);
    judge("a tick with 50 machines chasing the hero", &crowded.text(), "1 ms", crowded.median() <= 1.0);
    note("  the same room with none", &empty.text());
    room_changes()?;
    draw_calls()
}

/// All are on one screen. The hero jumps and guards, and has health enough to last.
fn fight(machines: usize) -> Result<Samples> {
    let mut rows = vec![vec!['.'; 38]; 16];
    for (n, kind) in "sehwutf".chars().cycle().take(machines).enumerate() {
        rows[15 - 3 * (n / 17)][2 + 2 * (n % 17)] = kind;
    }
    rows[15][19] = 'P';
    let room: String = rows.iter().map(|row| format!("#{}#\n", String::from_iter(row))).collect();
    let flags: Vec<_> = (0..99).map(|n| format!("health_{n}")).collect();
    let assets = assets_with(&[("lab", &format!("{room}{}", "#".repeat(40)))], "");
    let mut sim = start_game(assets, &[("room", "lab"), ("unlock", &format!("all,{}", flags.join(",")))]);
    let (mut devices, mut ticks) = (Devices::default(), Samples::default());
    for tick in 0..1800 {
        let actions = [if tick % 240 < 120 { "right" } else { "left" }, if tick % 50 < 25 { "jump" } else { "guard" }];
        devices.hold(&actions.map(str::to_owned), sim.environment()).map_err(|error| anyhow!(error))?;
        let (input, is_frozen) = (devices.next_frame(&sim), sim.readouts()?.values["hit_stop"] == true);
        // A tick of hit-stop does nothing, and would flatter the figure.
        if is_frozen { sim.step(&input) } else { ticks.time(|| sim.step(&input)) }?;
    }
    ensure!(sim.readouts()?.values["enemies"] == machines, "not all of the machines lasted");
    Ok(ticks)
}

/// From the tick that changes the room until its first frame has been submitted, with each room new to the renderer.
fn room_changes() -> Result<()> {
    let (mut sim, mut renderer) = (start_game(game_assets(), &[("room", "gym")]), Renderer::headless()?);
    let (mut list, mut ticks, mut whole) = (sim.empty_frame(), Samples::default(), Samples::default());
    renderer.quality = Quality::Low;
    sim.draw(1.0, &mut list)?;
    renderer.draw(&list, 1.0)?;
    // As a window does while the title shows.
    renderer.warm_up(&list);
    std::thread::sleep(std::time::Duration::from_secs(1));
    for path in game_assets().files().keys().filter(|path| path.ends_with(".tmx")) {
        let room = path.rsplit(['/', '.']).nth(1).unwrap_or_default();
        let request = json!([{ "Travel": { "room": room, "entrance": "" } }]);
        let state = state_tree::set(&sim.state()?, "requests", &request)?;
        sim.load(&state)?;
        renderer.gpu().finish();
        whole.time(|| {
            ticks.time(|| sim.step(&Default::default()))?;
            sim.draw(1.0, &mut list)?;
            renderer.draw(&list, 1.0)
        })?;
        ensure!(sim.readouts()?.values["room"] == room, "the game did not go to {room}");
    }
    judge("a room change, with its first frame", &whole.text(), "any in 50 ms", whole.at(1.0) <= 50.0);
    note("  its tick alone", &ticks.text());
    Ok(())
}

/// At the middle one of each room's hazards, where effects crowd, or else of its checkpoints.
fn draw_calls() -> Result<()> {
    let (mut renderer, assets, mut counts) = (Renderer::headless()?, game_assets(), Vec::new());
    renderer.quality = Quality::High;
    for (path, map) in assets.maps() {
        let room = path.rsplit(['/', '.']).nth(1).unwrap_or_default();
        let of = |class| map.loaded.map.objects.iter().filter(|it| it.class == class).collect::<Vec<_>>();
        let places = Some(of("hazard")).filter(|all| !all.is_empty()).unwrap_or_else(|| of("checkpoint"));
        let Some(at) = places.get(places.len() / 2).map(|it| it.area.min) else { continue };
        let mut sim = start_game(assets.clone(), &[("room", room), ("at", &format!("{},{}", at.x, at.y))]);
        let mut list = sim.empty_frame();
        sim.step(&Default::default())?;
        sim.draw(1.0, &mut list)?;
        renderer.capture(&list)?;
        // A window adds one.
        counts.push((renderer.stats().draw_calls + 1, room));
    }
    counts.sort();
    let over: Vec<_> = counts.iter().filter(|(calls, _)| *calls > 30).collect();
    judge("draw calls in a busy view of each room", &format!("{:?} at most", counts.last()), "30", over.is_empty());
    note("  over the target", &format!("{over:?}"));
    Ok(())
}
