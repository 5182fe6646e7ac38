//! Golly's layers: each is a document, with a camera, a name and a step.

use lifescope::number::LIMIT_LOG2;
use lifescope::render::Camera;
use num_bigint::BigUint;

use super::Cursor;
use crate::document::{Document, SharedDocument};

#[derive(Clone)]
pub struct Layers {
    pub list: Vec<Layer>,
    pub current: usize,
    pub cursor: Cursor,
}

#[derive(Clone)]
pub struct Layer {
    /// A layer's clones have the same document, name and step.
    pub document: SharedDocument,
    pub name: String,
    pub step: Step,
    pub camera: Camera,
    /// Whether the script has moved the camera since the layer was last shown.
    pub has_new_view: bool,
    /// Whether the document had unsaved edits when the script began. If so, `new` and `open` move the layer to a
    /// fresh document, and leave that work in its tab.
    pub holds_users_work: bool,
}

impl Layer {
    /// A layer for this document, named after its file.
    pub fn new(document: Document) -> Self {
        Self {
            name: name_for(document.path()),
            document: SharedDocument::new(document),
            step: Step::default(),
            camera: Camera::default(),
            has_new_view: false,
            holds_users_work: false,
        }
    }
}

pub fn name_for(path: Option<&std::path::Path>) -> String {
    path.and_then(|path| path.file_name()).map_or("untitled".into(), |name| name.to_string_lossy().into())
}

/// A step of base^exponent generations.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub(super) base: u32,
    pub(super) exponent: i32,
}

impl Default for Step {
    fn default() -> Self {
        Self { base: 2, exponent: 0 }
    }
}

impl Step {
    /// A step of so many generations, or else of the power of two below a number that is too large for a base.
    pub fn of(generations: &BigUint) -> Self {
        match u32::try_from(generations) {
            Ok(base) if !base.is_power_of_two() => Self { base, exponent: 1 },
            _ => Self { base: 2, exponent: generations.bits() as i32 - 1 },
        }
    }

    /// The generations in the step, or `None` if that number is past the limit.
    pub fn generations(self) -> Option<BigUint> {
        let fits = f64::from(self.exponent) * f64::from(self.base).log2() <= LIMIT_LOG2 as f64;
        fits.then(|| BigUint::from(self.base).pow(self.exponent.max(0) as u32))
    }
}
