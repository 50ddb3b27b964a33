//! The rollback library's session for one epoch. It exchanges every player's input, predicts what has not arrived,
//! and says which ticks are confirmed.
//!
//! It holds no snapshots. A rollback always starts from the confirmed game, so it only revises the list of frames.

use crate::wire::Datagram;
use fortress_rollback::SyncConfig;
use fortress_rollback::network::codec;
use fortress_rollback::{Config, DesyncDetection, FortressError, FortressRequest, Frame, InputStatus, Message};
use fortress_rollback::{NonBlockingSocket, P2PSession, PlayerHandle, ProtocolConfig, SessionBuilder, SessionState};
use hotsplice_api::Device;
use hotsplice_input::{InputFrame, PLAYERS, Piece, PlayerInput};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{cell::RefCell, rc::Rc, sync::Arc};

/// A machine waits when its input is this many ticks ahead of the last confirmed one.
pub const MAX_UNCONFIRMED_TICKS: usize = 14;
const RETRY: Duration = Duration::from_millis(30);
/// The transport notices a machine that has gone, and the host then begins another epoch.
const NEVER: Duration = Duration::from_secs(365 * 24 * 3600);

/// What one machine adds to a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeerInput {
    pub player: PlayerInput,
    pub device: Device,
    pub piece: Piece,
}

impl PeerInput {
    pub fn of(frame: &InputFrame, player: u8) -> PeerInput {
        let (slot, extras) = (usize::from(player), &frame.extras);
        PeerInput { player: frame.players[slot], device: extras.devices[slot], piece: extras.pieces[slot] }
    }

    fn sustained(self) -> PeerInput {
        PeerInput { player: self.player.sustained(), piece: Piece::default(), ..self }
    }
}

struct Types;

impl Config for Types {
    type Input = PeerInput;
    type State = ();
    /// The player.
    type Address = u8;
}

#[derive(Default)]
struct Queues {
    received: Vec<(u8, Message)>,
    unsent: Vec<(u8, Vec<u8>)>,
}

#[derive(Clone, Default)]
struct Socket(Rc<RefCell<Queues>>);

impl NonBlockingSocket<u8> for Socket {
    fn send_to(&mut self, message: &Message, player: &u8) {
        self.0.borrow_mut().unsent.extend(codec::encode(message).map(|body| (*player, body)));
    }

    fn receive_all_messages(&mut self) -> Vec<(u8, Message)> {
        std::mem::take(&mut self.0.borrow_mut().received)
    }
}

pub struct Exchange {
    pub epoch: u32,
    pub player: u8,
    pub peers: u8,
    session: P2PSession<Types>,
    socket: Socket,
    /// The library's clock, in microseconds. It follows the time that the caller reports.
    micros: Arc<AtomicU64>,
    first_tick: u64,
    /// The input of each tick that the confirmed game has not run.
    frames: VecDeque<InputFrame>,
    /// The tick that `frames` begins at.
    frames_from: u64,
    /// The input before this tick is final.
    pub confirmed: u64,
    /// The library takes only one input for a tick, even if it cannot run that yet.
    offered: Option<PeerInput>,
}

fn players(peers: u8) -> impl Iterator<Item = u8> {
    (0..PLAYERS as u8).filter(move |player| peers >> player & 1 != 0)
}

impl Exchange {
    pub fn new(epoch: u32, peers: u8, player: u8, tick: u64) -> Result<Exchange, FortressError> {
        let (began, micros, socket) = (Instant::now(), Arc::<AtomicU64>::default(), Socket::default());
        let passed = micros.clone();
        let clock = Arc::new(move || began + Duration::from_micros(passed.load(Ordering::Relaxed)));
        let mut builder = SessionBuilder::<Types>::new()
            .with_num_players(players(peers).count())?
            .with_input_delay(0)?
            .with_max_prediction_window(MAX_UNCONFIRMED_TICKS)
            .with_desync_detection_mode(DesyncDetection::Off)
            .with_disconnect_timeout(NEVER)
            .with_protocol_config(ProtocolConfig { clock: Some(clock), ..ProtocolConfig::default() })
            .with_sync_config(SyncConfig {
                num_sync_packets: 1,
                sync_retry_interval: RETRY,
                sync_timeout: None,
                running_retry_interval: RETRY,
                ..SyncConfig::default()
            });
        for (handle, other) in players(peers).enumerate() {
            builder = if other == player {
                builder.add_local_player(handle)
            } else {
                builder.add_remote_player(handle, other)
            }?;
        }
        Ok(Exchange {
            epoch,
            player,
            peers,
            session: builder.start_p2p_session(socket.clone())?,
            socket,
            micros,
            first_tick: tick,
            frames: VecDeque::new(),
            frames_from: tick,
            confirmed: tick,
            offered: None,
        })
    }

    pub fn receive(&mut self, datagram: &Datagram) {
        let message = codec::decode_message(&datagram.body).ok().filter(|_| datagram.epoch == self.epoch);
        self.socket.0.borrow_mut().received.extend(message.map(|(message, _)| (datagram.from, message)));
    }

    pub fn take_unsent(&mut self) -> Vec<Datagram> {
        let unsent = std::mem::take(&mut self.socket.0.borrow_mut().unsent);
        unsent.into_iter().map(|(to, body)| Datagram { epoch: self.epoch, from: self.player, to, body }).collect()
    }

    /// Reads what has been received, and repeats what has not been answered.
    pub fn poll(&mut self, elapsed: Duration) {
        self.micros.fetch_add(elapsed.as_micros() as u64, Ordering::Relaxed);
        self.session.poll_remote_clients();
        self.session.events().for_each(drop);
    }

    /// The library forgets a confirmed input soon, so this comes before each of its advances.
    fn gather_confirmed(&mut self) {
        let frame = |tick: u64| Frame::new((tick - self.first_tick) as i32);
        let inputs =
            (self.confirmed..self.next_tick()).map_while(|it| self.session.confirmed_inputs_for_frame(frame(it)).ok());
        for inputs in inputs.collect::<Vec<_>>() {
            self.set(self.confirmed, inputs);
            self.confirmed += 1;
        }
    }

    /// The tick that this machine's next input is for.
    pub fn next_tick(&self) -> u64 {
        self.first_tick + self.session.current_frame().as_i32() as u64
    }

    /// Adds this machine's input for one more tick, unless it has to wait for the others. It says whether it did.
    pub fn advance(&mut self, input_for: impl FnOnce(u64) -> PeerInput) -> Result<bool, FortressError> {
        if self.session.current_state() != SessionState::Running {
            return Ok(false);
        }
        self.gather_confirmed();
        let (before, handle) = (self.next_tick(), self.session.local_player_handle_required()?);
        self.session.add_local_input(handle, *self.offered.get_or_insert_with(|| input_for(before)))?;
        let mut tick = before;
        for request in self.session.advance_frame()? {
            match request {
                FortressRequest::SaveGameState { cell, frame } => _ = cell.save(frame, Some(()), None),
                FortressRequest::LoadGameState { frame, .. } => tick = self.first_tick + frame.as_i32() as u64,
                FortressRequest::AdvanceFrame { inputs } => {
                    // The library predicts the last input again, but a press happens only once.
                    let guess = |(input, status): (PeerInput, InputStatus)| match status {
                        InputStatus::Confirmed => input,
                        _ => input.sustained(),
                    };
                    if tick >= self.confirmed {
                        self.set(tick, inputs.into_iter().map(guess));
                    }
                    tick += 1;
                }
            }
        }
        let has_advanced = self.next_tick() > before;
        self.offered.take_if(|_| has_advanced);
        self.gather_confirmed();
        Ok(has_advanced)
    }

    fn set(&mut self, tick: u64, inputs: impl IntoIterator<Item = PeerInput>) {
        let mut frame = InputFrame::default();
        frame.extras.peers = self.peers;
        for (slot, input) in players(self.peers).map(usize::from).zip(inputs) {
            (frame.players[slot], frame.extras.devices[slot]) = (input.player, input.device);
            frame.extras.pieces[slot] = input.piece;
        }
        let index = (tick - self.frames_from) as usize;
        self.frames.resize(self.frames.len().max(index + 1), frame);
        self.frames[index] = frame;
    }

    /// The best input that is known for a tick which the confirmed game has not run.
    pub fn frame(&self, tick: u64) -> &InputFrame {
        &self.frames[(tick - self.frames_from) as usize]
    }

    /// The confirmed game has reached this tick.
    pub fn forget_before(&mut self, tick: u64) {
        self.frames.drain(..(tick - self.frames_from) as usize);
        self.frames_from = tick;
    }

    /// How many ticks this machine runs ahead of the slowest other one.
    pub fn ticks_ahead(&self) -> i32 {
        self.session.frames_ahead()
    }

    /// The longest round trip to another machine, once one has been measured.
    pub fn round_trip(&self) -> Option<Duration> {
        let stats =
            (0..self.session.num_players()).filter_map(|it| self.session.network_stats(PlayerHandle::new(it)).ok());
        stats.map(|stats| Duration::from_millis(stats.ping.min(60_000) as u64)).max()
    }
}
