//! Rings that point out places and cells, however small those are on the screen.

use egui::{Align2, Color32, FontId, Painter, Pos2, vec2};
use lifescope::Bounds;

use super::viewport::Viewport;
use crate::ui::theme::{SMALL_TEXT, UiColours};

const SMALLEST_RADIUS: f32 = 11.0;
const BADGE_RADIUS: f32 = 8.5;

/// The middle and radius of the ring around an area. There is none if the area fills much of the view.
fn ring_of(viewport: &Viewport, area: &Bounds) -> Option<(Pos2, f32)> {
    let (middle, side) = viewport.spot_of(area);
    let radius = (0.72 * side + 4.0).max(SMALLEST_RADIUS);
    let is_shown = radius < viewport.rect.size().min_elem() / 3.0 && viewport.rect.expand(radius).contains(middle);
    is_shown.then_some((middle, radius))
}

pub fn paint_ring(painter: &Painter, viewport: &Viewport, area: &Bounds, colour: Color32) {
    if let Some((middle, radius)) = ring_of(viewport, area) {
        painter.circle_stroke(middle, radius, (2.0, colour));
    }
}

/// A small ribbon, which stands for a bookmark on the minimap and the timeline.
pub fn paint_bookmark(painter: &Painter, middle: Pos2, colours: UiColours) {
    for side in [-1.0, 1.0] {
        let corners = [(-0.3, -4.5), (3.2, -4.5), (3.2, 4.5), (-0.3, 1.5)].map(|(x, y)| middle + vec2(side * x, y));
        painter.add(egui::Shape::convex_polygon(corners.into(), colours.highlight, egui::Stroke::NONE));
    }
}

/// Each place that has a ring, with the middle of its number. Numbers that would cover each other stand in a row.
fn badges(viewport: &Viewport, places: &[Bounds]) -> Vec<(usize, (Pos2, f32), Pos2)> {
    let mut badges = Vec::<(usize, _, Pos2)>::new();
    for (index, ring) in places.iter().enumerate().filter_map(|(index, it)| Some((index, ring_of(viewport, it)?))) {
        let mut badge = ring.0 + vec2(0.71, -0.71) * (ring.1 + BADGE_RADIUS);
        while badges.iter().any(|other| other.2.distance(badge) < 2.0 * BADGE_RADIUS) {
            badge.x += 2.0 * BADGE_RADIUS + 2.0;
        }
        badges.push((index, ring, badge));
    }
    badges
}

pub fn paint_places(painter: &Painter, viewport: &Viewport, places: &[Bounds], colours: UiColours) {
    for (index, (middle, radius), badge) in badges(viewport, places) {
        painter.circle_stroke(middle, radius, (1.0, colours.text.gamma_multiply(0.55)));
        painter.circle_filled(badge, BADGE_RADIUS, colours.accent);
        painter.text(badge, Align2::CENTER_CENTER, index + 1, FontId::proportional(SMALL_TEXT), colours.canvas);
    }
}

/// The index of the place whose number or small ring is under the pointer.
pub fn place_at(viewport: &Viewport, places: &[Bounds], pointer: Pos2) -> Option<usize> {
    let badges = badges(viewport, places);
    let by_number = badges.iter().find(|(_, _, badge)| badge.distance(pointer) <= BADGE_RADIUS + 2.0);
    let by_ring = || {
        badges.iter().find(|(_, (middle, radius), _)| middle.distance(pointer).max(*radius) <= 2.0 * SMALLEST_RADIUS)
    };
    by_number.or_else(by_ring).map(|&(index, ..)| index)
}
