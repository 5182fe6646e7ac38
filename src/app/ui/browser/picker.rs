//! A narrow list beside the canvas, in which a click takes a pattern in hand as a stamp.

use egui::{Key, Rect, Role, ScrollArea, Sense, TextEdit, Ui, WidgetInfo, vec2};

use super::card::{paint_line, subject_of, summary};
use super::state::Browser;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;
use crate::ui::settings::Settings;
use crate::ui::theme::{BODY_TEXT, SMALL_TEXT, UiTheme};
use crate::ui::thumbnail;
use crate::ui::widgets::{focus_and_select, panel_title};

const ROW_HEIGHT: f32 = 44.0;

impl Browser {
    pub fn show_picker(&mut self, ui: &mut Ui, commands: &mut CommandUi, settings: &Settings, has_stamp: bool) {
        self.catalogue.wants_facts = true;
        if panel_title(ui, tr!("stamps")) {
            commands.request(Request::Command(Command::Stamps));
        }
        let (listing, entries) = (&mut self.picker, &self.catalogue.entries);
        let field = ui.add(
            TextEdit::singleline(&mut listing.text).hint_text(tr!("stamp-search-hint")).desired_width(f32::INFINITY),
        );
        if std::mem::take(&mut self.wants_focus) {
            focus_and_select(&field, &listing.text);
        }
        // The list must not change its order under the pointer as patterns are used.
        if !has_stamp || field.changed() {
            listing.update(&self.catalogue, settings, true);
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let mut taken = listing.cards.first().filter(|_| is_entered).and_then(|&(index, _)| entries.get(index));
        if listing.cards.is_empty() && !self.catalogue.is_listing() {
            ui.weak(tr!("no-pattern-matches"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().id_salt(&listing.text).auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            listing.cards.len(),
            |ui, rows| {
                for entry in listing.cards[rows].iter().filter_map(|&(index, _)| entries.get(index)) {
                    let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
                    let (title, colours, visuals) = (entry.shown_title(), settings.theme.ui_colours(), ui.visuals());
                    row.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
                    if has_stamp && listing.chosen.as_ref() == Some(&entry.name) {
                        ui.painter().rect_filled(rect, 6, visuals.selection.bg_fill);
                    } else if row.hovered() {
                        ui.painter().rect_filled(rect, 6, visuals.widgets.inactive.weak_bg_fill);
                    }
                    let frame = Rect::from_min_size(rect.min, vec2(ROW_HEIGHT, ROW_HEIGHT)).shrink(3.0);
                    let picture = self.pictures.get(subject_of(entry, frame.size(), ui).at_its_start());
                    thumbnail::paint(ui.painter(), frame, picture.and_then(|it| it.as_ref().ok()), colours);
                    let line = |y: f32| {
                        Rect::from_min_size(
                            rect.min + vec2(ROW_HEIGHT + 4.0, y),
                            vec2(rect.width() - ROW_HEIGHT - 12.0, 18.0),
                        )
                    };
                    paint_line(ui, line(4.0), &title, BODY_TEXT, colours.text);
                    paint_line(ui, line(22.0), &summary(entry), SMALL_TEXT, visuals.weak_text_color());
                    taken = taken.or(row.clicked().then_some(entry));
                }
            },
        );
        if let Some(entry) = taken {
            listing.chosen = Some(entry.name.clone());
            commands.request(Request::StampFromLibrary(entry.name.clone()));
        }
    }
}
