//! The gallery, which fills the window: a search, and a card for each pattern that it finds.

use egui::{
    Align, Align2, Button, CentralPanel, ComboBox, CursorIcon, FontId, Frame, Key, Layout, Margin, Modifiers, Panel,
    Rect, RichText, Role, ScrollArea, Sense, StrokeKind, TextEdit, Ui, WidgetInfo, vec2,
};
use lifescope::library::Order;
use lifescope::number::{grouped, percent};
use lucide_icons::Icon;

use super::card::{paint_line, subject_of, summary, why_unreadable};
use super::details::details;
use super::source::Source;
use super::state::Browser;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::messages::Messages;
use crate::ui::request::Request;
use crate::ui::settings::Settings;
use crate::ui::theme::{BODY_TEXT, CONTROL_SIZE, HEADING_TEXT, SMALL_TEXT, UiTheme};
use crate::ui::thumbnail;
use crate::ui::widgets::{capitalised, close_button, focus_and_select};

const SOURCES_WIDTH: f32 = 200.0;
const DETAILS_WIDTH: f32 = 270.0;
const NARROWEST_CARD: f32 = 170.0;
const PICTURE_HEIGHT: f32 = 136.0;
const CARD_HEIGHT: f32 = PICTURE_HEIGHT + 48.0;
const GAP: f32 = 12.0;

impl Browser {
    pub fn show_gallery(
        &mut self,
        ui: &mut Ui,
        commands: &mut CommandUi,
        settings: &mut Settings,
        messages: &mut Messages,
        has_keys: bool,
    ) {
        self.catalogue.wants_facts = true;
        let frame = |x, y| Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(x, y));
        let (side, middle, width) = (frame(12, 12), frame(14, 12), ui.available_width());
        let details_width = if width > 820.0 { DETAILS_WIDTH } else { 0.0 };
        let columns = ((width - SOURCES_WIDTH - details_width - 40.0 + GAP) / (NARROWEST_CARD + GAP)).max(1.0) as usize;
        if has_keys {
            self.use_keys(ui, commands, settings, columns);
        }
        let sources = Panel::left("sources").frame(side).exact_size(SOURCES_WIDTH).resizable(false);
        sources.show(ui, |ui| self.show_sources(ui, commands, settings, messages));
        self.gallery.update(&self.catalogue, settings, false);
        if details_width > 0.0 {
            Panel::right("details").frame(side).exact_size(details_width).resizable(false).show(ui, |ui| {
                let entries = &self.catalogue.entries;
                if let Some(place) = self.gallery.chosen_place(entries) {
                    details(ui, commands, settings, entries, self.gallery.cards[place].0);
                }
            });
        }
        CentralPanel::default().frame(middle).show(ui, |ui| {
            self.search_bar(ui, commands, has_keys);
            self.gallery.update(&self.catalogue, settings, false);
            self.filter_bar(ui);
            self.cards(ui, commands, settings, columns);
        });
    }

    /// The search field keeps the keyboard, so the keys that move about are taken before it sees them.
    fn use_keys(&mut self, ui: &Ui, commands: &mut CommandUi, settings: &mut Settings, columns: usize) {
        let is_pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        for (key, by) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
            if is_pressed(Modifiers::ALT, key) {
                self.step_through_sources(by);
            }
        }
        self.gallery.update(&self.catalogue, settings, false);
        let (entries, row) = (&self.catalogue.entries, columns as isize);
        let goes_sideways = self.is_navigating || self.gallery.text.is_empty();
        let moves = [(Key::ArrowUp, -row), (Key::ArrowDown, row), (Key::PageUp, -3 * row), (Key::PageDown, 3 * row)];
        let sideways = [(Key::ArrowLeft, -1), (Key::ArrowRight, 1), (Key::Home, isize::MIN), (Key::End, isize::MAX)];
        for (key, by) in moves.into_iter().chain(sideways.into_iter().filter(|_| goes_sideways)) {
            if is_pressed(Modifiers::NONE, key)
                && let Some(place) = self.gallery.chosen_place(entries)
            {
                // The first Down only leaves the field, so that a short row can be gone along.
                let by = if by == row && !goes_sideways { 0 } else { by };
                let (index, _) = self.gallery.cards[place.saturating_add_signed(by).min(self.gallery.cards.len() - 1)];
                (self.gallery.chosen, self.is_navigating, self.scrolls_to_chosen) =
                    (Some(entries[index].name.clone()), true, true);
            }
        }
        if is_pressed(Modifiers::NONE, Key::Escape) || is_pressed(Modifiers::NONE, Key::F8) {
            self.is_gallery_open = false;
        }
        let Some(place) = self.gallery.chosen_place(entries) else { return };
        let name = &entries[self.gallery.cards[place].0].name;
        let is_in_field = ui.memory(|memory| memory.focused().is_none_or(|id| id == field_id()));
        if is_pressed(Modifiers::COMMAND, Key::Enter) {
            settings.toggle_favourite(name);
        } else if is_pressed(Modifiers::SHIFT, Key::Enter) {
            commands.request(Request::StampFromLibrary(name.clone()));
        } else if is_in_field && is_pressed(Modifiers::NONE, Key::Enter) {
            commands.request(Request::OpenFromLibrary(name.clone()));
        }
    }

    fn search_bar(&mut self, ui: &mut Ui, commands: &mut CommandUi, has_keys: bool) {
        let orders = [
            (Order::Best, tr!("order-best")),
            (Order::Title, tr!("order-title")),
            (Order::Smallest, tr!("order-smallest")),
            (Order::Largest, tr!("order-largest")),
            (Order::Period, tr!("order-period")),
            (Order::Speed, tr!("order-speed")),
            (Order::Newest, tr!("order-newest")),
        ];
        let listing = &mut self.gallery;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTROL_SIZE + 4.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.spacing_mut().interact_size.y = CONTROL_SIZE;
                if close_button(ui, tr!("close-the-library")) {
                    commands.request(Request::Command(Command::Library));
                }
                ComboBox::from_id_salt("order").width(130.0).selected_text(orders[listing.order as usize].1).show_ui(
                    ui,
                    |ui| {
                        for (order, name) in orders {
                            ui.selectable_value(&mut listing.order, order, name);
                        }
                    },
                );
                let field =
                    TextEdit::singleline(&mut listing.text).id(field_id()).hint_text(tr!("library-search-hint"));
                let field = ui.add(field.margin(vec2(8.0, 6.0)).desired_width(f32::INFINITY));
                if field.changed() {
                    (listing.chosen, self.is_navigating) = (None, false);
                }
                if std::mem::take(&mut self.wants_focus) {
                    focus_and_select(&field, &listing.text);
                } else if has_keys && ui.memory(|memory| memory.focused().is_none()) {
                    field.request_focus();
                }
            },
        );
    }

    /// Shows how many patterns were found, and what the query was taken to mean.
    fn filter_bar(&mut self, ui: &mut Ui) {
        let listing = &mut self.gallery;
        let files: usize = listing.cards.iter().map(|&(_, copies)| copies).sum();
        let patterns = tr!("count-of-patterns", count = grouped(&listing.cards.len()));
        let count = if files > listing.cards.len() {
            tr!("patterns-in-files", patterns, files = grouped(&files))
        } else {
            patterns
        };
        let mut removed = None;
        ui.horizontal_wrapped(|ui| {
            ui.set_min_height(26.0);
            ui.weak(count);
            for term in &listing.query.terms {
                let label = format!("{}  {}", capitalised(&term.filter.to_string()), Icon::X.unicode());
                let chip = ui.add(Button::new(RichText::new(label).small()).selected(true).corner_radius(11));
                chip.widget_info(|| {
                    WidgetInfo::labeled(Role::Button, true, tr!("remove-filter", filter = term.filter))
                });
                removed = removed.take().or(chip.clicked().then(|| term.bytes.clone()));
            }
            if self.catalogue.is_listing() {
                ui.weak(tr!("listing-files"));
            } else if let Some(fraction) = self.catalogue.progress() {
                ui.weak(tr!("finding-facts", share = percent((fraction * 100.0).floor() / 100.0)))
                    .on_hover_text(tr!("finding-facts-help"));
            }
        });
        if let Some(bytes) = removed {
            listing.text.replace_range(bytes, "");
            listing.text = Vec::from_iter(listing.text.split_whitespace()).join(" ");
        }
    }

    fn cards(&mut self, ui: &mut Ui, commands: &mut CommandUi, settings: &mut Settings, columns: usize) {
        if self.gallery.cards.is_empty() && !self.catalogue.is_listing() {
            return self.say_why_empty(ui);
        }
        let (count, chosen) = (self.gallery.cards.len(), self.gallery.chosen_place(&self.catalogue.entries));
        let scroll =
            ScrollArea::vertical().id_salt((&self.gallery.text, &self.gallery.source, self.gallery.order as u8));
        scroll.auto_shrink(false).animated(false).show_viewport(ui, |ui, in_view| {
            let width = ((ui.available_width() - 10.0 + GAP) / columns as f32 - GAP).floor();
            let (corner, pitch) = (ui.max_rect().min + vec2(2.0, 2.0), vec2(width + GAP, CARD_HEIGHT + GAP));
            let rect_of = |place: usize| {
                Rect::from_min_size(
                    corner + pitch * vec2((place % columns) as f32, (place / columns) as f32),
                    vec2(width, CARD_HEIGHT),
                )
            };
            ui.set_height(pitch.y * count.div_ceil(columns) as f32);
            if let Some(place) = chosen.filter(|_| std::mem::take(&mut self.scrolls_to_chosen)) {
                ui.scroll_to_rect(rect_of(place).expand(GAP), None);
            }
            let [first, end] =
                [in_view.top(), in_view.bottom() + pitch.y].map(|y| ((y / pitch.y) as usize * columns).min(count));
            let pointed = (first..end).find(|&place| ui.rect_contains_pointer(rect_of(place)));
            let playing = if self.is_navigating && !ui.input(|input| input.pointer.is_moving()) {
                chosen
            } else {
                pointed.or(chosen)
            };
            for place in first..end {
                self.card(ui, commands, settings, rect_of(place), place, [chosen, playing].map(|it| it == Some(place)));
            }
        });
    }

    fn say_why_empty(&mut self, ui: &mut Ui) {
        ui.add_space(40.0);
        ui.vertical_centered(|ui| match &self.gallery.source {
            Source::Favourites if self.gallery.text.is_empty() => _ = ui.weak(tr!("no-favourites")),
            _ if self.gallery.query.needs_facts() && self.catalogue.is_busy() => {
                ui.label(RichText::new(tr!("no-match-yet")).size(HEADING_TEXT).weak());
                ui.weak(tr!("finding-facts-help"));
            }
            source => {
                ui.label(RichText::new(tr!("no-pattern-matches")).size(HEADING_TEXT).weak());
                if *source != Source::All && ui.button(tr!("search-everywhere")).clicked() {
                    self.gallery.source = Source::All;
                }
            }
        });
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        commands: &mut CommandUi,
        settings: &mut Settings,
        rect: Rect,
        place: usize,
        [is_chosen, plays]: [bool; 2],
    ) {
        let (index, copies) = self.gallery.cards[place];
        let entry = &self.catalogue.entries[index];
        let (title, colours, weak) = (entry.shown_title(), settings.theme.ui_colours(), ui.visuals().weak_text_color());
        let card =
            ui.interact(rect, ui.scope_id().with(&entry.name), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
        card.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &title));
        let fill =
            ui.visuals().widgets.inactive.weak_bg_fill.gamma_multiply(if card.contains_pointer() { 1.0 } else { 0.55 });
        ui.painter().rect_filled(rect, 8, fill);

        let frame = rect.with_max_y(rect.top() + PICTURE_HEIGHT).shrink(4.0);
        let subject = subject_of(entry, frame.size(), ui);
        let moving = if plays { self.player.play(ui.ctx(), &subject, settings.theme) } else { None };
        let picture = moving.or(self.pictures.get(subject));
        thumbnail::paint(ui.painter(), frame, picture.and_then(|it| it.as_ref().ok()), colours);
        let line =
            |y: f32| Rect::from_min_size(rect.min + vec2(9.0, PICTURE_HEIGHT + y), vec2(rect.width() - 16.0, 20.0));
        paint_line(ui, line(1.0), &title, BODY_TEXT, colours.text);
        match why_unreadable(entry, picture) {
            Some(error) => paint_line(ui, line(21.0), &error, SMALL_TEXT, colours.error),
            None => paint_line(ui, line(21.0), &summary(entry), SMALL_TEXT, weak),
        }
        if copies > 1 {
            let at = frame.right_bottom() - vec2(5.0, 3.0);
            ui.painter().text(at, Align2::RIGHT_BOTTOM, format!("×{copies}"), FontId::proportional(SMALL_TEXT), weak);
        }
        if is_chosen {
            ui.painter().rect_stroke(rect, 8, (2.0, colours.accent), StrokeKind::Middle);
        }
        let is_favourite = settings.favourites.contains(&entry.name);
        if is_favourite || card.contains_pointer() {
            let corner =
                Rect::from_min_size(frame.right_top() - vec2(CONTROL_SIZE, 0.0), vec2(CONTROL_SIZE, CONTROL_SIZE));
            let star = ui.interact(corner, card.id.with("star"), Sense::CLICK).on_hover_text(tr!("favourite"));
            let colour = if is_favourite || star.hovered() { colours.highlight } else { weak };
            ui.painter().circle_filled(corner.center(), 12.0, colours.canvas.gamma_multiply(0.8));
            ui.painter().text(
                corner.center(),
                Align2::CENTER_CENTER,
                Icon::Star.unicode(),
                FontId::proportional(16.0),
                colour,
            );
            if star.clicked() {
                settings.toggle_favourite(&entry.name);
            }
        }
        if card.clicked() {
            self.gallery.chosen = Some(entry.name.clone());
        }
        if card.double_clicked() {
            commands.request(Request::OpenFromLibrary(entry.name.clone()));
        }
    }
}

fn field_id() -> egui::Id {
    egui::Id::unique("library search")
}
