//! Patterns as values, for the crate's users.

use std::hash::{Hash, Hasher};

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::Pattern;
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::symmetry::Transform;
use crate::tree::{Blend, Cell, Tree};
use crate::viewer::{Move, Position};

/// # Making patterns from patterns
///
/// Each result has this pattern's rule, generation, comments and universe. Cells that would leave a bounded grid are
/// dropped. Another pattern's states are converted as by [`set_rule`](Self::set_rule). Time and memory follow the number
/// of distinct squares in a pattern, not its population or its size.
impl Pattern {
    /// A copy with the tree that `make` gives, clipped to the grid.
    pub(crate) fn with_tree(&self, make: impl FnOnce(&Progress) -> Result<Tree>) -> Result<Self> {
        Self { tree: make(&Progress::current())?, ..self.clone() }.clipped()
    }

    /// The cells of `other`, with the states that this pattern's rule has.
    pub(super) fn tree_of(&self, other: &Self, progress: &Progress) -> Result<Tree> {
        match other.rule.family() == self.rule.family() {
            true => Ok(other.tree.clone()),
            false => Ok(other.under(self.rule.clone(), progress)?.tree),
        }
    }

    /// A copy with the cells of `other` in place of its own.
    pub fn with_cells_of(&self, other: &Self) -> Result<Self> {
        self.clone().without_cells().union(other)
    }

    fn blended(&self, other: &Self, blend: Blend) -> Result<Self> {
        self.with_tree(|progress| self.tree.blend(&self.tree_of(other, progress)?, blend, progress))
    }

    /// The live cells of either. Where both have one, it has the state of `other`.
    pub fn union(&self, other: &Self) -> Result<Self> {
        self.blended(other, Blend::Or)
    }

    /// The cells of this pattern that are alive in `other` too.
    pub fn intersection(&self, other: &Self) -> Result<Self> {
        self.blended(other, Blend::And)
    }

    /// The cells of this pattern that are dead in `other`.
    pub fn difference(&self, other: &Self) -> Result<Self> {
        self.blended(other, Blend::Minus)
    }

    /// Whether each of its live cells is alive in `other` too.
    pub fn is_subset(&self, other: &Self) -> Result<bool> {
        // Most patterns that are no subset show it in their first few cells.
        let starts_well = self.cells().take(4).all(|(x, y, _)| other.cell(x, y) != 0);
        Ok(starts_well && self.difference(other)?.is_empty())
    }

    /// The cells that are alive in only one of the two: XOR.
    pub fn symmetric_difference(&self, other: &Self) -> Result<Self> {
        self.blended(other, Blend::Xor)
    }

    /// A copy that is moved right by `x` and down by `y`, with its bookmarks and labels.
    pub fn translated(&self, x: impl Into<BigInt>, y: impl Into<BigInt>) -> Result<Self> {
        let by = Point::new(x, y);
        let comments = self.comments.moved(|| Move::by(Position::corner_of(&by)));
        Ok(Self { comments, ..self.with_tree(|progress| self.tree.translated(&by, progress))? })
    }

    /// A copy that is rotated or reflected about the cell (0, 0). Its bookmarks and labels go along, and the
    /// arrows of von Neumann's rules turn too.
    pub fn transformed(&self, transform: Transform) -> Result<Self> {
        let origin = Bounds::of_origin();
        let turn =
            |progress: &Progress| self.tree.transformed(transform, &self.rule, &origin, &origin.corner(), progress);
        Ok(Self {
            comments: self.comments.moved(|| Move::between(&origin, transform, &origin)),
            ..self.with_tree(turn)?
        })
    }

    /// Only the cells in `area`, where they are.
    pub fn cropped(&self, area: &Bounds) -> Result<Self> {
        self.with_tree(|progress| self.tree.blend_rectangle(area, Blend::And, progress))
    }

    /// A copy without the cells in `area`.
    pub fn cleared(&self, area: &Bounds) -> Result<Self> {
        self.with_tree(|progress| self.tree.blend_rectangle(area, Blend::Minus, progress))
    }

    /// A copy in which the live cells of `area` are dead, and the dead ones alive.
    pub fn inverted(&self, area: &Bounds) -> Result<Self> {
        self.with_tree(|progress| self.tree.blend_rectangle(area, Blend::Xor, progress))
    }

    /// A copy with the same changes that turned `before` into `after`, including any change of rule.
    pub fn edited_like(&self, before: &Self, after: &Self) -> Result<Self> {
        let progress = &Progress::current();
        let own = if before.rule == after.rule { self.clone() } else { self.under(after.rule.clone(), progress)? };
        let before = after.tree_of(before, progress)?;
        let removed = before.blend(&after.tree, Blend::Minus, progress)?;
        let drawn = Self { tree: after.tree.blend(&before, Blend::Unlike, progress)?, ..after.clone() };
        let drawn = own.tree_of(&drawn, progress)?;
        own.with_tree(|progress| own.tree.blend(&removed, Blend::Minus, progress)?.blend(&drawn, Blend::Or, progress))
    }

    /// A copy with every cell of `area` in this state.
    pub fn filled(&self, area: &Bounds, state: u8) -> Result<Self> {
        self.check_state(state)?;
        self.with_tree(|progress| self.tree.filled(area, state, progress))
    }

    /// A copy with each cell (x, y, state) set, in order. A cell outside a bounded grid is an error.
    pub fn with_cells(
        &self,
        cells: impl IntoIterator<Item = (impl Into<BigInt>, impl Into<BigInt>, u8)>,
    ) -> Result<Self> {
        let mut checked = Ok(());
        let cells = cells.into_iter().map_while(|(x, y, state)| {
            let cell = Point::new(x, y);
            let is_outside = self.rule.grid().is_some_and(|grid| !grid.contains(&cell));
            checked =
                if is_outside { self.check_state(state).and(Err(Error::OutsideGrid)) } else { self.check_state(state) };
            checked.is_ok().then_some((cell, state))
        });
        let tree = self.tree.with_states(cells, &Progress::current())?;
        checked.map(|()| Self { tree, warnings: Default::default(), ..self.clone() })
    }

    /// A copy whose only cells are these states, row by row from (0, 0). Cells outside a bounded grid are an error.
    pub fn with_rows(&self, states: &[u8], width: usize) -> Result<Self> {
        self.check_state(states.iter().copied().max().unwrap_or(0))?;
        let size = [width, states.len() / width.max(1)].map(|side| side as u64);
        let state_at = |x, y| states[y as usize * width + x as usize];
        let made = self.with_tree(|progress| {
            self.tree.edit(progress, |writer, _| writer.cell_by_cell(&Point::default(), size, &state_at))
        })?;
        if made.warnings.is_empty() { Ok(made) } else { Err(Error::OutsideGrid) }
    }

    fn check_state(&self, state: u8) -> Result<()> {
        if state > self.rule.last_state() { Err(Error::NoSuchState(state)) } else { Ok(()) }
    }

    /// Each live cell as (x, y, state), square by square and not row by row. They are found as they are asked for.
    pub fn cells(&self) -> impl Iterator<Item = (BigInt, BigInt, u8)> + use<> {
        self.tree.leaves().flat_map(|(corner, planes)| {
            Cell::all_in(planes).map(move |Cell { place: [x, y], state }| (&corner.x + x, &corner.y + y, state))
        })
    }

    /// Like [`cells`](Self::cells), and much quicker. It is `None` unless every coordinate fits.
    pub fn cells_i64(&self) -> Option<impl Iterator<Item = (i64, i64, u8)> + use<>> {
        let ends = self.bounds().map(|bounds| [bounds.corner(), &bounds.end() - &Point::new(1, 1)]);
        let fits = ends.iter().flatten().all(|Point { x, y }| x.to_i64().and(y.to_i64()).is_some());
        fits.then(|| {
            self.tree.leaves().flat_map(|(corner, planes)| {
                // A leaf's corner may lie just beyond the range, though its live cells do not.
                let [left, top] = [corner.x, corner.y].map(|along| along.to_i128().unwrap_or_default() as i64);
                let placed = move |Cell { place: [x, y], state }| (left.wrapping_add(x), top.wrapping_add(y), state);
                Cell::all_in(planes).map(placed)
            })
        })
    }

    /// The state of each of these cells. For many, it is much quicker than [`cell`](Self::cell).
    pub fn states_at(&self, cells: impl IntoIterator<Item = [i64; 2]>) -> Vec<u8> {
        self.tree.states(cells)
    }

    /// Visits each row of live cells in one state, in reading order, with its first cell, its length and the state.
    /// It fails if the cells are over 2^61 apart.
    pub fn for_each_run(&self, mut visit: impl FnMut(Point, u64, u8)) -> Result<()> {
        let Some(frame) = self.bounds() else { return Ok(()) };
        self.tree.for_each_run(&frame, |run| {
            visit(Point::new(&frame.x + run.x, &frame.y + run.y), run.length, run.state);
            Ok(())
        })
    }

    /// A copy on the open plane, with its bounds starting at (0, 0). Two patterns give equal results if they differ
    /// only in position.
    ///
    /// Under a Margolus or triangular rule the bounds may start one cell further on, so that the cells keep their future.
    pub fn at_origin(&self) -> Result<Self> {
        let corner = self.bounds().unwrap_or_else(Bounds::of_origin).corner();
        let [x, y] = self.rule.lattice_offset(&corner);
        let [x, y] = if self.rule.is_triangular() { [x ^ y, 0] } else { [x, y] };
        Self { rule: self.rule.without_grid(), ..self.clone() }.translated(x - corner.x, y - corner.y)
    }

    /// A copy with the middle of its bounds at (0, 0), or as near to that as keeps the cells' future.
    pub fn centred(&self) -> Result<Self> {
        let middle = self.bounds().unwrap_or_else(Bounds::of_origin).centre();
        let Point { x, y } = self.rule.whole_move(&(&Point::default() - &middle));
        self.translated(x, y)
    }

    /// A standard orientation of the pattern, [at the origin](Self::at_origin). Two patterns give equal results if they
    /// differ only in position, and by a [`Transform`] that makes no difference to their rule. Which orientation it is
    /// may change between releases.
    pub fn canonical(&self) -> Result<Self> {
        let start = self.at_origin()?;
        let centre = start.rule.in_whole_blocks(&Bounds::of_origin(), &start.generation);
        // Where a turn only moves the cells, fingerprints rule out most orientations before they are built.
        let only_moves = start.rule.space_period() == [1, 1] && !start.rule.has_arrows();
        let fingerprints = if only_moves { start.tree.fingerprints() } else { [0; 8] };
        let mut candidates = Vec::from_iter(fingerprints.into_iter().zip(Transform::ALL));
        candidates.retain(|&(_, transform)| start.rule.is_unchanged_by(transform.into()));
        let least = candidates.iter().map(|&(fingerprint, _)| fingerprint).min();
        let mut images = Vec::new();
        for (_, transform) in candidates.into_iter().filter(|&(fingerprint, _)| Some(fingerprint) == least) {
            let turn = |progress: &Progress| {
                start.tree.transformed(transform, &start.rule, &centre, &centre.corner(), progress)
            };
            let comments = start.comments.moved(|| Move::between(&centre, transform, &centre));
            images.push(Self { comments, ..start.with_tree(turn)? }.at_origin()?);
        }
        Ok(match images.len() {
            1 => images.remove(0),
            _ => images.into_iter().min_by_key(|image| image.tree.digest()).unwrap_or(start),
        })
    }

    /// Finds where `live` occurs. The result has a cell at each (x, y) by which `live` can be
    /// [translated](Self::translated) onto cells of the same states, while `dead`, translated alike, covers no others.
    /// The result is on the open plane.
    ///
    /// The time grows with the area that `live` and `dead` cover, so they should be small.
    pub fn matches(&self, live: &Self, dead: &Self) -> Result<Self> {
        self.on_open_plane()
            .with_tree(|progress| self.tree.matches(&self.tree_of(live, progress)?, &dead.tree, progress))
    }

    /// A copy of `stamp` for each live cell, translated by that cell's coordinates.
    pub fn convolved(&self, stamp: &Self) -> Result<Self> {
        self.with_tree(|progress| {
            let stamp = self.tree_of(stamp, progress)?;
            // Convolving takes its second operand apart. With two states the order does not matter, so the smaller
            // pattern goes second.
            match self.rule.state_count() == 2 && stamp.population() > self.population() {
                true => {
                    Tree::empty(self.tree.store()).blend(&stamp, Blend::Or, progress)?.convolved(&self.tree, progress)
                }
                false => self.tree.convolved(&stamp, progress),
            }
        })
    }

    /// A copy with `live` taken out at each of its [`matches`](Self::matches), and `new` put there.
    pub fn replaced(&self, live: &Self, dead: &Self, new: &Self) -> Result<Self> {
        self.replaced_all(&[[live, dead, new]])
    }

    /// Makes several [replacements](Self::replaced) at once, each given as `[live, dead, new]`. All are matched against
    /// this pattern, so none sees what another puts there.
    pub fn replaced_all(&self, replacements: &[[&Self; 3]]) -> Result<Self> {
        let mut rest = self.clone();
        let mut added = self.clone().without_cells();
        for &[live, dead, new] in replacements {
            let places = self.matches(live, dead)?;
            rest = rest.difference(&places.convolved(live)?)?;
            added = added.union(&places.convolved(new)?)?;
        }
        rest.union(&added)
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.phase() == other.phase() && self.tree == other.tree && self.rule.acts_like(&other.rule)
    }
}

impl Eq for Pattern {}

impl Hash for Pattern {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.phase(), self.tree.digest()).hash(state);
    }
}
