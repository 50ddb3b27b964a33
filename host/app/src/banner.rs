//! A few lines across the top of a shipped game, for what the host has to tell a player whatever the game does.

use hotsplice_api::boundary::{Draw, Quad};
use hotsplice_api::{Color, Layer, TextStyle, rgb, vec2};
use hotsplice_frame::DrawList;
use std::{collections::VecDeque, time::Duration};

const SHOWS_FOR: Duration = Duration::from_secs(10);
const SHORTEST_NEWS: Duration = Duration::from_secs(2);
const LETTER_SHOWS_FOR: Duration = Duration::from_millis(70);
const MARGIN_PX: f32 = 4.0;

/// Shows messages to the player, one after the other.
#[derive(Default)]
pub struct Banner {
    waiting: VecDeque<String>,
    /// How long the first message has been shown.
    shown: Duration,
    /// The latest news and its time left. It is shown while no message waits, and is not kept if it goes unread.
    news: Option<(String, Duration)>,
}

impl Banner {
    pub fn add(&mut self, messages: Vec<String>) {
        self.waiting.extend(messages);
    }

    pub fn show_news(&mut self, news: String) {
        let reading_time = LETTER_SHOWS_FOR * news.len() as u32;
        self.news = Some((news, SHORTEST_NEWS + reading_time));
    }

    /// The messages that have not had all their time on screen.
    pub fn take_unread(&mut self) -> Vec<String> {
        std::mem::take(&mut self.waiting).into()
    }

    /// Draws over a finished frame.
    pub fn draw(&mut self, elapsed: Duration, list: &mut DrawList) {
        let Some(text) = self.waiting.front().or(self.news.as_ref().map(|(news, _)| news)) else { return };
        // The font is as legible in a large view as in one of 360 lines.
        let scale = (list.main.view.y / 360.0).round().max(1.0);
        let style = TextStyle { scale, wrap: list.main.view.x - 2.0 * MARGIN_PX, ..Color::WHITE.into() };
        let size = vec2(list.main.view.x, list.assets.fonts.measure(text, style).y + 2.0 * MARGIN_PX);
        let ground = Quad { center: size / 2.0, size, paint: rgb(0x181c2c).into(), ..Quad::default() };
        let text = Draw::Text {
            text: text.as_str().into(),
            colors: Default::default(),
            at: vec2(MARGIN_PX, MARGIN_PX),
            style,
        };
        // A frame that is already at a limit has no room for it, and then the banner waits.
        if list.add(&[], Draw::Layer(Layer::screen())).and_then(|_| list.add(&[ground], text)).is_ok() {
            let elapsed = elapsed.min(Duration::from_secs(1));
            match &mut self.news {
                Some((_, left)) if self.waiting.is_empty() => *left = left.saturating_sub(elapsed),
                _ => self.shown += elapsed,
            }
        }
        self.news.take_if(|(_, left)| left.is_zero());
        if self.shown >= SHOWS_FOR {
            self.waiting.pop_front();
            self.shown = Duration::ZERO;
        }
    }
}
