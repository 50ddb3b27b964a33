//! A search of every state that a player can reach. A state is a zone, and the flags that open or close a link.
//!
//! There are millions, so the states with the same flags are kept together in one layer, and are searched together.

use crate::flags::Persistence;
use std::collections::{BTreeMap, BTreeSet};

const MAX_STATES: usize = 20_000_000;

/// A set of flags, with one bit for each flag that the search follows.
pub type FlagSet = u128;

/// A condition on the flags that the search follows. Any other flag is assumed to be as the condition wants it.
#[derive(Clone, Copy, Default)]
pub struct Condition {
    pub with: FlagSet,
    pub without: FlagSet,
}

impl Condition {
    pub fn passes(self, held: FlagSet) -> bool {
        held & self.with == self.with && held & self.without == 0
    }
}

/// What a player can do in one zone.
#[derive(Default)]
pub struct Links {
    /// The zones that gates, exits and fast travel lead to, each with its condition.
    pub paths: Vec<(Condition, usize)>,
    pub grants: Vec<(Condition, FlagSet, Persistence)>,
    /// This zone's bit among the checkpoints, or 0 if it has no checkpoint.
    pub checkpoint: u128,
}

#[derive(Clone, Copy)]
pub struct PlayerState {
    pub zone: usize,
    pub held: FlagSet,
}

/// The first step that was found to lead to a state. It is small, because every state has one.
#[derive(Clone, Copy, Default)]
struct Origin {
    layer: u32,
    zone: u16,
    is_death: bool,
}

/// The states that have one set of flags. Each list has an entry for every zone.
struct Layer {
    held: FlagSet,
    /// The checkpoints that a death may return to, as bits. It is 0 for a zone that cannot be reached.
    checkpoints: Vec<u128>,
    origins: Vec<Origin>,
}

/// A state from which the game cannot be finished, though it could be one step before.
pub struct DeadEnd {
    pub state: PlayerState,
    /// Where the player died, if that was the step.
    pub death: Option<PlayerState>,
}

#[derive(Default)]
pub struct Search {
    links: Vec<Links>,
    layers: Vec<Layer>,
    layer_of: BTreeMap<FlagSet, usize>,
}

impl Search {
    /// `checkpoints` has the zone of each checkpoint, and the first is where the game begins.
    pub fn run(links: Vec<Links>, checkpoints: &[usize]) -> Result<Search, String> {
        let mut search = Search { links, ..Search::default() };
        let first = search.layer(0);
        search.reach(first, checkpoints[0], 1, Origin { zone: checkpoints[0] as u16, ..Origin::default() });
        // Taking the layers with few flags first settles most of a layer's sources before it is searched.
        let mut open = BTreeSet::from([(0, first)]);
        while let Some((_, layer)) = open.pop_first() {
            search.spread(layer, checkpoints);
            for (zone, held) in search.flag_changes(layer) {
                let (next, possible) = (search.layer(held), search.layers[layer].checkpoints[zone]);
                if search.reach(
                    next,
                    zone,
                    possible,
                    Origin { layer: layer as u32, zone: zone as u16, is_death: false },
                ) {
                    open.insert((held.count_ones(), next));
                }
            }
            if search.layers.len() * search.links.len() > MAX_STATES {
                return Err(format!("maps/: the world has over {MAX_STATES} states; fewer flags should open ways"));
            }
        }
        Ok(search)
    }

    fn layer(&mut self, held: FlagSet) -> usize {
        let zones = self.links.len();
        *self.layer_of.entry(held).or_insert_with(|| {
            self.layers.push(Layer { held, checkpoints: vec![0; zones], origins: vec![Origin::default(); zones] });
            self.layers.len() - 1
        })
    }

    /// Records that a state can be reached with these checkpoints behind it. Returns whether that is new.
    fn reach(&mut self, layer: usize, zone: usize, possible: u128, origin: Origin) -> bool {
        let layer = &mut self.layers[layer];
        let before = layer.checkpoints[zone];
        if before == 0 {
            layer.origins[zone] = origin;
        }
        layer.checkpoints[zone] |= possible;
        layer.checkpoints[zone] != before
    }

    /// The paths that are open with some flags, each from one zone to another.
    fn open_paths(&self, held: FlagSet) -> Vec<(usize, usize)> {
        let mut open = Vec::new();
        for (zone, links) in self.links.iter().enumerate() {
            let timed = links.grants.iter().filter(|it| it.2 == Persistence::Timed && it.0.passes(held));
            let signals = timed.fold(held, |all, grant| all | grant.1);
            let paths = links.paths.iter().filter(|(needs, _)| needs.passes(held) || needs.passes(signals));
            open.extend(paths.map(|path| (zone, path.1)));
        }
        open
    }

    /// Each zone of a layer in which a flag can be changed, with the flags afterwards.
    fn flag_changes(&self, layer: usize) -> Vec<(usize, FlagSet)> {
        let (Layer { held, checkpoints, .. }, mut changes) = (&self.layers[layer], Vec::new());
        for (zone, links) in self.links.iter().enumerate().filter(|(zone, _)| checkpoints[*zone] != 0) {
            let usable = links.grants.iter().filter(|(needs, ..)| needs.passes(*held));
            changes.extend(usable.filter_map(|&(_, flag, persistence)| match persistence {
                Persistence::Permanent if held & flag == 0 => Some((zone, held | flag)),
                Persistence::Reversible => Some((zone, held ^ flag)),
                Persistence::Permanent | Persistence::Timed => None,
            }));
        }
        changes
    }

    /// Reaches every zone that walking and dying lead to within a layer.
    fn spread(&mut self, layer: usize, checkpoints: &[usize]) {
        let (mut paths, mut died_to) = (self.open_paths(self.layers[layer].held), 0);
        let origin = |zone: usize, is_death| Origin { layer: layer as u32, zone: zone as u16, is_death };
        loop {
            let mut has_changed = false;
            for &(from, to) in &paths {
                let possible = self.layers[layer].checkpoints[from];
                has_changed |=
                    possible != 0 && self.reach(layer, to, possible | self.links[to].checkpoint, origin(from, false));
            }
            // Sweeping in both directions follows a long way back as quickly as a long way on.
            paths.reverse();
            if has_changed {
                continue;
            }
            // A fault names the earliest death, which is in a zone where the flags have just changed.
            let mut zones: Vec<_> = (0..self.links.len()).collect();
            zones.sort_by_key(|&zone| self.layers[layer].origins[zone].layer == layer as u32);
            for zone in zones {
                let new = self.layers[layer].checkpoints[zone] & !died_to;
                died_to |= new;
                for bit in (0..checkpoints.len()).take_while(|bit| new >> bit != 0).filter(|bit| new >> bit & 1 == 1) {
                    has_changed |= self.reach(layer, checkpoints[bit], 1 << bit, origin(zone, true));
                }
            }
            if !has_changed {
                return;
            }
        }
    }

    /// Every state that can be reached.
    pub fn states(&self) -> impl Iterator<Item = PlayerState> {
        self.layers.iter().flat_map(|layer| {
            let zones = (0..self.links.len()).filter(|&zone| layer.checkpoints[zone] != 0);
            zones.map(|zone| PlayerState { zone, held: layer.held })
        })
    }

    pub fn can_reach(&self, zone: usize, condition: Condition) -> bool {
        self.layers.iter().any(|layer| layer.checkpoints[zone] != 0 && condition.passes(layer.held))
    }

    /// The states at which the player first loses every way to the flag `goal`. Dying does not count as a way.
    pub fn dead_ends(&self, goal: FlagSet) -> Vec<DeadEnd> {
        let mut finishes: Vec<_> = self.layers.iter().map(|it| vec![it.held & goal != 0; self.links.len()]).collect();
        let mut order: Vec<_> = (0..self.layers.len()).collect();
        order.sort_by_key(|&layer| std::cmp::Reverse(self.layers[layer].held.count_ones()));
        // One pass is enough unless a flag can be cleared again.
        let is_reversible = self.links.iter().flat_map(|it| &it.grants).any(|it| it.2 == Persistence::Reversible);
        while order.iter().filter(|&&layer| self.spread_back(layer, &mut finishes)).count() > 0 && is_reversible {}

        let mut dead_ends = Vec::new();
        for (layer, can) in self.layers.iter().zip(&finishes) {
            for zone in (0..can.len()).filter(|&zone| layer.checkpoints[zone] != 0 && !can[zone]) {
                let origin = layer.origins[zone];
                let before = PlayerState { zone: origin.zone.into(), held: self.layers[origin.layer as usize].held };
                if finishes[origin.layer as usize][before.zone] {
                    let state = PlayerState { zone, held: layer.held };
                    dead_ends.push(DeadEnd { state, death: origin.is_death.then_some(before) });
                }
            }
        }
        dead_ends
    }

    /// Marks the zones of a layer that lead to a state which finishes. Returns whether it marked any.
    fn spread_back(&self, layer: usize, finishes: &mut [Vec<bool>]) -> bool {
        let mut can = finishes[layer].clone();
        for (zone, held) in self.flag_changes(layer) {
            can[zone] |= finishes[self.layer_of[&held]][zone];
        }
        let mut paths = self.open_paths(self.layers[layer].held);
        while paths.iter().filter(|&&(from, to)| can[to] && !std::mem::replace(&mut can[from], true)).count() > 0 {
            paths.reverse();
        }
        std::mem::replace(&mut finishes[layer], can) != finishes[layer]
    }
}
