//! The host's side of the boundary: every function that a game can call.

use crate::saves::Write;
use crate::world::World;
use hotsplice_api::boundary::{Draw, Host, OnlineRequest, Push, Quad, Readout, SavedBytes, SettingValue, Str};
use hotsplice_api::tuning::Value;
use hotsplice_api::*;
use hotsplice_assets::{LANGUAGE_SETTING, SheetClip};
use hotsplice_frame::{MAX_SUB_BUSES, SoundRequest};
use hotsplice_input::{MAX_MESSAGE_BYTES, PLAYERS, Rumble, Side, rebinding};
use hotsplice_physics::Physics;
use hotsplice_report::suggestion;
use std::borrow::Cow;
use std::panic::{self, AssertUnwindSafe};

const MAX_SOUNDS_A_TICK: usize = 1024;

impl World {
    /// Runs a physics call, and names it in any error. A panic cannot unwind out of a library's call to the host, so
    /// one in rapier is caught here. It fails the game's whole call, and the world is made again from a snapshot.
    fn physics<T>(&mut self, call: &str, run: impl FnOnce(&mut Physics) -> Result<T, String>) -> Result<T, String> {
        let result = panic::catch_unwind(AssertUnwindSafe(|| run(&mut self.physics))).unwrap_or_else(|payload| {
            let said = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
            let cause = format!("the host's physics panicked: {}", said.unwrap_or("no message"));
            self.physics_panic = Some(format!("{call}: {cause}"));
            Err(cause)
        });
        named(call, result)
    }

    fn change_physics<T>(
        &mut self,
        call: &str,
        run: impl FnOnce(&mut Physics) -> Result<T, String>,
    ) -> Result<T, String> {
        self.refuse_in_local(call).and_then(|()| self.physics(call, run))
    }

    fn with_clip<T: Default>(&mut self, path: &str, name: &str, read: impl FnOnce(&SheetClip) -> T) -> T {
        let Some(sheet) = self.environment.assets.sheet(path) else {
            self.miss(path, "a sheet");
            return T::default();
        };
        sheet.clips.get(name).map(read).unwrap_or_else(|| {
            self.warnings.once_for(&[path, name].join("\0"), || {
                format!("{path}: it has no clip `{name}`{}", suggestion(name, sheet.clips.keys().map(String::as_str)))
            });
            T::default()
        })
    }

    /// Records a warning about an asset that was asked for and is missing.
    fn miss(&mut self, path: &str, kind: &str) {
        self.warnings.once_for(&[kind, path].join("\0"), || self.environment.assets.absence(path, kind));
    }

    fn check_sound(&self, sound: Sound) -> Result<(), String> {
        within(&[
            ("volume", sound.volume, 0.0, 4.0),
            ("pitch", sound.pitch, 0.0625, 16.0),
            ("pan", sound.pan, -1.0, 1.0),
            ("fade_secs", sound.fade_secs, 0.0, 60.0),
            ("duck", sound.duck, 0.0, 1.0),
        ])?;
        if self.output.sounds.requests.len() == MAX_SOUNDS_A_TICK {
            return Err(format!("a tick plays at most {MAX_SOUNDS_A_TICK} sounds"));
        }
        Ok(())
    }

    fn check_action(&mut self, name: &str) {
        if !self.bindings.actions().any(|bound| bound == name) {
            self.warnings.once_for(&["an action", name].join("\0"), || {
                let hint = suggestion(name, self.bindings.actions());
                format!("input.toml: the game reads the action `{name}`, which is not bound{hint}")
            });
        }
    }

    fn write_checked(&mut self, call: &str, write: Write) -> Result<(), String> {
        named(call, self.saves.check(&write)).map(|()| self.write(write))
    }
}

/// Puts the call's name, as the game wrote it, before the cause of a refusal.
fn named<T>(call: &str, result: Result<T, String>) -> Result<T, String> {
    result.map_err(|cause| format!("{call}: {cause}"))
}

/// Each is (name, value, least, greatest).
fn within(ranges: &[(&str, f32, f32, f32)]) -> Result<(), String> {
    let outside = ranges.iter().find(|(_, value, min, max)| !(min..=max).contains(&value));
    outside.map_or(Ok(()), |(name, value, min, max)| Err(format!("{name} is {value}; it must be {min} to {max}")))
}

impl Host for World {
    fn readout(&mut self, name: &str, value: Readout<'_>) {
        let value = match value {
            // Through its shortest decimal, so that 0.1 does not read as 0.10000000149.
            Readout::Number(number) => number.to_string().parse::<f64>().unwrap_or(f64::NAN).into(),
            Readout::Count(count) => count.into(),
            Readout::Flag(flag) => flag.into(),
            Readout::Text(text) => (*text).into(),
            Readout::Trail(point) => return self.readouts.trail = Some(point).filter(|point| point.is_finite()),
        };
        self.readouts.values.insert(name.to_string(), value);
    }

    fn quit(&mut self) {
        self.output.quit = true;
    }

    fn seed(&mut self) -> u64 {
        self.environment.start_conditions.seed
    }

    fn start_value(&mut self, key: &str) -> Option<&str> {
        self.environment.start_conditions.start.get(key).map(|value| value.as_str())
    }

    fn progress(&mut self) -> &[u8] {
        &self.progress
    }

    fn action(&mut self, player: u8, name: &str) -> Action {
        self.output.reads_other_players |= player > 0;
        self.check_action(name);
        self.environment.actions.bit(name).map(|bit| self.acting_input().action(player.into(), bit)).unwrap_or_default()
    }

    fn stick(&mut self, player: u8) -> Vec2 {
        self.output.reads_other_players |= player > 0;
        self.acting_input().frame.stick(player.into(), Side::Left)
    }

    fn right_stick(&mut self, player: u8) -> Vec2 {
        self.output.reads_other_players |= player > 0;
        self.acting_input().frame.stick(player.into(), Side::Right)
    }

    fn trigger(&mut self, player: u8, is_right: bool) -> f32 {
        self.output.reads_other_players |= player > 0;
        self.acting_input().frame.triggers(player.into())[usize::from(is_right)]
    }

    fn touches(&mut self) -> Vec<Finger> {
        self.machine_input().frame.extras.fingers.list()
    }

    fn text_input(&mut self, field: Rect) -> Result<String, String> {
        if !(field.min.is_finite() && field.max.is_finite()) {
            return Err("text_input: the field's area is not finite".to_owned());
        }
        self.output.text_field = Some(field);
        Ok(self.machine_input().frame.extras.typed.to_string())
    }

    fn composing_text(&mut self) -> String {
        self.machine_input().frame.extras.composing.to_string()
    }

    fn view_size(&mut self) -> Vec2 {
        self.drawing.as_mut().map(|list| list.pass().view).unwrap_or_else(|| self.view())
    }

    fn rumble(&mut self, player: u8, strength: f32, secs: f32) -> Result<(), String> {
        let last = PLAYERS as f32 - 1.0;
        let ranges = [("player", player.into(), 0.0, last), ("strength", strength, 0.0, 1.0), ("secs", secs, 0.0, 5.0)];
        named("rumble", within(&ranges))?;
        let (rumbles, player) = (&mut self.output.rumbles, usize::from(player));
        // A pad can do one thing at a time, so a tick's strongest goes out.
        if strength > 0.0 && !rumbles.iter().any(|it| it.player == player && it.strength > strength) {
            rumbles.retain(|it| it.player != player);
            rumbles.push(Rumble { player, strength, secs });
        }
        Ok(())
    }

    fn set_player_count(&mut self, count: u8) -> Result<(), String> {
        self.refuse_in_local("set_player_count")?;
        named("set_player_count", within(&[("count", count.into(), 1.0, PLAYERS as f32)]))?;
        if self.input.player_count.replace(count) != Some(count) {
            self.fit_bindings();
        }
        Ok(())
    }

    fn pointer(&mut self) -> Pointer {
        self.machine_input().pointer()
    }

    fn device(&mut self, player: u8) -> Device {
        self.output.reads_other_players |= player > 0;
        self.machine_input().frame.device(self.prompted_slot(player))
    }

    fn notices(&mut self) -> Notices {
        self.machine_input().frame.extras.notices
    }

    fn pressed_control(&mut self, player: u8) -> Option<&str> {
        self.machine_input().frame.extras.pressed_control(player.into())
    }

    fn controls(&mut self, player: u8, action: &str) -> Vec<String> {
        self.check_action(action);
        self.visible_bindings().controls(self.prompted_slot(player), action).to_vec()
    }

    fn label(&mut self, player: u8, control: &str) -> String {
        self.layout.label(control, self.machine_input().frame.device(self.prompted_slot(player)))
    }

    fn rebind(&mut self, player: u8, action: &str, control: &str) -> Result<Vec<u8>, String> {
        if !self.owns_settings("rebind") {
            return codec::encode(&Rebound::Refused).map_err(|error| error.to_string());
        }
        let (outcome, changes) =
            named("rebind", self.default_bindings().rebind(&self.saves.settings, player.into(), action, control))?;
        changes.into_iter().for_each(|(key, value)| self.write(Write::Setting(key, Some(value))));
        self.fit_bindings();
        codec::encode(&outcome).map_err(|error| error.to_string())
    }

    fn reset_bindings(&mut self, player: Option<u8>) {
        if !self.owns_settings("reset_bindings") {
            return;
        }
        let keys = rebinding::changes(&self.saves.settings).map(|(key, _)| key.clone());
        let keys: Vec<_> =
            keys.filter(|key| player.is_none_or(|player| rebinding::owner(key) == usize::from(player))).collect();
        keys.into_iter().for_each(|key| self.write(Write::Setting(key, None)));
        self.fit_bindings();
    }

    fn peers(&mut self) -> u8 {
        self.input.frame.extras.peers
    }

    fn local_player(&mut self) -> Option<u8> {
        self.visible_seat().map(|seat| seat.player)
    }

    fn local_state(&mut self) -> &[u8] {
        self.visible_seat().map_or(&[], |seat| &seat.state)
    }

    fn set_local_state(&mut self, bytes: &[u8]) -> Result<(), String> {
        self.seat_in_local("set_local_state").map(|seat| bytes.clone_into(&mut seat.state))
    }

    fn send_message(&mut self, bytes: &[u8]) -> Result<(), String> {
        self.seat_in_local("send_message")?;
        if bytes.len() > MAX_MESSAGE_BYTES {
            return Err(format!("send_message: it is {} bytes; the limit is {MAX_MESSAGE_BYTES}", bytes.len()));
        }
        self.output.messages.push(bytes.to_vec());
        Ok(())
    }

    fn message(&mut self, player: u8) -> &[u8] {
        self.acting_input().message(player.into())
    }

    fn withhold_input(&mut self) {
        self.output.withholds_input = true;
    }

    fn request_online(&mut self, request: OnlineRequest) {
        self.output.online_request = Some(request);
    }

    fn revision(&mut self, path: &str) -> u64 {
        self.environment.assets.revision(path)
    }

    fn list_assets(&mut self, folder: &str) -> Vec<String> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{}/", folder.trim_end_matches('/')) };
        let is_listed = |path: &&String| path.starts_with(&prefix) && !hotsplice_assets::files::is_tiled_project(path);
        self.environment.assets.files().keys().filter(is_listed).cloned().collect()
    }

    fn read_bytes(&mut self, path: &str) -> Result<Vec<u8>, String> {
        named("read_bytes", self.environment.assets.read(path).map(Cow::into_owned))
    }

    fn read_text(&mut self, path: &str) -> Result<String, String> {
        named("read_text", self.environment.assets.read_text(path))
    }

    fn map(&mut self, path: &str) -> Result<&[u8], String> {
        let assets = &self.environment.assets;
        named("map", assets.map(path).map(|map| map.encoded.as_slice()).ok_or_else(|| assets.absence(path, "a map")))
    }

    fn world(&mut self, path: &str) -> Result<&[u8], String> {
        let assets = &self.environment.assets;
        named("world", assets.world(path).map(|world| &*world.bytes).ok_or_else(|| assets.absence(path, "a world")))
    }

    fn image(&mut self, path: &str) -> Frame {
        let image = ImageId::of(path);
        let Some([width, height]) = self.environment.assets.image(image).map(|image| image.size) else {
            self.miss(path, "an image");
            return Frame::default();
        };
        let area = Rect::around(Vec2::ZERO, vec2(width as f32, height as f32));
        Frame { image, source: [0, 0, width as u16, height as u16], area }
    }

    fn font(&mut self, path: &str) -> ImageId {
        let id = ImageId::of(path);
        if self.environment.assets.fonts.face(id).is_none() {
            self.miss(path, "a font");
        }
        id
    }

    fn clip(&mut self, sheet: &str, clip: &str) -> Clip {
        self.with_clip(sheet, clip, SheetClip::describe)
    }

    fn frame(&mut self, sheet: &str, clip: &str, at: ClipAt) -> Frame {
        self.with_clip(sheet, clip, |clip| clip.frame(at))
    }

    fn slice(&mut self, path: &str, clip: &str, at: ClipAt, name: &str) -> Option<Rect> {
        self.with_clip(path, clip, |_| ());
        let sheet = self.environment.assets.sheet(path)?;
        if !sheet.slices.names().any(|known| known == name) {
            self.warnings.once_for(&[path, "slice", name].join("\0"), || {
                format!("{path}: it has no slice `{name}`{}", suggestion(name, sheet.slices.names()))
            });
        }
        sheet.slice(name, sheet.clips.get(clip)?, at)
    }

    fn languages(&mut self) -> Vec<String> {
        self.environment.assets.languages.names().map(str::to_owned).collect()
    }

    fn language(&mut self) -> String {
        let languages = self.environment.assets.languages.clone();
        let chosen = match self.setting(LANGUAGE_SETTING) {
            Some(SettingValue::Text(wanted)) => languages.best_for(&[&*wanted]),
            _ => None,
        };
        chosen.or(languages.names().next()).unwrap_or_default().to_owned()
    }

    fn message_ids(&mut self) -> Vec<String> {
        self.environment.assets.languages.ids()
    }

    fn translate(&mut self, language: Option<&str>, id: &str, names: &[Str], values: &[Argument]) -> Option<String> {
        let arguments: Vec<_> = names.iter().map(|name| &**name).zip(values.iter().copied()).collect();
        let wanted = language.map_or_else(|| self.language().into(), Cow::Borrowed);
        let text = self.environment.assets.languages.translate(&wanted, id, &arguments);
        if text.is_none() && language.is_none() {
            self.warnings.once_for(&["message", id].join("\0"), || format!("translate: lang/ has no message `{id}`"));
        }
        text
    }

    fn read_save(&mut self, slot: &str) -> SavedBytes<'_> {
        match self.saves.slots.get(slot) {
            None | Some(Slot::Missing) => SavedBytes::Missing,
            Some(Slot::Good(bytes)) => SavedBytes::Good((&**bytes).into()),
            Some(Slot::Previous(bytes)) => SavedBytes::Previous((&**bytes).into()),
            Some(Slot::Damaged) => SavedBytes::Damaged,
            Some(Slot::Newer) => SavedBytes::Newer,
        }
    }

    fn write_save(&mut self, slot: &str, bytes: Option<&[u8]>) -> Result<(), String> {
        let bytes = bytes.map(Into::into);
        let call = if bytes.is_some() { "save" } else { "delete_save" };
        self.refuse_in_local(call)?;
        self.write_checked(call, self.saves.slot_write(slot, bytes, self.save_version))
    }

    fn note_save_read(&mut self, slot: &str, whole: bool, problem: Option<&str>) {
        problem.into_iter().for_each(|problem| self.warnings.once(problem));
        if whole && self.saves.slots.contains_key(slot) {
            self.confirmed_slots.insert(slot.to_string());
            self.saves.understood.insert(slot.to_string());
        } else if !self.confirmed_slots.contains(slot) {
            self.saves.understood.remove(slot);
        }
    }

    fn list_saves(&mut self) -> Vec<String> {
        self.saves.slots.keys().cloned().collect()
    }

    fn setting(&mut self, key: &str) -> Option<SettingValue<'_>> {
        Some(match self.saves.settings.get(key).filter(|_| !self.is_shared()) {
            Some(Value::Number(number)) => SettingValue::Number(*number as f32),
            Some(Value::Flag(flag)) => SettingValue::Flag(*flag),
            Some(Value::Text(text)) => SettingValue::Text(text.as_str().into()),
            _ => return None,
        })
    }

    fn set_setting(&mut self, key: &str, value: SettingValue<'_>) -> Result<(), String> {
        let value = match value {
            SettingValue::Number(number) => Value::Number(number.into()),
            SettingValue::Flag(flag) => Value::Flag(flag),
            SettingValue::Text(text) => Value::Text(text.to_string()),
        };
        if !self.owns_settings("set_setting") {
            return Ok(());
        }
        self.write_checked("set_setting", Write::Setting(key.to_string(), Some(value)))
    }

    fn play(&mut self, path: &str, sound: Sound, loop_key: Option<u64>) -> Result<(), String> {
        named(if loop_key.is_some() { "keep_playing" } else { "play_with" }, self.check_sound(sound))?;
        if self.environment.assets.file(path).is_none() {
            self.miss(path, "a sound");
        } else {
            self.output.sounds.requests.push(SoundRequest { path: path.to_owned(), sound, loop_key });
        }
        Ok(())
    }

    fn mix(&mut self, bus: SubBus, mix: Mix) -> Result<(), String> {
        let ranges = [("volume", mix.volume, 0.0, 1.0), ("muffle", mix.muffle, 0.0, 1.0)];
        let mixes = &mut self.output.sounds.mixes;
        if !bus.name().is_empty()
            && !mixes.contains_key(&bus)
            && mixes.keys().filter(|it| !it.name().is_empty()).count() == MAX_SUB_BUSES
        {
            return Err(format!("mix: a tick mixes at most {MAX_SUB_BUSES} of the game's own buses"));
        }
        named("mix", within(&ranges)).map(|()| _ = mixes.insert(bus, mix))
    }

    fn stop_sounds(&mut self, bus: SubBus) {
        self.output.sounds.stops.insert(bus);
    }

    fn set_gravity(&mut self, gravity: Vec2) -> Result<(), String> {
        self.change_physics("set_gravity", |physics| physics.set_gravity(gravity))
    }

    fn step_physics(&mut self, secs: f32) -> Result<(), String> {
        self.change_physics("step_physics", |physics| physics.step(secs))
    }

    fn physics_stats(&mut self) -> PhysicsStats {
        self.physics.stats()
    }

    fn add_body(&mut self, position: Vec2, shape: Shape<'_>, settings: BodySettings) -> Result<BodyId, String> {
        self.change_physics("add_body", |physics| physics.add_body(position, &shape, settings))
    }

    fn remove_body(&mut self, body: BodyId) -> Result<(), String> {
        self.change_physics("remove_body", |physics| physics.remove_body(body))
    }

    fn body(&mut self, body: BodyId) -> Result<Body, String> {
        self.physics("body", |physics| physics.body(body))
    }

    fn body_settings(&mut self, body: BodyId) -> Result<BodySettings, String> {
        self.physics("body_settings", |physics| physics.body_settings(body))
    }

    fn set_body_settings(&mut self, body: BodyId, settings: BodySettings) -> Result<(), String> {
        self.change_physics("set_body_settings", |physics| physics.set_body_settings(body, settings))
    }

    fn reshape_body(&mut self, body: BodyId, shape: Shape<'_>) -> Result<(), String> {
        self.change_physics("reshape_body", |physics| physics.reshape_body(body, &shape))
    }

    fn move_body(&mut self, body: BodyId, motion: Motion) -> Result<(), String> {
        self.change_physics("move_body", |physics| physics.move_body(body, motion))
    }

    fn push_body(&mut self, body: BodyId, push: Push) -> Result<(), String> {
        let call = match push {
            Push::Center(_) => "push_body",
            Push::At { .. } => "push_body_at",
            Push::Spin(_) => "spin_body",
        };
        self.change_physics(call, |physics| physics.push_body(body, push))
    }

    fn turn_body(&mut self, body: BodyId, angle: f32, spin: f32) -> Result<(), String> {
        self.change_physics("turn_body", |physics| physics.turn_body(body, angle, spin))
    }

    fn add_joint(&mut self, a: BodyId, b: BodyId, joint: Joint) -> Result<JointId, String> {
        self.change_physics("add_joint", |physics| physics.add_joint(a, b, joint))
    }

    fn set_joint(&mut self, id: JointId, joint: Joint) -> Result<(), String> {
        self.change_physics("set_joint", |physics| physics.set_joint(id, joint))
    }

    fn remove_joint(&mut self, id: JointId) -> Result<(), String> {
        self.change_physics("remove_joint", |physics| physics.remove_joint(id))
    }

    fn cast(&mut self, shape: Option<Shape<'_>>, from: Vec2, by: Vec2, filter: Filter) -> Result<Option<Hit>, String> {
        let call = if shape.is_some() { "cast_shape" } else { "cast_ray" };
        self.physics(call, |physics| physics.cast(shape.as_ref(), from, by, filter))
    }

    fn overlaps(&mut self, shape: Shape<'_>, at: Vec2, filter: Filter) -> Result<&[Overlap], String> {
        let mut found = std::mem::take(&mut self.overlaps);
        let done = self.physics("overlaps", |physics| physics.overlaps(&shape, at, filter, &mut found));
        self.overlaps = found;
        done.map(|()| self.overlaps.as_slice())
    }

    fn contacts(&mut self, body: Option<BodyId>) -> Result<&[Contact], String> {
        let mut found = std::mem::take(&mut self.contacts);
        let done = self.physics("contacts_of", |physics| physics.contacts(body, &mut found));
        self.contacts = found;
        done.map(|()| self.contacts.as_slice())
    }

    fn measure_text(&mut self, text: &str, style: TextStyle) -> Vec2 {
        self.environment.assets.fonts.measure(text, style)
    }

    fn line_breaks(&mut self, text: &str) -> Vec<u32> {
        self.environment.assets.fonts.line_breaks(text).into_iter().map(|byte| byte as u32).collect()
    }

    fn is_drawing_smoothly(&mut self) -> bool {
        self.drawing.as_mut().is_some_and(|list| list.is_on_smooth_layer())
    }

    fn draw(&mut self, quads: &[Quad], then: Draw<'_>) -> Result<(), String> {
        let missing = self.drawing.as_mut().ok_or("draw: no frame is open")?.add(quads, then)?;
        missing.into_iter().for_each(|path| self.miss(&path, "a map"));
        Ok(())
    }
}
