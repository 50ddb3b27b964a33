//! The host's side of the boundary: every function that a game can call.

use crate::assets::SheetClip;
use crate::input::{PLAYERS, Rumble, controls, rebinding};
use crate::saves::Write;
use crate::world::{SoundRequest, World};
use crate::{font, suggestion};
use abi_stable::std_types::{ROption, RSlice, RStr};
use hotsplice_api::abi::{Draw, Host, Push, Quad, Readout, SavedBytes, SettingValue};
use hotsplice_api::tuning::Value;
use hotsplice_api::*;
use hotsplice_physics::Physics;
use std::panic::{self, AssertUnwindSafe};

const MAX_SOUNDS_A_TICK: usize = 1024;

impl World {
    /// Keeps the cause of a refusal, with the call's name as the game wrote it.
    fn checked<T>(&mut self, call: &str, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.error = format!("{call}: {cause}")).ok()
    }

    /// A panic cannot unwind through the boundary, and would abort. So one in rapier fails the game's call instead,
    /// and the world is made again from a snapshot.
    fn physics<T>(&mut self, call: &str, run: impl FnOnce(&mut Physics) -> Result<T, String>) -> Option<T> {
        let result = panic::catch_unwind(AssertUnwindSafe(|| run(&mut self.physics))).unwrap_or_else(|payload| {
            let said = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
            let cause = format!("the host's physics panicked: {}", said.unwrap_or("no message"));
            self.failure = Some(format!("{call}: {cause}"));
            Err(cause)
        });
        self.checked(call, result)
    }

    fn with_clip<T: Default>(&mut self, path: &str, name: &str, read: impl FnOnce(&SheetClip) -> T) -> T {
        let Some(sheet) = self.stage.assets.sheet(path) else {
            self.miss(path, "a sheet");
            return T::default();
        };
        sheet.clips.get(name).map(read).unwrap_or_else(|| {
            self.warnings.add(path, name, || {
                format!("{path}: it has no clip `{name}`{}", suggestion(name, sheet.clips.keys().map(String::as_str)))
            });
            T::default()
        })
    }

    /// Notes an asset that was asked for in vain.
    fn miss(&mut self, path: &str, kind: &str) {
        self.warnings.add(kind, path, || self.stage.assets.absence(path, kind));
    }

    fn check_sound(&self, sound: Sound) -> Result<(), String> {
        within(&[
            ("volume", sound.volume, 0.0, 4.0),
            ("pitch", sound.pitch, 0.0625, 16.0),
            ("pan", sound.pan, -1.0, 1.0),
            ("fade_secs", sound.fade_secs, 0.0, 60.0),
            ("duck", sound.duck, 0.0, 1.0),
        ])?;
        if self.output.sounds.len() == MAX_SOUNDS_A_TICK {
            return Err(format!("a tick plays at most {MAX_SOUNDS_A_TICK} sounds"));
        }
        Ok(())
    }

    fn check_action(&mut self, name: &str) {
        if !self.bindings.actions().any(|bound| bound == name) {
            self.warnings.add("an action", name, || {
                let hint = suggestion(name, self.bindings.actions());
                format!("input.toml: the game reads the action `{name}`, which is not bound{hint}")
            });
        }
    }

    fn write_checked(&mut self, call: &str, write: Write) -> bool {
        self.checked(call, self.saves.check(&write)).map(|()| self.write(write)).is_some()
    }

    fn lend_text(&mut self, text: String) -> RStr<'_> {
        self.text = text;
        self.text.as_str().into()
    }
}

/// Each is (name, value, least, greatest).
fn within(ranges: &[(&str, f32, f32, f32)]) -> Result<(), String> {
    let outside = ranges.iter().find(|(_, value, min, max)| !(min..=max).contains(&value));
    outside.map_or(Ok(()), |(name, value, min, max)| Err(format!("{name} is {value}; it must be {min} to {max}")))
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
        self.check_action(&name);
        self.stage.actions.bit(&name).map(|bit| self.input.action(player.into(), bit)).unwrap_or_default()
    }

    fn stick(&mut self, player: u8) -> Vec2 {
        self.input.frame.stick(player.into())
    }

    fn rumble(&mut self, player: u8, strength: f32, secs: f32) -> bool {
        let last = PLAYERS as f32 - 1.0;
        let ranges = [("player", player.into(), 0.0, last), ("strength", strength, 0.0, 1.0), ("secs", secs, 0.0, 5.0)];
        let allowed = self.checked("rumble", within(&ranges)).is_some();
        let (rumbles, player) = (&mut self.output.rumbles, usize::from(player));
        // A pad can do one thing at a time, so a tick's strongest goes out.
        if allowed && strength > 0.0 && !rumbles.iter().any(|it| it.player == player && it.strength > strength) {
            rumbles.retain(|it| it.player != player);
            rumbles.push(Rumble { player, strength, secs });
        }
        allowed
    }

    fn pointer(&mut self) -> Pointer {
        self.input.pointer()
    }

    fn device(&mut self, player: u8) -> Device {
        self.input.frame.device(player.into())
    }

    fn notices(&mut self) -> Notices {
        self.input.frame.around.notices
    }

    fn pressed_control(&mut self) -> RStr<'_> {
        self.input.frame.around.control.and_then(|index| controls::names().nth(index.into())).unwrap_or("").into()
    }

    fn controls(&mut self, player: u8, action: RStr<'_>) -> RStr<'_> {
        self.check_action(&action);
        self.lend_text(self.bindings.controls_of(player.into(), &action).join(" "))
    }

    fn label(&mut self, player: u8, control: RStr<'_>) -> RStr<'_> {
        self.lend_text(self.layout.label(&control, self.input.frame.device(player.into())))
    }

    fn rebind(&mut self, action: RStr<'_>, control: RStr<'_>) -> ROption<RSlice<'_, u8>> {
        let attempt = self.stage.assets.bindings.rebind(&self.saves.settings, &action, &control);
        let Some((outcome, changes)) = self.checked("rebind", attempt) else { return ROption::RNone };
        changes.into_iter().for_each(|(key, value)| self.write(Write::Setting(key, Some(value))));
        self.fit_bindings();
        self.bytes = codec::encode(&outcome).unwrap_or_default();
        ROption::RSome(self.bytes.as_slice().into())
    }

    fn reset_bindings(&mut self) {
        let keys: Vec<_> = rebinding::changes(&self.saves.settings).map(|(key, _)| key.clone()).collect();
        keys.into_iter().for_each(|key| self.write(Write::Setting(key, None)));
        self.fit_bindings();
    }

    fn revision(&mut self, path: RStr<'_>) -> u64 {
        self.stage.assets.revision(&path)
    }

    fn list_assets(&mut self, folder: RStr<'_>) -> RSlice<'_, u8> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{}/", folder.trim_end_matches('/')) };
        let is_listed = |path: &&String| path.starts_with(&prefix) && !crate::assets::files::is_tiled_project(path);
        let paths: Vec<_> = self.stage.assets.files().keys().filter(is_listed).collect();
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

    fn world(&mut self, path: RStr<'_>) -> ROption<RSlice<'_, u8>> {
        let world = self.stage.assets.world(&path);
        if world.is_none() {
            self.error = format!("world: {}", self.stage.assets.absence(&path, "a world"));
        }
        world.map(|world| (&*world.bytes).into()).into()
    }

    fn image(&mut self, path: RStr<'_>) -> Frame {
        let image = ImageId::of(&path);
        let Some([width, height]) = self.stage.assets.image(image).map(|image| image.size) else {
            self.miss(&path, "an image");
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

    fn read_save(&mut self, slot: RStr<'_>) -> SavedBytes<'_> {
        match self.saves.slots.get(slot.as_str()) {
            None | Some(Slot::Missing) => SavedBytes::Missing,
            Some(Slot::Good(bytes)) => SavedBytes::Good((&**bytes).into()),
            Some(Slot::Previous(bytes)) => SavedBytes::Previous((&**bytes).into()),
            Some(Slot::Damaged) => SavedBytes::Damaged,
            Some(Slot::Newer) => SavedBytes::Newer,
        }
    }

    fn write_save(&mut self, slot: RStr<'_>, bytes: ROption<RSlice<'_, u8>>) -> bool {
        let bytes = bytes.into_option().map(|bytes| bytes.as_slice().into());
        let call = if bytes.is_some() { "save" } else { "delete_save" };
        self.write_checked(call, self.saves.slot_write(&slot, bytes, self.save_version))
    }

    fn note_save_read(&mut self, slot: RStr<'_>, whole: bool) {
        if whole && self.saves.slots.contains_key(slot.as_str()) {
            self.confirmed_slots.insert(slot.to_string());
            self.saves.understood.insert(slot.to_string());
        } else if !self.confirmed_slots.contains(slot.as_str()) {
            self.saves.understood.remove(slot.as_str());
        }
    }

    fn list_saves(&mut self) -> RStr<'_> {
        self.lend_text(self.saves.slots.keys().map(String::as_str).collect::<Vec<_>>().join(" "))
    }

    fn setting(&mut self, key: RStr<'_>) -> ROption<SettingValue<'_>> {
        ROption::RSome(match self.saves.settings.get(key.as_str()) {
            Some(Value::Number(number)) => SettingValue::Number(*number as f32),
            Some(Value::Flag(flag)) => SettingValue::Flag(*flag),
            Some(Value::Text(text)) => SettingValue::Text(text.as_str().into()),
            _ => return ROption::RNone,
        })
    }

    fn set_setting(&mut self, key: RStr<'_>, value: SettingValue<'_>) -> bool {
        let value = match value {
            SettingValue::Number(number) => Value::Number(number.into()),
            SettingValue::Flag(flag) => Value::Flag(flag),
            SettingValue::Text(text) => Value::Text(text.to_string()),
        };
        self.write_checked("set_setting", Write::Setting(key.to_string(), Some(value)))
    }

    fn play(&mut self, path: RStr<'_>, sound: Sound, loop_key: ROption<u64>) -> bool {
        let call = if loop_key.is_some() { "keep_playing" } else { "play_with" };
        let allowed = self.checked(call, self.check_sound(sound)).is_some();
        if allowed && self.stage.assets.file(&path).is_none() {
            self.miss(&path, "a sound");
        } else if allowed {
            self.output.sounds.push(SoundRequest { path: path.to_string(), sound, loop_key: loop_key.into() });
        }
        allowed
    }

    fn mix(&mut self, bus: Bus, mix: Mix) -> bool {
        let ranges = [("volume", mix.volume, 0.0, 1.0), ("muffle", mix.muffle, 0.0, 1.0)];
        self.checked("mix", within(&ranges)).map(|()| self.output.mixes[bus as usize] = mix).is_some()
    }

    fn stop_sounds(&mut self, bus: Bus) {
        self.output.stops.insert(bus);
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

    fn add_body(&mut self, position: Vec2, shape: Shape<'_>, settings: BodySettings) -> ROption<BodyId> {
        self.physics("add_body", |physics| physics.add_body(position, &shape, settings)).into()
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

    fn push_body(&mut self, body: BodyId, push: Push) -> bool {
        let call = match push {
            Push::Center(_) => "push_body",
            Push::At { .. } => "push_body_at",
            Push::Spin(_) => "spin_body",
        };
        self.physics(call, |physics| physics.push_body(body, push)).is_some()
    }

    fn turn_body(&mut self, body: BodyId, angle: f32, spin: f32) -> bool {
        self.physics("turn_body", |physics| physics.turn_body(body, angle, spin)).is_some()
    }

    fn add_joint(&mut self, a: BodyId, b: BodyId, joint: Joint) -> ROption<JointId> {
        self.physics("add_joint", |physics| physics.add_joint(a, b, joint)).into()
    }

    fn set_joint(&mut self, id: JointId, joint: Joint) -> bool {
        self.physics("set_joint", |physics| physics.set_joint(id, joint)).is_some()
    }

    fn remove_joint(&mut self, id: JointId) -> bool {
        self.physics("remove_joint", |physics| physics.remove_joint(id)).is_some()
    }

    fn cast(&mut self, shape: ROption<Shape<'_>>, from: Vec2, by: Vec2, filter: Filter) -> ROption<ROption<Hit>> {
        let (call, shape) = (if shape.is_some() { "cast_shape" } else { "cast_ray" }, shape.into_option());
        self.physics(call, |physics| physics.cast(shape.as_ref(), from, by, filter)).map(ROption::from).into()
    }

    fn overlaps(&mut self, shape: Shape<'_>, at: Vec2, filter: Filter) -> ROption<RSlice<'_, Overlap>> {
        let mut found = std::mem::take(&mut self.overlaps);
        let done = self.physics("overlaps", |physics| physics.overlaps(&shape, at, filter, &mut found));
        self.overlaps = found;
        done.map(|()| self.overlaps.as_slice().into()).into()
    }

    fn contacts(&mut self, body: ROption<BodyId>) -> ROption<RSlice<'_, Contact>> {
        let mut found = std::mem::take(&mut self.contacts);
        let done = self.physics("contacts_of", |physics| physics.contacts(body.into(), &mut found));
        self.contacts = found;
        done.map(|()| self.contacts.as_slice().into()).into()
    }

    fn measure_text(&mut self, text: RStr<'_>, style: TextStyle) -> Vec2 {
        // A text that could not be drawn fills nothing.
        Some(font::measure(&text, style)).filter(|size| style.scale > 0.0 && size.is_finite()).unwrap_or_default()
    }

    fn draw(&mut self, quads: RSlice<'_, Quad>, then: Draw<'_>) -> bool {
        match self
            .drawing
            .as_mut()
            .map_or_else(|| Err("draw: no frame is open".to_owned()), |list| list.add(&quads, then))
        {
            Ok(None) => {}
            Ok(Some(missing)) => self.miss(&missing, "a map"),
            Err(error) => {
                self.error = error;
                return false;
            }
        }
        true
    }
}
