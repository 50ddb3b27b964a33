//! From saving a file to seeing it run, in the development build.

mod edits;
mod one_crate;
mod running;
mod subsecond;
mod swaps;

use anyhow::{Result, bail};

/// Runs one case, or all.
pub fn run(case: Option<&str>) -> Result<()> {
    crate::cargo(&["build", "--bin", "hotsplice-dev"])?;
    match case {
        None => ["crates", "new", "one-crate", "subsecond", "swaps"].into_iter().try_for_each(|case| run(Some(case))),
        Some("crates") => edits::in_this_game(),
        Some("new") => edits::in_a_new_game(),
        Some("one-crate") => one_crate::run(),
        Some("subsecond") => subsecond::run(),
        Some("swaps") => swaps::run(),
        Some(other) => bail!("there is no case `{other}`; there are crates, new, one-crate, subsecond and swaps"),
    }
}
