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
pub struct Exchange {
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

impl Exchange {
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
    exchange: Mutex<Exchange>,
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
            Arc::new(Shared { exchange: Exchange { surroundings, ..Exchange::default() }.into(), ..Shared::default() });
        let own = Arc::clone(&shared);
        let task =
            Task::spawn("script", move || script::run(&path, &mut layers, &group, &mut &*own, &Progress::current()));
        Self { shared, task: Some(task) }
    }

    pub fn exchange(&self) -> MutexGuard<'_, Exchange> {
        self.shared.exchange.lock()
    }

    /// Answers the script's question. `None` means that the user cancelled.
    pub fn answer(&self, answer: Option<String>) {
        self.exchange().answer = Some(answer);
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
        self.exchange.lock().printed.push(text);
    }

    fn show(&mut self, text: &str, is_error: bool) {
        self.exchange.lock().status = (text.trim().chars().take(500).collect(), is_error);
    }

    fn ask(&mut self, question: Question) -> Result<Option<String>, String> {
        let mut exchange = self.exchange.lock();
        (exchange.question, exchange.answer) = (Some(question), None);
        while exchange.answer.is_none() && !Progress::current().is_cancelled() {
            self.answered.wait_for(&mut exchange, Duration::from_millis(20));
        }
        exchange.question = None;
        Ok(exchange.answer.take().flatten())
    }

    fn update(&mut self, layers: &mut Layers) {
        let (mut exchange, mut shown) = (self.exchange.lock(), layers.clone());
        // If the window has not yet taken the last update, carry that update's new views over into this one.
        for missed in exchange.layers.take().iter().flat_map(|it| &it.list).filter(|it| it.has_new_view) {
            for layer in shown.list.iter_mut().filter(|it| it.document == missed.document && !it.has_new_view) {
                (layer.camera, layer.has_new_view) = (missed.camera.clone(), true);
            }
        }
        if shown.list[shown.current].has_new_view {
            exchange.surroundings.camera = None;
        }
        exchange.layers = Some(shown);
        layers.list.iter_mut().for_each(|layer| layer.has_new_view = false);
    }

    fn surroundings(&mut self) -> Surroundings {
        self.exchange.lock().surroundings.clone()
    }

    fn next_event(&mut self, is_wanted: bool) -> Option<String> {
        let events = &mut self.exchange.lock().events;
        *events = is_wanted.then(|| events.take().unwrap_or_default());
        events.as_mut()?.pop_front()
    }

    fn do_event(&mut self, event: &str) {
        let passed = &mut self.exchange.lock().passed_events;
        if passed.len() < MOST_EVENTS && !event.is_empty() {
            passed.push(event.into());
        }
    }
}
