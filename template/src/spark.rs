//! Sparks, which come out at the map's spots and wait to be gathered.

use hotsplice_api::prelude::*;
use hotsplice_kit::Rng;

pub const COLOR: Color = rgb(0xffd95a);
/// None comes out this near the player, who has to fly for it.
const SHY_PX: f32 = 90.0;

#[derive(Serialize, Deserialize)]
pub struct Spark {
    pub at: Vec2,
    age_secs: f32,
}

/// Ages the sparks, and tries one spot if there are fewer than `wanted`.
pub fn grow(sparks: &mut Vec<Spark>, spots: &[Vec2], player: Vec2, wanted: u32, rng: &mut Rng) {
    sparks.iter_mut().for_each(|spark| spark.age_secs += TICK_SECS);
    if let Some(&at) = spots.get(rng.index(spots.len()))
        && sparks.len() < wanted as usize
        && at.distance(player) > SHY_PX
        && sparks.iter().all(|spark| spark.at != at)
    {
        sparks.push(Spark { at, age_secs: 0.0 });
    }
}

impl Spark {
    pub fn draw(&self, canvas: &mut Canvas) {
        let size = (self.age_secs * 3.0).min(1.0) * (1.0 + 0.2 * libm::sinf(self.age_secs * 5.0 + self.at.x));
        canvas.light(Light::point(self.at, 32.0 * size, COLOR));
        for arm in [vec2(5.0, 0.0), vec2(0.0, 5.0)] {
            canvas.line(self.at - arm * size, self.at + arm * size, 1.0, Paint::glowing(COLOR));
        }
        canvas.circle(self.at, 2.5 * size, Paint::glowing(rgb(0xfff6c8)));
    }
}
