//! The rule: a field, presets, and a switch for each neighbour count.

use egui::{Align, Button, Layout, TextEdit, Ui, vec2};

use crate::app::command_ui::CommandUi;
use crate::app::request::Request;
use crate::app::widgets::{error_label, is_submitted};
use crate::document::{Action, Edit};
use crate::error::Error;
use crate::rule::{Coverage, NAMED, Rule, RuleResolver};

#[derive(Default)]
pub struct RuleField {
    text: String,
    error: Option<String>,
    /// The rule that `text` was last set to.
    shown: Option<Rule>,
}

impl RuleField {
    pub fn show(&mut self, ui: &mut Ui, commands: &mut CommandUi, rule: &Rule, resolver: &RuleResolver) {
        if self.shown.as_ref() != Some(rule) {
            *self = Self { text: rule.to_string(), error: None, shown: Some(rule.clone()) };
        }
        let mut chosen = None;
        ui.horizontal(|ui| {
            ui.weak("Rule");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.menu_button("Presets ⏷", |ui| chosen = preset_list(ui, rule));
                chosen = chosen.take().or_else(|| {
                    self.text_field(ui, &RuleResolver { current_rule: Some(rule.clone()), ..resolver.clone() })
                });
            });
        });
        if let Some(error) = &self.error {
            error_label(ui, error);
        }
        for (alive, label) in [(false, "Born"), (true, "Survives")].into_iter().filter(|_| rule.file().is_none()) {
            chosen = count_switches(ui, rule, alive, label).or(chosen);
        }
        if let Some(rule) = chosen {
            self.shown = None;
            commands.request(Request::Action(Action::Edit(Edit::Rule(rule))));
        }
    }

    fn text_field(&mut self, ui: &mut Ui, resolver: &RuleResolver) -> Option<Rule> {
        let field = ui.add(TextEdit::singleline(&mut self.text).desired_width(ui.available_width() - 14.0));
        let field = field
            .on_hover_text(&self.text)
            .on_hover_text("A rule such as B36/S23, B2-a/S12 or 345/2/4, or the name of a rule or its file");
        if field.changed() {
            self.error = None;
        }
        if !field.lost_focus() {
            return None;
        }
        if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.shown = None;
            return None;
        }
        let parsed = resolver.resolve(&self.text);
        if let Err(error) = &parsed {
            self.error = Some(if let Error::Rule { cause, .. } = error { cause.clone() } else { error.to_string() });
            if is_submitted(&field) {
                field.request_focus();
            }
        }
        parsed.ok()
    }
}

fn preset_list(ui: &mut Ui, present: &Rule) -> Option<Rule> {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.set_min_width(260.0);
    let (grid, present) = (present.grid().copied(), present.on_grid(None).to_string());
    let chosen = NAMED
        .iter()
        .filter(|(name, rule)| ui.add(Button::new(*name).shortcut_text(*rule).selected(*rule == present)).clicked());
    Some(chosen.last()?.1.parse::<Rule>().ok()?.on_grid(grid))
}

fn count_switches(ui: &mut Ui, rule: &Rule, alive: bool, label: &str) -> Option<Rule> {
    let mut changed = None;
    ui.horizontal(|ui| {
        ui.weak(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 0.0);
            for count in (0..=8).rev() {
                let coverage = rule.coverage(alive, count);
                let is_on = coverage == Some(Coverage::All);
                let mut button = Button::new(count.to_string()).selected(is_on);
                if coverage == Some(Coverage::Some) {
                    button = button.stroke((2.0, ui.visuals().selection.bg_fill));
                }
                let switch = ui.add_enabled_ui(coverage.is_some(), |ui| ui.add_sized(vec2(20.0, 22.0), button)).inner;
                let help = format!("{label} with {count} live neighbours");
                switch.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Checkbox, true, is_on, &help));
                if switch.on_hover_text(help).clicked() {
                    changed = Some(rule.with_count(alive, count, !is_on));
                }
            }
        });
    });
    changed
}
