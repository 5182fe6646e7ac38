//! The camera, the rectangle of the window that it fills, and panning and zooming.

use egui::{Pos2, Rect, Vec2, pos2};
use lifescope::render::{Camera, Pixels, SHAPES_ZOOM, hexagon_at};
use lifescope::{Bounds, Pattern, Point, Velocity};

#[derive(Clone)]
pub struct Viewport {
    pub camera: Camera,
    /// The part of the window that the view fills, in points.
    pub rect: Rect,
    pub pixels_per_point: f32,
    pub is_auto_fitting: bool,
    /// Whether cells are hexagons when they are large enough.
    pub has_hexagons: bool,
    /// The velocity at which the view moves as the pattern runs.
    pub velocity: Option<Velocity>,
    /// The zoom that is being approached, and the position that stays still meanwhile.
    zooming: Option<(f64, Pixels)>,
    /// An area to fit into the view at the next update, when the view's size is known.
    to_fit: Option<Bounds>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            rect: Rect::ZERO,
            pixels_per_point: 1.0,
            is_auto_fitting: false,
            has_hexagons: false,
            velocity: None,
            zooming: None,
            to_fit: None,
        }
    }
}

impl Viewport {
    pub fn update(&mut self, rect: Rect, pixels_per_point: f32, elapsed: f32, pattern: Option<&Bounds>) {
        const EASING_SECONDS: f64 = 0.05;
        self.rect = rect;
        self.pixels_per_point = pixels_per_point;
        if let Some(bounds) = self.to_fit.take() {
            self.camera = Camera::fitting(&bounds, self.size());
        }
        if let Some(bounds) = pattern.filter(|bounds| self.is_auto_fitting && !self.is_well_framed(bounds)) {
            // Leave the pattern room to grow, so that the view does not shift at every step.
            self.jump_to(Camera::fitting(bounds, self.size().map(|side| side * 0.85)));
        }
        if let Some((target, anchor)) = self.zooming {
            let left = (target - self.camera.zoom()) * (-f64::from(elapsed) / EASING_SECONDS).exp();
            self.zooming = if left.abs() > 0.004 { self.zooming } else { None };
            self.camera.zoom_about(anchor, if self.zooming.is_some() { target - left } else { target });
        }
    }

    fn is_well_framed(&self, bounds: &Bounds) -> bool {
        self.rect.contains_rect(self.rect_of(bounds))
            && Camera::fitting(bounds, self.size()).zoom() - self.camera.zoom() < 1.2
    }

    pub fn size(&self) -> Pixels {
        [self.rect.width(), self.rect.height()].map(|side| f64::from(side.max(1.0) * self.pixels_per_point))
    }

    pub fn visible(&self) -> Bounds {
        self.camera.visible(self.size())
    }

    pub fn is_zooming(&self) -> bool {
        self.zooming.is_some()
    }

    /// The middle of the view, in whole pixels from the window's corner.
    fn middle(&self) -> Pixels {
        [self.rect.center().x, self.rect.center().y].map(|along| f64::from(along * self.pixels_per_point).round())
    }

    /// The centre of the pixel at `position`, as the camera measures it.
    fn camera_position(&self, position: Pos2) -> Pixels {
        let [x, y] = [position.x, position.y].map(|along| f64::from(along * self.pixels_per_point).round());
        let [middle_x, middle_y] = self.middle();
        [x + 0.5 - middle_x, y + 0.5 - middle_y]
    }

    pub fn cell_at(&self, position: Pos2) -> Point {
        let position = self.camera_position(position);
        let square = self.camera.cell_at(position);
        if !self.shows_hexagons() {
            return square;
        }
        let corner = self.camera.position_of(&square);
        let ([dx, dy], _) =
            hexagon_at([0, 1].map(|axis| (position[axis] - corner[axis]) / self.camera.zoom().exp2() - 0.5));
        &square + &Point::new(dx, dy)
    }

    pub fn shows_hexagons(&self) -> bool {
        self.has_hexagons && self.camera.zoom() >= SHAPES_ZOOM
    }

    /// Returns a cell's top left corner, in pixels from the window's top left corner.
    pub fn pixel_of(&self, cell: &Point) -> Pixels {
        let [x, y] = self.camera.position_of(cell);
        let [middle_x, middle_y] = self.middle();
        [x + middle_x, y + middle_y]
    }

    /// Rounds a position to a whole pixel and converts it to points. The result is clamped to just outside the view.
    pub fn snapped(&self, [x, y]: Pixels) -> Pos2 {
        let near = self.rect.expand(16.0);
        (pos2(x.round() as f32, y.round() as f32) / self.pixels_per_point).clamp(near.min, near.max)
    }

    pub fn rect_of(&self, bounds: &Bounds) -> Rect {
        Rect::from_min_max(self.snapped(self.pixel_of(&bounds.corner())), self.snapped(self.pixel_of(&bounds.end())))
    }

    pub fn jump_to(&mut self, camera: Camera) {
        self.camera = camera;
        self.zooming = None;
        self.to_fit = None;
    }

    /// Fits `bounds` into the view at the next update. With no bounds, returns to the opening view.
    pub fn fit(&mut self, bounds: Option<&Bounds>) {
        self.jump_to(Camera::default());
        self.to_fit = bounds.cloned();
    }

    pub fn follow(&mut self, velocity: Option<Velocity>) {
        self.velocity = velocity;
        self.is_auto_fitting = false;
    }

    pub fn look_at(&mut self, cell: &Point) {
        self.jump_to(Camera::new(cell, [0.5; 2], self.target_zoom()));
        self.is_auto_fitting = false;
    }

    pub fn pan(&mut self, by: Vec2) {
        self.camera.pan([by.x, by.y].map(|along| f64::from(along * self.pixels_per_point)));
        self.is_auto_fitting = false;
    }

    pub fn pan_step(&mut self, direction: [f32; 2]) {
        self.pan(-Vec2::from(direction) * (self.rect.size().min_elem() / 10.0).round());
    }

    fn target_zoom(&self) -> f64 {
        self.zooming.map_or(self.camera.zoom(), |(target, _)| target)
    }

    fn start_zoom(&mut self, zoom: f64, anchor: Pixels) {
        self.zooming = Some((Camera::clamp_zoom(zoom), anchor));
        self.is_auto_fitting = false;
    }

    pub fn zoom_to(&mut self, zoom: f64) {
        self.start_zoom(zoom, [0.0; 2]);
    }

    /// Zooms by whole doublings of the scale, landing on a power of two, where cells are crispest.
    pub fn zoom_by_octave(&mut self, octaves: f64) {
        self.zoom_to(self.target_zoom().round() + octaves);
    }

    pub fn zoom_by_wheel(&mut self, notches: f32, pointer: Pos2, pattern: &Pattern) {
        // An octave doubles the scale. A view that is far out may be thousands of octaves from the cells, so each notch
        // crosses more of them there.
        let octaves = (-self.target_zoom() / 40.0).max(0.5);
        let pointer = self.camera_position(pointer);
        let anchor = if notches > 0.0 { self.snap_to_cells(pointer, pattern).unwrap_or(pointer) } else { pointer };
        self.start_zoom(self.target_zoom() + f64::from(notches) * octaves, anchor);
    }

    /// Returns the position of a live cell near the pointer, for a zoom to close in on. From far out, a miss by one
    /// pixel would grow to many screens.
    fn snap_to_cells(&self, pointer: Pixels, pattern: &Pattern) -> Option<Pixels> {
        const SNAP_DISTANCE: f64 = 16.0;
        if self.camera.zoom() >= -1.0 {
            return None;
        }
        let cell = pattern.live_cell_near(&self.camera.cell_at(pointer))?;
        let place = self.camera.position_of(&cell);
        ((place[0] - pointer[0]).hypot(place[1] - pointer[1]) < SNAP_DISTANCE * f64::from(self.pixels_per_point))
            .then_some(place)
    }
}
