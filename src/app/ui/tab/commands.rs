//! The commands on a tab that take more than one call.

use lifescope::number::abbreviated;
use lifescope::{Bounds, IdentifyOptions, Point, RandomFill, Velocity};
use num_traits::Signed;

use super::{Identification, Tab};
use crate::document::{Action, Destination, Edit, Snapshot};
use crate::ui::messages::{Messages, Severity};

/// A random fill of the view stops at this many cells a side, however far out the view is.
const WIDEST_VIEW_FILL: u32 = 4096;

impl Tab {
    /// Cancels a drag, or else a paste, or else the run, jump or search. Slow work is cancelled before a paste, since
    /// cancelling the paste would have to wait for that work.
    pub fn cancel(&mut self, messages: &mut Messages) {
        self.end_tour(false);
        self.canvas.annotator.finish(&mut self.document);
        let status = &self.document.status;
        if self.canvas.tools.abandon_drag(&self.document) {
        } else if status.snapshot.floating.is_some() && status.slow_job().is_none() {
            self.document.send(Action::CancelPaste);
        } else {
            messages.clear();
            self.document.worker.cancel();
            if let Some(asked) = &mut self.identification {
                asked.task = None;
            }
        }
    }

    pub fn zoom_to_cells(&mut self) {
        let canvas = &mut self.canvas;
        let target = canvas.tools.hovered_cell().cloned().unwrap_or(canvas.viewport.camera.centre().0);
        if let Some(cell) = self.document.status.snapshot.pattern.live_cell_near(&target) {
            canvas.viewport.fly_to(&canvas.viewport.camera_at(&cell, canvas.viewport.camera.zoom().max(2.0)));
        }
    }

    pub fn move_by(&mut self, by: Point) {
        if self.document.status.snapshot.floating.is_some() {
            self.canvas.tools.paste_nudge = &self.canvas.tools.paste_nudge + &self.document.rule().whole_move(&by);
        } else {
            self.document.edit(Edit::Move(by));
        }
    }

    /// Goes to `destination`, and tells the user if the history does not reach that far.
    pub fn travel(&mut self, destination: Destination, messages: &mut Messages) {
        let Snapshot { pattern, timeline, .. } = self.document.snapshot();
        let (now, start) = (pattern.generation(), timeline.start());
        let note = match &destination {
            _ if self.document.status.is_behind => None,
            Destination::By(offset) if offset.is_negative() && *offset.magnitude() > now - start => {
                Some(tr!("history-start-reached", start = abbreviated(start)))
            }
            Destination::PreviousEdit if now == start => Some(tr!("no-earlier-edit").into()),
            Destination::NextEdit if timeline.edits_after(now).next().is_none() => Some(tr!("no-later-edit").into()),
            _ => None,
        };
        if let Some(note) = note {
            messages.post(Severity::Note, note);
        }
        self.document.send(Action::Travel(destination, None));
    }

    pub fn identify(&mut self, search: IdentifyOptions) {
        let is_of_selection = self.document.selection.is_some();
        let generation = self.document.snapshot().pattern.generation().clone();
        self.document.send(Action::Identify(search.clone()));
        self.identification = Some(Identification {
            search,
            is_of_selection,
            generation,
            task: None,
            answer: None,
            named_at: 0,
            visited: None,
        });
    }

    /// Flies to the next object of the census entry with this index. If the pattern has yet to settle, it goes to when it has.
    pub fn visit_object(&mut self, entry: usize, messages: &mut Messages) {
        let snapshot = self.document.snapshot();
        let Some((asked, identity)) =
            self.identification.as_ref().and_then(|asked| Some((asked, asked.identity(snapshot)?)))
        else {
            return;
        };
        let Some(object) = identity.census.get(entry).filter(|object| !object.whereabouts.is_empty()) else { return };
        let number = asked
            .visited
            .filter(|&(last, _)| last == entry)
            .map_or(0, |(_, last)| (last + 1) % object.whereabouts.len());
        let (now, settles) = (snapshot.pattern.generation(), identity.settles.as_ref().unwrap_or(&asked.generation));
        if asked.is_of_selection && *settles > asked.generation {
            return messages.post(Severity::Note, tr!("objects-of-selection-alone"));
        }
        let generation = now.max(settles).clone();
        let (area, is_later) = (object.whereabouts[number].at(&generation), generation > *now);
        messages
            .post(Severity::Note, tr!("place-in-list", name = object.name, number = number + 1, count = object.count));
        self.identification.iter_mut().for_each(|asked| asked.visited = Some((entry, number)));
        self.canvas.viewport.follow(None);
        self.canvas.viewport.frame(&area.grown(20));
        self.canvas.pointed_out = Some((vec![area], generation.clone()));
        if is_later {
            self.document.send(Action::Travel(Destination::Generation(generation), None));
        }
    }

    /// The velocity of the spaceship that was last identified.
    pub fn identified_velocity(&self) -> Option<Velocity> {
        let identity = self.identification.as_ref()?.identity(self.document.snapshot())?;
        identity.speed().and(identity.velocity())
    }

    pub fn move_origin(&mut self, messages: &mut Messages) {
        match self.canvas.tools.hovered_cell().cloned().or(self.document.selection.as_ref().map(Bounds::corner)) {
            Some(cell) => self.document.send(Action::SetOrigin(cell)),
            None => messages.post(Severity::Note, tr!("origin-needs-a-cell")),
        }
    }

    pub fn fill_randomly(&mut self, soup: RandomFill, messages: &mut Messages) {
        let area = self.document.selection.clone().unwrap_or_else(|| {
            let visible = self.canvas.viewport.visible();
            let reach = Point::new(WIDEST_VIEW_FILL / 2, WIDEST_VIEW_FILL / 2);
            let (centre, _) = self.canvas.viewport.camera.centre();
            let widest = Bounds::spanning(&(&centre - &reach), &(&(&centre + &reach) - &Point::new(1, 1)));
            visible.intersection(&widest).unwrap_or(widest)
        });
        let area = self.document.rule().grid().and_then(|grid| grid.clip(&area)).unwrap_or(area);
        let (width, height) = (abbreviated(&area.width), abbreviated(&area.height));
        messages.post(Severity::Note, tr!("random-fill-done", width, height, seed = soup.seed));
        // A soup that replaces every cell is a new pattern, so Reset should return to it.
        let replaces_all =
            self.document.status.snapshot.bounds.as_ref().is_none_or(|bounds| area.union(bounds) == area);
        if self.document.selection.is_none() && replaces_all && !self.document.status.is_editing {
            self.document.send(Action::ClearAndFill(area, soup));
        } else {
            self.document.edit(Edit::Fill(area, soup));
        }
    }
}
