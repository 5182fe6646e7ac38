//! The eight symmetries of the square.

use super::Mirror;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::rule::{Constructor, ISOMETRIES, Isometry, Rule};
use crate::tree::Tree;

/// A rotation or reflection. y grows downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transform {
    /// (x, y) stays where it is.
    Identity,
    /// (x, y) goes to (−y, x).
    RotateClockwise,
    /// (x, y) goes to (−x, −y).
    RotateHalf,
    /// (x, y) goes to (y, −x).
    RotateAnticlockwise,
    /// (x, y) goes to (−x, y).
    FlipLeftRight,
    /// (x, y) goes to (x, −y).
    FlipTopBottom,
    /// (x, y) goes to (y, x).
    FlipDiagonal,
    /// (x, y) goes to (−y, −x).
    FlipAntidiagonal,
}

impl Transform {
    /// The four rotations, and then the four reflections.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::RotateClockwise,
        Self::RotateHalf,
        Self::RotateAnticlockwise,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::FlipDiagonal,
        Self::FlipAntidiagonal,
    ];

    pub(crate) fn isometry(self) -> Isometry {
        ISOMETRIES[self as usize]
    }

    fn mirrors(self) -> &'static [Mirror] {
        use Mirror::*;
        match self {
            Self::Identity => &[],
            Self::RotateClockwise => &[Diagonal, LeftRight],
            Self::RotateHalf => &[LeftRight, TopBottom],
            Self::RotateAnticlockwise => &[Diagonal, TopBottom],
            Self::FlipLeftRight => &[LeftRight],
            Self::FlipTopBottom => &[TopBottom],
            Self::FlipDiagonal => &[Diagonal],
            Self::FlipAntidiagonal => &[Diagonal, LeftRight, TopBottom],
        }
    }

    /// Where a rectangle goes when a root is turned about its centre.
    pub(crate) fn image_of(self, bounds: &Bounds) -> Bounds {
        self.mirrors().iter().fold(bounds.clone(), |bounds, mirror| mirror.image_of(&bounds))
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
        let mirrors = transform.mirrors();
        let turned = |step| mirrors.iter().fold(step, |step, mirror| mirror.image_of_step(step));
        let tree = match rule.has_arrows() {
            true => self.map_states(|state| Constructor::turned(state, turned), progress)?,
            false => self.clone(),
        };
        tree.edit(progress, |writer, root| {
            let image = mirrors.iter().try_fold(root, |root, &mirror| writer.mirror(root, mirror))?;
            writer.translate(image, &(corner - &transform.image_of(frame).corner()))
        })
    }
}
