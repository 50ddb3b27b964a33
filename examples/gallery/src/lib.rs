//! One small example for each part of the API. `--start example=NAME` opens one, and Tab goes to the next.
//!
//! Each module is written as a whole game would be: a state, and the functions of [`Example`], which mirror [`Game`]'s.

mod cameras;
mod data;
mod input;
mod languages;
mod lights;
mod maps;
mod online;
mod particles;
mod physics;
mod saves;
mod shapes;
mod sound;
mod sprites;
mod text;
mod tuning;

use hotsplice_api::prelude::*;

const NIGHT: Color = rgb(0x14183c);
const SLATE: Color = rgb(0x3a4070);
const PALE: Color = rgb(0xdfe6ff);
const PINK: Color = rgb(0xff5a96);
const GOLD: Color = rgb(0xffd060);
const CYAN: Color = rgb(0x3cc8e6);

tuning! {
    struct Tuning {
        flower: tuning::FlowerTuning, // Reads assets/tuning/flower.toml.
        bursts: BTreeMap<String, hotsplice_kit::Emitter>,
        #[data("tiles")]
        tiles: BTreeMap<String, data::Tile>, // Reads assets/tiles.toml, and has no sliders.
    }
}

/// The part of [`Game`] that an example needs.
trait Example: Sized {
    /// What to try, for the bar at the top.
    const HINT: &str;

    fn start(cx: &mut Context) -> Result<Self>;
    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result;
    fn tick(&mut self, _cx: &mut Context, _tuning: &Tuning) -> Result {
        Ok(())
    }
    fn refresh(&mut self, _cx: &mut Context) -> Result {
        Ok(())
    }
    /// Removes the example's bodies before the next one starts, because all of them share one physics world.
    fn stop(&mut self, _cx: &mut Context) -> Result {
        Ok(())
    }
}

/// Declares `NAMES` and the enum `Current`, whose methods call those of the example that it holds.
macro_rules! examples {
    ($($name:ident::$state:ident),*) => {
        const NAMES: &[&str] = &[$(stringify!($name)),*];

        #[derive(Serialize, Deserialize)]
        enum Current { $($state($name::$state)),* }

        impl Current {
            fn start(cx: &mut Context, name: &str) -> Result<Current> {
                match name {
                    $(stringify!($name) => Ok(Current::$state($name::$state::start(cx)?)),)*
                    _ => Err(Error::new(format!("there is no example `{name}`; try one of {}", NAMES.join(", ")))),
                }
            }
            fn name_and_hint(&self) -> (&'static str, &'static str) {
                match self { $(Current::$state(_) => (stringify!($name), $name::$state::HINT)),* }
            }
            fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
                match self { $(Current::$state(example) => example.draw(canvas, tuning)),* }
            }
            fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
                match self { $(Current::$state(example) => example.tick(cx, tuning)),* }
            }
            fn refresh(&mut self, cx: &mut Context) -> Result {
                match self { $(Current::$state(example) => example.refresh(cx)),* }
            }
            fn stop(&mut self, cx: &mut Context) -> Result {
                match self { $(Current::$state(example) => example.stop(cx)),* }
            }
        }
    };
}

examples!(
    shapes::Shapes,
    sprites::Sprites,
    text::Text,
    languages::Languages,
    lights::Lights,
    cameras::Cameras,
    input::Input,
    physics::Physics,
    maps::Platformer,
    particles::Fireworks,
    sound::Sounds,
    saves::Saves,
    tuning::Flower,
    data::Level,
    online::Online
);

#[derive(Serialize, Deserialize)]
struct Gallery {
    current: Current,
}

impl Game for Gallery {
    const NAME: &str = "Gallery";
    const VIEW: Vec2 = vec2(480.0, 270.0);
    type Tuning = Tuning;

    fn start(cx: &mut Context, _: &Tuning) -> Result<Gallery> {
        let name = cx.start_value("example").unwrap_or(NAMES[0].to_owned());
        Ok(Gallery { current: Current::start(cx, &name)? })
    }

    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let step = isize::from(cx.input().pressed("next")) - isize::from(cx.input().pressed("previous"));
        if step != 0 {
            let (name, _) = self.current.name_and_hint();
            let index = NAMES.iter().position(|it| *it == name).unwrap_or(0) as isize;
            self.current.stop(cx)?;
            self.current = Current::start(cx, NAMES[(index + step).rem_euclid(NAMES.len() as isize) as usize])?;
        }
        self.current.tick(cx, tuning)
    }

    fn tick_local(&self, cx: &mut Context, _: &Tuning) -> Result {
        online::tick_local(cx)
    }

    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
        canvas.look(Look { sky: NIGHT, bloom: 0.6, ..Look::default() });
        self.current.draw(canvas, tuning)?;

        let (name, hint) = self.current.name_and_hint();
        canvas.layer(Layer::screen());
        canvas.rect(rect(0.0, 0.0, Gallery::VIEW.x, 18.0), rgb(0x0b0d22));
        canvas.colored_text(&[(name, GOLD), ("  ", PALE), (hint, PALE)], vec2(6.0, 4.0), PALE);
        canvas.text("Tab: next", vec2(474.0, 4.0), TextStyle { align: 1.0, ..CYAN.into() });
        Ok(())
    }

    fn watch(&self, out: &mut Readouts, _: &Tuning) -> Result {
        out.text("example", self.current.name_and_hint().0);
        out.count("bodies", out.physics_stats().bodies.into());
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        self.current.refresh(cx)
    }
}

/// Draws a line of text that is centred on `at`.
fn caption(canvas: &mut Canvas, text: &str, at: Vec2) {
    canvas.text(text, at, TextStyle { align: 0.5, ..PALE.into() });
}

export_game!(Gallery);
