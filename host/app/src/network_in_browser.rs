//! A game in a browser is always offline, and says so when the player asks for more.

use crate::live_game::LiveGame;
use hotsplice_api::boundary::OnlineRequest;
use hotsplice_audio::Mixer;
use hotsplice_frame::DrawList;
use hotsplice_input::{Devices, Layout};
use hotsplice_sim::{Fault, Output, Sim};
use std::time::Duration;

#[derive(Default)]
pub struct Network {
    was_asked: bool,
}

impl Network {
    pub fn advance(
        &mut self,
        _: Duration,
        _: &mut LiveGame,
        _: &mut Devices,
        _: &mut Mixer,
    ) -> Option<Result<Vec<Output>, Fault>> {
        None
    }

    pub fn obey(&mut self, request: OnlineRequest, _: &Sim) {
        self.was_asked |= request != OnlineRequest::Leave;
    }

    pub fn draw(&mut self, _: &Layout, _: &mut DrawList) -> Option<Result<(), Fault>> {
        None
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        let notice = std::mem::take(&mut self.was_asked).then_some("Online play needs the game for a desktop.");
        notice.into_iter().map(str::to_owned).collect()
    }

    pub fn close(&mut self) {}
}
