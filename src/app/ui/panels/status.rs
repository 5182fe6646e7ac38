//! The status bar.

use std::time::{Duration, Instant};

use egui::{Align, Label, Layout, RichText, Ui, vec2};
use lifescope::number::{brief, bytes, grouped};
use lifescope::{Method, Point};
use num_bigint::BigUint;

use crate::document::{Action, Direction};
use crate::ui::tab::Tab;

/// Measures generations a second. Intervals start and end on a step, so that slow steps give a steady figure.
#[derive(Default)]
pub struct SpeedMeter {
    since: Option<(Instant, BigUint)>,
    previous: BigUint,
    tenths: Option<BigUint>,
}

impl SpeedMeter {
    fn observe(&mut self, generation: &BigUint, is_playing: bool) {
        const PERIOD: Duration = Duration::from_secs(1);
        let has_stepped = std::mem::replace(&mut self.previous, generation.clone()) != *generation;
        match &self.since {
            _ if !is_playing => {
                self.since = None;
                self.tenths = None;
            }
            Some((time, then)) if has_stepped && time.elapsed() >= PERIOD => {
                let distance = generation.max(then) - generation.min(then);
                let millis = time.elapsed().as_millis();
                self.tenths = Some((distance * 10_000u32 + millis / 2) / millis);
                self.since = Some((Instant::now(), generation.clone()));
            }
            None if has_stepped => self.since = Some((Instant::now(), generation.clone())),
            _ => {}
        }
    }

    fn text(&self) -> String {
        match &self.tenths {
            None => String::new(),
            Some(tenths) if tenths.bits() < 7 => {
                tr!("slow-generation-rate", whole = tenths / 10u8, tenths = tenths % 10u8)
            }
            Some(tenths) => tr!("generation-rate", rate = brief(&((tenths + 5u8) / 10u8))),
        }
    }
}

/// Adds a section of fixed width, so that its neighbours stay still when its text changes.
fn section(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, 22.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_width(width);
        content(ui);
    });
}

fn weak_label(ui: &mut Ui, text: String, help: &str) {
    ui.add(Label::new(RichText::new(text).monospace().weak()).truncate()).on_hover_text(help);
}

pub fn status_bar(ui: &mut Ui, meter: &mut SpeedMeter, tab: &Tab, hovered_cell: Option<&Point>, zoom: f64) {
    let status = &tab.document.status;
    let pattern = &status.snapshot.pattern;
    meter.observe(pattern.generation(), status.playing.is_some());
    let universe = pattern.universe();
    ui.horizontal(|ui| {
        section(ui, 84.0, |ui| drop(ui.label(state_name(tab))));
        section(ui, 140.0, |ui| weak_label(ui, meter.text(), tr!("measured-speed")));
        section(ui, 90.0, |ui| {
            if let Some((name, help)) = status.snapshot.method.map(method_name_and_help) {
                weak_label(ui, name.into(), help);
            }
        });
        section(ui, (ui.available_width() - 330.0).max(60.0), |ui| {
            if let Some(Point { x, y }) = &hovered_cell.map(|cell| cell - &status.snapshot.timeline.origin) {
                let exact = || format!("x {}  y {}", grouped(x), grouped(y));
                let fits = x.bits() + y.bits() < 1000 && exact().len() as f32 * 7.6 < ui.available_width();
                ui.add(
                    Label::new(
                        RichText::new(if fits { exact() } else { format!("x {}  y {}", abridged(x), abridged(y)) })
                            .monospace(),
                    )
                    .truncate(),
                );
            }
        });
        section(ui, 150.0, |ui| weak_label(ui, scale(zoom), tr!("scale")));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let memory = tr!(
                "memory-usage",
                used_bytes = bytes(universe.used_bytes()),
                limit_bytes = bytes(universe.limit_bytes())
            );
            weak_label(ui, memory, tr!("memory-usage-help"));
        });
    });
}

fn method_name_and_help(method: Method) -> (&'static str, &'static str) {
    match method {
        Method::HashLife => ("HashLife", tr!("method-hashlife-help")),
        Method::StreamLife => ("StreamLife", tr!("method-streamlife-help")),
        Method::Flat => (tr!("method-flat"), tr!("method-flat-help")),
    }
}

fn state_name(tab: &Tab) -> &'static str {
    let status = &tab.document.status;
    let snapshot = &status.snapshot;
    let is_at_start = snapshot.pattern.generation() == snapshot.timeline.start();
    match status.playing {
        Some(Direction::Forward) => tr!("running"),
        Some(Direction::Backward) => tr!("rewinding"),
        None if status
            .job
            .as_ref()
            .is_some_and(|job| matches!(job.action, Action::Travel(..)) && job.started.elapsed().as_millis() > 100) =>
        {
            tr!("jumping")
        }
        None if tab.is_identifying() => tr!("identifying"),
        None if is_at_start => tr!("stopped"),
        None if snapshot.bounds.is_none() => tr!("died-out"),
        None => tr!("paused"),
    }
}

/// Shortens a long coordinate to its first and last digits. The last digits tell neighbouring cells apart.
fn abridged(number: &impl ToString) -> String {
    let text = number.to_string();
    if text.len() <= 16 { grouped(&text) } else { format!("{}…{}", &text[..4], &text[text.len() - 9..]) }
}

fn scale(zoom: f64) -> String {
    let rounded = |value: f64| (value * 10.0).round() / 10.0;
    match zoom {
        0.0.. => tr!("pixels-per-cell", pixels = rounded(zoom.exp2())),
        -4.0..0.0 => tr!("cells-per-pixel", cells = rounded((-zoom).exp2())),
        -13.0..-4.0 => tr!("cells-per-pixel", cells = grouped(&(-zoom).exp2().round())),
        _ => tr!("cells-per-pixel-power", zoom = format!("{:.0}", -zoom)),
    }
}
