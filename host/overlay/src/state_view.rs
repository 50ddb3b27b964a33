//! The game's state as a tree that can be searched and edited.

use anyhow::Result;
use hotsplice_reload::Session;
use hotsplice_runner::state_tree;
use serde_json::Value;
use std::time::{Duration, Instant};

/// A large state takes a while to read, and nobody reads faster than this.
const REFRESH: Duration = Duration::from_millis(100);
/// The most rows shown of one list or map. Searching finds the others.
const MAX_ROWS: usize = 100;

#[derive(Default)]
pub struct StateView {
    tree: Value,
    read: Option<Instant>,
}

impl StateView {
    pub fn show(&mut self, ui: &mut egui::Ui, session: &mut Session, search: &str) -> Result<()> {
        if self.read.is_none_or(|read| read.elapsed() > REFRESH) {
            (self.tree, self.read) = (state_tree::get(&session.state()?, "")?, Some(Instant::now()));
        }
        let mut edit = None;
        rows(ui, "", &self.tree, search, &mut edit);
        let Some((path, value)) = edit else { return Ok(()) };
        self.read = None;
        session.set_state(&path, &value)
    }
}

/// Each (label, path, value).
fn children<'a>(path: &'a str, value: &'a Value) -> impl Iterator<Item = (String, String, &'a Value)> {
    let dot = if path.is_empty() { "" } else { "." };
    let fields = value
        .as_object()
        .into_iter()
        .flatten()
        .map(move |(key, value)| (key.clone(), format!("{path}{dot}{key}"), value));
    let items = value.as_array().into_iter().flatten().enumerate();
    fields.chain(items.map(move |(index, value)| (format!("[{index}]"), format!("{path}[{index}]"), value)))
}

/// Whether a value matches the search, by its path or by a word that it holds.
fn matches(path: &str, value: &Value, search: &str) -> bool {
    [Some(path), value.as_str()].into_iter().flatten().any(|text| text.to_lowercase().contains(search))
        || children(path, value).any(|(_, path, value)| matches(&path, value, search))
}

fn rows(ui: &mut egui::Ui, path: &str, value: &Value, search: &str, edit: &mut Option<(String, Value)>) {
    let mut found = children(path, value).filter(|(_, path, value)| matches(path, value, search));
    for (label, path, value) in found.by_ref().take(MAX_ROWS) {
        ui.push_id(&label, |ui| {
            if value.is_object() || value.is_array() {
                let header = egui::CollapsingHeader::new(&label).open((!search.is_empty()).then_some(true));
                header.show(ui, |ui| rows(ui, &path, value, search, edit));
            } else {
                ui.horizontal(|ui| {
                    ui.label(&label);
                    *edit =
                        leaf(ui, value).filter(|edited| edited != value).map(|edited| (path, edited)).or(edit.take());
                });
            }
        });
    }
    if found.next().is_some() {
        ui.weak("Search to see the rest.");
    }
}

fn leaf(ui: &mut egui::Ui, value: &Value) -> Option<Value> {
    match value.clone() {
        Value::Bool(mut flag) => ui.checkbox(&mut flag, "").changed().then(|| flag.into()),
        Value::Number(number) if number.is_f64() => {
            let mut number = number.as_f64()?;
            ui.add(egui::DragValue::new(&mut number).speed(0.5).update_while_editing(false))
                .changed()
                .then(|| number.into())
        }
        Value::Number(number) if number.as_i64().is_some_and(|number| number.abs() < 1 << 53) => {
            let mut number = number.as_i64()?;
            ui.add(egui::DragValue::new(&mut number).speed(0.1).update_while_editing(false))
                .changed()
                .then(|| number.into())
        }
        Value::String(mut text) => {
            text_field(ui, &mut text);
            Some(text.into())
        }
        // `null` and numbers too large to drag are edited as JSON.
        other => {
            let mut text = other.to_string();
            text_field(ui, &mut text);
            serde_json::from_str(&text).ok()
        }
    }
}

/// Changes `text` only when Enter is pressed, so that half a word is never applied.
pub fn text_field(ui: &mut egui::Ui, text: &mut String) -> egui::Response {
    let id = ui.scope_id().with("text");
    let mut draft = ui.data_mut(|data| data.remove_temp::<String>(id)).unwrap_or_else(|| text.clone());
    let response = ui.add(egui::TextEdit::singleline(&mut draft).id(id).desired_width(150.0));
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, draft));
    } else if response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
        *text = draft;
    }
    response
}
