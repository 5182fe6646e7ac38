//! `lifescope run --checkpoint`: saving a run as it goes, so that a later run can resume it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use num_bigint::BigUint;

use super::failure::print_message;
use super::files::is_standard_stream;
use crate::document::Workspace;
use crate::engine::{Engine, Jump};
use crate::error::{Error, Result};
use crate::format::{self, Format};
use crate::number::abbreviated;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// About as much work is lost when a run is stopped.
const STAGE: Duration = Duration::from_millis(500);
/// The wait between saves is a tenth of the time so far, within these limits.
const SHORTEST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(300);
/// It is also at least this many times as long as a save takes, so that saving slows a run very little.
const WAIT_PER_SAVE: u32 = 40;

pub struct Checkpoint {
    path: PathBuf,
    /// It gives the rule and the comments.
    start: Pattern,
    started: Instant,
    next_save: Instant,
}

impl Checkpoint {
    /// Refuses a file that could not be written, or could not be resumed from.
    pub fn check(path: &Path) -> Result<()> {
        let holds_any_run = matches!(format::choose(path), Ok((Format::Rle | Format::Macrocell, _)) | Err(_));
        let outcome = if holds_any_run && !Workspace::is_named_by(path) && !is_standard_stream(path) {
            format::check_writable(path)
        } else {
            Err(Error::unsuitable_format("a checkpoint is a macrocell or RLE file; end its name in .mc"))
        };
        outcome.map_err(|error| error.in_file(path.display()))
    }

    pub fn new(path: PathBuf, start: &Pattern) -> Self {
        let started = Instant::now();
        Self { path, start: start.clone(), started, next_save: started + SHORTEST_WAIT }
    }

    /// Advances the engine, and saves it whenever that is due.
    pub fn advance(&mut self, engine: &mut Engine, generations: BigUint, progress: &Progress) -> Result<()> {
        let mut jump = Jump::new(engine, generations)?.in_stages(STAGE);
        while engine.generation() < jump.goal() {
            if Instant::now() >= self.next_save {
                self.save(engine);
            }
            jump.run(engine, progress)?;
        }
        Ok(())
    }

    /// Saves the generation at which the run ended. If it `has_failed`, says how to go on from there.
    /// Returns whether it was saved.
    pub fn finish(mut self, engine: &mut Engine, goal: &BigUint, has_failed: bool) -> bool {
        let is_saved = self.save(engine);
        if is_saved && has_failed {
            let (reached, name) = (abbreviated(engine.generation()), self.path.display());
            print_message(
                "note",
                format!("generation {reached} is saved; resume with: lifescope run {name} --to {goal}"),
            );
        }
        is_saved
    }

    /// Returns whether it worked. A full disk is no reason to give up the run, so a failure is only a
    /// warning. A save is not cancelled with the run.
    fn save(&mut self, engine: &mut Engine) -> bool {
        let (began, progress) = (Instant::now(), &Progress::new());
        let outcome = self.start.reached_by(engine, progress).and_then(|pattern| match format::choose(&self.path) {
            // It is for lifescope to resume from, so what Golly would make of it is no concern.
            Ok(_) => format::save(&pattern, &self.path, progress).map(drop),
            // A file is recognised by its content, so one with any other name can be a macrocell.
            Err(_) => {
                format::write_atomically(&self.path, |file| format::write(&pattern, Format::Macrocell, file, progress))
                    .map_err(|error| error.in_file(self.path.display()))
            }
        });
        let wait =
            (self.started.elapsed() / 10).clamp(SHORTEST_WAIT, LONGEST_WAIT).max(began.elapsed() * WAIT_PER_SAVE);
        self.next_save = Instant::now() + wait;
        outcome.inspect_err(|error| print_message("warning", format!("the checkpoint was not saved: {error}"))).is_ok()
    }
}
