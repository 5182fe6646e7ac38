//! Obeying a pattern's own commands in the window, and playing its tour. The user can always take over.

use std::sync::Arc;
use std::time::{Duration, Instant};

use lifescope::Pattern;
use lifescope::tour::{Caption, Framing, Look, Tour};
use lifescope::viewer::{Bookmark, Rate, Script, Shot, Timing};
use lifescope::workspace::Speed;
use num_bigint::BigUint;

use super::guide_state::{Arrival, Narration, Touring};
use super::state::Tab;
use crate::document::{Action, Destination, Direction, Gesture, RunEnds};
use crate::ui::settings::Settings;

/// A tour whose camera moves in time with the generations stands still once a step has taken this long.
const SLOW_STEP: Duration = Duration::from_millis(200);
/// A tour says that it is waiting once a step has taken this long.
const LONG_WAIT: Duration = Duration::from_millis(700);

/// # In each frame
impl Tab {
    fn now(&self) -> &Pattern {
        &self.document.snapshot().pattern
    }

    fn framing(&self) -> Framing {
        let timeline = &self.document.snapshot().timeline;
        Framing::new(self.script(), timeline.latest_edit(timeline.start()))
    }

    /// Whether generations are passing, in a run or in a tour.
    pub fn is_playing(&self) -> bool {
        self.document.status.playing.is_some() || self.guide.is_touring()
    }

    /// Call this in each frame while the tab is in view, with the seconds since the last.
    pub(super) fn serve_guide(&mut self, settings: &Settings, seconds: f64) {
        if !self.canvas.viewport.rect.is_positive() {
            return;
        }
        self.keep_up_with_script(settings);
        if std::mem::take(&mut self.document.was_sent_elsewhere) || self.document.is_locked {
            self.guide.arrival = None;
            self.guide.touring.take_if(|it| it.tour.bookmark().is_none() || self.document.is_locked);
            self.guide.touring.iter_mut().for_each(|touring| touring.is_paused = true);
        }
        let is_opening = std::mem::take(&mut self.guide.is_opening);
        if std::mem::take(&mut self.guide.starts_tour) {
            self.visit_bookmark(0);
            self.canvas.viewport.finish_flight();
            self.start_tour(0);
        } else if is_opening && self.guide.obeyed.is_some() {
            self.show_opening();
        }
        self.finish_arrival();
        if self.guide.touring.is_some() {
            self.serve_tour(seconds);
        } else if self.canvas.viewport.is_guided && self.guide.bookmark.is_none() {
            self.keep_opening_view();
        }
    }

    fn keep_up_with_script(&mut self, settings: &Settings) {
        let script = settings.viewer_commands.then(|| self.script());
        let guide = &mut self.guide;
        if guide.obeyed.as_ref().map(Arc::as_ptr) != script.as_ref().map(Arc::as_ptr) {
            let before = std::mem::replace(&mut guide.obeyed, script.clone());
            let look_of = |script: &Option<Arc<Script>>| script.as_deref().map(Look::of).unwrap_or_default();
            if look_of(&before) != look_of(&script) || script.is_none() {
                guide.look = look_of(&script);
            }
            // An edit may have moved or removed the bookmark that it is at.
            let count = |script: &Option<Arc<Script>>| script.as_ref().map(|it| it.bookmarks.len());
            guide.bookmark.take_if(|_| count(&script) < count(&before));
            (guide.touring, guide.framing) = (None, None);
            self.canvas.viewport.is_guided &= script.is_some();
            self.set_ends();
        }
        let (guide, own) = (&mut self.guide, (settings.theme, settings.colouring, settings.grid_lines));
        if let Some(before) = guide.own_look.replace(own) {
            if (before.0, before.1) != (own.0, own.1) {
                guide.look = Look { has_grid_lines: guide.look.has_grid_lines, ..Look::default() };
            }
            guide.look.has_grid_lines.take_if(|_| before.2 != own.2);
        }
    }

    /// Tells the worker where a run stops or loops. A bookmark may have ends of its own.
    fn set_ends(&mut self) {
        let script = self.guide.obeyed.clone().unwrap_or_default();
        let shot =
            self.guide.bookmark.and_then(|index| script.bookmarks.get(index)).map_or(&script.opening, |it| &it.shot);
        let end =
            |of: fn(&Shot) -> &Option<Option<BigUint>>| of(shot).clone().or(of(&script.opening).clone()).flatten();
        self.document.worker.set_ends(RunEnds { stop_at: end(|it| &it.stop_at), loop_at: end(|it| &it.loop_at) });
    }

    fn set_rate(&mut self, rate: Option<&Rate>) {
        let (speed, step_size) = rate.map_or((Speed::Watch, 1u8.into()), Rate::as_speed);
        self.document.worker.set_step_size(step_size);
        self.document.set_speed(speed);
    }

    fn show_opening(&mut self) {
        let script = self.script();
        self.set_rate(script.opening.rate.as_ref());
        if script.has_opening_view() || !script.waypoints.is_empty() {
            let camera = self.framing().opening(self.now(), self.canvas.viewport.size());
            self.canvas.viewport.guide(camera);
            self.canvas.viewport.velocity = script.camera_step().map(|step| step.as_velocity());
        }
        let initial = script.bookmarks.iter().position(|it| it.is_initial);
        if let Some(index) = initial {
            self.visit_bookmark(index);
            self.canvas.viewport.finish_flight();
        }
        match &mut self.guide.arrival {
            Some(arrival) => arrival.plays |= script.plays_at_once,
            None if script.start_from.is_none() && !script.plays_at_once => {}
            None => self.go_to(script.start_from.as_ref(), script.plays_at_once, Gesture::begin()),
        }
    }

    /// Keeps fitting the pattern, or the box that the script tracks.
    fn keep_opening_view(&mut self) {
        let Some(script) = self.guide.obeyed.clone().filter(|it| it.opening.fits || it.track_box.is_some()) else {
            return;
        };
        let mut framing = self.guide.framing.take().unwrap_or_else(|| self.framing());
        let camera = framing.opening(self.now(), self.canvas.viewport.size());
        self.guide.framing = Some(framing);
        match script.opening.fits {
            true => self.canvas.viewport.drift_to(camera),
            false => self.canvas.viewport.viewport.camera.zoom_about([0.0; 2], camera.zoom()),
        }
    }

    fn go_to(&mut self, generation: Option<&BigUint>, plays: bool, gesture: Gesture) {
        let generation =
            generation.unwrap_or(self.now().generation()).max(self.document.snapshot().timeline.start()).clone();
        self.travel_in(generation.clone(), gesture);
        self.guide.arrival = Some(Arrival { generation, plays, gesture });
    }

    fn travel_in(&mut self, generation: BigUint, gesture: Gesture) {
        self.document.worker.send(Action::Travel(Destination::Generation(generation), Some(gesture)));
        self.document.refresh();
    }

    fn finish_arrival(&mut self) {
        // The camera must not follow anything until the canvas has made the jump too.
        let is_shown = self.canvas.generation().is_none_or(|it| it == self.now().generation());
        let Some(arrival) = self.guide.arrival.take_if(|_| is_shown && !self.document.status.is_behind) else { return };
        if self.guide.bookmark.is_some() {
            let step = self.guide.obeyed.as_ref().and_then(|script| script.camera_step());
            self.canvas.viewport.resume_following(step.map(|step| step.as_velocity()));
        }
        if arrival.plays && arrival.generation == *self.now().generation() {
            self.play_in(arrival.gesture);
        }
    }

    fn serve_tour(&mut self, seconds: f64) {
        let Some(Touring { tour, gesture, is_paused, asked_at }) = &mut self.guide.touring else { return };
        let (status, viewport) = (&self.document.status, &mut self.canvas.viewport);
        let (now, size) = (&status.snapshot.pattern, viewport.size());
        if !viewport.is_guided || status.playing.is_some() {
            // A tour of bookmarks waits while the user looks around. Waypoints give way to an ordinary run.
            let was_playing = !std::mem::replace(is_paused, true);
            if tour.bookmark().is_none() {
                self.end_tour(was_playing && status.playing.is_none());
            }
            return;
        }
        if *is_paused {
            return;
        }
        let is_slow = status.is_behind && asked_at.elapsed() > SLOW_STEP && tour.keeps_to_generations();
        let (look, bookmark) = (tour.look().clone(), tour.bookmark());
        tour.advance(if is_slow { 0.0 } else { seconds }, now, size);
        viewport.guide(tour.camera(now, size));
        if *tour.look() != look && self.guide.obeyed.is_some() {
            self.guide.look = tour.look().clone();
        }
        self.guide.bookmark = tour.bookmark().or(bookmark);
        let (due, gesture) = (tour.next_generation(now), *gesture);
        if tour.is_over() {
            self.finish_tour(gesture);
        } else if due != *now.generation() && !status.is_behind || tour.bookmark() != bookmark {
            *asked_at = Instant::now();
            self.travel_in(due, gesture);
        }
    }

    fn finish_tour(&mut self, gesture: Gesture) {
        let Shot { stop_at, loop_at, .. } = &self.script().opening;
        let is_at = |end: &Option<Option<BigUint>>| end.iter().flatten().any(|end| end == self.now().generation());
        let is_of_waypoints = self.guide.bookmark.is_none();
        let (loops, plays) = (is_of_waypoints && is_at(loop_at), is_of_waypoints && !is_at(stop_at));
        self.end_tour(plays && !loops);
        if loops {
            self.go_to(Some(&BigUint::ZERO), plays, gesture);
        }
    }
}

/// # Commands
impl Tab {
    /// The view, the generation and the speed of this moment. Watch has no speed of its own, and stands for none.
    pub fn present_bookmark(&self) -> Bookmark {
        let (status, viewport) = (&self.document.status, &self.canvas.viewport);
        let rate = match status.speed {
            Speed::Watch => None,
            Speed::Fastest => Some(Rate::of_speed(status.fixed_speed, &status.step_size)),
            fixed => Some(Rate::of_speed(fixed, &status.step_size)),
        };
        let shot = Shot { rate, ..self.script().shot_of(viewport.goal(), viewport.size()) };
        Bookmark { shot, generation: Some(self.now().generation().clone()), ..Bookmark::default() }
    }

    /// Flies to a bookmark, and takes up its generation and speed. A tour that is playing goes on from there.
    pub fn visit_bookmark(&mut self, index: usize) {
        let script = self.script();
        let Some(Bookmark { shot, generation, plays, .. }) = script.bookmarks.get(index) else { return };
        if self.guide.is_touring() {
            return self.start_tour(index);
        }
        (self.guide.touring, self.guide.bookmark, self.canvas.chase) = (None, Some(index), None);
        let viewport = &self.canvas.viewport;
        let camera = self.framing().view(shot, viewport.goal(), self.now(), viewport.size());
        self.canvas.viewport.follow(None);
        self.canvas.viewport.fly_to(&camera);
        self.places.is_at_current = false;
        if self.guide.obeyed.is_some() {
            self.guide.look.change_to(shot);
        }
        self.set_rate(shot.rate.as_ref().or(script.opening.rate.as_ref()));
        self.set_ends();
        self.go_to(generation.as_ref(), plays.unwrap_or(self.document.status.playing.is_some()), Gesture::begin());
    }

    /// Goes this many bookmarks on, round and round.
    pub fn step_through_bookmarks(&mut self, by: isize) {
        let count = self.script().bookmarks.len().max(1) as isize;
        let index = self.guide.bookmark.map_or(by.min(0), |current| current as isize + by);
        self.visit_bookmark(index.rem_euclid(count) as usize);
    }

    /// Plays the bookmarks from this one on, or else the waypoints from the start.
    pub fn start_tour(&mut self, index: usize) {
        self.canvas.chase = None;
        let (viewport, gesture) = (&self.canvas.viewport, Gesture::begin());
        if self.script().bookmarks.is_empty() {
            (self.guide.touring, self.guide.bookmark) = (None, None);
            self.canvas.viewport.guide(viewport.camera.clone());
            return self.go_to(Some(&BigUint::ZERO), true, gesture);
        }
        self.begin(Tour::of_bookmarks(self.framing(), index, &viewport.camera, self.now(), viewport.size()), gesture);
    }

    fn begin(&mut self, mut tour: Tour, gesture: Gesture) {
        let camera = tour.camera(self.now(), self.canvas.viewport.size());
        self.canvas.viewport.guide(camera);
        self.travel_in(tour.generation(), gesture);
        if self.guide.obeyed.is_some() && *tour.look() != Look::default() {
            self.guide.look = tour.look().clone();
        }
        (self.guide.bookmark, self.guide.arrival, self.document.was_sent_elsewhere) = (tour.bookmark(), None, false);
        self.guide.touring = Some(Touring { tour, gesture, is_paused: false, asked_at: Instant::now() });
    }

    /// Ends any tour. With `plays_on`, an ordinary run takes over at its speed.
    pub fn end_tour(&mut self, plays_on: bool) {
        self.guide.arrival = None;
        let Some(Touring { tour, .. }) = self.guide.touring.take() else { return };
        self.canvas.viewport.resume_following(None);
        if plays_on {
            self.set_rate(Some(tour.rate()));
            self.document.worker.play(Direction::Forward);
        }
    }

    /// Runs or pauses the pattern, or its tour.
    pub fn toggle_playing(&mut self) {
        let is_guided = self.canvas.viewport.is_guided;
        match &mut self.guide.touring {
            _ if self.document.status.playing.is_some() => self.document.worker.pause(),
            Some(touring) if !touring.is_paused => {
                touring.is_paused = true;
                self.document.worker.cancel();
            }
            Some(Touring { tour, .. }) if let Some(index) = tour.bookmark() => self.start_tour(index),
            Some(touring) if is_guided => touring.is_paused = false,
            _ => self.play_in(Gesture::begin()),
        }
    }

    /// Plays the waypoints that are still to come, unless the user has taken the camera.
    fn play_in(&mut self, gesture: Gesture) {
        let (script, now) = (self.script(), self.now());
        let is_at_start = now.generation() == self.document.snapshot().timeline.start();
        let is_to_come =
            |timing: &Timing| is_at_start || matches!(timing, Timing::Generation(it) if it > now.generation());
        let is_guided = self.canvas.viewport.is_guided && self.guide.bookmark.is_none();
        if is_guided && script.waypoints.iter().any(|it| is_to_come(&it.timing)) {
            self.begin(Tour::of_waypoints(self.framing(), now, self.canvas.viewport.size()), gesture);
        } else {
            self.guide.touring = None;
            self.document.worker.play(Direction::Forward);
        }
    }

    /// What a tour or the file's opening view has to say.
    pub fn narration(&self) -> Option<Narration> {
        let Some(Touring { tour, is_paused, asked_at, .. }) = &self.guide.touring else {
            let script = self.guide.obeyed.as_ref()?;
            let text = script.opening.caption.as_ref().map(|it| it.shown(|letter| self.now().value_of_code(letter)));
            let offers_tour = script.bookmarks.len() > 1 && self.guide.bookmark.is_none() && !self.guide.has_declined;
            let is_at_start = self.now().generation() == self.document.snapshot().timeline.start();
            return (is_at_start && (offers_tour || text.is_some())).then(|| {
                let caption = Caption { title: String::new(), text: text.unwrap_or_default() };
                Narration { caption, bookmark: None, is_tour: false, offers_tour, awaited: None }
            });
        };
        let is_held = tour.is_waiting(self.now()) || tour.keeps_to_generations() && self.document.status.is_behind;
        let awaited = (is_held && !is_paused && asked_at.elapsed() > LONG_WAIT).then(|| tour.generation());
        Some(Narration {
            caption: tour.caption(self.now()),
            bookmark: tour.bookmark(),
            is_tour: true,
            offers_tour: false,
            awaited,
        })
    }
}
