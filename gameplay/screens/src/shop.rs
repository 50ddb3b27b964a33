//! The shop: `tuning/shop.toml`.

use crate::keys::{Hint, Keys};
use crate::menu::{Menu, Rows};
use crate::ui::{self, CYAN, DIM, GOLD, MIDDLE, RULE, Ui, blip};
use crate::{Next, Order, gear, words};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Outcome, layout};
use hotsplice_widgets::Good;

/// The presses that hurried the keeper's greeting along must not buy anything.
pub const DEAF_SECS: f32 = 0.4;
pub const HINTS: [Hint; 2] = [("confirm", "buy"), ("cancel", "leave")];

/// A shop outside the world has everything.
fn stock<'a>(ui: &Ui<'a>) -> Vec<&'a Good> {
    let shop = ui.content.shop;
    let rank = |area: &str| shop.areas.iter().position(|it| it == area);
    let here = ui.atlas.room(ui.here.room).and_then(|room| rank(&room.area)).unwrap_or(usize::MAX);
    shop.goods.iter().filter(|good| rank(&good.area) <= Some(here)).collect()
}

#[derive(Serialize, Deserialize, Default)]
pub struct Shop {
    pub menu: Menu,
}

/// The panel, its heading, the rows, and the description.
fn places(ui: &Ui) -> (Rect, Rect, Rows, Rect) {
    let size = vec2(352.0 + 128.0 * ui.scale(), (160.0 + 90.0 * ui.scale()).min(ui.page_area().size().y));
    let panel = layout::place(ui.page_area(), size, MIDDLE);
    let mut area = panel.grown(-12.0);
    let heading = layout::cut_top(&mut area, 34.0);
    let rows = Rows::new(ui, layout::cut_left(&mut area, 130.0 + 80.0 * ui.scale()), stock(ui).len());
    layout::cut_left(&mut area, 18.0);
    (panel, heading, Rows { row_px: rows.row_px.max(22.0), ..rows }, area)
}

impl Shop {
    pub fn item(&self, ui: &Ui) -> String {
        stock(ui).get(self.menu.item()).map_or_else(String::new, |good| good.flag.clone())
    }

    pub fn tick(&mut self, cx: &mut Context, ui: &Ui, keys: &Keys, orders: &mut Vec<Order>) -> Result<Next> {
        self.menu.focus.busy = ui.age_secs < DEAF_SECS && !keys.cancel;
        match self.menu.tick(cx, keys, places(ui).2)? {
            Some(Outcome::Cancelled) => return Ok(Next::Close),
            Some(Outcome::Chose(item)) => {
                let good = stock(ui)[item];
                let may_buy = !ui.progress.has(&good.flag) && ui.progress.scrap >= good.price;
                orders.extend(may_buy.then(|| Order::Buy { flag: good.flag.clone(), price: good.price }));
                blip(cx, if may_buy { "buy" } else { "menu_deny" })?;
            }
            _ => {}
        }
        Ok(Next::Stay)
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let ((panel, mut heading, rows, mut about), stock, scale) = (places(ui), stock(ui), ui.scale());
        ui::plate(canvas, "panel", panel, 0.97);
        let mut line = layout::cut_top(&mut heading, 24.0);
        ui::rule(canvas, &mut heading);
        words::heading(canvas, &ui.word("shop"), line, 0.0, Color::WHITE, 2.0);
        ui::scrap(canvas, layout::cut_right(&mut line, 16.0).center());
        words::label(canvas, &ui.progress.scrap.to_string(), line, 1.0, GOLD, 2.0);
        self.menu.draw(canvas, ui, rows, true, &|canvas, item, mut area, color| {
            let (good, is_sold) = (stock[item], ui.progress.has(&stock[item].flag));
            ui::token(canvas, &good.flag, layout::cut_left(&mut area, 20.0).center() - vec2(2.0, 0.0), 18.0, 0.0);
            let mut price = layout::cut_right(&mut area, 14.0 + 22.0 * scale);
            let mark = layout::cut_right(&mut price, 14.0).center() + vec2(2.0, 0.0);
            if is_sold {
                ui::icon(canvas, "check", mark);
            } else {
                let is_dear = good.price > ui.progress.scrap;
                if is_dear {
                    ui::icon(canvas, "lock", mark)
                } else {
                    ui::scrap(canvas, mark)
                }
                words::label(canvas, &good.price.to_string(), price, 1.0, if is_dear { DIM } else { GOLD }, scale);
            }
            words::label(
                canvas,
                &ui.text(&gear::name_key(&good.flag)),
                area,
                0.0,
                if is_sold { DIM } else { color },
                scale,
            );
        });
        canvas.rect(rect(about.min.x - 10.0, about.min.y, 1.0, about.size().y), RULE);
        let Some(good) = stock.get(self.menu.item()) else { return };
        let (status, color) = match good.price.saturating_sub(ui.progress.scrap) {
            _ if ui.progress.has(&good.flag) => (ui.word("shop_sold"), CYAN),
            0 => (ui.phrase("shop_price", &[&good.price]), GOLD),
            short => (ui.phrase("shop_short", &[&short]), DIM),
        };
        words::label(canvas, &status, layout::cut_bottom(&mut about, ui.line_px()), 0.0, color, scale);
        gear::describe(canvas, ui, &good.flag, about);
    }
}
