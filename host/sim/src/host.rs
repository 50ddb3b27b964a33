//! The host's side of the boundary: every function that a game can call.

use crate::assets::SheetClip;
use crate::input::InputFrame;
use crate::saves::{self, Slots};
use crate::{DrawList, Stage, font, suggestion};
use abi_stable::std_types::{ROption, RSlice, RStr};
use hotsplice_api::abi::{Draw, Host, Quad, Readout};
use hotsplice_api::*;
use hotsplice_physics::Physics;
use std::collections::BTreeSet;
use std::sync::Arc;

const MAX_SOUNDS_A_TICK: usize = 1024;
const MAX_WARNINGS: usize = 256;

/// All that the host holds for one game.
#[derive(Default)]
pub(crate) struct World {
    pub stage: Stage,
    pub physics: Physics,
    pub saves: Slots,
    pub input: InputFrame,
    /// What a restart carries over, during `start`.
    pub progress: Vec<u8>,
    pub output: Output,
    pub readouts: Readouts,
    pub drawing: Option<DrawList>,
    pub warnings: BTreeSet<String>,
    pub reply: Vec<u8>,
    pub failure: Option<String>,
    // What a call returns is borrowed from these until the next call.
    error: String,
    bytes: Vec<u8>,
    hit: Option<Hit>,
    overlaps: Vec<Overlap>,
    contacts: Vec<Contact>,
}

/// What a tick asks of the outside world. A tick that is only being run again has its output thrown away.
#[derive(Default)]
pub struct Output {
    pub sounds: Vec<SoundRequest>,
    pub saves: Vec<(String, Arc<[u8]>)>,
    pub quit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SoundRequest {
    pub path: String,
    pub sound: Sound,
    /// Present for a loop, which lasts as long as every tick asks for it.
    pub loop_key: Option<u64>,
}

/// What a game publishes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readouts {
    pub values: serde_json::Map<String, serde_json::Value>,
    pub trail: Option<Vec2>,
}

impl World {
    /// Keeps the cause of a refusal, with the call's name as the game wrote it.
    fn checked<T>(&mut self, call: &str, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.error = format!("{call}: {cause}")).ok()
    }

    fn physics<T>(&mut self, call: &str, run: impl FnOnce(&mut Physics) -> Result<T, String>) -> Option<T> {
        let result = run(&mut self.physics);
        self.checked(call, result)
    }

    fn warn(&mut self, warning: String) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.insert(warning);
        }
    }

    fn with_clip<T: Default>(&mut self, path: &str, name: &str, read: impl FnOnce(&SheetClip) -> T) -> T {
        let warning = match self.stage.assets.sheet(path) {
            Some(sheet) => match sheet.clips.get(name) {
                Some(clip) => return read(clip),
                None => {
                    format!(
                        "{path}: it has no clip `{name}`{}",
                        suggestion(name, sheet.clips.keys().map(String::as_str))
                    )
                }
            },
            None => self.stage.assets.absence(path, "a sheet"),
        };
        self.warn(warning);
        T::default()
    }

    fn check_sound(&self, sound: Sound) -> Result<(), String> {
        let ranges = [
            ("volume", sound.volume, 0.0, 4.0),
            ("pitch", sound.pitch, 0.0625, 16.0),
            ("pan", sound.pan, -1.0, 1.0),
            ("fade_secs", sound.fade_secs, 0.0, 60.0),
        ];
        if let Some((name, value, min, max)) = ranges.iter().find(|(_, value, min, max)| !(min..=max).contains(&value))
        {
            return Err(format!("{name} is {value}; it must be {min} to {max}"));
        }
        if self.output.sounds.len() == MAX_SOUNDS_A_TICK {
            return Err(format!("a tick plays at most {MAX_SOUNDS_A_TICK} sounds"));
        }
        Ok(())
    }
}

impl Host for World {
    fn error(&mut self) -> RStr<'_> {
        self.error.as_str().into()
    }

    fn reply(&mut self, bytes: RSlice<'_, u8>) {
        self.reply = bytes.to_vec();
    }

    fn fail(&mut self, message: RStr<'_>) {
        self.failure = Some(message.to_string());
    }

    fn readout(&mut self, name: RStr<'_>, value: Readout<'_>) {
        let value = match value {
            // Through its shortest decimal, so that 0.1 does not read as 0.10000000149.
            Readout::Number(number) => number.to_string().parse::<f64>().unwrap_or(f64::NAN).into(),
            Readout::Count(count) => count.into(),
            Readout::Flag(flag) => flag.into(),
            Readout::Text(text) => text.as_str().into(),
            Readout::Trail(point) => return self.readouts.trail = Some(point).filter(|point| point.is_finite()),
        };
        self.readouts.values.insert(name.to_string(), value);
    }

    fn quit(&mut self) {
        self.output.quit = true;
    }

    fn seed(&mut self) -> u64 {
        self.stage.origin.seed
    }

    fn start_value(&mut self, key: RStr<'_>) -> ROption<RStr<'_>> {
        self.stage.origin.start.get(key.as_str()).map(|value| value.as_str().into()).into()
    }

    fn progress(&mut self) -> RSlice<'_, u8> {
        self.progress.as_slice().into()
    }

    fn action(&mut self, player: u8, name: RStr<'_>) -> Action {
        let bindings = &self.stage.assets.bindings;
        if !bindings.actions().any(|bound| bound == name.as_str()) {
            let hint = suggestion(&name, bindings.actions());
            self.warn(format!("input.toml: the game reads the action `{name}`, which is not bound{hint}"));
        }
        self.stage.actions.bit(&name).map(|bit| self.input.action(player.into(), bit)).unwrap_or_default()
    }

    fn stick(&mut self, player: u8) -> Vec2 {
        self.input.stick(player.into())
    }

    fn revision(&mut self, path: RStr<'_>) -> u64 {
        self.stage.assets.revision(&path)
    }

    fn list_assets(&mut self, folder: RStr<'_>) -> RSlice<'_, u8> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{}/", folder.trim_end_matches('/')) };
        let paths: Vec<_> = self.stage.assets.files().keys().filter(|path| path.starts_with(&prefix)).collect();
        self.bytes = codec::encode(&paths).unwrap_or_default();
        self.bytes.as_slice().into()
    }

    fn map(&mut self, path: RStr<'_>) -> ROption<RSlice<'_, u8>> {
        let map = self.stage.assets.map(&path);
        if map.is_none() {
            self.error = format!("map: {}", self.stage.assets.absence(&path, "a map"));
        }
        map.map(|map| map.encoded.as_slice().into()).into()
    }

    fn image(&mut self, path: RStr<'_>) -> Frame {
        let image = ImageId::of(&path);
        let Some([width, height]) = self.stage.assets.image(image).map(|image| image.size) else {
            self.warn(self.stage.assets.absence(&path, "an image"));
            return Frame::default();
        };
        let area = Rect::around(Vec2::ZERO, vec2(width as f32, height as f32));
        Frame { image, source: [0, 0, width as u16, height as u16], area }
    }

    fn clip(&mut self, sheet: RStr<'_>, clip: RStr<'_>) -> Clip {
        self.with_clip(&sheet, &clip, SheetClip::describe)
    }

    fn frame(&mut self, sheet: RStr<'_>, clip: RStr<'_>, at: ClipAt) -> Frame {
        self.with_clip(&sheet, &clip, |clip| clip.frame(at))
    }

    fn read_save(&mut self, slot: RStr<'_>) -> ROption<RSlice<'_, u8>> {
        self.saves.get(slot.as_str()).map(|bytes| (&**bytes).into()).into()
    }

    fn write_save(&mut self, slot: RStr<'_>, bytes: RSlice<'_, u8>) -> bool {
        let allowed = self.checked("save", saves::check_write(&self.saves, &slot, bytes.len())).is_some();
        if allowed {
            let bytes = Arc::<[u8]>::from(bytes.as_slice());
            self.saves.insert(slot.to_string(), bytes.clone());
            self.output.saves.retain(|(earlier, _)| earlier != slot.as_str());
            self.output.saves.push((slot.to_string(), bytes));
        }
        allowed
    }

    fn play(&mut self, path: RStr<'_>, sound: Sound, loop_key: ROption<u64>) -> bool {
        let call = if loop_key.is_some() { "keep_playing" } else { "play_with" };
        let allowed = self.checked(call, self.check_sound(sound)).is_some();
        if allowed && self.stage.assets.file(&path).is_none() {
            self.warn(self.stage.assets.absence(&path, "a sound"));
        } else if allowed {
            self.output.sounds.push(SoundRequest { path: path.to_string(), sound, loop_key: loop_key.into() });
        }
        allowed
    }

    fn set_gravity(&mut self, gravity: Vec2) -> bool {
        self.physics("set_gravity", |physics| physics.set_gravity(gravity)).is_some()
    }

    fn step_physics(&mut self, secs: f32) -> bool {
        self.physics("step_physics", |physics| physics.step(secs)).is_some()
    }

    fn physics_stats(&mut self) -> PhysicsStats {
        self.physics.stats()
    }

    fn add_body(&mut self, position: Vec2, shape: Shape<'_>, settings: BodySettings) -> BodyId {
        self.physics("add_body", |physics| physics.add_body(position, &shape, settings)).unwrap_or_default()
    }

    fn remove_body(&mut self, body: BodyId) -> bool {
        self.physics("remove_body", |physics| physics.remove_body(body)).is_some()
    }

    fn body(&mut self, body: BodyId) -> ROption<Body> {
        self.physics("body", |physics| physics.body(body)).into()
    }

    fn body_settings(&mut self, body: BodyId) -> ROption<BodySettings> {
        self.physics("body_settings", |physics| physics.body_settings(body)).into()
    }

    fn set_body_settings(&mut self, body: BodyId, settings: BodySettings) -> bool {
        self.physics("set_body_settings", |physics| physics.set_body_settings(body, settings)).is_some()
    }

    fn reshape_body(&mut self, body: BodyId, shape: Shape<'_>) -> bool {
        self.physics("reshape_body", |physics| physics.reshape_body(body, &shape)).is_some()
    }

    fn move_body(&mut self, body: BodyId, motion: Motion) -> bool {
        self.physics("move_body", |physics| physics.move_body(body, motion)).is_some()
    }

    fn push_body(&mut self, body: BodyId, impulse: Vec2) -> bool {
        self.physics("push_body", |physics| physics.push_body(body, impulse)).is_some()
    }

    fn add_joint(&mut self, a: BodyId, b: BodyId, joint: Joint) -> JointId {
        self.physics("add_joint", |physics| physics.add_joint(a, b, joint)).unwrap_or_default()
    }

    fn set_joint(&mut self, id: JointId, joint: Joint) -> bool {
        self.physics("set_joint", |physics| physics.set_joint(id, joint)).is_some()
    }

    fn remove_joint(&mut self, id: JointId) -> bool {
        self.physics("remove_joint", |physics| physics.remove_joint(id)).is_some()
    }

    fn cast(&mut self, shape: ROption<Shape<'_>>, from: Vec2, by: Vec2, filter: Filter) -> ROption<RSlice<'_, Hit>> {
        let (call, shape) = (if shape.is_some() { "cast_shape" } else { "cast_ray" }, shape.into_option());
        let hit = self.physics(call, |physics| physics.cast(shape.as_ref(), from, by, filter));
        self.hit = hit.flatten();
        hit.map(|_| self.hit.as_slice().into()).into()
    }

    fn overlaps(&mut self, shape: Shape<'_>, at: Vec2, filter: Filter) -> ROption<RSlice<'_, Overlap>> {
        let result = self.physics.overlaps(&shape, at, filter, &mut self.overlaps);
        self.checked("overlaps", result).map(|()| self.overlaps.as_slice().into()).into()
    }

    fn contacts(&mut self, body: ROption<BodyId>) -> ROption<RSlice<'_, Contact>> {
        let result = self.physics.contacts(body.into(), &mut self.contacts);
        self.checked("contacts_of", result).map(|()| self.contacts.as_slice().into()).into()
    }

    fn measure_text(&mut self, text: RStr<'_>, style: TextStyle) -> Vec2 {
        font::measure(&text, style)
    }

    fn draw(&mut self, quads: RSlice<'_, Quad>, then: Draw<'_>) -> bool {
        match self
            .drawing
            .as_mut()
            .map_or_else(|| Err("draw: no frame is open".to_owned()), |list| list.add(&quads, then))
        {
            Ok(None) => {}
            Ok(Some(missing)) => self.warn(self.stage.assets.absence(&missing, "a map")),
            Err(error) => {
                self.error = error;
                return false;
            }
        }
        true
    }
}
