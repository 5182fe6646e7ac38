//! What the user can choose about a picture or an animation.

use std::path::Path;

use num_bigint::BigUint;

use crate::error::{Error, Result};
use crate::geometry::{Bounds, Velocity};
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::render::{Camera, Colouring, Theme};
use crate::workspace::Timeline;

/// The most pixels on a side of a picture.
pub const LARGEST_SIDE: u16 = 8192;
/// The most frames in an animation.
pub const MAX_FRAMES: u16 = 10_000;

/// What to film. Whatever is left out is chosen to suit the pattern.
#[derive(Clone, Debug, Default)]
pub struct FilmOptions {
    /// The cells to show.
    pub area: Area,
    /// The width and height in pixels. Without them, the picture has the area's shape.
    pub size: Option<[u16; 2]>,
    /// The colours of the cells and the background.
    pub theme: Theme,
    /// What a cell's colour tells.
    pub colouring: Colouring,
    /// The generation that activity colours show the changes since. The default is the frame before.
    pub since: Option<Pattern>,
    /// How far the picture is turned clockwise, in degrees. An [`Area::View`] has an angle of its own.
    pub angle: f64,
    /// The number of frames in an animation. The default is one period, or else 100, or all of a tour.
    pub frames: Option<u16>,
    /// Generations from one frame to the next.
    pub step: Option<BigUint>,
    /// The frame rate of an animation. The default is 15, or 25 for a tour.
    pub frames_a_second: Option<u8>,
    /// How the view moves from frame to frame.
    pub follow: Follow,
    /// Whether there are lines between cells that are large enough.
    pub has_grid_lines: bool,
    /// Whether large cells are drawn as the rule's hexagons or icons.
    pub has_shapes: bool,
    /// Whether a PNG is an animation, with a numbered file for each frame.
    pub is_sequence: bool,
    /// Whether the pattern's labels and arrows, and a tour's captions, are left out.
    pub hides_labels: bool,
}

impl FilmOptions {
    pub(super) fn frame_rate(&self) -> u8 {
        self.frames_a_second.unwrap_or(if matches!(self.area, Area::Tour(_)) { 25 } else { 15 })
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.size.into_iter().flatten().any(|side| !(1..=LARGEST_SIDE).contains(&side)) {
            return Err(Error::argument(message!("bad-picture-size", largest_side = LARGEST_SIDE)));
        }
        if self.frames.is_some_and(|frames| !(1..=MAX_FRAMES).contains(&frames))
            || self.frames_a_second == Some(0)
            || self.step == Some(BigUint::ZERO)
        {
            return Err(Error::argument(message!("bad-animation-numbers", most_frames = MAX_FRAMES)));
        }
        Ok(())
    }
}

/// The part of the plane that a picture shows.
#[derive(Clone, Debug, Default)]
pub enum Area {
    /// Every live cell of every frame, or a small grid.
    #[default]
    Whole,
    /// These cells.
    Region(Bounds),
    /// What this camera sees.
    View(Camera),
    /// What the pattern's [script](crate::viewer) shows: its bookmarks in turn, or else its waypoints. With a timeline, the
    /// generations come from that, and so have its edits.
    Tour(Option<Timeline>),
}

/// How the camera moves during an animation.
#[derive(Clone, Debug, Default)]
pub enum Follow {
    /// It stays in place.
    #[default]
    Still,
    /// It moves at the pattern's own velocity, which is found by identifying the pattern.
    Pattern,
    /// It moves at this velocity.
    At(Velocity),
}

/// The format of a picture's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    /// One picture, or a numbered sequence.
    Png,
    /// An animation.
    Gif,
    /// An animation as MP4, WebM, Matroska or QuickTime. The user's own `ffmpeg` encodes it.
    Video,
}

impl ImageFormat {
    /// The format that the file's extension asks for.
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "png" => Ok(Self::Png),
            "gif" => Ok(Self::Gif),
            "mp4" | "webm" | "mkv" | "mov" => Ok(Self::Video),
            _ => Err(unsuitable(message!("bad-picture-extension")).in_file(path.display())),
        }
    }
}

pub(super) fn unsuitable(cause: Message) -> Error {
    Error::unsuitable_format(cause)
}
