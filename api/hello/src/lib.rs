use hotsplice_api::prelude::*;

/// The whole state. Edit anything in this file while the game runs, and the drone stays where it is.
#[derive(Serialize, Deserialize)]
struct Hello {
    at: Vec2,
    before: Vec2,
}

tuning! {
    struct Tuning { drone: Drone }
    struct Drone { speed: f32 = 0..=600 }
}

impl Game for Hello {
    const NAME: &str = "Hello";
    type Tuning = Tuning;

    fn start(_: &mut Context, _: &Tuning) -> Result<Hello> {
        Ok(Hello { at: Hello::VIEW / 2.0, before: Hello::VIEW / 2.0 })
    }

    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let heading = vec2(cx.input().axis("left", "right"), cx.input().axis("up", "down"));
        self.before = self.at;
        self.at += heading.normalized() * tuning.drone.speed * TICK_SECS;
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        canvas.sprite(canvas.image("drone.png"), canvas.between(self.before, self.at));
        Ok(())
    }
}

export_game!(Hello);
