//! Naming a pattern or an object after the built-in pattern that is the same.

use ahash::{AHashMap, AHashSet};
use num_bigint::BigUint;

use super::cycle::Cycle;
use super::identity::Growth;
use super::keys::Key;
use super::object::Object;
use crate::built_in::{self, Named, field};
use crate::error::Result;
use crate::format::Loader;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;

/// The built-in patterns that have a line which `is_wanted`, in the universe of `template`.
fn built_in_with(
    template: &Pattern,
    progress: &Progress,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<(Named, Pattern)>> {
    let loader = Loader::new(template.universe(), progress);
    let has_line =
        |text: &[u8]| str::from_utf8(text).is_ok_and(|text| text.lines().any(|line| is_wanted(line.trim_end())));
    let read = |(_, entry, text)| {
        let pattern = loader.read_built_in(text)?.pattern;
        let title = pattern.comments().next().unwrap_or_default().into();
        Ok((Named { title, entry }, pattern))
    };
    built_in::all().filter(|it| has_line(it.2)).map(read).collect()
}

/// The built-in pattern that has these very cells, whose key is `key`.
pub fn of_shape(pattern: &Pattern, key: Key, progress: &Progress) -> Result<Option<Named>> {
    let Some(bounds) = pattern.bounds().filter(|it| it.width.bits().max(it.height.bits()) < 32) else {
        return Ok(None);
    };
    let headers =
        [[&bounds.width, &bounds.height], [&bounds.height, &bounds.width]].map(|[x, y]| format!("x = {x}, y = {y},"));
    for (named, known) in built_in_with(pattern, progress, |line| headers.iter().any(|it| line.starts_with(it)))? {
        if Key::of_pattern(&known)? == Some(key) {
            return Ok(Some(named));
        }
    }
    Ok(None)
}

/// The built-in patterns under the rule of `template` that claim to grow at this rate.
pub fn with_growth(template: &Pattern, growth: &Growth, progress: &Progress) -> Result<Vec<(Named, Pattern)>> {
    let has_rate = |claim: &str| {
        let numbers = Vec::from_iter(claim.split(' ').filter_map(|word| word.replace(',', "").parse::<BigUint>().ok()));
        matches!(&numbers[..], [cells, generations] if cells * &growth.generations == &growth.cells * generations)
    };
    let mut found = built_in_with(template, progress, |line| line.strip_prefix("#C Gains: ").is_some_and(has_rate))?;
    found.retain(|(_, known)| known.rule == template.rule);
    Ok(found)
}

/// Finds objects among the built-in patterns, which it loads one period at a time.
pub struct ObjectNames {
    /// An open plane, which supplies the rule and the store.
    template: Pattern,
    /// The built-in patterns whose period is in `periods`, by apgcode.
    named: AHashMap<String, Named>,
    periods: AHashSet<u64>,
    is_silent: bool,
}

impl ObjectNames {
    pub fn new(pattern: &Pattern) -> Self {
        Self { template: pattern.on_open_plane(), named: AHashMap::new(), periods: AHashSet::new(), is_silent: false }
    }

    /// Makes it name nothing, which takes no time.
    pub fn silent_if(self, is_silent: bool) -> Self {
        Self { is_silent, ..self }
    }

    pub fn of(&mut self, apgcode: &str, progress: &Progress) -> Result<Option<Named>> {
        let prefix = apgcode.split('_').next().unwrap_or_default();
        let period = if prefix.starts_with("xs") { 1 } else { prefix[2..].parse().unwrap_or(0) };
        if !self.periods.contains(&period) && !self.is_silent {
            self.load_period(period, progress)?;
            self.periods.insert(period);
        }
        Ok(self.named.get(apgcode).cloned())
    }

    fn load_period(&mut self, period: u64, progress: &Progress) -> Result<()> {
        let claim = format!("#C Period: {period}");
        let known = built_in_with(&self.template, progress, |line| line == claim)?;
        // As in Catagolue, a code keeps its name from Life under other rules, unless it has one of its own there.
        let (own, others): (Vec<_>, Vec<_>) = known.into_iter().partition(|known| known.1.rule == self.template.rule);
        for (named, phase) in own.into_iter().chain(others.into_iter().filter(|known| known.1.rule == Rule::default()))
        {
            // An apgcode records whether an object moves, but not how far, so any displacement will do for a ship.
            let displacement = Point::new(u8::from(field(&phase, "Moves").is_some()), 0);
            let cycle = Cycle { phase, period: period.into(), displacement, population_range: None };
            if let Some(code) = Object::of(&cycle, &Point::default(), progress)?.and_then(|object| object.apgcode()) {
                self.named.entry(code).or_insert(named);
            }
        }
        Ok(())
    }
}
