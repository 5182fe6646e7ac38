//! Going to other generations in slices of time, so that the one thread can answer the user in between.

use std::time::Duration;

use lifescope::workspace::{GenerationCache, Timeline};
use lifescope::{BigUint, Instant, MemoryGauge, Pattern, Result, Stages};

const SLICE: Duration = Duration::from_millis(40);
/// About how often a long jump shows a new generation.
const STAGE: Duration = Duration::from_millis(500);
/// Generations are kept for rewinding while all trees take less than this share of the memory.
const MEMORY_FOR_REWINDING: f64 = 0.125;
/// Memory is short if it has filled up in each of this many slices in a row.
const CRAMPED_SLICES: u32 = 4;

pub struct Travel {
    pub timeline: Timeline,
    pub now: Pattern,
    /// How long the last jump took.
    pub took: Duration,
    visited: GenerationCache,
    memory: MemoryGauge,
    collector: MemoryGauge,
    slices_with_collections: u32,
    jump: Option<(Stages, BigUint, Instant)>,
}

impl Travel {
    pub fn new(timeline: Timeline, now: Pattern) -> Self {
        let (visited, memory, collector) = Default::default();
        Self { timeline, now, took: Duration::ZERO, visited, memory, collector, slices_with_collections: 0, jump: None }
    }

    /// The generation that it is on its way to, and for how long it has been.
    pub fn goal(&self) -> Option<(&BigUint, Duration)> {
        self.jump.as_ref().map(|(_, goal, started)| (goal, started.elapsed()))
    }

    pub fn is_short_of_memory(&self) -> bool {
        self.slices_with_collections >= CRAMPED_SLICES
    }

    pub fn stop(&mut self) {
        self.jump = None;
    }

    pub fn go_to(&mut self, goal: &BigUint) -> Result<()> {
        self.stop();
        let (goal, visited) = (goal.max(self.timeline.start()), self.visited.to_vec());
        if goal != self.now.generation() {
            let start = self.timeline.nearest_before(goal, visited.iter().map(|it| &**it).chain([&self.now]))?;
            self.jump = Some((start.stages(goal - start.generation(), STAGE)?, goal.clone(), Instant::now()));
        }
        Ok(())
    }

    /// Works on the jump for one slice. An error ends the jump.
    pub fn work(&mut self) -> Result<()> {
        let Some((mut stages, goal, started)) = self.jump.take() else { return Ok(()) };
        let stage = match stages.next_within(SLICE) {
            // The jump may fit once the kept generations are gone.
            Err(error) if error.is_out_of_memory() && self.visited.thin(0) => None,
            stage => stage?,
        };
        if let Some(stage) = stage {
            self.timeline.reach(stage.generation());
            self.visited.insert(&stage);
            self.now = stage;
            if self.memory.has_found_over(MEMORY_FOR_REWINDING, self.now.universe()) {
                self.visited.thin(2);
            }
        }
        let has_collected = self.collector.has_found_over(0.0, self.now.universe());
        self.slices_with_collections = if has_collected { self.slices_with_collections + 1 } else { 0 };
        self.took = started.elapsed();
        self.jump = (*self.now.generation() != goal).then_some((stages, goal, started));
        Ok(())
    }
}
