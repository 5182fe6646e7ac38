//! Choosing the few places in a pattern that are most worth a look.

use num_bigint::{BigInt, BigUint};

use super::block::{DIRECTIONS, rows_of, unlike_in_any_state};
use super::changes::Changes;
use super::overlaid::Overlaid;
use super::squares::{Sought, Squares};
use super::survey::Survey;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::number::log2;
use crate::progress::Progress;
use crate::tree::Tree;

const MOST_OF_A_KIND: usize = 4;
/// Cells are sorted into groups on a grid with about this many squares along its side.
const GRID: i64 = 32;
/// A group of busy cells, and one of changed cells, is not split once its side is 2 to this power. Changes are built to be
/// read, such as digits, so they are shown more widely.
const BUSY_SIZE_LOG2: f64 = 9.5;
const CHANGED_SIZE_LOG2: f64 = 12.5;
/// The size of a group of two blocks a side, which is as small as a pattern can be seen to be.
const FEW_BLOCKS_LOG2: f64 = 6.0;
/// A part that is no smaller than the whole divided by 2 to this power is not a place in it.
const PART_LOG2: f64 = 1.5;
/// The side of the frame around a tip that grows.
const TIP_SIDE: u32 = 160;

/// Why a place is worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlaceKind {
    /// Still cells have come or gone there since the earlier generation.
    Changed,
    /// Something other than a passing ship is going on there.
    Busy,
    /// The pattern ends there, in the direction of this step to the right and down.
    End([i32; 2]),
    /// It is all of the pattern, which has no smaller place.
    Whole,
}

impl PlaceKind {
    /// Its name on the command line and in Python.
    pub fn id(self) -> &'static str {
        match self {
            Self::Changed => "changed",
            Self::Busy => "busy",
            Self::End(_) => "end",
            Self::Whole => "whole",
        }
    }

    /// What it is called in this thread's language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Changed => tr!("place-changed"),
            Self::Busy => tr!("place-busy"),
            Self::End([0, -1]) => tr!("place-north-end"),
            Self::End([0, _]) => tr!("place-south-end"),
            Self::End([1, 0]) => tr!("place-east-end"),
            Self::End([_, 0]) => tr!("place-west-end"),
            Self::End([1, -1]) => tr!("place-north-east-end"),
            Self::End([1, _]) => tr!("place-south-east-end"),
            Self::End([_, -1]) => tr!("place-north-west-end"),
            Self::End(_) => tr!("place-south-west-end"),
            Self::Whole => tr!("place-whole"),
        }
    }
}

/// A part of a pattern that is worth a look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Why it is.
    pub kind: PlaceKind,
    /// The cells to show.
    pub bounds: Bounds,
}

pub fn ranked(survey: &Survey, changes: Option<&Changes>) -> Vec<Place> {
    let Some(whole) = survey.pattern.bounds() else { return Vec::new() };
    let busy = Sought {
        trees: &survey.trees,
        weight: &|nodes, level| survey.summary(nodes, level).map_or(0.0, |it| it.busy_cells),
        cells: &|nodes| survey.doings(nodes).busy,
    };
    let changed = changes.map(|changes| {
        let sought =
            Sought { trees: &changes.trees, weight: &|nodes, _| changes.count(nodes), cells: &|it| changes.cells(it) };
        spots(&sought, &whole, PlaceKind::Changed)
    });
    let places = |kind, spots: Vec<Bounds>| spots.into_iter().map(move |it| Place { kind, bounds: framed(&it) });
    let mut changed = places(PlaceKind::Changed, changed.unwrap_or_default());
    let mut busy = places(PlaceKind::Busy, spots(&busy, &whole, PlaceKind::Busy));
    let best = [changed.next(), busy.next()].into_iter().flatten();

    let mut ranked = Vec::<Place>::new();
    for place in best.chain(ends(survey, &whole)).chain(changed).chain(busy) {
        match ranked.iter_mut().find(|better| shows_the_same(&better.bounds, &place.bounds)) {
            // Changes come and go, and an end should stay in the list meanwhile.
            Some(better) if better.kind == PlaceKind::Changed && matches!(place.kind, PlaceKind::End(_)) => {
                better.kind = place.kind
            }
            Some(_) => {}
            None => ranked.push(place),
        }
    }
    if ranked.is_empty() {
        ranked.push(Place { kind: PlaceKind::Whole, bounds: whole });
    }
    ranked
}

pub fn core_of(survey: &Survey) -> Option<Bounds> {
    with_core(survey, |core| Some(core?.refined(2 * GRID).bounds()))
}

fn with_core<T>(survey: &Survey, look: impl FnOnce(Option<Squares<2>>) -> T) -> T {
    let sought = Sought {
        trees: &survey.trees,
        weight: &|nodes, level| survey.summary(nodes, level).is_some_and(|it| it.has_core).into(),
        cells: &|nodes| survey.core_cells(nodes),
    };
    look(Squares::all(&sought))
}

pub fn unlike(tree: &Tree, other: &Tree, progress: &Progress) -> Result<Vec<Bounds>> {
    let trees = &Overlaid::new([tree, other], progress)?;
    let sought = Sought {
        trees,
        weight: &|[a, b], _| (a != b).into(),
        cells: &|nodes| rows_of(trees.quarters(nodes).map(|leaves| unlike_in_any_state(trees.arena(), leaves))),
    };
    let groups = Squares::all(&sought).map(|all| all.refined(GRID).groups(2)).unwrap_or_default();
    Ok(groups.into_iter().take(MOST_OF_A_KIND).map(|group| group.refined(GRID).bounds()).collect())
}

fn size_log2(bounds: &Bounds) -> f64 {
    log2((&bounds.width).max(&bounds.height))
}

/// The heaviest groups of the sought cells. A large group gives way to its heaviest part. Changes that are all over
/// the pattern only say that it has grown or moved, so they are no place.
fn spots<const N: usize>(sought: &Sought<N>, whole: &Bounds, kind: PlaceKind) -> Vec<Bounds> {
    let wanted_log2 = if kind == PlaceKind::Changed { CHANGED_SIZE_LOG2 } else { BUSY_SIZE_LOG2 };
    let narrowed = |group: Squares<N>| {
        let mut group = group.refined(GRID / 2);
        let is_everywhere = group.size_log2() > size_log2(whole) - PART_LOG2;
        if is_everywhere && kind == PlaceKind::Changed && group.size_log2() > FEW_BLOCKS_LOG2 {
            return None;
        }
        while group.size_log2() > wanted_log2 {
            let mut parts = group.clone().refined(GRID).groups(2);
            let part = match parts.len() {
                1 if is_everywhere => group.around_heaviest(),
                _ => parts.swap_remove(0),
            };
            let part = part.refined(GRID / 2);
            if part.bounds() == group.bounds() {
                break;
            }
            group = part;
        }
        Some(group.refined(GRID).bounds())
    };
    let groups = Squares::all(sought).map(|all| all.refined(GRID).groups(2)).unwrap_or_default();
    groups.into_iter().take(MOST_OF_A_KIND).filter_map(narrowed).collect()
}

/// The pattern's sharp corners. Where a machine stands apart at one, the place is that machine.
fn ends(survey: &Survey, whole: &Bounds) -> Vec<Place> {
    let arena = survey.trees.arena();
    let sought = Sought {
        trees: &survey.trees,
        weight: &|[now, _], _| (!now.is_empty()).into(),
        cells: &|[now, _]| rows_of(arena.children(now).map(|leaf| arena.occupied(leaf))),
    };
    let Some(all) = Squares::all(&sought).filter(|_| size_log2(whole) > f64::from(3 * TIP_SIDE).log2()) else {
        return Vec::new();
    };
    let all = all.refined(GRID);
    let machines = with_core(survey, |core| {
        let groups = core.map(|core| core.refined(GRID).groups(2)).unwrap_or_default();
        Vec::from_iter(groups.into_iter().take(GRID as usize).map(|group| group.refined(GRID).bounds()))
    });
    let stirring = Sought {
        weight: &|nodes, level| survey.summary(nodes, level).map_or(0.0, |it| it.busy_cells + it.ship_cells),
        ..sought
    };
    let stirring = Squares::all(&stirring).map(|it| it.refined(GRID));
    let near = (&whole.width).max(&whole.height) / 16u8;
    let mut ends = Vec::<Place>::new();
    // The corners of a blunt tip are no tips of their own, so the straight directions come first.
    for direction in [0, 2, 4, 6, 1, 3, 5, 7]
        .map(|it| DIRECTIONS[it])
        .into_iter()
        .filter(|&it| 5 * all.outermost(it).span() <= all.span())
    {
        let tip = all.tip(direction);
        if ends.iter().any(|end| end.bounds.grown(near.clone()).contains(&tip)) {
            continue;
        }
        let is_at_tip = |it: &&Bounds| it.grown(&near / 4u8).contains(&tip) && size_log2(it) < size_log2(whole) - 2.0;
        // A small part that is too near the rest to be a machine of its own may still stand apart when seen closely.
        let parts = all.outermost(direction).finer_by(3).groups(2).into_iter().map(|it| it.refined(GRID).bounds());
        let is_small = |it: &Bounds| it.grown(32).contains(&tip) && size_log2(it) < size_log2(whole) - 5.5;
        let apart = machines.iter().find(is_at_tip).cloned().or_else(|| parts.take(GRID as usize).find(is_small));
        // A tip that grows is watched from close by. One that is still is seen as a part of what lies behind it.
        let close = Bounds::spanning(&tip, &tip).grown(TIP_SIDE);
        let is_growing = stirring.as_ref().is_some_and(|it| close.contains(&it.tip(direction)));
        let side = if is_growing { TIP_SIDE.into() } else { (&near / 2u8).max(TIP_SIDE.into()) };
        let bounds = apart.map_or_else(|| around_tip(&tip, direction, side.into(), whole), |it| framed(&it));
        ends.push(Place { kind: PlaceKind::End(side_of(&tip, whole)), bounds });
    }
    ends.truncate(MOST_OF_A_KIND);
    ends
}

/// The direction from the middle of the pattern to a cell that is far out.
fn side_of(cell: &Point, whole: &Bounds) -> [i32; 2] {
    let Point { x, y } = cell - &whole.centre();
    let longer = x.magnitude().max(y.magnitude()).clone();
    [x, y].map(|along| match along.magnitude() * 5u8 < &longer * 2u8 {
        true => 0,
        false if along < BigInt::ZERO => -1,
        false => 1,
    })
}

/// A square that has the tip near one edge, and the pattern behind it. A long ship's end is framed at its whole width.
fn around_tip(tip: &Point, [dx, dy]: [i32; 2], side: BigInt, whole: &Bounds) -> Bounds {
    let (shorter, longer) = ((&whole.width).min(&whole.height), (&whole.width).max(&whole.height));
    if shorter * 8u8 < *longer
        && *shorter > TIP_SIDE.into()
        && let Some(end) = Bounds::spanning(tip, tip).grown(shorter.clone()).intersection(whole)
    {
        return framed(&end);
    }
    let middle = tip - &Point::new(&side * dx / 3, &side * dy / 3);
    Bounds::spanning(&middle, &middle).grown(side / 2)
}

/// The rectangle with some of its surroundings, so that even a few cells are seen in their setting.
fn framed(cells: &Bounds) -> Bounds {
    let longer = (&cells.width).max(&cells.height);
    cells.grown(longer / 16u8 + BigUint::from(24u8) * 64u8 / (longer + 64u8))
}

/// Whether two places have about the same size and middle.
fn shows_the_same(a: &Bounds, b: &Bounds) -> bool {
    (size_log2(a) - size_log2(b)).abs() < PART_LOG2 && (a.contains(&b.centre()) || b.contains(&a.centre()))
}
