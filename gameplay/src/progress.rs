//! What the player has achieved. It is all that a save holds.

use crate::{Event, Request};
use hotsplice_api::prelude::*;
use hotsplice_kit::Requests;
use std::collections::BTreeSet;

const SLOT: &str = "auto";
/// Of the save's contents. A change that the forgiving reader cannot absorb raises it, and migrates in `load`.
const VERSION: u32 = 1;

/// An object of a map: the room's name, and the object's id there.
pub type Place = (String, u32);

#[derive(Serialize, Deserialize, Clone, Default)]
pub struct Progress {
    pub scrap: u32,
    pub taken: BTreeSet<Place>,
    pub checkpoint: Option<Place>,
}

#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    progress: Progress,
}

impl Progress {
    pub fn load(cx: &Context) -> Result<Progress> {
        match cx.load::<Save>(SLOT)? {
            Some(save) if save.version > VERSION => {
                Err(Error::new("the save is from a newer version of the game, and is left untouched"))
            }
            save => Ok(save.map(|save| save.progress).unwrap_or_default()),
        }
    }

    pub fn save(&self, cx: &mut Context) -> Result {
        cx.save(SLOT, &Save { version: VERSION, progress: self.clone() })
    }

    pub fn hear(&mut self, event: &Event, room: &str, requests: &mut Requests<Request>) {
        match *event {
            Event::TookScrap { object, .. } => self.scrap += u32::from(self.taken.insert((room.to_owned(), object))),
            Event::Rested { object, .. } => {
                self.checkpoint = Some((room.to_owned(), object));
                requests.push(Request::Save);
            }
            _ => {}
        }
    }
}
