//! The objects that a pattern leaves or makes, each with its picture.

use egui::{Align, CursorIcon, Label, Layout, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use lifescope::Identity;
use lifescope::number::grouped;
use lifescope::render::Theme;
use lucide_icons::Icon;

use crate::ui::browser::{Pictures, Subject};
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::icon_button;
use crate::ui::request::Request;
use crate::ui::theme::UiTheme;
use crate::ui::thumbnail;

const MOST_ROWS: usize = 500;
const PICTURE_SIDE: f32 = 34.0;

pub fn census(ui: &mut Ui, commands: &mut CommandUi, identity: &Identity, pictures: &mut Pictures, theme: Theme) {
    let (_, objects @ [_, ..]) = identity.objects() else { return };
    ui.separator();
    ui.weak(if identity.source.is_some() { tr!("output-per-period") } else { tr!("census-help") });
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, object) in objects.iter().enumerate().take(MOST_ROWS) {
        let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), PICTURE_SIDE + 4.0), Sense::CLICK);
        if !ui.is_rect_visible(rect) {
            continue;
        }
        let (name, can_be_visited) = (object.name.to_string(), !object.whereabouts.is_empty());
        row.widget_info(|| WidgetInfo::labeled(Role::Button, can_be_visited, tr!("go-to-bookmark", name)));
        if can_be_visited && row.contains_pointer() {
            ui.painter().rect_filled(rect, 6, ui.visuals().widgets.inactive.weak_bg_fill);
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let frame = egui::Rect::from_min_size(rect.min + Vec2::splat(2.0), Vec2::splat(PICTURE_SIDE));
        let picture = object
            .entry
            .as_ref()
            .or(object.apgcode.as_ref())
            .and_then(|it| pictures.get(Subject::new(it, frame.size(), ui)));
        thumbnail::paint(ui.painter(), frame, picture.and_then(|it| it.as_ref().ok()), theme.ui_colours());
        let rest = UiBuilder::new().id_salt(index).max_rect(rect.with_min_x(frame.right() + 8.0));
        let ui = &mut ui.new_child(rest.layout(Layout::right_to_left(Align::Center)));
        if let Some(entry) = &object.entry
            && icon_button(ui, Icon::LibraryBig, tr!("show-in-library"), false)
                .on_hover_text(tr!("show-in-library"))
                .clicked()
        {
            commands.request(Request::ShowEntry(entry.clone()));
        }
        if let Some(code) = &object.apgcode
            && icon_button(ui, Icon::Copy, tr!("copy-apgcode"), false).on_hover_text(code).clicked()
        {
            ui.ctx().copy_text(code.clone());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(format!("{} × {name}", grouped(&object.count))).truncate())
        });
        if row.clicked() && can_be_visited {
            commands.request(Request::VisitObject(index));
        }
    }
    if let Some(more @ 1..) = objects.len().checked_sub(MOST_ROWS) {
        ui.weak(tr!("more-rare-kinds", more = grouped(&more)));
    }
}
