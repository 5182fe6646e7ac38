//! The command palette.

use egui::{Button, Key, Modifiers, TextEdit, Ui, vec2};
use lifescope::locale::Language;

use crate::ui::command::Command;
use crate::ui::keymap::Keymap;
use crate::ui::request::Request;

const ROWS: usize = 10;

#[derive(Default)]
pub struct CommandPalette {
    text: String,
    highlighted: usize,
}

impl CommandPalette {
    /// Finds the commands that match every typed word. A match at the start of the name ranks first, then a match
    /// elsewhere in the name, and then one in the help. English names work in any language, since the manual uses them.
    fn matches(&self) -> Vec<Command> {
        let text = self.text.to_lowercase();
        let holds = |phrase: &str| text.split_whitespace().all(|word| phrase.contains(word));
        let rank = |command: &Command| {
            let [name, english] = [command.name(), Language::English.during(|| command.name())].map(str::to_lowercase);
            let tests = [
                name.starts_with(text.trim()) || english.starts_with(text.trim()),
                holds(&name) || holds(&english),
                holds(&format!("{name} {}", command.help().to_lowercase())),
            ];
            tests.iter().position(|&passes| passes)
        };
        let mut matches: Vec<Command> = Command::all().filter(|command| rank(command).is_some()).collect();
        matches.sort_by_key(rank);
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

        let mut chosen = if enter { matches.get(self.highlighted).copied() } else { None };
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.set_height(ROWS as f32 * 26.0);
            for (index, &command) in
                matches.iter().enumerate().skip((self.highlighted + 1).saturating_sub(ROWS)).take(ROWS)
            {
                let row = Button::selectable(index == self.highlighted, command.name())
                    .shortcut_text(keymap.describe(command));
                if ui.add(row.min_size(vec2(ui.available_width(), 24.0))).clicked() {
                    chosen = Some(command);
                }
            }
        });
        let help = matches.get(self.highlighted).map_or(tr!("no-command-matches"), |command| command.help());
        ui.add(egui::Label::new(egui::RichText::new(help).weak()).truncate());
        let Some(command) = chosen else { return Some(self) };
        field.surrender_focus();
        requests.push(Request::Command(command));
        None
    }
}
