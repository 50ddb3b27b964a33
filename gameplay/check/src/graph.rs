//! A search of every state that a player can reach. A state is a zone, and the flags that open or close a path.

use crate::flags::{self, Persistence};
use crate::{PlacedRoom, World, flags_in, text};
use hotsplice_api::map::Object;
use hotsplice_common::Unlock;
use hotsplice_common::world::{ENDING, gate_back};
use std::collections::{BTreeMap, BTreeSet};

const MAX_STATES: usize = 500_000;

/// A set of flags, with one bit for each of [`Graph::flags`].
pub type FlagSet = u128;

/// A condition on the flags that the search follows. Any other flag is assumed to be as the condition wants it.
#[derive(Clone, Copy, Default)]
pub struct Condition {
    with: FlagSet,
    without: FlagSet,
}

impl Condition {
    pub fn passes(self, held: FlagSet) -> bool {
        held & self.with == self.with && held & self.without == 0
    }
}

#[derive(Default)]
struct Links {
    /// The zones that gates, exits and fast travel lead to, each with its condition.
    paths: Vec<(Condition, usize)>,
    grants: Vec<(Condition, FlagSet, Persistence)>,
    /// This zone's bit among the checkpoints, or 0 if it has no checkpoint.
    checkpoint: u128,
}

pub struct PlayerState {
    pub zone: usize,
    pub held: FlagSet,
    /// The states that lead here in one step that the player can choose. Dying does not count.
    pub sources: Vec<usize>,
    /// The first state that was found to lead here, and whether it did so by a death.
    pub parent: (usize, bool),
    /// The checkpoints that a death here may return to, as bits.
    checkpoints: u128,
}

pub struct Graph<'a> {
    pub zones: Vec<(&'a PlacedRoom, &'a str)>,
    pub flags: Vec<String>,
    pub states: Vec<PlayerState>,
}

impl<'a> Graph<'a> {
    /// Without `is_skilled`, the player takes no gate that is marked `skilled`.
    pub fn explore(world: &'a World, is_skilled: bool) -> Result<Graph<'a>, String> {
        let mut graph = Graph { zones: Vec::new(), flags: Vec::new(), states: Vec::new() };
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
        graph.walk(&links, &checkpoints)?;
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

    /// Runs the search. A state is expanded again whenever a death there is found to lead to another checkpoint.
    fn walk(&mut self, links: &[Links], checkpoints: &[usize]) -> Result<(), String> {
        self.states.push(PlayerState {
            zone: checkpoints[0],
            held: 0,
            sources: Vec::new(),
            parent: (0, false),
            checkpoints: 1,
        });
        let mut known = BTreeMap::from([((checkpoints[0], 0), 0)]);
        // `walked` holds, for each state, the checkpoints that it has already been expanded with.
        let (mut open, mut walked) = (BTreeSet::from([(0, 0, 0, 0)]), vec![0]);
        // Ordering by flags and then by round settles most of a state's sources before the state is expanded.
        while let Some((_, _, round, index)) = open.pop_first() {
            let PlayerState { zone, held, checkpoints: possible_checkpoints, .. } = self.states[index];
            let (here, before) = (&links[zone], std::mem::replace(&mut walked[index], possible_checkpoints));
            if possible_checkpoints == before {
                continue;
            }
            let usable = || here.grants.iter().filter(|(needs, ..)| needs.passes(held));
            let signals = usable().filter(|grant| grant.2 == Persistence::Timed).fold(held, |all, grant| all | grant.1);
            let paths = here
                .paths
                .iter()
                .filter(|(needs, _)| needs.passes(held) || needs.passes(signals))
                .map(|path| (path.1, held));
            let flag_changes = usable().filter_map(|&(_, flag, persistence)| match persistence {
                Persistence::Permanent => Some((zone, held | flag)),
                Persistence::Reversible => Some((zone, held ^ flag)),
                Persistence::Timed => None,
            });
            let chosen = paths.chain(flag_changes).map(|to| (to, possible_checkpoints | links[to.0].checkpoint, false));
            let deaths = (0..checkpoints.len())
                .filter(|n| (possible_checkpoints & !before) >> n & 1 == 1)
                .map(|n| ((checkpoints[n], held), 1 << n, true));
            for ((zone, held), checkpoints, died) in chosen.chain(deaths) {
                let next = *known.entry((zone, held)).or_insert(self.states.len());
                if next == self.states.len() {
                    self.states.push(PlayerState {
                        zone,
                        held,
                        sources: Vec::new(),
                        parent: (index, died),
                        checkpoints: 0,
                    });
                    walked.push(0);
                }
                let state = &mut self.states[next];
                state.sources.extend((before == 0 && !died).then_some(index));
                if checkpoints & !state.checkpoints != 0 {
                    state.checkpoints |= checkpoints;
                    open.insert((held.count_ones(), held, round + 1, next));
                }
            }
            if self.states.len() > MAX_STATES {
                return Err(format!("maps/: the world has over {MAX_STATES} states; fewer flags should open ways"));
            }
        }
        Ok(())
    }

    /// Describes a state for an error message.
    pub fn describe(&self, state: &PlayerState) -> String {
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
