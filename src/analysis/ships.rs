//! Recognising the glider or standard spaceship at a place, and saying which path it is on.
//!
//! The search only reads the tree, so the window can repeat it whenever the pointer moves.

use std::collections::BTreeSet;

use num_bigint::BigInt;

use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::rule::{Neighbours, Rule, Transition};
use crate::tree::extent;

type Cells = BTreeSet<[i64; 2]>;

/// Each ship's name, its phase 0, and how far it goes in four generations. Other directions are rotations of these.
fn ships() -> [(&'static str, &'static str, [i64; 2]); 4] {
    [
        (tr!("glider"), ".o. ..o ooo", [1, 1]),
        (tr!("lightweight-ship"), ".o..o o.... o...o oooo.", [-2, 0]),
        (tr!("middleweight-ship"), "...o.. .o...o o..... o....o ooooo.", [-2, 0]),
        (tr!("heavyweight-ship"), "...oo.. .o....o o...... o.....o oooooo.", [-2, 0]),
    ]
}
/// How far outside a ship's rectangle it can be pointed at.
const NEAR_ENOUGH: i64 = 1;
/// Every ship that can be pointed at lies within this distance, with a border of dead cells.
const RADIUS: i64 = 9;
/// No ship is looked for in a deeper tree, because reading each cell goes through every level.
const DEEPEST_TREE: u32 = 512;

/// One phase of one ship in one direction. Its cells are measured from the ship's *anchor*, which for a glider
/// is the middle of its phase 0, and for the others is where the front of that phase crosses their centre line.
struct ShipPhase {
    sort: usize,
    step: [i64; 2],
    phase: u8,
    cells: Cells,
}

/// A glider or a standard spaceship, where it was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Ship {
    /// An index into the table of ships.
    sort: usize,
    /// How far it goes in four generations.
    pub step: [i64; 2],
    /// How many generations into its cycle it is.
    pub phase: u8,
    /// The cell that its lane and timing are measured at.
    pub anchor: Point,
    /// The rectangle around its cells.
    pub bounds: Bounds,
    /// The generation at which it was last in phase 0.
    anchored_at: BigInt,
}

impl Ship {
    /// Its name in this thread's language.
    pub fn name(&self) -> &'static str {
        ships()[self.sort].0
    }

    /// Where it is going, in this thread's language.
    pub fn direction(&self) -> &'static str {
        let names = [
            [tr!("north-west"), tr!("north"), tr!("north-east")],
            [tr!("west"), "", tr!("east")],
            [tr!("south-west"), tr!("south"), tr!("south-east")],
        ];
        names[(self.step[1].signum() + 1) as usize][(self.step[0].signum() + 1) as usize]
    }

    /// The number of the line that the ship travels along: x - y, x + y, y or x of its anchor, measured from `origin`.
    pub fn lane(&self, origin: &Point) -> BigInt {
        let Point { x, y } = &self.anchor - origin;
        match self.step {
            [0, _] => x,
            [_, 0] => y,
            [dx, dy] => x - y * (dx * dy),
        }
    }

    /// The generation at which its anchor crosses the column of `origin`, or its row if it goes north or south.
    pub fn timing(&self, origin: &Point) -> BigInt {
        let Point { x, y } = &self.anchor - origin;
        let (along, step) = if self.step[0] == 0 { (y, self.step[1]) } else { (x, self.step[0]) };
        &self.anchored_at - along * (4 / step)
    }
}

/// Recognises the common ships that work under one rule.
pub struct ShipFinder {
    /// The rule that the ships fly under.
    pub rule: Rule,
    shapes: Vec<ShipPhase>,
}

impl ShipFinder {
    /// A finder for those of the common ships that work under `rule`.
    pub fn new(rule: &Rule) -> Self {
        let plain = rule.without_notes().unwrap_or_else(|| rule.clone());
        let base = if plain.is_life_like() && plain.time_period() == 1 { plain.family().base() } else { None };
        let mut shapes = Vec::new();
        for (transition, (sort, (_, picture, mut step))) in
            base.iter().flat_map(|base| ships().into_iter().enumerate().map(|it| (base.phases()[0], it)))
        {
            let mut start = anchored(picture, step);
            for _ in 0..4 {
                let phases: Vec<Cells> = phases(&start, &transition).take(5).collect();
                if phases[4] == moved(&start, step) {
                    shapes.extend((0..4).zip(phases).map(|(phase, cells)| ShipPhase { sort, step, phase, cells }));
                }
                start = start.iter().map(|&[x, y]| [-y, x]).collect();
                step = [-step[1], step[0]];
            }
        }
        Self { rule: rule.clone(), shapes }
    }

    /// The ship at or beside `cell`, if no other cell touches its rectangle.
    pub fn at(&self, cell: &Point, pattern: &Pattern) -> Option<Ship> {
        if self.shapes.is_empty() || pattern.tree.level() > DEEPEST_TREE {
            return None;
        }
        let around = (-RADIUS..=RADIUS).flat_map(|x| (-RADIUS..=RADIUS).map(move |y| [x, y]));
        let alive: Cells =
            around.filter(|&[x, y]| self.rule.is_alive(pattern.tree.state(&(cell + &Point::new(x, y))))).collect();
        let fits = |shape: &ShipPhase, anchor: [i64; 2]| {
            let cells = moved(&shape.cells, anchor);
            let [first, last] = extent(cells.iter().copied());
            let is_within = |place: &[i64; 2], margin| {
                (0..2).all(|axis| (first[axis] - margin..=last[axis] + margin).contains(&place[axis]))
            };
            let is_ship =
                is_within(&[0, 0], NEAR_ENOUGH) && alive.iter().filter(|place| is_within(place, 1)).eq(&cells);
            let place = |[x, y]: [i64; 2]| cell + &Point::new(x, y);
            is_ship.then(|| Ship {
                sort: shape.sort,
                step: shape.step,
                phase: shape.phase,
                anchor: place(anchor),
                bounds: Bounds::spanning(&place(first), &place(last)),
                anchored_at: BigInt::from(pattern.generation.clone()) - shape.phase,
            })
        };
        self.shapes.iter().find_map(|shape| {
            let [x, y] = *shape.cells.first()?;
            let is_there = |[dx, dy]: &[i64; 2]| shape.cells.iter().all(|[x, y]| alive.contains(&[x + dx, y + dy]));
            alive
                .iter()
                .map(|place| [place[0] - x, place[1] - y])
                .filter(is_there)
                .find_map(|anchor| fits(shape, anchor))
        })
    }
}

/// The cells of a picture from the table of ships, measured from the ship's anchor.
fn anchored(picture: &str, step: [i64; 2]) -> Cells {
    let rows = (0..).zip(picture.split(' '));
    let cells: Cells =
        rows.flat_map(|(y, row)| (0..).zip(row.bytes()).filter(|it| it.1 == b'o').map(move |(x, _)| [x, y])).collect();
    let [[_, top], [_, bottom]] = extent(phases(&cells, &Transition::life()).take(4).flatten());
    moved(&cells, if step[1] == 0 { [0, -(top + bottom) / 2] } else { [-1, -1] })
}

fn moved(cells: &Cells, [dx, dy]: [i64; 2]) -> Cells {
    cells.iter().map(|[x, y]| [x + dx, y + dy]).collect()
}

/// These cells and their later generations. They are computed cell by cell, because the engine would have to wait for
/// the store's writer.
fn phases(start: &Cells, transition: &Transition) -> impl Iterator<Item = Cells> {
    let around = |[x, y]: [i64; 2]| (0..9).map(move |place| [x + place % 3 - 1, y + place / 3 - 1]);
    std::iter::successors(Some(start.clone()), move |cells| {
        let lives = |&place: &[i64; 2]| {
            transition
                .lives(Neighbours(around(place).fold(0, |bits, place| bits << 1 | u16::from(cells.contains(&place)))))
        };
        Some(cells.iter().flat_map(|&place| around(place)).filter(lives).collect())
    })
}
