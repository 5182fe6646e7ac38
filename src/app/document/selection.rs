//! Picking one object, and moving, turning and advancing the selected cells or a paste.

use lifescope::{Cutout, Error, Message, NoPast, Pattern, Point};
use num_bigint::{BigInt, Sign};

use super::state::{AdvancedCells, LiftedSelection};
use super::{ActionError, ActionResult, Document, FloatingPaste, PasteMode, Transform};

impl Document {
    /// Selects the object that `cell` belongs to. The cell must be alive.
    pub(super) fn select_object(&mut self, cell: &Point) -> ActionResult {
        let object = self.now.object_at(cell)?.ok_or(ActionError::ObjectTooLarge)?;
        let cutout = object.cutout(&object.bounds().ok_or(ActionError::NoCells)?)?;
        let beneath = self.now.difference(&object)?;
        self.select(Some(cutout.frame().clone()));
        self.lifted = Some(LiftedSelection { cutout, beneath, combined: self.now.clone(), is_object: true });
        Ok(())
    }

    /// Separates the selected cells from the rest. Any cells that the selection was moved over belong to the rest.
    fn lift(&self) -> ActionResult<(Cutout, Pattern)> {
        match self.lifted() {
            Some(lifted) => Ok((lifted.cutout.clone(), self.now.with_cells_of(&lifted.beneath)?)),
            None => Ok((self.selected()?, self.unselected()?)),
        }
    }

    fn put_down(&mut self, label: Message, cutout: Cutout, beneath: Pattern) -> ActionResult {
        let is_object = self.lifted().is_some_and(|lifted| lifted.is_object);
        self.commit(label, beneath.pasted(&cutout, PasteMode::Or)?);
        self.selection = Some(cutout.frame().clone());
        self.lifted = Some(LiftedSelection { cutout, beneath, combined: self.now.clone(), is_object });
        Ok(())
    }

    pub(super) fn move_selected(&mut self, by: &Point) -> ActionResult {
        let (cutout, beneath) = self.lift()?;
        self.carry(message!("undo-move"), (&cutout, Transform::Identity, cutout.moved_by(by)?), beneath)
    }

    /// Puts down cells that have been moved or turned, with their bookmarks and labels.
    fn carry(
        &mut self,
        label: Message,
        (from, turn, to): (&Cutout, Transform, Cutout),
        beneath: Pattern,
    ) -> ActionResult {
        let (before, is_everything, frame) = (self.now.clone(), beneath.is_empty(), to.frame().clone());
        self.put_down(label, to, beneath)?;
        self.carry_script(&before, is_everything, (from.frame(), turn, &frame));
        Ok(())
    }

    pub(super) fn transform(&mut self, transform: Transform) -> ActionResult {
        if let Some(paste) = &mut self.floating {
            *paste = FloatingPaste::new(paste.cutout.transformed(transform)?, paste.is_stamp);
            return Ok(());
        }
        let label = match transform {
            Transform::RotateClockwise | Transform::RotateAnticlockwise => message!("undo-rotate"),
            _ => message!("undo-flip"),
        };
        let (cutout, beneath) = self.lift()?;
        self.carry(label, (&cutout, transform, cutout.transformed(transform)?), beneath)
    }

    /// Advances the paste, or else the selected cells, as if nothing else were on the plane.
    pub(super) fn advance_alone(&mut self, generations: &BigInt) -> ActionResult {
        let (cutout, beneath) = match &self.floating {
            Some(FloatingPaste { cutout, .. }) => (cutout.fitted_to(&self.now, &cutout.frame().corner())?, None),
            None => self.lift().map(|(cutout, beneath)| (cutout, Some(beneath)))?,
        };
        // Cells that have died on the way can still be taken back.
        if cutout.cells().is_empty() && self.advanced_alone.sign() == Sign::NoSign {
            return Err(ActionError::NoCells);
        }
        let (start, total) = match self.advanced.as_ref().filter(|last| last.result == *cutout.cells()) {
            Some(last) => (last.start.clone(), &last.generations + generations),
            None => (cutout.cells().clone(), generations.clone()),
        };
        let result = self.cells_after(&start, &total)?;
        let is_object = beneath.is_some() && self.lifted().is_some_and(|lifted| lifted.is_object);
        let frame = match result.bounds() {
            None => cutout.frame().clone(),
            Some(bounds) if is_object => bounds,
            Some(bounds) => bounds.union(cutout.frame()),
        };
        let cutout = result.cutout(&frame)?;
        if let Some(beneath) = beneath {
            self.put_down(message!("undo-advance-selection"), cutout, beneath)?;
        } else if let Some(paste) = &mut self.floating {
            paste.cutout = cutout;
        }
        self.advanced = Some(AdvancedCells { start, generations: total, result });
        self.advanced_alone += generations;
        Ok(())
    }

    pub(super) fn advance_outside(&mut self, generations: &BigInt) -> ActionResult {
        let (cutout, beneath) = self.lift()?;
        self.put_down(message!("undo-advance-outside"), cutout, self.cells_after(&beneath, generations)?)
    }

    /// The cells some generations later, or earlier for a negative number, but numbered as the present generation.
    fn cells_after(&self, pattern: &Pattern, generations: &BigInt) -> ActionResult<Pattern> {
        let outcome = match generations.clone().into_parts() {
            (Sign::Minus, back) => pattern.earlier(back),
            (_, forward) => pattern.advanced(forward),
        };
        match outcome {
            // Report the cell's place as the window shows it, from the user's origin. A paste has no place yet.
            Err(Error::NoPast(NoPast::DoesNotRepeat(cell))) => {
                let shown = if self.floating.is_some() { None } else { cell.map(|cell| &cell - &self.timeline.origin) };
                Err(Error::NoPast(NoPast::DoesNotRepeat(shown)).into())
            }
            outcome => Ok(outcome?.with_generation(self.now.generation().clone())),
        }
    }
}
