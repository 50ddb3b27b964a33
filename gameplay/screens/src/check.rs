//! The faults in the messages, the scripts, the objectives and the shop, for `tools/run check`.

use crate::script::{self, ScriptLine};
use crate::{Content, card, credits, gear, options};
use hotsplice_api::map::{Map, Object};
use hotsplice_api::prelude::*;
use hotsplice_atlas::Atlas;
use hotsplice_common::text::{self, Segment};
use hotsplice_common::world::room_name;
use hotsplice_common::{Flag, Unlock};

/// Returns the faults found, each naming its file. Only the maps in the world file are checked.
pub fn faults(view: &View, content: Content) -> Result<Vec<String>> {
    let mut check = Check { view, content, faults: Vec::new() };
    check.messages();
    check.scripts();
    check.shop();
    check.runs();
    let mut atlas = Atlas::default();
    atlas.refresh(view)?;
    check.rooms(&atlas);
    Ok(check.faults)
}

struct Check<'a, 'v> {
    view: &'a View<'v>,
    content: Content<'a>,
    faults: Vec<String>,
}

impl Check<'_, '_> {
    fn key(&mut self, place: &str, key: &str) {
        if text::find(self.view, "", key, &[]).is_none() {
            self.faults.push(format!("{place}: lang/ has no `{}`", key.replacen('.', "-", 1)));
        }
    }

    /// The host checks each translation against the source language, so only that is checked here.
    fn messages(&mut self) {
        for id in self.view.message_ids() {
            for part in text::segments(&self.view.translate_to("", &id, &[]).unwrap_or_default()) {
                // A variable that is not given is written between braces too.
                if let Segment::Action(action) = part
                    && !action.starts_with('$')
                    && self.view.input().controls(action).is_empty()
                {
                    self.faults.push(format!("lang/: {id}: `{action}` is no action of input.toml"));
                }
            }
        }
        options::text_keys(self.view).iter().for_each(|key| self.key("the options", key));
        credits::text_keys().for_each(|key| self.key("the credits", &key));
        for flag in gear::BASICS.into_iter().chain(Unlock::names()) {
            self.gear("the gear tab", flag);
        }
    }

    fn gear(&mut self, place: &str, flag: &str) {
        self.key(place, &gear::name_key(&Flag::new(flag)));
        self.key(place, &format!("{}_about", gear::name_key(&Flag::new(flag))));
    }

    fn scripts(&mut self) {
        for (file, scripts) in self.content.dialogue {
            for (name, branches) in scripts {
                for (branch, lines) in (1..).zip(branches.iter().map(|branch| &branch.lines)) {
                    for (number, line) in (1..).zip(lines) {
                        self.line(&format!("dialogue/{file}.toml: {name}, branch {branch}, line {number}"), line);
                    }
                }
            }
        }
    }

    fn line(&mut self, place: &str, line: &str) {
        match ScriptLine::parse(line) {
            Err(fault) => self.faults.push(format!("{place}: {fault}")),
            Ok(ScriptLine::Say { speaker, name }) => {
                self.key(place, &format!("people.{speaker}"));
                self.key(place, &script::key_of(speaker, name));
            }
            Ok(ScriptLine::Sound(name)) if self.view.revision(&format!("sounds/{name}.wav")) == 0 => {
                self.faults.push(format!("{place}: there is no sounds/{name}.wav"));
            }
            Ok(ScriptLine::Visit(Some((room, object)))) => match self.map_of(room) {
                Some(map) if map.objects.iter().any(|it| it.name == object) => {}
                Some(_) => self.faults.push(format!("{place}: `{room}` has no object `{object}`")),
                None => self.faults.push(format!("{place}: there is no room `{room}`")),
            },
            Ok(_) => {}
        }
    }

    fn map_of(&self, room: &str) -> Option<Map> {
        let paths = self.view.list_assets("maps");
        paths.iter().filter(|path| room_name(path) == room).find_map(|path| self.view.map(path).ok())
    }

    fn runs(&mut self) {
        for run in &self.content.runs.runs {
            let place = format!("tuning/runs.toml: {}", run.room);
            self.key(&place, &run.title);
            let ends_it = |it: &Object| it.class == run.until || it.properties.text("kind") == Some(&run.until);
            match self.map_of(&run.room) {
                Some(map) if map.objects.iter().any(ends_it) => {}
                Some(_) => self.faults.push(format!("{place}: the room has no `{}` to end the run", run.until)),
                None => self.faults.push(format!("{place}: there is no such room")),
            }
        }
    }

    fn shop(&mut self) {
        let shop = self.content.shop;
        for good in &shop.goods {
            let place = format!("tuning/shop.toml: {}", good.flag);
            self.gear(&place, &good.flag);
            if !shop.areas.contains(&good.area) {
                self.faults.push(format!("{place}: `{}` is not one of `areas`", good.area));
            }
        }
    }

    fn rooms(&mut self, atlas: &Atlas) {
        let steps = &self.content.objectives.steps;
        for step in steps {
            let place = format!("tuning/objectives.toml: until {}", step.until);
            self.key(&place, &step.text);
            if atlas.room(&step.room).is_none() {
                self.faults.push(format!("{place}: the world has no room `{}`", step.room));
            }
        }
        for room in atlas.rooms() {
            self.key(&room.path, &format!("rooms.{}", room.name));
            self.key(&room.path, &format!("areas.{}", room.area));
            // The host reports a map that does not load.
            let Ok(map) = self.view.map(&room.path) else { continue };
            for object in &map.objects {
                self.object(&format!("{}: object {}", room.path, object.id), object, &map.objects);
            }
            for step in steps.iter().filter(|step| step.room == room.name) {
                if !map.objects.iter().any(|object| object.name == step.object) {
                    let fault = format!("`{}` has no object `{}`", step.room, step.object);
                    self.faults.push(format!("tuning/objectives.toml: until {}: {fault}", step.until));
                }
            }
        }
    }

    fn object(&mut self, place: &str, object: &Object, all: &[Object]) {
        let text = |name| object.properties.text(name).filter(|text| !text.is_empty());
        match object.class.as_str() {
            "sign" => self.key(place, text("text").unwrap_or_default()),
            "boss" => self.key(place, &format!("people.{}", text("kind").unwrap_or_default())),
            "find" => card::text_keys(&Flag::new(&object.name)).iter().flatten().for_each(|key| self.key(place, key)),
            _ => {}
        }
        let Some(name) = text("talk").or(text("scene")) else { return };
        let Some(branches) = script::find(self.content.dialogue, name) else {
            return self.faults.push(format!("{place}: dialogue/ has no script `{name}`"));
        };
        // A look after a visit is at an object of another room.
        for line in branches.iter().flat_map(|branch| branch.lines.iter().take_while(|it| !it.starts_with("@visit"))) {
            if let Ok(ScriptLine::Look(Some(target))) = ScriptLine::parse(line)
                && !all.iter().any(|object| object.name == target)
            {
                self.faults
                    .push(format!("{place}: its script `{name}` looks at `{target}`, which is not in this room"));
            }
        }
    }
}
