//! Filling in an identity, once a cycle or steady growth has been found.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::One;

use super::ash::Ash;
use super::cycle::{Cycle, displacement_after, first_generation};
use super::growth::Gain;
use super::identity::{Growth, Identity, Kind};
use super::names::ObjectNames;
use super::object::Object;
use super::source::source;
use crate::error::Result;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// Fills in `identity` for a pattern that goes from `start` into `cycle`.
pub fn describe(start: &Pattern, cycle: &Cycle, progress: &Progress, identity: &mut Identity) -> Result<()> {
    let Cycle { phase, period, displacement: by, population_range } = cycle;
    let Some(bounds) = phase.bounds() else {
        *identity = Identity { kind: Kind::Dies, ..identity.without_findings() };
        identity.start = Some(first_generation(start, &phase.generation, progress, |now| Ok(now.tree.is_empty()))?);
        return Ok(());
    };
    let (period_of_cells, displacement) = progress.watch(|| cycle.of_cells())?;
    describe_motion(&period_of_cells, &displacement, identity);
    identity.population_range.clone_from(population_range);
    let is_in_cycle = |now: &Pattern| Ok(displacement_after(now, period, progress)?.is_some());
    let first = first_generation(start, &phase.generation, progress, is_in_cycle)?;
    identity.start = Some(first.clone());

    // There is no population range if the cycle was jumped over.
    let object = if population_range.is_some() { Object::of(cycle, &bounds.corner(), progress)? } else { None };
    let mut names = ObjectNames::new(start).silent_if(identity.is_brief);
    if let Some(object) = object {
        if first == start.generation {
            identity.keys.insert(0, object.key());
        }
        if !identity.is_brief {
            describe_object(&object, &bounds.corner(), identity);
        }
        // A code stands for an object on the open plane.
        let open = phase.on_open_plane();
        let is_same = phase.rule.grid().is_none() || displacement_after(&open, period, progress)?.as_ref() == Some(by);
        identity.apgcode = if is_same { object.apgcode() } else { None };
        identity.is_named_for_later = identity.name.is_none() && first > start.generation;
        identity.take_name(identity.apgcode.as_ref().map(|code| names.of(code, progress)).transpose()?.flatten());
    }
    identity.settles = (first > start.generation).then_some(first);
    // On a grid, an object that lies across an edge or comes round again has no code as a whole.
    if (identity.settles.is_some() || phase.rule.grid().is_some() && identity.apgcode.is_none())
        && !identity.is_brief
        && let Some(ash) = Ash::of(phase, progress)?
    {
        identity.census = ash.census(&mut names, progress)?;
    }
    Ok(())
}

/// Fills in the kind, the period and the displacement of a pattern that repeats.
pub fn describe_motion(period: &BigUint, by: &Point, identity: &mut Identity) {
    identity.kind = match (*by == Point::default(), period.is_one()) {
        (true, true) => Kind::StillLife,
        (true, false) => Kind::Oscillator,
        (false, _) => Kind::Spaceship,
    };
    identity.period = Some(period.clone());
    identity.displacement = Some((by.x.clone(), by.y.clone()));
    identity.growing_at = None;
}

fn describe_object(object: &Object, origin: &Point, identity: &mut Identity) {
    identity.heat = object.heat();
    let modulus = object.modulus().map(|modulus| modulus.unsigned_abs().into());
    identity.modulus = if object.rule.grid().is_none() { modulus } else { None };
    if identity.kind == Kind::Oscillator && object.rule.time_period() == 1 {
        describe_cells(object, origin, identity);
    }
}

fn describe_cells(oscillator: &Object, origin: &Point, identity: &mut Identity) {
    let cells = oscillator.cell_periods();
    let share = |counts: &dyn Fn(u64) -> bool| {
        cells.iter().filter(|(_, period)| counts(*period)).count() as f64 / cells.len() as f64
    };
    identity.volatility = Some(share(&|period| period > 1));
    identity.strict_volatility = Some(share(&|period| period == oscillator.period().unsigned_abs()));
    identity.cell_periods = cells.into_iter().map(|([x, y], period)| (&origin.x + x, &origin.y + y, period)).collect();
}

/// Fills in `identity` for a pattern that grows steadily from `now` on.
pub fn describe_growth(now: &Pattern, gain: &Gain, progress: &Progress, identity: &mut Identity) -> Result<()> {
    identity.kind = Kind::Growth;
    identity.growing_at = Some(gain.confirmed_at.clone());
    let growth = Growth { cells: gain.cells.clone(), generations: gain.period.into() };
    let growth = identity.growth.insert(growth);
    let names = &mut ObjectNames::new(now).silent_if(identity.is_brief);
    if let Some((kind, source, key)) = source(now, gain, names, progress)? {
        identity.keys.insert(0, key);
        let periods = source.period.lcm(&growth.generations) / &growth.generations;
        growth.cells = &growth.cells * &periods;
        growth.generations = &growth.generations * &periods;
        identity.kind = kind;
        identity.source = Some(source);
    }
    Ok(())
}
