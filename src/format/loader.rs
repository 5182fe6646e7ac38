//! Reading a file or stream of any format into a pattern.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;

use super::archive::{self, Archive};
use super::atomic::folder_of;
use super::lines::LineReader;
use super::metadata::{Metadata, StateReading};
use super::post::Part;
use super::viewer::{self, Pastes};
use super::{apgcode, image, recognise};
use crate::cycle::guesses;
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::{ChosenRule, Rule, RuleResolver};
use crate::text::printable;
use crate::universe::Universe;
use crate::viewer::{Frame, reframed};

/// A pattern that has been read, with the other facts that its input gave.
pub struct Loaded {
    /// The pattern. Any warnings about the input are among its own warnings.
    pub pattern: Pattern,
    /// The rectangle that the input declares, which need not hold all its cells.
    pub declared_frame: Option<Bounds>,
    /// If the input is a checkpoint, the text of its `#CHECKPOINT` line, which identifies the run that saved it.
    pub checkpoint: Option<String>,
    /// The rule as the input writes it, if it does.
    pub rule_text: Option<String>,
}

impl Loaded {
    /// The rectangle around the live cells, including any blank margins that the input declares.
    pub fn frame(&self) -> Option<Bounds> {
        self.declared_frame.clone().into_iter().chain(self.pattern.bounds()).reduce(|a, b| a.union(&b))
    }
}

impl From<Pattern> for Loaded {
    fn from(pattern: Pattern) -> Self {
        Self { pattern, declared_frame: None, checkpoint: None, rule_text: None }
    }
}

/// Reads patterns into a store.
#[derive(Clone)]
pub struct Loader<'a> {
    /// The universe whose store receives the patterns.
    pub universe: &'a Universe,
    /// A rule to use whatever the input says.
    pub rule: Option<&'a ChosenRule>,
    /// Where rule files are looked for.
    pub resolver: RuleResolver,
    /// Watches and cancels the reading.
    pub progress: &'a Progress,
}

impl<'a> Loader<'a> {
    /// Makes a loader that reads each file under the file's own rule.
    pub fn new(universe: &'a Universe, progress: &'a Progress) -> Self {
        Self { universe, rule: None, resolver: RuleResolver::default(), progress }
    }

    /// A loader that also looks for rule files near `path`.
    pub fn for_file(&self, path: &Path) -> Self {
        let real = if path.is_symlink() { fs::canonicalize(path).ok() } else { None };
        let pattern_folders = [path].into_iter().chain(real.as_deref()).map(|path| folder_of(path).into()).collect();
        Self { resolver: RuleResolver { pattern_folders, ..self.resolver.clone() }, ..self.clone() }
    }

    /// Reads the text of a built-in pattern. Installed rule files are skipped, because these patterns were made for the
    /// built-in rules.
    pub fn read_built_in(&self, text: &[u8]) -> Result<Loaded> {
        let chosen = self.rule.map(|rule| rule.resolve(&self.resolver).map(ChosenRule::Rule)).transpose()?;
        let resolver = RuleResolver { skips_installed_files: true, ..self.resolver.clone() };
        Loader { rule: chosen.as_ref(), resolver, ..self.clone() }.read(text)
    }

    /// Reads a file. Rule files near it are found too.
    pub fn open(&self, path: &Path) -> Result<Loaded> {
        let file =
            if path.is_dir() { Err(io::Error::other(message!("folder-is-not-a-pattern"))) } else { File::open(path) };
        let loaded = file.map_err(Error::from).and_then(|file| self.for_file(path).read(file));
        let mut loaded = loaded.map_err(|error| error.in_file(path.display()))?;
        let in_name = guesses::periods_in(path.file_name().and_then(|name| name.to_str()));
        loaded.pattern.period_guesses = [&in_name, &*loaded.pattern.period_guesses].concat().into();
        Ok(loaded)
    }

    /// Reads the content of a file.
    pub fn read(&self, mut input: impl Read) -> Result<Loaded> {
        self.read_from(&mut input, false)
    }

    /// Reads one of several patterns. The lines in its errors are counted from the start of them all.
    pub fn read_part(&self, part: &Part) -> Result<Loaded> {
        self.read(&part.text[..]).map_err(|error| match error {
            Error::Syntax { line, cause, .. } => Error::syntax(line + part.lines_before, cause),
            Error::UnknownRule { line, cause } => Error::UnknownRule { line: line + part.lines_before, cause },
            error => error,
        })
    }

    /// Reads a member of an archive, under the size limit for compressed input.
    pub(crate) fn read_member(&self, archive: &mut Archive<impl Read + Seek>, member: &str) -> Result<Loaded> {
        let mut loader = self.clone();
        loader.resolver.texts.extend(archive.rule_files_near(member));
        let input: &mut dyn Read = &mut archive.unpack(member)?;
        loader.read_from(input, true)
    }

    /// Reads the one pattern of the archive that is called `name`.
    pub(crate) fn read_only_member(&self, archive: &mut Archive<impl Read + Seek>, name: &Path) -> Result<Loaded> {
        let member = archive.only_pattern(name)?;
        self.read_member(archive, &member).map_err(|error| error.in_file(printable(&member)))
    }

    fn read_from(&self, input: &mut dyn Read, is_unpacked: bool) -> Result<Loaded> {
        let mut start = Vec::new();
        input.take(image::SIGNATURE_BYTES).read_to_end(&mut start)?;
        if archive::has_signature(&start) {
            if is_unpacked {
                return Err(io::Error::other(message!("nested-zip-unsupported")).into());
            }
            return self.read_only_member(&mut Archive::from_stream(start.chain(input))?, Path::new("NAME.zip"));
        }
        let input = start.chain(input);
        let mut metadata = Metadata::new(self.rule, self.resolver.clone());
        let mut writer = self.universe.store().write(self.progress)?;
        let root = match image::format_of(&start) {
            Some(format) => image::read(input, format, &mut metadata, &mut writer)?,
            None => {
                recognise::read(&mut LineReader::new(input, is_unpacked, self.progress)?, &mut metadata, &mut writer)?
            }
        };
        let rule = metadata.final_rule()?;
        let mut tree = writer.pin(root)?;
        drop(writer);
        let declared = metadata.declared_rule().unwrap_or(&rule).clone();
        if metadata.highest_state.0 > 1 && (self.rule.is_some() || metadata.state_reading != StateReading::Exact) {
            let convert = |state| rule.convert_state(&declared, metadata.state_reading.apply(state));
            tree = tree.map_states(convert, self.progress)?;
        }
        let rule_text = metadata.rule_text().map(String::from);
        let pastes = Pastes::among(&metadata.comments, &metadata.comment_lines)?;
        let Metadata { generation, comments, mut warnings, mut frame, first_cell, written_size, checkpoint, .. } =
            metadata;
        let mut pattern = Pattern { tree, generation, ..Pattern::empty_in(self.universe, rule) };
        pastes.apply(&mut pattern, written_size, |cells| self.read_pasted(cells, &declared), self.progress)?;
        let mut script_frame = viewer::frame_of(&pattern, written_size);
        if let Some(first) = first_cell {
            let by =
                &pattern.rule.in_whole_blocks(&Bounds::spanning(&first, &first), &pattern.generation).corner() - &first;
            if by != Point::default() {
                pattern.tree = pattern.tree.translated(&by, self.progress)?;
                frame = frame.map(|frame| frame.moved_to(&(&frame.corner() + &by)));
                script_frame.origin = by;
            }
        }
        pattern.comments = reframed(&viewer::without_cell_commands(&comments), &script_frame, &Frame::default()).into();
        warnings.extend(pattern.clip(self.progress)?.map(Message::of));
        pattern.warnings = warnings.into();
        pattern.period_guesses = guesses::periods_in(pattern.comments()).into();
        Ok(Loaded { pattern, declared_frame: frame, checkpoint, rule_text })
    }

    /// Reads the cells of a LifeViewer paste, placed from (0, 0). Also returns the size of their rectangle.
    fn read_pasted(&self, cells: &str, rule: &Rule) -> Result<(Pattern, [u64; 2])> {
        let rule = rule.without_grid();
        let mut metadata = Metadata::new(Some(&ChosenRule::Rule(rule.clone())), RuleResolver::default());
        let text = if apgcode::looks_like_code(cells) { cells.into() } else { format!("x = 0, y = 0\n{cells}!") };
        let mut writer = self.universe.store().write(self.progress)?;
        let root =
            recognise::read(&mut LineReader::new(text.as_bytes(), false, self.progress)?, &mut metadata, &mut writer)?;
        let (state, line) = metadata.highest_state;
        if state > rule.last_state() {
            return Err(Error::syntax(line, Error::NoSuchState(state)));
        }
        let pattern = Pattern { tree: writer.pin(root)?, ..Pattern::empty_in(self.universe, rule) };
        let size = metadata.written_size.unwrap_or_else(|| viewer::live_size(&pattern));
        Ok((pattern, size))
    }
}
