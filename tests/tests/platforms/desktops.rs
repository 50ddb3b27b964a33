//! Linux desktops other than X11 with Vulkan: Wayland under Sway, OpenGL, a session bus and PulseAudio.

use crate::*;
use serde_json::json;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

/// A compositor with no GPU. Its screen and its keyboard are those of an X11 display.
struct Sway {
    _process: Running,
    runtime: tempfile::TempDir,
    desktop: Desktop,
}

impl Sway {
    fn start() -> Sway {
        let (desktop, runtime, mut command) = (Desktop::new(), tempfile::tempdir().unwrap(), Command::new("sh"));
        fs::set_permissions(runtime.path(), fs::Permissions::from_mode(0o777)).unwrap();
        let config = "xwayland disable\ndefault_border none\noutput * mode 800x450\n";
        fs::write(runtime.path().join("config"), config).unwrap();
        // Sway refuses root.
        let script =
            r#"[ "$(id -u)" = 0 ] && as="setpriv --reuid=65534 --regid=65534 --clear-groups"; exec $as sway -c config"#;
        command.args(["-c", script]).current_dir(runtime.path()).env("XDG_RUNTIME_DIR", runtime.path());
        command.env("WLR_BACKENDS", "x11").env("WLR_RENDERER", "pixman").env("SWAYSOCK", runtime.path().join("ipc"));
        let mut process = desktop.start(command.stderr(Stdio::null()));
        wait_for("Sway", || {
            assert!(process.0.try_wait().unwrap().is_none());
            runtime.path().join("wayland-1").exists() && desktop.xdotool("mousemove 700 400")
        });
        Sway { _process: process, runtime, desktop }
    }

    fn open(&self, command: &mut Command) -> Running {
        let (log, socket) = (self.desktop.folder.path().join("log"), self.runtime.path().join("wayland-1"));
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", socket).env("XDG_RUNTIME_DIR", self.runtime.path());
        command.arg("--save-dir").arg(self.desktop.folder.path()).stderr(fs::File::create(log).unwrap());
        let mut running = Running(command.spawn().unwrap());
        wait_for("the window", || {
            assert!(running.0.try_wait().unwrap().is_none(), "{}", self.desktop.log());
            self.has("\"shell\":\"xdg_shell\"")
        });
        running
    }

    fn tell(&self, words: &[&str]) -> String {
        succeeds(Command::new("swaymsg").arg("--socket").arg(self.runtime.path().join("ipc")).args(words))
    }

    /// The last window of Sway's tree, without spaces.
    fn has(&self, text: &str) -> bool {
        let tree = self.tell(&["--raw", "--type", "get_tree"]).replace([' ', '\n'], "");
        tree.rsplit_once("\"type\":\"con\"").is_some_and(|(_, window)| window.contains(text))
    }
}

fn until_the_first_save(desktop: &Desktop) {
    wait_for("a new game's first save", || {
        pause(200);
        desktop.xdotool("key Return") && desktop.folder.path().join("slot1.save").exists()
    });
    pause(1000);
}

#[test]
fn on_wayland_the_game_plays_and_each_f11_counts() {
    let sway = Sway::start();
    let _game = sway.open(&mut Command::new(built("hotsplice")));
    until_the_first_save(&sway.desktop);
    sway.desktop.picture().save(kept("wayland.png")).unwrap();
    assert!(is_scene(&sway.desktop.picture()));
    let settings = || fs::read_to_string(sway.desktop.folder.path().join("settings.toml")).unwrap_or_default();
    for is_full in [true, false, true, false] {
        sway.desktop.xdotool("key F11");
        let is_so = || sway.has(&format!("\"fullscreen_mode\":{}", u8::from(is_full)));
        wait_for("the change", || is_so() && settings().contains("fullscreen"));
        pause(500);
        assert!(is_so() && settings().contains(&format!("fullscreen = {is_full}")), "{}", settings());
    }
    assert!(!sway.desktop.log().contains("warning"), "{}", sway.desktop.log());
}

#[test]
fn on_wayland_a_hidden_window_goes_on_and_closes() {
    let sway = Sway::start();
    let mut game = sway.open(&mut Command::new(env!("CARGO_BIN_EXE_probe")));
    wait_for("a key", || {
        sway.desktop.xdotool("key Return sleep 0.2") && sway.desktop.seen()["confirms"].as_u64() > Some(0)
    });
    sway.tell(&["move", "scratchpad"]);
    sway.desktop.until("a tick while hidden", |seen| seen["focus_losses"] == 1);
    pause(500);
    sway.tell(&["[title=Probe]", "kill"]);
    wait_for("the end", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success(), "{}", sway.desktop.log());
}

#[test]
fn the_screen_stays_awake_while_a_pad_is_in_use() {
    let piped = |command: &mut Command| Running(command.stdout(Stdio::piped()).spawn().unwrap());
    let mut bus = piped(Command::new("dbus-daemon").args(["--session", "--print-address"]));
    let address = BufReader::new(bus.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let sway = Sway::start();
    let calls = sway.desktop.folder.path().join("calls");
    let mut monitor = Command::new("dbus-monitor");
    let _monitor =
        Running(monitor.args(["--address", &address]).stdout(fs::File::create(&calls).unwrap()).spawn().unwrap());
    let heard = || fs::read_to_string(&calls).unwrap();
    wait_for("the monitor", || heard().contains("NameLost"));

    let _window = sway.open(Command::new(env!("CARGO_BIN_EXE_sleepless")).env("DBUS_SESSION_BUS_ADDRESS", &address));
    wait_for("the compositor to be told", || sway.has("\"inhibit_idle\":true"));
    wait_for("the bus to be told", || heard().contains("Playing with a gamepad"));
    assert_says(&heard(), &["interface=org.freedesktop.ScreenSaver; member=Inhibit"]);
    let departures = heard().matches("NameLost").count();
    wait_for("the release", || sway.desktop.xdotool("key a sleep 0.5") && sway.has("\"inhibit_idle\":false"));
    wait_for("the bus to be left", || heard().matches("NameLost").count() > departures);
}

fn without_vulkan(command: &mut Command) -> &mut Command {
    command.env("VK_ICD_FILENAMES", "/nonexistent").env("VK_DRIVER_FILES", "/nonexistent")
}

#[test]
fn without_vulkan_opengl_draws_the_same_pictures() {
    for room in ["lantern_street", "sluice", "root"] {
        let [vulkan, opengl] = ["vulkan", "opengl"].map(|name| {
            let (mut command, path) = (host(), kept(&format!("{name}-{room}.png")));
            command.arg("drive").arg("--plugin").arg(game_library()).args(["--start", &format!("room={room}")]);
            if name == "opengl" {
                without_vulkan(&mut command);
            }
            let mut drive = Drive::spawn(command);
            drive.play(&["right"], 40);
            drive.ok(json!({ "cmd": "screenshot", "path": path }));
            assert!(!drive.said().contains("GPU"), "{}", drive.said());
            image::open(path).unwrap().into_rgb8()
        });
        println!("{room}: they differ by {:.3} of 255", difference(&vulkan, &opengl));
        assert!(is_scene(&opengl) && difference(&vulkan, &opengl) < 0.5);
    }
    let (desktop, sway) = (Desktop::new(), Sway::start());
    let _on_x11 = desktop.open(without_vulkan(&mut Command::new(built("hotsplice"))));
    let _on_wayland = sway.open(without_vulkan(&mut Command::new(built("hotsplice"))));
    for (desktop, name) in [(&desktop, "x11"), (&sway.desktop, "wayland")] {
        until_the_first_save(desktop);
        desktop.picture().save(kept(&format!("opengl-{name}.png"))).unwrap();
        assert!(is_scene(&desktop.picture()));
        assert_says(&desktop.log(), &[" on gl\n"]);
    }
}

#[test]
fn the_titles_music_comes_out_of_pulseaudio_unbroken() {
    // The second device takes only whole numbers, as a sound card's own does.
    for device in ["type pulse", "type linear slave { pcm { type mmap_emul slave.pcm { type pulse } } format S16_LE }"]
    {
        let desktop = Desktop::new();
        let (home, socket) = (desktop.folder.path(), desktop.folder.path().join("pulse"));
        let (server, mut daemon) = (format!("unix:{}", socket.display()), Command::new("pulseaudio"));
        daemon.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", "module-null-sink rate=48000", "-L"]);
        daemon.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
        let _daemon =
            desktop.start(daemon.env("HOME", home).env("XDG_RUNTIME_DIR", home.join("run")).stderr(Stdio::null()));
        wait_for("the server", || socket.exists());
        fs::write(home.join("alsa.conf"), format!("pcm.default {{ {device} }}\n")).unwrap();
        let mut game = Command::new(built("hotsplice"));
        let _game = desktop.open(game.env("ALSA_CONFIG_PATH", home.join("alsa.conf")).env("PULSE_SERVER", &server));

        let mut recorder = Command::new("parec");
        recorder.args([
            "--device=null.monitor",
            "--format=float32le",
            "--rate=48000",
            "--channels=1",
            "--latency-msec=50",
        ]);
        let mut recorder = desktop.start(recorder.env("PULSE_SERVER", &server).stdout(Stdio::piped()));
        let mut bytes = vec![0; 4 * 48_000 * 9];
        recorder.0.stdout.take().unwrap().read_exact(&mut bytes).unwrap();
        // The first seconds hold the start of the stream, and the music's fade in.
        let samples: Vec<_> = bytes.as_chunks().0.iter().skip(48_000 * 4).map(|it| f32::from_le_bytes(*it)).collect();
        let level = 10.0 * (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).log10();
        let peak = samples.iter().fold(0.0, |peak: f32, it| peak.max(it.abs()));
        let gaps = samples.chunks(96).filter(|two_millis| two_millis.iter().all(|&it| it == 0.0)).count();
        println!("{device}: {level:.1} dBFS, a peak of {peak:.2}, and {gaps} gaps");
        assert!((-40.0..-12.0).contains(&level) && peak < 1.0 && gaps == 0, "{}", desktop.log());
    }
}
