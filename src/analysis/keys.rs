//! Numbers that recognise a pattern wherever it is and however it is turned, so that collections can name it.

use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::error::Result;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::symmetry::Isometry;
use crate::tree::{Cell, extent};

/// A larger pattern is recognised by its tree, and not by a list of its cells.
const MOST_LISTED_CELLS: u64 = 1 << 16;

/// A hash of a rule and a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(u64);

impl Key {
    /// The least key among these phases, in each orientation that the rule treats alike.
    pub(crate) fn of_phases<'a>(phases: impl IntoIterator<Item = &'a [Cell]>, rule: &Rule) -> Self {
        let isometries = rule.symmetries().unwrap_or_else(|| vec![Isometry::IDENTITY]);
        let hash = |cells: &[Cell], isometry: Isometry| {
            let [corner, _] = extent(cells.iter().map(|cell| isometry.apply(cell.place)));
            let of_cell = |cell: &Cell| {
                let [x, y] = isometry.apply(cell.place);
                xxh3_64(bytemuck::cast_slice(&[x - corner[0], y - corner[1], cell.state.into()]))
            };
            cells.iter().map(of_cell).fold(0, u64::wrapping_add)
        };
        let hashes = phases.into_iter().flat_map(|cells| isometries.iter().map(move |&isometry| hash(cells, isometry)));
        Self::under(rule, hashes.min().unwrap_or(0))
    }

    fn under(rule: &Rule, shape: u64) -> Self {
        Self(xxh3_64_with_seed(rule.to_string().as_bytes(), shape))
    }

    /// The key of the cells as they are now.
    pub(crate) fn of_pattern(pattern: &Pattern) -> Result<Option<Self>> {
        let Some(bounds) = pattern.bounds() else { return Ok(None) };
        if let Some(cells) = pattern.tree.cells(&bounds.corner(), MOST_LISTED_CELLS) {
            return Ok(Some(Self::of_phases([&cells[..]], &pattern.rule)));
        }
        // The population is a cheap guard against the few bits that a fingerprint may lack.
        let population = (pattern.population() % u64::MAX).to_u64().unwrap_or(0);
        let least = pattern.at_origin()?.tree.fingerprints().into_iter().min();
        Ok(least.map(|least| Self::under(&pattern.rule, least ^ population)))
    }
}
