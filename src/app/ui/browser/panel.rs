//! The library's panel: search, the list, and the chosen entry.

use std::time::{Duration, Instant};

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Button, Color32, Frame, Label, Layout, Painter, Rect, Response, RichText, ScrollArea, Sense,
    TextEdit, TextStyle,
};
use egui::{Panel, Role, Ui, UiBuilder, WidgetInfo, vec2};
use lifescope::library::Entry;
use lifescope::locale::Language;
use lifescope::number::grouped;
use lucide_icons::Icon;

use super::outline::{Row, last_name, shown_category};
use super::state::{Browser, Thumbnail};
use crate::document::Action;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::messages::Messages;
use crate::ui::request::Request;
use crate::ui::theme::UiColours;
use crate::ui::thumbnail;
use crate::ui::widgets::{close_button, error_label, focus_and_select, is_submitted};

const ENTRY_HEIGHT: f32 = 36.0;
const HEADING_HEIGHT: f32 = 24.0;
const INDENT: f32 = 10.0;
const THUMBNAIL_SIDE: f32 = 32.0;

fn paint_thumbnail(painter: &Painter, rect: Rect, picture: Option<&Thumbnail>, colours: UiColours) {
    thumbnail::paint(painter, rect, picture.and_then(|picture| picture.as_ref().ok()), colours);
}

/// Returns the reason why an entry cannot be read, if there is one. The index stores its errors in English, so other
/// languages use the error from the attempt to draw the entry.
fn why_unreadable(entry: &Entry, picture: Option<&Thumbnail>) -> Option<String> {
    let indexed = if Language::current() == Language::English { entry.error.clone() } else { None };
    indexed.or_else(|| Some(picture?.as_ref().err()?.to_string()))
}

/// Paints one line of text, cut short at the row's end. `at` is the middle of the text's left edge, measured from the
/// row's top left corner.
fn paint_line(ui: &Ui, row: Rect, at: [f32; 2], text: &str, style: TextStyle, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(text.into(), style.resolve(ui.style()), colour);
    job.wrap = TextWrapping::truncate_at_width(row.width() - at[0] - 4.0);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(row.min + vec2(at[0], at[1] - galley.size().y / 2.0), galley, colour);
}

fn row_frame(ui: &mut Ui, rect: Rect, label: &str, is_selected: bool) -> Response {
    let response =
        ui.interact(rect, ui.scope_id().with((label, rect.top() as i32 - ui.max_rect().top() as i32)), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    if is_selected || response.hovered() {
        let fill =
            if is_selected { ui.visuals().selection.bg_fill } else { ui.visuals().widgets.inactive.weak_bg_fill };
        ui.painter().rect_filled(response.rect, 4, fill);
    }
    response
}

impl Browser {
    pub fn show(&mut self, ui: &mut Ui, commands: &mut CommandUi, messages: &mut Messages, colours: UiColours) {
        if self.is_indexing() {
            ui.ctx().request_repaint();
        }
        self.search_bar(ui, commands, messages);
        if let Some(entry) = self.selected.clone() {
            let height = (ui.available_height() * 0.5).min(340.0);
            Panel::bottom("entry")
                .frame(Frame::NONE)
                .exact_size(height)
                .show(ui, |ui| self.entry_details(ui, commands, colours, &entry));
        }
        self.entry_list(ui, commands, colours);
    }

    fn search_bar(&mut self, ui: &mut Ui, commands: &mut CommandUi, messages: &mut Messages) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.menu_button(Icon::FolderPlus.unicode().to_string(), |ui| {
                    self.collections_menu(ui, commands, messages)
                })
                .response
                .on_hover_text(tr!("add-collection-help"));
                let hint = tr!(
                    "library-search-hint",
                    entries = grouped(&self.entries.len()),
                    more = if self.is_indexing() { "…" } else { "" }
                );
                let field = ui.add(
                    TextEdit::singleline(&mut self.query).hint_text(hint).desired_width(ui.available_width() - 8.0),
                );
                if field.changed() {
                    self.rows = None;
                }
                if std::mem::take(&mut self.wants_focus) {
                    focus_and_select(&field, &self.query);
                }
                if is_submitted(&field)
                    && let Some(Row::Entry { index: best, .. }) = self.lay_out_rows().first()
                {
                    let entry = self.entries[*best].clone();
                    self.select(entry.clone());
                    commands.request(Request::OpenFromLibrary(entry.name.into()));
                }
            });
        });
    }

    fn collections_menu(&mut self, ui: &mut Ui, commands: &mut CommandUi, messages: &mut Messages) {
        for command in [Command::AddFolder, Command::AddArchive] {
            commands.button(ui, command, command.name());
        }
        if ui.button(tr!("rescan-library")).clicked() {
            self.change_collections(messages, |_| Ok(()));
        }
        for path in self.added.clone() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if ui
                .button(tr!("remove-collection", name))
                .on_hover_text(tr!("remove-collection-help", path = path.display()))
                .clicked()
            {
                self.change_collections(messages, |collections| collections.remove(&path));
            }
        }
    }

    fn entry_list(&mut self, ui: &mut Ui, commands: &mut CommandUi, colours: UiColours) {
        let rows = self.rows.take().unwrap_or_else(|| self.lay_out_rows());
        if rows.is_empty() && !self.is_indexing() {
            ui.weak(tr!("no-pattern-matches"));
        }
        let mut visible = Vec::new();
        let mut toggled = None;
        let height_of = |row: &Row| if matches!(row, Row::Heading { .. }) { HEADING_HEIGHT } else { ENTRY_HEIGHT };
        ScrollArea::vertical().id_salt(&self.query).auto_shrink(false).show_viewport(ui, |ui, in_view| {
            let corner = ui.max_rect().min;
            let width = ui.available_width();
            let mut bottom = 0.0;
            for row in &rows {
                let top = bottom;
                let (Row::Heading { depth, .. } | Row::Entry { depth, .. }) = row;
                bottom += height_of(row);
                if bottom < in_view.top() || top > in_view.bottom() {
                    continue;
                }
                let indent = INDENT * (*depth).min(8) as f32;
                let rect = Rect::from_min_max(corner + vec2(indent, top), corner + vec2(width, bottom));
                match row {
                    Row::Heading { path, count, .. } if self.heading_row(ui, rect, path, *count) => {
                        toggled = Some(path.clone())
                    }
                    Row::Heading { .. } => {}
                    Row::Entry { index, .. } => visible.extend(self.entry_row(ui, commands, colours, rect, *index)),
                }
            }
            ui.set_height(bottom);
        });
        self.draw_thumbnails(ui.ctx(), &visible, (THUMBNAIL_SIDE * ui.pixels_per_point()).round() as usize);
        match toggled {
            Some(name) if !self.open_categories.remove(&name) => drop(self.open_categories.insert(name)),
            Some(_) => {}
            None => self.rows = Some(rows),
        }
    }

    /// Shows a heading's row, and returns whether it was clicked.
    fn heading_row(&self, ui: &mut Ui, rect: Rect, path: &str, count: usize) -> bool {
        let response = row_frame(ui, rect, path, false);
        let weak = ui.visuals().weak_text_color();
        let middle = rect.height() / 2.0;
        let font = TextStyle::Small.resolve(ui.style());
        let count =
            ui.painter().text(rect.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER, grouped(&count), font, weak);
        let arrow = if self.open_categories.contains(path) { Icon::ChevronDown } else { Icon::ChevronRight };
        let arrow = &arrow.unicode().to_string();
        paint_line(ui, rect, [3.0, middle], arrow, TextStyle::Body, weak);
        paint_line(
            ui,
            rect.with_max_x(count.left()),
            [20.0, middle],
            shown_category(last_name(path)),
            TextStyle::Body,
            ui.visuals().hyperlink_color,
        );
        response.clicked()
    }

    /// Shows an entry's row, and returns the entry's name if it needs a thumbnail.
    fn entry_row(
        &mut self,
        ui: &mut Ui,
        commands: &mut CommandUi,
        colours: UiColours,
        rect: Rect,
        index: usize,
    ) -> Option<String> {
        let entry = self.entries.get(index)?.clone();
        let title = entry.shown_title();
        let response =
            row_frame(ui, rect, &title, self.selected.as_ref().is_some_and(|selected| selected.name == entry.name));
        let rect = response.rect;
        let thumbnail = self.thumbnails.get(&entry.name);
        paint_thumbnail(
            ui.painter(),
            Rect::from_min_size(rect.min + vec2(2.0, 2.0), vec2(THUMBNAIL_SIDE, THUMBNAIL_SIDE)),
            thumbnail,
            colours,
        );
        let error = why_unreadable(&entry, thumbnail);
        let about = entry.shown_author().unwrap_or_else(|| entry.prose());
        let (remark, colour) = match &error {
            Some(error) => (error.split_once(": ").map_or(&**error, |(_, cause)| cause), colours.error),
            None => (about.lines().next().unwrap_or(shown_category(&entry.category)), ui.visuals().weak_text_color()),
        };
        paint_line(ui, rect, [40.0, 11.0], &title, TextStyle::Body, colours.text);
        paint_line(ui, rect, [40.0, 26.0], remark, TextStyle::Small, colour);
        if response.clicked() {
            self.select(entry.clone());
            ui.data_mut(|data| data.insert_temp(egui::Id::unique("row clicked"), Instant::now()));
        }
        if response.double_clicked() {
            commands.request(Request::OpenFromLibrary(entry.name.clone().into()));
        }
        error.is_none().then_some(entry.name)
    }

    fn entry_details(&mut self, ui: &mut Ui, commands: &mut CommandUi, colours: UiColours, entry: &Entry) {
        // These details may have opened under the pointer, between the two clicks of a double-click on the entry's row.
        let row_clicked = ui.data(|data| data.get_temp::<Instant>(egui::Id::unique("row clicked")));
        let is_second_click = row_clicked.is_some_and(|time| time.elapsed() < Duration::from_millis(600))
            && ui.rect_contains_pointer(ui.max_rect())
            && ui.input(|input| input.pointer.button_double_clicked(egui::PointerButton::Primary));
        if is_second_click {
            return commands.request(Request::OpenFromLibrary(entry.name.clone().into()));
        }
        ui.add_space(6.0);
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), (ui.available_height() * 0.4).round()), Sense::hover());
        if ui.ui_contains_pointer() && ui.input(|input| input.pointer.is_moving()) {
            self.keep_playing();
        }
        self.play_preview(
            ui.ctx(),
            [rect.width(), rect.height()].map(|side| (side * ui.pixels_per_point()).round().max(8.0) as usize),
        );
        paint_thumbnail(ui.painter(), rect, self.preview.as_ref(), colours);
        if close_button(
            &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Min))),
            tr!("close-the-preview"),
        ) {
            self.selected = None;
        }

        let size = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 22.0).floor();
        ui.horizontal(|ui| {
            if ui
                .add_sized(size, Button::new(tr!("open")).selected(true))
                .on_hover_text(tr!("open-entry-help"))
                .clicked()
            {
                commands.request(Request::OpenFromLibrary(entry.name.clone().into()));
            }
            if ui.add_sized(size, Button::new(tr!("stamp"))).on_hover_text(tr!("stamp-help")).clicked() {
                commands.request(Request::Action(Action::Stamp(entry.name.clone().into())));
            }
        });
        ScrollArea::vertical().id_salt(&entry.name).auto_shrink(false).min_scrolled_height(20.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(entry.shown_title()).wrap());
            if let Some(error) = why_unreadable(entry, self.preview.as_ref()) {
                error_label(ui, &error);
            }
            let facts = Vec::from_iter([entry.shown_author(), entry.rule.clone()].into_iter().flatten());
            ui.add(Label::new(RichText::new(facts.join(" · ")).small().weak()).wrap());
            ui.add(Label::new(RichText::new(entry.prose()).small()).wrap());
        });
    }
}
