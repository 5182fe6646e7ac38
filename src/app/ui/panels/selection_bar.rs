//! The buttons that float at the top of the canvas, for a selection or a paste.

use egui::{Align2, Area, Rect, Ui, vec2};
use lifescope::PasteMode;
use lifescope::number::brief;
use num_bigint::Sign;

use crate::document::Snapshot;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::widgets::card;

/// On a canvas narrower than this many points, the bar's spacing is tightened. If it still does not fit, it wraps.
const NARROW: f32 = 720.0;

/// Shows the paste's buttons if there is a paste, or else the selection's.
pub fn selection_bar(
    ctx: &egui::Context,
    commands: &mut CommandUi,
    canvas: Rect,
    snapshot: &Snapshot,
    paste_mode: &mut PasteMode,
) {
    let is_pasting = snapshot.floating.is_some();
    let is_narrow = canvas.width() < NARROW;
    let area = Area::new(egui::Id::unique(if is_pasting { "paste" } else { "selection" })).pivot(Align2::CENTER_TOP);
    let buttons = |ui: &mut Ui| {
        let padding = if is_narrow { 4.0 } else { 7.0 };
        ui.spacing_mut().button_padding.x = padding;
        ui.spacing_mut().item_spacing.x = padding - 1.0;
        if is_pasting {
            paste_buttons(ui, commands, snapshot, is_narrow, paste_mode)
        } else {
            selection_buttons(ui, commands, snapshot, is_narrow)
        }
    };
    area.fixed_pos(canvas.center_top() + vec2(0.0, 8.0)).fade_in(false).show(ctx, |ui| {
        ui.set_max_width(canvas.width() - 28.0);
        card(ui, |ui| ui.horizontal_wrapped(buttons))
    });
}

fn transform_buttons(ui: &mut Ui, commands: &mut CommandUi, snapshot: &Snapshot) {
    for (command, label) in [
        (Command::FlipLeftRight, "↔"),
        (Command::FlipTopBottom, "↕"),
        (Command::RotateAnticlockwise, "⟲"),
        (Command::RotateClockwise, "⟳"),
        (Command::RewindSelection, "−1"),
        (Command::AdvanceSelection, "+1"),
        (Command::AdvanceBy, "±N…"),
    ] {
        commands.button(ui, command, label);
    }
    let count = brief(snapshot.advanced_alone.magnitude());
    match snapshot.advanced_alone.sign() {
        Sign::Plus => _ = ui.weak(tr!("generations-ahead", count)).on_hover_text(tr!("generations-advanced-alone")),
        Sign::Minus => _ = ui.weak(tr!("generations-back", count)).on_hover_text(tr!("generations-taken-back-alone")),
        Sign::NoSign => {}
    }
    ui.separator();
}

fn selection_buttons(ui: &mut Ui, commands: &mut CommandUi, snapshot: &Snapshot, is_narrow: bool) {
    for (command, label) in
        [(Command::Cut, tr!("cut")), (Command::Copy, tr!("copy")), (Command::ClearInside, tr!("delete"))]
    {
        commands.button(ui, command, label);
    }
    ui.separator();
    transform_buttons(ui, commands, snapshot);
    if !is_narrow {
        commands.button(ui, Command::FitSelection, tr!("zoom"));
    }
    commands.button(ui, Command::SelectNone, tr!("done"));
}

fn paste_buttons(
    ui: &mut Ui,
    commands: &mut CommandUi,
    snapshot: &Snapshot,
    is_narrow: bool,
    paste_mode: &mut PasteMode,
) {
    if !is_narrow {
        ui.weak(tr!("click-to-place"));
    }
    for (mode, label, help) in [
        (PasteMode::Or, tr!("paste-mode-or"), tr!("paste-or-help")),
        (PasteMode::Copy, tr!("replace"), tr!("paste-replace-help")),
        (PasteMode::Xor, tr!("paste-mode-xor"), tr!("paste-xor-help")),
        (PasteMode::And, tr!("paste-mode-and"), tr!("paste-and-help")),
    ] {
        ui.selectable_value(paste_mode, mode, label).on_hover_text(help);
    }
    ui.separator();
    transform_buttons(ui, commands, snapshot);
    commands.button(ui, Command::Cancel, tr!("cancel"));
}
