//! Dragging through the generations, on the timeline.

use egui::{Rangef, Response, lerp};
use lifescope::number::abbreviated;
use lifescope::workspace::Timeline;

use super::axis::Axis;
use crate::document::{Action, Destination, Gesture};
use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;

/// A press within this many points of an edit's mark goes to exactly that edit's generation.
const SNAP_DISTANCE: f32 = 6.0;

/// Remembers the drag in progress, so that the whole drag is one undo step.
#[derive(Default)]
pub struct Scrubber(Option<Gesture>);

impl Scrubber {
    /// Goes to the generation under the pointer while it is pressed, and shows its number above `caption` on hover.
    pub fn scrub(
        &mut self,
        response: &Response,
        commands: &mut CommandUi,
        track: Rangef,
        axis: &Axis,
        timeline: &Timeline,
        caption: &str,
    ) {
        let edit_at = |x: f32| {
            let edits =
                timeline.edits().skip(1).map(|edit| ((lerp(track, axis.share_of(edit.generation())) - x).abs(), edit));
            edits
                .filter(|&(distance, _)| distance <= SNAP_DISTANCE)
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .map(|(_, edit)| edit)
        };
        let generation_at = |x: f32| {
            edit_at(x).map_or_else(|| axis.value_at((x - track.min) / track.span()), |it| it.generation().clone())
        };
        let (is_pressed, has_moved) =
            response.ctx.input(|input| (input.pointer.primary_pressed(), input.pointer.delta().x != 0.0));
        if let Some(pointer) = response.interact_pointer_pos()
            && (is_pressed || has_moved)
        {
            let gesture = match self.0 {
                Some(gesture) if !is_pressed => gesture,
                _ => Gesture::begin(),
            };
            self.0 = Some(gesture);
            let destination = Destination::Generation(generation_at(pointer.x));
            commands.request(Request::Action(Action::Travel(destination, Some(gesture))));
        }
        if let Some(pointer) = response.hover_pos() {
            let generation = abbreviated(&generation_at(pointer.x));
            let help = if edit_at(pointer.x).is_some() {
                tr!("go-to-edit", generation)
            } else {
                tr!("go-to-generation", generation)
            };
            response.clone().on_hover_ui_at_pointer(|ui| {
                ui.label(help);
                ui.weak(caption);
            });
        }
    }
}
