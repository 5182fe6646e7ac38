//! What a pattern's file says about it.

use std::sync::Arc;

use egui::{Label, RichText, Ui};
use lifescope::library::{Entry, field};
use lifescope::number::{abbreviated, brief, grouped, parse_natural};
use lifescope::viewer::{Script, prose};
use lifescope::{Comment, CommentKind, Pattern};

use super::comment_editor::CommentEditor;
use super::prose::{paragraphs, show_paragraph};
use super::readouts::size_and_corner;
use crate::document::{Action, Destination};
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;
use crate::ui::tab::Tab;
use crate::ui::widgets::{readout, row};

/// More paragraphs than this are not shown, because laying them out would slow every frame.
const MOST_PARAGRAPHS: usize = 400;
const LONGEST_PARAGRAPH: usize = 5000;

#[derive(Default)]
pub struct About {
    is_editing: bool,
    editor: CommentEditor,
    shown: Option<Text>,
}

/// The comments, made ready to be read.
struct Text {
    source: Arc<[Comment]>,
    /// Any phrase of the catalogue, which tells when the language has changed.
    language: &'static str,
    title: String,
    author: Option<String>,
    paragraphs: Vec<String>,
}

impl Text {
    fn of(pattern: &Pattern) -> Self {
        let (entry, source) = (Entry::of(pattern), Arc::clone(pattern.tagged_comments()));
        let comments = prose(&source);
        let remarks = comments.iter().filter(|it| it.kind == CommentKind::Remark).map(Comment::text);
        // The library keeps only the start of a long description, but has translations of the built-in ones.
        let prose = if entry.name.is_empty() { Vec::from_iter(remarks).join("\n") } else { entry.prose() };
        let mut paragraphs = paragraphs(&prose);
        paragraphs.truncate(MOST_PARAGRAPHS);
        paragraphs.iter_mut().for_each(|text| text.truncate(text.floor_char_boundary(LONGEST_PARAGRAPH)));
        Self { title: entry.shown_title(), author: entry.shown_author(), language: tr!("about"), paragraphs, source }
    }
}

impl About {
    pub fn edit_name(&mut self) {
        (self.is_editing, self.editor.wants_name) = (true, true);
    }

    /// Takes any new typing as one edit.
    pub fn take_edit(&mut self) -> Option<Action> {
        self.editor.take_edit()
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &mut CommandUi, tab: &Tab) {
        if self.is_editing {
            ui.add_enabled_ui(!tab.document.is_locked, |ui| {
                self.is_editing = !ui.button(tr!("done")).clicked();
                self.editor.show(ui, commands, tab);
            });
            if !self.is_editing
                && let Some(action) = self.take_edit()
            {
                commands.request(Request::Action(action));
            }
            return;
        }
        let snapshot = tab.document.snapshot();
        let pattern = &snapshot.pattern;
        self.shown
            .take_if(|text| !Arc::ptr_eq(&text.source, pattern.tagged_comments()) || text.language != tr!("about"));
        let text = self.shown.get_or_insert_with(|| Text::of(pattern));
        let title = if text.title.is_empty() { tab.name() } else { text.title.clone() };
        ui.add(Label::new(RichText::new(title).heading()).wrap());
        if let Some(author) = &text.author {
            ui.add(Label::new(RichText::new(author).weak()).wrap());
        }
        ui.horizontal_wrapped(|ui| {
            if let Some(goal) = field(pattern, "Jump").and_then(|it| parse_natural(it).ok())
                && ui.button(tr!("go-to-generation", generation = abbreviated(&goal))).clicked()
            {
                commands.request(Request::Travel(Destination::Generation(goal)));
            }
            self.is_editing = ui.button(tr!("edit-comments")).clicked();
        });
        if let Some(bounds) = &snapshot.bounds {
            let exact = || size_and_corner(bounds, &snapshot.timeline.origin, |number| grouped(&number));
            row(ui, tr!("size"), |ui| {
                readout(ui, format!("{} × {}", brief(&bounds.width), brief(&bounds.height)), exact)
            });
        }
        ui.separator();
        ui.spacing_mut().item_spacing.y = 8.0;
        text.paragraphs.iter().for_each(|paragraph| show_paragraph(ui, paragraph));
        if text.paragraphs.is_empty() {
            ui.weak(tr!("no-description"));
        }
        show_commands(ui, commands, &tab.script());
    }
}

/// Shows the switch for the file's commands, if it has any, and names those that are skipped.
fn show_commands(ui: &mut Ui, commands: &mut CommandUi, script: &Script) {
    const MOST_LISTED: usize = 30;
    if *script == Script::default() {
        return;
    }
    ui.separator();
    let mut is_on = commands.state(Command::ViewerCommands).is_checked;
    commands.attach(Command::ViewerCommands, ui.checkbox(&mut is_on, Command::ViewerCommands.name()));
    let short = |name: &&str| String::from_iter(name.chars().take(24));
    let skipped = Vec::from_iter(script.skipped_commands().iter().take(MOST_LISTED).map(short));
    if !skipped.is_empty() {
        ui.add(Label::new(RichText::new(tr!("commands-skipped", names = skipped.join(", "))).small().weak()).wrap());
    }
}
