//! Editing the pattern's name, author and comments.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{TextEdit, TextStyle, Ui};
use lifescope::{Comment, CommentKind};

use crate::document::Action;
use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;
use crate::ui::tab::{Tab, TabId};
use crate::ui::widgets::{focus_and_select, row};

/// Text beyond this length is cut off and cannot be edited, because laying it out would slow every frame.
const MOST_BYTES: usize = 200_000;
/// After this pause in typing, the text becomes an edit, and so is saved automatically.
const PAUSE: Duration = Duration::from_secs(3);
const KINDS: [CommentKind; 3] = [CommentKind::Name, CommentKind::Author, CommentKind::Remark];

#[derive(Default)]
pub struct CommentEditor {
    /// The text of each of [`KINDS`], a line for each comment.
    texts: [String; 3],
    /// The tab and comments that `texts` were made from.
    source: Option<(TabId, Arc<[Comment]>)>,
    /// When the user last typed in a field, or `None` if all typing has already become an edit.
    typed_at: Option<Instant>,
    has_focus: bool,
    is_too_long: bool,
    pub wants_name: bool,
}

impl CommentEditor {
    pub fn show(&mut self, ui: &mut Ui, commands: &mut CommandUi, tab: &Tab) {
        let comments = tab.document.snapshot().timeline.comments();
        if self.source.as_ref().is_none_or(|(id, source)| *id != tab.id || !Arc::ptr_eq(source, comments)) {
            match &mut self.source {
                Some((id, source)) if *id == tab.id && self.has_focus => *source = Arc::clone(comments),
                _ => self.load(tab.id, comments),
            }
        }
        let [name, author, remarks] = &mut self.texts;
        let mut fields = Vec::new();
        ui.add_enabled_ui(!self.is_too_long, |ui| {
            for (label, text) in [(tr!("name"), name), (tr!("author"), author)] {
                let width = ui.available_width() - 62.0;
                // A file may give several lines of names or of authors.
                let field = if text.contains('\n') {
                    TextEdit::multiline(text).desired_rows(1)
                } else {
                    TextEdit::singleline(text)
                };
                row(ui, label, |ui| fields.push(ui.add(field.desired_width(width))));
            }
            let field = TextEdit::multiline(remarks).font(TextStyle::Monospace).hint_text(tr!("description-hint"));
            fields.push(ui.add(field.desired_width(f32::INFINITY).desired_rows(8)));
        });
        if std::mem::take(&mut self.wants_name) {
            focus_and_select(&fields[0], &self.texts[0]);
        }
        if self.is_too_long {
            ui.weak(tr!("comments-too-long"));
        }
        if fields.iter().any(|field| field.changed()) {
            self.typed_at = Some(Instant::now());
        }
        self.has_focus = fields.iter().any(|field| field.has_focus());
        let is_due = !self.has_focus || self.typed_at.is_some_and(|time| time.elapsed() > PAUSE);
        if is_due && let Some(action) = self.take_edit() {
            commands.request(Request::Action(action));
        }
    }

    fn load(&mut self, tab: TabId, comments: &Arc<[Comment]>) {
        let lines = |kind| Vec::from_iter(comments.iter().filter(|it| it.kind == kind).map(Comment::text));
        self.texts = KINDS.map(|kind| lines(kind).join("\n"));
        self.typed_at = None;
        self.is_too_long = self.texts.iter().any(|text| text.len() > MOST_BYTES);
        for text in &mut self.texts {
            text.truncate(text.floor_char_boundary(MOST_BYTES));
        }
        self.source = Some((tab, Arc::clone(comments)));
    }

    /// Takes any new typing as one edit. This happens when a field is left, after a pause, and before any command.
    pub fn take_edit(&mut self) -> Option<Action> {
        let lines = KINDS
            .into_iter()
            .zip(&self.texts)
            .flat_map(|(kind, text)| text.trim_end().lines().map(move |line| Comment::new(kind, line)));
        self.typed_at.take().map(|_| Action::SetComments(lines.collect()))
    }
}
