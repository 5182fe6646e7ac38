//! Golly's layers: each is a document, with the settings that Golly keeps beside its cells.

use std::path::{Path, PathBuf};

use lifescope::number::LIMIT_LOG2;
use lifescope::render::Camera;
use lifescope::{Bounds, Pattern};
use num_bigint::BigUint;

use super::Cursor;
use super::algorithm::Algorithm;
use crate::document::{Document, SharedDocument};

#[derive(Clone)]
pub struct Layers {
    pub list: Vec<Layer>,
    pub current: usize,
    pub cursor: Cursor,
}

/// A layer's clones differ from it only in their names and cameras.
#[derive(Clone)]
pub struct Layer {
    pub document: SharedDocument,
    pub(super) name: String,
    /// The name that `reset` brings back.
    pub(super) start_name: String,
    pub settings: LayerSettings,
    /// The file that was last opened or saved.
    pub(super) path: Option<PathBuf>,
    /// What `reset` returns to. It is recorded each time that the pattern is run from `start_generation`.
    pub(super) start: Option<Start>,
    pub(super) start_generation: BigUint,
    pub camera: Camera,
    /// Whether the script has moved the camera since the layer was last shown.
    pub has_new_view: bool,
    /// Whether the document had unsaved edits when the script began. If so, `new` and `open` move the layer to a
    /// fresh document, and leave that work in its tab.
    pub holds_users_work: bool,
}

#[derive(Clone)]
pub struct LayerSettings {
    pub step: Step,
    pub(super) algorithm: Algorithm,
    /// What `algorithm` calls the rule, without its grid.
    pub(super) rule_name: String,
}

#[derive(Clone)]
pub(super) struct Start {
    pub pattern: Pattern,
    pub settings: LayerSettings,
    pub selection: Option<Bounds>,
    pub camera: Camera,
}

impl Layer {
    /// A layer for this document, with the settings that Golly would have after opening it.
    pub fn new(document: SharedDocument) -> Self {
        let own = document.lock();
        let path = own.path().map(Path::to_path_buf);
        let settings = LayerSettings::on_opening(own.pattern(), None, path.as_deref(), Algorithm::QuickLife);
        let pattern = own.first_pattern();
        drop(own);
        let start_generation = pattern.generation().clone();
        let start = Start {
            settings: LayerSettings::on_opening(&pattern, None, path.as_deref(), Algorithm::QuickLife),
            pattern,
            selection: None,
            camera: Camera::default(),
        };
        Self {
            document,
            name: name_for(path.as_deref()),
            start_name: name_for(path.as_deref()),
            settings,
            path,
            start: Some(start),
            start_generation,
            camera: Camera::default(),
            has_new_view: false,
            holds_users_work: false,
        }
    }

    /// A layer for a document that a running script has made.
    pub(super) fn of_script(mut document: Document) -> Self {
        document.begin_script();
        Self::new(SharedDocument::new(document))
    }

    /// Takes the name, the step and the view of the layer's tab.
    pub fn shown_as(mut self, name: String, step: &BigUint, camera: Camera) -> Self {
        let start = self.start.as_mut().map(|start| (&mut start.settings, &mut start.camera));
        for (settings, own_camera) in [(&mut self.settings, &mut self.camera)].into_iter().chain(start) {
            // A step of one generation says nothing about the base, so Golly's own stays.
            if step.bits() > 1 {
                settings.step = Step::of(step);
            }
            own_camera.clone_from(&camera);
        }
        Self { start_name: name.clone(), name, ..self }
    }
}

impl LayerSettings {
    pub(super) fn on_opening(
        pattern: &Pattern,
        rule_text: Option<String>,
        path: Option<&Path>,
        algorithm: Algorithm,
    ) -> Self {
        let is_macrocell = name_for(path).to_lowercase().trim_end_matches(".gz").ends_with(".mc");
        let rule_text = rule_text.unwrap_or_else(|| pattern.rule().to_string());
        let (algorithm, rule_name) = algorithm.for_rule(pattern.rule(), &rule_text, is_macrocell);
        Self { step: Step::first_of(algorithm), algorithm, rule_name }
    }
}

pub(super) fn name_for(path: Option<&Path>) -> String {
    path.and_then(|path| path.file_name()).map_or("untitled".into(), |name| name.to_string_lossy().into())
}

/// A step of base^exponent generations.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub(super) base: u32,
    pub(super) exponent: i32,
}

impl Step {
    pub(super) fn first_of(algorithm: Algorithm) -> Self {
        Self { base: algorithm.default_base(), exponent: 0 }
    }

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
