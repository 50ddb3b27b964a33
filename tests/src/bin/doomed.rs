//! A shipped game that saves in every tick, and fails when it has been told how by a few presses.
//!
//! Each press of `right` counts one. Then `confirm` panics in the tick, `cancel` gives an error, `up` panics in `draw`,
//! `down` panics where nothing may unwind, as in a call to the host, and `left` panics on another thread.
//!
//! With the setting `sloppy` it makes bad draw calls in every frame, and prints its presses as `seen {JSON}`.

use hotsplice_api::prelude::*;
use hotsplice_app::Release;

#[derive(Serialize, Deserialize)]
struct Doomed {
    presses: u32,
    ticks: u32,
    is_undrawable: bool,
    is_sloppy: bool,
    seed: u64,
}

impl Doomed {
    fn story(&self) -> String {
        format!("after {} presses and {} ticks with the seed {}", self.presses, self.ticks, self.seed)
    }
}

extern "C" fn without_unwinding(game: &Doomed) {
    panic!("the call broke {}", game.story());
}

impl Game for Doomed {
    const NAME: &str = "Doomed";
    const VIEW: Vec2 = vec2(160.0, 90.0);
    type Tuning = ();

    fn start(cx: &mut Context, _: &()) -> Result<Doomed> {
        assert!(cx.setting("unstartable") != Some(true), "the start broke");
        let (presses, is_sloppy) = (cx.load("presses")?.unwrap_or(0), cx.setting("sloppy") == Some(true));
        Ok(Doomed { presses, ticks: 0, is_undrawable: false, is_sloppy, seed: cx.seed() })
    }

    fn tick(&mut self, cx: &mut Context, _: &()) -> Result {
        self.ticks += 1;
        self.presses += u32::from(cx.input().pressed("right"));
        cx.save("presses", &self.presses)?;
        self.is_undrawable |= cx.input().pressed("up");
        assert!(!cx.input().pressed("confirm"), "the tick broke {}", self.story());
        if cx.input().pressed("down") {
            without_unwinding(self);
        } else if cx.input().pressed("left") {
            let story = self.story();
            _ = std::thread::spawn(move || panic!("the thread broke {story}")).join();
        } else if cx.input().pressed("cancel") {
            return Err(Error::new(format!("the tick gave up {}", self.story())));
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &()) -> Result {
        assert!(!self.is_undrawable, "the draw broke {}, at {}", self.story(), canvas.blend());
        canvas.look(Look { sky: rgb(0x00ff00), ..Look::default() });
        if self.is_sloppy {
            canvas.circle(vec2(f32::NAN, 0.0), 4.0, Color::WHITE);
            canvas.light(Light::point(Vec2::ZERO, -1.0 - self.ticks as f32, Color::WHITE));
            canvas.rect(rect(0.0, 0.0, 8.0, 8.0), rgb(0xff0000));
            eprintln!("seen {{\"presses\":{}}}", self.presses);
        }
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    Release { command: "doomed", version: "1.2.3", build: None, about: "It fails", assets: &[] }.run::<Doomed>()
}
