//! What a tab does for the sake of the view: pacing a run, proving a cycle, and going to places.

use lifescope::Pattern;
use lifescope::workspace::Speed;

use super::canvas::{Canvas, Chase, proved_ship_velocity};
use super::places::PlaceList;
use super::state::Tab;
use crate::task::Task;
use crate::ui::settings::Settings;

impl Tab {
    /// Call this in each frame while the tab is in view, with the seconds since the last.
    pub fn serve_view(&mut self, settings: &Settings, seconds: f64) {
        self.serve_guide(settings, seconds);
        let status = &self.document.status;
        let (pattern, revision) = (&status.snapshot.pattern, status.snapshot.timeline.revision());
        let is_running = status.playing.is_some();
        if status.speed == Speed::Watch {
            let (view, start) = (&self.canvas.viewport, status.snapshot.timeline.latest_edit(pattern.generation()));
            let may_hurry = is_running && view.velocity.is_none();
            let pace =
                self.watch.pace([start, pattern], &view.camera, view.size(), view.pixels_per_point.into(), may_hurry);
            self.document.worker.set_pace(pace);
        }
        // A known cycle lets the camera follow a ship, and lets steps keep to the period.
        self.cycle_search.take_if(|(searched, _)| *searched != revision);
        // The run's own first steps come first, or they would have to take turns with the search.
        let has_begun =
            *pattern.generation() >= status.snapshot.timeline.latest_edit(pattern.generation()).generation() + 4u8;
        if is_running && has_begun && self.cycle_search.is_none() && pattern.known_cycle().is_none() {
            let pattern = pattern.clone();
            let task = Task::spawn("cycle", move || pattern.seek_cycle().map(drop));
            task.progress().set_in_background(true);
            self.cycle_search = Some((revision, task));
        }
    }

    /// The generation that changes are counted from: the pinned one, or else the last edit.
    pub fn compared_generation(&self) -> Pattern {
        let snapshot = self.document.snapshot();
        self.pinned.as_ref().unwrap_or_else(|| snapshot.timeline.latest_edit(snapshot.pattern.generation())).clone()
    }
}

impl PlaceList {
    /// Flies to a place, and follows it if it is moving. `now` is the generation that is shown.
    pub fn visit(&mut self, index: usize, canvas: &mut Canvas, now: &Pattern) {
        let Some((place, then)) = self.places.get(index).zip(self.pattern.as_ref()) else { return };
        (self.current, self.is_at_current) = (Some(index), true);
        canvas.viewport.let_go();
        let mut area = place.bounds.clone();
        canvas.chase = None;
        if place.is_whole() {
            return canvas.viewport.fit(now.subject().as_ref());
        }
        match proved_ship_velocity(now) {
            Some(velocity) => {
                let moved = velocity.cells_between(then.generation(), now.generation());
                area = area.moved_to(&(&area.corner() + &moved));
            }
            None => canvas.chase = self.leading_cell(index).map(|cell| Chase::start(then, cell, false)),
        }
        canvas.viewport.frame(&area);
    }
}
