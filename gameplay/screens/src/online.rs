//! The menus of an online game. Scenes and cards are shared. The pause menu, the shop and a station open on one machine
//! alone, over a game that goes on.
//!
//! Those pages live in the machine's local state. What they want done travels as a message, and is checked again when
//! it arrives, because the game may have changed meanwhile and the sender may be lying.

use crate::page::{Navigation, Page, PageCommand};
use crate::pause::{Pause, Tab};
use crate::ui::{Ui, play_menu_sound};
use crate::{Content, GameCommand, Screens, WorldInfo, borrow_ui, gear, input, map, players, shop, travel};
use hotsplice_api::prelude::*;
use hotsplice_common::world::ENDING;
use hotsplice_common::{HeroId, Options, Preferences, Progress};

/// A page that the shared game opens on one player's machine.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum OwnPage {
    Shop,
    Travel,
    Modules,
}

/// What the shared game knows of one online player.
#[derive(Serialize, Deserialize, Default)]
pub struct Seat {
    /// The last page that was opened for the player, and a number that tells it from the one before.
    opened: Option<(OwnPage, u32)>,
    pub preferences: Option<Preferences>,
}

pub fn guest_language(seats: &Option<[Seat; 2]>) -> Option<&str> {
    Some(&seats.as_ref()?[HeroId::Tam as usize].preferences.as_ref()?.language)
}

/// One machine's own pages.
#[derive(Serialize, Deserialize, Default)]
pub struct OwnMenus {
    pub pages: Vec<Page>,
    age_ticks: u32,
    /// The shared game's tick at which it opened the last page that this machine has shown.
    opened_at: u32,
    sent: Option<Preferences>,
}

impl OwnMenus {
    /// It is empty offline.
    pub fn read(view: &View) -> OwnMenus {
        view.local_state().unwrap_or_default()
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.pages.first(), Some(Page::Pause(_)))
    }

    /// `ui` with this machine's options and the age of its top page.
    pub fn ui<'a>(&self, ui: Ui<'a>, options: &'a Options) -> Ui<'a> {
        Ui { age_secs: self.age_ticks as f32 * TICK_SECS, ..ui.with_options(options) }
    }

    fn navigate(&mut self, next: Navigation) {
        self.age_ticks = if next.apply(&mut self.pages) { 0 } else { self.age_ticks + 1 };
    }
}

/// A page may be asked for again within this many ticks by a rollback, and must not open twice.
const SAME_OPENING_TICKS: u32 = 20;

impl Screens {
    /// Opens a page for the player who last used something.
    pub(crate) fn open_own_page(&mut self, page: OwnPage) {
        if let Some(seats) = &mut self.seats {
            seats[self.user as usize].opened = Some((page, self.ticks));
        }
    }

    /// Notes that the game has gone online or offline, and closes the pages that do not belong there.
    pub(crate) fn follow_connection(&mut self, view: &View) {
        if view.is_online() == self.seats.is_some() {
            return;
        }
        (self.seats, self.options) = (view.is_online().then(Default::default), Options::read(view));
        self.pages.retain(|page| page.is_shared());
        self.waiting.retain(|(page, _)| page.is_shared());
        self.is_prepared = false;
    }

    /// The options that decide how one hero plays.
    pub fn options_of(&self, hero: HeroId) -> Options {
        let own = self.seats.as_ref().and_then(|seats| seats[hero as usize].preferences.as_ref());
        own.map_or_else(|| self.options.clone(), |own| own.applied_to(&self.options))
    }

    /// The commands that have arrived from the players' own pages, and still hold.
    pub(crate) fn receive(
        &mut self,
        cx: &Context,
        content: Content,
        progress: &Progress,
        world: &WorldInfo,
        hero: HeroId,
    ) -> Option<PageCommand> {
        let (command, ui) = (cx.input_of(hero.player()).message()?, &borrow_ui!(self, content, progress, world));
        let is_free = !self.is_open() && !world.is_hunted;
        let holds = match &command {
            PageCommand::Prefer(preferences) => {
                let seats = self.seats.as_mut()?;
                seats[hero as usize].preferences = Some(preferences.bounded());
                // Scenes and signs are laid out once for both, so they take the larger text.
                let sizes = seats.iter().filter_map(|seat| seat.preferences.as_ref()).map(|it| it.text_size);
                self.options.text_size = sizes.fold(1.0, f32::max);
                if hero == HeroId::Wren {
                    self.options.language.clone_from(&preferences.language);
                }
                false
            }
            PageCommand::Buy { flag, price } => shop::can_buy(ui, flag, *price),
            PageCommand::ToggleModule(flag) => gear::can_toggle(ui, flag),
            PageCommand::Pins(pins) => pins.len() <= map::MAX_PINS && pins.iter().all(|pin| pin.length() < 1e6),
            PageCommand::Ride { room } => {
                is_free && ui.atlas.room(room).is_some() && travel::stations(ui).contains(&room.as_str())
            }
            PageCommand::StartRun { .. } => !self.is_open() && progress.has(ENDING),
            PageCommand::LeaveRun | PageCommand::SkipScene => true,
            PageCommand::Save => !self.is_at_title(),
            _ => false,
        };
        holds.then_some(command)
    }

    /// Runs this machine's own pages, and returns them.
    pub fn tick_local(
        &self,
        cx: &mut Context,
        content: Content,
        progress: &Progress,
        world: &WorldInfo,
    ) -> Result<OwnMenus> {
        let (mut own, options) = (OwnMenus::read(cx), Options::read(cx));
        let preferences = Preferences::of(&options);
        if own.sent.replace(preferences.clone()).as_ref() != Some(&preferences) {
            cx.send_message(&PageCommand::Prefer(preferences))?;
        }
        let (ui, was_open) = (&own.ui(borrow_ui!(self, content, progress, world), &options), !own.pages.is_empty());
        if let Some(page) = own.pages.last_mut() {
            let (input, mut commands) = (input::MenuInput::read(cx, ui, &page.hints(cx, ui), 0..1), Vec::new());
            let next = page.tick(cx, ui, &input, &mut commands)?;
            own.navigate(next);
            for command in commands {
                match command {
                    PageCommand::ResetBindings => cx.reset_bindings(),
                    command => cx.send_message(&command)?,
                }
            }
        } else if let Some(page) = self.page_to_open(cx, ui, &mut own) {
            play_menu_sound(cx, "pause")?;
            own.navigate(Navigation::Open(page));
        }
        if was_open || !own.pages.is_empty() {
            cx.withhold_input();
        }
        cx.set_local_state(&own).map(|()| own)
    }

    fn page_to_open(&self, cx: &Context, ui: &Ui, own: &mut OwnMenus) -> Option<Page> {
        let seat = self.seats.as_ref()?.get(usize::from(cx.local_player()?))?;
        let opened = seat.opened.filter(|(_, tick)| tick.abs_diff(own.opened_at) > SAME_OPENING_TICKS);
        own.opened_at = opened.map_or(own.opened_at, |(_, tick)| tick);
        let pause = |tab| Page::Pause(Box::new(Pause::new(ui, tab, self.is_in_scene())));
        Some(match opened.map(|(page, _)| page) {
            Some(OwnPage::Shop) => Page::Shop(shop::Shop::default()),
            Some(OwnPage::Travel) => Page::Travel(travel::Travel::default()),
            Some(OwnPage::Modules) => Page::Pause(Box::new(Pause::at_modules(ui))),
            // The host chooses a save at the title. The guest can only wait there, or leave.
            None if self.is_at_title() => {
                let leaves = cx.local_player() != Some(0) && cx.input().pressed("pause");
                return leaves.then(|| Page::Players(players::Players::default()));
            }
            None if cx.input().pressed("pause") => pause(Tab::Game),
            None if cx.input().pressed("map") => pause(Tab::Map),
            None => return None,
        })
    }

    /// Carries out what the players' own pages have sent.
    pub(crate) fn obey_messages(
        &mut self,
        cx: &mut Context,
        content: Content,
        progress: &mut Progress,
        world: &WorldInfo,
        game_commands: &mut Vec<GameCommand>,
    ) -> Result {
        let mut bought = None;
        for hero in HeroId::BOTH {
            let Some(command) = self.receive(cx, content, progress, world, hero) else { continue };
            // A purchase sets its flag later in the tick, so the other player's order for the same item would pass.
            if !matches!(&command, PageCommand::Buy { flag, .. } if bought.replace(flag.clone()).as_ref() == Some(flag))
            {
                self.run_command(cx, command, content, progress, world, game_commands)?;
            }
        }
        Ok(())
    }
}
