//! Giving out the short numbers that stand for rules and long steps in a branch's results.
//!
//! A number is never given twice. When they run out, all results must be forgotten and the count restarted.

use num_bigint::BigUint;

use super::results::{ResultKind, RuleTag, StepTag};
use crate::rule::Rule;

/// A rule from a file may be large, so only the latest few are kept to be recognised again.
const MAX_RULES: usize = 16;

#[derive(Default)]
pub(super) struct Labels {
    /// The latest rules with their tags. The most recently used is last.
    rules: Vec<((Rule, ResultKind), RuleTag)>,
    tags_given: usize,
    long_step: BigUint,
    long_step_tags_given: u32,
}

impl Labels {
    pub fn are_used_up(&self) -> bool {
        self.tags_given > u8::MAX.into() || self.long_step_tags_given + 1 == StepTag::LONG_COUNT
    }

    pub fn has_one_rule(&self) -> bool {
        self.tags_given == 1
    }

    /// The tag for a rule. The rule's grid is ignored, since edges are handled outside HashLife and change no result.
    pub fn rule_tag(&mut self, rule: &Rule, kind: ResultKind) -> RuleTag {
        let rule = (rule.without_edges(), kind);
        let known = self.rules.extract_if(.., |(known, _)| *known == rule).next();
        let tag = known.map_or(RuleTag(self.tags_given as u8), |(_, tag)| tag);
        self.tags_given = self.tags_given.max(usize::from(tag.0) + 1);
        self.rules.push((rule, tag));
        self.rules.drain(..self.rules.len().saturating_sub(MAX_RULES));
        tag
    }

    /// The tag for those parts of a step of `generations` that are too long to be tagged with their length.
    pub fn long_step_tag(&mut self, generations: &BigUint) -> StepTag {
        if generations.bits() > StepTag::SHORT_BITS && self.long_step != *generations {
            self.long_step.clone_from(generations);
            self.long_step_tags_given += 1;
        }
        StepTag::long(self.long_step_tags_given)
    }
}
