//! A machine's way online: hosting, joining and leaving, and running the ticks of a shared game.

use crate::exchange::PeerInput;
use crate::hosting::Hosting;
use crate::joining::Joining;
use crate::outgoing::as_one_player;
use crate::party::Party;
use crate::play::Play;
use crate::transport::Transport;
use crate::{End, Fingerprint, Invitation, Options, OwnGame, Stats, wire};
use hotsplice_api::{boundary::OnlineRequest, tuning::Value};
use hotsplice_audio::Mixer;
use hotsplice_frame::DrawList;
use hotsplice_input::{Devices, Layout};
use hotsplice_report::{Reports, contained};
use hotsplice_runner::replay::Replay;
use hotsplice_runner::{Clock, InputSource};
use hotsplice_sim::saves::Write;
use hotsplice_sim::{Fault, FaultKind, Output, Sim};
use std::io::{self, Write as _};
use std::{path::PathBuf, thread::JoinHandle, time::Duration};

/// A machine that is ahead of the others slows down by this much for each tick of its lead.
const SLOWDOWN: f64 = 0.02;
/// A longer frame counts as this long, so that a machine which has slept does not blame the others.
const LONGEST_POLL: Duration = Duration::from_millis(250);

pub(crate) enum Role {
    Host(Box<Hosting>),
    Guest(Box<Joining>),
}

#[derive(Default)]
pub struct Online {
    pub options: Options,
    /// The digest of the game's code. Without one, only the very same executable can join.
    pub build: Option<u64>,
    /// Where the replay of the last online game is left.
    pub folder: Option<PathBuf>,
    pub(crate) party: Option<(Party, Role)>,
    clock: Clock,
    notices: Vec<String>,
    faults: Reports,
    /// On X11, what was copied is gone when this is.
    clipboard: Option<arboard::Clipboard>,
    /// Whether the invitation is to be copied as soon as there is one.
    copies_invitation: bool,
    closing: Vec<JoinHandle<()>>,
}

impl Online {
    /// Hosts or joins at once if the options say so. Otherwise it opens nothing.
    pub fn new(options: Options, build: Option<u64>, folder: Option<PathBuf>, own: &Sim) -> Online {
        let mut online = Online { options, build, folder, ..Online::default() };
        if let Some(invitation) = online.options.join.take() {
            online.join(invitation, own);
        } else if online.options.host {
            online.host(own);
        }
        online
    }

    pub fn host(&mut self, own: &Sim) {
        if self.party.is_none() {
            let mut options = self.options.clone();
            if let Some(Value::Text(url)) = own.saves().settings.get("relay") {
                options.relay = options.relay.or(Some(url.clone()).filter(|url| !url.is_empty()));
            }
            self.party = Some((Party::new(Transport::listen(options)), Role::Host(Box::default())));
        }
    }

    pub fn join(&mut self, invitation: Invitation, own: &Sim) {
        if self.invitation() == Some(&invitation) {
            return self.notices.push("That is your own invitation. Send it to the other players.".to_owned());
        }
        self.leave();
        let transport = Transport::dial(self.options.clone(), invitation, Fingerprint::of(own, self.build));
        self.party = Some((Party::new(transport), Role::Guest(Box::default())));
        self.notices.push("Joining...".to_owned());
    }

    /// Does what a game asks for. An invitation goes through the clipboard, so that no state or replay holds it.
    pub fn obey(&mut self, request: OnlineRequest, own: &Sim) {
        match request {
            OnlineRequest::Host => {
                self.host(own);
                self.copies_invitation = !self.is_guest();
            }
            OnlineRequest::Join => {
                let text = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text());
                match text.unwrap_or_default().parse() {
                    Ok(invitation) => self.join(invitation, own),
                    Err(error) => {
                        self.notices.push(format!("Copy the host's invitation first. In the clipboard, {error}."))
                    }
                }
            }
            OnlineRequest::Leave if self.party.is_some() => self.end(End::Closed("You are offline.".to_owned())),
            OnlineRequest::Leave => {}
        }
    }

    fn hand_out_invitation(&mut self) {
        let is_wanted = self.copies_invitation || self.options.host;
        let Some(text) = self.invitation().filter(|_| is_wanted).map(Invitation::to_string) else { return };
        // It is not logged, because a crash report holds the log.
        if std::mem::take(&mut self.options.host) {
            _ = writeln!(io::stdout(), "{text}");
        }
        if !std::mem::take(&mut self.copies_invitation) {
            return;
        }
        let copied = arboard::Clipboard::new().and_then(|it| self.clipboard.insert(it).set_text(&text));
        self.notices.push(match copied {
            Ok(()) => "The invitation is in the clipboard. Send it to the other players.".to_owned(),
            Err(error) => {
                format!("The invitation cannot be copied: {error}. Start the game with --host to have it printed.")
            }
        });
    }

    pub fn leave(&mut self) {
        self.stop_playing("online.replay");
        self.closing.retain(|thread| !thread.is_finished());
        self.closing.extend(self.party.take().map(|(party, _)| party.transport.close()));
    }

    /// Leaves, and waits until the other machines have been told.
    pub fn close(&mut self) {
        self.leave();
        self.closing.drain(..).for_each(|thread| _ = thread.join());
    }

    /// Ends the shared game, writes its replay, and gives the path of that.
    fn stop_playing(&mut self, name: &str) -> Option<PathBuf> {
        let (play, path) = (self.party.as_mut()?.0.play.take()?, self.folder.as_ref()?.join(name));
        play.record.replay().write(&path).inspect_err(|error| log::warn!("{error:#}")).ok().map(|()| path)
    }

    fn end(&mut self, end: End) {
        let notice = match end {
            End::Closed(notice) => notice,
            End::Desync(cause) => {
                self.party.iter_mut().flat_map(|it| it.0.peers.values_mut()).for_each(|it| it.peer.close(&cause));
                let replay =
                    self.stop_playing("desync.replay").map(|path| format!(" Its replay is {}.", path.display()));
                format!("The online game has stopped, because {cause}.{}", replay.unwrap_or_default())
            }
        };
        self.notices.push(notice);
        self.leave();
    }

    /// Runs code that, on a guest, works on the host's snapshot. A panic there ends only the online game.
    fn guarded<T>(&mut self, call: impl FnOnce(&mut Online) -> T) -> Option<T> {
        if !self.is_guest() {
            return Some(call(self));
        }
        let outcome = contained::run(|| call(self));
        if outcome.is_none() {
            self.end(End::Closed("The online game has ended: the host's game cannot be run here.".to_owned()));
        }
        outcome
    }

    /// Takes what has arrived, and lets players in and out.
    pub fn poll(&mut self, elapsed: Duration, own: &mut impl OwnGame) {
        self.guarded(|online| {
            let Some((party, role)) = &mut online.party else { return };
            let (build, frame) = (online.build, (elapsed.min(LONGEST_POLL), &online.options));
            let outcome = match role {
                Role::Host(hosting) => hosting.poll(party, own, build, frame, &mut online.notices),
                Role::Guest(joining) => joining.poll(party, own, build, frame, &mut online.notices),
            };
            party.flush(&online.options);
            if let Err(end) = outcome {
                online.end(end);
            } else if party.peers.is_empty() {
                online.stop_playing("online.replay");
            }
        });
        self.hand_out_invitation();
    }

    /// Polls, and runs the ticks that `elapsed` pays for. It gives `None` if the game is offline, and the caller then
    /// runs its own. It fails only if the machine's own game does.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        own: &mut impl OwnGame,
        devices: &mut Devices,
        mut mixer: Option<&mut Mixer>,
    ) -> Option<Result<Vec<Output>, Fault>> {
        self.poll(elapsed, own);
        let lead = self.play()?.exchange.ticks_ahead().clamp(0, 5);
        let ticks = self.clock.advance(elapsed, 1.0 - SLOWDOWN * f64::from(lead));
        Some((0..ticks).map(|_| self.step(own, devices, mixer.as_deref_mut())).collect())
    }

    /// Runs `tick_local`, and then one shared tick unless that has to wait. It gives all that this machine has played.
    pub fn step(
        &mut self,
        own: &mut impl OwnGame,
        source: &mut impl InputSource,
        mixer: Option<&mut Mixer>,
    ) -> Result<Output, Fault> {
        let mut output = self.guarded(|online| online.step_local(own, source)).flatten().unwrap_or_default();
        for write in std::mem::take(&mut output.saves) {
            if let Write::Setting(key, value) = write {
                own.change_setting(&key, value);
            }
        }
        self.step_shared(own, None, u64::MAX)?;
        if let Some(play) = self.play_mut() {
            play.effects.add_to(&mut output);
            mixer.into_iter().for_each(|mixer| mixer.play(&output.sounds, &play.predicted.environment().assets));
        }
        source.feed_back(&output);
        if let Some(request) = output.online_request.take() {
            self.obey(request, own.sim());
        }
        Ok(output)
    }

    fn step_local(&mut self, own: &impl OwnGame, source: &mut impl InputSource) -> Option<Output> {
        let play = self.party.as_mut()?.0.play.as_mut()?;
        play.predicted.set_settings(&own.sim().saves().settings);
        let mut input = as_one_player(source.input_for(&play.predicted));
        own.store().into_iter().for_each(|store| store.notify(&mut input));
        let output = play.predicted.step_local(&input).inspect_err(|fault| self.faults.once(&fault.to_string()));
        let output = output.unwrap_or_default();
        play.outgoing.add(&input, &output);
        Some(output)
    }

    pub(crate) fn step_shared(
        &mut self,
        own: &mut impl OwnGame,
        script: Option<&dyn Fn(u64) -> PeerInput>,
        last_tick: u64,
    ) -> Result<(), Fault> {
        let step = |online: &mut Online| {
            let Some((party, role)) = &mut online.party else { return Ok(()) };
            let is_settled = match role {
                Role::Host(hosting) => hosting.is_settled(party, own, online.build) && !own.is_halted(),
                Role::Guest(joining) => joining.is_settled() && joining.confirmed.is_some(),
            };
            party.play.iter_mut().for_each(|play| play.is_moving = false);
            let Some(play) = party.play.as_mut().filter(|_| is_settled) else { return Ok(()) };
            if let Err(error) = play.add_input(script) {
                online.end(End::Closed(format!("Online play has failed: {error:#}")));
                return Ok(());
            }
            let settings = own.sim().saves().settings.clone();
            match role {
                Role::Host(_) => play.catch_up(own, &settings, last_tick)?,
                // The host meets the same fault. It then closes the game, or is given a fix and begins an epoch.
                Role::Guest(joining) => {
                    if let Some(Err(fault)) =
                        joining.confirmed.as_mut().map(|it| play.catch_up(it, &settings, last_tick))
                    {
                        online.faults.once(&fault.to_string());
                        joining.confirmed = None;
                    }
                }
            }
            let is_over = play.is_over;
            party.flush(&online.options);
            if is_over {
                online.end(End::Closed("The online game has ended.".to_owned()));
            }
            Ok(())
        };
        self.guarded(step).unwrap_or(Ok(()))
    }

    pub(crate) fn play(&self) -> Option<&Play> {
        self.party.as_ref()?.0.play.as_ref()
    }

    fn play_mut(&mut self) -> Option<&mut Play> {
        self.party.as_mut()?.0.play.as_mut()
    }

    /// The game to draw while another machine is playing.
    pub fn shown(&mut self) -> Option<&mut Sim> {
        self.play_mut().map(|play| &mut play.predicted)
    }

    /// Draws that game, if there is one. Its state is only a prediction, so a fault is told and is no crash.
    pub fn draw(&mut self, layout: &Layout, list: &mut DrawList) -> Option<Result<(), Fault>> {
        let blend = if self.play()?.is_moving { self.clock.blend() } else { 1.0 };
        let drawn = contained::run(|| {
            let shown = self.shown()?;
            shown.layout.clone_from(layout);
            Some(shown.draw(blend, list))
        });
        if drawn.is_none() {
            self.end(End::Closed("The online game has ended, because it cannot be drawn.".to_owned()));
        }
        match drawn.flatten()? {
            Err(fault) if fault.kind == FaultKind::Failed => self.faults.once(&fault.to_string()),
            drawn => return Some(drawn),
        }
        Some(Ok(()))
    }

    /// Whether a socket is open.
    pub fn is_open(&self) -> bool {
        self.party.is_some()
    }

    pub fn is_guest(&self) -> bool {
        matches!(self.party, Some((_, Role::Guest(_))))
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        if let Some((_, Role::Host(hosting))) = &self.party { hosting.invitation.as_ref() } else { None }
    }

    /// It is `None` unless another machine is playing.
    pub fn stats(&self) -> Option<Stats> {
        self.play().map(|play| play.stats)
    }

    /// The confirmed ticks since this machine joined, or since the last edit.
    pub fn replay(&self) -> Option<Replay> {
        self.play().map(|play| play.record.replay())
    }

    /// The hash after a recent confirmed tick.
    pub fn hash_at(&self, tick: u64) -> Option<u64> {
        self.play()?.record.hash_at(tick)
    }

    /// What the player has to be told since this was last called.
    pub fn take_notices(&mut self) -> Vec<String> {
        let faults = self.faults.take().into_iter().map(|fault| wire::printable(&fault));
        self.notices.drain(..).chain(faults).collect()
    }
}
