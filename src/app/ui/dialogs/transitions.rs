//! The editor of isotropic rules: a picture of each arrangement of neighbours, to switch on or off.

use egui::{Align2, FontId, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use lifescope::Rule;
use lifescope::rule::Arrangement;

use crate::document::{Action, Edit};
use crate::ui::command::Command;
use crate::ui::request::Request;
use crate::ui::theme::UiColours;
use crate::ui::widgets::dialog_buttons;

/// The side of one cell in a picture, in points.
const CELL: f32 = 8.0;

/// Shows the editor, and returns whether it stays open. `is_alive` chooses survivals rather than births. Each click
/// edits the rule at once.
pub fn show(ui: &mut Ui, requests: &mut Vec<Request>, rule: &Rule, is_alive: &mut bool, colours: UiColours) -> bool {
    ui.add(egui::Label::new(egui::RichText::new(rule.to_string()).monospace()).wrap());
    ui.horizontal(|ui| {
        ui.selectable_value(is_alive, false, tr!("transitions-birth"));
        ui.selectable_value(is_alive, true, tr!("transitions-survival"));
        ui.weak(tr!("transitions-help"));
    });
    let mut changed = None;
    let height = (ui.ctx().content_rect().height() - 220.0).max(60.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for count in (0..=8).filter(|&count| rule.coverage(*is_alive, count).is_some()) {
            let all = Arrangement::all(*is_alive, count);
            ui.horizontal(|ui| {
                let is_whole = all.iter().all(|&arrangement| rule.lives_in(arrangement));
                let button =
                    ui.add_sized([28.0, 3.0 * CELL + 8.0], egui::Button::new(count.to_string()).selected(is_whole));
                if button.on_hover_text(tr!("all-arrangements-help", count)).clicked() {
                    changed = Some(rule.with_count(*is_alive, count, !is_whole));
                }
                for arrangement in all {
                    if picture(ui, arrangement, count, rule.lives_in(arrangement), colours) {
                        changed = rule.with_arrangement(arrangement, !rule.lives_in(arrangement));
                    }
                }
            });
        }
    });
    if let Some(rule) = changed {
        requests.push(Request::Action(Action::Edit(Edit::Rule(rule))));
    }
    match dialog_buttons(
        ui,
        &[(None, tr!("close")), (Some(Command::RandomRule), tr!("random-rule")), (Some(Command::Undo), tr!("undo"))],
    ) {
        Some(None) => return false,
        Some(Some(command)) => requests.push(Request::Command(command)),
        None => {}
    }
    true
}

/// Shows one arrangement as a switch, and returns whether it was clicked.
fn picture(ui: &mut Ui, arrangement: Arrangement, count: u32, is_on: bool, colours: UiColours) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(3.0 * CELL + 19.0, 3.0 * CELL + 8.0), Sense::CLICK);
    let letter = arrangement.letter().map(String::from).unwrap_or_default();
    let name = format!("{}{count}{letter}", if arrangement.0.is_alive() { "S" } else { "B" });
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, &name));
    let visuals = ui.style().interact_selectable(&response, is_on);
    ui.painter().rect(rect, 4, visuals.weak_bg_fill, visuals.bg_stroke, StrokeKind::Inside);
    for place in 0..9u8 {
        let corner = rect.min + vec2(4.0 + f32::from(place % 3) * CELL, 4.0 + f32::from(place / 3) * CELL);
        let colour = match arrangement.0.0 >> (8 - place) & 1 {
            0 => colours.canvas,
            _ if is_on => colours.cell,
            _ => colours.canvas.lerp_to_gamma(colours.text, 0.5),
        };
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(CELL - 1.0, CELL - 1.0)), 0, colour);
    }
    ui.painter().text(
        rect.right_center() - vec2(8.0, 0.0),
        Align2::CENTER_CENTER,
        letter,
        FontId::monospace(12.5),
        colours.text,
    );
    response.on_hover_text(name).clicked()
}
