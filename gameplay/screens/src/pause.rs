//! The pause menu: its tabs, and the contents of the first tab.

use crate::input::{BACK, CHOOSE, Hint, MenuInput};
use crate::map::MapTab;
use crate::menu::{Menu, Rows};
use crate::options::OptionsMenu;
use crate::typeset::{self, KeyCap};
use crate::ui::{self, CYAN, DIM, GOLD, PALE, RULE, Ui, play_menu_sound};
use crate::{Navigation, Page, PageCommand, gear, logs, map_window, objective, runs::Runs};
use hotsplice_api::prelude::*;
use hotsplice_common::world::ENDING;
use hotsplice_kit::{Focus, Outcome, layout};

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum Tab {
    Game,
    Map,
    Gear,
    Logs,
    Options,
}

const TABS: [(Tab, &str); 5] =
    [(Tab::Game, "game"), (Tab::Map, "map"), (Tab::Gear, "gear"), (Tab::Logs, "logs"), (Tab::Options, "options")];

#[derive(Serialize, Deserialize)]
pub struct Pause {
    pub tab: Tab,
    /// Whether the menu was opened during a scene, which it then offers to skip.
    in_scene: bool,
    menu: Menu,
    pub map_tab: MapTab,
    gear: Focus,
    logs: logs::LogsTab,
    settings: OptionsMenu,
}

/// The areas of the button before the tabs, each tab, the button after them, and the panel.
fn tab_layout(ui: &Ui) -> (Rect, [Rect; 5], Rect, Rect) {
    let mut area = ui.page_area();
    let mut bar = layout::cut_top(&mut area, ui.row_px() + 3.0);
    let (before, after) = (layout::cut_left(&mut bar, 44.0), layout::cut_right(&mut bar, 44.0));
    let width = (bar.size().x / TABS.len() as f32).floor();
    (before, TABS.map(|_| layout::cut_left(&mut bar, width)), after, area)
}

pub fn inside(panel: Rect) -> Rect {
    panel.grown(-12.0)
}

impl Pause {
    pub fn new(ui: &Ui, tab: Tab, in_scene: bool) -> Pause {
        let (menu, gear, logs, settings) = Default::default();
        Pause { tab, in_scene, menu, map_tab: MapTab::new(ui), gear, logs, settings }
    }

    /// The menu as a checkpoint opens it, on the first module.
    pub fn at_modules(ui: &Ui) -> Pause {
        Pause { gear: gear::on_first_module(), ..Pause::new(ui, Tab::Gear, false) }
    }

    fn entries(&self, ui: &Ui) -> Vec<&'static str> {
        let (is_in_run, has_runs) = (ui.world.run.is_some(), ui.progress.has(ENDING) && !self.in_scene);
        let entries = [
            ("resume", true),
            ("skip_scene", self.in_scene),
            ("restart_run", is_in_run),
            ("leave_run", is_in_run),
            ("save", !is_in_run),
            ("two_players", true),
            ("save_and_quit", !is_in_run && !ui.world.is_online),
            ("runs", has_runs),
        ];
        entries.into_iter().filter_map(|(entry, is_offered)| is_offered.then_some(entry)).collect()
    }

    pub fn tab_name(&self) -> &'static str {
        TABS[self.tab as usize].1
    }

    pub fn item(&self, view: &View, ui: &Ui) -> String {
        match self.tab {
            Tab::Game => self.entries(ui).get(self.menu.item()).unwrap_or(&"resume").to_string(),
            Tab::Map => self.map_tab.item(ui),
            Tab::Gear => gear::item(&self.gear).into(),
            Tab::Logs => self.logs.item(ui),
            Tab::Options => self.settings.item(view),
        }
    }

    pub fn is_rebinding(&self) -> bool {
        self.settings.is_rebinding()
    }

    pub fn hints(&self, view: &View, ui: &Ui) -> Vec<Hint> {
        match self.tab {
            Tab::Game => vec![CHOOSE, BACK],
            Tab::Map => vec![("zoom", "zoom"), ("confirm", "pin"), BACK],
            Tab::Gear => gear::hints(ui, &self.gear),
            Tab::Logs => self.logs.hints(view, ui, inside(tab_layout(ui).3)),
            Tab::Options => self.settings.hints(view),
        }
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        let (before, tabs, after, panel) = tab_layout(ui);
        if !self.is_rebinding() {
            // Escape is bound to both `pause` and `cancel`. It acts as `cancel`, which goes back one step.
            let toggled =
                (input.pressed(cx, "pause") && !input.cancel) || (self.tab == Tab::Map && input.pressed(cx, "map"));
            if toggled {
                return play_menu_sound(cx, "menu_cancel").map(|()| Navigation::Close);
            }
            let clicked = |area: &Rect| input.pointer.clicked && area.contains(input.pointer.at);
            let step = |by: usize| TABS[(self.tab as usize + by) % TABS.len()].0;
            let wanted = match tabs.iter().position(clicked) {
                Some(tab) => TABS[tab].0,
                None if input.pressed(cx, "tab_left") || clicked(&before) => step(TABS.len() - 1),
                None if input.pressed(cx, "tab_right") || clicked(&after) => step(1),
                None if input.pressed(cx, "map") => Tab::Map,
                None => self.tab,
            };
            if std::mem::replace(&mut self.tab, wanted) != wanted {
                return play_menu_sound(cx, "menu_tab").map(|()| Navigation::Stay);
            }
        }
        let area = inside(panel);
        match self.tab {
            Tab::Game => self.tick_game(cx, ui, input, area, commands),
            Tab::Map => self.map_tab.tick(cx, ui, input, panel, commands),
            Tab::Gear => gear::tick(&mut self.gear, cx, ui, input, area, commands),
            Tab::Logs => self.logs.tick(cx, ui, input, area),
            Tab::Options => self.settings.tick(cx, ui, input, area),
        }
    }

    fn tick_game(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        area: Rect,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        let entries = self.entries(ui);
        let chosen = match self.menu.tick(cx, input, Rows::new(ui, columns(ui, area).0, entries.len()))? {
            Some(Outcome::Chose(entry)) => entries[entry],
            Some(Outcome::Cancelled) => return Ok(Navigation::Close),
            _ => return Ok(Navigation::Stay),
        };
        play_menu_sound(cx, "menu_confirm")?;
        let (command, next) = match chosen {
            "skip_scene" => (PageCommand::SkipScene, Navigation::Close),
            "restart_run" => (PageCommand::StartRun { room: ui.world.room.to_owned() }, Navigation::Close),
            "leave_run" => (PageCommand::LeaveRun, Navigation::Close),
            "runs" => return Ok(Navigation::Replace(Page::Runs(Runs::default()))),
            "two_players" => return Ok(Navigation::Replace(Page::Players(Default::default()))),
            "save" if ui.world.is_online => (PageCommand::Save, Navigation::Close),
            "save" => (PageCommand::ChooseSlot, Navigation::Stay),
            "save_and_quit" => (PageCommand::SaveAndQuit, Navigation::Stay),
            _ => return Ok(Navigation::Close),
        };
        commands.push(command);
        Ok(next)
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let (before, tabs, after, panel) = tab_layout(ui);
        for ((tab, name), area) in TABS.into_iter().zip(tabs) {
            let is_on = tab == self.tab;
            let area =
                Rect { min: area.min + vec2(1.0, if is_on { 0.0 } else { 3.0 }), max: area.max + vec2(-1.0, 1.0) };
            ui::draw_panel(canvas, if is_on { "tab_on" } else { "tab" }, area, 1.0);
            let color = if is_on { Color::WHITE } else { DIM };
            typeset::heading(canvas, &ui.menu_text(canvas, name), area.grown(-3.0), 0.5, color, ui.scale().min(1.5));
        }
        for (action, area) in [("tab_left", before), ("tab_right", after)] {
            let scale = ui.scale().min(1.5);
            let key_cap = KeyCap::of_action(canvas, action, scale);
            key_cap.draw(canvas, area.center() - vec2(key_cap.width_px / 2.0, 0.0), scale, 1.0);
        }
        ui::draw_panel(canvas, "panel", panel, 0.97);
        let area = inside(panel);
        match self.tab {
            Tab::Game => self.draw_game(canvas, ui, area),
            Tab::Map => self.map_tab.draw(canvas, ui, panel),
            Tab::Gear => gear::draw(&self.gear, canvas, ui, area),
            Tab::Logs => self.logs.draw(canvas, ui, area),
            Tab::Options => self.settings.draw(canvas, ui, area),
        }
    }

    fn draw_game(&self, canvas: &mut Canvas, ui: &Ui, area: Rect) {
        let (menu, mut figures_area, mut facts) = columns(ui, area);
        canvas.rect(rect(menu.max.x + 8.0, area.min.y, 1.0, area.size().y), RULE);
        self.menu.draw_labels(canvas, ui, menu, true, &self.entries(ui));
        let progress = ui.progress;
        let figures = [
            ("time", ui::clock(progress.ticks)),
            ("completion", format!("{}%", ui.completion(progress).percent())),
            ("scrap", progress.scrap.to_string()),
            ("deaths", progress.deaths.to_string()),
        ];
        for (key, value) in figures.iter().rev() {
            let line = layout::cut_bottom(&mut figures_area, ui.line_px() + 2.0);
            typeset::name_and_value(canvas, (&ui.menu_text(canvas, key), DIM), (value, PALE), line, ui.scale());
        }

        let title = ui.room_title(canvas, ui.world.room).unwrap_or_else(|| ui.world.room.to_owned());
        typeset::heading(canvas, &title, layout::cut_top(&mut facts, 24.0), 0.0, Color::WHITE, 2.0);
        if let Some(room) = ui.atlas.room(ui.world.room) {
            let line = layout::cut_top(&mut facts, ui.line_px());
            typeset::label(canvas, &ui.text(canvas, &format!("areas.{}", room.area)), line, 0.0, CYAN, ui.scale());
        }
        ui::draw_rule(canvas, &mut facts);
        if let Some(step) = objective::step(ui) {
            ui::draw_icon(canvas, "objective", facts.min + vec2(5.0, ui.line_px() / 2.0));
            facts.min.x += 16.0;
            typeset::paragraph(canvas, ui, &ui.text(canvas, &step.text), &mut facts, 0.0, GOLD);
            facts.min += vec2(-16.0, 6.0);
        }
        if let Some(center) = ui.hero_in_world().filter(|_| facts.size().y > 48.0) {
            map_window::draw(canvas, ui, facts, center, 2.0, ui.world.room);
        }
    }
}

/// The areas of the menu, of the four figures under it, and of the facts about the room.
fn columns(ui: &Ui, mut area: Rect) -> (Rect, Rect, Rect) {
    let mut menu = layout::cut_left(&mut area, 110.0 + 60.0 * ui.scale());
    layout::cut_left(&mut area, 20.0);
    let figures = layout::cut_bottom(&mut menu, 4.0 * (ui.line_px() + 2.0));
    (menu, figures, area)
}
