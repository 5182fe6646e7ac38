//! Passing a tile's changes on to its neighbours, and to its [ghosts](super::edges) across joined edges.

use super::edges::SIDE;
use super::layers::Layer;
use super::map::Stuck;
use super::tiles::TileMap;
use crate::bits::ones;
use crate::engine::kernel::Tile;
use crate::rule::Side;

impl<L: Layer> TileMap<L> {
    /// Wakes every tile that can see the `changes` in one plane of a tile, including those across joined edges.
    #[inline]
    pub fn spread(&mut self, tile: usize, plane: usize, buffer: usize, changes: &Tile) -> Result<(), Stuck> {
        self.wake_around(tile, buffer, changes.changed_columns())?;
        if self.links[tile].mask != 0 {
            self.copy_across_edges(tile, plane, buffer, changes)?;
        }
        Ok(())
    }

    /// Flips the ghost of each changed cell that lies on a joined edge.
    fn copy_across_edges(&mut self, tile: usize, plane: usize, buffer: usize, changes: &Tile) -> Result<(), Stuck> {
        let Some(grid) = self.edges.grid else { return Ok(()) };
        let corner = [0, 1].map(|axis| self.links[tile].position[axis] * SIDE - self.edges.offset[axis]);
        let within = |axis: usize, coordinate: i64| {
            Some(coordinate - corner[axis]).filter(|at| (0..SIDE).contains(at)).map(|at| at as usize)
        };
        for side in Side::ALL {
            let Some((join, line)) =
                grid.join(side).zip(grid.edge(side).and_then(|edge| within(1 - side.axis(), edge)))
            else {
                continue;
            };
            let changed = match side.axis() {
                0 => changes.row(line),
                _ => changes.column(line),
            };
            let beyond = grid.edge(join.side).unwrap_or(0) + join.side.outward();
            let ghost = |bit| join.side.point(grid.follow(join, corner[side.axis()] + bit as i64), beyond);
            self.flip(ones(changed).map(ghost), plane, buffer)?;
        }
        for index in 0..self.edges.corners.len() {
            let (ghost, [x, y]) = self.edges.corners[index];
            if within(0, x).zip(within(1, y)).is_some_and(|(x, y)| changes.row(y) >> x & 1 == 1) {
                self.flip([ghost].into_iter(), plane, buffer)?;
            }
        }
        Ok(())
    }

    /// Flips the cells at `ghosts`. Consecutive ghosts are mostly in the same tile, which is found and woken only once.
    fn flip(&mut self, ghosts: impl Iterator<Item = [i64; 2]>, plane: usize, buffer: usize) -> Result<(), Stuck> {
        let offset = self.edges.offset;
        let position_of = |[x, y]: [i64; 2]| [x >> Tile::LEVEL, y >> Tile::LEVEL];
        let mut ghosts = ghosts.map(|[x, y]| [x + offset[0], y + offset[1]]).peekable();
        while let Some(position) = ghosts.peek().copied().map(position_of) {
            let tile = self.tile_at(position)?;
            let (layers, mut changed) = (self.layers_of(tile), [0; 3]);
            while let Some([x, y]) = ghosts.next_if(|&ghost| position_of(ghost) == position) {
                let (column, row) = (1 << (x as usize % Tile::SIDE), y as usize % Tile::SIDE);
                L::flip(&mut self.buffers[buffer][layers.clone()], plane, row, column);
                changed[0] |= if row == 0 { column } else { 0 };
                changed[1] |= column;
                changed[2] |= if row == Tile::SIDE - 1 { column } else { 0 };
            }
            self.wake_around(tile, buffer, changed)?;
        }
        Ok(())
    }
}
