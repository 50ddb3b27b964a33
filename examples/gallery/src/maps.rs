//! A Tiled map and the kit's `Mover`: a platformer. Paint on `assets/maps/garden.tmx` while it runs.

use crate::{Example, GOLD, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Forgiveness, Mover, scenery::Scenery, terrain::Terrain};

const MAP: &str = "maps/garden.tmx";
// Physics layers, as bits.
const WALLS: u32 = 1;
const PLAYER: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct Platformer {
    terrain: Terrain,
    scenery: Scenery,
    sparks: Vec<Vec2>,
    mover: Mover,
    revision: u64,
}

impl Example for Platformer {
    const HINT: &str = "The arrows walk, and Space jumps.";

    fn start(cx: &mut Context) -> Result<Platformer> {
        let map = cx.map(MAP)?;
        let start = map.objects.iter().find(|object| object.name == "start").map_or(Vec2::ZERO, |it| it.area.min);
        Ok(Platformer {
            terrain: Terrain::build(cx, &map, WALLS)?, // Bodies for the tiles whose `role` is `solid`.
            scenery: Scenery::new(MAP, &map, "things"),
            sparks: map.objects.iter().filter(|object| object.class == "spark").map(|it| it.area.min).collect(),
            mover: Mover::new(cx, start, vec2(20.0, 16.0), PLAYER, WALLS)?,
            revision: cx.revision(MAP),
        })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        cx.step_physics(TICK_SECS)?;
        self.mover.velocity.x = cx.input().axis("left", "right") * 120.0;
        self.mover.velocity.y += 900.0 * TICK_SECS;
        if self.mover.ground.is_some() && cx.input().pressed("jump") {
            self.mover.velocity.y = -440.0;
        }
        self.mover.step(cx, TICK_SECS, Forgiveness { ceiling_px: 5, ledge_px: 5, ..Forgiveness::default() })?;
        if self.mover.velocity.x != 0.0 {
            self.mover.facing = self.mover.velocity.x.signum();
        }
        self.sparks.retain(|&spark| !self.mover.area().grown(4.0).contains(spark));
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        canvas.look(self.scenery.look());
        self.scenery.draw_behind(canvas, 0.0);
        self.sparks.iter().for_each(|&spark| canvas.circle(spark, 2.5, Paint::glowing(GOLD)));
        let (feet, _) = canvas.pose(self.mover.body)?;
        let style = Style { scale: vec2(self.mover.facing, 1.0), ..Style::default() };
        canvas.sprite_with(canvas.frame("sprites/scout.json", "idle", ClipAt::Frame(0)), feet, style);
        canvas.light(Light::point(feet, 80.0, GOLD));
        Ok(())
    }

    /// The host draws a changed map by itself, but the game must rebuild the bodies that it made from the map.
    fn refresh(&mut self, cx: &mut Context) -> Result {
        if self.revision != cx.revision(MAP) {
            let feet = self.mover.position;
            self.stop(cx)?;
            *self = Platformer::start(cx)?;
            self.mover.teleport(cx, feet, self.terrain.bounds)?;
        }
        Ok(())
    }

    fn stop(&mut self, cx: &mut Context) -> Result {
        self.terrain.remove(cx)?;
        cx.remove_body(self.mover.body)
    }
}
