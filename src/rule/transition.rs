//! The transition function, as a table over every 3×3 square of cells.

use std::sync::LazyLock;

/// A cell and its eight neighbours, in reading order from bit 8 down to bit 0, as MAP rules number them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours(pub u16);

impl Neighbours {
    pub const NONE: Self = Self(0);
    pub const CENTRE: u16 = 0b000_010_000;
    const EVERY_CELL: u16 = 0b111_111_111;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=Self::EVERY_CELL).map(Self)
    }

    pub fn is_alive(self) -> bool {
        self.0 & Self::CENTRE != 0
    }

    pub fn inverted(self) -> Self {
        Self(self.0 ^ Self::EVERY_CELL)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Neighbourhood {
    Moore,
    /// A hexagonal grid, slanted to fit a square one.
    Hexagonal,
    VonNeumann,
}

impl Neighbourhood {
    pub const ALL: [Self; 3] = [Self::Moore, Self::Hexagonal, Self::VonNeumann];

    /// The cells that count as neighbours, as bits of [`Neighbours`].
    pub fn mask(self) -> u16 {
        match self {
            Self::Moore => 0b111_101_111,
            Self::Hexagonal => 0b110_101_011,
            Self::VonNeumann => 0b010_101_010,
        }
    }

    pub fn size(self) -> u32 {
        self.mask().count_ones()
    }

    pub fn count(self, cells: Neighbours) -> u32 {
        (cells.0 & self.mask()).count_ones()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transition([u64; 8]);

impl Transition {
    pub fn from_fn(lives: impl Fn(Neighbours) -> bool) -> Self {
        let mut words = [0; 8];
        for cells in Neighbours::all() {
            words[usize::from(cells.0 / 64)] |= u64::from(lives(cells)) << (cells.0 % 64);
        }
        Self(words)
    }

    pub fn life() -> Self {
        static LIFE: LazyLock<Transition> = LazyLock::new(|| {
            Transition::from_fn(|cells| {
                matches!((Neighbourhood::Moore.count(cells), cells.is_alive()), (3, _) | (2, true))
            })
        });
        *LIFE
    }

    pub fn lives(&self, cells: Neighbours) -> bool {
        self.0[usize::from(cells.0 / 64)] >> (cells.0 % 64) & 1 == 1
    }

    /// For each number of live neighbours, whether a dead cell and a live one are alive next. It is `None` if the
    /// arrangement of the eight neighbours matters, and not only their number.
    pub fn by_count(&self) -> Option<[[bool; 2]; 9]> {
        let mut outcomes = [[None; 2]; 9];
        let agrees = Neighbours::all().all(|cells| {
            let outcome = &mut outcomes[Neighbourhood::Moore.count(cells) as usize][usize::from(cells.is_alive())];
            *outcome.get_or_insert(self.lives(cells)) == self.lives(cells)
        });
        agrees.then(|| outcomes.map(|pair| pair.map(|outcome| outcome == Some(true))))
    }
}
