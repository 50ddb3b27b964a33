//! A few words in the world, which the screens show when the hero is near.

use crate::properties::text;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct Sign {
    pub key: String,
}

impl Sign {
    pub fn new(object: &Object) -> Sign {
        Sign { key: text(object, "text") }
    }
}
