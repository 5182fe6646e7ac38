//! The progress bar and Ctrl+C.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use lifescope::number::{bytes, percent};
use lifescope::{Progress, Result, Universe};

use super::failure::INTERRUPTED;
use crate::platform::handle_interrupts;

/// A second signal within this time is ignored. `timeout` and some service managers send their signal twice, which must
/// not stop the save of the work so far.
pub const REPEATED_SIGNAL: Duration = Duration::from_secs(1);

/// From now on Ctrl+C cancels the returned `Progress`, so that the work can remove its unfinished file.
pub fn cancel_on_interrupt() -> Progress {
    cancel_with_grace(Duration::ZERO)
}

/// Like [`cancel_on_interrupt`]. A second Ctrl+C ends the program at once, unless it comes within `grace` of the first.
pub fn cancel_with_grace(grace: Duration) -> Progress {
    let progress = Progress::new();
    let handle = progress.clone();
    let mut first = None::<Instant>;
    // Without the handler Ctrl+C still stops the program, so its failure is no reason to refuse.
    let _ = handle_interrupts(move || {
        // A second Ctrl+C exits, because the work may be blocked on a pipe and unable to see that it was cancelled.
        if first.is_some_and(|first| first.elapsed() >= grace) {
            std::process::exit(INTERRUPTED.into());
        }
        first.get_or_insert_with(Instant::now);
        handle.cancel();
    });
    progress
}

/// Does `work`, with a bar on a terminal if it takes long enough to need one.
pub fn with_progress_bar<T>(progress: &Progress, universe: &Universe, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let figures = || format!("{}  {:>8}", percent(progress.fraction()), bytes(universe.used_bytes()));
    with_bar(progress, figures, work)
}

/// Like [`with_progress_bar`], with other figures beside the bar.
pub fn with_bar<T>(
    progress: &Progress,
    figures: impl Fn() -> String + Sync,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    const STEPS: u64 = 1000;
    const TEMPLATE: &str = "{spinner} {elapsed_precise} [{wide_bar}] {msg:>20}";
    const INTERVAL: Duration = Duration::from_millis(200);

    if !io::stderr().is_terminal() {
        return work();
    }
    let style = ProgressStyle::with_template(TEMPLATE).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(STEPS).with_style(style.progress_chars("=> "));
    let outcome = thread::scope(|scope| {
        // Dropping `_working` when the work ends stops the thread that draws the bar.
        let (_working, done) = mpsc::channel::<()>();
        let (bar, figures) = (&bar, &figures);
        thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((progress.fraction() * STEPS as f64) as u64);
                bar.set_message(figures());
            }
        })?;
        work()
    });
    bar.finish_and_clear();
    outcome
}
