//! Dialogs. One is open at a time, and Escape or a click outside closes it.

mod entry;
mod export;
mod grid;
mod identity;
mod palette;
mod reference;

use egui::{Align, Frame, Key, Layout, Modal, Slider, Ui};

pub use entry::{PathEntry, Prompt};
pub use export::ExportChoices;
pub use grid::{GridEntry, grid_name};
pub use identity::VelocityEntry;

use super::App;
use super::files::{Plan, Purpose};
use super::recovery::Claim;
use crate::analysis::Identity;
use crate::document::{Action, Command, Symmetry, Workspace};
use crate::film::Medium;

pub enum Dialog {
    Unsaved(Plan),
    Recover(Claim),
    Path(PathEntry),
    GoToCell(entry::CellEntry),
    Prompt(Prompt),
    RandomFill,
    Grid(GridEntry),
    Palette(palette::Search),
    Identity(Box<Identity>),
    Follow(VelocityEntry),
    Export(Medium),
    Keys,
    Comments,
}

/// Buttons along the bottom, with the first on the right. Returns the one that was chosen.
fn choice<T: Copy>(ui: &mut Ui, buttons: &[(T, &str)]) -> Option<T> {
    let mut chosen = None;
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (index, &(value, label)) in buttons.iter().enumerate() {
                let is_default = index == 0;
                let button = ui.add(egui::Button::new(label).selected(is_default));
                // Enter belongs to whichever button has the keyboard, if one has.
                let is_entered = is_default
                    && ui.input(|input| input.key_pressed(Key::Enter))
                    && ui.memory(|memory| memory.focused().is_none());
                if button.clicked() || is_entered {
                    chosen = Some(value);
                }
            }
        });
    });
    chosen
}

impl App {
    pub(super) fn show_dialog(&mut self, ctx: &egui::Context) {
        let Some(dialog) = self.dialog.take() else { return };
        let (title, width) = match &dialog {
            Dialog::Unsaved(_) => ("Save your edits?", 380.0),
            Dialog::Recover(_) => ("Recover unsaved work?", 380.0),
            Dialog::Path(entry) if entry.purpose == Purpose::Open => ("Open by path", 520.0),
            Dialog::Path(entry) => {
                (if entry.purpose.is_saving() { "Save by path" } else { "Add to the library" }, 520.0)
            }
            Dialog::Prompt(prompt) => {
                (if prompt.unopened.is_some() { "Open under another rule?" } else { "Save to library" }, 460.0)
            }
            Dialog::GoToCell(_) => ("Go to coordinates", 380.0),
            Dialog::RandomFill => ("Random fill", 340.0),
            Dialog::Grid(_) => ("Grid", 440.0),
            Dialog::Palette(_) => ("Commands", 440.0),
            Dialog::Identity(_) => (if self.selection.is_some() { "The selection" } else { "This pattern" }, 440.0),
            Dialog::Follow(_) => ("Follow", 380.0),
            Dialog::Export(Medium::Png) => ("Export a picture", 420.0),
            Dialog::Export(Medium::Gif) => ("Export an animation", 420.0),
            Dialog::Keys => ("Keys", 800.0),
            Dialog::Comments => ("About this pattern", 660.0),
        };
        let frame = Frame::popup(&ctx.style()).inner_margin(16);
        let modal = Modal::new(title.into()).frame(frame).show(ctx, |ui| {
            ui.set_width(f32::min(width, ctx.content_rect().width() - 60.0).max(100.0));
            ui.heading(title);
            ui.add_space(4.0);
            // Each returns the dialog for as long as it is to stay open.
            match dialog {
                Dialog::Unsaved(plan) => self.unsaved_dialog(ui, plan),
                Dialog::Recover(orphan) => self.recover_dialog(ui, orphan),
                Dialog::Path(entry) => self.path_dialog(ui, entry),
                Dialog::GoToCell(entry) => self.cell_dialog(ui, entry),
                Dialog::Prompt(prompt) => self.prompt_dialog(ui, prompt),
                Dialog::RandomFill => self.random_fill_dialog(ui),
                Dialog::Grid(entry) => self.grid_dialog(ui, entry),
                Dialog::Palette(search) => self.palette_dialog(ui, search),
                Dialog::Identity(identity) => self.identity_dialog(ui, identity),
                Dialog::Follow(entry) => self.follow_dialog(ui, entry),
                Dialog::Export(medium) => self.export_dialog(ui, medium),
                Dialog::Keys => reference::keys(ui),
                Dialog::Comments => reference::comments(ui, &self.status.snapshot.pattern),
            }
        });
        if modal.should_close() {
            self.files.forget_plan();
        } else if self.dialog.is_none() {
            self.dialog = modal.inner;
        }
    }

    fn unsaved_dialog(&mut self, ui: &mut Ui, plan: Plan) -> Option<Dialog> {
        let snapshot = &self.status.snapshot;
        // A pattern file would hold this generation alone, and not what was drawn at others.
        let has_history =
            snapshot.pattern.generation() != snapshot.timeline.start() || snapshot.timeline.edits().count() > 1;
        let (purpose, save) = if has_history || snapshot.path.as_deref().is_some_and(Workspace::is_named_by) {
            (Purpose::SaveWorkspace, "Save workspace…")
        } else {
            (Purpose::SavePattern, "Save…")
        };
        ui.label("The pattern has edits that are not saved.");
        match choice(ui, &[(Some(true), save), (Some(false), "Don't save"), (None, "Cancel")]) {
            None => return Some(Dialog::Unsaved(plan)),
            Some(None) => {}
            Some(Some(false)) => self.follow(plan),
            Some(Some(true)) => {
                self.files.after_saving = Some(plan);
                self.browse(purpose);
            }
        }
        None
    }

    fn recover_dialog(&mut self, ui: &mut Ui, orphan: Claim) -> Option<Dialog> {
        let when = match orphan.age().unwrap_or_default().as_secs() / 60 {
            0..2 => "moments".into(),
            minutes @ 2..120 => format!("{minutes} minutes"),
            minutes @ 120..2880 => format!("{} hours", minutes / 60),
            minutes => format!("{} days", minutes / 1440),
        };
        ui.label(format!("lifescope did not close properly. It had saved your work {when} ago."));
        match choice(ui, &[(Some(true), "Recover"), (Some(false), "Discard"), (None, "Ask next time")]) {
            None => return Some(Dialog::Recover(orphan)),
            Some(None) => {}
            Some(Some(false)) => {
                orphan.discard();
                return self.recovery.as_ref()?.find_orphan().map(Dialog::Recover);
            }
            Some(Some(true)) => {
                self.send(Action::Recover(orphan.path.clone()));
                self.files.recovering = Some(orphan);
            }
        }
        None
    }

    fn random_fill_dialog(&mut self, ui: &mut Ui) -> Option<Dialog> {
        let settings = &mut self.settings;
        egui::Grid::new("options").num_columns(2).spacing([16.0, 10.0]).show(ui, |ui| {
            ui.weak("Density");
            ui.spacing_mut().slider_width = 170.0;
            ui.add(Slider::new(&mut settings.fill_percent, 1..=100).suffix("%"));
            ui.end_row();
            ui.weak("Symmetry");
            let (_, name) = Symmetry::ALL[settings.fill_symmetry as usize];
            egui::ComboBox::from_id_salt("symmetry").selected_text(name).width(170.0).show_ui(ui, |ui| {
                for (symmetry, name) in Symmetry::ALL {
                    ui.selectable_value(&mut settings.fill_symmetry, symmetry, name);
                }
            });
            ui.end_row();
            ui.weak("Seed");
            ui.horizontal(|ui| {
                ui.add(egui::DragValue::new(&mut self.seed).range(0..=u32::MAX));
                ui.checkbox(&mut settings.fill_keeps_seed, "Use it every time");
            });
        });
        let fill = if self.selection.is_some() { "Fill the selection" } else { "Fill the view" };
        let Some(is_confirmed) = choice(ui, &[(true, fill), (false, "Close")]) else { return Some(Dialog::RandomFill) };
        if is_confirmed {
            self.perform(Command::RandomFill);
        }
        None
    }
}
