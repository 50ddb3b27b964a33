//! `reach`: measures the hero's reach, and prints the table or writes it into a page of the manual.

use anyhow::{Context, Result};
use hotsplice_assets::Assets;
use hotsplice_bot::Reach;
use hotsplice_options::Options;
use hotsplice_reload::{Guard, Library, SessionFolder};
use std::io::Write;
use std::{fs, path::Path, time::Duration};

const BEGIN: &str = "<!-- begin reach table -->";
const END: &str = "<!-- end reach table -->";

pub fn run(options: &Options, page: Option<&Path>) -> Result<()> {
    let (project, folder) = (options.project()?, SessionFolder::temporary()?);
    let guard = Guard::new(folder.path(), Duration::from_secs(options.hang_secs))?;
    let library = Library::open(project.build(folder.path(), true)?.file, &guard)?;
    let table = Reach::measure(&library.plugin, &Assets::new(project.read_assets()?))?.table();
    print!("{table}");
    page.map_or(Ok(()), |page| replace_table(page, &table).with_context(|| format!("cannot update {}", page.display())))
}

fn replace_table(page: &Path, table: &str) -> Result<()> {
    let text = fs::read_to_string(page)?;
    let parts = text.split_once(BEGIN).and_then(|(before, rest)| Some((before, rest.split_once(END)?.1)));
    let (before, after) = parts.with_context(|| format!("put the lines `{BEGIN}` and `{END}` where the table goes"))?;
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let section = format!("{BEGIN}\n\n{table}\n{END}").replace('\n', line_end);
    let mut file = atomic_write_file::AtomicWriteFile::open(fs::canonicalize(page)?)?;
    write!(file, "{before}{section}{after}")?;
    Ok(file.commit()?)
}
