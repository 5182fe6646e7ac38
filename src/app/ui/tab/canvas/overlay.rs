//! What is drawn over the cells: grid lines, strokes, frames, the scale bar and the opening hint.

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, StrokeKind, Vec2, vec2};
use lifescope::number::{brief, log2};
use lifescope::render::{Theme, grid_line_contrast, state_palette};
use lifescope::{Bounds, Point, Rule};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::tools::Drag;
use super::{PictureLayer, Tools, Viewport, border};
use crate::document::FloatingPaste;
use crate::ui::tab::DocumentHandle;
use crate::ui::theme::{UiTheme, colour};

pub struct Overlay<'a> {
    pub painter: &'a Painter,
    pub viewport: &'a Viewport,
    pub theme: Theme,
}

impl Overlay<'_> {
    pub fn paint(
        &self,
        document: &DocumentHandle,
        tools: &Tools,
        layers: &[PictureLayer],
        paste: Option<&FloatingPaste>,
        has_grid_lines: bool,
    ) {
        let colours = self.theme.ui_colours();
        let snapshot = document.snapshot();
        self.paint_strokes(tools, document.rule());
        for PictureLayer { picture, corner, texel_side, colour, .. } in layers.iter().take(1) {
            for texel in &picture.sparse_texels {
                let centre =
                    self.viewport.snapped([0, 1].map(|axis| corner[axis] + (texel[axis] as f64 + 0.5) * texel_side));
                self.painter.circle_stroke(centre, 6.0, (1.0, colour.gamma_multiply(0.6)));
            }
        }
        let origin = &snapshot.timeline.origin;
        if has_grid_lines && !self.viewport.shows_hexagons() {
            self.paint_grid(origin);
        }
        if *origin != Point::default() {
            let centre = self.viewport.rect_of(&Bounds::spanning(origin, origin)).center();
            for arm in [vec2(9.0, 0.0), vec2(0.0, 9.0)] {
                self.painter.line_segment([centre - arm, centre + arm], (1.5, colours.error));
            }
        }
        if let Some(grid) = snapshot.pattern.rule().grid() {
            border::paint(self.painter, self.viewport, grid, colours);
        }
        if let Some(selection) = tools.shown_selection(document.selection.as_ref()) {
            self.paint_frame(&selection, colours.accent);
        }
        self.paint_scale_bar();
        if let Some(paste) = paste {
            self.paint_frame(&tools.paste_frame(paste, self.viewport, document), colours.highlight);
        } else if document.selection.is_none()
            && snapshot.undo_label.is_none()
            && snapshot.timeline.is_blank()
            && !document.status.is_behind
            && tools.drag.is_none()
            && self.viewport.rect.width() > 360.0
        {
            self.paint_hint();
        } else if snapshot.bounds.is_some() && layers.iter().all(|layer| layer.picture.is_blank) {
            let position = self.viewport.rect.center_bottom() - vec2(0.0, 30.0);
            let font = FontId::proportional(13.0);
            let colour = self.painter.ctx().global_style().visuals.weak_text_color();
            let label =
                self.painter.layout(tr!("no-cells-in-view").into(), font, colour, self.viewport.rect.width() - 16.0);
            self.painter.galley(Align2::CENTER_BOTTOM.anchor_size(position, label.size()).min, label, colour);
        }
    }

    fn paint_strokes(&self, tools: &Tools, rule: &Rule) {
        let viewport = self.viewport;
        let colours = self.theme.ui_colours();
        let side = viewport.camera.zoom().exp2();
        let mut mesh = Mesh::default();
        let in_progress = if let Some(Drag::Draw(stroke)) = &tools.drag { Some(stroke) } else { None };
        for stroke in tools.pending_strokes.iter().chain(in_progress) {
            let [left, top] = viewport.pixel_of(&stroke.start);
            let corner = |x: i64, y: i64| viewport.snapped([left + x as f64 * side, top + y as f64 * side]);
            let colour = match state_palette(rule, self.theme) {
                Some(palette) => colour(palette[usize::from(stroke.state)]),
                None if stroke.state == 0 => colours.canvas,
                None => colours.cell,
            };
            for &[x, y] in &stroke.cells {
                mesh.add_colored_rect(Rect::from_min_max(corner(x, y), corner(x + 1, y + 1)), colour);
            }
        }
        self.painter.add(mesh);
    }

    fn paint_grid(&self, origin: &Point) {
        let viewport = self.viewport;
        let colours = self.theme.ui_colours();
        let zoom = self.viewport.camera.zoom();
        // Faint lines are also transparent, so that they do not darken small cells.
        let strength = grid_line_contrast(&0.into(), zoom) / grid_line_contrast(&0.into(), f64::MAX);
        if strength <= 0.0 {
            return;
        }
        let visible = viewport.visible();
        let mut mesh = Mesh::default();
        let corner = viewport.pixel_of(&visible.corner());
        let Point { x, y } = &visible.corner() - origin;
        for (axis, first, count) in [(0, x, visible.width), (1, y, visible.height)] {
            let first = first % 10u8;
            for line in 0..=count.to_i64().unwrap_or(0) {
                let mut rect = viewport.rect;
                rect.min[axis] = (corner[axis] + line as f64 * zoom.exp2()).round() as f32 / viewport.pixels_per_point;
                rect.max[axis] = rect.min[axis] + 1.0 / viewport.pixels_per_point;
                let contrast = grid_line_contrast(&(&first + line), f64::MAX);
                mesh.add_colored_rect(
                    rect,
                    colours.canvas.lerp_to_gamma(colours.text, contrast).gamma_multiply(strength),
                );
            }
        }
        self.painter.add(mesh);
    }

    fn paint_frame(&self, bounds: &Bounds, colour: Color32) {
        let rect = self.viewport.rect_of(bounds);
        let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::splat(1.0)));
        self.painter.rect(rect, 0, colour.gamma_multiply(0.16), (1.0, colour), StrokeKind::Outside);
    }

    fn paint_hint(&self) {
        let colours = self.theme.ui_colours();
        let middle = self.viewport.rect.center();
        let card = Rect::from_center_size(middle, vec2(340.0, 116.0));
        self.painter.rect(
            card,
            10,
            colours.panel,
            self.painter.ctx().global_style().visuals.window_stroke,
            StrokeKind::Inside,
        );
        let weak = self.painter.ctx().global_style().visuals.weak_text_color();
        for (offset, size, colour, text) in [
            (-26.0, 19.0, colours.text, tr!("welcome-draw")),
            (6.0, 14.0, weak, tr!("welcome-library")),
            (27.0, 14.0, weak, tr!("welcome-keys")),
        ] {
            self.painter.text(
                middle + vec2(0.0, offset),
                Align2::CENTER_CENTER,
                text,
                FontId::proportional(size),
                colour,
            );
        }
    }

    /// Paints the scale bar, which spans a round number of cells and is between 40 and 100 points long.
    fn paint_scale_bar(&self) {
        let viewport = self.viewport;
        let cell_log2 = viewport.camera.zoom() - f64::from(viewport.pixels_per_point).log2();
        let power = BigUint::from(10u8).pow(((100f64.log2() - cell_log2) / 10f64.log2()).max(0.0) as u32);
        let length_of = |cells: &BigUint| (log2(cells) + cell_log2).exp2() as f32;
        let cells =
            [5u8, 2].map(|times| &power * times).into_iter().find(|cells| length_of(cells) <= 100.0).unwrap_or(power);
        let end = viewport.rect.right_bottom() - vec2(9.0, 9.0);
        let colour = self.painter.ctx().global_style().visuals.weak_text_color();
        let start = end - vec2(length_of(&cells), 0.0);
        let text = if cells == 1u8.into() {
            tr!("one-cell-long").into()
        } else {
            tr!("cells-long", count = brief(&cells).replace(".00", ""))
        };
        let label = self.painter.layout_no_wrap(text, FontId::proportional(11.5), colour);
        let corner = start - label.size() + vec2(-6.0, 3.0);
        let background = self.theme.ui_colours().canvas.gamma_multiply(0.85);
        self.painter.rect_filled(Rect::from_min_max(corner, end).expand(3.0), 3, background);
        self.painter.galley(corner, label, colour);
        self.painter.line(vec![start - vec2(0.0, 5.0), start, end, end - vec2(0.0, 5.0)], (1.0, colour));
    }
}
