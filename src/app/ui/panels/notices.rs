//! Messages and the progress of long work, which float at the bottom of the canvas.

use std::time::{Duration, Instant};

use egui::{Align2, Area, Label, ProgressBar, Rect, RichText, Ui, pos2};
use lifescope::number::{abbreviated, percent, rough_duration};

use crate::document::{Action, Destination, Status, WorkerJob};
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::messages::{Notice, Severity};
use crate::ui::request::Request;
use crate::ui::tab::Tab;
use crate::ui::theme::INSET;
use crate::ui::widgets::{capitalised, card};

/// The messages stay clear of the controls and the legend in the same corner.
pub(super) const ABOVE_CONTROLS: f32 = 80.0;

/// Shows the messages, and a card for any running script or slow job. `script` holds the running script's name and its
/// status line.
pub fn notices(
    ctx: &egui::Context,
    commands: &mut CommandUi,
    canvas: Rect,
    messages: &[Notice],
    tab: &Tab,
    script: Option<[String; 2]>,
    narration_top: Option<f32>,
) {
    let (status, is_touring) = (&tab.document.status, tab.guide.is_touring());
    // A tour says for itself what it is waiting for.
    let slow_job = status.slow_job().filter(|job| !is_touring || !matches!(job.action, Action::Travel(..)));
    let bottom = narration_top.map_or(canvas.bottom() - ABOVE_CONTROLS, |top| top - 6.0);
    let can_stop = slow_job.is_some() || script.is_some();
    if !can_stop && messages.is_empty() {
        return;
    }
    ctx.request_repaint_after(Duration::from_millis(250));
    let area = Area::new(egui::Id::unique("messages"))
        .pivot(Align2::LEFT_BOTTOM)
        .fixed_pos(pos2(canvas.left() + INSET, bottom));
    area.fade_in(false).interactable(can_stop || messages.iter().any(Notice::has_buttons)).show(ctx, |ui| {
        ui.set_max_width((canvas.width() - 16.0).clamp(100.0, 560.0));
        for message in messages {
            let colour = match message.severity {
                Severity::Note => ui.visuals().text_color(),
                Severity::Warning => ui.visuals().warn_fg_color,
                Severity::Error => ui.visuals().error_fg_color,
            };
            card(ui, |ui| {
                ui.add(Label::new(RichText::new(capitalised(&message.text.to_string())).color(colour)).wrap());
                if message.has_buttons() {
                    ui.horizontal(|ui| {
                        for &(command, label) in &message.offers {
                            commands.button(ui, command, label);
                        }
                        if message.offers_typing && ui.button(tr!("type-a-path")).clicked() {
                            commands.request(Request::TypePath);
                        }
                        if ui.button(tr!("dismiss")).clicked() {
                            commands.request(Request::DismissMessages);
                        }
                    });
                }
            });
        }
        if let Some([name, said]) = script {
            card(ui, |ui| {
                if !said.is_empty() {
                    ui.add(Label::new(said).wrap());
                }
                ui.horizontal(|ui| {
                    ui.weak(tr!("running-script", name));
                    commands.button(ui, Command::Cancel, tr!("stop"));
                });
            });
        }
        if let Some(job) = slow_job {
            card(ui, |ui| {
                ui.label(job_name(job));
                if job.has_moved {
                    ui.label(stage_text(job, status));
                }
                ui.horizontal(|ui| job_progress(ui, commands, job));
            });
        }
    });
}

fn stage_text(job: &WorkerJob, status: &Status) -> String {
    let reached = tr!("reached-generation", generation = abbreviated(status.snapshot.pattern.generation()));
    match job.expected_end.and_then(|end| end.checked_duration_since(Instant::now())) {
        Some(left) => tr!("progress-with-time-left", reached, left = rough_duration(left)),
        None => reached,
    }
}

fn job_name(job: &WorkerJob) -> String {
    match &job.action {
        Action::Travel(Destination::Generation(generation), _) => {
            tr!("going-to-generation", generation = abbreviated(generation))
        }
        Action::Travel(Destination::By(offset), _) => tr!("stepping-by-offset", offset = abbreviated(offset)),
        Action::Open { .. } | Action::OpenClipboard | Action::Recover { .. } => tr!("opening").into(),
        Action::Save(..) | Action::SaveLatestEdit(_) => tr!("saving").into(),
        Action::FindChange { .. } => tr!("looking-for-a-change").into(),
        Action::Replay => tr!("replaying").into(),
        Action::Export(..) => tr!("exporting").into(),
        _ => tr!("working").into(),
    }
}

fn job_progress(ui: &mut Ui, commands: &mut CommandUi, job: &WorkerJob) {
    match job.progress.fraction() {
        0.0 => ui.spinner(),
        fraction => {
            ui.add(ProgressBar::new(fraction as f32).desired_width(110.0).desired_height(8.0));
            ui.monospace(format!("{:>9}", percent(fraction)))
        }
    };
    ui.monospace(tr!("elapsed-seconds", count = format!("{:>3}", job.started.elapsed().as_secs())));
    let (label, help) = match job.has_moved {
        true => (tr!("stop-here"), tr!("stop-here-help")),
        false => (tr!("cancel"), "Escape"),
    };
    if ui.button(label).on_hover_text(help).clicked() {
        commands.request(Request::CancelJob);
    }
}
