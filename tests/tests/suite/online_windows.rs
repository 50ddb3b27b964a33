//! Online play in real windows under Xvfb: the shipped game with the clipboard, and `--peers`.

use hotsplice_tests::*;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

/// How many of a process's open files are IP sockets.
fn ip_sockets(process: u32) -> usize {
    let table = |name| fs::read_to_string(format!("/proc/{process}/net/{name}")).unwrap_or_default();
    let tables = ["udp", "udp6", "tcp", "tcp6"].map(table).concat();
    let inodes: Vec<_> =
        tables.lines().filter_map(|line| Some(format!("socket:[{}]", line.split_whitespace().nth(9)?))).collect();
    let files = fs::read_dir(format!("/proc/{process}/fd")).unwrap().flatten();
    files.filter(|file| fs::read_link(file.path()).is_ok_and(|to| inodes.iter().any(|it| to == Path::new(it)))).count()
}

fn shipped() -> Command {
    let mut command = Command::new(built("hotsplice"));
    command.args(["--bind", "127.0.0.1:0", "--timeout-secs", "300"]);
    command
}

/// Presses keys that each move a menu's focus, and waits for each to show. Only the focused row is pure white.
fn press(desktop: &Desktop, keys: &str) {
    let focus = || {
        let picture = desktop.picture();
        (125..300).rfind(|&y| (40..400).filter(|&x| picture[(x, y)].0 == [255; 3]).count() > 12)
    };
    for key in keys.split(' ') {
        wait_for("a menu", || focus().is_some());
        let before = focus();
        assert!(desktop.xdotool(&format!("key {key}")));
        wait_for(key, || focus() != before);
    }
}

#[test]
fn no_port_is_open_until_a_player_hosts_and_a_friend_pastes_the_invitation() {
    let [first, second] = [(); 2].map(|()| Desktop::new());
    let (host, guest) = (first.open(&mut shipped()), second.open(&mut shipped()));
    assert_eq!([host.0.id(), guest.0.id()].map(ip_sockets), [0, 0]);
    press(&first, "Up Up Return Down Return");
    wait_for("the invitation", || first.log().contains("The invitation is in the clipboard"));
    assert_eq!(ip_sockets(host.0.id()), 1);
    let invitation = first.run("xclip -out -selection clipboard").unwrap();
    assert!(!first.log().contains(&invitation), "a crash report would hold the secret");

    let note = second.folder.path().join("note");
    fs::write(&note, format!("Here you are: {invitation}\n")).unwrap();
    let _clipboard =
        second.start(Command::new("xclip").args(["-quiet", "-selection", "clipboard"]).arg(note).stderr(Stdio::null()));
    wait_for("the clipboard", || second.run("xclip -out -selection clipboard").is_some());
    press(&second, "Up Up Return Down Down Return");
    wait_for("the guest", || {
        second.log().contains("You have joined as player 2.") && first.log().contains("Player 2 has joined.")
    });

    // The host begins a new game, which saves there and not on the guest.
    press(&first, "Down Down");
    wait_for("the host's first save", || {
        first.xdotool("key Return sleep 0.3") && first.folder.path().join("slot1.save").exists()
    });
    assert!(!second.folder.path().join("slot1.save").exists());
    assert!(!(first.log() + &second.log()).contains("warning: ["), "{}{}", first.log(), second.log());
}

#[test]
fn an_edit_of_code_tuning_or_a_map_reaches_both_windows_on_one_tick() {
    let (scratch, desktop) = (Scratch::counter("peers"), Desktop::new());
    let tell = r#"
    fn tick_local(&self, cx: &mut Context, tuning: &Self::Tuning) -> Result {
        let seen = format!("player {:?} has {:?}", cx.local_player(), self.changes);
        if cx.local_state::<String>().as_ref() != Some(&seen) {
            eprintln!("{seen}");
        }
        cx.set_local_state(&seen)
    }
}"#;
    let game = r#"
use hotsplice_api::prelude::*;
tuning! { struct Tuning { pace: Pace } struct Pace { step: u32 = 0..=99 } }
#[derive(Serialize, Deserialize, Default)]
struct Counter { ticks: u32, changes: Vec<(u32, u32)> }
export_game!(Counter);
impl Game for Counter {
    const NAME: &str = "Counter";
    type Tuning = Tuning;
    fn start(_: &mut Context, _: &Tuning) -> Result<Counter> { Ok(Counter::default()) }
    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let value = 100 + tuning.pace.step + cx.map("room.tmx")?.bounds.size().x as u32 - 10;
        self.ticks += 1;
        if cx.is_online() && self.changes.last().is_none_or(|last| last.0 != value) {
            self.changes.push((value, self.ticks));
        }
        Ok(())
    }
    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result { Ok(canvas.rect(canvas.view(), rgb(0x204060))) }
"#;
    fs::write(scratch.path("src/lib.rs"), [game, tell].concat()).unwrap();
    fs::remove_dir_all(scratch.path("assets/tuning")).unwrap();
    fs::create_dir(scratch.path("assets/tuning")).unwrap();
    fs::write(scratch.path("assets/tuning/pace.toml"), "step = 1\n").unwrap();
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="10" tileheight="16"/>"#;
    fs::write(scratch.path("assets/room.tmx"), map).unwrap();
    let mut command = Command::new(built("hotsplice-dev"));
    command.arg("--game").arg(&scratch.folder).args([
        "--peers",
        "2",
        "--lag-ms",
        "100",
        "--timeout-secs",
        "300",
        "--hang-secs",
        "300",
    ]);
    let host = desktop.open(&mut command);
    let both_have = |value: u32| {
        let last = |player| {
            let (log, prefix) = (desktop.log(), format!("player Some({player}) has "));
            log.lines().rev().find_map(|line| line.strip_prefix(&prefix).map(str::to_owned)).unwrap_or_default()
        };
        wait_for(&format!("both windows to reach {value}"), || {
            [0, 1].map(last).iter().all(|it| it.contains(&format!("({value}, ")))
        });
        assert_eq!(last(0), last(1));
    };
    both_have(101);
    edit(&scratch.path("assets/tuning/pace.toml"), "1", "2");
    both_have(102);
    edit(&scratch.path("src/lib.rs"), "100 +", "200 +");
    both_have(202);
    edit(&scratch.path("assets/room.tmx"), r#"tilewidth="10""#, r#"tilewidth="20""#);
    both_have(212);
    assert_eq!(desktop.log().matches("Player 2 has joined").count(), 1, "{}", desktop.log());
    assert!(!desktop.log().contains("out of step"), "{}", desktop.log());
    drop(host);
    wait_for("both windows to close", || !desktop.xdotool("search --name Counter"));
}
