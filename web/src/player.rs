//! One open pattern with its camera, its speed and its tour.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use lifescope::library::Entry;
use lifescope::number::{abbreviated, parse_integer, ratio};
use lifescope::render::{Camera, Colouring, Flight, Pixels};
use lifescope::tour::{Caption, Framing, Look, Overlay, Tour};
use lifescope::viewer::{Rate, Script, Timing, Waypoint};
use lifescope::workspace::{Speed, Watch, Workspace};
use lifescope::{BigInt, BigUint, Bounds, Instant, Place, Progress, Result, Universe};

use crate::drawing::{Artist, View};
use crate::protocol::{About, Command, Input, Status};
use crate::travel::Travel;

/// A jump is announced once it has taken this long.
const LONG_WAIT: Duration = Duration::from_millis(400);
const LONGEST_SEARCH_FOR_PLACES: Duration = Duration::from_secs(20);
const FRAME: Duration = Duration::from_millis(16);

pub struct Player {
    travel: Travel,
    script: Arc<Script>,
    artist: Artist,
    look: Look,
    colouring: Option<Colouring>,
    /// The view's size in pixels. It is zero until the first frame.
    size: Pixels,
    camera: Camera,
    /// The view that a workspace was saved in.
    saved_camera: Option<Camera>,
    flight: Option<(Flight, Instant)>,
    /// Whether the camera keeps the pattern in view.
    is_automatic: bool,
    speed: Speed,
    step_size: BigUint,
    watch: Watch,
    /// The next step of a run, and the time between steps.
    pace: (BigUint, Duration),
    is_playing: bool,
    stepped_at: Instant,
    framed_at: Instant,
    tour: Option<Tour>,
    places: Option<Vec<Place>>,
}

impl Player {
    pub fn new(Workspace { timeline, now, view, .. }: Workspace) -> Self {
        let script = timeline.script();
        let rate = script.opening.rate.as_ref().map(Rate::as_speed);
        let saved =
            view.as_ref().filter(|view| view.speed != Speed::Fastest).map(|view| (view.speed, view.step_size.clone()));
        let (speed, step_size) = saved.or(rate).unwrap_or((Speed::Watch, 1u8.into()));
        Self {
            artist: Artist::new(&now, Overlay::new(Arc::clone(&script))),
            travel: Travel::new(timeline, now),
            look: Look::of(&script),
            colouring: None,
            size: [0.0; 2],
            camera: Camera::default(),
            is_automatic: view.is_none() && !script.has_opening_view(),
            saved_camera: view.map(|view| view.camera),
            flight: None,
            speed,
            step_size,
            watch: Watch::default(),
            pace: (1u8.into(), FRAME),
            is_playing: false,
            stepped_at: Instant::now(),
            framed_at: Instant::now(),
            tour: None,
            places: None,
            script,
        }
    }

    pub fn universe(&self) -> &Universe {
        self.travel.now.universe()
    }

    pub fn about(&self) -> About {
        let (now, entry) = (&self.travel.now, Entry::of(&self.travel.now));
        let names = self.script.bookmarks.iter().map(|it| it.shown_name_and_caption(|_| None)[0].clone());
        let named = |(number, name): (u32, String)| if name.is_empty() { tr!("bookmark-number", number) } else { name };
        let skipped = Some(self.script.skipped_commands()).filter(|names| !names.is_empty());
        let skipped = skipped.map(|names| tr!("commands-skipped", names = names.join(", ")));
        About {
            title: entry.shown_title(),
            rule: now.rule().to_string(),
            description: [entry.prose()].into_iter().chain(skipped).collect::<Vec<_>>().join(" "),
            warnings: now.warnings().iter().map(ToString::to_string).collect(),
            stops: (1..).zip(names).map(named).collect(),
            has_tour: self.script.has_tour(),
        }
    }

    pub fn write_start(&self, bytes: &mut Vec<u8>) -> Result<()> {
        let timeline = &self.travel.timeline;
        timeline
            .latest_edit(timeline.start())
            .clone()
            .with_comments(timeline.comments().clone())
            .write_with_rule_file(bytes)
    }

    /// Carries out the commands, works for one slice of time, and draws what has changed.
    pub fn frame(&mut self, Input { size, scale, theme, commands }: Input, texels: &mut Vec<u8>) -> Status {
        let is_first = std::mem::replace(&mut self.size, size.map(|side| side.clamp(1.0, 8192.0))) == [0.0; 2];
        let opened = if is_first { self.show_opening() } else { Ok(()) };
        let performed = opened.and_then(|()| commands.into_iter().try_for_each(|it| self.perform(it, is_first)));
        let failure = performed.and_then(|()| self.pass_time(scale)).err();
        if failure.is_some() {
            self.stop();
        }
        let (now, timeline, goal) = (&self.travel.now, &self.travel.timeline, self.travel.goal());
        let is_running = self.is_playing || goal.is_some();
        let view = View {
            camera: &self.camera,
            size: self.size,
            theme,
            look: &self.look,
            colouring: self.colouring,
            is_running,
        };
        let due_in = match goal {
            Some(_) => Some(Duration::ZERO),
            None if self.flight.is_some() || self.is_playing && (self.tour.is_some() || self.is_automatic) => {
                Some(FRAME)
            }
            None => self.is_playing.then(|| self.pace.1.saturating_sub(self.stepped_at.elapsed()).max(FRAME / 4)),
        };
        let toured = self.tour.as_ref().map(|tour| tour.rate().as_speed());
        let (speed, step_size) = toured.unwrap_or_else(|| (self.speed, self.step_size.clone()));
        Status {
            generation: [now.generation().to_string(), abbreviated(now.generation())],
            population: [now.live_population().to_string(), abbreviated(&now.live_population())],
            share: ratio(&(now.generation() - timeline.start()), &(timeline.end() - timeline.start()).max(1u8.into())),
            speed: speed.describe(&step_size),
            is_playing: self.is_playing,
            going_to: goal.filter(|it| it.1 > LONG_WAIT).map(|it| match self.travel.is_short_of_memory() {
                true => tr!("web-going-slowly", generation = abbreviated(it.0)),
                false => tr!("going-to-generation", generation = abbreviated(it.0)),
            }),
            due_in: due_in.map(|time| time.as_secs_f64() * 1000.0),
            caption: self.tour.as_ref().map(|tour| tour.caption(now)).map(|Caption { title, text }| [title, text]),
            stop: self.tour.as_ref().and_then(Tour::bookmark),
            places: self.places.as_ref().map(|places| places.iter().map(|place| place.kind.name()).collect()),
            failure: failure.map(|error| error.to_string()),
            drawing: self.artist.draw(now, view, texels),
        }
    }

    fn framing(&self) -> Framing {
        let timeline = &self.travel.timeline;
        Framing::new(Arc::clone(&self.script), timeline.latest_edit(timeline.start()))
    }

    fn show_opening(&mut self) -> Result<()> {
        if let Some(camera) = self.saved_camera.take() {
            self.camera = camera;
            return Ok(());
        }
        self.camera = match self.script.has_opening_view() {
            true => self.framing().opening(&self.travel.now, self.size),
            false => self.fitting(&self.whole().grown(8)),
        };
        if self.script.plays_at_once {
            self.play();
        }
        self.script.start_from.as_ref().map_or(Ok(()), |generation| self.travel.go_to(generation))
    }

    fn whole(&self) -> Bounds {
        self.travel.now.area_to_show().unwrap_or_else(Bounds::of_origin)
    }

    fn fitting(&self, area: &Bounds) -> Camera {
        self.camera.fitted_to(area, self.size)
    }

    fn fly_to(&mut self, goal: &Camera) {
        (self.tour, self.flight) = (None, Some((Flight::new(&self.camera, goal, self.size), Instant::now())));
    }

    fn starts_waypoints(&self) -> bool {
        let moves_on = |waypoint: &Waypoint| matches!(waypoint.timing, Timing::Generation(_));
        let is_new = !self.is_playing || self.script.waypoints.iter().any(moves_on);
        is_new && !self.script.waypoints.is_empty() && self.travel.now.generation() == self.travel.timeline.start()
    }

    fn play(&mut self) {
        self.framed_at = Instant::now();
        if self.tour.is_none() && self.starts_waypoints() {
            self.tour = Some(Tour::of_waypoints(self.framing(), &self.travel.now, self.size));
        }
        self.is_playing = true;
    }

    fn stop(&mut self) {
        self.is_playing = false;
        self.travel.stop();
    }

    /// Ends any run or tour, and goes to a generation.
    fn jump(&mut self, generation: BigInt) -> Result<()> {
        self.is_playing = false;
        // The tour's view was for another generation.
        self.is_automatic |= self.tour.take().is_some();
        self.travel.go_to(&generation.to_biguint().unwrap_or_default())
    }

    fn take_camera(&mut self) -> &mut Camera {
        if self.tour.take().is_some() {
            self.stop();
        }
        (self.flight, self.is_automatic) = (None, false);
        &mut self.camera
    }

    fn perform(&mut self, command: Command, is_first: bool) -> Result<()> {
        let timeline = &self.travel.timeline;
        // Steps that come during a step are added to it.
        let aim = self.travel.goal().filter(|_| !self.is_playing).map_or(self.travel.now.generation(), |it| it.0);
        let aim = BigInt::from(aim.clone());
        match command {
            Command::Play => self.play(),
            Command::Stop => self.stop(),
            Command::Step { by, single: true } => self.jump(aim + by)?,
            Command::Step { by, .. } => self.jump(aim + BigInt::from(self.pace.0.clone()) * by)?,
            Command::Jump { to } => {
                let number = parse_integer(&to).map_err(io::Error::other)?;
                self.jump(if to.trim_start().starts_with(['+', '-']) { aim + number } else { number })?;
            }
            Command::Reset => {
                self.jump(BigInt::ZERO)?;
                self.is_automatic |= !self.script.has_opening_view();
            }
            Command::Seek { share } => {
                let parts = (share.clamp(0.0, 1.0) * 65536.0) as u32;
                self.jump((timeline.start() + (((timeline.end() - timeline.start()) * parts) >> 16u8)).into())?;
            }
            Command::Speed { by: 0 } => (self.speed, self.step_size) = (Speed::Watch, 1u8.into()),
            Command::Speed { by } => {
                let rate = &self.pace.0 * 1000u32 / self.pace.1.as_millis().max(1);
                let present = if self.speed.is_automatic() { nearest_speed(&rate) } else { self.speed };
                self.speed = Speed::at_notch(present.notch().saturating_add_signed(by));
            }
            Command::Pan { by } => self.take_camera().pan(by),
            Command::Zoom { by, at } => {
                let camera = self.take_camera();
                camera.zoom_about(at, camera.zoom() + by);
            }
            Command::Fit => {
                self.fly_to(&self.fitting(&self.whole()));
                self.is_automatic = true;
            }
            Command::Colours { colouring } => self.colouring = colouring,
            Command::FindPlaces => {
                let places = || self.travel.now.places_since(timeline.latest_edit(self.travel.now.generation()));
                self.places = Some(Progress::new().within(LONGEST_SEARCH_FOR_PLACES).watch(places)?);
            }
            Command::Place { index } => {
                if let Some(goal) = self.places.iter().flatten().nth(index).map(|place| self.fitting(&place.bounds)) {
                    self.fly_to(&goal);
                    self.is_automatic = false;
                }
            }
            Command::Tour { .. } if self.script.bookmarks.is_empty() => {
                self.stop();
                self.travel.now = self.travel.timeline.latest_edit(self.travel.timeline.start()).clone();
                self.tour = None;
                self.play();
            }
            Command::Tour { stop } => {
                let (stop, now) = (stop % self.script.bookmarks.len(), &self.travel.now);
                if is_first {
                    self.camera = self.framing().view(&self.script.bookmarks[stop].shot, &self.camera, now, self.size);
                }
                self.tour = Some(Tour::of_bookmarks(self.framing(), stop, &self.camera, now, self.size));
                (self.flight, self.is_automatic) = (None, false);
                self.travel.stop();
                self.play();
            }
            Command::EndTour => _ = self.take_camera(),
        }
        Ok(())
    }

    fn pass_time(&mut self, scale: f64) -> Result<()> {
        let seconds = std::mem::replace(&mut self.framed_at, Instant::now()).elapsed().as_secs_f64().min(0.25);
        let (now, timeline) = (&self.travel.now, &self.travel.timeline);
        let (before, track) = (now.generation().clone(), self.script.camera_step().map(|step| step.as_velocity()));
        self.pace = match self.speed {
            Speed::Watch => {
                let patterns = [timeline.latest_edit(&before), now];
                let pace =
                    self.watch.pace(patterns, &self.camera, self.size, scale, self.is_playing && track.is_none());
                let pace = pace.for_steps_of(if self.is_playing { self.travel.took } else { Duration::ZERO });
                // A step at most doubles the distance from the start, so that a slow pattern still moves.
                (pace.step(now, &self.step_size, (&before - timeline.start()).bits() as u32), pace.interval)
            }
            speed => (&self.step_size << speed.step_log2(), speed.interval()),
        };
        match self.is_playing {
            // A loop has come round, so its waypoints are played again.
            true if self.tour.is_none() && self.travel.goal().is_none() && self.starts_waypoints() => self.play(),
            true if self.tour.is_some() => self.serve_tour(seconds)?,
            true if self.travel.goal().is_none() && self.stepped_at.elapsed() + FRAME / 4 >= self.pace.1 => {
                self.step_on()?
            }
            _ => {}
        }
        self.travel.work()?;

        let now = &self.travel.now;
        let has_moved = *now.generation() != before;
        self.places.take_if(|_| has_moved && !self.is_playing);
        if let Some(tour) = &mut self.tour {
            self.camera = tour.camera(now, self.size);
        } else if let Some((flight, started)) = &self.flight {
            let share = started.elapsed().div_duration_f64(flight.duration().max(FRAME));
            self.camera = flight.at(share.min(1.0));
            self.flight.take_if(|_| share >= 1.0);
        } else if let Some(velocity) = track {
            self.camera.follow(&velocity, &before, now.generation());
        } else if self.is_automatic && (has_moved || self.is_playing) {
            self.keep_in_view(seconds);
        }
        Ok(())
    }

    /// Takes the next step of a run, unless the script stops or loops here.
    fn step_on(&mut self) -> Result<()> {
        let (now, opening) = (self.travel.now.generation().clone(), &self.script.opening);
        let [stop, turn] = [&opening.stop_at, &opening.loop_at].map(|end| end.clone().flatten());
        self.stepped_at = Instant::now();
        if turn.as_ref() == Some(&now) {
            return self.travel.go_to(&BigUint::ZERO);
        }
        let goal =
            stop.iter().chain(&turn).filter(|&end| *end > now).fold(&now + &self.pace.0, |a, b| a.min(b.clone()));
        self.is_playing = stop.as_ref() != Some(&goal);
        self.travel.go_to(&goal)
    }

    fn serve_tour(&mut self, seconds: f64) -> Result<()> {
        let Some(tour) = &mut self.tour else { return Ok(()) };
        let (now, stop, is_behind) = (&self.travel.now, tour.bookmark(), self.travel.goal().is_some());
        tour.advance(if is_behind && tour.keeps_to_generations() { 0.0 } else { seconds }, now, self.size);
        self.look = tour.look().clone();
        if tour.is_over() {
            // After waypoints the pattern plays on, unless the script stops it.
            let is_at_stop = self.script.opening.stop_at.iter().flatten().any(|end| end == now.generation());
            (self.speed, self.step_size) =
                if stop.is_none() { tour.rate().as_speed() } else { (self.speed, self.step_size.clone()) };
            (self.tour, self.is_playing) = (None, stop.is_none() && !is_at_stop);
        } else if !is_behind || tour.bookmark() != stop {
            self.travel.go_to(&tour.next_generation(now))?;
        }
        Ok(())
    }

    /// Keeps all but the departing ships in view. During a run the camera drifts, and after a jump it flies.
    fn keep_in_view(&mut self, seconds: f64) {
        let (now, is_running) = (&self.travel.now, self.is_playing || self.travel.goal().is_some());
        let is_plain = now.rule().grid().is_none() && now.foreground().is_none();
        let core = if is_plain { self.artist.activity(now, is_running).and_then(|it| it.core()) } else { None };
        let (subject, visible) = (core.unwrap_or_else(|| self.whole()), self.camera.visible(self.size));
        let mut goal = self.camera.fitted_to(&subject.grown(8), self.size.map(|side| side * 0.8));
        let is_too_far = goal.zoom() > self.camera.zoom() + 3.0;
        if !is_too_far {
            goal.zoom_about([0.0; 2], goal.zoom().min(self.camera.zoom()));
        }
        let (octaves, screens) = self.camera.distance_to(&goal, self.size);
        if visible.union(&subject.grown(&visible.height / 20u8)) == visible && !is_too_far {
            return;
        }
        match self.is_playing && octaves < 3.0 && screens < 2.0 {
            true => self.camera.approach(&goal, 1.0 - (-3.0 * seconds).exp()),
            false => self.fly_to(&goal),
        }
    }
}

/// The fixed speed that is nearest to this many generations a second.
fn nearest_speed(rate: &BigUint) -> Speed {
    u32::try_from(rate)
        .ok()
        .filter(|&rate| rate <= 60)
        .map_or_else(|| Speed::StepLog2(rate.bits() as u32 - 6), Speed::PerSecond)
}
