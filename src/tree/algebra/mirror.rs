//! Reflections, and so rotations.

use crate::error::Result;
use crate::geometry::Bounds;
use crate::store::{Leaf, Root, Writer};

/// A reflection about a line through a root's centre. Two in a row make any rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    LeftRight,
    TopBottom,
    /// Swaps x and y.
    Diagonal,
}

impl Mirror {
    pub fn image_of_step(self, [x, y]: [i64; 2]) -> [i64; 2] {
        match self {
            Self::LeftRight => [-x, y],
            Self::TopBottom => [x, -y],
            Self::Diagonal => [y, x],
        }
    }

    /// Where [`Writer::mirror`] takes the cells of a rectangle.
    pub fn image_of(self, bounds: &Bounds) -> Bounds {
        let from_origin = bounds.moved_to(&(&bounds.corner() - &Root::origin()));
        let (end, Bounds { x, y, width, height }) = (from_origin.end(), from_origin);
        let image = match self {
            Self::LeftRight => Bounds { x: -end.x, y, width, height },
            Self::TopBottom => Bounds { x, y: -end.y, width, height },
            Self::Diagonal => Bounds { x: y, y: x, width: height, height: width },
        };
        image.moved_to(&(&image.corner() + &Root::origin()))
    }
}

impl Writer<'_> {
    pub fn mirror(&mut self, root: Root, mirror: Mirror) -> Result<Root> {
        let order = match mirror {
            Mirror::LeftRight => [1, 0, 3, 2],
            Mirror::TopBottom => [2, 3, 0, 1],
            Mirror::Diagonal => [0, 2, 1, 3],
        };
        let image = |leaf: Leaf| match mirror {
            Mirror::LeftRight => Leaf::from_rows(|y| leaf.row(y).reverse_bits()),
            Mirror::TopBottom => Leaf::from_rows(|y| leaf.row(Leaf::SIDE - 1 - y)),
            Mirror::Diagonal => leaf.transposed(),
        };
        self.rearrange(root, order, |planes| planes.map(image))
    }
}
