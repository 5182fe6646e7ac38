//! What floats above the canvas: the selection's tools, messages, and the progress of long work.

use std::time::Duration;

use egui::{Align2, Area, Frame, Label, ProgressBar, RichText, Ui, vec2};

use crate::app::command::Command;
use crate::app::widgets::sentence;
use crate::app::{App, Severity};
use crate::document::{Action, Destination, PasteMode};
use crate::number::{abbreviated, percent};

/// Work that ends sooner is not worth a progress bar.
const NOTICEABLE: Duration = Duration::from_millis(500);

/// In points. The bars must fit between the panels.
const NARROW: f32 = 520.0;

impl App {
    pub(in crate::app) fn show_notices(&mut self, ctx: &egui::Context) {
        let rect = self.canvas.viewport.rect;
        let area = |name: &'static str, pivot, position| {
            Area::new(name.into()).pivot(pivot).fixed_pos(position).fade_in(false)
        };
        let card = || Frame::popup(&ctx.style()).shadow(egui::Shadow::NONE);

        let padding = if rect.width() < NARROW { 4.0 } else { 7.0 };
        let snug = |ui: &mut Ui| {
            (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (padding, padding - 1.0)
        };
        let top = rect.center_top() + vec2(0.0, 8.0);
        if self.status.snapshot.floating.is_some() {
            area("paste", Align2::CENTER_TOP, top).show(ctx, |ui| {
                card().show(ui, |ui| {
                    ui.horizontal(|ui| {
                        snug(ui);
                        self.paste_bar(ui)
                    })
                })
            });
        } else if self.selection.is_some() && self.canvas.drag.is_none() {
            area("selection", Align2::CENTER_TOP, top).show(ctx, |ui| {
                card().show(ui, |ui| {
                    ui.horizontal(|ui| {
                        snug(ui);
                        self.selection_bar(ui)
                    })
                })
            });
        }

        let is_slow = self.status.job.as_ref().is_some_and(|job| job.started.elapsed() > NOTICEABLE);
        if is_slow || !self.messages.current().is_empty() {
            ctx.request_repaint_after(Duration::from_millis(250));
            area("messages", Align2::LEFT_BOTTOM, rect.left_bottom() + vec2(8.0, -8.0)).interactable(is_slow).show(
                ctx,
                |ui| {
                    ui.set_max_width((rect.width() - 16.0).clamp(100.0, 560.0));
                    for message in self.messages.current() {
                        let colour = match message.severity {
                            Severity::Note => ui.visuals().text_color(),
                            Severity::Warning => ui.visuals().warn_fg_color,
                            Severity::Error => ui.visuals().error_fg_color,
                        };
                        card().show(ui, |ui| {
                            ui.add(Label::new(RichText::new(sentence(&message.text)).color(colour)).wrap())
                        });
                    }
                    if is_slow {
                        card().show(ui, |ui| ui.horizontal(|ui| self.job_progress(ui)));
                    }
                },
            );
        }
    }

    fn transform_buttons(&mut self, ui: &mut Ui) {
        for (command, label) in [
            (Command::FlipLeftRight, "↔"),
            (Command::FlipTopBottom, "↕"),
            (Command::RotateAnticlockwise, "⟲"),
            (Command::RotateClockwise, "⟳"),
            (Command::AdvanceSelection, "+1"),
        ] {
            self.button(ui, command, label);
        }
        if self.status.snapshot.advanced_alone > 0 {
            ui.weak(format!("= {}", self.status.snapshot.advanced_alone)).on_hover_text("Generations advanced alone");
        }
        ui.separator();
    }

    fn selection_bar(&mut self, ui: &mut Ui) {
        for (command, label) in [(Command::Cut, "Cut"), (Command::Copy, "Copy"), (Command::ClearInside, "Delete")] {
            self.button(ui, command, label);
        }
        ui.separator();
        self.transform_buttons(ui);
        if self.canvas.viewport.rect.width() >= NARROW {
            self.button(ui, Command::FitSelection, "Zoom");
        }
        self.button(ui, Command::SelectNone, "Done");
    }

    fn paste_bar(&mut self, ui: &mut Ui) {
        if self.canvas.viewport.rect.width() >= NARROW {
            ui.weak("Click to place");
        }
        for (mode, label, help) in [
            (PasteMode::Or, "Or", "Add the live cells"),
            (PasteMode::Copy, "Replace", "Replace the whole rectangle"),
            (PasteMode::Xor, "Xor", "Toggle the cells under the live ones"),
            (PasteMode::And, "And", "Keep only the cells that are alive in both"),
        ] {
            ui.selectable_value(&mut self.settings.paste_mode, mode, label).on_hover_text(help);
        }
        ui.separator();
        self.transform_buttons(ui);
        self.button(ui, Command::Cancel, "Cancel");
    }

    fn job_progress(&mut self, ui: &mut Ui) {
        let Some(job) = &self.status.job else { return };
        ui.label(match &job.action {
            Action::Travel(Destination::Generation(generation), _) => format!("Going to {}", abbreviated(generation)),
            Action::Travel(Destination::By(offset), _) => format!("Stepping by {}", abbreviated(offset)),
            Action::Open { .. } | Action::OpenClipboard | Action::Recover(_) => "Opening".into(),
            Action::Save(..) => "Saving".into(),
            Action::Identify => "Identifying".into(),
            Action::Export(..) => "Exporting".into(),
            _ => "Working".into(),
        });
        match job.progress.fraction() {
            0.0 => ui.spinner(),
            fraction => {
                ui.add(ProgressBar::new(fraction as f32).desired_width(110.0).desired_height(8.0));
                ui.monospace(format!("{:>9}", percent(fraction)))
            }
        };
        ui.monospace(format!("{:>3} s", job.started.elapsed().as_secs()));
        if ui.button("Cancel").on_hover_text("Escape").clicked() {
            self.worker.cancel();
        }
    }
}
