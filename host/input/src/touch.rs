//! The fingers on a touch screen.

use hotsplice_api::{Finger, Vec2, vec2};
use serde::{Deserialize, Serialize};

pub const MAX_FINGERS: usize = 10;

/// A [`Finger`] in whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct FingerInput {
    id: u16,
    at: [i16; 2],
    began: bool,
    ended: bool,
}

/// The fingers of one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingers([Option<FingerInput>; MAX_FINGERS]);

impl Fingers {
    /// The next tick's if nothing changes.
    pub fn sustained(&self) -> Fingers {
        Fingers(self.0.map(|finger| finger.filter(|it| !it.ended).map(|it| FingerInput { began: false, ..it })))
    }

    pub fn list(&self) -> Vec<Finger> {
        let finger = |&FingerInput { id, at: [x, y], began, ended }| Finger {
            id: id.into(),
            at: vec2(x.into(), y.into()),
            began,
            ended,
            _non_exhaustive: (),
        };
        self.0.iter().flatten().map(finger).collect()
    }
}

/// Gives the system's touches their places among the [`Fingers`].
#[derive(Clone, Default)]
pub struct TouchScreen {
    /// The system's id of the touch in each place, until it is lifted.
    touches: [Option<u64>; MAX_FINGERS],
    /// The touch that acts as the pointer.
    first: Option<u64>,
    last_id: u16,
}

impl TouchScreen {
    /// A touch began or moved, or with `None` was lifted. It says whether this is the one that acts as the pointer.
    pub fn update(&mut self, fingers: &mut Fingers, touch: u64, at: Option<Vec2>) -> bool {
        let (known, at) = (self.touches.iter().position(|it| *it == Some(touch)), at.map(crate::whole_pixels));
        match (known.and_then(|place| Some((place, fingers.0[place].as_mut()?))), at) {
            (Some((_, finger)), Some(at)) => finger.at = at,
            (Some((place, finger)), None) => {
                (finger.ended, self.touches[place]) = (true, None);
                return self.first.take_if(|first| *first == touch).is_some();
            }
            (None, Some(at)) => {
                let Some(free) = fingers.0.iter().position(Option::is_none) else { return false };
                if self.touches.iter().all(Option::is_none) {
                    self.first = Some(touch);
                }
                self.last_id = self.last_id.wrapping_add(1);
                self.touches[free] = Some(touch);
                fingers.0[free] = Some(FingerInput { id: self.last_id, at, began: true, ended: false });
            }
            (None, None) => {}
        }
        self.first == Some(touch)
    }

    /// The touches that are down.
    pub fn down(&self) -> Vec<u64> {
        self.touches.iter().flatten().copied().collect()
    }
}
