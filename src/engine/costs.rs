//! Judging whether flat stepping would be faster than HashLife.
//!
//! HashLife's cost is measured as it goes, by counting its work. Flat stepping's is known in advance,
//! from the number of tiles. Neither is timed, so a busy machine makes the same choices.
//!
//! HashLife is slowest at the start, so it first gets an *allowance* that is not held against it. If it
//! loses, flat stepping runs for a number of generations, and then HashLife tries again. That number
//! and the allowance double each time. So the tries cost a small part of a run that stays chaotic, and
//! a run that calms down is soon noticed.
//!
//! A long step is judged while it runs, by a [`StepJudge`]. Short steps are judged together, by [`Costs`].

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::flat::{has_more_tiles_than, tiles_per_thread};
use super::hashlife::Work;
use super::kernel::Kernel;
use crate::tree::Tree;

// Costs are in rough nanoseconds.
const LOOKUP_COST: f64 = 25.0;
const TILE_OVERHEAD: f64 = 20.0;
/// The cost of unpacking one plane of a tile and packing it again.
const CONVERSION_COST: f64 = 3000.0;
/// The cost of packing a tile whose nodes are mostly in the store already.
const PACKING_COST: f64 = 300.0;

/// Short steps are not judged until together they have cost this much.
const LEAST_JUDGED_TOGETHER: f64 = 1e5;
/// One step is not judged until it has cost this much.
const LEAST_JUDGED_ALONE: f64 = 1e6;
/// A long step has more to gain from HashLife, so it is judged later.
const DELAY_PER_GENERATION: f64 = 500.0;
const LONGEST_DELAY: f64 = 3e7;
/// HashLife gets faster as it learns, so it loses only if it is this many times as slow.
const HASHLIFE_BONUS: f64 = 2.0;

/// How many generations flat stepping first runs for, under the quickest rules. Slower rules start with fewer, since a
/// wrong choice costs them more.
const FIRST_FLAT_GENERATIONS: u64 = 4096;
/// The allowance is this fraction of the flat stepping that would follow.
const ALLOWANCE: f64 = 1.0 / 32.0;
/// A judgement is out of date when the tiles, or the length of a jump, have grown by 2 to this power.
const OUTDATED_LOG2: u64 = 3;

/// What an engine has learnt about its pattern.
pub struct Costs {
    tile_cost: f64,
    conversion_cost: f64,
    /// A pattern with fewer tiles counts as having this many when its growth is measured. So few tiles are too cheap
    /// for their growth to be worth another try of HashLife.
    few_tiles: usize,
    /// How long flat stepping will run if it wins.
    flat_generations: u64,
    recent: RecentSteps,
}

#[derive(Default)]
struct RecentSteps {
    hashlife_cost: f64,
    /// What the same steps would have cost flat, for one tile.
    flat_cost: f64,
    /// The value of `hashlife_cost` when these steps were last judged.
    judged_at_cost: f64,
    /// The number of bits in the length of the longest jump that these steps were part of.
    jump_bits: u64,
}

/// When flat stepping is to give HashLife another try.
pub struct FlatLimit {
    generations: u64,
    tiles: usize,
    jump_bits: u64,
}

impl FlatLimit {
    /// The limit for a pattern that is stepped flat only because it is near a grid's edge.
    pub const ALREADY_REACHED: Self = Self { generations: 0, tiles: 0, jump_bits: 0 };

    pub fn is_reached(&self, generations: u64, tiles: usize) -> bool {
        generations >= self.generations || tiles > self.tiles
    }

    pub fn is_outdated_by(&self, jump: &BigUint) -> bool {
        jump.bits() > self.jump_bits + OUTDATED_LOG2
    }
}

impl Costs {
    pub fn new(kernel: &Kernel) -> Self {
        Self {
            tile_cost: kernel.tile_cost() + TILE_OVERHEAD * kernel.planes as f64,
            conversion_cost: CONVERSION_COST * kernel.planes as f64,
            few_tiles: tiles_per_thread(kernel),
            flat_generations: FIRST_FLAT_GENERATIONS.min(128 * tiles_per_thread(kernel) as u64),
            recent: RecentSteps::default(),
        }
    }

    fn of_work(&self, work: &Work) -> f64 {
        work.lookups as f64 * LOOKUP_COST + work.kernel_cost
    }

    /// The cost of stepping one tile flat for this many generations.
    fn of_flat_stepping(&self, generations: f64) -> f64 {
        generations * self.tile_cost
    }

    /// The cost per tile that is not held against HashLife, in a run of this many generations.
    fn allowance(&self, generations: f64) -> f64 {
        self.conversion_cost + self.of_flat_stepping((self.flat_generations as f64 * ALLOWANCE).min(generations / 8.0))
    }

    pub fn flat_generations(&self) -> u64 {
        self.flat_generations
    }

    /// Notes a finished HashLife step, which was part of a jump of `jump` generations.
    pub fn count_step(&mut self, work: &Work, generations: &BigUint, jump: &BigUint) {
        // A long calm must not hide a burst that follows it.
        if self.recent.flat_cost > 4.0 * self.allowance(f64::MAX) {
            self.recent = RecentSteps::default();
        }
        self.recent.hashlife_cost += self.of_work(work);
        self.recent.flat_cost += self.of_flat_stepping(generations.to_f64().unwrap_or(f64::MAX));
        self.recent.jump_bits = self.recent.jump_bits.max(jump.bits());
    }

    /// Notes that a tree was asked for. HashLife has one ready, but flat stepping would have had to pack its tiles.
    pub fn count_tree(&mut self) {
        self.recent.flat_cost += PACKING_COST;
    }

    /// Whether the recent steps show that flat stepping would finish a jump of this length sooner.
    pub fn favours_flat(&mut self, trees: &[Tree], jump: &BigUint) -> bool {
        let RecentSteps { hashlife_cost, flat_cost, judged_at_cost, jump_bits } = self.recent;
        if hashlife_cost < LEAST_JUDGED_TOGETHER.max(1.25 * judged_at_cost) || jump.bits() > jump_bits + OUTDATED_LOG2 {
            return false;
        }
        self.recent.judged_at_cost = hashlife_cost;
        let break_even_tiles = hashlife_cost / (self.allowance(f64::MAX) + HASHLIFE_BONUS * flat_cost);
        !has_more_tiles_than(trees, break_even_tiles as u64)
    }

    /// The limit for a run of flat stepping that has won with this many tiles, in a jump of this length.
    pub fn flat_limit(&self, tiles: usize, jump: &BigUint) -> FlatLimit {
        FlatLimit {
            generations: self.flat_generations,
            tiles: tiles.max(self.few_tiles) << OUTDATED_LOG2,
            jump_bits: jump.bits(),
        }
    }

    /// Notes that flat stepping has ended after this many generations. If it ran to its limit, the next run is twice as
    /// long.
    pub fn end_flat(&mut self, limit: &FlatLimit, generations: u64) {
        self.recent = RecentSteps::default();
        if (1..=generations).contains(&limit.generations) {
            self.flat_generations = limit.generations.saturating_mul(2);
        }
    }
}

/// Watches one HashLife step.
pub struct StepJudge<'a> {
    costs: &'a Costs,
    trees: &'a [Tree],
    generations: f64,
    next_judgement: f64,
}

impl<'a> StepJudge<'a> {
    /// The judge counts in floats, so it cannot judge a step whose length has more bits than this.
    pub const MAX_BITS: u64 = 512;

    pub fn new(costs: &'a Costs, trees: &'a [Tree], generations: &BigUint) -> Option<Self> {
        if generations.bits() > Self::MAX_BITS {
            return None;
        }
        let generations = generations.to_f64()?;
        let next_judgement = (generations * DELAY_PER_GENERATION).clamp(LEAST_JUDGED_ALONE, LONGEST_DELAY);
        Some(Self { costs, trees, generations, next_judgement })
    }

    /// Whether flat stepping could do the whole step sooner than HashLife, which has done `fraction`, could finish it.
    pub fn favours_flat(&mut self, work: &Work, fraction: f64) -> bool {
        let spent = self.costs.of_work(work);
        if spent < self.next_judgement {
            return false;
        }
        self.next_judgement = spent * 1.25;
        let still_to_spend = spent * (1.0 - fraction) / fraction;
        let flat_cost = self.costs.conversion_cost + self.costs.of_flat_stepping(self.generations);
        let break_even_tiles =
            (spent / self.costs.allowance(self.generations)).min(still_to_spend / (HASHLIFE_BONUS * flat_cost));
        !has_more_tiles_than(self.trees, break_even_tiles as u64)
    }
}
