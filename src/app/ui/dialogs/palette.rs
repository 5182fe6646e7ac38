//! The command palette, which finds commands and scripts by name.

use std::path::PathBuf;

use egui::{Button, Key, Modifiers, TextEdit, Ui, vec2};
use lifescope::locale::Language;

use crate::ui::command::Command;
use crate::ui::keymap::Keymap;
use crate::ui::request::Request;
use crate::ui::widgets::file_name;

const ROWS: usize = 10;

pub struct CommandPalette {
    entries: Vec<Entry>,
    text: String,
    highlighted: usize,
}

#[derive(Clone)]
enum Entry {
    Command(Command),
    Script(PathBuf),
}

impl Entry {
    fn name(&self) -> String {
        match self {
            Self::Command(command) => command.name().into(),
            Self::Script(path) => file_name(path),
        }
    }

    fn help(&self) -> String {
        match self {
            Self::Command(command) => command.help().into(),
            Self::Script(_) => tr!("run-this-script").into(),
        }
    }
}

impl CommandPalette {
    pub fn new(scripts: impl IntoIterator<Item = PathBuf>) -> Self {
        let entries = Command::all().map(Entry::Command).chain(scripts.into_iter().map(Entry::Script)).collect();
        Self { entries, text: String::new(), highlighted: 0 }
    }

    /// Finds the entries that match every typed word. A match at the start of the name ranks first, then a match
    /// elsewhere in the name, and then one in the help. English names work in any language, since the manual uses them.
    fn matches(&self) -> Vec<Entry> {
        let text = self.text.to_lowercase();
        let holds = |phrase: &str| text.split_whitespace().all(|word| phrase.contains(word));
        let rank = |entry: &Entry| {
            let [name, english] = [entry.name(), Language::English.during(|| entry.name())].map(|it| it.to_lowercase());
            let tests = [
                name.starts_with(text.trim()) || english.starts_with(text.trim()),
                holds(&name) || holds(&english),
                holds(&format!("{name} {}", entry.help().to_lowercase())),
            ];
            tests.iter().position(|&passes| passes)
        };
        let mut matches = Vec::from_iter(self.entries.iter().filter(|entry| rank(entry).is_some()).cloned());
        matches.sort_by_cached_key(rank);
        matches
    }

    pub fn show(mut self, ui: &mut Ui, requests: &mut Vec<Request>, keymap: &Keymap) -> Option<Self> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field =
            ui.add(TextEdit::singleline(&mut self.text).hint_text(tr!("type-to-search")).desired_width(f32::INFINITY));
        field.request_focus();
        let matches = self.matches();
        let wanted = if field.changed() { 0 } else { (self.highlighted + usize::from(down)).saturating_sub(up.into()) };
        self.highlighted = wanted.min(matches.len().saturating_sub(1));

        let mut chosen = if enter { matches.get(self.highlighted) } else { None };
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.set_height(ROWS as f32 * 26.0);
            for (index, entry) in
                matches.iter().enumerate().skip((self.highlighted + 1).saturating_sub(ROWS)).take(ROWS)
            {
                let beside = match entry {
                    Entry::Command(command) => keymap.describe(*command),
                    Entry::Script(path) => path.parent().map(file_name).unwrap_or_default(),
                };
                let row = Button::selectable(index == self.highlighted, entry.name()).shortcut_text(beside).truncate();
                if ui.add(row.min_size(vec2(ui.available_width(), 24.0))).clicked() {
                    chosen = Some(entry);
                }
            }
        });
        let help = matches.get(self.highlighted).map_or(tr!("no-command-matches").into(), Entry::help);
        ui.add(egui::Label::new(egui::RichText::new(help).weak()).truncate());
        let Some(entry) = chosen else { return Some(self) };
        field.surrender_focus();
        requests.push(match entry {
            Entry::Command(command) => Request::Command(*command),
            Entry::Script(path) => Request::RunScript(path.clone()),
        });
        None
    }
}
