//! Choosing among the system's fonts, for the scripts that the built-in font lacks.

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

/// Chooses the plainest face that can draw each sample, skipping samples that an already chosen face can draw.
pub fn faces_for<'a>(database: &'a Database, samples: &[&str]) -> Vec<&'a FaceInfo> {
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

/// Whether a face has all the characters of `text`.
pub fn can_draw(database: &Database, face: &FaceInfo, text: &str) -> bool {
    let check = |bytes: &[u8], index| {
        ttf_parser::Face::parse(bytes, index).is_ok_and(|face| {
            // Only outlines are drawn.
            let has_outline =
                |character| face.glyph_index(character).and_then(|id| face.glyph_bounding_box(id)).is_some();
            // A font that has even this non-character draws placeholders for everything.
            text.chars().all(has_outline) && face.glyph_index(char::MAX).is_none()
        })
    };
    database.with_face_data(face.id, check) == Some(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_are_chosen_by_their_glyphs_and_only_once() {
        let mut database = Database::new();
        database.load_font_data(epaint_default_fonts::HACK_REGULAR.to_vec());
        database.load_font_data(epaint_default_fonts::EGUI_ICONS.to_vec());
        let chosen = faces_for(&database, &["汉", "ab", "cd"]);
        assert_eq!(chosen.iter().map(|face| &face.families[0].0).collect::<Vec<_>>(), ["Hack"]);
    }
}
