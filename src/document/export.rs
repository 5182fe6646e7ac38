//! What is learnt from a document, or made of it, without changing it.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use super::{Document, Event, Outcome, Refusal, Sample};
use crate::analysis::{Identity, Search};
use crate::film::{self, Medium, Shot};
use crate::format::write_atomically;
use crate::pattern::Pattern;
use crate::progress::Progress;

const LOOK_BACK: Duration = Duration::from_secs(10);

impl Document {
    pub(super) fn identify(&mut self, progress: &Progress) -> Outcome {
        let subject = match self.selection {
            Some(_) => Pattern { tree: self.selected(progress)?.tree, ..self.now.on_open_plane() },
            None => self.now.clone(),
        };
        subject.bounds().ok_or(Refusal::NoCells)?;
        let mut identity = subject.identify_with(&Search::new(), progress)?;
        let onset = |identity: &Identity| identity.settles.clone().or(identity.start.clone());
        if onset(&identity).as_ref() == Some(&subject.generation) {
            // It has settled already, and only its past can tell when.
            identity.start = None;
            let source = self.timeline.source_of(&subject.generation);
            if self.selection.is_none() && source.generation < subject.generation {
                let past = source.identify_with(&Search::new().time_limit(LOOK_BACK), progress)?;
                identity = if onset(&past).is_some() { past } else { Identity { settles: None, ..identity } };
                identity.start.take_if(|start| *start == source.generation);
            }
        }
        self.events.push(Event::Identified(identity.into()));
        Ok(())
    }

    pub(super) fn export(&mut self, path: &Path, shot: &Shot, progress: &Progress) -> Outcome {
        // Colours tell of the steps before this one, as far back as the last edit.
        let edited = &self.timeline.source_of(&self.now.generation).generation;
        let lead = shot.step.clone().unwrap_or(1u8.into()) * shot.colouring.memory();
        let lead = lead.min(&self.now.generation - edited);
        let known = self.waypoints.iter().chain([&self.now]);
        let start = self.timeline.pattern_at(&(&self.now.generation - &lead), known, progress)?;
        let saved = film::save(&start, &lead, shot, path, progress)?;
        self.events.push(Event::Note(format!("Saved {}: {saved}", path.display())));
        Ok(())
    }

    pub(super) fn export_chart(&mut self, path: &Path) -> Outcome {
        if Medium::of(path).is_ok() {
            return Err(Refusal::ChartAsPicture);
        }
        let line = |Sample { generation, population }: &Sample| format!("{generation},{population}\n");
        let text = format!("generation,population\n{}", self.samples.as_slice().iter().map(line).collect::<String>());
        write_atomically(path, |mut file| Ok(file.write_all(text.as_bytes())?))
            .map_err(|error| error.in_file(path.display()))?;
        self.events.push(Event::Note(format!("Saved {}", path.display())));
        Ok(())
    }
}
