//! Letters for the arrangements of a number of neighbours: Alan Hensel's for eight, and Paul Callahan's for six.

use std::sync::LazyLock;

use super::transition::{Neighbourhood, Neighbours};

/// One arrangement for each letter, as three rows. Its rotations and reflections share the letter,
/// and five to seven live neighbours take the letter of the dead neighbours' arrangement.
#[rustfmt::skip]
const ARRANGEMENTS: [(char, u16); 31] = [
    ('c', 0b001_000_000), ('e', 0b010_000_000),

    ('a', 0b011_000_000), ('c', 0b101_000_000), ('e', 0b010_001_000), ('i', 0b010_000_010),
    ('k', 0b010_000_001), ('n', 0b001_000_100),

    ('a', 0b011_001_000), ('c', 0b001_000_101), ('e', 0b010_001_010), ('i', 0b111_000_000),
    ('j', 0b011_100_000), ('k', 0b010_001_100), ('n', 0b011_000_001), ('q', 0b011_000_100),
    ('r', 0b011_000_010), ('y', 0b010_000_101),

    ('a', 0b011_001_001), ('c', 0b101_000_101), ('e', 0b010_101_010), ('i', 0b011_000_011),
    ('j', 0b011_100_010), ('k', 0b011_100_001), ('n', 0b111_000_001), ('q', 0b011_001_100),
    ('r', 0b011_001_010), ('t', 0b111_000_010), ('w', 0b011_100_100), ('y', 0b011_000_101),
    ('z', 0b011_000_110),
];

/// The letter of a cell's neighbours. A count that has only one arrangement has no letter.
pub fn letter(cells: Neighbours, neighbourhood: Neighbourhood) -> Option<char> {
    match neighbourhood {
        Neighbourhood::Moore => moore_letter(cells),
        Neighbourhood::Hexagonal => hexagonal_letter(cells),
        Neighbourhood::VonNeumann => None,
    }
}

/// As in a benzene ring: `o` (ortho) is side by side, `p` (para) is evenly spaced, and `m` (meta) is neither.
fn hexagonal_letter(cells: Neighbours) -> Option<char> {
    let ring = [8, 7, 3, 0, 1, 5].iter().fold(0, |ring, bit| ring << 1 | cells.0 >> bit & 1);
    let turned = |steps: u32| (ring << steps | ring >> (6 - steps)) & 0b11_1111;
    match (ring ^ turned(1)).count_ones() {
        _ if !(2..=4).contains(&ring.count_ones()) => None,
        2 => Some('o'),
        _ if turned(2) == ring || turned(3) == ring => Some('p'),
        _ => Some('m'),
    }
}

fn moore_letter(cells: Neighbours) -> Option<char> {
    static LETTERS: LazyLock<[Option<char>; 512]> = LazyLock::new(|| {
        let mut letters = [None; 512];
        for (letter, mut image) in ARRANGEMENTS {
            // Two mirrors, taken in turn, reach all eight orientations.
            for mirror in [[2, 1, 0, 5, 4, 3, 8, 7, 6], [0, 3, 6, 1, 4, 7, 2, 5, 8]].iter().cycle().take(8) {
                image = (0..9).map(|bit| (image >> mirror[bit] & 1) << bit).sum();
                letters[usize::from(image)] = Some(letter);
            }
        }
        letters
    });
    let cells = if Neighbourhood::Moore.count(cells) > 4 { cells.inverted() } else { cells };
    LETTERS[usize::from(cells.0 & !Neighbours::CENTRE)]
}

/// The letters that may follow a count, in the order in which they are printed.
pub fn letters(count: u32, neighbourhood: Neighbourhood) -> Vec<char> {
    let ours = ARRANGEMENTS.into_iter().filter(move |(_, cells)| cells.count_ones() == count.min(8 - count));
    match (neighbourhood, count) {
        (Neighbourhood::Moore, _) => ours.map(|(letter, _)| letter).collect(),
        (Neighbourhood::Hexagonal, 2..=4) => vec!['o', 'm', 'p'],
        _ => Vec::new(),
    }
}
