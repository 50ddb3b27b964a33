//! Gathers what devices report between ticks, and deals it out so that every edge reaches exactly one tick.

use crate::analog::{self, Analog, Side};
use crate::touch::TouchScreen;
use crate::{Actions, Bindings, InputExtras, InputFrame, Layout, PLAYERS, Rumble, Settings, Typing};
use crate::{controls, rebinding, view};
use hotsplice_api::{Device, SaveFailure, Vec2, ViewFit};
use hotsplice_report::suggestion;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// Changes that wait for a tick. More than this means that nothing is ticking, and the oldest go.
const MAX_WAITING: usize = 64;

/// Each source has its own set of held controls, so an idle one cannot cancel another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InputDevice {
    /// The keyboard and the mouse.
    Keyboard,
    Pad(usize),
    /// A test's keyboard and pad, which play as the first player.
    Injected,
    /// A script's pad, in this player slot.
    ScriptedPad(usize),
    /// Its controls are the names of actions: `jump` is the first player's, and `player2.jump` the second's.
    Script,
}

/// What turns controls into a game's actions.
#[derive(Clone, Copy)]
pub struct Mapping<'a> {
    pub bindings: &'a Bindings,
    pub actions: &'a Actions,
    pub settings: &'a Settings,
    /// The game's own view, and how that follows the window.
    pub view: (Vec2, ViewFit),
    pub player_count: Option<u8>,
}

type Down = BTreeSet<(InputDevice, String)>;

#[derive(Clone, Default)]
pub struct Devices {
    pub layout: Layout,
    /// Whether the keypad types digits. Otherwise its keys are arrows, Home, End and so on.
    pub num_lock: bool,
    pub typing: Typing,
    /// The size in pixels of the game's part of the window, if there is a window.
    pub window: Option<Vec2>,
    touch_screen: TouchScreen,
    /// The Alt keys that were bound to an action in the last tick.
    bound_alts: Vec<&'static str>,
    down: Down,
    /// Held since before the bindings changed. It counts again once it has been let go.
    muted: Down,
    rebinds: Settings,
    analog: BTreeMap<InputDevice, Analog>,
    families: BTreeMap<usize, Device>,
    /// The sticks that have been seen short of full tilt. A keyboard that poses as a pad lies in a corner.
    rested: BTreeSet<(usize, Side)>,
    /// The pad in each player slot. A pad takes a free one when it is first used.
    pads: [Option<usize>; PLAYERS],
    last_used_pad: Option<usize>,
    /// Whether the game has ever read the input of a player but the first. It is `None` until a tick has told.
    reads_other_players: Option<bool>,
    player_count: Option<u8>,
    /// For each player that the bindings list, whether they have pressed a key of theirs.
    has_typed: Vec<bool>,
    /// The controls pressed since the last tick, oldest first. Only the bindings can say whose a key is.
    presses: Vec<(InputDevice, String)>,
    /// What was down after each change that no tick has seen yet.
    waiting: VecDeque<Down>,
    /// The actions that were down when the last tick ended.
    held: [u64; PLAYERS],
    /// The input other than actions that the next tick gets.
    extras: InputExtras,
    /// Notches that no tick has seen, and a touchpad's fraction of one.
    wheel: f32,
    rumbles: Vec<(usize, Rumble)>,
}

impl Devices {
    /// A key or button, named as in `input.toml`, went down or came up.
    pub fn set(&mut self, source: InputDevice, control: &str, down: bool) {
        let key = (source, control.to_owned());
        if control == "MouseLeft" {
            self.extras.pointer.held = down;
        }
        if if down { self.muted.contains(&key) } else { self.muted.remove(&key) } {
            return;
        }
        if if down { self.down.insert(key) } else { self.down.remove(&key) } {
            if down {
                self.pressed(source, control);
            }
            self.changed();
        }
    }

    /// Whether an Alt key is held that the game has bound. Other keys pressed meanwhile are then play, not shortcuts.
    pub fn holds_bound_alt(&self) -> bool {
        self.bound_alts.iter().any(|&alt| self.down.contains(&(InputDevice::Keyboard, alt.to_owned())))
    }

    /// The control whose bindings apply. A key of the keypad that has none acts as its twin on the main keyboard.
    fn acting_as<'a>(&self, control: &'a str, bindings: &Bindings) -> &'a str {
        let twin = controls::keypad_twin(control, self.num_lock);
        twin.filter(|_| bindings.bound_to(control).next().is_none()).unwrap_or(control)
    }

    fn pressed(&mut self, source: InputDevice, control: &str) {
        // A trigger is an axis, which an odd device may hold at its end.
        if let InputDevice::Pad(pad) = source
            && !control.ends_with("Trigger")
            && !self.pads.contains(&Some(pad))
            && let Some(free) = self.slot_for_a_pad()
        {
            self.pads[free] = Some(pad);
        }
        if let InputDevice::Pad(pad) = source
            && self.pads.contains(&Some(pad))
        {
            self.last_used_pad = Some(pad);
        }
        let Some(index) = controls::index(control) else { return };
        self.presses.retain(|(holder, pressed)| (*holder, pressed.as_str()) != (source, control));
        self.presses.push((source, control.to_owned()));
        // A key may be meant for any player's rebinding, and a button only for that of the player who has the pad.
        let (owner, around) = (self.slot(source), &mut self.extras);
        for (slot, first) in [&mut around.control].into_iter().chain(&mut around.other_controls).enumerate() {
            if owner == Some(slot) || !controls::is_pad(control) {
                first.get_or_insert(index);
            }
        }
        around.pointer.clicked |= control == "MouseLeft";
        around.pointer.right_clicked |= control == "MouseRight";
    }

    /// A pad leaves a player at the keyboard their slot, if the game has another player for it to be.
    fn slot_for_a_pad(&self) -> Option<usize> {
        let free = || (0..PLAYERS).filter(|&slot| self.pads[slot].is_none());
        free().find(|&slot| self.has_typed.get(slot) == Some(&false)).or(free().next())
    }

    /// Works out what each player last used. A key that is nobody's counts as the first player's.
    fn note_devices(&mut self, bindings: &Bindings) {
        self.has_typed.resize(bindings.players, false);
        for (source, control) in std::mem::take(&mut self.presses) {
            if controls::is_pad(&control) {
                let family = if let InputDevice::Pad(pad) = source { self.families.get(&pad).copied() } else { None };
                if let Some(slot) = self.slot(source) {
                    self.extras.devices[slot] = family.unwrap_or(Device::Xbox);
                }
                continue;
            }
            let control = self.acting_as(&control, bindings);
            if bindings.bound_to(control).next().is_none() {
                self.extras.devices[0] = Device::Keyboard;
            }
            for (player, _) in bindings.bound_to(control) {
                (self.extras.devices[player], self.has_typed[player]) = (Device::Keyboard, true);
            }
        }
    }

    /// A pad's stick moved. Its y points down.
    pub fn set_stick(&mut self, source: InputDevice, side: Side, stick: Vec2) {
        let stick = if stick.is_finite() { stick } else { Vec2::ZERO };
        if let InputDevice::Pad(pad) = source {
            self.rested.extend((stick.length() < 0.9).then_some((pad, side)));
            if !self.rested.contains(&(pad, side)) && !self.pads.contains(&Some(pad)) {
                return;
            }
        }
        let is_exact = matches!(source, InputDevice::ScriptedPad(_));
        let read = if is_exact { stick } else { analog::past_dead_zone(stick) };
        self.analog.entry(source).or_default().sticks[side as usize] = read;
        analog::as_buttons(side, stick).for_each(|(control, down)| self.set(source, &control, down));
    }

    /// A pad's trigger moved, from 0 to 1. Whether it is down as a button is told apart.
    pub fn set_trigger(&mut self, source: InputDevice, side: Side, pull: f32) {
        self.analog.entry(source).or_default().triggers[side as usize] = pull;
    }

    /// The mouse moved to a point of the view, or left it.
    pub fn point(&mut self, at: Option<Vec2>) {
        let pointer = &mut self.extras.pointer;
        let to = at.map_or(pointer.at, crate::whole_pixels);
        pointer.moved |= at.is_some() && (to != pointer.at || !pointer.inside);
        (pointer.at, pointer.inside) = (to, at.is_some());
    }

    /// A touch began or moved to a point of the view, or with `None` was lifted. The first one down is also the mouse.
    pub fn touch(&mut self, touch: u64, at: Option<Vec2>) {
        if self.touch_screen.update(&mut self.extras.fingers, touch, at) {
            at.into_iter().for_each(|at| self.point(Some(at)));
            self.set(InputDevice::Keyboard, "MouseLeft", at.is_some());
        }
    }

    /// Records a turn of the mouse wheel. Up is positive.
    pub fn scroll(&mut self, notches: f32) {
        self.wheel = (self.wheel + if notches.is_finite() { notches } else { 0.0 }).clamp(-100.0, 100.0);
    }

    pub fn plug(&mut self, pad: usize, family: Device) {
        self.families.insert(pad, family);
    }

    /// Frees the pad's slot, and tells the game if it had one.
    pub fn unplug(&mut self, pad: usize) {
        self.release(InputDevice::Pad(pad));
        self.families.remove(&pad);
        self.rested.retain(|(rested, _)| *rested != pad);
        if let Some(slot) = (0..PLAYERS).find(|&slot| self.pad_of(slot) == Some(pad)) {
            (self.extras.devices[slot], self.extras.notices.pad_unplugged) = (Device::Keyboard, true);
        }
        self.pads.iter_mut().chain([&mut self.last_used_pad]).for_each(|slot| _ = slot.take_if(|it| *it == pad));
    }

    /// Takes from a tick whether it read the input of a player but the first.
    pub fn note_other_players(&mut self, were_read: bool) {
        *self.reads_other_players.get_or_insert(false) |= were_read;
    }

    /// In a game for one, every pad is the first player's.
    fn has_one_player(&self) -> bool {
        self.player_count.map_or(self.reads_other_players == Some(false) && self.has_typed.len() <= 1, |it| it == 1)
    }

    /// When others join a lone player, that player keeps the device last used, and the other devices are free.
    fn note_player_count(&mut self, count: Option<u8>) {
        if std::mem::replace(&mut self.player_count, count) == Some(1) && count != Some(1) {
            let pad = self.last_used_pad.filter(|_| self.extras.devices[0].is_pad());
            (self.pads, self.has_typed) = ([None; PLAYERS], vec![pad.is_none()]);
            self.pads[0] = pad;
        }
    }

    /// The pad that a player is holding.
    fn pad_of(&self, slot: usize) -> Option<usize> {
        if self.has_one_player() { self.last_used_pad.filter(|_| slot == 0) } else { self.pads[slot] }
    }

    /// Lets go of the keys, whose releases would go to another window, and tells the game.
    pub fn lose_focus(&mut self) {
        self.release(InputDevice::Keyboard);
        self.extras.notices.focus_lost = true;
    }

    /// Tells the game that a save failed, for a host without a save store.
    pub fn fail_save(&mut self, failure: SaveFailure) {
        self.extras.notices.save_failure = failure;
    }

    /// Releases all that a device holds.
    pub fn release(&mut self, source: InputDevice) {
        self.down.retain(|(holder, _)| *holder != source);
        self.muted.retain(|(holder, _)| *holder != source);
        self.analog.remove(&source);
        if source == InputDevice::Keyboard {
            self.touch_screen.down().into_iter().for_each(|touch| self.touch(touch, None));
        }
        self.extras.pointer.held &= source != InputDevice::Keyboard;
        self.changed();
    }

    /// Passes on a tick's rumbles to the pads that are in use.
    pub fn rumble(&mut self, rumbles: &[Rumble]) {
        for rumble in rumbles.iter().filter(|rumble| self.extras.devices[rumble.player].is_pad()) {
            self.rumbles.extend(self.pad_of(rumble.player).map(|pad| (pad, *rumble)));
        }
    }

    /// Takes the rumbles that are waiting, each with its pad.
    pub fn take_rumbles(&mut self) -> Vec<(usize, Rumble)> {
        std::mem::take(&mut self.rumbles)
    }

    /// Holds exactly these actions from now on. `jump` is the first player's, and `player2.jump` the second's.
    pub fn hold(&mut self, actions: &[String], known: &impl AsRef<Actions>) -> Result<(), String> {
        let known = known.as_ref();
        let mut names = actions.iter().map(|action| scripted(action).1);
        if let Some(unknown) = names.find(|name| known.bit(name).is_none()) {
            let (hint, known) = (suggestion(unknown, known.iter()), known.iter().collect::<Vec<_>>());
            return Err(format!("there is no action `{unknown}`{hint}; the actions are {}", known.join(", ")));
        }
        self.down.retain(|(holder, _)| *holder != InputDevice::Script);
        self.down.extend(actions.iter().map(|action| (InputDevice::Script, action.clone())));
        self.changed();
        Ok(())
    }

    /// Forgets the edges so far, and goes on as if `last` had been the last tick's input.
    pub fn follow(&mut self, last: &InputFrame) {
        self.waiting.clear();
        self.typing.forget();
        self.held = last.sustained().players.map(|player| player.held);
        (self.extras, self.wheel) = (self.extras.sustained(), 0.0);
    }

    /// The input of the game's next tick. An action's second press or release waits for the tick after.
    pub fn next_frame<'a>(&mut self, game: impl Into<Mapping<'a>>) -> InputFrame {
        let mapping = game.into();
        self.mute_if_rebound(mapping.settings);
        self.note_player_count(mapping.player_count);
        self.note_devices(mapping.bindings);
        let is_bound = |alt: &&str| mapping.bindings.bound_to(alt).next().is_some();
        self.bound_alts = ["AltLeft", "AltRight"].into_iter().filter(is_bound).collect();
        let mut frame = InputFrame { extras: self.extras, ..InputFrame::default() };
        (frame.extras.typed, frame.extras.composing) = self.typing.next();
        frame.extras.view = self.window.and_then(|window| view::in_window(mapping.view.0, mapping.view.1, window));
        frame.extras.pointer.wheel = self.wheel as i8;
        frame.extras.pointer.held |= frame.extras.pointer.clicked;
        (self.extras, self.wheel) = (self.extras.sustained(), self.wheel.fract());
        loop {
            let now = self.actions(self.waiting.front().unwrap_or(&self.down), mapping);
            let edges = |slot: usize| (now[slot] & !self.held[slot], self.held[slot] & !now[slot]);
            // A press after a release waits too, so that `released` always means that it is now up.
            let repeats = |slot: usize| (edges(slot).0 | edges(slot).1) & frame.players[slot].released != 0;
            if (0..PLAYERS).any(repeats) {
                break;
            }
            for (slot, player) in frame.players.iter_mut().enumerate() {
                player.pressed |= edges(slot).0;
                player.released |= edges(slot).1;
            }
            self.held = now;
            if self.waiting.pop_front().is_none() {
                break;
            }
        }
        for (slot, player) in frame.players.iter_mut().enumerate() {
            player.held = self.held[slot] | player.pressed;
            let own = self.analog.iter().filter(|(source, _)| self.slot(**source) == Some(slot));
            own.for_each(|(_, analog)| analog.add_to(player));
        }
        frame
    }

    /// Otherwise the key that was pressed to bind it would at once do its new action.
    fn mute_if_rebound(&mut self, settings: &Settings) {
        if rebinding::changes(settings).eq(&self.rebinds) {
            return;
        }
        self.rebinds = rebinding::changes(settings).map(|(key, value)| (key.clone(), value.clone())).collect();
        let just_pressed: Vec<_> = (0..PLAYERS).filter_map(|player| self.extras.pressed_control(player)).collect();
        let is_old = |(source, control): &(InputDevice, String)| {
            *source != InputDevice::Script && !just_pressed.contains(&control.as_str())
        };
        let old: Down = self.down.extract_if(.., is_old).collect();
        self.waiting.iter_mut().for_each(|down| down.retain(|held| !old.contains(held)));
        self.muted.extend(old);
    }

    fn changed(&mut self) {
        if self.waiting.len() == MAX_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(self.down.clone());
    }

    fn slot(&self, source: InputDevice) -> Option<usize> {
        match source {
            InputDevice::Pad(pad) => {
                let slot = self.pads.iter().position(|slot| *slot == Some(pad))?;
                Some(if self.has_one_player() { 0 } else { slot })
            }
            InputDevice::ScriptedPad(slot) => Some(slot),
            _ => Some(0),
        }
    }

    fn actions(&self, down: &Down, mapping: Mapping) -> [u64; PLAYERS] {
        let mut held = [0; PLAYERS];
        let mut hold = |slot: Option<usize>, action: &str| {
            slot.into_iter().for_each(|slot| held[slot] |= mapping.actions.bit(action).unwrap_or(0));
        };
        for (source, control) in down {
            let bound = mapping.bindings.bound_to(self.acting_as(control, mapping.bindings));
            match source {
                InputDevice::Script => {
                    let (player, action) = scripted(control);
                    hold(Some(player), action);
                }
                // A pad acts for the slot that it is in, and a key for the player that it is listed under.
                _ => bound
                    .filter(|(player, _)| !controls::is_pad(control) || self.slot(*source) == Some(*player))
                    .for_each(|(player, action)| hold(Some(player), action)),
            }
        }
        held
    }
}

/// The player and the action that a script names.
fn scripted(name: &str) -> (usize, &str) {
    let of_player = |slot| Some((slot, name.strip_prefix(&format!("player{}.", slot + 1))?));
    (0..PLAYERS).find_map(of_player).unwrap_or((0, name))
}
