//! Cameras and render targets: one world, drawn in two viewports and into a minimap.

use crate::{Example, PALE, Tuning};
use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct Cameras {
    at: Vec2,
}

impl Example for Cameras {
    const HINT: &str = "The arrows move the lantern.";

    fn start(_: &mut Context) -> Result<Cameras> {
        Ok(Cameras { at: vec2(172.0, 140.0) })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        self.at += vec2(cx.input().axis("left", "right"), cx.input().axis("up", "down"));
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        // Each viewport has its own camera, look and lights.
        let close = Camera2d { zoom: 2.0, angle: 0.2, ..Camera2d::at(self.at) };
        for (left, camera) in [(0.0, Camera2d::at(self.at)), (242.0, close)] {
            canvas.viewport(rect(left, 0.0, 238.0, 270.0), |canvas| self.draw_world(canvas, camera))?;
        }

        // A render target is drawn as any other image is.
        let minimap = Frame::target("minimap", vec2(120.0, 68.0));
        let far = Camera2d { zoom: 0.25, ..Camera2d::at(vec2(240.0, 136.0)) };
        canvas.render_to(minimap, |canvas| self.draw_world(canvas, far))?;
        canvas.layer(Layer::screen());
        canvas.rect(minimap.area.moved(vec2(240.0, 62.0)).grown(2.0), PALE);
        canvas.sprite(minimap, vec2(240.0, 62.0));
        Ok(())
    }
}

impl Cameras {
    fn draw_world(&self, canvas: &mut Canvas, camera: Camera2d) -> Result {
        canvas.camera(camera);
        canvas.look(Look { sky: rgb(0x283060), ..Look::default() });
        (0..2).for_each(|layer| canvas.map_layer("maps/garden.tmx", layer, Vec2::ZERO, 0.0));
        canvas.sprite(canvas.image("sprites/lantern.png"), self.at);
        Ok(())
    }
}
