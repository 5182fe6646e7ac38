//! Where each part of the interface goes, and what it is given. Each method returns what the user asked for.

use egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::App;
use crate::ui::command_ui::CommandUi;
use crate::ui::dialogs::DialogContext;
use crate::ui::panels::{self, Menus};
use crate::ui::request::Request;
use crate::ui::theme::UiTheme;

/// The width, in points, that the canvas must keep when there are extra panels on both sides of it.
const NARROWEST_CANVAS: f32 = 380.0;

impl App {
    pub(super) fn show_panels(&mut self, ui: &mut Ui) -> Vec<Request> {
        let mut command_ui = CommandUi::new(&self.keymap, |command| self.command_state(command));
        let commands = &mut command_ui;
        let tab = &mut self.tab;
        let settings = &mut self.settings;
        let has_inspector = self.comments.is_open || tab.identification.is_some();
        let snapshot = &tab.document.status.snapshot.clone();
        let script_folder = self.script_folder.as_deref();
        let plain = Frame::side_top_panel(ui.style());
        let frame = |x, y| plain.inner_margin(Margin::symmetric(x, y));

        Panel::top("menu")
            .frame(frame(8, 3))
            .show(ui, |ui| Menus { commands, snapshot, settings, script_folder }.menu_bar(ui, tab.name()));
        Panel::bottom("status").frame(frame(10, 1)).show(ui, |ui| {
            let cell = tab.canvas.tools.hovered_cell();
            let zoom = tab.canvas.viewport.camera.zoom();
            panels::status_bar(ui, &mut self.speed_meter, tab, cell, zoom)
        });
        if settings.timeline {
            let panel = Panel::bottom("timeline").frame(frame(8, 4));
            panel.show(ui, |ui| panels::timeline_bar(ui, commands, &mut self.scrubber, snapshot, settings));
        }
        if settings.control_panel {
            Panel::right("controls").frame(frame(0, 0)).exact_size(280.0).resizable(false).show(ui, |ui| {
                let height = ui.available_height();
                let contents = |ui: &mut Ui| {
                    let top = ui.cursor().top();
                    self.controls.show(ui, commands, tab, &self.group, settings.theme);
                    let left = height - (ui.cursor().top() - top) - 18.0;
                    panels::chart(ui, commands, &mut self.scrubber, snapshot, settings, left.clamp(72.0, 320.0));
                };
                ScrollArea::vertical().show(ui, |ui| frame(12, 8).show(ui, contents));
            });
        }
        if has_inspector {
            Panel::right("inspector").frame(frame(0, 0)).exact_size(260.0).resizable(false).show(ui, |ui| {
                let contents = |ui: &mut Ui| {
                    panels::identity_panel(ui, commands, tab, &mut self.period_to_check);
                    if self.comments.is_open {
                        if tab.identification.is_some() {
                            ui.separator();
                        }
                        ui.add_enabled_ui(self.script.is_none(), |ui| self.comments.show(ui, commands, tab));
                    }
                };
                ScrollArea::vertical().show(ui, |ui| frame(10, 8).show(ui, contents));
            });
        }
        // A narrow window has room for either the inspector or the left panel. The inspector wins, unless the user
        // starts to search the library.
        let has_room = !has_inspector || ui.available_rect_before_wrap().width() >= 220.0 + NARROWEST_CANVAS;
        if !has_room && self.browser.wants_focus {
            self.comments.is_open = false;
            tab.identification = None;
        }
        if self.soup_search.is_open && has_room {
            let panel = Panel::left("search").frame(frame(8, 5)).exact_size(220.0).resizable(false);
            let rule = snapshot.pattern.rule();
            let collections = self.browser.collections.as_ref();
            panel.show(ui, |ui| self.soup_search.show(ui, commands, rule, collections, settings.theme));
        } else if settings.library_panel && has_room {
            let panel = Panel::left("library").frame(frame(8, 5)).exact_size(220.0).resizable(false);
            panel.show(ui, |ui| self.browser.show(ui, commands, &mut self.messages, settings.theme.ui_colours()));
        }
        if self.script_output.is_open {
            let panel = Panel::bottom("script output").frame(frame(10, 4)).resizable(true).default_size(130.0);
            panel.max_size(ui.available_rect_before_wrap().height() * 0.7).show(ui, |ui| self.script_output.show(ui));
        }
        let theme = settings.theme;
        if !self.background.is_empty() {
            let beside = self.other_tab().map(|other| other.id);
            let panel = Panel::top("tabs").frame(frame(8, 3));
            panel.show(ui, |ui| panels::tab_bar(ui, commands, &self.tabs(), self.tab.id, beside));
        }
        Panel::top("tools").frame(frame(8, 4)).show(ui, |ui| panels::tool_bar(ui, commands, snapshot, theme));
        command_ui.requests
    }

    pub(super) fn show_dialog(&mut self, ctx: &egui::Context) -> Vec<Request> {
        let context = DialogContext {
            tab: &self.tab,
            keymap: &self.keymap,
            languages: &self.languages,
            resolver: &self.group.resolver,
            collections: self.browser.collections.as_ref(),
            settings: &mut self.settings,
            export: &mut self.export,
            seed: &mut self.seed,
        };
        let mut requests = Vec::new();
        self.dialog = self.dialog.take().and_then(|dialog| dialog.show(ctx, &mut requests, context));
        requests
    }
}
