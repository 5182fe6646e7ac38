//! From tiles to nodes.

use crate::engine::kernel::Tile;
use crate::error::Result;
use crate::store::{LEAF_LEVEL, Leaf, NodeId, Planes, Writer};

/// The node of each tile, given the leaves of each of its planes in turn.
pub fn nodes_of(writer: &mut Writer, leaves: &[[Leaf; 16]], planes: usize) -> Result<Vec<NodeId>> {
    let mut nodes = match planes {
        1 => writer.intern_all(leaves.as_flattened())?,
        _ => (0..leaves.len() / planes * 16)
            .map(|index| {
                writer.planes(&Planes::from_fn(planes, |plane| leaves[index / 16 * planes + plane][index % 16]))
            })
            .collect::<Result<_>>()?,
    };
    for _ in LEAF_LEVEL..Tile::LEVEL {
        nodes = writer.intern_all(nodes.as_chunks::<4>().0)?;
    }
    Ok(nodes)
}
