//! The letters that stand for states above 1: `B` to `X`, and beyond 24 a prefix before a capital.

const CAPITALS: u8 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Letters {
    /// `b` and `o`.
    Plain,
    /// `.` and capitals. The prefixes are the ten letters from `first_prefix` on.
    Capitals { first_prefix: u8 },
}

impl Letters {
    pub const RLE: Self = Self::Capitals { first_prefix: b'p' };
    pub const MCELL: Self = Self::Capitals { first_prefix: b'a' };

    /// What a prefix adds to the state of the capital after it.
    pub fn prefix_value(self, letter: u8) -> Option<u32> {
        let Self::Capitals { first_prefix } = self else { return None };
        letter.checked_sub(first_prefix).filter(|&place| place < 10).map(|place| u32::from((place + 1) * CAPITALS))
    }

    /// How a state is written: its prefix, if it needs one, and its letter.
    pub fn of(self, state: u8) -> (Option<u8>, u8) {
        match (self, state.checked_sub(1)) {
            (Self::Plain, _) => (None, if state == 0 { b'b' } else { b'o' }),
            (_, None) => (None, b'.'),
            (Self::Capitals { first_prefix }, Some(index)) => {
                ((index / CAPITALS).checked_sub(1).map(|place| first_prefix + place), b'A' + index % CAPITALS)
            }
        }
    }
}
