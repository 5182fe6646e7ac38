//! How a pattern was being watched: the camera and the speed.

use num_bigint::BigUint;
use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use super::Speed;
use crate::geometry::Point;
use crate::number::{NumberError, parse_integer, parse_natural};
use crate::render::Camera;

/// How a pattern is being watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredView", try_from = "StoredView")]
pub struct View {
    /// The place and the zoom.
    pub camera: Camera,
    /// How fast it plays.
    pub speed: Speed,
    /// Every step is a multiple of this many generations.
    pub step_size: BigUint,
}

impl Default for View {
    fn default() -> Self {
        Self { camera: Camera::default(), speed: Speed::default(), step_size: BigUint::one() }
    }
}

/// A [`View`] as a workspace file holds it. Big numbers are decimal strings.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredView {
    camera: StoredCamera,
    speed: Speed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    step_size: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredCamera {
    x: String,
    y: String,
    fraction: [f64; 2],
    zoom: f64,
    #[serde(default, skip_serializing_if = "f64::is_zero")]
    angle: f64,
}

impl From<View> for StoredView {
    fn from(View { camera, speed, step_size }: View) -> Self {
        let (Point { x, y }, fraction) = camera.centre();
        let camera =
            StoredCamera { x: x.to_string(), y: y.to_string(), fraction, zoom: camera.zoom(), angle: camera.angle() };
        Self { camera, speed, step_size: (!step_size.is_one()).then(|| step_size.to_string()) }
    }
}

impl TryFrom<StoredView> for View {
    type Error = NumberError;

    fn try_from(StoredView { camera, speed, step_size }: StoredView) -> Result<Self, NumberError> {
        let centre = Point { x: parse_integer(&camera.x)?, y: parse_integer(&camera.y)? };
        Ok(Self {
            camera: Camera::new(&centre, camera.fraction, camera.zoom).turned_to(camera.angle),
            speed: speed.nearest_allowed(),
            step_size: step_size.map_or(Ok(BigUint::one()), |size| parse_natural(&size))?.max(BigUint::one()),
        })
    }
}
