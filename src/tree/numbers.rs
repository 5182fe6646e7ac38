//! A number for each node, in a tenth of the memory that the nodes take. A hash map would take half.

use std::io;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::memory::Pages;
use super::{Arena, NodeId};

/// Each starts as 0.
pub struct NodeNumbers(Pages<AtomicU32>);

impl NodeNumbers {
    pub fn new(arena: &Arena) -> io::Result<Self> {
        Pages::new(arena.capacity()).map(Self)
    }

    pub fn get(&self, node: NodeId) -> u32 {
        self.0[node.index()].load(Relaxed)
    }

    pub fn set(&mut self, node: NodeId, number: u32) {
        self.0[node.index()].store(number, Relaxed);
    }
}
