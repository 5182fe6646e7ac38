//! Picking one object, and moving, turning and advancing the selected cells or a paste.

use num_bigint::{BigInt, Sign};

use super::patch::{AdvancedCells, LiftedSelection};
use super::{ActionError, ActionResult, CellPatch, Document, FloatingPaste, PasteMode, Transform};
use crate::analysis::{NoPast, connected_to, earlier};
use crate::geometry::Point;
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::{Blend, Tree};

impl Document {
    /// `cell` is alive.
    pub(super) fn select_object(&mut self, cell: &Point, progress: &Progress) -> ActionResult {
        let tree = connected_to(cell, &self.now, progress)?.ok_or(ActionError::ObjectTooLarge)?;
        let frame = tree.bounds().ok_or(ActionError::NoCells)?;
        let (beneath, combined) = (self.now.tree.blend(&tree, Blend::Minus, progress)?, self.now.tree.clone());
        self.select(Some(frame.clone()));
        let (patch, rule) = (CellPatch { tree, frame }, self.now.rule.clone());
        self.lifted = Some(LiftedSelection { patch, beneath, combined, rule, is_object: true });
        Ok(())
    }

    /// The selected cells apart from the rest. What they were moved over is among the rest.
    fn lift(&self, progress: &Progress) -> ActionResult<(CellPatch, Tree)> {
        match self.lifted() {
            Some(lifted) => Ok((lifted.patch.clone(), lifted.beneath.clone())),
            None => Ok((self.selected(progress)?, self.unselected(progress)?)),
        }
    }

    fn put_down(&mut self, label: Message, patch: CellPatch, beneath: Tree, progress: &Progress) -> ActionResult {
        let is_object = self.lifted().is_some_and(|lifted| lifted.is_object);
        let combined = patch.pasted_on(&beneath, PasteMode::Or, progress)?;
        self.commit(label, Pattern { tree: combined, ..self.now.clone() }, progress)?;
        self.selection = Some(patch.frame.clone());
        let (rule, combined) = (self.now.rule.clone(), self.now.tree.clone());
        self.lifted = Some(LiftedSelection { patch, beneath, combined, rule, is_object });
        Ok(())
    }

    pub(super) fn move_selected(&mut self, by: &Point, progress: &Progress) -> ActionResult {
        let (patch, beneath) = self.lift(progress)?;
        self.put_down(
            message!("undo-move"),
            patch.moved_to(&(&patch.frame.corner() + by), progress)?,
            beneath,
            progress,
        )
    }

    pub(super) fn transform(&mut self, transform: Transform, progress: &Progress) -> ActionResult {
        if let Some(paste) = &mut self.floating {
            let patch = paste.patch.transformed(transform, &paste.rule, &paste.phase.into(), progress)?;
            *paste = FloatingPaste::new(patch, paste.rule.clone(), paste.phase);
            return Ok(());
        }
        let label = match transform {
            Transform::RotateClockwise | Transform::RotateAnticlockwise => message!("undo-rotate"),
            _ => message!("undo-flip"),
        };
        let (patch, beneath) = self.lift(progress)?;
        self.put_down(
            label,
            patch.transformed(transform, &self.now.rule, &self.now.generation, progress)?,
            beneath,
            progress,
        )
    }

    /// Advances the paste, or else the selected cells, as if nothing else were on the plane.
    pub(super) fn advance_alone(&mut self, generations: &BigInt, progress: &Progress) -> ActionResult {
        let (patch, beneath) = match &self.floating {
            Some(paste) => (paste.placed(&paste.patch.frame.corner(), &self.now, progress)?, None),
            None => self.lift(progress).map(|(patch, beneath)| (patch, Some(beneath)))?,
        };
        // Cells that have died on the way can still be taken back.
        if patch.tree.is_empty() && self.advanced_alone.sign() == Sign::NoSign {
            return Err(ActionError::NoCells);
        }
        let (rule, is_object) =
            (self.now.rule.clone(), beneath.is_some() && self.lifted().is_some_and(|it| it.is_object));
        let (start, total) = match self.advanced.as_ref().filter(|last| last.result == patch.tree && last.rule == rule)
        {
            Some(last) => (last.start.clone(), &last.generations + generations),
            None => (patch.tree, generations.clone()),
        };
        let result = self.after(Pattern { tree: start.clone(), ..self.now.on_open_plane() }, &total, progress)?;
        let frame = result
            .bounds()
            .map_or(patch.frame.clone(), |bounds| if is_object { bounds } else { bounds.union(&patch.frame) });
        let patch = CellPatch { tree: result.clone(), frame };
        match (beneath, &mut self.floating) {
            (Some(beneath), _) => self.put_down(message!("undo-advance-selection"), patch, beneath, progress)?,
            (None, Some(paste)) => {
                (paste.patch, paste.rule, paste.phase) = (patch, rule.clone(), rule.phase_at(&self.now.generation))
            }
            (None, None) => {}
        }
        self.advanced = Some(AdvancedCells { start, generations: total, result, rule });
        self.advanced_alone += generations;
        Ok(())
    }

    pub(super) fn advance_outside(&mut self, generations: &BigInt, progress: &Progress) -> ActionResult {
        let (patch, tree) = self.lift(progress)?;
        let beneath = self.after(Pattern { tree: tree.clone(), ..self.now.clone() }, generations, progress)?;
        // The way back was found on the open plane. Cells that touch the edge could reach across it.
        if let (Some(grid), Some(from), Some(to), Sign::Minus) =
            (self.now.rule.grid(), beneath.bounds(), tree.bounds(), generations.sign())
        {
            let way = from.union(&to).grown(4 * self.now.rule.range());
            grid.clip(&way).filter(|within| *within == way).ok_or(ActionError::WouldHaveMetEdge)?;
        }
        self.put_down(message!("undo-advance-outside"), patch, beneath, progress)
    }

    /// The cells some generations later, or earlier for a negative number.
    fn after(&self, pattern: Pattern, generations: &BigInt, progress: &Progress) -> ActionResult<Tree> {
        if generations.sign() != Sign::Minus {
            return Ok(pattern.after(generations.magnitude().clone(), progress)?.tree);
        }
        earlier(&pattern.on_open_plane(), generations.magnitude(), progress)?.map_err(|why| match why {
            NoPast::Collision => ActionError::WouldHaveMet,
            NoPast::DoesNotRepeat(_) if self.floating.is_some() => ActionError::NoPast(None),
            NoPast::DoesNotRepeat(area) => ActionError::NoPast(Some(&area.centre() - &self.timeline.origin)),
        })
    }
}
