//! The menu bar and the canvas's context menu.

use std::path::Path;

use egui::{Align, Button, Label, Layout, MenuBar, Popup, Response, RichText, Ui};

use crate::app::command::Command;
use crate::app::command_ui::{CommandState, CommandUi};
use crate::app::request::Request;
use crate::app::settings::Settings;
use crate::app::theme::Theme;
use crate::document::Snapshot;
use crate::render::Colouring;

pub struct Menus<'a, 'k> {
    pub commands: &'a mut CommandUi<'k>,
    pub snapshot: &'a Snapshot,
    pub settings: &'a mut Settings,
}

impl Menus<'_, '_> {
    pub fn menu_bar(&mut self, ui: &mut Ui, name: String) {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            let titles = Command::MENUS.iter().map(|(title, groups)| {
                ui.menu_button(*title, |ui| {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    ui.set_min_width(250.0);
                    let height = ui.ctx().content_rect().height() - 50.0;
                    egui::ScrollArea::vertical()
                        .min_scrolled_height(height)
                        .max_height(height)
                        .show(ui, |ui| self.menu(ui, groups));
                })
                .response
            });
            switch_on_hover(&titles.collect::<Vec<_>>());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let snapshot = self.snapshot;
                let title = ui.add(
                    Label::new(RichText::new(name + if snapshot.is_unsaved { " (edited)" } else { "" }).weak())
                        .truncate(),
                );
                if let Some(path) = &snapshot.path {
                    title.on_hover_text(path.display().to_string());
                }
            });
        });
    }

    pub fn context_menu(&mut self, ui: &mut Ui) {
        use Command::*;
        ui.spacing_mut().item_spacing.y = 1.0;
        self.menu(
            ui,
            &[
                &[Cut, Copy, Paste],
                &[SelectAll, SelectNone],
                &[AdvanceBy, MoveBy],
                &[ZoomToCells, Fit, FitSelection],
                &[Identify, FindChange],
            ],
        );
    }

    fn menu(&mut self, ui: &mut Ui, groups: &[&[Command]]) {
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            match group[0] {
                // These are many and minor, so each group has a submenu.
                Command::Scale1 => drop(ui.menu_button("Scale and pan", |ui| self.menu_items(ui, group))),
                Command::MoveBy => drop(ui.menu_button("Move", |ui| self.menu_items(ui, group))),
                Command::GoToCell => drop(ui.menu_button("Coordinates", |ui| self.menu_items(ui, group))),
                _ => self.menu_items(ui, group),
            }
        }
    }

    fn menu_items(&mut self, ui: &mut Ui, commands: &[Command]) {
        for &command in commands {
            match command {
                Command::NextTheme => drop(ui.menu_button("Theme", |ui| self.theme_menu(ui))),
                Command::NextColouring => drop(ui.menu_button("Cell colours", |ui| {
                    for (colouring, name) in Colouring::ALL {
                        ui.radio_value(&mut self.settings.colouring, colouring, name);
                    }
                })),
                _ => self.menu_item(ui, command),
            }
            if command == Command::Open {
                ui.add_enabled_ui(!self.settings.recent_files.is_empty(), |ui| {
                    ui.menu_button("Open recent", |ui| self.recent_menu(ui))
                });
            }
        }
    }

    fn menu_item(&mut self, ui: &mut Ui, command: Command) {
        let CommandState { is_enabled, is_checked } = self.commands.state(command);
        let detail = match command {
            Command::Undo => self.snapshot.undo_label,
            Command::Redo => self.snapshot.redo_label,
            _ => is_checked.then_some(" ✔"),
        };
        let name = detail.map_or(command.name().into(), |detail| format!("{} {detail}", command.name()));
        let item = Button::new(name).shortcut_text(self.commands.keymap.labels(command).next().unwrap_or_default());
        if ui.add_enabled(is_enabled, item).on_hover_text(command.help()).clicked() {
            self.commands.request(Request::Command(command));
        }
    }

    fn theme_menu(&mut self, ui: &mut Ui) {
        for (theme, name) in Theme::ALL {
            ui.radio_value(&mut self.settings.theme, theme, name);
        }
    }

    fn recent_menu(&mut self, ui: &mut Ui) {
        for path in &self.settings.recent_files {
            if ui.button(file_name(path)).on_hover_text(path.display().to_string()).clicked() {
                self.commands.request(Request::OpenFile(path.clone()));
            }
        }
    }
}

/// With one menu open, the pointer opens another by passing over its title.
fn switch_on_hover(titles: &[Response]) {
    let is_open = |title: &Response| Popup::is_id_open(&title.ctx, Popup::default_response_id(title));
    if let Some(title) = titles.iter().find(|title| title.hovered() && !title.clicked() && titles.iter().any(is_open)) {
        Popup::open_id(&title.ctx, Popup::default_response_id(title));
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
