//! A game that starts at once, whose state has every shape that serde knows, and which reads every kind of input.

use hotsplice_api::prelude::*;
use hotsplice_assets::{Assets, File};
use hotsplice_sim::Plugin;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

pub const TUNING: &str = r#"count = 3
speed = 1.5 # In px/s.
flag = true
name = "one"
pair = [1, 2.5]
named = { a = [1, 2], b = [] }

[[steps]]
secs = 0.5
note = "first"

[[steps]]
secs = 1
"#;

tuning! {
    pub struct Tuning { all: All }
    pub struct All {
        count: u8,
        speed: f32 = 0..=10,
        flag: bool,
        name: String,
        pair: Vec2,
        named: BTreeMap<String, Vec<i32>>,
        steps: Vec<Step>,
    }
    pub struct Step { secs: f32, note: Option<String> }
}

#[derive(Serialize, Deserialize)]
pub struct Specimen {
    ball: BodyId,
    presses: u64,
    pointer: Vec2,
    saved: Option<u32>,
    scalars: (i8, u16, i64, f64, char, bool),
    maybe: Option<Option<String>>,
    by_number: BTreeMap<i32, Variant>,
    by_pair: BTreeMap<(u8, String), [f32; 2]>,
    tree: Tree,
    #[serde(default, alias = "former")]
    renamed: Vec<Unit>,
    loose: Vec<Loose>,
}

#[derive(Serialize, Deserialize)]
struct Unit;

#[derive(Serialize, Deserialize)]
enum Variant {
    Bare,
    Wraps(Option<u8>),
    Pair(u8, String),
    Fields { at: Vec2, inner: Option<Box<Variant>> },
}

#[derive(Serialize, Deserialize)]
struct Tree {
    name: String,
    children: Vec<Tree>,
}

/// Serde reads this through `deserialize_any`.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Loose {
    Number(i64),
    Text(String),
    List(Vec<Loose>),
}

impl Game for Specimen {
    const NAME: &str = "Specimen";
    type Tuning = Tuning;

    fn start(cx: &mut Context, _: &Tuning) -> Result<Specimen> {
        cx.set_gravity(vec2(0.0, 100.0))?;
        cx.add_body(vec2(0.0, 5.0), Shape::rect(rect(-50.0, 0.0, 100.0, 8.0)), BodySettings::FIXED)?;
        let leaf = |name: &str| Tree { name: name.to_owned(), children: Vec::new() };
        let fields = Variant::Fields { at: Vec2::ONE, inner: Some(Box::new(Variant::Pair(1, "é".to_owned()))) };
        Ok(Specimen {
            ball: cx.add_body(Vec2::ZERO, Shape::circle(Vec2::ZERO, 4.0), BodySettings::DYNAMIC)?,
            presses: cx.progress()?.unwrap_or(0),
            pointer: Vec2::ZERO,
            saved: cx.slot("one").best(),
            scalars: (-1, 300, i64::MIN, 0.1, 'ß', true),
            maybe: Some(None),
            by_number: [(-1, Variant::Bare), (2, Variant::Wraps(None)), (3, fields)].into(),
            by_pair: [((1, "a".to_owned()), [0.5, 2.0])].into(),
            tree: Tree { children: vec![leaf("left"), leaf("right")], ..leaf("root") },
            renamed: vec![Unit],
            loose: vec![Loose::Number(1), Loose::List(vec![Loose::Text("two".to_owned())])],
        })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        for player in 0..4 {
            let input = cx.input_of(player);
            let (stick, confirmed) = (input.stick(), input.repeated("confirm"));
            self.presses = self.presses.wrapping_add(confirmed.into());
            cx.push_body(self.ball, stick)?;
        }
        if let Some(control) = cx.pressed_control() {
            cx.rebind("left", &control)?;
        }
        self.pointer = cx.pointer().at;
        cx.step_physics(TICK_SECS)
    }

    fn draw(&self, _: &mut Canvas, _: &Tuning) -> Result {
        Ok(())
    }

    fn watch(&self, out: &mut Readouts, _: &Tuning) -> Result {
        out.number("ball.y", out.body(self.ball)?.position.y);
        Ok(())
    }
}

pub fn plugin() -> Plugin {
    Plugin::linked::<Specimen>()
}

pub fn assets() -> Arc<Assets> {
    static ASSETS: LazyLock<Arc<Assets>> =
        LazyLock::new(|| Arc::new(Assets::new([("tuning/all.toml".to_owned(), File::new(TUNING.as_bytes()))].into())));
    ASSETS.clone()
}
