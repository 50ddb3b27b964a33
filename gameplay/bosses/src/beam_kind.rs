//! What a beam is made of, which decides its colour.

use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize, Clone, Copy)]
pub enum BeamKind {
    Heat,
    Water,
    Signal,
}

impl BeamKind {
    pub fn color(self) -> Color {
        rgb(match self {
            BeamKind::Heat => 0xff7424,
            BeamKind::Water => 0x30c890,
            BeamKind::Signal => 0xff3058,
        })
    }
}
