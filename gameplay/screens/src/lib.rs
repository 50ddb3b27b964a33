//! Everything between the player and the world: the title, saves, menus, dialogue, the shop and the HUD.
//!
//! [`Screens`] holds a stack of pages. The one on top takes all input, and with none the player is in play. It knows
//! the world only as [`WorldInfo`] and [`Progress`], and changes it only through [`GameCommand`]s.

mod backdrop;
mod card;
mod check;
mod controls;
mod credits;
mod dialogue;
mod draw;
mod games;
mod gear;
mod logs;
mod map;
mod online;
mod options;
mod page;
mod pause;
mod players;
mod question;
mod runs;
mod saves;
mod saving;
mod shop;
mod slots;
mod summary;
mod title;
mod travel;

pub use check::faults;
pub use games::is_trial_run;
pub use hotsplice_widgets::objective::Objectives;
pub use hotsplice_widgets::runs::{BestRun, RunInfo, RunTuning, RunsTuning};
pub use hotsplice_widgets::script::{ScriptLine, Scripts};
pub use hotsplice_widgets::{Content, ShopTuning, UsePrompt, WorldInfo};
pub use online::OwnMenus;
pub use saving::last_progress;

use dialogue::Dialogue;
use games::SavedGame;
use hotsplice_api::prelude::*;
use hotsplice_atlas::Atlas;
use hotsplice_common::{Event, Flag, FlagKind, Flags, HeroId, Options, Progress};
use hotsplice_widgets::{hud, input, map_window, menu, objective, script, typeset, ui};
use online::OwnPage;
use page::{Navigation, Page, PageCommand};
use pause::{Pause, Tab};
use slots::{Purpose, Slots};
use ui::{Ui, play_menu_sound};

/// During play, the explored map and the objective are updated once in this many ticks.
const EXPLORE_TICKS: u32 = 8;
/// How long the hero is seen taking a find before its card opens.
const TAKING_TICKS: u32 = 24;
/// How long a scene waits for the hero to land.
const LANDING_TICKS: u32 = 60;

/// What the screens ask of the game.
pub enum GameCommand {
    NewGame,
    Load { slot: String },
    Save,
    SaveIn { slot: String },
    Autosave,
    ShowTitle,
    Ride { room: String },
    StartRun { room: String },
    LeaveRun,
    SetFlag(Flag),
    Shake(f32),
    SeatTam(bool),
}

#[derive(Serialize, Deserialize)]
pub struct Screens {
    /// This machine's options. Online they are the defaults, and `seats` has what each player has sent.
    pub options: Options,
    /// It is `None` offline.
    seats: Option<[online::Seat; 2]>,
    /// The hero who last used a person, a station or a checkpoint.
    pub user: HeroId,
    pages: Vec<Page>,
    /// Pages that events have asked for, each with the ticks that it has waited. They open one at a time, during play.
    waiting: Vec<(Page, u32)>,
    /// The save slot of this game. A trial run has none until the player saves it in one.
    pub slot: Option<String>,
    hud: hud::Hud,
    atlas: Atlas,
    /// Whether the atlas has read everything that the current room or page needs.
    is_prepared: bool,
    objective_location: objective::ObjectiveLocation,
    next_exit: objective::NextExit,
    /// Whether the hero has asked to change modules, so that the gear tab opens in the next tick.
    opens_modules: bool,
    room: String,
    ticks: u32,
    /// The ticks since the top page became the top page.
    age_ticks: u32,
}

/// Builds a `Ui`. It is a macro so that it borrows single fields, and leaves `pages` free to be changed.
macro_rules! borrow_ui {
    ($screens:expr, $content:expr, $progress:expr, $world:expr) => {
        Ui {
            content: $content,
            progress: $progress,
            world: $world,
            options: &$screens.options,
            language: &$screens.options.language,
            guest_language: $crate::online::guest_language(&$screens.seats),
            atlas: &$screens.atlas,
            objective: $screens.objective_location.at,
            next_exit: $screens.next_exit.at,
            secs: $screens.ticks as f32 * TICK_SECS,
            age_secs: $screens.age_ticks as f32 * TICK_SECS,
        }
    };
}
use borrow_ui;

impl Screens {
    /// Creates the screens with no page open.
    pub fn new(view: &View, progress: &Progress, slot: Option<String>) -> Result<Screens> {
        let (pages, waiting, hud, atlas, is_prepared, objective_location, room, ticks, age_ticks) = Default::default();
        let options = Options::read(view);
        let mut screens = Screens {
            options,
            seats: None,
            user: HeroId::Wren,
            pages,
            waiting,
            slot,
            hud,
            atlas,
            is_prepared,
            objective_location,
            next_exit: Default::default(),
            opens_modules: false,
            room,
            ticks,
            age_ticks,
        };
        screens.hud.reset(progress.scrap);
        screens.refresh(view).map(|()| screens)
    }

    pub fn refresh(&mut self, view: &View) -> Result {
        self.is_prepared &= !self.atlas.refresh(view)?;
        Ok(())
    }

    pub fn show_title(&mut self) {
        self.clear();
        self.pages.push(Page::Title(title::Title::default()));
    }

    /// Closes every page, for a game that is new or has just been loaded.
    pub fn begin_play(&mut self, progress: &Progress) {
        self.clear();
        self.hud.reset(progress.scrap);
        (self.room, self.objective_location, self.next_exit) = Default::default();
    }

    fn clear(&mut self) {
        (self.pages, self.waiting, self.age_ticks, self.is_prepared) = Default::default();
    }

    /// Whether a page is open, and so takes the input.
    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn is_at_title(&self) -> bool {
        matches!(self.pages.first(), Some(Page::Title(_)))
    }

    /// Whether the pause menu is open.
    pub fn is_paused(&self) -> bool {
        self.pages.iter().any(|page| matches!(page, Page::Pause(_)))
    }

    /// Whether the top page is a dialogue scene. The world may keep running under one.
    pub fn is_in_scene(&self) -> bool {
        matches!(self.pages.last(), Some(Page::Dialogue(_)))
    }

    /// The name of the object that a scene wants the camera on.
    pub fn looking_at(&self) -> Option<&str> {
        self.pages.iter().find_map(|page| if let Page::Dialogue(it) = page { it.looking_at.as_deref() } else { None })
    }

    /// The room and the object that a scene wants to show in place of the hero.
    pub fn visiting(&self) -> Option<&(String, String)> {
        self.pages.iter().find_map(|page| if let Page::Dialogue(it) = page { it.visiting.as_ref() } else { None })
    }

    /// Shows the time of the run at `index` in the list, which has just ended.
    pub fn show_result(&mut self, view: &View, index: usize, secs: f32, is_best: bool) {
        self.clear();
        self.navigate(view, Navigation::Open(Page::Runs(runs::Runs::with_result(index, secs, is_best))));
    }

    /// The page, if any, whose own backdrop and music replace the world's.
    fn backdrop(&self) -> Option<&Page> {
        let credits = self.pages.iter().rfind(|page| matches!(page, Page::Credits(_) | Page::Closing(_)));
        credits.or(self.pages.first().filter(|page| matches!(page, Page::Title(_))))
    }

    /// The file stems of the music and the ambience to play, if a backdrop hides the world.
    pub fn soundtrack(&self) -> Option<(&'static str, &'static str)> {
        self.backdrop()
            .map(|page| if matches!(page, Page::Title(_)) { ("title", "transit") } else { ("ending", "spire") })
    }

    pub fn on_event(&mut self, event: &Event, content: Content, flags: Flags) -> Result {
        if self.seats.is_some() && matches!(event, Event::UsedStation | Event::UsedCheckpoint) {
            self.open_own_page(if matches!(event, Event::UsedStation) { OwnPage::Travel } else { OwnPage::Modules });
            return Ok(());
        }
        // In the air, the player can press `interact` again before its page has opened.
        let is_repeat = |new: &Page| {
            self.waiting.iter().any(|(page, _)| match (page, new) {
                (Page::Dialogue(one), Page::Dialogue(other)) => one == other,
                pair => matches!(pair, (Page::Travel(_), Page::Travel(_))),
            })
        };
        let page = match event {
            Event::Found { flag, .. } if flag.kind() == FlagKind::Cache => {
                self.hud.announce_cache();
                None
            }
            Event::Found { flag, .. } => card::Card::new(flag).map(Page::Card),
            Event::Talk { script } => {
                let lines = script::choose(content.dialogue, script, flags)?;
                (!lines.is_empty()).then(|| Page::Dialogue(Dialogue::new(lines)))
            }
            Event::UsedStation => Some(Page::Travel(travel::Travel::default())),
            Event::UsedCheckpoint => {
                self.opens_modules = true;
                None
            }
            _ => None,
        };
        let page = page.filter(|page| !is_repeat(page));
        self.waiting.extend(page.map(|page| (page, 0)));
        Ok(())
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        content: Content,
        progress: &mut Progress,
        world: &WorldInfo,
    ) -> Result<Vec<GameCommand>> {
        self.ticks = self.ticks.wrapping_add(1);
        let mut game_commands = Vec::new();
        let notices = cx.notices();
        self.follow_connection(cx);
        self.obey_messages(cx, content, progress, world, &mut game_commands)?;
        self.show_notices(cx, notices)?;
        if self.backdrop().is_none() && !world.is_visiting {
            self.explore(cx, content, progress, world);
        }
        let is_interrupted = notices.focus_lost || notices.pad_unplugged;
        let may_pause = (!self.is_open() || self.is_in_scene()) && !world.is_online;
        let is_pressed = |action| (0..2).any(|player| cx.input_of(player).pressed(action));
        let tab = match may_pause {
            true if is_interrupted || is_pressed("pause") => Some(Tab::Game),
            true if is_pressed("map") => Some(Tab::Map),
            _ => None,
        };
        let opens_modules = std::mem::take(&mut self.opens_modules) && !self.is_open();
        let ui = &borrow_ui!(self, content, progress, world);
        let pause = tab.map(|tab| Pause::new(ui, tab, self.is_in_scene()));
        if let Some(pause) = pause.or_else(|| opens_modules.then(|| Pause::at_modules(ui))) {
            self.navigate(cx, Navigation::Open(Page::Pause(Box::new(pause))));
            play_menu_sound(cx, "pause")?;
        } else {
            self.open_waiting(cx, world);
            for command in self.tick_page(cx, content, progress, world)? {
                self.run_command(cx, command, content, progress, world, &mut game_commands)?;
            }
        }
        progress.ticks = progress.ticks.saturating_add(u32::from(!self.is_open() || self.is_in_scene()));
        self.hud.tick(cx, &borrow_ui!(self, content, progress, world), self.pages.is_empty());
        Ok(game_commands)
    }

    fn open_waiting(&mut self, view: &View, world: &WorldInfo) {
        let Some((page, waited)) = self.waiting.first_mut().filter(|_| self.pages.is_empty()) else { return };
        *waited += 1;
        let is_due = match page {
            Page::Card(_) => *waited > TAKING_TICKS,
            _ => world.is_supported || *waited > LANDING_TICKS,
        };
        if is_due {
            let page = self.waiting.remove(0).0;
            self.navigate(view, Navigation::Open(page));
        }
    }

    fn show_notices(&mut self, cx: &mut Context, notices: Notices) -> Result {
        let key = match notices.save_failure {
            SaveFailure::None if notices.pad_unplugged => "pad_unplugged",
            SaveFailure::None => return Ok(()),
            SaveFailure::DiskFull => "save_disk_full",
            SaveFailure::ReadOnly => "save_read_only",
            SaveFailure::Newer => "save_newer",
            SaveFailure::Other => "save_failed",
        };
        self.hud.show_notice(key);
        play_menu_sound(cx, "menu_deny")
    }

    /// Fills in the map, and follows the objective.
    fn explore(&mut self, view: &View, content: Content, progress: &mut Progress, world: &WorldInfo) {
        let has_arrived = self.room != world.room;
        if has_arrived {
            (self.room, self.is_prepared) = (world.room.to_owned(), false);
            self.next_exit = Default::default();
            self.hud.announce_room();
        }
        if has_arrived || self.ticks.is_multiple_of(EXPLORE_TICKS) {
            self.atlas.room(world.room).inspect(|room| room.explore(progress, world.shown, world.hero));
            if let Some(objective_location) =
                self.objective_location.update(view, &borrow_ui!(self, content, progress, world))
            {
                self.objective_location = objective_location;
                self.hud.corner.announce_objective();
            } else if !has_arrived
                && let Some(next_exit) = self.next_exit.update(view, &borrow_ui!(self, content, progress, world))
            {
                self.next_exit = next_exit;
            }
        }
        // Online, a player's map may open at any time.
        if world.is_online {
            self.atlas.read_one_room(view);
        }
        // Do not read a map in the tick of a room change, which is already slow.
        if !self.is_prepared && !has_arrived {
            let shows_all =
                world.is_online || self.pages.iter().any(|page| matches!(page, Page::Pause(_) | Page::Travel(_)));
            self.is_prepared = match self.atlas.room(world.room).map(|room| room.place) {
                _ if shows_all => !self.atlas.prepare(view, progress, None),
                Some(place) => !self.atlas.prepare(view, progress, Some(place)),
                None => true,
            };
        }
    }

    fn tick_page(
        &mut self,
        cx: &mut Context,
        content: Content,
        progress: &Progress,
        world: &WorldInfo,
    ) -> Result<Vec<PageCommand>> {
        if let Some(Page::Title(title)) = self.pages.first_mut() {
            self.atlas.read_one_room(cx);
            title.secs += TICK_SECS;
        }
        let (ui, mut commands) = (borrow_ui!(self, content, progress, world), Vec::new());
        // A guest has no say over the host's saves.
        let players = if world.is_online && self.is_at_title() { 0..1 } else { 0..2 };
        let Some(page) = self.pages.last_mut() else { return Ok(commands) };
        let input = input::MenuInput::read(cx, &ui, &page.hints(cx, &ui), players);
        let next = page.tick(cx, &ui, &input, &mut commands)?;
        if matches!(page, Page::Options(_) | Page::Pause(_)) {
            self.options = Options::read(cx);
        }
        self.age_ticks += 1;
        self.navigate(cx, next);
        Ok(commands)
    }

    fn navigate(&mut self, view: &View, next: Navigation) {
        if self.seats.is_some() && matches!(next, Navigation::Open(Page::Shop(_))) {
            self.skip_scene();
            return self.open_own_page(OwnPage::Shop);
        }
        if !next.apply(&mut self.pages) {
            return;
        }
        (self.age_ticks, self.is_prepared) = (0, false);
        if matches!(self.pages.last(), Some(Page::Pause(_) | Page::Closing(_))) {
            self.atlas.read_all_rooms(view);
        }
    }

    fn skip_scene(&mut self) {
        if let Some(Page::Dialogue(dialogue)) = self.pages.last_mut() {
            dialogue.skip();
        }
    }

    fn run_command(
        &mut self,
        cx: &mut Context,
        command: PageCommand,
        content: Content,
        progress: &mut Progress,
        world: &WorldInfo,
        game_commands: &mut Vec<GameCommand>,
    ) -> Result {
        match command {
            PageCommand::NewGame { slot } => {
                self.slot = Some(slot.clone());
                game_commands.extend([GameCommand::NewGame, GameCommand::SaveIn { slot }]);
            }
            PageCommand::Load { slot } => game_commands.push(GameCommand::Load { slot }),
            PageCommand::KeepAndLoad { slot, file } => {
                saving::keep_only(cx, &slot, file)?;
                game_commands.push(GameCommand::Load { slot });
            }
            PageCommand::KeepBoth { slot, empty_slot } => saving::keep_both(cx, &slot, &empty_slot)?,
            PageCommand::Delete { slot } => SavedGame::read(cx, &slot).delete(cx)?,
            PageCommand::DeleteAutosave { slot } => SavedGame::read(cx, &slot).delete_autosave(cx)?,
            PageCommand::ChooseSlot => {
                let slots =
                    Slots::new(cx, &borrow_ui!(self, content, progress, world), Purpose::Save, self.slot.as_deref());
                self.navigate(cx, Navigation::Open(Page::Slots(slots)));
            }
            PageCommand::SaveIn { slot } => {
                // Resetting the age makes the page read its slots again.
                self.age_ticks = 0;
                game_commands.push(GameCommand::SaveIn { slot });
            }
            PageCommand::Save => game_commands.push(GameCommand::Save),
            PageCommand::Autosave => game_commands.push(GameCommand::Autosave),
            PageCommand::SaveAndQuit => game_commands.extend([GameCommand::Save, GameCommand::ShowTitle]),
            PageCommand::SeatTam(is_seated) => game_commands.push(GameCommand::SeatTam(is_seated)),
            PageCommand::Prefer(_) => {}
            PageCommand::ResetBindings => cx.reset_bindings(),
            PageCommand::SkipScene => self.skip_scene(),
            PageCommand::SetFlag(flag) => game_commands.push(GameCommand::SetFlag(flag)),
            PageCommand::Shake(strength) => game_commands.push(GameCommand::Shake(strength)),
            PageCommand::Buy { flag, price } => {
                progress.scrap -= price;
                game_commands.extend([GameCommand::SetFlag(flag), GameCommand::Autosave]);
            }
            PageCommand::ToggleModule(flag) => {
                if !progress.spare_modules.remove(&flag) {
                    progress.spare_modules.insert(flag);
                }
                game_commands.push(GameCommand::Autosave);
            }
            PageCommand::StartRun { room } => game_commands.push(GameCommand::StartRun { room }),
            PageCommand::LeaveRun => game_commands.push(GameCommand::LeaveRun),
            PageCommand::Ride { room } => game_commands.push(GameCommand::Ride { room }),
            PageCommand::Pins(pins) => progress.pins = pins,
        }
        Ok(())
    }
}
