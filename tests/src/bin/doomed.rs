//! A shipped game that saves in every tick, and fails when it has been told how by a few presses.
//!
//! Each press of `right` counts one. Then `confirm` panics in the tick, `cancel` gives an error, `up` panics in `draw`,
//! `down` panics where nothing may unwind, as in a call to the host, and `left` panics on another thread.

use hotsplice_api::prelude::*;
use hotsplice_app::Release;

#[derive(Serialize, Deserialize)]
struct Doomed {
    presses: u32,
    ticks: u32,
    is_undrawable: bool,
}

impl Doomed {
    fn story(&self) -> String {
        format!("after {} presses and {} ticks", self.presses, self.ticks)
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
        Ok(Doomed { presses: cx.load("presses")?.unwrap_or(0), ticks: 0, is_undrawable: false })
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
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    Release { command: "doomed", version: "1.2.3", about: "It fails", assets: &[] }.run::<Doomed>()
}
