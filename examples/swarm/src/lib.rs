//! Swarm: keep a submersible alive for ten minutes among up to 2,000 sea creatures, alone or on a split screen.

mod cards;
mod creatures;
mod dive;
mod grid;
mod hud;
mod menus;
mod scene;
mod sparks;
mod sub;
mod tuning;
mod weapons;
mod widgets;

use cards::{Card, Offer};
use dive::{Dive, Outcome};
use hotsplice_api::prelude::*;
use hotsplice_kit::Rng;
use menus::{Choice, Menus};
use tuning::Tuning;
use widgets::Ui;

#[derive(Serialize, Deserialize)]
enum Screen {
    Title,
    Diving,
    Cards(Offer),
    Paused,
    Over(Outcome),
}

#[derive(Serialize, Deserialize)]
struct Swarm {
    screen: Screen,
    /// On the title screen, a dive with no submersible runs behind the menu.
    dive: Dive,
    menus: Menus,
    cards: Vec<Card>,
    rng: Rng,
}

export_game!(Swarm);

impl Game for Swarm {
    const NAME: &str = "Swarm";
    const VIEW: Vec2 = vec2(1920.0, 1080.0);
    const FIT: ViewFit = ViewFit::Expand;
    const SMOOTH: bool = true;
    const ONLINE_PLAYERS: u8 = 2;
    type Tuning = Tuning;

    fn start(cx: &mut Context, tuning: &Tuning) -> Result<Swarm> {
        let (mut rng, cards) = (Rng::new(cx.seed()), cards::read(cx)?);
        let number = |key: &str| cx.start_value(key).map(|text| text.parse::<u8>()).transpose();
        let (players, minute) = (number("players")?.unwrap_or(0).min(2), number("minute")?.unwrap_or(0));
        let mut dive = Dive::new(players, rng.bits(), tuning);
        dive.skip_to(minute, &cards);
        let screen = if players == 0 { Screen::Title } else { Screen::Diving };
        Ok(Swarm { screen, dive, menus: Menus::new(cx), cards, rng })
    }

    fn refresh(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        self.cards = cards::read(cx)?;
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        if cx.input().pressed("host") {
            cx.host_online();
        } else if cx.input().pressed("join") {
            cx.join_online();
        }
        let wants_pause = cx.input().pressed("pause") || cx.input_of(1).pressed("pause") || cx.notices().focus_lost;
        let mut choice = None;
        match &mut self.screen {
            Screen::Title => {
                self.dive.tick(cx, &self.cards, tuning)?;
                choice = self.menus.tick_title(cx, tuning)?;
            }
            Screen::Diving if wants_pause => self.open(Screen::Paused),
            Screen::Diving => {
                self.dive.tick(cx, &self.cards, tuning)?;
                if let Some(outcome) = self.dive.outcome(tuning) {
                    self.menus.record(cx, &self.dive, outcome)?;
                    self.open(Screen::Over(outcome));
                } else if self.dive.take_level(tuning) {
                    cx.play("sounds/level.wav");
                    self.screen = Screen::Cards(Offer::deal(&self.cards, &self.dive.upgrades, &mut self.rng, tuning));
                }
            }
            Screen::Cards(offer) => {
                if let Some(card) = offer.tick(cx, &self.cards) {
                    card.into_iter().for_each(|card| self.dive.upgrade(card));
                    self.screen = Screen::Diving;
                }
            }
            Screen::Paused => choice = self.menus.tick_paused(cx, self.dive.subs.len(), wants_pause)?,
            Screen::Over(_) => choice = self.menus.tick_over(cx, self.dive.subs.len()),
        }
        match choice {
            Some(Choice::Dive(players)) => {
                self.dive = Dive::new(players, self.rng.bits(), tuning);
                self.open(if players == 0 { Screen::Title } else { Screen::Diving });
            }
            Some(Choice::Resume) => self.screen = Screen::Diving,
            None => {}
        }
        let muffle = if matches!(self.screen, Screen::Diving) { 0.0 } else { 0.7 };
        cx.mix(Bus::Music, Mix { muffle, ..Mix::default() })?;
        cx.keep_playing("sounds/music/dive.ogg", 0, Sound { fade_secs: 1.5, volume: 0.7, ..Sound::on(Bus::Music) })
    }

    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
        let (ui, is_diving) = (Ui::new(canvas, tuning), matches!(self.screen, Screen::Diving));
        scene::draw(canvas, &self.dive, is_diving || matches!(self.screen, Screen::Title), tuning)?;
        canvas.layer(Layer::screen());
        if !self.dive.subs.is_empty() {
            hud::draw(canvas, &ui, &self.dive, &self.menus.name, tuning)?;
        }
        match &self.screen {
            Screen::Title => self.menus.draw_title(canvas, &ui),
            Screen::Diving => canvas.cursor(MouseCursor {
                frame: canvas.image("art/crosshair.png"),
                confined: true,
                ..MouseCursor::default()
            }),
            Screen::Cards(offer) => offer.draw(canvas, &ui, &self.cards, &self.dive)?,
            Screen::Paused => self.menus.draw_paused(canvas, &ui, self.dive.subs.len()),
            Screen::Over(outcome) => self.menus.draw_over(canvas, &ui, &self.dive, *outcome),
        }
        Ok(())
    }

    fn watch(&self, out: &mut Readouts, tuning: &Tuning) -> Result {
        let screen = match &self.screen {
            Screen::Title => "title",
            Screen::Diving => "diving",
            Screen::Cards(offer) => {
                offer.watch(out);
                "cards"
            }
            Screen::Paused => "paused",
            Screen::Over(Outcome::Surfaced) => "won",
            Screen::Over(Outcome::Sunk) => "lost",
        };
        out.text("screen", screen);
        out.text("name", &self.menus.name);
        out.text("language", &widgets::language(out, tuning));
        self.dive.watch(out);
        Ok(())
    }

    /// Finds the words that a language lacks.
    fn check(cx: &mut Context, tuning: &Tuning) -> Result<Vec<String>> {
        let mut keys: BTreeSet<String> = tuning.text.values().flat_map(|words| words.keys().cloned()).collect();
        keys.extend(cards::read(cx)?.iter().flat_map(|card| [card.id.clone(), format!("{}_about", card.id)]));
        let lacking = tuning.text.iter().flat_map(|(language, words)| {
            keys.iter()
                .filter(|key| !words.contains_key(*key))
                .map(move |key| format!("text/{language}.toml: it has no `{key}`"))
        });
        Ok(lacking.collect())
    }
}

impl Swarm {
    fn open(&mut self, screen: Screen) {
        self.screen = screen;
        self.menus.reset();
    }
}
