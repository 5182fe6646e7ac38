//! A bounded grid's border. Edges that join share a colour, and their arrows line up when joined.

use egui::{Painter, Rect, Shape, Stroke, Vec2};
use lifescope::rule::{Grid, Side, Topology};

use super::Viewport;
use crate::ui::theme::UiColours;

pub fn paint(painter: &Painter, viewport: &Viewport, grid: &Grid, colours: UiColours) {
    let view = viewport.upright_rect().expand(16.0);
    let inside = viewport.rect_of(&grid.rectangle(&viewport.visible()));
    let beyond = colours.canvas.lerp_to_gamma(colours.text, 0.1);
    for outside in [
        view.with_max_y(inside.top()),
        view.with_min_y(inside.bottom()),
        view.with_max_x(inside.left()),
        view.with_min_x(inside.right()),
    ] {
        painter.rect_filled(outside, 0, beyond);
    }

    let line = inside.expand(1.0);
    for side in Side::ALL.into_iter().filter(|&side| grid.edge(side).is_some()) {
        let ends = match side {
            Side::Top => [line.left_top(), line.right_top()],
            Side::Bottom => [line.left_bottom(), line.right_bottom()],
            Side::Left => [line.left_top(), line.left_bottom()],
            Side::Right => [line.right_top(), line.right_bottom()],
        };
        let Some(join) = grid.join(side) else {
            painter.line_segment(ends, (2.0, colours.canvas.lerp_to_gamma(colours.text, 0.55)));
            continue;
        };
        let is_first_pair = if grid.topology == Topology::Sphere { side.outward() < 0 } else { side.axis() == 0 };
        let stroke = Stroke::new(2.0, if is_first_pair { colours.accent } else { colours.highlight });
        painter.line_segment(ends, stroke);

        let length = ends[0].distance(ends[1]);
        if length > 40.0 && viewport.upright_rect().intersects(Rect::from_two_pos(ends[0], ends[1])) {
            let direction =
                (ends[1] - ends[0]) / length * if join.is_reversed && side.outward() > 0 { -1.0 } else { 1.0 };
            let middle = ends[0].lerp(ends[1], 0.5) + Vec2::from(side.point(0.0, side.outward() as f32 * 10.0));
            // One arrowhead or two, so that the pairs differ in more than colour.
            for tip in [middle, middle + direction * 7.0].into_iter().take(if is_first_pair { 1 } else { 2 }) {
                let (back, across) = (direction * 6.0, direction.rot90() * 5.0);
                painter.add(Shape::line(vec![tip - back + across, tip, tip - back - across], stroke));
            }
        }
    }
}
