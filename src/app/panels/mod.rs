//! The bars and the panel around the canvas.

mod axis;
mod chart;
mod controls;
mod menu;
mod notices;
mod rule;
mod states;
mod status;
mod timeline;

use egui::{Frame, Margin, ScrollArea, SidePanel, TopBottomPanel};

use super::App;
use crate::document::Gesture;

/// What the panels remember between frames.
#[derive(Default)]
pub struct Panels {
    pub jump: controls::JumpField,
    rule: rule::RuleField,
    meter: status::SpeedMeter,
    /// The present drag along the timeline or the chart.
    scrubbing: Option<Gesture>,
}

impl App {
    pub(super) fn show_panels(&mut self, ctx: &egui::Context) {
        let frame = |x, y| Frame::side_top_panel(&ctx.style()).inner_margin(Margin::symmetric(x, y));
        TopBottomPanel::top("menu").frame(frame(8, 3)).show(ctx, |ui| self.menu_bar(ui));
        TopBottomPanel::bottom("status").frame(frame(10, 1)).show(ctx, |ui| self.status_bar(ui));
        if self.settings.timeline {
            TopBottomPanel::bottom("timeline").frame(frame(8, 4)).show(ctx, |ui| self.timeline_bar(ui));
        }
        if self.settings.control_panel {
            SidePanel::right("controls").frame(frame(0, 0)).exact_width(280.0).resizable(false).show(ctx, |ui| {
                let height = ui.available_height();
                ScrollArea::vertical().show(ui, |ui| frame(12, 8).show(ui, |ui| self.control_panel(ui, height)));
            });
        }
        if self.settings.library_panel {
            SidePanel::left("library")
                .frame(frame(8, 5))
                .exact_width(220.0)
                .resizable(false)
                .show(ctx, |ui| self.library_panel(ui));
        }
        TopBottomPanel::top("tools").frame(frame(8, 4)).show(ctx, |ui| self.tool_bar(ui));
    }
}
