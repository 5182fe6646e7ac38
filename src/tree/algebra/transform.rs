//! Turning and flipping a tree about its root's centre.

use num_bigint::BigInt;

use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::rule::{Constructor, Rule};
use crate::store::{Leaf, Root, Writer};
use crate::symmetry::Transform;
use crate::tree::Tree;

impl Transform {
    /// Whether the transform swaps x and y, and whether it then reverses each axis.
    fn as_flips(self) -> (bool, [bool; 2]) {
        let image = self.apply([1, 2]);
        (image[0].abs() == 2, image.map(|along| along < 0))
    }

    /// Where [`Writer::transform`] takes the cells of a rectangle.
    pub(crate) fn image_of(self, bounds: &Bounds) -> Bounds {
        let (is_swapped, [is_x_reversed, is_y_reversed]) = self.as_flips();
        let Bounds { x, y, width, height } = bounds.moved_to(&(&bounds.corner() - &Root::origin()));
        let (x, y, width, height) = if is_swapped { (y, x, height, width) } else { (x, y, width, height) };
        let x = if is_x_reversed { -x - BigInt::from(width.clone()) } else { x };
        let y = if is_y_reversed { -y - BigInt::from(height.clone()) } else { y };
        let Point { x, y } = &Point { x, y } + &Root::origin();
        Bounds { x, y, width, height }
    }
}

impl Writer<'_> {
    pub fn transform(&mut self, root: Root, transform: Transform) -> Result<Root> {
        if transform == Transform::Identity {
            return Ok(root);
        }
        let mut order = [0; 4];
        for (quarter, direction) in [[-1, -1], [1, -1], [-1, 1], [1, 1]].into_iter().enumerate() {
            let [x, y] = transform.apply(direction);
            order[usize::from(x > 0) + 2 * usize::from(y > 0)] = quarter;
        }
        let (is_swapped, [is_x_reversed, is_y_reversed]) = transform.as_flips();
        let image = |leaf: Leaf| {
            let leaf = if is_swapped { leaf.transposed() } else { leaf };
            Leaf::from_rows(|y| {
                let row = leaf.row(if is_y_reversed { Leaf::SIDE - 1 - y } else { y });
                if is_x_reversed { row.reverse_bits() } else { row }
            })
        };
        self.rearrange(root, order, |planes| planes.map(image))
    }
}

impl Tree {
    /// Turns the cells, and any arrows that `rule` has, and moves them so that the image of `frame` starts at `corner`.
    pub fn transformed(
        &self,
        transform: Transform,
        rule: &Rule,
        frame: &Bounds,
        corner: &Point,
        progress: &Progress,
    ) -> Result<Self> {
        let tree = match rule.has_arrows() {
            true => self.map_states(|state| Constructor::turned(state, transform), progress)?,
            false => self.clone(),
        };
        tree.edit(progress, |writer, root| {
            let image = writer.transform(root, transform)?;
            writer.translate(image, &(corner - &transform.image_of(frame).corner()))
        })
    }
}
