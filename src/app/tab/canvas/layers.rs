//! The pictures of the cells, placed for the GPU to draw beneath the interface.

use std::sync::Arc;

use egui::{Color32, Rect};

use super::renderer::BackgroundRenderer;
use super::tools::{Drag, Tools};
use super::viewport::Viewport;
use crate::app::settings::Settings;
use crate::app::tab::DocumentHandle;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::render::{Picture, Pixels, Scene};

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

impl Layer {
    fn new(picture: Arc<Picture>, offset: &Point, clip: Rect, colour: Color32, viewport: &Viewport) -> Self {
        let corner = viewport.pixel_of(&(&picture.frame.corner + offset));
        let texel_side = (viewport.camera.zoom() + f64::from(picture.frame.level)).exp2();
        Self { picture, corner, texel_side, clip: clip.intersect(viewport.rect), colour }
    }
}

pub struct Layers {
    /// The pattern, and above it a dragged selection and a floating paste.
    pub list: Vec<Layer>,
    pub scene: Option<Scene>,
    pattern_renderer: BackgroundRenderer,
    paste_renderer: BackgroundRenderer,
}

impl Layers {
    pub fn new() -> std::io::Result<Self> {
        Ok(Self {
            list: Vec::new(),
            scene: None,
            pattern_renderer: BackgroundRenderer::spawn()?,
            paste_renderer: BackgroundRenderer::spawn()?,
        })
    }

    pub fn is_behind(&self) -> bool {
        self.pattern_renderer.is_behind() || self.paste_renderer.is_behind()
    }

    /// Whether the picture shows the present scene, from any view.
    pub fn shows_scene(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| self.pattern_renderer.shows(scene))
    }

    /// Moves on to the generation of `pattern`, and takes a following camera along.
    pub fn update_scene(&mut self, pattern: &Pattern, viewport: &mut Viewport, settings: &Settings) {
        let scene = self.scene.take().unwrap_or_else(|| Scene::new(pattern, settings.theme));
        if let Some(velocity) = &viewport.velocity {
            viewport.camera.follow(velocity, &scene.generation, pattern.generation());
        }
        self.scene = Some(scene.followed_by(pattern, settings.theme, settings.colouring));
    }

    pub fn arrange(&mut self, viewport: &Viewport, tools: &Tools, document: &DocumentHandle) {
        self.list.clear();
        let Some(scene) = &self.scene else { return };
        let (snapshot, colours, size) = (document.snapshot(), scene.theme.ui_colours(), viewport.size());
        if let Some(picture) = self.pattern_renderer.picture(scene, &viewport.camera, size) {
            // A picture that lags is placed for the view as it was then, or a followed ship would shake.
            let mut earlier = viewport.clone();
            if let Some((velocity, drawn)) = viewport.velocity.as_ref().zip(self.pattern_renderer.generation()) {
                earlier.camera.follow(velocity, &scene.generation, drawn);
            }
            self.list.push(Layer::new(
                Arc::clone(&picture),
                &Point::default(),
                Rect::EVERYTHING,
                colours.cell,
                &earlier,
            ));
            if let (Some(Drag::MoveSelection { from, to }), Some(selection)) = (&tools.drag, &document.selection) {
                let offset = to - from;
                let clip = viewport.rect_of(&selection.moved_to(&(&selection.corner() + &offset)));
                self.list.push(Layer::new(picture, &offset, clip, colours.highlight, viewport));
            }
        }

        let Some(patch) = &snapshot.floating else { return self.paste_renderer.clear() };
        let offset = &tools.paste_frame(patch, viewport).corner() - &patch.frame.corner();
        let scene = Scene::new(&Pattern { tree: patch.tree.clone(), ..snapshot.pattern.clone() }, scene.theme);
        if let Some(picture) = self.paste_renderer.picture(&scene, &viewport.camera.relative_to(&offset), size) {
            self.list.push(Layer::new(picture, &offset, Rect::EVERYTHING, colours.highlight, viewport));
        }
    }
}
