//! Where each part of the interface goes, and what it is given. Each method returns what the user asked for.

use egui::{Frame, Margin, ScrollArea, SidePanel, TopBottomPanel, Ui};

use super::App;
use crate::app::command_ui::CommandUi;
use crate::app::dialogs::DialogContext;
use crate::app::panels::{self, Menus};
use crate::app::request::Request;

impl App {
    pub(super) fn show_panels(&mut self, ctx: &egui::Context) -> Vec<Request> {
        let mut command_ui = CommandUi::new(&self.keymap, |command| self.command_state(command));
        let (commands, tab, settings) = (&mut command_ui, &mut self.tab, &mut self.settings);
        let snapshot = &tab.document.status.snapshot.clone();
        let frame = |x, y| Frame::side_top_panel(&ctx.style()).inner_margin(Margin::symmetric(x, y));

        TopBottomPanel::top("menu")
            .frame(frame(8, 3))
            .show(ctx, |ui| Menus { commands, snapshot, settings }.menu_bar(ui));
        TopBottomPanel::bottom("status").frame(frame(10, 1)).show(ctx, |ui| {
            let (cell, zoom) = (tab.canvas.tools.hovered_cell(), tab.canvas.viewport.camera.zoom());
            panels::status_bar(ui, &mut self.speed_meter, &tab.document.status, cell, zoom)
        });
        if settings.timeline {
            let panel = TopBottomPanel::bottom("timeline").frame(frame(8, 4));
            panel.show(ctx, |ui| panels::timeline_bar(ui, commands, &mut self.scrubber, snapshot, settings));
        }
        if settings.control_panel {
            SidePanel::right("controls").frame(frame(0, 0)).exact_width(280.0).resizable(false).show(ctx, |ui| {
                let height = ui.available_height();
                let contents = |ui: &mut Ui| {
                    let top = ui.cursor().top();
                    self.controls.show(ui, commands, tab, &self.resolver, settings.theme);
                    let left = height - (ui.cursor().top() - top) - 18.0;
                    panels::chart(ui, commands, &mut self.scrubber, snapshot, settings, left.clamp(72.0, 320.0));
                };
                ScrollArea::vertical().show(ui, |ui| frame(12, 8).show(ui, contents));
            });
        }
        if settings.library_panel {
            let panel = SidePanel::left("library").frame(frame(8, 5)).exact_width(220.0).resizable(false);
            panel.show(ctx, |ui| self.browser.show(ui, commands, &mut self.messages, settings.theme.ui_colours()));
        }
        TopBottomPanel::top("tools")
            .frame(frame(8, 4))
            .show(ctx, |ui| panels::tool_bar(ui, commands, snapshot, settings.theme));
        command_ui.requests
    }

    pub(super) fn show_canvas(&mut self, ctx: &egui::Context) -> Vec<Request> {
        let response =
            self.tab.canvas.show(ctx, self.focus, &mut self.tab.document, &self.settings, &mut self.messages);
        let mut command_ui = CommandUi::new(&self.keymap, |command| self.command_state(command));
        let (commands, document, settings) = (&mut command_ui, &self.tab.document, &mut self.settings);
        let snapshot = document.snapshot();

        response.context_menu(|ui| Menus { commands, snapshot, settings }.context_menu(ui));
        if snapshot.floating.is_some() || document.selection.is_some() && self.tab.canvas.tools.drag.is_none() {
            panels::selection_bar(ctx, commands, response.rect, snapshot, &mut settings.paste_mode);
        }
        panels::notices(ctx, commands, response.rect, self.messages.current(), &document.status);
        command_ui.requests
    }

    pub(super) fn show_dialog(&mut self, ctx: &egui::Context) -> Vec<Request> {
        let context = DialogContext {
            document: &self.tab.document,
            is_following: self.tab.canvas.viewport.velocity.is_some(),
            keymap: &self.keymap,
            resolver: &self.resolver,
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
