//! The whole boundary between the host and a game: the [`Host`] that a game calls, and the [`Instance`] that the host
//! calls.
//!
//! A game never uses this module; [`Context`](crate::Context) and [`Canvas`](crate::Canvas) wrap it. A library must
//! match its host's API exactly, so anything here may change. Arguments and results are plain values, `&str`, slices,
//! `String`, `Vec`, `Option` and `Result<_, String>`. Larger structures cross as [`codec`](crate::codec) bytes.

pub use crate::borrowed::{Slice, Str};

use crate::{Action, Camera2d, Device, EffectValue, Finger, MeshVertex, Mix, MouseCursor, Notices, Pointer, Sound};
use crate::{Argument, SubBus, TextStyle, ViewFit, draw::*, math::*, physics::*, tuning::Schema};
use serde::{Deserialize, Serialize};

/// What the host offers. A refused call changes nothing, and its error names the call and the cause.
#[cfg_attr(feature = "dylib", hotsplice_derive::boundary)]
pub trait Host {
    /// Publishes a value for the overlay, scenarios and `drive`.
    fn readout(&mut self, name: &str, value: Readout<'_>);
    /// Closes the window after this tick.
    fn quit(&mut self);

    /// The run's seed.
    fn seed(&mut self) -> u64;
    /// The value of `--start KEY=VALUE`.
    fn start_value(&mut self, key: &str) -> Option<&str>;
    /// What a restart carries over, as `codec` bytes, or empty.
    fn progress(&mut self) -> &[u8];

    /// A player's action in this tick.
    fn action(&mut self, player: u8, name: &str) -> Action;
    /// A player's left stick.
    fn stick(&mut self, player: u8) -> Vec2;
    /// A player's right stick.
    fn right_stick(&mut self, player: u8) -> Vec2;
    /// How far a player's left or right trigger is pulled.
    fn trigger(&mut self, player: u8, is_right: bool) -> f32;
    /// The fingers on the screen.
    fn touches(&mut self) -> Vec<Finger>;
    /// Opens a text field for this tick, and gives what was typed.
    fn text_input(&mut self, field: Rect) -> Result<String, String>;
    /// What an input method is composing.
    fn composing_text(&mut self) -> String;
    /// The size of the view, or of the pass that is being drawn.
    fn view_size(&mut self) -> Vec2;
    /// Shakes a player's pad.
    fn rumble(&mut self, player: u8, strength: f32, secs: f32) -> Result<(), String>;
    /// Says how many players share this machine.
    fn set_player_count(&mut self, count: u8) -> Result<(), String>;
    /// The state of the mouse in this tick.
    fn pointer(&mut self) -> Pointer;
    /// The device that a player last used.
    fn device(&mut self, player: u8) -> Device;
    /// What has happened outside the game.
    fn notices(&mut self) -> Notices;
    /// A player's control that went down since the last tick.
    fn pressed_control(&mut self, player: u8) -> Option<&str>;
    /// The controls that are bound to a player's action.
    fn controls(&mut self, player: u8, action: &str) -> Vec<String>;
    /// What is written on a control of a player's device.
    fn label(&mut self, player: u8, control: &str) -> String;
    /// Binds a control to an action. Gives a [`Rebound`](crate::Rebound) as `codec` bytes.
    fn rebind(&mut self, player: u8, action: &str, control: &str) -> Result<Vec<u8>, String>;
    /// Undoes a player's rebindings, or everyone's.
    fn reset_bindings(&mut self, player: Option<u8>);

    /// A bit for each player in the online game, or 0 offline.
    fn peers(&mut self) -> u8;
    /// The player at this machine, if the game is online and the call may know.
    fn local_player(&mut self) -> Option<u8>;
    /// What the game keeps on this machine alone, as `codec` bytes, or empty.
    fn local_state(&mut self) -> &[u8];
    /// Replaces what the game keeps on this machine alone.
    fn set_local_state(&mut self, bytes: &[u8]) -> Result<(), String>;
    /// Adds a message to this machine's input.
    fn send_message(&mut self, bytes: &[u8]) -> Result<(), String>;
    /// A player's message that arrives in this tick, or empty.
    fn message(&mut self, player: u8) -> &[u8];
    /// Keeps this tick's input from the shared game.
    fn withhold_input(&mut self);
    /// Hosts, joins or leaves an online game after this tick.
    fn request_online(&mut self, request: OnlineRequest);

    /// A number that changes when an asset does.
    fn revision(&mut self, path: &str) -> u64;
    /// The paths of the assets under a folder.
    fn list_assets(&mut self, folder: &str) -> Vec<String>;
    /// The contents of an asset.
    fn read_bytes(&mut self, path: &str) -> Result<Vec<u8>, String>;
    /// The same as text.
    fn read_text(&mut self, path: &str) -> Result<String, String>;
    /// A [`Map`](crate::map::Map), as `packed_map` writes it.
    fn map(&mut self, path: &str) -> Result<&[u8], String>;
    /// A world's maps, a `Vec<(String, Rect)>`, as `codec` bytes.
    fn world(&mut self, path: &str) -> Result<&[u8], String>;
    /// A whole image.
    fn image(&mut self, path: &str) -> Frame;
    /// The id of a font.
    fn font(&mut self, path: &str) -> ImageId;
    /// What a sheet says of a clip.
    fn clip(&mut self, sheet: &str, clip: &str) -> Clip;
    /// The picture of a clip at a moment.
    fn frame(&mut self, sheet: &str, clip: &str, at: ClipAt) -> Frame;
    /// The area of a named slice at a moment of a clip.
    fn slice(&mut self, sheet: &str, clip: &str, at: ClipAt, name: &str) -> Option<Rect>;

    /// The game's languages.
    fn languages(&mut self) -> Vec<String>;
    /// The player's language.
    fn language(&mut self) -> String;
    /// The ids of the source language's messages.
    fn message_ids(&mut self) -> Vec<String>;
    /// A message with the values of its variables, in a language or else in the player's.
    fn translate(
        &mut self,
        language: Option<&str>,
        id: &str,
        names: &[Str<'_>],
        values: &[Argument<'_>],
    ) -> Option<String>;

    /// What a save slot holds.
    fn read_save(&mut self, slot: &str) -> SavedBytes<'_>;
    /// Says whether the game understood all of a slot that it has just read, and why if it could not read it at all.
    fn note_save_read(&mut self, slot: &str, whole: bool, problem: Option<&str>);
    /// Fills a save slot. Without bytes it deletes the slot.
    fn write_save(&mut self, slot: &str, bytes: Option<&[u8]>) -> Result<(), String>;
    /// The names of the slots.
    fn list_saves(&mut self) -> Vec<String>;
    /// The value of a setting.
    fn setting(&mut self, key: &str) -> Option<SettingValue<'_>>;
    /// Changes a setting.
    fn set_setting(&mut self, key: &str, value: SettingValue<'_>) -> Result<(), String>;

    /// Plays a sound once, or with a key keeps a loop going for this tick.
    fn play(&mut self, path: &str, sound: Sound, loop_key: Option<u64>) -> Result<(), String>;
    /// Sets how a bus sounds in this tick.
    fn mix(&mut self, bus: SubBus, mix: Mix) -> Result<(), String>;
    /// Fades out a bus's one-shots.
    fn stop_sounds(&mut self, bus: SubBus);

    /// Sets the pull on dynamic bodies.
    fn set_gravity(&mut self, gravity: Vec2) -> Result<(), String>;
    /// Advances the physics world.
    fn step_physics(&mut self, secs: f32) -> Result<(), String>;
    /// Statistics of the physics world.
    fn physics_stats(&mut self) -> PhysicsStats;
    /// Makes a body.
    fn add_body(&mut self, position: Vec2, shape: Shape<'_>, settings: BodySettings) -> Result<BodyId, String>;
    /// Removes a body and its joints.
    fn remove_body(&mut self, body: BodyId) -> Result<(), String>;
    /// Where a body is and how it moves.
    fn body(&mut self, body: BodyId) -> Result<Body, String>;
    /// How a body behaves.
    fn body_settings(&mut self, body: BodyId) -> Result<BodySettings, String>;
    /// Changes how a body behaves.
    fn set_body_settings(&mut self, body: BodyId, settings: BodySettings) -> Result<(), String>;
    /// Changes a body's shape.
    fn reshape_body(&mut self, body: BodyId, shape: Shape<'_>) -> Result<(), String>;
    /// Gives a body its motion command.
    fn move_body(&mut self, body: BodyId, motion: Motion) -> Result<(), String>;
    /// Gives a dynamic body an impulse.
    fn push_body(&mut self, body: BodyId, push: Push) -> Result<(), String>;
    /// Sets a body's angle and spin.
    fn turn_body(&mut self, body: BodyId, angle: f32, spin: f32) -> Result<(), String>;
    /// Links two bodies.
    fn add_joint(&mut self, a: BodyId, b: BodyId, joint: Joint) -> Result<JointId, String>;
    /// Changes a joint in place.
    fn set_joint(&mut self, id: JointId, joint: Joint) -> Result<(), String>;
    /// Removes a joint.
    fn remove_joint(&mut self, id: JointId) -> Result<(), String>;
    /// The first body that a shape meets. Without a shape it casts a ray.
    fn cast(&mut self, shape: Option<Shape<'_>>, from: Vec2, by: Vec2, filter: Filter) -> Result<Option<Hit>, String>;
    /// The bodies that share area with a shape.
    fn overlaps(&mut self, shape: Shape<'_>, at: Vec2, filter: Filter) -> Result<&[Overlap], String>;
    /// One body's contacts, or all contacts.
    fn contacts(&mut self, body: Option<BodyId>) -> Result<&[Contact], String>;

    /// The size that a text would fill.
    fn measure_text(&mut self, text: &str, style: TextStyle) -> Vec2;
    /// The bytes of a text before which a line may break.
    fn line_breaks(&mut self, text: &str) -> Vec<u32>;
    /// Whether the layer that is being drawn is smooth.
    fn is_drawing_smoothly(&mut self) -> bool;
    /// Adds quads to the frame, and then one other thing. A bad one is left out.
    fn draw(&mut self, quads: &[Quad], then: Draw<'_>) -> Result<(), String>;
}

/// A live game, as the host calls it. An error is the game's own, or a panic, with its file and line.
#[cfg_attr(feature = "dylib", hotsplice_derive::boundary)]
pub trait Instance {
    /// The game's [`Description`], as `codec` bytes.
    fn describe(&mut self) -> Result<Vec<u8>, String>;
    /// Takes new tuning: a `Value` that fits the game's schema, as `codec` bytes.
    fn tune(&mut self, tuning: &[u8]) -> Result<(), String>;
    /// Makes a first state.
    fn start(&mut self, host: &mut dyn Host) -> Result<(), String>;
    /// Takes a state, and gives the encoded `Notes` of what was forgiven. `fresh` is what `start` makes, or empty.
    fn load(&mut self, state: &[u8], fresh: &[u8]) -> Result<Vec<u8>, String>;
    /// The state, as `codec` bytes.
    fn save(&mut self) -> Result<Vec<u8>, String>;
    /// What a restart keeps.
    fn progress(&mut self) -> Result<Vec<u8>, String>;
    /// Runs one tick.
    fn tick(&mut self, host: &mut dyn Host) -> Result<(), String>;
    /// Runs this machine's own part of an online tick.
    fn tick_local(&mut self, host: &mut dyn Host) -> Result<(), String>;
    /// Lets the game adapt to changed code or assets.
    fn refresh(&mut self, host: &mut dyn Host) -> Result<(), String>;
    /// Draws one frame. Gives the first draw call that was refused, with its file and line.
    fn draw(&mut self, host: &mut dyn Host, blend: f32) -> Result<Option<String>, String>;
    /// Publishes the readouts.
    fn watch(&mut self, host: &mut dyn Host) -> Result<(), String>;
    /// The faults that the game finds in its assets. It needs no state.
    fn check(&mut self, host: &mut dyn Host) -> Result<Vec<String>, String>;
    /// Drops the state, where a panic can still be caught.
    fn close(&mut self) -> Result<(), String>;
}

/// The constants of a game, which the host reads before it starts the game.
#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct Description {
    /// The game's [`NAME`](crate::Game::NAME).
    pub name: String,
    /// The game's [`VIEW`](crate::Game::VIEW).
    pub view: Vec2,
    /// The game's [`FIT`](crate::Game::FIT).
    pub fit: ViewFit,
    /// The game's [`SMOOTH`](crate::Game::SMOOTH).
    pub smooth: bool,
    /// The game's [`SAVE_VERSION`](crate::Game::SAVE_VERSION).
    pub save_version: u32,
    /// The game's [`ONLINE_PLAYERS`](crate::Game::ONLINE_PLAYERS).
    pub online_players: u8,
    /// What the game's tuning files must hold.
    pub tuning: Schema,
}

/// One published value.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub enum Readout<'a> {
    /// A number that the overlay can plot.
    Number(f32),
    /// A whole number.
    Count(i64),
    /// A yes or no.
    Flag(bool),
    /// A word.
    Text(Str<'a>),
    /// The point whose predicted path is drawn.
    Trail(Vec2),
}

/// A [`Slot`](crate::Slot) in the form that crosses the boundary.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub enum SavedBytes<'a> {
    /// Nothing was saved.
    Missing,
    /// The last save.
    Good(Slice<'a, u8>),
    /// The previous save, because the last one is damaged.
    Previous(Slice<'a, u8>),
    /// Nothing can be read.
    Damaged,
    /// The save is from a newer version.
    Newer,
}

/// A [`Setting`](crate::Setting) in the form that crosses the boundary.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub enum SettingValue<'a> {
    /// An `f32`.
    Number(f32),
    /// A `bool`.
    Flag(bool),
    /// A `String`.
    Text(Str<'a>),
}

/// What a game can ask of online play.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineRequest {
    /// Opens the game to others.
    Host,
    /// Joins the game whose invitation is in the clipboard.
    Join,
    /// Leaves or closes the game.
    Leave,
}

/// How to read a [`Shape`]'s area and points.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    /// A box that fills the area.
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
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub enum Push {
    /// An impulse through the body's centre of mass.
    Center(Vec2),
    /// An impulse at any point.
    At {
        /// The impulse.
        impulse: Vec2,
        /// Where the impulse acts, in the world.
        point: Vec2,
    },
    /// An angular impulse about the body's centre of mass.
    Spin(f32),
}

/// A textured rectangle: the one thing that is drawn in bulk.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quad {
    /// The quad's texture.
    pub image: ImageId,
    /// The x, y, width and height of the part of the texture to draw.
    pub source: [u16; 4],
    /// The centre, in the coordinates of the current layer.
    pub center: Vec2,
    /// The width and height. A negative one mirrors the quad.
    pub size: Vec2,
    /// The rotation about the centre, in radians.
    pub angle: f32,
    /// The tint and other colour effects.
    pub paint: Paint,
    /// What the quad stands for.
    pub form: Form,
    /// Its place in the order of its layer.
    pub depth: f32,
}

/// What a [`Quad`] stands for. A game sends the first two. The host adds the others, so that all are sorted together.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// The whole rectangle.
    #[default]
    Rect,
    /// The ellipse inside the rectangle.
    Ellipse,
    /// A glyph of the font `image`, whose baseline begins at `center`.
    Glyph,
    /// One of the pass's meshes.
    Mesh,
    /// The picture of a viewport.
    Viewport,
    /// A map layer or an effect, which waits for the end of the frame.
    Deferred,
}

/// The colour of a piece of a text.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub struct ColorRun {
    /// The index of the byte after the piece.
    pub end: u32,
    /// The colour of the piece.
    pub color: Color,
}

/// One value of an effect.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub struct NamedValue<'a> {
    /// Its name in the shader.
    pub name: Str<'a>,
    /// The number, vector or texture.
    pub value: EffectValue,
}

/// What may follow a run of quads. Each is the [`Canvas`](crate::Canvas) call of its name.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub enum Draw<'a> {
    /// No command follows the quads.
    Nothing,
    /// Sets the pass's camera.
    Camera(Camera2d),
    /// Sets the depth of the calls that follow. A quad has its own.
    Depth(f32),
    /// Sets the pass's settings.
    Look(Look),
    /// Begins a new layer.
    Layer(Layer),
    /// Adds a light.
    Light(Light),
    /// Draws text.
    Text {
        /// The text.
        text: Str<'a>,
        /// The colours of its pieces, in order. The rest has the style's colour.
        colors: Slice<'a, ColorRun>,
        /// The top of the first line.
        at: Vec2,
        /// The colour, size and alignment.
        style: TextStyle,
    },
    /// One layer of a map.
    MapLayer {
        /// The map's path.
        path: Str<'a>,
        /// The layer's index in the map.
        layer: u32,
        /// The offset at which the layer is drawn.
        shift: Vec2,
        /// The time that animated tiles show.
        secs: f32,
    },
    /// A WGSL effect.
    Effect {
        /// The shader's path.
        path: Str<'a>,
        /// The rectangle that the effect fills.
        area: Rect,
        /// The values that the shader receives.
        values: [f32; 8],
        /// The values that the shader declares.
        named: Slice<'a, NamedValue<'a>>,
    },
    /// A WGSL effect over the whole view.
    PostEffect {
        /// The shader's path.
        path: Str<'a>,
        /// The values that the shader declares.
        named: Slice<'a, NamedValue<'a>>,
    },
    /// Textured triangles.
    Mesh {
        /// The texture.
        frame: Frame,
        /// The corners.
        vertices: Slice<'a, MeshVertex>,
        /// Three places in `vertices` for each triangle.
        indices: Slice<'a, u32>,
        /// The tint and other colour effects.
        paint: Paint,
    },
    /// A filled polygon.
    Polygon {
        /// The corners.
        points: Slice<'a, Vec2>,
        /// The colour.
        paint: Paint,
    },
    /// A thick line through several points.
    Path {
        /// The points.
        points: Slice<'a, Vec2>,
        /// The line's width.
        width: f32,
        /// The colour.
        paint: Paint,
    },
    /// Begins a pass that is shown in an area of the view.
    BeginViewport(Rect),
    /// Begins a pass that fills a render target.
    BeginTarget(Frame),
    /// Begins to clip to an area of the view.
    BeginClip(Rect),
    /// Ends the pass or clip that was begun last.
    End,
    /// Sets the mouse cursor.
    Cursor(MouseCursor),
    /// An area that only the overlay shows.
    Hitbox(Rect),
}
