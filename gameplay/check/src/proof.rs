//! Checks the properties that must hold over every state that a player can reach.

use crate::graph::Graph;
use crate::{PlacedRoom, World, text};
use hotsplice_api::map::Object;
use hotsplice_common::Unlock;
use hotsplice_common::world::ENDING;
use std::collections::BTreeSet;

pub fn faults(world: &World, graph: &Graph) -> Vec<String> {
    let mut held_in = vec![Vec::new(); graph.zones.len()];
    graph.states.iter().for_each(|state| held_in[state.zone].push(state.held));
    let can_reach = |room: &PlacedRoom, object: &Object| {
        let needs = graph.condition_of(&[text(object, "if"), text(object, "when")].join(" "));
        held_in[graph.zone(room, object)].iter().any(|&held| needs.passes(held))
    };
    let mut faults = unlocks(world, graph);
    if faults.is_empty() {
        let lost = world.all("find").filter(|(room, find)| !can_reach(room, find));
        faults.extend(lost.map(|(room, find)| room.fault(find, format!("the find `{}` cannot be reached", find.name))));
        let unseen = graph.zones.iter().zip(&held_in).filter(|(_, held)| held.is_empty());
        faults.extend(unseen.map(|((room, zone), _)| format!("{}: the zone `{zone}` cannot be reached", room.path)));
        faults.extend(dead_ends(graph));
        faults.extend(shops(world, &can_reach));
    }
    faults
}

/// Reports the first unlock that cannot be reached, and any that can be reached out of order.
fn unlocks(world: &World, graph: &Graph) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, unlock) in Unlock::names().into_iter().enumerate() {
        let Some((room, find)) = world.all("find").find(|(_, find)| find.name == unlock) else {
            return vec![format!("maps/: no find is named `{unlock}`")];
        };
        let mut holders = graph.states.iter().filter(|state| state.held & graph.bit(unlock) != 0).peekable();
        if holders.peek().is_none() {
            faults.push(room.fault(find, format!("`{unlock}` cannot be reached with what comes before it")));
            break;
        }
        let before = index.checked_sub(1).map(|index| Unlock::names()[index]);
        if let Some((before, state)) =
            before.and_then(|it| Some((it, holders.find(|state| state.held & graph.bit(it) == 0)?)))
        {
            faults
                .push(room.fault(find, format!("`{unlock}` can be had before `{before}`, {}", graph.describe(state))));
        }
    }
    faults
}

/// Reports each zone in which the game can first become impossible to finish. Dying does not count as a way out.
pub fn dead_ends(graph: &Graph) -> Vec<String> {
    let mut can_finish: Vec<_> = graph.states.iter().map(|state| state.held & graph.bit(ENDING) != 0).collect();
    let mut open: Vec<_> = (0..can_finish.len()).filter(|&index| can_finish[index]).collect();
    if open.is_empty() {
        return vec!["maps/: the game cannot be finished: no script with `@credits` can be reached".to_owned()];
    }
    while let Some(index) = open.pop() {
        open.extend(
            graph.states[index].sources.iter().filter(|&&source| !std::mem::replace(&mut can_finish[source], true)),
        );
    }
    let mut reported = BTreeSet::new();
    let firsts = graph
        .states
        .iter()
        .zip(&can_finish)
        .filter(|(state, can)| !**can && can_finish[state.parent.0] && reported.insert(state.zone));
    let fault = |(state, _): (&crate::graph::PlayerState, _)| {
        let how = if state.parent.1 {
            format!(", after dying {}", graph.describe(&graph.states[state.parent.0]))
        } else {
            String::new()
        };
        format!("{}: the game can no longer be finished {}{how}", graph.zones[state.zone].0.path, graph.describe(state))
    };
    firsts.map(fault).collect()
}

/// Checks that every item can be bought. Each enemy's scrap counts once, so that the player never has to grind.
fn shops(world: &World, can_reach: &dyn Fn(&PlacedRoom, &Object) -> bool) -> Vec<String> {
    let mut faults = Vec::new();
    for (area, flag, _) in &world.goods {
        let sells = |(room, person): (&PlacedRoom, &Object)| {
            room.area() == *area && person.properties.flag("shop") == Some(true) && can_reach(room, person)
        };
        if !world.all("person").any(sells) {
            faults.push(format!("tuning/shop.toml: `{flag}` is sold in `{area}`, where no shop can be reached"));
        }
    }
    let worth = |object: &Object| match object.class.as_str() {
        "scrap" => 1,
        "find" => object.properties.number("amount").unwrap_or(0.0) as u32,
        "machine" if object.properties.flag("respawn") != Some(true) => (world.drops)(text(object, "kind")),
        _ => 0,
    };
    let found =
        world.objects().filter(|(room, it)| worth(it) > 0 && can_reach(room, it)).map(|(_, it)| u64::from(worth(it)));
    let (scrap, prices): (u64, u64) = (found.sum(), world.goods.iter().map(|good| u64::from(good.2)).sum());
    faults.extend(
        (scrap < prices)
            .then(|| format!("tuning/shop.toml: the goods cost {prices} scrap, and the world holds {scrap}")),
    );
    faults
}
