//! The whole binary boundary: what the host offers, and what a library exports.
//!
//! A game never uses this module; [`Context`](crate::Context) and [`Canvas`](crate::Canvas) are its safe face.
//!
//! - Data crosses as plain values and as slices that are borrowed for one call. Structured data crosses as
//!   [`codec`](crate::codec) bytes.
//! - A host function that can be refused returns `false` or `RNone`, and leaves the cause in [`Host::error`].
//! - The two traits grow only at their ends. No method that is there changes, and no type that one of them names.
//!   `docs/architecture.md` says how to add a call, a field or a variant within that.
#![allow(
    unsafe_code,
    non_local_definitions,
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
    /// Publishes a value.
    fn readout(&mut self, name: RStr<'_>, value: Readout<'_>);
    /// Closes the window after this tick.
    fn quit(&mut self);

    /// The run's seed.
    fn seed(&mut self) -> u64;
    /// The value of `--start KEY=VALUE`.
    fn start_value(&mut self, key: RStr<'_>) -> ROption<RStr<'_>>;
    /// What a restart carries over, as `codec` bytes, or empty.
    fn progress(&mut self) -> RSlice<'_, u8>;

    /// A player's action in this tick.
    fn action(&mut self, player: u8, name: RStr<'_>) -> Action;
    /// A player's left stick.
    fn stick(&mut self, player: u8) -> Vec2;
    /// Shakes a player's pad.
    fn rumble(&mut self, player: u8, strength: f32, secs: f32) -> bool;
    /// The mouse.
    fn pointer(&mut self) -> Pointer;
    /// What a player last used.
    fn device(&mut self, player: u8) -> Device;
    /// What has happened outside the game.
    fn notices(&mut self) -> Notices;
    /// The control that went down since the last tick, or empty.
    fn pressed_control(&mut self) -> RStr<'_>;
    /// The controls of a player's action, with spaces between.
    fn controls(&mut self, player: u8, action: RStr<'_>) -> RStr<'_>;
    /// What is written on a control of a player's device.
    fn label(&mut self, player: u8, control: RStr<'_>) -> RStr<'_>;
    /// Binds a control to an action. Gives a [`Rebound`](crate::Rebound) as `codec` bytes.
    fn rebind(&mut self, action: RStr<'_>, control: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    /// Undoes every rebinding.
    fn reset_bindings(&mut self);

    /// A number that changes with an asset.
    fn revision(&mut self, path: RStr<'_>) -> u64;
    /// The paths under a folder, as `codec` bytes of a `Vec<String>`.
    fn list_assets(&mut self, folder: RStr<'_>) -> RSlice<'_, u8>;
    /// A [`Map`](crate::map::Map) as `codec` bytes.
    fn map(&mut self, path: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    /// A world's maps, a `Vec<(String, Rect)>`, as `codec` bytes.
    fn world(&mut self, path: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    /// A whole image.
    fn image(&mut self, path: RStr<'_>) -> Frame;
    /// What a sheet says of a clip.
    fn clip(&mut self, sheet: RStr<'_>, clip: RStr<'_>) -> Clip;
    /// The picture of a clip at a moment.
    fn frame(&mut self, sheet: RStr<'_>, clip: RStr<'_>, at: ClipAt) -> Frame;

    /// What a save slot holds.
    fn read_save(&mut self, slot: RStr<'_>) -> SavedBytes<'_>;
    /// Fills a save slot. Without bytes it deletes.
    fn write_save(&mut self, slot: RStr<'_>, bytes: ROption<RSlice<'_, u8>>) -> bool;
    /// The names of the slots, with spaces between.
    fn list_saves(&mut self) -> RStr<'_>;
    /// A line of the settings.
    fn setting(&mut self, key: RStr<'_>) -> ROption<SettingValue<'_>>;
    /// Changes a line of the settings.
    fn set_setting(&mut self, key: RStr<'_>, value: SettingValue<'_>) -> bool;

    /// Plays once, or with a key keeps a loop going for this tick.
    fn play(&mut self, path: RStr<'_>, sound: Sound, loop_key: ROption<u64>) -> bool;
    /// Sets how a bus sounds in this tick.
    fn mix(&mut self, bus: Bus, mix: Mix) -> bool;
    /// Fades out a bus's one-shots.
    fn stop_sounds(&mut self, bus: Bus);

    /// Sets the pull on dynamic bodies.
    fn set_gravity(&mut self, gravity: Vec2) -> bool;
    /// Advances the physics world.
    fn step_physics(&mut self, secs: f32) -> bool;
    /// Makes a body.
    fn add_body(&mut self, position: Vec2, shape: Shape<'_>, settings: BodySettings) -> ROption<BodyId>;
    /// Removes a body and its joints.
    fn remove_body(&mut self, body: BodyId) -> bool;
    /// Where a body is and how it moves.
    fn body(&mut self, body: BodyId) -> ROption<Body>;
    /// How a body behaves.
    fn body_settings(&mut self, body: BodyId) -> ROption<BodySettings>;
    /// Changes how a body behaves.
    fn set_body_settings(&mut self, body: BodyId, settings: BodySettings) -> bool;
    /// Changes a body's shape.
    fn reshape_body(&mut self, body: BodyId, shape: Shape<'_>) -> bool;
    /// Gives a body its motion command.
    fn move_body(&mut self, body: BodyId, motion: Motion) -> bool;
    /// Gives a dynamic body an impulse.
    fn push_body(&mut self, body: BodyId, push: Push) -> bool;
    /// Sets a body's angle and spin.
    fn turn_body(&mut self, body: BodyId, angle: f32, spin: f32) -> bool;
    /// Links two bodies.
    fn add_joint(&mut self, a: BodyId, b: BodyId, joint: Joint) -> ROption<JointId>;
    /// Changes a joint in place.
    fn set_joint(&mut self, id: JointId, joint: Joint) -> bool;
    /// Removes a joint.
    fn remove_joint(&mut self, id: JointId) -> bool;
    /// The first body that a shape meets. Without a shape it casts a ray.
    fn cast(&mut self, shape: ROption<Shape<'_>>, from: Vec2, by: Vec2, filter: Filter) -> ROption<ROption<Hit>>;
    /// The bodies that share area with a shape.
    fn overlaps(&mut self, shape: Shape<'_>, at: Vec2, filter: Filter) -> ROption<RSlice<'_, Overlap>>;
    /// One body's contacts, or everyone's.
    fn contacts(&mut self, body: ROption<BodyId>) -> ROption<RSlice<'_, Contact>>;

    /// The size that a text would fill.
    fn measure_text(&mut self, text: RStr<'_>, style: TextStyle) -> Vec2;
    /// Adds quads to the frame, and then one other thing. A bad one fails the frame.
    #[sabi(last_prefix_field)]
    fn draw(&mut self, quads: RSlice<'_, Quad>, then: Draw<'_>) -> bool;

    /// Counts for the physics world.
    fn physics_stats(&mut self) -> PhysicsStats;
    /// Says whether the game understood all of a slot that it has just read.
    fn note_save_read(&mut self, slot: RStr<'_>, whole: bool);
}

/// A live game, as the host calls it. Each method reports a panic or an error through [`Host::fail`].
#[sabi_trait]
pub trait Instance {
    /// Takes new tuning: a `Value` that fits the game's schema, as `codec` bytes.
    fn tune(&mut self, host: HostRef<'_>, tuning: RSlice<'_, u8>);
    /// Makes a first state.
    fn start(&mut self, host: HostRef<'_>);
    /// Takes a state, and replies with the `Notes` of what was forgiven. `fresh` is what `start` makes, or empty.
    fn load(&mut self, host: HostRef<'_>, state: RSlice<'_, u8>, fresh: RSlice<'_, u8>);
    /// Replies with the state.
    fn save(&mut self, host: HostRef<'_>);
    /// Replies with what a restart keeps.
    fn progress(&mut self, host: HostRef<'_>);
    /// Runs one tick.
    fn tick(&mut self, host: HostRef<'_>);
    /// Catches up with changed code or assets.
    fn refresh(&mut self, host: HostRef<'_>);
    /// Draws one frame.
    fn draw(&mut self, host: HostRef<'_>, blend: f32);
    /// Publishes the readouts.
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
    /// Its [`NAME`](crate::Game::NAME).
    pub name: String,
    /// Its [`VIEW`](crate::Game::VIEW).
    pub view: Vec2,
    /// Its [`SAVE_VERSION`](crate::Game::SAVE_VERSION).
    pub save_version: u32,
    /// What its tuning files must hold.
    pub tuning: Schema,
}

/// One published value.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum Readout<'a> {
    /// One to plot.
    Number(f32),
    /// A whole number.
    Count(i64),
    /// A yes or no.
    Flag(bool),
    /// A word.
    Text(RStr<'a>),
    /// The point whose coming path is drawn.
    Trail(Vec2),
}

/// A [`Slot`](crate::Slot) as it crosses.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum SavedBytes<'a> {
    /// Nothing was saved.
    Missing,
    /// The last save.
    Good(RSlice<'a, u8>),
    /// The one before a damaged one.
    Previous(RSlice<'a, u8>),
    /// Nothing can be read.
    Damaged,
    /// It is from a newer version.
    Newer,
}

/// A [`Setting`](crate::Setting) as it crosses.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum SettingValue<'a> {
    /// An `f32`.
    Number(f32),
    /// A `bool`.
    Flag(bool),
    /// A `String`.
    Text(RStr<'a>),
}

/// How to read a [`Shape`]'s area and points.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    /// The area.
    Rect,
    /// The capsule or disc that fills the area.
    Round,
    /// The hull of the points.
    Polygon,
    /// A cell of the area's size at each point's column and row.
    Cells,
}

/// An impulse on a body.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum Push {
    /// Through its centre of mass.
    Center(Vec2),
    /// Through any point.
    At {
        /// The push.
        impulse: Vec2,
        /// In the world.
        point: Vec2,
    },
    /// About its centre of mass.
    Spin(f32),
}

/// A textured rectangle: the one thing that is drawn in bulk.
#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Quad {
    /// Its texture.
    pub image: ImageId,
    /// Its x, y, width and height in that image.
    pub source: [u16; 4],
    /// On the current layer.
    pub center: Vec2,
    /// A negative part mirrors it.
    pub size: Vec2,
    /// About its centre.
    pub angle: f32,
    /// Its colours.
    pub paint: Paint,
    /// Only the ellipse inside it is drawn.
    pub round: bool,
}

/// What may follow a run of quads. Each is the [`Canvas`](crate::Canvas) call of its name.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum Draw<'a> {
    /// Only the quads.
    Nothing,
    /// The middle of the view.
    Camera(Vec2),
    /// The frame's settings.
    Look(Look),
    /// A new layer.
    Layer(Layer),
    /// A light.
    Light(Light),
    /// Words.
    Text {
        /// In Latin-1's letters.
        text: RStr<'a>,
        /// The top of the first line.
        at: Vec2,
        /// How it is set.
        style: TextStyle,
    },
    /// One layer of a map.
    MapLayer {
        /// The map's.
        path: RStr<'a>,
        /// Its place among the map's layers.
        layer: u32,
        /// How far it is moved.
        shift: Vec2,
        /// The time of its animated tiles.
        secs: f32,
    },
    /// A WGSL effect.
    Effect {
        /// The shader's.
        path: RStr<'a>,
        /// What it fills.
        area: Rect,
        /// What it receives.
        values: [f32; 8],
    },
    /// An area that only the overlay shows.
    Hitbox(Rect),
}
