//! The buttons that float beside a selection, or at the top of the canvas for a paste.

use egui::{Align2, Id, Pos2, Rect, Ui, pos2};
use lifescope::PasteMode;
use lifescope::number::{brief, grouped};
use lucide_icons::Icon;
use num_bigint::Sign;

use super::readouts::size_and_corner;
use crate::document::Snapshot;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::{bar, flat};
use crate::ui::tab::Tab;
use crate::ui::widgets::readout;

/// On a canvas narrower than this many points, the bar leaves out what it can. If it still does not fit, it wraps.
const NARROW: f32 = 760.0;
/// How far the bar stays from the canvas's top and bottom, where other controls float, and from the selection.
const CLEARANCE: f32 = 54.0;
const GAP: f32 = 14.0;

/// Shows the paste's buttons if there is a paste, or else the selection's.
pub fn selection_bar(
    ctx: &egui::Context,
    commands: &mut CommandUi,
    canvas: Rect,
    tab: &Tab,
    paste_mode: &mut PasteMode,
) {
    let snapshot = tab.document.snapshot();
    let is_narrow = canvas.width() < NARROW;
    let selection = tab.document.selection.as_ref().filter(|_| snapshot.floating.is_none());
    let name = if selection.is_some() { "selection" } else { "paste" };
    let last = ctx.data(|data| data.get_temp::<Rect>(Id::unique(name).with("rect")));
    let place = match (last, selection) {
        // A button must not move from under the pointer when it turns the selection.
        (Some(last), Some(_)) if ctx.pointer_hover_pos().is_some_and(|pointer| last.contains(pointer)) => {
            last.center_top()
        }
        (Some(last), Some(selection)) => beside(tab.canvas.viewport.window_rect_of(selection), last, canvas),
        _ => pos2(canvas.center().x, canvas.top() + CLEARANCE),
    };
    let shown = bar(ctx, name, Align2::CENTER_TOP, place, |ui| {
        ui.set_max_width(canvas.width() - 2.0 * CLEARANCE);
        ui.horizontal_wrapped(|ui| match selection {
            Some(_) => selection_buttons(ui, commands, snapshot, is_narrow),
            None => paste_buttons(ui, commands, snapshot, is_narrow, paste_mode),
        });
    });
    ctx.data_mut(|data| data.insert_temp(Id::unique(name).with("rect"), shown.rect));
}

/// The middle of the bar's top edge: above the selection if there is room, or else below it, or else at the top.
fn beside(selection: Rect, bar: Rect, canvas: Rect) -> Pos2 {
    let free = canvas.shrink(CLEARANCE);
    let tops = [selection.top() - GAP - bar.height(), selection.bottom() + GAP];
    let top = tops.into_iter().find(|&top| free.top() <= top && top + bar.height() <= free.bottom());
    let leeway = ((free.width() - bar.width()) / 2.0).max(0.0);
    let x = free.center().x + (selection.center().x - free.center().x).clamp(-leeway, leeway);
    pos2(x, top.unwrap_or(free.top()))
}

fn transform_buttons(ui: &mut Ui, commands: &mut CommandUi, snapshot: &Snapshot) {
    for (command, icon) in [
        (Command::FlipLeftRight, Icon::FlipVertical2),
        (Command::FlipTopBottom, Icon::FlipHorizontal2),
        (Command::RotateAnticlockwise, Icon::RotateCcwSquare),
        (Command::RotateClockwise, Icon::RotateCwSquare),
    ] {
        commands.icon(ui, command, icon);
    }
    for (command, label) in
        [(Command::RewindSelection, "−1"), (Command::AdvanceSelection, "+1"), (Command::AdvanceBy, "±N…")]
    {
        commands.flat_button(ui, command, label);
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
    for (command, icon) in
        [(Command::Cut, Icon::Scissors), (Command::Copy, Icon::Copy), (Command::ClearInside, Icon::Eraser)]
    {
        commands.icon(ui, command, icon);
    }
    ui.separator();
    transform_buttons(ui, commands, snapshot);
    if let Some((area, population)) = snapshot.selection.as_ref().zip(snapshot.selected_population.as_ref()) {
        let text = match is_narrow {
            true => tr!("cells-long", count = brief(population)),
            false => tr!(
                "selection-size",
                width = brief(&area.width),
                height = brief(&area.height),
                count = brief(population)
            ),
        };
        ui.add_space(4.0);
        readout(ui, text, || size_and_corner(area, &snapshot.timeline.origin, |number| grouped(&number)));
        ui.add_space(4.0);
    }
    commands.icon(ui, Command::FitSelection, Icon::ScanSearch);
    commands.icon(ui, Command::SelectNone, Icon::X);
}

fn paste_buttons(
    ui: &mut Ui,
    commands: &mut CommandUi,
    snapshot: &Snapshot,
    is_narrow: bool,
    paste_mode: &mut PasteMode,
) {
    if !is_narrow {
        ui.add_space(6.0);
        ui.weak(tr!("click-to-place"));
        ui.add_space(6.0);
    }
    for (mode, label, help) in [
        (PasteMode::Or, tr!("paste-mode-or"), tr!("paste-or-help")),
        (PasteMode::Copy, tr!("replace"), tr!("paste-replace-help")),
        (PasteMode::Xor, tr!("paste-mode-xor"), tr!("paste-xor-help")),
        (PasteMode::And, tr!("paste-mode-and"), tr!("paste-and-help")),
    ] {
        if ui.add(flat(egui::Button::new(label), *paste_mode == mode)).on_hover_text(help).clicked() {
            *paste_mode = mode;
        }
    }
    ui.separator();
    transform_buttons(ui, commands, snapshot);
    let is_stamp = snapshot.floating.as_ref().is_some_and(|paste| paste.is_stamp);
    commands.flat_button(ui, Command::Cancel, if is_stamp { tr!("done") } else { tr!("cancel") });
}
