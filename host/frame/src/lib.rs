//! What a game asks to be drawn and heard, as plain data. The simulation fills it, and the renderer and the mixer read it.

mod draw_list;
mod sounds;

pub use draw_list::{DrawList, DrawRun, MAX_RUNS, RunKind, SHADOW_REACH_PX};
pub use sounds::{SoundRequest, Sounds};
