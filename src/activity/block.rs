//! What the cells of one block of 32×32 are doing.

use std::array;

use crate::rule::{Coverage, Rule};
use crate::store::{Arena, LEAF_LEVEL, Leaf, Level, NodeId, Quad};

pub const BLOCK_LEVEL: Level = LEAF_LEVEL + 1;
const SIDE: usize = 1 << BLOCK_LEVEL;

/// How far ahead a pattern is compared with itself. The kernel takes no longer for 8 generations than for one, the
/// commonest oscillators come back in that time, and the commonest ships move by whole cells.
pub const GENERATIONS_AHEAD: u32 = 8;

/// The eight directions, clockwise from east.
pub const DIRECTIONS: [[i32; 2]; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
/// How far ships go in that time, with whether they go diagonally. The commonest come first.
const DISTANCES: [(i32, bool); 6] = [(2, true), (4, false), (2, false), (8, false), (4, true), (8, true)];
/// How many of those are at most half the speed of light.
const SLOW_DISTANCES: usize = 3;
/// Fewer cells may seem to move by chance.
const SMALLEST_SHIP: u32 = 3;

/// Bit x of row y is the cell (x, y).
pub type Rows = [u32; SIDE];
const NO_CELLS: Rows = [0; SIDE];

pub fn rows_of(leaves: [Leaf; 4]) -> Rows {
    let mut rows = NO_CELLS;
    for y in 0..Leaf::SIDE {
        rows[y] = u32::from(leaves[0].row(y)) | u32::from(leaves[1].row(y)) << Leaf::SIDE;
        rows[y + Leaf::SIDE] = u32::from(leaves[2].row(y)) | u32::from(leaves[3].row(y)) << Leaf::SIDE;
    }
    rows
}

pub fn count(cells: &Rows) -> u32 {
    cells.iter().map(|row| row.count_ones()).sum()
}

#[inline]
fn is_empty(cells: &Rows) -> bool {
    cells.iter().fold(0, |all, row| all | row) == 0
}

#[inline]
pub fn zip(a: &Rows, b: &Rows, operation: impl Fn(u32, u32) -> u32) -> Rows {
    let mut rows = NO_CELLS;
    for y in 0..SIDE {
        rows[y] = operation(a[y], b[y]);
    }
    rows
}

/// A block between blank rows, so that it can be read from any row near it.
struct Padded([u32; SIDE + 2 * PADDING]);
const PADDING: usize = GENERATIONS_AHEAD as usize;

impl Padded {
    #[inline]
    fn new(cells: &Rows, change: impl Fn(u32) -> u32) -> Self {
        let mut rows = [0; SIDE + 2 * PADDING];
        for y in 0..SIDE {
            rows[PADDING + y] = change(cells[y]);
        }
        Self(rows)
    }

    /// The cells moved by (dx, dy). Those that come in from outside the block are dead.
    #[inline]
    fn moved(&self, [dx, dy]: [i32; 2]) -> Rows {
        let (mut rows, left, right) = (NO_CELLS, dx.max(0), (-dx).max(0));
        let source = &self.0[(PADDING as i32 - dy) as usize..][..SIDE];
        for y in 0..SIDE {
            rows[y] = source[y] << left >> right;
        }
        rows
    }
}

/// The cells that are at most `REACH` away from any of these.
#[inline]
pub fn near<const REACH: usize>(cells: &Rows) -> Rows {
    let wide = Padded::new(cells, |row| (1..=REACH).fold(row, |all, by| all | row << by | row >> by));
    let mut rows = NO_CELLS;
    for start in PADDING - REACH..=PADDING + REACH {
        for (row, other) in rows.iter_mut().zip(&wide.0[start..]) {
            *row |= other;
        }
    }
    rows
}

/// How a rule's states are read.
#[derive(Clone, Copy)]
pub struct Reading {
    /// Whether all odd states are alive, and the others are only notes.
    has_notes: bool,
    /// Whether the states above 1 do anything of their own, as in a rule file, and do not just follow the live cells.
    has_signals: bool,
    /// Whether ships may go faster than half the speed of light, which takes births from fewer than three neighbours.
    has_fast_ships: bool,
}

impl Reading {
    pub fn of(rule: &Rule) -> Self {
        let has_notes = rule.without_notes().is_some();
        let has_fast_ships =
            (u32::from(!rule.is_life_like())..3).any(|count| rule.coverage(false, count) != Some(Coverage::None));
        Self { has_notes, has_signals: rule.state_count() > 2 && !has_notes && !rule.has_counts(), has_fast_ships }
    }

    /// The live cells of a node of level 4.
    #[inline]
    pub fn alive(self, arena: &Arena, node: NodeId) -> Leaf {
        if !arena.is_multistate(node) {
            return arena.leaf(node);
        }
        let planes = arena.planes(node);
        let higher = if self.has_notes { &[] } else { &planes.leaves[1..planes.count] };
        higher.iter().fold(planes.leaves[0], |alive, &plane| alive.zip(plane, |a, b| a & !b))
    }

    /// The cells of a node of level 4 that are a part of the pattern.
    pub fn present(self, arena: &Arena, node: NodeId) -> Leaf {
        if self.has_signals { arena.occupied(node) } else { self.alive(arena, node) }
    }

    /// The cells in which two nodes of level 4 differ in a way that matters.
    pub fn unlike(self, arena: &Arena, [a, b]: [NodeId; 2]) -> Leaf {
        match self.has_signals {
            true => unlike_in_any_state(arena, [a, b]),
            false => self.alive(arena, a).zip(self.alive(arena, b), |a, b| a ^ b),
        }
    }

    /// Like [`compare`](Self::compare), for two blocks.
    pub fn compare_blocks(self, arena: &Arena, [now, soon]: [NodeId; 2]) -> [Rows; 3] {
        let (now, soon) = (arena.children(now), arena.children(soon));
        let alive = |[a, b, c, d]: Quad| {
            rows_of([self.alive(arena, a), self.alive(arena, b), self.alive(arena, c), self.alive(arena, d)])
        };
        let (alive_now, alive_soon) = (alive(now), alive(soon));
        let unlike = match self.has_signals {
            true => rows_of(array::from_fn(|quarter| self.unlike(arena, [now[quarter], soon[quarter]]))),
            false => zip(&alive_now, &alive_soon, |a, b| a ^ b),
        };
        [alive_now, alive_soon, unlike]
    }

    /// The live cells of a node of level 4 now, those a little later, and the cells that differ.
    pub fn compare(self, arena: &Arena, [now, soon]: [NodeId; 2]) -> [Leaf; 3] {
        [self.alive(arena, now), self.alive(arena, soon), self.unlike(arena, [now, soon])]
    }
}

pub fn unlike_in_any_state(arena: &Arena, nodes: [NodeId; 2]) -> Leaf {
    let [a, b] = nodes.map(|node| arena.planes(node));
    let planes = (0..a.count.max(b.count)).map(|plane| a.leaves[plane].zip(b.leaves[plane], |a, b| a ^ b));
    planes.fold(Leaf::EMPTY, |all, plane| all.zip(plane, |a, b| a | b))
}

/// The cells of a block that are not still.
pub struct Doings {
    /// The cells of ships, with the index of their direction.
    pub ships: Vec<(u8, Rows)>,
    pub busy: Rows,
}

impl Doings {
    /// Sorts the cells that are `unlike` in the block `now` and `soon`.
    ///
    /// A move explains a group of cells if each that goes arrives, and each that comes was there before. What lies outside
    /// the block is not known, and is taken to agree.
    pub fn of([now, soon, unlike]: &[Rows; 3], reading: Reading) -> Self {
        let mut ships = Vec::new();
        let mut left = zip(now, soon, |a, b| a ^ b);
        let other_states = zip(unlike, &left, |a, b| a & !b);
        let (dead_now, dead_soon) = (Padded::new(now, |row| !row), Padded::new(soon, |row| !row));
        let distances = if reading.has_fast_ships { DISTANCES.len() } else { SLOW_DISTANCES };
        let moves = DISTANCES.into_iter().take(distances).flat_map(|(distance, is_diagonal)| {
            (u8::from(is_diagonal)..8).step_by(2).map(move |direction| (direction, distance))
        });
        for (direction, distance) in moves {
            if is_empty(&left) {
                break;
            }
            let on = DIRECTIONS[usize::from(direction)].map(|along| along * distance);
            let back = on.map(|along| -along);
            let (lost, unexpected) = (dead_soon.moved(back), dead_now.moved(on));
            let wrong = zip(&zip(now, &lost, |a, b| a & b), &zip(soon, &unexpected, |a, b| a & b), |a, b| a | b);
            let wrong = zip(&wrong, &left, |a, b| a & b);
            let mut explained = zip(&left, &near::<3>(&wrong), |a, b| a & !b);
            if is_empty(&explained) {
                continue;
            }
            let arrivals = Padded::new(soon, |row| row).moved(back);
            let mut seen = zip(&zip(&explained, now, |a, b| a & b), &arrivals, |a, b| a & b);
            if count(&seen) < SMALLEST_SHIP {
                // So few cells can only be the part of a ship that reaches into the block.
                let rim = rim(distance as usize + 3);
                explained = zip(&explained, &rim, |a, b| a & b);
                seen = zip(&seen, &rim, |a, b| a & b);
            }
            left = zip(&left, &explained, |a, b| a & !b);
            if !is_empty(&seen) {
                ships.push((direction, zip(now, &near::<2>(&seen), |a, b| a & b)));
            }
        }
        let busy = if ships.is_empty() { zip(&left, &other_states, |a, b| a | b) } else { left };
        Self { ships, busy }
    }

    /// The busy cells with their neighbours, so that a cell is lit even if it happens to be the same again soon.
    pub fn busy_area(&self) -> Rows {
        near::<2>(&self.busy)
    }
}

/// The cells within `width` of the block's edge.
fn rim(width: usize) -> Rows {
    let sides = !(u32::MAX >> width & u32::MAX << width);
    array::from_fn(|y| if (width..SIDE - width).contains(&y) { sides } else { u32::MAX })
}
