use crate::{Context, Result, SaveFailure, Vec2, View, codec};
use abi_stable::StableAbi;
use serde::{Deserialize, Serialize};

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Action {
    pub held: bool,
    pub pressed: bool,
    pub released: bool,
    pub repeated: bool,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

#[repr(u8)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Xbox,
    PlayStation,
    Nintendo,
}

impl Device {
    pub fn is_pad(self) -> bool {
        self != Device::Keyboard
    }
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub at: Vec2,
    pub inside: bool,
    pub moved: bool,
    pub held: bool,
    pub clicked: bool,
    pub right_clicked: bool,
    pub wheel: i32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

#[repr(C)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notices {
    pub focus_lost: bool,
    pub pad_unplugged: bool,
    pub save_failure: SaveFailure,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    pub control: String,
    pub label: String,
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub enum Rebound {
    Done,
    TakenFrom(String),
    SwappedWith(String),
    Refused,
}

pub struct Controls<'v, 'a> {
    view: &'v View<'a>,
    player: u8,
}

impl Controls<'_, '_> {
    pub fn action(&self, name: &str) -> Action {
        self.view.host().action(self.player, name.into())
    }

    pub fn held(&self, name: &str) -> bool {
        self.action(name).held
    }

    pub fn pressed(&self, name: &str) -> bool {
        self.action(name).pressed
    }

    pub fn repeated(&self, name: &str) -> bool {
        self.action(name).repeated
    }

    pub fn axis(&self, negative: &str, positive: &str) -> f32 {
        f32::from(i8::from(self.held(positive)) - i8::from(self.held(negative)))
    }

    pub fn stick(&self) -> Vec2 {
        self.view.host().stick(self.player)
    }

    pub fn device(&self) -> Device {
        self.view.host().device(self.player)
    }

    pub fn controls(&self, action: &str) -> Vec<String> {
        self.view.host().controls(self.player, action.into()).split_whitespace().map(str::to_owned).collect()
    }

    pub fn label(&self, control: &str) -> String {
        self.view.host().label(self.player, control.into()).to_string()
    }

    pub fn prompt(&self, action: &str) -> Prompt {
        let (controls, on_pad) = (self.controls(action), self.device().is_pad());
        let control = controls.iter().find(|control| control.starts_with("Pad") == on_pad).or(controls.first());
        let control = control.cloned().unwrap_or_default();
        Prompt { label: self.label(&control), control }
    }
}

impl<'a> View<'a> {
    pub fn input(&self) -> Controls<'_, 'a> {
        self.input_of(0)
    }

    pub fn input_of(&self, player: u8) -> Controls<'_, 'a> {
        Controls { view: self, player }
    }

    pub fn pointer(&self) -> Pointer {
        self.host().pointer()
    }
}

impl Context<'_> {
    #[track_caller]
    pub fn rumble(&mut self, player: u8, strength: f32, secs: f32) -> Result {
        self.ask(|host| host.rumble(player, strength, secs).then_some(()))
    }

    pub fn notices(&self) -> Notices {
        self.host().notices()
    }

    pub fn pressed_control(&self) -> Option<String> {
        Some(self.host().pressed_control().to_string()).filter(|control| !control.is_empty())
    }

    #[track_caller]
    pub fn rebind(&mut self, action: &str, control: &str) -> Result<Rebound> {
        let bytes = self.ask(|host| host.rebind(action.into(), control.into()).into_option().map(|it| it.to_vec()))?;
        Ok(codec::decode(&bytes)?)
    }

    pub fn reset_bindings(&mut self) {
        self.host().reset_bindings();
    }
}
