//! Small parts that several panels use.

use egui::text::{CCursor, CCursorRange};
use egui::{Button, Key, Label, Response, RichText, Sense, TextEdit, Ui, WidgetText};

use super::App;
use crate::app::command::Command;
use crate::number::{abbreviated, grouped};

impl App {
    pub(super) fn button(&mut self, ui: &mut Ui, command: Command, label: impl Into<WidgetText>) {
        self.sized_button(ui, command, label, 0.0);
    }

    /// A button that performs a command, and explains it and its key on hover.
    pub(super) fn sized_button(&mut self, ui: &mut Ui, command: Command, label: impl Into<WidgetText>, width: f32) {
        let button = Button::new(label).selected(self.is_checked(command) == Some(true));
        let response = ui.add_enabled_ui(self.is_enabled(command), |ui| match width {
            0.0 => ui.add(button),
            _ => ui.add_sized([width, ui.spacing().interact_size.y], button),
        });
        let tooltip = |ui: &mut Ui| {
            ui.label(command.help());
            if !command.keys().is_empty() {
                ui.weak(key_list(command));
            }
        };
        if response.inner.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip).clicked() {
            self.perform(command);
        }
    }

    /// Buttons of equal width across the panel.
    pub(super) fn button_row(&mut self, ui: &mut Ui, buttons: &[(Command, &str)]) {
        let gap = ui.spacing().item_spacing.x;
        let width = ((ui.available_width() + gap) / buttons.len() as f32 - gap).floor();
        ui.horizontal(|ui| buttons.iter().for_each(|&(command, label)| self.sized_button(ui, command, label, width)));
    }
}

pub fn key_list(command: Command) -> String {
    command.key_labels().collect::<Vec<_>>().join(" or ")
}

/// Text that stands for a longer exact value, which is shown on hover and copied on a click.
pub fn readout(ui: &mut Ui, shown: String, exact: impl Fn() -> String) {
    let response = ui.add(
        Label::new(RichText::new(shown).monospace()).truncate().show_tooltip_when_elided(false).sense(Sense::CLICK),
    );
    if response.clicked() {
        ui.ctx().copy_text(exact());
    }
    response.on_hover_ui(|ui| {
        ui.monospace(exact());
        ui.weak("Click to copy");
    });
}

pub fn figure(ui: &mut Ui, number: &impl ToString) {
    let (short, exact) = (abbreviated(number), grouped(number));
    // The last digits are the ones that move.
    let shown = if short == exact { short } else { format!("{short} …{}", &exact[exact.len() - 7..]) };
    readout(ui, shown, || exact.clone());
}

/// Gives a field the keyboard, with its text selected so that typing replaces it.
pub fn focus_and_select(field: &Response, text: &str) {
    field.request_focus();
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(&field.ctx, field.id);
}

pub fn is_submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

pub fn complaint(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(sentence(text)).small().color(ui.visuals().error_fg_color)).wrap());
}

/// Starts with a capital, unless it starts with a file's name.
pub fn sentence(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let mut text = text.to_string();
    if !text.is_empty() && first_word.bytes().all(|byte| byte.is_ascii_lowercase()) && !first_word.is_empty() {
        text[..1].make_ascii_uppercase();
    }
    text
}
