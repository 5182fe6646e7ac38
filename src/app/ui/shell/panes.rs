//! The middle of the window: one canvas, or two side by side, with what floats above them.

use egui::{CentralPanel, Color32, Frame, Id, Rect, Response, Ui};
use lifescope::Pattern;
use lifescope::number::abbreviated;

use super::App;
use crate::ui::browser::welcome;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::panels::{self, Menus};
use crate::ui::request::Request;
use crate::ui::scripts::ActiveScript;
use crate::ui::settings::Settings;
use crate::ui::tab::{Canvas, Pane, SplitKind, Tab};
use crate::ui::theme::{UiTheme, colour};

impl App {
    /// Lists the canvases that are in view, starting with the current tab's.
    pub fn canvases(&self) -> impl Iterator<Item = &Canvas> {
        let other = match &self.split.kind {
            SplitKind::TwoViews(canvas) => Some(&**canvas),
            SplitKind::SideBySide => self.background.last().map(|tab| &tab.canvas),
            SplitKind::Single | SplitKind::Overlay => None,
        };
        [&self.tab.canvas].into_iter().chain(other).filter(|_| !self.browser.is_gallery_open)
    }

    /// The settings as the pattern's own commands change them. Two patterns that are in view together have the user's.
    fn canvas_settings(&self) -> Settings {
        if self.split.shows_two_tabs() { self.settings.clone() } else { self.tab.guide.restyled(&self.settings) }
    }

    /// The colour of empty space.
    pub fn canvas_colour(&self) -> Color32 {
        let own = self.tab.guide.look.colours.get(&0).filter(|_| !self.split.shows_two_tabs());
        own.map_or(self.canvas_settings().theme.ui_colours().canvas, |&own| colour(own))
    }

    pub(super) fn show_panes(&mut self, ui: &mut Ui) -> Vec<Request> {
        let ctx = &ui.ctx().clone();
        let panel = CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.show_canvases(ui));
        let response = panel.inner;
        let whole = panel.response.rect;
        let snapshot = self.tab.document.snapshot();
        let is_drawing = self.tab.canvas.tools.drag.is_some() || snapshot.floating.is_some();
        self.tab.shows_welcome &= snapshot.timeline.is_blank() && !is_drawing && self.script.is_none();
        let mut command_ui = CommandUi::new(&self.keymap, |command| self.command_state(command));
        let commands = &mut command_ui;
        let document = &self.tab.document;
        let settings = &mut self.settings;
        let snapshot = document.snapshot();

        let mut menus = Menus { commands, snapshot, settings, script_folder: None };
        response.context_menu(|ui| menus.context_menu(ui));
        panels::tool_bar(ctx, menus.commands, whole, &self.tab, menus.settings.theme);
        if menus.settings.control_panel {
            panels::view_bar(ctx, &mut menus, whole, &self.tab);
            self.rule_bar.show(ctx, commands, whole, snapshot, &self.group, self.inspector.page.is_some());
        }
        let has_selection = document.selection.is_some() && self.tab.canvas.tools.drag.is_none();
        if (snapshot.floating.is_some() || has_selection) && self.script.is_none() {
            panels::selection_bar(ctx, commands, whole, &self.tab, &mut self.settings.paste_mode);
        }
        if self.tab.shows_welcome {
            welcome(ctx, commands, whole, &mut self.browser.pictures, self.settings.theme.ui_colours());
        }
        let script = self.script.as_ref().map(ActiveScript::caption);
        let narration_top = panels::narration(ctx, commands, whole, &self.tab);
        panels::notices(ctx, commands, whole, self.messages.current(), &self.tab, script, narration_top);
        command_ui.requests
    }

    /// Shows the one or two canvases, and returns the response of the current one.
    fn show_canvases(&mut self, ui: &mut Ui) -> Response {
        let whole = ui.max_rect();
        ui.advance_cursor_after_rect(whole);
        if self.canvases().count() <= 1 {
            let other = if self.split.shows_two_tabs() { self.background.last() } else { None };
            let compared =
                other.map(|other| self.split.compared(&self.tab.document, &other.document).map(Pattern::clone));
            let pane = Pane { compared: compared.clone(), ..self.pane_for(&self.tab, Id::unique("canvas"), whole) };
            let settings = self.canvas_settings();
            let response = self.tab.canvas.show(ui, pane, &mut self.tab.document, &settings, &mut self.messages);
            if let Some((other, [own, others])) = other.zip(compared) {
                let colours = self.settings.theme.ui_colours();
                let verdict =
                    if own.has_same_cells(&others) { tr!("no-cell-differs") } else { tr!("overlay-shared-cells") };
                let lines = [
                    (tr!("overlay-only-in-tab", name = caption(&self.tab, &own)), colours.accent),
                    (tr!("overlay-only-in-tab", name = caption(other, &others)), colours.highlight),
                    (verdict.into(), colours.text),
                ];
                response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Unknown, true, verdict));
                panels::pane_caption(ui.painter(), whole.with_min_y(whole.top() + 40.0), &lines);
            }
            return response;
        }

        let middle = whole.center().x.round();
        let sides = [whole.with_max_x(middle - 1.0), whole.with_min_x(middle + 1.0)];
        // A press goes to the side that it is on, which then gets the keyboard too.
        let pressed = ui.input(|input| if input.pointer.any_pressed() { input.pointer.interact_pos() } else { None });
        let other_side = sides[usize::from(!self.split.is_on_the_right)];
        if pressed.is_some_and(|place| other_side.contains(place) && ui.ctx().layer_id_at(place) == Some(ui.layer_id()))
        {
            self.perform(Command::OtherSide);
        }
        let own = usize::from(self.split.is_on_the_right);
        let (tool, settings) = (self.tab.canvas.tools.tool, self.canvas_settings());
        let own_pane = self.pane_for(&self.tab, Id::unique(own), sides[own]);
        let other_pane = self.pane_for(self.other_tab().unwrap_or(&self.tab), Id::unique(1 - own), sides[1 - own]);
        let other_pane = Pane { is_current: false, ..other_pane };
        let (canvas, document) = match (&mut self.split.kind, self.background.last_mut()) {
            (SplitKind::SideBySide, Some(other)) => (&mut other.canvas, &mut other.document),
            (SplitKind::TwoViews(canvas), _) => (&mut **canvas, &mut self.tab.document),
            _ => unreachable!("two canvases are in view"),
        };
        canvas.tools.tool = tool;
        canvas.show(ui, other_pane, document, &settings, &mut self.messages);
        let response = self.tab.canvas.show(ui, own_pane, &mut self.tab.document, &settings, &mut self.messages);
        self.mark_sides(ui, sides[own], sides[1 - own]);
        response
    }

    fn pane_for(&self, tab: &Tab, id: Id, rect: Rect) -> Pane {
        let (places, marks_places) = (tab.places.bounds(), self.marks_places());
        // The changes that the list shows are lit on the canvas too, until single cells can be seen.
        let lights_changes = marks_places && tab.places.has_changes() && tab.canvas.viewport.camera.zoom() <= 0.0;
        let pinned = (tab.pinned.is_some() || lights_changes).then(|| tab.compared_generation());
        let colours = tab.guide.look.colours.clone();
        Pane { id, rect, focus: self.focus, is_current: true, compared: None, pinned, places, marks_places, colours }
    }

    fn mark_sides(&self, ui: &Ui, own: Rect, other: Rect) {
        let colours = self.settings.theme.ui_colours();
        let both = own.union(other);
        ui.painter().vline(
            both.center().x.round(),
            both.y_range(),
            (2.0, colours.panel.lerp_to_gamma(colours.text, 0.3)),
        );
        ui.painter().hline(own.x_range(), own.top() + 1.0, (2.0, colours.accent));
        if let Some(beside) = self.other_tab() {
            for (tab, side, colour) in
                [(&self.tab, own, colours.accent), (beside, other, ui.visuals().weak_text_color())]
            {
                panels::pane_caption(
                    &ui.painter_at(side),
                    side.with_min_y(side.top() + 40.0),
                    &[(caption(tab, &tab.document.snapshot().pattern), colour)],
                );
            }
        }
    }
}

fn caption(tab: &Tab, pattern: &Pattern) -> String {
    tr!("name-and-generation", name = tab.name(), generation = abbreviated(pattern.generation()))
}
