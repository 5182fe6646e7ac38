//! Reading a tree of any size, one leaf at a time.

use std::iter;

use crate::bits::ones;
use crate::geometry::Point;
use crate::store::{LEAF_LEVEL, Leaf, Planes};
use crate::tree::{Cell, Tree};

impl Tree {
    /// Each square of 16×16 cells that has a live cell, with the square's top left corner.
    pub fn leaves(&self) -> impl Iterator<Item = (Point, Planes)> + use<> {
        let tree = self.clone();
        let mut waiting = Vec::new();
        if !tree.is_empty() {
            waiting.push((tree.node(), tree.level(), tree.corner()));
        }
        iter::from_fn(move || {
            loop {
                let (node, level, corner) = waiting.pop()?;
                if level == LEAF_LEVEL {
                    return Some((corner, tree.arena().planes(node)));
                }
                for (quarter, child) in tree.arena().children(node).into_iter().enumerate().rev() {
                    if !child.is_empty() {
                        let offset = &Point::new(quarter % 2, quarter / 2) << (level - 1);
                        waiting.push((child, level - 1, &corner + &offset));
                    }
                }
            }
        })
    }
}

impl Cell {
    /// The live cells of a leaf, measured from its corner.
    pub fn all_in(planes: Planes) -> impl Iterator<Item = Self> {
        let occupied = planes.occupied();
        let places = (0..Leaf::SIDE).flat_map(move |y| ones(occupied.row(y).into()).map(move |x| (x, y)));
        places.map(move |(x, y)| Self { place: [x as i64, y as i64], state: planes.state(x, y) })
    }
}
