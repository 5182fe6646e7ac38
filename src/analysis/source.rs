//! Finding the gun or engine in a pattern that grows steadily, and what it makes.
//!
//! The search compares two generations that are a whole number of cycles apart. The later one has more copies of each
//! shape in the output, but just as many of each shape in the source, and those shapes show how far the source has
//! moved. A stray glider also keeps its count, but is told apart because the growth goes on without it.

use std::collections::BTreeMap;
use std::rc::Rc;

use ahash::{AHashMap, AHashSet};
use num_bigint::{BigInt, BigUint};

use super::ash::census;
use super::clusters::{LONGEST_PERIOD, check_room_for_clusters, clusters, lattice_corner, pattern_of, shape_of};
use super::growth::Gain;
use super::identity::{Kind, Mechanism};
use super::keys::Key;
use super::names::ObjectNames;
use super::object::Object;
use super::splitter::Splitter;
use crate::error::Result;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::{Blend, Cell};

const MAX_CELLS: u64 = 1 << 21;
/// How many periods of the population lie between the two generations. A source's period is a multiple of its
/// population's if its parts take turns, or if it is flipped halfway.
const POPULATION_PERIODS: usize = 12;
/// The distances at which cells count as connected, in units of the rule's range. The output is cut into clusters at
/// each distance in turn, until all the clusters repeat.
const REACHES: [i64; 6] = [2, 1, 4, 8, 16, 32];

/// Objects, each with how many of it are made.
type Output = Vec<(Rc<Object>, u64)>;

/// Finds the source of a pattern's growth, and whether that makes it a gun, a puffer or a rake. `gain` is the pattern's
/// steady growth from `now` on. The key recognises the source in any phase.
pub fn source(
    now: &Pattern,
    gain: &Gain,
    names: &mut ObjectNames,
    progress: &Progress,
) -> Result<Option<(Kind, Mechanism, Key)>> {
    let now = &now.after(gain.to_standard_phase, progress)?;
    let span = (gain.period * POPULATION_PERIODS) as i64;
    let Some(comparison) = Comparison::new(now, span, progress)? else { return Ok(None) };
    let Some((moved, sightings)) = comparison.source()? else { return Ok(None) };
    let moved_in = |generations: i64| moved.map(|along| along * generations / span);
    let least_divisor = |whole: i64, repeats: &dyn Fn(i64) -> Result<bool>| -> Result<i64> {
        for part in (1..whole).filter(|&part| whole % part == 0 && moved.iter().all(|along| along * part % span == 0)) {
            if repeats(part)? {
                return Ok(part);
            }
        }
        Ok(whole)
    };
    let (objects, is_in_pieces) = comparison.output()?;
    let shapes = objects.iter().map(|(object, count)| (&**object, *count));
    let mut output = census(shapes, names, progress)?;
    // An engine may repeat sooner than its trail does.
    let makes_whole_objects = |period| output.iter().all(|entry| entry.count.is_multiple_of((span / period) as u64));
    let period =
        least_divisor(span, &|it| Ok(makes_whole_objects(it) && comparison.repeats(&sightings, it, moved_in(it))?))?;
    let output_period = least_divisor(period, &|it| comparison.output_repeats(it, moved_in(it)))?;
    for entry in &mut output {
        entry.count /= (span / period) as u64;
    }
    let only_ships = !objects.is_empty() && objects.iter().all(|(object, _)| object.displacement != [0, 0]);
    let kind = match moved {
        _ if !is_in_pieces && objects.is_empty() => Kind::Growth,
        [0, 0] => Kind::Gun,
        _ if only_ships => Kind::Rake,
        _ => Kind::Puffer,
    };
    let [dx, dy] = moved_in(period).map(BigInt::from);
    let [period, output_period] = [period, output_period].map(|it| BigUint::from(it.unsigned_abs()));
    let cells = Vec::from_iter(sightings.iter().map(|&(place, _)| Cell { place, state: u8::MAX }));
    Ok(Some((
        kind,
        Mechanism { period, displacement: (dx, dy), output, output_period },
        Key::of_phases([&cells[..]], &now.rule),
    )))
}

/// A cell with its surroundings: which of the 7×7 cells around it are occupied.
type Sighting = ([i64; 2], u64);

fn sightings(cells: &[Cell]) -> Vec<Sighting> {
    // Each word has 32 cells of a row, and three more at either end.
    let mut rows = AHashMap::<[i64; 2], u64>::new();
    for &Cell { place: [x, y], .. } in cells {
        for word in [(x - 3) >> 5, (x + 3) >> 5] {
            *rows.entry([word, y]).or_default() |= 1 << (x + 3 - 32 * word);
        }
    }
    let row = |x: i64, y: i64| rows.get(&[x >> 5, y]).map_or(0, |row| row >> (x & 31) & 0x7f);
    let sighting = |&Cell { place: [x, y], state }: &Cell| {
        ([x, y], (y - 3..=y + 3).fold(state.into(), |bits, y| bits << 7 | row(x, y)))
    };
    cells.iter().map(sighting).collect()
}

/// A pattern now and `span` generations later.
struct Comparison<'a> {
    patterns: [Pattern; 2],
    /// The cells of each pattern, measured from `origin`.
    cells: [Vec<Cell>; 2],
    origin: Point,
    span: i64,
    progress: &'a Progress,
}

impl<'a> Comparison<'a> {
    fn new(now: &Pattern, span: i64, progress: &'a Progress) -> Result<Option<Self>> {
        let origin = lattice_corner(now);
        let later = now.after(span as u64, progress)?;
        if check_room_for_clusters(&later).is_err() {
            return Ok(None);
        }
        let cells = now.tree.cells(&origin, MAX_CELLS).zip(later.tree.cells(&origin, MAX_CELLS));
        Ok(cells.map(|cells| Self { patterns: [now.clone(), later], cells: cells.into(), origin, span, progress }))
    }

    fn clusters(&self, cells: &[Cell], reach: i64) -> Result<Vec<Vec<Cell>>> {
        clusters(cells, cells, reach * i64::from(self.patterns[0].rule.range()), self.progress)
    }

    /// Finds the source, and returns how far it moves in `span` generations, with some of its cells.
    fn source(&self) -> Result<Option<([i64; 2], Vec<Sighting>)>> {
        let mut places = AHashMap::<u64, [Vec<[i64; 2]>; 2]>::new();
        for (time, cells) in self.cells.iter().enumerate() {
            for (place, bits) in sightings(cells) {
                places.entry(bits).or_default()[time].push(place);
            }
        }
        let mut candidates = BTreeMap::<[i64; 2], Vec<Sighting>>::new();
        for (bits, [before, after]) in places.into_iter().filter(|(_, [before, after])| before.len() == after.len()) {
            let moves = Vec::from_iter(before.iter().zip(after).map(|(from, to)| [to[0] - from[0], to[1] - from[1]]));
            if moves.iter().all(|by| *by == moves[0]) {
                candidates.entry(moves[0]).or_default().extend(before.into_iter().map(|place| (place, bits)));
            }
        }
        // What stays in place comes last, because a wickstretcher needs its fixed end too.
        let mut candidates = Vec::from_iter(candidates);
        candidates.sort_by_key(|(moved, sightings)| (*moved == [0, 0], std::cmp::Reverse(sightings.len())));
        let clusters = self.clusters(&self.cells[0], 2)?;
        let gain = self.gain_of(&self.patterns[0])?;
        for (moved, sightings) in candidates {
            let sighted = AHashSet::from_iter(sightings.iter().map(|(place, _)| *place));
            let others = clusters.iter().filter(|cells| !cells.iter().any(|cell| sighted.contains(&cell.place)));
            let rest = pattern_of(&Vec::from_iter(others.flatten().copied()), &self.patterns[0], self.progress)?;
            if self.gain_of(&rest)? != gain {
                return Ok(Some((moved, sightings)));
            }
        }
        Ok(None)
    }

    /// The population that `pattern` gains between one `span` and two from now.
    fn gain_of(&self, pattern: &Pattern) -> Result<BigInt> {
        let first = pattern.after(self.span as u64, self.progress)?;
        Ok(BigInt::from(first.after(self.span as u64, self.progress)?.population()) - BigInt::from(first.population()))
    }

    /// Whether the sighted cells, with their surroundings, recur at the offset `[x, y]` after this many generations.
    fn repeats(&self, sighted: &[Sighting], generations: i64, [x, y]: [i64; 2]) -> Result<bool> {
        let rule = &self.patterns[0].rule;
        let origin = &self.origin + &Point::new(x, y);
        if generations % i64::from(rule.time_period()) != 0 || !rule.is_same_after_move(&Point::new(x, y)) {
            return Ok(false);
        }
        let later = self.patterns[0].after(generations as u64, self.progress)?;
        // Most periods fail this test, which needs no list of all cells.
        if sighted.iter().any(|&([x, y], _)| later.tree.state(&(&origin + &Point::new(x, y))) == 0) {
            return Ok(false);
        }
        let later = AHashSet::from_iter(sightings(&later.tree.cells(&origin, 2 * MAX_CELLS).unwrap_or_default()));
        Ok(sighted.iter().all(|sighting| later.contains(sighting)))
    }

    /// Whether the output recurs at the offset `[x, y]` after this many generations. If so, the moved pattern differs
    /// from the later one only at the source and at the output's far end, so the difference does not grow.
    fn output_repeats(&self, generations: i64, [x, y]: [i64; 2]) -> Result<bool> {
        let difference = |pattern: &Pattern| {
            let moved = pattern.tree.translated(&Point::new(x, y), self.progress)?;
            let later = pattern.after(generations as u64, self.progress)?;
            later.tree.blend(&moved, Blend::Xor, self.progress).map(|tree| tree.population())
        };
        Ok(difference(&self.patterns[0])? == difference(&self.patterns[1])?)
    }

    /// The objects that are added in `span` generations, or none if they cannot be told apart. The flag says whether
    /// the later pattern has more clusters than the earlier.
    fn output(&self) -> Result<(Output, bool)> {
        let mut splitter = Splitter::new(&self.patterns[0], LONGEST_PERIOD, self.progress);
        let mut is_in_pieces = None;
        for reach in REACHES {
            let mut added = BTreeMap::<Vec<Cell>, i64>::new();
            for (cells, change) in self.cells.iter().zip([-1, 1]) {
                for cluster in self.clusters(cells, reach)? {
                    *added.entry(shape_of(&cluster, &self.patterns[0].rule).0).or_default() += change;
                }
            }
            let is_in_pieces = *is_in_pieces.get_or_insert(added.values().sum::<i64>() > 0);
            if let Some(objects) = as_objects(added, &mut splitter)? {
                return Ok((objects, is_in_pieces));
            }
        }
        Ok((Vec::new(), is_in_pieces == Some(true)))
    }
}

/// Turns shapes, each with the change in its count, into objects. Returns `None` if any shape has become rarer, or does
/// not repeat.
fn as_objects(added: BTreeMap<Vec<Cell>, i64>, splitter: &mut Splitter) -> Result<Option<Output>> {
    let mut objects = Vec::new();
    for (cells, count) in added.into_iter().filter(|(_, count)| *count != 0) {
        let Ok(count) = u64::try_from(count) else { return Ok(None) };
        let Some(repeater) = splitter.examine(cells)?.repeater else { return Ok(None) };
        objects.extend(splitter.objects(&repeater)?.iter().map(|object| (Rc::clone(object), count)));
    }
    Ok(Some(objects))
}
