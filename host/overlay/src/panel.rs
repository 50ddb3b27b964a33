//! The side panel and its tabs.

use crate::{monitor::Monitor, online_view, outlines::Outlines, state_view::StateView, tuning_view};
use anyhow::Result;
use hotsplice_audio::Mixer;
use hotsplice_reload::{BuildStatus, Live};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Tuning,
    State,
    Readouts,
    Host,
    Online,
}

#[derive(Default)]
pub struct Panel {
    pub outlines: Outlines,
    pub monitor: Monitor,
    pub tab: Tab,
    search: String,
    state: StateView,
}

impl Panel {
    pub fn show(&mut self, ui: &mut egui::Ui, live: &mut Live, mixer: &mut Mixer) -> Result<()> {
        let frame =
            egui::Frame::side_top_panel(ui.style()).fill(egui::Color32::from_rgba_unmultiplied(18, 16, 28, 235));
        let shown = egui::Panel::left("panel").default_size(350.0).frame(frame).show(ui, |ui| {
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                for tab in [Tab::Tuning, Tab::State, Tab::Readouts, Tab::Host, Tab::Online] {
                    ui.selectable_value(&mut self.tab, tab, format!("{tab:?}"));
                }
            });
            ui.horizontal(|ui| {
                ui.checkbox(&mut self.outlines.colliders, "Colliders");
                ui.checkbox(&mut self.outlines.contacts, "Contacts");
                ui.checkbox(&mut self.outlines.hitboxes, "Hitboxes");
            });
            if !matches!(self.tab, Tab::Host | Tab::Online) {
                ui.add(egui::TextEdit::singleline(&mut self.search).hint_text("Search").desired_width(f32::INFINITY));
            }
            ui.separator();
            let search = self.search.trim().to_lowercase();
            let tab = |ui: &mut egui::Ui| match self.tab {
                Tab::Tuning => tuning_view::show(ui, live, &search),
                Tab::State => self.state.show(ui, &mut live.session, &search),
                Tab::Readouts => {
                    self.monitor.show_readouts(ui, &search);
                    Ok(())
                }
                Tab::Online => {
                    online_view::show(ui, live);
                    Ok(())
                }
                Tab::Host => {
                    show_host(ui, live, mixer, &self.monitor);
                    Ok(())
                }
            };
            egui::ScrollArea::vertical().id_salt(self.tab as u8).auto_shrink(false).show(ui, tab).inner
        });
        shown.inner
    }
}

fn show_host(ui: &mut egui::Ui, live: &Live, mixer: &mut Mixer, monitor: &Monitor) {
    ui.strong("Build");
    ui.label(match &live.build {
        BuildStatus::UpToDate if live.session.status.refusal().is_some() => {
            "Built, and not taken: see the notice".to_owned()
        }
        BuildStatus::UpToDate if live.is_optimised() => "Up to date, and optimised".to_owned(),
        BuildStatus::UpToDate => "Up to date".to_owned(),
        BuildStatus::WaitingForLock => "Waiting for another cargo".to_owned(),
        BuildStatus::Building(since) => format!("Building for {:.1} s", since.elapsed().as_secs_f32()),
        BuildStatus::Failed(errors) => errors.clone(),
    });
    ui.label(
        live.session
            .report
            .as_ref()
            .map_or_else(|| "No reload yet".to_owned(), |report| format!("Last reload: {report}")),
    );
    if let Some(built) = &live.last_build {
        ui.label(format!("It was {built}, and took {} ms to swap", live.swap_time.as_millis()));
    }
    ui.separator();
    monitor.show_times(ui);
    let physics = live.session.sim().physics().stats();
    ui.label(format!(
        "{} bodies, {} joints, {} motion conflicts",
        physics.bodies, physics.joints, physics.motion_conflicts
    ));
    ui.separator();
    ui.strong("Voices");
    for voice in mixer.voice_list() {
        let kind = match voice.key {
            _ if voice.stopping => "fading",
            Some(_) => "loop",
            None => "once",
        };
        let row = egui::RichText::new(format!("{:.2} {kind:<6} {}", voice.volume, voice.path)).monospace();
        if ui.selectable_label(false, row).on_hover_text(format!("{:?}. A click stops it.", voice.bus)).clicked() {
            mixer.stop(voice.id);
        }
    }
}
