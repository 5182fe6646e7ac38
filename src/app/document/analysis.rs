//! Asking what the pattern or the selection does.

use std::time::Duration;

use lifescope::{IdentifyOptions, Identity, Pattern, Progress};

use super::{ActionError, ActionResult, Destination, Document, DocumentEvent};
use crate::task::Task;

const PAST_SEARCH_TIME: Duration = Duration::from_secs(10);

/// Identifies `subject`. `source` is an earlier generation of it, if one is known, and is used to find when a pattern
/// that has already settled did so.
fn identify(subject: &Pattern, source: Option<&Pattern>, options: &IdentifyOptions) -> lifescope::Result<Identity> {
    let mut identity = subject.identify_with(options, &Progress::current())?;
    let onset = |identity: &Identity| identity.settles.clone().or(identity.start.clone());
    if onset(&identity).as_ref() == Some(subject.generation()) {
        identity.start = None;
        if let Some(source) = source {
            let past =
                source.identify_with(&IdentifyOptions::new().time_limit(PAST_SEARCH_TIME), &Progress::current())?;
            identity.settles = None;
            if onset(&past).is_some() {
                identity = past;
            }
            identity.start.take_if(|start| start == source.generation());
        }
    }
    if let Some(source) = source {
        identity.add_origin(source)?;
    }
    Ok(identity)
}

impl Document {
    /// Starts identifying the selection, or else the pattern. The search can take minutes, so it runs as a task of its
    /// own while the document goes on.
    pub(super) fn start_identifying(&mut self, options: &IdentifyOptions) -> ActionResult {
        let subject = match self.selection {
            Some(_) => self.now.on_open_plane().with_cells_of(self.selected()?.cells())?,
            None => self.now.clone(),
        };
        if subject.bounds().is_none() {
            return Err(ActionError::NoCells);
        }
        let edit = self.timeline.latest_edit(subject.generation());
        let source = (self.selection.is_none() && edit.generation() < subject.generation()).then(|| edit.clone());
        let options = options.clone();
        let task = Task::spawn("identify", move || identify(&subject, source.as_ref(), &options));
        task.progress().set_in_background(true);
        self.events.push(DocumentEvent::Identifying(task, self.now.generation().clone(), self.timeline.revision()));
        Ok(())
    }

    pub(super) fn find_change(&mut self, is_from_now: bool) -> ActionResult {
        let start = if is_from_now { &self.now } else { self.timeline.latest_edit(self.now.generation()) };
        let found = start.first_repetition(self.selection()?)?;
        let mut found = found.ok_or_else(|| ActionError::NeverRepeats(start.generation().clone()))?;
        // From the next edit on, the cells are not those that were searched.
        if let Some(edit) =
            self.timeline.edits_after(start.generation()).next().filter(|edit| *edit.generation() <= found.end)
        {
            if *edit.generation() < &found.start + found.period {
                return Err(ActionError::EditBeforeRepeat(edit.generation().clone()));
            }
            found.end = edit.generation().clone();
            found.has_changed = false;
        }
        if found.has_changed {
            self.travel(&Destination::Generation(found.end.clone()), None, None)?;
            let before = &found.end - found.period;
            let nearest = self.nearest_known(&before)?;
            let expected = nearest.advanced(before - nearest.generation())?.cropped(self.selection()?)?;
            let cells = self.now.cropped(self.selection()?)?.places_unlike(&expected)?;
            self.events.push(DocumentEvent::FoundChange(cells, found.end.clone()));
        }
        self.events.push(DocumentEvent::FoundRepetition(found));
        Ok(())
    }
}
