//! The view of the plane: what is drawn on it, and what the pointer does there.

mod border;
mod minimap;
mod overlay;
mod renderer;
mod stroke;
mod tools;
mod viewport;

use std::sync::Arc;

use egui::{CentralPanel, Color32, Frame, Rect, Sense};

pub use tools::Tool;
use viewport::Viewport;

use crate::app::App;
use crate::document::Patch;
use crate::geometry::{Bounds, Point, Velocity};
use crate::pattern::Pattern;
use crate::render::{Picture, Pixels, Scene};
use minimap::Minimap;
use renderer::Painter;
use stroke::Stroke;
use tools::Drag;

pub struct Canvas {
    pub viewport: Viewport,
    pub tool: Tool,
    /// The state that was last chosen to draw with, under any rule.
    pub state: u8,
    /// The last cell that the pointer was over.
    pub pointed: Option<Point>,
    pub is_hovered: bool,
    /// How far the keyboard has moved the floating paste from the pointer.
    pub paste_nudge: Point,
    /// For the GPU to draw beneath the interface, in order.
    pub layers: Vec<Layer>,
    /// The velocity of the last spaceship that was identified.
    pub identified: Option<Velocity>,
    scene: Option<Scene>,
    minimap: Minimap,
    pub drag: Option<Drag>,
    /// Finished strokes that the picture does not show yet.
    wet_strokes: Vec<Stroke>,
    pattern_painter: Painter,
    paste_painter: Painter,
}

/// A picture, placed in the window.
pub struct Layer {
    pub picture: Arc<Picture>,
    /// In physical pixels.
    pub corner: Pixels,
    pub texel_side: f64,
    /// In points.
    pub clip: Rect,
    pub colour: Color32,
}

impl Canvas {
    pub fn new() -> std::io::Result<Self> {
        Ok(Self {
            viewport: Viewport::default(),
            tool: Tool::Draw,
            state: 1,
            pointed: None,
            is_hovered: false,
            paste_nudge: Point::default(),
            layers: Vec::new(),
            identified: None,
            scene: None,
            minimap: Minimap::new()?,
            drag: None,
            wet_strokes: Vec::new(),
            pattern_painter: Painter::spawn()?,
            paste_painter: Painter::spawn()?,
        })
    }

    pub fn is_changing(&self) -> bool {
        self.viewport.is_zooming()
            || !self.wet_strokes.is_empty()
            || self.pattern_painter.is_behind()
            || self.paste_painter.is_behind()
            || self.minimap.painter.is_behind()
    }

    /// For when another pattern is opened.
    pub fn forget_pattern(&mut self) {
        (self.scene, self.identified, self.viewport.velocity) = (None, None, None);
    }

    /// Where a floating paste would land: centred on the pointer.
    fn paste_frame(&self, patch: &Patch) -> Bounds {
        let pointed = self.pointed.clone().unwrap_or_else(|| self.viewport.camera.centre().0);
        let half = Point::new(&patch.frame.width / 2u8, &patch.frame.height / 2u8);
        patch.frame.moved_to(&(&(&pointed - &half) + &self.paste_nudge))
    }

    fn add_layer(&mut self, picture: Arc<Picture>, offset: &Point, clip: Rect, colour: Color32) {
        let corner = self.viewport.pixel_of(&(&picture.frame.corner + offset));
        let texel_side = (self.viewport.camera.zoom() + f64::from(picture.frame.level)).exp2();
        self.layers.push(Layer { picture, corner, texel_side, clip: clip.intersect(self.viewport.rect), colour });
    }
}

impl App {
    pub(in crate::app) fn show_canvas(&mut self, ctx: &egui::Context) {
        CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| {
            let response = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
            self.update_scene();
            let elapsed = ctx.input(|input| input.stable_dt);
            self.canvas.viewport.update(
                response.rect,
                ctx.pixels_per_point(),
                elapsed,
                self.status.snapshot.bounds.as_ref(),
            );
            self.use_pointer(&response);
            response.context_menu(|ui| self.context_menu(ui));
            self.arrange_layers();
            self.paint_overlay(ui.painter());
        });
        self.show_minimap(ctx);
        self.show_notices(ctx);
    }

    fn update_scene(&mut self) {
        let (canvas, pattern, theme) = (&mut self.canvas, &self.status.snapshot.pattern, self.settings.theme);
        let scene = canvas.scene.take().unwrap_or_else(|| Scene::new(pattern, theme));
        if let Some(velocity) = &canvas.viewport.velocity {
            canvas.viewport.camera.follow(velocity, &scene.generation, pattern.generation());
        }
        canvas.scene = Some(scene.followed_by(pattern, theme, self.settings.colouring));
    }

    fn arrange_layers(&mut self) {
        let (canvas, snapshot, palette) = (&mut self.canvas, &self.status.snapshot, self.settings.theme.palette());
        let (camera, size) = (canvas.viewport.camera.clone(), canvas.viewport.size());
        canvas.layers.clear();
        let Some(scene) = canvas.scene.clone() else { return };
        if let Some(picture) = canvas.pattern_painter.picture(&scene, &camera, size) {
            // A picture that lags is placed for the view as it was then, or a followed ship would shake.
            if let Some((velocity, drawn)) = canvas.viewport.velocity.as_ref().zip(canvas.pattern_painter.generation())
            {
                canvas.viewport.camera.follow(velocity, &scene.generation, drawn);
            }
            canvas.add_layer(Arc::clone(&picture), &Point::default(), Rect::EVERYTHING, palette.cell);
            canvas.viewport.camera = camera.clone();
            if let (Some(Drag::Carry { from, to }), Some(selection)) = (&canvas.drag, &self.selection) {
                let offset = to - from;
                let clip = canvas.viewport.rect_of(&selection.moved_to(&(&selection.corner() + &offset)));
                canvas.add_layer(picture, &offset, clip, palette.highlight);
            }
        }
        if !self.status.is_behind && canvas.pattern_painter.shows(&scene) {
            canvas.wet_strokes.clear();
        }

        let Some(patch) = &snapshot.floating else {
            canvas.paste_nudge = Point::default();
            return canvas.paste_painter.clear();
        };
        let offset = &canvas.paste_frame(patch).corner() - &patch.frame.corner();
        let scene = Scene::new(&Pattern { tree: patch.tree.clone(), ..snapshot.pattern.clone() }, scene.theme);
        if let Some(picture) = canvas.paste_painter.picture(&scene, &camera.relative_to(&offset), size) {
            canvas.add_layer(picture, &offset, Rect::EVERYTHING, palette.highlight);
        }
    }
}
