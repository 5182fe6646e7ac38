//! What the page asks, and what it gets. `script/protocol.ts` says the same.

use lifescope::render::{Colouring, Pixels, Rgb, Theme};
use lifescope::tour::Mark;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum Request {
    /// Chooses the language, and gets the words of the controls.
    Labels {
        locales: Vec<String>,
    },
    Open(Source),
    Frame(Input),
    /// Gets the first generation as a macrocell file, with its comments and any rule file.
    Save,
}

#[derive(Deserialize)]
pub struct Source {
    /// A built-in pattern's name or an apgcode, if none of the files is a pattern.
    pub name: Option<String>,
    /// The name and length of each file whose bytes follow.
    pub files: Vec<(String, usize)>,
    pub rule: Option<String>,
    /// The memory limit, such as `256M`.
    pub memory: String,
}

#[derive(Deserialize)]
pub struct Input {
    /// The view's size in pixels, and the pixels in a point.
    pub size: Pixels,
    pub scale: f64,
    pub theme: Theme,
    pub commands: Vec<Command>,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Command {
    Play,
    Stop,
    /// Goes this many steps of the present speed, or single generations, forward or back.
    Step {
        by: i8,
        single: bool,
    },
    /// Goes to a generation. A leading sign counts from the present one.
    Jump {
        to: String,
    },
    Reset,
    /// Goes this share of the way from the start to the furthest generation.
    Seek {
        share: f64,
    },
    /// Changes the speed by this many notches, or with 0 makes it automatic.
    Speed {
        by: i32,
    },
    Pan {
        by: Pixels,
    },
    /// Zooms in by this many doublings about a point, which is measured from the middle.
    Zoom {
        by: f64,
        at: Pixels,
    },
    Fit,
    /// `None` is plain from close by, and activity from afar.
    Colours {
        colouring: Option<Colouring>,
    },
    FindPlaces,
    Place {
        index: usize,
    },
    Tour {
        stop: usize,
    },
    EndTour,
}

/// What stays the same while a pattern is open.
#[derive(Serialize)]
pub struct About {
    pub title: String,
    pub rule: String,
    pub description: String,
    pub warnings: Vec<String>,
    /// The names of the tour's stops.
    pub stops: Vec<String>,
    pub has_tour: bool,
}

#[derive(Serialize)]
pub struct Status {
    /// Exact numbers, and their short forms.
    pub generation: [String; 2],
    pub population: [String; 2],
    /// How far the generation is from the start to the furthest.
    pub share: f64,
    pub speed: String,
    pub is_playing: bool,
    /// What a jump that is under way is going to.
    pub going_to: Option<String>,
    /// In how many milliseconds the next frame is due, unless that is only after a command.
    pub due_in: Option<f64>,
    pub caption: Option<[String; 2]>,
    pub stop: Option<usize>,
    pub places: Option<Vec<&'static str>>,
    pub failure: Option<String>,
    /// It is left out if nothing has changed. Its texels are the reply's bytes.
    pub drawing: Option<Drawing>,
}

#[derive(Serialize)]
pub struct Drawing {
    pub background: Rgb,
    pub angle: f64,
    /// The texels' columns and rows, the place of their corner before it is turned, and the side of one.
    pub texels: [usize; 2],
    pub corner: Pixels,
    pub side: f64,
    /// The upright lines and the level ones, each with its place and its opacity.
    pub grid: [Vec<(f64, f32)>; 2],
    pub ink: Rgb,
    pub marks: Vec<Mark>,
    /// The legend, if the colours are those of activity.
    pub legend: Vec<(&'static str, Rgb)>,
}
