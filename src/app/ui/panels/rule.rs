//! The rule: a field, presets, and a switch for each neighbour count.

use egui::{Align, Button, Key, Layout, ScrollArea, TextEdit, Ui, vec2};
use lifescope::library::installed_rules;
use lifescope::rule::{Coverage, RuleResolver, presets};
use lifescope::{Error, Rule};

use crate::document::{Action, DocumentGroup, Edit};
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::flat;
use crate::ui::request::Request;
use crate::ui::widgets::{error_label, focus_and_select, is_submitted};

#[derive(Default)]
pub struct RuleField {
    pub wants_focus: bool,
    text: String,
    error: Option<String>,
    /// The rule that `text` was last set to.
    shown: Option<Rule>,
    /// The names of the user's rule files, once they have been listed.
    installed: Option<Vec<String>>,
}

impl RuleField {
    /// Shows the rule's controls. `known` holds the present rule and then the rule that the pattern was opened with.
    pub fn show(&mut self, ui: &mut Ui, commands: &mut CommandUi, known: [&Rule; 2], group: &DocumentGroup) {
        let rule = known[0];
        if self.shown.as_ref() != Some(rule) {
            (self.text, self.error, self.shown) = (rule.to_string(), None, Some(rule.clone()));
        }
        let mut chosen = self.text_field(ui, known, group);
        if let Some(error) = &self.error {
            error_label(ui, error);
        }
        if rule.has_counts() {
            for (alive, label) in [(false, tr!("born")), (true, tr!("survives"))] {
                chosen = count_switches(ui, commands, rule, alive, label).or(chosen);
            }
        }
        ui.horizontal(|ui| {
            for command in [Command::EditTransitions, Command::RandomRule] {
                commands.button(ui, command, command.name());
            }
        });
        ui.separator();
        let list = || group.rule_folder.as_deref().map(installed_rules).unwrap_or_default();
        chosen = preset_list(ui, commands, rule, self.installed.get_or_insert_with(list)).or(chosen);
        if let Some(rule) = chosen {
            self.shown = None;
            commands.request(Request::Action(Action::Edit(Edit::Rule(rule))));
        }
    }

    fn text_field(&mut self, ui: &mut Ui, known: [&Rule; 2], group: &DocumentGroup) -> Option<Rule> {
        let field = ui.add(TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY));
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            focus_and_select(&field, &self.text);
        }
        let field = field.on_hover_text(tr!("rule-field-help"));
        if field.changed() {
            self.error = None;
        }
        // The focus counts as lost for two frames. In the second, the field shows the old rule if the document has not yet
        // taken the new one, and sending that would undo the change.
        if !field.lost_focus() || self.text == known[0].to_string() && !is_submitted(&field) {
            return None;
        }
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            self.shown = None;
            return None;
        }
        let parsed =
            RuleResolver { known_rules: known.map(Rule::clone).into(), ..group.resolver.clone() }.resolve(&self.text);
        if let Err(error) = &parsed {
            self.error =
                Some(if let Error::Rule { cause, .. } = error { cause.to_string() } else { error.to_string() });
            if is_submitted(&field) {
                field.request_focus();
            }
        }
        parsed.ok()
    }
}

fn preset_list(ui: &mut Ui, commands: &mut CommandUi, present: &Rule, installed: &[String]) -> Option<Rule> {
    ui.spacing_mut().item_spacing.y = 1.0;
    let grid = present.grid().copied();
    let present = present.without_grid().to_string();
    let mut chosen = None;
    let height = (ui.ctx().content_rect().height() - 380.0).clamp(60.0, 260.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        let width = ui.available_width();
        let mut row = |name: &str, detail: &str, is_present| {
            ui.add_sized([width, 24.0], flat(Button::new(name).shortcut_text(detail).truncate(), is_present)).clicked()
        };
        for name in installed {
            if row(name, tr!("installed"), *name == present) {
                commands.request(Request::UseInstalledRule(name.clone()));
            }
        }
        for (name, rule) in presets() {
            if row(name, rule, rule == present) {
                chosen = Rule::built_in(rule).ok();
            }
        }
    });
    Some(chosen?.on_grid(grid))
}

fn count_switches(ui: &mut Ui, commands: &mut CommandUi, rule: &Rule, alive: bool, label: &str) -> Option<Rule> {
    let mut changed = None;
    ui.horizontal(|ui| {
        ui.weak(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 0.0;
            for count in (0..=8).rev() {
                let coverage = rule.coverage(alive, count);
                let is_on = coverage == Some(Coverage::All);
                let mut button = Button::new(count.to_string()).selected(is_on);
                if coverage == Some(Coverage::Some) {
                    button = button.stroke((2.0, ui.visuals().selection.bg_fill));
                }
                let switch = ui.add_enabled_ui(coverage.is_some(), |ui| ui.add_sized(vec2(32.0, 24.0), button)).inner;
                let help = tr!("neighbour-count-label", label, count);
                switch.widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, true, is_on, &help));
                // An outlined count is on for only some arrangements. Toggling it would discard those letters of the
                // rule, so a click opens the editor instead.
                let switch = switch.on_hover_text(tr!("neighbour-count-help", help));
                if rule.has_arrangements()
                    && (switch.secondary_clicked() || switch.clicked() && coverage == Some(Coverage::Some))
                {
                    commands.request(Request::EditTransitions { is_alive: alive });
                } else if switch.clicked() {
                    changed = Some(rule.with_count(alive, count, !is_on));
                }
            }
        });
    });
    changed
}
