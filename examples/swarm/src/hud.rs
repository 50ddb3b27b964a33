//! The clock, the bars and the minimap.

use crate::creatures::Creature;
use crate::dive::{Dive, GREEN, Pickup, Position};
use crate::scene::disc;
use crate::sub::{self, COLORS};
use crate::tuning::Tuning;
use crate::widgets::{self, DIM, INK, PALE, Ui};
use hotsplice_api::prelude::*;

const MINIMAP_PX: f32 = 240.0;
const RED: Color = rgb(0xff4f7a);

fn bar(canvas: &mut Canvas, left: Vec2, length: f32, width: f32, share: f32, color: Color) {
    canvas.path(&[left, left + Vec2::X * length], width + 8.0, INK.faded(0.75));
    if share > 0.0 {
        canvas.path(&[left, left + Vec2::X * length * share.min(1.0)], width, color);
    }
}

pub fn draw(canvas: &mut Canvas, ui: &Ui, dive: &Dive, name: &str, tuning: &Tuning) -> Result {
    let (view, players) = (canvas.view(), dive.subs.len());
    let (middle, centered) = (view.center().x, |style| TextStyle { align: 0.5, ..style });
    if players > 1 {
        canvas.line(vec2(middle, 0.0), vec2(middle, view.max.y), 4.0, DIM);
    }
    bar(canvas, vec2(32.0, 24.0), view.max.x - 64.0, 12.0, dive.pearls / dive.level_cost(tuning), GREEN);
    let secs_left = (tuning.dive.length_secs - dive.secs()).ceil();
    let clock = if secs_left > 0.0 { widgets::clock(secs_left) } else { ui.words("kill_queen").to_owned() };
    canvas.text(&clock, vec2(middle, 42.0), centered(ui.heading(60.0, Color::WHITE)));
    canvas.text(
        &ui.words("level").replace("{}", &(dive.level + 1).to_string()),
        vec2(28.0, 46.0),
        ui.heading(34.0, GREEN),
    );
    let kills = ui.words("kills").replace("{}", &dive.kills.to_string());
    canvas.text(&kills, vec2(view.max.x - 28.0, 46.0), TextStyle { align: 1.0, ..ui.heading(34.0, PALE) });
    for (row, health) in dive.queens(tuning).into_iter().enumerate() {
        bar(canvas, vec2(middle - 350.0, 136.0 + 30.0 * row as f32), 700.0, 16.0, health, RED);
    }
    for sub in &dive.subs {
        let (area, color) = (sub::viewport(view, sub.player, players), COLORS[usize::from(sub.player)]);
        let left = vec2(if sub.player == 0 { 44.0 } else { area.max.x - 404.0 }, view.max.y - 70.0);
        let label = if sub.player == 0 && !name.is_empty() {
            name.to_owned()
        } else {
            ui.words("pilot").replace("{}", &(sub.player + 1).to_string())
        };
        canvas.text(&label, left - vec2(10.0, 62.0), ui.heading(34.0, color));
        bar(
            canvas,
            left,
            360.0,
            20.0,
            sub.hull / sub.full_hull,
            if sub.hull < 0.3 * sub.full_hull { RED } else { color },
        );
        let readiness = 1.0 - sub.dash_wait / tuning.sub.dash_every_secs.max(TICK_SECS);
        bar(
            canvas,
            left + vec2(-6.0, 32.0),
            180.0,
            8.0,
            readiness,
            if sub.dash_wait == 0.0 { Color::WHITE } else { DIM },
        );
        if !sub.is_afloat() && players > 1 {
            let wait = ui.words("back_in").replace("{}", &sub.sunk.ceil().to_string());
            canvas.text(&wait, area.center() - vec2(0.0, 140.0), centered(ui.heading(48.0, color)));
        }
    }
    let x = if players > 1 { middle } else { view.max.x - 32.0 - MINIMAP_PX / 2.0 };
    minimap(canvas, vec2(x, view.max.y - 32.0 - MINIMAP_PX / 2.0), dive, tuning)
}

/// A pass with a camera that sees the whole floor, which is then shown on a round mesh.
fn minimap(canvas: &mut Canvas, center: Vec2, dive: &Dive, tuning: &Tuning) -> Result {
    let (target, radius) = (Frame::target("minimap", Vec2::splat(MINIMAP_PX)), tuning.dive.radius_px);
    canvas.render_to(target, |canvas| {
        let zoom = MINIMAP_PX / (2.0 * radius);
        canvas.camera(Camera2d { zoom, ..Camera2d::default() });
        canvas.look(Look { sky: INK.faded(0.85), ..Look::default() });
        for (position, _) in &mut dive.sea.query::<(&Position, &Pickup)>() {
            canvas.circle(position.at.into(), 1.0 / zoom, GREEN.faded(0.7));
        }
        for (position, creature) in &mut dive.sea.query::<(&Position, &Creature)>() {
            let Some(kind) = creature.kind(tuning) else { continue };
            canvas.circle(position.at.into(), kind.radius_px.max(1.2 / zoom), kind.color);
        }
        dive.subs
            .iter()
            .for_each(|sub| canvas.circle(sub.position.at.into(), 4.5 / zoom, COLORS[usize::from(sub.player)]));
        Ok(())
    })?;
    disc(canvas, target, center, MINIMAP_PX / 2.0, MINIMAP_PX);
    canvas.ring(center, MINIMAP_PX / 2.0, 3.0, DIM);
    Ok(())
}
