//! Still and moving pictures of library patterns, as textures.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use egui::TextureHandle;
use lifescope::render::{Image, Theme};
use lifescope::{Message, Result, Universe};

use super::thumbnails::{Subject, ThumbnailRenderer};
use crate::ui::thumbnail;

/// Pictures that are out of view are dropped once all have this many pixels.
const MOST_PIXELS: usize = 6 << 20;

/// A pattern's picture, or why there is none.
pub type Thumbnail = std::result::Result<TextureHandle, Message>;

fn upload(ctx: &egui::Context, rendered: Result<Image>) -> Thumbnail {
    rendered.map(|image| thumbnail::upload(ctx, &image)).map_err(|error| Message::of(error.without_file()))
}

/// Still pictures, which are drawn as they are asked for.
pub struct Pictures {
    drawn: HashMap<Subject, Thumbnail>,
    /// What has been asked for in this frame, in order.
    wanted: Vec<Subject>,
    theme: Theme,
    renderer: ThumbnailRenderer,
}

impl Pictures {
    pub fn new(universe: &Universe) -> Self {
        Self {
            drawn: HashMap::new(),
            wanted: Vec::new(),
            theme: Theme::default(),
            renderer: ThumbnailRenderer::new(universe),
        }
    }

    pub fn clear(&mut self) {
        self.renderer.cancel_unless(|_| false);
        self.drawn.clear();
    }

    /// The picture, if it has been drawn. Until then, one of the same pattern at another generation stands in.
    pub fn get(&mut self, subject: Subject) -> Option<&Thumbnail> {
        let other = Subject { grows: !subject.grows, ..subject.clone() };
        self.wanted.push(subject.clone());
        self.drawn.get(&subject).or(self.drawn.get(&other))
    }

    /// Call this at the end of each frame. It spends a few milliseconds on the pictures that were asked for.
    pub fn draw(&mut self, ctx: &egui::Context, theme: Theme) {
        let wanted = std::mem::take(&mut self.wanted);
        if std::mem::replace(&mut self.theme, theme) != theme {
            self.clear();
        }
        if self.drawn.keys().map(|it| it.size[0] * it.size[1]).sum::<usize>() > MOST_PIXELS {
            self.drawn.retain(|subject, _| wanted.contains(subject));
        }
        self.renderer.cancel_unless(|subject| wanted.contains(subject));
        let deadline = Instant::now() + Duration::from_millis(3);
        loop {
            if let Some(subject) = wanted.iter().find(|subject| !self.drawn.contains_key(*subject)) {
                self.renderer.request(subject, theme);
                ctx.request_repaint();
            }
            let Some((subject, rendered)) = self.renderer.take(deadline.saturating_duration_since(Instant::now()))
            else {
                return;
            };
            self.drawn.insert(subject, upload(ctx, rendered));
        }
    }
}

/// One pattern that plays.
pub struct Player {
    renderer: ThumbnailRenderer,
    shown: Option<(Subject, Thumbnail)>,
    stepped_at: Instant,
    stops_at: Instant,
}

impl Player {
    pub fn new(universe: &Universe) -> Self {
        Self {
            renderer: ThumbnailRenderer::new(universe),
            shown: None,
            stepped_at: Instant::now(),
            stops_at: Instant::now(),
        }
    }

    /// Plays the pattern, and gives its latest picture. It stops soon after the user does, so that an untouched window is idle.
    pub fn play(&mut self, ctx: &egui::Context, subject: &Subject, theme: Theme) -> Option<&Thumbnail> {
        const INTERVAL: Duration = Duration::from_millis(66);
        self.renderer.cancel_unless(|drawn| drawn == subject);
        if let Some((drawn, rendered)) = self.renderer.take(Duration::ZERO) {
            self.shown = Some((drawn, upload(ctx, rendered)));
        }
        self.shown.take_if(|(shown, _)| shown != subject);
        if self.shown.is_none() || ctx.input(|input| !input.events.is_empty()) {
            self.stops_at = Instant::now() + Duration::from_secs(20);
        }
        if Instant::now() < self.stops_at && !matches!(self.shown, Some((_, Err(_)))) {
            if self.stepped_at.elapsed() >= INTERVAL && !self.renderer.is_busy() {
                self.renderer.request(subject, theme);
                self.stepped_at = Instant::now();
            }
            ctx.request_repaint_after(INTERVAL / 3);
        }
        self.shown.as_ref().map(|(_, picture)| picture)
    }
}
