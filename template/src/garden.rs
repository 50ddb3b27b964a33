//! The garden: a Tiled map, and what the game makes of it.
//!
//! A tile whose `role` is `solid` is rock. The points of the classes `lantern`, `spark` and `moth` are where those are.

use crate::{Night, ROCK};
use hotsplice_api::prelude::*;
use hotsplice_kit::{scenery::Scenery, terrain::Terrain};

const MAP: &str = "maps/garden.tmx";

#[derive(Serialize, Deserialize)]
pub struct Garden {
    pub lantern: Vec2,
    /// Where sparks come out.
    pub spots: Vec<Vec2>,
    /// Where moths wake.
    pub nests: Vec<Vec2>,
    terrain: Terrain,
    scenery: Scenery,
    /// Of the map that all this was made from.
    revision: u64,
}

impl Garden {
    pub fn load(cx: &mut Context) -> Result<Garden> {
        let map = cx.map(MAP)?;
        let places = |class: &str| -> Vec<Vec2> {
            map.objects.iter().filter(|object| object.class == class).map(|object| object.area.center()).collect()
        };
        let Some(&lantern) = places("lantern").first() else {
            return Err(Error::new(format!("{MAP} has no point of the class `lantern`")));
        };
        Ok(Garden {
            lantern,
            spots: places("spark"),
            nests: places("moth"),
            terrain: Terrain::build(cx, &map, ROCK)?,
            scenery: Scenery::new(MAP, &map, "things"),
            revision: cx.revision(MAP),
        })
    }

    pub fn refresh(&mut self, cx: &mut Context) -> Result {
        if self.revision != cx.revision(MAP) {
            self.terrain.remove(cx)?;
            *self = Garden::load(cx)?;
        }
        Ok(())
    }

    /// Where the player begins.
    pub fn perch(&self) -> Vec2 {
        self.lantern - vec2(0.0, 32.0)
    }

    pub fn faults(&self) -> Vec<String> {
        if self.spots.is_empty() { vec![format!("{MAP} has no point of the class `spark`")] } else { Vec::new() }
    }

    /// `dawn` goes from 0 to 1 through the night.
    pub fn draw(&self, canvas: &mut Canvas, dawn: f32) {
        // The map's properties give the ambient light and the bloom.
        let look = self.scenery.look();
        let ambient = look.ambient.lerp(rgb(0xd8c0c0), dawn * dawn * dawn);
        canvas.look(Look { ambient, shadow_mask: ROCK, ..look });
        let view = Rect { min: Vec2::ZERO, max: Night::VIEW };
        canvas.effect("shaders/sky.wgsl", view, [dawn, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
        self.scenery.draw_behind(canvas, 0.0);
        canvas.light(Light::point(self.lantern, 110.0, rgb(0xffa050)));
        canvas.sprite(canvas.image("sprites/lantern.png"), self.lantern);
    }
}
