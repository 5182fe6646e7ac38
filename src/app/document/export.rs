//! Exporting pictures and the chart.

use std::io::Write;
use std::path::Path;

use lifescope::film::{self, Area, FilmOptions, ImageFormat, MAX_FRAMES};
use lifescope::format::write_atomically;
use lifescope::{Pattern, Progress};
use num_bigint::BigUint;

use super::{ActionError, ActionResult, Document, DocumentEvent, Sample};

impl Document {
    /// The pattern from which a film is run, and how many generations it is before the present. Age and trail colours
    /// depend on earlier steps, but not on any before the last edit.
    fn start_of_film(&self, options: &FilmOptions) -> ActionResult<(Pattern, BigUint)> {
        if matches!(options.area, Area::Tour(_)) {
            return Ok((self.now.clone(), BigUint::ZERO));
        }
        let edited = self.timeline.latest_edit(self.now.generation()).generation();
        let lead = options.step.clone().unwrap_or(1u8.into()) * options.colouring.lookback();
        let lead = lead.min(self.now.generation() - edited);
        let known = self.nearest_known(&(self.now.generation() - &lead))?;
        let start = known.advanced(self.now.generation() - &lead - known.generation())?;
        Ok((start.with_comments(self.timeline.comments().clone()), lead))
    }

    pub(super) fn export(&mut self, path: &Path, options: &FilmOptions) -> ActionResult {
        // The file dialog has not seen the numbered names, so it gave no warning about them.
        let shown = if options.is_sequence { film::numbered(path, 1) } else { path.into() };
        let frames = if options.is_sequence { MAX_FRAMES } else { 0 };
        if let Some(taken) = (1..=frames).map(|frame| film::numbered(path, frame)).find(|frame| frame.exists()) {
            return Err(ActionError::SequenceExists(taken));
        }
        let (start, lead) = self.start_of_film(options)?;
        let saved = film::save(&start, &lead, options, path, &Progress::current())?;
        self.events.push(DocumentEvent::Exported(message!("saved-with-summary", shown = shown.display(), saved)));
        Ok(())
    }

    pub(super) fn preview(&mut self, options: &FilmOptions, is_animated: bool) -> ActionResult {
        let (start, lead) = self.start_of_film(options)?;
        self.events.push(DocumentEvent::Previewed(
            film::preview(&start, &lead, options, is_animated, &Progress::current())?.into(),
        ));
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
        self.events.push(DocumentEvent::Exported(message!("saved-path", path = path.display())));
        Ok(())
    }
}
