//! The timeline: every generation from the start to the furthest reached, over a chart of the population.

use egui::{Align2, FontId, Mesh, Painter, Pos2, Rect, Role, Sense, Shape, Ui, WidgetInfo, lerp, pos2, vec2};
use lifescope::number::brief;
use lifescope::workspace::Sample;
use lucide_icons::Icon;
use num_bigint::BigUint;

use super::axis::Axis;
use super::bookmarks::bookmark_name;
use super::scrubber::Scrubber;
use crate::document::Snapshot;
use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;
use crate::ui::settings::Settings;
use crate::ui::tab::{Tab, paint_bookmark};
use crate::ui::theme::{SMALL_TEXT, UiColours, UiTheme};

/// The widest gap between samples, in points, that gets a solid line. The line across a longer jump is only a guess,
/// and is dotted.
const WIDEST_KNOWN_GAP: f32 = 24.0;
/// The marks of edits are thinned out to this many, since a script may make far more edits than there are pixels.
const MOST_MARKS: usize = 2000;
const MOST_BOOKMARKS: usize = 60;

pub fn timeline(ui: &mut Ui, commands: &mut CommandUi, scrubber: &mut Scrubber, tab: &Tab, settings: &Settings) {
    let snapshot = tab.document.snapshot();
    let size = vec2((ui.available_width() - 6.0).max(40.0), ui.available_height());
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, tr!("timeline")));
    let (colours, weak) = (settings.theme.ui_colours(), ui.visuals().weak_text_color());
    let painter = ui.painter_at(rect);
    painter.rect(rect, 7, colours.canvas, ui.visuals().window_stroke, egui::StrokeKind::Inside);
    let plot = Rect::from_min_max(rect.min + vec2(9.0, 6.0), rect.max - vec2(9.0, 2.0));
    let axis = Axis::of_generations(&snapshot.timeline, settings.log_generations);
    let x_of = |generation| lerp(plot.x_range(), axis.share_of(generation));
    let label = |place, anchor: Align2, text: String, colour| {
        let text = painter.layout_no_wrap(text, FontId::proportional(SMALL_TEXT), colour);
        let rect = anchor.anchor_size(place, text.size());
        painter.rect_filled(rect.expand2(vec2(3.0, 0.0)), 3, colours.canvas.gamma_multiply(0.8));
        painter.galley(rect.min, text, colour);
    };

    let range = chart(&painter, plot, &axis, snapshot, settings);
    let edits = snapshot.timeline.edits().skip(1);
    for edit in edits.step_by(snapshot.timeline.edits().len().div_ceil(MOST_MARKS)) {
        painter.vline(x_of(edit.generation()), rect.bottom() - 10.0..=rect.bottom(), (2.0, colours.highlight));
    }
    if let Some(pinned) = &tab.pinned {
        let x = x_of(pinned.generation());
        painter.vline(x, rect.top() + 15.0..=rect.bottom(), (1.0, colours.error));
        label(pos2(x, rect.top() + 2.0), Align2::CENTER_TOP, Icon::Pin.unicode().into(), colours.error);
    }
    if let Some(pointer) = response.hover_pos() {
        painter.vline(plot.x_range().clamp(pointer.x), rect.y_range(), (1.0, weak));
    }
    let Some([lowest, highest]) = range else {
        label(rect.center(), Align2::CENTER_CENTER, tr!("empty-chart-hint").into(), weak.gamma_multiply(0.7));
        return bookmark_marks(ui, commands, plot, &axis, tab, colours);
    };
    label(plot.left_top() + vec2(6.0, -3.0), Align2::LEFT_TOP, brief(snapshot.timeline.start()), weak);
    label(plot.right_top() - vec2(8.0, 3.0), Align2::RIGHT_TOP, brief(snapshot.timeline.end()), weak);
    let now = x_of(snapshot.pattern.generation());
    painter.rect_filled(Rect::from_x_y_ranges(now - 1.5..=now + 1.5, rect.y_range().shrink(3.0)), 1.5, colours.text);
    let populations = tr!("chart-population-range", lowest = brief(&lowest), highest = brief(&highest));
    scrubber.scrub(&response, commands, plot.x_range(), &axis, &snapshot.timeline, &populations);
    bookmark_marks(ui, commands, plot, &axis, tab, colours);
}

/// Marks each bookmark at its generation. One that has not been reached yet is at the end. Marks that would cover each
/// other stand in a row.
fn bookmark_marks(ui: &mut Ui, commands: &mut CommandUi, plot: Rect, axis: &Axis, tab: &Tab, colours: UiColours) {
    const SPACING: f32 = 9.0;
    let (script, timeline) = (tab.script(), &tab.document.snapshot().timeline);
    let mut taken = Vec::<f32>::new();
    for (index, bookmark) in script.bookmarks.iter().enumerate().take(MOST_BOOKMARKS) {
        let Some(generation) = &bookmark.generation else { continue };
        let share = axis.share_of(generation.clamp(timeline.start(), timeline.end()));
        let mut x = lerp(plot.x_range(), share);
        while taken.iter().any(|other| (other - x).abs() < SPACING - 1.0) {
            x += if share < 0.5 { SPACING } else { -SPACING };
        }
        taken.push(x);
        let middle = pos2(x, plot.bottom() - 7.0);
        paint_bookmark(&ui.painter_at(plot.expand(8.0)), middle, colours);
        let rect = Rect::from_center_size(middle, vec2(SPACING, 14.0)).intersect(plot.expand(8.0));
        let mark = ui.interact(rect, ui.scope_id().with(("bookmark", index)), Sense::CLICK);
        if mark
            .on_hover_ui(|ui| _ = ui.label(bookmark_name(&bookmark.shown_name_and_caption(|_| None)[0], index)))
            .clicked()
        {
            commands.request(Request::VisitBookmark(index));
        }
    }
}

/// Paints the chart, if there is anything to chart, and returns the populations at its bottom and top.
fn chart(
    painter: &Painter,
    plot: Rect,
    across: &Axis,
    snapshot: &Snapshot,
    settings: &Settings,
) -> Option<[BigUint; 2]> {
    if snapshot.timeline.start() == snapshot.timeline.end() {
        return None;
    }
    let samples = snapshot.samples.as_slice();
    let populations = || samples.iter().map(|sample| &sample.population).chain([&snapshot.population]);
    let (lowest, highest) = (populations().min()?, populations().max()?);
    // A linear axis starts at the lowest value, so that a small change in a large pattern shows.
    let bottom = if settings.log_population || lowest == highest { &BigUint::ZERO } else { lowest };
    let up = Axis::new(bottom, highest, settings.log_population);
    let place = |Sample { generation, population }: &Sample| {
        let y = lerp(plot.bottom() - 3.0..=plot.top() + 9.0, up.share_of(population));
        pos2(lerp(plot.x_range(), across.share_of(generation)), y)
    };
    let points = Vec::from_iter(samples.iter().map(place));
    let accent = settings.theme.ui_colours().accent;
    let (mut fill, mut lines) = (Mesh::default(), Vec::new());
    // The curve is drawn as separate segments, because the joins of a single path spike where it turns sharply.
    for (ends, pair) in points.windows(2).zip(samples.windows(2)) {
        if ends[1].x - ends[0].x > WIDEST_KNOWN_GAP && pair[1].generation != &pair[0].generation + 1u8 {
            lines.extend(Shape::dotted_line(ends, accent.gamma_multiply(0.6), 4.0, 0.7));
        } else {
            lines.push(Shape::line_segment([ends[0], ends[1]], (1.1, accent.gamma_multiply(0.85))));
        }
        let first = fill.vertices.len() as u32;
        for &end in ends {
            fill.colored_vertex(end, accent.gamma_multiply(0.2));
            fill.colored_vertex(Pos2 { y: plot.bottom(), ..end }, accent.gamma_multiply(0.06));
        }
        fill.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| first + corner));
    }
    painter.add(fill);
    painter.extend(lines);
    Some([lowest.clone(), highest.clone()])
}
