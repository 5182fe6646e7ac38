//! The row of tabs, and the captions that say what each side of a split view shows.

use egui::{Align2, AtomExt, Button, Color32, FontId, Painter, Rect, RichText, ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;
use crate::ui::tab::{Tab, TabId};
use crate::ui::theme::{BODY_TEXT, CONTROL_SIZE};
use crate::ui::widgets::close_button;

/// Shows the row of tabs. In a split view, `beside` is the other tab that is in view.
pub fn tab_bar(ui: &mut Ui, commands: &mut CommandUi, tabs: &[&Tab], current: TabId, beside: Option<TabId>) {
    // A tab gets its name only once its file is open, and that moves the others.
    let shown = (current, ui.available_width() as u32, tabs.iter().map(|tab| tab.name().len()).sum::<usize>());
    let has_changed = ui.data_mut(|data| data.get_temp_mut_or(ui.scope_id(), None).replace(shown)) != Some(shown);
    let scroll = ScrollArea::horizontal().scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
    ui.style_mut().always_scroll_the_only_direction = true;
    scroll.max_width(ui.available_width() - CONTROL_SIZE).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 3.0;
            for tab in tabs {
                let background = ui.painter().add(egui::Shape::Noop);
                let button =
                    ui.add(tab_button(tab, tab.id == current).fill(Color32::TRANSPARENT).stroke(egui::Stroke::NONE));
                let path = tab.document.snapshot().path.as_ref().map(|path| path.display().to_string());
                let button = button.on_hover_text(path.unwrap_or(tr!("unsaved-tab-help").into()));
                let is_unsaved = tab.document.snapshot().is_unsaved;
                let name = || tab.name() + if is_unsaved { tr!("edited-suffix") } else { "" };
                button.widget_info(|| egui::WidgetInfo::selected(egui::Role::Tab, true, tab.id == current, name()));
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
                let whole = button.rect.union(is_closed.response.rect);
                let widgets = &ui.visuals().widgets;
                if tab.id == current || Some(tab.id) == beside || ui.rect_contains_pointer(whole) {
                    let fill = widgets.inactive.weak_bg_fill.gamma_multiply(if tab.id == current { 1.0 } else { 0.5 });
                    let shape = egui::epaint::RectShape::new(
                        whole,
                        6,
                        fill,
                        widgets.inactive.bg_stroke,
                        egui::StrokeKind::Inside,
                    );
                    ui.painter().set(background, shape);
                }
                if is_closed.inner || button.middle_clicked() {
                    commands.request(Request::CloseTab(tab.id));
                }
                ui.add_space(4.0);
            }
        })
    });
    commands.icon(ui, Command::New, Icon::Plus);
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
    let name = RichText::new(name);
    let name = if tab.is_browsing && tab.can_be_replaced() { name.italics() } else { name };
    // The sign has a place of its own, so that the tabs do not shift when it comes and goes.
    let sign = match () {
        () if is_busy => Icon::Play.unicode(),
        () if status.snapshot.is_unsaved => '•',
        () => ' ',
    };
    let sign = RichText::new(sign).small().atom_size(vec2(11.0, BODY_TEXT));
    Button::new((sign, if is_current { name } else { name.weak() })).gap(3.0)
}

/// Paints lines of text, each in its own colour, at the top left of a pane.
pub fn pane_caption(painter: &Painter, pane: Rect, lines: &[(String, Color32)]) {
    let mut corner = pane.left_top() + vec2(62.0, 18.0);
    for (text, colour) in lines {
        let label = painter.layout(text.clone(), FontId::proportional(BODY_TEXT), *colour, pane.width() - 70.0);
        let rect = Align2::LEFT_TOP.anchor_size(corner, label.size());
        painter.rect_filled(rect.expand(3.0), 3, painter.ctx().global_style().visuals.panel_fill.gamma_multiply(0.9));
        painter.galley(corner, label, *colour);
        corner.y += rect.height() + 7.0;
    }
}
