//! Finding, quickly, the velocity for a camera to follow.

use std::time::Duration;

use ahash::AHashSet;
use num_bigint::BigUint;

use crate::engine::{Engine, Jump};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point, Velocity};
use crate::orbit::Periodicity;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// A pattern with more cells is searched only if it is seen to move in its first `FIRST_GENERATIONS`, and then for longer.
const LARGE_POPULATION: u32 = 20_000;
const FIRST_GENERATIONS: u32 = 64;
const SEARCHED_GENERATIONS: u32 = 4096;
const TIME_FOR_SMALL: Duration = Duration::from_millis(250);
const TIME_FOR_LARGE: Duration = Duration::from_secs(120);

/// An object is the cells that are joined to the chosen one, as far as this from it.
const OBJECT_REACH: i64 = 12;
const LONGEST_PERIOD: i64 = 300;

type Cells = AHashSet<[i64; 2]>;

/// # Following
impl Pattern {
    /// Makes a brief search for a short cycle of the whole pattern, and returns its [known cycle](Self::known_cycle) then.
    pub fn seek_cycle(&self) -> Result<Option<Periodicity>> {
        let is_large = self.population() > LARGE_POPULATION.into();
        let progress = &Progress::current().within(if is_large { TIME_FOR_LARGE } else { TIME_FOR_SMALL });
        // The universe's engine for this pattern is left alone, since a run may be about to go on with it.
        let mut engine = Engine::new(&self.tree, &self.rule, &self.generation);
        let mut seek = || {
            if is_large {
                engine.advance(FIRST_GENERATIONS, progress)?;
                if !self.bounds().zip(engine.bounds()).is_some_and(|(from, to)| from.has_moved_as_a_whole(&to)) {
                    return Ok(());
                }
            }
            let mut jump = Jump::new(&engine, BigUint::from(u64::MAX))?.seeking_a_cycle(&engine);
            jump.run_until_cycle(&mut engine, &(&self.generation + SEARCHED_GENERATIONS), progress)
        };
        match seek() {
            Ok(()) => Ok(self.known_cycle()),
            Err(Error::Cancelled) if !Progress::current().is_cancelled() => Ok(self.known_cycle()),
            Err(error) => Err(error),
        }
    }

    /// The velocity of the object at a live cell, which may be a ship, or the front of something that grows. It is `None`
    /// unless the object comes back twice, at even distances, with a period of at most 300.
    pub fn velocity_at(&self, cell: &Point) -> Result<Option<Velocity>> {
        let around = |cell: &Point, reach: i64| Bounds::spanning(cell, cell).grown(reach);
        let by = self.rule.whole_move(&(&Point::default() - cell));
        let nearby = self.on_open_plane().cropped(&around(cell, 3 * LONGEST_PERIOD))?;
        let mut now = nearby.translated(by.x.clone(), by.y.clone())?;
        let seed = cell + &by;
        let cells_in = |pattern: &Pattern, area: &Bounds| -> Result<Cells> {
            let cells = pattern.cropped(area)?.cells_i64().into_iter().flatten();
            Ok(cells.filter(|&(_, _, state)| self.rule.is_alive(state)).map(|(x, y, _)| [x, y]).collect())
        };
        let seed_at = [&seed.x, &seed.y].map(|along| i64::try_from(along).unwrap_or(0));
        let Some(object) = Object::around(seed_at, &cells_in(&now, &around(&seed, OBJECT_REACH + 1))?) else {
            return Ok(None);
        };
        let time_period = i64::from(self.rule.time_period());
        for period in (time_period..=LONGEST_PERIOD).step_by(time_period as usize) {
            now.advance(time_period as u64)?;
            let reach = (period * i64::from(self.rule.range())).min(LONGEST_PERIOD);
            let cells = cells_in(&now, &around(&seed, reach + OBJECT_REACH + 1))?;
            let moves = cells.iter().map(|[x, y]| [x - seed_at[0], y - seed_at[1]]);
            let found = moves.filter(|by| by.iter().all(|it| it.abs() <= reach) && object.is_in(&cells, *by));
            let Some([dx, dy]) = found.min_by_key(|&[dx, dy]| (dx.abs() + dy.abs(), dx, dy)) else { continue };
            let again = around(&(&seed + &Point::new(2 * dx, 2 * dy)), OBJECT_REACH + 1);
            if object.is_in(&cells_in(&now.advanced(period as u64)?, &again)?, [2 * dx, 2 * dy]) {
                return Ok(Velocity::new(Point::new(dx, dy), (period as u64).into()));
            }
        }
        Ok(None)
    }
}

/// Some live cells, and the dead ones beside them.
struct Object {
    alive: Vec<[i64; 2]>,
    dead: Vec<[i64; 2]>,
}

impl Object {
    fn around(seed: [i64; 2], cells: &Cells) -> Option<Self> {
        let within = |[x, y]: [i64; 2], reach: i64| {
            (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| [x + dx, y + dy]))
        };
        let mut left = Cells::from_iter(within(seed, OBJECT_REACH).filter(|cell| cells.contains(cell)));
        let mut alive = vec![left.take(&seed)?];
        let mut next = 0;
        while let Some(&cell) = alive.get(next) {
            alive.extend(within(cell, 2).filter(|near| left.remove(near)));
            next += 1;
        }
        let dead = alive.iter().flat_map(|&cell| within(cell, 1)).filter(|cell| !cells.contains(cell)).collect();
        Some(Self { alive, dead })
    }

    fn is_in(&self, cells: &Cells, [dx, dy]: [i64; 2]) -> bool {
        let is_alive = |&[x, y]: &[i64; 2]| cells.contains(&[x + dx, y + dy]);
        self.alive.iter().all(is_alive) && !self.dead.iter().any(is_alive)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn built_in(name: &str) -> Pattern {
        Pattern::open(format!("{}/patterns/{name}.rle", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    #[test]
    fn a_glider_in_a_stream_and_a_spacefillers_tip_have_their_own_velocities() {
        let velocity = |x: i8, y: i8, period: u8| Velocity::new(Point::new(x, y), period.into());
        let gun = built_in("guns/gosper-glider-gun").advanced(3000u32).unwrap();
        let filler = built_in("showpieces/spacefiller").advanced(1_000_000_000u32).unwrap();
        let whole = filler.bounds().unwrap();
        for (pattern, near, expected) in [
            (&gun, Point::new(300, 300), velocity(1, 1, 4)),
            (&filler, Point::new(whole.centre().x, whole.y.clone()), velocity(0, -1, 2)),
            (&filler, &whole.centre() + &Point::new(5000, 5000), velocity(0, 0, 1)),
        ] {
            assert_eq!(pattern.velocity_at(&pattern.live_cell_near(&near).unwrap()).unwrap(), expected);
        }
    }
}
