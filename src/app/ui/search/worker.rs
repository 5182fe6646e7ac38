//! A thread that searches in short turns, and between them reports, draws and fetches what was found.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use egui::ColorImage;
use lifescope::format::RepeatedSave;
use lifescope::library::Collections;
use lifescope::{Bounds, Error, Find, Haul, Message, Pattern, Progress, Result, SoupSearch, Universe};
use parking_lot::Mutex;

use super::saves::SearchSaves;
use crate::ui::thumbnail;

const TURN: Duration = Duration::from_millis(200);

pub enum SearchRequest {
    Run,
    Pause,
    Draw(Find, [usize; 2]),
    OpenObject(Find),
    OpenSoup(u64),
    Save(Find, Collections),
    SaveHaul(PathBuf),
    End,
}

pub enum Report {
    /// With the soups that were searched in each second.
    Haul(Haul, f64),
    /// For the find with this code.
    Picture(String, (ColorImage, bool)),
    Pattern(Pattern),
    /// With any warning about the file.
    Saved((PathBuf, Option<Message>)),
    /// The search cannot go on.
    Stopped(Error),
    /// A request could not be carried out.
    Failed(Error),
}

/// Dropping it saves the search and ends the thread.
pub struct SearchWorker {
    requests: Sender<SearchRequest>,
    pub reports: Receiver<Report>,
    /// That of the present turn. One soup can take seconds, and the user should not wait for it.
    turn: Arc<Mutex<Progress>>,
    other_work: Progress,
    thread: Option<JoinHandle<()>>,
}

impl SearchWorker {
    /// It starts paused. Patterns are opened in `universe`. `wake` is called after each report.
    pub fn spawn(
        search: SoupSearch,
        saves: Option<SearchSaves>,
        universe: Universe,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Self> {
        let ((requests, incoming), (outgoing, reports)) = (mpsc::channel(), mpsc::channel());
        let mut worker = Self { requests, reports, turn: Arc::default(), other_work: Progress::new(), thread: None };
        let (turn, other_work) = (worker.turn.clone(), worker.other_work.clone());
        let mut thread = SearchThread {
            search,
            saves,
            is_failing: false,
            universe,
            is_running: false,
            soups_per_turn: 1,
            rate: 0.0,
        };
        let report = move |report: Report| {
            let _ = outgoing.send(report);
            wake();
        };
        let work = move || other_work.watch(|| thread.serve(&incoming, &turn, &report));
        worker.thread = Some(std::thread::Builder::new().name("soup search".into()).spawn(work)?);
        Ok(worker)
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
        self.other_work.cancel();
        self.send(SearchRequest::End);
        let _ = self.thread.take().map(JoinHandle::join);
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
    fn serve(&mut self, requests: &Receiver<SearchRequest>, turn: &Mutex<Progress>, report: &dyn Fn(Report)) {
        self.report_haul(report);
        loop {
            // It is renewed before the requests are read, so that any later request cancels it.
            let progress = Progress::new();
            *turn.lock() = progress.clone();
            let request = if self.is_running { requests.try_recv().ok() } else { requests.recv().ok() };
            match request {
                Some(SearchRequest::End) => return self.save(report),
                Some(request) => {
                    self.handle(request).unwrap_or_else(|it| Some(Report::Failed(it))).into_iter().for_each(report)
                }
                None if self.is_running => self.run_batch(&progress, report),
                None => return,
            }
            if !self.is_running || self.saves.as_ref().is_some_and(SearchSaves::is_due) {
                self.save(report);
            }
        }
    }

    /// Of a series of failures, only the first is reported.
    fn save(&mut self, report: &dyn Fn(Report)) {
        let error = self.saves.as_mut().and_then(|saves| saves.save(&self.search).err());
        let was_failing = std::mem::replace(&mut self.is_failing, error.is_some());
        error.filter(|_| !was_failing).map(Report::Failed).into_iter().for_each(report);
    }

    fn report_haul(&mut self, report: &dyn Fn(Report)) {
        report(self.search.haul().map_or_else(Report::Failed, |haul| Report::Haul(haul, self.rate)));
    }

    fn run_batch(&mut self, progress: &Progress, report: &dyn Fn(Report)) {
        let (started, before) = (Instant::now(), self.search.soups());
        let outcome = progress.watch(|| self.search.run(self.soups_per_turn));
        let rate = (self.search.soups() - before) as f64 / started.elapsed().as_secs_f64();
        if outcome.is_ok() {
            self.soups_per_turn = ((rate * TURN.as_secs_f64()) as u64).clamp(1, 2 * self.soups_per_turn);
            self.rate += (rate - self.rate) * started.elapsed().as_secs_f64().min(1.0);
        }
        self.report_haul(report);
        if let Some(error) = outcome.err().filter(|error| !matches!(error, Error::Cancelled)) {
            self.is_running = false;
            report(Report::Stopped(error));
        }
    }

    fn handle(&mut self, request: SearchRequest) -> Result<Option<Report>> {
        Ok(Some(match request {
            SearchRequest::Run | SearchRequest::Pause | SearchRequest::End => {
                self.is_running = matches!(request, SearchRequest::Run);
                return Ok(None);
            }
            SearchRequest::Draw(find, size) => {
                let pattern = self.search.object(&find)?;
                let camera = thumbnail::camera(&pattern.bounds().unwrap_or_else(Bounds::of_origin).grown(1), size);
                Report::Picture(find.code, thumbnail::image(&pattern, &camera, size))
            }
            SearchRequest::OpenObject(find) => self.for_window(self.search.object(&find)?)?,
            SearchRequest::OpenSoup(number) => self.for_window(self.search.soup(number)?)?,
            SearchRequest::SaveHaul(path) => {
                self.search.save_to(&mut RepeatedSave::new(&path)?)?;
                Report::Saved((path, None))
            }
            SearchRequest::Save(find, collections) => {
                Report::Saved(collections.save(&self.search.object(&find)?, &find.name, &Progress::current())?)
            }
        }))
    }

    fn for_window(&self, pattern: Pattern) -> Result<Report> {
        let copy = Pattern::empty_in(&self.universe, pattern.rule().clone()).union(&pattern)?;
        Ok(Report::Pattern(copy.with_comments(pattern.tagged_comments().clone())))
    }
}
