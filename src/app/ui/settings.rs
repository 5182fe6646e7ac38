//! Preferences that last from one start to the next.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use lifescope::locale::Language;
use lifescope::render::Colouring;
use lifescope::{FillSymmetry, PasteMode};
use serde::{Deserialize, Serialize};

use super::keymap::ChosenKeys;
use super::theme::Theme;

pub const VERSION: u32 = 1;
pub const MAX_RECENT_FILES: usize = 10;
const MAX_RECENT_PATTERNS: usize = 24;
pub const LEAST_MEMORY_BYTES: u64 = 16 << 20;
pub const INTERFACE_PERCENTS: RangeInclusive<u16> = 75..=250;

/// The contents of the settings file. A missing key takes its default, so that later releases can add keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: u32,
    /// The chosen language, or `None` for the system's.
    pub language: Option<Language>,
    pub theme: Theme,
    pub colouring: Colouring,
    /// Whether a view that is zoomed far out has activity colours, whatever the colouring.
    pub activity_from_afar: bool,
    /// Whether a file's own commands set the view, the speed and the colours, and draw its labels.
    pub viewer_commands: bool,
    pub minimap: bool,
    pub grid_lines: bool,
    pub control_panel: bool,
    /// Whether the picker for stamps is open.
    pub library_panel: bool,
    pub timeline: bool,
    pub log_generations: bool,
    pub log_population: bool,
    pub paste_mode: PasteMode,
    pub fill_percent: u8,
    pub fill_symmetry: FillSymmetry,
    pub fill_keeps_seed: bool,
    pub recent_files: Vec<PathBuf>,
    /// The names of library entries, with the latest first.
    pub favourites: Vec<String>,
    pub recent_patterns: Vec<String>,
    pub recent_scripts: Vec<PathBuf>,
    /// Each key with the script that it runs.
    pub script_keys: BTreeMap<String, PathBuf>,
    pub cell_shapes: bool,
    /// The memory limit. Like `threads`, it applies from the next start, unless the command line overrides it.
    pub memory_bytes: Option<u64>,
    pub threads: Option<NonZeroUsize>,
    pub interface_percent: u16,
    pub keys: ChosenKeys,
    pub window_size: Option<[u16; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            theme: Theme::default(),
            colouring: Colouring::default(),
            activity_from_afar: true,
            viewer_commands: true,
            minimap: true,
            grid_lines: true,
            control_panel: true,
            library_panel: false,
            timeline: true,
            log_generations: false,
            log_population: false,
            paste_mode: PasteMode::default(),
            fill_percent: 35,
            fill_symmetry: FillSymmetry::default(),
            fill_keeps_seed: false,
            recent_files: Vec::new(),
            favourites: Vec::new(),
            recent_patterns: Vec::new(),
            recent_scripts: Vec::new(),
            script_keys: BTreeMap::new(),
            cell_shapes: true,
            memory_bytes: None,
            threads: None,
            interface_percent: 100,
            keys: ChosenKeys::new(),
            window_size: None,
        }
    }
}

impl Settings {
    pub fn interface_scale(&self) -> f32 {
        f32::from(self.interface_percent.clamp(*INTERFACE_PERCENTS.start(), *INTERFACE_PERCENTS.end())) / 100.0
    }

    pub fn remember(&mut self, path: &Path) {
        put_first(&mut self.recent_files, path);
    }

    pub fn remember_pattern(&mut self, name: &str) {
        self.recent_patterns.retain(|known| known != name);
        self.recent_patterns.insert(0, name.into());
        self.recent_patterns.truncate(MAX_RECENT_PATTERNS);
    }

    pub fn toggle_favourite(&mut self, name: &str) {
        if self.favourites.extract_if(.., |known| known == name).count() == 0 {
            self.favourites.insert(0, name.into());
        }
    }

    pub fn remember_script(&mut self, path: &Path) {
        put_first(&mut self.recent_scripts, path);
    }
}

fn put_first(recent: &mut Vec<PathBuf>, path: &Path) {
    // JSON cannot hold a path that is not Unicode.
    let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some() && path.is_file()) else {
        return;
    };
    recent.retain(|known| *known != path);
    recent.insert(0, path);
    recent.truncate(MAX_RECENT_FILES);
}
