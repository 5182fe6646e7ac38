//! Where each part of the interface goes, and what it is given. Each method returns what the user asked for.

use egui::{Frame, Margin, Panel, Ui};

use super::App;
use crate::ui::command_ui::CommandUi;
use crate::ui::dialogs::DialogContext;
use crate::ui::keymap::Focus;
use crate::ui::panels::{self, Menus};
use crate::ui::request::Request;

/// The width, in points, that the canvas must keep when there are extra panels on both sides of it.
const NARROWEST_CANVAS: f32 = 480.0;
const INSPECTOR_WIDTH: f32 = 310.0;
/// The width of the picker for stamps, and of the soup search.
const LIST_WIDTH: f32 = 250.0;

impl App {
    pub(super) fn show_top_bar(&mut self, ui: &mut Ui) -> Vec<Request> {
        let mut commands = CommandUi::new(&self.keymap, |command| self.command_state(command));
        let beside = self.other_tab().map(|other| other.id);
        let mut tabs = Vec::from_iter(self.background.iter().chain([&self.tab]));
        tabs.sort_by_key(|tab| tab.place);
        let (snapshot, script_folder) = (self.tab.document.snapshot(), self.script_folder.as_deref());
        let menus = Menus { commands: &mut commands, snapshot, settings: &mut self.settings, script_folder };
        let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(8, 4));
        Panel::top("menu").frame(frame).show(ui, |ui| panels::top_bar(ui, menus, &tabs, self.tab.id, beside));
        commands.requests
    }

    pub(super) fn show_gallery(&mut self, ui: &mut Ui) -> Vec<Request> {
        let mut commands = CommandUi::new(&self.keymap, |command| self.command_state(command));
        let (whole, has_keys) = (ui.available_rect_before_wrap(), self.focus == Focus::Field && self.dialog.is_none());
        self.browser.show_gallery(ui, &mut commands, &mut self.settings, &mut self.messages, has_keys);
        panels::notices(ui.ctx(), &mut commands, whole, self.messages.current(), &self.tab, None, None);
        commands.requests
    }

    pub(super) fn show_panels(&mut self, ui: &mut Ui) -> Vec<Request> {
        let mut command_ui = CommandUi::new(&self.keymap, |command| self.command_state(command));
        let commands = &mut command_ui;
        let snapshot = &self.tab.document.status.snapshot.clone();
        let script_folder = self.script_folder.as_deref();
        let plain = Frame::side_top_panel(ui.style());
        let frame = |x, y| plain.inner_margin(Margin::symmetric(x, y));

        let settings = &mut self.settings;
        Panel::bottom("time").frame(frame(10, 6)).show(ui, |ui| {
            self.time_bar.show(ui, &mut Menus { commands, snapshot, settings, script_folder }, &mut self.tab);
        });
        if self.inspector.page.is_some() {
            let panel = Panel::right("inspector").frame(frame(12, 10)).exact_size(INSPECTOR_WIDTH).resizable(false);
            panel.show(ui, |ui| {
                self.inspector.show(ui, commands, &self.tab, &mut self.browser.pictures, settings.theme)
            });
        }
        // A narrow window has room for either the inspector or the left panel. The inspector wins, unless the user
        // opens the picker.
        let has_room =
            self.inspector.page.is_none() || ui.available_rect_before_wrap().width() >= LIST_WIDTH + NARROWEST_CANVAS;
        if !has_room && self.browser.wants_focus {
            commands.request(Request::CloseInspector);
        }
        if self.soup_search.is_open && has_room {
            let panel = Panel::left("search").frame(frame(10, 10)).exact_size(LIST_WIDTH).resizable(false);
            let rule = snapshot.pattern.rule();
            let collections = self.browser.collections();
            panel.show(ui, |ui| self.soup_search.show(ui, commands, rule, collections, settings.theme));
        } else if settings.library_panel && has_room {
            let panel = Panel::left("library").frame(frame(10, 10)).exact_size(LIST_WIDTH).resizable(false);
            panel.show(ui, |ui| self.browser.show_picker(ui, commands, settings, snapshot.floating.is_some()));
        }
        if self.script_output.is_open {
            let panel = Panel::bottom("script output").frame(frame(10, 4)).resizable(true).default_size(130.0);
            panel.max_size(ui.available_rect_before_wrap().height() * 0.7).show(ui, |ui| self.script_output.show(ui));
        }
        command_ui.requests
    }

    pub(super) fn show_dialog(&mut self, ctx: &egui::Context) -> Vec<Request> {
        let context = DialogContext {
            tab: &self.tab,
            keymap: &self.keymap,
            languages: &self.languages,
            resolver: &self.group.resolver,
            collections: self.browser.collections(),
            settings: &mut self.settings,
            export: &mut self.export,
            seed: &mut self.seed,
        };
        let mut requests = Vec::new();
        self.dialog = self.dialog.take().and_then(|dialog| dialog.show(ctx, &mut requests, context));
        requests
    }
}
