//! Online play: who is in the game, and what belongs to one machine alone.

use crate::boundary::OnlineRequest;
use crate::{Context, Controls, Result, View, codec};
use serde::{Serialize, de::DeserializeOwned};

impl View<'_> {
    /// Whether the game is being played with other machines. [`Game::tick`](crate::Game::tick) then runs the same on
    /// all of them, so it sees no settings, pointer, touches, typed text or notices. Those are for
    /// [`Game::tick_local`](crate::Game::tick_local) and `draw`.
    pub fn is_online(&self) -> bool {
        self.host().peers() != 0
    }

    /// The player at this machine, in an online game. The host is player 0. It is `None` offline, where every player
    /// is local, and in [`Game::tick`](crate::Game::tick), which must not depend on it.
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// # fn example(canvas: &mut Canvas, ships: [Vec2; 2]) {
    /// if let Some(ship) = canvas.local_player().and_then(|player| ships.get(usize::from(player))) {
    ///     canvas.camera(*ship);
    /// }
    /// # }
    /// ```
    pub fn local_player(&self) -> Option<u8> {
        self.host().local_player()
    }

    /// What [`Context::set_local_state`] last stored on this machine, in this online game. It is `None` in
    /// [`Game::tick`](crate::Game::tick), and after an edit that it no longer fits.
    pub fn local_state<T: DeserializeOwned>(&self) -> Option<T> {
        let bytes = self.host().local_state().to_vec();
        codec::migrate(&bytes, &[]).ok().map(|(value, _)| value)
    }
}

impl Controls<'_, '_> {
    /// Whether this player is in the online game, on any machine. It changes as players join and leave.
    pub fn is_connected(&self) -> bool {
        self.view.host().peers().checked_shr(self.player.into()).is_some_and(|peers| peers & 1 != 0)
    }

    /// The message from this player's [`Context::send_message`] that arrives in this tick, if it is a `T`.
    /// It comes from another machine, so check its values before acting on them.
    pub fn message<T: DeserializeOwned>(&self) -> Option<T> {
        let bytes = self.view.host().message(self.player).to_vec();
        if bytes.is_empty() { None } else { codec::decode(&bytes).ok() }
    }
}

impl Context<'_> {
    /// Opens the game to other players, and copies the invitation to the clipboard. The game goes on offline until
    /// one of them joins. If it is open already, the invitation is copied again.
    pub fn host_online(&mut self) {
        self.host().request_online(OnlineRequest::Host);
    }

    /// Joins the game whose invitation is in the clipboard. This machine's own game waits meanwhile.
    pub fn join_online(&mut self) {
        self.host().request_online(OnlineRequest::Join);
    }

    /// Leaves the online game, or closes it if this machine hosts it. From [`Game::tick`](crate::Game::tick), it closes
    /// the game for everyone.
    pub fn leave_online(&mut self) {
        self.host().request_online(OnlineRequest::Leave);
    }

    /// Keeps a value that belongs to this machine alone, such as an open menu. It is never sent or rolled back.
    /// Only [`Game::tick_local`](crate::Game::tick_local) may call this.
    #[track_caller]
    pub fn set_local_state<T: Serialize>(&mut self, value: &T) -> Result {
        let bytes = codec::encode(value)?;
        self.ask(|host| host.set_local_state(&bytes))
    }

    /// Sends a value of up to 1,024 bytes to [`Controls::message`] on every machine, as a part of this player's input.
    /// Messages arrive once and in order, at 15 bytes a tick. Only [`Game::tick_local`](crate::Game::tick_local) may
    /// call this.
    #[track_caller]
    pub fn send_message<T: Serialize>(&mut self, value: &T) -> Result {
        let bytes = codec::encode(value)?;
        self.ask(|host| host.send_message(&bytes))
    }

    /// In [`Game::tick_local`](crate::Game::tick_local), keeps this tick's actions and sticks from the shared game,
    /// because a menu has used them. An action that is held stays hidden until it is pressed again.
    pub fn withhold_input(&mut self) {
        self.host().withhold_input();
    }
}
