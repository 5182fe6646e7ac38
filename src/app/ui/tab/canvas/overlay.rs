//! What is drawn over the cells: grid lines, strokes, frames, the scale bar and the opening hint.

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, StrokeKind, Vec2, vec2};
use lifescope::number::{brief, grouped, log2};
use lifescope::render::{Theme, grid_line_contrast, state_palette};
use lifescope::{Bounds, Point, Rule};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::tools::{Drag, Tools};
use super::{PictureLayer, Viewport, border};
use crate::document::FloatingPaste;
use crate::ui::tab::DocumentHandle;
use crate::ui::theme::{BODY_TEXT, HEADING_TEXT, SMALL_TEXT, UiTheme, colour};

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
        let snapshot = document.snapshot();
        self.viewport.paint_turned(self.painter, |painter| {
            Overlay { painter, ..*self }.paint_along_grid(document, tools, paste, has_grid_lines);
        });
        self.paint_scale_bar(tools.hovered_cell().map(|cell| cell - &snapshot.timeline.origin));
        if paste.is_none()
            && document.selection.is_none()
            && snapshot.undo_label.is_none()
            && snapshot.timeline.is_blank()
            && !document.status.is_behind
            && tools.drag.is_none()
            && self.viewport.rect.width() > 480.0
        {
            self.paint_hint();
        } else if paste.is_none() && snapshot.bounds.is_some() && layers.iter().all(|layer| layer.picture.is_blank) {
            let position = self.viewport.rect.center_bottom() - vec2(0.0, 64.0);
            let font = FontId::proportional(BODY_TEXT);
            let colour = self.painter.ctx().global_style().visuals.weak_text_color();
            let label =
                self.painter.layout(tr!("no-cells-in-view").into(), font, colour, self.viewport.rect.width() - 16.0);
            self.painter.galley(Align2::CENTER_BOTTOM.anchor_size(position, label.size()).min, label, colour);
        }
    }

    fn paint_along_grid(
        &self,
        document: &DocumentHandle,
        tools: &Tools,
        paste: Option<&FloatingPaste>,
        has_grid_lines: bool,
    ) {
        let colours = self.theme.ui_colours();
        self.paint_strokes(tools, document.rule());
        let origin = &document.snapshot().timeline.origin;
        if has_grid_lines && !self.viewport.shows_hexagons() {
            self.paint_grid(origin);
        }
        if *origin != Point::default() {
            let centre = self.viewport.rect_of(&Bounds::spanning(origin, origin)).center();
            for arm in [vec2(9.0, 0.0), vec2(0.0, 9.0)] {
                self.painter.line_segment([centre - arm, centre + arm], (1.5, colours.error));
            }
        }
        if let Some(grid) = document.rule().grid() {
            border::paint(self.painter, self.viewport, grid, colours);
        }
        if let Some(selection) = tools.shown_selection(document.selection.as_ref()) {
            self.paint_frame(&selection, colours.accent);
        }
        if let Some(paste) = paste {
            self.paint_frame(&tools.paste_frame(paste, self.viewport, document), colours.highlight);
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
                let mut rect = viewport.upright_rect();
                rect.min[axis] = (corner[axis] + line as f64 * zoom.exp2()).round() as f32 / viewport.pixels_per_point;
                rect.max[axis] = rect.min[axis] + 1.0 / viewport.pixels_per_point;
                let contrast = grid_line_contrast(&(&first + line), f64::MAX);
                mesh.add_colored_rect(
                    rect,
                    colours.canvas.lerp_to_gamma(colours.text, contrast).gamma_multiply(strength),
                );
            }
        }
        // Turned lines need their edges smoothed, which a mesh does not get.
        if viewport.camera.angle() == 0.0 {
            self.painter.add(mesh);
            return;
        }
        for corners in mesh.vertices.as_chunks::<4>().0 {
            self.painter.rect_filled(Rect::from_min_max(corners[0].pos, corners[3].pos), 0, corners[0].color);
        }
    }

    fn paint_frame(&self, bounds: &Bounds, colour: Color32) {
        let rect = self.viewport.rect_of(bounds);
        let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::splat(1.0)));
        self.painter.rect(rect, 0, colour.gamma_multiply(0.16), (1.0, colour), StrokeKind::Outside);
    }

    fn paint_hint(&self) {
        let colours = self.theme.ui_colours();
        // It lies above the first screen's cards.
        let middle = self.viewport.rect.lerp_inside([0.5, 0.3]);
        let card = Rect::from_center_size(middle, vec2(400.0, 124.0));
        self.painter.rect(
            card,
            10,
            colours.panel,
            self.painter.ctx().global_style().visuals.window_stroke,
            StrokeKind::Inside,
        );
        let weak = self.painter.ctx().global_style().visuals.weak_text_color();
        for (offset, size, colour, text) in [
            (-28.0, HEADING_TEXT, colours.text, tr!("welcome-hint")),
            (6.0, BODY_TEXT, weak, tr!("welcome-library")),
            (29.0, BODY_TEXT, weak, tr!("welcome-keys")),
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

    /// Paints the scale bar, which spans a round number of cells and is between 40 and 100 points long. The cell
    /// under the pointer is named beside it.
    fn paint_scale_bar(&self, pointed: Option<Point>) {
        let viewport = self.viewport;
        let cell_log2 = viewport.camera.zoom() - f64::from(viewport.pixels_per_point).log2();
        let power = BigUint::from(10u8).pow(((100f64.log2() - cell_log2) / 10f64.log2()).max(0.0) as u32);
        let length_of = |cells: &BigUint| (log2(cells) + cell_log2).exp2() as f32;
        let cells =
            [5u8, 2].map(|times| &power * times).into_iter().find(|cells| length_of(cells) <= 100.0).unwrap_or(power);
        let end = viewport.rect.right_bottom() - vec2(13.0, 13.0);
        let colour = self.painter.ctx().global_style().visuals.weak_text_color();
        let start = end - vec2(length_of(&cells), 0.0);
        let text =
            if cells == 1u8.into() { tr!("one-cell-long").into() } else { tr!("cells-long", count = brief(&cells)) };
        let text = match pointed {
            Some(Point { x, y }) if viewport.rect.width() > 560.0 => {
                format!("x {}   y {}      {text}", abridged(&x), abridged(&y))
            }
            _ => text,
        };
        let label = self.painter.layout_no_wrap(text, FontId::proportional(SMALL_TEXT), colour);
        let corner = start - label.size() + vec2(-6.0, 3.0);
        let background = self.theme.ui_colours().canvas.gamma_multiply(0.85);
        self.painter.rect_filled(Rect::from_min_max(corner, end).expand(3.0), 3, background);
        self.painter.galley(corner, label, colour);
        self.painter.line(vec![start - vec2(0.0, 5.0), start, end, end - vec2(0.0, 5.0)], (1.0, colour));
    }
}

/// Shortens a long coordinate to its first and last digits. The last digits tell neighbouring cells apart.
fn abridged(number: &impl ToString) -> String {
    let text = number.to_string();
    if text.len() <= 12 { grouped(&text) } else { format!("{}…{}", &text[..4], &text[text.len() - 6..]) }
}
