//! What the user can choose about a picture or an animation.

use std::path::Path;

use num_bigint::BigUint;

use crate::error::{Error, Result};
use crate::geometry::{Bounds, Velocity};
use crate::locale::Message;
use crate::render::{Camera, Colouring, Theme};

pub const LARGEST_SIDE: u16 = 8192;
pub const MAX_FRAMES: u16 = 10_000;

/// What to film. Whatever is left out is chosen to suit the pattern.
#[derive(Clone, Debug, Default)]
pub struct FilmOptions {
    pub area: Area,
    pub size: Option<[u16; 2]>,
    pub theme: Theme,
    pub colouring: Colouring,
    pub frames: Option<u16>,
    /// Generations from one frame to the next.
    pub step: Option<BigUint>,
    pub frames_a_second: Option<u8>,
    pub follow: Follow,
    pub has_grid_lines: bool,
    /// Whether large cells are drawn as the rule's hexagons or icons.
    pub has_shapes: bool,
    /// Whether a PNG is an animation, with a numbered file for each frame.
    pub is_sequence: bool,
}

#[derive(Clone, Debug, Default)]
pub enum Area {
    /// Every live cell of every frame, or a small grid.
    #[default]
    Whole,
    Region(Bounds),
    View(Camera),
}

/// How the camera moves during an animation.
#[derive(Clone, Debug, Default)]
pub enum Follow {
    #[default]
    Still,
    /// At the pattern's own velocity, as identifying it finds.
    Pattern,
    At(Velocity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    Png,
    Gif,
}

impl ImageFormat {
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "png" => Ok(Self::Png),
            "gif" => Ok(Self::Gif),
            _ => Err(unsuitable(message!("bad-picture-extension")).in_file(path.display())),
        }
    }
}

pub(super) fn unsuitable(cause: Message) -> Error {
    Error::unsuitable_format(cause)
}
