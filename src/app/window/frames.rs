//! One frame of the window: its input, the interface's passes, and the drawing.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::epaint::ClippedShape;
use egui::{OutputCommand, ViewportId};
use macroquad::miniquad::{CursorIcon, window};

use super::clipboard::SystemClipboard;
use super::crash::CrashLog;
use super::fonts::FallbackFonts;
use super::gpu::Gpu;
use super::input::Input;
use super::scale;
use crate::document::Clipboard;
use crate::platform::return_freed_memory;
use crate::platform::window::{NativeWindow, attach};
use crate::task::Task;
use crate::ui::command::Command;
use crate::ui::messages::Severity;
use crate::ui::shell::App;
use crate::ui::theme;

const FRAME: Duration = Duration::from_micros(16_500);

pub struct MainWindow {
    pub app: App,
    pub input: Input,
    pub is_quit_requested: bool,
    pub dropped: Vec<PathBuf>,
    ctx: egui::Context,
    native: Box<dyn NativeWindow>,
    gpu: Gpu,
    fonts: FallbackFonts,
    clipboard: SystemClipboard,
    shapes: Vec<ClippedShape>,
    cursor: egui::CursorIcon,
    title: String,
    /// The window's size, and the time at which it took that size.
    size: ([u16; 2], Instant),
    is_full_screen: bool,
    reported_full_screen: Option<bool>,
    last_activity: Instant,
    /// When freed memory was last given back, and the task that did so.
    tidying: Option<(Instant, Task<()>)>,
}

impl MainWindow {
    pub fn new(app: App, gpu: Gpu, fonts: FallbackFonts) -> Self {
        let native = Box::new(attach());
        let ctx = egui::Context::default();
        ctx.set_fonts(theme::fonts());
        Self {
            app,
            is_quit_requested: false,
            dropped: Vec::new(),
            ctx,
            input: Input::new(&*native),
            native,
            gpu,
            fonts,
            clipboard: SystemClipboard::connect(),
            shapes: Vec::new(),
            cursor: egui::CursorIcon::Default,
            title: String::new(),
            size: ([0; 2], Instant::now()),
            is_full_screen: false,
            reported_full_screen: None,
            last_activity: Instant::now(),
            tidying: None,
        }
    }

    pub fn frame(&mut self, log: &CrashLog) {
        if std::mem::take(&mut self.is_quit_requested) {
            self.app.perform(Command::Quit);
        }
        let dropped = self.dropped.drain(..);
        for path in dropped.chain(self.native.take_dropped_paths()) {
            self.app.open_file(path);
        }
        if log.take_new_panic() {
            self.app.messages.post(Severity::Error, log.notice());
        }
        self.fonts.install_when_found(&self.ctx);

        scale::choose(self.app.settings.interface_scale());
        for typed in self.native.take_typed() {
            self.input.add_typed(typed);
        }
        let mut output = self.pass(Vec::new());
        // Each key and click gets a pass of its own, and another in which its effects appear. So
        // input that arrives in a burst does just what it would have done slowly.
        while let Some(events) = self.input.next_batch(self.ctx.egui_wants_keyboard_input(), &mut self.clipboard) {
            self.last_activity = Instant::now();
            output.append(self.pass(events));
            output.append(self.pass(Vec::new()));
        }
        if output.viewport_output.get(&ViewportId::ROOT).is_some_and(|viewport| viewport.repaint_delay.is_zero()) {
            self.last_activity = Instant::now();
        }

        self.apply_output(output.platform_output);
        self.remember_size();
        self.tidy_memory();
        self.gpu.update_textures(output.textures_delta);
        if output.shapes != self.shapes {
            self.shapes = output.shapes;
            self.last_activity = Instant::now();
        }
        if self.is_idle() && self.gpu.draw_cached_frame() {
            return;
        }
        let meshes = self.ctx.tessellate(self.shapes.clone(), output.pixels_per_point);
        let layers: Vec<_> = self.app.canvases().flat_map(|canvas| canvas.layers()).collect();
        self.gpu.draw(self.app.canvas_colour(), &layers, &meshes, self.is_idle());
    }

    /// Stores the window's size in the settings once a resize has ended, so that they are not written at every step.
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

    fn tidy_memory(&mut self) {
        const INTERVAL: Duration = Duration::from_secs(2);
        if self.tidying.as_ref().is_none_or(|&(then, _)| then.elapsed() > INTERVAL && self.last_activity > then) {
            let tidy = || {
                return_freed_memory();
                Ok(())
            };
            self.tidying = Some((Instant::now(), Task::spawn("tidy", tidy)));
        }
    }

    fn is_idle(&self) -> bool {
        self.last_activity.elapsed() > Duration::from_secs(1)
    }

    fn pass(&mut self, events: Vec<egui::Event>) -> egui::FullOutput {
        self.ctx.run_ui(self.input.raw(events), |ui| self.app.update(ui))
    }

    fn apply_output(&mut self, output: egui::PlatformOutput) {
        for command in output.commands {
            match command {
                OutputCommand::CopyText(text) => _ = self.clipboard.set_text(&text),
                OutputCommand::OpenUrl(link) => {
                    if let Err(error) = open::that_detached(&link.url) {
                        self.app.messages.post(Severity::Error, tr!("cannot-open-link", link = link.url, error));
                    }
                }
                _ => {}
            }
        }
        if std::mem::replace(&mut self.cursor, output.cursor_icon) != self.cursor {
            window::set_mouse_cursor(match self.cursor {
                egui::CursorIcon::Crosshair => CursorIcon::Crosshair,
                egui::CursorIcon::Move => CursorIcon::Move,
                egui::CursorIcon::Text => CursorIcon::Text,
                egui::CursorIcon::PointingHand => CursorIcon::Pointer,
                _ => CursorIcon::Default,
            });
        }
        let reported = self.native.is_full_screen();
        if let Some(is_full) = reported
            && std::mem::replace(&mut self.reported_full_screen, reported) != reported
        {
            self.is_full_screen = is_full;
            self.app.is_full_screen = is_full;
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

    /// Returns how long to sleep before the next frame. miniquad reads input only between frames, so even an idle
    /// window must keep drawing. It does so at a rate that costs a few percent of a core: often with a GPU, and rarely
    /// without.
    pub fn sleep_after(&self, frame_took: Duration) -> Duration {
        if self.is_idle() && self.input.is_empty() {
            (frame_took * 30).clamp(2 * FRAME, Duration::from_millis(250))
        } else {
            FRAME.saturating_sub(frame_took)
        }
    }
}
