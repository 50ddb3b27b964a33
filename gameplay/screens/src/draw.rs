//! Drawing the screens, and their readouts.

use crate::pause::Pause;
use crate::ui::{self, Ui};
use crate::{Content, OwnMenus, Page, Screens, WorldInfo, backdrop, borrow_ui, input, objective};
use hotsplice_api::prelude::*;
use hotsplice_common::{Options, Progress};

impl Screens {
    /// Draws the backdrop that replaces the world, and returns whether there is one.
    pub fn draw_backdrop(&self, canvas: &mut Canvas) -> bool {
        let lag = TICK_SECS * (1.0 - canvas.blend());
        match self.backdrop() {
            Some(Page::Title(title)) => backdrop::city(canvas, title.secs - lag, true),
            Some(Page::Credits(credits)) => backdrop::heights(canvas, credits.secs - lag),
            Some(_) => backdrop::city(canvas, self.age_ticks as f32 * TICK_SECS - lag, false),
            None => return false,
        }
        true
    }

    /// The options to draw with. Online they are this machine's own, but for the size of the text that both read.
    pub fn shown_options(&self, view: &View) -> Options {
        if view.is_online() {
            Options { text_size: self.options.text_size, ..Options::read(view) }
        } else {
            self.options.clone()
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, content: Content, progress: &Progress, world: &WorldInfo) {
        let (own, options) = (OwnMenus::read(canvas), self.shown_options(canvas));
        let ui = borrow_ui!(self, content, progress, world).with_options(&options);
        canvas.layer(Layer::screen());
        if !own.pages.is_empty() {
            let options = Options::read(canvas);
            draw_pages(canvas, &own.ui(ui, &options), &own.pages);
        } else if self.pages.is_empty() {
            self.hud.draw(canvas, &ui);
        } else {
            draw_pages(canvas, &ui, &self.pages);
        }
        self.hud.draw_notices(canvas, &ui);
    }

    pub fn watch(&self, out: &mut Readouts, content: Content, progress: &Progress, world: &WorldInfo) {
        let (own, ui) = (OwnMenus::read(out), borrow_ui!(self, content, progress, world));
        let (top, ui) = own.pages.last().map_or((self.pages.last(), ui), |top| (Some(top), own.ui(ui, ui.options)));
        out.text("screen", top.map_or("play", Page::name));
        out.count("completion", ui.completion(progress).percent().into());
        out.text("menu.item", &top.map_or_else(|| "none".to_owned(), |page| page.item(out, &ui)));
        out.flag("menu.busy", top.is_some_and(|page| page.is_busy(&ui)));
        out.count("menu.waiting", self.waiting.len() as i64);
        out.text("menu.notice", self.hud.notice.as_deref().unwrap_or("none"));
        out.text("slot", self.slot.as_deref().unwrap_or("none"));
        out.text("objective", objective::step(&ui).map_or("none", |step| &step.until));
        let guide = ui.guide().map_or(Vec2::ZERO, |at| at - world.hero);
        out.number("guide.dx", guide.x);
        out.number("guide.dy", guide.y);
        out.text("sign", world.sign.unwrap_or("none"));
        let panels = [&self.hud.sign, &self.hud.corner.objective_panel, &self.hud.title_panel];
        let panels = panels.into_iter().filter_map(|panel| panel.area);
        let is_hidden = |area: &Rect| panels.clone().any(|panel| panel.moved(world.shown.min).overlaps(*area));
        out.count("hud.covers", world.actors.iter().chain(&world.landmarks).filter(|it| is_hidden(it)).count() as i64);
        out.number("hud.vitals_opacity", self.hud.vitals.opacity());
        self.hud.title_panel.area.into_iter().for_each(|area| out.number("hud.title_y", area.min.y));
        out.count("modules.fitted", progress.fitted_count().into());
        out.count("modules.slots", content.shop.slot_count(progress).into());
        let pause = if let Some(Page::Pause(pause)) = top { Some(pause) } else { None };
        out.text("menu.tab", pause.map_or("none", |pause| pause.tab_name()));
        if let Some(Pause { map_tab, .. }) = pause.map(Box::as_ref) {
            out.number("map.x", map_tab.center.x);
            out.number("map.y", map_tab.center.y);
            out.count("map.zoom", map_tab.zoom as i64);
            out.count("map.pins", progress.pins.len() as i64);
            out.text(
                "map.marks",
                &self.atlas.markers(progress).iter().map(|marker| marker.icon()).collect::<Vec<_>>().join(" "),
            );
        }
    }
}

fn draw_pages(canvas: &mut Canvas, ui: &Ui, pages: &[Page]) {
    let Some(top) = pages.last() else { return };
    if !matches!(top, Page::Title(_) | Page::Dialogue(_) | Page::Credits(_) | Page::Closing(_)) {
        canvas.rect(ui::VIEW, ui::DARK.faded(if matches!(top, Page::Pause(_)) { 0.85 } else { 0.6 }));
    }
    if let [.., under, Page::Question(_)] = pages {
        under.draw(canvas, ui);
    }
    top.draw(canvas, ui);
    input::draw_hints(canvas, ui, &top.hints(canvas, ui));
}
