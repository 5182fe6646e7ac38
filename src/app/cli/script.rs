//! `lifescope script`.

use std::io::{self, IsTerminal, Write};
use std::path::{self, Path};
use std::vec;

use lifescope::format;
use lifescope::render::Pixels;
use lifescope::text::printable_lines;
use lifescope::workspace::Workspace;
use lifescope::{Error, Options, Progress};

use super::arguments::{ScriptArguments, exit_with_usage_error};
use super::failure::{Failure, ignore_closed_pipe, print_message};
use super::files::{check_output, is_standard_stream, load, save};
use super::{report, rescue, terminal};
use crate::document::{Action, Clipboard, Document, DocumentGroup, SharedDocument};
use crate::script::{self, Cursor, Frontend, Layer, Layers, Question, ScriptError, Surroundings};

pub fn run(options: &Options, arguments: ScriptArguments) -> Result<(), Failure> {
    let ScriptArguments { script, pattern, output, json, select, answer, clipboard } = arguments;
    let prints_cells = output.as_deref().is_some_and(is_standard_stream);
    if json && prints_cells {
        exit_with_usage_error("--json and -o - cannot share standard output");
    }
    if let Some(output) = &output {
        check_output(output)?;
    }
    let first_text = clipboard.as_deref().map(read_clipboard).transpose()?.flatten();
    let start = pattern.as_deref().map_or_else(|| options.empty(), |pattern| load(options, pattern))?;
    let path = pattern.filter(|it| it.is_file()).and_then(|it| path::absolute(it).ok());
    let group = DocumentGroup::new(Box::new(PrivateClipboard(first_text.clone())), options.resolver().clone(), None);
    let mut document = Document::new(Workspace::of(start.blank()), &group);
    for action in [Action::Replace(start, path), Action::Select(select)] {
        document
            .apply(&action, &Progress::new())
            .map_err(|error| Failure::Script(ScriptError::Failed(error.to_string())))?;
    }
    let mut layers =
        Layers { list: vec![Layer::new(SharedDocument::new(document))], current: 0, cursor: Cursor::default() };
    let progress = terminal::cancel_on_interrupt();
    let mut terminal = Terminal {
        answers: answer.into_iter(),
        prints_cells,
        is_mid_line: false,
        progress: progress.clone(),
        failure: None,
        surroundings: Surroundings::default(),
    };
    let outcome = script::run(&script, &mut layers, &group, &mut terminal, &progress);
    let result = &layers.list[layers.current].document.lock().pattern().clone();
    let text = group.clipboard.lock().text().filter(|text| Some(text) != first_text.as_ref());
    // A failed script changes no file, so its text is printed too.
    if let Some(text) = text.as_ref().filter(|text| !text.is_empty() && (clipboard.is_none() || outcome.is_err())) {
        terminal.print_lines(text);
    }
    // The report comes first, so that no file is replaced by a command that then fails.
    let finish = || {
        if let Some(error) = terminal.failure {
            return Err(Failure::Output(error));
        }
        outcome.map_err(|error| match error {
            ScriptError::Library(error) => Failure::Library(error),
            error => Failure::Script(error),
        })?;
        if json {
            let line_ended = if terminal.is_mid_line { writeln!(io::stdout()) } else { Ok(()) };
            ignore_closed_pipe(line_ended.and_then(|()| {
                report::print_run(&mut io::stdout(), result.rule(), &mut lifescope::Engine::new(result), true)
            }))?;
        }
        output.as_ref().map_or(Ok(()), |output| save(result, output, &progress))?;
        if let Some(path) = clipboard.filter(|path| text.is_some() || !path.exists()) {
            format::write_atomically(&path, |mut file| Ok(file.write_all(text.unwrap_or_default().as_bytes())?))
                .map_err(|error| error.in_file(path.display()))?;
        }
        Ok(())
    };
    let outcome = finish();
    let has_result = script.is_file()
        && !matches!(
            outcome,
            Ok(())
                | Err(Failure::Script(ScriptError::NoPython(..) | ScriptError::Lua(_))
                    | Failure::Library(Error::Cancelled))
        );
    if has_result && let Some(output) = output {
        rescue::keep(Ok(result.clone()), &output, &Progress::new());
    }
    outcome
}

/// The text of a clipboard file, or `None` if there is no such file yet. Either way it must be writable.
fn read_clipboard(path: &Path) -> Result<Option<String>, Error> {
    let read = || {
        format::check_writable(path)?;
        path.exists().then(|| format::read_text(path)).transpose()
    };
    read().map_err(|error| error.in_file(path.display()))
}

/// A clipboard that only the script reads and writes.
struct PrivateClipboard(Option<String>);

impl Clipboard for PrivateClipboard {
    fn text(&mut self) -> Option<String> {
        self.0.text()
    }

    fn set_text(&mut self, text: &str) -> bool {
        self.0.set_text(text)
    }

    fn most_bytes(&self) -> usize {
        1 << 30
    }
}

struct Terminal {
    answers: vec::IntoIter<String>,
    /// Whether standard output is reserved for the pattern, so that the script prints to standard error.
    prints_cells: bool,
    is_mid_line: bool,
    progress: Progress,
    /// Why standard output could not be written, which stops the script.
    failure: Option<io::Error>,
    surroundings: Surroundings,
}

impl Terminal {
    /// Prints text on lines of its own. It may come from a file, so it must not command a terminal.
    fn print_lines(&mut self, text: &str) {
        let text = if io::stdout().is_terminal() || self.prints_cells { printable_lines(text) } else { text.into() };
        let opening = if self.is_mid_line { "\n" } else { "" };
        self.print(&format!("{opening}{}\n", text.strip_suffix('\n').unwrap_or(&text)), false);
    }
}

impl Frontend for Terminal {
    fn print(&mut self, text: &str, is_error: bool) {
        if is_error || self.prints_cells {
            let _ = io::stderr().write_all(text.as_bytes());
            return;
        }
        self.is_mid_line = !text.ends_with('\n');
        if let Err(error) = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
            self.failure = Some(error);
            self.progress.cancel();
        }
    }

    fn show(&mut self, text: &str, _: bool) {
        if !text.trim().is_empty() {
            print_message("script", text);
        }
    }

    fn surroundings(&mut self) -> Surroundings {
        self.surroundings.clone()
    }

    fn resize(&mut self, size: Pixels) {
        self.surroundings.size = size;
    }

    fn ask(&mut self, question: Question) -> Result<Option<String>, String> {
        let (prompt, initial) = match &question {
            Question::Note { text, .. } => {
                print_message("script", text);
                return Ok(Some(String::new()));
            }
            Question::Text { prompt, initial } => (prompt.clone(), &**initial),
            Question::Choice { text, labels } => (format!("{text} ({})", labels.join(", ")), ""),
            Question::Path { title, .. } => (title.clone(), ""),
        };
        let answer = match self.answers.next() {
            Some(answer) => answer,
            None if io::stdin().is_terminal() => {
                self.print(
                    &format!("{prompt} {}", if initial.is_empty() { String::new() } else { format!("[{initial}] ") }),
                    true,
                );
                let Some(Ok(line)) = io::stdin().lines().next() else { return Ok(None) };
                if line.is_empty() { initial.into() } else { line }
            }
            None => return Err(format!("the script asks {prompt:?}; answer it with --answer")),
        };
        match question {
            Question::Choice { labels, .. } => {
                let chosen = labels.into_iter().find(|label| label.eq_ignore_ascii_case(&answer));
                chosen.map(Some).ok_or(format!("{answer:?} does not answer {prompt:?}"))
            }
            // The script runs in its own folder, so it needs an absolute path.
            Question::Path { .. } => Ok(path::absolute(answer).ok().map(|path| path.to_string_lossy().into())),
            _ => Ok(Some(answer)),
        }
    }
}
