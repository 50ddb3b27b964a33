//! The bar along the bottom: pause, step, speed, scrubbing and the loop.

use anyhow::Result;
use hotsplice_api::TICK_RATE;
use hotsplice_reload::Live;

#[derive(Default)]
pub struct Timeline {
    /// Where a loop will begin, once its end is marked.
    mark: Option<u64>,
}

pub fn clock_text(tick: u64) -> String {
    let secs = tick / u64::from(TICK_RATE);
    format!("{}:{:02}", secs / 60, secs % 60)
}

/// Going on after a fault tries the same tick again.
pub fn toggle_pause(live: &mut Live) {
    live.paused = !live.is_halted();
    live.session.status.resume();
}

impl Timeline {
    pub fn show(&mut self, ui: &mut egui::Ui, live: &mut Live, steps_asked: &mut u32) -> Result<()> {
        let (reach, now) = (live.session.reach(), live.session.tick());
        let mut tick = now;
        egui::Panel::bottom("timeline").show(ui, |ui| {
            ui.add_space(4.0);
            ui.spacing_mut().slider_width = ui.available_width();
            ui.add(egui::Slider::new(&mut tick, reach.clone()).show_value(false).smart_aim(false).trailing_fill(true));
            ui.horizontal(|ui| {
                let play = if now < *reach.end() && live.looping.is_none() { "Play on from here" } else { "Play" };
                // One width for every label, or a second click on its neighbour would land here and replace the future.
                let button = egui::Button::new(if live.is_halted() { play } else { "Pause" });
                if ui.add_sized([120.0, 20.0], button).on_hover_text("F2").clicked() {
                    toggle_pause(live);
                }
                for (label, by) in [("-1 s", -i64::from(TICK_RATE)), ("-1", -1)] {
                    if ui.button(label).clicked() {
                        tick = now.saturating_add_signed(by);
                    }
                }
                if ui.button("Step").on_hover_text("F3").clicked() {
                    (live.paused, *steps_asked) = (true, *steps_asked + 1);
                }
                ui.spacing_mut().slider_width = 90.0;
                ui.add(egui::Slider::new(&mut live.speed, 0.05..=4.0).logarithmic(true).suffix("×").max_decimals(2));
                ui.separator();
                self.loop_buttons(ui, live);
                ui.separator();
                let kept = live.session.history_bytes() as f32 / 1e6;
                ui.monospace(format!("tick {now} ({}) of {}, {kept:.1} MB kept", clock_text(now), reach.end()));
            });
            ui.add_space(2.0);
        });
        if tick != now {
            live.paused = true;
            live.session.seek(tick)?;
        }
        Ok(())
    }

    fn loop_buttons(&mut self, ui: &mut egui::Ui, live: &mut Live) {
        let now = live.session.tick();
        if let Some(span) = &live.looping {
            if ui.button(format!("Stop looping {} to {}", span.start, span.end)).clicked() {
                (live.looping, live.paused) = (None, true);
            }
            return;
        }
        if ui.button("Mark").on_hover_text("One end of a span whose input is to loop").clicked() {
            self.mark = Some(now);
        }
        if let Some(mark) = self.mark
            && ui.add_enabled(mark != now, egui::Button::new(format!("Loop between {mark} and here"))).clicked()
        {
            (live.looping, live.paused, self.mark) = (Some(mark.min(now)..mark.max(now)), false, None);
        }
    }
}
