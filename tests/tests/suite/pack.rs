//! The pack of assets that a release embeds.

use hotsplice_asset_files::{flac, pack::unpack};
use hotsplice_assets::{Assets, Files, files};
use hotsplice_audio::Mixer;
use hotsplice_tests::{Rig, root};
use std::fs;
use tempfile::TempDir;

const PCM: u16 = 1;
const FLOAT: u16 = 3;

/// A WAV file of a noisy tone that reaches full scale. `chunks` go between the format and the samples.
pub fn wav(tag: u16, channels: u16, bits: u16, rate: u32, frames: usize, chunks: &[u8]) -> Vec<u8> {
    let (mut rng, mut data) = (fastrand::Rng::with_seed(1), Vec::new());
    for frame in 0..frames {
        for step in &[0.05, 0.013][..channels.into()] {
            let level = (frame as f64 * step + rng.f64() / 500.0).sin() * (1.01 - frame as f64 / 2e4);
            let integer = ((level * 2_f64.powi(31)) as i32).to_le_bytes();
            match (tag, bits) {
                (FLOAT, _) => data.extend((level as f32).to_le_bytes()),
                (_, 8) => data.push(integer[3] ^ 0x80),
                _ => data.extend(&integer[4 - usize::from(bits / 8)..]),
            }
        }
    }
    let (frame_bytes, length) = (channels * bits / 8, |bytes: &[u8]| (bytes.len() as u32).to_le_bytes());
    let format = [
        [tag, channels].map(u16::to_le_bytes).concat(),
        [rate, rate * u32::from(frame_bytes)].map(u32::to_le_bytes).concat(),
        [frame_bytes, bits].map(u16::to_le_bytes).concat(),
    ]
    .concat();
    let body = [&b"WAVEfmt "[..], &length(&format), &format, chunks, b"data", &length(&data), &data].concat();
    [&b"RIFF"[..], &length(&body), &body].concat()
}

fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("all")).unwrap();
    fs::write(folder.path().join("licences.txt"), "all/ | made here | MIT\n").unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

/// The mixer's output for `all/a.wav`, and the problems that it reports.
fn mixed(files: &Files) -> (Vec<[f32; 2]>, Vec<String>) {
    let (mut rig, mut mixer) = (Rig::with_assets(&[("all/a.wav", &files["all/a.wav"].bytes[..])]), Mixer::default());
    rig.tick(|cx| cx.play_with("all/a.wav", hotsplice_api::Sound::default()));
    mixer.play(&rig.output.sounds, &Assets::new(files.clone()));
    (mixer.mix(24_000), mixer.take_problems())
}

#[test]
fn a_pack_is_smaller_and_gives_back_every_byte() {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise: Vec<_> = (0..999).map(|_| rng.u8(..)).collect();
    let folder = folder_of(&[
        ("all/\u{e9}t\u{e9} 1.WAV", &wav(PCM, 2, 16, 44_100, 10_000, b"")),
        ("all/noise.wav", &noise),
        ("all/empty.toml", &[]),
    ]);
    for folder in [folder.path(), &root().join("assets")] {
        let (pack, files) = (hotsplice_manifest::pack(folder).unwrap(), files::read_folder(folder).unwrap());
        let unpacked = unpack(&pack).unwrap();
        assert_eq!(unpacked.len(), files.len());
        for asset in unpacked {
            let bytes = if asset.is_flac { flac::to_wav(&asset.bytes).unwrap().into() } else { asset.bytes };
            assert!(files[&asset.path].bytes == bytes, "{}", asset.path);
            assert_eq!(files[&asset.path].revision, asset.revision, "{}", asset.path);
        }
        let loose: usize = files.values().map(|file| file.bytes.len()).sum();
        assert!(pack.len() < loose * 5 / 6, "{} of {loose}", pack.len());
        assert!(unpack(&pack[..pack.len() - 1]).is_err());
    }
}

#[test]
fn a_shipped_wav_file_has_the_same_samples_and_revision() {
    let plain = wav(PCM, 1, 16, 22_050, 5000, b"");
    let with_data_length = |length: u32| [&plain[..40], &length.to_le_bytes(), &plain[44..]].concat();
    let long_format = [&plain[..16], &[18, 0, 0, 0], &plain[20..36], &[0, 0], &plain[36..]].concat();
    let cases = [
        ("16-bit mono", true, plain.clone()),
        ("16-bit stereo", true, wav(PCM, 2, 16, 44_100, 9000, b"")),
        ("8-bit", true, wav(PCM, 1, 8, 48_000, 9001, b"")),
        ("24-bit", true, wav(PCM, 2, 24, 96_000, 9000, b"")),
        ("an unusual rate", true, wav(PCM, 1, 16, 14_701, 5000, b"")),
        ("one short block", true, wav(PCM, 1, 16, 48_000, 500, b"")),
        ("whole blocks", true, wav(PCM, 1, 16, 48_000, 8192, b"")),
        ("a last block of one sample", true, wav(PCM, 2, 16, 48_000, 4097, b"")),
        ("metadata", true, wav(PCM, 1, 16, 48_000, 5000, b"LIST\x04\0\0\0INFO")),
        ("an 18-byte format", true, long_format),
        ("floating point", false, wav(FLOAT, 1, 32, 48_000, 5000, b"")),
        ("32-bit", false, wav(PCM, 1, 32, 48_000, 5000, b"")),
        ("192 kHz", false, wav(PCM, 1, 16, 192_000, 5000, b"")),
        ("an unpadded chunk", false, wav(PCM, 1, 16, 48_000, 5000, b"note\x03\0\0\0abc")),
        ("a length of 0", false, with_data_length(0)),
        ("an unknown length", false, with_data_length(u32::MAX)),
        ("half a last sample", false, with_data_length(9999)),
        ("a wrong byte rate", true, [&plain[..28], &[1, 0, 0, 0], &plain[32..]].concat()),
    ];
    let mut faults = Vec::new();
    for (name, is_flac, file) in cases {
        let folder = folder_of(&[("all/a.wav", &file)]);
        let loose = files::read_folder(folder.path()).unwrap();
        let shipped = files::embedded(hotsplice_manifest::pack(folder.path()).unwrap().leak()).unwrap();
        let (packed, (samples, problems)) = (&shipped["all/a.wav"], mixed(&loose));
        let checks = [
            ("the original plays", problems.is_empty() && samples.iter().any(|frame| frame[0] > 0.1)),
            ("the encoding", packed.is_flac == is_flac && packed.original(name).unwrap() == file),
            ("the revision", packed.revision == loose["all/a.wav"].revision),
            ("the samples", mixed(&shipped) == (samples, problems)),
        ];
        faults.extend(checks.iter().filter(|(_, holds)| !holds).map(|(check, _)| format!("{name}: {check}")));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_sound_that_is_downloaded_later_is_silent_until_then_and_changes_no_hash() {
    let (short, long) = (wav(PCM, 1, 16, 48_000, 4000, &[]), wav(FLOAT, 2, 32, 48_000, 90_000, &[]));
    let folder =
        folder_of(&[("all/a.wav", &long), ("all/b.wav", &short), ("all/c.wav", &short), ("all/d.txt", b"text")]);
    let whole = hotsplice_manifest::pack(folder.path()).unwrap();
    let (first, parts) = hotsplice_asset_files::pack::split_off_sounds(&whole).unwrap();
    assert!(first.len() < 400 && parts.len() == 2, "{} bytes and {} parts", first.len(), parts.len());
    let [whole, first] = [whole, first].map(|pack| files::embedded(pack.leak()).unwrap());
    let assets = Assets::new(first);
    assert_eq!(assets.digest(), Assets::new(whole.clone()).digest());
    assert_eq!(assets.read_text("all/d.txt").unwrap(), "text");
    assert!(assets.read("all/b.wav").unwrap_err().contains("can only be played"));

    let (mut rig, mut mixer) = (Rig::with_assets(&[("all/a.wav", &long)]), Mixer::default());
    rig.tick(|cx| cx.play_with("all/a.wav", hotsplice_api::Sound::default()));
    mixer.play(&rig.output.sounds, &assets);
    assert_eq!((mixer.voice_list().len(), mixer.take_awaited_part()), (0, Some(1)));
    mixer.add_downloaded(files::embedded(parts[1].clone().leak()).unwrap());
    mixer.play(&rig.output.sounds, &assets);
    assert!((mixer.mix(24_000), mixer.take_problems()) == mixed(&whole));
}

#[allow(unsafe_code)]
#[path = "../../../tools/dist/web/unpack.rs"]
mod unpacker;

#[test]
#[allow(unsafe_code)]
fn the_pages_unpacker_gives_the_game_back_and_refuses_a_damaged_one() {
    let game = b"game code ".repeat(50);
    let packed = zstd::bulk::compress(&game, 19).unwrap();
    let unpack = |packed: &[u8], length: usize| {
        let (from, to) = (unpacker::reserve(packed.len()), unpacker::reserve(length));
        // SAFETY: both blocks were reserved with these lengths.
        unsafe {
            from.copy_from(packed.as_ptr(), packed.len());
            unpacker::unpack(from, packed.len(), to, length).then(|| std::slice::from_raw_parts(to, length).to_vec())
        }
    };
    assert_eq!(unpack(&packed, game.len()).as_ref(), Some(&game));
    assert_eq!([unpack(&packed[..packed.len() - 1], game.len()), unpack(&packed, game.len() + 1)], [None, None]);
}

#[test]
fn a_png_for_the_web_has_the_same_pixels_and_packs_smaller() {
    for name in ["sprites/hero.png", "backdrops/transit/skyline.png"] {
        let file = std::fs::read(root().join("assets").join(name)).unwrap();
        let inflated = hotsplice_manifest::inflated(&file).unwrap();
        assert!(image::load_from_memory(&inflated).unwrap() == image::load_from_memory(&file).unwrap(), "{name}");
        assert!(zstd::bulk::compress(&inflated, 19).unwrap().len() < file.len(), "{name}");
        assert_eq!(hotsplice_manifest::inflated(&file[..file.len() / 2]), None);
    }
}
