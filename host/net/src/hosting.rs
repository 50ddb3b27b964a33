//! The host's part: who gets in, when an epoch begins, and whether the guests agree with it.

use crate::party::{HOST, Party};
use crate::play::Play;
use crate::transport::{Event, Peer};
use crate::wire::{self, Epoch, Message, Moment};
use crate::{End, Fingerprint, Invitation, Options, OwnGame};
use hotsplice_input::PLAYERS;
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

/// A slider changes the game in every frame, and each epoch sends a snapshot.
const SHORTEST_EPOCH: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Hosting {
    pub invitation: Option<Invitation>,
    epoch: u32,
    epoch_age: Duration,
    /// The build, and the count of edits, that the epoch began with.
    version: (Option<u64>, u64),
    has_new_players: bool,
    /// Each guest's ticks and hashes that have not been compared yet.
    unchecked: BTreeMap<u8, VecDeque<(u64, u64)>>,
    /// The last tick that each guest is known to agree on.
    pub agreed: BTreeMap<u8, u64>,
    /// The guest that differs, and the first tick at which it does. Play has stopped, and its state is awaited.
    desync: Option<(u8, u64)>,
    /// The confirmed tick, and for how long it has been that.
    stood: (u64, Duration),
}

impl Hosting {
    /// Whether the game may run ticks now.
    pub fn is_settled(&self, party: &Party, own: &impl OwnGame, build: Option<u64>) -> bool {
        self.desync.is_none() && !self.has_new_players && !self.was_edited(party, own, build)
    }

    fn was_edited(&self, party: &Party, own: &impl OwnGame, build: Option<u64>) -> bool {
        let has_moved = |play: &Play| play.record.tick() != own.sim().tick();
        party.play.as_ref().is_some_and(|play| has_moved(play) || self.version != (build, own.edits()))
    }

    pub fn poll(
        &mut self,
        party: &mut Party,
        own: &mut impl OwnGame,
        build: Option<u64>,
        (elapsed, options): (Duration, &Options),
        notices: &mut Vec<String>,
    ) -> Result<(), End> {
        for (player, message) in party.receive(elapsed, options) {
            self.take_message(party, player, message)?;
        }
        self.compare_hashes(party);
        self.drop_the_stalled(party, own, elapsed, options);
        for (player, guest) in party.peers.extract_if(.., |_, guest| guest.peer.end().is_some()) {
            if let Some((play, (_, tick))) = party.play.as_ref().zip(self.desync.filter(|it| it.0 == player)) {
                return Err(End::Desync(play.record.difference(tick, &[])));
            }
            let cause = guest.peer.end().filter(|cause| !cause.is_empty()).map(|cause| format!(": {cause}"));
            notices.push(format!("Player {} has left{}.", player + 1, cause.unwrap_or_default()));
            self.has_new_players = true;
        }
        while let Some(event) = party.transport.next_event() {
            match event {
                Event::Listening(invitation) => self.invitation = Some(invitation),
                Event::Guest(peer, theirs) => notices.push(self.admit(party, own, build, peer, &theirs)),
                Event::Failed(cause) => return Err(End::Closed(format!("The game cannot be hosted: {cause}."))),
                Event::Host(_) => {}
            }
        }
        self.epoch_age += elapsed;
        let is_due = self.has_new_players || self.epoch_age >= SHORTEST_EPOCH;
        if is_due && self.desync.is_none() && !party.peers.is_empty() && !self.is_settled(party, own, build) {
            self.begin_epoch(party, own, build)
                .map_err(|error| End::Closed(format!("Online play has failed: {error:#}")))?;
        }
        Ok(())
    }

    fn admit(
        &mut self,
        party: &mut Party,
        own: &impl OwnGame,
        build: Option<u64>,
        mut peer: Peer,
        theirs: &Fingerprint,
    ) -> String {
        let most = own.sim().description.online_players.min(PLAYERS as u8);
        let free = (1..most).find(|player| !party.peers.contains_key(player));
        let difference = Fingerprint::of(own.sim(), build).difference(theirs);
        match difference.map_or_else(|| free.ok_or_else(|| format!("the game is full, with {most} players")), Err) {
            Ok(player) => {
                party.add(player, peer);
                self.has_new_players = true;
                format!("Player {} has joined.", player + 1)
            }
            Err(cause) => {
                peer.close(&cause);
                format!("Someone could not join: {}.", wire::printable(&cause))
            }
        }
    }

    fn begin_epoch(&mut self, party: &mut Party, own: &mut impl OwnGame, build: Option<u64>) -> anyhow::Result<()> {
        let (was_edited, peers) = (
            self.was_edited(party, own, build),
            party.peers.keys().fold(1 << HOST, |peers, player| peers | 1 << player),
        );
        let (moment, environment) = (Moment::new(own.snapshot()?, peers), own.sim().environment());
        (self.epoch, self.version) = (self.epoch.wrapping_add(1), (build, own.edits()));
        (self.epoch_age, self.has_new_players, self.unchecked, self.agreed, self.stood) = Default::default();
        let epoch = Epoch {
            number: self.epoch,
            peers,
            player: HOST,
            fingerprint: Fingerprint::of(own.sim(), build),
            seed: environment.start_conditions.seed,
            start_values: environment.start_conditions.start.clone(),
            actions: environment.actions.iter().map(str::to_owned).collect(),
            moment,
        };
        for (&player, guest) in &mut party.peers {
            guest.peer.send(&Message::Begin(Box::new(Epoch { player, ..epoch.clone() })));
        }
        party.play = Some(Play::begin(own.sim(), &epoch, party.play.take(), was_edited)?);
        Ok(())
    }

    fn take_message(&mut self, party: &mut Party, player: u8, message: Message) -> Result<(), End> {
        match (message, &party.play) {
            (Message::Hashes { epoch, first_tick, hashes }, _) if epoch == self.epoch => {
                let unchecked = self.unchecked.entry(player).or_default();
                unchecked.extend((first_tick..).zip(hashes));
                unchecked.truncate(4 * wire::MAX_HASHES);
            }
            (Message::Desync { tick, state }, Some(play)) if self.desync == Some((player, tick)) => {
                return Err(End::Desync(play.record.difference(tick, &state)));
            }
            _ => {}
        }
        Ok(())
    }

    fn compare_hashes(&mut self, party: &mut Party) {
        let Some(Play { record, .. }) = party.play.as_ref().filter(|_| self.desync.is_none()) else { return };
        for (&player, unchecked) in &mut self.unchecked {
            while let Some((tick, theirs)) = unchecked.pop_front_if(|(tick, _)| *tick <= record.tick()) {
                if record.hash_at(tick).is_some_and(|ours| ours != theirs) {
                    self.desync = Some((player, tick));
                    return party.send(player, &Message::Desync { tick, state: record.state_at(tick) });
                }
                self.agreed.insert(player, tick);
            }
        }
    }

    /// One guest that does not play holds up everyone. The silent ones go first, and all go if that does not help.
    fn drop_the_stalled(&mut self, party: &mut Party, own: &impl OwnGame, elapsed: Duration, options: &Options) {
        let (tick, patience) = (own.sim().tick(), options.patience());
        let is_waiting = party.play.is_some() && tick == self.stood.0 && !own.is_halted();
        self.stood = (tick, if is_waiting { self.stood.1 + elapsed } else { Duration::ZERO });
        for guest in party.peers.values_mut().filter(|_| self.stood.1 > patience) {
            if guest.silent_for > patience / 2 || self.stood.1 > 2 * patience {
                guest.peer.close("the guest's game has stood still for too long");
            }
        }
    }
}
