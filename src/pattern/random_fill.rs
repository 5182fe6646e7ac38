//! Random fills. The same seed always gives the same cells.

use std::sync::Arc;

use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::{ActionError, ActionResult, CellPatch};
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::store::Store;
use crate::tree::Tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Soup {
    pub percent: u8,
    pub seed: u64,
    pub symmetry: Symmetry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Symmetry {
    #[default]
    None,
    Mirror,
    TwoMirrors,
    HalfTurn,
    QuarterTurn,
    Kaleidoscope,
}

impl Symmetry {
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

    /// Maps all the symmetric copies of (x, y) to one cell. (far_x, far_y) is measured from the opposite corner.
    fn representative(self, [x, y]: [u64; 2], [far_x, far_y]: [u64; 2]) -> [u64; 2] {
        let (near_x, near_y) = (x.min(far_x), y.min(far_y));
        match self {
            Self::None => [x, y],
            Self::Mirror => [near_x, y],
            Self::TwoMirrors => [near_x, near_y],
            Self::HalfTurn => [x, y].min([far_x, far_y]),
            Self::QuarterTurn => [x, y].min([far_y, x]).min([far_x, far_y]).min([y, far_x]),
            Self::Kaleidoscope => [near_x.min(near_y), near_x.max(near_y)],
        }
    }
}

impl Soup {
    /// Random cells do not repeat, so they cost time and memory one by one.
    const MAX_CELLS: u64 = 1 << 28;

    /// A symmetry with quarter turns fills the largest square in the middle of `frame`.
    pub(super) fn generate(&self, frame: &Bounds, store: &Arc<Store>, progress: &Progress) -> ActionResult<CellPatch> {
        let too_large = ActionError::FillTooLarge { most_cells: Self::MAX_CELLS };
        let (Some(full_width), Some(full_height)) = (frame.width.to_u64(), frame.height.to_u64()) else {
            return Err(too_large);
        };
        let [width, height] = match self.symmetry {
            Symmetry::QuarterTurn | Symmetry::Kaleidoscope => [full_width.min(full_height); 2],
            _ => [full_width, full_height],
        };
        if width.saturating_mul(height) > Self::MAX_CELLS {
            return Err(too_large);
        }
        let (stream, threshold) = (splitmix64(self.seed), (u64::from(self.percent) << 32) / 100);
        let is_alive = |x, y| {
            let [x, y] = self.symmetry.representative([x, y], [width - 1 - x, height - 1 - y]);
            splitmix64(stream.wrapping_add(y << 32 | x)) >> 32 < threshold
        };
        let corner = &frame.corner() + &Point::new((full_width - width) / 2, (full_height - height) / 2);
        let tree =
            Tree::empty(store).edit(progress, |writer, _| writer.cell_by_cell(&corner, [width, height], &is_alive))?;
        Ok(CellPatch { tree, frame: frame.clone() })
    }
}

/// The SplitMix64 generator's value at one place in its sequence.
fn splitmix64(place: u64) -> u64 {
    let bits = place.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
