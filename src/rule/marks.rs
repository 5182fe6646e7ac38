//! The states that History, Super and Investigator add to a two-state rule.
//!
//! History and Super annotate a pattern. Their odd states are alive, and only a boundary changes what live cells do.
//! Investigator's states are tools that act on their neighbours. The transitions are in `engine/kernel`.

use super::colours::Rgb;

/// The kinds of extra states that can be added to a two-state rule. A variant's name is the suffix of the rule's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Marks {
    /// Seven states, as in `LifeHistory`.
    History,
    /// 26 states, as in `LifeSuper`.
    Super,
    /// 21 states, as in `LifeInvestigator`.
    Investigator,
}

/// The History and Super state that kills its neighbours.
pub const BOUNDARY: u8 = 6;

/// The Investigator states that always count as live neighbours.
pub const INVESTIGATOR_ALIVE: [u8; 9] = [1, 2, 4, 6, 8, 10, 12, 15, 16];

fn super_names() -> [&'static str; 26] {
    [
        tr!("state-dead"),
        tr!("state-alive"),
        tr!("once-alive"),
        tr!("marked-alive"),
        tr!("marked-dead"),
        tr!("alive-since-the-start"),
        tr!("state-boundary"),
        tr!("second-mark-alive"),
        tr!("second-mark-dead"),
        tr!("first-colour-alive"),
        tr!("first-colour-trail"),
        tr!("second-colour-alive"),
        tr!("second-colour-trail"),
        tr!("alive-with-no-trail-1"),
        tr!("label-that-fades-at-once"),
        tr!("alive-with-no-trail-2"),
        tr!("label-that-fades-when-touched"),
        tr!("alive-with-no-trail-3"),
        tr!("cycling-label-1"),
        tr!("alive-with-no-trail-4"),
        tr!("cycling-label-3"),
        tr!("alive-with-no-trail-5"),
        tr!("cycling-label-2"),
        tr!("alive-with-no-trail-6"),
        tr!("hidden-label-shown-when-touched"),
        tr!("alive-with-no-trail-7"),
    ]
}

fn investigator_names() -> [&'static str; 21] {
    [
        tr!("state-dead"),
        tr!("state-alive"),
        tr!("fixed-on-kills"),
        tr!("fixed-off-kills"),
        tr!("fixed-on"),
        tr!("fixed-off"),
        tr!("blinking-on-kills"),
        tr!("blinking-off-kills"),
        tr!("fixed-on-forces-births"),
        tr!("fixed-off-forces-births"),
        tr!("blinking-on"),
        tr!("blinking-off"),
        tr!("blinking-on-forces-births"),
        tr!("blinking-off-forces-births"),
        tr!("fixed-off-flips-neighbours"),
        tr!("fixed-on-needs-help"),
        tr!("fixed-on-kills-needs-help"),
        tr!("on-for-births-only"),
        tr!("on-for-survivals-only"),
        tr!("blinking-on-for-births"),
        tr!("blinking-on-for-survivals"),
    ]
}

/// Golly's colours for Super, from state 1 on. They are kept because people know these states by them.
#[rustfmt::skip]
const SUPER_COLOURS: [u32; 25] = [
    0x00FF00, 0x0000A0, 0xFFD8FF, 0xFF0000, 0xFFFF00, 0x606060, 0xFF69B4, 0x800080, 0x00BFFF, 0x004080, 0x40E0D0,
    0x008040, 0xFFFFFF, 0xFF6347, 0xFA8072, 0xDB7093, 0xFFA500, 0xF5DEB3, 0x00FFFF, 0xC0C0C0, 0xC0FF80, 0xFFB6C1,
    0x00FF7F, 0x010101, 0xFF007F,
];

#[rustfmt::skip]
const INVESTIGATOR_COLOURS: [u32; 20] = [
    0x00EC5B, 0x00C0FE, 0xFE0000, 0xFEFEFE, 0x4B4B4B, 0xEF29FE, 0x400080, 0xFEE600, 0x968000, 0x82C800, 0x007828,
    0xFE8C00, 0x8C4600, 0x0000FE, 0xC0C0C0, 0x808080, 0xFE708C, 0xAE00A8, 0x00987F, 0x00493B,
];

impl Marks {
    pub(super) const ALL: [Self; 3] = [Self::History, Self::Super, Self::Investigator];

    pub(super) fn state_count(self) -> usize {
        match self {
            Self::History => BOUNDARY as usize + 1,
            Self::Super => SUPER_COLOURS.len() + 1,
            Self::Investigator => INVESTIGATOR_COLOURS.len() + 1,
        }
    }

    pub(super) fn state_name(self, state: u8) -> Option<&'static str> {
        let names: &[_] = if self == Self::Investigator { &investigator_names() } else { &super_names() };
        names[..self.state_count()].get(usize::from(state)).copied()
    }

    /// The colour of a state. History has none, because it takes its colours from the theme.
    pub(super) fn colour(self, state: u8) -> Option<Rgb> {
        let colours: &[u32] = match self {
            Self::History => &[],
            Self::Super => &SUPER_COLOURS,
            Self::Investigator => &INVESTIGATOR_COLOURS,
        };
        let [_, red, green, blue] = colours.get(usize::from(state).checked_sub(1)?)?.to_be_bytes();
        Some([red, green, blue])
    }

    pub(super) fn is_alive(self, state: u8) -> bool {
        if self == Self::Investigator { INVESTIGATOR_ALIVE.contains(&state) } else { state % 2 == 1 }
    }

    /// What a state becomes among other marks, or under a rule that knows only dead and alive.
    pub(super) fn convert(self, state: u8, to: Option<Self>) -> u8 {
        match (self, to, state) {
            _ if to == Some(self) => state,
            (Self::History | Self::Super, Some(Self::History | Self::Super), ..=BOUNDARY) => state,
            (Self::Super, Some(Self::History), 7 | 8) => state - 4,
            (Self::Super, Some(Self::History), 10 | 12) => 2,
            _ => self.is_alive(state).into(),
        }
    }
}

/// What a History or Super state leaves behind when its cell dies. A dead state stays as it is.
pub fn after_death(state: u8) -> u8 {
    match state {
        5 => 4,
        _ if state.is_multiple_of(2) => state,
        ..13 => state + 1,
        _ => 0,
    }
}
