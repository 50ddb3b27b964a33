//! Lines over the game's world: colliders, contacts, hitboxes and the trail.

use egui::{Color32, Pos2, Stroke};
use hotsplice_api::{BodyKind, Camera2d, Layer, Rect, Vec2, vec2};
use hotsplice_frame::{DrawList, Pass};
use hotsplice_reload::Trails;
use hotsplice_sim::Physics;

/// A trail that moves further than this in a tick has jumped, and gets no line there.
const TELEPORT_PX: f32 = 64.0;

#[derive(Clone, Copy, Default)]
pub struct Outlines {
    pub colliders: bool,
    pub contacts: bool,
    pub hitboxes: bool,
}

pub struct WorldPainter<'a> {
    painter: egui::Painter,
    pass: &'a Pass,
    visible: Rect,
    /// The pass's camera with egui's points for pixels, and where the pass lies in those.
    camera: Camera2d,
    area: Rect,
}

impl<'a> WorldPainter<'a> {
    /// One for each viewport, or for the whole view if there is none.
    pub fn all(ui: &egui::Ui, list: &'a DrawList, fitted: Rect) -> Vec<WorldPainter<'a>> {
        let points = ui.ctx().pixels_per_point();
        let (corner, scale) = (fitted.min / points, fitted.size().x / points / list.main.view.x);
        let is_split = list.passes.iter().any(|pass| pass.in_window.is_some());
        let shown = list.passes.iter().chain((!is_split).then_some(&list.main));
        let painter = |pass: &'a Pass| {
            let area = pass.in_window.map(|it| Rect { min: it.min * scale, max: it.max * scale }.moved(corner))?;
            let painter = ui
                .painter()
                .with_clip_rect(egui::Rect::from_x_y_ranges(area.min.x..=area.max.x, area.min.y..=area.max.y));
            let camera = Camera2d { zoom: pass.camera.zoom * scale, ..pass.camera };
            Some(WorldPainter { painter, pass, visible: pass.visible(&Layer::world()), camera, area })
        };
        shown.filter_map(painter).collect()
    }

    fn at(&self, world: Vec2) -> Pos2 {
        let point = self.camera.to_view(world, self.area);
        Pos2::new(point.x, point.y)
    }

    fn line(&self, from: Vec2, to: Vec2, color: Color32) {
        self.painter.line_segment([self.at(from), self.at(to)], Stroke::new(1.0, color));
    }

    /// A dot for each tick shows the speed.
    pub fn trails(&self, trails: &Trails) {
        for (points, color) in
            [(&trails.before, Color32::from_white_alpha(70)), (&trails.now, Color32::from_rgb(255, 225, 70))]
        {
            let travelled = points.windows(2).filter(|pair| (pair[1] - pair[0]).length() < TELEPORT_PX);
            travelled.for_each(|pair| self.line(pair[0], pair[1], color));
            points.iter().for_each(|&point| _ = self.painter.circle_filled(self.at(point), 1.8, color));
        }
    }

    pub fn outlines(&self, physics: &Physics, wanted: Outlines) {
        if wanted.colliders {
            physics.outlines(self.visible, &mut |piece| {
                let color = match piece.settings.kind {
                    _ if piece.settings.sensor => Color32::YELLOW,
                    _ if piece.settings.one_way => Color32::from_rgb(255, 160, 60),
                    BodyKind::Fixed => Color32::GREEN,
                    BodyKind::Kinematic => Color32::LIGHT_BLUE,
                    BodyKind::Dynamic => Color32::from_rgb(255, 120, 255),
                };
                let edges = (0..piece.points.len()).filter(|&n| piece.inner_edges >> n.min(63) & 1 == 0);
                edges.for_each(|n| self.line(piece.points[n], piece.points[(n + 1) % piece.points.len()], color));
            });
        }
        let mut contacts = Vec::new();
        if wanted.contacts && physics.contacts(None, &mut contacts).is_ok() {
            for contact in contacts.iter().filter(|contact| self.visible.contains(contact.point)) {
                self.painter.circle_filled(self.at(contact.point), 3.0, Color32::WHITE);
                self.line(contact.point, contact.point + contact.normal * 12.0, Color32::WHITE);
            }
        }
        for &Rect { min, max } in self.pass.hitboxes.iter().filter(|_| wanted.hitboxes) {
            let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y), min];
            corners.windows(2).for_each(|pair| self.line(pair[0], pair[1], Color32::RED));
        }
    }
}
