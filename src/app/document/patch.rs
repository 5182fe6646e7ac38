//! A rectangle of cells taken out of the plane: a selection's content, or a paste.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::tree::{Blend, Transform, Tree};

#[derive(Clone, Debug, PartialEq)]
pub struct CellPatch {
    pub tree: Tree,
    /// Contains every live cell, and may have blank margins, which a paste keeps.
    pub frame: Bounds,
}

/// What a paste does to the cells that are already there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PasteMode {
    #[default]
    Or,
    Copy,
    Xor,
    And,
}

/// A selection that was just picked, moved or turned, kept apart from what it covers. Otherwise nudging it
/// across other cells would sweep them up.
pub(super) struct LiftedSelection {
    pub(super) patch: CellPatch,
    pub(super) beneath: Tree,
    /// The patch on top of `beneath`. Once the document has other cells, this record is stale.
    pub(super) combined: Tree,
    /// A change of rule invalidates `beneath`, which may have states that the new rule lacks.
    pub(super) rule: Rule,
    /// It is one connected object, so other cells in its rectangle are not selected.
    pub(super) is_object: bool,
}

/// A paste that is not yet placed.
#[derive(Clone, Debug, PartialEq)]
pub struct FloatingPaste {
    pub patch: CellPatch,
    /// The cell that is kept under the pointer. It stays the same when the paste is advanced, so a ship keeps its lane.
    pub handle: Point,
    /// The rule that its states belong to.
    pub rule: Rule,
    /// The phase of that rule that its cells are in.
    pub phase: u32,
}

/// Cells that have been advanced alone, with what they were at first. They can go back that far whatever they are.
pub(super) struct AdvancedCells {
    pub(super) start: Tree,
    pub(super) generations: BigInt,
    pub(super) result: Tree,
    pub(super) rule: Rule,
}

impl FloatingPaste {
    pub(super) fn new(patch: CellPatch, rule: Rule, phase: u32) -> Self {
        Self { handle: patch.frame.centre(), patch, rule, phase }
    }

    fn is_out_of_phase_with(&self, target: &Pattern) -> bool {
        self.phase != target.rule.phase_at(&target.generation) && self.rule.evolves_like(&target.rule)
    }

    /// Whether it has to be advanced by a generation to fit in with `target`.
    pub(super) fn is_behind(&self, target: &Pattern) -> bool {
        self.is_out_of_phase_with(target) && !target.rule.is_shifted_by_time()
    }

    /// `corner`, or the nearest place where it keeps its parity under a rule that is not the same at every cell.
    pub fn landing(&self, corner: &Point, target: &Pattern) -> Point {
        let ([x, y], [own_x, own_y]) =
            (target.rule.lattice_offset(corner), self.rule.lattice_offset(&self.patch.frame.corner()));
        let shift = u32::from(self.is_out_of_phase_with(target) && target.rule.is_shifted_by_time());
        let off_by = Point::new(x ^ own_x ^ shift, y ^ own_y ^ shift);
        let has_parity = self.rule.space_period() != [1, 1] && !target.rule.is_same_after_move(&off_by);
        if has_parity { corner - &off_by } else { corner.clone() }
    }

    /// As it would be in `target`: with that rule's states, at its [landing](Self::landing), and in the same phase.
    pub(super) fn placed(&self, corner: &Point, target: &Pattern, progress: &Progress) -> Result<CellPatch> {
        let CellPatch { tree, frame } =
            self.under(&target.rule, progress)?.moved_to(&self.landing(corner, target), progress)?;
        if !self.is_behind(target) {
            return Ok(CellPatch { tree, frame });
        }
        let next = Pattern { tree, generation: self.phase.into(), ..target.on_open_plane() }.after(1u8, progress)?;
        Ok(CellPatch { frame: next.bounds().iter().fold(frame, |frame, bounds| frame.union(bounds)), tree: next.tree })
    }

    fn under(&self, rule: &Rule, progress: &Progress) -> Result<CellPatch> {
        let tree = match self.rule.state_count() {
            2 => self.patch.tree.clone(),
            _ => self.patch.tree.map_states(|state| rule.convert_state(&self.rule, state), progress)?,
        };
        Ok(CellPatch { tree, frame: self.patch.frame.clone() })
    }
}

impl CellPatch {
    pub fn cut_from(tree: &Tree, frame: &Bounds, progress: &Progress) -> Result<Self> {
        Ok(Self { tree: tree.blend_rectangle(frame, Blend::And, progress)?, frame: frame.clone() })
    }

    pub fn moved_to(&self, corner: &Point, progress: &Progress) -> Result<Self> {
        let tree = self.tree.translated(&(corner - &self.frame.corner()), progress)?;
        Ok(Self { tree, frame: self.frame.moved_to(corner) })
    }

    /// The cells are those of `rule` at `generation`. Arrows turn with them, Margolus's blocks stay whole,
    /// and triangles that are flipped land on triangles that point their way.
    pub fn transformed(
        &self,
        transform: Transform,
        rule: &Rule,
        generation: &BigUint,
        progress: &Progress,
    ) -> Result<Self> {
        let frame = rule.in_whole_blocks(&self.frame, generation);
        let image = transform.image_of(&frame);
        // About the centre. Halves round toward zero, so that turning back returns to the same place.
        let shift = (BigInt::from(frame.width.clone()) - BigInt::from(image.width.clone())) / 2;
        let mut corner = &frame.corner() + &rule.whole_move(&Point { y: -&shift, x: shift });
        let is_on_wrong_triangles = match transform {
            Transform::FlipLeftRight => frame.width.is_even(),
            Transform::FlipTopBottom => frame.height.is_odd(),
            _ => false,
        };
        if rule.is_triangular() && is_on_wrong_triangles {
            corner.x ^= BigInt::from(1);
        }
        Ok(Self {
            tree: self.tree.transformed(transform, rule, &frame, &corner, progress)?,
            frame: image.moved_to(&corner),
        })
    }

    pub fn pasted_on(&self, tree: &Tree, mode: PasteMode, progress: &Progress) -> Result<Tree> {
        match mode {
            PasteMode::Or => tree.blend(&self.tree, Blend::Or, progress),
            PasteMode::Xor => tree.blend(&self.tree, Blend::Xor, progress),
            PasteMode::Copy => {
                tree.blend_rectangle(&self.frame, Blend::Minus, progress)?.blend(&self.tree, Blend::Or, progress)
            }
            PasteMode::And => {
                let kept = Self { tree: tree.blend(&self.tree, Blend::And, progress)?, frame: self.frame.clone() };
                kept.pasted_on(tree, PasteMode::Copy, progress)
            }
        }
    }
}
