//! `lifescope run --checkpoint`: saving a run as it goes, so that a later run can resume it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::document::Workspace;
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::format::{self, Format};
use crate::pattern::Pattern;
use crate::progress::Progress;

/// The wait between saves starts at the first, and grows to a tenth of the time so far, up to the second.
const WAITS: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(300)];
/// It is also this many times as long as a save takes, so that saving slows a run very little.
const WAIT_PER_SAVE: u32 = 40;

pub struct Checkpoint {
    path: PathBuf,
    started: Instant,
    next_save: Instant,
}

impl Checkpoint {
    /// Refuses a file that could not be written, or could not be resumed from.
    pub fn new(path: &Path) -> Result<Self> {
        let holds_any_run = matches!(format::choose(path), Ok((Format::Rle | Format::Macrocell, _)) | Err(_));
        if !holds_any_run || Workspace::is_named_by(path) || path == Path::new("-") {
            let cause = "a checkpoint is a macrocell or RLE file, so end its name in .mc or .rle".into();
            return Err(Error::UnsuitableFormat { cause }.in_file(path.display()));
        }
        format::check_writable(path).map_err(|error| error.in_file(path.display()))?;
        let started = Instant::now();
        Ok(Self { path: path.into(), started, next_save: started + WAITS[0] })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_due(&self) -> bool {
        Instant::now() >= self.next_save
    }

    /// Saves the generation that `engine` has reached from `start`. It is not cancelled with the run.
    pub fn save(&mut self, start: &Pattern, engine: &mut Engine) -> Result<()> {
        let (began, progress) = (Instant::now(), &Progress::new());
        let outcome = start.reached_by(engine, progress).and_then(|pattern| match format::choose(&self.path) {
            Ok(_) => format::save(&pattern, &self.path, progress),
            // A file is recognised by its content, so any other name can hold a macrocell.
            Err(_) => format::write_atomically(&self.path, |file| {
                format::write(&pattern, Format::Macrocell, file, progress)
            })
            .map_err(|error| error.in_file(self.path.display())),
        });
        let wait = (self.started.elapsed() / 10).clamp(WAITS[0], WAITS[1]).max(began.elapsed() * WAIT_PER_SAVE);
        self.next_save = Instant::now() + wait;
        outcome
    }
}
