//! Life in Life: patterns in which each cell is a machine that acts as a cell.

use num_bigint::BigUint;

use crate::built_in;
use crate::comment::{Comment, CommentKind};
use crate::error::{Error, Result};
use crate::format::Loader;
use crate::geometry::Bounds;
use crate::number::grouped;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::store::{LEAF_LEVEL, Level};
use crate::tree::{Blend, Tree};
use crate::universe::Universe;
use crate::viewer::{Rate, Script, Shot};

/// A unit cell's wires may reach into its neighbours, but one that is wider than this many sides has the wrong side.
const MOST_SIDES: u32 = 5;
/// The generations of its own that a metafied pattern plays in a second.
const WATCHABLE_RATE: u8 = 12;

/// A machine that acts as one cell when its copies tile the plane, in its dark form and its lit one.
#[derive(Clone, Debug)]
pub struct UnitCell {
    dark: Pattern,
    lit: Pattern,
    level: Level,
    period: Option<BigUint>,
    /// The rule that it computes, if that is known.
    computes: Option<Rule>,
}

impl UnitCell {
    /// How many dark cells lie around a metafied pattern, unless another number is given. Results are exact until the
    /// pattern reaches the last of them.
    pub const USUAL_MARGIN: u64 = 1 << 32;

    /// The built-in cell, which computes Life. Its side is 2^13 and its period is 2^20.
    pub fn of_life(universe: &Universe) -> Result<Self> {
        let progress = Progress::current();
        let [dark, lit] = built_in::unit_cell().map(|text| Loader::new(universe, &progress).read_built_in(text));
        let cell = Self::new(&dark?.pattern, &lit?.pattern, &(1u32 << 13).into(), Some((1u32 << 20).into()))?;
        Ok(Self { computes: Some(Rule::default()), ..cell })
    }

    /// Any other cell. Its two forms must lie in the same place, and its copies `side` apart, which is a power of two.
    /// The `period` only sets the speed at which the result is played.
    pub fn new(dark: &Pattern, lit: &Pattern, side: &BigUint, period: Option<BigUint>) -> Result<Self> {
        let level = side.bits().saturating_sub(1) as Level;
        if side.count_ones() != 1 || level < LEAF_LEVEL {
            return Err(Error::argument(message!("unit-cell-side-not-power", side = grouped(side))));
        }
        if !dark.rule().acts_like(lit.rule()) || dark.phase() != lit.phase() || dark.has_same_cells(lit) {
            return Err(Error::argument(message!("unit-cell-forms-unsuitable")));
        }
        let bounds = dark.bounds().into_iter().chain(lit.bounds()).reduce(|a, b| a.union(&b));
        let width = bounds.map_or(BigUint::ZERO, |bounds| bounds.width.max(bounds.height));
        if width > side * MOST_SIDES {
            return Err(Error::argument(message!("unit-cell-too-wide", width = grouped(&width), side = grouped(side))));
        }
        Ok(Self { dark: dark.on_open_plane(), lit: lit.on_open_plane(), level, period, computes: None })
    }

    /// The distance between two neighbours.
    pub fn side(&self) -> BigUint {
        BigUint::from(1u8) << self.level
    }

    /// The generations in which it computes one of its own, if that is known.
    pub fn period(&self) -> Option<&BigUint> {
        self.period.as_ref()
    }

    fn check_runs(&self, rule: &Rule) -> Result<()> {
        match &self.computes {
            _ if rule.state_count() > 2 || rule.grid().is_some() => {
                Err(Error::argument(message!("metafy-needs-two-states", rule)))
            }
            Some(own) if !own.acts_like(rule) => Err(Error::argument(message!("metafy-needs-life", rule))),
            _ => Ok(()),
        }
    }
}

/// # Life in Life
impl Pattern {
    /// The same Life pattern, made of the [built-in unit cell](UnitCell::of_life) in a vast field of dark ones.
    ///
    /// ```
    /// let glider: lifescope::Pattern = "bo$2bo$3o!".parse()?;
    /// let later = glider.metafied()?.advanced(1u32 << 20)?;
    /// assert_eq!(later.population(), glider.advanced(1u8)?.metafied()?.population());
    /// # Ok::<(), lifescope::Error>(())
    /// ```
    pub fn metafied(&self) -> Result<Self> {
        self.metafied_with(&UnitCell::of_life(self.universe())?, UnitCell::USUAL_MARGIN)
    }

    /// The pattern that has `cell` for each cell of this one, moved by its side times that cell's coordinates. The dark
    /// ones reach `margin` beyond the bounds. The result has the unit cell's rule.
    pub fn metafied_with(&self, cell: &UnitCell, margin: impl Into<BigUint>) -> Result<Self> {
        cell.check_runs(self.rule())?;
        let progress = &Progress::current();
        let bounds = self.bounds().unwrap_or_else(Bounds::of_origin);
        let field = Tree::empty(self.tree.store()).filled(&bounds.grown(margin.into()), 1, progress)?;

        // Most of a unit cell is the same in both forms. That part is laid over the plain field, which has few nodes.
        let (dark, lit) = (&cell.dark.tree, &cell.lit.tree);
        let (dark_only, lit_only) =
            (dark.blend(lit, Blend::Unlike, progress)?, lit.blend(dark, Blend::Unlike, progress)?);
        let common = lit.blend(&lit_only, Blend::Minus, progress)?;
        let mut tree = field.substituted(&common, cell.level, progress)?;
        for (cells, stamp) in [(&field.blend(&self.tree, Blend::Minus, progress)?, dark_only), (&self.tree, lit_only)] {
            tree = tree.blend(&cells.substituted(&stamp, cell.level, progress)?, Blend::Or, progress)?;
        }
        let made = Self { tree, ..Self::empty_in(self.universe(), cell.dark.rule().clone()) };
        let made = made.with_generation(cell.dark.phase()).with_comments(self.comments_about(cell));
        // A pattern that is metafied already keeps to its own generations.
        let own_step = self.script().opening.rate.as_ref().map_or(1u8.into(), |rate| rate.step().clone());
        let rate = cell.period().map(|period| Rate::new(WATCHABLE_RATE, period * own_step));
        Ok(made.with_script(&Script { opening: Shot { rate, ..Shot::default() }, ..Script::default() }))
    }

    fn comments_about(&self, cell: &UnitCell) -> Vec<Comment> {
        let name = self.tagged_comments().iter().find(|it| it.kind == CommentKind::Name).map(Comment::text);
        let name = name.map_or(tr!("untitled").into(), built_in::translation::shown_title);
        let mut lines = vec![
            Comment::new(CommentKind::Name, &tr!("metafied-name", name)),
            Comment::new(CommentKind::Remark, &tr!("metafied-side", side = grouped(&cell.side()))),
        ];
        lines.extend(
            cell.period().map(|it| Comment::new(CommentKind::Remark, &tr!("metafied-period", period = grouped(it)))),
        );
        lines
    }
}
