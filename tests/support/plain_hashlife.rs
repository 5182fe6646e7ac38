//! Plain HashLife, as Bill Gosper described it in 1984. Read this before the real engine, which it also checks.
//!
//! **Squares.** The plane is a square of 2^62 cells a side, made of four quarters, each made of four quarters, and so on
//! down to single cells. A square of 2^L cells a side has *level* L. There is only one copy of each distinct square, so
//! empty space and repeated parts cost nothing, and two squares are equal exactly when their numbers are.
//!
//! **Results.** Nothing travels faster than one cell a generation. So a square of level L settles what its centre, of
//! half the side, will hold up to 2^(L-2) generations later, whatever surrounds it. That is the square's *result*.
//! At level 2 it comes straight from the rule. Above that it comes from results of the level below, in two rounds:
//!
//! ```text
//!   the square, as 16      nine overlapping       four overlapping       the result
//!   sixteenths             squares, advanced      squares, advanced
//!
//!     a b c d
//!     e f g h       →        ▫ ▫ ▫         →         ▫ ▫          →         ◻
//!     i j k l                ▫ ▫ ▫                   ▫ ▫
//!     m n o p                ▫ ▫ ▫
//!   generation 0             half way               all the way
//! ```
//!
//! The first of the nine is the result of `a b e f`, the second that of `b c f g`, and so on. For a shorter step, the
//! first round goes all the way, and the second only takes the centres.
//!
//! **Memory.** Each result is remembered. Patterns repeat themselves in space and in time, so most of the thirteen
//! results that a square needs are known already, and a step twice as long often costs only one more level.

use std::array::from_fn;
use std::collections::HashMap;

use super::oracle::{Cell, Cells, lives};

const PLANE_LEVEL: u32 = 62;

/// A square's number. 0 and 1 are the dead cell and the live one.
type Square = usize;
/// Rows from the top, each from the left.
type Quarters = [[Square; 2]; 2];

struct HashLife<'a> {
    rule: &'a str,
    quarters: Vec<Quarters>,
    numbers: HashMap<Quarters, Square>,
    /// The empty square of each level.
    empty: Vec<Square>,
    /// By the square, and the base-2 logarithm of the step.
    results: HashMap<(Square, u32), Square>,
}

/// The rule has no B0 and no grid, and the cells stay within 2^61 of the origin.
pub fn advance(cells: &Cells, rule: &str, generations: u64) -> Cells {
    let quarters = vec![Quarters::default(); 2];
    let mut life = HashLife { rule, quarters, numbers: HashMap::new(), empty: vec![0], results: HashMap::new() };
    for level in 0..PLANE_LEVEL as usize {
        let larger = life.join([[life.empty[level]; 2]; 2]);
        life.empty.push(larger);
    }
    let (mut plane, edge) = (life.empty[PLANE_LEVEL as usize], 1 << (PLANE_LEVEL - 1));
    for (x, y) in cells {
        plane = life.with_cell(plane, PLANE_LEVEL, (x + edge, y + edge));
    }
    for log2 in (0..PLANE_LEVEL).filter(|bit| generations >> bit & 1 == 1) {
        // A result has half the side, so the plane first gets an empty border.
        let mut bordered = [[life.empty[PLANE_LEVEL as usize - 1]; 4]; 4];
        (0..4).for_each(|it| bordered[1 + it / 2][1 + it % 2] = life.quarters[plane][it / 2][it % 2]);
        let quarters = from_fn(|y| from_fn(|x| life.join(block(&bordered, 2 * x, 2 * y))));
        let bordered = life.join(quarters);
        plane = life.result(bordered, PLANE_LEVEL + 1, log2);
    }
    life.cells(plane, PLANE_LEVEL, (-edge, -edge))
}

fn block<const SIDE: usize>(grid: &[[Square; SIDE]; SIDE], left: usize, top: usize) -> Quarters {
    from_fn(|y| from_fn(|x| grid[top + y][left + x]))
}

impl HashLife<'_> {
    /// The one square that has these quarters.
    fn join(&mut self, quarters: Quarters) -> Square {
        *self.numbers.entry(quarters).or_insert_with(|| {
            self.quarters.push(quarters);
            self.quarters.len() - 1
        })
    }

    fn sixteenths(&self, square: Square) -> [[Square; 4]; 4] {
        from_fn(|y| from_fn(|x| self.quarters[self.quarters[square][y / 2][x / 2]][y % 2][x % 2]))
    }

    /// The centre of `square` after 2^`log2` generations, or after as many as its level allows.
    fn result(&mut self, square: Square, level: u32, log2: u32) -> Square {
        let (log2, grid) = (log2.min(level - 2), self.sixteenths(square));
        if let Some(&known) = self.results.get(&(square, log2)) {
            return known;
        }
        let quarters = if level == 2 {
            from_fn(|y| from_fn(|x| lives(self.rule, from_fn(|it| grid[y + it / 3][x + it % 3] == 1)).into()))
        } else {
            let nine: [[Square; 3]; 3] = from_fn(|y| from_fn(|x| self.advanced(block(&grid, x, y), level - 1, log2)));
            match log2 == level - 2 {
                true => from_fn(|y| from_fn(|x| self.advanced(block(&nine, x, y), level - 1, log2))),
                false => from_fn(|y| from_fn(|x| self.centre(block(&nine, x, y)))),
            }
        };
        let result = self.join(quarters);
        self.results.insert((square, log2), result);
        result
    }

    fn advanced(&mut self, quarters: Quarters, level: u32, log2: u32) -> Square {
        let square = self.join(quarters);
        self.result(square, level, log2)
    }

    fn centre(&mut self, quarters: Quarters) -> Square {
        self.join(from_fn(|y| from_fn(|x| self.quarters[quarters[y][x]][1 - y][1 - x])))
    }

    /// With the cell alive that is this far from the square's top left corner.
    fn with_cell(&mut self, square: Square, level: u32, (x, y): Cell) -> Square {
        let Some(below) = level.checked_sub(1) else { return 1 };
        let mut quarters = self.quarters[square];
        let quarter = &mut quarters[(y >> below & 1) as usize][(x >> below & 1) as usize];
        *quarter = self.with_cell(*quarter, below, (x, y));
        self.join(quarters)
    }

    fn cells(&self, square: Square, level: u32, (left, top): Cell) -> Cells {
        if square == self.empty[level as usize] {
            return Cells::new();
        }
        let Some(below) = level.checked_sub(1) else { return [(left, top)].into() };
        let corner = |it: usize| (left + ((it as i64 % 2) << below), top + ((it as i64 / 2) << below));
        (0..4).flat_map(|it| self.cells(self.quarters[square][it / 2][it % 2], below, corner(it))).collect()
    }
}
