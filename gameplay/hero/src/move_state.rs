//! The hero's movement states, and which of them may follow which.

use crate::tuning::PlayerTuning;
use hotsplice_api::prelude::*;
use hotsplice_kit::State;

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum MoveState {
    Stand,
    Crouch,
    Slide,
    Air,
    WallSlide,
    Climb,
    Swim,
    Reel,
    Swing,
    Dash,
    /// Dead, or on its way back to safe ground.
    Hurt,
}

impl State for MoveState {
    type Phase = ();
    type Tuning = PlayerTuning;
    const FROM_ANYWHERE: &[MoveState] =
        &[MoveState::Air, MoveState::Swim, MoveState::Reel, MoveState::Swing, MoveState::Dash, MoveState::Hurt];

    fn edges(self) -> &'static [MoveState] {
        use MoveState::*;
        match self {
            Stand | Crouch => &[Stand, Crouch, Slide, Climb],
            Slide => &[Crouch, Stand, Slide],
            Air => &[Stand, Crouch, Slide, WallSlide, Climb],
            WallSlide | Swim | Reel | Swing | Dash => &[Stand, Crouch, Climb],
            Climb => &[Stand, Crouch],
            Hurt => &[],
        }
    }

    fn deadline(self, tuning: &PlayerTuning) -> Option<(f32, MoveState)> {
        (self == MoveState::Slide).then_some((tuning.slide_secs, MoveState::Crouch))
    }
}
