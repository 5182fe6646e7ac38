//! StreamLife, Adam P. Goucher's variant of HashLife for streams of ships that pass each other.
//!
//! Patterns that build things keep their instructions in long, irregular streams of gliders, which go out
//! and come back side by side. Each piece of one stream meets each piece of the other, and every meeting
//! is a new node. So HashLife's work is the product of the streams' lengths, although nothing happens.
//!
//! StreamLife holds the pattern as a *pair* of trees with no cell in common, which are its *halves*. The
//! [recursion](super::recursion) cuts both into squares alike, and the kernel advances their union. Of the
//! leaf that it gives, the ships that move north-west, north, north-east or east go in the second half, unless the block
//! also holds something other than ships. The rest goes in the first. That much computes what HashLife does. The gain is one shortcut. Where the halves
//! of a square are *apart*, each is advanced alone. A stream by itself only moves along, and those results
//! are soon all known.
//!
//! # When halves are apart
//!
//! A square of side n settles, at generation t, the cells that are at least t from its edge. Call that
//! region V(t), and write X(t, p) for the cell p in it. The square *moves by d* if
//!
//! ```text
//!     X(4, p) = X(0, p - d)   for every p in V(4),
//! ```
//!
//! where d is (±1, ±1) for a glider, or two cells along a row or column for a standard ship. The *lane* of a
//! cell is the line through it along d. The lanes of a square are those of its live cells in V(t), for t from 0
//! to 3. Halves are apart if they move in opposite directions, and their lanes are so far from each other that
//! no cell has neighbours in both. The code widens each lane to the cells that can see it, keeps runs of lanes
//! as *bands*, and tests that the bands do not overlap. Extra lanes, or a missed direction, only lose the shortcut.
//!
//! # Why it is exact
//!
//! 1. *A square that moves keeps moving.* For p in V(t + 4), X(t + 4, p) depends on generation 4 within t
//!    cells of p. All that lies in V(4), where it is generation 0 moved by d. The rule is the same
//!    everywhere and always, so X(t + 4, p) = X(t, p - d), and p - d is in V(t).
//! 2. *It stays in its lanes.* By 1, a live cell in V(t) goes back along its own lane, four generations
//!    at a time, to a live cell in V(t mod 4). That cell's lane is one of the square's.
//! 3. *Halves that are apart never meet.* Suppose that in V(t) the whole is the union of the halves, each
//!    advanced alone, as it is for t = 0. By 2, a cell of V(t + 1) sees live cells of one half at most. It does
//!    what it would with that half alone, and with the other alone it stays dead. So the same holds in V(t + 1).
//!    A result lies in V(t) for every step of up to n/4 generations, so it is the union of the halves' results.
//!    Those have no cell in common, since their lanes differ.
//! 4. *A square's motion follows from its nine squares'.* They overlap by 16 cells or more, so for t up to 4
//!    their regions V(t) together make up the whole square's. It moves by d exactly when all nine do, and its
//!    lanes are the union of theirs. So only squares of 32×32 cells are ever run to find their motion.
//!
//! Lanes include the cells at the rim and all four phases, so no safety margin is needed, and nothing is assumed
//! about ships. The proof holds for any two-state rule on a cell and its eight neighbours that does not change
//! with time and leaves empty space empty. A B0 rule whose background stays alive is stepped inverted, so it qualifies.
//!
//! Which half a cell is put in affects only the speed.

mod classifier;
mod motion;
pub mod pairs;
mod sample;
#[cfg(test)]
mod tests;

pub use classifier::{Classifier, JoinedMotions};
pub use motion::second_half_of;
pub use sample::Samples;
