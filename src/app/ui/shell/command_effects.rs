//! What the rows of `command_table` do, where that takes more than a line.

use lifescope::film::ImageFormat;
use lifescope::rule::Marks;
use lifescope::workspace::Speed;
use lifescope::{IdentifyOptions, Point, RandomFill};

use super::state::{App, fresh_seed};
use crate::document::{Action, Destination, Direction, Edit};
use crate::ui::dialogs::{CommandPalette, Dialog, NumberEntry, NumberPurpose, ScriptKeys, VelocityEntry};
use crate::ui::help::{Help, HelpPage};
use crate::ui::messages::Severity;
use crate::ui::panels::InspectorPage;
use crate::ui::tab::{CloseReason, Pilot};

impl App {
    pub(super) fn send(&mut self, action: Action) {
        self.tab.document.send(action);
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.tab.document.edit(edit);
    }

    pub(super) fn travel(&mut self, destination: Destination) {
        self.tab.travel(destination, &mut self.messages);
    }

    pub(super) fn ask(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
    }

    pub(super) fn viewport(&mut self) -> &mut Pilot {
        &mut self.tab.canvas.viewport
    }

    pub(super) fn finish_drag(&mut self) {
        self.tab.canvas.tools.finish_drag(&mut self.tab.document);
    }

    pub(super) fn cancel(&mut self) {
        if self.script.is_some() { self.stop_script(false) } else { self.tab.cancel(&mut self.messages) }
    }

    pub(super) fn quit(&mut self) {
        self.stop_script(true);
        self.finish_drag();
        self.ask_to_close(CloseReason::Quit);
    }

    pub(super) fn ask_export(&mut self, format: ImageFormat) {
        if format == ImageFormat::Video && !self.can_play_tour() {
            return self.messages.post(Severity::Note, self.no_bookmarks());
        }
        self.export.begin(&self.tab, &self.settings, format);
        self.tab.end_tour(false);
        self.tab.document.worker.pause();
        self.ask(Dialog::Export(format));
    }

    /// Makes a dialog that asks for a number of generations, and suggests the step size.
    pub(super) fn generations_dialog(&self, purpose: NumberPurpose) -> Dialog {
        Dialog::Number(NumberEntry::new(purpose, &self.status().step_size))
    }

    pub(super) fn ask_about_selection(&mut self, dialog: Dialog) {
        match self.has_cells_to_move() {
            true => self.ask(dialog),
            false => self.messages.post(Severity::Note, tr!("select-some-cells-first")),
        }
    }

    pub(super) fn ask_transitions(&mut self) {
        match self.rule().has_arrangements() {
            true => self.ask(Dialog::Transitions { is_alive: false }),
            false => self.messages.post(Severity::Note, tr!("rule-has-no-arrangements")),
        }
    }

    pub(super) fn ask_script_keys(&mut self) {
        self.ask(Dialog::ScriptKeys(ScriptKeys::new(self.known_scripts())));
    }

    pub(super) fn ask_palette(&mut self) {
        self.ask(Dialog::Palette(CommandPalette::new(self.known_scripts())));
    }

    pub(super) fn run_last_script(&mut self) {
        match self.settings.recent_scripts.first() {
            Some(path) => self.run_script(path.clone()),
            None => self.messages.post(Severity::Note, tr!("no-script-run-yet")),
        }
    }

    pub(super) fn toggle_gallery(&mut self) {
        if self.browser.is_gallery_open { self.browser.is_gallery_open = false } else { self.browser.open_gallery() }
    }

    pub(super) fn toggle_stamps(&mut self) {
        self.settings.library_panel = !self.shows_stamps();
        (self.browser.wants_focus, self.soup_search.is_open) = (self.settings.library_panel, false);
    }

    pub(super) fn ask_help(&mut self, page: HelpPage) {
        self.ask(Dialog::Help(Help::new(page, &self.browser.universe).into()));
    }

    pub(super) fn choose_rule(&mut self) {
        self.settings.control_panel = true;
        self.rule_bar.open_rule();
    }

    pub(super) fn choose_grid(&mut self) {
        self.settings.control_panel = true;
        self.rule_bar.open_grid(self.tab.document.snapshot());
    }

    pub(super) fn identify(&mut self, search: IdentifyOptions) {
        self.inspector.page = Some(InspectorPage::Identify);
        self.tab.identify(search);
    }

    pub(super) fn toggle_inspector(&mut self, page: InspectorPage) {
        if self.inspector.page == Some(page) { self.close_inspector() } else { self.inspector.page = Some(page) }
    }

    /// Closing also ends a search that nobody would see the end of.
    pub(super) fn close_inspector(&mut self) {
        self.inspector.page = None;
        self.tab.identification = None;
    }

    pub(super) fn toggle_pin(&mut self) {
        self.tab.pinned = match self.tab.pinned {
            Some(_) => None,
            None => {
                self.messages.post(Severity::Note, tr!("generation-pinned"));
                Some(self.snapshot().pattern.clone())
            }
        };
    }

    pub(super) fn turn_by(&mut self, degrees: f64) {
        let angle = self.viewport().goal().angle();
        self.viewport().turn_to(angle + degrees);
    }

    pub(super) fn fill_randomly(&mut self) {
        let soup =
            RandomFill { percent: self.settings.fill_percent, seed: self.seed, symmetry: self.settings.fill_symmetry };
        self.tab.fill_randomly(soup, &mut self.messages);
        if !self.settings.fill_keeps_seed {
            self.seed = fresh_seed();
        }
    }

    pub(super) fn use_pastes_rule(&mut self) {
        match &self.snapshot().floating {
            Some(paste) => self.edit(Edit::Rule(paste.cutout.cells().rule().on_grid(self.rule().grid().copied()))),
            None => self.messages.post(Severity::Note, tr!("paste-some-cells-first")),
        }
    }

    pub(super) fn change_marks(&mut self, marks: Option<Marks>) {
        match self.rule_with_marks(marks) {
            Some(rule) => self.edit(Edit::Rule(rule)),
            None if self.rule().with_marks(Some(Marks::History)).is_some() => {
                self.messages.post(Severity::Note, tr!("rule-already-in-that-form"))
            }
            None => self.messages.post(Severity::Note, tr!("rule-has-no-history-form")),
        }
    }

    pub(super) fn next_state(&mut self) {
        let state = self.tab.canvas.tools.drawing_state(self.rule());
        self.tab.canvas.tools.state = state % self.rule().last_state() + 1;
    }

    pub(super) fn previous_state(&mut self) {
        let state = self.tab.canvas.tools.drawing_state(self.rule());
        self.tab.canvas.tools.state = if state > 1 { state - 1 } else { u8::MAX };
    }

    pub(super) fn fit_pattern(&mut self) {
        let area = self.snapshot().pattern.area_to_show();
        self.tab.places.is_at_current = false;
        self.viewport().fit(area.as_ref());
    }

    pub(super) fn fit_selection(&mut self) {
        match &self.tab.document.selection {
            Some(selection) => self.tab.canvas.viewport.frame(selection),
            None => self.messages.post(Severity::Note, tr!("select-some-cells-first")),
        }
    }

    pub(super) fn toggle_auto_fit(&mut self) {
        if self.viewport().is_automatic { self.viewport().follow(None) } else { self.fit_pattern() }
    }

    pub(super) fn toggle_following(&mut self) {
        match self.viewport().velocity {
            Some(_) => self.viewport().follow(None),
            None => self.ask(Dialog::Follow(VelocityEntry::new(self.tab.identified_velocity().as_ref()))),
        }
    }

    pub(super) fn go_to_origin(&mut self) {
        let origin = self.origin();
        self.viewport().look_at(&origin);
    }

    pub(super) fn copy_coordinates(&mut self) {
        let cell = self.tab.canvas.tools.pointed.as_ref().map(|cell| cell - &self.origin());
        self.to_copy = cell.map(|Point { x, y }| format!("{x}, {y}"));
    }

    pub(super) fn next_colouring(&mut self) {
        let (colouring, name) = self.settings.colouring.next();
        self.settings.colouring = colouring;
        let note = match self.rule().state_count() {
            3.. if colouring.lookback() > 0 => tr!("cell-colours-for-two-state-rules", name = name.to_lowercase()),
            _ => tr!("cell-colours-changed", name = name.to_lowercase()),
        };
        self.messages.post(Severity::Note, note);
    }

    pub(super) fn toggle_running_backward(&mut self) {
        let worker = &self.tab.document.worker;
        if self.is_running_backward() { worker.pause() } else { worker.play(Direction::Backward) }
    }

    /// Changes the speed by this many notches of the slider. An automatic speed becomes fixed, counting from its
    /// present notch.
    pub(super) fn change_speed(&mut self, notches: i32) {
        let notch = self.status().fixed_speed.notch();
        self.tab.document.set_speed(Speed::at_notch(notch.saturating_add_signed(notches)));
    }

    pub(super) fn toggle_speed(&mut self, automatic: Speed) {
        if self.status().speed == automatic { self.change_speed(0) } else { self.tab.document.set_speed(automatic) }
    }
}
