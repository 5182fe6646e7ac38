//! A map of the whole pattern, shown while only part of it is in view.

use std::sync::Arc;

use egui::{Align2, Area, Color32, ColorImage, Order, Rect, Sense, StrokeKind, TextureHandle, TextureOptions, Vec2};
use egui::{WidgetInfo, WidgetType, pos2, vec2};
use lifescope::Bounds;
use lifescope::render::{Camera, Picture, Scene};

use super::Viewport;
use super::renderer::BackgroundRenderer;
use crate::document::Snapshot;
use crate::ui::settings::Settings;
use crate::ui::theme::UiTheme;

/// In points.
const SIDE: f32 = 132.0;
/// The rectangle that marks the view is at least this wide, so that it stays visible.
const SMALLEST_MARK: f32 = 7.0;

pub struct Minimap {
    pub renderer: BackgroundRenderer,
    shown: Option<(Arc<Picture>, Camera, TextureHandle)>,
}

impl Minimap {
    pub fn new() -> std::io::Result<Self> {
        Ok(Self { renderer: BackgroundRenderer::spawn()?, shown: None })
    }

    pub fn show(
        &mut self,
        ctx: &egui::Context,
        pane: egui::Id,
        viewport: &mut Viewport,
        snapshot: &Snapshot,
        settings: &Settings,
    ) {
        let visible = viewport.visible();
        let is_wanted = |bounds: &&Bounds| {
            settings.minimap && viewport.rect.size().min_elem() > 2.0 * SIDE && visible.union(bounds) != visible
        };
        let Some(bounds) = snapshot.bounds.as_ref().filter(is_wanted) else { return self.renderer.clear() };
        let (scale, colours) = (ctx.pixels_per_point(), settings.theme.ui_colours());
        let size = [(SIDE * scale).round() as usize; 2];
        let camera = Camera::fitting(bounds, size.map(|side| side as f64));
        let scene = Scene::new(&snapshot.pattern, settings.theme);
        let picture = self.renderer.picture(&scene, &camera, size.map(|side| side as f64));
        let is_new = |picture: &_| {
            !self.shown.as_ref().is_some_and(|(old, from, _)| Arc::ptr_eq(old, picture) && *from == camera)
        };
        if let Some(picture) = picture.filter(is_new) {
            let colour = |shade: u8| match &picture.palette {
                Some(palette) => crate::ui::theme::colour(palette[usize::from(shade)]),
                None => colours.canvas.lerp_to_gamma(colours.cell, f32::from(shade) / 255.0),
            };
            let image = ColorImage::new(size, picture.resample(&camera, size).into_iter().map(colour).collect());
            let texture = match self.shown.take() {
                Some((.., mut texture)) => {
                    texture.set(image, TextureOptions::NEAREST);
                    texture
                }
                None => ctx.load_texture("minimap", image, TextureOptions::NEAREST),
            };
            self.shown = Some((picture, camera.clone(), texture));
        }

        let place = viewport.rect.right_bottom() - vec2(8.0, 28.0);
        // Below the messages, which reach this corner in a small window.
        let area = Area::new(pane.with("minimap")).order(Order::Background);
        area.pivot(Align2::RIGHT_BOTTOM).fixed_pos(place).fade_in(false).show(ctx, |ui| {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("minimap")));
            let painter = ui.painter_at(rect);
            if let Some((.., texture)) = &self.shown {
                painter.image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
            }
            let within = rect.shrink(SMALLEST_MARK / 2.0 + 1.0);
            let [start, end] = [visible.corner(), visible.end()].map(|corner| {
                within.clamp(rect.center() + Vec2::from(camera.position_of(&corner).map(|along| along as f32 / scale)))
            });
            let mark = Rect::from_center_size(start.lerp(end, 0.5), (end - start).max(Vec2::splat(SMALLEST_MARK)));
            painter.rect(mark, 0, colours.accent.gamma_multiply(0.15), (1.5, colours.accent), StrokeKind::Inside);
            painter.rect_stroke(rect, 0, (1.0, ui.visuals().weak_text_color().gamma_multiply(0.6)), StrokeKind::Inside);

            if let Some(pointer) = response.interact_pointer_pos() {
                let from_middle = (rect.clamp(pointer) - rect.center()) * scale;
                let cell = camera.cell_at([from_middle.x, from_middle.y].map(f64::from));
                // A pixel of the map may be wider than the whole view, so snap to the nearest live cell.
                let is_coarse = viewport.camera.zoom() - camera.zoom() > 4.0;
                let near = snapshot.pattern.live_cell_near(&cell).filter(|_| is_coarse);
                viewport.look_at(&near.unwrap_or(cell));
            }
            response.on_hover_text(tr!("minimap-help"));
        });
    }
}
