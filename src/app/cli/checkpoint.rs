//! `lifescope run --checkpoint`: saving a run as it goes, so that the same command can resume it.

use std::fs;
use std::path::Path;
use std::time::Duration;

use lifescope::format::{self, Extras, Loader, RepeatedSave};
use lifescope::number::{abbreviated, parse_natural};
use lifescope::workspace::Workspace;
use lifescope::{Engine, Error, Format, Pattern, Progress, Result};
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::arguments::Goal;
use super::failure::{Failure, print_message, print_resume_hint};
use super::files::is_standard_stream;

/// The time between chances to save. About this much work is lost when a run is stopped.
const STAGE_DURATION: Duration = Duration::from_millis(500);
const VERSION: u32 = 1;

/// The line that tells a checkpoint from any other pattern file.
#[derive(Serialize, Deserialize)]
struct CheckpointRecord {
    version: u32,
    /// A hash of the cells and the generation that the run started from.
    start: String,
    /// For a run that reads its pattern from the checkpoint itself: its `--gens`, and the generation that this leads to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    in_place: Option<[String; 2]>,
}

pub struct Checkpoint {
    file: RepeatedSave,
    /// The file's format, and whether it is compressed.
    form: (Format, bool),
    record: CheckpointRecord,
}

impl Checkpoint {
    /// A checkpoint at this path. It refuses a file that cannot be written, or whose format cannot hold every pattern.
    pub fn at(path: &Path) -> Result<Self> {
        // A file is recognised by its content, so one whose name says nothing can be a macrocell.
        let form = format::choose(path).unwrap_or((Format::Macrocell, false));
        if !matches!(form.0, Format::Rle | Format::Macrocell)
            || Workspace::is_named_by(path)
            || is_standard_stream(path)
        {
            let cause = "a checkpoint is a macrocell or RLE file; end its name in .mc";
            return Err(Error::unsuitable_format(cause).in_file(path.display()));
        }
        Ok(Self {
            file: RepeatedSave::new(path)?,
            form,
            record: CheckpointRecord { version: VERSION, start: String::new(), in_place: None },
        })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// The pattern to go on from, and the generation to reach. `start` was read from `input`.
    pub fn resume(&mut self, start: Pattern, input: &Path, asked: &Goal) -> Result<(Pattern, BigUint), Failure> {
        let path = &self.path().to_path_buf();
        let mut goal = asked.from(start.generation())?;
        let hash = xxh3_64(format!("{} {}", start.digest(), start.generation()).as_bytes());
        self.record.start = format!("{hash:016x}");
        if !self.file.has_content() {
            return Ok((start, goal));
        }
        let is_in_place = fs::canonicalize(input).ok() == fs::canonicalize(path).ok();
        // Both patterns at once might not fit in the memory limit.
        let start = start.without_cells();
        let (saved, record) = match Loader::new(start.universe(), &Progress::new()).open(path) {
            Ok(loaded) => (
                loaded.pattern,
                loaded.checkpoint.and_then(|line| serde_json::from_str::<CheckpointRecord>(&line).ok()),
            ),
            Err(error) if error.is_out_of_memory() => return Err(error.into()),
            Err(_) => return Err(Failure::NotThisCheckpoint(path.clone())),
        };
        let is_this_run = match record.filter(|record| record.version == VERSION) {
            Some(record) if is_in_place => {
                let same_gens =
                    |[gens, _]: &[String; 2]| asked.gens.as_ref().is_some_and(|asked| asked.to_string() == *gens);
                let unfinished = record.in_place.filter(same_gens).and_then(|[_, goal]| parse_natural(&goal).ok());
                goal = unfinished.filter(|goal| goal > saved.generation()).unwrap_or(goal);
                self.record.start = record.start;
                true
            }
            Some(record) => record.start == self.record.start,
            // The first release's checkpoints have no record.
            None => is_in_place && saved.generation().bits() > 0,
        };
        if !is_this_run || !saved.rule().acts_like(start.rule()) {
            return Err(Failure::NotThisCheckpoint(path.clone()));
        } else if *saved.generation() > goal {
            return Err(Failure::CheckpointIsFurther(path.clone(), saved.generation().clone()));
        }
        self.record.in_place = match &asked.gens {
            Some(gens) if is_in_place => Some([gens, &goal].map(BigUint::to_string)),
            _ => None,
        };
        let reached = abbreviated(saved.generation());
        let name = path.display();
        print_message("note", format!("going on from generation {reached} in {name}, to {}", abbreviated(&goal)));
        let resumed = start.with_cells_of(&saved)?.with_generation(saved.generation().clone());
        Ok((resumed.with_comments(start.tagged_comments().clone()), goal))
    }

    /// Advances the engine, and saves it whenever that is due.
    pub fn advance(&mut self, engine: &mut Engine, generations: BigUint) -> Result<()> {
        let mut save_if_due = |engine: &mut Engine, _| {
            if self.file.is_due() {
                self.save(engine);
            }
            Ok(())
        };
        save_if_due(engine, None)?;
        engine.advance_in_stages(generations, STAGE_DURATION, save_if_due)
    }

    /// Saves the generation at which the run ended. If it `has_failed`, says how to go on from there.
    /// Returns whether it was saved.
    pub fn finish(&mut self, engine: &mut Engine, has_failed: bool) -> bool {
        let is_saved = self.save(engine);
        if is_saved && has_failed {
            print_resume_hint(&format!("generation {} is saved", abbreviated(engine.generation())));
        }
        is_saved
    }

    /// Saves the engine's pattern, and returns whether that worked. A full disk is no reason to give up the run, so a
    /// failure is only a warning. Cancelling the run does not cancel a save.
    fn save(&mut self, engine: &mut Engine) -> bool {
        let progress = &Progress::new();
        let outcome = self.file.save(|file| {
            let pattern = progress.watch(|| engine.pattern())?;
            let extras = Extras::carrying(pattern.rule()).with_checkpoint(serde_json::json!(self.record).to_string());
            format::write_with(&pattern, self.form, &extras, file, progress)
        });
        outcome.inspect_err(|error| print_message("warning", format!("the checkpoint was not saved: {error}"))).is_ok()
    }
}
