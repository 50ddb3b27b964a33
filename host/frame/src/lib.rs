//! What a game asks to be drawn and heard, as plain data. The simulation fills it, and the renderer and the mixer read it.

mod draw_list;
mod meshes;
mod pass;
mod pass_order;
mod sounds;

pub use draw_list::{DrawList, SHADOW_REACH_PX};
pub use meshes::{Corner, Mesh};
pub use pass::{DrawRun, EffectCall, MAX_RUNS, Pass, RunKind};
pub use sounds::{MAX_SUB_BUSES, SoundRequest, Sounds};
