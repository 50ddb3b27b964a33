//! What a host and a guest have in common: the connections, the datagrams between them, and the shared game.

use crate::Options;
use crate::impairment::Impairment;
use crate::play::Play;
use crate::transport::{Peer, Transport};
use crate::wire::{Datagram, Message};
use std::{collections::BTreeMap, time::Duration};

pub const HOST: u8 = 0;
/// One machine's messages cannot keep a frame from ending.
const MAX_MESSAGES_A_POLL: usize = 16;

pub struct Connected {
    pub peer: Peer,
    /// The time since its last datagram.
    pub silent_for: Duration,
    /// The bytes that have been counted in the statistics.
    counted: [u64; 2],
}

pub struct Party {
    pub transport: Transport,
    /// By player. A guest is connected only to the host.
    pub peers: BTreeMap<u8, Connected>,
    /// It is `None` until another machine is in the game.
    pub play: Option<Play>,
    incoming: Impairment,
    outgoing: Impairment,
}

impl Party {
    pub fn new(transport: Transport) -> Party {
        Party {
            transport,
            peers: BTreeMap::new(),
            play: None,
            incoming: Impairment::new(1),
            outgoing: Impairment::new(2),
        }
    }

    pub fn add(&mut self, player: u8, peer: Peer) {
        self.peers.insert(player, Connected { peer, silent_for: Duration::ZERO, counted: [0; 2] });
    }

    pub fn send(&mut self, player: u8, message: &Message) {
        self.peers.get_mut(&player).into_iter().for_each(|to| to.peer.send(message));
    }

    /// Passes the datagrams on, and gives the other messages with their senders.
    pub fn receive(&mut self, elapsed: Duration, options: &Options) -> Vec<(u8, Message)> {
        let mut messages = Vec::new();
        [&mut self.incoming, &mut self.outgoing].into_iter().for_each(|way| way.pass(elapsed));
        for (&player, from) in &mut self.peers {
            let mut datagrams = from.peer.take_datagrams();
            for message in std::iter::from_fn(|| from.peer.next_message()).take(MAX_MESSAGES_A_POLL) {
                match message {
                    Message::Datagram(datagram) => datagrams.push(datagram),
                    other => messages.push((player, other)),
                }
            }
            from.silent_for = if datagrams.is_empty() { from.silent_for + elapsed } else { Duration::ZERO };
            // Only the host speaks for others.
            let is_honest = |datagram: &Datagram| player == HOST || datagram.from == player;
            datagrams.into_iter().filter(is_honest).for_each(|datagram| self.incoming.add(datagram, options));
            if let Some(play) = &mut self.play {
                let [sent, received] = std::mem::replace(&mut from.counted, from.peer.traffic());
                play.stats.bytes_sent += from.counted[0].saturating_sub(sent);
                play.stats.bytes_received += from.counted[1].saturating_sub(received);
            }
        }
        for datagram in self.incoming.take_due() {
            match &mut self.play {
                Some(play) if datagram.to == play.exchange.player => play.exchange.receive(&datagram),
                Some(play) if play.exchange.player == HOST => self.outgoing.add(datagram, options),
                _ => {}
            }
        }
        self.play.iter_mut().for_each(|play| play.exchange.poll(elapsed));
        messages
    }

    pub fn flush(&mut self, options: &Options) {
        let Some(Play { exchange, .. }) = &mut self.play else { return };
        exchange.take_unsent().into_iter().for_each(|datagram| self.outgoing.add(datagram, options));
        for datagram in self.outgoing.take_due() {
            if let Some(next) = self.peers.get_mut(&if exchange.player == HOST { datagram.to } else { HOST }) {
                next.peer.send_datagram(datagram);
            }
        }
    }
}
