//! The archive for the web, in Chromium with its software GPU.

use crate::browser::{Browser, Server};
use crate::*;
use hotsplice_api::Slot;
use hotsplice_storage::SaveStore;
use serde_json::json;
use std::sync::LazyLock;

const SAVE: &str = "localStorage['hotsplice/Hotsplice/slot1.save']";
const SETTINGS: &str = "localStorage['hotsplice/Hotsplice/settings.toml']";
const HAS_STARTED: &str = "document.getElementById('message').hidden";
const HAS_STOPPED: &str = "!document.getElementById('reload').hidden";
/// It notes the loudest sample that the page plays, and stands in for a pad, which the protocol cannot emulate.
const SPY: &str = "
    window.peak = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...all) {
        if (this.context.state == 'running') peak = Math.max(peak, ...this.buffer.getChannelData(0));
        window.sound = this.context;
        start.apply(this, all);
    };
    window.pads = [];
    navigator.getGamepads = () => pads;
    window.press = (index) => {
        const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at == index, value: +(at == index) }));
        pads = [{ id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons }];
    };";

fn site() -> &'static Path {
    static SITE: LazyLock<PathBuf> = LazyLock::new(|| {
        _ = fs::remove_dir_all(kept("site"));
        copy_folder(unpacked(&root(), "web").path(), &kept("site"));
        kept("site")
    });
    &SITE
}

fn at_the_title(server: &Server, flags: &[&str], query: &str) -> Browser {
    let mut browser = Browser::open(flags);
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": SPY }));
    browser.go(server, query);
    browser.until(HAS_STARTED);
    browser
}

/// Goes through the title, a slot and the opening scene.
fn begin_a_game(browser: &mut Browser) {
    wait_for("a new game's first save", || {
        browser.tap("Enter");
        browser.eval(SAVE).is_string()
    });
}

#[test]
fn the_title_needs_at_most_six_megabytes() {
    let server = Server::of(site());
    let _browser = at_the_title(&server, &[], "");
    let sent = server.sent.lock().unwrap().clone();
    let needed: usize = sent.iter().filter(|(name, _)| !name.starts_with("sounds-")).map(|(_, bytes)| bytes).sum();
    println!("{needed} bytes before the title");
    assert!(needed <= 6_000_000, "{sent:?}");
}

#[test]
fn the_game_plays_saves_and_continues_after_a_reload() {
    let mut browser = at_the_title(&Server::of(site()), &[], "?graphics=webgl");
    browser.frames(30);
    let title = browser.picture("title");
    assert!(is_scene(&title));

    begin_a_game(&mut browser);
    browser.until("peak > 0.01");
    browser.frames(30);
    browser.tap("Backspace");
    browser.frames(30);
    let start = browser.picture("start");
    browser.key("ArrowRight", true);
    browser.frames(40);
    browser.key("ArrowRight", false);
    let played = browser.picture("play");
    assert!(is_scene(&played) && difference(&start, &title) > 10.0);
    let at_the_wall = |picture: &RgbImage| image::imageops::crop_imm(picture, 144, 208, 16, 32).to_image();
    assert!(difference(&at_the_wall(&start), &at_the_wall(&played)) > 20.0, "the hero has run there");

    let save = browser.eval(SAVE);
    browser.eval("window.isOld = true");
    browser.call("Page.reload", json!({}));
    browser.until(&format!("!window.isOld && {HAS_STARTED}"));
    assert_eq!(browser.eval(SAVE), save);
    browser.frames(30);
    browser.picture("title-again");
    // A new game would stop in its opening scene.
    for _ in 0..2 {
        browser.tap("Enter");
        browser.frames(30);
    }
    assert!(difference(&browser.picture("continued"), &start) < difference(&title, &start) / 2.0);

    let other = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
    browser.call("Target.activateTarget", other);
    browser.until("document.hidden && sound.state == 'suspended'");
    browser.call("Target.activateTarget", json!({ "targetId": browser.tab }));
    browser.frames(20);
    assert!(difference(&browser.picture("paused"), &start) > 8.0);
    let is_trouble = |line: &&String| line.to_lowercase().contains("error") || line.contains("warning");
    assert_eq!(browser.console.iter().find(is_trouble), None);
}

#[test]
fn it_takes_the_mouse_a_pad_a_new_size_and_the_whole_screen() {
    let mut browser = at_the_title(&Server::of(site()), &[], "");
    browser.resize(800, 360);
    browser.until("game.width == 800 && game.height == 360");
    browser.frames(30);
    let wide = browser.picture("wide");
    assert!((0..360).all(|y| wide[(79, y)].0 == [0; 3]) && wide[(81, 100)].0 != [0; 3]);
    browser.click(160.0, 197.0);
    browser.frames(20);
    assert!(difference(&browser.picture("clicked"), &wide) > 4.0);

    for key in ["Escape", "ArrowUp"] {
        browser.tap(key);
    }
    wait_for("a new game from the pad", || {
        for button in [-1, 0] {
            browser.eval(&format!("press({button})"));
            browser.frames(3);
        }
        browser.eval(SAVE).is_string()
    });
    browser.tap("F11");
    browser.until(&format!("document.fullscreenElement == game && atob({SETTINGS}).includes('fullscreen = true')"));
    browser.tap("F11");
    browser.until(&format!("!document.fullscreenElement && atob({SETTINGS}).includes('fullscreen = false')"));
}

#[test]
fn saves_are_exported_and_imported_as_the_desktops_files_and_a_failed_write_is_told() {
    let (mut browser, folder) = (at_the_title(&Server::of(site()), &[], ""), tempfile::tempdir().unwrap());
    begin_a_game(&mut browser);
    browser.call("Page.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": folder.path() }));
    browser.click(615.0, 345.0);
    browser.picture("saves");
    browser.eval("document.querySelector('a[download=\"slot1.save\"]').click()");
    wait_for("the download", || folder.path().join("slot1.save").exists());
    assert!(matches!(SaveStore::open(folder.path()).1.slots["slot1"], Slot::Good(_)));

    let import = |browser: &mut Browser, names: &[&str]| {
        let input = browser.call("Runtime.evaluate", json!({ "expression": "document.getElementById('import')" }));
        let files: Vec<_> = names.iter().map(|name| folder.path().join(name)).collect();
        browser.call("DOM.setFileInputFiles", json!({ "objectId": input["result"]["objectId"], "files": files }));
    };
    fs::copy(folder.path().join("slot1.save"), folder.path().join("slot2 (1).save")).unwrap();
    fs::write(folder.path().join("slot3.save"), "a letter").unwrap();
    fs::write(folder.path().join("settings.toml"), "vsync = false\n").unwrap();
    import(&mut browser, &["slot2 (1).save", "slot3.save"]);
    browser.until("document.body.innerText.includes('Nothing was imported. slot3.save does not hold a save')");
    assert!(browser.eval(&SAVE.replace('1', "2")).is_null());
    browser.eval(&format!("window.isOld = true; {SETTINGS} = btoa('# mine')"));
    import(&mut browser, &["slot2 (1).save", "settings.toml"]);
    browser.until(&format!("!window.isOld && {HAS_STARTED} && {}.length > 0", SAVE.replace('1', "2")));
    let settings = browser.eval(&format!("[{SETTINGS}, {}].map(atob)", SETTINGS.replace("toml", "kept-1")));
    assert_eq!(settings, json!(["vsync = false\n", "# mine"]));

    let fill = "for (let size = 1 << 23; size; size >>= 1) try { localStorage.fill = (localStorage.fill ?? '') + 'x'.repeat(size) } catch {}";
    browser.eval(fill);
    browser.tap("F11");
    browser.frames(10);
    browser.picture("not-saved");
    assert_says(&browser.console.join("\n"), &["settings.toml: not saved", "storage for this page is full"]);
    browser.eval("delete localStorage.fill");
    browser.until(&format!("atob({SETTINGS}).includes('fullscreen')"));
}

#[test]
fn the_whole_playthrough_ends_on_the_desktops_hash() {
    let ((replay, ending), server, mut browser) = (whole_playthrough(), Server::of(site()), Browser::open(&[]));
    fs::copy(replay, site().join("full.replay")).unwrap();
    browser.go(&server, "?replay=full.replay");
    browser.until(HAS_STOPPED);
    assert_eq!(browser.console, [ending]);

    browser.go(&server, "?replay=../elsewhere.replay");
    browser.until("document.body.innerText.includes('is not beside this page')");
}

#[test]
fn it_draws_with_webgpu_where_there_is_one() {
    let flags = ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader"];
    let mut browser = at_the_title(&Server::of(site()), &flags, "");
    browser.frames(30);
    assert!(is_scene(&browser.picture("webgpu")));
    assert!(browser.console.len() == 1 && browser.console[0].ends_with("on webgpu"), "{:?}", browser.console);
}

#[test]
fn a_browser_without_graphics_gets_a_readable_page() {
    let mut browser = Browser::open(&["--disable-3d-apis", "--disable-features=WebGPUService"]);
    browser.go(&Server::of(site()), "");
    browser.until(HAS_STOPPED);
    assert_says(&browser.text(), &["The game cannot run", "neither WebGL2 nor WebGPU"]);
}

#[test]
fn another_game_ships_and_its_crash_gives_a_page_with_a_replay() {
    let (game, folder) = (fragile_game(), tempfile::tempdir().unwrap());
    let site = unpacked(&game, "web");
    let mut browser = at_the_title(&Server::of(site.path()), &[], "");
    browser.frames(10);
    assert!(is_scene(&browser.picture("new-game")));
    browser.key("ArrowLeft", true);
    browser.until(HAS_STOPPED);
    browser.picture("crash");
    assert_says(&browser.text(), &["stopped because of a bug", "lib.rs:", "<b>it broke</b>", "crash.txt"]);
    browser.call("Page.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": folder.path() }));
    browser.eval("document.querySelector('a[download=\"crash.replay\"]').click()");
    let replay = folder.path().join("crash.replay");
    wait_for("the download", || replay.exists());
    let ran = host().arg("replay").arg(replay).arg("--game").arg(game).output().unwrap();
    assert_says(&String::from_utf8_lossy(&ran.stderr), &["it broke"]);
}
