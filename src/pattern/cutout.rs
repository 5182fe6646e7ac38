//! Cutting a rectangle out of a pattern, and pasting it.

use num_bigint::BigInt;
use num_integer::Integer;
use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::store::Root;
use crate::symmetry::Transform;
use crate::tree::Blend;

/// Cells with the rectangle that they were cut from: a selection's content, or a paste.
///
/// Moving, turning and fitting it keep its future, even under a rule that differs at odd and even places or generations.
///
/// ```
/// use lifescope::{PasteMode, Pattern, Point};
///
/// let (glider, row) = ("bo$2bo$3o!".parse::<Pattern>()?, "9o!".parse::<Pattern>()?);
/// let cutout = glider.cutout(&glider.bounds().unwrap())?.fitted_to(&row, &Point::new(4, 0))?;
/// assert_eq!(row.pasted(&cutout, PasteMode::Copy)?, "4obob2o$6bo$4b3o!".parse()?);
/// # Ok::<(), lifescope::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Cutout {
    cells: Pattern,
    frame: Bounds,
}

/// What a paste does to the cells that are already in its rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PasteMode {
    /// It adds its live cells.
    #[default]
    Or,
    /// It replaces them all.
    Copy,
    /// It toggles those under its live cells.
    Xor,
    /// It keeps those under its live cells.
    And,
}

/// # Cutting and pasting
impl Pattern {
    /// The cells in `frame`, which may have blank margins.
    pub fn cutout(&self, frame: &Bounds) -> Result<Cutout> {
        Ok(Cutout { cells: self.on_open_plane().cropped(frame)?, frame: frame.clone() })
    }

    /// A copy with `cutout` pasted at the cutout's own position.
    pub fn pasted(&self, cutout: &Cutout, mode: PasteMode) -> Result<Self> {
        self.with_tree(|progress| {
            let pasted = self.tree_of(&cutout.cells, progress)?;
            let inside = match mode {
                PasteMode::Or => return self.tree.blend(&pasted, Blend::Or, progress),
                PasteMode::Xor => return self.tree.blend(&pasted, Blend::Xor, progress),
                PasteMode::Copy => pasted,
                PasteMode::And => self.tree.blend(&pasted, Blend::And, progress)?,
            };
            self.tree.blend_rectangle(&cutout.frame, Blend::Minus, progress)?.blend(&inside, Blend::Or, progress)
        })
    }
}

impl Cutout {
    /// The cutout's cells. They are on the open plane, so none is lost while the cutout passes the edge of a grid.
    pub fn cells(&self) -> &Pattern {
        &self.cells
    }

    /// The cutout's rectangle, which holds all its live cells.
    pub fn frame(&self) -> &Bounds {
        &self.frame
    }

    /// A copy that is moved this far, or a cell further if that is needed to keep its future.
    pub fn moved_by(&self, by: &Point) -> Result<Self> {
        self.moved_to(&(&self.frame.corner() + &self.cells.rule.whole_move(by)))
    }

    /// A copy that is moved to the place near (0, 0) at which its tree is smallest.
    pub fn near_origin(&self) -> Result<Self> {
        self.moved_by(&(&Root::origin() - &self.frame.corner()))
    }

    fn moved_to(&self, corner: &Point) -> Result<Self> {
        let Point { x, y } = corner - &self.frame.corner();
        Ok(Self { cells: self.cells.translated(x, y)?, frame: self.frame.moved_to(corner) })
    }

    /// A copy that is turned or flipped about its centre. Arrows turn with it, Margolus blocks stay whole, and flipped
    /// triangles land on triangles that point their way.
    pub fn transformed(&self, transform: Transform) -> Result<Self> {
        let Pattern { tree, rule, generation, .. } = &self.cells;
        let frame = rule.in_whole_blocks(&self.frame, generation);
        let image = transform.image_of(&frame);
        // Keep the centre in place. Halves round toward zero, so that turning back returns to the same place.
        let shift = (BigInt::from(frame.width.clone()) - BigInt::from(image.width.clone())) / 2;
        let mut corner = &frame.corner() + &rule.whole_move(&Point { y: -&shift, x: shift });
        let is_on_wrong_triangles = match transform {
            Transform::FlipLeftRight => frame.width.is_even(),
            Transform::FlipTopBottom => frame.height.is_odd(),
            _ => false,
        };
        if rule.is_triangular() && is_on_wrong_triangles {
            corner.x ^= BigInt::from(1);
        }
        let cells = self.cells.with_tree(|progress| tree.transformed(transform, rule, &frame, &corner, progress))?;
        Ok(Self { cells, frame: image.moved_to(&corner) })
    }

    fn is_out_of_phase_with(&self, target: &Pattern) -> bool {
        self.cells.phase() != target.phase() && self.cells.rule.evolves_like(&target.rule)
    }

    /// Whether it has to be advanced by a generation to fit in with `target`.
    pub fn is_behind(&self, target: &Pattern) -> bool {
        self.is_out_of_phase_with(target) && !target.rule.is_shifted_by_time()
    }

    /// Where the cutout's corner lands when it is pasted into `target`: at `corner`, or else at the nearest place that
    /// keeps its parity.
    pub fn landing(&self, target: &Pattern, corner: &Point) -> Point {
        let [x, y] = target.rule.lattice_offset(corner);
        let [own_x, own_y] = self.cells.rule.lattice_offset(&self.frame.corner());
        let shift = u32::from(self.is_out_of_phase_with(target) && target.rule.is_shifted_by_time());
        let off_by = Point::new(x ^ own_x ^ shift, y ^ own_y ^ shift);
        let has_parity = self.cells.rule.space_period() != [1, 1] && !target.rule.is_same_after_move(&off_by);
        if has_parity { corner - &off_by } else { corner.clone() }
    }

    /// The cutout as it would be in `target`: under that pattern's rule, at its [landing](Self::landing), and in the
    /// same phase.
    pub fn fitted_to(&self, target: &Pattern, corner: &Point) -> Result<Self> {
        let Self { cells, frame } = self.moved_to(&self.landing(target, corner))?;
        let cells = Pattern { tree: target.tree_of(&cells, &Progress::current())?, ..target.on_open_plane() };
        if !self.is_behind(target) {
            return Ok(Self { cells, frame });
        }
        let cells = cells.with_generation(self.cells.phase()).advanced(1u8)?.with_generation(target.generation.clone());
        Ok(Self { frame: cells.bounds().map_or(frame.clone(), |bounds| frame.union(&bounds)), cells })
    }
}
