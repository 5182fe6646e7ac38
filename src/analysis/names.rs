//! Naming an object after the built-in pattern that has its code.

use ahash::{AHashMap, AHashSet};

use super::cycle::Cycle;
use super::object::Object;
use crate::error::Result;
use crate::format::Loader;
use crate::geometry::Point;
use crate::library;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;

/// Finds objects' titles in the built-in library, which it loads one period at a time.
pub struct ObjectNames {
    /// An open plane, which supplies the rule and the store.
    template: Pattern,
    /// Titles by apgcode, for the built-in patterns whose period is in `periods`.
    titles: AHashMap<String, String>,
    periods: AHashSet<u64>,
}

impl ObjectNames {
    pub fn new(pattern: &Pattern) -> Self {
        Self { template: pattern.on_open_plane(), titles: AHashMap::new(), periods: AHashSet::new() }
    }

    pub fn of(&mut self, apgcode: &str, progress: &Progress) -> Result<Option<String>> {
        let prefix = apgcode.split('_').next().unwrap_or_default();
        let period = if prefix.starts_with("xs") { 1 } else { prefix[2..].parse().unwrap_or(0) };
        if !self.periods.contains(&period) {
            self.load_period(period, progress)?;
            self.periods.insert(period);
        }
        Ok(self.titles.get(apgcode).cloned())
    }

    fn load_period(&mut self, period: u64, progress: &Progress) -> Result<()> {
        let known = library::with_period(period, &Loader::new(self.template.universe(), progress))?;
        // As in Catagolue, a code keeps its name from Life under other rules, unless it has one of its own there.
        let (own, others): (Vec<_>, Vec<_>) = known.into_iter().partition(|known| known.rule == self.template.rule);
        for phase in own.into_iter().chain(others.into_iter().filter(|known| known.rule == Rule::default())) {
            // An apgcode records whether an object moves, but not how far, so any displacement will do for a ship.
            let displacement = Point::new(u8::from(library::field(&phase, "Moves").is_some()), 0);
            let title = phase.comments().next().unwrap_or_default().into();
            let cycle = Cycle { phase, period: period.into(), displacement, population_range: None };
            if let Some(code) = Object::of(&cycle, &Point::default(), progress)?.and_then(|object| object.apgcode()) {
                self.titles.entry(code).or_insert(title);
            }
        }
        Ok(())
    }
}
