//! Writes an archive: a tarball where files have permissions, and otherwise a zip.

use crate::{Files, Target};
use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Gives the path of the archive `name` in `folder`. Its files are in one folder of that name, but for the web.
pub fn write(folder: &Path, name: &str, files: &Files, target: Target, command: &str) -> Result<PathBuf> {
    let is_zip = matches!(target, Target::Windows | Target::Web);
    let path = folder.join(format!("{name}.{}", if is_zip { "zip" } else { "tar.gz" }));
    let prefix = if target == Target::Web { String::new() } else { format!("{name}/") };
    let write = || {
        fs::create_dir_all(folder)?;
        // An archive that was cut short must not bear the name.
        let (partial, now) = (path.with_extension("partial"), SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
        let file = File::create(&partial)?;
        if is_zip {
            zip(file, &prefix, files, now)?
        } else {
            tarball(file, &prefix, files, now, command)?
        }
        anyhow::Ok(fs::rename(partial, &path)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

fn tarball(file: File, prefix: &str, files: &Files, now: u64, command: &str) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    for (inside, bytes) in files {
        let is_program = inside.rsplit('/').next() == Some(command) || inside.ends_with(".desktop");
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if is_program { 0o755 } else { 0o644 });
        header.set_mtime(now);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, format!("{prefix}{inside}"), bytes.as_slice())?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

fn zip(file: File, prefix: &str, files: &Files, now: u64) -> Result<()> {
    let mut archive = rawzip::ZipArchiveWriter::new(BufWriter::new(file));
    for (inside, bytes) in files {
        let path = format!("{prefix}{inside}");
        let (mut entry, config) = (archive.new_file(path.as_str()))
            .compression_method(rawzip::CompressionMethod::DEFLATE)
            .last_modified(rawzip::time::UtcDateTime::from_unix(now as i64))
            .unix_permissions(0o644)
            .start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?.flush()?)
}
