//! The public face of the engine.

use std::fmt;
use std::ops::DerefMut;
use std::time::Duration;

use num_bigint::BigUint;

use super::Pattern;
use crate::engine::{Jump, Method};
use crate::error::Result;
use crate::geometry::Bounds;
use crate::progress::Progress;

/// A pattern in motion. It tells the population and bounds without making a [`Pattern`] of each generation.
///
/// ```
/// use lifescope::{Engine, Pattern};
///
/// let mut engine = Engine::new(&"6bo$2o$bo3b3o!".parse::<Pattern>()?);
/// while engine.bounds().is_some() {
///     engine.advance(1u8)?;
/// }
/// assert_eq!(*engine.generation(), 130u8.into());
/// # Ok::<(), lifescope::Error>(())
/// ```
pub struct Engine {
    /// The engine itself, which is borrowed from the universe and goes back when this is dropped.
    running: Box<dyn DerefMut<Target = crate::engine::Engine> + Send>,
    /// The starting pattern without its cells, which supplies the universe, the rule and the comments.
    start: Pattern,
}

impl Engine {
    /// Starts at this pattern, in its universe.
    pub fn new(pattern: &Pattern) -> Self {
        Self { running: Box::new(pattern.engine()), start: pattern.clone().without_cells() }
    }

    /// Moves forward by this many generations. After an error it is at some generation on the way, and can go on.
    pub fn advance(&mut self, generations: impl Into<BigUint>) -> Result<()> {
        self.running.advance(generations, &Progress::current())
    }

    /// Says how far the next jumps will go together, so that the first of them can choose a method that suits them all.
    pub fn expect_to_reach(&mut self, generation: impl Into<BigUint>) {
        self.running.expect_to_reach(generation.into());
    }

    /// Like [`advance`](Self::advance), with a pause about once in each `interval`, or less often once it has run for
    /// long. At each pause `on_stage` gets the engine, and the time left if that can be estimated.
    pub fn advance_in_stages(
        &mut self,
        generations: impl Into<BigUint>,
        interval: Duration,
        mut on_stage: impl FnMut(&mut Self, Option<Duration>) -> Result<()>,
    ) -> Result<()> {
        let mut jump = Jump::new(&self.running, generations.into())?.in_stages(interval);
        loop {
            jump.run(&mut self.running, &Progress::current())?;
            if self.generation() == jump.goal() {
                return Ok(());
            }
            on_stage(self, jump.time_left())?;
        }
    }

    /// The method that the engine used for its last step, or has chosen for the next.
    pub fn method(&self) -> Method {
        self.running.method()
    }

    /// The generation that it has reached.
    pub fn generation(&self) -> &BigUint {
        self.running.generation()
    }

    /// As [`Pattern::population`].
    pub fn population(&mut self) -> BigUint {
        self.running.population()
    }

    /// As [`Pattern::bounds`].
    pub fn bounds(&mut self) -> Option<Bounds> {
        self.running.bounds()
    }

    /// The present generation as a pattern, which stays as it is when the engine goes on.
    pub fn pattern(&mut self) -> Result<Pattern> {
        self.start.reached_by(&mut self.running, &Progress::current())
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("rule", &self.start.rule).field("generation", self.generation()).finish()
    }
}

/// # Jumping in stages
impl Pattern {
    /// The generations on the way to one that is this many later, about one in each `interval`. The last is the goal.
    /// Together they take little longer than [`advanced`](Self::advanced).
    pub fn stages(&self, generations: impl Into<BigUint>, interval: Duration) -> Result<Stages> {
        let engine = Engine::new(self);
        let jump = Jump::new(&engine.running, generations.into())?.in_stages(interval);
        Ok(Stages { engine, jump, has_ended: false })
    }
}

/// The iterator of [`Pattern::stages`]. After an error it can go on.
pub struct Stages {
    engine: Engine,
    jump: Jump,
    has_ended: bool,
}

impl Stages {
    /// Works for about this time, and gives the next stage if that was reached. It is for a caller that has only one
    /// thread, and must answer the user meanwhile.
    pub fn next_within(&mut self, time: Duration) -> Result<Option<Pattern>> {
        self.work_for(Some(time))
    }

    fn work_for(&mut self, time: Option<Duration>) -> Result<Option<Pattern>> {
        if self.has_ended || !self.jump.run_for(time, &mut self.engine.running, &Progress::current())? {
            return Ok(None);
        }
        let stage = self.engine.pattern()?;
        self.has_ended = self.engine.generation() == self.jump.goal();
        Ok(Some(stage))
    }
}

impl Iterator for Stages {
    type Item = Result<Pattern>;

    fn next(&mut self) -> Option<Self::Item> {
        self.work_for(None).transpose()
    }
}
