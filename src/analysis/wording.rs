//! An identity in words.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_traits::Zero;

use super::identity::{CensusEntry, Growth, Identity, Kind};
use super::pace::Pace;
use crate::built_in::translation::shown_title;
use crate::geometry::{Point, Velocity};
use crate::number::{abbreviated, grouped};

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StillLife => tr!("still-life"),
            Self::Oscillator => tr!("oscillator"),
            Self::Spaceship => tr!("spaceship"),
            Self::Dies => tr!("dies"),
            Self::Settles => tr!("settles"),
            Self::Gun => tr!("gun"),
            Self::Puffer => tr!("puffer"),
            Self::Rake => tr!("rake"),
            Self::Growth => tr!("growth"),
            Self::Unknown => tr!("unknown"),
        })
    }
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(
            "growth-rate",
            cells = message!("count-of-cells", count = abbreviated(&self.cells)),
            generations = message!("count-of-generations", count = abbreviated(&self.generations))
        ))
    }
}

impl Identity {
    /// The period and the displacement of the whole, or else of its source.
    pub fn motion(&self) -> Option<(&BigUint, &(BigInt, BigInt))> {
        let of_source = self.source.as_ref().map(|source| (&source.period, &source.displacement));
        self.period.as_ref().zip(self.displacement.as_ref()).or(of_source)
    }

    /// The velocity of the whole pattern, or else of its source.
    pub fn velocity(&self) -> Option<Velocity> {
        let (period, (x, y)) = self.motion()?;
        Velocity::new(Point::new(x.clone(), y.clone()), period.clone())
    }

    /// The speed of a spaceship, puffer or rake, such as `c/4 diagonal`, `17c/45 orthogonal` or `(2,1)c/6`.
    pub fn speed(&self) -> Option<String> {
        self.pace().map(|pace| pace.to_string())
    }

    /// That speed, as a value.
    pub fn pace(&self) -> Option<Pace> {
        self.motion().and_then(|(period, displacement)| Pace::new(displacement, period))
    }

    /// What it is, in a word or two.
    pub fn kind_in_words(&self) -> String {
        match self.kind {
            Kind::Settles if self.is_methuselah => tr!("methuselah").into(),
            Kind::Settles => tr!("pattern-that-settles").into(),
            Kind::Growth => tr!("other-growth").into(),
            kind => kind.to_string(),
        }
    }

    /// How many cells have each period.
    pub fn cells_by_period(&self) -> BTreeMap<u64, u64> {
        let mut counts = BTreeMap::new();
        for (.., period) in &self.cell_periods {
            *counts.entry(*period).or_default() += 1;
        }
        counts
    }

    /// A label, and the objects that the pattern makes or leaves.
    pub fn objects(&self) -> (&'static str, &[CensusEntry]) {
        self.source.as_ref().map_or((tr!("census"), &self.census), |source| (tr!("output"), &source.output))
    }

    /// Everything that is known except its objects and the periods of its cells, as labels and values.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let start = self.start.as_ref().filter(|&start| Some(start) != self.settles.as_ref() && !start.is_zero());
        let period = self.motion().map(|(period, _)| match &self.source {
            Some(source) if source.output_period != *period => {
                tr!(
                    "period-with-output-period",
                    period = grouped(period),
                    output_period = grouped(&source.output_period)
                )
            }
            _ => grouped(period),
        });
        let moves = self.speed().and(self.motion()).map(|(_, (dx, dy))| format!("({}, {})", grouped(dx), grouped(dy)));
        let population = self.population_range.as_ref().map(|(least, most)| {
            if least == most {
                grouped(least)
            } else {
                tr!("least-to-most", least = grouped(least), most = grouped(most))
            }
        });
        let rounded = |number: f64| (number * 100.0).round() / 100.0;
        let volatility = self.volatility.zip(self.strict_volatility);
        let modulus = if self.kind == Kind::StillLife { None } else { self.modulus.as_ref() };
        let facts = [
            (tr!("fact-kind"), Some(self.kind_in_words())),
            (tr!("fact-name"), self.name.as_deref().map(shown_title)),
            (tr!("fact-period"), period),
            (tr!("fact-mod"), modulus.map(grouped)),
            (tr!("fact-growth"), self.growth.as_ref().map(Growth::to_string)),
            (tr!("fact-speed"), self.speed()),
            (tr!("fact-displacement"), moves),
            (tr!("fact-start"), start.map(|start| tr!("start-generation", start = grouped(start)))),
            (
                tr!("settles"),
                self.settles.as_ref().map(|settles| tr!("settling-generation", settles = grouped(settles))),
            ),
            (tr!("fact-population"), population),
            (tr!("fact-heat"), self.heat.filter(|&heat| heat > 0.0).map(|heat| rounded(heat).to_string())),
            (
                tr!("fact-volatility"),
                volatility
                    .map(|(any, strict)| tr!("volatility-with-strict", any = rounded(any), strict = rounded(strict))),
            ),
            (tr!("fact-apgcode"), self.apgcode.clone()),
            (tr!("fact-least-rule"), self.rule_range.as_ref().map(|range| range.least.to_string())),
            (tr!("fact-greatest-rule"), self.rule_range.as_ref().map(|range| range.greatest.to_string())),
            (tr!("fact-note"), self.note.as_ref().map(ToString::to_string)),
        ];
        facts.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
    }
}
