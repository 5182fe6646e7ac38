//! Moving the camera: as the user asks, and by itself until the user takes over.

use std::mem;
use std::ops::Deref;

use egui::{Pos2, Rect, Vec2};
use lifescope::render::{Camera, Flight, Pixels};
use lifescope::{Bounds, Pattern, Point, Velocity};
use num_bigint::BigUint;

use super::viewport::Viewport;

const MOST_EARLIER_VIEWS: usize = 50;
/// A pattern is in view if it is within this share of the view's sides. When it is not, it is fitted into a smaller
/// share, which leaves it room to grow.
const IN_VIEW: f64 = 0.86;
const REFITTED: f64 = 0.8;
/// A fitted pattern keeps clear of the controls that float at the view's edges.
const CLEAR_OF_CONTROLS: f64 = 0.93;
/// The automatic camera goes back in when the pattern would fit at a zoom that is this much closer.
const TOO_FAR: f64 = 1.5;
/// Nor does it fall further behind than this as a pattern grows.
const MOST_LAG: f64 = 0.2;

/// How the camera is moving toward another view.
#[derive(Clone)]
enum Movement {
    /// The zoom that is being approached, and the position that stays still meanwhile.
    Zoom(f64, Pixels),
    /// A flight, and the share of its time that has passed.
    Flight(Box<Flight>, f64),
    /// The automatic camera eases toward a goal that may change all the time.
    Drift(Camera),
}

/// A [`Viewport`], and all that moves its camera.
pub struct Pilot {
    pub viewport: Viewport,
    /// Whether the camera keeps the pattern in view by itself.
    pub is_automatic: bool,
    /// Whether the pattern's own commands have placed the camera, and the user has not moved it since.
    pub is_guided: bool,
    /// The velocity at which the view moves as the pattern runs.
    pub velocity: Option<Velocity>,
    /// Whether that is the velocity of the whole pattern's cycle, and so ends with the cycle.
    follows_cycle: bool,
    /// Whether it is only a guess at how a place moves, which a cycle overrules.
    pub is_velocity_guessed: bool,
    /// Whether the user has stopped the camera from following.
    is_told_to_stay: bool,
    movement: Option<Movement>,
    /// The area that was last fitted, until the view moves. It is fitted again if the view changes size.
    fitted: Option<Bounds>,
    /// The automatic camera goes no closer than it was when it took over.
    closest: f64,
    /// The views that Back and Forward go to, with the nearest last.
    earlier: Vec<Camera>,
    later: Vec<Camera>,
}

impl Deref for Pilot {
    type Target = Viewport;

    fn deref(&self) -> &Viewport {
        &self.viewport
    }
}

impl Default for Pilot {
    fn default() -> Self {
        Self {
            viewport: Viewport::default(),
            is_automatic: true,
            is_guided: false,
            velocity: None,
            follows_cycle: false,
            is_velocity_guessed: false,
            is_told_to_stay: false,
            movement: None,
            fitted: None,
            closest: Camera::default().zoom(),
            earlier: Vec::new(),
            later: Vec::new(),
        }
    }
}

/// The velocity of the whole pattern, if it has been proved to be a spaceship.
pub fn proved_ship_velocity(pattern: &Pattern) -> Option<Velocity> {
    pattern.known_cycle().filter(|cycle| cycle.displacement != Point::default()).map(|cycle| cycle.velocity())
}

/// # In each frame
impl Pilot {
    pub fn update(&mut self, rect: Rect, pixels_per_point: f32, elapsed: f32) {
        const ZOOM_SECONDS: f64 = 0.05;
        const DRIFT_SECONDS: f64 = 0.35;
        let size_before = self.size();
        (self.viewport.rect, self.viewport.pixels_per_point) = (rect, pixels_per_point);
        if let Some(area) = self.fitted.as_ref().filter(|_| self.size() != size_before) {
            self.viewport.camera = self.fitting(self.goal(), area);
            (self.closest, self.movement) = (self.camera.zoom(), None);
        }
        let (elapsed, size) = (f64::from(elapsed), self.size());
        let camera = &mut self.viewport.camera;
        let has_arrived = match &mut self.movement {
            None => return,
            Some(Movement::Zoom(target, anchor)) => {
                let left = (*target - camera.zoom()) * (-elapsed / ZOOM_SECONDS).exp();
                let has_arrived = left.abs() <= 0.004;
                camera.zoom_about(*anchor, if has_arrived { *target } else { *target - left });
                has_arrived
            }
            Some(Movement::Flight(flight, share)) => {
                *share += elapsed / flight.duration().as_secs_f64();
                *camera = flight.at(*share);
                *share >= 1.0
            }
            Some(Movement::Drift(goal)) => {
                camera.approach(goal, 1.0 - (-elapsed / DRIFT_SECONDS).exp());
                let (octaves, screens) = camera.distance_to(goal, size);
                let lag = octaves.max(4.0 * screens);
                let has_arrived = lag < 0.004;
                if has_arrived || lag > 16.0 {
                    camera.clone_from(goal);
                } else if lag > MOST_LAG && goal.zoom() <= camera.zoom() && goal.zoom() < 1.0 {
                    camera.approach(goal, 1.0 - MOST_LAG / lag);
                }
                has_arrived
            }
        };
        self.movement.take_if(|_| has_arrived);
    }

    /// Keeps up with a pattern that has come from another generation. A proved spaceship is followed once it does not stay
    /// in view by itself.
    pub fn go_along(&mut self, from: &BigUint, pattern: &Pattern, bounds: Option<&Bounds>) {
        let ship = proved_ship_velocity(pattern);
        let is_overruled = ship.is_some() && mem::take(&mut self.is_velocity_guessed);
        if is_overruled || self.follows_cycle && ship.is_none() {
            (self.velocity, self.follows_cycle) = (None, false);
        }
        if let Some((velocity, bounds)) = ship.zip(bounds).filter(|_| self.velocity.is_none() && !self.is_told_to_stay)
        {
            let is_within_ship = self.camera.fitted_to(bounds, self.size()).zoom() + 1.0 < self.camera.zoom();
            if is_within_ship || self.is_automatic && !self.holds(self.goal(), bounds) {
                (self.velocity, self.follows_cycle) = (Some(velocity), true);
            }
        }
        if let Some(velocity) = self.velocity.clone().filter(|_| from != pattern.generation()) {
            self.shift(&velocity, from, pattern.generation());
        }
    }

    /// Moves the view, and all that it is heading for or remembers, as far as `velocity` goes between two generations.
    pub fn shift(&mut self, velocity: &Velocity, from: &BigUint, to: &BigUint) {
        let goal = if let Some(Movement::Drift(goal)) = &mut self.movement { Some(goal) } else { None };
        let cameras =
            [&mut self.viewport.camera].into_iter().chain(goal).chain(&mut self.earlier).chain(&mut self.later);
        cameras.for_each(|camera| camera.follow(velocity, from, to));
        if let Some(Movement::Flight(flight, _)) = &mut self.movement {
            flight.follow(velocity, from, to);
        }
        self.fitted = self.fitted.take().map(|it| it.moved_to(&(&it.corner() + &velocity.cells_between(from, to))));
    }

    /// Lets the automatic camera bring `subject` into view. After a jump it flies there, and during a run it drifts.
    pub fn keep_in_view(&mut self, subject: &Bounds, is_running: bool) {
        let aimed = self.goal();
        let mut ideal = aimed.fitted_to(&subject.grown(3), self.size().map(|side| side * REFITTED));
        let zoom = ideal.zoom().min(self.closest);
        let is_too_far = zoom > aimed.zoom() + TOO_FAR;
        let is_flying = matches!(self.movement, Some(Movement::Flight(..)));
        if !self.is_automatic || self.holds(aimed, subject) && !is_too_far || is_flying && is_running {
            return;
        }
        ideal.zoom_about([0.0; 2], if is_too_far { zoom } else { zoom.min(aimed.zoom()) });
        self.fitted = None;
        self.movement = Some(if is_running { Movement::Drift(ideal) } else { self.flight_to(&ideal) });
    }

    fn holds(&self, camera: &Camera, area: &Bounds) -> bool {
        let (Point { x: left, y: top }, Point { x: right, y: bottom }) = (area.corner(), area.end());
        [(&left, &top), (&right, &top), (&left, &bottom), (&right, &bottom)].into_iter().all(|(x, y)| {
            let position = camera.position_of(&Point::new(x.clone(), y.clone()));
            (0..2).all(|axis| position[axis].abs() <= self.size()[axis] * IN_VIEW / 2.0)
        })
    }

    pub fn is_moving(&self) -> bool {
        self.movement.is_some()
    }

    /// The view that the camera is heading for, apart from a zoom.
    pub fn goal(&self) -> &Camera {
        match &self.movement {
            Some(Movement::Flight(flight, _)) => flight.goal(),
            Some(Movement::Drift(goal)) => goal,
            _ => &self.camera,
        }
    }
}

/// # Leaps
impl Pilot {
    /// Forgets the last pattern, and shows this area of a new one at once.
    pub fn start_over(&mut self, area: Option<&Bounds>) {
        let camera = area.map_or_else(Camera::default, |area| self.fitting(&Camera::default(), area));
        let (closest, viewport) = (camera.zoom(), Viewport { camera, ..self.viewport.clone() });
        *self = Self { viewport, closest, fitted: area.cloned(), ..Self::default() };
    }

    pub fn jump_to(&mut self, camera: Camera) {
        self.take_over();
        self.viewport.camera = camera;
    }

    /// Shows all of `area`, at the angle of `camera`.
    fn fitting(&self, camera: &Camera, area: &Bounds) -> Camera {
        camera.fitted_to(area, self.size().map(|side| side * CLEAR_OF_CONTROLS))
    }

    fn take_over(&mut self) {
        (self.is_automatic, self.is_guided, self.fitted, self.movement) = (false, false, None, None);
    }

    fn flight_to(&self, camera: &Camera) -> Movement {
        Movement::Flight(Flight::new(&self.camera, camera, self.size()).into(), 0.0)
    }

    /// Flies to another view, from which Back returns.
    pub fn fly_to(&mut self, camera: &Camera) {
        if self.goal() != camera {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER_VIEWS));
            self.earlier.push(self.goal().clone());
            self.later.clear();
        }
        self.take_over();
        self.movement = Some(self.flight_to(camera));
    }

    /// Flies to where this area fills the view.
    pub fn frame(&mut self, area: &Bounds) {
        self.fly_to(&self.fitting(self.goal(), area));
        self.fitted = Some(area.clone());
    }

    /// Frames the whole pattern, or else the opening view, and hands the camera back.
    pub fn fit(&mut self, whole: Option<&Bounds>) {
        match whole {
            Some(whole) => self.frame(whole),
            None => self.fly_to(&Camera::default()),
        }
        if !self.follows_cycle {
            self.velocity = None;
        }
        (self.is_automatic, self.is_told_to_stay, self.closest) = (true, false, self.goal().zoom());
    }

    pub fn look_at(&mut self, cell: &Point) {
        self.fly_to(&self.camera_at(cell, self.target_zoom()));
    }

    pub fn camera_at(&self, cell: &Point, zoom: f64) -> Camera {
        Camera::new(cell, [0.5; 2], zoom).turned_to(self.goal().angle())
    }

    pub fn turn_to(&mut self, degrees: f64) {
        let turned = self.goal().turned_to(degrees);
        let goal = self.fitted.as_ref().map_or(turned.clone(), |area| self.fitting(&turned, area));
        (self.is_guided, self.movement) = (false, Some(self.flight_to(&goal)));
    }

    pub fn can_go_back(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_go_forward(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn go_back(&mut self) {
        let Some(camera) = self.earlier.pop() else { return };
        self.later.push(self.goal().clone());
        self.take_over();
        self.movement = Some(self.flight_to(&camera));
    }

    pub fn go_forward(&mut self) {
        // Forward is Back with the two lists exchanged.
        mem::swap(&mut self.earlier, &mut self.later);
        self.go_back();
        mem::swap(&mut self.earlier, &mut self.later);
    }

    /// Moves with the pattern at this velocity from now on, or stays in place.
    pub fn follow(&mut self, velocity: Option<Velocity>) {
        (self.is_automatic, self.follows_cycle, self.is_told_to_stay) = (false, false, velocity.is_none());
        self.movement.take_if(|movement| matches!(movement, Movement::Drift(_)));
        (self.velocity, self.is_velocity_guessed, self.is_guided) = (velocity, false, false);
    }

    /// Stays where the camera is now, until the user moves it.
    pub fn hold_still(&mut self) {
        self.follow(None);
        self.movement = None;
    }

    /// Stops following whatever was chosen. A proved spaceship is still followed.
    pub fn let_go(&mut self) {
        self.velocity.take_if(|_| !self.follows_cycle);
    }
}

/// # Guided by the pattern's commands
impl Pilot {
    /// Shows this view at once, and follows nothing.
    pub fn guide(&mut self, camera: Camera) {
        self.follow(None);
        self.jump_to(camera);
        self.is_guided = true;
    }

    /// Eases toward a view that may change all the time.
    pub fn drift_to(&mut self, camera: Camera) {
        if *self.goal() != camera {
            self.movement = Some(Movement::Drift(camera));
        }
    }

    pub fn finish_flight(&mut self) {
        self.jump_to(self.goal().clone());
    }

    /// Follows at this velocity, or else any spaceship that is proved, after a time of staying in place.
    pub fn resume_following(&mut self, velocity: Option<Velocity>) {
        (self.velocity, self.is_told_to_stay) = (velocity, false);
    }
}

/// # Panning and zooming
impl Pilot {
    pub fn pan(&mut self, by: Vec2) {
        if by == Vec2::ZERO {
            return;
        }
        let zooming = self.movement.take().filter(|movement| matches!(movement, Movement::Zoom(..)));
        self.take_over();
        self.movement = zooming;
        let by = [by.x, by.y].map(|along| f64::from(along * self.pixels_per_point));
        self.viewport.camera.pan(by);
    }

    pub fn pan_step(&mut self, direction: [f32; 2]) {
        self.pan(-Vec2::from(direction) * (self.rect.size().min_elem() / 10.0).round());
    }

    fn target_zoom(&self) -> f64 {
        match self.movement {
            Some(Movement::Zoom(target, _)) => target,
            Some(Movement::Flight(..)) => self.goal().zoom(),
            _ => self.camera.zoom(),
        }
    }

    fn start_zoom(&mut self, zoom: f64, anchor: Pixels) {
        // A zoom that is asked for during a flight is meant for where that ends.
        let movement = match &self.movement {
            Some(Movement::Flight(flight, _)) => {
                let mut goal = flight.goal().clone();
                goal.zoom_about([0.0; 2], zoom);
                self.flight_to(&goal)
            }
            _ => Movement::Zoom(Camera::clamp_zoom(zoom), anchor),
        };
        self.take_over();
        self.movement = Some(movement);
    }

    pub fn zoom_to(&mut self, zoom: f64) {
        self.start_zoom(zoom, [0.0; 2]);
    }

    /// Zooms by whole doublings of the scale, landing on a power of two, where cells are crispest.
    pub fn zoom_by_octave(&mut self, octaves: f64) {
        self.zoom_to(self.target_zoom().round() + octaves);
    }

    pub fn zoom_by_wheel(&mut self, notches: f32, pointer: Pos2, pattern: &Pattern, places: &[Bounds]) {
        // An octave doubles the scale. A view that is far out may be thousands of octaves from the cells, so each notch
        // crosses more of them there.
        let octaves = (-self.target_zoom() / 40.0).max(0.5);
        let target =
            if notches > 0.0 && self.camera.zoom() < -1.0 { self.target_near(pointer, pattern, places) } else { None };
        let anchor = target.map_or(self.camera_position(pointer), |cell| self.camera.position_of(&cell));
        self.start_zoom(self.target_zoom() + f64::from(notches) * octaves, anchor);
    }

    /// Returns the middle of a small place near the pointer, or else a live cell there. From far out, a zoom that missed by
    /// one pixel would miss by many screens in the end.
    pub fn target_near(&self, pointer: Pos2, pattern: &Pattern, places: &[Bounds]) -> Option<Point> {
        const SNAP_DISTANCE: f32 = 16.0;
        let is_near = |area: &Bounds| {
            let (middle, side) = self.spot_of(area);
            middle.distance(pointer) < SNAP_DISTANCE && (side < 3.0 * SNAP_DISTANCE || area.width.bits() == 1)
        };
        let cell = || pattern.live_cell_near(&self.cell_at(pointer)).filter(|it| is_near(&Bounds::spanning(it, it)));
        places.iter().find(|place| is_near(place)).map(Bounds::centre).or_else(cell)
    }
}
