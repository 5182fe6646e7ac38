//! The list of places to look at.

use egui::{Align2, CursorIcon, FontId, Rect, RichText, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};
use lifescope::number::brief;

use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;
use crate::ui::tab::{PlaceList, THUMBNAIL_SIZE};
use crate::ui::theme::{BODY_TEXT, SMALL_TEXT};
use crate::ui::widgets::error_label;

const PADDING: f32 = 5.0;

pub fn places_page(ui: &mut Ui, commands: &mut CommandUi, list: &PlaceList) {
    ui.horizontal(|ui| {
        commands.button(ui, Command::Fit, tr!("whole-pattern"));
        commands.button(ui, Command::ViewBack, tr!("back"));
    });
    match &list.error {
        Some(error) => error_label(ui, &error.to_string()),
        None if list.places.is_empty() && list.is_looking() => _ = ui.weak(tr!("looking")),
        None if list.places.is_empty() && list.pattern.is_some() => _ = ui.weak(tr!("no-places")),
        None => {}
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for (index, place) in list.places.iter().enumerate() {
        let size = vec2(ui.available_width(), THUMBNAIL_SIZE[1] + 2.0 * PADDING);
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, place.name()));
        let (painter, visuals) = (ui.painter(), ui.visuals());
        let is_current = list.is_at_current && list.current == Some(index);
        if is_current || response.hovered() {
            painter.rect_filled(
                rect,
                8,
                if is_current { visuals.selection.bg_fill } else { visuals.widgets.inactive.weak_bg_fill },
            );
        }
        let picture = Rect::from_min_size(rect.min + Vec2::splat(PADDING), THUMBNAIL_SIZE.into());
        egui::Image::new(&place.thumbnail).corner_radius(5).paint_at(ui, picture);
        painter.rect_stroke(picture, 5, visuals.window_stroke, StrokeKind::Inside);
        let middle = pos2(picture.right() + 10.0, rect.center().y);
        let title = format!("{}  {}", index + 1, place.name());
        painter.text(middle, Align2::LEFT_BOTTOM, title, FontId::proportional(BODY_TEXT), visuals.text_color());
        let size = format!("{} × {}", brief(&place.bounds.width), brief(&place.bounds.height));
        let below = middle + vec2(0.0, 3.0);
        painter.text(below, Align2::LEFT_TOP, size, FontId::proportional(SMALL_TEXT), visuals.weak_text_color());
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            commands.request(Request::VisitPlace(index));
        }
    }
    if !list.places.is_empty() {
        ui.add_space(6.0);
        let key = commands.keymap.describe(Command::NextPlace);
        ui.label(RichText::new(tr!("places-help", key)).small().weak());
    }
}
