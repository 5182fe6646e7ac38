//! The population, bounds and tree of a map of tiles.
//!
//! Each tile's population and node are remembered until its cells change, for each of its two buffers.
//! So asking after every generation costs in proportion to what is still active.

use super::layers::Layer;
use super::pack::nodes_of;
use super::tiles::TileMap;
use crate::engine::kernel::Tile;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::store::{NodeId, Root, Writer};

#[derive(Clone, Copy, Default)]
struct Summary {
    population: Option<u16>,
    node: Option<NodeId>,
}

#[derive(Default)]
pub struct Summaries {
    by_buffer: [Vec<Summary>; 2],
    /// The store's count of collections when the nodes were made. A later collection may have freed them.
    collections: u64,
}

impl Summaries {
    /// The summaries of the present buffer, with those of changed tiles reset.
    fn present(&mut self, map: &mut TileMap<impl Layer>) -> &mut [Summary] {
        let buffer = map.present();
        let summaries = &mut self.by_buffer[buffer];
        summaries.resize(map.links.len(), Summary::default());
        map.changed[buffer].ones().for_each(|tile| summaries[tile] = Summary::default());
        map.changed[buffer].clear();
        summaries
    }

    pub fn population(&mut self, map: &mut TileMap<impl Layer>) -> u64 {
        let summaries = self.present(map);
        let count = |(tile, summary): (usize, &mut Summary)| {
            u64::from(*summary.population.get_or_insert_with(|| map.of_occupied(tile, Tile::population)))
        };
        summaries.iter_mut().enumerate().map(count).sum()
    }

    pub fn bounds(&mut self, map: &mut TileMap<impl Layer>) -> Option<Bounds> {
        self.population(map);
        let summaries = &self.by_buffer[map.present()];
        let occupied = || (0..summaries.len()).filter(|&tile| summaries[tile].population != Some(0));
        // Only the outermost tiles are looked into.
        let extent = |axis: usize| {
            let position = |tile: usize| map.links[tile].position[axis];
            let lines_at = |outermost: i64| {
                let tiles = occupied().filter(|&tile| position(tile) == outermost);
                tiles.fold(0, |lines, tile| lines | map.of_occupied(tile, [Tile::columns, Tile::rows][axis]))
            };
            let (first, last) = (occupied().map(position).min()?, occupied().map(position).max()?);
            let [first_line, last_line] = [lines_at(first).trailing_zeros(), lines_at(last).ilog2()].map(i64::from);
            Some([(first << Tile::LEVEL) + first_line, (last << Tile::LEVEL) + last_line])
        };
        let ([left, right], [top, bottom]) = (extent(0)?, extent(1)?);
        Some(Bounds::spanning(&(&map.origin + &Point::new(left, top)), &(&map.origin + &Point::new(right, bottom))))
    }

    pub fn pack(&mut self, map: &mut TileMap<impl Layer>, writer: &mut Writer) -> Result<Root> {
        if self.collections != writer.store.collections() {
            self.collections = writer.store.collections();
            self.by_buffer.iter_mut().flatten().for_each(|summary| summary.node = None);
        }
        let summaries = self.present(map);
        let mut missing = Vec::new();
        for (tile, summary) in summaries.iter().enumerate() {
            match summary.node {
                Some(node) => writer.hold(node),
                None => missing.push(tile),
            }
        }
        for tiles in missing.chunks(64) {
            let planes = tiles.iter().flat_map(|&tile| (0..map.planes).map(move |plane| (tile, plane)));
            let leaves: Vec<_> = planes.map(|(tile, plane)| map.cells(tile, plane).leaves()).collect();
            let nodes = nodes_of(writer, &leaves, map.planes)?;
            tiles.iter().zip(nodes).for_each(|(&tile, node)| summaries[tile].node = Some(node));
        }
        let nodes =
            map.links.iter().zip(summaries).filter_map(|(links, summary)| Some((links.position, summary.node?)));
        writer.assemble(nodes.filter(|(_, node)| !node.is_empty()).collect(), Tile::LEVEL, &map.origin)
    }
}
