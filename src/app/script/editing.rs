//! Calls that read, edit and run the cells.

use lifescope::rule::RuleResolver;
use lifescope::workspace::Workspace;
use lifescope::{Error, FillSymmetry, PasteMode, Pattern, Point, RandomFill, Rule, Transform};
use num_bigint::{BigInt, BigUint};
use serde_json::json;

use super::call::{Arguments, CallResult, cells_text, rectangle_text, refused};
use super::layer::Content;
use super::session::{Answer, Session, answer};
use crate::document::{Action, ActionError, Document, Edit, Snapshot};

impl Session<'_> {
    pub(super) fn editing_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        let Content { now, selection, base, exponent, .. } = self.content();
        match name {
            "limits" => {
                let ends = |axis| Some(now.rule().grid()?.range(axis)?).map(|range| [range.start, range.end]);
                return answer(json!([now.rule().state_count(), now.rule().grid().map(|_| [ends(0), ends(1)])]));
            }
            "getcells" => {
                let part = arguments.rectangle()?.map(|area| now.cropped(&area)).transpose()?;
                return answer(part.map_or(Ok("".into()), |part| cells_text(&part))?);
            }
            "evolve" => {
                let cells = self.blank().with_cells(arguments.cells()?)?;
                return answer(cells_text(&cells.advanced(arguments.number::<BigUint>()?)?)?);
            }
            "getclip" => return self.clipboard_cells(),
            "getrect" => return answer(rectangle_text(now.bounds().as_ref())),
            "getselrect" => return answer(rectangle_text(selection.as_ref())),
            "getgen" => return answer(now.generation().to_string()),
            "getpop" => return answer(now.population().to_string()),
            "empty" => return answer(now.is_empty()),
            "getrule" => return answer(now.rule().to_string()),
            "getalgo" => return answer(now.rule().golly_algorithm()),
            "getstep" => return answer(*exponent),
            "getbase" => return answer(*base),
            "setstep" => self.layer().content.exponent = arguments.number()?,
            "setbase" => self.layer().content.base = arguments.number::<u32>()?.max(2),
            "setcells" => {
                let edited = now.with_cells(arguments.cells()?)?;
                self.changing().edit(edited);
            }
            "setrule" => {
                let (text, mut edited) = (arguments.text()?, now.clone());
                edited.set_rule(if text.is_empty() { Default::default() } else { self.rule_named(&text)? })?;
                self.changing().edit(edited);
            }
            "new" => {
                let title = Some(arguments.text()?).filter(|it| !it.is_empty()).unwrap_or(self.content().name.clone());
                self.replace(self.blank(), None).rename(&title);
                self.look(Default::default());
            }
            "run" => self.run(arguments.number::<BigInt>()?.try_into().unwrap_or_default())?,
            "step" => self.run(self.content().step().ok_or(Error::TooLarge)?)?,
            "reset" => self.changing().reset(),
            "setgen" => {
                let (number, is_relative) = arguments.punctuated()?;
                let generation = if is_relative { number + BigInt::from(now.generation().clone()) } else { number };
                let generation = generation.try_into().unwrap_or_default();
                let renumbered = self.performed([Action::SetGeneration(generation)])?.pattern;
                self.changing().restart(renumbered);
            }
            "select" => {
                let area = arguments.rectangle()?;
                let area = area.and_then(|area| now.rule().grid().map_or(Some(area.clone()), |grid| grid.clip(&area)));
                self.changing().selection = area;
            }
            "shrink" => {
                let inside = now.cropped(selection.as_ref().ok_or(ActionError::NoSelection)?)?.bounds();
                if arguments.number_or(0u8)? != 0 || inside.is_some() {
                    self.changing().selection = inside;
                }
            }
            _ => return self.selection_call(name, arguments),
        }
        answer(())
    }

    /// These are the window's own actions.
    fn selection_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        use Transform::*;
        let edit = |edit| vec![Action::Edit(edit)];
        let actions = match name {
            "copy" => vec![Action::Copy],
            "cut" => edit(Edit::Cut),
            "clear" if arguments.choice(&[(true, "0"), (false, "1")])? => edit(Edit::ClearInside),
            "clear" => edit(Edit::ClearOutside),
            "flip" => edit(Edit::Transform(arguments.choice(&[(FlipLeftRight, "0"), (FlipTopBottom, "1")])?)),
            "rotate" => edit(Edit::Transform(arguments.choice(&[(RotateClockwise, "0"), (RotateAnticlockwise, "1")])?)),
            "advance" if arguments.choice(&[(true, "0"), (false, "1")])? => edit(Edit::Advance(arguments.number()?)),
            "advance" => edit(Edit::AdvanceOutside(arguments.number()?)),
            "paste" => {
                let corner = Point { x: arguments.number()?, y: arguments.number()? };
                let modes = [
                    (PasteMode::And, "and"),
                    (PasteMode::Copy, "copy"),
                    (PasteMode::Or, "or"),
                    (PasteMode::Xor, "xor"),
                ];
                vec![Action::Paste, Action::Edit(Edit::Place { corner, mode: arguments.choice(&modes)? })]
            }
            "randfill" => {
                let percent @ 1..=100 = arguments.number()? else {
                    return refused("the percentage must be from 1 to 100");
                };
                let soup = RandomFill { percent, seed: fastrand::u64(..), symmetry: FillSymmetry::None };
                edit(Edit::Fill(self.content().selection.clone().ok_or(ActionError::NoSelection)?, soup))
            }
            _ => return Ok(None),
        };
        let (Snapshot { pattern, selection, .. }, content) = (self.performed(actions)?, self.changing());
        content.selection = selection;
        content.edit(pattern);
        answer(())
    }

    /// What the actions make of the current layer.
    fn performed(&self, actions: impl IntoIterator<Item = Action>) -> CallResult<Snapshot> {
        let mut document = Document::new(Workspace::of(self.content().now.clone()), self.group);
        for action in [Action::Select(self.content().selection.clone())].into_iter().chain(actions) {
            document.apply(&action, &self.progress)?;
        }
        Ok(document.snapshot())
    }

    /// A rule file that came with a pattern keeps its name. Any other is read again, since a script may have rewritten it.
    fn rule_named(&mut self, text: &str) -> CallResult<Rule> {
        let is_local = |rule: &Rule| rule.file().is_some_and(|file| file.came_with_pattern);
        let present = self.content().now.rule().clone();
        if is_local(&present) && !self.rules_beside_script.contains(&present.without_grid()) {
            self.patterns_rules.retain(|known| *known != present);
            self.patterns_rules.insert(0, present);
        }
        let known_rules = self.patterns_rules.clone();
        let away_from_script = RuleResolver { known_rules, pattern_folders: Vec::new(), ..self.resolver.clone() };
        let is_patterns = |rule: &Rule| self.patterns_rules.iter().any(|it| it.without_grid() == rule.without_grid());
        if !self.patterns_rules.is_empty()
            && let Some(rule) = away_from_script.resolve(text).ok().filter(is_patterns)
        {
            return Ok(rule);
        }
        let rule = self.resolver.resolve(text)?;
        if is_local(&rule) && !self.rules_beside_script.contains(&rule.without_grid()) {
            self.rules_beside_script.push(rule.without_grid());
        }
        Ok(rule)
    }

    fn clipboard_cells(&self) -> Answer {
        let paste = self.performed([Action::Paste])?.floating.ok_or(ActionError::NothingToPaste)?;
        let frame = paste.cutout.frame();
        let cells = paste.cutout.cells().translated(-&frame.x, -&frame.y)?;
        answer(json!([format!("{} {}", frame.width, frame.height), cells_text(&cells)?, cells.rule().state_count()]))
    }

    fn run(&mut self, generations: BigUint) -> CallResult<()> {
        let later = self.content().now.advanced(generations)?;
        self.changing().arrive(later);
        Ok(())
    }

    pub(super) fn replace(&mut self, pattern: Pattern, path: Option<std::path::PathBuf>) -> &mut Content {
        let content = self.changing();
        let version = content.version;
        *content = Content::new(pattern, path);
        (content.version, content.is_replaced) = (version, true);
        content
    }
}
