//! The upgrade cards of `cards.ron`, what they add up to, and the scrolling list that offers them.

use crate::dive::{Dive, GREEN};
use crate::tuning::{SubTuning, Tuning};
use crate::widgets::{self, DIM, PALE, Ui};
use hotsplice_api::prelude::*;
use hotsplice_kit::Rng;
use rand::seq::IndexedRandom;

const FILE: &str = "cards.ron";
const LIST_SIZE: Vec2 = vec2(860.0, 560.0);
const ROW_PX: f32 = 160.0;
/// A key that was being held or tapped in the fight must not choose a card.
const DEAF_TICKS: u32 = 20;

#[derive(Serialize, Deserialize)]
pub struct Card {
    /// Its words are the keys `ID` and `ID_about` of `text/`, and its picture is `art/icon_ID.png`.
    pub id: String,
    /// How often it can be taken.
    pub levels: u32,
    pub effect: Effect,
}

/// What each level of a card adds. A share is of the tuned value.
#[derive(Serialize, Deserialize, Clone, Copy)]
pub enum Effect {
    RateShare(f32),
    PowerShare(f32),
    SpeedShare(f32),
    MagnetShare(f32),
    DashShare(f32),
    Hull(f32),
    Repair(f32),
    Bolts(u32),
    Pierce(u32),
    Blades(u32),
    Nova,
    ChainJumps(u32),
}

pub fn read(view: &View) -> Result<Vec<Card>> {
    ron::from_str(&view.read_text(FILE)?).map_err(|error| Error::new(format!("{FILE}:{error}")))
}

/// How often each card has been taken, by its id. Both players share them.
#[derive(Serialize, Deserialize, Default)]
pub struct Upgrades(BTreeMap<String, u32>);

/// The tuning with the upgrades. It is worked out in each tick, so an edit of a card applies to those already taken.
#[derive(Default)]
pub struct Stats {
    pub shots_per_sec: f32,
    pub power: f32,
    pub speed: f32,
    pub magnet_px: f32,
    pub dash_every_secs: f32,
    pub hull: f32,
    pub bolts: u32,
    pub pierce: u32,
    pub blades: u32,
    pub novas: u32,
    pub chain_jumps: u32,
}

impl Upgrades {
    pub fn level(&self, card: &Card) -> u32 {
        self.0.get(&card.id).copied().unwrap_or(0)
    }

    pub fn add(&mut self, card: &Card) {
        *self.0.entry(card.id.clone()).or_default() += 1;
    }

    pub fn stats(&self, cards: &[Card], sub: &SubTuning) -> Stats {
        let SubTuning { shots_per_sec, speed, magnet_px, dash_every_secs, hull, .. } = *sub;
        let mut stats =
            Stats { shots_per_sec, power: 1.0, speed, magnet_px, dash_every_secs, hull, bolts: 1, ..Stats::default() };
        for card in cards {
            let (level, times) = (self.level(card), self.level(card) as f32);
            match card.effect {
                Effect::RateShare(share) => stats.shots_per_sec += shots_per_sec * share * times,
                Effect::PowerShare(share) => stats.power += share * times,
                Effect::SpeedShare(share) => stats.speed += speed * share * times,
                Effect::MagnetShare(share) => stats.magnet_px += magnet_px * share * times,
                Effect::DashShare(share) => stats.dash_every_secs /= 1.0 + share * times,
                Effect::Hull(more) => stats.hull += more * times,
                Effect::Repair(_) => {}
                Effect::Bolts(more) => stats.bolts += more * level,
                Effect::Pierce(more) => stats.pierce += more * level,
                Effect::Blades(more) => stats.blades += more * level,
                Effect::Nova => stats.novas += level,
                Effect::ChainJumps(more) => stats.chain_jumps += more * level,
            }
        }
        stats
    }
}

#[derive(Serialize, Deserialize)]
pub struct Offer {
    ids: Vec<String>,
    focus: usize,
    /// How far the list is scrolled, and how far it is on its way to be.
    scroll_px: f32,
    wanted_px: f32,
    ticks: u32,
}

fn list_area(view: &View) -> Rect {
    Rect::around(view.view().center() + vec2(0.0, 50.0), LIST_SIZE)
}

impl Offer {
    pub fn deal(cards: &[Card], upgrades: &Upgrades, rng: &mut Rng, tuning: &Tuning) -> Offer {
        let mut open: Vec<&Card> = cards.iter().filter(|card| upgrades.level(card) < card.levels).collect();
        let mut ids = Vec::new();
        while let Some(&card) = open.choose(rng).filter(|_| ids.len() < tuning.dive.cards_offered as usize) {
            open.retain(|other| other.id != card.id);
            ids.push(card.id.clone());
        }
        Offer { ids, focus: 0, scroll_px: 0.0, wanted_px: 0.0, ticks: 0 }
    }

    fn row(&self, list: Rect, index: usize) -> Rect {
        rect(list.min.x, list.min.y + index as f32 * ROW_PX - self.scroll_px, LIST_SIZE.x - 24.0, ROW_PX - 14.0)
    }

    /// Once the offer is over, it gives the card that was taken. There is none if it has just left `cards.ron`.
    pub fn tick<'a>(&mut self, cx: &mut Context, cards: &'a [Card]) -> Option<Option<&'a Card>> {
        self.ticks += 1;
        if self.ids.is_empty() {
            return Some(None);
        }
        let (list, pointer, before) = (list_area(cx), cx.pointer(), self.focus);
        let rows: Vec<Rect> = (0..self.ids.len()).map(|index| self.row(list, index)).collect();
        let shown = rows.iter().map(|row| Rect { min: row.min.max(list.min), max: row.max.min(list.max) });
        let is_taken = self.ticks > DEAF_TICKS && widgets::navigate(cx, &mut self.focus, &shown.collect::<Vec<_>>());
        self.wanted_px -= pointer.wheel as f32 * ROW_PX / 2.0;
        if self.focus != before && !pointer.moved {
            let top = self.focus as f32 * ROW_PX;
            self.wanted_px = self.wanted_px.max(top + 1.5 * ROW_PX - LIST_SIZE.y).min(top - 0.5 * ROW_PX);
        }
        self.wanted_px = self.wanted_px.min(self.ids.len() as f32 * ROW_PX - 14.0 - LIST_SIZE.y).max(0.0);
        self.scroll_px += (self.wanted_px - self.scroll_px) * 0.25;
        is_taken.then(|| cards.iter().find(|card| card.id == self.ids[self.focus]))
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, cards: &[Card], dive: &Dive) -> Result {
        let list = list_area(canvas);
        widgets::veil(canvas);
        let heading = ui.words("level_up").replace("{}", &(dive.level + 1).to_string());
        canvas.text(
            &heading,
            vec2(list.center().x, list.min.y - 130.0),
            TextStyle { align: 0.5, ..ui.heading(72.0, GREEN) },
        );
        canvas.clipped(list, |canvas| {
            for (index, id) in self.ids.iter().enumerate() {
                let Some(card) = cards.iter().find(|card| card.id == *id) else { continue };
                self.draw_card(canvas, ui, card, dive.upgrades.level(card), index);
            }
            Ok(())
        })?;
        let (whole, x) = (self.ids.len() as f32 * ROW_PX - 14.0, list.max.x - 6.0);
        if whole > LIST_SIZE.y {
            let along = |px: f32| vec2(x, list.min.y + px / whole * LIST_SIZE.y);
            canvas.path(&[along(0.0), along(whole)], 8.0, Color::WHITE.faded(0.1));
            canvas.path(&[along(self.scroll_px), along(self.scroll_px + LIST_SIZE.y)], 8.0, DIM);
        }
        Ok(())
    }

    fn draw_card(&self, canvas: &mut Canvas, ui: &Ui, card: &Card, level: u32, index: usize) {
        let row = self.row(list_area(canvas), index);
        widgets::panel(canvas, row, index == self.focus);
        let icon = canvas.image(&format!("art/icon_{}.png", card.id));
        canvas.sprite_with(icon, row.min + vec2(76.0, 73.0), Style { scale: Vec2::splat(0.88), ..Style::default() });
        canvas.text(ui.words(&card.id), row.min + vec2(152.0, 12.0), ui.heading(40.0, Color::WHITE));
        // What stands between two asterisks is green.
        let about = ui.words(&format!("{}_about", card.id)).split('*').zip([PALE, GREEN].into_iter().cycle());
        let style = TextStyle { wrap: row.size().x - 176.0, line_spacing: 0.85, ..ui.body(26.0, PALE) };
        canvas.colored_text(&about.collect::<Vec<_>>(), row.min + vec2(152.0, 62.0), style);
        for pip in (0..card.levels).filter(|_| card.levels <= 10) {
            let at = vec2(row.max.x - 30.0 - 24.0 * (card.levels - 1 - pip) as f32, row.min.y + 36.0);
            canvas.circle(
                at,
                7.0,
                if pip < level {
                    PALE
                } else if pip == level {
                    GREEN
                } else {
                    Color::WHITE.faded(0.12)
                },
            );
        }
    }

    pub fn watch(&self, out: &mut Readouts) {
        out.text("offer", &self.ids.join(" "));
        out.text("card", self.ids.get(self.focus).map_or("none", String::as_str));
        out.number("scroll", self.scroll_px);
    }
}
