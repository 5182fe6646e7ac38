//! For the benchmarks. It is no part of the API, and may change at any time.

use crate::engine::Kernel;
use crate::error::Error;
pub use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;
pub use crate::render::{Camera, Frame, Picture};
use crate::rule::Rule;
use crate::tree::{Leaf, Tree};

pub fn tree_of(pattern: &Pattern) -> &Tree {
    &pattern.tree
}

/// Advances blocks of 32×32 cells by eight generations, each time that it is called.
pub fn kernel(rule: &Rule, blocks: Vec<[[u64; 4]; 4]>) -> impl FnMut() + use<> {
    let (mut kernel, mut centres) = (Kernel::new(rule), vec![Leaf::EMPTY; blocks.len()]);
    move || kernel.advance_blocks(bytemuck::cast_slice(&blocks), false, 8, &mut centres)
}

pub fn intern(pattern: &Pattern, leaves: &[[u64; 4]]) -> Result<usize, Error> {
    let leaves: &[Leaf] = bytemuck::cast_slice(leaves);
    Ok(pattern.tree.store().write(&Progress::new()).intern_all(leaves)?.len())
}

pub fn collect(pattern: &Pattern) -> Result<(), Error> {
    pattern.tree.store().write(&Progress::new()).collect()
}
