//! What the browser lists, and the index and thumbnails that it is waiting for.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use egui::TextureHandle;
use lifescope::folders::Folders;
use lifescope::library::{self, Collections, Entry};
use lifescope::render::{Image, Theme};
use lifescope::{Message, Progress, Result, Universe};

use super::outline::{self, Row};
use super::thumbnails::ThumbnailRenderer;
use crate::task::Task;
use crate::ui::messages::{Messages, Severity};
use crate::ui::thumbnail;

const MAX_THUMBNAILS: usize = 600;

/// A pattern's picture, or why there is none.
pub(super) type Thumbnail = std::result::Result<TextureHandle, Message>;

pub struct Browser {
    pub collections: Option<Collections>,
    pub wants_focus: bool,
    pub(super) added: Vec<PathBuf>,
    pub(super) entries: Vec<Entry>,
    /// The entries as they are found, and the task that finds them.
    indexing: Option<(Receiver<Entry>, Task<()>)>,
    pub(super) query: String,
    pub(super) open_categories: HashSet<String>,
    /// The cached rows of the list. They are dropped when the entries, the query or the open categories change.
    pub(super) rows: Option<Vec<Row>>,
    pub(super) selected: Option<Entry>,
    pub(super) thumbnails: HashMap<String, Thumbnail>,
    /// The theme that the pictures were drawn in.
    theme: Theme,
    list_renderer: ThumbnailRenderer,
    pub(super) preview: Option<Thumbnail>,
    preview_renderer: ThumbnailRenderer,
    preview_stepped_at: Instant,
    preview_stops_at: Instant,
}

fn upload(ctx: &egui::Context, rendered: Result<Image>) -> Thumbnail {
    rendered.map(|image| thumbnail::upload(ctx, &image)).map_err(|error| Message::of(error.without_file()))
}

impl Browser {
    /// Creates the browser and starts to index the library. Thumbnails and previews are drawn in `universe`.
    pub fn new(folders: Option<&Folders>, universe: &Universe) -> Self {
        let mut browser = Self {
            collections: folders.map(Collections::of),
            wants_focus: false,
            added: Vec::new(),
            entries: Vec::new(),
            indexing: None,
            query: String::new(),
            open_categories: ["Showpieces".into()].into(),
            rows: None,
            selected: None,
            thumbnails: HashMap::new(),
            theme: Theme::default(),
            list_renderer: ThumbnailRenderer::new(universe),
            preview: None,
            preview_renderer: ThumbnailRenderer::new(universe),
            preview_stepped_at: Instant::now(),
            preview_stops_at: Instant::now(),
        };
        browser.reindex();
        browser
    }

    fn reindex(&mut self) {
        let collections = self.collections.clone();
        self.added = collections.as_ref().and_then(|collections| collections.added().ok()).unwrap_or_default();
        self.entries = Vec::new();
        self.rows = None;
        self.thumbnails.clear();
        let (sender, found) = mpsc::channel();
        let task = Task::spawn("library index", move || {
            library::index(collections.as_ref(), &Progress::current(), &mut |entry| drop(sender.send(entry)))
        });
        self.indexing = Some((found, task));
    }

    /// Sets the theme. If it has changed, the pictures are dropped so that they are drawn again.
    pub fn set_theme(&mut self, theme: Theme) {
        if std::mem::replace(&mut self.theme, theme) != theme {
            self.list_renderer.cancel_unless(|_| false);
            self.thumbnails.clear();
            self.preview = None;
        }
    }

    pub fn is_indexing(&self) -> bool {
        self.indexing.is_some()
    }

    pub fn receive_entries(&mut self, messages: &mut Messages) {
        let Some((found, task)) = &self.indexing else { return };
        let outcome = task.take();
        for entry in found.try_iter() {
            self.entries.push(entry);
            self.rows = None;
        }
        if let Some(outcome) = outcome {
            self.indexing = None;
            outcome.unwrap_or_else(|error| messages.post(Severity::Warning, error));
        }
    }

    /// Returns the search results, best first. With no query, returns the categories and the entries of the open ones.
    pub(super) fn lay_out_rows(&self) -> Vec<Row> {
        match self.query.trim() {
            "" => outline::rows(&self.entries, &self.open_categories),
            query => {
                Entry::search(&self.entries, query).into_iter().map(|index| Row::Entry { index, depth: 0 }).collect()
            }
        }
    }

    /// Draws the missing thumbnails of the `visible` entries, spending a few milliseconds of each frame on them.
    pub(super) fn draw_thumbnails(&mut self, ctx: &egui::Context, visible: &[String], side: usize) {
        if self.thumbnails.len() > MAX_THUMBNAILS {
            self.thumbnails.retain(|name, _| visible.contains(name));
        }
        self.list_renderer.cancel_unless(|name| visible.iter().any(|shown| shown == name));
        let deadline = Instant::now() + Duration::from_millis(3);
        loop {
            if let Some(name) = visible.iter().find(|name| !self.thumbnails.contains_key(*name)) {
                self.list_renderer.request(name, [side; 2], self.theme);
                ctx.request_repaint();
            }
            let Some((name, rendered)) = self.list_renderer.take(deadline.saturating_duration_since(Instant::now()))
            else {
                return;
            };
            self.thumbnails.insert(name, upload(ctx, rendered));
        }
    }

    pub(super) fn select(&mut self, entry: Entry) {
        self.preview_renderer.cancel_unless(|name| name == entry.name);
        if self.selected.as_ref().is_none_or(|selected| selected.name != entry.name) {
            self.preview = None;
        }
        self.selected = Some(entry);
        self.keep_playing();
    }

    /// Lets the preview play a while longer. It stops soon after the pointer does, so that an untouched window is idle.
    pub(super) fn keep_playing(&mut self) {
        self.preview_stops_at = Instant::now() + Duration::from_secs(12);
    }

    pub(super) fn play_preview(&mut self, ctx: &egui::Context, size: [usize; 2]) {
        const INTERVAL: Duration = Duration::from_millis(66);
        let Some(entry) = &self.selected else { return };
        if let Some((_, rendered)) = self.preview_renderer.take(Duration::ZERO).filter(|(name, _)| *name == entry.name)
        {
            self.preview = Some(upload(ctx, rendered));
        }
        if self.preview.is_none() || Instant::now() < self.preview_stops_at && matches!(self.preview, Some(Ok(_))) {
            if self.preview_stepped_at.elapsed() >= INTERVAL && !self.preview_renderer.is_busy() {
                self.preview_renderer.request(&entry.name, size, self.theme);
                self.preview_stepped_at = Instant::now();
            }
            ctx.request_repaint();
        }
    }

    /// Changes the list of collections, and then indexes the library again.
    pub fn change_collections(&mut self, messages: &mut Messages, change: impl FnOnce(&Collections) -> Result<()>) {
        if let Err(error) = self.collections.as_ref().map_or(Ok(()), change).map(|()| self.reindex()) {
            messages.post(Severity::Error, error);
        }
    }

    /// Adds a folder or an archive, and searches for it so that its patterns show.
    pub fn add_collection(&mut self, path: &Path, messages: &mut Messages) {
        let mut warning = None;
        self.change_collections(messages, |collections| collections.add(path).map(|given| warning = given));
        if let Some(warning) = warning {
            messages.post(Severity::Warning, warning);
        }
        self.query = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    }
}
