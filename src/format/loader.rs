//! Reading a file or stream of any format into a pattern.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use super::archive::{self, Archive};
use super::lines::LineReader;
use super::metadata::{Metadata, StateReading};
use super::{image, recognise};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::{Rule, RuleResolver};
use crate::text::printable;
use crate::universe::Universe;

/// A pattern, with warnings about the input that it came from.
pub(crate) struct Loaded {
    pub pattern: Pattern,
    pub warnings: Vec<Message>,
    /// The rectangle around the live cells, including any blank margins that the input declares.
    pub frame: Option<Bounds>,
}

impl From<Pattern> for Loaded {
    fn from(pattern: Pattern) -> Self {
        Self { pattern, warnings: Vec::new(), frame: None }
    }
}

/// Reads patterns into a store.
#[derive(Clone)]
pub(crate) struct Loader<'a> {
    pub universe: &'a Universe,
    /// A rule to use whatever the input says.
    pub rule: Option<&'a Rule>,
    pub resolver: RuleResolver,
    pub progress: &'a Progress,
}

impl<'a> Loader<'a> {
    pub fn new(universe: &'a Universe, progress: &'a Progress) -> Self {
        Self { universe, rule: None, resolver: RuleResolver::default(), progress }
    }

    /// A loader that also looks for rule files in the folder of `path`.
    pub fn for_file(&self, path: &Path) -> Self {
        let folder = path.parent().map(|folder| if folder == Path::new("") { ".".into() } else { folder.into() });
        Self { resolver: RuleResolver { pattern_folder: folder, ..self.resolver.clone() }, ..self.clone() }
    }

    pub fn open(&self, path: &Path) -> Result<Loaded> {
        let file =
            if path.is_dir() { Err(io::Error::other(message!("folder-is-not-a-pattern"))) } else { File::open(path) };
        file.map_err(Error::from)
            .and_then(|file| self.for_file(path).read(file))
            .map_err(|error| error.in_file(path.display()))
    }

    pub fn read(&self, input: impl Read) -> Result<Loaded> {
        self.read_from(input, false)
    }

    /// Reads a member of an archive, under the size limit for compressed input.
    pub fn read_member(&self, archive: &mut Archive<impl Read + Seek>, member: &str) -> Result<Loaded> {
        let mut loader = self.clone();
        loader.resolver.texts.extend_from_slice(archive.rule_files());
        let input: &mut dyn Read = &mut archive.unpack(member)?;
        loader.read_from(input, true)
    }

    /// Reads the one pattern of the archive that is called `name`.
    pub fn read_only_member(&self, archive: &mut Archive<impl Read + Seek>, name: &Path) -> Result<Loaded> {
        let member = archive.only_pattern(name)?;
        self.read_member(archive, &member).map_err(|error| error.in_file(printable(&member)))
    }

    fn read_from(&self, mut input: impl Read, is_unpacked: bool) -> Result<Loaded> {
        let mut start = Vec::new();
        input.by_ref().take(image::SIGNATURE_BYTES).read_to_end(&mut start)?;
        if archive::has_signature(&start) {
            if is_unpacked {
                return Err(io::Error::other(message!("nested-zip-unsupported")).into());
            }
            return self.read_only_member(&mut Archive::from_stream(start.chain(input))?, Path::new("NAME.zip"));
        }
        let (input, mut metadata, mut writer) = (
            start.chain(input),
            Metadata::new(self.rule, self.resolver.clone()),
            self.universe.store().write(self.progress),
        );
        let root = match image::format_of(&start) {
            Some(format) => image::read(input, format, &mut metadata, &mut writer)?,
            None => {
                recognise::read(&mut LineReader::new(input, is_unpacked, self.progress)?, &mut metadata, &mut writer)?
            }
        };
        let (rule, mut tree) = (metadata.final_rule()?, writer.pin(root)?);
        drop(writer);
        if metadata.highest_state.0 > 1 && (self.rule.is_some() || metadata.state_reading != StateReading::Exact) {
            let declared = metadata.declared_rule().unwrap_or(&rule);
            let convert = |state| rule.convert_state(declared, metadata.state_reading.apply(state));
            tree = tree.map_states(convert, self.progress)?;
        }
        let Metadata { generation, comments, mut warnings, mut frame, first_cell, .. } = metadata;
        if let Some(first) = first_cell {
            let by = &rule.in_whole_blocks(&Bounds::spanning(&first, &first), &generation).corner() - &first;
            if by != Point::default() {
                tree = tree.translated(&by, self.progress)?;
                frame = frame.map(|frame| frame.moved_to(&(&frame.corner() + &by)));
            }
        }
        let mut pattern =
            Pattern { universe: self.universe.clone(), tree, rule, generation, comments: comments.into() };
        warnings.extend(pattern.clip(self.progress)?.map(Message::of));
        let frame = frame.map(|frame| pattern.bounds().iter().fold(frame, |frame, bounds| frame.union(bounds)));
        Ok(Loaded { pattern, warnings, frame })
    }
}
