//! The menu bar and the canvas's context menu.

use std::path::{Path, PathBuf};

use egui::{Button, Popup, Response, Ui};
use lifescope::render::Colouring;
use lucide_icons::Icon;

use crate::document::Snapshot;
use crate::ui::command::Command;
use crate::ui::command_ui::{CommandState, CommandUi};
use crate::ui::request::Request;
use crate::ui::scripts::scripts_in;
use crate::ui::settings::Settings;
use crate::ui::theme::Theme;
use crate::ui::widgets::file_name;

pub struct Menus<'a, 'k> {
    pub commands: &'a mut CommandUi<'k>,
    pub snapshot: &'a Snapshot,
    pub settings: &'a mut Settings,
    pub script_folder: Option<&'a Path>,
}

impl Menus<'_, '_> {
    pub fn menu_bar(&mut self, ui: &mut Ui) {
        ui.scope(|ui| {
            egui::containers::menu::menu_style(ui.style_mut());
            ui.spacing_mut().button_padding.x = 6.0;
            ui.spacing_mut().item_spacing.x = 0.0;
            let titles = Command::menus().map(|(title, groups)| {
                ui.menu_button(title, |ui| {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    ui.set_min_width(250.0);
                    let height = ui.ctx().content_rect().height() - 50.0;
                    egui::ScrollArea::vertical()
                        .min_scrolled_height(height)
                        .max_height(height)
                        .show(ui, |ui| self.menu(ui, groups.iter().map(|group| (group.title(), group.commands))));
                })
                .response
            });
            switch_on_hover(&titles.collect::<Vec<_>>());
        });
    }

    pub fn context_menu(&mut self, ui: &mut Ui) {
        use Command::*;
        ui.spacing_mut().item_spacing.y = 1.0;
        let groups: [&[Command]; 6] = [
            &[AddBookmark, LabelTool],
            &[Cut, Copy, Paste],
            &[SelectAll, SelectNone],
            &[AdvanceBy, MoveBy],
            &[ZoomToCells, Fit, FitSelection],
            &[Identify, FindChange],
        ];
        self.menu(ui, groups.into_iter().map(|commands| (None, commands)));
    }

    /// Shows groups of commands with separators between them. A group that has a title becomes a submenu.
    pub fn menu<'g>(&mut self, ui: &mut Ui, groups: impl Iterator<Item = (Option<&'g str>, &'g [Command])>) {
        for (index, (title, commands)) in groups.enumerate() {
            if index > 0 {
                ui.separator();
            }
            match title {
                Some(title) => drop(ui.menu_button(title, |ui| self.menu_items(ui, commands))),
                None => self.menu_items(ui, commands),
            }
        }
    }

    fn menu_items(&mut self, ui: &mut Ui, commands: &[Command]) {
        for &command in commands {
            match command {
                Command::NextTheme => drop(ui.menu_button(tr!("theme"), |ui| self.theme_menu(ui))),
                Command::NextColouring => drop(ui.menu_button(tr!("cell-colours"), |ui| self.colouring_menu(ui))),
                _ => self.menu_item(ui, command),
            }
            match command {
                Command::Open => {
                    self.files_menu(ui, tr!("open-recent"), self.settings.recent_files.clone(), Request::OpenFile)
                }
                Command::RunLastScript => {
                    self.files_menu(ui, tr!("run-recent"), self.settings.recent_scripts.clone(), Request::RunScript);
                    if let Some(folder) = self.script_folder {
                        ui.menu_button(tr!("scripts-folder"), |ui| self.script_folder_menu(ui, folder));
                    }
                }
                _ => {}
            }
        }
    }

    fn menu_item(&mut self, ui: &mut Ui, command: Command) {
        let CommandState { is_enabled, is_checked } = self.commands.state(command);
        let detail = match command {
            Command::Undo => self.snapshot.undo_label.as_ref().map(ToString::to_string),
            Command::Redo => self.snapshot.redo_label.as_ref().map(ToString::to_string),
            _ => is_checked.then(|| format!(" {}", Icon::Check.unicode())),
        };
        let name = detail.map_or(command.name().into(), |detail| format!("{} {detail}", command.name()));
        let item = Button::new(name).shortcut_text(self.commands.keymap.labels(command).next().unwrap_or_default());
        if ui.add_enabled(is_enabled, item).on_hover_text(command.help()).clicked() {
            self.commands.request(Request::Command(command));
        }
    }

    pub fn colouring_menu(&mut self, ui: &mut Ui) {
        for (colouring, name) in Colouring::all() {
            ui.radio_value(&mut self.settings.colouring, colouring, name);
        }
    }

    fn theme_menu(&mut self, ui: &mut Ui) {
        for (theme, name) in Theme::all() {
            ui.radio_value(&mut self.settings.theme, theme, name);
        }
    }

    fn files_menu(&mut self, ui: &mut Ui, title: &str, paths: Vec<PathBuf>, request: fn(PathBuf) -> Request) {
        ui.add_enabled_ui(!paths.is_empty(), |ui| ui.menu_button(title, |ui| self.file_items(ui, paths, request)));
    }

    fn file_items(&mut self, ui: &mut Ui, paths: Vec<PathBuf>, request: fn(PathBuf) -> Request) {
        for path in paths {
            if ui.button(file_name(&path)).on_hover_text(path.display().to_string()).clicked() {
                self.commands.request(request(path));
            }
        }
    }

    fn script_folder_menu(&mut self, ui: &mut Ui, folder: &Path) {
        let scroll = egui::ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 160.0);
        scroll.show(ui, |ui| self.file_items(ui, scripts_in(folder), Request::RunScript));
        let copy = ui.button(tr!("copy-folder-path"));
        if copy.on_hover_text(tr!("scripts-folder-help", folder = folder.display())).clicked() {
            // A failure to create the folder is ignored, since the user will see that it is missing on going there.
            let _ = std::fs::create_dir_all(folder);
            ui.ctx().copy_text(folder.display().to_string());
        }
    }
}

/// While one menu is open, opens any other menu whose title the pointer passes over.
fn switch_on_hover(titles: &[Response]) {
    let is_open = |title: &Response| Popup::is_id_open(&title.ctx, Popup::default_response_id(title));
    if let Some(title) = titles.iter().find(|title| title.hovered() && !title.clicked() && titles.iter().any(is_open)) {
        Popup::open_id(&title.ctx, Popup::default_response_id(title));
    }
}
