//! A control for every tuning value. A change is written to its file, and comes back as any other edit does.

use anyhow::{Context, Result};
use hotsplice_api::tuning::{Schema, Value};
use hotsplice_reload::{Live, tuning_edit};

/// A range wider than this was never declared, and would make a useless slider.
const WIDEST_SLIDER: f64 = 1e6;

struct Walk<'a> {
    search: &'a str,
    /// The file's name, then the keys within it.
    keys: Vec<String>,
    edit: Option<(Vec<String>, Value, bool)>,
}

pub fn show(ui: &mut egui::Ui, live: &Live, search: &str) -> Result<()> {
    let sim = live.session.sim();
    let mut walk = Walk { search, keys: Vec::new(), edit: None };
    ui.spacing_mut().slider_width = 120.0;
    walk.children(ui, &sim.description.tuning, &Value::Table(sim.environment().tuning.values.clone()));
    let Some((keys, value, whole)) = walk.edit else { return Ok(()) };
    let written = tuning_edit::change(&live.project.assets, &sim.environment().tuning, &keys, &value, whole);
    written.with_context(|| format!("`{}` was not saved", keys.join(".")))
}

/// Each (key, its comment, schema, value).
fn children<'a>(schema: &'a Schema, value: &'a Value) -> Vec<(String, &'a str, &'a Schema, &'a Value)> {
    match (schema, value) {
        (Schema::Table(fields), Value::Table(values)) => fields
            .iter()
            .filter(|it| it.data_path.is_none())
            .filter_map(|it| {
                let schema = if let Schema::Optional(schema) = &it.schema { schema } else { &it.schema };
                let value = values.get(&it.name).filter(|value| **value != Value::Absent)?;
                Some((it.name.clone(), it.doc.as_str(), schema, value))
            })
            .collect(),
        (Schema::Named(each), Value::Table(values)) => {
            values.iter().map(|(key, value)| (key.clone(), "", &**each, value)).collect()
        }
        (Schema::List(each) | Schema::Pair(each) | Schema::Color(each), Value::List(values)) => {
            values.iter().enumerate().map(|(index, value)| (index.to_string(), "", &**each, value)).collect()
        }
        _ => Vec::new(),
    }
}

fn matches(path: &str, schema: &Schema, value: &Value, search: &str) -> bool {
    path.to_lowercase().contains(search)
        || children(schema, value)
            .iter()
            .any(|(key, _, schema, value)| matches(&format!("{path}.{key}"), schema, value, search))
}

impl Walk<'_> {
    fn children(&mut self, ui: &mut egui::Ui, schema: &Schema, value: &Value) {
        for (key, doc, schema, value) in children(schema, value) {
            self.keys.push(key.clone());
            if matches(&self.keys.join("."), schema, value, self.search) {
                let response = ui.push_id(&key, |ui| self.control(ui, &key, schema, value)).inner;
                if !doc.is_empty() {
                    response.on_hover_text(doc);
                }
            }
            self.keys.pop();
        }
    }

    fn control(&mut self, ui: &mut egui::Ui, key: &str, schema: &Schema, value: &Value) -> egui::Response {
        let (mut edited, whole) = (value.clone(), matches!(schema, Schema::Number { whole: true, .. }));
        let response = match (&mut edited, schema) {
            (Value::Number(number), &Schema::Number { min, max, .. }) if max - min <= WIDEST_SLIDER => {
                let slider = egui::Slider::new(number, min..=max).clamping(egui::SliderClamping::Edits).text(key);
                ui.add(if whole { slider.integer() } else { slider })
            }
            (Value::Number(number), &Schema::Number { min, max, .. }) => {
                let drag = egui::DragValue::new(number).range(min..=max).prefix(format!("{key} "));
                ui.add(if whole { drag.max_decimals(0) } else { drag.speed(0.1) })
            }
            (Value::Flag(flag), _) => ui.checkbox(flag, key),
            (Value::Text(chosen), Schema::Choice(names)) => {
                let list = egui::ComboBox::from_label(key).selected_text(chosen.as_str());
                list.show_ui(ui, |ui| names.iter().for_each(|name| _ = ui.selectable_value(chosen, name.clone(), name)))
                    .response
            }
            (Value::Text(text), _) => ui.horizontal(|ui| crate::state_view::text_field(ui, text) | ui.label(key)).inner,
            _ => {
                let first_file = self.keys.len() == 1 && ui.min_rect().top() <= ui.clip_rect().top() + 8.0;
                let header = egui::CollapsingHeader::new(key)
                    .default_open(first_file)
                    .open((!self.search.is_empty()).then_some(true));
                header.show(ui, |ui| self.children(ui, schema, value)).header_response
            }
        };
        if edited != *value {
            self.edit = Some((self.keys.clone(), edited, whole));
        }
        response
    }
}
