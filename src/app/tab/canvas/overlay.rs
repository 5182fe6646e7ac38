//! What is drawn over the cells: grid lines, strokes, frames and the opening hint.

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, StrokeKind, Vec2, vec2};
use num_traits::ToPrimitive;

use super::Layer;
use super::tools::Drag;
use crate::app::App;
use crate::app::theme::colour;
use crate::geometry::{Bounds, Point};
use crate::render::state_palette;

/// Every tenth grid line is stronger.
const BOLD_EVERY: i64 = 10;

impl App {
    pub(super) fn paint_overlay(&self, painter: &Painter) {
        let (palette, snapshot) = (self.settings.theme.palette(), &self.status.snapshot);
        self.paint_strokes(painter);
        for Layer { picture, corner, texel_side, colour, .. } in self.canvas.layers.iter().take(1) {
            for texel in &picture.sparse_texels {
                let centre = self
                    .canvas
                    .viewport
                    .snapped([0, 1].map(|axis| corner[axis] + (texel[axis] as f64 + 0.5) * texel_side));
                painter.circle_stroke(centre, 6.0, (1.0, colour.gamma_multiply(0.6)));
            }
        }
        if self.settings.grid_lines {
            self.paint_grid(painter);
        }
        if let Some(grid) = snapshot.pattern.rule().grid() {
            self.paint_border(painter, grid);
        }
        if let Some(selection) = self.shown_selection() {
            self.paint_frame(painter, &selection, palette.accent);
        }
        self.paint_scale_bar(painter);
        if let Some(patch) = &snapshot.floating {
            self.paint_frame(painter, &self.canvas.paste_frame(patch), palette.highlight);
        } else if self.selection.is_none()
            && snapshot.undo_label.is_none()
            && snapshot.timeline.is_blank()
            && !self.status.is_behind
            && self.canvas.drag.is_none()
        {
            self.paint_hint(painter);
        } else if snapshot.bounds.is_some() && self.canvas.layers.iter().all(|layer| layer.picture.is_blank) {
            let (position, font) =
                (self.canvas.viewport.rect.center_bottom() - vec2(0.0, 30.0), FontId::proportional(13.0));
            let colour = painter.ctx().style().visuals.weak_text_color();
            painter.text(position, Align2::CENTER_BOTTOM, "No live cells in view. Fit shows them all.", font, colour);
        }
    }

    fn paint_strokes(&self, painter: &Painter) {
        let (viewport, palette) = (&self.canvas.viewport, self.settings.theme.palette());
        let (side, mut mesh) = (viewport.camera.zoom().exp2(), Mesh::default());
        let in_hand = if let Some(Drag::Draw(stroke)) = &self.canvas.drag { Some(stroke) } else { None };
        for stroke in self.canvas.wet_strokes.iter().chain(in_hand) {
            let [left, top] = viewport.pixel_of(&stroke.start);
            let corner = |x: i64, y: i64| viewport.snapped([left + x as f64 * side, top + y as f64 * side]);
            let colour = match state_palette(self.status.snapshot.pattern.rule(), self.settings.theme) {
                Some(colours) => colour(colours[usize::from(stroke.state)]),
                None => {
                    if stroke.state == 0 {
                        palette.canvas
                    } else {
                        palette.cell
                    }
                }
            };
            stroke.cells.iter().for_each(|&[x, y]| {
                mesh.add_colored_rect(Rect::from_min_max(corner(x, y), corner(x + 1, y + 1)), colour)
            });
        }
        painter.add(mesh);
    }

    fn paint_grid(&self, painter: &Painter) {
        let (viewport, palette) = (&self.canvas.viewport, self.settings.theme.palette());
        // From nothing at 4 pixels a cell to full strength at 11.
        let strength = ((viewport.camera.zoom() as f32 - 2.0) / 1.5).min(1.0);
        if strength <= 0.0 {
            return;
        }
        let (visible, side, mut mesh) = (viewport.visible(), viewport.camera.zoom().exp2(), Mesh::default());
        let (origin, Point { x, y }) = (viewport.pixel_of(&visible.corner()), visible.corner());
        for (axis, first, count) in [(0, x, visible.width), (1, y, visible.height)] {
            let phase = (first % BOLD_EVERY).to_i64().unwrap_or(0);
            for line in 0..=count.to_i64().unwrap_or(0) {
                let mut rect = viewport.rect;
                rect.min[axis] = (origin[axis] + line as f64 * side).round() as f32 / viewport.pixels_per_point;
                rect.max[axis] = rect.min[axis] + 1.0 / viewport.pixels_per_point;
                let contrast = if (phase + line) % BOLD_EVERY == 0 { 0.17 } else { 0.07 };
                mesh.add_colored_rect(
                    rect,
                    palette.canvas.lerp_to_gamma(palette.text, contrast).gamma_multiply(strength),
                );
            }
        }
        painter.add(mesh);
    }

    fn paint_frame(&self, painter: &Painter, bounds: &Bounds, colour: Color32) {
        let rect = self.canvas.viewport.rect_of(bounds);
        let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::splat(1.0)));
        painter.rect(rect, 0, colour.gamma_multiply(0.16), (1.0, colour), StrokeKind::Outside);
    }

    fn paint_hint(&self, painter: &Painter) {
        let (palette, middle) = (self.settings.theme.palette(), self.canvas.viewport.rect.center());
        let card = Rect::from_center_size(middle, vec2(340.0, 116.0));
        painter.rect(card, 10, palette.panel, painter.ctx().style().visuals.window_stroke, StrokeKind::Inside);
        let weak = painter.ctx().style().visuals.weak_text_color();
        for (offset, size, colour, text) in [
            (-26.0, 19.0, palette.text, "Draw some cells, then press Enter"),
            (6.0, 14.0, weak, "Or pick a pattern from the library, or try Random."),
            (27.0, 14.0, weak, "The wheel zooms, and F1 lists the keys."),
        ] {
            painter.text(middle + vec2(0.0, offset), Align2::CENTER_CENTER, text, FontId::proportional(size), colour);
        }
    }
}
