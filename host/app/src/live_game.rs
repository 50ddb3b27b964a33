//! A player's own game, with its saves and the record that a crash report is made from.

use crate::release::CrashRecorder;
use hotsplice_api::tuning::Value;
use hotsplice_input::InputFrame;
use hotsplice_runner::Simulation;
use hotsplice_sim::{Fault, Output, Sim};
use hotsplice_storage::SaveStore;
use std::sync::Arc;

pub struct LiveGame {
    pub sim: Sim,
    pub store: SaveStore,
    pub recorder: Option<Arc<CrashRecorder>>,
}

impl LiveGame {
    pub fn change_setting(&mut self, key: &str, value: Option<Value>) {
        self.recorder.iter().for_each(|recorder| recorder.setting_changed(key, &value));
        self.store.write(vec![self.sim.change_setting(key, value)]);
    }
}

impl Simulation for LiveGame {
    fn sim(&self) -> &Sim {
        &self.sim
    }

    fn advance(&mut self, input: &InputFrame) -> Result<Output, Fault> {
        self.recorder.iter().for_each(|recorder| recorder.before_tick(input));
        self.sim.step(input)
    }

    fn store(&self) -> Option<&SaveStore> {
        Some(&self.store)
    }
}
