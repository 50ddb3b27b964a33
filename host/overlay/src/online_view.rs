//! The Online tab: hosting and joining, how the connection is doing, and sliders that make it worse.

use hotsplice_api::boundary::OnlineRequest;
use hotsplice_reload::Live;

pub fn show(ui: &mut egui::Ui, live: &mut Live) {
    let online = &mut live.online;
    ui.horizontal(|ui| {
        let buttons = [
            (OnlineRequest::Host, "Host, and copy the invitation", !online.is_guest()),
            (OnlineRequest::Join, "Paste and join", !online.is_open()),
            (OnlineRequest::Leave, "Leave", online.is_open()),
        ];
        for (request, label, is_enabled) in buttons {
            if ui.add_enabled(is_enabled, egui::Button::new(label)).clicked() {
                online.obey(request, live.session.sim());
            }
        }
    });
    ui.add(egui::Slider::new(&mut online.options.lag_ms, 0..=400).text("ms of lag added"));
    ui.add(egui::Slider::new(&mut online.options.loss_percent, 0..=50).text("% of packets lost"));
    ui.separator();
    let Some(stats) = online.stats() else {
        ui.weak(if online.is_open() { "Waiting for another player." } else { "Offline. No port is open." });
        return;
    };
    let secs = (stats.ticks + stats.stalls).max(1) as f32 * hotsplice_api::TICK_SECS;
    let [sent, received] = [stats.bytes_sent, stats.bytes_received].map(|bytes| bytes as f32 / secs / 1e3);
    let rows = [
        ("round trip", format!("{} ms", stats.round_trip.as_millis())),
        ("input delay", format!("{} ticks", stats.delay_ticks)),
        ("predicted", format!("{} ticks", stats.predicted_ticks)),
        ("rollbacks", format!("{}, of {} ticks in all", stats.rollbacks, stats.ticks_run_again)),
        ("last rollback", format!("{:.2} ms", stats.rollback_time.as_secs_f32() * 1e3)),
        ("stalls", format!("{} ticks", stats.stalls)),
        ("sent, received", format!("{sent:.1}, {received:.1} kB/s")),
    ];
    rows.into_iter().for_each(|(name, value)| _ = ui.monospace(format!("{name:<16} {value}")));
}
