//! The check of the cues, for `tools/run check`.

use crate::{EffectsTuning, FLARES, PUFFS};
use hotsplice_api::prelude::*;

/// Finds the sounds, clips and bursts that a cue names and the game lacks.
pub fn faults(view: &View, effects: &EffectsTuning) -> Vec<String> {
    let mut faults = Vec::new();
    for (name, cue) in &effects.cues {
        let mut report = |fault: String| faults.push(format!("tuning/effects.toml: cues.{name}: {fault}"));
        let sounds = cue.sound.iter().flat_map(|it| it.split_whitespace()).map(|it| format!("sounds/{it}.wav"));
        sounds.filter(|path| view.revision(path) == 0).for_each(|path| report(format!("there is no {path}")));
        if let Some(burst) = cue.burst.as_ref().filter(|burst| !effects.emitters.contains_key(*burst)) {
            report(format!("`emitters` has no `{burst}`"));
        }
        // The host reports a clip that is asked for and missing.
        cue.puff.iter().for_each(|clip| _ = view.clip(PUFFS, clip));
        cue.flare.iter().for_each(|clip| _ = view.clip(FLARES, clip));
    }
    faults
}
