//! A script's thread, and what passes between it and the window.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use lifescope::Progress;
use parking_lot::{Condvar, Mutex, MutexGuard};

use super::ScriptOutput;
use crate::document::DocumentGroup;
use crate::script::{self, Frontend, Layers, Question, ScriptError, Surroundings};
use crate::task::Task;

/// The limit on each queue of events, since a script may ask for events and never read them.
const MOST_EVENTS: usize = 1000;

/// The mailbox between the script's thread and the window. Each leaves values here for the other to take.
#[derive(Default)]
pub struct Mailbox {
    pub printed: ScriptOutput,
    /// The last line that the script showed, and whether it is an error.
    pub status: (String, bool),
    pub question: Option<Question>,
    pub layers: Option<Layers>,
    pub surroundings: Surroundings,
    pub passed_events: Vec<String>,
    /// The user's keys and clicks that the script has yet to read. The queue exists only while the script wants them.
    events: Option<VecDeque<String>>,
    answer: Option<Option<String>>,
}

impl Mailbox {
    pub fn wants_events(&self) -> bool {
        self.events.is_some()
    }

    pub fn queue(&mut self, event: String) {
        if let Some(events) = self.events.as_mut().filter(|events| events.len() < MOST_EVENTS) {
            events.push_back(event);
        }
    }
}

#[derive(Default)]
struct Shared {
    mailbox: Mutex<Mailbox>,
    answered: Condvar,
}

/// A handle to a script's thread. Dropping it stops the script and waits for the thread to end.
pub struct ScriptRun {
    shared: Arc<Shared>,
    task: Option<Task<(), ScriptError>>,
}

impl ScriptRun {
    pub fn start(path: PathBuf, mut layers: Layers, surroundings: Surroundings, group: Arc<DocumentGroup>) -> Self {
        let shared =
            Arc::new(Shared { mailbox: Mailbox { surroundings, ..Mailbox::default() }.into(), ..Shared::default() });
        let own = Arc::clone(&shared);
        let task =
            Task::spawn("script", move || script::run(&path, &mut layers, &group, &mut &*own, &Progress::current()));
        Self { shared, task: Some(task) }
    }

    pub fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.shared.mailbox.lock()
    }

    /// Answers the script's question. `None` means that the user cancelled.
    pub fn answer(&self, answer: Option<String>) {
        self.mailbox().answer = Some(answer);
        self.shared.answered.notify_one();
    }

    pub fn stop(&self) {
        if let Some(task) = &self.task {
            task.cancel();
        }
    }

    /// Returns the script's outcome, or `None` if it is still running. With `waits`, blocks until the script ends.
    pub fn take_outcome(&mut self, waits: bool) -> Option<Result<(), ScriptError>> {
        if waits {
            return self.task.take().map(Task::join);
        }
        let outcome = self.task.as_ref()?.take()?;
        self.task = None;
        Some(outcome)
    }
}

impl Drop for ScriptRun {
    fn drop(&mut self) {
        self.stop();
        self.take_outcome(true);
    }
}

impl Frontend for &Shared {
    fn print(&mut self, text: &str, _: bool) {
        self.mailbox.lock().printed.push(text);
    }

    fn show(&mut self, text: &str, is_error: bool) {
        self.mailbox.lock().status = (text.trim().chars().take(500).collect(), is_error);
    }

    fn ask(&mut self, question: Question) -> Result<Option<String>, String> {
        let mut mailbox = self.mailbox.lock();
        mailbox.question = Some(question);
        mailbox.answer = None;
        while mailbox.answer.is_none() && !Progress::current().is_cancelled() {
            self.answered.wait_for(&mut mailbox, Duration::from_millis(20));
        }
        mailbox.question = None;
        Ok(mailbox.answer.take().flatten())
    }

    fn update(&mut self, layers: &mut Layers) {
        let mut mailbox = self.mailbox.lock();
        let mut shown = layers.clone();
        // If the window has not yet taken the last update, carry that update's new views over into this one.
        for missed in mailbox.layers.take().iter().flat_map(|it| &it.list).filter(|it| it.has_new_view) {
            for layer in shown.list.iter_mut().filter(|it| it.document == missed.document && !it.has_new_view) {
                layer.camera = missed.camera.clone();
                layer.has_new_view = true;
            }
        }
        // The camera that the window last reported is out of date if the script has moved it since.
        let is_moved = |document: &_| shown.list.iter().any(|it| it.has_new_view && it.document == *document);
        mailbox.surroundings.camera.take_if(|(document, _)| is_moved(document));
        mailbox.layers = Some(shown);
        for layer in &mut layers.list {
            layer.has_new_view = false;
        }
    }

    fn surroundings(&mut self) -> Surroundings {
        self.mailbox.lock().surroundings.clone()
    }

    fn next_event(&mut self, is_wanted: bool) -> Option<String> {
        let events = &mut self.mailbox.lock().events;
        *events = is_wanted.then(|| events.take().unwrap_or_default());
        events.as_mut()?.pop_front()
    }

    fn do_event(&mut self, event: &str) {
        let passed = &mut self.mailbox.lock().passed_events;
        if passed.len() < MOST_EVENTS && !event.is_empty() {
            passed.push(event.into());
        }
    }
}
