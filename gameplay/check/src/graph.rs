//! The world as zones, the links between them, and the flags that open or close a link.

use crate::flags;
use crate::search::{Condition, FlagSet, Links, PlayerState, Search};
use crate::{PlacedRoom, World, flags_in, text};
use hotsplice_api::map::Object;
use hotsplice_common::Unlock;
use hotsplice_common::world::{ENDING, gate_back};

pub struct Graph<'a> {
    pub zones: Vec<(&'a PlacedRoom, &'a str)>,
    pub flags: Vec<String>,
    pub search: Search,
}

impl<'a> Graph<'a> {
    /// Without `is_skilled`, the player takes no gate that is marked `skilled`.
    pub fn explore(world: &'a World, is_skilled: bool) -> Result<Graph<'a>, String> {
        let mut graph = Graph { zones: Vec::new(), flags: Vec::new(), search: Search::default() };
        for (room, object) in world.objects() {
            let ends = if object.class == "gate" { ["from", "to"] } else { ["zone"; 2] };
            for name in ends.map(|end| text(object, end)) {
                graph.zones.extend(graph.find_zone(room, name).is_none().then_some((room, name)));
            }
        }
        graph.choose_flags(world)?;
        let first = world.all("start").find(|(room, _)| room.name() == world.first_room);
        let first =
            first.map(|(room, start)| graph.zone(room, start)).ok_or("tuning/world.toml: first_room has no `start`")?;
        let mut checkpoints = vec![first];
        checkpoints.extend(world.all("checkpoint").map(|(room, it)| graph.zone(room, it)));
        checkpoints.dedup();
        if checkpoints.len() > u128::BITS as usize {
            return Err(format!(
                "maps/: {} zones have checkpoints; the check follows at most {}",
                checkpoints.len(),
                u128::BITS
            ));
        }
        let links = graph.link(world, &checkpoints, is_skilled);
        graph.search = Search::run(links, &checkpoints)?;
        Ok(graph)
    }

    fn find_zone(&self, room: &PlacedRoom, name: &str) -> Option<usize> {
        self.zones.iter().position(|zone| std::ptr::eq(zone.0, room) && zone.1 == name)
    }

    pub fn zone(&self, room: &PlacedRoom, object: &Object) -> usize {
        self.find_zone(room, text(object, "zone")).unwrap_or_default()
    }

    pub fn bit(&self, flag: &str) -> FlagSet {
        self.flags.iter().position(|known| known == flag).map_or(0, |n| 1 << n)
    }

    pub fn condition_of(&self, condition: &str) -> Condition {
        let mut parsed = Condition::default();
        for word in condition.split_whitespace() {
            match word.strip_prefix('!') {
                Some(flag) => parsed.without |= self.bit(flag),
                None => parsed.with |= self.bit(word),
            }
        }
        parsed
    }

    /// Picks the flags to follow: those that gates, exits and finds read, and those needed to set any of them.
    fn choose_flags(&mut self, world: &World) -> Result<(), String> {
        let mut open: Vec<String> = Unlock::names().into_iter().chain([ENDING]).map(str::to_owned).collect();
        open.extend(world.all("station").map(|(room, _)| flags::station_flag(room)));
        for (_, object) in world.objects() {
            let read = match object.class.as_str() {
                "gate" => [text(object, "needs"), gate_back(object).unwrap_or_default()],
                "exit" | "find" => [text(object, "if"), text(object, "when")],
                _ => continue,
            };
            open.extend(read.into_iter().flat_map(flags_in).map(str::to_owned));
        }
        let grants = flags::grants(world);
        while !open.is_empty() {
            let flag = open.remove(0);
            if !self.flags.contains(&flag) && (flag == ENDING || grants.iter().any(|it| it.flag == flag)) {
                open.extend(
                    grants.iter().filter(|it| it.flag == flag).flat_map(|it| flags_in(&it.needs)).map(str::to_owned),
                );
                self.flags.push(flag);
            }
        }
        match self.flags.len() {
            count if count > FlagSet::BITS as usize => {
                Err(format!("maps/: {count} flags open ways; the check follows at most {}", FlagSet::BITS))
            }
            _ => Ok(()),
        }
    }

    fn link(&self, world: &World, checkpoints: &[usize], is_skilled: bool) -> Vec<Links> {
        let mut links: Vec<Links> = self.zones.iter().map(|_| Links::default()).collect();
        checkpoints.iter().enumerate().for_each(|(n, &zone)| links[zone].checkpoint |= 1 << n);
        let is_open = |gate: &Object| is_skilled || gate.properties.flag("skilled") != Some(true);
        for (room, gate) in world.all("gate").filter(|(_, gate)| is_open(gate)) {
            let [from, to] = ["from", "to"].map(|end| self.find_zone(room, text(gate, end)).unwrap_or_default());
            links[from].paths.push((self.condition_of(text(gate, "needs")), to));
            links[to].paths.extend(gate_back(gate).map(|needs| (self.condition_of(needs), from)));
        }
        for (room, exit) in world.all("exit") {
            let there = world
                .room(text(exit, "to"))
                .and_then(|to| Some(self.zone(to, to.object("entrance", text(exit, "entrance"))?)));
            links[self.zone(room, exit)].paths.extend(there.map(|zone| (self.condition_of(text(exit, "if")), zone)));
        }
        for (room, station) in world.all("station") {
            let others =
                world.all("station").map(|(to, it)| (self.condition_of(&flags::station_flag(to)), self.zone(to, it)));
            links[self.zone(room, station)].paths.extend(others);
        }
        for grant in flags::grants(world).into_iter().filter(|grant| self.bit(&grant.flag) != 0) {
            links[self.zone(grant.room, grant.object)].grants.push((
                self.condition_of(&grant.needs),
                self.bit(&grant.flag),
                grant.persistence,
            ));
        }
        links
    }

    /// Describes a state for an error message.
    pub fn describe(&self, state: PlayerState) -> String {
        let held: Vec<_> =
            self.flags.iter().filter(|flag| state.held & self.bit(flag) != 0).map(String::as_str).collect();
        let (room, zone) = self.zones[state.zone];
        let zone = if zone.is_empty() { String::new() } else { format!("the zone `{zone}` of ") };
        format!(
            "in {zone}`{}` with {}",
            room.name(),
            if held.is_empty() { "nothing".to_owned() } else { held.join(", ") }
        )
    }
}
