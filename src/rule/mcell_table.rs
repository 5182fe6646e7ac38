//! MCell's "Rules table" game, where a table equals a rule of another family.
//!
//! A table starts with its neighbourhood (1 for Moore, 2 for von Neumann), whether a cell counts itself,
//! and whether every odd state is counted or only state 1. Then each state has ten entries: its next
//! state for each count. Zeros at the end are left out.

const ROW: usize = 10;

/// The rule that a table equals.
pub struct Equivalent {
    pub rule: String,
    /// Whether the table is a History rule that numbers its marked states in its own way.
    pub has_own_marks: bool,
}

pub fn equivalent_of_table(table: &str) -> Option<Equivalent> {
    let numbers = table.split(',').map(str::trim).filter(|number| !number.is_empty());
    let numbers: Vec<u8> = numbers.map(|number| number.parse::<u8>().ok()).collect::<Option<_>>()?;
    let [neighbourhood @ 1..=2, centre @ 0..=1, odd @ 0..=1, ref entries @ ..] = numbers[..] else { return None };
    let (counts, suffix) = if neighbourhood == 1 { (0..=8, "") } else { (0..=4, "V") };
    let is_counted = |state: usize| state == 1 || odd == 1 && state % 2 == 1;
    let next = |state: usize, count: usize| {
        let own = usize::from(centre == 1 && is_counted(state));
        usize::from(entries.get(ROW * state + count + own).copied().unwrap_or(0))
    };
    let states = usize::from(entries.iter().copied().max()?).max(1) + 1;
    let equals = |states: usize, rule: &dyn Fn(usize, usize) -> usize| {
        (0..states).all(|state| counts.clone().all(|count| next(state, count) == rule(state, count)))
    };
    let lives = |state: usize, count: usize| next(state, count) == 1;
    let [birth, survival]: [String; 2] =
        [0, 1].map(|state| counts.clone().filter(|&count| lives(state, count)).map(|it| it.to_string()).collect());

    let generations = |state, count| match state {
        0 | 1 if lives(state, count) => 1,
        0 => 0,
        _ => (state + 1) % states,
    };
    let wireworld = |state: usize, count| if state == 3 && matches!(count, 1 | 2) { 1 } else { [0, 2, 3, 3][state] };
    let history = |state, count| if lives(state % 2, count) { 1 } else { 2 * usize::from(state > 0) };
    // A state is a mark if it changes nothing about which cells live. An unused state, whose row is zeros, passes too.
    let is_mark = |state: usize| {
        counts.clone().all(|count| is_counted(next(state, count)) == lives(state % 2, count))
            || counts.clone().all(|count| next(state, count) == 0)
    };
    let counts_only_state_1 = odd == 0 || states <= 3;
    let (rule, has_own_marks) = if counts_only_state_1 && equals(states, &generations) {
        (format!("{survival}/{birth}/{states}{suffix}"), false)
    } else if counts_only_state_1 && (states, neighbourhood) == (4, 1) && equals(4, &wireworld) {
        ("WireWorld".into(), false)
    } else if equals(3, &history) && (3..states).all(is_mark) {
        (format!("B{birth}/S{survival}{suffix}History"), states > 3)
    } else {
        return None;
    };
    Some(Equivalent { rule, has_own_marks })
}
