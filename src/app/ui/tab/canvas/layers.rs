//! The pictures of the cells, placed for the GPU to draw beneath the interface.

use std::sync::Arc;

use egui::{Color32, Rect};
use lifescope::render::{Frame, Picture, Pixels, Scene, StateColours};
use lifescope::{Activity, Pattern, Point};

use super::pilot::Pilot;
use super::renderer::BackgroundRenderer;
use super::tools::{Drag, Tools};
use super::viewport::Viewport;
use crate::document::FloatingPaste;
use crate::ui::settings::Settings;
use crate::ui::tab::DocumentHandle;
use crate::ui::theme::UiTheme;

/// This many pixels are drawn beyond each edge, so that a pan shows cells before the next picture arrives.
const MARGIN: f64 = 48.0;

/// A picture, placed in the window.
pub struct PictureLayer {
    pub picture: Arc<Picture>,
    /// The picture's top left corner in the upright view, in physical pixels.
    pub corner: Pixels,
    pub texel_side: f64,
    /// The rectangle of the upright view to which the picture is clipped, in points.
    pub clip: Rect,
    /// The view that it is in, which may turn it.
    pub viewport: Viewport,
    pub colour: Color32,
    /// Whether `colour` is mixed strongly into a picture that has colours of its own, so that the picture stands out.
    pub is_tinted: bool,
}

impl PictureLayer {
    fn new(
        picture: Arc<Picture>,
        offset: &Point,
        clip: Rect,
        (colour, is_tinted): (Color32, bool),
        viewport: &Viewport,
    ) -> Self {
        let corner = viewport.pixel_of(&(&picture.frame.corner + offset));
        let texel_side = picture.texel_side(&viewport.camera);
        Self {
            picture,
            corner,
            texel_side,
            clip: clip.intersect(viewport.upright_rect()),
            viewport: viewport.clone(),
            colour,
            is_tinted,
        }
    }
}

pub struct PictureStack {
    /// The pictures from bottom to top: the pattern, any dragged selection, and any floating paste.
    pub list: Vec<PictureLayer>,
    pub scene: Option<Scene>,
    /// The activity to draw in place of the scene's own cells. It may be that of a moment ago.
    pub activity: Option<Activity>,
    pattern_renderer: BackgroundRenderer<Frame, Picture>,
    paste_renderer: BackgroundRenderer<Frame, Picture>,
}

impl PictureStack {
    pub fn new() -> Self {
        let renderer = || BackgroundRenderer::new(|scene, frame: &Frame| scene.picture(frame.clone()));
        Self { list: Vec::new(), scene: None, activity: None, pattern_renderer: renderer(), paste_renderer: renderer() }
    }

    pub fn is_behind(&self) -> bool {
        self.pattern_renderer.is_behind() || self.paste_renderer.is_behind()
    }

    pub fn clear(&mut self) {
        self.list = Vec::new();
        self.scene = None;
        self.activity = None;
        self.pattern_renderer.clear();
        self.paste_renderer.clear();
    }

    /// Whether the pattern's newest picture shows the present scene, even if from an earlier view.
    pub fn shows_scene(&self) -> bool {
        self.scene_to_draw().is_some_and(|scene| self.pattern_renderer.shows(&scene))
    }

    fn scene_to_draw(&self) -> Option<Scene> {
        let scene = self.scene.clone()?;
        Some(match &self.activity {
            Some(activity) => scene.with_activity(activity.clone()),
            None => scene,
        })
    }

    pub fn update_scene(
        &mut self,
        pattern: &Pattern,
        compared_with: Option<&Pattern>,
        colours: &StateColours,
        settings: &Settings,
    ) {
        let scene = self.scene.take().unwrap_or_else(|| Scene::new(pattern, settings.theme));
        let scene = scene.followed_by(pattern, settings.theme, settings.colouring).compared_with(compared_with);
        self.scene = Some(scene.with_shapes(settings.cell_shapes, settings.grid_lines).with_colours(colours.clone()));
    }

    pub fn arrange(
        &mut self,
        viewport: &Pilot,
        tools: &Tools,
        document: &DocumentHandle,
        paste: Option<&FloatingPaste>,
    ) {
        self.list.clear();
        let Some((scene, drawn)) = self.scene.as_ref().zip(self.scene_to_draw()) else { return };
        let colours = scene.theme.ui_colours();
        let frame = |camera| Frame::covering(camera, viewport.size().map(|side| side + 2.0 * MARGIN));
        if let Some(picture) = self.pattern_renderer.picture(&drawn, &frame(&viewport.camera)) {
            // A picture of an earlier generation is placed by that generation's view, or a followed ship would shake.
            let mut earlier = Viewport::clone(viewport);
            if let Some((velocity, drawn)) = viewport.velocity.as_ref().zip(self.pattern_renderer.generation()) {
                earlier.camera.follow(velocity, &scene.generation, drawn);
            }
            self.list.push(PictureLayer::new(
                Arc::clone(&picture),
                &Point::default(),
                Rect::EVERYTHING,
                (colours.cell, false),
                &earlier,
            ));
            if let (Some(Drag::MoveSelection { from, to }), Some(selection)) = (&tools.drag, &document.selection) {
                let offset = to - from;
                let clip = viewport.rect_of(&selection.moved_to(&(&selection.corner() + &offset)));
                self.list.push(PictureLayer::new(picture, &offset, clip, (colours.highlight, true), viewport));
            }
        }

        let Some(paste) = paste else { return self.paste_renderer.clear() };
        let offset = &tools.paste_frame(paste, viewport, document).corner() - &paste.cutout.frame().corner();
        let scene = Scene::new(paste.cutout.cells(), scene.theme).with_shapes(scene.has_shapes, false);
        let camera = viewport.camera.relative_to(&offset);
        if let Some(picture) = self.paste_renderer.picture(&scene, &frame(&camera)) {
            self.list.push(PictureLayer::new(picture, &offset, Rect::EVERYTHING, (colours.highlight, true), viewport));
        }
    }
}
