//! The macroquad window and its frame loop.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::epaint::ClippedShape;
use egui::{OutputCommand, ViewportId};
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform, WaylandDecorations};
use macroquad::miniquad::{CursorIcon, window};
use macroquad::prelude::{get_dropped_files, is_quit_requested, next_frame, prevent_quit};

use super::clipboard::SystemClipboard;
use super::crash::CrashLog;
use super::desktop::icon;
use super::fonts::FallbackFonts;
use super::gpu::Gpu;
use super::input::Input;
use super::{file_dialog, scale};
use crate::app::command::Command;
use crate::app::languages::Languages;
use crate::app::messages::Severity;
use crate::app::shell::App;
use crate::document::Clipboard;
use crate::folders::Folders;
use crate::locale::Language;
use crate::options::Options;
use crate::platform::window::{NativeWindow, attach, backend};

const FRAME: Duration = Duration::from_micros(16_500);

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "{0}, so the window cannot open.\nThe command line needs none: try `lifescope run PATTERN --gens 1000`, or `lifescope --help`."
    )]
    NoDisplay(String),
    #[error("{0}")]
    Crashed(String),
    #[error(transparent)]
    Library(#[from] crate::error::Error),
}

/// Shows the window until the user closes it.
pub fn open(options: &Options, path: Option<PathBuf>) -> Result<(), WindowError> {
    let backend = backend().ok_or_else(|| WindowError::NoDisplay("there is no display".into()))?;
    crate::platform::return_large_blocks();
    let folders = Folders::of_this_user();
    let log = CrashLog::install(folders.as_ref());
    let [clipboard, workers_clipboard] = SystemClipboard::pair();
    let fonts = FallbackFonts::search();
    let languages = Languages::new(Language::for_locales(sys_locale::get_locales()), fonts.has_chinese());
    // What follows the window, on the terminal, is in English.
    scopeguard::defer!(Language::English.make_current());
    let app = App::new(options, path, folders.as_ref(), Box::new(workers_clipboard), file_dialog::show, languages)?;

    let configuration = configuration(backend, app.settings.window_size);

    // macroquad takes the future and discards its value, so the outcome comes back through a cell.
    let outcome = Rc::new(Cell::new(None));
    let (result, crash_log) = (Rc::clone(&outcome), log.clone());
    let frames = async move { result.set(Some(run(app, clipboard, fonts, crash_log).await)) };
    let outcome = match catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(configuration, frames))) {
        Ok(()) => outcome.take().unwrap_or(Ok(())),
        Err(_) if log.is_window_open() => Err(WindowError::Crashed(log.notice())),
        Err(_) => Err(WindowError::NoDisplay(format!("the display or OpenGL is not usable ({})", log.last_message()))),
    };
    // Not inside a frame, since a dialog's own event loop may ask for the next one.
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
        // EGL takes the default of 1 as a wish for multisampling, and such a frame cannot be copied.
        sample_count: 0,
        icon: icon().zip(icon()).zip(icon()).map(|((small, medium), big)| Icon { small, medium, big }),
        platform,
        ..Conf::default()
    }
}

async fn run(app: App, clipboard: SystemClipboard, fonts: FallbackFonts, log: CrashLog) -> Result<(), WindowError> {
    prevent_quit();
    let mut window = MainWindow::new(app, clipboard, fonts)
        .map_err(|error| WindowError::NoDisplay(format!("OpenGL is not usable ({error})")))?;
    log.set_window_open();
    while !window.app.has_quit {
        let started = Instant::now();
        if catch_unwind(AssertUnwindSafe(|| window.frame(&log))).is_err() {
            break;
        }
        next_frame().await;
        std::thread::sleep(window.sleep_after(started.elapsed()));
    }
    let has_crashed = !window.app.has_quit;
    window.app.finish();
    if has_crashed {
        return Err(WindowError::Crashed(log.notice()));
    }
    Ok(())
}

struct MainWindow {
    app: App,
    ctx: egui::Context,
    input: Input,
    native: Box<dyn NativeWindow>,
    gpu: Gpu,
    fonts: FallbackFonts,
    clipboard: SystemClipboard,
    shapes: Vec<ClippedShape>,
    cursor: egui::CursorIcon,
    title: String,
    /// The window's size, and since when it has had it.
    size: ([u16; 2], Instant),
    is_full_screen: bool,
    reported_full_screen: Option<bool>,
    last_activity: Instant,
}

impl MainWindow {
    fn new(app: App, clipboard: SystemClipboard, fonts: FallbackFonts) -> Result<Self, macroquad::Error> {
        let native = Box::new(attach());
        Ok(Self {
            app,
            ctx: egui::Context::default(),
            input: Input::new(&*native),
            native,
            gpu: Gpu::new()?,
            fonts,
            clipboard,
            shapes: Vec::new(),
            cursor: egui::CursorIcon::Default,
            title: String::new(),
            size: ([0; 2], Instant::now()),
            is_full_screen: false,
            reported_full_screen: None,
            last_activity: Instant::now(),
        })
    }

    fn frame(&mut self, log: &CrashLog) {
        self.clipboard.restore_if_overwritten();
        if is_quit_requested() {
            self.app.perform(Command::Quit);
        }
        let dropped = get_dropped_files().into_iter().filter_map(|file| file.path);
        dropped.chain(self.native.take_dropped_paths()).for_each(|path| self.app.open_file(path));
        if log.take_new_panic() {
            self.app.messages.post(Severity::Error, log.notice());
        }
        self.fonts.install_when_found(&self.ctx);

        scale::choose(self.app.settings.interface_scale());
        self.input.collect();
        self.native.take_typed().into_iter().for_each(|typed| self.input.add_typed(typed));
        if self.input.take_may_have_new_clipboard() {
            self.clipboard.remember_in_background();
        }
        let mut output = self.pass(Vec::new());
        // Each key and click gets a pass of its own, and another in which its effects appear. So
        // input that arrives in a burst does just what it would have done slowly.
        while let Some(events) = self.input.next_batch(self.ctx.wants_keyboard_input(), &mut self.clipboard) {
            self.last_activity = Instant::now();
            output.append(self.pass(events));
            output.append(self.pass(Vec::new()));
        }
        if output.viewport_output.get(&ViewportId::ROOT).is_some_and(|viewport| viewport.repaint_delay.is_zero()) {
            self.last_activity = Instant::now();
        }

        self.apply_output(output.platform_output);
        self.remember_size();
        self.gpu.update_textures(output.textures_delta);
        if output.shapes != self.shapes {
            (self.shapes, self.last_activity) = (output.shapes, Instant::now());
        }
        if self.is_idle() && self.gpu.draw_cached_frame() {
            return;
        }
        let meshes = self.ctx.tessellate(self.shapes.clone(), output.pixels_per_point);
        let layers: Vec<_> = self.app.canvases().flat_map(|canvas| canvas.layers()).collect();
        self.gpu.draw(self.app.settings.theme.ui_colours().canvas, &layers, &meshes);
        if self.is_idle() {
            self.gpu.cache_frame();
        }
    }

    /// It waits for the end of a resize, so that the settings are not written at every step.
    fn remember_size(&mut self) {
        let (width, height) = window::screen_size();
        let size = [width, height].map(|side| (side / self.native.size_unit()).round() as u16);
        // Windows gives a minimised window a size of one pixel.
        if size != self.size.0 || self.is_full_screen || size == [1, 1] {
            self.size = (size, Instant::now());
        } else if self.size.1.elapsed() > Duration::from_millis(500) || self.app.has_quit {
            self.app.settings.window_size = Some(size);
        }
    }

    fn is_idle(&self) -> bool {
        self.last_activity.elapsed() > Duration::from_secs(1)
    }

    fn pass(&mut self, events: Vec<egui::Event>) -> egui::FullOutput {
        self.ctx.run(self.input.raw(events), |ctx| self.app.update(ctx))
    }

    fn apply_output(&mut self, output: egui::PlatformOutput) {
        for command in output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.set_text(&text);
            }
        }
        if std::mem::replace(&mut self.cursor, output.cursor_icon) != self.cursor {
            window::set_mouse_cursor(match self.cursor {
                egui::CursorIcon::Crosshair => CursorIcon::Crosshair,
                egui::CursorIcon::Move => CursorIcon::Move,
                egui::CursorIcon::Text => CursorIcon::Text,
                _ => CursorIcon::Default,
            });
        }
        let reported = self.native.is_full_screen();
        if let Some(is_full) =
            reported.filter(|_| std::mem::replace(&mut self.reported_full_screen, reported) != reported)
        {
            (self.is_full_screen, self.app.is_full_screen) = (is_full, is_full);
        }
        if std::mem::replace(&mut self.is_full_screen, self.app.is_full_screen) != self.is_full_screen {
            self.native.set_full_screen(self.is_full_screen);
        }
        if std::mem::replace(&mut self.title, self.app.title()) != self.title {
            self.native.set_title(&self.title);
        }
        let caret = output.ime.map(|ime| ime.cursor_rect.left_top() * self.ctx.pixels_per_point());
        self.native.set_caret(caret.map(|caret| [caret.x as i32, caret.y as i32]));
    }

    /// macroquad reads input only between frames, so an idle window must keep drawing. It draws
    /// at a rate that costs a few percent of a core: often with a GPU, and rarely without.
    fn sleep_after(&self, frame_took: Duration) -> Duration {
        if self.is_idle() {
            (frame_took * 30).clamp(2 * FRAME, Duration::from_millis(250))
        } else {
            FRAME.saturating_sub(frame_took)
        }
    }
}
