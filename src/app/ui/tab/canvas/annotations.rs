//! Painting labels, arrows and polygons over the cells.

use egui::emath::Rot2;
use egui::epaint::TextShape;
use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Vec2, pos2, vec2};
use lifescope::render::Pixels;
use lifescope::tour::{Figure, Mark};

use super::viewport::Viewport;
use crate::ui::theme::colour;

/// Larger text is magnified, because each size takes room among the font's pictures.
const LARGEST_FONT: f32 = 64.0;

/// Where a mark was painted, so that the pointer can find it.
pub enum Painted {
    /// A label's box, before it is turned about this point.
    Label(Rect, Rot2, Pos2),
    Lines(Vec<[Pos2; 2]>),
}

impl Painted {
    pub fn is_at(&self, pointer: Pos2) -> bool {
        const REACH: f32 = 6.0;
        let is_near = |&[from, to]: &[Pos2; 2]| {
            let share = (pointer - from).dot(to - from) / (to - from).length_sq().max(1e-6);
            from.lerp(to, share.clamp(0.0, 1.0)).distance(pointer) <= REACH
        };
        match self {
            Self::Label(rect, rotation, pivot) => rect.contains(*pivot + rotation.inverse() * (pointer - *pivot)),
            Self::Lines(ends) => ends.iter().any(is_near),
        }
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Label(rect, rotation, pivot) => {
                rect.translate(-pivot.to_vec2()).rotate_bb(*rotation).translate(pivot.to_vec2())
            }
            Self::Lines(ends) => Rect::from_points(ends.as_flattened()),
        }
    }
}

pub fn paint_mark(painter: &Painter, viewport: &Viewport, mark: &Mark) -> Painted {
    let (scale, [middle_x, middle_y]) = (viewport.pixels_per_point, viewport.middle());
    let place = |[x, y]: Pixels| pos2((x + middle_x) as f32, (y + middle_y) as f32) / scale;
    let own = colour(mark.colour).gamma_multiply(mark.opacity);
    let shadow = mark.shadow.map(|shadow| colour(shadow).gamma_multiply(mark.shadow_opacity()));
    match &mark.figure {
        Figure::Fill(points) => {
            let mut mesh = Mesh::default();
            earcut::Earcut::new().earcut(points.iter().copied(), &[], &mut mesh.indices);
            points.iter().for_each(|&point| mesh.colored_vertex(place(point), own));
            painter.add(mesh);
            let next = points.iter().cycle().skip(1);
            Painted::Lines(points.iter().zip(next).map(|(&from, &to)| [from, to].map(place)).collect())
        }
        Figure::Lines { ends, width } => {
            let (ends, width) = (Vec::from_iter(ends.iter().map(|ends| ends.map(place))), *width as f32 / scale);
            for (colour, width) in shadow.map(|shadow| (shadow, width + 2.0)).into_iter().chain([(own, width)]) {
                painter.extend(ends.iter().map(|&ends| Shape::line_segment(ends, (width, colour))));
                // Round ends would show as dots on a line that is not opaque.
                let caps = ends.as_flattened().iter().filter(|_| colour.is_opaque() && width > 2.5);
                painter.extend(caps.map(|&end| Shape::circle_filled(end, width / 2.0, colour)));
            }
            Painted::Lines(ends)
        }
        Figure::Text { at, text, size, angle, alignment } => {
            let halign = [Align::Min, Align::Center, Align::Max][*alignment as usize];
            paint_text(
                painter,
                place(*at),
                (text, *size as f32 / scale, halign),
                angle.to_radians() as f32,
                own,
                shadow,
            )
        }
    }
}

fn paint_text(
    painter: &Painter,
    at: Pos2,
    (text, size, halign): (&str, f32, Align),
    angle: f32,
    own: Color32,
    shadow: Option<Color32>,
) -> Painted {
    let font_size = if size < 24.0 { size.round().max(1.0) } else { ((size / 4.0).round() * 4.0).min(LARGEST_FONT) };
    let job = LayoutJob::simple(text.into(), FontId::proportional(font_size), Color32::PLACEHOLDER, f32::INFINITY);
    let galley = painter.layout_job(LayoutJob { halign, ..job });
    let magnified = if size < 24.0 { 1.0 } else { size / font_size };
    let first_line = galley.size().y / galley.rows.len().max(1) as f32;
    let corner = -vec2(galley.size().x, first_line) / 2.0 * magnified;
    let rect = Rect::from_min_size(at + corner, galley.size() * magnified).expand2(vec2(0.3, 0.1) * size);
    let (rotation, offset) = (Rot2::from_angle(angle), corner - galley.rect.min.to_vec2() * magnified);
    let painted = Painted::Label(rect, rotation, at);
    if !painted.bounds().intersects(painter.clip_rect()) {
        return painted;
    }
    if let Some(shadow) = shadow.filter(|_| angle == 0.0 && size < 14.0) {
        // Small labels come in thousands, and round corners would take most of the triangles.
        let mut ground = egui::Mesh::default();
        ground.add_colored_rect(rect, shadow);
        painter.add(ground);
    } else if let Some(shadow) = shadow {
        let ground = egui::epaint::RectShape::filled(rect, (0.25 * size).min(255.0) as u8, shadow);
        painter.add(if angle == 0.0 { ground } else { ground.with_angle_and_pivot(angle, at) });
    }
    let mut shape = TextShape::new(Pos2::ZERO, galley, own).with_angle(angle);
    if magnified != 1.0 {
        shape.transform(egui::emath::TSTransform::new(Vec2::ZERO, magnified));
    }
    shape.pos = at + rotation * offset;
    painter.add(shape);
    painted
}
