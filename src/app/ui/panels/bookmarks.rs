//! The list of bookmarks, which in order are the tour.

use egui::{Align, Button, Label, Layout, RichText, Sense, TextEdit, Ui, UiBuilder, vec2};
use lifescope::number::brief;
use lifescope::viewer::Bookmark;
use lucide_icons::Icon;

use crate::document::{Action, ScriptEdit};
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::icon_button;
use crate::ui::request::Request;
use crate::ui::tab::{Tab, TabId};
use crate::ui::widgets::{focus_once, is_submitted};

const ROW_HEIGHT: f32 = 42.0;

#[derive(Default)]
pub struct BookmarkList {
    editing: Option<Editing>,
}

/// The bookmark whose fields are open.
struct Editing {
    tab: TabId,
    index: usize,
    /// The bookmark as the fields were filled from it. If it changes in another way, they are filled again.
    source: Bookmark,
    texts: [String; 2],
    has_focused: bool,
}

/// A bookmark's name, or else its number.
pub fn bookmark_name(name: &str, index: usize) -> String {
    if name.is_empty() { tr!("bookmark-number", number = index + 1) } else { name.into() }
}

fn edit(edit: ScriptEdit) -> Action {
    Action::EditScript(edit.into())
}

impl BookmarkList {
    /// Opens the fields of a bookmark.
    pub fn edit(&mut self, tab: TabId, index: usize, bookmark: &Bookmark) {
        let texts = bookmark.name_and_caption(|_| None);
        self.editing = Some(Editing { tab, index, source: bookmark.clone(), texts, has_focused: false });
    }

    /// Takes any new typing as one edit.
    pub fn take_edit(&mut self) -> Option<Action> {
        let Editing { index, source, texts, .. } = self.editing.as_mut()?;
        let named = source.clone().named(&texts[0], &texts[1]);
        let is_new = named.name_and_caption(|_| None) != source.name_and_caption(|_| None);
        is_new.then(|| {
            edit(ScriptEdit::SetBookmark(*index, std::mem::replace(source, named.clone()).named(&texts[0], &texts[1])))
        })
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &mut CommandUi, tab: &Tab) {
        let script = tab.script();
        if !tab.document.status.is_editing {
            let is_stale = |it: &mut Editing| {
                script.bookmarks.get(it.index).is_none_or(|now| now.shot.caption != it.source.shot.caption)
            };
            self.editing.take_if(|it| it.tab != tab.id || is_stale(it));
        }
        ui.horizontal(|ui| {
            commands.button(
                ui,
                Command::AddBookmark,
                format!("{}  {}", Icon::BookmarkPlus.unicode(), tr!("bookmark-this-view")),
            );
            commands.button(ui, Command::PlayTour, format!("{}  {}", Icon::Route.unicode(), tr!("play-tour")));
        });
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, bookmark) in script.bookmarks.iter().enumerate() {
                self.show_row(ui, commands, tab, index, bookmark);
                if self.editing.as_ref().is_some_and(|it| it.index == index && it.tab == tab.id) {
                    self.show_fields(ui, commands, tab, script.bookmarks.len());
                }
            }
        });
        if script.bookmarks.len() > 1 {
            commands.flat_button(
                ui,
                Command::ExportTour,
                format!("{}  {}", Icon::Clapperboard.unicode(), Command::ExportTour.name()),
            );
        }
        ui.separator();
    }

    fn show_row(&mut self, ui: &mut Ui, commands: &mut CommandUi, tab: &Tab, index: usize, bookmark: &Bookmark) {
        let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
        if !ui.is_rect_visible(rect) {
            return;
        }
        let [name, caption] =
            bookmark.shown_name_and_caption(|letter| tab.document.snapshot().pattern.value_of_code(letter));
        let (name, visuals) = (bookmark_name(&name, index), ui.visuals());
        row.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, tr!("go-to-bookmark", name)));
        if tab.guide.bookmark == Some(index) {
            ui.painter().rect_filled(rect, 8, visuals.selection.bg_fill);
        } else if row.contains_pointer() {
            ui.painter().rect_filled(rect, 8, visuals.widgets.inactive.weak_bg_fill);
        }
        let generation = bookmark.generation.as_ref().map(|it| tr!("at-generation", generation = brief(it)));
        let detail = Vec::from_iter(generation.into_iter().chain((!caption.is_empty()).then_some(caption))).join(" · ");
        let builder = UiBuilder::new().id_salt(index).max_rect(rect.shrink2(vec2(6.0, 3.0)));
        let ui = &mut ui.new_child(builder.layout(Layout::right_to_left(Align::Center)));
        let is_open = self.editing.as_ref().is_some_and(|it| it.index == index);
        if icon_button(ui, Icon::Pencil, tr!("edit-bookmark"), is_open).on_hover_text(tr!("edit-bookmark")).clicked() {
            commands.requests.extend(self.take_edit().map(Request::Action));
            if is_open { self.editing = None } else { self.edit(tab.id, index, bookmark) }
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(RichText::new(Icon::Bookmark.unicode()).color(ui.visuals().warn_fg_color));
            ui.vertical(|ui| {
                ui.add(Label::new(name).truncate());
                ui.add(Label::new(RichText::new(detail).small().weak()).truncate());
            });
        });
        if row.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            commands.request(Request::VisitBookmark(index));
        }
    }

    fn show_fields(&mut self, ui: &mut Ui, commands: &mut CommandUi, tab: &Tab, count: usize) {
        let Some(Editing { index, source, texts: [name, caption], has_focused, .. }) = &mut self.editing else {
            return;
        };
        let at = *index;
        let hinted =
            |text, hint| TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY).char_limit(450);
        let fields = [ui.add(hinted(name, tr!("name"))), ui.add(hinted(caption, tr!("caption-hint")))];
        focus_once(ui, &fields[0], name, has_focused);
        let mut change = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if ui.add(Button::new(tr!("use-this-view"))).on_hover_text(tr!("use-this-view-help")).clicked() {
                *source = Bookmark { is_initial: source.is_initial, ..tab.present_bookmark() }.named(name, caption);
                change = Some(ScriptEdit::SetBookmark(at, source.clone()));
            }
            let moves = [
                (Icon::ArrowUp, tr!("move-earlier"), at.wrapping_sub(1)),
                (Icon::ArrowDown, tr!("move-later"), at + 1),
            ];
            for (icon, help, other) in moves {
                if ui
                    .add_enabled_ui(other < count, |ui| icon_button(ui, icon, help, false))
                    .inner
                    .on_hover_text(help)
                    .clicked()
                {
                    change = Some(ScriptEdit::SwapBookmarks(at, other));
                }
            }
            if icon_button(ui, Icon::Trash2, tr!("delete"), false).on_hover_text(tr!("delete")).clicked() {
                change = Some(ScriptEdit::RemoveBookmark(at));
            }
        });
        ui.add_space(6.0);
        if change.is_some() || fields.iter().any(|field| field.lost_focus()) {
            commands.requests.extend(self.take_edit().map(Request::Action));
        }
        match (&change, &mut self.editing) {
            (Some(ScriptEdit::SwapBookmarks(_, other)), Some(editing)) => editing.index = *other,
            (Some(ScriptEdit::RemoveBookmark(_)), _) => self.editing = None,
            _ if is_submitted(&fields[1]) => self.editing = None,
            _ if is_submitted(&fields[0]) => fields[1].request_focus(),
            _ => {}
        }
        commands.requests.extend(change.map(edit).map(Request::Action));
    }
}
