//! Joins egui to the window and the GPU.

use hotsplice_render::ScreenPass;
use winit::{event::WindowEvent, window::Window};

pub struct Gui {
    state: egui_winit::State,
    /// With the device that it was made on.
    renderer: Option<(wgpu::Device, egui_wgpu::Renderer)>,
}

impl Gui {
    pub fn new(window: &Window) -> Gui {
        let context = egui::Context::default();
        context.set_theme(egui::Theme::Dark);
        let scale = Some(window.scale_factor() as f32);
        Gui {
            state: egui_winit::State::new(context, egui::ViewportId::ROOT, window, scale, None, None),
            renderer: None,
        }
    }

    /// Says whether the overlay takes the event. It takes keys only for a text field: a slider that was just dragged
    /// still has the focus, and must not swallow the arrows.
    pub fn event(&mut self, window: &Window, event: &WindowEvent) -> bool {
        if matches!(event, WindowEvent::KeyboardInput { .. }) && !self.state.egui_ctx().text_edit_focused() {
            return false;
        }
        self.state.on_window_event(window, event).consumed
    }

    pub fn frame(&mut self, window: &Window, mut pass: ScreenPass, build: impl FnMut(&mut egui::Ui)) {
        let (device, queue) = (&pass.gpu.device, &pass.gpu.queue);
        if self.renderer.as_ref().is_some_and(|(made_on, _)| made_on != device) {
            // The device was lost with the font's texture, which only a new context sends again.
            *self = Gui::new(window);
        }
        let made = || (device.clone(), egui_wgpu::Renderer::new(device, pass.format, Default::default()));
        let (_, renderer) = self.renderer.get_or_insert_with(made);
        let context = self.state.egui_ctx().clone();
        let mut output = context.run_ui(self.state.take_egui_input(window), build);
        self.state.handle_platform_output(window, output.platform_output);
        for (id, deltas) in output.textures_delta.set.drain() {
            deltas.iter().for_each(|delta| renderer.update_texture(device, queue, id, delta));
        }
        let jobs = context.tessellate(output.shapes, output.pixels_per_point);
        if !jobs.is_empty() {
            let screen =
                egui_wgpu::ScreenDescriptor { size_in_pixels: pass.size, pixels_per_point: output.pixels_per_point };
            renderer.update_buffers(device, queue, pass.encoder, &jobs, &screen);
            renderer.render(&mut pass.begin(), &jobs, &screen);
        }
        output.textures_delta.free.drain().for_each(|id| renderer.free_texture(&id));
    }
}
