//! Golly's algorithms.
//!
//! lifescope chooses its own methods, but scripts rely on what else an algorithm decides: the base of the step, the
//! rules that can be set, and how a rule is written.

use lifescope::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    QuickLife,
    HashLife,
    Generations,
    LargerThanLife,
    JvN,
    Super,
    RuleLoader,
}

impl Algorithm {
    /// In the order in which Golly tries them.
    pub const NAMES: [(Self, &str); 7] = [
        (Self::QuickLife, "QuickLife"),
        (Self::HashLife, "HashLife"),
        (Self::Generations, "Generations"),
        (Self::LargerThanLife, "Larger than Life"),
        (Self::JvN, "JvN"),
        (Self::Super, "Super"),
        (Self::RuleLoader, "RuleLoader"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// Whether it keeps a quadtree, and so reads macrocell files.
    fn hashes(self) -> bool {
        !matches!(self, Self::QuickLife | Self::LargerThanLife)
    }

    /// Whether its default rule has more than two states.
    pub fn has_many_states(self) -> bool {
        matches!(self, Self::Generations | Self::JvN | Self::Super)
    }

    pub fn default_base(self) -> u32 {
        if self.hashes() { 8 } else { 10 }
    }

    /// The rule that Golly changes to when this algorithm cannot run the present one.
    pub fn default_rule(self) -> &'static str {
        match self {
            Self::QuickLife | Self::HashLife | Self::RuleLoader => "B3/S23",
            Self::Generations => "12/34/3",
            Self::LargerThanLife => "R1,C0,M0,S2..3,B3..3,NM",
            Self::JvN => "JvN29",
            Self::Super => "LifeSuper",
        }
    }

    /// What this algorithm calls `rule`, which was written as `text`. It is `None` if the algorithm refuses that text.
    /// The name has no grid.
    pub fn name_of(self, rule: &Rule, text: &str) -> Option<String> {
        let text = text.split(':').next().unwrap_or_default().trim();
        let canonical = rule.without_grid().to_string();
        let is_generations = text.matches('/').count() == 2;
        match (rule.golly_algorithm(), self) {
            (Some(needed), _) if needed == self.name() => Some(canonical),
            // Golly has these as rule files.
            (Some(_), Self::RuleLoader) if canonical == "LifeHistory" => Some(canonical),
            (None, _) if text == "Life" => (self == Self::RuleLoader).then(|| text.into()),
            (None, Self::Generations) if is_generations => {
                let counts = canonical.trim_end_matches(['H', 'V']);
                let (birth, survival) = counts.strip_prefix('B')?.split_once("/S")?;
                Some(format!("{survival}/{birth}/2{}", &canonical[counts.len()..]))
            }
            (None, _) if is_generations && !text.starts_with("MAP") => None,
            (None, Self::QuickLife) => Some(canonical),
            (None, Self::HashLife) => (rule.time_period() == 1).then_some(canonical),
            (None, Self::RuleLoader) => {
                ["b3/s23", "b3s23", "23/3"].contains(&&*text.to_lowercase()).then(|| text.into())
            }
            _ => None,
        }
    }

    /// The algorithm that Golly goes on with for a rule, and the rule's name there. It is this one if possible.
    pub fn for_rule(self, rule: &Rule, text: &str, is_macrocell: bool) -> (Self, String) {
        use Algorithm::*;
        // LifeHistory is older than Super, so RuleLoader has the first claim to it.
        let order = [self, QuickLife, HashLife, Generations, LargerThanLife, JvN, RuleLoader, Super];
        let mut able = order.into_iter().filter(|algorithm| algorithm.hashes() || !is_macrocell);
        let found = able.find_map(|algorithm| Some((algorithm, algorithm.name_of(rule, text)?)));
        found.unwrap_or_else(|| (self, rule.without_grid().to_string()))
    }
}
