//! Online play in the host, with a small game that has no network code. Every socket is on loopback.

use hotsplice_api::prelude::*;
use hotsplice_api::tuning::Value;
use hotsplice_assets::{Assets, File};
use hotsplice_input::InputDevice;
use hotsplice_net::transport::{Event, Transport};
use hotsplice_net::wire::{Datagram, Message};
use hotsplice_net::{Fingerprint, Invitation};
use hotsplice_runner::{Playback, replay::Replay};
use hotsplice_sim::Plugin;
use hotsplice_tests::*;
use std::{cell::Cell, fs, sync::Arc};

const HOP: &str = "sounds/jump.wav";
const BEAT: &str = "sounds/pickup.wav";
/// A player who holds `guard` for this many ticks makes the game save.
const SAVING_TICKS: u32 = 5;

thread_local! {
    /// Something outside the state, which a game must not read.
    static OUTSIDE: Cell<u32> = const { Cell::new(0) };
}

/// Each player pushes a ball about.
#[derive(Serialize, Deserialize, Default)]
struct Balls {
    ticks: u32,
    balls: Vec<BodyId>,
    hops: [u32; 4],
    guarded_ticks: [u32; 4],
    words: Vec<String>,
    /// What the ticks have seen of the machine that they ran on.
    leaks: Vec<String>,
    /// Each change of `speed.txt`, with its tick.
    speeds: Vec<(u32, String)>,
    outside: u32,
}

impl Game for Balls {
    const NAME: &str = "Balls";
    type Tuning = ();

    fn start(cx: &mut Context, _: &()) -> Result<Balls> {
        let ball =
            |n: u8| cx.add_body(vec2(30.0 * f32::from(n), 0.0), Shape::circle(Vec2::ZERO, 10.0), BodySettings::DYNAMIC);
        Ok(Balls { balls: (0..4).map(ball).collect::<Result<_>>()?, ..Balls::default() })
    }

    fn tick(&mut self, cx: &mut Context, _: &()) -> Result {
        self.ticks += 1;
        for (player, &ball) in (0..4).zip(&self.balls) {
            let (input, slot) = (cx.input_of(player), usize::from(player));
            let (push, hops) = (vec2(input.axis("left", "right"), input.axis("up", "down")), input.pressed("jump"));
            self.guarded_ticks[slot] = if input.held("guard") { self.guarded_ticks[slot] + 1 } else { 0 };
            self.words.extend(input.message::<String>());
            cx.push_body(ball, push * 20.0 - cx.body(ball)?.position * 0.1)?;
            if hops {
                self.hops[slot] += 1;
                cx.play(HOP);
                cx.rumble(0, 1.0, 0.1)?;
            }
        }
        if self.guarded_ticks.contains(&SAVING_TICKS) {
            cx.save("guarded", &self.ticks)?;
        }
        if self.ticks.is_multiple_of(10) {
            cx.play(BEAT);
        }
        let sees_machine = cx.pointer().inside || cx.local_player().is_some() || cx.local_state::<bool>().is_some();
        if cx.is_online()
            && (sees_machine || cx.setting::<f32>("volume").is_some() || cx.input().controls("jump").len() != 3)
        {
            self.leaks.push(self.ticks.to_string());
        }
        self.outside = OUTSIDE.get();
        cx.step_physics(TICK_SECS)
    }

    fn tick_local(&self, cx: &mut Context, _: &()) -> Result {
        let shows_menu = cx.local_state().unwrap_or(false) ^ cx.input().pressed("pause");
        if shows_menu {
            cx.withhold_input();
            if cx.input().pressed("confirm") {
                cx.set_setting("volume", 0.25)?;
                cx.rebind("jump", "KeyB")?;
                cx.send_message(&"a message that needs several ticks to arrive")?;
                assert!(
                    cx.save("local", &1).is_err()
                        && cx.step_physics(0.1).is_err()
                        && cx.send_message(&[0_u8; 32].repeat(40)).is_err()
                );
            }
        }
        cx.set_local_state(&shows_menu)
    }

    fn refresh(&mut self, cx: &mut Context, _: &()) -> Result {
        self.speeds.push((self.ticks, cx.read_text("speed.txt")?));
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &()) -> Result {
        canvas
            .sprite(canvas.frame("sprites/hero.json", "run", ClipAt::Secs(self.ticks as f32 * TICK_SECS)), Vec2::ZERO);
        Ok(())
    }

    fn watch(&self, out: &mut Readouts, _: &()) -> Result {
        out.text("hops", &format!("{:?}", self.hops));
        out.text("words", &self.words.join("|"));
        out.text("speeds", &format!("{:?}", self.speeds));
        out.count("leaks", self.leaks.len() as i64);
        out.count("local", out.local_player().map_or(-1, i64::from));
        out.count("connected", (0..4).filter(|&player| out.input_of(player).is_connected()).count() as i64);
        out.flag("menu", out.local_state().unwrap_or(false));
        out.text("jump_key", &out.input().prompt("jump").label);
        Ok(())
    }
}

fn assets(speed: &str) -> Arc<Assets> {
    let mut files = game_assets().files().clone();
    files.insert("speed.txt".to_owned(), File::new(speed.as_bytes().to_vec()));
    Arc::new(game_assets().updated(&files, &[]))
}

fn peer() -> Peer {
    Peer::new(&Plugin::linked::<Balls>(), assets("slow"), &[])
}

fn table(guests: usize, lag_ms: u32, loss_percent: u32) -> Table {
    let mut table = Table::new(peer());
    (table.peers[0].online.options.lag_ms, table.peers[0].online.options.loss_percent) = (lag_ms, loss_percent);
    (0..guests).for_each(|_| table.add(peer()));
    table
}

fn files_of(peer: &Peer) -> Vec<String> {
    peer.own.store.flush();
    let names = fs::read_dir(peer.folder.path()).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    names.filter(|name| !name.starts_with('.') && !name.contains("lock")).collect::<BTreeSet<_>>().into_iter().collect()
}

fn mash(table: &mut Table, steps: u32) {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..steps {
        for peer in table.peers.iter_mut().filter(|_| rng.u8(..6) == 0).collect::<Vec<_>>() {
            peer.hold(&[rng.choice(["left", "right", "up", "down", "jump"]).unwrap()]);
        }
        table.step();
    }
    table.peers.iter_mut().for_each(|peer| peer.hold(&[]));
}

#[test]
fn peers_agree_under_loss() {
    let mut table = table(3, 150, 20);
    let first = table.peers[0].confirmed() + 1;
    wait_for("600 ticks, and rollbacks on every machine", || {
        mash(&mut table, 200);
        let has_rolled_back = |peer: &Peer| peer.online.stats().unwrap().rollbacks > 20;
        table.peers[0].confirmed() >= first + 600 && table.peers.iter().all(has_rolled_back)
    });
    table.run(60);
    let last = table.peers.iter_mut().map(Peer::confirmed).min().unwrap();
    let hashes = |peer: &Peer| (first..=last).map(|tick| peer.online.hash_at(tick).unwrap()).collect::<Vec<_>>();
    let of_host = hashes(&table.peers[0]);
    assert!(BTreeSet::from_iter(&of_host).len() >= 600);
    for (player, peer) in table.peers.iter_mut().enumerate() {
        assert_eq!(hashes(peer), of_host);
        let stats = peer.online.stats().unwrap();
        assert!(stats.delay_ticks > 0, "{stats:?}");
        assert_eq!([peer.readout("local"), peer.readout("connected")], [player, 4]);

        let replay = Replay::parse(&peer.online.replay().unwrap().text().unwrap()).unwrap();
        let mut playback = Playback::new(replay, &Plugin::linked::<Balls>(), assets("slow")).unwrap();
        while playback.sim.tick() < last {
            playback.step(None).unwrap();
        }
        assert_eq!((playback.drift, playback.sim.hash().ok()), (None, of_host.last().copied()));
    }
    // What is shown has come round to what was confirmed.
    let hops: BTreeSet<_> = table.peers.iter_mut().map(|peer| peer.readout("hops").to_string()).collect();
    assert_eq!(hops.len(), 1);
}

#[test]
fn rollback_repeats_no_effect() {
    let (mut table, mut hops) = (table(1, 200, 10), 0);
    // How far the host predicts depends on when the sockets' threads run.
    while hops < 12 || table.peers[0].online.stats().unwrap().ticks_run_again <= 50 {
        table.tap(1, "jump");
        hops += 1;
        assert!(hops < 1000, "the host does not roll back");
    }
    // The host predicts that the guest goes on guarding, and so runs a tick that saves.
    let ticks = |table: &Table| table.peers[1].online.stats().unwrap().ticks;
    let mut has_predicted_a_save = false;
    while !has_predicted_a_save {
        let end = ticks(&table) + u64::from(SAVING_TICKS) - 3;
        table.peers[1].hold(&["guard"]);
        table.until("the guard", |peers| peers[1].online.stats().unwrap().ticks >= end);
        table.peers[1].hold(&[]);
        for _ in 0..40 {
            table.step();
            has_predicted_a_save |= table.peers[0].shown().saves().slots.contains_key("guarded");
        }
    }
    table.run(40);
    assert_eq!(files_of(&table.peers[0]), [""; 0], "a tick that was taken back has saved");

    for (peer, rumbles) in table.peers.iter_mut().zip([hops, 0]) {
        assert_eq!(peer.readout("hops"), format!("[0, {hops}, 0, 0]"));
        let beats = peer.shown().tick() as usize / 10;
        let heard = |path| peer.outputs.iter().flat_map(|it| &it.sounds.requests).filter(|it| it.path == path).count();
        assert_eq!([heard(HOP), heard(BEAT)], [hops, beats]);
        assert_eq!(peer.outputs.iter().flat_map(|it| &it.rumbles).count(), rumbles);
    }

    table.peers[1].hold(&["guard"]);
    table.run(60);
    assert_eq!([files_of(&table.peers[0]), files_of(&table.peers[1])], [vec!["guarded.save"], vec![]]);
}

#[test]
fn peers_draw_the_same_clips() {
    let mut host = peer();
    (0..123).for_each(|_| host.tick_offline());
    let mut table = Table::new(host);
    table.add(peer());
    table.run(47);
    table.add(peer());
    let mut drawn = [(); 3].map(|()| BTreeMap::new());
    table.until("all to draw the same ticks", |peers| {
        for (peer, drawn) in peers.iter_mut().zip(&mut drawn) {
            let mut list = peer.shown().empty_frame();
            peer.shown().draw(1.0, &mut list).unwrap();
            drawn.insert(peer.shown().tick(), (list.main.quads[0].source, list.secs.to_bits()));
        }
        drawn[0].keys().filter(|tick| drawn.iter().all(|it| it.contains_key(tick))).count() >= 60
    });
    for (tick, pose) in &drawn[0] {
        assert!(drawn.iter().all(|other| other.get(tick).is_none_or(|other| other == pose)), "at tick {tick}");
    }
    assert!(drawn[2].values().map(|(source, _)| source).collect::<BTreeSet<_>>().len() > 4);
}

#[test]
fn players_join_late_leave_and_come_back() {
    let mut table = table(2, 60, 0);
    table.tap(2, "jump");
    table.peers[1].online.leave();
    table.until("the host to notice", |peers| peers[0].readout("connected") == 2);
    table.tap(2, "jump");
    // The guest's own game has waited at its first tick.
    assert_eq!((table.peers[1].shown().tick(), files_of(&table.peers[1])), (0, vec!["online.replay".to_owned()]));

    let returning = table.peers.remove(1);
    table.add(returning);
    table.tap(2, "jump");
    for peer in &mut table.peers {
        assert_eq!(peer.readout("hops"), "[0, 1, 2, 0]");
    }
    table.peers[1..].iter_mut().for_each(|guest| guest.online.leave());
    table.until("the host to be alone", |peers| peers[0].online.stats().is_none());
    let host = &mut table.peers[0];
    host.tick_offline();
    assert_eq!([host.readout("hops"), host.readout("connected")], [serde_json::json!("[0, 1, 2, 0]"), 0.into()]);
    assert_says(&host.told, &["Player 2 has joined.", "Player 2 has left.", "Player 3 has left."]);

    table.add(peer());
    table.peers[0].online.leave();
    table.until("the guest to be told", |peers| peers[3].told.contains("The host has closed the game."));
}

#[test]
fn a_machines_own_menu_settings_and_pointer_stay_out_of_the_shared_game() {
    let mut host = peer();
    hotsplice_net::OwnGame::change_setting(&mut host.own, "volume", Some(Value::Number(0.75)));
    host.devices.point(Some(vec2(9.0, 9.0)));
    host.tick_offline();
    let mut table = Table::new(host);
    table.peers[0].online.options.loss_percent = 20;
    table.add(peer());
    assert_eq!(table.peers[1].shown().saves().settings.get("volume"), None);
    for action in ["pause", "jump", "confirm"] {
        table.tap(1, action);
    }
    table.tap(0, "jump");
    assert_eq!([0, 1].map(|peer| table.peers[peer].readout("menu")), [false, true]);
    assert_eq!([0, 1].map(|peer| table.peers[peer].readout("jump_key")), ["Space", "B"]);
    table.tap(1, "pause");
    table.peers[1].devices.set(InputDevice::Keyboard, "KeyB", true);
    table.run(40);
    for (peer, volume) in table.peers.iter_mut().zip(["volume = 0.75", "volume = 0.25"]) {
        assert_eq!(
            [peer.readout("hops"), peer.readout("words")],
            ["[1, 1, 0, 0]", "a message that needs several ticks to arrive"]
        );
        assert_eq!(peer.readout("leaks"), 0);
        assert_eq!(files_of(peer), ["settings.toml"]);
        assert_says(&fs::read_to_string(peer.folder.path().join("settings.toml")).unwrap(), &[volume]);
    }
}

#[test]
fn a_message_arrives_once_though_a_player_joins_while_it_travels() {
    let mut table = table(1, 200, 0);
    table.tap(1, "pause");
    let mut late = peer();
    late.online.join(table.invitation.clone(), &late.own.sim);
    table.peers.push(late);
    let mut sent = 0;
    while table.peers[0].readout("connected") != 3 {
        table.peers[1].hold(&["confirm"]);
        table.step();
        table.peers[1].hold(&[]);
        (0..3).for_each(|_| table.step());
        sent += 1;
    }
    let whole = vec!["a message that needs several ticks to arrive"; sent].join("|");
    table.run(60 + 4 * sent as u64);
    assert_eq!(table.peers[2].readout("words"), whole);
}

#[test]
fn an_edit_reaches_every_peer_on_one_tick() {
    let edit = |peer: &mut Peer| {
        let sim = &mut peer.own.sim;
        sim.set_environment(sim.environment().refitted(&sim.description, assets("fast")).unwrap()).unwrap();
        sim.refresh().unwrap();
        peer.own.edits += 1;
    };
    let mut table = table(2, 100, 5);
    // A guest's files may change before the host's or after them.
    edit(&mut table.peers[1]);
    table.run(30);
    let tick = table.peers[0].own.sim.tick();
    edit(&mut table.peers[0]);
    table.until("the difference to be told", |peers| peers[2].told.contains("these assets differ: speed.txt"));
    assert_eq!(table.peers[0].confirmed(), tick);
    edit(&mut table.peers[2]);
    mash(&mut table, 100);
    table.run(60);
    let hash = table.peers[0].online.hash_at(tick + 30);
    for peer in &mut table.peers {
        assert_eq!(peer.readout("speeds"), format!("[({tick}, \"fast\")]"));
        assert!(hash.is_some() && peer.online.hash_at(tick + 30) == hash);
    }
}

#[test]
fn desync_is_reported() {
    let mut table = table(1, 100, 0);
    table.run(60);
    let mut first = None;
    wait_for("both to stop", || {
        for (peer, outside) in table.peers.iter_mut().zip([0, 7]) {
            first.get_or_insert_with(Vec::new).extend((outside == 7).then(|| peer.confirmed() + 1));
            OUTSIDE.set(outside);
            peer.step();
        }
        table.peers.iter().all(|peer| !peer.online.is_open())
    });
    let tick = format!("out of step at tick {}: `outside` differs", first.unwrap()[0]);
    for (peer, values) in table.peers.iter().zip(["(0 and 7)", "(7 and 0)"]) {
        let file = peer.folder.path().join("desync.replay");
        assert_says(&peer.told, &[&tick, values, &file.display().to_string()]);
        assert!(Replay::read(&file).unwrap().input.ticks() > 20);
    }
}

#[test]
fn strangers_are_refused() {
    let mut table = table(1, 0, 0);
    let invitation = table.invitation.clone();
    let mut refused = |invitation: &Invitation, guest: Peer| {
        table.invitation = invitation.clone();
        table.add(guest);
        let guest = table.peers.pop().unwrap();
        assert!(!guest.online.is_open() && files_of(&guest).is_empty());
        guest.told
    };
    let mut guessed = invitation.clone();
    guessed.secret[15] ^= 1;
    assert_says(&refused(&guessed, peer()), &["could not join: the invitation is not this game's"]);
    let mut rebuilt = peer();
    rebuilt.online.build = Some(2);
    assert_says(&refused(&invitation, rebuilt), &["could not join: the builds of the game differ"]);
    let edited = Peer::new(&Plugin::linked::<Balls>(), assets("fast"), &[]);
    assert_says(&refused(&invitation, edited), &["could not join: these assets differ: speed.txt."]);
    assert_says(
        &refused(&invitation, Peer::new(&linked_game(), game_assets(), &[])),
        &["plays `Balls`, and the guest `Hotsplice`"],
    );

    let (socket, mut rng) = (std::net::UdpSocket::bind("127.0.0.1:0").unwrap(), fastrand::Rng::with_seed(1));
    for _ in 0..300 {
        let noise: Vec<u8> = (0..rng.usize(..1400)).map(|_| rng.u8(..)).collect();
        socket.send_to(&noise, invitation.addresses[0]).unwrap();
        table.step();
    }
    table.run(30);
    assert_eq!(table.peers[0].readout("connected"), 2);
    assert_eq!(files_of(&table.peers[0]), [""; 0]);
    (0..3).for_each(|_| table.add(peer()));
    assert_says(&table.peers[4].told, &["the game is full, with 4 players"]);
}

#[test]
fn a_guest_that_sends_nonsense_or_never_plays_is_dropped_and_the_game_goes_on() {
    let mut table = table(1, 0, 0);
    let (options, fingerprint) =
        (table.peers[0].online.options.clone(), Fingerprint::of(&table.peers[0].own.sim, Some(1)));
    let (mut transport, mut host) = (Transport::dial(options, table.invitation.clone(), fingerprint.clone()), None);
    table.until("the liar to be let in", |peers| {
        if let Some(Event::Host(peer)) = transport.next_event() {
            host = Some(peer);
        }
        host.is_some() && peers[0].told.contains("Player 3 has joined")
    });
    let (mut host, mut rng) = (host.unwrap(), fastrand::Rng::with_seed(2));
    host.send(&Message::Hello(fingerprint));
    host.send(&Message::Desync { tick: 1, state: vec![0xdd, 255, 255, 255, 255] });
    host.send(&Message::Hashes { epoch: 2, first_tick: 1 << 30, hashes: vec![0; 200] });
    for _ in 0..200 {
        let body = (0..rng.usize(..2000)).map(|_| rng.u8(..)).collect();
        host.send_datagram(Datagram { epoch: 2, from: rng.u8(..5), to: rng.u8(..5), body });
        table.step();
    }
    // Time is counted in steps here, so this is 1,200 of them.
    table.peers[0].online.options.timeout_secs = Some(20);
    table.until("the liar to be dropped", |peers| {
        peers[0].told.contains("Player 3 has left: the guest's game has stood still")
    });
    table.peers[0].online.options.timeout_secs = Some(600);
    table.tap(1, "jump");
    assert_eq!(table.peers[0].readout("hops"), "[0, 1, 0, 0]");
    assert_eq!(files_of(&table.peers[0]), [""; 0]);
}

#[test]
fn an_invitation_is_found_in_a_message_and_a_damaged_one_is_named() {
    let invitation = Table::new(peer()).invitation;
    let text = invitation.to_string();
    assert_eq!(format!("hotsplice-fans, join \"{text}\"!\r\n").parse::<Invitation>().unwrap(), invitation);
    let error = |text: &str| text.parse::<Invitation>().unwrap_err().to_string();
    assert_says(&error(&text[..text.len() - 4]), &["cut short"]);
    assert_says(&error("hello"), &["no invitation"]);
    assert_says(&error(&text.repeat(200)), &["too long"]);
}
