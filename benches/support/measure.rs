//! Timing another process.

use std::io::{Read, Seek};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use wait4::Wait4;

pub struct Measure {
    pub seconds: f64,
    pub peak_mib: u64,
    pub last_line: String,
}

/// The folder that holds Golly's `Patterns` and `Rules`.
pub fn golly_folder() -> PathBuf {
    std::env::var_os("GOLLY_DIR").unwrap_or("/usr/share/golly".into()).into()
}

pub fn measure(command: &mut Command) -> Measure {
    try_measure(command, None).unwrap_or_else(|| panic!("{command:?} failed"))
}

/// Returns `None` if the command fails, or is stopped at the limit. A limit makes the time up to a millisecond longer.
pub fn try_measure(command: &mut Command, limit: Option<Duration>) -> Option<Measure> {
    let mut output = tempfile::tempfile().unwrap();
    command.stdout(output.try_clone().unwrap()).stderr(Stdio::null());
    let start = Instant::now();
    #[allow(clippy::zombie_processes, reason = "wait4 waits")]
    let mut child = command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let (status, peak_mib) = match limit {
        None => child.wait4().map(|outcome| (outcome.status, outcome.rusage.maxrss >> 20)).unwrap(),
        Some(limit) => loop {
            match child.try_wait().unwrap() {
                Some(status) => break (status, 0),
                None if start.elapsed() > limit => child.kill().unwrap(),
                None => thread::sleep(Duration::from_millis(1)),
            }
        },
    };
    let seconds = start.elapsed().as_secs_f64();
    let mut printed = String::new();
    output.rewind().and_then(|()| output.read_to_string(&mut printed)).ok()?;
    let last_line = printed.lines().last().unwrap_or_default().into();
    status.success().then_some(Measure { seconds, peak_mib, last_line })
}
