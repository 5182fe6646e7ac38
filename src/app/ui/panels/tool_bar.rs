//! The row of buttons above the canvas.

use egui::{RichText, Ui};
use lifescope::render::Theme;

use crate::document::Snapshot;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::theme::UiTheme;

pub fn tool_bar(ui: &mut Ui, commands: &mut CommandUi, snapshot: &Snapshot, theme: Theme) {
    use Command::*;
    let groups: [&[(Command, &str)]; 3] = [
        &[(DrawTool, tr!("draw")), (SelectTool, tr!("select")), (MoveTool, tr!("move"))],
        &[(Undo, tr!("undo")), (Redo, tr!("redo"))],
        &[(ZoomOut, "➖"), (ZoomIn, "➕"), (Fit, tr!("fit")), (AutoFit, tr!("auto-fit"))],
    ];
    // In a narrow window the groups stack, and each stays whole.
    let is_narrow = ui.available_width() < 600.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(3.0, 4.0);
        for (index, group) in groups.into_iter().enumerate() {
            for &(command, label) in group {
                commands.button(ui, command, label);
            }
            if is_narrow && index == 1 { ui.end_row() } else { ui.add_space(10.0) }
        }
        let settled = RichText::new(tr!("settled-identify")).color(theme.ui_colours().highlight);
        commands.button(ui, Identify, if snapshot.has_settled { settled } else { tr!("identify").into() });
        if commands.state(Follow).is_checked {
            commands.button(ui, Follow, tr!("following"));
        }
        if commands.state(StepTogether).is_enabled {
            commands.button(ui, StepTogether, tr!("step-together"));
        }
        if let Some(split) = [TwoViews, SideBySide, OverlayTabs].into_iter().find(|&it| commands.state(it).is_checked) {
            commands.button(ui, split, if split == TwoViews { tr!("two-views") } else { split.name() });
        }
        if snapshot.pattern.comments().next().is_some() {
            commands.button(ui, Comments, tr!("comments"));
        }
    });
}
