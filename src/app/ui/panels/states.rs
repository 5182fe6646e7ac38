//! Choosing the state to draw with.

use egui::{Button, RectAlign, RichText, Role, ScrollArea, Ui, WidgetInfo};
use lifescope::Rule;
use lifescope::render::{StateColours, Theme, state_palette};

use crate::ui::command_ui::CommandUi;
use crate::ui::floating::{flat, menu};
use crate::ui::request::Request;
use crate::ui::theme::{CONTROL_SIZE, colour};

pub fn state_picker(
    ui: &mut Ui,
    commands: &mut CommandUi,
    rule: &Rule,
    state: u8,
    theme: Theme,
    own_colours: &StateColours,
) {
    let Some(palette) = state_palette(rule, theme) else { return };
    let swatch = |state: u8| {
        let fill = colour(*own_colours.get(&state).unwrap_or(&palette[usize::from(state)]));
        RichText::new("     ").small().background_color(fill)
    };
    let name = |state: u8| format!("{state}  {}", rule.state_name(state).unwrap_or_default());
    ui.spacing_mut().button_padding.x = 0.0;
    let button = ui.add_sized([CONTROL_SIZE; 2], flat(Button::new(swatch(state)), false));
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{}: {}", tr!("draw-with"), name(state))));
    menu(&button, RectAlign::RIGHT_START).show(|ui| {
        ScrollArea::vertical().min_scrolled_height(320.0).max_height(320.0).show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.spacing_mut().item_spacing.y = 1.0;
            for choice in 1..=rule.last_state() {
                let item = ui.add(Button::new((swatch(choice), name(choice))).selected(choice == state));
                if item.clicked() {
                    commands.request(Request::DrawWith(choice));
                }
            }
        })
    });
    button.on_hover_text(format!("{}\n{}", name(state), tr!("drawing-state-help")));
}
