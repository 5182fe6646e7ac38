//! What running a pattern tells of it.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::analysis::{IdentifyOptions, Identity, Key, Kind, Pace};
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// What a pattern is, as far as that could be found within the library's budget.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Facts {
    /// What it is. One that only comes to repeat later counts as [`Kind::Settles`].
    pub kind: Kind,
    /// Its period, or that of its gun or engine.
    pub period: Option<BigUint>,
    /// The period of what a gun, puffer or rake makes, if that is shorter.
    pub output_period: Option<BigUint>,
    /// Its speed, if it moves.
    pub pace: Option<Pace>,
    /// Its cells: the fewest in any phase if it repeats, and else those that it starts with. It is `None` if the file is
    /// too large to read within the budget.
    pub population: Option<BigUint>,
    /// Its width and height.
    pub size: Option<[BigUint; 2]>,
    /// Its code in the Catagolue census.
    pub apgcode: Option<String>,
    /// The generations until it settles or dies.
    pub lifespan: Option<BigUint>,
    /// What recognises it, with the key that holds for all its phases first.
    pub(super) keys: Vec<Key>,
}

impl Facts {
    /// Finds the facts until `progress` runs out of time. It fails only if `overall` is cancelled.
    pub(super) fn of(pattern: &Pattern, progress: &Progress, overall: &Progress) -> Result<Self> {
        let identity = pattern.identify_with(&IdentifyOptions::new().briefly(), progress);
        overall.check()?;
        let identity = identity.unwrap_or_else(|_| Identity::default());
        let onset = identity.settles.as_ref().or(identity.start.as_ref());
        let lifespan = onset.filter(|&onset| *onset > pattern.generation).map(|onset| onset - &pattern.generation);
        let facts = Self {
            population: Some(pattern.live_population()),
            size: pattern.bounds().map(|bounds| [bounds.width, bounds.height]),
            keys: identity.keys.clone(),
            ..Self::default()
        };
        if lifespan.is_some() {
            return Ok(Self {
                kind: if identity.kind == Kind::Dies { Kind::Dies } else { Kind::Settles },
                lifespan,
                ..facts
            });
        }
        let period = identity.motion().map(|(period, _)| period.clone());
        Ok(Self {
            kind: identity.kind,
            output_period: identity
                .source
                .as_ref()
                .map(|it| it.output_period.clone())
                .filter(|it| Some(it) != period.as_ref()),
            period,
            pace: identity.pace(),
            population: identity.population_range.map(|(least, _)| least).or(facts.population.clone()),
            apgcode: identity.apgcode,
            ..facts
        })
    }

    /// Whether more time might have told more.
    pub fn is_undecided(&self) -> bool {
        matches!(self.kind, Kind::Unknown | Kind::Growth)
    }

    /// Whether it is small, and takes long to settle or die.
    pub fn is_methuselah(&self) -> bool {
        self.population
            .as_ref()
            .zip(self.lifespan.as_ref())
            .is_some_and(|(cells, life)| Identity::is_methuselahs(cells, life))
    }
}
