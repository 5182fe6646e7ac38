//! Life by the definition, on a set of coordinates. It shares no code with the crate.

use std::collections::{BTreeSet, HashMap};

pub type Cell = (i64, i64);
pub type Cells = BTreeSet<Cell>;

/// A cell and its neighbours, in reading order.
const SQUARE: [Cell; 9] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Ends a MAP rule that is the base of one with more states, where six neighbours have another order.
pub const MORE_STATES: &str = "*";

/// `rule` is in canonical form, and the cells are of an even generation.
pub fn advance(cells: &Cells, rule: &str, generations: u64) -> Cells {
    let (rule, grid) = rule.split_once(':').map_or((rule, None), |(rule, grid)| (rule, Some(Grid::new(grid))));
    let table: Vec<bool> =
        (0..512).map(|case| lives(rule, std::array::from_fn(|cell| case >> cell & 1 == 1))).collect();
    // The set holds the cells that differ from the background, which B0 brings to life.
    let (mut cells, mut background) = (cells.clone(), table[0] && table[511]);
    for _ in 0..generations {
        let ghosts = grid.iter().flat_map(|grid| grid.ghosts(&cells));
        let mut cases = HashMap::<Cell, usize>::new();
        for (x, y) in ghosts.chain(cells.iter().copied()) {
            (0..9).for_each(|cell| *cases.entry((x - SQUARE[cell].0, y - SQUARE[cell].1)).or_default() |= 1 << cell);
        }
        let flip = if background { 511 } else { 0 };
        background = table[flip];
        let differing = cases.into_iter().filter(|(_, case)| table[case ^ flip] != background).map(|(cell, _)| cell);
        cells = differing.filter(|&cell| grid.as_ref().is_none_or(|grid| grid.contains(cell))).collect();
    }
    cells
}

pub fn lives(rule: &str, square: [bool; 9]) -> bool {
    let [nw, n, ne, w, alive, e, sw, s, se] = square;
    let binary = |bits: &[bool]| bits.iter().fold(0, |number, &bit| 2 * number + usize::from(bit));
    if let Some(number) = rule.strip_prefix('W') {
        return alive || number.parse::<u8>().unwrap() >> binary(&[nw, n, ne]) & 1 == 1;
    }
    if let Some(digits) = rule.strip_prefix("MAP") {
        let (digits, has_more_states) = digits.strip_suffix(MORE_STATES).map_or((digits, false), |it| (it, true));
        let bit = match digits.len() {
            22 if has_more_states => binary(&[nw, n, w, alive, e, s, se]),
            86 => binary(&square),
            22 => binary(&[s, se, w, alive, e, nw, n]),
            _ => binary(&[n, w, alive, e, s]),
        };
        let mut alphabet = (b'A'..=b'Z').chain(b'a'..=b'z').chain(b'0'..=b'9').chain(*b"+/");
        return alphabet.position(|digit| digit == digits.as_bytes()[bit / 6]).unwrap() >> (5 - bit % 6) & 1 == 1;
    }
    let ring = match rule.as_bytes().last() {
        Some(b'H') => vec![n, e, se, s, w, nw],
        Some(b'V') => vec![n, e, s, w],
        _ => vec![n, ne, e, se, s, sw, w, nw],
    };
    let (birth, survival) = rule.split_once('/').unwrap();
    let count = ring.iter().filter(|&&alive| alive).count().to_string();
    let Some((_, after)) = if alive { survival } else { birth }.split_once(&count) else { return false };
    let letters: String = after.chars().take_while(|&c| c == '-' || c.is_ascii_lowercase()).collect();
    letters.is_empty() || letters.contains(hensel_letter(&ring)) != letters.starts_with('-')
}

/// `ring` runs clockwise from north. The table gives each letter's live places on it.
fn hensel_letter(ring: &[bool]) -> char {
    const LETTERS: &str = "e0 c1 a01 e02 k03 i04 c13 n15 a012 n013 r014 q015 j016 i017 e024 k025 y035 c135 \
        a0123 r0124 q0125 i0134 y0135 k0136 n0137 z0145 j0146 t0147 w0156 e0246 c1357";
    let minority = ring.iter().filter(|&&alive| alive).count() <= 4;
    let orientations = (0..8).step_by(2).flat_map(|turn| [(turn, 1), (turn, 7)]);
    let mut places = orientations.map(|(turn, way)| {
        (0..8).filter(|at| ring[(turn + way * at) % 8] == minority).map(|at| at.to_string()).collect()
    });
    let named = |places: String| LETTERS.split(' ').find(|entry| entry[1..] == places)?.chars().next();
    places.find_map(named).unwrap()
}

struct Grid {
    kind: char,
    /// For x and for y: the size, whether the edges along that axis are twisted, and their shift.
    axes: [(i64, bool, i64); 2],
}

impl Grid {
    fn new(suffix: &str) -> Self {
        let (width, height) = suffix[1..].split_once(',').unwrap_or((&suffix[1..], &suffix[1..]));
        let axis = |text: &str| {
            let (size, shift) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
            (
                size.trim_end_matches('*').parse().unwrap(),
                size.ends_with('*') || suffix.starts_with('C'),
                shift.parse().unwrap_or(0),
            )
        };
        Self { kind: suffix.chars().next().unwrap(), axes: [axis(width), axis(height)] }
    }

    fn contains(&self, (x, y): Cell) -> bool {
        [x, y].iter().zip(self.axes).all(|(at, (size, ..))| size == 0 || (0..size).contains(&(at + size / 2)))
    }

    /// The places just outside the grid where a live cell is seen.
    fn ghosts(&self, cells: &Cells) -> Vec<Cell> {
        let span = |size: i64, along: fn(&Cell) -> i64| match size {
            0 => cells.iter().map(along).min().unwrap_or(0)..=cells.iter().map(along).max().unwrap_or(0),
            _ => -(size / 2) - 1..=size - size / 2,
        };
        let (xs, ys) = (span(self.axes[0].0, |cell| cell.0), span(self.axes[1].0, |cell| cell.1));
        let rows = xs.clone().flat_map(|x| [(x, *ys.start()), (x, *ys.end())]);
        let columns = ys.clone().flat_map(|y| [(*xs.start(), y), (*xs.end(), y)]);
        rows.chain(columns)
            .filter(|&place| self.kind != 'P' && !self.contains(place) && cells.contains(&self.seen_at(place)))
            .collect()
    }

    fn seen_at(&self, (x, y): Cell) -> Cell {
        let [(width, twist_x, shift_x), (height, twist_y, shift_y)] = self.axes;
        let (x, y) = (x + width / 2, y + height / 2);
        // Which way the place is outside on each axis: -1, 0 or 1.
        let (out_x, out_y) = (x.checked_div_euclid(width).unwrap_or(0), y.checked_div_euclid(height).unwrap_or(0));
        let slide = |at: i64, out: i64, size: i64, twist: bool, shift: i64| {
            let at = if out != 0 && twist { size - 1 - at - shift } else { at + out * shift };
            at.checked_rem_euclid(size).unwrap_or(at)
        };
        let (x, y) = match self.kind {
            'C' | 'S' if out_x != 0 && out_y != 0 => (x - out_x, y - out_y),
            'S' => (y - out_y, x - out_x),
            _ => (slide(x, out_y, width, twist_x, shift_x), slide(y, out_x, height, twist_y, shift_y)),
        };
        (x - width / 2, y - height / 2)
    }
}

/// The cells of a picture in which `o` is alive, with its corner at the origin.
pub fn drawn(picture: &str) -> Cells {
    let rows = (0..).zip(picture.split_whitespace());
    rows.flat_map(|(y, row)| (0..).zip(row.chars()).filter(|&(_, c)| c == 'o').map(move |(x, _)| (x, y))).collect()
}

pub fn moved(cells: &Cells, dx: i64, dy: i64) -> Cells {
    cells.iter().map(|(x, y)| (x + dx, y + dy)).collect()
}
