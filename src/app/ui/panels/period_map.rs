//! A picture of an oscillator, with a colour for each period that its cells have.

use egui::ecolor::Hsva;
use egui::{Color32, Rect, Sense, Ui, Vec2, pos2, vec2};
use lifescope::Identity;
use lifescope::number::{abbreviated, grouped};
use num_bigint::BigInt;
use num_traits::ToPrimitive;

/// An oscillator with more cells gets no picture, because each cell is painted separately in every frame.
const MOST_CELLS: usize = 20_000;
/// The largest side of a cell in the picture, in points.
const LARGEST_CELL: f32 = 14.0;

pub fn period_map(ui: &mut Ui, identity: &Identity) {
    let [(left, top, _), ..] = &identity.cell_periods[..] else { return };
    let counts = identity.cells_by_period();
    let colour = |period: u64| match counts.range(2..).position(|(it, _)| *it == period) {
        // The golden ratio keeps any number of hues apart.
        Some(rank) => Hsva::new((0.08 + 0.618 * rank as f32).fract(), 0.85, 0.8, 1.0).into(),
        None => Color32::GRAY,
    };
    ui.separator();
    if identity.cell_periods.len() <= MOST_CELLS {
        let place = |(x, y, _): &(_, _, _)| [x - left, y - top].map(|along: BigInt| along.to_f32().unwrap_or(0.0));
        let places = Vec::from_iter(identity.cell_periods.iter().map(place).map(|[x, y]| pos2(x, y)));
        let area = Rect::from_points(&places).expand(0.5);
        let side = (ui.available_width() / area.size().max_elem()).min(LARGEST_CELL);
        let (side, gap) = if side >= 4.0 { (side.floor(), 1.0) } else { (side, 0.0) };
        let (rect, _) = ui.allocate_exact_size(area.size() * side, Sense::hover());
        for (place, &(.., period)) in places.into_iter().zip(&identity.cell_periods) {
            let cell = Rect::from_center_size(rect.min + (place - area.min) * side, Vec2::splat((side - gap).max(1.0)));
            ui.painter().rect_filled(cell, 0, colour(period));
        }
    }
    for (&period, count) in &counts {
        ui.horizontal(|ui| {
            let (swatch, _) = ui.allocate_exact_size(vec2(10.0, 10.0), Sense::hover());
            ui.painter().rect_filled(swatch, 2, colour(period));
            ui.label(tr!(
                "period-map-entry",
                period = grouped(&period),
                cells = tr!("count-of-cells", count = abbreviated(count))
            ));
        });
    }
}
