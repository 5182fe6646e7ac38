//! Finding one's way: a map of the whole pattern, and a scale bar.

use std::sync::Arc;

use egui::{Align2, Area, Color32, ColorImage, FontId, Rect, Sense, StrokeKind, TextureHandle, TextureOptions, Vec2};
use egui::{WidgetInfo, WidgetType, pos2, vec2};
use num_bigint::BigUint;

use super::renderer::Painter;
use crate::app::App;
use crate::geometry::Bounds;
use crate::number::{brief, log2};
use crate::render::{Camera, Picture, Scene};

/// In points.
const SIDE: f32 = 132.0;
/// A thin pattern, or a small view, is marked at least this wide.
const SMALLEST_MARK: f32 = 7.0;

pub struct Minimap {
    pub painter: Painter,
    shown: Option<(Arc<Picture>, Camera, TextureHandle)>,
}

impl Minimap {
    pub fn new() -> std::io::Result<Self> {
        Ok(Self { painter: Painter::spawn()?, shown: None })
    }
}

impl App {
    pub(super) fn show_minimap(&mut self, ctx: &egui::Context) {
        let (snapshot, viewport) = (Arc::clone(&self.status.snapshot), &self.canvas.viewport);
        let (visible, map) = (viewport.visible(), &mut self.canvas.minimap);
        let is_wanted = |bounds: &&Bounds| {
            self.settings.minimap && viewport.rect.size().min_elem() > 2.0 * SIDE && visible.union(bounds) != visible
        };
        let Some(bounds) = snapshot.bounds.as_ref().filter(is_wanted) else { return map.painter.clear() };
        let (scale, palette) = (ctx.pixels_per_point(), self.settings.theme.palette());
        let size = [(SIDE * scale).round() as usize; 2];
        let camera = Camera::fitting(bounds, size.map(|side| side as f64));
        let scene = Scene::new(&snapshot.pattern, self.settings.theme);
        let picture = map.painter.picture(&scene, &camera, size.map(|side| side as f64));
        let is_new = |picture: &_| {
            !map.shown.as_ref().is_some_and(|(old, from, _)| Arc::ptr_eq(old, picture) && *from == camera)
        };
        if let Some(picture) = picture.filter(is_new) {
            let colour = |shade: u8| match &picture.palette {
                Some(colours) => crate::app::theme::colour(colours[usize::from(shade)]),
                None => palette.canvas.lerp_to_gamma(palette.cell, f32::from(shade) / 255.0),
            };
            let image = ColorImage::new(size, picture.resample(&camera, size).into_iter().map(colour).collect());
            let texture = match map.shown.take() {
                Some((.., mut texture)) => {
                    texture.set(image, TextureOptions::NEAREST);
                    texture
                }
                None => ctx.load_texture("minimap", image, TextureOptions::NEAREST),
            };
            map.shown = Some((picture, camera.clone(), texture));
        }

        let place = viewport.rect.right_bottom() - vec2(8.0, 28.0);
        Area::new("minimap".into()).pivot(Align2::RIGHT_BOTTOM).fixed_pos(place).fade_in(false).show(ctx, |ui| {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Minimap"));
            let painter = ui.painter_at(rect);
            if let Some((.., texture)) = &self.canvas.minimap.shown {
                painter.image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
            }
            let within = rect.shrink(SMALLEST_MARK / 2.0 + 1.0);
            let [start, end] = [visible.corner(), visible.end()].map(|corner| {
                within.clamp(rect.center() + Vec2::from(camera.position_of(&corner).map(|along| along as f32 / scale)))
            });
            let mark = Rect::from_center_size(start.lerp(end, 0.5), (end - start).max(Vec2::splat(SMALLEST_MARK)));
            painter.rect(mark, 0, palette.accent.gamma_multiply(0.15), (1.5, palette.accent), StrokeKind::Inside);
            painter.rect_stroke(rect, 0, (1.0, ui.visuals().weak_text_color().gamma_multiply(0.6)), StrokeKind::Inside);

            if let Some(pointer) = response.interact_pointer_pos() {
                let from_middle = (rect.clamp(pointer) - rect.center()) * scale;
                let cell = camera.cell_at([from_middle.x, from_middle.y].map(f64::from));
                // A pixel of the map may be wider than the whole view, so the view goes to cells that are there.
                let is_coarse = self.canvas.viewport.camera.zoom() - camera.zoom() > 4.0;
                let near = snapshot.pattern.tree.live_cell_near(&cell).filter(|_| is_coarse);
                self.canvas.viewport.look_at(&near.unwrap_or(cell));
            }
            response.on_hover_text("The whole pattern. Click to look there.");
        });
    }

    /// A round number of cells, between 40 and 100 points long.
    pub(super) fn paint_scale_bar(&self, painter: &egui::Painter) {
        let viewport = &self.canvas.viewport;
        let cell_log2 = viewport.camera.zoom() - f64::from(viewport.pixels_per_point).log2();
        let power = BigUint::from(10u8).pow(((100f64.log2() - cell_log2) / 10f64.log2()).max(0.0) as u32);
        let length_of = |cells: &BigUint| (log2(cells) + cell_log2).exp2() as f32;
        let cells =
            [5u8, 2].map(|times| &power * times).into_iter().find(|cells| length_of(cells) <= 100.0).unwrap_or(power);
        let (end, colour) =
            (viewport.rect.right_bottom() - vec2(9.0, 9.0), painter.ctx().style().visuals.weak_text_color());
        let start = end - vec2(length_of(&cells), 0.0);
        let text =
            if cells == 1u8.into() { "1 cell".into() } else { format!("{} cells", brief(&cells).replace(".00", "")) };
        let label = painter.layout_no_wrap(text, FontId::proportional(11.5), colour);
        let corner = start - label.size() + vec2(-6.0, 3.0);
        let ground = self.settings.theme.palette().canvas.gamma_multiply(0.85);
        painter.rect_filled(Rect::from_min_max(corner, end).expand(3.0), 3, ground);
        painter.galley(corner, label, colour);
        painter.line(vec![start - vec2(0.0, 5.0), start, end, end - vec2(0.0, 5.0)], (1.0, colour));
    }
}
