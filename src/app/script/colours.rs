//! Calls about the colours of the states.

use lifescope::render::{Rgb, state_palette};
use serde_json::json;

use super::call::Arguments;
use super::session::{Answer, Session, answer};
use crate::document::Action;

impl Session<'_> {
    pub(super) fn colour_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        match name {
            "getcolors" => {
                let theme = self.frontend.surroundings().theme;
                let rule = self.now().rule().clone();
                let colours = theme.colours(|rgb| rgb);
                let mut palette: Vec<Rgb> = state_palette(&rule, theme)
                    .map_or(vec![colours.canvas, colours.cell], |it| it[..rule.state_count()].into());
                for (&state, &colour) in self.document().lock().colours().iter() {
                    palette[usize::from(state)] = colour;
                }
                answer(json!(palette))
            }
            // The arguments are a state, and its red, green and blue, again and again. None at all resets the colours.
            "setcolors" => {
                let mut colours = self.document().lock().colours();
                if arguments.0.len() == 0 {
                    colours.clear();
                }
                while arguments.0.len() > 0 {
                    colours
                        .insert(arguments.number()?, [arguments.number()?, arguments.number()?, arguments.number()?]);
                }
                colours.retain(|&state, _| state <= self.now().rule().last_state());
                answer(self.act(Action::SetColours(colours))?)
            }
            _ => Ok(None),
        }
    }
}
