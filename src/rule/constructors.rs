//! John von Neumann's rule for a self-reproducing machine, and Renato Nobili's and Tim Hutton's variants of it.
//!
//! Arrows carry pulses. Pulses that enter empty space make a *sensitised* cell, and their pattern then picks
//! the state that it ends in. A *confluent* cell joins, splits and delays pulses. There are ordinary arrows and special
//! ones, and a pulse from either kind destroys the other.

use super::colours::Rgb;
use crate::symmetry::Transform;

/// Von Neumann's rule or one of its variants. A variant's name is also how the rule prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constructor {
    JvN29,
    Nobili32,
    Hutton32,
}

/// The first state of each kind. Arrows come in fours: east, north, west and south.
const ORDINARY: u8 = 9;
const SPECIAL: u8 = 17;
const CONFLUENT: u8 = 25;
const CROSSING: u8 = 29;
/// What being excited adds to an arrow's state.
const EXCITED: u8 = 4;

#[derive(Clone, Copy)]
struct Arrow {
    direction: u8,
    is_special: bool,
    is_excited: bool,
}

impl Arrow {
    fn of(state: u8) -> Option<Self> {
        if !(ORDINARY..CONFLUENT).contains(&state) {
            return None;
        }
        let index = state - ORDINARY;
        Some(Self { direction: index % 4, is_special: state >= SPECIAL, is_excited: index & EXCITED != 0 })
    }
}

/// What a cell's neighbours do to it. Each field has a bit for each side: east, north, west and south.
#[derive(Default)]
struct Sides {
    /// The arrows that point at the cell.
    inputs: u8,
    /// All other arrows.
    outputs: u8,
    ordinary_inputs: u8,
    /// The excited ordinary inputs.
    ordinary: u8,
    /// The excited special inputs.
    special: u8,
    /// Confluent cells that send a pulse this way.
    firing: u8,
}

const EAST_WEST: u8 = 0b0101;
const NORTH_SOUTH: u8 = 0b1010;

impl Sides {
    fn of(neighbours: [u8; 4]) -> Self {
        let mut sides = Self::default();
        for (side, state) in (0..).zip(neighbours) {
            let bit_if = |condition: bool| u8::from(condition) << side;
            match Arrow::of(state) {
                Some(Arrow { direction, is_special, is_excited }) if direction == side ^ 2 => {
                    sides.inputs |= bit_if(true);
                    sides.ordinary_inputs |= bit_if(!is_special);
                    sides.ordinary |= bit_if(is_excited && !is_special);
                    sides.special |= bit_if(is_excited && is_special);
                }
                Some(_) => sides.outputs |= bit_if(true),
                None => sides.firing |= bit_if(matches!(state, 27 | 28 | 31) || state == CROSSING + side % 2),
            }
        }
        sides
    }

    fn are_all_ordinary_inputs_excited(&self) -> bool {
        self.ordinary != 0 && self.ordinary == self.ordinary_inputs
    }

    /// The next state of a confluent cell, which fires two generations after all its ordinary inputs do.
    fn delayed(&self, cell: u8) -> u8 {
        CONFLUENT + u8::from(self.are_all_ordinary_inputs_excited()) + 2 * u8::from(matches!(cell, 26 | 28))
    }

    /// The next state of a crossing, which passes each pulse straight on.
    fn crossed(&self) -> u8 {
        match [EAST_WEST, NORTH_SOUTH].map(|axis| self.ordinary & axis != 0) {
            [false, false] => CONFLUENT,
            [true, false] => CROSSING,
            [false, true] => CROSSING + 1,
            [true, true] => CROSSING + 2,
        }
    }
}

impl Constructor {
    pub(super) fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "jvn29" | "jvn-29" => Some(Self::JvN29),
            "nobili32" | "jvn-32" => Some(Self::Nobili32),
            "hutton32" | "modjvn-32" => Some(Self::Hutton32),
            _ => None,
        }
    }

    pub(super) fn state_count(self) -> usize {
        if self == Self::JvN29 { 29 } else { 32 }
    }

    /// A cell's next state. `neighbours` are to the east, north, west and south.
    pub fn next_state(self, cell: u8, neighbours: [u8; 4]) -> u8 {
        let sides = Sides::of(neighbours);
        match Arrow::of(cell) {
            None if cell < ORDINARY && self == Self::Hutton32 => sensitised_by_hutton(cell, &sides),
            None if cell < ORDINARY => {
                const NEXT: [[u8; 9]; 2] = [[0, 2, 4, 6, 8, 12, 18, 20, 9], [1, 3, 5, 7, 11, 17, 19, 25, 10]];
                NEXT[usize::from(sides.ordinary | sides.special != 0)][usize::from(cell)]
            }
            None | Some(Arrow { is_special: false, .. }) if sides.special != 0 => 0,
            None => self.confluent(cell, &sides),
            Some(arrow) if self == Self::Hutton32 => {
                arrow_by_hutton(arrow, neighbours[usize::from(arrow.direction)], &sides)
            }
            Some(Arrow { is_special: true, .. }) if sides.ordinary != 0 => 0,
            Some(Arrow { direction, is_special, .. }) => {
                let is_fed = (sides.ordinary | sides.special | sides.firing) & !(1 << direction) != 0;
                (if is_special { SPECIAL } else { ORDINARY }) + direction + EXCITED * u8::from(is_fed)
            }
        }
    }

    fn confluent(self, cell: u8, sides: &Sides) -> u8 {
        let is_on_both_axes = |bits: u8| bits & EAST_WEST != 0 && bits & NORTH_SOUTH != 0;
        let has_two_of_each = sides.inputs.count_ones() == 2 && sides.outputs.count_ones() == 2;
        match self {
            Self::Nobili32 if is_on_both_axes(sides.ordinary_inputs) && is_on_both_axes(sides.outputs) => {
                sides.crossed()
            }
            // A cell with no outputs keeps its pulse.
            Self::Nobili32 if sides.outputs == 0 && !sides.are_all_ordinary_inputs_excited() => {
                if cell >= CROSSING {
                    CONFLUENT
                } else {
                    cell
                }
            }
            Self::Hutton32 if cell >= CROSSING || cell == CONFLUENT && has_two_of_each => sides.crossed(),
            _ => sides.delayed(cell),
        }
    }
}

/// The next state of an empty or sensitised cell in Hutton's rule, where what is built is turned to suit the arrow that
/// builds it.
fn sensitised_by_hutton(cell: u8, sides: &Sides) -> u8 {
    let Some(side) = [2, 3, 0, 1].into_iter().find(|side| (sides.ordinary | sides.special) >> side & 1 == 1) else {
        // The last four entries look accidental, but existing patterns were made with them.
        return [0, 2, 4, 6, 8, 7, 17, 15, 8][usize::from(cell)];
    };
    let turned = |turns: u8| (side + 2 + turns) % 4;
    let is_special = sides.special >> side & 1 == 1;
    let fifth = if is_special { CONFLUENT } else { SPECIAL } + turned(0);
    let next = match sides.ordinary {
        0 => {
            let [ahead, right] = [0, 3].map(|turns| ORDINARY + turned(turns));
            [ahead, 2, 4, 6, 8, right, SPECIAL + turned(1), SPECIAL + turned(3), ahead]
        }
        _ => [1, 3, 5, 7, ORDINARY + turned(2), fifth, SPECIAL + turned(2), CONFLUENT, ORDINARY + turned(1)],
    };
    next[usize::from(cell)]
}

/// The next state of an arrow in Hutton's rule, where an arm extends and retracts by looking at `target`, the state
/// that the arrow points at.
fn arrow_by_hutton(Arrow { direction, is_special, is_excited }: Arrow, target: u8, sides: &Sides) -> u8 {
    let own_kind = if is_special { sides.special } else { sides.ordinary };
    let is_fed = (own_kind | sides.firing) & !(1 << direction) != 0;
    let [ordinary, special] = [ORDINARY, SPECIAL].map(|first| first + direction);
    let has_ordinary_input = sides.ordinary_inputs != 0;
    let is_hit = sides.ordinary != 0;
    match (is_special, is_excited, target) {
        (false, _, 8 | 17..=20) | (false, true, 4) | (false, false, 5) if is_fed => 0,
        (false, true, 7) => u8::from(is_fed),
        (false, ..) if is_fed => ordinary + EXCITED,
        (false, true, 0..=3) => special + EXCITED,
        (false, ..) => ordinary,
        (true, true, 1..=4) if has_ordinary_input => (if is_hit { ordinary } else { special }) + EXCITED,
        (true, true, 5..=8) if has_ordinary_input && !is_hit => ordinary,
        (true, true, 0) => special + EXCITED * u8::from(sides.special & !(1 << direction) != 0),
        (true, ..) if is_hit => 0,
        (true, ..) => special + EXCITED * u8::from(is_fed),
    }
}

/// # How the states are shown
impl Constructor {
    pub(super) fn state_name(state: u8) -> &'static str {
        let names = [
            tr!("state-ground"),
            tr!("state-sensitised"),
            tr!("sensitised-0"),
            tr!("sensitised-1"),
            tr!("sensitised-00"),
            tr!("sensitised-01"),
            tr!("sensitised-10"),
            tr!("sensitised-11"),
            tr!("sensitised-000"),
            tr!("ordinary-east"),
            tr!("ordinary-north"),
            tr!("ordinary-west"),
            tr!("ordinary-south"),
            tr!("ordinary-east-excited"),
            tr!("ordinary-north-excited"),
            tr!("ordinary-west-excited"),
            tr!("ordinary-south-excited"),
            tr!("special-east"),
            tr!("special-north"),
            tr!("special-west"),
            tr!("special-south"),
            tr!("special-east-excited"),
            tr!("special-north-excited"),
            tr!("special-west-excited"),
            tr!("special-south-excited"),
            tr!("state-confluent"),
            tr!("confluent-firing-next"),
            tr!("confluent-firing"),
            tr!("confluent-firing-now-and-next"),
            tr!("crossing-firing-east-and-west"),
            tr!("crossing-firing-north-and-south"),
            tr!("crossing-firing-all-ways"),
        ];
        names[usize::from(state) % names.len()]
    }

    pub(super) fn colour(state: u8) -> Rgb {
        match Arrow::of(state) {
            Some(Arrow { is_special, is_excited, .. }) => {
                [[[84, 124, 235], [40, 205, 95]], [[225, 70, 70], [235, 110, 245]]][usize::from(is_special)]
                    [usize::from(is_excited)]
            }
            None if state < ORDINARY => [250, 110 + 12 * state, 30],
            None if state == CONFLUENT => [150, 150, 160],
            None if state < CROSSING => [[200, 165, 70], [240, 205, 20], [245, 140, 20]][usize::from(state - 26)],
            None => [40, 200, 210],
        }
    }

    /// Whether a state's icon covers a point, which is measured from its middle and runs from -1 to 1.
    pub(super) fn icon_covers(state: u8, [x, y]: [f32; 2]) -> bool {
        match Arrow::of(state) {
            Some(Arrow { direction, .. }) => {
                let (ahead, aside) = [(x, y), (-y, x), (-x, y), (y, x)][usize::from(direction)];
                if ahead < -0.1 { aside.abs() < 0.3 } else { aside.abs() <= 1.0 - ahead }
            }
            None if state < ORDINARY => x.hypot(y) <= 0.8,
            // The diamond is hollow until it fires.
            None if state < CROSSING => (if state < 27 { 0.5 } else { 0.0 }..=1.05).contains(&(x.abs() + y.abs())),
            None => state != CROSSING + 1 && y.abs() < 0.35 || state != CROSSING && x.abs() < 0.35,
        }
    }

    /// The state of a cell after its pattern is rotated or reflected.
    pub fn turned(state: u8, transform: Transform) -> u8 {
        const STEPS: [[i64; 2]; 4] = [[1, 0], [0, -1], [-1, 0], [0, 1]];
        let image = |direction: u8| {
            STEPS.iter().position(|&step| step == transform.apply(STEPS[usize::from(direction)])).unwrap_or(0) as u8
        };
        match Arrow::of(state) {
            Some(Arrow { direction, .. }) => state - direction + image(direction),
            None if matches!(state, 29 | 30) && image(0) % 2 == 1 => 29 + 30 - state,
            None => state,
        }
    }
}
