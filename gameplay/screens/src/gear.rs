//! The gear tab: everything that the hero can do and owns, and how each is used. Modules are fitted here.

use crate::input::{BACK, Hint, MenuInput};
use crate::ui::{self, CYAN, DIM, GOLD, PALE, RULE, Ui, play_menu_sound};
use crate::{Navigation, PageCommand, menu, typeset};
use hotsplice_api::prelude::*;
use hotsplice_common::{Flag, FlagKind, Module, Unlock};
use hotsplice_kit::{Focus, Neighbours, Outcome, layout};

/// What the hero has from the start. The last two stand for all upgrades of their kind.
pub const BASICS: [&str; 6] = ["blade", "guard", "slide", "repair", "health_all", "charge_all"];
/// The heading of each shelf. The modules take two, and the second has none.
const SHELVES: [&str; 3] = ["shelf_basics", "shelf_unlocks", "shelf_modules"];
const CELL_PX: f32 = 39.0;
const COLUMNS: usize = 8;

fn shelves() -> Vec<Vec<Flag>> {
    let modules = Module::NAMES.chunks(COLUMNS).map(|row| row.iter().copied().map(Flag::new).collect());
    [BASICS.map(Flag::new).to_vec(), Unlock::names().map(Flag::new).to_vec()].into_iter().chain(modules).collect()
}

/// The top of a shelf's heading, and of its cells.
fn shelf_tops(ui: &Ui, area: Rect, shelf: usize) -> (f32, f32) {
    let pitch = ((area.size().y - CELL_PX) / SHELVES.len() as f32).floor();
    let headed = shelf.min(SHELVES.len() - 1);
    let heading = area.min.y + headed as f32 * pitch;
    (heading, heading + (ui.line_px() + 8.0).min(pitch - CELL_PX) + (shelf - headed) as f32 * CELL_PX)
}

pub fn on_first_module() -> Focus {
    Focus::on(0, BASICS.len() + Unlock::ALL.len())
}

/// Whether `confirm` would fit a module or take it out. That can be done only at a checkpoint.
pub fn can_toggle(ui: &Ui, flag: &Flag) -> bool {
    let has_room = ui.progress.fitted_count() < ui.content.shop.slot_count(ui.progress);
    let is_owned = flag.kind() == FlagKind::Module && ui.progress.has(flag);
    is_owned && ui.world.is_at_checkpoint && (has_room || !ui.progress.spare_modules.contains(flag))
}

pub fn hints(ui: &Ui, focus: &Focus) -> Vec<Hint> {
    let flag = item(focus);
    let key = if ui.progress.spare_modules.contains(&flag) { "fit" } else { "take_out" };
    can_toggle(ui, &flag).then_some(("confirm", key)).into_iter().chain([BACK]).collect()
}

/// Each item with its area and neighbours. Moving up or down keeps the column, if the other shelf is that long.
fn items(ui: &Ui, area: Rect) -> Vec<(Flag, Rect, Neighbours)> {
    let shelves = shelves();
    let index = |shelf: usize, column: usize| {
        let last = shelves.get(shelf)?.len().checked_sub(1)?;
        Some(shelves[..shelf].iter().map(Vec::len).sum::<usize>() + column.min(last))
    };
    let mut items = Vec::new();
    for (shelf, flags) in shelves.iter().enumerate() {
        for (column, flag) in flags.iter().enumerate() {
            let corner = vec2(area.min.x + column as f32 * CELL_PX, shelf_tops(ui, area, shelf).1);
            let neighbours = Neighbours {
                up: index(shelf.wrapping_sub(1), column),
                down: index(shelf + 1, column),
                left: index(shelf, (column + flags.len() - 1) % flags.len()),
                right: index(shelf, (column + 1) % flags.len()),
            };
            items.push((flag.clone(), rect(corner.x, corner.y, CELL_PX - 2.0, CELL_PX - 2.0), neighbours));
        }
    }
    items
}

pub fn item(focus: &Focus) -> Flag {
    shelves().concat().get(focus.item()).cloned().unwrap_or_else(|| Flag::new(""))
}

/// The text key for the name of an unlock, a shop item or an upgrade. Adding `_about` gives its description.
pub fn name_key(flag: &Flag) -> String {
    match flag.kind() {
        FlagKind::HealthUpgrade => "gear.health".to_owned(),
        FlagKind::ChargeUpgrade => "gear.charge".to_owned(),
        FlagKind::Unlock => format!("finds.{}", flag.name()),
        _ => format!("gear.{}", flag.name()),
    }
}

pub fn tick(
    focus: &mut Focus,
    cx: &mut Context,
    ui: &Ui,
    input: &MenuInput,
    area: Rect,
    commands: &mut Vec<PageCommand>,
) -> Result<Navigation> {
    let items = items(ui, area);
    let neighbours: Vec<_> = items.iter().map(|item| item.2).collect();
    let press = menu::press(input, items.iter().map(|item| item.1).enumerate());
    match press.and_then(|press| focus.press(press, &neighbours)) {
        Some(Outcome::Cancelled) => play_menu_sound(cx, "menu_cancel").map(|()| Navigation::Close),
        Some(Outcome::Moved) => play_menu_sound(cx, "menu_move").map(|()| Navigation::Stay),
        Some(Outcome::Chose(index)) if items[index].0.kind() == FlagKind::Module => {
            let flag = &items[index].0;
            let sound = match (can_toggle(ui, flag), ui.progress.spare_modules.contains(flag)) {
                (true, true) => "module_on",
                (true, false) => "module_off",
                (false, _) => "menu_deny",
            };
            commands.extend(can_toggle(ui, flag).then(|| PageCommand::ToggleModule(flag.clone())));
            play_menu_sound(cx, sound).map(|()| Navigation::Stay)
        }
        _ => Ok(Navigation::Stay),
    }
}

pub fn draw(focus: &Focus, canvas: &mut Canvas, ui: &Ui, mut area: Rect) {
    let is_owned = |flag: &Flag| BASICS.contains(&flag.name()) || ui.progress.has(flag);
    let left = layout::cut_left(&mut area, COLUMNS as f32 * CELL_PX);
    for (shelf, key) in SHELVES.into_iter().enumerate() {
        let line = rect(left.min.x, shelf_tops(ui, left, shelf).0, left.size().x, ui.line_px());
        typeset::heading(canvas, &ui.menu_text(canvas, key), line, 0.0, CYAN, ui.scale());
    }
    let slots = ui.content.shop.slot_count(ui.progress).min(Module::NAMES.len() as u32);
    for slot in 0..slots {
        let at =
            vec2(left.max.x - 8.0 - 11.0 * (slots - 1 - slot) as f32, shelf_tops(ui, left, 2).0 + ui.line_px() / 2.0);
        ui::draw_icon(canvas, if slot < ui.progress.fitted_count() { "slot_full" } else { "slot_empty" }, at);
    }
    for (index, (flag, cell, _)) in items(ui, left).into_iter().enumerate() {
        let is_focused = index == focus.item();
        ui::draw_panel(
            canvas,
            if is_focused { "focus" } else { "inset" },
            cell.grown(f32::from(u8::from(is_focused))),
            1.0,
        );
        match is_owned(&flag) {
            true => ui::draw_item(canvas, &flag, cell.center(), 36.0, if is_focused { ui.secs } else { 0.0 }),
            false => ui::draw_icon(canvas, "lock", cell.center()),
        }
        if ui.progress.spare_modules.contains(&flag) {
            canvas.rect(cell.grown(-2.0), ui::DARK.faded(0.55));
        } else if flag.kind() == FlagKind::Module && is_owned(&flag) {
            ui::draw_icon(canvas, "slot_full", cell.max - vec2(5.0, 5.0));
        }
        if is_focused {
            ui::draw_icon(canvas, "more", vec2(cell.center().x, cell.min.y - 1.0));
        }
    }
    canvas.rect(rect(area.min.x + 6.0, area.min.y, 1.0, area.size().y), RULE);
    layout::cut_left(&mut area, 16.0);
    let flag = item(focus);
    if !is_owned(&flag) {
        typeset::heading(
            canvas,
            &ui.menu_text(canvas, "gear_missing"),
            layout::cut_top(&mut area, 24.0),
            0.0,
            DIM,
            2.0,
        );
        ui::draw_rule(canvas, &mut area);
        let is_sold = ui.content.shop.goods.iter().any(|good| good.flag == flag.name());
        let key = if is_sold { "gear_for_sale" } else { "gear_out_there" };
        return typeset::paragraph(canvas, ui, &ui.menu_text(canvas, key), &mut area, 0.0, DIM);
    }
    if let kind @ (FlagKind::HealthUpgrade | FlagKind::ChargeUpgrade) = flag.kind() {
        let completion = ui.completion_of(kind);
        let line = layout::cut_bottom(&mut area, ui.line_px());
        typeset::label(
            canvas,
            &ui.menu_text_with(
                canvas,
                "gear_found",
                &[("done", completion.done.into()), ("all", completion.all.into())],
            ),
            line,
            0.0,
            GOLD,
            ui.scale(),
        );
    }
    if flag.kind() == FlagKind::Module {
        let key = match (ui.progress.spare_modules.contains(&flag), ui.world.is_at_checkpoint) {
            (false, _) => "module_fitted",
            (true, false) => "module_spare",
            (true, true) if can_toggle(ui, &flag) => "module_free",
            (true, true) => "module_full",
        };
        typeset::label(
            canvas,
            &ui.menu_text(canvas, key),
            layout::cut_bottom(&mut area, ui.line_px()),
            0.0,
            GOLD,
            ui.scale(),
        );
    }
    describe(canvas, ui, &flag, area);
}

/// Draws an item's name and description, and its picture if there is room.
pub fn describe(canvas: &mut Canvas, ui: &Ui, flag: &Flag, mut area: Rect) {
    let area = &mut area;
    let key = name_key(flag);
    typeset::heading(canvas, &ui.text(canvas, &key), layout::cut_top(area, 24.0), 0.0, Color::WHITE, 2.0);
    ui::draw_rule(canvas, area);
    typeset::paragraph(canvas, ui, &ui.text(canvas, &format!("{key}_about")), area, 0.0, PALE);
    if area.size().y > 84.0 {
        ui::draw_item_showcase(canvas, flag, area.center(), ui.secs);
    }
}
