//! The archive for Windows and the development host, under Wine.

use crate::*;
use object::read::pe::{ImageNtHeaders, PeFile64};
use serde_json::json;

const TRIPLE: &str = "x86_64-pc-windows-gnu";

fn wine(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut wine = Command::new("wine");
    wine.arg(program).env("WINEDEBUG", "-all").env("WINEDLLOVERRIDES", "mscoree=;mshtml=;winedbg.exe=d");
    wine
}

/// The one executable of an archive.
fn executable_in(folder: &Path) -> PathBuf {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let programs: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|end| end == "exe" || end == "dll")).collect();
    assert_eq!(programs.len(), 1, "{programs:?}");
    programs[0].clone()
}

/// Compiles a C program for Windows, in a folder.
fn compile(source: &str, folder: &Path, name: &str) -> PathBuf {
    fs::write(folder.join("main.c"), source).unwrap();
    succeeds(Command::new("x86_64-w64-mingw32-gcc").args(["main.c", "-lversion", "-o", name]).current_dir(folder));
    folder.join(name)
}

/// What the system's own calls find in an executable.
fn resources_of(program: &Path) -> String {
    const SOURCE: &str = r#"
        #include <stdio.h>
        #include <windows.h>
        int main(int count, char **arguments) {
            char info[9000], *name, *version;
            UINT length;
            HICON icon;
            if (!GetFileVersionInfoA(arguments[1], 0, sizeof info, info)) return 1;
            VerQueryValueA(info, "\\StringFileInfo\\040904B0\\ProductName", (void **)&name, &length);
            VerQueryValueA(info, "\\StringFileInfo\\040904B0\\ProductVersion", (void **)&version, &length);
            printf("%u icon, %s %s", ExtractIconExA(arguments[1], 0, &icon, NULL, 1), name, version);
        }"#;
    let folder = tempfile::tempdir().unwrap();
    succeeds(wine(compile(SOURCE, folder.path(), "resources.exe")).arg(format!("Z:{}", program.display())))
}

/// Starts a game with its save folder in the desktop's, and waits for its picture. Wine's server keeps one display.
fn open(desktop: &Desktop, program: &Path, title: &str) -> Running {
    _ = Command::new("wineserver").args(["--kill"]).status();
    succeeds(Command::new("wineserver").arg("--wait"));
    let log = fs::File::create(desktop.folder.path().join("log")).unwrap();
    let mut game = desktop.start(wine(program).arg("--save-dir").arg(desktop.folder.path()).stderr(log));
    wait_for("the title", || {
        assert!(game.0.try_wait().unwrap().is_none(), "{}", desktop.log());
        pause(200);
        is_scene(&desktop.picture())
    });
    assert!(desktop.xdotool(&format!("search --onlyvisible --name {title} windowfocus --sync")));
    game
}

#[test]
fn the_game_is_one_file_that_plays_saves_and_ends_the_playthrough_on_linuxs_hash() {
    let folder = unpacked(&root(), "windows");
    let program = executable_in(folder.path());
    let bytes = fs::read(&program).unwrap();
    let file = PeFile64::parse(&*bytes).unwrap();
    assert_eq!(file.nt_headers().optional_header().subsystem.get(object::LittleEndian), 2, "it opens no console");
    assert_eq!(resources_of(&program), format!("1 icon, Hotsplice {}", env!("CARGO_PKG_VERSION")));

    let desktop = Desktop::new();
    let game = open(&desktop, &program, "Hotsplice");
    desktop.picture().save(kept("windows-title.png")).unwrap();
    wait_for("a new game's first save", || {
        pause(200);
        desktop.xdotool("key Return") && desktop.folder.path().join("slot1.save").exists()
    });
    pause(1500);
    desktop.picture().save(kept("windows-play.png")).unwrap();
    drop(game);
    let saves = hotsplice_storage::SaveStore::open(desktop.folder.path()).1;
    assert!(matches!(saves.slots["slot1"], hotsplice_api::Slot::Good(_)));

    let (replay, ending) = whole_playthrough();
    assert_eq!(succeeds(wine(&program).arg("--headless").arg("--replay").arg(replay)).trim(), ending);
}

#[test]
fn a_linux_host_and_a_windows_guest_end_on_one_hash() {
    let (windows, linux, (replay, ending)) =
        (unpacked(&root(), "windows"), tempfile::tempdir().unwrap(), short_online_game());
    let archive = succeeds(host().args(["dist", "--profile", "dev"]));
    let archive = archive.lines().last().unwrap();
    succeeds(Command::new("tar").args(["--strip-components=1", "-xf", archive, "-C"]).arg(linux.path()));
    let mut host = Command::new(linux.path().join("hotsplice"));
    host.args(["--host", "--bind", "127.0.0.1:0", "--lag-ms", "100", "--loss-percent", "5", "--timeout-secs", "120"]);
    let (host, invitation) = invited_by(host.arg("--headless").arg("--replay").arg(&replay));
    let mut guest = wine(executable_in(windows.path()));
    assert_says(&succeeds(guest.args(["--join", &invitation, "--headless", "--replay"]).arg(&replay)), &[&ending]);
    assert_says(&rest_of_output(host), &[&ending]);
}

#[test]
fn another_game_ships_and_reports_its_crash() {
    let (folder, desktop) = (unpacked(&fragile_game(), "windows"), Desktop::new());
    let mut game = open(&desktop, &executable_in(folder.path()), "Fragile");
    wait_for("the crash", || {
        desktop.xdotool("key Left sleep 0.2");
        game.0.try_wait().unwrap().is_some()
    });
    wait_for("the notice", || {
        pause(200);
        desktop.xdotool("search --name has.stopped")
            && desktop.picture().pixels().filter(|pixel| pixel.0 == [255; 3]).count() > 1000
    });
    desktop.picture().save(kept("windows-crash.png")).unwrap();
    let reports = fs::read_dir(desktop.folder.path().join("crashes")).unwrap().flatten();
    let texts: Vec<_> = reports.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
    assert_says(&texts.concat(), &["on windows x86_64", "it broke", "hotsplice_replay"]);
    _ = Command::new("wineserver").arg("--kill").status();
}

/// Runs cargo for Windows, and gives the folder of what it has built.
fn cargo(arguments: &[&str]) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    succeeds(cargo.current_dir(root()).env("CARGO_TARGET_DIR", target()).args(arguments).args(["--target", TRIPLE]));
    target().join(TRIPLE).join("debug")
}

#[test]
fn the_development_host_swaps_a_library_and_survives_a_panic_a_crash_and_a_hang() {
    let host = cargo(&["build", "--bin", "hotsplice-dev"]).join("hotsplice-dev.exe");
    let [first, mended] = ["hotsplice-api/dylib", "edited"].map(|feature| {
        let build =
            ["rustc", "--lib", "--crate-type=cdylib", "-p", "hotsplice-test-plugin", "--features=hotsplice-api/dylib"];
        let built = cargo(&[&build[..], &["--features", feature]].concat()).join("hotsplice_test_plugin.dll");
        let copy = kept(&format!("counter-{}.dll", feature.len()));
        fs::copy(built, &copy).map(|_| copy).unwrap()
    });
    for (how, said) in [("panic", "the tick broke"), ("segfault", "tick"), ("abort", "tick"), ("hang", "tick")] {
        let mut command = wine(&host);
        command.arg("drive").arg("--plugin").arg(&first).arg("--assets").arg(root().join("tests/plugin/assets"));
        command.args(["--start", &format!("fail={how}"), "--start", "in=tick", "--hang-secs", "2"]);
        let mut drive = Drive::spawn(command);
        drive.play(&[], 50);
        let error = drive.error(json!({ "cmd": "step", "ticks": 10 }));
        println!("{how}: {error}");
        assert_says(&error, &[said]);
        drive.swap(&mended);
        let count = drive.state("count").as_u64().unwrap();
        assert_eq!(drive.step(2)["tick"], 52);
        assert_eq!(drive.state("count"), count + 20);
    }
}

#[test]
fn the_batch_file_passes_its_arguments_and_cargos_exit_code_on() {
    let (folder, script) = (tempfile::tempdir().unwrap(), format!("Z:{}", root().join("tools/run.cmd").display()));
    let run = || {
        wine("cmd").args(["/c", &script.replace('/', "\\"), "--game", "my game"]).current_dir(folder.path()).output()
    };
    assert_says(&String::from_utf8_lossy(&run().unwrap().stderr), &["https://rustup.rs"]);

    // There is no Rust under Wine, so a program that prints its arguments stands in for cargo.
    let source = "#include <stdio.h>\nint main(int n, char **all) { for (int i = 1; i < n; i++) printf(\"[%s]\", all[i]); return n > 2 ? 7 : 0; }";
    compile(source, folder.path(), "cargo.exe");
    let ran = run().unwrap();
    let manifest = format!("[Z:{}]", root().join("Cargo.toml").display()).replace('/', "\\");
    assert_says(&String::from_utf8_lossy(&ran.stdout), &[&manifest, "[hotsplice-dev][--][--game][my game]"]);
    assert_eq!(ran.status.code(), Some(7));
}
