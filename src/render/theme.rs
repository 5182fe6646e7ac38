//! The colours of the window and of exported pictures.

use num_bigint::BigInt;
use num_traits::Zero;
use serde::{Deserialize, Serialize};

pub use crate::rule::Rgb;

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// Light cells on a dark ground.
    #[default]
    Dark,
    /// Dark cells on a light ground.
    Light,
    /// For poor sight or bright rooms.
    HighContrast,
    /// No meaning rests on red against green.
    ColourBlind,
}

/// A theme's colours, by what they are for.
#[derive(Clone, Copy)]
pub struct Colours<C> {
    /// Empty space.
    pub canvas: C,
    /// Live cells.
    pub cell: C,
    /// The ground of the controls.
    pub panel: C,
    /// Text on the canvas or a panel.
    pub text: C,
    /// Selections, and whatever is switched on.
    pub accent: C,
    /// Pastes, edit marks and warnings.
    pub highlight: C,
    /// Errors, and cells that have just died.
    pub error: C,
}

impl Theme {
    /// Every theme, with its name in this thread's language.
    pub fn all() -> [(Self, &'static str); 4] {
        [
            (Self::Dark, tr!("dark")),
            (Self::Light, tr!("light")),
            (Self::HighContrast, tr!("high-contrast")),
            (Self::ColourBlind, tr!("colour-blind-safe")),
        ]
    }

    /// The next theme in the list.
    pub fn next(self) -> Self {
        Self::all()[(self as usize + 1) % Self::all().len()].0
    }

    /// Its name on the command line and in Python.
    pub fn id(self) -> &'static str {
        ["dark", "light", "high-contrast", "colour-blind"][self as usize]
    }

    /// The theme's colours, each converted by `convert`.
    pub fn colours<C>(self, convert: impl Fn(Rgb) -> C) -> Colours<C> {
        let colours: [u32; 7] = match self {
            Self::Dark => [0x0d1117, 0x9df2c4, 0x1a1f27, 0xdde3ea, 0x58a6ff, 0xf2c14e, 0xff7b72],
            Self::Light => [0xffffff, 0x14202e, 0xf0f2f5, 0x14191f, 0x0b62d6, 0xa85f00, 0xc4202b],
            Self::HighContrast => [0x000000, 0xffffff, 0x000000, 0xffffff, 0x00e5ff, 0xffe600, 0xff8080],
            // Okabe and Ito's sky blue, orange and reddish purple, which also differ in lightness.
            Self::ColourBlind => [0x101418, 0xf5f5f0, 0x1f252c, 0xe8e8e8, 0x56b4e9, 0xe69f00, 0xcc79a7],
        };
        let [canvas, cell, panel, text, accent, highlight, error] = colours.map(|rgb| {
            let [_, rgb @ ..] = rgb.to_be_bytes();
            convert(rgb)
        });
        Colours { canvas, cell, panel, text, accent, highlight, error }
    }
}

/// How far a grid line's colour is from the background toward that of the text. Every tenth line is stronger, and
/// they fade in from 4 pixels a cell to 11.
pub fn grid_line_contrast(line: &BigInt, zoom: f64) -> f32 {
    ((zoom as f32 - 2.0) / 1.5).clamp(0.0, 1.0) * if (line % 10u8).is_zero() { 0.17 } else { 0.07 }
}
