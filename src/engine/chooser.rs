//! Choosing between HashLife and flat stepping.
//!
//! Both count their work in rough nanoseconds. Neither is timed, so a busy machine makes the same choices.
//!
//! HashLife starts, and is *reviewed* each time that its cost has grown by half. A review compares its recent cost for a
//! generation with flat stepping's. That is at most the cost of the pattern's whole area. When the bound does not decide,
//! and a *probe* is cheap beside what HashLife has spent, a few generations are stepped flat to measure it.
//!
//! HashLife gets faster as it learns, unless the pattern is chaos. The two differ in their *novelty*: the share of blocks
//! that give a leaf never seen before. The lower it is, the more HashLife may lose before flat stepping takes over, up to
//! a part of what flat stepping would spend on the rest of the jump.
//!
//! Flat stepping runs until it has cost a multiple of what HashLife did, and then HashLife tries again. Both get more each
//! time. So the tries cost a small part of a run that stays chaotic, and a run that calms down is soon noticed.

use num_bigint::BigUint;

use super::flat::{GENERATION_COST, tile_count};
use super::hashlife::Work;
use super::kernel::Kernel;
use crate::tree::Tree;

/// The cost of unpacking one plane of a tile, and of packing it again.
const CONVERSION_COST: f64 = 1200.0;
/// The cost of packing a tile whose nodes are mostly in the store already.
const PACKING_COST: f64 = 150.0;

/// HashLife's cost at its first review.
const FIRST_REVIEW: f64 = 2e5;
/// Probes may cost this share of HashLife's work.
const PROBE_SHARE: f64 = 1.0 / 8.0;
/// A try of HashLife may cost this share of the flat stepping before it.
const TRIAL_SHARE: f64 = 1.0 / 16.0;
/// Flat stepping may cost this many times as much as the try that it won against, in a regular pattern and in chaos.
const FLAT_PER_TRY: [f64; 2] = [2.0, 16.0];
/// HashLife loses only if it is this many times as slow as flat stepping.
const MARGIN: f64 = 1.5;
/// HashLife may lose this share of flat stepping's cost for the rest of the jump, if no leaf is new.
const PATIENCE: f64 = 0.25;
/// The novelty from which a pattern counts as chaos, and HashLife gets no patience.
const CHAOTIC_NOVELTY: f64 = 0.75;
/// What is known of the costs does not hold for a jump that is longer or shorter by more than 2 to this power.
const OUTDATED_LOG2: u64 = 3;

/// What HashLife has done in some stretch of its run.
#[derive(Clone, Copy, Default)]
struct Tally {
    cost: f64,
    generations: f64,
    blocks: u64,
    new_leaves: u64,
    /// How many trees were asked for. HashLife has them ready, but flat stepping would have had to pack its tiles.
    trees: u64,
}

impl Tally {
    fn novelty(&self) -> f64 {
        self.new_leaves as f64 / self.blocks.max(1) as f64
    }
}

/// A review whose outcome depends on the pattern as it is now.
#[derive(Clone, Copy)]
pub struct Review {
    recent: Tally,
    /// The generations that HashLife, and flat stepping, would still have to make.
    left: [f64; 2],
}

pub enum Verdict {
    HashLife,
    Flat,
    /// Only a probe can tell.
    Probe,
}

/// What an engine has learnt about its pattern.
pub struct Chooser {
    tile_cost: f64,
    pub conversion_cost: f64,
    /// The number of bits in the length of the jumps that the rest is about.
    jump_bits: u64,
    /// The generations of the earlier jumps of about that length. As many are likely to follow.
    earlier_generations: f64,
    /// What HashLife has done since it took over, and since its last review.
    run: Tally,
    recent: Tally,
    /// The cost of the run at the next review.
    next_review: f64,
    /// How much of the run's cost has been answered by probes.
    probed: f64,
    /// The tiles of the latest generation that a review has seen.
    tiles: u64,
    /// What a generation of flat stepping is thought to cost at least. A probe sets it, and it halves at each review.
    least_flat_cost: f64,
    /// What HashLife's earlier tries have cost.
    earlier_tries: f64,
    /// What the latest run of flat stepping was allowed to cost.
    flat_limit: f64,
}

impl Chooser {
    /// The chooser counts in floats, so it cannot follow a step whose length has more bits than this.
    pub const MAX_BITS: u64 = 512;

    pub fn new(kernel: &Kernel) -> Self {
        Self {
            tile_cost: kernel.tile_cost(),
            conversion_cost: CONVERSION_COST * kernel.planes as f64,
            jump_bits: 0,
            earlier_generations: 0.0,
            run: Tally::default(),
            recent: Tally::default(),
            next_review: FIRST_REVIEW,
            probed: 0.0,
            tiles: 0,
            least_flat_cost: 0.0,
            earlier_tries: 0.0,
            flat_limit: 0.0,
        }
    }

    /// Notes the start of a jump of this length.
    pub fn begin_jump(&mut self, length: &BigUint) {
        if length.bits() > self.jump_bits + OUTDATED_LOG2 {
            // HashLife gains from a longer jump, so it is due another try.
            self.flat_limit = 0.0;
        }
        if length.bits().abs_diff(self.jump_bits) > OUTDATED_LOG2 {
            (self.jump_bits, self.earlier_generations) = (length.bits(), 0.0);
            self.begin_hashlife();
        }
    }

    pub fn end_jump(&mut self, generations: f64) {
        self.earlier_generations += generations;
    }

    pub fn begin_hashlife(&mut self) {
        (self.run, self.recent, self.probed, self.tiles, self.least_flat_cost) = Default::default();
        self.next_review = FIRST_REVIEW.max(TRIAL_SHARE * self.flat_limit);
    }

    pub fn begin_flat(&mut self) {
        self.earlier_tries += self.run.cost;
        // The more regular the pattern, the sooner HashLife may gain from another try.
        let factor = FLAT_PER_TRY[usize::from(self.run.novelty() > CHAOTIC_NOVELTY)];
        self.flat_limit = (2.0 * self.flat_limit).max(factor * self.run.cost.max(FIRST_REVIEW));
    }

    /// Whether HashLife should try again, after flat stepping has won and has cost this much. Unless a longer jump has
    /// begun, it waits for a round generation, at which it may meet the nodes of its last try again.
    pub fn is_hashlife_due(&self, flat_cost: f64, is_round: bool) -> bool {
        self.flat_limit == 0.0 || is_round && flat_cost >= self.flat_limit
    }

    /// Notes that HashLife has done more work, and got further by some generations. That is negative when it drops a step.
    pub fn count(&mut self, work: &Work, generations: f64) {
        for tally in [&mut self.run, &mut self.recent] {
            tally.cost += work.cost();
            tally.generations += generations;
            tally.blocks += work.blocks;
            tally.new_leaves += work.new_leaves;
        }
    }

    pub fn count_tree(&mut self) {
        self.recent.trees += 1;
    }

    /// Reviews HashLife, if that is due. Returns the review unless HashLife has clearly passed it.
    ///
    /// HashLife has `left` generations of the jump to make. It has made `unkept` more that flat stepping would have to
    /// make again. `trees` are the latest whole generation.
    pub fn review(&mut self, trees: &[Tree], left: f64, unkept: f64) -> Option<Review> {
        if self.run.cost < self.next_review {
            return None;
        }
        self.next_review = 1.5 * self.run.cost;
        self.least_flat_cost /= 2.0;
        let left = left.max(self.earlier_generations);
        let review = Review { recent: std::mem::take(&mut self.recent), left: [left, left + unkept] };
        // The trees may be from the start of a long step, and the pattern may have grown since.
        let tiles = self.count_tiles(trees)?.max(self.tiles);
        (!matches!(self.verdict_for(&review, tiles), Verdict::HashLife)).then_some(review)
    }

    /// Returns `None` if changing to flat stepping and back would cost more than HashLife has.
    fn count_tiles(&self, trees: &[Tree]) -> Option<u64> {
        tile_count(trees, (self.run.cost / (2.0 * self.conversion_cost)) as u64)
    }

    /// The outcome of a review, for the pattern as it is now.
    pub fn verdict(&mut self, review: &Review, trees: &[Tree]) -> Verdict {
        let Some(tiles) = self.count_tiles(trees) else {
            self.tiles = (self.run.cost / self.conversion_cost) as u64;
            return Verdict::HashLife;
        };
        self.tiles = tiles;
        self.verdict_for(review, tiles)
    }

    fn verdict_for(&self, review: &Review, tiles: u64) -> Verdict {
        if self.is_lost(review, tiles, GENERATION_COST + tiles as f64 * self.tile_cost) {
            Verdict::Flat
        } else if tiles as f64 * self.conversion_cost < PROBE_SHARE * (self.run.cost - self.probed)
            && self.is_lost(review, tiles, self.least_flat_cost.max(2.0 * GENERATION_COST))
        {
            Verdict::Probe
        } else {
            Verdict::HashLife
        }
    }

    /// Notes what a probe has cost, and the cost of a generation that it measured.
    pub fn count_probe(&mut self, cost: f64, flat_cost: f64) {
        self.least_flat_cost = flat_cost;
        self.probed += cost / PROBE_SHARE;
    }

    /// Whether HashLife loses a review, if flat stepping has this many tiles, and this cost for a generation.
    pub fn is_lost(&self, Review { recent, left }: &Review, tiles: u64, flat_cost: f64) -> bool {
        // HashLife may have got no further at all since the last review.
        let generations = recent.generations.max(f64::MIN_POSITIVE.sqrt());
        let flat_cost = flat_cost + PACKING_COST * (tiles * recent.trees) as f64 / generations;
        let flat_rest = flat_cost * left[1] + 2.0 * self.conversion_cost * tiles as f64;
        let patience = PATIENCE * (1.0 - recent.novelty() / CHAOTIC_NOVELTY).max(0.0);
        // A pattern that has grown was cheaper to step flat than it is now, so this favours HashLife as growth does.
        let loss = self.earlier_tries + self.run.cost - flat_cost * self.run.generations;
        recent.cost / generations * left[0] > MARGIN * flat_rest && loss > patience * flat_rest
    }
}
