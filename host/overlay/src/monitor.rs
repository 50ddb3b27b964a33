//! Plots: the game's readouts by tick, and the host's frame and tick times.

use egui_plot::{Line, Plot};
use hotsplice_reload::Live;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

const SAMPLES: usize = 300;

#[derive(Default)]
pub struct Monitor {
    readouts: Map<String, Value>,
    /// (tick, value) for each readout that is ticked.
    plotted: BTreeMap<String, VecDeque<[f64; 2]>>,
    /// The recent (frame, tick) times, in milliseconds.
    times: VecDeque<[f64; 2]>,
}

fn push(samples: &mut VecDeque<[f64; 2]>, sample: [f64; 2]) {
    samples.drain(..(samples.len() + 1).saturating_sub(SAMPLES));
    samples.push_back(sample);
}

fn plot(name: &str) -> Plot<'_> {
    Plot::new(name).height(90.0).allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false)
}

impl Monitor {
    pub fn record(&mut self, live: &mut Live, frame: Duration, shown: bool) {
        push(&mut self.times, [frame, live.tick_time].map(|time| time.as_secs_f64() * 1e3));
        if !shown && self.plotted.is_empty() {
            return;
        }
        let (tick, readouts) = match live.online.shown() {
            Some(sim) => (sim.tick() as f64, sim.readouts()),
            None => (live.session.tick() as f64, live.session.readouts()),
        };
        self.readouts = readouts.unwrap_or_default().values;
        for (name, samples) in &mut self.plotted {
            // After a rewind, what lay ahead is no longer the past.
            samples.retain(|sample| sample[0] < tick);
            let value = self.readouts.get(name).and_then(|value| value.as_f64().or(value.as_bool().map(f64::from)));
            value.into_iter().for_each(|value| push(samples, [tick, value]));
        }
    }

    pub fn show_readouts(&mut self, ui: &mut egui::Ui, search: &str) {
        ui.weak("Tick a readout to plot it.");
        for (name, value) in self.readouts.iter().filter(|(name, _)| name.to_lowercase().contains(search)) {
            let mut plotted = self.plotted.contains_key(name);
            let label = egui::RichText::new(format!("{name:<20} {value}")).monospace();
            ui.add_enabled(!value.is_string(), egui::Checkbox::new(&mut plotted, label));
            if plotted {
                let points = Vec::from(self.plotted.entry(name.clone()).or_default().clone());
                plot(name).show(ui, |plot| plot.line(Line::new(name, points)));
            } else {
                self.plotted.remove(name);
            }
        }
    }

    pub fn show_times(&self, ui: &mut egui::Ui) {
        for (column, name) in ["Frame", "Tick"].into_iter().enumerate() {
            let times = || self.times.iter().map(|sample| sample[column]);
            let (mean, worst) = (times().sum::<f64>() / self.times.len().max(1) as f64, times().fold(0.0, f64::max));
            ui.strong(format!("{name}: {mean:.2} ms, worst {worst:.2} ms"));
            let points: Vec<_> = times().zip(0..).map(|(time, n)| [f64::from(n), time]).collect();
            plot(name).include_y(0.0).show_axes([false, true]).show(ui, |plot| plot.line(Line::new(name, points)));
        }
    }
}
