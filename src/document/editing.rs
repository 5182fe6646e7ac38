//! Changing the cells of the present generation.

use super::patch::LiftedSelection;
use super::{ActionError, ActionResult, CellPatch, Document, Edit, PasteMode, Transform};
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::Blend;

impl Document {
    pub(super) fn edit(&mut self, edit: &Edit, progress: &Progress) -> ActionResult {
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
                soup.generate(&self.within_grid(frame)?, tree.store(), progress)?.pasted_on(
                    tree,
                    PasteMode::Copy,
                    progress,
                )?,
            ),
            Edit::Place { corner, mode } => {
                let patch = self.floating.as_ref().ok_or(ActionError::NothingToPaste)?.moved_to(corner, progress)?;
                // Undo or rewinding may have changed the rule while it floated.
                let states = patch.tree.with_states_up_to(self.now.rule.last_state(), progress)?;
                let pasted = CellPatch { tree: states, ..patch }.pasted_on(tree, *mode, progress)?;
                self.commit("paste", Pattern { tree: pasted, ..self.now.clone() }, progress)?;
                (self.floating, self.advanced_alone) = (None, 0);
                return Ok(());
            }
            Edit::Move(by) => {
                return self.change_selected("move", progress, |patch| {
                    patch.moved_to(&(&patch.frame.corner() + by), progress)
                });
            }
            Edit::Rule(rule) => {
                let label = if rule.grid() == self.now.rule.grid() { "rule change" } else { "grid change" };
                let convert = |state| rule.convert_state(&self.now.rule, state);
                let floating =
                    self.floating.as_ref().map(|patch| patch.tree.map_states(convert, progress)).transpose()?;
                self.commit(label, self.now.under(rule.clone(), progress)?, progress)?;
                self.floating.iter_mut().zip(floating).for_each(|(patch, tree)| patch.tree = tree);
                return Ok(());
            }
        };
        self.commit(label, Pattern { tree, ..self.now.clone() }, progress)
    }

    pub(super) fn transform(&mut self, transform: Transform, progress: &Progress) -> ActionResult {
        let now = self.now.clone();
        let label = match transform {
            Transform::FlipLeftRight | Transform::FlipTopBottom => "flip",
            Transform::RotateClockwise | Transform::RotateAnticlockwise => "rotate",
            Transform::Advance => "advance selection",
        };
        match &mut self.floating {
            Some(floating) => *floating = floating.transformed(transform, &now, progress)?,
            None => self.change_selected(label, progress, |patch| patch.transformed(transform, &now, progress))?,
        }
        self.advanced_alone += u32::from(transform == Transform::Advance);
        Ok(())
    }

    /// Lifts the selected cells, changes them, and puts them down over whatever is there.
    fn change_selected(
        &mut self,
        label: &'static str,
        progress: &Progress,
        change: impl FnOnce(&CellPatch) -> Result<CellPatch>,
    ) -> ActionResult {
        let selection = self.selection()?;
        let (patch, beneath) = match &self.lifted {
            Some(lifted)
                if lifted.combined == self.now.tree
                    && lifted.rule == self.now.rule
                    && lifted.patch.frame == *selection =>
            {
                (lifted.patch.clone(), lifted.beneath.clone())
            }
            _ => (self.selected(progress)?, self.now.tree.blend_rectangle(selection, Blend::Minus, progress)?),
        };
        let patch = change(&patch)?;
        let combined = patch.pasted_on(&beneath, PasteMode::Or, progress)?;
        self.commit(label, Pattern { tree: combined, ..self.now.clone() }, progress)?;
        self.selection = Some(patch.frame.clone());
        self.lifted =
            Some(LiftedSelection { rule: self.now.rule.clone(), patch, beneath, combined: self.now.tree.clone() });
        Ok(())
    }
}
