//! A thread that draws library patterns, in a store of its own so that it never waits for the document.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};

use egui::ColorImage;
use lifescope::analysis::displacement;
use lifescope::format::Loader;
use lifescope::{Bounds, Error, Pattern, Progress, Result, Universe, Velocity, library};

use crate::ui::thumbnail;

struct ThumbnailRequest {
    name: String,
    size: [usize; 2],
    progress: Progress,
}

/// A picture, and whether it has its own colours or is white and to be tinted; or why there is no picture.
pub type ThumbnailImage = std::result::Result<(ColorImage, bool), Error>;

/// It renders one request at a time. Requesting the same pattern again gives its next generation.
pub struct ThumbnailRenderer {
    requests: Sender<ThumbnailRequest>,
    images: Receiver<(String, Option<ThumbnailImage>)>,
    in_progress: Option<(String, Progress)>,
}

impl ThumbnailRenderer {
    /// `limit_bytes` is the document's memory limit. The renderer's own store is a fraction of that, in addition.
    pub fn spawn(limit_bytes: u64) -> Result<Self> {
        let memory = (limit_bytes / 16).clamp(16 << 20, 128 << 20);
        let ((requests, incoming), (sender, images), universe) =
            (mpsc::channel::<ThumbnailRequest>(), mpsc::channel(), Universe::on_one_thread(memory)?);
        let work = move || {
            let mut loaded = None;
            for request in incoming {
                let rendered = draw(&request, &universe, &mut loaded);
                let _ = sender.send((request.name, Some(rendered).filter(|_| !request.progress.is_cancelled())));
            }
        };
        std::thread::Builder::new().name("library pictures".into()).spawn(work).map_err(io::Error::other)?;
        Ok(Self { requests, images, in_progress: None })
    }

    pub fn is_busy(&self) -> bool {
        self.in_progress.is_some()
    }

    /// Does nothing while another request is in progress.
    pub fn request(&mut self, name: &str, size: [usize; 2]) {
        if self.in_progress.is_none() {
            let progress = Progress::new();
            self.in_progress = self
                .requests
                .send(ThumbnailRequest { name: name.into(), size, progress: progress.clone() })
                .ok()
                .map(|()| (name.into(), progress));
        }
    }

    /// Cancels the request in progress, unless its pattern is still wanted.
    pub fn cancel_unless(&self, is_wanted: impl Fn(&str) -> bool) {
        if let Some((_, progress)) = self.in_progress.as_ref().filter(|(name, _)| !is_wanted(name)) {
            progress.cancel();
        }
    }

    pub fn take(&mut self, timeout: std::time::Duration) -> Option<(String, ThumbnailImage)> {
        self.in_progress.as_ref()?;
        let (name, rendered) = self.images.recv_timeout(timeout).ok()?;
        self.in_progress = None;
        Some((name, rendered?))
    }
}

/// The pattern that was drawn last, and what its generations so far have shown.
struct LoadedPattern {
    name: String,
    start: Pattern,
    pattern: Pattern,
    /// The bounds of its first generations, until it has come back to its first shape.
    early_bounds: Vec<Option<Bounds>>,
    velocity: Option<Velocity>,
    /// It holds every generation, as seen by a camera that moves at that velocity.
    area: Bounds,
}

impl LoadedPattern {
    fn advance(&mut self, progress: &Progress) -> Result<()> {
        const LONGEST_FOLLOWED_PERIOD: usize = 1000;
        let is_watched = self.velocity.is_none() && self.early_bounds.len() < LONGEST_FOLLOWED_PERIOD;
        self.early_bounds.extend(is_watched.then(|| self.pattern.bounds()));
        self.pattern.advance_with(1u8, progress)?;
        if self.velocity.is_none() {
            self.area = self.pattern.bounds().iter().fold(self.area.clone(), |area, bounds| area.union(bounds));
        }
        let may_repeat = is_watched && self.pattern.population() == self.start.population();
        if let Some(by) = may_repeat.then(|| displacement(&self.start, &self.pattern, progress)).transpose()?.flatten()
        {
            let velocity = Velocity::new(by, self.early_bounds.len().into()).unwrap_or_default();
            let followed = (0u32..).zip(&self.early_bounds).filter_map(|(age, bounds)| {
                let travelled = velocity.cells_between(self.start.generation(), &(self.start.generation() + age));
                bounds.as_ref().map(|bounds| bounds.moved_to(&(&bounds.corner() - &travelled)))
            });
            self.area = followed.reduce(|a, b| a.union(&b)).map_or(self.area.clone(), |area| area.grown(1));
            self.velocity = Some(velocity);
        }
        Ok(())
    }
}

fn draw(
    request: &ThumbnailRequest,
    universe: &Universe,
    last: &mut Option<LoadedPattern>,
) -> Result<(ColorImage, bool)> {
    let loaded = match last.take().filter(|loaded| loaded.name == request.name) {
        Some(mut loaded) => loaded.advance(&request.progress).map(|()| loaded)?,
        None => {
            let pattern = library::open(&Loader::new(universe, &request.progress), Path::new(&request.name))?.pattern;
            let (name, area) = (request.name.clone(), pattern.bounds().unwrap_or_else(Bounds::of_origin));
            LoadedPattern { name, start: pattern.clone(), pattern, early_bounds: Vec::new(), velocity: None, area }
        }
    };
    let mut camera = thumbnail::camera(&loaded.area, request.size);
    if let Some(velocity) = &loaded.velocity {
        camera.follow(velocity, loaded.start.generation(), loaded.pattern.generation());
    }
    Ok(thumbnail::image(&last.insert(loaded).pattern, &camera, request.size))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_stays_in_its_preview_at_the_same_size() {
        let request =
            ThumbnailRequest { name: "lightweight-spaceship".into(), size: [80, 60], progress: Progress::new() };
        let (universe, mut last) = (Universe::on_one_thread(16 << 20).unwrap(), None);
        let frames: Vec<ColorImage> = (0..50).map(|_| draw(&request, &universe, &mut last).unwrap().0).collect();
        assert!(frames[8] == frames[48] && frames[48] != frames[49]);
    }
}
