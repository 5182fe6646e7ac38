//! The view of the plane: what is drawn on it, and what the pointer does there.

mod border;
mod layers;
mod minimap;
mod overlay;
mod renderer;
mod stroke;
mod tools;
mod viewport;

use egui::{CentralPanel, Frame, Response, Sense};

pub use layers::Layer;
pub use tools::{Tool, Tools};
pub use viewport::Viewport;

use super::DocumentHandle;
use crate::app::keymap::Focus;
use crate::app::messages::Messages;
use crate::app::settings::Settings;
use crate::geometry::Point;
use layers::Layers;
use minimap::Minimap;
use overlay::Overlay;

pub struct Canvas {
    pub viewport: Viewport,
    pub tools: Tools,
    layers: Layers,
    minimap: Minimap,
}

impl Canvas {
    pub fn new() -> std::io::Result<Self> {
        Ok(Self {
            viewport: Viewport::default(),
            tools: Tools::new(),
            layers: Layers::new()?,
            minimap: Minimap::new()?,
        })
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers.list
    }

    pub fn is_changing(&self) -> bool {
        self.viewport.is_zooming()
            || !self.tools.pending_strokes.is_empty()
            || self.layers.is_behind()
            || self.minimap.renderer.is_behind()
    }

    pub fn forget_pattern(&mut self) {
        (self.layers.scene, self.viewport.velocity) = (None, None);
    }

    /// Fills the space that the panels leave. The response is for attaching a context menu.
    pub fn show(
        &mut self,
        ctx: &egui::Context,
        focus: Focus,
        document: &mut DocumentHandle,
        settings: &Settings,
        messages: &mut Messages,
    ) -> Response {
        let Self { viewport, tools, layers, minimap } = self;
        let panel = CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| {
            let response = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
            layers.update_scene(&document.snapshot().pattern, viewport, settings);
            let elapsed = ctx.input(|input| input.stable_dt);
            viewport.update(response.rect, ctx.pixels_per_point(), elapsed, document.snapshot().bounds.as_ref());
            tools.use_pointer(&response, focus, viewport, document, settings.paste_mode, messages);
            layers.arrange(viewport, tools, document);
            if !document.status.is_behind && layers.shows_scene() {
                tools.pending_strokes.clear();
            }
            if document.snapshot().floating.is_none() {
                tools.paste_nudge = Point::default();
            }
            Overlay { painter: ui.painter(), viewport, theme: settings.theme }.paint(
                document,
                tools,
                &layers.list,
                settings.grid_lines,
            );
            response
        });
        minimap.show(ctx, viewport, document.snapshot(), settings);
        panel.inner
    }
}
