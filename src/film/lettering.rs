//! Text as outlines, in the window's font, and in the system's fonts for the characters that it lacks.

use ahash::AHashMap;
use fontdb::{Database, ID};
use ttf_parser::{Face, OutlineBuilder};
use vello_cpu::kurbo::{Affine, BezPath};

use crate::render::{can_draw, faces_for};

/// A character at size 1, with its baseline at y = 0.
#[derive(Default)]
struct Glyph {
    outline: BezPath,
    advance: f64,
}

#[derive(Default)]
pub struct Lettering {
    glyphs: AHashMap<char, Glyph>,
    /// The system's fonts, which are loaded only if a character needs them, and those that have been of use.
    system: Option<Database>,
    chosen: Vec<ID>,
    searches: usize,
}

impl Lettering {
    /// The outline of one line of size 1, and its width.
    pub fn line(&mut self, text: &str) -> (BezPath, f64) {
        let (mut outline, mut width) = (BezPath::new(), 0.0);
        for character in text.chars() {
            let glyph = self.glyph(character);
            outline.extend(glyph.outline.iter().map(|part| Affine::translate((width, 0.0)) * part));
            width += glyph.advance;
        }
        (outline, width)
    }

    /// The text, with its lines broken where they would be wider than `width` at size 1.
    pub fn wrapped(&mut self, text: &str, width: f64) -> String {
        let (mut wrapped, mut used) = (String::new(), 0.0);
        // Chinese has no spaces, and may be broken after any character.
        for word in text.split_inclusive(|c: char| c.is_whitespace() || c >= '\u{2e80}') {
            let length: f64 = word.chars().map(|character| self.glyph(character).advance).sum();
            if used > 0.0 && used + length > width && !word.starts_with(['，', '。', '、', '；', '：', '）']) {
                wrapped.push('\n');
                used = 0.0;
            }
            wrapped += word;
            used = if word.ends_with('\n') { 0.0 } else { used + length };
        }
        wrapped
    }

    fn glyph(&mut self, character: char) -> &Glyph {
        if !self.glyphs.contains_key(&character) {
            let built_in = |character| Glyph::of(character, epaint_default_fonts::UBUNTU_LIGHT, 0);
            let glyph = match character.is_whitespace() {
                true => built_in(' '),
                false => built_in(character).or_else(|| self.system_glyph(character)).or_else(|| built_in('?')),
            };
            self.glyphs.insert(character, glyph.unwrap_or_default());
        }
        &self.glyphs[&character]
    }

    fn system_glyph(&mut self, character: char) -> Option<Glyph> {
        // Each search may read every font of the system.
        const MOST_SEARCHES: usize = 16;
        let database = self.system.get_or_insert_with(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let sample = character.to_string();
        let has_it = |id: &ID| database.face(*id).is_some_and(|face| can_draw(database, face, &sample));
        if !self.chosen.iter().any(has_it) && self.searches < MOST_SEARCHES {
            self.searches += 1;
            self.chosen.extend(faces_for(database, &[&sample]).iter().map(|face| face.id));
        }
        database.with_face_data(self.chosen.iter().copied().find(has_it)?, |font, index| {
            Glyph::of(character, font, index)
        })?
    }
}

impl Glyph {
    fn of(character: char, font: &[u8], index: u32) -> Option<Self> {
        let face = Face::parse(font, index).ok()?;
        let (id, unit) = (face.glyph_index(character)?, 1.0 / f64::from(face.units_per_em()));
        let mut glyph = Self { outline: BezPath::new(), advance: f64::from(face.glyph_hor_advance(id)?) * unit };
        face.outline_glyph(id, &mut glyph);
        glyph.outline.apply_affine(Affine::scale_non_uniform(unit, -unit));
        Some(glyph)
    }
}

impl OutlineBuilder for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.outline.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.outline.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.outline.close_path();
    }
}
