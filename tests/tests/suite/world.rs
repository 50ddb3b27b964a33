//! The world checker, on a small world that is whole and on that world broken in each way that it must notice.

use hotsplice_api::map::{Map, Object, Property};
use hotsplice_api::rect;
use hotsplice_check::{PlacedRoom, ScriptBranch, World};
use hotsplice_tests::assert_says;

/// Three rooms in a row. Each line is a room, a class, a name and properties; `+` stands for a space.
const WHOLE: &str = "
    yard start -
    yard checkpoint -
    yard find tether
    yard gate - to=ledge needs=tether back=free
    yard find grip zone=ledge
    yard find cache_yard amount=8
    yard scrap -
    yard machine - kind=scout
    yard person - shop=true talk=town.trader
    yard entrance east
    yard exit east to=hall entrance=west
    hall entrance west
    hall exit west to=yard entrance=east
    hall gate - to=shaft needs=grip back=free
    hall find catch zone=shaft
    hall switch - kind=plate sets=hall_door
    hall gate - to=back needs=hall_door
    hall find pulse zone=back
    hall entrance east zone=back
    hall exit east to=top entrance=west zone=back
    top entrance west
    top exit west to=hall entrance=east
    top switch - kind=target sets=top_shutter secs=3
    top gate - to=span needs=top_shutter back=free
    top find swing zone=span
    top find discharge zone=span if=swing
    top find dash zone=span when=discharge
    top gate - to=crown needs=dash
    top boss - kind=command_chassis zone=crown
    top trigger - when=command_chassis scene=town.ending zone=crown";

fn object(id: u32, line: &[&str]) -> Object {
    let value = |text: &str| match (text.parse(), text.parse()) {
        (Ok(flag), _) => Property::Flag(flag),
        (_, Ok(number)) => Property::Number(number),
        _ => Property::Text(text.replace('+', " ")),
    };
    let mut object = Object { id, class: line[1].to_owned(), name: line[2].to_owned(), ..Object::default() };
    object.properties.0.extend(
        line[3..].iter().filter_map(|pair| pair.split_once('=')).map(|(key, text)| (key.to_owned(), value(text))),
    );
    object.area =
        rect(if line[2] == "east" { 92.0 } else { 0.0 }, object.properties.number("y").unwrap_or(0.0), 8.0, 32.0);
    object
}

fn faults_after(objects: &str, change: impl FnOnce(&mut World)) -> Vec<String> {
    let lines: Vec<Vec<_>> = objects.lines().map(|line| line.split_whitespace().collect()).collect();
    let room = |(name, n): (&str, u8)| {
        let objects =
            lines.iter().zip(0..).filter(|(line, _)| line.first() == Some(&name)).map(|(line, id)| object(id, line));
        let map = Map { bounds: rect(0.0, 0.0, 100.0, 100.0), objects: objects.collect(), ..Map::default() };
        PlacedRoom { path: format!("maps/town/{name}.tmx"), place: rect(f32::from(n) * 100.0, 0.0, 100.0, 100.0), map }
    };
    let (greeting, credits) = (["@set met".to_owned()], ["@credits".to_owned()]);
    let mut world = World {
        rooms: ["yard", "hall", "top"].into_iter().zip(0..).map(room).collect(),
        first_room: "yard",
        scripts: [
            ("town.trader".to_owned(), vec![ScriptBranch { when: "!met tether", lines: &greeting }]),
            ("town.ending".to_owned(), vec![ScriptBranch { when: "", lines: &credits }]),
        ]
        .into(),
        goods: vec![("town", "mod_edge", 11)],
        objectives: vec!["tether", "ending"],
        drops: &|_| 2,
    };
    change(&mut world);
    hotsplice_check::faults(&world)
}

/// Replaces `old` with `new`, or with an empty `old` adds `new`.
fn faults(old: &str, new: &str) -> String {
    assert!(WHOLE.contains(old));
    faults_after(&if old.is_empty() { format!("{WHOLE}\n{new}") } else { WHOLE.replace(old, new) }, |_| ()).join("\n")
}

#[test]
fn a_whole_world_has_no_faults() {
    assert_eq!(faults("", ""), "");
}

#[test]
fn every_exit_needs_a_partner_that_it_touches() {
    assert_says(
        &faults("hall exit west to=yard entrance=east", ""),
        &["maps/town/yard.tmx: object 11", "has no partner"],
    );
    assert_says(&faults("to=top entrance=west", "to=roof entrance=west"), &["hall.tmx", "`roof`, which is not in"]);
    assert_says(&faults("to=top entrance=west", "to=top entrance=door"), &["`top` has no entrance `door`"]);
    assert_says(&faults("top exit west", "top exit west y=60"), &["does not touch"]);
    assert_says(&faults("hall entrance east zone=back", "hall entrance east"), &["different zones"]);
    let moved = faults_after(WHOLE, |world| world.rooms[2].place = rect(150.0, 0.0, 100.0, 90.0)).join("\n");
    assert_says(&moved, &["`hall` and `top` overlap", "`top` is 100×90 there"]);
}

#[test]
fn each_unlock_is_reached_before_it_is_needed_and_in_order() {
    assert_says(
        &faults("yard find tether", "yard find tether zone=ledge"),
        &["yard.tmx", "`tether` cannot be reached"],
    );
    assert_says(&faults("hall find catch zone=shaft", "hall find catch zone=back"), &["`catch` cannot be reached"]);
    assert_says(&faults("to=shaft needs=grip", "to=shaft needs=tether"), &["`catch` can be had before `grip`"]);
    assert_says(&faults("kind=target", "kind=lever"), &["`swing` can be had before `pulse`"]);
    assert_says(&faults("", "hall crate -"), &["`pulse` can be had before `catch`"]);
    // A timed switch is of no use from another zone.
    assert_says(&faults("secs=3", "secs=3 zone=span"), &["`swing` cannot be reached"]);
}

#[test]
fn every_find_and_zone_can_be_reached() {
    let sealed = "yard gate - to=vault needs=tether+!tether\nyard find log_lost zone=vault";
    assert_says(&faults("", sealed), &["`log_lost` cannot be reached", "the zone `vault` cannot be reached"]);
    assert_says(&faults("", "yard find log_lost zone=valt"), &["no gate of this room", "`valt`"]);
    assert_says(&faults("", "hall find cache_yard"), &["also named `cache_yard`"]);
}

#[test]
fn the_game_can_be_finished_from_every_state() {
    assert_says(
        &faults("", "yard gate - to=pit back=never"),
        &["can no longer be finished in the zone `pit` of `yard` with nothing"],
    );
    assert_says(
        &faults("", "hall gate - to=pit back=grip"),
        &["hall.tmx", "can no longer be finished in the zone `pit`"],
    );
    assert_eq!(faults("", "hall gate - to=pit needs=grip back=grip"), "");
    assert_says(&faults("scene=town.ending", ""), &["`ending`, which nothing sets"]);
    assert_says(&faults("when=command_chassis", "when=!dash"), &["cannot be finished"]);
}

#[test]
fn a_skilled_way_may_break_the_order_and_must_not_strand_the_player() {
    assert_says(&faults("", "hall gate - to=shaft back=free"), &["`catch` can be had before `grip`"]);
    assert_eq!(faults("", "hall gate - to=shaft back=free skilled=true"), "");
    let pit = "hall gate - to=pit needs=grip back=grip";
    assert_eq!(faults("", pit), "");
    let stranded = faults("", &format!("{pit}\nhall gate - to=pit back=never skilled=true"));
    assert_says(&stranded, &["can no longer be finished in the zone `pit`"]);
}

#[test]
fn dying_and_fast_travel_are_among_the_states() {
    // The way out of the cell shuts for good behind a player who goes on to pull the lever.
    let cell = "yard gate - to=cell needs=!shut\nhall switch - kind=lever sets=shut";
    assert_eq!(faults("", cell), "");
    assert_says(
        &faults("", &format!("{cell}\nyard checkpoint - zone=cell")),
        &["the zone `cell` of `yard` with shut, after dying in `hall`"],
    );
    let pit = "hall gate - to=pit needs=station_yard back=never\nyard station -";
    assert_says(&faults("", pit), &["can no longer be finished"]);
    assert_eq!(faults("", &format!("{pit}\nhall station - zone=pit")), "");
}

#[test]
fn a_flag_that_is_read_is_set_somewhere() {
    assert_says(&faults("", "hall door - when=hall_dor"), &["hall.tmx", "`hall_dor`, which nothing sets"]);
    assert_says(&faults("", "hall door - when=top_shutter"), &["`top_shutter`, which nothing sets"]);
    assert_eq!(faults("", "hall door - when=!fight+met+mod_edge"), "");
    assert_says(&faults(" talk=town.trader", ""), &["dialogue/town.toml: trader reads `met`"]);
}

#[test]
fn the_world_pays_for_its_shops() {
    assert_says(&faults("yard scrap -", ""), &["cost 11 scrap, and the world holds 10"]);
    assert_says(&faults("kind=scout", "kind=scout respawn=true"), &["the world holds 9"]);
    assert_says(&faults("shop=true ", ""), &["`mod_edge` is sold in `town`, where no shop"]);
}
