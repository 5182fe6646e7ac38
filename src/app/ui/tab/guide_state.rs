//! What a tab remembers of its pattern's commands and its tour.

use std::sync::Arc;
use std::time::Instant;

use lifescope::render::{Colouring, Theme};
use lifescope::tour::{Caption, Framing, Look, Tour};
use lifescope::viewer::{Rate, Script};
use num_bigint::BigUint;

use crate::document::Gesture;
use crate::ui::settings::Settings;

#[derive(Default)]
pub struct Guide {
    /// Whether the pattern has just been opened, so that its opening view and speed are yet to be applied.
    pub(super) is_opening: bool,
    /// The script that `look` and `framing` were made from, or `None` while a file's commands are turned off.
    pub(super) obeyed: Option<Arc<Script>>,
    pub look: Look,
    /// The user's theme, colouring and grid lines. Changing one of them overrules the script.
    pub(super) own_look: Option<(Theme, Colouring, bool)>,
    pub(super) framing: Option<Framing>,
    pub(super) touring: Option<Touring>,
    /// The bookmark that was last gone to.
    pub bookmark: Option<usize>,
    pub(super) arrival: Option<Arrival>,
    /// Whether the tour starts at its first stop as soon as the pattern is in view.
    pub(super) starts_tour: bool,
    /// Whether the user has put away the offer of the pattern's tour.
    pub has_declined: bool,
}

pub(super) struct Touring {
    pub(super) tour: Tour,
    /// All of a tour's steps are one entry in the undo list.
    pub(super) gesture: Gesture,
    pub(super) is_paused: bool,
    /// When it last asked for a generation.
    pub(super) asked_at: Instant,
}

/// What is to be done once a generation is shown.
pub(super) struct Arrival {
    pub(super) generation: BigUint,
    pub(super) plays: bool,
    pub(super) gesture: Gesture,
}

/// What the window shows of a tour, or of the view that a file opens in.
pub struct Narration {
    pub caption: Caption,
    /// The bookmark's index, if it is a tour of bookmarks.
    pub bookmark: Option<usize>,
    pub is_tour: bool,
    /// Whether the pattern has a tour that has not been started.
    pub offers_tour: bool,
    /// The generation that has kept it waiting.
    pub awaited: Option<BigUint>,
}

impl Guide {
    /// A guide for a pattern that has been opened. One that has a saved view keeps that.
    pub fn new(has_saved_view: bool) -> Self {
        Self { is_opening: !has_saved_view, ..Self::default() }
    }

    pub fn is_touring(&self) -> bool {
        self.touring.as_ref().is_some_and(|it| !it.is_paused)
    }

    /// The speed of the tour that is playing.
    pub fn rate(&self) -> Option<&Rate> {
        self.touring.as_ref().filter(|it| !it.is_paused).map(|it| it.tour.rate())
    }

    pub fn is_busy(&self) -> bool {
        self.is_touring() || self.arrival.is_some() || self.is_opening
    }

    /// The settings for the canvas, with the script's look in place of the user's. A theme that was chosen for poor sight
    /// stays.
    pub fn restyled(&self, settings: &Settings) -> Settings {
        let mut restyled =
            Settings { grid_lines: self.look.has_grid_lines.unwrap_or(settings.grid_lines), ..settings.clone() };
        if let Some(theme) = self.look.theme.filter(|_| matches!(settings.theme, Theme::Dark | Theme::Light)) {
            (restyled.theme, restyled.colouring) = theme;
        }
        restyled
    }
}
