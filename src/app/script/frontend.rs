//! What a script needs of the window or the terminal.

use std::path::PathBuf;

use lifescope::Point;
use lifescope::render::{Camera, Pixels, Theme};

use super::Layers;
use crate::document::SharedDocument;

pub trait Frontend {
    /// Passes on what the script wrote to its standard output, or with `is_error` to its standard error.
    fn print(&mut self, text: &str, is_error: bool);

    /// Shows a status line, which replaces the previous one.
    fn show(&mut self, text: &str, is_error: bool);

    /// Asks the user, and waits for the answer. Returns `None` if the user cancels.
    fn ask(&mut self, question: Question) -> Result<Option<String>, String>;

    /// Shows the layers as they are now.
    fn update(&mut self, _layers: &mut Layers) {}

    fn surroundings(&mut self) -> Surroundings {
        Surroundings::default()
    }

    /// Asks for a view of this size. A window keeps the size that its user gave it.
    fn resize(&mut self, _size: Pixels) {}

    /// The user's next key or click, in Golly's words. If `is_wanted` is false, the window goes back to handling such
    /// events itself.
    fn next_event(&mut self, _is_wanted: bool) -> Option<String> {
        None
    }

    fn do_event(&mut self, _event: &str) {}
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Text {
        prompt: String,
        initial: String,
    },
    /// The answer is one of the labels.
    Choice {
        text: String,
        labels: Vec<String>,
    },
    /// A message to acknowledge. Any answer lets the script go on.
    Note {
        text: String,
        can_cancel: bool,
    },
    Path {
        kind: PathKind,
        title: String,
        folder: PathBuf,
        name: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    File,
    NewFile,
    Folder,
}

/// What the user can change while a script runs.
#[derive(Clone)]
pub struct Surroundings {
    /// The document in view, with its camera.
    pub camera: Option<(SharedDocument, Camera)>,
    pub size: Pixels,
    pub pointed: Option<Point>,
    pub drawing_state: u8,
    pub theme: Theme,
}

impl Default for Surroundings {
    fn default() -> Self {
        Self { camera: None, size: [800.0, 600.0], pointed: None, drawing_state: 1, theme: Theme::default() }
    }
}
