//! System fonts for the scripts that the built-in ones lack.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};

use egui::{FontData, FontDefinitions};
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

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

/// Chooses the plainest face that can draw each sample, skipping samples that an already chosen face can draw.
fn faces_for<'a>(database: &'a Database, samples: &[&str]) -> Vec<&'a FaceInfo> {
    let mut faces: Vec<&FaceInfo> = database.faces().collect();
    faces.sort_by_cached_key(|face| {
        let is_styled = face.style != Style::Normal || face.stretch != Stretch::Normal;
        // A CJK font has a face for each region's forms of the same characters. SC is Simplified Chinese.
        let is_simplified = face.families.iter().any(|(name, _)| name.ends_with(" SC"));
        (is_styled, face.weight.0.abs_diff(Weight::NORMAL.0), face.monospaced, !is_simplified, &face.post_script_name)
    });
    let mut chosen = Vec::new();
    for sample in samples {
        let draws_sample = |face: &&FaceInfo| can_draw(database, face, sample);
        if !chosen.iter().any(draws_sample) {
            chosen.extend(faces.iter().copied().find(draws_sample));
        }
    }
    chosen
}

fn can_draw(database: &Database, face: &FaceInfo, text: &str) -> bool {
    let check = |bytes: &[u8], index| {
        ttf_parser::Face::parse(bytes, index).is_ok_and(|face| {
            // egui draws only outlines.
            let has_outline =
                |character| face.glyph_index(character).and_then(|id| face.glyph_bounding_box(id)).is_some();
            // A font that has even this non-character draws placeholders for everything.
            text.chars().all(has_outline) && face.glyph_index(char::MAX).is_none()
        })
    };
    database.with_face_data(face.id, check) == Some(true)
}

fn load(database: &Database, face: &FaceInfo) -> Option<(String, FontData)> {
    let data = |bytes: &[u8], index| FontData { index, ..FontData::from_owned(bytes.into()) };
    Some((face.post_script_name.clone(), database.with_face_data(face.id, data)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_are_chosen_by_their_glyphs_and_only_once() {
        let mut database = Database::new();
        let fonts = FontDefinitions::default().font_data;
        for name in ["Hack", "NotoEmoji-Regular"] {
            database.load_font_data(fonts[name].font.as_ref().as_ref().to_vec());
        }
        let chosen = faces_for(&database, &["汉", "ab", "cd", "🐢"]);
        assert_eq!(chosen.iter().map(|face| &face.families[0].0).collect::<Vec<_>>(), ["Hack", "Noto Emoji"]);
    }
}
