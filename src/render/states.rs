//! The colours of a rule's states.

use std::array;
use std::collections::BTreeMap;

use super::density::along;
use super::picture::Palette;
use super::theme::{Colours, Rgb, Theme};
use crate::rule::{Rule, mix};

/// Colours that some states have in place of those of their rule and theme.
pub type StateColours = BTreeMap<u8, Rgb>;

/// The colour of each state, or `None` for a rule with only two. A rule's own colours are kept, and all others come
/// from the theme.
pub fn state_palette(rule: &Rule, theme: Theme) -> Option<Palette> {
    let colours = theme.colours(|rgb| rgb);
    let Colours { canvas, cell, text, accent, highlight, error, .. } = colours;
    // A state's position between state 2 and the last state, from 0 to 1.
    let share = |state: usize| state.saturating_sub(2) as f32 / rule.state_count().saturating_sub(3).max(1) as f32;
    let colour = |state: usize| match rule.family().colour(state as u8) {
        _ if state == 0 || state >= rule.state_count() => canvas,
        Some(own) => visible(own, colours, theme),
        None if state == 1 => cell,
        None if rule.file().is_some() => along(&[accent, highlight, error, text], share(state)),
        None if rule.marks().is_some() => {
            [mix(canvas, accent, 0.3), mix(cell, accent, 0.6), error, highlight, mix(canvas, text, 0.45)][state - 2]
        }
        None => mix(canvas, accent, 0.85 - 0.6 * share(state)),
    };
    (rule.state_count() > 2).then(|| array::from_fn(colour))
}

/// Makes a colour visible: one that is too close to the background is mixed with the colour of the text.
fn visible(colour: Rgb, Colours { canvas, text, .. }: Colours<Rgb>, theme: Theme) -> Rgb {
    const LEAST_CONTRAST: u8 = 40;
    // A difference in blue alone is hard to see against white.
    let parts = if theme == Theme::Light { 2 } else { 3 };
    let is_visible = (0..parts).any(|part| colour[part].abs_diff(canvas[part]) > LEAST_CONTRAST);
    if is_visible { colour } else { mix(colour, text, 0.25) }
}
