//! The gallery's list of sources.

use egui::{Button, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use lifescope::number::grouped;
use lucide_icons::Icon;

use super::card::paint_line;
use super::source::{Heading, SEPARATOR, Source};
use super::state::Browser;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::messages::Messages;
use crate::ui::settings::Settings;
use crate::ui::theme::{BODY_TEXT, SMALL_TEXT};
use crate::ui::widgets::file_name;

const ROW_HEIGHT: f32 = 25.0;

impl Browser {
    /// The sources that are listed, with their counts. A category's own categories are listed while it is the chosen one,
    /// or above that.
    fn listed_sources(&mut self) -> Vec<(Source, Option<usize>)> {
        let chosen = if let Source::Category(path) = &self.gallery.source { path.clone() } else { String::new() };
        let own =
            [(Source::All, Some(self.catalogue.entries.len())), (Source::Favourites, None), (Source::Recent, None)];
        let is_listed =
            |it: &&Heading| it.path.rsplit_once(SEPARATOR).is_none_or(|(above, _)| Source::holds(above, &chosen));
        let categories =
            self.headings().iter().filter(is_listed).map(|it| (Source::Category(it.path.clone()), Some(it.count)));
        own.into_iter().chain(categories).collect()
    }

    pub(super) fn step_through_sources(&mut self, by: isize) {
        let mut sources = self.listed_sources();
        let place = sources.iter().position(|(source, _)| *source == self.gallery.source).unwrap_or(0);
        self.gallery.source = sources.swap_remove(place.saturating_add_signed(by).min(sources.len() - 1)).0;
    }

    pub(super) fn show_sources(
        &mut self,
        ui: &mut Ui,
        commands: &mut CommandUi,
        settings: &Settings,
        messages: &mut Messages,
    ) {
        ui.menu_button(format!("{}  {}", Icon::FolderPlus.unicode(), tr!("collections")), |ui| {
            self.collections_menu(ui, commands, messages)
        })
        .response
        .on_hover_text(tr!("add-collection-help"));
        let sources = self.listed_sources();
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, sources.len(), |ui, rows| {
            for (source, count) in &sources[rows] {
                let (name, depth, count) = match source {
                    Source::All => (tr!("all-patterns"), 0, *count),
                    Source::Favourites => (tr!("favourites"), 0, Some(settings.favourites.len())),
                    Source::Recent => (tr!("recent"), 0, Some(settings.recent_patterns.len())),
                    Source::Category(path) => (
                        shown_category(path.rsplit(SEPARATOR).next().unwrap_or(path)),
                        path.matches(SEPARATOR).count(),
                        *count,
                    ),
                };
                if source_row(ui, name, depth, count.unwrap_or(0), *source == self.gallery.source) {
                    (self.gallery.source, self.gallery.chosen) = (source.clone(), None);
                }
                if *source == Source::Recent {
                    ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top(), ui.visuals().window_stroke);
                }
            }
        });
    }

    fn collections_menu(&mut self, ui: &mut Ui, commands: &mut CommandUi, messages: &mut Messages) {
        for command in [Command::AddFolder, Command::AddArchive] {
            commands.button(ui, command, command.name());
        }
        if ui.button(tr!("rescan-library")).clicked() {
            self.change_collections(messages, |_| Ok(()));
        }
        for path in self.catalogue.added.clone() {
            let remove = ui.add(Button::new(RichText::new(tr!("remove-collection", name = file_name(&path)))));
            if remove.on_hover_text(tr!("remove-collection-help", path = path.display())).clicked() {
                self.change_collections(messages, |collections| collections.remove(&path));
                self.gallery.source = Source::All;
            }
        }
    }
}

/// Returns whether the row was clicked.
fn source_row(ui: &mut Ui, name: &str, depth: usize, count: usize, is_chosen: bool) -> bool {
    let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    row.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name));
    let visuals = ui.visuals();
    if is_chosen || row.hovered() {
        let fill = if is_chosen { visuals.selection.bg_fill } else { visuals.widgets.inactive.weak_bg_fill };
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 1.0)), 6, fill);
    }
    let (end, font) = (rect.right_center() - vec2(8.0, 0.0), egui::FontId::proportional(SMALL_TEXT));
    let count = ui.painter().text(end, egui::Align2::RIGHT_CENTER, grouped(&count), font, visuals.weak_text_color());
    let left = rect.left() + 6.0 + 10.0 * depth.min(6) as f32;
    paint_line(
        ui,
        Rect::from_x_y_ranges(left..=count.left() - 4.0, rect.y_range()),
        name,
        BODY_TEXT,
        visuals.text_color(),
    );
    row.clicked()
}

pub fn shown_path(path: &str) -> String {
    Vec::from_iter(path.split(SEPARATOR).map(shown_category)).join(SEPARATOR)
}

/// Translates the name of a built-in category. The names of the user's folders are returned unchanged.
fn shown_category(name: &str) -> &str {
    match name {
        "Showpieces" => tr!("category-showpieces"),
        "Guns" => tr!("category-guns"),
        "Spaceships" => tr!("category-spaceships"),
        "Oscillators" => tr!("category-oscillators"),
        "Methuselahs" => tr!("category-methuselahs"),
        "Puffers and rakes" => tr!("category-puffers-and-rakes"),
        "Infinite growth" => tr!("category-infinite-growth"),
        "Still lifes" => tr!("category-still-lifes"),
        "Reflectors and eaters" => tr!("category-reflectors-and-eaters"),
        "Conduits" => tr!("category-conduits"),
        "Machines" => tr!("category-machines"),
        "More states" => tr!("category-more-states"),
        "Longer ranges" => tr!("category-longer-ranges"),
        "Self builders" => tr!("category-self-builders"),
        "Bounded grids" => tr!("category-bounded-grids"),
        "Other rules" => tr!("category-other-rules"),
        "My patterns" => tr!("category-my-patterns"),
        _ => name,
    }
}
