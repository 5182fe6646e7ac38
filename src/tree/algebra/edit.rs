//! Edits from tree to tree. Each takes a writer of its own, which suits callers that make only one edit.

use std::sync::Arc;

use ahash::AHashMap;
use num_traits::ToPrimitive;

use super::Blend;
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::rule::Grid;
use crate::store::{Leaf, Level, Planes, Root, Store, Writer};
use crate::tree::{Cell, Scatter, Tree};

impl Tree {
    /// The tree that `change` makes of this one's root.
    pub fn edit(&self, progress: &Progress, change: impl FnOnce(&mut Writer, Root) -> Result<Root>) -> Result<Self> {
        let mut writer = self.store().write(progress)?;
        let changed = change(&mut writer, self.root())?;
        writer.pin(changed)
    }

    /// The cells are measured from `origin`.
    pub fn from_cells(
        store: &Arc<Store>,
        cells: impl IntoIterator<Item = Cell>,
        origin: &Point,
        progress: &Progress,
    ) -> Result<Self> {
        let mut scatter = Scatter::default();
        cells.into_iter().try_for_each(|cell| scatter.add_state(cell.place, cell.state)).ok_or(Error::TooLarge)?;
        Self::empty(store).edit(progress, |writer, _| {
            let root = scatter.finish(writer)?;
            writer.translate(root, origin)
        })
    }

    /// The result is in this tree's store, wherever `other` is.
    pub fn blend(&self, other: &Self, blend: Blend, progress: &Progress) -> Result<Self> {
        self.edit(progress, |writer, root| {
            let other = writer.import(other)?;
            writer.blend(root, other, blend)
        })
    }

    /// The same cells in `store`, under a root of this level, which is not below the present one. Such a tree is only for
    /// reading nodes from, since all else takes a root to be the smallest.
    pub fn with_root_of(&self, level: Level, store: &Arc<Store>, progress: &Progress) -> Result<Self> {
        if self.level() == level && Arc::ptr_eq(&self.store, store) {
            return Ok(self.clone());
        }
        let mut writer = store.write(progress)?;
        let root = writer.import(self)?;
        let root = writer.expand(root, level)?;
        Ok(Self::new(store, writer.add_pin(root)))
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

    pub fn filled(&self, bounds: &Bounds, state: u8, progress: &Progress) -> Result<Self> {
        self.edit(progress, |writer, root| {
            let rectangle = writer.rectangle(bounds)?;
            let plane = |cells: Leaf, plane: usize| if state >> plane & 1 == 1 { cells } else { Leaf::EMPTY };
            let in_state =
                |planes: &Planes| Planes::from_fn(Planes::needed_for(state), |it| plane(planes.leaves[0], it));
            let cleared = writer.blend(root, rectangle, Blend::Minus)?;
            let cells = writer.rebuild(rectangle, |it| Some(in_state(it)))?;
            writer.blend(cleared, cells, Blend::Or)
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
        self.with_states(cells.iter().map(|cell| (cell.clone(), state)), progress)
    }

    /// The same tree, with each cell in the last state that is given for it.
    pub fn with_states(&self, cells: impl Iterator<Item = (Point, u8)>, progress: &Progress) -> Result<Self> {
        // Cells are gathered in regions that machine integers can span. The region around the origin has the key
        // `None`.
        const REGION_LOG2: u32 = 48;
        let mut regions = AHashMap::<Option<Point>, Vec<Cell>>::new();
        for (cell, state) in cells {
            let is_near = cell.x.bits().max(cell.y.bits()) < REGION_LOG2.into();
            let corner = (!is_near).then(|| &(&cell >> REGION_LOG2) << REGION_LOG2);
            let within = match &corner {
                Some(corner) => &cell - corner,
                None => cell,
            };
            let place = [within.x, within.y].map(|along| along.to_i64().unwrap_or(0));
            regions.entry(corner).or_default().push(Cell { place, state });
            progress.check()?;
        }
        self.edit(progress, |writer, mut root| {
            for (corner, cells) in regions {
                let corner = corner.unwrap_or_default();
                let mut touched = Scatter::default();
                let mut states = Scatter::default();
                for Cell { place, state } in cells.into_iter().rev() {
                    if !touched.contains(place) {
                        touched.add(place).and(states.add_state(place, state)).ok_or(Error::TooLarge)?;
                    }
                }
                for (cells, blend) in [(touched, Blend::Minus), (states, Blend::Or)] {
                    let cells = cells.finish(writer)?;
                    let cells = writer.translate(cells, &corner)?;
                    root = writer.blend(root, cells, blend)?;
                }
            }
            Ok(root)
        })
    }

    /// The same tree, with every state above `last` replaced by `last`.
    pub fn with_states_up_to(&self, last: u8, progress: &Progress) -> Result<Self> {
        self.map_states(|state| state.min(last), progress)
    }

    /// The same tree, with `change` applied to each cell's state. `change` must leave the states 0 and 1 as they are.
    pub fn map_states(&self, change: impl Fn(u8) -> u8, progress: &Progress) -> Result<Self> {
        if !self.store().has_multistate_nodes() {
            return Ok(self.clone());
        }
        let changed =
            |planes: &Planes| (planes.count > 1).then(|| Planes::from_states(|x, y| change(planes.state(x, y))));
        self.edit(progress, |writer, root| writer.rebuild(root, changed))
    }
}
