//! Creates the room's boss from its map object.

use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_bosses::{Boss, BossTuning};
use hotsplice_common::{Flags, world::PEACE};

/// The room's boss, if it has one.
#[derive(Serialize, Deserialize, Default)]
pub struct BossSlot {
    pub boss: Option<Boss>,
    /// Identifies the boss's map object, so that an edit of any other object leaves the fight alone.
    key: String,
}

impl BossSlot {
    pub fn place(
        &mut self,
        cx: &mut Context,
        objects: &[(String, &Object)],
        flags: Flags,
        tuning: BossTuning,
    ) -> Result {
        let found = objects.iter().find(|(_, object)| object.class == "boss");
        if found.is_some_and(|(key, _)| *key == self.key) {
            return Ok(());
        }
        self.leave(cx)?;
        if let Some((key, object)) = found {
            let kind = object.properties.text("kind").unwrap_or_default();
            let in_object = |error: Error| Error::new(format!("object {}: {}", object.id, error.message()));
            let boss = Boss::new(kind, object.area, flags.has(kind) || flags.has(PEACE), tuning).map_err(in_object)?;
            *self = BossSlot { boss: Some(boss), key: key.clone() };
        }
        Ok(())
    }

    pub fn leave(&mut self, cx: &mut Context) -> Result {
        std::mem::take(self).boss.map_or(Ok(()), |mut boss| boss.leave(cx))
    }

    /// The boss, if its fight is in progress.
    pub fn active_boss(&self) -> Option<&Boss> {
        self.boss.as_ref().filter(|boss| boss.is_awake())
    }
}
