//! Changing the cells of the present generation.

use super::piece::Carried;
use super::{Document, Edit, Outcome, PasteMode, Piece, Refusal, Transform};
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::Blend;

impl Document {
    pub(super) fn edit(&mut self, edit: &Edit, progress: &Progress) -> Outcome {
        let tree = &self.now.tree;
        let (label, tree) = match edit {
            Edit::Draw { cells, state } => {
                ("draw", tree.with_cells(cells, self.now.rule.last_state().min(*state), progress)?)
            }
            Edit::ClearInside => ("clear inside", tree.blend_rectangle(self.selection()?, Blend::Minus, progress)?),
            Edit::ClearOutside => ("clear outside", self.selected(progress)?.tree),
            Edit::Invert => {
                ("invert", tree.blend_rectangle(&self.within_grid(self.selection()?)?, Blend::Xor, progress)?)
            }
            Edit::Cut => {
                let rest = tree.blend_rectangle(self.selection()?, Blend::Minus, progress)?;
                self.copy(progress)?;
                ("cut", rest)
            }
            Edit::Fill(frame, soup) => (
                "random fill",
                soup.filling(&self.within_grid(frame)?, tree.store(), progress)?.pasted_on(
                    tree,
                    PasteMode::Copy,
                    progress,
                )?,
            ),
            Edit::Place { corner, mode } => {
                let piece = self.floating.as_ref().ok_or(Refusal::NothingToPaste)?.moved_to(corner, progress)?;
                // Undo or rewinding may have changed the rule while it floated.
                let states = piece.tree.with_states_up_to(self.now.rule.last_state(), progress)?;
                let pasted = Piece { tree: states, ..piece }.pasted_on(tree, *mode, progress)?;
                self.commit("paste", Pattern { tree: pasted, ..self.now.clone() }, progress)?;
                (self.floating, self.advanced_alone) = (None, 0);
                return Ok(());
            }
            Edit::Move(by) => {
                return self.carry("move", progress, |piece| piece.moved_to(&(&piece.frame.corner() + by), progress));
            }
            Edit::Rule(rule) => {
                let label = if rule.grid() == self.now.rule.grid() { "rule change" } else { "grid change" };
                let adopt = |state| rule.adopt(&self.now.rule.states, state);
                let floating =
                    self.floating.as_ref().map(|piece| piece.tree.map_states(adopt, progress)).transpose()?;
                self.commit(label, self.now.under(rule.clone(), progress)?, progress)?;
                self.floating.iter_mut().zip(floating).for_each(|(piece, tree)| piece.tree = tree);
                return Ok(());
            }
        };
        self.commit(label, Pattern { tree, ..self.now.clone() }, progress)
    }

    pub(super) fn transform(&mut self, transform: Transform, progress: &Progress) -> Outcome {
        let now = self.now.clone();
        let label = match transform {
            Transform::FlipLeftRight | Transform::FlipTopBottom => "flip",
            Transform::RotateClockwise | Transform::RotateAnticlockwise => "rotate",
            Transform::Advance => "advance selection",
        };
        match &mut self.floating {
            Some(floating) => *floating = floating.transformed(transform, &now, progress)?,
            None => self.carry(label, progress, |piece| piece.transformed(transform, &now, progress))?,
        }
        self.advanced_alone += u32::from(transform == Transform::Advance);
        Ok(())
    }

    /// Lifts the selected cells, changes them, and puts them down over whatever is there.
    fn carry(
        &mut self,
        label: &'static str,
        progress: &Progress,
        change: impl FnOnce(&Piece) -> Result<Piece>,
    ) -> Outcome {
        let selection = self.selection()?;
        let (piece, beneath) = match &self.carried {
            Some(carried)
                if carried.together == self.now.tree
                    && carried.rule == self.now.rule
                    && carried.piece.frame == *selection =>
            {
                (carried.piece.clone(), carried.beneath.clone())
            }
            _ => (self.selected(progress)?, self.now.tree.blend_rectangle(selection, Blend::Minus, progress)?),
        };
        let piece = change(&piece)?;
        let together = piece.pasted_on(&beneath, PasteMode::Or, progress)?;
        self.commit(label, Pattern { tree: together, ..self.now.clone() }, progress)?;
        self.selection = Some(piece.frame.clone());
        self.carried = Some(Carried { rule: self.now.rule.clone(), piece, beneath, together: self.now.tree.clone() });
        Ok(())
    }
}
