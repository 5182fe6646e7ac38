//! Small parts that several panels and dialogs use.

use std::path::Path;

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Key, Label, Layout, Response, RichText, Sense, TextEdit, Ui};
use lifescope::text::printable;
use lucide_icons::Icon;

/// Shows a short form of a value. The exact value is shown on hover and copied on a click.
pub fn readout(ui: &mut Ui, shown: String, exact: impl Fn() -> String) {
    let response = ui.add(
        Label::new(RichText::new(shown).monospace()).truncate().show_tooltip_when_elided(false).sense(Sense::CLICK),
    );
    if response.clicked() {
        ui.ctx().copy_text(exact());
    }
    response.on_hover_ui(|ui| {
        ui.monospace(exact());
        ui.weak(tr!("click-to-copy"));
    });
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

pub fn error_label(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(capitalised(text)).small().color(ui.visuals().error_fg_color)).wrap());
}

/// Capitalises the first word of `text` if it is all lower-case letters, so that a file's name is left alone.
pub fn capitalised(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let mut text = text.to_string();
    if !text.is_empty() && first_word.bytes().all(|byte| byte.is_ascii_lowercase()) && !first_word.is_empty() {
        text[..1].make_ascii_uppercase();
    }
    text
}

/// Gives a field the keyboard in the first pass in which its dialog can take it.
pub fn focus_once(ui: &Ui, field: &Response, text: &str, has_focused: &mut bool) {
    if !*has_focused && !ui.is_sizing_pass() {
        focus_and_select(field, text);
        *has_focused = true;
    }
}

/// Shows a dialog's buttons, with the first on the right as the default. Returns the value of the chosen button.
pub fn dialog_buttons<T: Copy>(ui: &mut Ui, buttons: &[(T, &str)]) -> Option<T> {
    dialog_buttons_with_default(ui, buttons, 0)
}

/// Works like [`dialog_buttons`], but Enter chooses the button at index `default`.
pub fn dialog_buttons_with_default<T: Copy>(ui: &mut Ui, buttons: &[(T, &str)], default: usize) -> Option<T> {
    let mut chosen = None;
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (index, &(value, label)) in buttons.iter().enumerate() {
                let is_default = index == default;
                let button = ui.add(egui::Button::new(label).selected(is_default));
                // Enter belongs to whichever button has the keyboard, if one has.
                let is_entered = is_default
                    && ui.input(|input| input.key_pressed(Key::Enter))
                    && ui.memory(|memory| memory.focused().is_none());
                if button.clicked() || is_entered {
                    chosen = Some(value);
                }
            }
        });
    });
    chosen
}

/// Shows a row with a label on the left. Whatever `value` adds is laid out from the right.
pub fn row(ui: &mut Ui, label: &str, value: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.weak(label);
        ui.with_layout(Layout::right_to_left(Align::Center), value);
    });
}

/// Shows a panel's title with a button to close the panel. Returns whether that button was clicked.
pub fn panel_title(ui: &mut Ui, title: &str) -> bool {
    let close = |ui: &mut Ui| close_button(ui, &tr!("close-panel", title = title.to_lowercase()));
    ui.horizontal(|ui| {
        ui.strong(title);
        ui.with_layout(Layout::right_to_left(Align::Center), close).inner
    })
    .inner
}

pub fn close_button(ui: &mut Ui, help: &str) -> bool {
    let button = ui.add(egui::Button::new(RichText::new(Icon::X.unicode()).weak()).frame_when_inactive(false));
    button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, help));
    button.on_hover_text(help).clicked()
}

/// Shows `content` in a box of the kind that floats above the canvas.
pub fn card<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) {
    egui::Frame::popup(ui.style()).shadow(egui::Shadow::NONE).show(ui, content);
}

pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
