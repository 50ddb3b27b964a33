//! Every state that a player can come to: a zone, and those flags that open or close a way.

use crate::flags::{self, Lasts};
use crate::{Room, World, text, words};
use hotsplice_api::map::Object;
use hotsplice_common::UNLOCKS;
use hotsplice_common::world::ENDING;
use std::collections::{BTreeMap, BTreeSet};

const MAX_STATES: usize = 500_000;

/// A bit for each of [`Graph::flags`].
pub type Held = u128;

/// A condition on the flags that matter. Any other flag counts as whatever suits.
#[derive(Clone, Copy, Default)]
pub struct Test {
    with: Held,
    without: Held,
}

impl Test {
    pub fn passes(self, held: Held) -> bool {
        held & self.with == self.with && held & self.without == 0
    }
}

#[derive(Default)]
struct Links {
    /// Gates, exits and the ways to other stations.
    ways: Vec<(Test, usize)>,
    grants: Vec<(Test, Held, Lasts)>,
    /// A bit for this zone, if it has a checkpoint.
    rest: u128,
}

pub struct State {
    pub zone: usize,
    pub held: Held,
    /// Those that lead here in one move that the player can choose, which a death is not.
    pub sources: Vec<usize>,
    /// The first state that was seen to lead here, and whether by a death.
    pub parent: (usize, bool),
    /// The zones that a death may lead to, as bits.
    rests: u128,
}

pub struct Graph<'a> {
    pub zones: Vec<(&'a Room, &'a str)>,
    pub flags: Vec<String>,
    pub states: Vec<State>,
}

impl<'a> Graph<'a> {
    pub fn explore(world: &'a World) -> Result<Graph<'a>, String> {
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
        let mut rests = vec![first];
        rests.extend(world.all("checkpoint").map(|(room, it)| graph.zone(room, it)));
        rests.dedup();
        if rests.len() > u128::BITS as usize {
            return Err(format!(
                "maps/: {} zones have checkpoints; the check follows at most {}",
                rests.len(),
                u128::BITS
            ));
        }
        let links = graph.link(world, &rests);
        graph.walk(&links, &rests)?;
        Ok(graph)
    }

    fn find_zone(&self, room: &Room, name: &str) -> Option<usize> {
        self.zones.iter().position(|zone| std::ptr::eq(zone.0, room) && zone.1 == name)
    }

    pub fn zone(&self, room: &Room, object: &Object) -> usize {
        self.find_zone(room, text(object, "zone")).unwrap_or_default()
    }

    pub fn bit(&self, flag: &str) -> Held {
        self.flags.iter().position(|known| known == flag).map_or(0, |n| 1 << n)
    }

    pub fn test(&self, condition: &str) -> Test {
        let mut test = Test::default();
        for word in condition.split_whitespace() {
            match word.strip_prefix('!') {
                Some(flag) => test.without |= self.bit(flag),
                None => test.with |= self.bit(word),
            }
        }
        test
    }

    /// Those that gates, exits and finds read, and in turn those that are needed to set any of them.
    fn choose_flags(&mut self, world: &World) -> Result<(), String> {
        let mut open: Vec<String> = UNLOCKS.into_iter().chain([ENDING]).map(str::to_owned).collect();
        open.extend(world.all("station").map(|(room, _)| flags::station_flag(room)));
        for (_, object) in world.objects() {
            let read = match object.class.as_str() {
                "gate" => [text(object, "needs"), flags::way_back(object).unwrap_or_default()],
                "exit" | "find" => [text(object, "if"), text(object, "when")],
                _ => continue,
            };
            open.extend(read.into_iter().flat_map(words).map(str::to_owned));
        }
        let grants = flags::grants(world);
        while !open.is_empty() {
            let flag = open.remove(0);
            if !self.flags.contains(&flag) && (flag == ENDING || grants.iter().any(|it| it.flag == flag)) {
                open.extend(
                    grants.iter().filter(|it| it.flag == flag).flat_map(|it| words(&it.needs)).map(str::to_owned),
                );
                self.flags.push(flag);
            }
        }
        match self.flags.len() {
            count if count > Held::BITS as usize => {
                Err(format!("maps/: {count} flags open ways; the check follows at most {}", Held::BITS))
            }
            _ => Ok(()),
        }
    }

    fn link(&self, world: &World, rests: &[usize]) -> Vec<Links> {
        let mut links: Vec<Links> = self.zones.iter().map(|_| Links::default()).collect();
        rests.iter().enumerate().for_each(|(n, &zone)| links[zone].rest |= 1 << n);
        for (room, gate) in world.all("gate") {
            let [from, to] = ["from", "to"].map(|end| self.find_zone(room, text(gate, end)).unwrap_or_default());
            links[from].ways.push((self.test(text(gate, "needs")), to));
            links[to].ways.extend(flags::way_back(gate).map(|needs| (self.test(needs), from)));
        }
        for (room, exit) in world.all("exit") {
            let there = world
                .room(text(exit, "to"))
                .and_then(|to| Some(self.zone(to, to.object("entrance", text(exit, "entrance"))?)));
            links[self.zone(room, exit)].ways.extend(there.map(|zone| (self.test(text(exit, "if")), zone)));
        }
        for (room, station) in world.all("station") {
            let others = world.all("station").map(|(to, it)| (self.test(&flags::station_flag(to)), self.zone(to, it)));
            links[self.zone(room, station)].ways.extend(others);
        }
        for grant in flags::grants(world).into_iter().filter(|grant| self.bit(&grant.flag) != 0) {
            links[self.zone(grant.room, grant.object)].grants.push((
                self.test(&grant.needs),
                self.bit(&grant.flag),
                grant.lasts,
            ));
        }
        links
    }

    /// A state is walked from again whenever a death there is found to lead to one more checkpoint.
    fn walk(&mut self, links: &[Links], rests: &[usize]) -> Result<(), String> {
        self.states.push(State { zone: rests[0], held: 0, sources: Vec::new(), parent: (0, false), rests: 1 });
        let mut known = BTreeMap::from([((rests[0], 0), 0)]);
        // For each state, the checkpoints that it has been walked with.
        let (mut open, mut walked) = (BTreeSet::from([(0, 0, 0, 0)]), vec![0]);
        // By flags and then in rounds, so that what leads to a state is mostly settled before the state is walked from.
        while let Some((_, _, round, index)) = open.pop_first() {
            let State { zone, held, rests: may_rest, .. } = self.states[index];
            let (here, before) = (&links[zone], std::mem::replace(&mut walked[index], may_rest));
            if may_rest == before {
                continue;
            }
            let usable = || here.grants.iter().filter(|(needs, ..)| needs.passes(held));
            let signals = usable().filter(|grant| grant.2 == Lasts::Briefly).fold(held, |all, grant| all | grant.1);
            let ways = here
                .ways
                .iter()
                .filter(|(needs, _)| needs.passes(held) || needs.passes(signals))
                .map(|way| (way.1, held));
            let deeds = usable().filter_map(|&(_, flag, lasts)| match lasts {
                Lasts::ForGood => Some((zone, held | flag)),
                Lasts::UntilUndone => Some((zone, held ^ flag)),
                Lasts::Briefly => None,
            });
            let chosen = ways.chain(deeds).map(|to| (to, may_rest | links[to.0].rest, false));
            let deaths = (0..rests.len())
                .filter(|n| (may_rest & !before) >> n & 1 == 1)
                .map(|n| ((rests[n], held), 1 << n, true));
            for ((zone, held), rests, died) in chosen.chain(deaths) {
                let next = *known.entry((zone, held)).or_insert(self.states.len());
                if next == self.states.len() {
                    self.states.push(State { zone, held, sources: Vec::new(), parent: (index, died), rests: 0 });
                    walked.push(0);
                }
                let state = &mut self.states[next];
                state.sources.extend((before == 0 && !died).then_some(index));
                if rests & !state.rests != 0 {
                    state.rests |= rests;
                    open.insert((held.count_ones(), held, round + 1, next));
                }
            }
            if self.states.len() > MAX_STATES {
                return Err(format!("maps/: the world has over {MAX_STATES} states; fewer flags should open ways"));
            }
        }
        Ok(())
    }

    /// For a message.
    pub fn describe(&self, state: &State) -> String {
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
