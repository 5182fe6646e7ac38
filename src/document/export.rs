//! Actions that only read a document: identifying it, and exporting pictures and the chart.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use super::{ActionError, ActionResult, Document, DocumentEvent, Sample};
use crate::analysis::{Identity, Search};
use crate::film::{self, FilmOptions, ImageFormat};
use crate::format::write_atomically;
use crate::pattern::Pattern;
use crate::progress::Progress;

const PAST_SEARCH_TIME: Duration = Duration::from_secs(10);

impl Document {
    pub(super) fn identify(&mut self, progress: &Progress) -> ActionResult {
        let subject = match self.selection {
            Some(_) => Pattern { tree: self.selected(progress)?.tree, ..self.now.on_open_plane() },
            None => self.now.clone(),
        };
        subject.bounds().ok_or(ActionError::NoCells)?;
        let mut identity = subject.identify_with(&Search::new(), progress)?;
        let onset = |identity: &Identity| identity.settles.clone().or(identity.start.clone());
        if onset(&identity).as_ref() == Some(&subject.generation) {
            // It has settled already, so search again from the last edit to find when.
            identity.start = None;
            let source = self.timeline.latest_edit(&subject.generation);
            if self.selection.is_none() && source.generation < subject.generation {
                let past = source.identify_with(&Search::new().time_limit(PAST_SEARCH_TIME), progress)?;
                identity = if onset(&past).is_some() { past } else { Identity { settles: None, ..identity } };
                identity.start.take_if(|start| *start == source.generation);
            }
        }
        self.events.push(DocumentEvent::Identified(identity.into()));
        Ok(())
    }

    pub(super) fn export(&mut self, path: &Path, options: &FilmOptions, progress: &Progress) -> ActionResult {
        // Age and trail colours depend on earlier steps, so start earlier, but not before the last edit.
        let edited = &self.timeline.latest_edit(&self.now.generation).generation;
        let lead = options.step.clone().unwrap_or(1u8.into()) * options.colouring.lookback();
        let lead = lead.min(&self.now.generation - edited);
        let known = self.cache.iter().chain([&self.now]);
        let start = self.timeline.pattern_at(&(&self.now.generation - &lead), known, progress)?;
        let saved = film::save(&start, &lead, options, path, progress)?;
        self.events.push(DocumentEvent::Note(format!("Saved {}: {saved}", path.display())));
        Ok(())
    }

    pub(super) fn export_chart(&mut self, path: &Path) -> ActionResult {
        if ImageFormat::of(path).is_ok() {
            return Err(ActionError::ChartAsPicture);
        }
        let line = |Sample { generation, population }: &Sample| format!("{generation},{population}\n");
        let text = format!("generation,population\n{}", self.samples.as_slice().iter().map(line).collect::<String>());
        write_atomically(path, |mut file| Ok(file.write_all(text.as_bytes())?))
            .map_err(|error| error.in_file(path.display()))?;
        self.events.push(DocumentEvent::Note(format!("Saved {}", path.display())));
        Ok(())
    }
}
