//! The population chart.

use egui::{Align, Align2, Layout, Rect, RichText, Role, Sense, Shape, TextStyle, Ui, WidgetInfo, lerp, pos2, vec2};
use lifescope::number::brief;
use lifescope::workspace::Sample;
use num_bigint::BigUint;

use super::axis::Axis;
use super::scrubber::Scrubber;
use crate::document::Snapshot;
use crate::ui::command_ui::CommandUi;
use crate::ui::settings::Settings;
use crate::ui::theme::UiTheme;

/// The widest gap between samples, in points, that gets a solid line. The line across a longer jump is only a guess,
/// and is dotted.
const WIDEST_KNOWN_GAP: f32 = 12.0;

pub fn chart(
    ui: &mut Ui,
    commands: &mut CommandUi,
    scrubber: &mut Scrubber,
    snapshot: &Snapshot,
    settings: &mut Settings,
    height: f32,
) {
    if snapshot.samples.as_slice().len() < 2 {
        return drop(ui.label(RichText::new(tr!("empty-chart-hint")).small().weak()));
    }
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let plot = Rect::from_min_max(rect.min + vec2(6.0, 24.0), rect.max - vec2(6.0, 20.0));
    // The margins do not respond, or a press on one of their buttons would also go to another generation.
    let response = ui.interact(plot.expand2(vec2(6.0, -2.0)), id, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Unknown, true, tr!("population-chart")));
    let colours = settings.theme.ui_colours();
    let painter = ui.painter_at(rect);
    let samples = snapshot.samples.as_slice();
    let populations = || samples.iter().map(|sample| &sample.population);
    let highest = populations().max().unwrap_or(&snapshot.population);
    // A linear axis starts at the lowest value, so that a small change in a large pattern shows.
    let lowest = populations()
        .min()
        .filter(|&lowest| !settings.log_population && lowest < highest)
        .cloned()
        .unwrap_or(BigUint::ZERO);
    let across = Axis::of_generations(&snapshot.timeline, settings.log_generations);
    let up = Axis::new(&lowest, highest, settings.log_population);
    let place = |generation, population| {
        pos2(
            lerp(plot.x_range(), across.share_of(generation)),
            lerp(plot.bottom()..=plot.top(), up.share_of(population)),
        )
    };

    painter.rect(rect, 4, colours.canvas, ui.visuals().window_stroke, egui::StrokeKind::Inside);
    for share in [0.0, 0.5, 1.0] {
        painter.hline(
            plot.x_range(),
            lerp(plot.y_range(), share),
            (1.0, colours.canvas.lerp_to_gamma(colours.text, 0.12)),
        );
    }
    let points: Vec<_> =
        samples.iter().map(|Sample { generation, population }| place(generation, population)).collect();
    // The curve is drawn as separate segments, because the joins of a single path spike where it turns sharply.
    for (ends, pair) in points.windows(2).zip(samples.windows(2)) {
        let is_guess = ends[1].x - ends[0].x > WIDEST_KNOWN_GAP && pair[1].generation != &pair[0].generation + 1u8;
        if is_guess {
            painter.extend(Shape::dotted_line(ends, colours.accent.gamma_multiply(0.6), 5.0, 0.7));
            painter.extend(ends.iter().map(|&end| Shape::circle_filled(end, 2.0, colours.accent)));
        } else {
            painter.line_segment([ends[0], ends[1]], (1.2, colours.accent));
        }
    }
    painter.circle_filled(place(snapshot.pattern.generation(), &snapshot.population), 3.0, colours.text);

    let label = |position, anchor, text| {
        painter.text(position, anchor, text, TextStyle::Small.resolve(ui.style()), ui.visuals().weak_text_color())
    };
    label(
        plot.left_top() - vec2(0.0, 5.0),
        Align2::LEFT_BOTTOM,
        tr!("chart-population-range", lowest = brief(&lowest), highest = brief(highest)),
    );
    let generations =
        tr!("chart-generation-range", start = brief(snapshot.timeline.start()), end = brief(snapshot.timeline.end()));
    label(plot.left_bottom() + vec2(0.0, 4.0), Align2::LEFT_TOP, generations);

    if let Some(pointer) = response.hover_pos() {
        painter.vline(plot.x_range().clamp(pointer.x), plot.y_range(), (1.0, ui.visuals().weak_text_color()));
    }
    scrubber.scrub(&response, commands, plot.x_range(), &across, &snapshot.timeline);
    for (is_log, top, label, help) in [
        (&mut settings.log_population, rect.top() + 3.0, tr!("log-y"), tr!("log-y-help")),
        (&mut settings.log_generations, rect.bottom() - 18.0, tr!("log-x"), tr!("log-x-help")),
    ] {
        let place = Rect::from_min_size(pos2(rect.right() - 53.0, top), vec2(50.0, 15.0));
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(place).layout(Layout::right_to_left(Align::Center)));
        ui.spacing_mut().interact_size.y = 15.0;
        ui.spacing_mut().button_padding = vec2(4.0, 0.0);
        *is_log ^=
            ui.add(egui::Button::new(RichText::new(label).small()).selected(*is_log)).on_hover_text(help).clicked();
    }
}
