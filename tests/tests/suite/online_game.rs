//! This game online: what is shared, and what stays on one machine.

use hotsplice_api::Slot;
use hotsplice_assets::Assets;
use hotsplice_net::OwnGame;
use hotsplice_reload::{Guard, Library, Project};
use hotsplice_runner::state_tree;
use hotsplice_tests::*;
use serde_json::json;
use std::{collections::BTreeSet, sync::Arc};

const ROOM: &str = "#........................#\n#........................#\n#........................#\n\
                    #....P..K.............^^^#\n##########################\n";

fn pair(start: &[(&str, &str)], prepare: impl FnOnce(&mut Peer)) -> Table {
    let assets = assets_with(&[("lab", ROOM)], "");
    let mut host = Peer::new(&linked_game(), assets.clone(), start);
    prepare(&mut host);
    let mut table = Table::new(host);
    table.peers[0].online.options.lag_ms = 100;
    table.add(Peer::new(&linked_game(), assets, &[]));
    table.run(40);
    table
}

fn both(table: &mut Table, name: &str) -> [serde_json::Value; 2] {
    [0, 1].map(|peer| table.peers[peer].readout(name))
}

fn number(table: &mut Table, name: &str) -> f64 {
    table.peers[0].readout(name).as_f64().unwrap()
}

#[test]
fn a_menu_on_one_machine_does_not_freeze_the_other() {
    // The guest arrives while the host is in the pause menu.
    let mut table = pair(&[("room", "lab")], |host| {
        host.hold(&["pause"]);
        host.tick_offline();
        host.hold(&[]);
        assert_eq!(host.readout("screen"), "pause");
    });
    assert_eq!(both(&mut table, "screen"), ["play", "play"]);
    assert_eq!(both(&mut table, "players"), [2, 2]);
    table.tap(0, "pause");
    assert_eq!(both(&mut table, "screen"), ["pause", "play"]);
    let [wren, tam] = ["player.x", "player2.x"].map(|name| number(&mut table, name));
    table.peers.iter_mut().for_each(|peer| peer.hold(&["right"]));
    table.run(40);
    table.peers.iter_mut().for_each(|peer| peer.hold(&[]));
    table.run(40);
    assert_eq!(number(&mut table, "player.x"), wren);
    assert!(number(&mut table, "player2.x") > tam + 60.0);

    // Tam has passed the checkpoint, which saves on the host alone.
    table.peers.iter().for_each(|peer| peer.own.store.flush());
    let slots = [0, 1].map(|peer| hotsplice_storage::SaveStore::open(table.peers[peer].folder.path()).1.slots);
    assert!(slots[0].values().any(|slot| matches!(slot, Slot::Good(_))) && slots[1].is_empty(), "{slots:?}");

    table.peers[1].online.leave();
    table.until("the host to be alone", |peers| peers[0].online.stats().is_none());
    table.peers[0].tick_offline();
    assert_eq!(both(&mut table, "screen"), ["play", "title"]);
    assert_eq!(number(&mut table, "players"), 1.0);
}

#[test]
fn each_player_has_their_own_assists_and_volume() {
    let mut table = pair(&[("room", "lab")], |_| {});
    let own = &mut table.peers[1].own;
    own.change_setting("no_damage", Some(hotsplice_api::tuning::Value::Flag(true)));
    own.change_setting("volume", Some(hotsplice_api::tuning::Value::Number(0.5)));
    table.run(60);
    let volume = |peer: &Peer| peer.outputs.last().unwrap().sounds.mixes[&hotsplice_api::Bus::Music.into()].volume;
    assert_eq!([0, 1].map(|peer| volume(&table.peers[peer])), [1.0, 0.5]);
    table.peers.iter_mut().for_each(|peer| peer.hold(&["right"]));
    let mut was_hurt = false;
    table.until("both to meet the spikes", |peers| {
        was_hurt |= peers[0].readout("player2.state") == "hurt";
        was_hurt && peers[0].readout("player.health").as_u64() < Some(5)
    });
    assert_eq!(both(&mut table, "player2.health"), [5, 5]);
}

#[test]
fn a_guest_shops_alone_with_the_shared_scrap() {
    let assets = game_assets();
    let (_, map) = assets.maps().find(|(path, _)| path.contains("stop_seven")).unwrap();
    let vendor =
        map.loaded.map.objects.iter().find(|it| it.class == "person" && it.name == "vendor").unwrap().area.feet();
    let mut table = pair(&[("room", "stop_seven"), ("at", &format!("{},{}", vendor.x, vendor.y))], |host| {
        let state = state_tree::set(&host.own.sim.state().unwrap(), "progress.scrap", &json!(500)).unwrap();
        host.own.sim.load(&state).unwrap();
    });
    while table.peers[1].readout("screen") != "shop" {
        let action = if table.peers[1].readout("screen") == "play" { "interact" } else { "skip" };
        table.tap(1, action);
        assert!(table.peers[0].confirmed() < 3000, "the shop does not open");
    }
    table.run(30);
    assert_eq!(both(&mut table, "screen"), ["play", "shop"]);
    let item = table.peers[1].readout("menu.item").as_str().unwrap().to_owned();
    table.tap(1, "confirm");
    table.tap(1, "confirm");
    let price = 500.0 - number(&mut table, "score");
    assert_says(table.peers[0].readout("flags").as_str().unwrap(), &[&item]);
    let listed = std::fs::read_to_string(root().join("scenarios/pinned/shop.toml")).unwrap();
    assert_says(listed.lines().find(|line| line.contains(&item)).unwrap(), &[&format!("price = {price},")]);
}

#[test]
fn a_guest_cannot_touch_the_hosts_saves_or_cheat_by_a_message() {
    let mut table = pair(&[], |_| {});
    assert_eq!(both(&mut table, "screen"), ["title", "title"]);
    table.tap(1, "confirm");
    assert_eq!(both(&mut table, "screen"), ["title", "title"]);
    table.tap(0, "confirm");
    assert_eq!(both(&mut table, "screen"), ["slots", "slots"]);

    let mut sim = start_game(assets_with(&[("lab", ROOM)], ""), &[("room", "lab")]);
    let lies = [
        json!({ "SetFlag": "dash" }),
        json!({ "Delete": { "slot": "slot1" } }),
        json!({ "NewGame": { "slot": "slot1" } }),
        json!({ "Buy": { "flag": "mod_edge", "price": 0 } }),
        json!({ "Ride": { "room": "nowhere" } }),
        json!({ "StartRun": { "room": "pump_hall" } }),
        json!({ "ToggleModule": "mod_edge" }),
    ];
    let mut send = |message: &serde_json::Value| {
        let bytes = hotsplice_api::codec::encode(message).unwrap();
        let mut frame = hotsplice_input::InputFrame::default();
        let pieces = hotsplice_input::Piece::split(&bytes).chain([Default::default(); 40]);
        let saves = pieces.map(|piece| {
            (frame.extras.peers, frame.extras.pieces[1]) = (3, piece);
            sim.step(&frame).unwrap().saves.len()
        });
        (saves.sum::<usize>() > 0, ["room", "flags"].map(|name| sim.readouts().unwrap().values[name].clone()))
    };
    for lie in &lies {
        assert_eq!(send(lie), (false, [json!("lab"), json!("")]), "{lie}");
    }
    assert!(send(&json!("Save")).0, "an honest message in this form is obeyed");
}

#[test]
fn tugball_and_swarm_stay_in_step_under_loss() {
    for (game, start) in [("tugball", "swing"), ("swarm", "confirm")] {
        let (project, folder) =
            (Project::find(&root().join("examples").join(game)).unwrap(), tempfile::tempdir().unwrap());
        let library = Library::open(project.build(folder.path(), false).unwrap().file, &Guard::default()).unwrap();
        let assets = Arc::new(Assets::new(project.read_assets().unwrap()));
        let mut table = Table::new(Peer::new(&library.plugin, assets.clone(), &[]));
        (table.peers[0].online.options.lag_ms, table.peers[0].online.options.loss_percent) = (100, 5);
        table.add(Peer::new(&library.plugin, assets, &[]));
        (0..2).for_each(|peer| table.tap(peer, start));
        let mut hashes = BTreeSet::new();
        for (turn, action) in ["left", "up", "right", "down"].into_iter().cycle().take(150).enumerate() {
            if turn >= 15 && table.peers[0].online.stats().unwrap().rollbacks > 5 {
                break;
            }
            table.peers[turn % 2].hold(&[action]);
            table.run(20);
            let tick = table.peers.iter_mut().map(Peer::confirmed).min().unwrap();
            let [host, guest] = [0, 1].map(|peer| table.peers[peer].online.hash_at(tick).unwrap());
            assert!(host == guest && hashes.insert(host), "{game} at tick {tick}");
        }
        assert!(table.peers[0].online.stats().unwrap().rollbacks > 5, "{game}");
    }
}

#[test]
fn each_player_reads_their_own_language_and_a_scene_waits_for_the_longer_text() {
    let long = format!("up_the = {}", "한 번 더. ".repeat(60));
    let assets = crate::screens::edited("lang/ko/dialogue.ftl", "up_the = ", &long);
    let presses = |language: &str| {
        let (mut table, mut guest) = (
            Table::new(Peer::new(&linked_game(), assets.clone(), &[])),
            Peer::new(&linked_game(), assets.clone(), &[]),
        );
        guest.own.change_setting("language", Some(hotsplice_api::tuning::Value::Text(language.to_owned())));
        table.add(guest);
        table.run(40);
        (0..2).for_each(|_| table.tap(0, "confirm"));
        table.until("the opening scene", |peers| peers.iter_mut().all(|peer| peer.readout("menu.item") == "signal"));
        table.run(20);
        let is_korean = [0, 1].map(|peer| {
            let sim = table.peers[peer].shown();
            let mut list = sim.empty_frame();
            sim.draw(1.0, &mut list).unwrap();
            list.main.quads.iter().any(|quad| quad.image == hotsplice_api::ImageId::of("fonts/ko.otf"))
        });
        assert_eq!(is_korean, [false, language == "ko"]);
        (1..).find(|_| (table.tap(0, "confirm"), both(&mut table, "screen")).1 == ["play"; 2]).unwrap()
    };
    assert!(presses("ko") > presses("en") + 2);
}
