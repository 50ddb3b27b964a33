//! Input as a game reads it: actions, the pointer, prompts and rebinding.

use crate::{Context, Result, SaveFailure, Vec2, View, codec};
use serde::{Deserialize, Serialize};

/// The state of a named action in this tick. A tap shorter than a tick is pressed, held and released at once.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Action {
    /// Whether the action is down.
    pub held: bool,
    /// Whether the action went down since the last tick.
    pub pressed: bool,
    /// Whether the action came up since the last tick.
    pub released: bool,
    /// A step in a menu: at the press, and while it is held every 0.1 s from 0.35 s on.
    pub repeated: bool,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// What a player is playing with. An unknown pad counts as `Xbox`.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The keyboard and mouse.
    #[default]
    Keyboard,
    /// A pad with A at the bottom.
    Xbox,
    /// A pad with shapes on its buttons.
    PlayStation,
    /// A pad with B at the bottom.
    Nintendo,
}

impl Device {
    /// Whether the device is a gamepad.
    pub fn is_pad(self) -> bool {
        self != Device::Keyboard
    }
}

/// The mouse in this tick.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(cx: &mut Context) -> Result {
/// let (pointer, button) = (cx.pointer(), rect(8.0, 8.0, 60.0, 20.0));
/// if pointer.clicked && button.contains(pointer.at) {
///     cx.quit();
/// }
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    /// The pointer's position, in whole pixels from the view's top left.
    pub at: Vec2,
    /// Whether the pointer is over the view.
    pub inside: bool,
    /// Whether the pointer moved since the last tick.
    pub moved: bool,
    /// Whether the left button is down.
    pub held: bool,
    /// Whether the left button went down since the last tick.
    pub clicked: bool,
    /// Whether the right button went down since the last tick.
    pub right_clicked: bool,
    /// How many notches the wheel turned since the last tick. Up is positive.
    pub wheel: i32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// Events from outside the game. Each is set for one tick.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notices {
    /// The player went to another window.
    pub focus_lost: bool,
    /// A pad that was in use has gone.
    pub pad_unplugged: bool,
    /// An earlier save or setting did not reach the disk.
    pub save_failure: SaveFailure,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

/// How to tell the player what to press.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    /// The control's name, for choosing a glyph. It is empty for an action with no control.
    pub control: String,
    /// The text to show where the game has no glyph for the control.
    pub label: String,
}

/// The result of [`Context::rebind`].
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub enum Rebound {
    /// No other action had the control.
    Done,
    /// The named action lost the control, and still has another.
    TakenFrom(String),
    /// The named action lost its only control, and got the rebound action's old controls.
    SwappedWith(String),
    /// Nothing changed, because the menus or another player need the present binding.
    Refused,
}

/// One player's input. Actions are named and bound in `assets/input.toml`. A *control* is a physical key or button,
/// named as there: `KeyZ`, `MouseLeft`, `PadSouth`.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(view: &View) -> Result {
/// let second = view.input_of(1);
/// let keys = vec2(second.axis("left", "right"), second.axis("up", "down"));
/// let heading = (keys + second.stick()).clamp_length(1.0);
/// let hint = format!("Press {} to begin", second.prompt("confirm").label);
/// # Ok(()) }
/// ```
pub struct Controls<'v, 'a> {
    pub(crate) view: &'v View<'a>,
    pub(crate) player: u8,
}

impl Controls<'_, '_> {
    /// All that is known of an action. One that is not bound is never down, and is reported once.
    pub fn action(&self, name: &str) -> Action {
        self.view.host().action(self.player, name)
    }

    /// Whether an action is down.
    pub fn held(&self, name: &str) -> bool {
        self.action(name).held
    }

    /// Whether an action went down since the last tick.
    pub fn pressed(&self, name: &str) -> bool {
        self.action(name).pressed
    }

    /// Whether a menu should take a step: see [`Action::repeated`].
    pub fn repeated(&self, name: &str) -> bool {
        self.action(name).repeated
    }

    /// -1, 0 or 1, from two opposite actions.
    pub fn axis(&self, negative: &str, positive: &str) -> f32 {
        f32::from(i8::from(self.held(positive)) - i8::from(self.held(negative)))
    }

    /// The left stick, past its radial dead zone, with a length of at most 1.
    pub fn stick(&self) -> Vec2 {
        self.view.host().stick(self.player)
    }

    /// The right stick, past its radial dead zone, with a length of at most 1.
    pub fn right_stick(&self) -> Vec2 {
        self.view.host().right_stick(self.player)
    }

    /// How far the left trigger is pulled, from 0 to 1.
    pub fn left_trigger(&self) -> f32 {
        self.view.host().trigger(self.player, false)
    }

    /// How far the right trigger is pulled, from 0 to 1.
    pub fn right_trigger(&self) -> f32 {
        self.view.host().trigger(self.player, true)
    }

    /// The device that the player last used.
    pub fn device(&self) -> Device {
        self.view.host().device(self.player)
    }

    /// The controls of one of the player's actions, with any rebinding. A pad's begin with `Pad`.
    pub fn controls(&self, action: &str) -> Vec<String> {
        self.view.host().controls(self.player, action)
    }

    /// What is written on a control, in Latin-1. `draw` and `watch` get the letters of the player's own layout.
    /// A tick gets those of a US keyboard, so that a replay is the same everywhere.
    pub fn label(&self, control: &str) -> String {
        self.view.host().label(self.player, control)
    }

    /// An action's first control on the device last used, or else on any.
    pub fn prompt(&self, action: &str) -> Prompt {
        let (controls, on_pad) = (self.controls(action), self.device().is_pad());
        let control = controls.iter().find(|control| control.starts_with("Pad") == on_pad).or(controls.first());
        let control = control.cloned().unwrap_or_default();
        Prompt { label: self.label(&control), control }
    }
}

impl<'a> View<'a> {
    /// The first player's input.
    pub fn input(&self) -> Controls<'_, 'a> {
        self.input_of(0)
    }

    /// The input of a player slot, from 0 to 3. In any other, nothing is ever down.
    pub fn input_of(&self, player: u8) -> Controls<'_, 'a> {
        Controls { view: self, player }
    }

    /// The mouse, as the last tick saw it.
    pub fn pointer(&self) -> Pointer {
        self.host().pointer()
    }
}

impl Context<'_> {
    /// Shakes a player's pad if it is in use, with a strength from 0 to 1, for up to 5 seconds.
    #[track_caller]
    pub fn rumble(&mut self, player: u8, strength: f32, secs: f32) -> Result {
        self.ask(|host| host.rumble(player, strength, secs))
    }

    /// Says how many players share this machine from now on, from 1 to 4. With one, every pad is that player's, and the
    /// other players' keys do nothing. With more, a key that `input.toml` lists under several of them is the last one's.
    #[track_caller]
    pub fn set_player_count(&mut self, count: u8) -> Result {
        self.ask(|host| host.set_player_count(count))
    }

    /// What has happened outside the game since the last tick.
    pub fn notices(&self) -> Notices {
        self.host().notices()
    }

    /// The first player's control that went down since the last tick. Its actions are pressed as well.
    pub fn pressed_control(&self) -> Option<String> {
        self.pressed_control_of(0)
    }

    /// The same for any player: a key of the keyboard or mouse, or a button of that player's own pad.
    pub fn pressed_control_of(&self, player: u8) -> Option<String> {
        self.host().pressed_control(player).map(str::to_owned)
    }

    /// Makes a control the first player's way to an action on its kind of device, and keeps that in the settings.
    /// `[rebinding]` in `input.toml` says what may not change. What is held does nothing until it is pressed again.
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// # fn example(cx: &mut Context) -> Result {
    /// if let Some(control) = cx.pressed_control() {
    ///     let was_refused = cx.rebind("jump", &control)? == Rebound::Refused;
    /// }
    /// # Ok(()) }
    /// ```
    #[track_caller]
    pub fn rebind(&mut self, action: &str, control: &str) -> Result<Rebound> {
        self.rebind_of(0, action, control)
    }

    /// The same for any player. A key that another player has is refused.
    #[track_caller]
    pub fn rebind_of(&mut self, player: u8, action: &str, control: &str) -> Result<Rebound> {
        let bytes = self.ask(|host| host.rebind(player, action, control))?;
        Ok(codec::decode(&bytes)?)
    }

    /// Takes every player back to the bindings of `input.toml`.
    pub fn reset_bindings(&mut self) {
        self.host().reset_bindings(None);
    }

    /// Takes one player back to the bindings of `input.toml`.
    pub fn reset_bindings_of(&mut self, player: u8) {
        self.host().reset_bindings(Some(player));
    }
}
