//! Checks the properties that must hold over every state that a player can reach.

use crate::graph::Graph;
use crate::search::{Condition, DeadEnd};
use crate::{PlacedRoom, World, text};
use hotsplice_api::map::Object;
use hotsplice_common::Unlock;
use hotsplice_common::world::ENDING;
use std::collections::BTreeSet;

pub fn faults(world: &World, graph: &Graph) -> Vec<String> {
    let can_reach = |room: &PlacedRoom, object: &Object| {
        let needs = graph.condition_of(&[text(object, "if"), text(object, "when")].join(" "));
        graph.search.can_reach(graph.zone(room, object), needs)
    };
    let mut faults = unlocks(world, graph);
    if faults.is_empty() {
        let lost = world.all("find").filter(|(room, find)| !can_reach(room, find));
        faults.extend(lost.map(|(room, find)| room.fault(find, format!("the find `{}` cannot be reached", find.name))));
        let unseen =
            graph.zones.iter().zip(0..).filter(|(_, zone)| !graph.search.can_reach(*zone, Condition::default()));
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
        let bit = graph.bit(unlock);
        let mut holders = graph.search.states().filter(|state| state.held & bit != 0).peekable();
        if holders.peek().is_none() {
            faults.push(room.fault(find, format!("`{unlock}` cannot be reached with what comes before it")));
            break;
        }
        let before = index.checked_sub(1).map(|index| Unlock::names()[index]).map(|name| (name, graph.bit(name)));
        if let Some((before, state)) =
            before.and_then(|(name, bit)| Some((name, holders.find(|state| state.held & bit == 0)?)))
        {
            faults
                .push(room.fault(find, format!("`{unlock}` can be had before `{before}`, {}", graph.describe(state))));
        }
    }
    faults
}

/// Reports each zone in which the game can first become impossible to finish. Dying does not count as a way out.
pub fn dead_ends(graph: &Graph) -> Vec<String> {
    let ending = graph.bit(ENDING);
    if graph.search.states().all(|state| state.held & ending == 0) {
        return vec!["maps/: the game cannot be finished: no script with `@credits` can be reached".to_owned()];
    }
    let mut reported = BTreeSet::new();
    let fault = |DeadEnd { state, death }| {
        let how = death.map(|death| format!(", after dying {}", graph.describe(death))).unwrap_or_default();
        format!("{}: the game can no longer be finished {}{how}", graph.zones[state.zone].0.path, graph.describe(state))
    };
    graph.search.dead_ends(ending).into_iter().filter(|it| reported.insert(it.state.zone)).map(fault).collect()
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
