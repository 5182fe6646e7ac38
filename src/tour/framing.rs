//! From a script's views to cameras, and back.

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::render::{Camera, Pixels};
use crate::viewer::{Position, Script, Shot, Zoom};

/// A script that states no size was made for a view of about this many pixels a side.
const USUAL_SIDE: u32 = 600;

impl Script {
    /// The base-2 logarithm of how much larger a view of `size` is than the one that the script was made for.
    pub fn scale_log2(&self, size: Pixels) -> f64 {
        let [across, down] = [0, 1].map(|axis| size[axis].max(1.0) / f64::from(self.size[axis].unwrap_or(USUAL_SIDE)));
        across.min(down).log2()
    }

    /// The shot that shows what `camera` does in a view of `size`.
    pub fn shot_of(&self, camera: &Camera, size: Pixels) -> Shot {
        // These decimals place the view to within a pixel.
        let places = ((camera.zoom() + 1.0) / 10f64.log2()).ceil().max(0.0) as u32;
        Shot {
            centre: camera.position().rounded(places).0.map(Some),
            zoom: Some(Zoom::of_log2((camera.zoom() - self.scale_log2(size)).min(Camera::CLOSEST))),
            angle: Some(camera.angle().round() % 360.0),
            ..Shot::default()
        }
    }

    /// Whether it says where the camera starts, or how that moves before any waypoint.
    pub fn has_opening_view(&self) -> bool {
        let Shot { centre, zoom, angle, fits, .. } = &self.opening;
        *centre != [None, None] || zoom.is_some() || angle.is_some() || *fits || self.camera_step().is_some()
    }
}

/// The cameras that a script asks for.
#[derive(Clone)]
pub struct Framing {
    pub(super) script: Arc<Script>,
    /// The generation that the pattern was opened at, and its cells then.
    pub(super) start: BigUint,
    first_bounds: Bounds,
    /// All the cells that have been fitted, if the script fits the history.
    history: Option<Bounds>,
}

impl Framing {
    /// The framing of a script for a pattern that starts as `start`.
    pub fn new(script: Arc<Script>, start: &Pattern) -> Self {
        let first_bounds = start.subject().unwrap_or_else(Bounds::of_origin);
        Self { script, start: start.generation.clone(), first_bounds, history: None }
    }

    /// The camera for the opening view, as it is by the generation of `now`.
    pub fn opening(&mut self, now: &Pattern, size: Pixels) -> Camera {
        let script = Arc::clone(&self.script);
        let step = script.camera_step().unwrap_or_default();
        // The script's place is for generation 0, and so must the fitted one be.
        let turned = Camera::default().turned_to(script.opening.angle.unwrap_or(0.0));
        let mut fitted = fitted(&turned, &self.first_bounds, size);
        fitted.follow(&step.as_velocity(), &self.start, &BigUint::ZERO);
        let mut camera = self.view(&script.opening, &fitted, now, size);
        if !script.opening.fits {
            camera.follow(&step.as_velocity(), &BigUint::ZERO, &now.generation);
        }
        if let Some([east, south, west, north]) = &script.track_box
            && now.generation > self.start
        {
            let size_now =
                Position::corner_of(&Point::new(self.first_bounds.width.clone(), self.first_bounds.height.clone()))
                    .moved(&Position([east - west, south - north]), &now.generation - &self.start);
            let Point { x, y } = size_now.cell();
            let grown = Bounds::new(0, 0, x.into_parts().1, y.into_parts().1);
            let shrinking = turned.zoom_to_fill(&grown, size) - turned.zoom_to_fill(&self.first_bounds, size);
            camera.zoom_about([0.0; 2], camera.zoom() + shrinking);
        }
        camera
    }

    /// The camera for a shot. What the shot leaves out is as in `before`.
    pub fn view(&mut self, shot: &Shot, before: &Camera, now: &Pattern, size: Pixels) -> Camera {
        let turned = before.turned_to(shot.angle.unwrap_or(before.angle()));
        if shot.fits {
            let mut subject = now.subject();
            if self.script.fits_history {
                self.history = self.history.take().into_iter().chain(subject.take()).reduce(|a, b| a.union(&b));
                subject.clone_from(&self.history);
            }
            return subject.map_or(turned.clone(), |subject| fitted(&turned, &subject, size));
        }
        let Position(centre) = before.position();
        let centre = [0, 1].map(|axis| shot.centre[axis].as_ref().unwrap_or(&centre[axis]).clone());
        let zoom = shot.zoom.as_ref().map(|zoom| on_whole_pixels(zoom.log2() + self.script.scale_log2(size)));
        Camera::at(&Position(centre), zoom.unwrap_or(before.zoom())).turned_to(turned.angle())
    }
}

fn fitted(camera: &Camera, area: &Bounds, size: Pixels) -> Camera {
    camera.filled_by(area, size.map(|side| side * 0.8), 5.0)
}

/// A zoom that was written with a few digits becomes the whole number of pixels that it was.
fn on_whole_pixels(zoom: f64) -> f64 {
    let whole = zoom.exp2().round().to_u8().map_or(f64::NAN, |pixels| f64::from(pixels).log2());
    if (whole - zoom).abs() < 0.01 { whole } else { zoom }
}
