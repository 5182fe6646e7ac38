//! Starting Python, passing its calls on, and stopping it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use lifescope::rule::RuleResolver;
use lifescope::{Error, Progress};
use serde_json::{Value, json};

use super::call::{Arguments, CallError};
use super::session::Session;
use super::{Frontend, Layers, files};
use crate::document::DocumentGroup;
use crate::platform::{PYTHON, child_command};
use crate::task::{Task, catching_panics};

const MODULES: [(&str, &str); 5] = [
    ("golly.py", include_str!("python/golly.py")),
    ("lifescope_cells.py", include_str!("python/lifescope_cells.py")),
    ("lifescope_pipe.py", include_str!("python/lifescope_pipe.py")),
    ("lifescope_options.py", include_str!("python/lifescope_options.py")),
    // This folder is searched last, so that a user's own glife is found first.
    ("fallbacks/glife.py", include_str!("python/fallbacks/glife.py")),
];
/// The Python code that starts a script. Its first argument is the folder of the [`MODULES`], which must be searched
/// before any other that has a `golly`.
const LAUNCHER: &str = "import sys; sys.path[0] = sys.argv.pop(1); import lifescope_pipe; lifescope_pipe.main()";
/// How long a stopped script has for its `finally` blocks.
const GRACE: Duration = Duration::from_millis(500);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    #[error(transparent)]
    Library(#[from] Error),
    #[error("{}", message!("cannot-start-python", program = _0, cause = _1))]
    NoPython(String, io::Error),
    #[error("{}", message!("lua-scripts-unsupported", name = _0))]
    Lua(String),
    #[error("{}", message!("script-failed", cause = _0))]
    Failed(String),
    /// The script called `exit` with a message, which the frontend has already shown.
    #[error("{}", message!("script-exited-early"))]
    ExitedEarly,
    #[error("{}", message!("script-failed", cause = message!("python-ended-with-status", status = _0)))]
    Ended(std::process::ExitStatus),
}

/// A line from one of Python's pipes.
enum PipeMessage {
    Call(String),
    StandardError(String),
}

/// Runs a script to its end, or until `progress` is cancelled. Either way `layers` are as it left them.
pub fn run(
    script: &Path,
    layers: &mut Layers,
    group: &Arc<DocumentGroup>,
    frontend: &mut dyn Frontend,
    progress: &Progress,
) -> Result<(), ScriptError> {
    let read = fs::read(script).and_then(|_| std::path::absolute(script));
    let script = read.map_err(|error| Error::from(error).in_file(script.display()))?;
    if script.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua")) {
        return Err(ScriptError::Lua(script.display().to_string()));
    }
    let folder = script.parent().unwrap_or(&script);
    let temporary = tempfile::tempdir().map_err(Error::from)?;
    fs::create_dir(temporary.path().join("fallbacks")).map_err(Error::from)?;
    MODULES.iter().try_for_each(|(name, text)| fs::write(temporary.path().join(name), text)).map_err(Error::from)?;
    let mut child = scopeguard::guard(start(&script, temporary.path())?, |mut child| {
        let _ = child.kill();
        let _ = child.wait();
    });
    let messages = listen(&mut child)?;
    let mut session = Session {
        given: layers.list.iter().map(|layer| layer.document.clone()).collect(),
        resolver: RuleResolver { pattern_folders: vec![folder.into()], ..group.resolver.clone() },
        folders: files::folders(folder, temporary.path()),
        patterns_rules: Vec::new(),
        rules_beside_script: Vec::new(),
        progress: progress.clone(),
        layers,
        frontend,
        group,
    };
    session.documents().for_each(|document| document.lock().begin_script());
    // Even after a panic, the documents must go back to the user.
    let outcome = catching_panics(|| serve(&mut session, &mut child, &messages, progress));
    Progress::new().watch(|| session.update());
    session.documents().for_each(|document| document.lock().end_script());
    outcome
}

fn start(script: &Path, modules: &Path) -> Result<Child, ScriptError> {
    let python = env::var_os("LIFESCOPE_PYTHON").unwrap_or(PYTHON.into());
    let mut command = child_command(&python);
    command.args(["-c", LAUNCHER]).arg(modules).arg(script).env("PYTHONIOENCODING", "utf-8");
    command.env("LIFESCOPE_PROCESS", std::process::id().to_string());
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    child.map_err(|error| ScriptError::NoPython(python.to_string_lossy().into(), error))
}

/// Starts threads that pass on the lines of Python's output. The channel is short, so a script that sends faster than
/// it is served has to wait.
fn listen(child: &mut Child) -> Result<Receiver<PipeMessage>, Error> {
    fn relay(
        pipe: impl Read + Send + 'static,
        most: u64,
        wrap: fn(String) -> PipeMessage,
        to: SyncSender<PipeMessage>,
    ) -> Result<(), Error> {
        Task::try_spawn("script pipe", move || {
            let mut pipe = BufReader::new(pipe);
            let mut line = Vec::new();
            while pipe.by_ref().take(most).read_until(b'\n', &mut line).is_ok_and(|count| count > 0)
                && to.send(wrap(String::from_utf8_lossy(&line).into())).is_ok()
            {
                line.clear();
            }
        })?
        .detach();
        Ok(())
    }
    let (sender, receiver) = mpsc::sync_channel(8);
    if let Some(pipe) = child.stdout.take() {
        relay(pipe, u64::MAX, PipeMessage::Call, sender.clone())?;
    }
    if let Some(pipe) = child.stderr.take() {
        relay(pipe, 1 << 16, PipeMessage::StandardError, sender)?;
    }
    Ok(receiver)
}

/// Answers the script's calls until Python ends, or until the grace period after a stop has passed.
fn serve(
    session: &mut Session,
    child: &mut Child,
    messages: &Receiver<PipeMessage>,
    progress: &Progress,
) -> Result<(), ScriptError> {
    let mut outcome = Ok(());
    let mut deadline = None;
    let mut knows_of_stop = false;
    loop {
        if progress.is_cancelled() && deadline.get_or_insert(Instant::now() + GRACE).elapsed() > Duration::ZERO {
            return Err(Error::Cancelled.into());
        }
        let line = match messages.recv_timeout(POLL_INTERVAL) {
            Ok(PipeMessage::Call(line)) => line,
            Ok(PipeMessage::StandardError(text)) => {
                session.frontend.print(&text, true);
                continue;
            }
            // The pipes may outlive Python, in a program that the script started.
            Err(reason) => match child.try_wait().map_err(Error::from)? {
                Some(_) if progress.is_cancelled() => return Err(Error::Cancelled.into()),
                Some(status) if status.success() => return outcome,
                Some(status) => {
                    return outcome.and(Err(ScriptError::Ended(status)));
                }
                None => {
                    // A closed channel returns at once, so pause to keep the loop from spinning.
                    if reason == RecvTimeoutError::Disconnected {
                        thread::sleep(Duration::from_millis(1));
                    }
                    continue;
                }
            },
        };
        let Ok((wants_answer, name, arguments)) = serde_json::from_str::<(bool, String, Vec<String>)>(&line) else {
            // Python's start-up files may print before the pipe is taken over.
            session.frontend.print(&line, false);
            continue;
        };
        let mut arguments = Arguments(arguments.into_iter());
        let result = match &*name {
            "exited" => {
                outcome = Err(ScriptError::ExitedEarly);
                continue;
            }
            "failed" | "stopped" => {
                outcome = Err(arguments.optional_text().map_or(Error::Cancelled.into(), ScriptError::Failed));
                continue;
            }
            _ if progress.is_cancelled() && !knows_of_stop && wants_answer => Err(CallError::Stopped),
            // After a stop, the script's `finally` blocks may edit but not advance.
            "run" | "step" | "evolve" | "advance" if knows_of_stop && progress.is_cancelled() => {
                Err(CallError::Stopped)
            }
            _ => session.call(&name, &mut arguments),
        };
        let answer: (_, Value) = match result {
            Ok(value) => ("value", value),
            Err(CallError::Refused(cause)) if !wants_answer => return Err(ScriptError::Failed(cause)),
            Err(CallError::Refused(cause)) => ("error", cause.into()),
            Err(CallError::Stopped) => ("stop", Value::Null),
        };
        if wants_answer && let Some(pipe) = &mut child.stdin {
            if answer.0 == "stop" && progress.is_cancelled() {
                knows_of_stop = true;
                // Its `finally` blocks may still make calls, but none may outlast the grace.
                session.progress = Progress::new().within(GRACE);
            }
            // If Python has died, the next turn finds that out.
            let _ = pipe.write_all(format!("{}\n", json!(answer)).as_bytes());
        }
    }
}
