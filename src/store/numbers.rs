//! A number for each node, in a tenth of the memory that the nodes take. A hash map would take half.

use super::NodeId;

const PAGE: usize = 1024;

/// Every node's number starts as 0. Pages are made as they are needed, so a small tree in a large store costs little.
#[derive(Default)]
pub struct NodeNumbers(Vec<Option<Box<[u32; PAGE]>>>);

impl NodeNumbers {
    pub fn get(&self, node: NodeId) -> u32 {
        self.0.get(node.index() / PAGE).and_then(Option::as_ref).map_or(0, |page| page[node.index() % PAGE])
    }

    pub fn set(&mut self, node: NodeId, number: u32) {
        self.0.resize(self.0.len().max(node.index() / PAGE + 1), None);
        self.0[node.index() / PAGE].get_or_insert_with(|| Box::new([0; PAGE]))[node.index() % PAGE] = number;
    }
}

/// A map from nodes to nodes. Each value is kept as its handle plus one, so that 0 means no entry.
#[derive(Default)]
pub struct NodeMap(NodeNumbers);

impl NodeMap {
    pub fn get(&self, node: NodeId) -> Option<NodeId> {
        self.0.get(node).checked_sub(1).map(NodeId)
    }

    pub fn insert(&mut self, node: NodeId, value: NodeId) {
        self.0.set(node, value.0 + 1);
    }
}
