//! Keeping the list of places for as long as something shows it, and going through it.

use std::time::Duration;

use super::state::{App, PlaceWish};
use crate::ui::messages::Severity;
use crate::ui::panels::InspectorPage;
use crate::ui::tab::{Comparison, SplitKind, Subject};

impl App {
    /// Whether the places are marked on the canvas.
    pub(super) fn marks_places(&self) -> bool {
        let is_listed = self.inspector.page == Some(InspectorPage::Places) && !self.tab.guide.is_touring();
        is_listed || matches!(self.split.kind, SplitKind::Overlay)
    }

    pub fn is_finding_places(&self) -> bool {
        self.wish.is_some() || self.tab.places.is_looking()
    }

    pub(super) fn serve_places(&mut self, ctx: &egui::Context) {
        if let Some(index) = self.tab.canvas.clicked_place.take() {
            self.visit_place(index);
        }
        // A tour has its own places, and needs the time.
        if self.tab.guide.is_touring() && self.wish.is_none() && !self.tab.places.is_looking() {
            return;
        }
        let canvas = &self.tab.canvas;
        // The minimap marks the places, and a zoom from far out snaps to them.
        let is_of_use = (canvas.shows_minimap() || canvas.has_activity_colours()) && self.script.is_none();
        if !self.marks_places() && self.wish.is_none() && !is_of_use {
            return self.tab.places.clear();
        }
        let status = self.status();
        let is_changing = status.is_active() && self.wish.is_none();
        let is_hurried = status.slow_job().is_some() && !self.marks_places();
        if is_changing && is_hurried && !self.tab.places.is_looking() {
            return;
        }
        let (pattern, other) = match (&self.split.kind, self.background.last()) {
            (SplitKind::Overlay, Some(other)) => {
                let [own, others] = self.split.compared(&self.tab.document, &other.document);
                (own.clone(), Comparison::Unlike(others.clone()))
            }
            _ => (self.snapshot().pattern.clone(), Comparison::Since(self.tab.compared_generation())),
        };
        let subject = Subject { pattern, other, theme: self.settings.theme, pixels_per_point: ctx.pixels_per_point() };
        let is_running = status.playing.is_some();
        self.tab.places.update(ctx, subject, is_changing);
        if self.tab.places.is_behind() {
            ctx.request_repaint_after(Duration::from_millis(30));
        }
        // During a run, the list is always a little behind.
        if (!self.tab.places.is_behind() || is_running && self.tab.places.pattern.is_some())
            && let Some(wish) = self.wish.take()
        {
            self.grant(wish);
        }
    }

    fn grant(&mut self, wish: PlaceWish) {
        let tab = &mut self.tab;
        let count = tab.places.places.len() as isize;
        match (wish, &mut self.split.kind) {
            (PlaceWish::Go(_), _) if count == 0 => self.messages.post(Severity::Note, tr!("no-places")),
            (PlaceWish::Go(by), _) => {
                let index = tab.places.current.map_or(by.min(0), |current| current as isize + by).rem_euclid(count);
                let name = tab.places.places[index as usize].name();
                self.messages.post(Severity::Note, tr!("place-in-list", name, number = index + 1, count));
                self.visit_place(index as usize);
            }
            (PlaceWish::SecondView, SplitKind::TwoViews(canvas)) => {
                let view = &tab.canvas.viewport;
                let is_elsewhere = |place: &_| {
                    let (middle, side) = view.spot_of(place);
                    !view.rect.contains(middle) || side < view.rect.height() / 20.0
                };
                if let Some(index) = tab.places.bounds().iter().position(is_elsewhere) {
                    tab.places.visit(index, canvas, &tab.document.snapshot().pattern);
                }
            }
            (PlaceWish::SecondView, _) => {}
        }
    }

    pub(super) fn visit_place(&mut self, index: usize) {
        let tab = &mut self.tab;
        tab.places.visit(index, &mut tab.canvas, &tab.document.snapshot().pattern);
    }
}
