//! Ordinary Rust in a state or a save: wide numbers, hash maps, and serde's `tag`, `untagged` and `flatten`.

use hotsplice_api::codec::{decode, encode, migrate};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Entities, Entity, EntityId};
use hotsplice_tests::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::{BTreeMap, HashMap, HashSet};

/// Reads data in the shape that some older type wrote. Gives the value, and the names of the dropped fields.
#[track_caller]
fn carried<T: DeserializeOwned>(old: Value) -> (T, Vec<String>) {
    let (value, notes) = migrate(&encode(&old).unwrap(), &[]).unwrap();
    (value, notes.dropped.into_iter().collect())
}

#[track_caller]
fn refusal<T: DeserializeOwned>(old: Value) -> String {
    decode::<T>(&encode(&old).unwrap()).err().expect("it is refused").to_string()
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
struct Scale(f32);

impl Default for Scale {
    fn default() -> Scale {
        Scale(1.0)
    }
}

#[derive(Serialize, Deserialize, Debug, Default, PartialEq)]
enum Temper {
    Wild,
    #[default]
    Calm,
}

#[test]
fn wide_numbers_come_back_wherever_they_are() {
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    #[serde(tag = "kind")]
    enum Die {
        Wide { word: u128, offset: i128 },
    }
    let words = [0, u64::MAX.into(), 1 << 64, (1 << 100) + 7, u128::MAX];
    let offsets = [-1, i64::MIN.into(), i128::from(i64::MIN) - 1, i128::MAX, i128::MIN];
    let dice: Vec<_> = words.into_iter().zip(offsets).map(|(word, offset)| Die::Wide { word, offset }).collect();
    let all = (words, offsets, dice, BTreeMap::from([(u128::MAX, Some(i128::MIN))]));
    assert_eq!(decode::<(_, _, Vec<_>, BTreeMap<_, _>)>(&encode(&all).unwrap()).unwrap(), all);
    assert_eq!(decode::<u128>(&encode(&7_u8).unwrap()).unwrap(), 7);
    assert_says(
        &decode::<Vec<u64>>(&encode(&words).unwrap()).unwrap_err().to_string(),
        &["[2]", "18446744073709551616"],
    );
    assert_says(&decode::<Vec<u128>>(&encode(&offsets).unwrap()).unwrap_err().to_string(), &["[0]", "-1", "u128"]);

    #[derive(Serialize, Deserialize)]
    struct Roller {
        word: u128,
    }
    game!(Roller, |_| Roller { word: u128::MAX }, |_, _| {});
    let folder = tempfile::tempdir().unwrap();
    let mut session = session::<Roller>(folder.path());
    assert_eq!(state_of(&mut session, "word"), u128::MAX.to_string());
    session.set_state("word", &json!((1_u128 << 99).to_string())).unwrap();
    assert_eq!(state_of(&mut session, "word"), (1_u128 << 99).to_string());
}

#[test]
fn an_error_in_writing_gives_the_path() {
    struct Broken;
    impl Serialize for Broken {
        fn serialize<S: serde::Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
            Err(serde::ser::Error::custom("it cannot be written"))
        }
    }
    #[derive(Serialize)]
    struct Bag {
        size: u8,
        #[serde(flatten)]
        pockets: BTreeMap<&'static str, BTreeMap<u8, Vec<Option<Broken>>>>,
    }
    let bag = Bag { size: 1, pockets: [("left", [(3, vec![None]), (7, vec![None, Some(Broken)])].into())].into() };
    assert_eq!(encode(&[bag]).unwrap_err().to_string(), "`[0].left[7][1]`: it cannot be written");
}

#[test]
fn equal_hash_collections_give_equal_bytes() {
    let make = || {
        let set: HashSet<u32> = (0..200).collect();
        HashMap::<_, _>::from_iter((0..20).map(|n| (format!("key {n}"), set.clone())))
    };
    assert_eq!(encode(&make()).unwrap(), encode(&make()).unwrap());
    assert_eq!(decode::<HashMap<String, HashSet<u32>>>(&encode(&make()).unwrap()).unwrap(), make());
    assert_eq!(decode::<Vec<u8>>(&encode(&vec![3, 1, 2]).unwrap()).unwrap(), [3, 1, 2]);
}

#[test]
fn buffered_types_come_back_the_same() {
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct Marker;
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    #[serde(untagged)]
    enum Loose {
        List(Vec<u8>),
        Nothing,
        Odd { unit: (), marker: Option<Marker>, maybe: Option<Option<u8>>, scale: Scale, temper: Temper },
    }
    let odd = |marker, maybe| Loose::Odd { unit: (), marker, maybe, scale: Scale(0.1), temper: Temper::Wild };
    let all = vec![Loose::Nothing, Loose::List(Vec::new()), odd(Some(Marker), Some(None)), odd(None, None)];
    let (again, notes) = migrate::<Vec<Loose>>(&encode(&all).unwrap(), &[]).unwrap();
    assert_eq!((again, notes.is_whole()), (all, true));
}

#[test]
fn a_tagged_variant_gains_and_loses_fields() {
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct Plan(bool, String);
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct Home {
        at: (f32, char),
        plan: Plan,
        route: Vec<u8>,
        ground: Ground,
    }
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    enum Ground {
        Rock,
        Mud,
    }
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    #[serde(tag = "kind")]
    enum Mode {
        Idle { anger: String },
        Chase { speed: u32, anger: u32, scale: Scale, temper: Temper, home: Home },
    }
    let old = json!({ "modes": [{ "kind": "Idle" }, { "kind": "Chase", "speed": 52, "gone": [1] }] });
    let home = Home { at: (0.0, '\0'), plan: Plan(false, String::new()), route: Vec::new(), ground: Ground::Rock };
    let chase = Mode::Chase { speed: 52, anger: 0, scale: Scale(1.0), temper: Temper::Calm, home };
    let modes = BTreeMap::from([("modes".to_owned(), vec![Mode::Idle { anger: String::new() }, chase])]);
    assert_eq!(carried(old), (modes, vec!["gone".to_owned()]));
    let retyped = json!({ "modes": [{ "kind": "Idle", "anger": 5 }] });
    assert_says(&refusal::<BTreeMap<String, Vec<Mode>>>(retyped), &["modes", "[0]", "5", "a string"]);

    #[derive(Deserialize, Debug, PartialEq)]
    #[serde(tag = "t", content = "c")]
    enum Beside {
        Walk { speed: u32, stride: u32 },
    }
    let old = json!({ "t": "Walk", "c": { "speed": 2, "gone": 1 } });
    assert_eq!(carried(old), (Beside::Walk { speed: 2, stride: 0 }, vec!["gone".to_owned()]));

    // A whole new field of such a type is its first variant.
    #[derive(Deserialize, Debug, PartialEq)]
    struct Guard {
        mode: Mode,
    }
    assert_eq!(carried::<Vec<Guard>>(json!([{}])).0, [Guard { mode: Mode::Idle { anger: String::new() } }]);
}

#[test]
fn an_untagged_value_keeps_its_variant_or_is_refused() {
    #[derive(Deserialize, Debug, PartialEq)]
    #[serde(untagged)]
    enum Loot {
        Gem { worth: u32, cut: u32, hue: u32 },
        Coin { worth: u32 },
    }
    let old = json!([{ "worth": 5, "cut": 2 }, { "worth": 1 }]);
    assert_eq!(carried(old), (vec![Loot::Gem { worth: 5, cut: 2, hue: 0 }, Loot::Coin { worth: 1 }], Vec::new()));
    // A Gem whose `shape` was renamed, or a Coin that has lost it.
    assert_says(&refusal::<Vec<Loot>>(json!([{ "worth": 5, "shape": 2 }])), &["[0]", "more than one variant"]);
    assert_says(&refusal::<Vec<Loot>>(json!([{ "worth": 1 }, { "teeth": 3 }])), &["[1]", "its own variant is gone"]);
}

#[test]
fn a_flattened_struct_gains_and_loses_fields() {
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct Pet {
        age: u8,
        scale: Scale,
    }
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct Stats {
        health: u32,
        armour: u32,
        pets: Vec<Pet>,
    }
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct Hero {
        name: String,
        level: u32,
        first_pet: Pet,
        #[serde(flatten)]
        stats: Stats,
    }
    let pet = |age| Pet { age, scale: Scale(1.0) };
    let hero = |level, armour| Hero {
        name: "Ann".to_owned(),
        level,
        first_pet: pet(1),
        stats: Stats { health: 9, armour, pets: (0..200).map(pet).collect() },
    };
    let pets: Vec<_> = (0..200).map(|age| json!({ "age": age })).collect();
    let old = json!({ "name": "Ann", "first_pet": { "age": 1 }, "health": 9, "pets": pets, "luck": 3 });
    assert_eq!(carried(old.clone()), (hero(0, 0), vec!["luck".to_owned()]));
    let with_fresh = migrate::<Hero>(&encode(&old).unwrap(), &encode(&hero(4, 6)).unwrap()).unwrap();
    assert_eq!((with_fresh.0, with_fresh.1.wanted_fresh), (hero(4, 6), true));
}

#[test]
fn buffered_types_beside_a_flattened_struct_gain_fields_and_lose_none() {
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct Inner {
        new: u8,
    }
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    #[serde(tag = "kind")]
    enum Tagged {
        One { old: u8, new: u8 },
    }
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    #[serde(untagged)]
    enum Shape {
        Circle { radius: u8, new: u8 },
        Square { side: u8, new: u8 },
    }
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct All {
        #[serde(flatten)]
        inner: Inner,
        tagged: Tagged,
        shapes: Vec<Shape>,
    }
    let shapes = vec![Shape::Circle { radius: 4, new: 0 }, Shape::Square { side: 5, new: 0 }];
    let expected = (All { inner: Inner { new: 0 }, tagged: Tagged::One { old: 2, new: 0 }, shapes }, Vec::new());
    let old = json!({ "tagged": { "kind": "One", "old": 2 }, "shapes": [{ "radius": 4 }, { "side": 5 }] });
    assert_eq!(carried(old), expected);
    assert_eq!(carried(serde_json::to_value(&expected.0).unwrap()), expected);
}

#[test]
fn a_new_field_in_a_list_takes_the_default_of_its_type() {
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct Reach {
        scale: Scale,
    }
    #[derive(Deserialize, Debug, PartialEq)]
    #[serde(rename_all = "camelCase")]
    struct Foe {
        health: u32,
        body_scale: Scale,
        temper: Temper,
        sound: Sound,
        reach: Reach,
    }
    /// It has the same field as `Reach`, with another type.
    #[derive(Deserialize, Debug, PartialEq)]
    enum Trap {
        Spike { scale: Temper },
    }
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct Sound(u8, u8);
    let ((foes, traps), _): ((Vec<Foe>, Vec<Trap>), _) = carried(json!([[{ "health": 3 }], ["Spike"]]));
    let reach = Reach { scale: Scale(1.0) };
    assert_eq!(foes, [Foe { health: 3, body_scale: Scale(1.0), temper: Temper::Calm, sound: Sound(0, 0), reach }]);
    assert_eq!(traps, [Trap::Spike { scale: Temper::Calm }]);
    assert!(serde_json::from_str::<Reach>("{}").is_err(), "other formats are read as serde reads them");
}

#[test]
fn a_new_id_names_no_other_entity() {
    fn one(name: &str) -> (Entities<String>, EntityId) {
        let mut all = Entities::default();
        let id = all.spawn(Entity::new(Vec2::ZERO, name.to_owned()));
        (all, id)
    }
    #[derive(Serialize, Deserialize)]
    struct Before {
        things: Entities<String>,
        order: BTreeMap<String, String>,
    }
    #[derive(Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Order {
        Chase { target: EntityId },
    }
    #[derive(Serialize, Deserialize)]
    struct After {
        things: Entities<String>,
        order: Order,
        boss: EntityId,
        coins: Entities<String>,
    }
    game!(Before, |_| Before { things: one("crate").0, order: [("kind".into(), "Chase".into())].into() }, |_, _| {});
    game!(
        After,
        |_| {
            let (things, boss) = one("boss");
            After { things, order: Order::Chase { target: boss }, boss, coins: one("coin").0 }
        },
        |_, _| {}
    );
    let folder = tempfile::tempdir().unwrap();
    let mut session = session::<Before>(folder.path());
    assert!(session.swap(linked::<After>()).is_ok());
    let After { things, order: Order::Chase { target }, boss, coins } = decode(&session.state().unwrap()).unwrap();
    assert!(things.get(boss).is_none() && things.get(target).is_none());
    assert_eq!(coins.get(EntityId(1)).unwrap().data, "coin", "a new collection keeps its own ids");
}
