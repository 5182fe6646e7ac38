//! A home folder in which programs run as an ordinary user, even when the tests run as root.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

const NOBODY: u32 = 65_534;

pub struct Home {
    /// It holds the home and a copy of the program, since the checkout may be closed to that user.
    folder: TempDir,
    user: Option<u32>,
}

impl Home {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let home = Self { user: (fs::metadata(&folder).unwrap().uid() == 0).then_some(NOBODY), folder };
        fs::create_dir(home.path("")).unwrap();
        [home.folder.path(), &home.path("")].iter().for_each(|path| chown(path, home.user, home.user).unwrap());
        // Not `fs::copy`: a child that another test starts meanwhile would hold the file open for writing.
        let program = std::env::var_os("TESTED_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_lifescope").into());
        assert!(Command::new("cp").arg(program).arg(home.program()).status().unwrap().success());
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("home").join(name)
    }

    pub fn program(&self) -> PathBuf {
        self.folder.path().join("lifescope")
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        // A shell's background job ignores Ctrl+C, and the program would inherit that.
        let mut command = Command::new("env");
        command.arg("--default-signal").arg(program);
        command.current_dir(self.path("")).env("LIFESCOPE", self.program());
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"].map(|name| (name, self.path(""))));
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        command
    }
}

/// The exit status, and all that was printed.
pub fn shell(home: &Home, script: &str) -> (i32, String) {
    let output = home.command("sh").args(["-c", &format!("exec 2>&1; {script}")]).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        sleep(Duration::from_millis(50));
    }
}
