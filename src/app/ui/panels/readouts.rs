//! The generation and the population, with their details on hover.

use std::time::{Duration, Instant};

use egui::{Align2, CursorIcon, FontId, Response, Role, Sense, Ui, WidgetInfo, vec2};
use lifescope::number::{abbreviated, brief, bytes, grouped};
use lifescope::{Bounds, Method, Point};
use num_bigint::BigUint;

use crate::document::{Action, Direction, Snapshot};
use crate::ui::command::Command;
use crate::ui::tab::Tab;
use crate::ui::theme::{BODY_TEXT, SMALL_TEXT};

/// Measures generations a second. Intervals start and end on a step, so that slow steps give a steady figure.
#[derive(Default)]
pub struct SpeedMeter {
    since: Option<(Instant, BigUint)>,
    previous: BigUint,
    tenths: Option<BigUint>,
}

impl SpeedMeter {
    pub fn observe(&mut self, generation: &BigUint, is_playing: bool) {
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

/// Adds a number above its caption. It has a fixed width, so that nothing moves when the number changes.
fn figure(ui: &mut Ui, number: &BigUint, caption: &str, width: f32) -> Response {
    const DIGIT_WIDTH: f32 = 8.5;
    let (rect, response) = ui.allocate_exact_size(vec2(width, 40.0), Sense::CLICK);
    let text = Some(abbreviated(number)).filter(|text| text.len() as f32 * DIGIT_WIDTH < width - 12.0);
    let text = text.unwrap_or_else(|| brief(number));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{text} {caption}")));
    let (painter, visuals) = (ui.painter_at(rect), ui.visuals());
    if response.hovered() {
        painter.rect_filled(rect, 6, visuals.widgets.inactive.weak_bg_fill);
    }
    let middle = rect.right_center() - vec2(6.0, -1.0);
    painter.text(middle, Align2::RIGHT_BOTTOM, text, FontId::monospace(BODY_TEXT), visuals.text_color());
    let below = middle + vec2(0.0, 1.0);
    painter.text(below, Align2::RIGHT_TOP, caption, FontId::proportional(SMALL_TEXT), visuals.weak_text_color());
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Shows the generation, and what the tab is doing. A click on it is for the caller.
pub fn generation(ui: &mut Ui, tab: &Tab, meter: &SpeedMeter, is_narrow: bool) -> Response {
    let snapshot = tab.document.snapshot();
    let caption = tr!("state-and-generation", state = state_name(tab));
    let response = figure(ui, snapshot.pattern.generation(), &caption, if is_narrow { 140.0 } else { 176.0 });
    if egui::Popup::is_any_open(ui.ctx()) {
        return response;
    }
    response.on_hover_ui(|ui| {
        ui.monospace(grouped(snapshot.pattern.generation()));
        if meter.tenths.is_some() {
            ui.label(meter.text());
        }
        if let Some((name, help)) = snapshot.method.map(method_name_and_help) {
            ui.label(tr!("name-with-help", name, help));
        }
        let universe = snapshot.pattern.universe();
        ui.label(tr!(
            "memory-usage",
            used_bytes = bytes(universe.used_bytes()),
            limit_bytes = bytes(universe.limit_bytes())
        ));
        ui.weak(Command::GoToGeneration.help());
    })
}

pub fn population(ui: &mut Ui, snapshot: &Snapshot, is_narrow: bool) {
    let response = figure(ui, &snapshot.population, tr!("population-caption"), if is_narrow { 100.0 } else { 136.0 });
    if response.clicked() {
        ui.ctx().copy_text(grouped(&snapshot.population));
    }
    response.on_hover_ui(|ui| {
        ui.monospace(grouped(&snapshot.population));
        if let Some(bounds) = &snapshot.bounds {
            ui.label(size_and_corner(bounds, &snapshot.timeline.origin, |number| abbreviated(&number)));
        }
        ui.weak(tr!("click-to-copy"));
    });
}

/// Describes a rectangle, with its numbers written by `write`.
pub fn size_and_corner(bounds: &Bounds, origin: &Point, write: fn(String) -> String) -> String {
    let Point { x, y } = &bounds.corner() - origin;
    let [width, height, x, y] =
        [bounds.width.to_string(), bounds.height.to_string(), x.to_string(), y.to_string()].map(write);
    tr!("size-and-corner", width, height, x, y)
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
        None if tab.is_playing() => tr!("running"),
        None if status
            .job
            .as_ref()
            .is_some_and(|job| matches!(job.action, Action::Travel(..)) && job.started.elapsed().as_millis() > 100) =>
        {
            tr!("jumping")
        }
        None if tab.is_identifying() => tr!("identifying"),
        None if snapshot.has_settled => tr!("settled"),
        None if is_at_start => tr!("stopped"),
        None if snapshot.bounds.is_none() => tr!("died-out"),
        None => tr!("paused"),
    }
}
