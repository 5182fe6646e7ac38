//! A simulated user, who has a keyboard and a pointer and reads the labels.

use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use lifescope::folders::Folders;
use lifescope::locale::Language;
use lifescope::{Bounds, Options, Point};

use crate::testing::{Cells, cells_of, oracle};
use crate::ui::languages::Languages;
use crate::ui::shell::App;

const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!";

pub struct User {
    pub harness: Harness<'static, App>,
    /// Cells are named by their distance from here.
    pub origin: Point,
}

impl User {
    pub fn start(folders: Option<&Folders>) -> Self {
        Self::with_languages(folders, Languages::new(Language::English, || true))
    }

    pub fn with_languages(folders: Option<&Folders>, languages: Languages) -> Self {
        Self::with_clipboard(folders, languages, GLIDER)
    }

    /// The first screen's cards are put away, since they would cover half of this small window.
    pub fn with_clipboard(folders: Option<&Folders>, languages: Languages, text: &str) -> Self {
        let mut user = Self::at_first_screen(folders, languages, text);
        user.harness.state_mut().tab.shows_welcome = false;
        user.harness.run_steps(2);
        user
    }

    pub fn at_first_screen(folders: Option<&Folders>, languages: Languages, text: &str) -> Self {
        let (options, clipboard) = (Options::new().memory_limit(64 << 20), Box::new(Some(text.to_string())));
        // The user cancels every file dialog at once.
        let app =
            App::new(&options, None, folders, clipboard, |_, _, _| std::sync::mpsc::channel().1, languages).unwrap();
        // Chinese needs a font of the system, which only the real window looks for.
        let harness = Harness::builder()
            .allow_missing_glyphs()
            .with_size(vec2(900.0, 600.0))
            .build_ui_state(|ui, app: &mut App| app.update(ui), app);
        Self { harness, origin: Point::default() }
    }

    /// With a glider drawn at the origin.
    pub fn with_glider(folders: Option<&Folders>) -> Self {
        let mut user = Self::start(folders);
        oracle::drawn(".o. ..o ooo").into_iter().for_each(|cell| user.drag(&[cell]));
        user
    }

    /// With this text opened as a file.
    pub fn with_file(text: &str) -> Self {
        let (mut user, folder) = (Self::start(None), tempfile::tempdir().unwrap());
        std::fs::write(folder.path().join("opened.rle"), text).unwrap();
        user.harness.state_mut().open_file(folder.path().join("opened.rle"));
        user.settle();
        user
    }

    pub fn app(&self) -> &App {
        self.harness.state()
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_reached: impl Fn(&App) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        self.harness.step();
        while !is_reached(self.app()) {
            assert!(Instant::now() < deadline, "it never happened");
            std::thread::sleep(Duration::from_millis(1));
            self.harness.step();
        }
        self.harness.run_steps(2);
    }

    pub fn settle(&mut self) {
        let is_idle = |app @ App { tab, .. }: &App| {
            let is_looking = app.is_finding_places() || app.canvases().any(|canvas| canvas.is_changing());
            let status = &tab.document.status;
            !(status.is_behind || tab.is_identifying() || is_looking && status.playing.is_none())
        };
        self.wait_until(is_idle);
        // The document may have answered with more work, such as a search.
        if !is_idle(self.app()) {
            self.wait_until(is_idle);
        }
    }

    pub fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.settle();
    }

    /// Presses keys that are written as in the key table.
    pub fn keys(&mut self, keys: &str) {
        for name in keys.split(' ') {
            if name.len() == 1 {
                self.send(Event::Text(name.into()));
                continue;
            }
            let modifiers = Modifiers {
                command: name.contains("Ctrl+"),
                shift: name.contains("Shift+"),
                alt: name.contains("Alt+"),
                ..Modifiers::NONE
            };
            let key = Key::from_name(name.rsplit('+').next().unwrap()).unwrap();
            for pressed in [true, false] {
                self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
            }
        }
    }

    pub fn enter(&mut self, text: &str) {
        self.send(Event::Text(text.into()));
        self.keys("Enter");
    }

    pub fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    pub fn sees(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    pub fn position_of(&self, (x, y): (i64, i64)) -> Pos2 {
        let cell = &self.origin + &Point::new(x, y);
        self.app().tab.canvas.viewport.rect_of(&Bounds::spanning(&cell, &cell)).center()
    }

    pub fn button_at(&mut self, pos: Pos2, pressed: bool) {
        self.send(Event::PointerMoved(pos));
        self.send(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE });
    }

    /// A press and its release in one frame. The simulated frames are so far apart that two would make a long press.
    pub fn click_cell(&mut self, cell: (i64, i64)) {
        let (pos, button, modifiers) = (self.position_of(cell), PointerButton::Primary, Modifiers::NONE);
        self.send(Event::PointerMoved(pos));
        self.harness.input_mut().events.extend([true, false].map(|pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        }));
        self.settle();
    }

    pub fn hold(&mut self, path: &[(i64, i64)]) {
        self.button_at(self.position_of(path[0]), true);
        path.iter().for_each(|&cell| self.send(Event::PointerMoved(self.position_of(cell))));
    }

    pub fn drag(&mut self, path: &[(i64, i64)]) {
        self.hold(path);
        self.button_at(self.position_of(path[path.len() - 1]), false);
    }

    pub fn cells(&self) -> Cells {
        cells_of(&self.app().tab.document.status.snapshot.pattern, &self.origin)
    }

    pub fn generation(&self) -> String {
        self.app().tab.document.status.snapshot.pattern.generation().to_string()
    }

    /// Answers the notice that follows a file dialog.
    pub fn type_path(&mut self, path: &std::path::Path) {
        self.click("Type a path…");
        self.enter(&path.to_string_lossy());
    }

    /// Opens the popover whose button has this name, before its present value.
    pub fn open(&mut self, name: &str) {
        self.harness.get_by_label_contains(&format!("{name}: ")).click();
        self.settle();
    }

    pub fn palette(&mut self, search: &str) {
        self.keys("Ctrl+P");
        self.enter(search);
    }
}
