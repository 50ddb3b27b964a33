//! The state's encoding, beside the edits that `reload` tests with real libraries.

use hotsplice_api::codec::{decode, encode, migrate};
use hotsplice_tests::assert_says;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone)]
enum Shape {
    Dot,
    Ring(f32),
    Pair(u8, i64),
    Box { wide: bool, name: String },
}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone)]
#[serde(untagged)]
enum Loose {
    Number(i32),
    Words { text: String },
}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone)]
struct Flat {
    letter: char,
    #[serde(flatten)]
    rest: BTreeMap<String, Loose>,
}

type Everything = (Vec<Shape>, Vec<Option<Option<Option<u8>>>>, BTreeMap<(i8, u64), ()>, Option<()>, Flat, f64);

fn everything() -> Everything {
    let shapes = vec![
        Shape::Dot,
        Shape::Ring(0.1),
        Shape::Pair(255, i64::MIN),
        Shape::Box { wide: true, name: "é".repeat(200) },
    ];
    let rest = [("a".to_owned(), Loose::Number(-3)), ("b".to_owned(), Loose::Words { text: String::new() })].into();
    let options = vec![None, Some(None), Some(Some(None)), Some(Some(Some(0)))];
    (shapes, options, [((-128, u64::MAX), ())].into(), Some(()), Flat { letter: 'ß', rest }, f64::NEG_INFINITY)
}

#[test]
fn every_serde_shape_comes_back_the_same() {
    assert_eq!(decode::<Everything>(&encode(&everything()).unwrap()).unwrap(), everything());
}

#[test]
fn damaged_bytes_are_errors() {
    let (bytes, mut rng) = (encode(&everything()).unwrap(), fastrand::Rng::with_seed(1));
    assert!((0..bytes.len()).all(|length| decode::<Everything>(&bytes[..length]).is_err()));
    let mutated = (0..5000).map(|_| {
        let mut bytes = bytes.clone();
        (0..3).for_each(|_| *rng.choice(bytes.iter_mut()).unwrap() = rng.u8(..));
        decode::<Everything>(&bytes).is_err()
    });
    assert!(mutated.filter(|refused| *refused).count() > 1000);
    assert_says(&decode::<serde_json::Value>(&[0x91; 100_000]).unwrap_err().to_string(), &["nest"]);
}

#[test]
fn shapes_that_changed_are_forgiven_or_named() {
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    enum Later {
        Dot { size: u8 },
        Ring,
        Pair(u8, i64, bool),
    }
    let old = encode(&everything().0[..3]).unwrap();
    assert_eq!(
        decode::<Vec<Later>>(&old).unwrap(),
        [Later::Dot { size: 0 }, Later::Ring, Later::Pair(255, i64::MIN, false)]
    );
    assert_says(
        &decode::<Vec<Later>>(&encode(&everything().0).unwrap()).unwrap_err().to_string(),
        &["[3]", "`Box` is gone"],
    );

    assert_eq!(decode::<[u8; 2]>(&encode(&[1.0, 2.0, 3.0]).unwrap()).unwrap(), [1, 2]);
    let by_number = encode(&BTreeMap::from([(7, 2.5)])).unwrap();
    assert_says(&decode::<BTreeMap<u8, u8>>(&by_number).unwrap_err().to_string(), &["[7]", "2.5", "u8"]);
    assert_says(&decode::<f32>(&encode(&1e300).unwrap()).unwrap_err().to_string(), &["1e300", "f32"]);
    assert_says(&decode::<u8>(&encode(&256).unwrap()).unwrap_err().to_string(), &["256", "u8"]);
}

#[test]
fn a_new_nested_field_takes_the_fresh_value() {
    #[derive(Serialize)]
    struct Old {
        kept: u8,
    }
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    struct New {
        kept: u8,
        shapes: Vec<Shape>,
    }
    let fresh = encode(&BTreeMap::from([("inner", New { kept: 0, shapes: everything().0 })])).unwrap();
    #[derive(Deserialize)]
    struct Outer {
        inner: Option<New>,
    }
    let (outer, _) = migrate::<Outer>(&encode(&BTreeMap::from([("inner", Old { kept: 5 })])).unwrap(), &fresh).unwrap();
    assert_eq!(outer.inner, Some(New { kept: 5, shapes: everything().0 }));
}

#[test]
fn a_report_pairs_the_entries_of_a_large_map_whose_keys_have_shifted() {
    #[derive(Serialize)]
    struct Old {}
    #[derive(Serialize)]
    struct New {
        age: u8,
    }
    let before = encode(&(0..20_000).map(|id| (id, Old {})).collect::<BTreeMap<_, _>>()).unwrap();
    let after = encode(&(1..20_000).map(|id| (id, New { age: 0 })).collect::<BTreeMap<_, _>>()).unwrap();
    let report = hotsplice_reload::Report::compare(&before, &after, &Default::default());
    assert_eq!(report.to_string(), "the state is kept; defaulted: [*].age; dropped: [*]");
}
