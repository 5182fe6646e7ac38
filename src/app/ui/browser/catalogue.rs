//! The library's entries, which are listed and then given their facts in the background.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use lifescope::library::{self, Collections, Entry, Facts, Survey};
use lifescope::{Options, Progress};

use crate::platform::lower_thread_priority;
use crate::task::Task;
use crate::ui::messages::{Messages, Severity};

/// What has come in is announced no more often than this, so that a list does not change in every frame.
const NEWS_INTERVAL: Duration = Duration::from_millis(300);

pub struct Catalogue {
    pub collections: Option<Collections>,
    pub added: Vec<PathBuf>,
    pub entries: Vec<Entry>,
    /// It changes when the entries or their facts have.
    pub version: u64,
    /// Whether facts are to be found. Until then only those of earlier runs are read, which costs no time.
    pub wants_facts: bool,
    /// The limits of the search for facts. The entries may take as much memory again.
    options: Options,
    entry_bytes: usize,
    /// The entries that have their facts, or that cannot be read.
    finished: usize,
    work: Option<(Receiver<News>, Task<()>)>,
    stage: Stage,
    /// Whether anything has come in since the version last changed, and when that was.
    has_news: bool,
    announced_at: Instant,
}

enum News {
    Entry(Box<Entry>),
    Facts(usize, Box<Facts>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Listing,
    Remembering,
    Surveying,
}

impl Catalogue {
    pub fn new(collections: Option<Collections>, options: Options) -> Self {
        let mut catalogue = Self {
            collections,
            added: Vec::new(),
            entries: Vec::new(),
            version: 0,
            wants_facts: false,
            options,
            entry_bytes: 0,
            finished: 0,
            work: None,
            stage: Stage::Listing,
            has_news: false,
            announced_at: Instant::now(),
        };
        catalogue.list();
        catalogue
    }

    /// Lists all the collections anew.
    pub fn list(&mut self) {
        let collections = self.collections.clone();
        self.added = collections.as_ref().and_then(|collections| collections.added().ok()).unwrap_or_default();
        (self.entries, self.entry_bytes, self.finished, self.version) = (Vec::new(), 0, 0, self.version + 1);
        self.wants_facts |= !self.added.is_empty();
        let (sender, news) = mpsc::channel();
        let send = move |entry: Entry| drop(sender.send(News::Entry(entry.into())));
        let task = Task::spawn("library index", move || {
            library::index(collections.as_ref(), &Progress::current(), &mut &send)
        });
        (self.work, self.stage) = (Some((news, task)), Stage::Listing);
    }

    fn survey(&mut self) {
        let survey = Survey::new(&self.entries, |_| self.wants_facts);
        let (collections, options) = (self.collections.clone(), self.options.clone());
        let (sender, news) = mpsc::channel();
        let task = Task::spawn("library facts", move || {
            lower_thread_priority();
            let send = |index, facts: Facts| drop(sender.send(News::Facts(index, facts.into())));
            survey.run(collections.as_ref(), &options, &Progress::current(), &send)
        });
        (self.work, self.stage) =
            (Some((news, task)), if self.wants_facts { Stage::Surveying } else { Stage::Remembering });
    }

    pub fn is_listing(&self) -> bool {
        self.work.is_some() && self.stage == Stage::Listing
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// The share of the entries that have their facts, while those are being found.
    pub fn progress(&self) -> Option<f64> {
        self.work
            .as_ref()
            .filter(|_| self.stage == Stage::Surveying)
            .map(|_| self.finished as f64 / self.entries.len().max(1) as f64)
    }

    /// Call this in each frame.
    pub fn poll(&mut self, messages: &mut Messages) {
        let outcome = self.work.as_ref().and_then(|(_, task)| task.take());
        for news in self.work.iter().flat_map(|(news, _)| news.try_iter()) {
            self.has_news = true;
            match news {
                News::Facts(index, facts) => {
                    let is_decided = |facts: &Facts| !facts.is_undecided();
                    let (is_final, earlier) = (is_decided(&facts), self.entries[index].facts.replace(*facts));
                    self.finished += usize::from(earlier.map_or(is_final, |it| !is_decided(&it)));
                }
                News::Entry(mut entry) => {
                    if self.entry_bytes as u64 > self.options.limits().0 / 2 {
                        entry.shorten();
                    }
                    self.entry_bytes += entry.bytes();
                    self.finished += usize::from(entry.error.is_some());
                    self.entries.push(*entry);
                }
            }
        }
        if self.has_news && (outcome.is_some() || self.announced_at.elapsed() > NEWS_INTERVAL) {
            (self.version, self.has_news, self.announced_at) = (self.version + 1, false, Instant::now());
        }
        if let Some(outcome) = outcome {
            self.work = None;
            outcome.unwrap_or_else(|error| messages.post(Severity::Warning, error));
        }
        if self.work.is_none() && (self.stage == Stage::Listing || self.stage == Stage::Remembering && self.wants_facts)
        {
            self.survey();
        }
    }
}
