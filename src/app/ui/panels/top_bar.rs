//! The bar at the top of the window: the menus, the tabs, and the ways to other patterns.

use egui::{Align, Layout, Ui};
use lucide_icons::Icon;

use super::menu::Menus;
use super::tab_bar::tab_bar;
use crate::ui::command::Command;
use crate::ui::tab::{Tab, TabId};
use crate::ui::theme::CONTROL_SIZE;

/// In a split view, `beside` is the other tab that is in view.
pub fn top_bar(ui: &mut Ui, mut menus: Menus, tabs: &[&Tab], current: TabId, beside: Option<TabId>) {
    ui.spacing_mut().interact_size.y = CONTROL_SIZE;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        menus.menu_bar(ui);
        ui.add_space(10.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let commands = &mut *menus.commands;
            commands.icon(ui, Command::Palette, Icon::Search);
            commands.icon(ui, Command::Save, Icon::Save);
            commands.icon(ui, Command::Open, Icon::FolderOpen);
            commands.flat_button(ui, Command::Library, tr!("library"));
            ui.add_space(6.0);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| tab_bar(ui, commands, tabs, current, beside));
        });
    });
}
