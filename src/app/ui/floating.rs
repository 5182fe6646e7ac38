//! Bars that float over the canvas, and the popovers that their buttons open.

use egui::{
    Align2, Area, Button, Frame, Id, Order, Popup, PopupCloseBehavior, Pos2, RectAlign, Response, RichText, Role,
    SetOpenCommand, Shadow, Ui, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::theme::CONTROL_SIZE;

const ICON_SIZE: f32 = 16.0;

/// Shows a bar with its `pivot` at `place`, and returns the bar's response.
pub fn bar(ctx: &egui::Context, name: &str, pivot: Align2, place: Pos2, content: impl FnOnce(&mut Ui)) -> Response {
    let area = Area::new(Id::unique(name)).order(Order::Middle).pivot(pivot).fixed_pos(place).fade_in(false);
    let show = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        ui.spacing_mut().interact_size.y = CONTROL_SIZE;
        Frame::popup(ui.style()).inner_margin(3).shadow(Shadow::NONE).show(ui, content);
    };
    area.show(ctx, show).response
}

/// A button that has no frame until it is pointed at or switched on.
pub fn flat(button: Button<'_>, is_on: bool) -> Button<'_> {
    button.selected(is_on).frame_when_inactive(is_on)
}

/// Adds a square button with an icon. `name` is what a screen reader says.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, is_on: bool) -> Response {
    let button = flat(Button::new(RichText::new(icon.unicode()).size(ICON_SIZE)), is_on);
    let response = ui
        .scope(|ui| {
            ui.spacing_mut().button_padding = vec2(0.0, 0.0);
            ui.add_sized([CONTROL_SIZE; 2], button)
        })
        .inner;
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, name));
    response
}

/// Adds a button that opens a popover. It has an icon, a label and an arrow, and `name` is what a screen reader says.
pub fn opener(ui: &mut Ui, icon: Icon, label: &str, name: &str, width: f32) -> Response {
    let arrow = RichText::new(Icon::ChevronDown.unicode()).weak();
    let button = flat(Button::new((icon.unicode().to_string(), label)).right_text(arrow).gap(6.0).truncate(), false);
    let response = ui.add_sized([width, CONTROL_SIZE], button);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}: {label}")));
    response
}

/// The popover of a button, which stays open until Escape or a click outside it. With `opens`, it opens without a click.
pub fn popover(button: &Response, opens: bool, align: RectAlign) -> Popup<'static> {
    let command =
        if opens { Some(SetOpenCommand::Bool(true)) } else { button.clicked().then_some(SetOpenCommand::Toggle) };
    let frame = Frame::popup(&button.ctx.global_style()).inner_margin(12);
    let popup = Popup::from_response(button).open_memory(command).align(align).gap(8.0).frame(frame);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside)
}

/// The menu of a button, which any click closes.
pub fn menu(button: &Response, align: RectAlign) -> Popup<'static> {
    Popup::menu(button).align(align).gap(8.0).width(250.0)
}
