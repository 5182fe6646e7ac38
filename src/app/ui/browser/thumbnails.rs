//! Drawing library patterns in the background. The patterns live in a small universe of their own, so that a huge file
//! in the list cannot take the memory of the user's patterns.

use std::path::Path;
use std::time::Duration;

use lifescope::format::Loader;
use lifescope::render::{Image, Scene, Theme};
use lifescope::tour::Framing;
use lifescope::{Bounds, CycleDetector, Error, Pattern, Progress, Result, Universe, Velocity, library};

use crate::task::Task;
use crate::ui::thumbnail;

/// A picture of a library pattern.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    /// The name that opens the pattern.
    pub name: String,
    pub size: [usize; 2],
    /// Whether it may grow, and is then shown once it has.
    pub grows: bool,
}

impl Subject {
    /// The pattern as it starts, for a rectangle of this size in points.
    pub fn new(name: &str, size: egui::Vec2, ui: &egui::Ui) -> Self {
        let size = [size.x, size.y].map(|side| (side * ui.pixels_per_point()).round().max(8.0) as usize);
        Self { name: name.into(), size, grows: false }
    }

    pub fn at_its_start(self) -> Self {
        Self { grows: false, ..self }
    }
}

/// Draws one pattern at a time. Requesting the same pattern again gives its next generation.
pub struct ThumbnailRenderer {
    universe: Universe,
    last: Option<PlayedPattern>,
    /// What is being drawn, and the task that draws it.
    drawing: Option<(Subject, Task<(PlayedPattern, Image)>)>,
}

impl ThumbnailRenderer {
    pub fn new(universe: &Universe) -> Self {
        Self { universe: universe.clone(), last: None, drawing: None }
    }

    pub fn is_busy(&self) -> bool {
        self.drawing.is_some()
    }

    /// Starts to draw the pattern, unless another request is in progress.
    pub fn request(&mut self, subject: &Subject, theme: Theme) {
        if self.is_busy() {
            return;
        }
        let last = self.last.take().filter(|last| last.subject == *subject);
        let universe = self.universe.clone();
        let own = subject.clone();
        let task = Task::spawn("thumbnail", move || {
            let played = last.map_or_else(|| PlayedPattern::open(own, &universe), PlayedPattern::advanced)?;
            let image = played.image(theme);
            Ok((played, image))
        });
        self.drawing = Some((subject.clone(), task));
    }

    /// Cancels the request in progress, unless its pattern is still wanted.
    pub fn cancel_unless(&self, is_wanted: impl Fn(&Subject) -> bool) {
        if let Some((_, task)) = self.drawing.as_ref().filter(|(subject, _)| !is_wanted(subject)) {
            task.cancel();
        }
    }

    /// Waits up to `timeout` for the request in progress. Returns the subject with its picture or its error, or
    /// `None` if the request is unfinished or was cancelled.
    pub fn take(&mut self, timeout: Duration) -> Option<(Subject, Result<Image>)> {
        let outcome = self.drawing.as_ref()?.1.take_within(timeout)?;
        let (subject, _) = self.drawing.take()?;
        match outcome {
            Ok((played, image)) => {
                self.last = Some(played);
                Some((subject, Ok(image)))
            }
            Err(Error::Cancelled) => None,
            Err(error) => Some((subject, Err(error))),
        }
    }
}

/// The pattern that was drawn last, with the area and velocity that its generations so far have revealed.
struct PlayedPattern {
    subject: Subject,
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
    fn open(subject: Subject, universe: &Universe) -> Result<Self> {
        // One endless file must not keep the other pictures waiting.
        let limited = Progress::current().within(Duration::from_secs(5));
        let pattern = match library::open(&Loader::new(universe, &limited), Path::new(&subject.name)) {
            Err(Error::Cancelled) if !Progress::current().is_cancelled() => return Err(Error::TooLarge),
            loaded => loaded?.pattern,
        };
        let script = pattern.script();
        let pattern = match &script.start_from {
            Some(goal) if goal > pattern.generation() => {
                limited.watch(|| pattern.advanced(goal - pattern.generation())).unwrap_or(pattern)
            }
            _ if subject.grows && !script.has_opening_view() => grown(pattern),
            _ => pattern,
        };
        Ok(Self {
            subject,
            detector: Some(CycleDetector::new(&pattern)),
            early_bounds: Vec::new(),
            start: pattern.clone(),
            velocity: None,
            area: pattern.subject().unwrap_or_else(Bounds::of_origin),
            pattern,
        })
    }

    fn advanced(mut self) -> Result<Self> {
        const LONGEST_FOLLOWED_PERIOD: usize = 1000;
        let earlier_bounds = self.pattern.bounds();
        self.pattern.advance(1u8)?;
        if let (None, Some(bounds)) = (&self.velocity, self.pattern.subject()) {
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

    fn image(&self, theme: Theme) -> Image {
        let size = self.subject.size;
        let mut camera = thumbnail::camera(&self.area, size);
        if let Some(velocity) = &self.velocity {
            camera.follow(velocity, self.start.generation(), self.pattern.generation());
        }
        if self.start.script().has_opening_view() {
            camera =
                Framing::new(self.start.script(), &self.start).opening(&self.pattern, size.map(|side| side as f64));
        }
        Scene::new(&self.pattern, theme).image(&camera, size)
    }
}

/// A generation at which a small pattern that grows shows how it does. Any other pattern stays as it is.
fn grown(start: Pattern) -> Pattern {
    const LAST_GENERATION_LOG2: u32 = 10;
    let sides = |pattern: &Pattern| {
        pattern.bounds().map_or([0; 2], |it| {
            let [width, height] = [it.width, it.height].map(|side| u32::try_from(side).unwrap_or(u32::MAX));
            [width.min(height), width.max(height)]
        })
    };
    let ([short, long], limited) = (sides(&start), Progress::current().within(Duration::from_millis(200)));
    let mut now = start.clone();
    // A replicator has the most cells just before a power of two.
    for log2 in (0..LAST_GENERATION_LOG2).filter(|_| short < 128) {
        let is_large = sides(&now)[0] >= (2 * short).max(60) || sides(&now)[1] >= long.saturating_mul(3).max(120);
        if is_large || now.advance_with(1u32 << log2, &limited).is_err() {
            break;
        }
    }
    if now.population() * 2u8 > start.population() * 3u8 { now } else { start }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_stays_in_its_preview_at_the_same_size() {
        let mut renderer = ThumbnailRenderer::new(&Universe::on_one_thread(16 << 20).unwrap());
        let frames = Vec::from_iter((0..50).map(|_| {
            renderer
                .request(&Subject { name: "lightweight-spaceship".into(), size: [80, 60], grows: true }, Theme::Dark);
            renderer.take(Duration::from_secs(60)).unwrap().1.unwrap()
        }));
        assert!(frames[8] == frames[48] && frames[48] != frames[49]);
    }

    #[test]
    fn no_showpiece_is_a_dot() {
        let mut renderer = ThumbnailRenderer::new(&Universe::on_one_thread(16 << 20).unwrap());
        for name in ["fredkins-replicator", "square-snowflake", "sierpinski-triangle"] {
            renderer.request(&Subject { name: name.into(), size: [200, 140], grows: true }, Theme::Dark);
            let picture = renderer.take(Duration::from_secs(60)).unwrap().1.unwrap();
            assert!(picture.shades.iter().filter(|&&shade| shade != 0).count() > 500, "{name}");
        }
    }
}
