//! Past each limit in `docs/limits.md` the refusal is clear, and costs little: every test runs under [`capped`].

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use hotsplice_api::prelude::*;
use hotsplice_api::{codec, tuning::Value};
use hotsplice_assets::{Assets, File, files};
use hotsplice_input::InputFrame;
use hotsplice_reload::Session;
use hotsplice_runner::replay::Replay;
use hotsplice_sim::saves::Write;
use hotsplice_storage::SaveStore;
use hotsplice_tests::*;
use serde_json::json;
use std::io::Write as _;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, sync::Arc};

const MIB: usize = 1 << 20;
const HUGE: u64 = 4 << 30;

/// Makes a file this long. The added zeros take no room on the disk.
fn stretch(path: &Path, bytes: u64) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::File::options().create(true).append(true).open(path).unwrap().set_len(bytes).unwrap();
}

/// What the development host says as it fails.
#[track_caller]
fn refusal(arguments: &[&str], file: &Path) -> String {
    let ran = Command::new(built("hotsplice-dev")).args(arguments).arg(file).output().unwrap();
    let said = String::from_utf8_lossy(&ran.stderr).into_owned();
    assert!(ran.status.code() == Some(1) && said.len() < 1000, "{}: {said:.1000}", ran.status);
    said
}

fn tmx(body: &str) -> String {
    format!(r#"<map width="2" height="1" tilewidth="8" tileheight="8">{body}</map>"#)
}

/// Only the header of a PNG, and the start of its pixels.
fn png_header(side: u32) -> Vec<u8> {
    let mut file = png(1, 1, |_, _| [0; 4]);
    file.splice(16..24, [side, side].into_iter().flat_map(u32::to_be_bytes));
    let mut checksum = flate2::Crc::new();
    checksum.update(&file[12..29]);
    file.splice(29..33, checksum.sum().to_be_bytes());
    file
}

/// Deflate blocks that unpack to 4 GiB of zeros, and go on.
fn deflate_bomb() -> Vec<u8> {
    let mut packer = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(&vec![0; MIB]).and_then(|()| packer.flush()).unwrap();
    packer.get_ref().repeat(4096)
}

#[test]
fn a_map_past_a_limit_is_refused() {
    capped(|| {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| folder.path().join(name);
        fs::write(file("vast.png"), png_header(60_000)).unwrap();
        fs::write(file("self.tx"), r#"<template><object template="self.tx"/></template>"#).unwrap();
        let heavy = format!(r#"<template><object name="{}"/></template>"#, "a".repeat(MIB));
        fs::write(file("heavy.tx"), heavy).unwrap();
        stretch(&file("huge.tsx"), HUGE);
        let packed = |side: u32, how: &str, parts: &[&[u8]]| {
            let data =
                format!(r#"<data encoding="base64" compression="{how}">{}</data>"#, BASE64.encode(parts.concat()));
            tmx(&format!(r#"<layer width="{side}" height="{side}">{data}</layer>"#))
        };
        let objects = |each: &str, count| tmx(&format!("<objectgroup>{}</objectgroup>", each.repeat(count)));
        let (deflate, zstd_block) = (deflate_bomb(), (1_u32 << 17 << 3 | 2).to_le_bytes());
        let zstd = [&[0x28, 0xb5, 0x2f, 0xfd, 0, 0x38], &zstd_block.repeat(1 << 15)[..]].concat();
        let attributes: String = (0..500_000).map(|number| format!(" a{number}='>'")).collect();
        let check = |map: String, says: &str| {
            fs::write(file("m.tmx"), map).unwrap();
            let picture = file("m.png");
            assert_says(&refusal(&["map", "render", "-o", picture.to_str().unwrap()], &file("m.tmx")), &[says]);
        };
        check(packed(64, "zlib", &[&[0x78, 0x9c], &deflate]), "the data is too long");
        check(packed(64, "gzip", &[&[0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3], &deflate]), "the data is too long");
        check(packed(64, "zstd", &[&zstd]), "the data is too long");
        check(packed(32_768, "zstd", &[&zstd]), "limit of 16777216 cells");
        check(tmx(&("<group>".repeat(33) + &"</group>".repeat(33))), "groups nest past the limit of 32");
        check(tmx(&("<group>".repeat(MIB) + &"</group>".repeat(MIB))), "limit of 128");
        check(format!(r#"{{"layers":{}"#, "[".repeat(MIB)), "recursion limit");
        check(objects(r#"<object template="self.tx"/>"#, 1), "a template inside a template");
        check(objects(r#"<object template="heavy.tx"/>"#, 4096), "bytes inherited");
        check(objects("<object/>", 250_001), "limit of 250000 objects");
        check(tmx(&format!("<layer{attributes}/>")), "limit of 256 attributes");
        check(format!(r#"{{"layers":[{}0]}}"#, "0,".repeat(30 * MIB)), "limit of 20777216 values");
        check(format!(r#"{{{}"":0}}"#, r#""":0,"#.repeat(12 * MIB)), "limit of 4000000 members");
        check(format!(r#"{{"layers":[{}0]}}"#, "{},".repeat(20 * MIB)), "limit of 2000000 objects");
        check(
            tmx(r#"<imagelayer><image source="vast.png"/></imagelayer>"#),
            "60000x60000; use sides from 1 to the limit",
        );
        check(tmx(r#"<tileset firstgid="1" source="huge.tsx"/>"#), "huge.tsx: the file passes the limit of 64 MiB");
        check(tmx(r#"<tileset firstgid="1" source="/dev/zero"/>"#), "zero: the file passes the limit of 64 MiB");
        check(tmx("").replace(r#""2" height="1""#, r#""9000" height="9000""#), "its picture would be 72000×72000");

        let odd = Assets::new([("m.tmx".to_owned(), File::new(tmx(&"<odd/>".repeat(5000)).into_bytes()))].into());
        let warnings = &odd.map("m.tmx").unwrap().loaded.warnings;
        assert_eq!((warnings.len(), &*warnings[100].message), (101, "4900 more warnings are left out"));
    });
}

/// 8-bit mono.
fn wav(samples: usize) -> Vec<u8> {
    let format = [16, 0x0001_0001, 48_000, 48_000, 0x0008_0001].map(u32::to_le_bytes);
    let length = |extra: u32| (samples as u32 + extra).to_le_bytes();
    [&b"RIFF"[..], &length(36), b"WAVEfmt ", format.as_flattened(), b"data", &length(0), &vec![128; samples]].concat()
}

fn sheet(tags: &str) -> Vec<u8> {
    let cel = r#"{"frame":{"w":1,"h":1},"spriteSourceSize":{},"sourceSize":{},"duration":1}"#;
    format!(r#"{{"frames":[{}],"meta":{{"frameTags":[{tags}]}}}}"#, [cel; 1000].join(",")).into()
}

#[test]
fn an_asset_past_a_limit_leaves_the_last_good_one_in_play() {
    capped(|| {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| folder.path().join(name);
        copy_game_assets(folder.path());
        fs::write(file("a.png"), png(1, 1, |_, _| [0; 4])).unwrap();
        let mut drive = Drive::game(&[&"--assets", &folder.path()]);
        let mut undisturbed = Drive::game(&[]);
        let tag = |number| format!(r#"{{"name":"{number}","from":0,"to":999,"repeat":100}}"#);
        let player = fs::read_to_string(file("tuning/player.toml")).unwrap();
        let keys = |value: &str| (0..100_000).map(|number| format!("k{number} = {value}\n")).collect::<String>();
        let mut not_a_number = wav(8);
        (not_a_number[20], not_a_number[32], not_a_number[34]) = (3, 4, 32);
        not_a_number[44..].fill(255);
        let cases: [(&str, Vec<u8>, &str); 11] = [
            ("sprites/hero.png", png_header(60_000), "60000×60000; an image's sides are at most 8192"),
            ("sounds/jump.wav", wav(63 * MIB), "limit of 28800000 samples"),
            ("sounds/talk.wav", not_a_number, "not a finite number"),
            ("a.json", sheet(&(0..20_000).map(tag).collect::<Vec<_>>().join(",")), "limit of 262144 frames"),
            ("sprites/crate.json", format!("[{}0]", "0,".repeat(20 * MIB)).into(), "limit of 2 MiB"),
            ("sprites/hud.json", format!(r#"{{"frames":{}"#, "[".repeat(MIB)).into(), "recursion limit"),
            ("tuning/camera.toml", format!("a = [{}]", "0,".repeat(20 * MIB)).into(), "limit of 2 MiB"),
            ("tuning/combat.toml", format!("a = {}", "[".repeat(MIB)).into(), "recurs"),
            ("tuning/player.toml", (keys("0") + &player).into(), "`k0` is not a key"),
            ("input.toml", format!("[player1]\n{}", keys("[]")).into(), "`k64` passes the limit of 64 actions"),
            ("a.wgsl", format!("const a = {}1;", "(".repeat(MIB)).into(), "a.wgsl"),
        ];
        cases.iter().for_each(|(name, bytes, _)| fs::write(file(name), bytes).unwrap());
        stretch(&file("maps/transit/gym.tmx"), HUGE);
        let problems = drive.ok(json!({ "cmd": "reload" }))["report"]["problems"].take();
        let about = |name: &str| {
            let all = problems.as_array().unwrap().iter().filter_map(|problem| problem.as_str());
            all.filter(|problem| problem.starts_with(name)).collect::<Vec<_>>()
        };
        cases.iter().for_each(|(name, _, says)| assert_says(&format!("{name}? {:?}", about(name)), &[says]));
        assert_says(about("maps/transit/gym.tmx")[0], &["limit of 64 MiB"]);
        assert_eq!(about("tuning/player.toml").len(), 100);
        assert_eq!(drive.play(&["right", "jump"], 30), undisturbed.play(&["right", "jump"], 30));

        let at_start = Assets::new([("a.ogg".to_owned(), File::read(&file("maps/transit/gym.tmx")).unwrap())].into());
        assert_says(&at_start.absence("a.ogg", "a sound"), &["a.ogg: the file passes the limit of 64 MiB"]);
    });
}

#[test]
fn a_folder_of_too_many_assets_is_not_read() {
    capped(|| {
        let [heavy, crowded] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        (0..33).for_each(|number| stretch(&heavy.path().join(format!("{number}.png")), 64 << 20));
        let plugin = game_library();
        let said = refusal(&["drive", "--plugin", plugin.to_str().unwrap(), "--assets"], heavy.path());
        assert_says(&said, &["33 assets of 2112 MiB", "the limit is 50000 of 2048 MiB"]);
        // Links make 250 files count 201 times over.
        (0..250).for_each(|number| stretch(&crowded.path().join(format!("0/{number}.txt")), 0));
        (1..=200).for_each(|link| std::os::unix::fs::symlink("0", crowded.path().join(link.to_string())).unwrap());
        assert_says(&files::read_folder(crowded.path()).unwrap_err().to_string(), &["50250 assets"]);
    });
}

#[test]
fn an_endless_drive_line_costs_only_itself() {
    capped(|| {
        let mut host = Command::new(built("hotsplice-dev"));
        host.args(["drive", "--start", "room=gym", "--plugin"]).arg(game_library()).env("HOTSPLICE_CHECKOUT", root());
        let mut host = host.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = host.stdin.take().unwrap();
        let writer = std::thread::spawn(move || {
            let (step, spaces) = (r#"{"cmd":"step","ticks":1}"#, " ".repeat(MIB));
            (0..1024).for_each(|_| input.write_all(spaces.as_bytes()).unwrap());
            let lines = [
                step.to_owned(),
                " ".repeat(4 * MIB - step.len()) + step,
                format!("\u{feff}{step}{}", spaces.repeat(4)),
                format!(r#"{{"cmd":"set","path":"dealt","value":{}"#, "[".repeat(MIB)),
                format!(r#"{{"cmd":"set","path":"dealt","value":[{}0]}}"#, "0,".repeat(2 * MIB - 99)),
                json!({ "cmd": "hold", "actions": ["a".repeat(4 * MIB - 99)] }).to_string(),
                json!({ "cmd": "step", "ticks": 1e15 }).to_string(),
                step.to_owned(),
            ];
            input.write_all(lines.join("\n").as_bytes()).unwrap();
        });
        let answers = String::from_utf8(host.wait_with_output().unwrap().stdout).unwrap();
        writer.join().unwrap();
        let too_long = "the line passes the limit of 4 MiB";
        let expected = [
            too_long,
            "\"tick\":1,",
            too_long,
            "recursion limit",
            "found a list",
            "no action",
            "5184000",
            "\"tick\":2,",
        ];
        assert_eq!(answers.lines().count(), expected.len());
        for (answer, says) in answers.lines().zip(expected) {
            assert_says(&format!("{answer:.300}"), &[says]);
        }
    });
}

#[test]
fn a_replay_or_library_past_a_limit_is_refused() {
    capped(|| {
        let folder = tempfile::tempdir().unwrap();
        let (file, empty) = (folder.path().join("a.replay"), Replay::default().text().unwrap());
        let check = |key: &str, value: String, says: &str| {
            let inside = empty.find(&format!("\"{key}\":")).unwrap() + key.len() + 4;
            fs::write(&file, [&empty[..inside], &value, &empty[inside..]].concat()).unwrap();
            assert_says(&refusal(&["replay"], &file), &["a.replay", says]);
        };
        check("input", format!("[{0},[]],[{0},[]]", u64::MAX), "ticks long; the limit is 36288000");
        check("input", "[1,[]],".repeat(2_000_000) + "[1,[]]", "2000001 times; the limit is 2000000");
        check("input", format!("[1,[{}]]", ["[0,0,0,[0,0]]"; 5].join(",")), "5 players; the limit is 4");
        check("actions", "\"\",".repeat(20 * MIB) + "\"\"", "actions; the limit is 64");
        check("settings", format!("\"a\":{}{}", r#"{"List":["#.repeat(MIB), "]}".repeat(MIB)), "recursion limit");
        stretch(&file, HUGE);
        assert_says(&refusal(&["replay"], &file), &["a.replay", "limit of 128 MiB"]);
        assert_says(&refusal(&["replay"], "/dev/zero".as_ref()), &["limit of 128 MiB"]);
        assert_says(&refusal(&["drive", "--plugin"], &file), &["a.replay", "limit of 1024 MiB"]);

        let mut long = Replay::default();
        long.input.push(InputFrame::default(), 36_288_001);
        assert_says(&format!("{:#}", long.write(&file).unwrap_err()), &["cannot write", "the limit is 36288000"]);
    });
}

#[test]
fn a_save_folder_past_a_limit_loses_nothing() {
    capped(|| {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| folder.path().join(name);
        let size = |name: &str| file(name).metadata().unwrap().len();
        for (old, new) in [(None, vec![1]), (Some(&[1][..]), vec![2; 16 * MIB])] {
            SaveStore::open(folder.path()).0.write(vec![Write::slot("a", old, Some(&new))]);
        }
        assert!(matches!(&SaveStore::open(folder.path()).1.slots["a"], Slot::Good(bytes) if bytes.len() == 16 * MIB));
        (0..256).for_each(|number| _ = fs::copy(file("a.previous"), file(&format!("s{number:03}.save"))).unwrap());
        ["a.save", "settings.toml"].iter().for_each(|name| stretch(&file(name), HUGE));
        let (mut store, profile) = SaveStore::open(folder.path());
        store.write(vec![Write::Setting("music".to_owned(), Some(Value::Flag(true)))]);
        store.finish();
        let limits =
            ["limit of 16 MiB, and is kept", "limit of 256; none is read from `s255`", "settings.toml: the file"];
        assert_says(&store.take_problems().concat(), &[&limits[..], &["old file stands: the file passes"]].concat());
        assert_eq!((&profile.slots["a"], profile.slots.len()), (&Slot::Previous([1].into()), 256));
        assert_eq!([size("a.damaged-1"), size("settings.toml"), size("s255.save")], [HUGE, HUGE, 17]);

        let settings: String = (0..1025).map(|number| format!("k{number} = 1\n")).collect();
        let long = format!("a = '{}'\nb = [{}]\n", "a".repeat(4097), "0,".repeat(2 * MIB));
        fs::write(file("settings.toml"), long + &settings + &"?\n".repeat(MIB)).unwrap();
        let (store, mut profile) = SaveStore::open(folder.path());
        assert!(profile.settings.remove("music").is_some(), "the write that failed is still owed");
        let problems: Vec<_> = store.take_problems().into_iter().filter(|it| it.contains("settings.toml")).collect();
        assert_eq!((profile.settings.len(), problems.len()), (1024, 100));
        assert_says(&problems.concat(), &["4096 bytes", "32768 bytes", "1024 settings", "rest of the file is ignored"]);
    });
}

/// A state that grows when it is told to.
#[derive(Serialize, Deserialize, Default)]
struct Hoard {
    text: String,
    chain: Chain,
}

#[derive(Serialize, Deserialize, Default)]
enum Chain {
    #[default]
    End,
    Plain(Box<Chain>),
    Wrapped(Box<Wrapper>),
    Pair(u8, Box<Chain>),
    Named {
        next: Vec<Chain>,
    },
}

#[derive(Serialize, Deserialize)]
struct Wrapper(Chain);

impl Game for Hoard {
    const NAME: &str = "Hoard";
    type Tuning = ();

    fn start(_: &mut Context, _: &()) -> Result<Hoard> {
        Ok(Hoard::default())
    }

    fn tick(&mut self, cx: &mut Context, _: &()) -> Result {
        if cx.input().held("left") {
            self.text = "a".repeat(64 * MIB);
        }
        if cx.input().held("right") {
            self.chain = (0..200).fold(Chain::End, |chain, _| Chain::Plain(chain.into()));
        }
        Ok(())
    }

    fn draw(&self, _: &mut Canvas, _: &()) -> Result {
        Ok(())
    }
}

/// It has played 45 ticks.
fn hoard(folder: &Path) -> Session {
    let mut session = session::<Hoard>(folder);
    (0..45).for_each(|_| drop(session.step(&InputFrame::default()).unwrap()));
    session
}

#[test]
fn a_state_past_a_limit_halts_the_game_and_can_be_rewound() {
    capped(|| {
        for (action, says) in [("left", "bytes; the limit is 64 MiB"), ("right", "nest more than 128 deep")] {
            let folder = tempfile::tempdir().unwrap();
            let (mut session, mut input) = (hoard(folder.path()), InputFrame::default());
            let before = session.hash().unwrap();
            input.players[0].held = session.sim().environment().actions.bit(action).unwrap();
            session.step(&input).unwrap();
            let fault = (0..40).find_map(|_| session.step(&InputFrame::default()).err());
            assert_says(&fault.expect("the next keyframe refuses it").to_string(), &[says]);
            session.seek(45).unwrap();
            assert_eq!((session.hash().unwrap(), session.status.fault()), (before, None));
        }
    });
}

#[test]
fn whatever_nesting_can_be_written_can_be_read() {
    capped(|| {
        let links: [fn(Chain) -> Chain; 4] = [
            |chain| Chain::Plain(chain.into()),
            |chain| Chain::Wrapped(Wrapper(chain).into()),
            |chain| Chain::Pair(0, chain.into()),
            |chain| Chain::Named { next: vec![Chain::End, chain] },
        ];
        for (link, most) in links.into_iter().zip([127, 63, 63, 42]) {
            let written = |count| codec::encode(&(0..count).fold(Chain::End, |chain, _| link(chain)));
            codec::decode::<Chain>(&written(most).unwrap()).unwrap();
            assert_says(&written(most + 1).unwrap_err().to_string(), &["nest more than 128 deep"]);
        }
        // Text, bytes, a list and a map that each claim 4 GiB, and lists without end.
        let claims = [0xdb, 0xc6, 0xdd, 0xdf].map(|marker| vec![marker, 255, 255, 255, 255, 0xa0, 0]);
        for bytes in claims.into_iter().chain([vec![0x91; MIB]]) {
            assert!(codec::decode::<serde_json::Value>(&bytes).is_err());
        }
    });
}

#[test]
fn a_journal_past_the_limit_is_refused() {
    capped(|| {
        let folder = tempfile::tempdir().unwrap();
        drop(hoard(folder.path()));
        assert_eq!(recovered::<Hoard>(folder.path(), Arc::default()).unwrap().reach(), 0..=45);
        stretch(&folder.path().join("session/journal"), HUGE);
        let refusal = recovered::<Hoard>(folder.path(), Arc::default()).err().unwrap();
        assert_says(&format!("{refusal:#}"), &["journal", "limit of 1024 MiB"]);
    });
}

#[test]
fn a_frame_past_a_limit_fails_and_the_next_is_drawn() {
    capped(|| {
        // Each tile covers the whole view, so every cell of the map is in it.
        let cells = BASE64.encode([1, 0, 0, 0].repeat(1100 * 1100));
        let map = format!(
            r#"<map width="1100" height="1100" tilewidth="1" tileheight="1">
            <tileset firstgid="1" tilewidth="1200" tileheight="1200"><image source="a.png"/></tileset>
            <layer width="1100" height="1100"><data encoding="base64">{cells}</data></layer></map>"#
        );
        let mut rig = Rig::with_assets(&[("a.tmx", map.as_bytes()), ("a.png", &png_header(1200))]);
        const DOT: Rect = rect(1.0, 1.0, 1.0, 1.0);
        type Draw = fn(&mut Canvas);
        let cases: [(u32, Draw, &str); 6] = [
            (20_000_000, |canvas| canvas.rect(DOT, Color::WHITE), "at most 2000000 quads"),
            (2_000_001, |canvas| canvas.hitbox(DOT), "at most 2000000 quads"),
            (2, |canvas| canvas.map_layer("a.tmx", 0, vec2(-1100.0, 0.0), 0.0), "at most 2000000 quads"),
            (4096, |canvas| canvas.effect("a.wgsl", DOT, [0.0; 8]), "layer or effect: a frame holds at most 4096"),
            (1025, |canvas| canvas.light(Light::point(DOT.min, 9.0, Color::WHITE)), "at most 1024 lights"),
            (1, |canvas| canvas.text(&"a".repeat(100 * MIB), DOT.min, Color::WHITE), "the limit is 1048576"),
        ];
        for (count, draw, says) in cases {
            let drawn = rig.try_draw(1.0, move |canvas| {
                (0..count).for_each(|_| draw(canvas));
                Ok(())
            });
            assert_says(&drawn.err().expect(says).message, &[says]);
            assert_eq!(rig.draw(|canvas| canvas.rect(DOT, Color::WHITE)).main.quads.len(), 1);
        }
    });
}

#[test]
fn one_body_or_joint_too_many_is_refused_until_another_goes() {
    capped(|| {
        let refusals = Rig::default().tick(|cx| {
            let add = |cx: &mut Context, number: u32| {
                let at = vec2((number % 400) as f32, (number / 400) as f32) * 20.0;
                cx.add_body(at, Shape::circle(Vec2::ZERO, 4.0), BodySettings::DYNAMIC)
            };
            let bodies = (0..100_000).map(|number| add(cx, number)).collect::<Result<Vec<_>>>()?;
            let join = |cx: &mut Context, at: usize| {
                cx.add_joint(bodies[at], bodies[(at + 1) % bodies.len()], Joint::new(JointKind::Fixed))
            };
            (0..100_000).try_for_each(|at| join(cx, at).map(drop))?;
            let refusals = [add(cx, 0).unwrap_err().to_string(), join(cx, 0).unwrap_err().to_string()];
            cx.remove_body(bodies[9])?;
            add(cx, 9).and(join(cx, 0))?;
            Ok(refusals.concat())
        });
        assert_says(&refusals, &["add_body: there are already 100000 bodies", "add_joint: there are already 100000"]);
    });
}
