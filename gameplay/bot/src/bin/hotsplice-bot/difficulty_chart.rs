//! Draws the difficulty along a route: a row for each fight, with a bar for each player's mean damage.

use anyhow::Result;
use hotsplice_api::{Color, rgb, vec2};
use hotsplice_bot::playtest::{Ending, FightKind, Findings, Skill};
use hotsplice_bot::{Game, pictures};
use hotsplice_render::{Renderer, save_png};
use image::{Rgba, RgbaImage, imageops};
use std::path::Path;

const WIDTH_PX: u32 = 720;
const NAMES_PX: u32 = 210;
const HEADING_PX: u32 = 44;
const BAR_PX: u32 = 9;
const PX_A_HEALTH: f32 = 40.0;
const MOST_HEALTH: u32 = 10;

fn color(skill: &Skill) -> Color {
    match *skill {
        Skill::NOVICE => rgb(0xff8a5c),
        Skill::MIDDLING => rgb(0xffe65a),
        _ => rgb(0x50f0ff),
    }
}

pub fn write(game: Game, findings: &Findings, skills: &[Skill], path: &Path) -> Result<()> {
    let fights: Vec<_> = findings.fights.iter().filter(|fight| fight.kind != FightKind::Skirmish).collect();
    if fights.is_empty() {
        return Ok(());
    }
    let row_px = (BAR_PX + 1) * skills.len() as u32 + 6;
    let height = HEADING_PX + row_px * fights.len() as u32;
    let mut picture = RgbaImage::from_pixel(WIDTH_PX, height, pictures::NIGHT);
    let mut labels =
        vec![(vec2(6.0, 6.0), "Mean health lost in an attempt, and attempts won".to_owned(), Color::WHITE)];
    labels.extend(
        skills.iter().zip(0..).map(|(it, n)| (vec2(400.0 + 70.0 * n as f32, 6.0), it.name.to_owned(), color(it))),
    );
    for health in 0..=MOST_HEALTH {
        let x = NAMES_PX as f32 + health as f32 * PX_A_HEALTH;
        pictures::line(&mut picture, vec2(x, HEADING_PX as f32 - 4.0), vec2(x, height as f32), [50, 46, 72], 0);
        labels.push((vec2(x - 2.0, 26.0), health.to_string(), Color::WHITE));
    }
    for (fight, top) in fights.iter().zip((HEADING_PX..).step_by(row_px as usize)) {
        let name_color = if fight.kind == FightKind::Boss { rgb(0xff70e0) } else { Color::WHITE };
        labels.push((vec2(6.0, top as f32), fight.name.clone(), name_color));
        for ((tally, skill), y) in fight.tallies.iter().zip(skills).zip((top..).step_by(BAR_PX as usize + 1)) {
            let length = 1 + (tally.mean(|it| it.damage as f32).min(MOST_HEALTH as f32) * PX_A_HEALTH) as u32;
            let Color { r, g, b, .. } = color(skill);
            imageops::overlay(
                &mut picture,
                &RgbaImage::from_pixel(length, BAR_PX, Rgba([r, g, b, 255])),
                NAMES_PX.into(),
                y.into(),
            );
            let won = format!("{}/{}", tally.count(Ending::Won), tally.0.len());
            labels.push((vec2((NAMES_PX + length + 4) as f32, y as f32), won, color(skill)));
        }
    }
    // The tables are the result, so a machine with no graphics driver still gets its verdict.
    match Renderer::headless() {
        Ok(mut renderer) => {
            pictures::write(&mut picture, &labels, 1.0, game.assets, &mut renderer)?;
            save_png(&picture, path)?;
            println!("\nchart: {}", path.display());
        }
        Err(error) => log::warn!("there is no chart: {error:#}"),
    }
    Ok(())
}
