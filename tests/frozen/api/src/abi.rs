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

pub type HostRef<'a> = Host_TO<'static, RMut<'a, ()>>;

pub type InstanceBox = Instance_TO<'static, RBox<()>>;

#[sabi_trait]
pub trait Host {
    fn error(&mut self) -> RStr<'_>;
    fn reply(&mut self, bytes: RSlice<'_, u8>);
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
    fn device(&mut self, player: u8) -> Device;
    fn notices(&mut self) -> Notices;
    fn pressed_control(&mut self) -> RStr<'_>;
    fn controls(&mut self, player: u8, action: RStr<'_>) -> RStr<'_>;
    fn label(&mut self, player: u8, control: RStr<'_>) -> RStr<'_>;
    fn rebind(&mut self, action: RStr<'_>, control: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    fn reset_bindings(&mut self);

    fn revision(&mut self, path: RStr<'_>) -> u64;
    fn list_assets(&mut self, folder: RStr<'_>) -> RSlice<'_, u8>;
    fn map(&mut self, path: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    fn world(&mut self, path: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    fn image(&mut self, path: RStr<'_>) -> Frame;
    fn clip(&mut self, sheet: RStr<'_>, clip: RStr<'_>) -> Clip;
    fn frame(&mut self, sheet: RStr<'_>, clip: RStr<'_>, at: ClipAt) -> Frame;

    fn read_save(&mut self, slot: RStr<'_>) -> SavedBytes<'_>;
    fn write_save(&mut self, slot: RStr<'_>, bytes: ROption<RSlice<'_, u8>>) -> bool;
    fn list_saves(&mut self) -> RStr<'_>;
    fn setting(&mut self, key: RStr<'_>) -> ROption<SettingValue<'_>>;
    fn set_setting(&mut self, key: RStr<'_>, value: SettingValue<'_>) -> bool;

    fn play(&mut self, path: RStr<'_>, sound: Sound, loop_key: ROption<u64>) -> bool;
    fn mix(&mut self, bus: Bus, mix: Mix) -> bool;
    fn stop_sounds(&mut self, bus: Bus);

    fn set_gravity(&mut self, gravity: Vec2) -> bool;
    fn step_physics(&mut self, secs: f32) -> bool;
    fn add_body(&mut self, position: Vec2, shape: Shape<'_>, settings: BodySettings) -> ROption<BodyId>;
    fn remove_body(&mut self, body: BodyId) -> bool;
    fn body(&mut self, body: BodyId) -> ROption<Body>;
    fn body_settings(&mut self, body: BodyId) -> ROption<BodySettings>;
    fn set_body_settings(&mut self, body: BodyId, settings: BodySettings) -> bool;
    fn reshape_body(&mut self, body: BodyId, shape: Shape<'_>) -> bool;
    fn move_body(&mut self, body: BodyId, motion: Motion) -> bool;
    fn push_body(&mut self, body: BodyId, push: Push) -> bool;
    fn turn_body(&mut self, body: BodyId, angle: f32, spin: f32) -> bool;
    fn add_joint(&mut self, a: BodyId, b: BodyId, joint: Joint) -> ROption<JointId>;
    fn set_joint(&mut self, id: JointId, joint: Joint) -> bool;
    fn remove_joint(&mut self, id: JointId) -> bool;
    fn cast(&mut self, shape: ROption<Shape<'_>>, from: Vec2, by: Vec2, filter: Filter) -> ROption<ROption<Hit>>;
    fn overlaps(&mut self, shape: Shape<'_>, at: Vec2, filter: Filter) -> ROption<RSlice<'_, Overlap>>;
    fn contacts(&mut self, body: ROption<BodyId>) -> ROption<RSlice<'_, Contact>>;

    fn measure_text(&mut self, text: RStr<'_>, style: TextStyle) -> Vec2;
    #[sabi(last_prefix_field)]
    fn draw(&mut self, quads: RSlice<'_, Quad>, then: Draw<'_>) -> bool;

    fn physics_stats(&mut self) -> PhysicsStats;
}

#[sabi_trait]
pub trait Instance {
    fn tune(&mut self, host: HostRef<'_>, tuning: RSlice<'_, u8>);
    fn start(&mut self, host: HostRef<'_>);
    fn load(&mut self, host: HostRef<'_>, state: RSlice<'_, u8>, fresh: RSlice<'_, u8>);
    fn save(&mut self, host: HostRef<'_>);
    fn progress(&mut self, host: HostRef<'_>);
    fn tick(&mut self, host: HostRef<'_>);
    fn refresh(&mut self, host: HostRef<'_>);
    fn draw(&mut self, host: HostRef<'_>, blend: f32);
    fn watch(&mut self, host: HostRef<'_>);
    #[sabi(last_prefix_field)]
    fn close(&mut self, host: HostRef<'_>);

    fn check(&mut self, mut host: HostRef<'_>) {
        host.reply(crate::codec::encode::<[String]>(&[]).unwrap_or_default().as_slice().into());
    }
}

#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = GameModule)), missing_field(option))]
pub struct Exports {
    #[sabi(last_prefix_field)]
    pub open: extern "C" fn(host: HostRef<'_>) -> InstanceBox,
}

impl RootModule for GameModule {
    declare_root_module_statics! {GameModule}
    const BASE_NAME: &'static str = "hotsplice_game";
    const NAME: &'static str = "hotsplice_game";
    const VERSION_STRINGS: VersionStrings = package_version_strings!();
}

#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct Description {
    pub name: String,
    pub view: Vec2,
    pub tuning: Schema,
}

#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum Readout<'a> {
    Number(f32),
    Count(i64),
    Flag(bool),
    Text(RStr<'a>),
    Trail(Vec2),
}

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

#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    Rect,
    Round,
    Polygon,
    Cells,
}

#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum Push {
    Center(Vec2),
    At {
        impulse: Vec2,
        point: Vec2,
    },
    Spin(f32),
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq)]
pub struct Quad {
    pub image: ImageId,
    pub source: [u16; 4],
    pub center: Vec2,
    pub size: Vec2,
    pub angle: f32,
    pub paint: Paint,
    pub round: bool,
}

#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub enum Draw<'a> {
    Nothing,
    Camera(Vec2),
    Look(Look),
    Layer(Layer),
    Light(Light),
    Text {
        text: RStr<'a>,
        at: Vec2,
        style: TextStyle,
    },
    MapLayer {
        path: RStr<'a>,
        layer: u32,
        shift: Vec2,
        secs: f32,
    },
    Effect {
        path: RStr<'a>,
        area: Rect,
        values: [f32; 8],
    },
    Hitbox(Rect),
}
