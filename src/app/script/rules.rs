//! Calls about the rule and the algorithm.

use lifescope::Rule;
use lifescope::rule::RuleResolver;

use super::algorithm::Algorithm;
use super::call::{Arguments, CallResult};
use super::layer::Step;
use super::session::{Answer, Session, answer};
use crate::document::Action;

impl Session<'_> {
    pub(super) fn rule_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        match name {
            "getrule" => return answer(self.rule_text()),
            "algorithms" => return answer(Algorithm::NAMES.map(|(_, name)| name)),
            "getalgo" => return answer(self.layer().settings.algorithm.name()),
            "setrule" => {
                let text = Some(arguments.text()?).filter(|text| !text.is_empty()).unwrap_or("B3/S23".into());
                let rule = self.rule_named(&text)?;
                let (algorithm, name) = self.layer().settings.algorithm.for_rule(&rule, &text, false);
                self.set_rule(rule, algorithm, name)?;
            }
            "setalgo" => {
                let algorithm = arguments.choice(&Algorithm::NAMES)?;
                let rule = self.now().rule().clone();
                let settings = self.layer().settings.clone();
                match algorithm.name_of(&rule, &settings.rule_name) {
                    _ if algorithm == settings.algorithm => {}
                    Some(name) => self.set_rule(rule, algorithm, name)?,
                    None => {
                        let name = algorithm.default_rule();
                        let default = self.resolver.resolve(name)?;
                        let default = default.checked_on_grid(rule.grid().copied()).unwrap_or(default);
                        self.set_rule(default, algorithm, name.into())?;
                    }
                }
            }
            _ => return Ok(None),
        }
        answer(())
    }

    /// The rule with its grid, as the layer's algorithm writes it.
    pub(super) fn rule_text(&mut self) -> String {
        let grid = self.now().rule().grid().map_or(String::new(), |grid| format!(":{grid}"));
        format!("{}{grid}", self.layer().settings.rule_name)
    }

    fn set_rule(&mut self, rule: Rule, algorithm: Algorithm, name: String) -> CallResult<()> {
        if let (Some(grid), Ok(selection)) = (rule.grid(), self.selection()) {
            self.act(Action::Select(grid.clip(&selection)))?;
        }
        self.edit(self.now().reinterpreted(rule)?)?;
        self.change_layer(|layer| {
            let settings = &mut layer.settings;
            if settings.algorithm != algorithm {
                settings.step = Step::first_of(algorithm);
            }
            settings.algorithm = algorithm;
            settings.rule_name.clone_from(&name);
        });
        self.act(Action::SetColours(Default::default()))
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
}
