//! The whole binary boundary: what the host offers, and what a library exports.
//!
//! A game never uses this module; [`Context`](crate::Context) and [`Canvas`](crate::Canvas) are its safe face.
//!
//! - Data crosses as plain values and as slices that are borrowed for one call. Structured data crosses as
//!   [`codec`](crate::codec) bytes.
//! - A host function that can be refused returns `false`, `RNone` or id 0, and leaves the cause in [`Host::error`].
//! - The traits grow only at their ends, after `last_prefix_field`. The structs never change.
#![allow(
    unsafe_code,
    non_local_definitions,
    missing_docs,
    clippy::undocumented_unsafe_blocks,
    reason = "abi_stable's macros generate the vtables"
)]

use crate::{Action, Bus, Device, Mix, Notices, Pointer, Sound, draw::*, math::*, physics::*, tuning::Schema};
use abi_stable::library::RootModule;
use abi_stable::sabi_types::{RMut, VersionStrings};
use abi_stable::std_types::{RBox, ROption, RSlice, RStr};
use abi_stable::{StableAbi, declare_root_module_statics, package_version_strings, sabi_trait};
use serde::{Deserialize, Serialize};

/// The host, lent to one call of an export.
pub type HostRef<'a> = Host_TO<'static, RMut<'a, ()>>;

/// A live game. It points into its library, so it must be dropped first.
pub type InstanceBox = Instance_TO<'static, RBox<()>>;

/// What the host offers.
#[sabi_trait]
pub trait Host {
    /// Why the last refused call was refused.
    fn error(&mut self) -> RStr<'_>;
    /// Hands over an export's result.
    fn reply(&mut self, bytes: RSlice<'_, u8>);
    /// Says that this export failed, and why.
    fn fail(&mut self, message: RStr<'_>);
    fn readout(&mut self, name: RStr<'_>, value: Readout<'_>);
    fn quit(&mut self);

    fn seed(&mut self) -> u64;
    fn start_value(&mut self, key: RStr<'_>) -> ROption<RStr<'_>>;
    fn progress(&mut self) -> RSlice<'_, u8>;

    fn action(&mut self, player: u8, name: RStr<'_>) -> Action;
    fn stick(&mut self, player: u8) -> Vec2;
    fn rumble(&mut self, player: u8, strength: f32, secs: f32) -> bool;
    fn pointer(&mut self) -> Pointer;
    fn device(&mut self) -> Device;
    fn notices(&mut self) -> Notices;
    /// Empty if there is none.
    fn pressed_control(&mut self) -> RStr<'_>;
    /// With spaces between.
    fn controls(&mut self, action: RStr<'_>) -> RStr<'_>;
    fn label(&mut self, control: RStr<'_>) -> RStr<'_>;
    /// A [`Rebound`](crate::Rebound) as `codec` bytes.
    fn rebind(&mut self, action: RStr<'_>, control: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    fn reset_bindings(&mut self);

    fn revision(&mut self, path: RStr<'_>) -> u64;
    /// The paths under a folder, as `codec` bytes of a `Vec<String>`.
    fn list_assets(&mut self, folder: RStr<'_>) -> RSlice<'_, u8>;
    /// A [`Map`](crate::map::Map) as `codec` bytes.
    fn map(&mut self, path: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    /// A `Vec<(String, Rect)>` as `codec` bytes.
    fn world(&mut self, path: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    fn image(&mut self, path: RStr<'_>) -> Frame;
    fn clip(&mut self, sheet: RStr<'_>, clip: RStr<'_>) -> Clip;
    fn frame(&mut self, sheet: RStr<'_>, clip: RStr<'_>, at: ClipAt) -> Frame;

    fn read_save(&mut self, slot: RStr<'_>) -> SavedBytes<'_>;
    /// Without bytes it deletes.
    fn write_save(&mut self, slot: RStr<'_>, bytes: ROption<RSlice<'_, u8>>) -> bool;
    /// With spaces between.
    fn list_saves(&mut self) -> RStr<'_>;
    fn setting(&mut self, key: RStr<'_>) -> ROption<SettingValue<'_>>;
    fn set_setting(&mut self, key: RStr<'_>, value: SettingValue<'_>) -> bool;

    /// Plays once, or with a key keeps a loop going for this tick.
    fn play(&mut self, path: RStr<'_>, sound: Sound, loop_key: ROption<u64>) -> bool;
    fn mix(&mut self, bus: Bus, mix: Mix) -> bool;
    fn stop_sounds(&mut self, bus: Bus);

    fn set_gravity(&mut self, gravity: Vec2) -> bool;
    fn step_physics(&mut self, secs: f32) -> bool;
    fn add_body(&mut self, position: Vec2, shape: Shape<'_>, settings: BodySettings) -> BodyId;
    fn remove_body(&mut self, body: BodyId) -> bool;
    fn body(&mut self, body: BodyId) -> ROption<Body>;
    fn body_settings(&mut self, body: BodyId) -> ROption<BodySettings>;
    fn set_body_settings(&mut self, body: BodyId, settings: BodySettings) -> bool;
    fn reshape_body(&mut self, body: BodyId, shape: Shape<'_>) -> bool;
    fn move_body(&mut self, body: BodyId, motion: Motion) -> bool;
    fn push_body(&mut self, body: BodyId, impulse: Vec2) -> bool;
    fn add_joint(&mut self, a: BodyId, b: BodyId, joint: Joint) -> JointId;
    fn set_joint(&mut self, id: JointId, joint: Joint) -> bool;
    fn remove_joint(&mut self, id: JointId) -> bool;
    /// Without a shape it casts a ray. The slice holds the first hit, if any.
    fn cast(&mut self, shape: ROption<Shape<'_>>, from: Vec2, by: Vec2, filter: Filter) -> ROption<RSlice<'_, Hit>>;
    fn overlaps(&mut self, shape: Shape<'_>, at: Vec2, filter: Filter) -> ROption<RSlice<'_, Overlap>>;
    fn contacts(&mut self, body: ROption<BodyId>) -> ROption<RSlice<'_, Contact>>;

    fn measure_text(&mut self, text: RStr<'_>, style: TextStyle) -> Vec2;
    /// Adds quads to the frame, and then one other thing. A bad one fails the frame.
    #[sabi(last_prefix_field)]
    fn draw(&mut self, quads: RSlice<'_, Quad>, then: Draw<'_>) -> bool;

    fn physics_stats(&mut self) -> PhysicsStats;
}

/// A live game, as the host calls it. Each method reports a panic or an error through [`Host::fail`].
#[sabi_trait]
pub trait Instance {
    /// Takes new tuning: a [`Value`](crate::tuning::Value) that fits the game's schema, as `codec` bytes.
    fn tune(&mut self, host: HostRef<'_>, tuning: RSlice<'_, u8>);
    /// Makes a first state.
    fn start(&mut self, host: HostRef<'_>);
    /// Takes a state, and replies with its [`Notes`](crate::codec::Notes). `fresh` is what `start` makes, or empty.
    fn load(&mut self, host: HostRef<'_>, state: RSlice<'_, u8>, fresh: RSlice<'_, u8>);
    /// Replies with the state.
    fn save(&mut self, host: HostRef<'_>);
    /// Replies with what a restart keeps.
    fn progress(&mut self, host: HostRef<'_>);
    fn tick(&mut self, host: HostRef<'_>);
    fn refresh(&mut self, host: HostRef<'_>);
    fn draw(&mut self, host: HostRef<'_>, blend: f32);
    fn watch(&mut self, host: HostRef<'_>);
    /// Drops the state, where a panic can still be caught.
    #[sabi(last_prefix_field)]
    fn close(&mut self, host: HostRef<'_>);

    /// Replies with a `Vec<String>` of faults. It needs no state. The default serves a library that lacks it.
    fn check(&mut self, mut host: HostRef<'_>) {
        host.reply(crate::codec::encode::<[String]>(&[]).unwrap_or_default().as_slice().into());
    }
}

/// What a library exports.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = GameModule)), missing_field(option))]
pub struct Exports {
    /// Makes an instance that has no state yet, and replies with the game's [`Description`].
    #[sabi(last_prefix_field)]
    pub open: extern "C" fn(host: HostRef<'_>) -> InstanceBox,
}

impl RootModule for GameModule {
    declare_root_module_statics! {GameModule}
    const BASE_NAME: &'static str = "hotsplice_game";
    const NAME: &'static str = "hotsplice_game";
    const VERSION_STRINGS: VersionStrings = package_version_strings!();
}

/// What a game says of itself before it starts.
#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct Description {
    pub name: String,
    pub view: Vec2,
    pub tuning: Schema,
}

/// One published value.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum Readout<'a> {
    Number(f32),
    Count(i64),
    Flag(bool),
    Text(RStr<'a>),
    Trail(Vec2),
}

/// A [`Slot`](crate::Slot) as it crosses.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum SavedBytes<'a> {
    Missing,
    Good(RSlice<'a, u8>),
    Previous(RSlice<'a, u8>),
    Damaged,
    Newer,
}

#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum SettingValue<'a> {
    Number(f32),
    Flag(bool),
    Text(RStr<'a>),
}

/// A textured rectangle: the one thing that is drawn in bulk.
#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Quad {
    pub image: ImageId,
    pub source: [u16; 4],
    pub center: Vec2,
    /// A negative part mirrors it.
    pub size: Vec2,
    pub angle: f32,
    pub paint: Paint,
    /// Only the ellipse inside it is drawn.
    pub round: bool,
}

/// What may follow a run of quads.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum Draw<'a> {
    Nothing,
    Camera(Vec2),
    Look(Look),
    Layer(Layer),
    Light(Light),
    Text { text: RStr<'a>, at: Vec2, style: TextStyle },
    MapLayer { path: RStr<'a>, layer: u32, shift: Vec2, secs: f32 },
    Effect { path: RStr<'a>, area: Rect, values: [f32; 8] },
    Hitbox(Rect),
}
