//! Opening the window, and its event loop.
//!
//! The loop is that of miniquad, macroquad's window layer. macroquad's own loop feeds every key to its built-in
//! interface, which empties the clipboard at each Ctrl+C or Ctrl+X and cannot be switched off.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use lifescope::Options;
use lifescope::folders::Folders;
use lifescope::locale::Language;
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform, WaylandDecorations};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton, window};

use super::clipboard::SystemClipboard;
use super::crash::CrashLog;
use super::desktop::icon;
use super::file_dialog;
use super::fonts::FallbackFonts;
use super::frames::MainWindow;
use super::gpu::Gpu;
use super::input::Input;
use crate::platform::window::backend;
use crate::ui::languages::Languages;
use crate::ui::shell::App;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "{0}, so the window cannot open.\n\
         The command line needs none: try `lifescope run PATTERN --gens 1000`, or `lifescope --help`."
    )]
    NoDisplay(String),
    #[error("{0}")]
    Crashed(String),
    #[error(transparent)]
    Library(#[from] lifescope::Error),
}

/// Shows the window until the user closes it.
pub fn open(options: &Options, path: Option<PathBuf>) -> Result<(), WindowError> {
    let backend = backend().ok_or_else(|| WindowError::NoDisplay("there is no display".into()))?;
    let folders = Folders::of_this_user();
    let log = CrashLog::install(folders.as_ref());
    let fonts = FallbackFonts::search();
    let languages = Languages::new(Language::for_locales(sys_locale::get_locales()), fonts.has_chinese());
    // Anything that is printed on the terminal after the window closes is in English.
    scopeguard::defer!(Language::English.make_current());
    let app =
        App::new(options, path, folders.as_ref(), Box::new(SystemClipboard::connect()), file_dialog::show, languages)?;

    let configuration = configuration(backend, app.settings.window_size);

    let has_crashed = Rc::new(Cell::new(false));
    let own_has_crashed = Rc::clone(&has_crashed);
    let own_log = log.clone();
    let events = move || -> Box<dyn EventHandler> {
        // A panic is how miniquad itself reports that it cannot open a window.
        let gpu = Gpu::new().unwrap_or_else(|error| panic!("{error}"));
        let window = MainWindow::new(app, gpu, fonts);
        own_log.set_window_open();
        Box::new(Events {
            window: Some(window),
            log: own_log,
            frame_started: Instant::now(),
            has_crashed: own_has_crashed,
        })
    };
    let outcome = match catch_unwind(AssertUnwindSafe(|| miniquad::start(configuration, events))) {
        Ok(()) if !has_crashed.get() => Ok(()),
        _ if log.is_window_open() => Err(WindowError::Crashed(log.notice())),
        _ => Err(WindowError::NoDisplay(format!("the display or OpenGL is not usable ({})", log.last_message()))),
    };
    // The notice is shown only now, outside any frame, since a dialog's own event loop may ask for the next frame.
    if matches!(outcome, Err(WindowError::Crashed(_))) {
        log.show_notice();
    }
    outcome
}

fn configuration(linux_backend: LinuxBackend, size: Option<[u16; 2]>) -> Conf {
    let platform = Platform {
        linux_backend,
        linux_wm_class: "lifescope",
        wayland_decorations: WaylandDecorations::ServerWithMiniquadFallback,
        ..Platform::default()
    };
    let [window_width, window_height] =
        size.map_or([1280, 800], |[width, height]| [width.clamp(640, 8192), height.clamp(420, 8192)]).map(i32::from);
    Conf {
        window_title: "lifescope".into(),
        window_width,
        window_height,
        high_dpi: true,
        // EGL takes the default of 1 as a wish for multisampling, which costs time and improves nothing here.
        sample_count: 0,
        icon: icon().zip(icon()).zip(icon()).map(|((small, medium), big)| Icon { small, medium, big }),
        platform,
        ..Conf::default()
    }
}

struct Events {
    /// The window is dropped before the event loop ends, since on a Mac the program ends with the loop.
    window: Option<MainWindow>,
    log: CrashLog,
    frame_started: Instant,
    has_crashed: Rc<Cell<bool>>,
}

impl Events {
    fn input(&mut self, add: impl FnOnce(&mut Input)) {
        if let Some(main) = &mut self.window {
            add(&mut main.input);
        }
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {
        let Some(main) = &mut self.window else { return };
        std::thread::sleep(main.sleep_after(self.frame_started.elapsed()));
        self.frame_started = Instant::now();
        self.has_crashed.set(catch_unwind(AssertUnwindSafe(|| main.frame(&self.log))).is_err());
        if self.has_crashed.get() || main.app.has_quit {
            main.app.finish();
            self.window = None;
            window::order_quit();
        }
    }

    fn quit_requested_event(&mut self) {
        if let Some(main) = &mut self.window {
            window::cancel_quit();
            main.is_quit_requested = true;
        }
    }

    fn files_dropped_event(&mut self) {
        if let Some(main) = &mut self.window {
            main.dropped.extend((0..window::dropped_file_count()).filter_map(window::dropped_file_path));
        }
    }

    fn window_minimized_event(&mut self) {
        self.input(Input::lose_keyboard);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.input(|input| input.move_pointer(x, y));
    }

    fn mouse_enter_event(&mut self, held: MouseButton, x: f32, y: f32) {
        self.input(|input| input.enter(held, x, y));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.input(|input| input.turn_wheel(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.input(|input| input.click(button, true, x, y));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.input(|input| input.click(button, false, x, y));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _repeat: bool) {
        self.input(|input| input.character(character, mods));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _repeat: bool) {
        self.input(|input| input.key(code, mods, true));
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        self.input(|input| input.key(code, mods, false));
    }
}
