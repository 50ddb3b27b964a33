//! A folder of assets as one string of bytes, for a release to embed.
//!
//! A pack is read only by the build that wrote it, so it has no version. Each entry is its path, its packing, its
//! length as a file, and its bytes.

use crate::{extension, licence_faults, list_folder, projects_beside};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// These are compressed already, and are used where they lie in the executable.
const DENSE: [&str; 4] = ["png", "jpg", "jpeg", "ogg"];
/// Higher levels take several times as long, for a few kilobytes.
const TEXT_LEVEL: i32 = 15;
/// What is left of a sound after prediction has no repeats to search for.
const SOUND_LEVEL: i32 = 3;

const STORED: usize = 0;
const COMPRESSED: usize = 1;
/// Compressed after [`predict`], as 16-bit sound with one channel, and with two.
const MONO: usize = 2;
const STEREO: usize = 3;

/// The whole of a release's build script. It packs `folder`, which is relative to the package, for
/// `hotsplice_app::ship!`, and stops the build if an asset may not ship.
pub fn embed(folder: &str) {
    let [package, out] = ["CARGO_MANIFEST_DIR", "OUT_DIR"]
        .map(|name| PathBuf::from(env::var_os(name).expect("cargo runs this as a build script")));
    println!("cargo::rerun-if-changed={folder}");
    for project in projects_beside(&package.join(folder)) {
        println!("cargo::rerun-if-changed={}", project.display());
    }
    widen_stack();
    let write = |pack| fs::write(out.join("assets.pack"), pack).map_err(|error| vec![error.to_string()]);
    for fault in pack(&package.join(folder)).and_then(write).err().unwrap_or_default() {
        println!("cargo::error={fault}");
    }
}

/// For a build script. Windows gives a main thread 1 MB of stack, and a game that was tried elsewhere has had 8.
pub fn widen_stack() {
    match ["OS", "ENV"].map(|part| env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default()) {
        [os, _] if os != "windows" => {}
        [_, linker] if linker == "msvc" => println!("cargo::rustc-link-arg-bins=/STACK:8388608"),
        _ => println!("cargo::rustc-link-arg-bins=-Wl,--stack,8388608"),
    }
}

/// Every asset in `folder`, or why some may not ship.
pub fn pack(folder: &Path) -> Result<Vec<u8>, Vec<String>> {
    let (mut faults, mut pack) = (licence_faults(folder), Vec::new());
    for (key, path) in list_folder(folder) {
        match fs::read(&path).and_then(|file| Ok((file.len(), smallest(&key, file)?))) {
            Ok((length, (packing, bytes))) => {
                pack.extend([key.len(), packing, length, bytes.len()].map(|it| (it as u64).to_le_bytes()).concat());
                pack.extend(key.as_bytes());
                pack.extend(bytes);
            }
            Err(error) => faults.push(format!("cannot read {}: {error}", path.display())),
        }
    }
    if faults.is_empty() { Ok(pack) } else { Err(faults) }
}

/// Each path in a [`pack`], with the very bytes that its file had.
pub fn unpack(mut pack: &[u8]) -> io::Result<Vec<(String, Cow<'_, [u8]>)>> {
    let (mut files, mut decompressor) = (Vec::new(), zstd::bulk::Decompressor::new()?);
    while !pack.is_empty() {
        let mut take = |count: usize| pack.split_off(..count).ok_or(io::ErrorKind::UnexpectedEof);
        let head = take(4 * size_of::<u64>())?.as_chunks().0;
        let [key_length, packing, length, packed_length] = [0, 1, 2, 3].map(|at| u64::from_le_bytes(head[at]) as usize);
        let (key, bytes) = (String::from_utf8_lossy(take(key_length)?).into_owned(), take(packed_length)?);
        let file = match packing {
            STORED => bytes.into(),
            COMPRESSED => decompressor.decompress(bytes, length)?.into(),
            _ => restore(&decompressor.decompress(bytes, length)?, channels(packing)).into(),
        };
        files.push((key, file));
    }
    Ok(files)
}

/// The best packing for a file, and the file packed so.
fn smallest(key: &str, file: Vec<u8>) -> io::Result<(usize, Vec<u8>)> {
    let (kind, mut tried) = (extension(key), Vec::new());
    if kind == "wav" {
        tried.push((COMPRESSED, zstd::bulk::compress(&file, SOUND_LEVEL)?));
        for packing in [MONO, STEREO] {
            // A frame for each half, so that each gets a code of its own.
            let [low, high] = predict(&file, channels(packing)).map(|half| zstd::bulk::compress(&half, SOUND_LEVEL));
            tried.push((packing, [low?, high?].concat()));
        }
    } else if !DENSE.contains(&kind.as_str()) {
        tried.push((COMPRESSED, zstd::bulk::compress(&file, TEXT_LEVEL)?));
    }
    Ok(tried.into_iter().fold((STORED, file), |best, next| if next.1.len() < best.1.len() { next } else { best }))
}

fn channels(packing: usize) -> usize {
    if packing == STEREO { 2 } else { 1 }
}

/// How far each sample is from the line through the two before it, as all the low bytes and all the high bytes. Sound
/// as it stands hardly compresses, and these are mostly small. An odd byte at the end follows the high bytes.
fn predict(file: &[u8], channels: usize) -> [Vec<u8>; 2] {
    let (samples, odd) = file.as_chunks();
    let (mut low, mut high, mut lines) = (Vec::new(), Vec::new(), [(0_i16, 0_i16); 2]);
    for (at, &sample) in samples.iter().enumerate() {
        let ((last, slope), sample) = (lines[at % channels], i16::from_le_bytes(sample));
        let miss = sample.wrapping_sub(last).wrapping_sub(slope);
        lines[at % channels] = (sample, sample.wrapping_sub(last));
        // The sign goes to the lowest bit, so a small miss either way has no high byte.
        let [small, large] = ((miss << 1) ^ (miss >> 15)).to_le_bytes();
        low.push(small);
        high.push(large);
    }
    high.extend(odd);
    [low, high]
}

/// Undoes [`predict`].
fn restore(halves: &[u8], channels: usize) -> Vec<u8> {
    let (low, high) = halves.split_at(halves.len() / 2);
    let mut file = halves.to_vec();
    for channel in 0..channels {
        let (mut last, mut slope) = (0_i16, 0_i16);
        let misses = low.iter().zip(high);
        for (sample, (&small, &large)) in file.as_chunks_mut().0.iter_mut().zip(misses).skip(channel).step_by(channels)
        {
            let folded = u16::from_le_bytes([small, large]);
            slope = slope.wrapping_add((folded >> 1) as i16 ^ -((folded & 1) as i16));
            last = last.wrapping_add(slope);
            *sample = last.to_le_bytes();
        }
    }
    file
}
