//! Dragging through the generations, on the timeline or the chart.

use egui::{Rangef, Response};

use super::axis::Axis;
use crate::app::command_ui::CommandUi;
use crate::app::request::Request;
use crate::document::{Action, Destination, Gesture};
use crate::number::abbreviated;

/// Remembers the present drag, so that it is undone as one.
#[derive(Default)]
pub struct Scrubber(Option<Gesture>);

impl Scrubber {
    /// Goes to the generation under the pointer while it is pressed, and shows its number on hover.
    pub fn scrub(&mut self, response: &Response, commands: &mut CommandUi, track: Rangef, axis: &Axis) {
        let generation_at = |x: f32| axis.value_at((x - track.min) / track.span());
        let (is_pressed, has_moved) =
            response.ctx.input(|input| (input.pointer.primary_pressed(), input.pointer.delta().x != 0.0));
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| is_pressed || has_moved) {
            let gesture = self.0.filter(|_| !is_pressed).unwrap_or_else(Gesture::begin);
            self.0 = Some(gesture);
            let destination = Destination::Generation(generation_at(pointer.x));
            commands.request(Request::Action(Action::Travel(destination, Some(gesture))));
        }
        if let Some(pointer) = response.hover_pos() {
            response
                .clone()
                .on_hover_text_at_pointer(format!("Go to generation {}", abbreviated(&generation_at(pointer.x))));
        }
    }
}
