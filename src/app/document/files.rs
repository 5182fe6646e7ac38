//! Opening and saving.

use std::fs::File;
use std::path::{Path, PathBuf};

use lifescope::format::{self, FileStamp, Loaded, is_same_file};
use lifescope::library::{self, Collections, Installed};
use lifescope::rule::{ChosenRule, RuleText};
use lifescope::{Comment, CommentKind, Error, Message, Pattern, Progress, Rule};

use super::copy_paste::ClipboardContent;
use super::state::SourceFile;
use super::{ActionError, ActionResult, Document, DocumentEvent, View, Workspace};

impl Document {
    pub(super) fn open(&mut self, path: &Path, rule: Option<&ChosenRule>) -> ActionResult {
        let stamp = FileStamp::of(path);
        let workspace = if Workspace::is_at(path) {
            Workspace::open(path, self.now.universe(), &Progress::current())?
        } else if let Some(text) = rule_at(path).map_err(|error| error.in_file(path.display()))? {
            let rule = self.install(text, path.display())?;
            self.finish_opening(Workspace::of(Pattern::empty_in(self.now.universe(), rule)), None, true);
            return Ok(());
        } else {
            match library::open(&self.loader(rule, &Progress::current()), path) {
                Err(error) if error.is_unknown_rule() => {
                    self.events.push(DocumentEvent::UnknownRule { path: path.into(), error });
                    return Ok(());
                }
                loaded => self.workspace_of(loaded?),
            }
        };
        self.finish_opening(workspace, Some(path), true);
        let source = &mut self.sources[self.source];
        source.holds_start = rule.is_none();
        source.stamp = stamp;
        Ok(())
    }

    pub(super) fn replace_with(&mut self, pattern: &Pattern, path: Option<PathBuf>) {
        let workspace = Workspace::of(pattern.clone());
        let saved = path.is_some().then(|| workspace.timeline.revision());
        let stamp = path.as_deref().and_then(FileStamp::of);
        self.replace_pattern(
            message!("undo-open"),
            workspace,
            SourceFile { path, saved, stamp, ..SourceFile::default() },
        );
    }

    pub(super) fn open_clipboard(&mut self) -> ActionResult {
        match self.read_clipboard()? {
            ClipboardContent::Pattern(loaded) => self.open_pattern(loaded.pattern),
            ClipboardContent::Several(post) => self.events.push(DocumentEvent::FoundPatterns(post)),
            ClipboardContent::Rule(rule) => self.open_pattern(Pattern::empty_in(self.now.universe(), rule)),
        }
        Ok(())
    }

    pub(super) fn open_pattern(&mut self, pattern: Pattern) {
        let workspace = self.workspace_of(pattern.into());
        self.finish_opening(workspace, None, true);
    }

    pub(super) fn recover(
        &mut self,
        workspace: &Path,
        path: Option<&Path>,
        is_unsaved: bool,
        stamp: Option<FileStamp>,
    ) -> ActionResult {
        self.finish_opening(Workspace::open(workspace, self.now.universe(), &Progress::current())?, path, !is_unsaved);
        self.sources[self.source].stamp = stamp;
        Ok(())
    }

    /// Installs a rule file in the user's rules folder. `source` says where the text came from, for error messages.
    pub(super) fn install(&mut self, text: RuleText, source: impl ToString) -> ActionResult<Rule> {
        let folder = self.group.rule_folder.as_ref().ok_or(ActionError::NoRuleFolder)?;
        let Installed { rule, replaced } =
            library::install_rule(text, folder).map_err(|error| error.in_file(source.to_string()))?;
        self.events.push(match replaced {
            None => DocumentEvent::Note(message!("rule-installed", rule)),
            Some(old) => DocumentEvent::Warning(message!("rule-replaced", rule, old = old.display())),
        });
        self.events.extend(rule.file().iter().flat_map(|file| file.warnings.clone()).map(DocumentEvent::Warning));
        Ok(rule)
    }

    fn workspace_of(&mut self, loaded: Loaded) -> Workspace {
        self.events.extend(loaded.pattern.warnings().iter().cloned().map(DocumentEvent::Warning));
        Workspace::of(loaded.pattern)
    }

    fn finish_opening(&mut self, workspace: Workspace, path: Option<&Path>, is_saved: bool) {
        let path = path.map(Path::to_path_buf);
        self.events.insert(0, DocumentEvent::Opened { path: path.clone(), view: workspace.view.clone() });
        let saved = is_saved.then(|| workspace.timeline.revision());
        let was_unused = self.undo.is_empty() && self.timeline.is_blank();
        self.replace_pattern(message!("undo-open"), workspace, SourceFile { path, saved, ..SourceFile::default() });
        // Opening into an unused tab needs no undo entry, since undoing would only leave the tab empty.
        if was_unused {
            self.undo.clear();
        }
    }

    pub(super) fn save_to_library(&mut self, collections: &Collections, title: &str) -> ActionResult {
        let pattern = match self.selection {
            Some(_) => self.now.with_cells_of(self.selected()?.cells())?,
            None => self.now.clone(),
        };
        // A rule may alternate, so its phase is kept.
        let pattern = pattern.with_generation(self.now.phase()).with_comments([Comment::new(CommentKind::Name, title)]);
        if pattern.bounds().is_none() {
            return Err(ActionError::NoCells);
        }
        let (path, warning) = collections.save(&pattern, title, &Progress::current())?;
        self.events.push(DocumentEvent::SavedToLibrary(path));
        self.events.extend(warning.map(DocumentEvent::Warning));
        Ok(())
    }

    pub(super) fn save(&mut self, path: &Path, view: &View) -> ActionResult {
        if !Workspace::is_named_by(path) {
            return self.save_pattern(&self.now.clone(), path);
        }
        self.snapshot().workspace(view.clone()).save(path, &Progress::current())?;
        self.finish_saving(path, Vec::new());
        Ok(())
    }

    pub(super) fn save_latest_edit(&mut self, path: &Path) -> ActionResult {
        let edit = self.timeline.latest_edit(self.now.generation()).clone();
        self.save_pattern(&edit.with_comments(self.timeline.comments().clone()), path)
    }

    fn save_pattern(&mut self, pattern: &Pattern, path: &Path) -> ActionResult {
        let warning = format::save(pattern, path, &Progress::current())?;
        self.finish_saving(path, format::losses(pattern, format::choose(path)?.0));
        self.events.extend(warning.map(DocumentEvent::Warning));
        Ok(())
    }

    fn finish_saving(&mut self, path: &Path, losses: Vec<Message>) {
        let path = path.to_path_buf();
        let stamp = FileStamp::of(&path);
        // Undo can bring back any earlier source with this path, but the file no longer holds that source's pattern.
        for source in self.sources.iter_mut().filter(|it| it.path.as_ref().is_some_and(|old| is_same_file(old, &path)))
        {
            source.saved = None;
            source.holds_start = false;
            source.stamp = stamp;
        }
        self.events.push(DocumentEvent::Saved(path.clone()));
        match losses.into_iter().reduce(|first, second| message!("first-and-second", first, second)) {
            Some(lost) => {
                self.events.push(DocumentEvent::Warning(message!("saved-in-part", name = path.display(), lost)))
            }
            None => {
                let saved = Some(self.timeline.revision());
                self.sources[self.source] = SourceFile { path: Some(path), saved, stamp, ..SourceFile::default() };
            }
        }
    }
}

/// The rule file at `path`, unless that is a pattern, an archive or a name in the library.
fn rule_at(path: &Path) -> Result<Option<RuleText>, Error> {
    if !path.is_file() {
        return Ok(None);
    }
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rule")) {
        return RuleText::read(File::open(path)?, String::new()).map(|text| Some(RuleText { origin: None, ..text }));
    }
    // Whatever is wrong with another kind of file, its own reader will say.
    Ok(format::lone_rule(File::open(path)?, &Progress::current()).unwrap_or(None))
}
