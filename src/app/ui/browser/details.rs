//! All that the library knows of the chosen entry.

use egui::{Button, Grid, Label, RichText, ScrollArea, Ui, vec2};
use lifescope::library::Entry;
use lifescope::number::brief;
use lucide_icons::Icon;

use super::card::kind_name;
use super::source_list::shown_path;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::icon_button;
use crate::ui::panels::{paragraphs, show_paragraph};
use crate::ui::request::Request;
use crate::ui::settings::Settings;
use crate::ui::theme::CONTROL_SIZE;
use crate::ui::widgets::{capitalised, error_label, file_name};

const MOST_COPIES: usize = 30;

pub fn details(ui: &mut Ui, commands: &mut CommandUi, settings: &mut Settings, entries: &[Entry], index: usize) {
    let entry = &entries[index];
    ui.add(Label::new(RichText::new(entry.shown_title()).heading()).wrap());
    ui.horizontal(|ui| {
        let size =
            vec2((ui.available_width() - CONTROL_SIZE) / 2.0 - ui.spacing().item_spacing.x, CONTROL_SIZE).floor();
        if ui.add_sized(size, Button::new(tr!("open")).selected(true)).on_hover_text(tr!("open-entry-help")).clicked() {
            commands.request(Request::OpenFromLibrary(entry.name.clone()));
        }
        if ui.add_sized(size, Button::new(tr!("stamp"))).on_hover_text(tr!("stamp-help")).clicked() {
            commands.request(Request::StampFromLibrary(entry.name.clone()));
        }
        let is_favourite = settings.favourites.contains(&entry.name);
        if icon_button(ui, Icon::Star, tr!("favourite"), is_favourite).on_hover_text(tr!("favourite")).clicked() {
            settings.toggle_favourite(&entry.name);
        }
    });
    ScrollArea::vertical().id_salt(&entry.name).auto_shrink(false).show(ui, |ui| {
        if let Some(error) = &entry.error {
            error_label(ui, error);
        }
        Grid::new("entry facts").num_columns(2).min_row_height(18.0).spacing([10.0, 3.0]).show(ui, |ui| {
            for (label, value) in facts(entry) {
                ui.weak(if label == tr!("fact-apgcode") { label.into() } else { capitalised(label) });
                ui.add(Label::new(value).truncate());
                ui.end_row();
            }
        });
        ui.separator();
        paragraphs(&entry.prose()).iter().for_each(|paragraph| show_paragraph(ui, paragraph));
        ui.separator();
        let is_copy = |other: &&Entry| other.name == entry.name || other.key().is_some() && other.key() == entry.key();
        for copy in entries.iter().filter(is_copy).take(MOST_COPIES) {
            let place = format!("{} / {}", shown_path(&copy.category), file_name(copy.name.as_ref()));
            if ui.link(RichText::new(place).small()).on_hover_text(&copy.name).clicked() {
                commands.request(Request::OpenFromLibrary(copy.name.clone()));
            }
        }
        ui.add_space(6.0);
        ui.label(RichText::new(tr!("gallery-keys-help")).small().weak());
    });
}

fn facts(entry: &Entry) -> impl Iterator<Item = (&'static str, String)> {
    let facts = entry.facts.clone().unwrap_or_default();
    let period = facts.period.as_ref().map(|period| match &facts.output_period {
        Some(output) => tr!("period-with-output-period", period = brief(period), output_period = brief(output)),
        None => brief(period),
    });
    let rows = [
        (tr!("fact-kind"), kind_name(&facts).map(|kind| capitalised(&kind))),
        (tr!("fact-period"), period),
        (tr!("fact-speed"), facts.pace.map(|pace| pace.to_string())),
        (tr!("lifespan"), facts.lifespan.map(|it| message!("count-of-generations", count = brief(&it)).to_string())),
        (tr!("fact-population"), facts.population.as_ref().map(brief)),
        (tr!("size"), facts.size.map(|[width, height]| format!("{} × {}", brief(&width), brief(&height)))),
        (tr!("rule"), entry.rule.clone()),
        (tr!("discoverer"), entry.discoverer.clone().or(entry.shown_author())),
        (tr!("year"), entry.year.map(|year| year.to_string())),
        (tr!("fact-apgcode"), facts.apgcode),
    ];
    rows.into_iter().filter_map(|(label, value)| Some((label, value?)))
}
