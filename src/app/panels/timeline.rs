//! The timeline: every generation from the start to the furthest reached.

use egui::{Align, Layout, Rangef, Response, RichText, Sense, Ui, WidgetInfo, WidgetType, lerp, pos2, vec2};

use super::axis::Axis;
use crate::app::App;
use crate::app::command::Command;
use crate::document::{Action, Destination, Gesture};
use crate::number::{abbreviated, brief};

impl App {
    pub(super) fn generation_axis(&self) -> Axis {
        let timeline = &self.status.snapshot.timeline;
        Axis::new(timeline.start(), timeline.end(), self.settings.log_generations)
    }

    pub(super) fn timeline_bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for (command, label) in [
                (Command::Reset, "⏮"),
                (Command::RunBackward, "⏴"),
                (Command::PreviousGeneration, "−1"),
                (Command::NextGeneration, "+1"),
                (Command::GoToEnd, "⏭"),
            ] {
                self.sized_button(ui, command, label, 34.0);
            }
            ui.add_space(8.0);
            ui.label(RichText::new(brief(self.status.snapshot.timeline.start())).monospace().weak());
            // The end's label has a fixed width, so that the track does not jitter as it grows.
            self.track(ui, (ui.available_width() - 92.0).max(40.0));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.label(RichText::new(brief(self.status.snapshot.timeline.end())).monospace().weak());
            });
        });
    }

    fn track(&mut self, ui: &mut Ui, width: f32) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, 22.0), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, "Timeline"));
        let (snapshot, palette, axis) = (&self.status.snapshot, self.settings.theme.palette(), self.generation_axis());
        let (track, y, painter) = (rect.x_range().shrink(12.0), rect.center().y, ui.painter());
        let x_of = |generation| lerp(track, axis.share_of(generation));
        let now = x_of(snapshot.pattern.generation());
        painter.hline(track, y, (4.0, ui.visuals().widgets.inactive.bg_fill));
        painter.hline(track.min..=now, y, (4.0, palette.accent));
        for edit in snapshot.timeline.edits().skip(1) {
            painter.vline(x_of(edit.generation()), y - 7.0..=y + 7.0, (2.0, palette.highlight));
        }
        painter.circle_filled(pos2(now, y), if response.hovered() { 7.0 } else { 6.0 }, palette.text);
        self.scrub(&response, track);
    }

    /// Goes to the generation under the pointer while it is pressed, and names it before that.
    pub(super) fn scrub(&mut self, response: &Response, track: Rangef) {
        let axis = self.generation_axis();
        let generation_at = |x: f32| axis.value_at((x - track.min) / track.span());
        let (is_pressed, has_moved) =
            response.ctx.input(|input| (input.pointer.primary_pressed(), input.pointer.delta().x != 0.0));
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| is_pressed || has_moved) {
            let gesture = self.panels.scrubbing.filter(|_| !is_pressed).unwrap_or_else(Gesture::begin);
            self.panels.scrubbing = Some(gesture);
            self.send(Action::Travel(Destination::Generation(generation_at(pointer.x)), Some(gesture)));
        }
        if let Some(pointer) = response.hover_pos() {
            response
                .clone()
                .on_hover_text_at_pointer(format!("Go to generation {}", abbreviated(&generation_at(pointer.x))));
        }
    }
}
