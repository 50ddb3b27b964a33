//! What another machine sends, and the invitation that a player pastes.

use hotsplice_input::{InputState, Piece};
use hotsplice_net::exchange::{Exchange, PeerInput};
use hotsplice_net::wire::{Datagram, Epoch, Message, Moment};
use hotsplice_net::{Fingerprint, Invitation};
use hotsplice_sim::{Physics, Snapshot};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(17);

pub fn invitation_seeds() -> Vec<Vec<u8>> {
    // The key is the curve's base point, and the address is 127.0.0.1:200.
    let text = "hotsplice-WGZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmYAAQIDBAUGBwgJCgsMDQ4PAQB_AAAByAA";
    vec![text.into(), format!("Come and play: <{text}>.\r\n").into()]
}

/// What was read is written, and then reads the same.
pub fn invitation(input: &[u8]) -> bool {
    let Ok(read) = String::from_utf8_lossy(input).parse::<Invitation>() else { return false };
    assert_eq!(read.to_string().parse::<Invitation>().unwrap(), read);
    true
}

/// The seeds are not compressed, because damage to a compressed message would never get past zstd.
pub fn message_seeds() -> Vec<Vec<u8>> {
    let (state, physics) = (vec![0x81, 0xa1, b'a', 1], Physics::default().snapshot());
    let moment =
        Moment::new(Snapshot { tick: 9, state, physics, saves: Default::default(), input: Default::default() }, 3);
    let (fingerprint, start_values, actions) = (Fingerprint::default(), Default::default(), vec!["jump".to_owned()]);
    let messages = [
        Message::Hello(fingerprint.clone()),
        Message::Hashes { epoch: 1, first_tick: 5, hashes: vec![1, 2, 3] },
        Message::Desync { tick: 7, state: moment.state.clone() },
        Message::Begin(Box::new(Epoch {
            number: 1,
            peers: 3,
            player: 1,
            fingerprint,
            seed: 4,
            start_values,
            actions,
            moment,
        })),
    ];
    messages.iter().map(|message| zstd::decode_all(&message.encode().unwrap()[..]).unwrap()).collect()
}

pub fn message(input: &[u8]) -> bool {
    _ = Message::decode(input);
    match Message::decode(&zstd::bulk::compress(input, 1).unwrap()) {
        Ok(Message::Hello(theirs)) => _ = Fingerprint::default().difference(&theirs),
        Ok(Message::Desync { state, .. }) => _ = hotsplice_runner::state_tree::first_difference(&[0x80], &state),
        Ok(Message::Begin(epoch)) => {
            let Snapshot { tick, physics, mut input, .. } = epoch.moment.snapshot();
            _ = Physics::restore(&physics);
            input.advance(Default::default());
            Exchange::new(epoch.number, epoch.peers, epoch.player, tick).unwrap().poll(TICK);
        }
        Ok(_) => {}
        Err(_) => return false,
    }
    true
}

/// Runs a host and a guest for some ticks, and gives the guest's last datagrams without delivering them.
fn play(pair: &mut [Exchange; 2], ticks: u64, inbox: &mut InputState) -> Vec<Datagram> {
    let mut last = Vec::new();
    for _ in 0..ticks {
        last.drain(..).for_each(|datagram| pair[0].receive(&datagram));
        pair[0].take_unsent().iter().for_each(|datagram| pair[1].receive(datagram));
        for exchange in pair.iter_mut() {
            exchange.poll(TICK);
            let piece = Piece::split(b"a message").next().unwrap();
            let player = |tick: u64| hotsplice_input::PlayerInput { held: tick / 2, ..Default::default() };
            if exchange.advance(|tick| PeerInput { player: player(tick), piece, ..Default::default() }) == Ok(true) {
                inbox.advance(*exchange.frame(exchange.next_tick() - 1));
            }
        }
        last = pair[1].take_unsent();
    }
    last
}

fn under_way() -> ([Exchange; 2], Vec<Datagram>) {
    let mut pair = [0, 1].map(|player| Exchange::new(1, 3, player, 100).unwrap());
    let last = play(&mut pair, 12, &mut InputState::default());
    assert!(pair[0].confirmed > 100);
    (pair, last)
}

pub fn datagram_seeds() -> Vec<Vec<u8>> {
    under_way().1.iter().map(Datagram::encode).collect()
}

/// The library takes only packets that carry the guest's random id, so that is copied in from a real one.
pub fn datagram(input: &[u8]) -> bool {
    const HEADER_BYTES: usize = 8;
    let Some(mut datagram) = Datagram::decode(input) else { return false };
    let (mut pair, real) = under_way();
    datagram.body.iter_mut().zip(&real[0].body[..HEADER_BYTES]).for_each(|(byte, real)| *byte = *real);
    pair[0].receive(&datagram);
    play(&mut pair, 20, &mut InputState::default());
    true
}
