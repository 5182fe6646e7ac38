//! The tools, which float at the left of the canvas.

use egui::{Align2, Rect, vec2};
use lifescope::render::Theme;
use lucide_icons::Icon;

use super::states::state_picker;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::bar;
use crate::ui::tab::Tab;
use crate::ui::theme::{CONTROL_SIZE, INSET};

pub fn tool_bar(ctx: &egui::Context, commands: &mut CommandUi, canvas: Rect, tab: &Tab, theme: Theme) {
    use Command::*;
    let groups: [&[(Command, Icon)]; 3] = [
        &[
            (MoveTool, Icon::Hand),
            (DrawTool, Icon::Pencil),
            (SelectTool, Icon::SquareDashed),
            (Stamps, Icon::Stamp),
            (LabelTool, Icon::Type),
        ],
        &[(Undo, Icon::Undo2), (Redo, Icon::Redo2)],
        &[(RandomFill, Icon::Dices), (Clear, Icon::Trash2)],
    ];
    bar(ctx, "tools", Align2::LEFT_TOP, canvas.left_top() + vec2(INSET, INSET), |ui| {
        ui.set_width(CONTROL_SIZE);
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            group.iter().for_each(|&(command, icon)| commands.icon(ui, command, icon));
        }
        let rule = tab.document.rule();
        if rule.state_count() > 2 {
            ui.separator();
            let state = tab.canvas.tools.drawing_state(rule);
            state_picker(ui, commands, rule, state, theme, &tab.document.snapshot().colours);
        }
    });
}
