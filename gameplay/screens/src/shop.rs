//! The shop: `tuning/shop.toml`.

use crate::input::{Hint, MenuInput};
use crate::menu::{Menu, Rows};
use crate::ui::{self, CYAN, DIM, GOLD, MIDDLE, RULE, Ui, play_menu_sound};
use crate::{Navigation, PageCommand, gear, typeset};
use hotsplice_api::prelude::*;
use hotsplice_common::Flag;
use hotsplice_kit::{Outcome, layout};
use hotsplice_widgets::ShopItem;

/// The shop ignores input at first, so that presses meant for the shopkeeper's greeting buy nothing.
pub const INPUT_DELAY_SECS: f32 = 0.4;

/// The items that this room's shop sells. A shop outside the world file sells everything.
fn stock<'a>(ui: &Ui<'a>) -> Vec<&'a ShopItem> {
    let shop = ui.content.shop;
    let rank = |area: &str| shop.areas.iter().position(|it| it == area);
    let current_rank = ui.atlas.room(ui.world.room).and_then(|room| rank(&room.area)).unwrap_or(usize::MAX);
    shop.goods.iter().filter(|good| rank(&good.area) <= Some(current_rank)).collect()
}

/// Whether this shop sells an item at that price, and the player can pay and does not have it.
pub fn can_buy(ui: &Ui, flag: &Flag, price: u32) -> bool {
    let is_for_sale = stock(ui).iter().any(|good| good.flag == flag.name() && good.price == price);
    is_for_sale && !ui.progress.has(flag) && ui.progress.scrap >= price
}

#[derive(Serialize, Deserialize, Default)]
pub struct Shop {
    pub menu: Menu,
}

/// The layout of the panel, its heading, the rows, and the description.
fn panel_layout(ui: &Ui) -> (Rect, Rect, Rows, Rect) {
    let size = vec2(352.0 + 128.0 * ui.scale(), (160.0 + 90.0 * ui.scale()).min(ui.page_area().size().y));
    let panel = layout::place(ui.page_area(), size, MIDDLE);
    let mut area = panel.grown(-12.0);
    let heading = layout::cut_top(&mut area, 34.0);
    let rows = Rows::new(ui, layout::cut_left(&mut area, 130.0 + 80.0 * ui.scale()), stock(ui).len());
    layout::cut_left(&mut area, 18.0);
    (panel, heading, Rows { row_px: rows.row_px.max(22.0), ..rows }, area)
}

impl Shop {
    pub fn hints(&self, ui: &Ui) -> Vec<Hint> {
        let is_for_sale = !ui.progress.has(self.item(ui));
        is_for_sale.then_some(("confirm", "buy")).into_iter().chain([("cancel", "leave")]).collect()
    }

    pub fn item(&self, ui: &Ui) -> String {
        stock(ui).get(self.menu.item()).map_or_else(String::new, |good| good.flag.clone())
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        self.menu.focus.busy = ui.age_secs < INPUT_DELAY_SECS && !input.cancel;
        match self.menu.tick(cx, input, panel_layout(ui).2)? {
            Some(Outcome::Cancelled) => return Ok(Navigation::Close),
            Some(Outcome::Chose(item)) => {
                let good = stock(ui)[item];
                let may_buy = can_buy(ui, &good.to_flag(), good.price);
                commands.extend(may_buy.then(|| PageCommand::Buy { flag: good.to_flag(), price: good.price }));
                play_menu_sound(cx, if may_buy { "buy" } else { "menu_deny" })?;
            }
            _ => {}
        }
        Ok(Navigation::Stay)
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let ((panel, mut heading, rows, mut about), stock, scale) = (panel_layout(ui), stock(ui), ui.scale());
        ui::draw_panel(canvas, "panel", panel, 0.97);
        let mut line = layout::cut_top(&mut heading, 24.0);
        ui::draw_rule(canvas, &mut heading);
        typeset::heading(canvas, &ui.menu_text(canvas, "shop"), line, 0.0, Color::WHITE, 2.0);
        ui::draw_scrap_icon(canvas, layout::cut_right(&mut line, 16.0).center(), 1.0);
        typeset::label(canvas, &ui.progress.scrap.to_string(), line, 1.0, GOLD, 2.0);
        self.menu.draw(canvas, ui, rows, true, &|canvas, item, mut area, color| {
            let (good, is_sold) = (stock[item], ui.progress.has(&stock[item].flag));
            ui::draw_item(
                canvas,
                &good.to_flag(),
                layout::cut_left(&mut area, 20.0).center() - vec2(2.0, 0.0),
                18.0,
                0.0,
            );
            let mut price = layout::cut_right(&mut area, 14.0 + 22.0 * scale);
            let marker = layout::cut_right(&mut price, 14.0).center() + vec2(2.0, 0.0);
            if is_sold {
                ui::draw_icon(canvas, "check", marker);
            } else {
                let is_dear = good.price > ui.progress.scrap;
                if is_dear {
                    ui::draw_icon(canvas, "lock", marker)
                } else {
                    ui::draw_scrap_icon(canvas, marker, 1.0)
                }
                typeset::label(canvas, &good.price.to_string(), price, 1.0, if is_dear { DIM } else { GOLD }, scale);
            }
            typeset::label(
                canvas,
                &ui.text(canvas, &gear::name_key(&good.to_flag())),
                area,
                0.0,
                if is_sold { DIM } else { color },
                scale,
            );
        });
        canvas.rect(rect(about.min.x - 10.0, about.min.y, 1.0, about.size().y), RULE);
        let Some(good) = stock.get(self.menu.item()) else { return };
        let (status, color) = match good.price.saturating_sub(ui.progress.scrap) {
            _ if ui.progress.spare_modules.contains(good.flag.as_str()) => (ui.menu_text(canvas, "shop_spare"), CYAN),
            _ if ui.progress.has(&good.flag) => (ui.menu_text(canvas, "shop_sold"), CYAN),
            0 => (ui.menu_text_with(canvas, "shop_price", &[("count", good.price.into())]), GOLD),
            short => (ui.menu_text_with(canvas, "shop_short", &[("count", short.into())]), DIM),
        };
        typeset::label(canvas, &status, layout::cut_bottom(&mut about, ui.line_px()), 0.0, color, scale);
        gear::describe(canvas, ui, &good.to_flag(), about);
    }
}
