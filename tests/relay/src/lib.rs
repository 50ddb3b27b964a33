//! A library that is a game to the host, and a host to a game in the test's executable.
//!
//! A test's closures cannot be moved into a library. This way each export that the host calls, and each call that a
//! closure makes, still goes through a loaded library's own vtables and its own idea of every type's layout.
#![allow(unsafe_code, reason = "it exports symbols, and lends the host on")]

use abi_stable::prefix_type::PrefixTypeTrait;
use abi_stable::sabi_trait::TD_Opaque;
use abi_stable::std_types::{ROption, RSlice, RStr};
use hotsplice_api::abi::*;
use hotsplice_api::*;
use std::sync::OnceLock;

type Note = extern "C" fn(RStr<'_>);

static FAR_END: OnceLock<(GameModule, Note)> = OnceLock::new();

/// Names the game that this library stands for, and who is told of each call.
// SAFETY: nothing else exports this name.
#[unsafe(no_mangle)]
pub extern "C" fn relay_to(game: GameModule, note: Note) {
    _ = FAR_END.set((game, note));
}

fn far_end() -> (GameModule, Note) {
    *FAR_END.get().expect("the test calls `relay_to` first")
}

#[abi_stable::export_root_module]
pub fn module() -> GameModule {
    Exports { open }.leak_into_prefix()
}

extern "C" fn open(host: HostRef<'_>) -> InstanceBox {
    Instance_TO::from_value(GameRelay(lend(host, |host| far_end().0.open()(host))), TD_Opaque)
}

struct GameRelay(InstanceBox);
struct HostRelay(HostRef<'static>);

fn lend<T>(host: HostRef<'_>, export: impl FnOnce(HostRef<'_>) -> T) -> T {
    // SAFETY: only the lifetime changes. The relay is dropped here, and `export` cannot keep its borrow of it.
    let mut relay = HostRelay(unsafe { std::mem::transmute::<HostRef<'_>, HostRef<'static>>(host) });
    export(HostRef::from_ptr(&mut relay, TD_Opaque))
}

macro_rules! relay_exports {
    ($($name:ident($($argument:ident: $type:ty),*);)*) => {
        impl Instance for GameRelay {$(
            fn $name(&mut self, host: HostRef<'_>, $($argument: $type),*) {
                far_end().1(concat!("Instance::", stringify!($name)).into());
                lend(host, |host| self.0.$name(host, $($argument),*));
            }
        )*}
    };
}

macro_rules! relay_calls {
    ($($name:ident($($argument:ident: $type:ty),*) $(-> $answer:ty)?;)*) => {
        impl Host for HostRelay {$(
            fn $name(&mut self, $($argument: $type),*) $(-> $answer)? {
                far_end().1(concat!("Host::", stringify!($name)).into());
                self.0.$name($($argument),*)
            }
        )*}
    };
}

relay_exports! {
    tune(tuning: RSlice<'_, u8>);
    start();
    load(state: RSlice<'_, u8>, fresh: RSlice<'_, u8>);
    save();
    progress();
    tick();
    refresh();
    draw(blend: f32);
    watch();
    close();
    check();
}

relay_calls! {
    error() -> RStr<'_>;
    reply(bytes: RSlice<'_, u8>);
    fail(message: RStr<'_>);
    readout(name: RStr<'_>, value: Readout<'_>);
    quit();
    seed() -> u64;
    start_value(key: RStr<'_>) -> ROption<RStr<'_>>;
    progress() -> RSlice<'_, u8>;
    action(player: u8, name: RStr<'_>) -> Action;
    stick(player: u8) -> Vec2;
    rumble(player: u8, strength: f32, secs: f32) -> bool;
    pointer() -> Pointer;
    device(player: u8) -> Device;
    notices() -> Notices;
    pressed_control() -> RStr<'_>;
    controls(player: u8, action: RStr<'_>) -> RStr<'_>;
    label(player: u8, control: RStr<'_>) -> RStr<'_>;
    rebind(action: RStr<'_>, control: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    reset_bindings();
    revision(path: RStr<'_>) -> u64;
    list_assets(folder: RStr<'_>) -> RSlice<'_, u8>;
    map(path: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    world(path: RStr<'_>) -> ROption<RSlice<'_, u8>>;
    image(path: RStr<'_>) -> Frame;
    clip(sheet: RStr<'_>, clip: RStr<'_>) -> Clip;
    frame(sheet: RStr<'_>, clip: RStr<'_>, at: ClipAt) -> Frame;
    read_save(slot: RStr<'_>) -> SavedBytes<'_>;
    write_save(slot: RStr<'_>, bytes: ROption<RSlice<'_, u8>>) -> bool;
    list_saves() -> RStr<'_>;
    setting(key: RStr<'_>) -> ROption<SettingValue<'_>>;
    set_setting(key: RStr<'_>, value: SettingValue<'_>) -> bool;
    play(path: RStr<'_>, sound: Sound, loop_key: ROption<u64>) -> bool;
    mix(bus: Bus, mix: Mix) -> bool;
    stop_sounds(bus: Bus);
    set_gravity(gravity: Vec2) -> bool;
    step_physics(secs: f32) -> bool;
    add_body(position: Vec2, shape: Shape<'_>, settings: BodySettings) -> ROption<BodyId>;
    remove_body(body: BodyId) -> bool;
    body(body: BodyId) -> ROption<Body>;
    body_settings(body: BodyId) -> ROption<BodySettings>;
    set_body_settings(body: BodyId, settings: BodySettings) -> bool;
    reshape_body(body: BodyId, shape: Shape<'_>) -> bool;
    move_body(body: BodyId, motion: Motion) -> bool;
    push_body(body: BodyId, push: Push) -> bool;
    turn_body(body: BodyId, angle: f32, spin: f32) -> bool;
    add_joint(a: BodyId, b: BodyId, joint: Joint) -> ROption<JointId>;
    set_joint(id: JointId, joint: Joint) -> bool;
    remove_joint(id: JointId) -> bool;
    cast(shape: ROption<Shape<'_>>, from: Vec2, by: Vec2, filter: Filter) -> ROption<ROption<Hit>>;
    overlaps(shape: Shape<'_>, at: Vec2, filter: Filter) -> ROption<RSlice<'_, Overlap>>;
    contacts(body: ROption<BodyId>) -> ROption<RSlice<'_, Contact>>;
    measure_text(text: RStr<'_>, style: TextStyle) -> Vec2;
    draw(quads: RSlice<'_, Quad>, then: Draw<'_>) -> bool;
    physics_stats() -> PhysicsStats;
    note_save_read(slot: RStr<'_>, whole: bool);
}
