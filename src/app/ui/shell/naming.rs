//! Naming the object under the pointer, and what Identify has found, after the library's entries.

use std::time::{Duration, Instant};

use lifescope::library::shown_title;
use lifescope::{Identity, Kind};

use super::App;
use super::pointing::Pointing;
use crate::task::Task;
use crate::ui::widgets::capitalised;

/// The pointer must rest this long before an object is looked for, and one that changes is looked at no more often.
const DELAY: Duration = Duration::from_millis(200);

impl App {
    pub fn is_naming(&self) -> bool {
        let Pointing { resting, asked, task } = &self.pointing;
        task.is_some()
            || resting
                .as_ref()
                .is_some_and(|(cell, _)| *asked != Some((cell.clone(), self.snapshot().pattern.serial())))
    }

    pub(super) fn serve_names(&mut self) {
        let catalogue = &mut self.browser.catalogue;
        if let Some(asked) = &mut self.tab.identification
            && let Some((identity, _)) = asked.answer.as_mut().filter(|(identity, _)| identity.lacks_names())
            && std::mem::replace(&mut asked.named_at, catalogue.version) != catalogue.version
        {
            catalogue.wants_facts = true;
            identity.name_after(&catalogue.entries);
        }
        self.name_pointed_object();
    }

    fn name_pointed_object(&mut self) {
        let (canvas, snapshot, pointing) = (&mut self.tab.canvas, self.tab.document.snapshot(), &mut self.pointing);
        let is_free = canvas.tools.drag.is_none() && snapshot.floating.is_none() && !self.browser.is_gallery_open;
        let Some(cell) =
            canvas.tools.hovered_cell().filter(|_| is_free && canvas.viewport.camera.zoom() >= 0.0).cloned()
        else {
            (*pointing, canvas.measures.object) = (Pointing::default(), None);
            return;
        };
        if let Some(outcome) = pointing.task.as_ref().and_then(Task::take) {
            pointing.task = None;
            canvas.measures.object = outcome.ok().flatten().and_then(|(bounds, mut identity)| {
                identity.name_after(&self.browser.catalogue.entries);
                Some((bounds, description(&identity)?))
            });
        }
        canvas.measures.object.take_if(|(bounds, _)| !bounds.grown(2).contains(&cell));
        if pointing.resting.take_if(|(resting, _)| *resting != cell).is_some() {
            pointing.task = None;
        }
        let (_, since) = pointing.resting.get_or_insert_with(|| (cell.clone(), Instant::now()));
        let question = Some((cell.clone(), snapshot.pattern.serial()));
        if pointing.task.is_none() && pointing.asked != question && since.elapsed() >= DELAY {
            (pointing.asked, *since) = (question, Instant::now());
            let (pattern, universe) = (snapshot.pattern.clone(), self.browser.universe.clone());
            pointing.task = Some(Task::spawn("naming", move || pattern.identify_at(&cell, &universe)));
        }
    }
}

/// An object's name and kind. Cells that have no name, and are no object yet, get none.
fn description(identity: &Identity) -> Option<String> {
    let is_object = identity.settles.is_none() && identity.motion().is_some();
    let name = identity.name.as_deref().map(shown_title).filter(|_| is_object || identity.is_named_as_it_is());
    let kind = if identity.is_methuselah { tr!("methuselah").into() } else { identity.kind_in_words() };
    let period = identity
        .motion()
        .filter(|_| is_object && identity.kind != Kind::StillLife)
        .map(|(period, _)| format!("p{period}"));
    let is_known = is_object || identity.is_methuselah;
    let facts = Vec::from_iter([is_known.then(|| capitalised(&kind)), identity.speed(), period].into_iter().flatten())
        .join(" · ");
    (is_object || name.is_some()).then(|| Vec::from_iter(name.into_iter().chain([facts])).join("\n").trim().into())
}
