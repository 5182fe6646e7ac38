//! A map of the whole pattern, shown while only part of it is in view.

use std::sync::Arc;

use egui::{Align2, Area, Order, Rect, Role, Sense, StrokeKind, TextureHandle, Vec2, WidgetInfo, vec2};
use lifescope::render::{ActivityColours, Camera, Image, Scene};
use lifescope::{Bounds, Point};

use super::markers;
use super::pilot::Pilot;
use super::renderer::BackgroundRenderer;
use crate::document::Snapshot;
use crate::ui::settings::Settings;
use crate::ui::theme::UiTheme;
use crate::ui::thumbnail;

/// The side of the map, in points.
const SIDE: f32 = 132.0;
/// The rectangle that marks the view is at least this wide, so that it stays visible.
const SMALLEST_MARK: f32 = 7.0;

pub struct Minimap {
    pub renderer: BackgroundRenderer<(Camera, [usize; 2]), Image>,
    shown: Option<(Arc<Image>, TextureHandle)>,
}

impl Minimap {
    pub fn new() -> Self {
        Self { renderer: BackgroundRenderer::new(|scene, (camera, size)| scene.image(camera, *size)), shown: None }
    }

    pub fn clear(&mut self) {
        *self = Self::new();
    }

    pub fn is_shown(&self) -> bool {
        self.shown.is_some()
    }

    pub fn show(
        &mut self,
        ctx: &egui::Context,
        pane: egui::Id,
        viewport: &mut Pilot,
        snapshot: &Snapshot,
        places: &[Bounds],
        settings: &Settings,
    ) {
        let visible = viewport.visible();
        let is_wanted = |bounds: &&Bounds| {
            // The automatic camera may lag a little behind a pattern that grows.
            let near =
                if viewport.is_automatic { visible.grown(visible.height.clone() / 2u8) } else { visible.clone() };
            settings.minimap && viewport.rect.size().min_elem() > 2.0 * SIDE && near.union(bounds) != near
        };
        let Some(bounds) = snapshot.foreground.as_ref().or(snapshot.bounds.as_ref()).filter(is_wanted) else {
            return self.clear();
        };
        let scale = ctx.pixels_per_point();
        let colours = settings.theme.ui_colours();
        let size = [(SIDE * scale).round() as usize; 2];
        let camera = viewport.camera.fitted_to(bounds, size.map(|side| side as f64));
        // One quiet colour lets the marks stand out.
        let quiet = ActivityColours::of(settings.theme).still;
        let scene = Scene::new(&snapshot.pattern, settings.theme).with_colours([(1, quiet)].into());
        if let Some(image) = self.renderer.picture(&scene, &(camera.clone(), size))
            && !self.shown.as_ref().is_some_and(|(old, _)| Arc::ptr_eq(old, &image))
        {
            self.shown = Some((Arc::clone(&image), thumbnail::upload(ctx, &image)));
        }

        let place = viewport.rect.right_bottom() - vec2(10.0, 34.0);
        // The map lies beneath the messages, which reach this corner in a small window.
        let area = Area::new(pane.with("minimap")).order(Order::Background);
        area.pivot(Align2::RIGHT_BOTTOM).fixed_pos(place).fade_in(false).show(ctx, |ui| {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Unknown, true, tr!("minimap")));
            let painter = ui.painter_at(rect);
            thumbnail::paint(&painter, rect, self.shown.as_ref().map(|(_, texture)| texture), colours);
            let within = rect.shrink(SMALLEST_MARK / 2.0 + 1.0);
            let on_map =
                |cell: &Point| rect.center() + Vec2::from(camera.position_of(cell).map(|along| along as f32 / scale));
            let shrinking = (camera.zoom() - viewport.camera.zoom()).exp2() as f32;
            let seen =
                Rect::from_center_size(on_map(&viewport.camera.centre().0), viewport.rect.size() * shrinking.min(1e6));
            let [start, end] = [seen.min, seen.max].map(|corner| within.clamp(corner));
            let mark = Rect::from_center_size(start.lerp(end, 0.5), (end - start).max(Vec2::splat(SMALLEST_MARK)));
            for place in places {
                painter.circle_stroke(on_map(&place.centre()), 3.5, (1.2, colours.highlight));
            }
            let bookmarks =
                Vec::from_iter(snapshot.timeline.script().bookmarks.iter().filter_map(|it| it.shot.middle_cell()));
            for cell in &bookmarks {
                markers::paint_bookmark(&painter, within.clamp(on_map(cell)), colours);
            }
            painter.rect(mark, 0, colours.accent.gamma_multiply(0.15), (1.5, colours.accent), StrokeKind::Inside);
            painter.rect_stroke(rect, 3, ui.visuals().window_stroke, StrokeKind::Inside);

            if let Some(pointer) = response.interact_pointer_pos() {
                let from_middle = (rect.clamp(pointer) - rect.center()) * scale;
                let cell = camera.cell_at([from_middle.x, from_middle.y].map(f64::from));
                // A pixel of the map may be wider than the whole view, so snap to the nearest live cell.
                let is_coarse = viewport.camera.zoom() - camera.zoom() > 4.0;
                let place = bookmarks
                    .into_iter()
                    .chain(places.iter().map(Bounds::centre))
                    .find(|it| on_map(it).distance(pointer) < SMALLEST_MARK);
                let near = if is_coarse { place.or_else(|| snapshot.pattern.live_cell_near(&cell)) } else { None };
                let cell = near.unwrap_or(cell);
                if response.dragged() {
                    viewport.jump_to(viewport.camera_at(&cell, viewport.camera.zoom()));
                } else if response.clicked() {
                    viewport.look_at(&cell);
                }
            }
            response.on_hover_text(tr!("minimap-help"));
        });
    }
}
