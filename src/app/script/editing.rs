//! Calls that read, edit and run the cells.

use lifescope::rule::RuleResolver;
use lifescope::{Error, FillSymmetry, PasteMode, Point, RandomFill, Rule, Transform};
use num_bigint::{BigInt, BigUint};
use serde_json::json;

use super::call::{Arguments, CallResult, cells_text, rectangle_text, refused};
use super::session::{Answer, Session, answer};
use crate::document::{Action, ActionError, Destination, Edit};

impl Session<'_> {
    pub(super) fn editing_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        let now = self.now();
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
                let cells = now.blank().with_cells(arguments.cells()?)?;
                return answer(cells_text(&cells.advanced(arguments.number::<BigUint>()?)?)?);
            }
            "getclip" => return self.clipboard_cells(),
            "getrect" => return answer(rectangle_text(now.bounds().as_ref())),
            "getselrect" => return answer(rectangle_text(self.selection().ok().as_ref())),
            "getgen" => return answer(now.generation().to_string()),
            "getpop" => return answer(now.population().to_string()),
            "empty" => return answer(now.is_empty()),
            "getrule" => return answer(now.rule().to_string()),
            "getalgo" => return answer(now.rule().golly_algorithm()),
            "getstep" => return answer(self.layer().step.exponent),
            "getbase" => return answer(self.layer().step.base),
            "setstep" => {
                let exponent = arguments.number()?;
                self.change_layer(|layer| layer.step.exponent = exponent);
            }
            "setbase" => {
                let base = arguments.number::<u32>()?.max(2);
                self.change_layer(|layer| layer.step.base = base);
            }
            "setcells" => self.act(Action::Edit(Edit::Cells(now.with_cells(arguments.cells()?)?)))?,
            "setrule" => {
                let text = arguments.text()?;
                let mut edited = now;
                edited.set_rule(if text.is_empty() { Rule::default() } else { self.rule_named(&text)? })?;
                self.act(Action::Edit(Edit::Cells(edited)))?;
            }
            "new" => {
                let title = Some(arguments.text()?).filter(|it| !it.is_empty()).unwrap_or(self.layer().name.clone());
                self.replace(now.blank(), None)?;
                self.rename(&title)?;
                self.look(Default::default());
            }
            "run" => self.run(arguments.number::<BigInt>()?.try_into().unwrap_or_default())?,
            "step" => {
                let generations = self.layer().step.generations().ok_or(Error::TooLarge)?;
                self.run(generations)?;
            }
            "reset" => self.document().lock().reset_for_script(&self.progress)?,
            "setgen" => {
                let (number, is_relative) = arguments.punctuated()?;
                let generation = if is_relative { number + BigInt::from(now.generation().clone()) } else { number };
                self.act(Action::SetGeneration(generation.try_into().unwrap_or_default()))?;
                self.act(Action::MakeStart)?;
            }
            "select" => {
                let area = arguments.rectangle()?;
                let area = area.and_then(|area| now.rule().grid().map_or(Some(area.clone()), |grid| grid.clip(&area)));
                self.act(Action::Select(area))?;
            }
            "shrink" => {
                let inside = now.cropped(&self.selection()?)?.bounds();
                if arguments.number_or(0u8)? != 0 || inside.is_some() {
                    self.act(Action::Select(inside))?;
                }
            }
            _ => return self.selection_call(name, arguments),
        }
        answer(())
    }

    fn selection_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        use Transform::*;
        let edit = Action::Edit;
        let action = match name {
            "copy" => Action::Copy,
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
                let place = edit(Edit::Place { corner, mode: arguments.choice(&modes)? });
                return self.with_paste(|session| session.act(place)).and_then(answer);
            }
            "randfill" => {
                let percent @ 1..=100 = arguments.number()? else {
                    return refused("the percentage must be from 1 to 100");
                };
                let soup = RandomFill { percent, seed: fastrand::u64(..), symmetry: FillSymmetry::None };
                edit(Edit::Fill(self.selection()?, soup))
            }
            _ => return Ok(None),
        };
        answer(self.act(action)?)
    }

    /// Does `work` with the clipboard's cells as a floating paste, and leaves none behind.
    fn with_paste<T>(&self, work: impl FnOnce(&Self) -> CallResult<T>) -> CallResult<T> {
        self.act(Action::Paste)?;
        let outcome = work(self);
        self.act(Action::CancelPaste).and(outcome)
    }

    /// Finds the rule that `setrule` names. A rule file that came with a pattern can still be found by its name. Any
    /// other is read again, since the script may have rewritten it.
    fn rule_named(&mut self, text: &str) -> CallResult<Rule> {
        let is_local = |rule: &Rule| rule.file().is_some_and(|file| file.came_with_pattern);
        let present = self.now().rule().clone();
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
        let paste = self.with_paste(|session| Ok(session.document().lock().floating_paste().cloned()))?;
        let paste = paste.ok_or(ActionError::NothingToPaste)?;
        let frame = paste.cutout.frame();
        let cells = paste.cutout.cells().translated(-&frame.x, -&frame.y)?;
        answer(json!([format!("{} {}", frame.width, frame.height), cells_text(&cells)?, cells.rule().state_count()]))
    }

    /// Advances the current layer. A script expects to run the cells that it sees, so any edits at later generations
    /// are set aside first.
    fn run(&self, generations: BigUint) -> CallResult<()> {
        self.act(Action::DropLaterEdits)?;
        self.act(Action::Travel(Destination::By(generations.into()), None))
    }
}
