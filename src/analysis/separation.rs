//! Splitting a cluster that repeats into objects, which each evolve alone just as they did together.
//!
//! So a traffic light is four blinkers. A block on a table is one object, because the table needs the block.
//! No object ends within an *island*: cells that touch, in one generation or from one to the next.

use std::collections::BTreeSet;
use std::ops::Range;

use ahash::AHashMap;

use super::clusters::{clusters, object, pattern_of, shape_of};
use super::object::Object;
use crate::error::Result;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::{Cell, extent};

/// The most subsets that are tried when splitting a set of islands. If none of them helps, the set stays whole.
const MOST_SUBSETS: usize = 4096;
/// The most islands for which a split into three or more parts is tried. A larger set first sheds all its independent
/// islands at once, and after that is only ever split in two.
const MOST_ISLANDS_TO_COVER: usize = 16;

/// A set of islands, as indices into the list of all islands.
type IslandSet = BTreeSet<usize>;

/// The most parts that are remembered, and the most cells that each may have in all its phases.
const MOST_KNOWN_PARTS: usize = 2048;
const LARGEST_KNOWN_PART: usize = 64;

/// Small parts that have been found before, by their shape. Most clusters are made of the same few. One of these serves
/// one template.
#[derive(Default)]
pub struct KnownParts(AHashMap<Vec<Cell>, Object>);

/// Splits `whole` into the objects that it is made of. `template` supplies the rule, and the generation of the first
/// phase of `whole`.
pub fn parts(whole: Object, template: &Pattern, known: &mut KnownParts, progress: &Progress) -> Result<Vec<Object>> {
    let islands = islands(&whole, progress)?;
    let mut unsplit = vec![IslandSet::from_iter(0..islands.len())];
    let mut parts = Vec::new();
    let neighbours = neighbours(&islands, 2 * i64::from(whole.rule.range()));
    let mut separation = Separation { islands, neighbours, works_alone: AHashMap::new(), known, template, progress };
    while let Some(group) = unsplit.pop() {
        match separation.split(&group)? {
            Some(groups) => unsplit.extend(groups),
            None if group.len() == separation.islands.len() => return Ok(vec![whole]),
            None => parts.push(separation.object(&group)?),
        }
    }
    Ok(parts.into_iter().collect::<Option<_>>().unwrap_or_else(|| vec![whole]))
}

/// An island's cells in each generation of the cycle, and in the first of the next.
type Island = Vec<Vec<Cell>>;

fn islands(whole: &Object, progress: &Progress) -> Result<Vec<Island>> {
    let period = whole.phases.len();
    // The cells of all phases are numbered in one series.
    let mut numbers = Vec::<Range<usize>>::new();
    let mut count = 0;
    for phase in &whole.phases {
        numbers.push(count..count + phase.len());
        count += phase.len();
    }
    let mut leaders = Vec::from_iter(0..count);
    for phase in 0..period {
        let numbered = |phase: usize| whole.at(phase as i64).zip(numbers[phase % period].clone());
        let cells: Vec<Cell> = numbered(phase).chain(numbered(phase + 1)).map(|(cell, _)| cell).collect();
        let touching = clusters(&cells, &cells, whole.rule.range().into(), progress)?;
        let cluster_at: AHashMap<[i64; 2], usize> = touching
            .iter()
            .enumerate()
            .flat_map(|(at, cells)| cells.iter().map(move |cell| (cell.place, at)))
            .collect();
        let mut firsts = vec![None; touching.len()];
        for (cell, number) in numbered(phase).chain(numbered(phase + 1)) {
            let first = *firsts[cluster_at[&cell.place]].get_or_insert(number);
            let [first, other] = [first, number].map(|number| leader(&mut leaders, number));
            leaders[first.max(other)] = first.min(other);
        }
    }
    let mut islands = indexmap::IndexMap::<usize, Island>::new();
    for phase in 0..=period {
        for (cell, number) in whole.at(phase as i64).zip(numbers[phase % period].clone()) {
            let island = islands.entry(leader(&mut leaders, number)).or_insert_with(|| vec![Vec::new(); period + 1]);
            island[phase].push(cell);
        }
    }
    Ok(islands.into_values().collect())
}

/// Finds the root of `member`'s set in a union-find forest.
fn leader(leaders: &mut [usize], mut member: usize) -> usize {
    while leaders[member] != member {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    member
}

/// For each island, the other islands whose bounds come within `reach` of its own. No others can affect it.
fn neighbours(islands: &[Island], reach: i64) -> Vec<Vec<usize>> {
    let bounds = Vec::from_iter(islands.iter().map(|phases| extent(phases.iter().flatten().map(|cell| cell.place))));
    let are_near = |a: &[[i64; 2]; 2], b: &[[i64; 2]; 2]| {
        (0..2).all(|axis| a[0][axis] - b[1][axis] <= reach && b[0][axis] - a[1][axis] <= reach)
    };
    let mut from_left = Vec::from_iter(0..bounds.len());
    from_left.sort_by_key(|&island| bounds[island][0][0]);
    let mut neighbours = vec![Vec::new(); bounds.len()];
    for (place, &own) in from_left.iter().enumerate() {
        let candidates =
            from_left[place + 1..].iter().take_while(|&&other| bounds[other][0][0] - bounds[own][1][0] <= reach);
        for &other in candidates.filter(|&&other| are_near(&bounds[own], &bounds[other])) {
            neighbours[own].push(other);
            neighbours[other].push(own);
        }
    }
    neighbours.iter_mut().for_each(|near| near.sort_unstable());
    neighbours
}

struct Separation<'a> {
    islands: Vec<Island>,
    neighbours: Vec<Vec<usize>>,
    works_alone: AHashMap<IslandSet, bool>,
    known: &'a mut KnownParts,
    template: &'a Pattern,
    progress: &'a Progress,
}

impl Separation<'_> {
    fn cells(&self, group: &IslandSet, phase: usize) -> Vec<Cell> {
        let mut cells = Vec::from_iter(group.iter().flat_map(|&island| &self.islands[island][phase]).copied());
        cells.sort_unstable();
        cells
    }

    /// The object that these islands are, if they work alone.
    fn object(&mut self, group: &IslandSet) -> Result<Option<Object>> {
        let cells = self.cells(group, 0);
        if cells.is_empty() {
            return Ok(None);
        }
        let (shape, corner) = shape_of(&cells, &self.template.rule);
        let mut found = match self.known.0.get(&shape) {
            Some(known) => Some(known.clone()),
            None => object(&shape, self.template, self.islands[0].len() as u64 - 1, self.progress)?,
        };
        if let Some(object) = &mut found {
            if self.known.0.len() < MOST_KNOWN_PARTS
                && object.phases.iter().map(Vec::len).sum::<usize>() <= LARGEST_KNOWN_PART
            {
                self.known.0.entry(shape).or_insert_with(|| object.clone());
            }
            object.phases.iter_mut().flatten().for_each(|cell| *cell = cell.moved(corner));
        }
        Ok(found)
    }

    /// Whether these islands are a part that has been found before, and go through its cycle.
    fn is_known_part(&self, group: &IslandSet) -> bool {
        let cells = self.cells(group, 0);
        let Some((shape, corner)) = (!cells.is_empty()).then(|| shape_of(&cells, &self.template.rule)) else {
            return false;
        };
        self.known.0.get(&shape).is_some_and(|part| {
            (1..self.islands[0].len()).all(|phase| {
                let mut cells = Vec::from_iter(part.at(phase as i64).map(|cell| cell.moved(corner)));
                cells.sort_unstable();
                cells == self.cells(group, phase)
            })
        })
    }

    /// Whether these islands go through the same cycle without the others.
    fn works_alone(&mut self, group: &IslandSet) -> Result<bool> {
        if let Some(&known) = self.works_alone.get(group) {
            return Ok(known);
        }
        if self.is_known_part(group) {
            return Ok(true);
        }
        let mut now = pattern_of(&self.cells(group, 0), self.template, self.progress)?;
        let mut works = true;
        for phase in 1..self.islands[0].len() {
            now.advance_with(1u8, self.progress)?;
            let expected = self.cells(group, phase);
            let mut cells = now.tree.cells(&Point::default(), expected.len() as u64);
            if let Some(cells) = &mut cells {
                cells.sort_unstable();
            }
            works = cells == Some(expected);
            if !works {
                break;
            }
        }
        self.works_alone.insert(group.clone(), works);
        Ok(works)
    }

    /// Quickly splits a large set of islands. Each island that works alone, and that no other needs, becomes a set of
    /// its own. The rest are divided into sets that are out of each other's reach.
    fn shed(&mut self, group: &IslandSet) -> Result<Vec<IslandSet>> {
        let mut bound = IslandSet::new();
        for &island in group {
            if !self.works_alone(&[island].into())? {
                bound.insert(island);
            }
        }
        if !self.works_alone(&bound)? {
            let near = bound.iter().flat_map(|&island| &self.neighbours[island]).filter(|near| group.contains(near));
            bound = &bound | &near.copied().collect();
        }
        if !self.works_alone(&bound)? {
            bound.clone_from(group);
        }
        let mut groups = Vec::from_iter(group.difference(&bound).map(|&island| IslandSet::from([island])));
        while let Some(first) = bound.pop_first() {
            let mut connected = IslandSet::new();
            let mut frontier = vec![first];
            while let Some(island) = frontier.pop() {
                connected.insert(island);
                frontier.extend(self.neighbours[island].iter().filter(|near| bound.remove(near)));
            }
            groups.push(connected);
        }
        Ok(groups)
    }

    /// Splits a set of islands into smaller sets that all work alone, if that is possible.
    fn split(&mut self, group: &IslandSet) -> Result<Option<Vec<IslandSet>>> {
        if group.len() > MOST_ISLANDS_TO_COVER {
            let groups = self.shed(group)?;
            if groups.len() > 1 {
                return Ok(Some(groups));
            }
        }
        // Try the connected subsets, from the smallest up. A disconnected subset works only if its parts do.
        let mut subsets = indexmap::IndexSet::<IslandSet>::from_iter(group.iter().map(|&island| [island].into()));
        let mut tried = 0;
        let mut working = Vec::new();
        while let Some(subset) = subsets.get_index(tried).filter(|subset| subset.len() < group.len()).cloned() {
            if self.works_alone(&subset)? {
                let rest = group - &subset;
                if self.works_alone(&rest)? {
                    return Ok(Some(vec![rest, subset]));
                }
                working.push(subset.clone());
            }
            for &next in subset.iter().flat_map(|&island| &self.neighbours[island]) {
                if subsets.len() < MOST_SUBSETS && group.contains(&next) && !subset.contains(&next) {
                    subsets.insert(&subset | &[next].into());
                }
            }
            tried += 1;
        }
        // Some still lifes come apart in three or four, though not in two.
        Ok(if group.len() <= MOST_ISLANDS_TO_COVER { cover(group, &working, &mut BTreeSet::new()) } else { None })
    }
}

/// Finds an exact cover: a choice of `subsets` in which each member of `group` appears once. `failed` remembers the
/// sets that have no such cover.
fn cover(group: &IslandSet, subsets: &[IslandSet], failed: &mut BTreeSet<IslandSet>) -> Option<Vec<IslandSet>> {
    let Some(first) = group.first() else { return Some(Vec::new()) };
    if !failed.insert(group.clone()) {
        return None;
    }
    subsets.iter().filter(|subset| subset.contains(first) && subset.is_subset(group)).find_map(|subset| {
        let mut chosen = cover(&(group - subset), subsets, failed)?;
        chosen.push(subset.clone());
        Some(chosen)
    })
}
