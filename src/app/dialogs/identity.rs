//! What Identify found.

use egui::{Grid, Label, ScrollArea, Ui};
use num_bigint::BigUint;

use crate::analysis::Identity;
use crate::app::command::Command;
use crate::app::request::Request;
use crate::app::widgets::{capitalised, dialog_buttons, readout};
use crate::document::{Action, Destination};
use crate::number::grouped;

#[derive(Clone, Copy)]
enum IdentityButton {
    Close,
    Follow,
    GoThere,
    Identify,
}

/// Returns whether it stays open.
pub fn show(ui: &mut Ui, requests: &mut Vec<Request>, identity: &Identity, now: &BigUint, has_selection: bool) -> bool {
    Grid::new("facts").num_columns(2).min_row_height(18.0).spacing([14.0, 3.0]).show(ui, |ui| {
        for (label, value) in identity.facts() {
            ui.weak(if label == "apgcode" { label.into() } else { capitalised(label) });
            match label {
                "apgcode" => readout(ui, value.clone(), || value.clone()),
                "note" | "kind" => drop(ui.add(Label::new(capitalised(&value)).wrap())),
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
    let onset = identity.settles.as_ref().or(identity.start.as_ref()).filter(|&start| start != now);
    let mut buttons = vec![(IdentityButton::Close, "Close")];
    buttons.extend(identity.speed().map(|_| (IdentityButton::Follow, "Follow it")));
    buttons.extend(onset.map(|_| (IdentityButton::GoThere, "Go to that generation")));
    buttons.extend(has_selection.then_some((IdentityButton::Identify, "Whole pattern")));
    match dialog_buttons(ui, &buttons) {
        None => return true,
        Some(IdentityButton::Follow) => requests.push(Request::Follow(identity.velocity())),
        Some(IdentityButton::GoThere) => requests
            .extend(onset.map(|onset| Request::Action(Action::Travel(Destination::Generation(onset.clone()), None)))),
        Some(IdentityButton::Identify) => {
            requests.extend([Command::SelectNone, Command::Identify].map(Request::Command))
        }
        Some(IdentityButton::Close) => {}
    }
    false
}
