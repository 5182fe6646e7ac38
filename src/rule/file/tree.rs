//! `@TREE`: a decision tree that tests one neighbour's state at each level.

use super::syntax::{Cells3x3, NumberedLine, syntax_error};
use crate::error::Result;
use crate::locale::Message;

#[derive(PartialEq)]
pub struct DecisionTree {
    /// The index in a [`Cells3x3`] of the cell that each level tests, from the root down.
    pub inputs: &'static [usize],
    states: usize,
    /// Each node's children, or at depth 1 its outcomes. The root is last.
    nodes: Vec<u32>,
    /// The depth of each node. The nodes that test the last input have depth 1.
    depths: Vec<u32>,
}

impl DecisionTree {
    /// Parses the lines of a tree, and also returns its number of states. `heading` is the number of the `@TREE` line.
    pub fn parse(heading: u64, lines: &[NumberedLine]) -> Result<(Self, usize)> {
        let (settings, nodes) = lines.split_at(lines.iter().take_while(|(_, line)| line.contains('=')).count());
        let setting = |key: &str, expected: Message, is_allowed: &dyn Fn(usize) -> bool| {
            let value = |&(number, line): &NumberedLine| {
                line.split_once('=')
                    .filter(|(name, _)| name.trim() == key)
                    .map(|(_, value)| (number, value.trim().parse().ok()))
            };
            let (number, value) = settings.iter().find_map(value).unwrap_or((heading, None));
            value
                .filter(|&value| is_allowed(value))
                .ok_or_else(|| syntax_error(number, message!("tree-bad-setting", key, expected)))
        };
        let states = setting("num_states", message!("from-2-to-256"), &|states| (2..=256).contains(&states))?;
        let inputs: &[usize] =
            match setting("num_neighbors", message!("four-or-eight"), &|count| count == 4 || count == 8)? {
                4 => &[1, 3, 5, 7, 4],
                _ => &[0, 2, 6, 8, 1, 3, 5, 7, 4],
            };
        setting("num_nodes", message!("tree-node-count", nodes = nodes.len()), &|count| count == nodes.len())?;

        let mut tree = Self { inputs, states, nodes: Vec::new(), depths: Vec::new() };
        for &(number, line) in nodes {
            let numbers: Option<Vec<u32>> = line.split_whitespace().map(|word| word.parse().ok()).collect();
            let Some([depth, children @ ..]) = numbers.as_deref().filter(|numbers| numbers.len() == states + 1) else {
                return Err(syntax_error(number, message!("tree-bad-node", states)));
            };
            match children.iter().find(|&&child| match depth {
                1 => child as usize >= states,
                _ => tree.depths.get(child as usize).is_none_or(|below| below + 1 != *depth),
            }) {
                Some(child) if *depth == 1 => {
                    return Err(syntax_error(number, message!("tree-no-such-state", child)));
                }
                Some(child) => {
                    return Err(syntax_error(number, message!("tree-bad-child", child)));
                }
                None => tree.nodes.extend(children),
            }
            tree.depths.push(*depth);
        }
        if tree.depths.last() != Some(&(inputs.len() as u32)) {
            let last = nodes.last().map_or(heading, |(number, _)| *number);
            return Err(syntax_error(last, message!("tree-wrong-root-depth", inputs = inputs.len())));
        }
        Ok((tree, states))
    }

    /// The child or outcome that `state` leads to, from each node that tests input number `input`.
    pub fn column(&self, input: usize, state: u8) -> impl Iterator<Item = u64> {
        let nodes = self.nodes.chunks(self.states).zip(&self.depths);
        let tests_input = move |&(_, &depth): &(_, &u32)| depth as usize == self.inputs.len() - input;
        nodes.filter(tests_input).map(move |(children, _)| children[usize::from(state)].into())
    }

    pub fn next_state(&self, cells: Cells3x3) -> u8 {
        let root = self.nodes.len() / self.states - 1;
        let child = |node: usize, &place: &usize| self.nodes[node * self.states + usize::from(cells[place])] as usize;
        self.inputs.iter().fold(root, child) as u8
    }
}
