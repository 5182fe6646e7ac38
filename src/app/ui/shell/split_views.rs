//! The commands that show two tabs at once, or one twice.

use std::mem;

use super::state::{App, PlaceWish};
use crate::ui::messages::Severity;
use crate::ui::tab::{Canvas, SplitKind, Viewport};

impl App {
    pub(super) fn show_two_views(&mut self) {
        let mut canvas = Canvas::new();
        canvas.viewport.viewport = Viewport::clone(&self.tab.canvas.viewport);
        // It shows the whole pattern, until another place is found for it.
        canvas.start_over(self.snapshot().pattern.area_to_show().as_ref());
        self.wish = Some(PlaceWish::SecondView);
        self.toggle_split(SplitKind::TwoViews(canvas.into()));
    }

    pub(super) fn toggle_stepping_together(&mut self) {
        match self.other_tab() {
            Some(_) if self.split.is_stepping_together() => self.split.step_apart(),
            Some(_) => self.split.step_together(),
            None => self.messages.post(Severity::Note, tr!("needs-two-tabs-shown")),
        }
    }

    pub(super) fn go_to_other_side(&mut self) {
        match (&mut self.split.kind, self.background.last().map(|other| other.id)) {
            (SplitKind::TwoViews(canvas), _) => {
                mem::swap(&mut self.tab.canvas, canvas);
                self.split.is_on_the_right ^= true;
            }
            (_, Some(other)) => self.select_tab(other),
            (_, None) => {}
        }
    }
}
