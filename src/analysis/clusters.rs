//! Groups of cells that lie close together, and whether one repeats when it is alone.

use std::ops::Range;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::cycle::own_cycle;
use super::object::Object;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::tree::{Blend, Cell, Tree};

/// The most cells that a cluster may have and still be watched for the full time. A larger cluster is watched for fewer
/// generations, so that it costs little more if it does not repeat.
const USUAL_CLUSTER: u64 = 2000;
/// Every cluster is watched this long, which is a multiple of the periods of all common objects.
const SHORTEST_WATCH: u64 = 60;
/// The longest period that is normally looked for in a single cluster.
pub const LONGEST_PERIOD: u64 = 360;
/// The most cells that are searched for an object, or taken back as objects.
pub const MAX_CONNECTED_CELLS: u64 = 1 << 18;

/// Fails unless a pattern's cells can be listed and grouped within its memory limit.
pub fn check_room_for_clusters(pattern: &Pattern) -> Result<()> {
    const BYTES_PER_CELL: u32 = 160;
    let bytes = (pattern.population() * BYTES_PER_CELL).to_u64().unwrap_or(u64::MAX);
    pattern.tree.store().budget().check_room(bytes)
}

/// Groups `cells` by the connected components of `envelope`, where cells up to `reach` apart are connected. The groups
/// come in the order of their first cells, and each is sorted.
pub fn clusters(cells: &[Cell], envelope: &[Cell], reach: i64, progress: &Progress) -> Result<Vec<Vec<Cell>>> {
    let reading_order = |[x, y]: [i64; 2]| [y, x];
    let mut places = Vec::from_iter(envelope.iter().map(|cell| reading_order(cell.place)));
    places.sort_unstable();
    places.dedup();
    let firsts = first_connected(&places, reach, progress)?;
    let mut numbers = vec![None; places.len()];
    let mut clusters: Vec<Vec<Cell>> = Vec::new();
    for &cell in cells {
        let Ok(index) = places.binary_search(&reading_order(cell.place)) else { continue };
        let number = *numbers[firsts[index] as usize].get_or_insert(clusters.len());
        clusters.resize_with(clusters.len().max(number + 1), Vec::new);
        clusters[number].push(cell);
    }
    for cluster in &mut clusters {
        cluster.sort_unstable();
        cluster.dedup();
    }
    Ok(clusters)
}

/// For each of `places`, the index of the first place that it is connected to by steps of up to `reach`. Each place is
/// a y and an x, and they are sorted.
pub fn first_connected(places: &[[i64; 2]], reach: i64, progress: &Progress) -> Result<Vec<u32>> {
    // This is union-find, in which a place always points to an earlier one, or to itself.
    fn first_of(earlier: &mut [u32], mut index: usize) -> usize {
        while earlier[index] as usize != index {
            earlier[index] = earlier[earlier[index] as usize];
            index = earlier[index] as usize;
        }
        index
    }
    let mut earlier = Vec::from_iter(0..places.len() as u32);
    let mut join = |a: usize, b: usize| {
        let [a, b] = [a, b].map(|index| first_of(&mut earlier, index));
        earlier[a.max(b)] = a.min(b) as u32;
    };
    let mut rows: Vec<Range<usize>> = Vec::new();
    for cells in places.chunk_by(|a, b| a[0] == b[0]) {
        let start = rows.last().map_or(0, |row| row.end);
        let row = start..start + cells.len();
        for index in row.clone().skip(1).filter(|&index| places[index][1] - places[index - 1][1] <= reach) {
            join(index - 1, index);
        }
        for above in rows.iter().rev().take_while(|above| cells[0][0] - places[above.start][0] <= reach) {
            progress.check()?;
            let mut near = above.start..above.start;
            for index in row.clone() {
                let x = places[index][1];
                near.end += places[near.end..above.end].iter().take_while(|other| other[1] <= x + reach).count();
                near.start += places[near.clone()].iter().take_while(|other| other[1] < x - reach).count();
                // Only one gap among the near places can be too wide, so their first and last lead to them all.
                if !near.is_empty() {
                    join(near.start, index);
                    join(near.end - 1, index);
                }
            }
        }
        rows.push(row);
    }
    for index in 0..earlier.len() {
        earlier[index] = earlier[earlier[index] as usize];
    }
    Ok(earlier)
}

/// A point near a pattern's corner, rounded to the rule's period in space. Cells that are measured from this point
/// therefore evolve as they did in place.
pub fn lattice_corner(pattern: &Pattern) -> Point {
    let Point { x, y } = pattern.bounds().map(|bounds| bounds.corner()).unwrap_or_default();
    let [across, down] = pattern.rule.space_period().map(BigInt::from);
    Point::new(x.prev_multiple_of(&across), y.prev_multiple_of(&down))
}

/// A cluster's cells, measured from a corner of its own, and that corner. The corner is rounded to the rule's period in
/// space.
pub fn shape_of(cluster: &[Cell], rule: &Rule) -> (Vec<Cell>, [i64; 2]) {
    let corner = [0, 1].map(|axis| cluster[0].place[axis].prev_multiple_of(&rule.space_period()[axis].into()));
    (cluster.iter().map(|cell| cell.moved(corner.map(|along| -along))).collect(), corner)
}

/// These cells alone, with the rule and generation of `template`.
pub fn pattern_of(cells: &[Cell], template: &Pattern, progress: &Progress) -> Result<Pattern> {
    let tree = Tree::from_cells(template.tree.store(), cells.iter().copied(), &Point::default(), progress)?;
    Ok(Pattern { tree, ..template.clone() })
}

/// These cells as an object, if they repeat under the rule of `template`, from its generation.
pub fn object(cells: &[Cell], template: &Pattern, longest_period: u64, progress: &Progress) -> Result<Option<Object>> {
    let size = USUAL_CLUSTER.max(cells.len() as u64);
    let generations = (longest_period * USUAL_CLUSTER / size).max(SHORTEST_WATCH).min(longest_period);
    let cycle = own_cycle(&pattern_of(cells, template, progress)?, generations, Some(2 * size as usize), progress)?;
    cycle.map_or(Ok(None), |cycle| Object::of(&cycle, &Point::default(), progress))
}

/// # Picking an object
impl Pattern {
    /// The live cells that are connected to `cell`, each near enough to another for the two to interact. Returns `None`
    /// if over [`MAX_CONNECTED_CELLS`] lie around it.
    pub fn object_at(&self, cell: &Point) -> Result<Option<Self>> {
        connected_to(cell, self, &Progress::current())?.map(|tree| self.with_tree(|_| Ok(tree))).transpose()
    }
}

fn connected_to(cell: &Point, pattern: &Pattern, progress: &Progress) -> Result<Option<Tree>> {
    let reach = 2 * i64::from(pattern.rule.range());
    let mut radius = 16;
    loop {
        let near = pattern.tree.blend_rectangle(&Bounds::spanning(cell, cell).grown(radius), Blend::And, progress)?;
        let Some(mut cells) = near.cells(cell, MAX_CONNECTED_CELLS) else { return Ok(None) };
        cells.retain(|cell| pattern.rule.is_alive(cell.state));
        // Clusters come in the order of their cells, so this puts the cluster nearest to `cell` first.
        cells.sort_by_key(|Cell { place: [x, y], .. }| x.abs() + y.abs());
        let cluster = clusters(&cells, &cells, reach, progress)?.into_iter().next().unwrap_or_default();
        if cluster.iter().flat_map(|cell| cell.place).all(|along| along.abs() + reach <= radius) {
            return Tree::from_cells(near.store(), cluster, cell, progress).map(Some);
        }
        radius *= 2;
    }
}
