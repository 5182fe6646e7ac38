//! Running cells backward.
//!
//! Life has no inverse, but an object that repeats has a past: the one in which it always did. So the cells
//! are cut into such objects, and each is taken back alone. The result is run forward again, and is accepted
//! only if that gives the very same cells. A reversible Margolus rule is simply run in reverse.

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::clusters::{LONGEST_PERIOD, MAX_CONNECTED_CELLS, lattice_corner};
use super::cycle::{Cycle, own_cycle};
use super::splitter::Splitter;
use crate::error::{Error, NoPast, Result};
use crate::geometry::{Bounds, Point};
use crate::orbit::{Orbit, Periodicity};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::after_death;
use crate::tree::{Blend, Cell, Tree, extent};

/// The budget, in cells times generations, for finding a cycle of the whole pattern. The generations are clamped to
/// `WATCHED_PERIODS`.
const WATCHED_CELLS: u64 = 1 << 26;
const WATCHED_PERIODS: [u64; 2] = [1 << 10, 1 << 16];
const SHORT_PERIOD: u64 = 30;

/// # Going backward
impl Pattern {
    /// A pattern that becomes this one after so many generations, if this one repeats, is made of objects that do, or is under
    /// a reversible Margolus rule. Otherwise the error is [`Error::NoPast`].
    ///
    /// Generations are never negative, so before 0 the result is numbered by its [phase](Self::phase).
    pub fn earlier(&self, generations: impl Into<BigUint>) -> Result<Self> {
        let generations = generations.into();
        let progress = &Progress::current();
        if let Some(cycle) = self.known_cycle().filter(|cycle| cycle.start <= self.generation) {
            return self.earlier_in(&cycle, &generations, progress);
        }
        let mut past = earlier(&self.on_open_plane(), &generations, progress)?;
        if let Some(grid) = self.rule.grid() {
            // The past was found on the open plane. It does not hold on the grid if the cells come near an edge, where
            // they could reach across.
            if let (Some(from), Some(to)) = (past.as_ref().ok().and_then(Tree::bounds), self.bounds()) {
                let way = from.union(&to).grown(4 * self.rule.range());
                if grid.clip(&way).as_ref() != Some(&way) {
                    past = Err(NoPast::Edge);
                }
            }
            if let Err(why) = past {
                past = as_one_object(self, &generations, progress)?.ok_or(why);
            }
        }
        self.numbered_earlier(past.map_err(Error::NoPast)?, &generations)
    }

    /// The same pattern so many generations earlier in its cycle, which it still knows.
    fn earlier_in(&self, cycle: &Periodicity, generations: &BigUint, progress: &Progress) -> Result<Self> {
        let mut past = self.numbered_earlier(back_along(self, cycle, generations, progress)?, generations)?;
        if self.generation >= &cycle.start + generations {
            past.tree = past.tree.in_orbit(&self.orbit(), &past.generation);
        } else {
            // This past need not be the one that the pattern had, so it starts an orbit of its own.
            let start = past.generation.clone();
            past.tree = past.tree.in_orbit(&Orbit::new(&self.rule), &start);
            past.orbit().prove(Periodicity { start, ..cycle.clone() });
        }
        Ok(past)
    }

    /// A pattern with these cells, whose generation is so many earlier.
    fn numbered_earlier(&self, tree: Tree, generations: &BigUint) -> Result<Self> {
        let generation = BigInt::from(self.generation.clone()) - BigInt::from(generations.clone());
        let phase = generation.mod_floor(&self.rule.time_period().into()).into_parts().1;
        Ok(Self { generation: generation.to_biguint().unwrap_or(phase), ..self.with_tree(|_| Ok(tree))? })
    }
}

/// Cells that become those of `now`, which is on the open plane, after this many generations.
fn earlier(now: &Pattern, generations: &BigUint, progress: &Progress) -> Result<Result<Tree, NoPast>> {
    let Some(bounds) = now.bounds() else { return Ok(Ok(now.tree.clone())) };
    if let Some(plain) = now.rule.without_notes() {
        let alive = now.under(plain.clone(), progress)?;
        let past = match earlier(&alive, generations, progress)? {
            Ok(past) => Pattern { tree: with_notes(&past, &now.tree, progress)?, ..now.clone() },
            why => return Ok(why),
        };
        // Boundary cells kill their neighbours, so check that none was in the way.
        let again = past.after(generations.clone(), progress)?.under(plain, progress)?;
        return Ok(if again.tree == alive.tree { Ok(past.tree) } else { Err(NoPast::Collision) });
    }
    if let Some(rule) = now.rule.inverse() {
        let reversed = Pattern { rule, generation: &now.generation + 1u8, ..now.clone() };
        return Ok(Ok(reversed.after(generations.clone(), progress)?.tree));
    }
    // Splitting costs more than finding that the whole has a short period.
    if let Some(past) = in_own_cycle(now, SHORT_PERIOD, None, generations, progress)? {
        return Ok(Ok(past));
    }
    let why = match as_objects(now, &bounds, &-BigInt::from(generations.clone()), progress)? {
        Ok(tree) => {
            // The true generation may be below 0, so use one that is in the same phase of the rule.
            let generation = &now.generation + generations * (now.rule.time_period() - 1);
            let past = Pattern { tree, generation, ..now.clone() };
            if past.after(generations.clone(), progress)?.tree == now.tree {
                return Ok(Ok(past.tree));
            }
            NoPast::Collision
        }
        Err(area) => NoPast::DoesNotRepeat(Some(area.centre())),
    };
    Ok(as_one_object(now, generations, progress)?.ok_or(why))
}

/// Adds the History or Super states of `now` to the live cells of `past`. Trails and marks stay where they are, and so
/// do the states of cells that are alive at both times.
fn with_notes(past: &Tree, now: &Tree, progress: &Progress) -> Result<Tree> {
    let unmarked = now.map_states(|state| (state == 1).into(), progress)?;
    let notes = now.map_states(|state| if state == 1 { 1 } else { after_death(state) }, progress)?;
    let notes = notes.blend(&unmarked, Blend::Minus, progress)?;
    let still_alive = now.map_states(|state| state * (state % 2), progress)?.blend(past, Blend::And, progress)?;
    notes.blend(past, Blend::Or, progress)?.blend(&still_alive, Blend::Or, progress)
}

/// Takes the whole pattern back by this many generations, if it is in a cycle.
fn as_one_object(now: &Pattern, generations: &BigUint, progress: &Progress) -> Result<Option<Tree>> {
    let longest = WATCHED_CELLS / now.population().to_u64().unwrap_or(u64::MAX).max(1);
    let longest = longest.clamp(WATCHED_PERIODS[0], WATCHED_PERIODS[1]);
    let largest = now.population().to_usize().map(|cells| cells.saturating_mul(8).saturating_add(1000));
    in_own_cycle(now, longest, largest, generations, progress)
}

/// Takes the pattern back by this many generations, if [`own_cycle`] finds a cycle within these limits.
fn in_own_cycle(
    now: &Pattern,
    longest: u64,
    largest: Option<usize>,
    generations: &BigUint,
    progress: &Progress,
) -> Result<Option<Tree>> {
    let Some(Cycle { period, displacement, .. }) = own_cycle(now, longest, largest, progress)? else { return Ok(None) };
    let cycle = Periodicity { start: now.generation.clone(), period, displacement };
    back_along(now, &cycle, generations, progress).map(Some)
}

/// The cells so many generations before `now`, which is in the cycle.
fn back_along(now: &Pattern, cycle: &Periodicity, generations: &BigUint, progress: &Progress) -> Result<Tree> {
    let periods = generations.div_ceil(&cycle.period);
    let same_phase = now.after(&periods * &cycle.period - generations, progress)?;
    same_phase.tree.translated(&cycle.displacement_in(&-BigInt::from(periods)), progress)
}

/// Takes each object back alone. If a cluster does not repeat, the inner error is its area.
fn as_objects(now: &Pattern, bounds: &Bounds, back: &BigInt, progress: &Progress) -> Result<Result<Tree, Bounds>> {
    let origin = lattice_corner(now);
    let Some(cells) = now.tree.cells(&origin, MAX_CONNECTED_CELLS) else { return Ok(Err(bounds.clone())) };
    let repeating = match Splitter::new(now, LONGEST_PERIOD, progress).smallest_repeaters(cells)? {
        Ok(repeating) => repeating,
        Err(cells) => {
            let [first, last] = extent(cells.iter().map(|cell| cell.place)).map(|[x, y]| &origin + &Point::new(x, y));
            return Ok(Err(Bounds::spanning(&first, &last)));
        }
    };

    // Objects of one period and displacement move together, by a distance that may be a big number.
    let mut groups = BTreeMap::<_, Vec<Cell>>::new();
    for (object, corner) in repeating.iter().filter_map(|it| Some((&it.repeater.as_ref()?.whole, it.corner))) {
        let phase = back.mod_floor(&object.period().into()).to_i64().unwrap_or(0);
        groups
            .entry((object.period(), object.displacement))
            .or_default()
            .extend(object.at(phase).map(|it| it.moved(corner)));
    }
    let mut tree = Tree::empty(now.tree.store());
    for ((period, [dx, dy]), cells) in groups {
        let cycles = back.div_floor(&period.into());
        let group = Tree::from_cells(tree.store(), cells, &origin, progress)?;
        tree =
            tree.blend(&group.translated(&Point::new(&cycles * dx, &cycles * dy), progress)?, Blend::Or, progress)?;
    }
    Ok(Ok(tree))
}
