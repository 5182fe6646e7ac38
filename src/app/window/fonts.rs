//! System fonts for the scripts that the built-in ones lack.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};

use egui::{FontData, FontDefinitions};
use fontdb::{Database, FaceInfo};
use lifescope::render::{can_draw, faces_for};

use crate::task::Task;

/// Characters that test a font for Simplified Chinese. Fonts for Japanese or Traditional Chinese lack some of them.
const CHINESE: &str = "汉字图样";
/// Characters that stand for Chinese, Japanese, Korean, and symbols.
const SAMPLES: [&str; 4] = [CHINESE, "あ", "한", "↯⊞☐"];

pub struct FallbackFonts {
    found: Receiver<(String, FontData)>,
    installed: FontDefinitions,
    has_chinese: Arc<OnceLock<bool>>,
}

impl FallbackFonts {
    /// Starts to search for fonts. That happens on another thread, since a system may have thousands.
    pub fn search() -> Self {
        let (sender, found) = mpsc::channel();
        let has_chinese = Arc::new(OnceLock::new());
        // If the thread cannot start, or fails, the built-in fonts still serve.
        let answer = scopeguard::guard(Arc::clone(&has_chinese), |answer| _ = answer.set(false));
        let _ = Task::try_spawn("fonts", move || {
            let mut database = Database::new();
            database.load_system_fonts();
            for face in faces_for(&database, &SAMPLES) {
                let is_sent = load(&database, face).is_some_and(|font| sender.send(font).is_ok());
                if is_sent && can_draw(&database, face, CHINESE) {
                    let _ = answer.set(true);
                }
            }
        })
        .map(Task::detach);
        Self { found, installed: crate::ui::theme::fonts(), has_chinese }
    }

    /// Returns a function that says whether a Chinese font was found. That function blocks until the search knows.
    pub fn has_chinese(&self) -> impl Fn() -> bool + use<> {
        let answer = Arc::clone(&self.has_chinese);
        move || *answer.wait()
    }

    pub fn install_when_found(&mut self, ctx: &egui::Context) {
        for (name, data) in self.found.try_iter() {
            // Fallback fonts go before egui's icon fonts, which have a few CJK brackets of their own, in bold.
            for names in self.installed.families.values_mut() {
                let icons = names.iter().position(|name| name.to_lowercase().contains("emoji"));
                names.insert(icons.unwrap_or(names.len()), name.clone());
            }
            self.installed.font_data.insert(name, data.into());
            ctx.set_fonts(self.installed.clone());
        }
    }
}

fn load(database: &Database, face: &FaceInfo) -> Option<(String, FontData)> {
    let data = |bytes: &[u8], index| FontData { index, ..FontData::from_owned(bytes.into()) };
    Some((face.post_script_name.clone(), database.with_face_data(face.id, data)?))
}
