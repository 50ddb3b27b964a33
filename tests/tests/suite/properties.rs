//! Seeded random rooms under seeded random input.

use crate::rooms::Play;
use fastrand::Rng;
use hotsplice_tests::assets_with;

const WIDTH: usize = 30;
const HEIGHT: usize = 18;
const ROOMS: u64 = 24;
const TICKS: usize = 900;

/// Blocks, slopes, platforms, ladders, a pool, a lift, a piston and perhaps a crate.
fn room(rng: &mut Rng, with_crate: bool) -> Vec<Vec<char>> {
    let mut rows = vec![vec!['.'; WIDTH]; HEIGHT];
    let mut paint = |rng: &mut Rng, letters: &str, height: usize, low: bool| {
        let (x, y) = (
            rng.usize(..=WIDTH - letters.len()),
            if low { HEIGHT - 1 - height } else { rng.usize(3..HEIGHT - height) },
        );
        rows[y..y + height].iter_mut().for_each(|row| _ = row.splice(x..x + letters.len(), letters.chars()));
    };
    for _ in 0..14 {
        let pieces =
            [("###", 1), ("#", 3), ("##", 2), ("/#\\", 1), ("ab#cd", 1), ("/", 1), ("cd", 1), ("----", 1), ("H", 6)];
        let ((letters, height), low) = (pieces[rng.usize(..pieces.len())], rng.bool());
        paint(rng, letters, height, low);
    }
    // Each object has columns of its own, so that none cuts into another.
    let mut columns = [0, 6, 12, 18, 24];
    rng.shuffle(&mut columns);
    let objects = [("WWWW", 3), ("LLL", 1), ("MM", 2), ("P", 1), (if with_crate { "C" } else { "." }, 1)];
    for ((letters, height), x) in objects.into_iter().zip(columns) {
        let y = rng.usize(HEIGHT - 7..HEIGHT - height);
        rows[y..y + height].iter_mut().for_each(|row| _ = row.splice(x + 1..x + 1 + letters.len(), letters.chars()));
    }
    rows[HEIGHT - 1] = vec!['#'; WIDTH];
    rows
}

fn mirrored(rows: &[Vec<char>]) -> Vec<Vec<char>> {
    let swap = |letter: &char| "/\\abcd".find(*letter).map_or(*letter, |at| "\\/dcba".as_bytes()[at] as char);
    rows.iter().map(|row| row.iter().rev().map(swap).collect()).collect()
}

fn start(rows: &[Vec<char>], seed: u64, side: f32) -> Play {
    let mut rng = Rng::with_seed(seed);
    let mut route = || {
        format!(
            "dx = {}, dy = {}, speed = {}, wait = 0.2",
            side * rng.i32(-120..120) as f32,
            rng.i32(-60..60),
            rng.i32(30..200)
        )
    };
    let objects = format!(
        "L = {{ {}, one_way = {} }}, M = {{ {} }}, W = {{ rise = 20, period = 3 }}",
        route(),
        seed.is_multiple_of(2),
        route()
    );
    let drawing: Vec<String> = rows.iter().map(String::from_iter).collect();
    let assets = assets_with(&[("lab", &drawing.join("\n"))], &objects);
    // The atlas of the real world would be most of each snapshot, and has no part in these rooms.
    let mut files = assets.files().clone();
    files.remove("maps/hotsplice.world");
    let mut play = Play::new(assets.updated(&files, &[]).into());
    play.face(side);
    play
}

fn input(rng: &mut Rng) -> Vec<Vec<&'static str>> {
    let mut held = Vec::new();
    let tick = |_| {
        for (action, chance) in [("left", 0.3), ("right", 0.4), ("up", 0.2), ("down", 0.2), ("jump", 0.5)] {
            if rng.f32() < 0.07 {
                held.retain(|other| *other != action);
                held.extend((rng.f32() < chance).then_some(action));
            }
        }
        held.clone()
    };
    (0..TICKS).map(tick).collect()
}

#[test]
fn the_player_is_never_inside_a_solid_out_of_bounds_or_non_finite() {
    let mut states = std::collections::BTreeSet::new();
    for seed in 0..ROOMS {
        let mut rng = Rng::with_seed(seed);
        let mut play = start(&room(&mut rng, true), seed, 1.0);
        for actions in input(&mut rng) {
            play.tick(&actions);
            let values = play.sim.readouts().unwrap().values;
            let [x, y, vx, vy] =
                ["x", "y", "vx", "vy"].map(|name| values[&format!("player.{name}")].as_f64().unwrap_or(f64::NAN));
            let in_bounds =
                (7.0..=WIDTH as f64 * 16.0 - 7.0).contains(&x) && (-64.0..=(HEIGHT - 1) as f64 * 16.0).contains(&y);
            // Being crushed is the one way to be inside something.
            let is_free = values["player.inside"] == false || values["player.state"] == "hurt";
            assert!(in_bounds && is_free && (vx + vy).is_finite(), "seed {seed}, tick {}: {values:?}", play.sim.tick());
            states.insert(values["player.state"].as_str().unwrap().to_owned());
        }
    }
    assert!(
        ["climb", "crouch", "hurt", "slide", "swim", "wall_slide"].iter().all(|state| states.contains(*state)),
        "{states:?}"
    );
}

/// Without a crate: rapier's solver is not mirror-exact.
#[test]
fn a_mirrored_room_and_input_give_the_mirrored_path() {
    for seed in 0..ROOMS {
        let mut rng = Rng::with_seed(seed);
        let mut rows = room(&mut rng, false);
        // Of two free places equally near a start inside a wall, neither is the other's mirror image.
        let (y, x) = rows
            .iter()
            .enumerate()
            .find_map(|(y, row)| Some((y, row.iter().position(|letter| *letter == 'P')?)))
            .unwrap();
        (y - 2..y).for_each(|y| rows[y][x] = '.');
        let (mut play, mut mirror) = (start(&rows, seed, 1.0), start(&mirrored(&rows), seed, -1.0));
        for actions in input(&mut rng) {
            let other = |action: &&'static str| {
                [("left", "right"), ("right", "left")].iter().find(|it| it.0 == *action).map_or(*action, |it| it.1)
            };
            play.tick(&actions);
            mirror.tick(&actions.iter().map(other).collect::<Vec<_>>());
            let [here, there] = [&mut play, &mut mirror].map(|play| play.sim.readouts().unwrap().trail.unwrap());
            let apart = [here.x + there.x - WIDTH as f32 * 16.0, here.y - there.y];
            assert!(
                apart.iter().all(|apart| apart.abs() <= 0.01),
                "seed {seed}, tick {}: {apart:?} in {}",
                play.sim.tick(),
                play.read("player.state")
            );
        }
    }
}

#[test]
fn a_snapshot_at_any_tick_goes_on_identically() {
    for seed in 0..ROOMS / 2 {
        let mut rng = Rng::with_seed(seed);
        let mut play = start(&room(&mut rng, true), seed, 1.0);
        let mut restless = play.restored();
        // A new instance reads all the tuning, which is most of its cost, so other ticks load into the same one.
        let renewal = rng.u64(..TICKS as u64 / 2);
        for actions in input(&mut rng) {
            let tick = play.sim.tick();
            let snapshot = restless.sim.snapshot().unwrap();
            assert_eq!(restless.sim.hash_with(&snapshot.state), play.sim.hash().unwrap(), "seed {seed}, tick {tick}");
            restless.sim.restore(&snapshot).unwrap();
            if tick == renewal {
                restless = restless.restored();
            }
            play.tick(&actions);
            restless.tick(&actions);
        }
    }
}
