//! The families beyond Life-like rules, each by its definition, one cell at a time. It shares no code with the crate.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::oracle::{self, Cell};

/// Without the cells of state 0.
pub type States = BTreeMap<Cell, u8>;

/// What a cell knows: its neighbours' states by their offsets, its place from the grid's corner, and the generation.
pub struct View<'a> {
    at: &'a dyn Fn(i64, i64) -> u8,
    place: Cell,
    generation: u64,
}

pub struct Definition {
    pub text: String,
    pub states: usize,
    pub reach: i64,
    next: Box<dyn Fn(&View) -> u8>,
}

#[derive(Clone, Copy, Debug)]
pub enum Grid {
    Open,
    Plane(i64, i64),
    Torus(i64, i64),
}

impl Grid {
    pub fn suffix(self) -> String {
        match self {
            Self::Open => String::new(),
            Self::Plane(width, height) => format!(":P{width},{height}"),
            Self::Torus(width, height) => format!(":T{width},{height}"),
        }
    }
}

pub const FAMILIES: usize = 8;

impl Definition {
    /// A random rule of one of the [`FAMILIES`].
    pub fn random(family: usize, random: &mut Rng) -> Self {
        match family {
            0 => ranged(random.usize(..SHAPES.len()), 4, random),
            1 => marked(random),
            2 => constructor(random.usize(..3)),
            3 => margolus(random),
            4 => hexagonal(random),
            5 => alternating([(); 2].map(|()| hexagonal(random))),
            6 => {
                let states = random.usize(2..7);
                alternating([(); 2].map(|()| generations(states, random)))
            }
            _ => {
                let (shape, seed) = (random.usize(..SHAPES.len()), random.u64(..));
                let [even, odd] = [(); 2].map(|()| ranged_with(shape, 3, false, &mut Rng::with_seed(seed), random));
                // LifeViewer, whose notation this is, starts with the second half of a Larger than Life rule.
                Definition { text: format!("{}|{}", odd.text, even.text), ..alternating([even, odd]) }
            }
        }
    }

    /// Random states in a rectangle about the origin, which is where a grid of that size lies.
    pub fn soup(&self, [width, height]: [i64; 2], random: &mut Rng) -> States {
        let places = (0..width * height).map(|index| (index % width - width / 2, index / width - height / 2));
        let states = places.map(|place| (place, [0, 0, 1, random.usize(..self.states) as u8][random.usize(..4)]));
        states.filter(|&(_, state)| state != 0).collect()
    }

    /// The states hold what differs from the background, which B0 and some Margolus rules bring to life.
    pub fn advance(&self, states: &States, grid: Grid, generations: std::ops::Range<u64>) -> States {
        let after =
            |background: u8, generation| (self.next)(&View { at: &|_, _| background, place: (0, 0), generation });
        let has_b0 = after(0, 0) == 1;
        let background_at = |generation: u64| u8::from(has_b0 && (generation % 2 == 1 || after(1, 1) == 1));
        generations.fold(states.clone(), |states, generation| {
            let span = |along: fn(&Cell) -> i64| {
                let [first, last] =
                    [states.keys().map(along).min(), states.keys().map(along).max()].map(|it| it.unwrap_or(0));
                (first - self.reach, last - first + 2 * self.reach + 1)
            };
            let ((left, width), (top, height)) = match grid {
                Grid::Open => (span(|cell| cell.0), span(|cell| cell.1)),
                Grid::Plane(width, height) | Grid::Torus(width, height) => {
                    ((-(width / 2), width), (-(height / 2), height))
                }
            };
            let mut cells = vec![0; (width * height) as usize];
            states.iter().for_each(|(&(x, y), &state)| cells[((y - top) * width + x - left) as usize] = state);
            let background = background_at(generation);
            let state_at = |x: i64, y: i64| match grid {
                _ if (0..width).contains(&x) && (0..height).contains(&y) => cells[(y * width + x) as usize],
                Grid::Torus(..) => cells[(y.rem_euclid(height) * width + x.rem_euclid(width)) as usize],
                _ => 0,
            };
            let next = |index: i64| {
                let (x, y) = (index % width, index / width);
                let place = if matches!(grid, Grid::Open) { (left + x, top + y) } else { (x, y) };
                let view = View { at: &|dx, dy| state_at(x + dx, y + dy) ^ background, place, generation };
                ((left + x, top + y), (self.next)(&view) ^ background_at(generation + 1))
            };
            (0..width * height).map(next).filter(|&(_, state)| state != 0).collect()
        })
    }
}

fn alternating([even, odd]: [Definition; 2]) -> Definition {
    let (text, states, reach) = (format!("{}|{}", even.text, odd.text), even.states, even.reach);
    Definition {
        text,
        states,
        reach,
        next: Box::new(move |view| ([&even, &odd][view.generation as usize % 2].next)(view)),
    }
}

fn aged(state: u8, lives: bool, states: usize) -> u8 {
    match state {
        0 | 1 if lives => 1,
        0 => 0,
        _ => ((usize::from(state) + 1) % states) as u8,
    }
}

pub const SHAPES: &[u8] = b"MNC2BD+X*#HA3LG@WW";

pub fn ranged(shape: usize, longest: i64, random: &mut Rng) -> Definition {
    ranged_with(shape, longest, true, &mut random.fork(), random)
}

/// `shaping` decides all but the births and survivals.
fn ranged_with(shape: usize, longest: i64, may_have_b0: bool, shaping: &mut Rng, random: &mut Rng) -> Definition {
    let letter = SHAPES[shape] as char;
    let r = shaping.i64(1..=longest.min(if "@W".contains(letter) { 3 } else { longest }));
    let (states, counts_itself) = ([2, 2, 3, 6, 256][shaping.usize(..5)], shaping.u8(..3) == 0);
    let tiling = if "@W".contains(letter) { ["", "H", "L"][shaping.usize(..3)] } else { "" };
    let (reach, is_long) = (if letter == 'L' { 2 * r } else { r }, shaping.bool());
    let (mut weights, mut digits) = (Vec::new(), String::new());
    for (x, y) in (-r..=r).flat_map(|y| (-reach..=reach).map(move |x| (x, y))) {
        let is_neighbour = match letter {
            'N' => x.abs() + y.abs() <= r,
            'C' => x * x + y * y <= r * r + r,
            '2' => x * x + y * y <= r * r,
            'B' | 'D' => (x + y).rem_euclid(2) == i64::from(letter == 'B'),
            '+' => x * y == 0,
            'X' => x * x == y * y,
            '*' => x * y == 0 || x * x == y * y,
            '#' => x * x == 1 || y * y == 1,
            'H' => (x - y).abs() <= r,
            'A' => x * y == 0 || x == y,
            '3' => [(0, -1), (-1, 0), (1, 1)].iter().any(|(dx, dy)| (1..=r).any(|far| (dx * far, dy * far) == (x, y))),
            'L' => x.abs() <= if y < 0 { 2 * r + 1 + y } else { 2 * r - y },
            '@' => shaping.bool(),
            _ => true,
        };
        let (is_centre, listed) = ((x, y) == (0, 0), shaping.i64(if is_long { -40..128 } else { -3..8 }));
        let weight = match letter {
            'W' => listed,
            'G' => (r + 1 - x.abs()) * (r + 1 - y.abs()) + i64::from(is_centre && counts_itself),
            _ => i64::from(if is_centre { counts_itself } else { is_neighbour }),
        };
        match (letter, is_long) {
            ('W', true) => digits += &format!("{:02x}", listed.abs() + 128 * i64::from(listed < 0)),
            ('W', false) => digits += &format!("{:X}", listed.abs() + 8 * i64::from(listed < 0)),
            ('@', _) if !is_centre => digits += &weight.to_string(),
            _ => {}
        }
        weights.extend((weight != 0).then_some((x, y, weight)));
    }
    if letter == '@' {
        let digit = |start| format!("{:x}", u8::from_str_radix(&digits[start..start + 4], 2).unwrap());
        digits = (0..digits.len()).step_by(4).map(digit).collect();
    }
    let mut by_state: Vec<i64> = (0..states).map(|state| i64::from(state == 1)).collect();
    if shape + 1 == SHAPES.len() {
        by_state =
            (0..states).map(|state| shaping.i64(i64::from(state == 1)..if state == 0 { 2 } else { 5 })).collect();
        digits = by_state.iter().fold(digits + ",", |digits, weight| format!("{digits}{weight}"));
    }

    let most = weights.iter().map(|it| it.2.max(0)).sum::<i64>() * by_state.iter().max().unwrap();
    let empty = weights.iter().map(|it| it.2).sum::<i64>() * by_state[0];
    let allows_b0 = may_have_b0 && states == 2 && random.u8(..3) == 0;
    let mut run = |is_birth: bool| {
        let first = if is_birth && allows_b0 { 0 } else { random.i64(0..=most / 2) };
        let last = if random.u8(..4) == 0 { most } else { random.i64(first..=(first + most / 4).min(most)) };
        Some(first..=last).filter(|run| !is_birth || allows_b0 || !run.contains(&empty))
    };
    let length = if counts_itself { 1 } else { 3 };
    let [birth, survival] =
        [true, false].map(|is_birth| Vec::from_iter((0..99).filter_map(|_| run(is_birth)).take(length)));
    let [b, s] = [&birth, &survival].map(|runs| {
        let dash = if counts_itself { ".." } else { "-" };
        Vec::from_iter(runs.iter().map(|run| format!("{}{dash}{}", run.start(), run.end()))).join(",")
    });
    let text = format!("R{r},C{states}{},S{s},B{b},N{letter}{digits}{tiling}", if counts_itself { ",M1" } else { "" });
    let next = move |&View { at, place: (x, y), .. }: &View| {
        let flip = if (letter == 'L' || tiling == "L") && (x + y) % 2 != 0 { -1 } else { 1 };
        let count = weights.iter().map(|&(x, y, weight)| weight * by_state[usize::from(at(x, flip * y))]).sum();
        aged(at(0, 0), if at(0, 0) == 0 { &birth } else { &survival }.iter().any(|run| run.contains(&count)), states)
    };
    Definition { text, states, reach, next: Box::new(next) }
}

fn square(view: &View, is_alive: impl Fn(u8) -> bool) -> [bool; 9] {
    std::array::from_fn(|index| is_alive((view.at)(index as i64 % 3 - 1, index as i64 / 3 - 1)))
}

/// Whether each 3×3 square is alive next, under a two-state rule without B0.
fn base_rule(text: &str) -> impl Fn([bool; 9]) -> bool + use<> {
    let table: Vec<bool> =
        (0..512).map(|case| oracle::lives(text, std::array::from_fn(|bit| case >> bit & 1 == 1))).collect();
    move |square| table[square.iter().rev().fold(0, |case, &cell| 2 * case + usize::from(cell))]
}

fn generations(states: usize, random: &mut Rng) -> Definition {
    let base = ["B3/S23", "B2-a/S12", "B34q/S2-i35", "B2/S345"][random.usize(..4)];
    let lives = base_rule(base);
    let next = move |view: &View| aged((view.at)(0, 0), lives(square(view, |state| state == 1)), states);
    Definition { text: format!("{base}/{states}"), states, reach: 1, next: Box::new(next) }
}

fn marked(random: &mut Rng) -> Definition {
    let base = ["B3/S23", "B36/S23", "B2-a/S12", "B2/S34H", "B13/S012V"][random.usize(..5)];
    let (lives, is_super) = (base_rule(base), random.bool());
    let is_neighbour = move |&(x, y): &Cell| match base.as_bytes()[base.len() - 1] {
        b'H' => x + y != 0,
        b'V' => x * x + y * y == 1,
        _ => (x, y) != (0, 0),
    };
    let next = move |view: &View| {
        let places = (0..9).map(|index| (index % 3 - 1, index / 3 - 1)).filter(is_neighbour);
        let (cell, around) = ((view.at)(0, 0), Vec::from_iter(places.map(|(x, y)| (view.at)(x, y))));
        let is_on =
            |more: [u8; 2]| move |state| [1, 2, 4, 6, 8, 10, 12, 15, 16].contains(&state) || more.contains(&state);
        let near = |states: &[u8]| around.iter().any(|state| states.contains(state));
        match cell {
            _ if is_super => super_state(cell, &around, lives(square(view, |state| state % 2 == 1))),
            6 | 10 | 12 | 19 => cell + 1,
            7 | 11 | 13 | 20 => cell - 1,
            1 => u8::from(!near(&[2, 3, 6, 7, 14, 16]) && lives(square(view, is_on([18, 20])))),
            0 if near(&[8, 9, 12, 13, 14]) => 1,
            0 if near(&[15, 16]) && !near(&[1]) => 0,
            0 => lives(square(view, is_on([17, 19]))).into(),
            _ => cell,
        }
    };
    let (suffix, states) = if is_super { ("Super", 26) } else { ("Investigator", 21) };
    Definition { text: format!("{base}{suffix}"), states, reach: 1, next: Box::new(next) }
}

fn super_state(cell: u8, around: &[u8], lives: bool) -> u8 {
    let mut alive: Vec<u8> = around.iter().copied().filter(|state| state % 2 == 1).collect();
    alive.sort();
    alive.dedup();
    let near = |state| around.contains(&state);
    match (cell, &alive[..]) {
        (7 | 8 | 13.., _) if near(6) => 0,
        _ if cell % 2 == 1 && (near(6) || !lives) => *[2, 4, 4, 8, 10, 12].get(usize::from(cell / 2)).unwrap_or(&0),
        _ if cell % 2 == 1 || cell == 6 => cell,
        (4 | 8, _) if lives => cell - 1,
        (_, &([heir @ 9..=25] | [3, heir @ 13..=25] | [7, heir @ (9 | 11)])) if lives => heir,
        _ if lives && alive.iter().all(|&state| state == 7 || state >= 13) => 13,
        _ if lives => 1,
        (14, _) => 0,
        (16, _) if !alive.is_empty() || near(14) => 14,
        (24, _) if !alive.is_empty() || near(14) || near(18) => 18,
        (18, _) if near(22) => 22,
        (20 | 22, _) if near(cell - 2) => cell - 2,
        _ => cell,
    }
}

fn constructor(variant: usize) -> Definition {
    let next = move |view: &View| {
        let (cell, around) = ((view.at)(0, 0), [(1, 0), (0, -1), (-1, 0), (0, 1)].map(|(x, y)| (view.at)(x, y)));
        constructor_state(variant, cell, around)
    };
    let (text, states) = [("JvN29", 29), ("Nobili32", 32), ("Hutton32", 32)][variant];
    Definition { text: text.into(), states, reach: 1, next: Box::new(next) }
}

/// `around` is east, north, west and south. The variants are von Neumann's, Nobili's and Hutton's.
fn constructor_state(variant: usize, cell: u8, around: [u8; 4]) -> u8 {
    // The sides on which one of these kinds of arrow points at the cell.
    let inputs = |kinds: &[u8]| {
        Vec::from_iter((0..4).filter(|&side| kinds.iter().any(|first| around[side as usize] == first + (side + 2) % 4)))
    };
    let (o, s, all, ordinary) = (inputs(&[13]), inputs(&[21]), inputs(&[9, 13, 17, 21]), inputs(&[9, 13]));
    let outputs =
        Vec::from_iter((0..4).filter(|side| (9..25).contains(&around[*side as usize]) && !all.contains(side)));
    let f = Vec::from_iter((0..4).filter(|&side| [27, 28, 31, 29 + side % 2].contains(&around[side as usize])));
    let (has_o, has_s, d) = (!o.is_empty(), !s.is_empty(), cell.wrapping_sub(9) % 4);
    let behind = |sides: &[u8]| sides.iter().any(|&side| side != d);
    let axes = |sides: &[u8]| sides.iter().fold(0, |axes, side| axes | 1 << (side % 2));
    let and = has_o && inputs(&[9]).is_empty();
    let (delay, cross) = (25 + u8::from(and) + 2 * u8::from(cell == 26 || cell == 28), [25, 29, 30, 31][axes(&o)]);
    if variant < 2 {
        return match cell {
            0..=8 if has_o || has_s => [1, 3, 5, 7, 11, 17, 19, 25, 10][usize::from(cell)],
            0..=8 => [0, 2, 4, 6, 8, 12, 18, 20, 9][usize::from(cell)],
            9..=16 | 25.. if has_s => 0,
            17..=24 if has_o => 0,
            9..=24 => (if cell < 17 { 9 } else { 17 }) + d + 4 * u8::from(behind(&o) || behind(&s) || behind(&f)),
            _ if variant == 1 && axes(&ordinary) == 3 && axes(&outputs) == 3 => cross,
            29.. if outputs.is_empty() && !and => 25,
            _ if variant == 1 && outputs.is_empty() && !and => cell,
            _ => delay,
        };
    }
    let (t, fed) = (around[usize::from(d)], behind(&o) || behind(&f));
    let source = [2, 3, 0, 1].into_iter().find(|side| o.contains(side) || s.contains(side));
    let turn = |first: u8, by: u8| first + (source.unwrap_or(0) + 2 + by) % 4;
    match cell {
        0..=8 if source.is_none() => [0, 2, 4, 6, 8, 7, 17, 15, 8][usize::from(cell)],
        5 if has_o && s.contains(&source.unwrap()) => turn(25, 0),
        0..=8 if has_o => [1, 3, 5, 7, turn(9, 2), turn(17, 0), turn(17, 2), 25, turn(9, 1)][usize::from(cell)],
        0..=8 => [turn(9, 0), 2, 4, 6, 8, turn(9, 3), turn(17, 1), turn(17, 3), turn(9, 0)][usize::from(cell)],
        9..=16 | 25.. if has_s => 0,
        25.. if cell >= 29 || (cell, all.len(), outputs.len()) == (25, 2, 2) => cross,
        25.. => delay,
        9..=16 if fed && (t == 8 || (17..=20).contains(&t) || t == if cell >= 13 { 4 } else { 5 }) => 0,
        13..=16 if t == 7 => fed.into(),
        9..=16 if fed => 13 + d,
        13..=16 if t <= 3 => 21 + d,
        9..=16 => 9 + d,
        21..=24 if (1..=4).contains(&t) && !ordinary.is_empty() => [cell, 13 + d][usize::from(has_o)],
        21..=24 if (5..=8).contains(&t) && !ordinary.is_empty() => [9 + d, 0][usize::from(has_o)],
        21..=24 if t == 0 => [17 + d, cell][usize::from(behind(&s))],
        _ if has_o => 0,
        _ => [17 + d, 21 + d][usize::from(behind(&s) || behind(&f))],
    }
}

fn margolus(random: &mut Rng) -> Definition {
    let mut table: Vec<u8> = (0..16).map(|block| if block == 0 { 0 } else { random.u8(..16) }).collect();
    if random.bool() {
        (table[0], table[15]) = (15, 0);
    }
    let text = format!("M{}", Vec::from_iter(table.iter().map(u8::to_string)).join(","));
    let next = move |&View { at, place: (x, y), generation }: &View| {
        let [x, y] = [x, y].map(|along| (along + generation as i64).rem_euclid(2));
        let block = at(-x, -y) + 2 * at(1 - x, -y) + 4 * at(-x, 1 - y) + 8 * at(1 - x, 1 - y);
        table[usize::from(block)] >> (2 * y + x) & 1
    };
    Definition { text, states: 2, reach: 1, next: Box::new(next) }
}

fn hexagonal(random: &mut Rng) -> Definition {
    /// Each arrangement, as its live places around the ring.
    #[rustfmt::skip]
    const NAMES: [(&str, u8); 12] = [
        ("1", 0b1), ("2o", 0b11), ("2m", 0b101), ("2p", 0b1001), ("3o", 0b111), ("3m", 0b1011), ("3p", 0b10101),
        ("4o", 0b1111), ("4m", 0b10111), ("4p", 0b11011), ("5", 0b11111), ("6", 0b111111),
    ];
    const RING: [Cell; 6] = [(0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)];
    let halves = [(); 2].map(|()| Vec::from_iter(NAMES.into_iter().filter(|_| random.bool())));
    let [birth, survival] = halves.each_ref().map(|half| half.iter().map(|it| it.0).collect::<String>());
    let next = move |&View { at, .. }: &View| {
        let ring = RING.map(|(x, y)| at(x, y));
        let mut images =
            (0..12).map(|way| (0..6).map(|bit| ring[(way / 2 + [bit, 6 - bit][way % 2]) % 6] << bit).sum::<u8>());
        images.any(|image| halves[usize::from(at(0, 0))].iter().any(|it| it.1 == image)).into()
    };
    Definition { text: format!("B{birth}/S{survival}H"), states: 2, reach: 1, next: Box::new(next) }
}
