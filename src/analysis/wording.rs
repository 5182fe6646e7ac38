//! An identity in words.

use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::growth::Growth;
use super::identity::{Identity, Kind};
use crate::geometry::{Point, Velocity};
use crate::number::{counted, grouped};

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StillLife => "still life",
            Self::Oscillator => "oscillator",
            Self::Spaceship => "spaceship",
            Self::Dies => "dies",
            Self::Unknown => "unknown",
        })
    }
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "by {} every {}", counted(&self.cells, "cell"), counted(&self.generations, "generation"))
    }
}

impl Identity {
    pub(crate) fn velocity(&self) -> Option<Velocity> {
        let (x, y) = self.displacement.clone()?;
        Velocity::new(Point { x, y }, self.period.clone()?)
    }

    /// A spaceship's speed, such as `c/4 diagonal`, `17c/45 orthogonal` or `(2,1)c/6`.
    pub fn speed(&self) -> Option<String> {
        let ((dx, dy), period) = self.displacement.as_ref().zip(self.period.as_ref())?;
        let (dx, dy) = (dx.magnitude(), dy.magnitude());
        let common = dx.gcd(dy).gcd(period);
        let [far, near, period] = [dx.max(dy), dx.min(dy), period].map(|number| number / &common);
        let unless_one =
            |number: &BigUint, before| if number.is_one() { String::new() } else { format!("{before}{number}") };
        let (cells, per) = (unless_one(&far, ""), unless_one(&period, "/"));
        (!far.is_zero()).then(|| match near {
            _ if near.is_zero() => format!("{cells}c{per} orthogonal"),
            _ if near == far => format!("{cells}c{per} diagonal"),
            _ => format!("({far},{near})c{per}"),
        })
    }

    /// Everything that is known except the census, as labels and values.
    pub(crate) fn facts(&self) -> Vec<(&'static str, String)> {
        let start = self.start.as_ref().filter(|&start| Some(start) != self.settles.as_ref() && !start.is_zero());
        let range = self.population_range.as_ref();
        let gun_period = self.growth.as_ref().and_then(|growth| growth.gun_period.clone());
        let kind = match self.kind {
            Kind::Unknown if gun_period.is_some() => Some("gun".into()),
            Kind::Unknown if self.settles.is_some() || self.growth.is_some() => None,
            kind => Some(kind.to_string()),
        };
        let facts = [
            ("kind", kind),
            ("name", self.name.clone()),
            ("period", self.period.as_ref().map(grouped).or(gun_period.as_ref().map(grouped))),
            ("grows", self.growth.as_ref().map(Growth::to_string)),
            ("speed", self.speed()),
            (
                "moves",
                self.speed()
                    .and(self.displacement.as_ref())
                    .map(|(dx, dy)| format!("({}, {})", grouped(dx), grouped(dy))),
            ),
            ("from", start.map(|start| format!("generation {}", grouped(start)))),
            ("settles", self.settles.as_ref().map(|settles| format!("at generation {}", grouped(settles)))),
            (
                "population",
                range.map(|(least, most)| {
                    if least == most { grouped(least) } else { format!("{} to {}", grouped(least), grouped(most)) }
                }),
            ),
            ("heat", self.heat.filter(|&heat| heat > 0.0).map(|heat| ((heat * 100.0).round() / 100.0).to_string())),
            ("apgcode", self.apgcode.clone()),
            ("note", self.remark.clone()),
        ];
        facts.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
    }
}
