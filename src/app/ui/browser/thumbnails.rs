//! Drawing library patterns in the background. The patterns live in a small universe of their own, so that a huge file
//! in the list cannot take the memory of the user's patterns.

use std::path::Path;
use std::time::Duration;

use lifescope::format::Loader;
use lifescope::render::{Image, Scene, Theme};
use lifescope::{Bounds, CycleDetector, Error, Pattern, Progress, Result, Universe, Velocity, library};

use crate::task::Task;
use crate::ui::thumbnail;

/// Draws one pattern at a time. Requesting the same pattern again gives its next generation.
pub struct ThumbnailRenderer {
    universe: Universe,
    last: Option<PlayedPattern>,
    /// The name of the pattern that is being drawn, and the task that draws it.
    drawing: Option<(String, Task<(PlayedPattern, Image)>)>,
}

impl ThumbnailRenderer {
    pub fn new(universe: &Universe) -> Self {
        Self { universe: universe.clone(), last: None, drawing: None }
    }

    pub fn is_busy(&self) -> bool {
        self.drawing.is_some()
    }

    /// Starts to draw the named pattern, unless another request is in progress.
    pub fn request(&mut self, name: &str, size: [usize; 2], theme: Theme) {
        if self.is_busy() {
            return;
        }
        let last = self.last.take().filter(|last| last.name == name);
        let universe = self.universe.clone();
        let own_name = name.to_owned();
        let task = Task::spawn("thumbnail", move || {
            let played = last.map_or_else(|| PlayedPattern::open(own_name, &universe), PlayedPattern::advanced)?;
            let image = played.image(size, theme);
            Ok((played, image))
        });
        self.drawing = Some((name.into(), task));
    }

    /// Cancels the request in progress, unless its pattern is still wanted.
    pub fn cancel_unless(&self, is_wanted: impl Fn(&str) -> bool) {
        if let Some((_, task)) = self.drawing.as_ref().filter(|(name, _)| !is_wanted(name)) {
            task.cancel();
        }
    }

    /// Waits up to `timeout` for the request in progress. Returns the pattern's name with its picture or its error, or
    /// `None` if the request is unfinished or was cancelled.
    pub fn take(&mut self, timeout: Duration) -> Option<(String, Result<Image>)> {
        let outcome = self.drawing.as_ref()?.1.take_within(timeout)?;
        let (name, _) = self.drawing.take()?;
        match outcome {
            Ok((played, image)) => {
                self.last = Some(played);
                Some((name, Ok(image)))
            }
            Err(Error::Cancelled) => None,
            Err(error) => Some((name, Err(error))),
        }
    }
}

/// The pattern that was drawn last, with the area and velocity that its generations so far have revealed.
struct PlayedPattern {
    name: String,
    pattern: Pattern,
    /// Watches the first generations for a cycle. `early_bounds` holds the bounds of those generations.
    detector: Option<CycleDetector>,
    early_bounds: Vec<Option<Bounds>>,
    start: Pattern,
    velocity: Option<Velocity>,
    /// The area that holds every generation so far, as seen by a camera that moves at `velocity`.
    area: Bounds,
}

impl PlayedPattern {
    fn open(name: String, universe: &Universe) -> Result<Self> {
        let pattern = library::open(&Loader::new(universe, &Progress::current()), Path::new(&name))?.pattern;
        Ok(Self {
            name,
            detector: Some(CycleDetector::new(&pattern)),
            early_bounds: Vec::new(),
            start: pattern.clone(),
            velocity: None,
            area: pattern.bounds().unwrap_or_else(Bounds::of_origin),
            pattern,
        })
    }

    fn advanced(mut self) -> Result<Self> {
        const LONGEST_FOLLOWED_PERIOD: usize = 1000;
        let earlier_bounds = self.pattern.bounds();
        self.pattern.advance(1u8)?;
        if let (None, Some(bounds)) = (&self.velocity, self.pattern.bounds()) {
            self.area = self.area.union(&bounds);
        }
        let Some(detector) = &mut self.detector else { return Ok(self) };
        self.early_bounds.push(earlier_bounds);
        match detector.observe(&self.pattern)? {
            Some(cycle) => self.follow(Velocity::new(cycle.displacement, cycle.period).unwrap_or_default()),
            None if self.early_bounds.len() < LONGEST_FOLLOWED_PERIOD => return Ok(self),
            None => {}
        }
        Ok(Self { detector: None, ..self })
    }

    fn follow(&mut self, velocity: Velocity) {
        let followed = (0u32..).zip(&self.early_bounds).filter_map(|(age, bounds)| {
            let travelled = velocity.cells_between(self.start.generation(), &(self.start.generation() + age));
            bounds.as_ref().map(|bounds| bounds.moved_to(&(&bounds.corner() - &travelled)))
        });
        self.area = followed.reduce(|a, b| a.union(&b)).map_or(self.area.clone(), |area| area.grown(1));
        self.velocity = Some(velocity);
    }

    fn image(&self, size: [usize; 2], theme: Theme) -> Image {
        let mut camera = thumbnail::camera(&self.area, size);
        if let Some(velocity) = &self.velocity {
            camera.follow(velocity, self.start.generation(), self.pattern.generation());
        }
        Scene::new(&self.pattern, theme).image(&camera, size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_stays_in_its_preview_at_the_same_size() {
        let mut renderer = ThumbnailRenderer::new(&Universe::on_one_thread(16 << 20).unwrap());
        let frames = Vec::from_iter((0..50).map(|_| {
            renderer.request("lightweight-spaceship", [80, 60], Theme::Dark);
            renderer.take(Duration::from_secs(60)).unwrap().1.unwrap()
        }));
        assert!(frames[8] == frames[48] && frames[48] != frames[49]);
    }
}
