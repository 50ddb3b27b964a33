//! All of the host that runs headless: the tick, assets, input, saves and replays.
//!
//! A [`Sim`] is one running game. It takes an [`InputFrame`] for each tick and gives out plain data: a
//! [`DrawList`], [`SoundRequest`]s and save writes. It touches no device, so any number can run side by side.

pub mod assets;
pub mod bounded;
mod clock;
mod draw_list;
mod font;
mod game;
mod host;
pub mod input;
pub mod replay;
pub mod saves;
mod side_by_side;
mod sim;
pub mod text_file;
pub mod tuning;
pub mod user_file;
mod world;

pub use assets::Assets;
pub use clock::Clock;
pub use draw_list::{DrawList, MAX_RUNS, Run, RunKind, SHADOW_REACH_PX};
pub use font::measure as measure_text;
pub use game::{CallObserver, Fault, Opened, Plugin};
pub use hotsplice_physics::{Outline, PIXELS_PER_METRE, Physics};
pub use input::InputFrame;
pub use side_by_side::side_by_side;
pub use sim::{Origin, Sim, Snapshot, Stage};
pub use world::{Output, Readouts, SoundRequest};

/// The known name that `name` is most likely a slip for, as " (did you mean `x`?)", or nothing.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let likeness = |known: &str| strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &known.to_lowercase());
    // Comparing costs the product of the lengths, and a name of twice the length is no slip anyway.
    let comparable = |known: &&str| name.len() <= 256 && known.len() <= 2 * name.len() && name.len() <= 2 * known.len();
    let best =
        known.into_iter().filter(comparable).map(|known| (likeness(known), known)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|best| best.0 >= 0.5).map(|best| format!(" (did you mean `{}`?)", best.1)).unwrap_or_default()
}
