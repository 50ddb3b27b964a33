//! The second game, in `examples/tugball`, through the real development host.

use hotsplice_api::{Vec2, vec2};
use hotsplice_tests::*;
use serde_json::{Value, json};
use std::{collections::BTreeSet, path::PathBuf, process::Command};

fn folder() -> PathBuf {
    root().join("examples/tugball")
}

fn readouts(drive: &mut Drive) -> Value {
    drive.ok(json!({ "cmd": "watch" }))["values"].take()
}

/// What a plain player would hold: get behind the ball, wind up, and let go when it is in line with the far dock.
fn choose(seen: &Value, player: &str, dock_x: f32) -> Vec<String> {
    let number = |name: String| seen[name].as_f64().unwrap() as f32;
    let [tug, ball] = [player, "ball"].map(|name| vec2(number(format!("{name}.x")), number(format!("{name}.y"))));
    let way = (vec2(dock_x, 0.0) - ball).normalized();
    let is_in_line = (ball - tug).normalized().dot(way) > 0.8;
    let Vec2 { x, y } = (if is_in_line { ball } else { ball - way * 60.0 } - tug).normalized();
    let throws = is_in_line && tug.distance(ball) < 115.0 && number(format!("{player}.power")) > 0.6;
    let actions = [("left", x < -0.4), ("right", x > 0.4), ("up", y < -0.4), ("down", y > 0.4), ("swing", !throws)];
    actions.iter().filter(|(_, is_held)| *is_held).map(|(action, _)| format!("{player}.{action}")).collect()
}

#[test]
fn two_players_play_to_a_goal_and_a_reload_in_mid_swing_changes_nothing() {
    let [mut plain, mut reloaded] = [(); 2].map(|()| Drive::start(&[&"--game", &folder()]));
    let (mut phases, mut winches) = (Vec::new(), BTreeSet::new());
    for turn in 0.. {
        assert!(turn < 5000, "nobody scores: {}", readouts(&mut plain));
        let seen = readouts(&mut plain);
        phases.push(seen["phase"].as_str().unwrap().to_owned());
        phases.dedup();
        if phases.len() == 5 {
            break;
        }
        for player in ["player1", "player2"].into_iter().filter(|_| seen["phase"] == "play") {
            let winch = seen[format!("{player}.winch")].as_str().unwrap().to_owned();
            if matches!(winch.as_str(), "whirling" | "thrown") && winches.insert((player, winch)) {
                let report = reloaded.ok(json!({ "cmd": "reload" }))["report"].take();
                assert_eq!([&report["defaulted"], &report["dropped"], &report["problems"]], [&json!([]); 3]);
            }
        }
        let held = match seen["phase"].as_str() {
            Some("play") => [choose(&seen, "player1", 300.0), choose(&seen, "player2", -300.0)].concat(),
            _ => ["swing", "player2.swing"].map(str::to_owned).to_vec(),
        };
        let held: Vec<_> = held.iter().map(String::as_str).collect();
        assert_eq!(plain.play(&held, 5), reloaded.play(&held, 5), "the ticks and hashes differ");
    }
    assert_eq!(phases, ["lobby", "countdown", "play", "goal", "countdown"]);
    assert_eq!(winches.len(), 4, "each player whirls and throws: {winches:?}");
    assert!([json!([1, 0]), json!([0, 1])].contains(&reloaded.state("score")));
    assert_eq!(reloaded.state("harbour.name"), "Mill Race", "the next round has the next layout");
}

#[test]
fn its_assets_are_sound_and_its_scenarios_pass() {
    for (command, verdict) in [("check", ", 0 faults"), ("lab", " passed, 0 failed")] {
        let mut host = Command::new(built("hotsplice-dev"));
        host.args([command, "--game"]).arg(folder()).env("HOTSPLICE_CHECKOUT", root());
        let ran = host.env("CARGO_TARGET_DIR", target()).output().unwrap();
        let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
        assert!(ran.status.success() && said.contains(verdict), "{said}");
    }
}
