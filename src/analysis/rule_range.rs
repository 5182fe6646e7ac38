//! The least and the greatest isotropic rule in which a pattern evolves as it does in its own.
//!
//! A rule is a choice for each arrangement of a cell and its neighbours. The pattern fixes the choice for those that occur
//! in it, and leaves the others free.

use ahash::AHashMap;
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::identity::{Identity, Kind, RuleRange};
use crate::bits::ones;
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::Cell;

/// The most cells, added up over the generations, that are looked through.
const MOST_CELLS: u64 = 1 << 22;
/// What never repeats as a whole is watched for this long after it seems regular, and then checked by a jump.
const EXTRA_GENERATIONS: u64 = 512;
const CHECKED_GENERATIONS: u64 = 1 << 16;

/// The range for a pattern that has been identified, if its rule is isotropic and it is small enough.
pub fn of(start: &Pattern, identity: &Identity, progress: &Progress) -> Result<Option<RuleRange>> {
    if !start.rule.has_rule_range() {
        return Ok(None);
    }
    let onset =
        identity.start.as_ref().or(identity.settles.as_ref()).map_or(BigUint::ZERO, |it| it - &start.generation);
    let (generations, repeats) = match (identity.kind, &identity.period, &identity.source) {
        (Kind::Dies, ..) => (onset, true),
        (_, Some(period), _) => (onset + period, true),
        (Kind::Settles, ..) => (onset + EXTRA_GENERATIONS, false),
        (_, _, Some(source)) => (&source.period * 4u8 + EXTRA_GENERATIONS, false),
        _ => return Ok(None),
    };
    let Some(generations) = generations.to_u64().filter(|&it| start.population() * it <= MOST_CELLS.into()) else {
        return Ok(None);
    };
    let (mut now, mut occurs, mut cells_left) = (start.clone(), [false; 512], MOST_CELLS);
    occurs[0] = true;
    for _ in 0..generations {
        let corner = now.bounds().map(|bounds| bounds.corner()).unwrap_or_default();
        let Some(cells) = now.tree.cells(&corner, cells_left) else { return Ok(None) };
        cells_left -= cells.len() as u64;
        note_arrangements(&cells, &mut occurs);
        now.advance_with(1u8, progress)?;
    }
    let Some(([least, greatest], free_choices)) = start.rule.range_for(&occurs) else { return Ok(None) };
    if !repeats {
        let expected = start.after(CHECKED_GENERATIONS, progress)?;
        for rule in [&least, &greatest] {
            // A pattern that has gone astray may explode, so each doubling of the jump is checked.
            let mut other = Pattern { rule: rule.clone(), ..now.clone() };
            while other.generation < expected.generation {
                let step = (&other.generation - &start.generation).min(&expected.generation - &other.generation);
                other.advance_with(step, progress)?;
                if other.tree != start.after(&other.generation - &start.generation, progress)?.tree {
                    return Ok(None);
                }
            }
        }
    }
    Ok(Some(RuleRange { least, greatest, free_choices }))
}

/// Marks the arrangement around each cell that is alive or beside a live one.
fn note_arrangements(cells: &[Cell], occurs: &mut [bool; 512]) {
    // Each word has 32 cells of a row, and one more at either end, for the row itself and for those above and below it.
    let mut rows = AHashMap::<[i64; 2], [u64; 3]>::new();
    for &Cell { place: [x, y], .. } in cells {
        for word in Integer::div_floor(&(x - 1), &32)..=Integer::div_floor(&(x + 1), &32) {
            for row in 0..3 {
                rows.entry([word, y + 1 - row as i64]).or_default()[row] |= 1 << (x + 1 - 32 * word);
            }
        }
    }
    for [above, own, below] in rows.into_values() {
        let any = above | own | below;
        for x in ones((any | any >> 1 | any >> 2) & u64::from(u32::MAX)) {
            occurs[((above >> x & 7) << 6 | (own >> x & 7) << 3 | below >> x & 7) as usize] = true;
        }
    }
}
