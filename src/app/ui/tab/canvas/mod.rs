//! The view of the plane: what is drawn on it, and what the pointer does there.

mod border;
mod layers;
mod measures;
mod minimap;
mod overlay;
mod renderer;
mod stroke;
mod tools;
mod viewport;

use egui::{Id, Rect, Response, Role, Sense, Ui, WidgetInfo};
use lifescope::render::Scene;
use lifescope::{Pattern, Point};

pub use layers::PictureLayer;
pub use tools::{Tool, Tools};
pub use viewport::Viewport;

use super::DocumentHandle;
use crate::ui::keymap::Focus;
use crate::ui::messages::Messages;
use crate::ui::settings::Settings;
use layers::PictureStack;
use measures::PointerLabel;
use minimap::Minimap;
use overlay::Overlay;

/// The part of the window that a canvas fills.
pub struct Pane {
    pub id: Id,
    pub rect: Rect,
    pub focus: Focus,
    /// Whether commands go to this pane.
    pub is_current: bool,
    /// In an overlay, this tab's pattern and the other's.
    pub compared: Option<[Pattern; 2]>,
}

pub struct Canvas {
    pub viewport: Viewport,
    pub tools: Tools,
    layers: PictureStack,
    minimap: Minimap,
    pub measures: PointerLabel,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            viewport: Viewport::default(),
            tools: Tools::new(),
            layers: PictureStack::new(),
            minimap: Minimap::new(),
            measures: PointerLabel::default(),
        }
    }

    pub fn layers(&self) -> &[PictureLayer] {
        &self.layers.list
    }

    pub fn is_changing(&self) -> bool {
        self.viewport.is_zooming()
            || !self.tools.pending_strokes.is_empty()
            || self.layers.is_behind()
            || self.minimap.renderer.is_behind()
    }

    pub fn forget_pattern(&mut self) {
        self.layers.scene = None;
        self.viewport.velocity = None;
    }

    /// Releases the canvas's pictures, and the trees that they show, for as long as it is out of view.
    pub fn hide(&mut self) {
        self.layers.clear();
        self.minimap.renderer.clear();
        self.tools.pending_strokes.clear();
    }

    /// Draws the canvas and handles the pointer. Returns the response, to which a context menu can be attached.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        pane: Pane,
        document: &mut DocumentHandle,
        settings: &Settings,
        messages: &mut Messages,
    ) -> Response {
        let Self { viewport, tools, layers, minimap, measures } = self;
        let ctx = ui.ctx();
        let response = ui.interact(pane.rect, pane.id, Sense::CLICK | Sense::DRAG);
        let painter = &ui.painter_at(pane.rect);
        let shown = pane.compared.as_ref().map_or(&document.snapshot().pattern, |[own, _]| own);
        let other = pane.compared.as_ref().map(|[_, other]| other);
        layers.update_scene(shown, other, &document.snapshot().colours, viewport, settings);
        let elapsed = ctx.input(|input| input.stable_dt);
        viewport.update(pane.rect, ctx.pixels_per_point(), elapsed, document.snapshot().bounds.as_ref());
        viewport.has_hexagons = layers.scene.as_ref().is_some_and(Scene::has_hexagons) && pane.compared.is_none();
        tools.use_pointer(&response, pane.focus, viewport, document, settings.paste_mode, messages);
        let paste = if pane.is_current || response.hovered() { document.snapshot().floating.as_ref() } else { None };
        layers.arrange(viewport, tools, document, paste);
        if !document.status.is_behind && layers.shows_scene() {
            tools.pending_strokes.clear();
        }
        if document.snapshot().floating.is_none() {
            tools.paste_nudge = Point::default();
        }
        Overlay { painter, viewport, theme: settings.theme }.paint(
            document,
            tools,
            &layers.list,
            paste,
            settings.grid_lines,
        );
        measures.paint(painter, viewport, tools, document, paste, settings.theme);
        if let Some(text) = &measures.text {
            response.widget_info(|| WidgetInfo::labeled(Role::Unknown, true, text));
        }
        minimap.show(ctx, pane.id, viewport, document.snapshot(), settings);
        response
    }
}
