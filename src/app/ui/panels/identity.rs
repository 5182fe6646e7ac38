//! The inspector's page that shows what Identify found. It stays open while the pattern runs.

use egui::{CursorIcon, Grid, Label, ProgressBar, RichText, Sense, TextEdit, Ui};
use lifescope::number::{abbreviated, parse_natural};
use lifescope::render::Theme;
use lifescope::{IdentifyOptions, Identity, Kind};
use num_bigint::BigUint;

use super::census::census;
use super::period_map::period_map;
use crate::document::{Action, Destination};
use crate::ui::browser::Pictures;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::help::term_for;
use crate::ui::request::Request;
use crate::ui::tab::{Identification, Tab};
use crate::ui::widgets::{capitalised, error_label, is_submitted, readout, row};

/// Shows the tab's identification, if it has one. `period` is the text of the field for a period to check.
pub fn identity_panel(
    ui: &mut Ui,
    commands: &mut CommandUi,
    tab: &Tab,
    period: &mut String,
    pictures: &mut Pictures,
    theme: Theme,
) {
    let Some(asked @ Identification { search, is_of_selection, generation, task, answer, .. }) = &tab.identification
    else {
        return commands.button(ui, Command::Identify, tr!("identify-it"));
    };
    let identity = asked.identity(tab.document.snapshot());
    ui.weak(tr!(
        "subject-at-generation",
        subject = if *is_of_selection { tr!("the-selection") } else { tr!("the-pattern") },
        generation = abbreviated(generation)
    ));
    if *is_of_selection && tab.document.rule().grid().is_some() {
        ui.weak(tr!("selection-is-run-unbounded"));
    }
    match identity {
        Some(identity) => facts(ui, commands, identity, generation),
        None if answer.is_some() => _ = ui.label(tr!("identify-out-of-date")),
        None if task.is_some() || tab.document.status.is_behind => {
            ui.horizontal(|ui| {
                ui.label(tr!("looking"));
                let fraction = task.as_ref().map_or(0.0, |(task, _)| task.progress().fraction());
                ui.add(ProgressBar::new(fraction as f32).desired_height(8.0));
            });
        }
        None => _ = ui.label(tr!("identify-no-answer")),
    }
    ui.horizontal_wrapped(|ui| {
        if let Some(identity) = identity {
            offers(ui, commands, identity, search, tab);
        }
        commands.button(ui, Command::Identify, tr!("identify-again"));
        if tab.document.selection.is_some() && ui.button(tr!("whole-pattern")).clicked() {
            commands.request(Request::Command(Command::SelectNone));
            commands.request(Request::Command(Command::Identify));
        }
    });
    period_field(ui, commands, period);
    if let Some(identity) = identity {
        census(ui, commands, identity, pictures, theme);
        period_map(ui, identity);
    }
}

fn facts(ui: &mut Ui, commands: &mut CommandUi, identity: &Identity, generation: &BigUint) {
    let repeats_later = identity.period.is_some() && identity.start.as_ref() > Some(generation);
    Grid::new("facts").num_columns(2).min_row_height(18.0).spacing([10.0, 3.0]).show(ui, |ui| {
        for (label, value) in identity.facts() {
            let shown = match label {
                _ if label == tr!("fact-apgcode") => label.into(),
                _ if label == tr!("fact-kind") && repeats_later => tr!("becomes").into(),
                _ => capitalised(label),
            };
            term(ui, commands, label, RichText::new(shown).weak());
            match (label, &identity.entry) {
                _ if [tr!("fact-apgcode"), tr!("fact-least-rule"), tr!("fact-greatest-rule")].contains(&label) => {
                    readout(ui, value.clone(), || value.clone())
                }
                (_, Some(entry)) if label == tr!("fact-name") => {
                    if ui.link(value).on_hover_text(tr!("show-in-library")).clicked() {
                        commands.request(Request::ShowEntry(entry.clone()));
                    }
                }
                _ if label == tr!("fact-kind") => term(ui, commands, &value, RichText::new(capitalised(&value))),
                _ if label == tr!("fact-note") => drop(ui.add(Label::new(capitalised(&value)).wrap())),
                _ => drop(ui.add(Label::new(value).wrap())),
            }
            ui.end_row();
        }
    });
}

/// Shows `text`. If the glossary has `word`, that has a dotted line beneath it and leads there.
fn term(ui: &mut Ui, commands: &mut CommandUi, word: &str, text: RichText) {
    let Some((index, meaning)) = term_for(word) else { return drop(ui.label(text)) };
    let label = ui.add(Label::new(text).sense(Sense::CLICK)).on_hover_cursor(CursorIcon::Help).on_hover_text(meaning);
    let ends = [label.rect.left_bottom(), label.rect.right_bottom()];
    ui.painter().extend(egui::Shape::dotted_line(&ends, ui.visuals().weak_text_color(), 3.0, 0.5));
    if label.clicked() {
        commands.request(Request::ShowTerm(index));
    }
}

fn offers(ui: &mut Ui, commands: &mut CommandUi, identity: &Identity, search: &IdentifyOptions, tab: &Tab) {
    let mut offer = |label: &str, help: &str, request: Option<Request>| {
        if let Some(request) = request
            && ui.button(label).on_hover_text(help).clicked()
        {
            commands.request(request);
        }
    };
    let is_answered = identity.growth.is_some() || !matches!(identity.kind, Kind::Unknown | Kind::Growth);
    let harder = if is_answered { None } else { search.harder() };
    offer(tr!("keep-looking"), tr!("keep-looking-help"), harder.map(Request::Identify));
    offer(tr!("follow-it"), tr!("follow-it-help"), identity.speed().map(|_| Request::Follow(identity.velocity())));
    let onset = identity
        .settles
        .as_ref()
        .or(identity.start.as_ref())
        .filter(|&it| it != tab.document.snapshot().pattern.generation());
    let travel = onset.map(|onset| Request::Action(Action::Travel(Destination::Generation(onset.clone()), None)));
    offer(tr!("go-to-that-generation"), tr!("go-to-onset-help"), travel);
    let period = identity.motion().map(|(period, _)| period.clone());
    let period = period.filter(|period| period.bits() > 1 && *period != tab.document.status.step_size);
    offer(tr!("step-by-its-period"), tr!("step-by-period-help"), period.map(Request::SetStepSize));
}

fn period_field(ui: &mut Ui, commands: &mut CommandUi, text: &mut String) {
    let period = parse_natural(text);
    row(ui, tr!("period"), |ui| {
        let is_clicked = ui.button(tr!("check")).on_hover_text(tr!("check-period-help")).clicked();
        let field = ui.add(
            TextEdit::singleline(text).hint_text(tr!("check-period-hint")).desired_width(ui.available_width() - 14.0),
        );
        if let Ok(period) = &period
            && (is_clicked || is_submitted(&field))
        {
            commands.request(Request::Identify(IdentifyOptions::new().period(period.clone())));
        }
    });
    if let Err(error) = period
        && !text.trim().is_empty()
    {
        error_label(ui, &error.to_string());
    }
}
