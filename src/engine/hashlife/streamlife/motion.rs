//! Directions and lanes: finding them for a block of cells, and for a square from its parts.

use std::array;

use crate::bits::ones;
use crate::engine::kernel::{Block, Kernel, Rows};
use crate::store::{LaneBand, LaneTable, Leaf, Level, Motion};

/// How far each direction goes in four generations. Opposite directions are four apart, and share an axis.
const DIRECTIONS: [[i32; 2]; 8] = [[1, 1], [0, 2], [-1, 1], [-2, 0], [-1, -1], [0, -2], [1, -1], [2, 0]];
/// The directions that belong in the first half of a pair.
pub const FIRST_HALF: u8 = 0x0f;

/// The highest level at which motions are found. A larger square's lanes would not fit in 64 bits.
pub const HIGHEST_LEVEL: Level = 60;
/// If a square has more bands than this, the nearest ones are joined. It is safe to claim too many lanes.
const MOST_BANDS: usize = 48;

/// The number of the lane along `axis` that passes through (x, y).
fn lane(axis: u8, x: i64, y: i64) -> i64 {
    [x - y, x, x + y, y][usize::from(axis)]
}

/// How many lanes to each side a cell's neighbours reach. Bands are widened by this much.
fn reach(axis: u8) -> i64 {
    if axis.is_multiple_of(2) { 2 } else { 1 }
}

fn axes(directions: u8) -> impl Iterator<Item = u8> {
    ones(u64::from((directions | directions >> 4) & 0xf)).map(|axis| axis as u8)
}

/// A bit for each axis on which `first` has the direction that is in [`FIRST_HALF`], and `second` has its opposite.
pub fn opposed_axes(first: u8, second: u8) -> u8 {
    first & second >> 4
}

/// The columns of a block that are at least `generation` from its edges.
fn settled_columns(generation: usize) -> u32 {
    u32::MAX >> (2 * generation) << generation
}

/// For rows 4 to 27 of a block, the settled cells at which generation 4 is not generation 0 moved in a direction.
#[inline(always)]
fn mismatches([start, .., end]: &[Rows; 5], direction: usize) -> [u32; 24] {
    let [dx, dy] = DIRECTIONS[direction];
    let start = &start[(4 - dy) as usize..][..24];
    let mut rows = [0; 24];
    for (row, (end, start)) in rows.iter_mut().zip(end[4..].iter().zip(start)) {
        *row = (end ^ start.rotate_left(dx as u32)) & settled_columns(4);
    }
    rows
}

fn directions_in(history: &[Rows; 5]) -> u8 {
    let moves = |direction| mismatches(history, direction).iter().fold(0, |all, row| all | row) == 0;
    (0..DIRECTIONS.len()).rev().fold(0, |directions, direction| 2 * directions + u8::from(moves(direction)))
}

/// The cells of a block's central leaf that are within four cells of one of its [`mismatches`].
fn near(mismatches: [u32; 24]) -> Leaf {
    let rows = mismatches.map(|row| row << 1 | row | row >> 1).map(|row| row << 3 | row | row >> 3);
    let threes: [u32; 22] = array::from_fn(|y| rows[y] | rows[y + 1] | rows[y + 2]);
    Leaf::from_rows(|y| ((threes[y] | threes[y + 3] | threes[y + 6]) >> 8) as u16)
}

/// If all these `cells` of a block's central leaf seem to belong to ships that go both ways along one axis, returns that
/// axis, and the cells of the ships that belong in the second half.
fn passing_ships(history: &[Rows; 5], cells: Leaf) -> Option<(usize, Leaf)> {
    (0..4).find_map(|axis| {
        let [forward, back] = [mismatches(history, axis), mismatches(history, axis + 4)];
        // Most blocks have some cell that moves neither way, which is quicker to see.
        let moves_neither_way =
            (0..Leaf::SIDE).fold(0, |all, y| all | (forward[y + 4] & back[y + 4]) >> 8 & u32::from(cells.row(y)));
        (moves_neither_way == 0).then_some(())?;
        let [second, first] = [forward, back].map(|mismatches| near(mismatches).zip(cells, |a, b| a & b));
        (first.zip(second, |a, b| a & b) == Leaf::EMPTY).then_some((axis, second))
    })
}

/// The directions that a block's ships go in, or 0 if it holds anything else. This is only an estimate.
pub fn directions_seen(kernel: &mut Kernel, block: &Block) -> u8 {
    let Some(history) = kernel.history::<5>(block) else { return 0 };
    let centre = Leaf::from_rows(|y| (history[4][y + 8] >> 8) as u16);
    match directions_in(&history) {
        0 if centre != Leaf::EMPTY => passing_ships(&history, centre).map_or(0, |(axis, _)| 0x11 << axis),
        directions => directions,
    }
}

/// The cells of a block's `result` that belong in the second half.
pub fn second_half_of(kernel: &mut Kernel, block: &Block, result: Leaf) -> Leaf {
    let Some(history) = kernel.history(block) else { return Leaf::EMPTY };
    match directions_in(&history) {
        0 => passing_ships(&history, result).map_or(Leaf::EMPTY, |(_, second)| second),
        directions if directions & FIRST_HALF == 0 => result,
        _ => Leaf::EMPTY,
    }
}

/// A block's directions, and its lanes along each.
pub fn of_block(kernel: &mut Kernel, block: &Block) -> (u8, Vec<LaneBand>) {
    let Some(history) = kernel.history(block) else { return (0, Vec::new()) };
    let directions = directions_in(&history);
    let mut bands = Vec::new();
    if directions == 0 {
        return (0, bands);
    }
    for y in 0..32 {
        let settled =
            history[..4].iter().enumerate().filter(|&(generation, _)| (generation..32 - generation).contains(&y));
        let row = settled.fold(0, |row, (generation, rows)| row | rows[y] & settled_columns(generation));
        for (x, axis) in ones(row.into()).flat_map(|x| axes(directions).map(move |axis| (x, axis))) {
            let lane = lane(axis, x as i64, y as i64);
            bands.push(LaneBand { axis, first: lane - reach(axis), last: lane + reach(axis) });
        }
    }
    (directions, tidied(bands))
}

/// The directions that all the `motions` have in common.
pub fn common_directions(motions: impl IntoIterator<Item = Motion>) -> u8 {
    motions.into_iter().fold(u8::MAX, |directions, motion| directions & motion.directions())
}

/// The directions and lanes of a square of `level`, from those of its nine squares in reading order.
pub fn of_nine(nine: [Motion; 9], level: Level, table: &LaneTable) -> (u8, Vec<LaneBand>) {
    let directions = common_directions(nine);
    let mut bands = Vec::new();
    for (place, motion) in (0..).zip(nine) {
        for &LaneBand { axis, first, last } in table.bands(motion.lanes()) {
            let offset = lane(axis, place % 3, place / 3) << (level - 2);
            if axes(directions).any(|kept| kept == axis) {
                bands.push(LaneBand { axis, first: first + offset, last: last + offset });
            }
        }
    }
    (directions, tidied(bands))
}

/// Sorts bands, and joins those that touch.
fn tidied(mut bands: Vec<LaneBand>) -> Vec<LaneBand> {
    bands.sort_unstable();
    for gap in (0..63).map(|power| 1 << power) {
        bands.dedup_by(|next, kept| {
            let is_joined = next.axis == kept.axis && next.first - kept.last <= gap;
            kept.last = if is_joined { kept.last.max(next.last) } else { kept.last };
            is_joined
        });
        if bands.len() <= MOST_BANDS {
            break;
        }
    }
    bands
}

/// Whether the halves of a pair, which have these motions, can be advanced separately.
pub fn are_apart(first: Motion, second: Motion, table: &LaneTable) -> bool {
    axes(opposed_axes(first.directions(), second.directions())).any(|axis| {
        let along = |motion: Motion| table.bands(motion.lanes()).iter().filter(move |band| band.axis == axis);
        let mut others = along(second).peekable();
        along(first).all(|band| {
            while others.next_if(|other| other.last < band.first).is_some() {}
            others.peek().is_none_or(|other| other.first > band.last)
        })
    })
}
