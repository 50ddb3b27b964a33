//! Writes to people's files keep the other bytes, the links and the permissions, and lose no edit.

use hotsplice_api::tuning::Value;
use hotsplice_files::user_file;
use hotsplice_input::Settings;
use hotsplice_reload::tuning_edit;
use hotsplice_sim::saves::Write;
use hotsplice_storage::SaveStore;
use hotsplice_tests::assert_says;
use std::{fs, io, path::Path};

/// Ways to save the same text. `§` stands for a letter that is not ASCII.
pub fn ways_to_save() -> Vec<(String, impl Fn(&str) -> Vec<u8>)> {
    type Encode = fn(&str) -> Vec<u8>;
    let encodings: [(&str, Encode); 5] = [
        ("UTF-8", |text| text.replace('§', "𝄞").into()),
        ("UTF-8 with a mark", |text| format!("\u{feff}{text}").into()),
        ("UTF-16LE", |text| {
            format!("\u{feff}{}", text.replace('§', "𝄞")).encode_utf16().flat_map(u16::to_le_bytes).collect()
        }),
        ("UTF-16BE", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()),
        // The first two bytes look like the start of one UTF-8 character.
        ("Windows-1252", |text| text.replace('§', "é\u{92}ü").chars().map(|letter| letter as u8).collect()),
    ];
    let with_line_ends = |(name, encode): (&'static str, Encode)| {
        ["\n", "\r\n", "\r"].map(|end| (format!("{name}, {end:?}"), move |text: &str| encode(&text.replace('\n', end))))
    };
    encodings.into_iter().flat_map(with_line_ends).collect()
}

fn read_settings(folder: &Path) -> (Settings, String) {
    let (store, profile) = SaveStore::open(folder);
    (profile.settings, store.take_problems().join("\n"))
}

/// Gives the problems that the store reported.
fn write_settings(folder: &Path, changes: &[(&str, Option<Value>)]) -> String {
    let (mut store, _) = SaveStore::open(folder);
    store.take_problems();
    store.write(changes.iter().map(|(key, value)| Write::Setting((*key).to_owned(), value.clone())).collect());
    store.finish();
    store.take_problems().join("\n")
}

fn move_slider(file: &Path, key: &str, value: Value) -> anyhow::Result<()> {
    tuning_edit::write(file, &[key.to_owned()], &value, false)
}

fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}

#[test]
fn a_write_changes_only_the_bytes_of_its_value() {
    let folder = tempfile::tempdir().unwrap();
    let (tuning, settings) = (folder.path().join("ship.toml"), folder.path().join("settings.toml"));
    let before = "# § tall\n  motto='a # b'\t# §\nmusic =  0.25  # §\nold = 1\nvsync = true # keep §\n\nzoom = 2";
    for (way, save) in ways_to_save() {
        fs::write(&tuning, save(before)).unwrap();
        move_slider(&tuning, "music", Value::Number(0.5)).unwrap();
        move_slider(&tuning, "motto", text("c")).unwrap();
        let after = before.replace("0.25", "0.5").replace("'a # b'", "\"c\"");
        assert_eq!(fs::read(&tuning).unwrap(), save(&after), "{way}");

        fs::write(&settings, save(before)).unwrap();
        let (read, problems) = read_settings(folder.path());
        assert_eq!(
            (read.len(), &read["motto"], &read["zoom"], &*problems),
            (5, &text("a # b"), &Value::Number(2.0), ""),
            "{way}"
        );
        let changes = [
            ("added", Some(Value::Flag(true))),
            ("music", Some(Value::Number(0.5))),
            ("motto", Some(text("c"))),
            ("old", None),
            ("vsync", None),
        ];
        assert_eq!(write_settings(folder.path(), &changes), "");
        let after = after.replace("old = 1\n", "").replace("vsync = true ", "") + "\nadded = true\n";
        assert_eq!(fs::read(&settings).unwrap(), save(&after), "{way}");
    }
}

#[test]
fn any_text_can_be_written_to_a_file_in_any_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let (file, name) = (folder.path().join("settings.toml"), "Åsa \"𝄞\" \u{fffd}\r\n#");
    let mut files: Vec<_> = ways_to_save().into_iter().map(|(way, save)| (way, save("# §\n"))).collect();
    files.push(("UTF-16 cut inside a character".to_owned(), b"\xff\xfe#\0a".to_vec()));
    for (way, before) in files {
        fs::write(&file, &before).unwrap();
        write_settings(folder.path(), &[("name", Some(text(name)))]);
        assert_eq!(read_settings(folder.path()), ([("name".to_owned(), text(name))].into(), String::new()), "{way}");
        let after = fs::read(&file).unwrap();
        assert!(!way.starts_with("Windows") || after[before.len()..].is_ascii(), "the file mixes two encodings");
    }
}

#[test]
fn a_setting_that_cannot_be_decoded_is_refused_and_its_bytes_stay() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.toml");
    let before = b"music = 1 # s\xf8t\rname = \"Bj\xf8rn\"\rmark = \"\xef\xbf\xbd\"\rzoom = 1\rzoom = 2 # twice\r";
    fs::write(&file, before).unwrap();
    let (read, problems) = read_settings(folder.path());
    assert_eq!(Vec::from_iter(read.keys()), ["mark", "music", "zoom"]);
    assert_says(&problems, &["settings.toml:2: ", "UTF-8"]);
    write_settings(folder.path(), &[("zoom", Some(Value::Number(3.0)))]);
    assert_eq!(fs::read(&file).unwrap(), [&before[..before.len() - 26], b"zoom = 3.0\rzoom = 3.0 # twice\r"].concat());
}

#[test]
fn an_edit_that_is_saved_during_a_write_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("notes.txt");
    let mut saved_meanwhile = vec!["second", "first"];
    let append = |old: Option<&[u8]>| {
        saved_meanwhile.pop().into_iter().for_each(|text| fs::write(&file, text).unwrap());
        io::Result::Ok([old.unwrap_or_default(), b" and ours"].concat())
    };
    user_file::edit(&file, 100, append).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "second and ours");

    let mut saves = 0;
    let never_settles = |_: Option<&[u8]>| {
        saves += 1;
        fs::write(&file, saves.to_string()).map(|()| b"ours".to_vec())
    };
    assert_says(&user_file::edit(&file, 100, never_settles).unwrap_err().to_string(), &["keeps changing"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), saves.to_string());
    assert_eq!(names_in(folder.path()), ["notes.txt"]);
}

#[test]
fn a_read_only_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.toml");
    fs::write(&file, "music = 1").unwrap();
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert_eq!(user_file::replace(&file, b"").unwrap_err().kind(), io::ErrorKind::PermissionDenied);
    let refusal = move_slider(&file, "music", Value::Number(0.5)).unwrap_err();
    assert_says(&refusal.to_string(), &["settings.toml", "read-only"]);
    assert_says(&write_settings(folder.path(), &[("music", None)]), &["settings.toml", "read-only"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "music = 1");
}

#[cfg(unix)]
#[test]
fn a_write_keeps_links_and_permissions() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    // Two relative links in a row lead to a file and a folder that do not exist yet.
    fs::create_dir(path("saves")).unwrap();
    symlink("../hop", path("saves/settings.toml")).unwrap();
    symlink("synced/real.toml", path("hop")).unwrap();
    user_file::replace(&path("saves/settings.toml"), b"music = 1\n").unwrap();
    let real = path("synced/real.toml");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    // Not every file system has extended attributes.
    let tag = xattr::set(&real, "user.tag", b"red").ok().map(|()| b"red".to_vec());

    let inode = fs::metadata(&real).unwrap().ino();
    write_settings(&path("saves"), &[("music", Some(Value::Number(0.5)))]);
    assert_ne!(fs::metadata(&real).unwrap().ino(), inode, "a file with one link is replaced atomically");
    assert_eq!(fs::read_to_string(&real).unwrap(), "music = 0.5\n");

    fs::hard_link(&real, path("twin")).unwrap();
    for (number, expected) in [(0.125, "music = 0.125\n"), (1.0, "music = 1.0\n")] {
        move_slider(&path("hop"), "music", Value::Number(number)).unwrap();
        assert_eq!(fs::read_to_string(path("twin")).unwrap(), expected);
    }
    assert!(path("saves/settings.toml").is_symlink() && path("hop").is_symlink());
    assert_eq!(fs::metadata(&real).unwrap().mode() & 0o777, 0o640);
    assert_eq!(xattr::get(&real, "user.tag").ok().flatten(), tag);
    assert_eq!(names_in(&path("synced")), ["real.toml"]);

    symlink("loop", path("loop")).unwrap();
    assert_says(&user_file::replace(&path("loop"), b"").unwrap_err().to_string(), &["loop"]);
}
