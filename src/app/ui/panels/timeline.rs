//! The timeline: every generation from the start to the furthest reached.

use egui::{Align, Layout, RichText, Role, Sense, Ui, WidgetInfo, lerp, pos2, vec2};
use lifescope::number::brief;

use super::axis::Axis;
use super::scrubber::Scrubber;
use crate::document::Snapshot;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::settings::Settings;
use crate::ui::theme::UiTheme;

pub fn timeline_bar(
    ui: &mut Ui,
    commands: &mut CommandUi,
    scrubber: &mut Scrubber,
    snapshot: &Snapshot,
    settings: &Settings,
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (command, label) in [
            (Command::Reset, "⏮"),
            (Command::RunBackward, "⏴"),
            (Command::PreviousGeneration, "−1"),
            (Command::NextGeneration, "+1"),
            (Command::GoToEnd, "⏭"),
        ] {
            commands.sized_button(ui, command, label, 34.0);
        }
        ui.add_space(8.0);
        ui.label(RichText::new(brief(snapshot.timeline.start())).monospace().weak());
        track(ui, commands, scrubber, snapshot, settings);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(RichText::new(brief(snapshot.timeline.end())).monospace().weak());
        });
    });
}

fn track(ui: &mut Ui, commands: &mut CommandUi, scrubber: &mut Scrubber, snapshot: &Snapshot, settings: &Settings) {
    // The last generation's label gets a fixed width, so that the track does not jitter as the number grows.
    let width = (ui.available_width() - 92.0).max(40.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width, 22.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, tr!("timeline")));
    let colours = settings.theme.ui_colours();
    let axis = Axis::of_generations(&snapshot.timeline, settings.log_generations);
    let track = rect.x_range().shrink(12.0);
    let y = rect.center().y;
    let painter = ui.painter();
    let x_of = |generation| lerp(track, axis.share_of(generation));
    let now = x_of(snapshot.pattern.generation());
    painter.hline(track, y, (4.0, ui.visuals().widgets.inactive.bg_fill));
    painter.hline(track.min..=now, y, (4.0, colours.accent));
    // The marks are thinned out to this many, since a script may make far more edits than there are pixels.
    const MOST_MARKS: usize = 2000;
    let edits = snapshot.timeline.edits().skip(1);
    for edit in edits.step_by(snapshot.timeline.edits().len().div_ceil(MOST_MARKS)) {
        painter.vline(x_of(edit.generation()), y - 7.0..=y + 7.0, (2.0, colours.highlight));
    }
    painter.circle_filled(pos2(now, y), if response.hovered() { 7.0 } else { 6.0 }, colours.text);
    scrubber.scrub(&response, commands, track, &axis, &snapshot.timeline);
}
