//! The baker's command line: bakes the sources that match a filter and prints what each file measures.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use hotsplice_bake_sound::{Kind, RATE_HZ, Source, file, level, sounds_dir, sources, sources_dir};

const USAGE: &str = "usage: hotsplice-bake-sound [FILTER] [--sources DIR] [--out DIR] [--notes]
  FILTER         only files whose path contains this, such as step, .wav or music/title
  --sources DIR  read another game's sources, which needs --out
  --out DIR      write here instead of assets/sounds
  --notes        bake nothing; list the music's notes as: cue, track, start and length in beats, MIDI key";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let (mut filter, mut from, mut out, mut notes) = (None, None, None, false);
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--sources" => from = Some(PathBuf::from(args.next().context("--sources needs a folder")?)),
            "--out" => out = Some(PathBuf::from(args.next().context("--out needs a folder")?)),
            "--notes" => notes = true,
            "--help" | "-h" => {
                println!("{USAGE}");
                return Ok(());
            }
            _ if arg.starts_with('-') || filter.is_some() => bail!("unexpected argument `{arg}`\n{USAGE}"),
            _ => filter = Some(arg),
        }
    }
    ensure!(from.is_none() || out.is_some() || notes, "--sources needs --out, or it would replace this game's sounds");
    let (filter, from, out) =
        (filter.unwrap_or_default(), from.unwrap_or_else(sources_dir), out.unwrap_or_else(sounds_dir));
    let mut chosen = sources(&from)?;
    chosen.retain(|source| source.output().contains(&filter) && (!notes || source.kind == Kind::Music));
    ensure!(!chosen.is_empty(), "no source under {} matches `{filter}`", from.display());
    chosen.iter().try_for_each(|source| if notes { list_notes(source) } else { bake(source, &out) })
}

fn bake(source: &Source, out: &Path) -> Result<()> {
    let baked = source.bake()?;
    let path = out.join(source.output());
    fs::create_dir_all(path.parent().unwrap_or(out))
        .and_then(|()| fs::write(&path, &baked.bytes))
        .with_context(|| format!("cannot write {}", path.display()))?;

    // Vorbis moves peaks, so the figures are those of the file and not of the mix.
    let frames = file::decode(&baked.bytes)?.frames;
    println!(
        "{:<24} {:6.2} s {:6.1} LUFS  peak {:5.1} dBFS  limited {:3.1} dB {:5} kB",
        source.output(),
        frames.len() as f32 / RATE_HZ,
        level::lufs(&frames, source.kind),
        level::peak_db(&frames),
        baked.limited_db,
        baked.bytes.len() / 1000,
    );
    Ok(())
}

fn list_notes(source: &Source) -> Result<()> {
    let arrangement = source.score()?.arrange().with_context(|| format!("in {}", source.path.display()))?;
    let mut stdout = std::io::stdout().lock();
    for (track, notes) in &arrangement.notes {
        for note in notes {
            writeln!(stdout, "{} {track} {:.3} {:.3} {}", source.name, note.at_beats, note.beats, note.key)?;
        }
    }
    Ok(())
}
