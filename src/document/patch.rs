//! A rectangle of cells taken out of the plane: a selection's content, or a paste.

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::rule::Rule;
use crate::tree::{Blend, Mirror, Tree};

#[derive(Clone, Debug, PartialEq)]
pub struct CellPatch {
    pub tree: Tree,
    /// Contains every live cell, and may have blank margins, which a paste keeps.
    pub frame: Bounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    FlipLeftRight,
    FlipTopBottom,
    RotateClockwise,
    RotateAnticlockwise,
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
}

/// Cells that have been advanced alone, with what they were at first. They can go back that far whatever they are.
pub(super) struct AdvancedCells {
    pub(super) start: Tree,
    pub(super) generations: BigInt,
    pub(super) result: Tree,
    pub(super) rule: Rule,
}

impl FloatingPaste {
    pub(super) fn new(patch: CellPatch, rule: Rule) -> Self {
        Self { handle: patch.frame.centre(), patch, rule }
    }

    /// With the states that `rule` has.
    pub(super) fn under(&self, rule: &Rule, progress: &Progress) -> Result<CellPatch> {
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

    pub fn transformed(&self, transform: Transform, progress: &Progress) -> Result<Self> {
        let mirrors: &[Mirror] = match transform {
            Transform::FlipLeftRight => &[Mirror::LeftRight],
            Transform::FlipTopBottom => &[Mirror::TopBottom],
            Transform::RotateClockwise => &[Mirror::Diagonal, Mirror::LeftRight],
            Transform::RotateAnticlockwise => &[Mirror::Diagonal, Mirror::TopBottom],
        };
        let image = Self {
            tree: self.tree.edit(progress, |writer, square| {
                mirrors.iter().try_fold(square, |square, &mirror| writer.mirror(square, mirror))
            })?,
            frame: mirrors.iter().fold(self.frame.clone(), |frame, mirror| mirror.image_of(&frame)),
        };
        // About the centre. Halves round toward zero, so that turning back returns to the same place.
        let shift = (BigInt::from(self.frame.width.clone()) - BigInt::from(image.frame.width.clone())) / 2;
        image.moved_to(&(&self.frame.corner() + &Point { y: -&shift, x: shift }), progress)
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
