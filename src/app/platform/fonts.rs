//! System fonts for the scripts that the built-in ones lack.

use std::sync::mpsc::{self, Receiver};

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{FontData, FontFamily};
use fontdb::{Database, Family, Query};

/// The first of each list that is installed is used: for Chinese and Japanese, Korean, and symbols.
const WANTED: [&[&str]; 3] = [
    &[
        "Noto Sans CJK SC",
        "Source Han Sans SC",
        "Noto Sans SC",
        "Microsoft YaHei",
        "PingFang SC",
        "Hiragino Sans GB",
        "WenQuanYi Micro Hei",
        "WenQuanYi Zen Hei",
        "Droid Sans Fallback",
        "SimSun",
        "Arial Unicode MS",
    ],
    &["Malgun Gothic", "Apple SD Gothic Neo", "NanumGothic"],
    &["DejaVu Sans", "Segoe UI Symbol", "Apple Symbols"],
];

pub struct Fallbacks(Receiver<FontInsert>);

impl Fallbacks {
    /// Searches on another thread, since a system may have thousands of fonts.
    pub fn search() -> Self {
        let (outbox, found) = mpsc::channel();
        // If the thread cannot start, the built-in fonts still serve.
        let _ = std::thread::Builder::new().name("fonts".into()).spawn(move || {
            let mut database = Database::new();
            database.load_system_fonts();
            WANTED.iter().filter_map(|names| load(&database, names)).try_for_each(|font| outbox.send(font).ok())
        });
        Self(found)
    }

    pub fn install_when_found(&self, ctx: &egui::Context) {
        self.0.try_iter().for_each(|font| ctx.add_font(font));
    }
}

fn load(database: &Database, names: &[&str]) -> Option<FontInsert> {
    let families: Vec<Family> = names.iter().map(|name| Family::Name(name)).collect();
    let face = database.query(&Query { families: &families, ..Query::default() })?;
    let data =
        database.with_face_data(face, |bytes, index| FontData { index, ..FontData::from_owned(bytes.into()) })?;
    let uses = [FontFamily::Proportional, FontFamily::Monospace]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    Some(FontInsert::new(names[0], data, uses.into()))
}
