//! Random fills. The same seed always gives the same cells.

use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::number::abbreviated;
use crate::symmetry::{Isometry, Transform};
use crate::tree::{Blend, Tree};

/// The largest area that can be filled. Random cells do not repeat, so each costs time and memory.
const MAX_CELLS: u64 = 1 << 28;

/// How to [fill a rectangle at random](Pattern::randomly_filled).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RandomFill {
    /// The chance that a cell is alive.
    pub percent: u8,
    /// The same seed and size always give the same cells.
    pub seed: u64,
    /// The fill's symmetry. A symmetry with quarter turns fills only the largest square in the middle.
    pub symmetry: FillSymmetry,
}

/// The symmetry of a [`RandomFill`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FillSymmetry {
    /// Every cell is chosen on its own.
    #[default]
    None,
    /// The fill is mirrored from left to right.
    Mirror,
    /// The fill is mirrored from left to right, and from top to bottom.
    TwoMirrors,
    /// It is the same when turned upside down.
    HalfTurn,
    /// It is the same when turned by a right angle.
    QuarterTurn,
    /// All turns and mirrors.
    Kaleidoscope,
}

impl FillSymmetry {
    /// Every symmetry, with its name in this thread's language.
    pub fn all() -> [(Self, &'static str); 6] {
        [
            (Self::None, tr!("no-symmetry")),
            (Self::Mirror, tr!("mirror")),
            (Self::TwoMirrors, tr!("two-mirrors")),
            (Self::HalfTurn, tr!("half-turn")),
            (Self::QuarterTurn, tr!("quarter-turn")),
            (Self::Kaleidoscope, tr!("kaleidoscope")),
        ]
    }

    /// The turns and flips that leave such a fill as it is, apart from doing nothing.
    fn transforms(self) -> &'static [Transform] {
        use Transform::*;
        match self {
            Self::None => &[],
            Self::Mirror => &[FlipLeftRight],
            Self::TwoMirrors => &[FlipLeftRight, FlipTopBottom, RotateHalf],
            Self::HalfTurn => &[RotateHalf],
            Self::QuarterTurn => &[RotateClockwise, RotateHalf, RotateAnticlockwise],
            Self::Kaleidoscope => &Transform::ALL[1..],
        }
    }
}

/// # Filling at random
impl Pattern {
    /// A copy with random cells in place of those in `frame`, which may cover up to 2^28 cells.
    pub fn randomly_filled(&self, frame: &Bounds, fill: &RandomFill) -> Result<Self> {
        let too_large = Error::argument(message!("random-fill-too-large", most_cells = abbreviated(&MAX_CELLS)));
        let (Some(full_width), Some(full_height)) = (frame.width.to_u64(), frame.height.to_u64()) else {
            return Err(too_large);
        };
        let [width, height] = match fill.symmetry {
            FillSymmetry::QuarterTurn | FillSymmetry::Kaleidoscope => [full_width.min(full_height); 2],
            _ => [full_width, full_height],
        };
        if width.saturating_mul(height) > MAX_CELLS {
            return Err(too_large);
        }
        let stream = splitmix64(fill.seed);
        let threshold = (u64::from(fill.percent) << 32) / 100;
        let isometries = Vec::from_iter(fill.symmetry.transforms().iter().copied().map(Isometry::from));
        let [right, bottom] = [width, height].map(|side| side as i64 - 1);
        // All the images of a cell take the state of the first. They are measured from the centre, in half cells.
        let is_alive = |x: u64, y: u64| {
            let cell = [2 * x as i64 - right, 2 * y as i64 - bottom];
            let [x, y] = isometries.iter().fold(cell, |first, isometry| first.min(isometry.apply(cell)));
            let [x, y] = [(x + right) as u64 / 2, (y + bottom) as u64 / 2];
            splitmix64(stream.wrapping_add(y << 32 | x)) >> 32 < threshold
        };
        let corner = &frame.corner() + &Point::new((full_width - width) / 2, (full_height - height) / 2);
        self.with_tree(|progress| {
            let random = Tree::empty(self.tree.store())
                .edit(progress, |writer, _| writer.cell_by_cell(&corner, [width, height], &is_alive))?;
            self.tree.blend_rectangle(frame, Blend::Minus, progress)?.blend(&random, Blend::Or, progress)
        })
    }
}

/// The SplitMix64 generator's value at one place in its sequence.
fn splitmix64(place: u64) -> u64 {
    let bits = place.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
