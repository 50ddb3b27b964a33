//! A guest's part: it plays the host's game in a copy of its own, which stores nothing.

use crate::party::{HOST, Party};
use crate::play::{self, Play};
use crate::transport::Event;
use crate::wire::{self, Epoch, Message};
use crate::{End, Fingerprint, Options, OwnGame};
use hotsplice_sim::Sim;
use std::time::Duration;

pub const CLOSED: &str = "The host has closed the game.";
/// The hashes of so many ticks go to the host together.
const REPORT_TICKS: u64 = 15;
/// An edit reaches every machine's files at about the same time. A difference is told once it has lasted this long.
const TIME_TO_EDIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Joining {
    /// The confirmed game. It is `None` until the first epoch, and from a fault until the next.
    pub confirmed: Option<Sim>,
    /// The next epoch, until this machine has the same code and assets, and for how long it has waited.
    next: Option<(Box<Epoch>, Duration)>,
    /// The host has the hashes up to this tick.
    pub reported: u64,
    /// How this machine differs from the host. Play has stopped, and the host will close the connection.
    desync: Option<String>,
}

impl Joining {
    pub fn is_settled(&self) -> bool {
        self.next.is_none() && self.desync.is_none()
    }

    pub fn poll(
        &mut self,
        party: &mut Party,
        own: &impl OwnGame,
        build: Option<u64>,
        (elapsed, options): (Duration, &Options),
        notices: &mut Vec<String>,
    ) -> Result<(), End> {
        match party.transport.next_event() {
            Some(Event::Host(peer)) => party.add(HOST, peer),
            Some(Event::Failed(cause)) => return Err(End::Closed(format!("You could not join: {cause}."))),
            _ => {}
        }
        for (_, message) in party.receive(elapsed, options) {
            match (message, &party.play) {
                (Message::Begin(epoch), _) => self.next = Some((epoch, Duration::ZERO)),
                (Message::Desync { tick, state }, Some(Play { record, .. })) => {
                    self.desync = Some(record.difference(tick, &state));
                    party.send(HOST, &Message::Desync { tick, state: record.state_at(tick) });
                }
                _ => {}
            }
        }
        if let Some(cause) = party.peers.get(&HOST).and_then(|host| host.peer.end()) {
            return Err(self.desync.take().map(End::Desync).unwrap_or_else(|| {
                End::Closed(match party.play {
                    _ if cause.is_empty() => CLOSED.to_owned(),
                    Some(_) => format!("The online game has ended: {cause}."),
                    None => format!("You could not join: {cause}."),
                })
            }));
        }
        self.report_hashes(party, REPORT_TICKS);
        let Some((epoch, waited)) = self.next.take() else { return Ok(()) };
        let Some(difference) = epoch.fingerprint.difference(&Fingerprint::of(own.sim(), build)) else {
            notices.extend(party.play.is_none().then(|| format!("You have joined as player {}.", epoch.player + 1)));
            let failed = |error| {
                End::Closed(format!("The host's game cannot be loaded: {}", wire::printable(&format!("{error:#}"))))
            };
            return self.begin_epoch(party, own.sim(), &epoch).map_err(failed);
        };
        if (waited..waited + elapsed).contains(&TIME_TO_EDIT) {
            notices.push(format!("Waiting for the host's edit to be made here too: {}.", wire::printable(&difference)));
        }
        self.next = Some((epoch, waited + elapsed));
        Ok(())
    }

    fn begin_epoch(&mut self, party: &mut Party, own: &Sim, epoch: &Epoch) -> anyhow::Result<()> {
        // The host's state may have been edited while its code and assets stayed the same.
        let is_other = |play: &Play| play.record.state_at(epoch.moment.tick) != epoch.moment.state;
        let was_edited = party.play.as_ref().is_some_and(is_other);
        (self.confirmed, self.reported) = (Some(play::resume(own, epoch)?), epoch.moment.tick);
        party.play = Some(Play::begin(own, epoch, party.play.take(), was_edited)?);
        Ok(())
    }

    /// Sends the hashes that the host lacks, if they are at least `least`.
    pub fn report_hashes(&mut self, party: &mut Party, least: u64) {
        let Some(play) = party.play.as_ref().filter(|play| play.record.tick() >= self.reported + least) else { return };
        let first_tick = self.reported + 1;
        let hashes: Vec<_> =
            (first_tick..).map_while(|tick| play.record.hash_at(tick)).take(wire::MAX_HASHES).collect();
        self.reported += hashes.len() as u64;
        party.send(HOST, &Message::Hashes { epoch: play.exchange.epoch, first_tick, hashes });
    }
}
