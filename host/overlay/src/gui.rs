//! Joins egui to the window and the GPU.

use hotsplice_render::ScreenPass;
use std::time::Instant;
use winit::{event::WindowEvent, window::Window};

pub struct Gui {
    state: egui_winit::State,
    began: Instant,
    had_cursor: bool,
    /// The egui renderer, with the device that it was made on.
    renderer: Option<(wgpu::Device, egui_wgpu::Renderer)>,
}

impl Gui {
    pub fn new(window: &Window) -> Gui {
        let context = egui::Context::default();
        context.set_theme(egui::Theme::Dark);
        let scale = Some(window.scale_factor() as f32);
        Gui {
            state: egui_winit::State::new(context, egui::ViewportId::ROOT, window, scale, None, None),
            began: Instant::now(),
            renderer: None,
            had_cursor: true,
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

    /// As `egui_winit::State::take_egui_input`, which would ask the display for the size of a window that may be gone.
    fn take_input(&mut self, window: &Window, [width, height]: [u32; 2]) -> egui::RawInput {
        let size =
            egui::vec2(width as f32, height as f32) / egui_winit::pixels_per_point(self.state.egui_ctx(), window);
        let input = self.state.egui_input_mut();
        input.time = Some(self.began.elapsed().as_secs_f64());
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(window.scale_factor() as f32);
        input.take()
    }

    /// Without `has_cursor`, the mouse cursor is the game's to set.
    pub fn frame(&mut self, window: &Window, mut pass: ScreenPass, has_cursor: bool, build: impl FnMut(&mut egui::Ui)) {
        let (device, queue) = (&pass.gpu.device, &pass.gpu.queue);
        if self.renderer.as_ref().is_some_and(|(made_on, _)| made_on != device) {
            // The device was lost with the font's texture, which only a new context sends again.
            *self = Gui::new(window);
        }
        let input = self.take_input(window, pass.size);
        let made = || (device.clone(), egui_wgpu::Renderer::new(device, pass.format, Default::default()));
        let (_, renderer) = self.renderer.get_or_insert_with(made);
        let context = self.state.egui_ctx().clone();
        let mut output = context.run_ui(input, build);
        if std::mem::replace(&mut self.had_cursor, has_cursor) || has_cursor {
            self.state.handle_platform_output(window, output.platform_output);
        }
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
