//! Writing panics to `error.log`.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use lifescope::folders::Folders;
use parking_lot::Mutex;

#[derive(Clone)]
pub struct CrashLog {
    path: PathBuf,
    state: Arc<Mutex<LogState>>,
}

#[derive(Default)]
struct LogState {
    /// Whether the window has opened. Before that, a panic is only miniquad's way to say that it cannot open one, and
    /// is not logged.
    is_window_open: bool,
    has_new_panic: bool,
    last_message: String,
}

impl CrashLog {
    fn new(folders: Option<&Folders>) -> Self {
        let folder = folders.map_or_else(std::env::temp_dir, |folders| folders.data.clone());
        Self { path: folder.join("error.log"), state: Arc::default() }
    }

    pub fn install(folders: Option<&Folders>) -> Self {
        let log = Self::new(folders);
        let hooked = log.clone();
        std::panic::set_hook(Box::new(move |panic| {
            hooked.record(panic.payload_as_str().unwrap_or_default(), &panic.to_string())
        }));
        log
    }

    fn record(&self, message: &str, details: &str) {
        let mut state = self.state.lock();
        state.last_message = message.into();
        if state.is_window_open {
            state.has_new_panic = true;
            if self.append(details).is_err() {
                let _ = writeln!(io::stderr(), "{details}");
            }
        }
    }

    fn append(&self, details: &str) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options().append(true).create(true).open(&self.path)?;
        writeln!(file, "lifescope {} {details}\n{}", env!("CARGO_PKG_VERSION"), Backtrace::force_capture())
    }

    pub fn set_window_open(&self) {
        self.state.lock().is_window_open = true;
    }

    pub fn is_window_open(&self) -> bool {
        self.state.lock().is_window_open
    }

    /// Whether some thread has panicked since this was last asked.
    pub fn take_new_panic(&self) -> bool {
        std::mem::take(&mut self.state.lock().has_new_panic)
    }

    pub fn last_message(&self) -> String {
        self.state.lock().last_message.clone()
    }

    pub fn notice(&self) -> String {
        tr!("crash-notice", path = self.path.display())
    }

    /// Shows the crash notice in a message box, for a user who started the program without a terminal.
    pub fn show_notice(&self) {
        let text = tr!("crash-notice-with-recovery", notice = self.notice());
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("lifescope")
            .set_description(text)
            .show();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_logged_where_the_notice_says() {
        let folder = tempfile::tempdir().unwrap();
        let log = CrashLog::new(Some(&Folders {
            config: PathBuf::new(),
            data: folder.path().join("new"),
            cache: PathBuf::new(),
        }));
        log.record("no display", "before the window");
        log.set_window_open();
        log.record("oops", "panicked at here: oops");
        let notice = log.notice();
        let text = fs::read_to_string(notice.split_once("are in ").unwrap().1).unwrap();
        assert!(text.contains("panicked at here: oops") && !text.contains("before the window"));
        assert_eq!([log.take_new_panic(), log.take_new_panic()], [true, false]);
    }
}
