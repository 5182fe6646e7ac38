//! Playing a script's bookmarks or waypoints, leg by leg.
//!
//! The tour says which generation is due, and the caller computes it and hands it back. A leg ends only when its last
//! generation is there, so a slow pattern delays the tour and never changes what it shows.

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::FromPrimitive;

use super::framing::Framing;
use super::look::Look;
use crate::number::ratio;
use crate::pattern::Pattern;
use crate::render::{Camera, Flight, Pixels, eased};
use crate::viewer::{Bookmark, Rate, Shot, Timing, Waypoint};

/// A leg that cuts to another view lasts at least this long, and one that changes the theme lasts for the other time. So
/// no script can make the picture flash.
const SHORTEST_CUT: f64 = 0.35;
const SHORTEST_THEME: f64 = 1.0;
/// The seconds for which a bookmark is shown: at least, for each character that is to be read, and at most.
const STAY: [f64; 3] = [3.0, 0.05, 15.0];
/// The seconds that a flight takes: at least, for each doubling of the zoom, and at most.
const FLIGHT: [f64; 3] = [0.8, 0.2, 8.0];
/// The seconds that a film plays on after the last waypoint: if the script has nothing to end it, and at most.
const COAST: [f64; 2] = [6.0, 30.0];

/// What is said at one point of a tour. Either part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// The bookmark's name.
    pub title: String,
    /// The caption itself.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The camera flies to this bookmark.
    Flight(usize),
    /// It stays there while the pattern plays.
    Stay(usize),
    Waypoint(usize),
    /// The pattern plays on after the last waypoint, until the script stops or loops.
    Coast,
    Over,
}

/// A tour that is being played.
#[derive(Clone)]
pub struct Tour {
    framing: Framing,
    stage: Stage,
    /// Whether it is for a film, which must have a length even if the script gives none, and must not go on for ever.
    is_filmed: bool,
    /// The cameras at the start of the leg, and as last given.
    from: Camera,
    camera: Camera,
    /// The first and last generation of the leg, and the seconds in which it goes from one to the other.
    generations: [BigUint; 2],
    playing_seconds: f64,
    seconds: f64,
    elapsed: f64,
    rate: Rate,
    is_linear: [bool; 3],
    look: Look,
}

impl Tour {
    fn before_start(framing: Framing, from: Camera, now: &Pattern) -> Self {
        let mut tour = Self {
            stage: Stage::Over,
            is_filmed: false,
            camera: from.clone(),
            from,
            generations: [now.generation.clone(), now.generation.clone()],
            playing_seconds: 0.0,
            seconds: 0.0,
            elapsed: 0.0,
            rate: Rate::default(),
            is_linear: [false; 3],
            look: Look::of(&framing.script),
            framing,
        };
        tour.take_settings(&Arc::clone(&tour.framing.script).opening);
        tour
    }

    /// A tour of the bookmarks, which flies from `camera` to the one with this index first.
    pub fn of_bookmarks(framing: Framing, index: usize, camera: &Camera, now: &Pattern, size: Pixels) -> Self {
        let mut tour = Self::before_start(framing, camera.clone(), now);
        tour.enter(Stage::Flight(index), now, size);
        tour
    }

    /// A tour of the waypoints that are still to come at the generation of `now`.
    pub fn of_waypoints(mut framing: Framing, now: &Pattern, size: Pixels) -> Self {
        let (script, opening) = (Arc::clone(&framing.script), framing.opening(now, size));
        let mut tour = Self::before_start(framing, opening, now);
        let (mut generation, mut passed) = (tour.framing.start.clone(), 0);
        for Waypoint { timing, shot } in &script.waypoints {
            match timing {
                Timing::Generation(end) if *end <= now.generation => generation.clone_from(end),
                Timing::Pause(_) if generation < now.generation => {}
                _ => break,
            }
            tour.camera = tour.framing.view(shot, &tour.camera, now, size);
            tour.take_settings(shot);
            passed += 1;
        }
        tour.enter(Stage::Waypoint(passed), now, size);
        tour
    }

    /// All that a film of the script shows: its bookmarks, or else its waypoints, or else a few seconds of its opening view.
    pub(crate) fn whole(mut framing: Framing, start: &Pattern, size: Pixels) -> Self {
        let script = Arc::clone(&framing.script);
        let Some(first) = script.bookmarks.first() else {
            let mut tour = Self { is_filmed: true, ..Self::of_waypoints(framing, start, size) };
            if script.waypoints.is_empty() {
                tour.enter(Stage::Coast, start, size);
            }
            return tour;
        };
        let opening = framing.opening(start, size);
        let camera = if script.has_opening_view() { opening } else { framing.view(&first.shot, &opening, start, size) };
        Self::of_bookmarks(framing, 0, &camera, start, size)
    }

    /// Whether it has come to its end.
    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    /// The index of the bookmark that it is at or flying to, if it is a tour of bookmarks.
    pub fn bookmark(&self) -> Option<usize> {
        if let Stage::Flight(index) | Stage::Stay(index) = self.stage { Some(index) } else { None }
    }

    /// The present speed.
    pub fn rate(&self) -> &Rate {
        &self.rate
    }

    /// The present colours.
    pub fn look(&self) -> &Look {
        &self.look
    }

    /// What is being said, over this generation.
    pub fn caption(&self, now: &Pattern) -> Caption {
        let (script, value_of) = (&self.framing.script, |letter| now.value_of_code(letter));
        let text_of = |shot: &Shot| shot.caption.as_ref().map(|it| it.shown(value_of)).unwrap_or_default();
        let [title, text] = match self.stage {
            // The first half of a flight still shows the last stop, which the next caption is not about.
            Stage::Flight(_) if self.elapsed < self.seconds / 2.0 => Default::default(),
            Stage::Flight(index) | Stage::Stay(index) => script.bookmarks[index].shown_name_and_caption(value_of),
            Stage::Waypoint(index) => [String::new(), text_of(&script.waypoints[index].shot)],
            Stage::Coast if script.waypoints.is_empty() => [String::new(), text_of(&script.opening)],
            Stage::Coast | Stage::Over => Default::default(),
        };
        Caption { title, text }
    }

    /// The generation that is due.
    pub fn generation(&self) -> BigUint {
        let [first, last] = &self.generations;
        let last = self.end().filter(|end| end < last).unwrap_or_else(|| last.clone());
        if self.elapsed >= self.seconds {
            return last;
        }
        let steps = self.elapsed * (self.playing_seconds / self.seconds) * f64::from(self.rate.per_second());
        (first + BigUint::from_f64(steps).unwrap_or_default() * self.rate.step()).min(last)
    }

    /// The generation to compute next in a live view. At a stop that has no speed of its own, the steps start small and at
    /// most double, so that a slow pattern still moves.
    pub fn next_generation(&self, now: &Pattern) -> BigUint {
        let (script, first) = (&self.framing.script, &self.generations[0]);
        let has_no_rate = |index: usize| script.bookmarks[index].shot.rate.is_none() && script.opening.rate.is_none();
        match self.stage {
            Stage::Stay(index) if has_no_rate(index) && now.generation >= *first => {
                self.generation().min(first + (&now.generation - first).max(8u8.into()) * 2u8)
            }
            _ => self.generation(),
        }
    }

    /// Whether the camera moves in time with the generations, so that time should stand while they are slow to come.
    pub fn keeps_to_generations(&self) -> bool {
        matches!(self.stage, Stage::Waypoint(_))
    }

    /// Whether only the lack of the generation that is due keeps it from going on.
    pub fn is_waiting(&self, now: &Pattern) -> bool {
        let is_at_end = self.elapsed >= self.seconds && !matches!(self.stage, Stage::Stay(_) | Stage::Over);
        is_at_end && now.generation != self.generation()
    }

    /// Lets time pass, while `now` is shown. It goes on to at most one new leg.
    pub fn advance(&mut self, seconds: f64, now: &Pattern, size: Pixels) {
        if self.end().is_some_and(|end| now.generation == end) {
            return self.enter(Stage::Over, now, size);
        }
        let has_shown_end = self.elapsed >= self.seconds;
        self.elapsed += seconds;
        if has_shown_end && !self.is_waiting(now) {
            self.camera(now, size);
            let next = match self.stage {
                Stage::Flight(index) => Stage::Stay(index),
                Stage::Stay(index) => Stage::Flight(index + 1),
                Stage::Waypoint(index) => Stage::Waypoint(index + 1),
                Stage::Coast | Stage::Over => Stage::Over,
            };
            self.enter(next, now, size);
            self.elapsed = seconds;
        }
    }

    /// The camera at this moment, for a view of `size` that shows `now`.
    pub fn camera(&mut self, now: &Pattern, size: Pixels) -> Camera {
        let script = Arc::clone(&self.framing.script);
        let share = if self.elapsed < self.seconds { self.elapsed / self.seconds } else { 1.0 };
        let mut view = |shot| self.framing.view(shot, &self.from, now, size);
        self.camera = match self.stage {
            Stage::Flight(index) => Flight::new(&self.from, &view(&script.bookmarks[index].shot), size).at(share),
            Stage::Stay(index) => {
                let (mut camera, step) =
                    (view(&script.bookmarks[index].shot), script.camera_step().unwrap_or_default());
                camera.follow(&step.as_velocity(), &self.generations[0], &now.generation);
                camera
            }
            Stage::Waypoint(index) => {
                let goal = view(&script.waypoints[index].shot);
                let shares = self.is_linear.map(|is_linear| if is_linear { share } else { eased(share) });
                // A straight way is LifeViewer's. Beyond its plane, that would soon lose sight of both ends.
                match is_near(&self.from, &goal, size) {
                    true => self.from.blended(&goal, shares, eased(share)),
                    false => Flight::new(&self.from, &goal, size).at(share),
                }
            }
            Stage::Coast => match script.waypoints.last() {
                Some(last) => view(&last.shot),
                None => self.framing.opening(now, size),
            },
            Stage::Over => self.camera.clone(),
        };
        self.camera.clone()
    }

    /// The generation at which the script stops or loops, if that is still to come. A tour of bookmarks has none.
    fn end(&self) -> Option<BigUint> {
        let Shot { stop_at, loop_at, .. } = &self.framing.script.opening;
        let ends = [stop_at, loop_at].into_iter().flatten().flatten();
        ends.filter(|&end| *end > self.generations[0] && self.bookmark().is_none()).min().cloned()
    }

    fn take_settings(&mut self, shot: &Shot) {
        self.look.change_to(shot);
        self.is_linear = [0, 1, 2].map(|part| shot.is_linear[part].unwrap_or(self.is_linear[part]));
        if let Some(rate) = &shot.rate {
            self.rate = rate.clone();
        }
    }

    fn enter(&mut self, stage: Stage, now: &Pattern, size: Pixels) {
        let script = Arc::clone(&self.framing.script);
        self.stage = match stage {
            Stage::Flight(index) if index >= script.bookmarks.len() => Stage::Over,
            Stage::Waypoint(index) if index >= script.waypoints.len() => Stage::Coast,
            stage => stage,
        };
        (self.from, self.elapsed) = (self.camera.clone(), 0.0);
        self.generations = [now.generation.clone(), now.generation.clone()];
        match self.stage {
            Stage::Flight(index) => self.plan_flight(&script.bookmarks[index], now, size),
            Stage::Stay(index) => self.plan_stay(&script.bookmarks[index], size),
            Stage::Waypoint(index) => self.plan_waypoint(&script.waypoints[index], now, size),
            Stage::Coast => match self.end() {
                Some(end) if self.is_filmed => self.play_to(end.min(self.generation_after(COAST[1]))),
                Some(end) => self.play_to(end),
                None => self.play_for(if self.is_filmed && script.waypoints.is_empty() { COAST[0] } else { 0.0 }),
            },
            Stage::Over => self.play_for(0.0),
        }
    }

    fn generation_after(&self, seconds: f64) -> BigUint {
        &self.generations[0] + self.rate.step() * (seconds * f64::from(self.rate.per_second())) as u64
    }

    fn play_for(&mut self, seconds: f64) {
        self.generations[1] = self.generation_after(seconds);
        (self.seconds, self.playing_seconds) = (seconds, seconds);
    }

    fn play_to(&mut self, last: BigUint) {
        let last = last.max(self.generations[0].clone());
        let steps = ratio(&(&last - &self.generations[0]), self.rate.step()).min(1e300);
        self.play_for(0.0);
        self.playing_seconds = steps / f64::from(self.rate.per_second());
        (self.seconds, self.generations[1]) = (self.playing_seconds, last);
    }

    fn plan_flight(&mut self, bookmark: &Bookmark, now: &Pattern, size: Pixels) {
        let goal = self.framing.view(&bookmark.shot, &self.from, now, size);
        let octaves = Flight::new(&self.from, &goal, size).octaves();
        let seconds = if goal == self.from { 0.0 } else { (FLIGHT[0] + FLIGHT[1] * octaves).min(FLIGHT[2]) };
        // On the way, the pattern plays at the slower of the two speeds.
        let next = self.rate_at(bookmark, &goal, size);
        self.rate =
            [next, self.rate.clone()].into_iter().min_by_key(|it| it.step() * it.per_second()).unwrap_or_default();
        self.look.change_to(&bookmark.shot);
        self.play_for(seconds);
        if let Some(generation) = &bookmark.generation {
            self.generations = [(); 2].map(|()| generation.max(&self.framing.start).clone());
        }
    }

    fn rate_at(&self, bookmark: &Bookmark, camera: &Camera, size: Pixels) -> Rate {
        let script = &self.framing.script;
        let given = bookmark.shot.rate.as_ref().or(script.opening.rate.as_ref());
        given.cloned().unwrap_or_else(|| Rate::for_watching(camera.zoom() - script.scale_log2(size)))
    }

    fn plan_stay(&mut self, bookmark: &Bookmark, size: Pixels) {
        // A Chinese character takes about as long to read as its three bytes of English would.
        let length = bookmark.shown_name_and_caption(|_| None).concat().len();
        self.rate = self.rate_at(bookmark, &self.from, size);
        self.play_for((STAY[0] + STAY[1] * length as f64).min(STAY[2]));
        let [first, last] = &mut self.generations;
        match (bookmark.plays, &bookmark.shot.stop_at) {
            (Some(false), _) => last.clone_from(first),
            (_, Some(Some(stop))) => *last = stop.clamp(&*first, &*last).clone(),
            _ => {}
        }
    }

    fn plan_waypoint(&mut self, Waypoint { timing, shot }: &Waypoint, now: &Pattern, size: Pixels) {
        let look = self.look.clone();
        self.take_settings(shot);
        match timing {
            Timing::Pause(seconds) => (self.seconds, self.playing_seconds) = (*seconds, 0.0),
            Timing::Generation(last) => self.play_to(last.clone()),
        }
        let goal = self.framing.view(shot, &self.from, now, size);
        let (octaves, screens) = self.from.distance_to(&goal, size);
        let is_cut = octaves > 0.25 || screens > 0.1 || (goal.angle() - self.from.angle()).abs() > 10.0;
        let shortest = if look != self.look { SHORTEST_THEME } else { f64::from(u8::from(is_cut)) * SHORTEST_CUT };
        self.seconds = self.seconds.max(shortest);
    }
}

/// Whether two views are within LifeViewer's plane of each other, or within a few screens.
fn is_near(from: &Camera, to: &Camera, size: Pixels) -> bool {
    const LONGEST_SIDE: f64 = 16_384.0;
    let closer = if from.zoom() > to.zoom() { [from, to] } else { [to, from] };
    let (_, screens) = closer[0].distance_to(closer[1], size);
    screens < 4.0 || screens * size[0].min(size[1]) < LONGEST_SIDE * closer[0].zoom().exp2()
}
