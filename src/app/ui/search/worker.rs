//! A thread that searches in short turns, and between them reports, draws and fetches what was found.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use lifescope::format::RepeatedSave;
use lifescope::library::Collections;
use lifescope::render::{Image, Scene, Theme};
use lifescope::{Bounds, Error, Find, Haul, Message, Pattern, Progress, Result, SoupSearch, Universe};
use parking_lot::Mutex;

use super::saves::SearchSaves;
use crate::task::{Task, catching_panics};
use crate::ui::thumbnail;

const TURN: Duration = Duration::from_millis(200);

pub enum SearchRequest {
    Run,
    Pause,
    Draw(Find, [usize; 2], Theme),
    OpenObject(Find),
    OpenSoup(u64),
    Save(Find, Collections),
    SaveHaul(PathBuf),
    End,
}

pub enum SearchReport {
    /// The haul so far, and the rate in soups a second.
    Haul(Haul, f64),
    /// The picture of the find with this code.
    Picture(String, Image),
    Pattern(Pattern),
    /// A file was written, perhaps with a warning.
    Saved((PathBuf, Option<Message>)),
    /// The search cannot go on.
    Stopped(Error),
    /// A request could not be carried out.
    Failed(Error),
}

/// A handle to the search's thread. Dropping it saves the search and ends the thread.
pub struct SearchWorker {
    requests: Sender<SearchRequest>,
    pub reports: Receiver<SearchReport>,
    /// Cancels the present turn. One soup can take seconds, and the user should not wait for it.
    turn: Arc<Mutex<Progress>>,
    task: Option<Task<()>>,
}

impl SearchWorker {
    /// Starts the thread, with the search paused. Patterns are opened in `universe`. `wake` is called after each
    /// report.
    pub fn spawn(
        search: SoupSearch,
        saves: Option<SearchSaves>,
        universe: Universe,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Self> {
        let (requests, incoming) = mpsc::channel();
        let (outgoing, reports) = mpsc::channel();
        let turn = Arc::<Mutex<Progress>>::default();
        let mut thread = SearchThread {
            search,
            saves,
            is_failing: false,
            universe,
            is_running: false,
            soups_per_turn: 1,
            rate: 0.0,
        };
        let report = move |report: SearchReport| {
            let _ = outgoing.send(report);
            wake();
        };
        let own_turn = Arc::clone(&turn);
        let task = Task::try_spawn("soup search", move || {
            thread.serve(&incoming, &own_turn, &report);
        })?;
        Ok(Self { requests, reports, turn, task: Some(task) })
    }

    pub fn send(&self, request: SearchRequest) {
        let is_urgent = !matches!(request, SearchRequest::Draw(..));
        let _ = self.requests.send(request);
        if is_urgent {
            self.turn.lock().cancel();
        }
    }
}

impl Drop for SearchWorker {
    fn drop(&mut self) {
        let Some(task) = self.task.take() else { return };
        task.cancel();
        self.send(SearchRequest::End);
        let _ = task.join();
    }
}

struct SearchThread {
    search: SoupSearch,
    saves: Option<SearchSaves>,
    /// Whether the last automatic save failed.
    is_failing: bool,
    universe: Universe,
    is_running: bool,
    soups_per_turn: u64,
    rate: f64,
}

impl SearchThread {
    fn serve(&mut self, requests: &Receiver<SearchRequest>, turn: &Mutex<Progress>, report: &dyn Fn(SearchReport)) {
        self.report_haul(report);
        loop {
            // The turn's `Progress` is renewed before the requests are read, so that any later request cancels the
            // turn.
            let progress = Progress::new();
            *turn.lock() = progress.clone();
            let request = if self.is_running { requests.try_recv().ok() } else { requests.recv().ok() };
            match request {
                Some(SearchRequest::End) => return self.save(report),
                Some(request) => {
                    if let Some(answer) = catching_panics(|| self.handle(request)).transpose() {
                        report(answer.unwrap_or_else(SearchReport::Failed));
                    }
                }
                None if self.is_running => self.run_batch(&progress, report),
                None => return,
            }
            if !self.is_running || self.saves.as_ref().is_some_and(SearchSaves::is_due) {
                self.save(report);
            }
        }
    }

    /// Saves the search automatically. Of a series of failures, only the first is reported.
    fn save(&mut self, report: &dyn Fn(SearchReport)) {
        let error = self.saves.as_mut().and_then(|saves| saves.save(&self.search).err());
        let was_failing = std::mem::replace(&mut self.is_failing, error.is_some());
        if let (Some(error), false) = (error, was_failing) {
            report(SearchReport::Failed(error));
        }
    }

    fn report_haul(&mut self, report: &dyn Fn(SearchReport)) {
        report(self.search.haul().map_or_else(SearchReport::Failed, |haul| SearchReport::Haul(haul, self.rate)));
    }

    fn run_batch(&mut self, progress: &Progress, report: &dyn Fn(SearchReport)) {
        let started = Instant::now();
        let before = self.search.soups();
        let outcome = progress.watch(|| catching_panics(|| self.search.run(self.soups_per_turn)));
        let rate = (self.search.soups() - before) as f64 / started.elapsed().as_secs_f64();
        if outcome.is_ok() {
            self.soups_per_turn = ((rate * TURN.as_secs_f64()) as u64).clamp(1, 2 * self.soups_per_turn);
            self.rate += (rate - self.rate) * started.elapsed().as_secs_f64().min(1.0);
        }
        self.report_haul(report);
        if let Some(error) = outcome.err().filter(|error| !matches!(error, Error::Cancelled)) {
            self.is_running = false;
            report(SearchReport::Stopped(error));
        }
    }

    fn handle(&mut self, request: SearchRequest) -> Result<Option<SearchReport>> {
        Ok(Some(match request {
            SearchRequest::Run | SearchRequest::Pause | SearchRequest::End => {
                self.is_running = matches!(request, SearchRequest::Run);
                return Ok(None);
            }
            SearchRequest::Draw(find, size, theme) => {
                let pattern = self.search.object(&find)?;
                let camera = thumbnail::camera(&pattern.bounds().unwrap_or_else(Bounds::of_origin).grown(1), size);
                SearchReport::Picture(find.code, Scene::new(&pattern, theme).image(&camera, size))
            }
            SearchRequest::OpenObject(find) => self.for_window(self.search.object(&find)?)?,
            SearchRequest::OpenSoup(number) => self.for_window(self.search.soup(number)?)?,
            SearchRequest::SaveHaul(path) => {
                self.search.save_to(&mut RepeatedSave::new(&path)?)?;
                SearchReport::Saved((path, None))
            }
            SearchRequest::Save(find, collections) => {
                SearchReport::Saved(collections.save(&self.search.object(&find)?, &find.name, &Progress::current())?)
            }
        }))
    }

    fn for_window(&self, pattern: Pattern) -> Result<SearchReport> {
        let copy = Pattern::empty_in(&self.universe, pattern.rule().clone()).union(&pattern)?;
        Ok(SearchReport::Pattern(copy.with_comments(pattern.tagged_comments().clone())))
    }
}
