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
//! That suits chaos, but a regular pattern repays HashLife only after it has learnt for a while. The two differ in their
//! *novelty*: the share of blocks that give a leaf never seen before. It is near 1 in chaos, and mostly below a half
//! otherwise. So when HashLife loses at low novelty, it gets a second opinion, which weighs what it has spent against what
//! flat stepping would spend on the rest of the jump, as the pattern grows.
//!
//! A long step is judged while it runs, by a [`StepJudge`]. Short steps are judged together, by [`Costs`].

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::flat::{has_more_tiles_than, tile_count, tiles_per_thread};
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

/// HashLife gets no second opinion above the first novelty, and the most patient one below the second.
const NOVELTIES: [f64; 2] = [0.65, 0.35];
/// The most that HashLife may spend on learning at its first try. It doubles with each try.
const FIRST_LEARNING_COST: f64 = 2e8;
/// When HashLife has lost in spite of its learning, flat stepping runs until it has cost this many times as much.
const FLAT_PER_LEARNING: f64 = 8.0;

/// What an engine has learnt about its pattern.
pub struct Costs {
    tile_cost: f64,
    conversion_cost: f64,
    /// A pattern with fewer tiles counts as having this many when its growth is measured. So few tiles are too cheap
    /// for their growth to be worth another try of HashLife.
    few_tiles: usize,
    first_flat_generations: u64,
    /// How long flat stepping will run if it wins.
    flat_generations: u64,
    recent: RecentSteps,
    /// What the steps that lost have cost, since HashLife last took over.
    learning_cost: f64,
    most_learning_cost: f64,
    /// The next step is not judged until it has cost this much.
    grace: f64,
}

/// A step that lost to flat stepping.
pub struct LostStep<'a> {
    pub work: &'a Work,
    /// The pattern before the step, and after the part of it that was kept.
    pub trees: [&'a [Tree]; 2],
    pub kept_generations: f64,
    /// The generations from there to the end of the jump.
    pub generations_left: f64,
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
        let flat_generations = FIRST_FLAT_GENERATIONS.min(128 * tiles_per_thread(kernel) as u64);
        Self {
            tile_cost: kernel.tile_cost() + TILE_OVERHEAD * kernel.planes as f64,
            conversion_cost: CONVERSION_COST * kernel.planes as f64,
            few_tiles: tiles_per_thread(kernel),
            first_flat_generations: flat_generations,
            flat_generations,
            recent: RecentSteps::default(),
            learning_cost: 0.0,
            most_learning_cost: FIRST_LEARNING_COST,
            grace: 0.0,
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

    /// Whether HashLife should go on although a step has lost, because it is still learning.
    pub fn is_worth_learning(
        &mut self,
        LostStep { work, trees, kept_generations, generations_left }: LostStep,
    ) -> bool {
        self.learning_cost += self.of_work(work);
        // Tiles that cannot be counted would not fit in memory, which flat stepping finds out at once.
        let [Some(before), Some(now)] = trees.map(|trees| tile_count(trees, u64::MAX)) else { return false };
        let growth = now.saturating_sub(before) as f64 / kept_generations.max(1.0);
        let flat_cost = self.of_flat_stepping(generations_left) * (now as f64 + growth * generations_left / 2.0);
        let allowed = (patience(work) * flat_cost).min(self.most_learning_cost);
        self.grace = (allowed - self.learning_cost).clamp(0.0, 2.0 * self.learning_cost);
        if self.grace == 0.0 {
            let flat_run = FLAT_PER_LEARNING * self.learning_cost / self.of_flat_stepping(now.max(1) as f64);
            self.flat_generations = (flat_run as u64).max(self.first_flat_generations);
            self.most_learning_cost = self.most_learning_cost.max(2.0 * self.learning_cost);
        }
        self.recent = RecentSteps::default();
        self.grace > 0.0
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
        self.learning_cost = 0.0;
        self.grace = 0.0;
        if (1..=generations).contains(&limit.generations) {
            self.flat_generations = limit.generations.saturating_mul(2);
        }
    }
}

/// The share of flat stepping's cost that HashLife may spend on learning, after doing this work.
pub fn patience(work: &Work) -> f64 {
    let novelty = work.new_leaves as f64 / work.blocks.max(1) as f64;
    ((NOVELTIES[0] - novelty) / (NOVELTIES[0] - NOVELTIES[1])).clamp(0.0, 1.0).powi(2)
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
        let next_judgement =
            (generations * DELAY_PER_GENERATION).clamp(LEAST_JUDGED_ALONE, LONGEST_DELAY).max(costs.grace);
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
