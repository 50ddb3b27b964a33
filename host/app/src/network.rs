//! Online play in a shipped game on a desktop.

use crate::live_game::LiveGame;
use hotsplice_api::{boundary::OnlineRequest, tuning::Value};
use hotsplice_audio::Mixer;
use hotsplice_frame::DrawList;
use hotsplice_input::{Devices, Layout};
use hotsplice_net::{Online, OwnGame};
use hotsplice_sim::{Fault, Output, Sim, Snapshot};
use std::time::Duration;

#[derive(Default)]
pub struct Network(pub Online);

impl OwnGame for LiveGame {
    fn state(&mut self) -> Result<Vec<u8>, Fault> {
        self.sim.state()
    }

    fn snapshot(&mut self) -> Result<Snapshot, Fault> {
        self.sim.snapshot()
    }

    fn change_setting(&mut self, key: &str, value: Option<Value>) {
        LiveGame::change_setting(self, key, value);
    }
}

impl Network {
    /// It gives `None` if the game is offline.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        game: &mut LiveGame,
        devices: &mut Devices,
        mixer: &mut Mixer,
    ) -> Option<Result<Vec<Output>, Fault>> {
        self.0.advance(elapsed, game, devices, Some(mixer))
    }

    pub fn obey(&mut self, request: OnlineRequest, own: &Sim) {
        self.0.obey(request, own);
    }

    /// It gives `None` if the game is offline.
    pub fn draw(&mut self, layout: &Layout, list: &mut DrawList) -> Option<Result<(), Fault>> {
        self.0.draw(layout, list)
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        self.0.take_notices()
    }

    pub fn close(&mut self) {
        self.0.close();
    }
}
