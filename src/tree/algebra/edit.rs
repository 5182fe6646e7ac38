//! Edits from tree to tree, for callers that need only one.

use super::Blend;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::rule::Grid;
use crate::store::{LEAF_LEVEL, Planes, Root, Writer};
use crate::tree::Tree;

impl Tree {
    /// The tree that `change` makes of this one's root.
    pub fn edit(&self, progress: &Progress, change: impl FnOnce(&mut Writer, Root) -> Result<Root>) -> Result<Self> {
        let mut writer = self.store().write(progress);
        let changed = change(&mut writer, self.root())?;
        writer.pin(changed)
    }

    /// The result is in this tree's store, wherever `other` is.
    pub fn blend(&self, other: &Self, blend: Blend, progress: &Progress) -> Result<Self> {
        self.edit(progress, |writer, root| {
            let other = writer.import(other)?;
            writer.blend(root, other, blend)
        })
    }

    pub fn translated(&self, by: &Point, progress: &Progress) -> Result<Self> {
        self.edit(progress, |writer, root| writer.translate(root, by))
    }

    pub fn blend_rectangle(&self, bounds: &Bounds, blend: Blend, progress: &Progress) -> Result<Self> {
        self.edit(progress, |writer, root| {
            let rectangle = writer.rectangle(bounds)?;
            writer.blend(root, rectangle, blend)
        })
    }

    /// The cells that are inside a grid.
    pub fn clipped(&self, grid: &Grid, progress: &Progress) -> Result<Self> {
        match self.bounds().filter(|bounds| grid.margin(bounds) < 0.into()) {
            Some(bounds) => self.blend_rectangle(&grid.rectangle(&bounds), Blend::And, progress),
            None => Ok(self.clone()),
        }
    }

    /// The same tree, with each of `cells` in `state`.
    pub fn with_cells(&self, cells: &[Point], state: u8, progress: &Progress) -> Result<Self> {
        let blend = if state == 0 { Blend::Minus } else { Blend::Or };
        let Some(first) = cells.first() else { return Ok(self.clone()) };
        self.edit(progress, |writer, root| {
            // Gathered near the origin, where trees are shallow, and then moved all at once.
            let (dot, mut gathered) =
                (writer.planes(&Planes::from_states(|x, y| if x + y == 0 { state.max(1) } else { 0 }))?, Root::EMPTY);
            for cell in cells {
                let dot = writer.place(dot, LEAF_LEVEL, &(cell - first))?;
                gathered = writer.blend(gathered, dot, Blend::Or)?;
            }
            let cells = writer.translate(gathered, first)?;
            writer.blend(root, cells, blend)
        })
    }

    /// Any higher state becomes `last`.
    pub fn with_states_up_to(&self, last: u8, progress: &Progress) -> Result<Self> {
        self.map_states(|state| state.min(last), progress)
    }

    /// `change` leaves the states 0 and 1 as they are.
    pub fn map_states(&self, change: impl Fn(u8) -> u8, progress: &Progress) -> Result<Self> {
        if !self.store().has_multistate_nodes() {
            return Ok(self.clone());
        }
        let changed =
            |planes: &Planes| (planes.count > 1).then(|| Planes::from_states(|x, y| change(planes.state(x, y))));
        self.edit(progress, |writer, root| writer.rebuild(root, changed))
    }
}
