//! How the host tells people of a problem: through the log, only once, and with a hint at what they meant.

pub mod contained;
pub mod game_log;
pub mod logger;
mod once;

pub use once::Reports;

/// The known name that `name` is most likely a slip for, as " (did you mean `x`?)", or nothing.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let likeness = |known: &str| strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &known.to_lowercase());
    // Comparing costs the product of the lengths, and a name of twice the length is no slip anyway.
    let comparable = |known: &&str| name.len() <= 256 && known.len() <= 2 * name.len() && name.len() <= 2 * known.len();
    let best =
        known.into_iter().filter(comparable).map(|known| (likeness(known), known)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|best| best.0 >= 0.5).map(|best| format!(" (did you mean `{}`?)", best.1)).unwrap_or_default()
}
