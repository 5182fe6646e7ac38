//! The row of tabs, and the captions that say what each side of a split view shows.

use egui::{Align2, Button, Color32, FontId, Painter, Rect, RichText, ScrollArea, Ui, vec2};

use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;
use crate::ui::tab::{Tab, TabId};
use crate::ui::widgets::close_button;

/// Shows the row of tabs. In a split view, `beside` is the other tab that is in view.
pub fn tab_bar(ui: &mut Ui, commands: &mut CommandUi, tabs: &[&Tab], current: TabId, beside: Option<TabId>) {
    let shown = (current, ui.available_width() as u32);
    let has_changed = ui.data_mut(|data| data.get_temp_mut_or(ui.scope_id(), None).replace(shown)) != Some(shown);
    ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for tab in tabs {
                let button = ui.add(
                    tab_button(tab, tab.id == current).frame_when_inactive(tab.id == current || Some(tab.id) == beside),
                );
                let path = tab.document.snapshot().path.as_ref().map(|path| path.display().to_string());
                let button = button.on_hover_text(path.unwrap_or(tr!("unsaved-tab-help").into()));
                if button.double_clicked() {
                    commands.request(Request::EditName);
                }
                if button.clicked() {
                    commands.request(Request::SelectTab(tab.id));
                }
                if has_changed && tab.id == current {
                    ui.scroll_to_rect(button.rect.expand2(vec2(40.0, 0.0)), None);
                }
                let is_closed = ui.scope(|ui| {
                    ui.spacing_mut().button_padding.x = 4.0;
                    close_button(ui, &tr!("close-named-tab", name = tab.name()))
                });
                if is_closed.inner || button.middle_clicked() {
                    commands.request(Request::CloseTab(tab.id));
                }
                ui.add_space(8.0);
            }
            commands.button(ui, Command::New, "+");
        })
    });
}

fn tab_button(tab: &Tab, is_current: bool) -> Button<'static> {
    const LONGEST: usize = 22;
    let mut name = tab.name();
    if let Some((cut, _)) = name.char_indices().nth(LONGEST) {
        name.replace_range(cut.., "…");
    }
    let status = &tab.document.status;
    let is_busy =
        status.playing.is_some() || status.job.as_ref().is_some_and(|job| job.started.elapsed().as_millis() > 300);
    let text = RichText::new(format!(
        "{}{name}{}",
        if is_busy { "⏵ " } else { "" },
        if status.snapshot.is_unsaved { " •" } else { "" }
    ));
    Button::new(if tab.is_browsing && tab.can_be_replaced() { text.italics() } else { text }).selected(is_current)
}

/// Paints lines of text, each in its own colour, at the top left of a pane.
pub fn pane_caption(painter: &Painter, pane: Rect, lines: &[(String, Color32)]) {
    let mut corner = pane.left_top() + vec2(8.0, 8.0);
    for (text, colour) in lines {
        let label = painter.layout(text.clone(), FontId::proportional(13.0), *colour, pane.width() - 16.0);
        let rect = Align2::LEFT_TOP.anchor_size(corner, label.size());
        painter.rect_filled(rect.expand(3.0), 3, painter.ctx().global_style().visuals.panel_fill.gamma_multiply(0.9));
        painter.galley(corner, label, *colour);
        corner.y += rect.height() + 7.0;
    }
}
