//! What Identify found, and following a spaceship.

use egui::{Grid, Label, ScrollArea, TextEdit, Ui};

use super::entry::focus_once;
use super::{Dialog, choice};
use crate::analysis::Identity;
use crate::app::App;
use crate::app::command::Command;
use crate::app::widgets::{complaint, readout, sentence};
use crate::document::Destination;
use crate::geometry::{Point, Velocity};
use crate::number::{grouped, parse_integer, parse_natural};

pub struct VelocityEntry {
    texts: [String; 3],
    has_focused: bool,
}

impl VelocityEntry {
    pub fn new(velocity: Option<&Velocity>) -> Self {
        let texts = velocity.map_or(["1", "1", "4"].map(String::from), |velocity| {
            let (Point { x, y }, period) = velocity.parts();
            [x.to_string(), y.to_string(), period.to_string()]
        });
        Self { texts, has_focused: false }
    }

    fn velocity(&self) -> Result<Velocity, String> {
        let [x, y, period] = &self.texts;
        let numbers = parse_integer(x).and_then(|x| Ok((x, parse_integer(y)?, parse_natural(period)?)));
        let (x, y, period) = numbers.map_err(|error| error.to_string())?;
        Velocity::new(Point { x, y }, period).ok_or("the generations cannot be 0".into())
    }
}

#[derive(Clone, Copy)]
enum Answer {
    Close,
    Follow,
    GoThere,
    Identify,
}

impl App {
    pub(super) fn identity_dialog(&mut self, ui: &mut Ui, identity: Box<Identity>) -> Option<Dialog> {
        Grid::new("facts").num_columns(2).min_row_height(18.0).spacing([14.0, 3.0]).show(ui, |ui| {
            for (label, value) in identity.facts() {
                ui.weak(if label == "apgcode" { label.into() } else { sentence(label) });
                match label {
                    "apgcode" => readout(ui, value.clone(), || value.clone()),
                    "note" | "kind" => drop(ui.add(Label::new(sentence(&value)).wrap())),
                    _ => drop(ui.add(Label::new(value).wrap())),
                }
                ui.end_row();
            }
        });
        if !identity.census.is_empty() {
            ui.separator();
            ScrollArea::vertical().max_height(220.0).auto_shrink([false, true]).show(ui, |ui| {
                Grid::new("census").num_columns(3).min_row_height(18.0).spacing([14.0, 3.0]).show(ui, |ui| {
                    for tally in &identity.census {
                        ui.monospace(format!("{:>6}", grouped(&tally.count)));
                        ui.label(&tally.name);
                        tally.apgcode.iter().for_each(|code| readout(ui, code.clone(), || code.clone()));
                        ui.end_row();
                    }
                })
            });
        }
        let now = self.status.snapshot.pattern.generation();
        let onset = identity.settles.as_ref().or(identity.start.as_ref()).filter(|&start| start != now);
        let mut buttons = vec![(Answer::Close, "Close")];
        buttons.extend(identity.speed().map(|_| (Answer::Follow, "Follow it")));
        buttons.extend(onset.map(|_| (Answer::GoThere, "Go to that generation")));
        buttons.extend(self.selection.as_ref().map(|_| (Answer::Identify, "Whole pattern")));
        match choice(ui, &buttons) {
            None => return Some(Dialog::Identity(identity)),
            Some(Answer::Follow) => self.canvas.viewport.follow(identity.velocity()),
            Some(Answer::GoThere) => self.travel(Destination::Generation(onset?.clone())),
            Some(Answer::Identify) => {
                [Command::SelectNone, Command::Identify].into_iter().for_each(|it| self.perform(it))
            }
            Some(Answer::Close) => {}
        }
        None
    }

    pub(super) fn follow_dialog(&mut self, ui: &mut Ui, mut entry: VelocityEntry) -> Option<Dialog> {
        ui.label("The view moves as the pattern runs, so that a spaceship stands still.");
        Grid::new("velocity").num_columns(2).show(ui, |ui| {
            for (label, text) in
                ["Cells to the right", "Cells down", "In generations"].into_iter().zip(&mut entry.texts)
            {
                ui.label(label);
                let field = ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY));
                focus_once(ui, &field, text, &mut entry.has_focused);
                ui.end_row();
            }
        });
        let velocity = entry.velocity().inspect_err(|error| complaint(ui, error));
        match choice(ui, &[(Answer::Follow, "Follow"), (Answer::Identify, "Identify it"), (Answer::Close, "Cancel")]) {
            Some(Answer::Follow) if velocity.is_ok() => self.canvas.viewport.follow(velocity.ok()),
            Some(Answer::Identify) => self.perform(Command::Identify),
            Some(Answer::Close) => {}
            _ => return Some(Dialog::Follow(entry)),
        }
        None
    }
}
