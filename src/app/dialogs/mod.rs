//! Dialogs. One is open at a time, and Escape or a click outside closes it.

mod entry;
mod export;
mod fill;
mod grid;
mod identity;
mod palette;
mod reference;
mod unsaved;

use egui::{Align, Frame, Key, Layout, Modal, Ui};

pub use entry::{PathEntry, Prompt};
pub use export::ExportChoices;
pub use grid::{GridEntry, grid_name};
pub use identity::VelocityEntry;

use super::App;
use crate::analysis::Identity;
use crate::app::shell::files::{Plan, Purpose};
use crate::app::tab::recovery::Claim;
use crate::film::ImageFormat;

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
    Export(ImageFormat),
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
            Dialog::Export(ImageFormat::Png) => ("Export a picture", 420.0),
            Dialog::Export(ImageFormat::Gif) => ("Export an animation", 420.0),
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
                Dialog::Export(format) => self.export_dialog(ui, format),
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
}
