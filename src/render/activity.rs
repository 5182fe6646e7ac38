//! Colouring cells by what they are doing.

use std::array;
use std::sync::Arc;

use ahash::AHashMap;

use super::density::along;
use super::picture::{Frame, Palette, Picture, for_each_tile};
use super::theme::{Colours, Rgb, Theme};
use crate::activity::{Activity, BLOCK_LEVEL, Changes, Doings, Rows, Survey, rows_of};
use crate::bits::ones;
use crate::geometry::Point;
use crate::rule::mix;
use crate::store::{Arena, Leaf, Level, NodeId, Root};

/// Each kind of texel has this many shades, from faint to strong. A higher shade covers a lower one.
const STRENGTHS: u8 = 16;
const BUSY_HALO: u8 = 1;
const CHANGED_HALO: u8 = BUSY_HALO + STRENGTHS;
const STILL: u8 = 3 * STRENGTHS;
const FIRST_SHIP: u8 = STILL + STRENGTHS;
const BUSY: u8 = FIRST_SHIP + 8 * STRENGTHS;
const CHANGED: u8 = BUSY + STRENGTHS;

/// From this level of texels on, a block is so small that all its cells get one colour.
const COARSE_LEVEL: Level = 3;

/// The colours of an activity picture, for its legend.
pub struct ActivityColours {
    /// Cells that stay as they are.
    pub still: Rgb,
    /// Ships, by their direction, clockwise from east.
    pub ships: [Rgb; 8],
    /// Cells where something else is going on.
    pub busy: Rgb,
    /// Still cells that have come or gone.
    pub changed: Rgb,
}

impl ActivityColours {
    /// Ships have the cool hues, with opposite directions far apart, and the warm ones are left for the rest.
    pub fn of(theme: Theme) -> Self {
        let Colours { canvas, text, accent, highlight, error, .. } = theme.colours(|rgb| rgb);
        let ships: [u32; 8] = match theme {
            Theme::Dark | Theme::HighContrast => {
                [0x2fd6a5, 0x35c9f0, 0x4f9dff, 0x7a8cff, 0xd17bf0, 0xa782ff, 0x9ad84f, 0x4fd46b]
            }
            Theme::Light => [0x00936c, 0x008fb8, 0x1565d8, 0x3f4fd0, 0xa636c9, 0x7245d6, 0x5f9410, 0x1d9638],
            Theme::ColourBlind => [0x9be3d0, 0x9fdcff, 0x56b4e9, 0x2f7fe0, 0x8f6fd8, 0x4f63e8, 0x009e73, 0xc9f0e8],
        };
        let ships = ships.map(|rgb| array::from_fn(|part| rgb.to_be_bytes()[part + 1]));
        let still = mix(canvas, mix(text, accent, 0.3), if theme == Theme::Dark { 0.5 } else { 0.62 });
        Self { still, ships, busy: highlight, changed: error }
    }

    /// `shares` are those of the lit texels that are busy and that have changed. Where many are, they must show their
    /// density too. `lit_share` is the share of all texels that are lit. Where very few are, dim ones would be lost.
    fn palette(&self, theme: Theme, shares: [f32; 2], lit_share: f32) -> Palette {
        let Colours { canvas, text, .. } = theme.colours(|rgb| rgb);
        let still = mix(self.still, text, 0.7 / (1.0 + 1500.0 * lit_share));
        let bright = |colour: Rgb, share: f32, strength: f32| {
            let crowding = (4.0 * share).min(1.0);
            let glowing = mix(colour, text, if theme == Theme::Light { 0.0 } else { 0.3 });
            mix(
                glowing,
                along(&[mix(canvas, colour, 0.3), mix(canvas, colour, 0.6), colour, glowing], strength),
                crowding,
            )
        };
        array::from_fn(|shade| {
            let shade = shade as u8;
            let strength = |first: u8| f32::from((shade - first) % STRENGTHS) / f32::from(STRENGTHS - 1);
            match shade {
                0 => canvas,
                BUSY_HALO..CHANGED_HALO => mix(canvas, self.busy, 0.04 + 0.5 * strength(BUSY_HALO)),
                CHANGED_HALO..STILL => mix(canvas, self.changed, 0.06 + 0.8 * strength(CHANGED_HALO)),
                STILL..FIRST_SHIP => mix(canvas, still, 0.6 + 0.4 * strength(STILL)),
                FIRST_SHIP..BUSY => {
                    let colour = self.ships[usize::from((shade - FIRST_SHIP) / STRENGTHS)];
                    mix(canvas, colour, (0.6 + 0.6 * strength(FIRST_SHIP)).min(1.0))
                }
                BUSY..CHANGED => bright(self.busy, shares[0], strength(BUSY)),
                _ => bright(self.changed, shares[1], strength(CHANGED)),
            }
        })
    }
}

impl Picture {
    pub(super) fn of_activity(activity: &Activity, frame: Frame, theme: Theme) -> Self {
        let mut picture = Self::new(&activity.pattern().tree, frame);
        let (scale, lit) = picture.density_scale();
        let mut still = scale.map(|share| STILL + (share * f32::from(STRENGTHS - 1)) as u8);
        still[0] = 0;
        for row in picture.shades.as_chunks_mut::<16>().0.iter_mut().filter(|row| **row != [0; 16]) {
            row.iter_mut().for_each(|shade| *shade = still[usize::from(*shade)]);
        }
        let mut painter = Painter { picture: &mut picture, busy: Vec::new(), changed: Vec::new() };
        painter.paint_survey(&activity.survey);
        if let Some(changes) = &activity.changes {
            painter.paint_changes(changes);
        }
        let Painter { busy, changed, .. } = painter;
        let shares = [&busy, &changed].map(|texels| texels.len() as f32 / lit.max(1) as f32);
        let palette = ActivityColours::of(theme).palette(theme, shares, lit as f32 / picture.shades.len() as f32);
        picture.thicken();
        let spread = (picture.frame.level as f32 / 4.0).min(1.0);
        picture.add_halos(&busy, 2.0 + 5.0 * spread, BUSY_HALO..CHANGED_HALO);
        picture.add_halos(&changed, 4.0 + 6.0 * spread, CHANGED_HALO..CHANGED_HALO + STRENGTHS);
        Self { palette: Some(Arc::new(palette)), ..picture }
    }
}

/// Gives the texels of a picture of still cells their true kinds.
struct Painter<'a> {
    picture: &'a mut Picture,
    /// The texels that get a halo.
    busy: Vec<usize>,
    changed: Vec<usize>,
}

impl Painter<'_> {
    /// Gives a texel the kind whose shades start at `kind`, unless it has a higher one. Only a change shows where no cell is.
    fn paint(&mut self, [x, y]: [usize; 2], kind: u8) {
        let texel = y * self.picture.frame.width + x;
        let shade = &mut self.picture.shades[texel];
        if *shade < kind && (*shade != 0 || kind == CHANGED) {
            *shade = kind + *shade % STRENGTHS;
            match kind {
                BUSY => self.busy.push(texel),
                CHANGED => self.changed.push(texel),
                _ => {}
            }
        }
    }

    /// Paints cells of a block, whose top left cell is `offset` cells from the frame's.
    fn paint_cells(&mut self, cells: &Rows, [left, top]: [isize; 2], kind: u8) {
        let Frame { level, width, height, .. } = self.picture.frame;
        for (y, &row) in (top..).zip(cells) {
            for x in ones(row.into()).map(|x| left + x as isize) {
                let texel = [x, y].map(|along| (along >> level) as usize);
                if texel[0] < width && texel[1] < height {
                    self.paint(texel, kind);
                }
            }
        }
    }

    fn paint_doings(&mut self, doings: &Doings, within: &Rows, offset: [isize; 2]) {
        let ships = doings.ships.iter().map(|&(direction, cells)| (FIRST_SHIP + direction * STRENGTHS, cells));
        for (kind, cells) in ships.chain([(BUSY, doings.busy_area())]) {
            self.paint_cells(&array::from_fn(|y| cells[y] & within[y]), offset, kind);
        }
    }

    fn paint_survey(&mut self, survey: &Survey) {
        let frame = self.picture.frame.clone();
        if frame.level == 0 {
            return self.paint_single_cells(survey);
        }
        let mut known = AHashMap::new();
        for_each_tile(survey.trees.0.each_ref(), &frame, |nodes, level, corner| match frame.level {
            COARSE_LEVEL.. => self.paint_summaries(survey, nodes, level, corner),
            _ => for_each_block(
                survey.trees.arena(),
                nodes,
                level,
                corner.map(|it| (it << frame.level) as isize),
                &mut |blocks, at| {
                    if blocks[0] != blocks[1] {
                        let (doings, cells) = known.entry(blocks).or_insert_with(|| {
                            let arena = survey.trees.arena();
                            (survey.doings(blocks), rows_of(arena.children(blocks[0]).map(|leaf| arena.occupied(leaf))))
                        });
                        self.paint_doings(doings, cells, at);
                    }
                },
            ),
        });
    }

    fn paint_summaries(&mut self, survey: &Survey, nodes: [NodeId; 2], level: Level, [x, y]: [usize; 2]) {
        if nodes[0] == nodes[1] || nodes[0].is_empty() {
            return;
        }
        let side = 1 << level.saturating_sub(self.picture.frame.level);
        if side > 1 && level > BLOCK_LEVEL {
            for (quarter, nodes) in survey.trees.quarters(nodes).into_iter().enumerate() {
                self.paint_summaries(
                    survey,
                    nodes,
                    level - 1,
                    [x + quarter % 2 * side / 2, y + quarter / 2 * side / 2],
                );
            }
            return;
        }
        let kind = match survey.summary(nodes, level) {
            Some(summary) if summary.busy_cells > 0.0 => BUSY,
            Some(summary) if summary.ship_cells > 0.0 => FIRST_SHIP + summary.direction * STRENGTHS,
            _ => return,
        };
        (0..side * side).for_each(|texel| self.paint([x + texel % side, y + texel / side], kind));
    }

    /// Where single cells show, each leaf is judged in a block of its own that has it in the middle. Otherwise a ship
    /// would flicker as it crosses from one block to the next.
    fn paint_single_cells(&mut self, survey: &Survey) {
        const HALF: usize = Leaf::SIDE / 2;
        let own = &self.picture.frame;
        let corner = &own.corner - &Point::new(Leaf::SIDE, Leaf::SIDE);
        let wider = Frame { corner, width: own.width + 2 * Leaf::SIDE, height: own.height + 2 * Leaf::SIDE, ..*own };
        let (columns, rows) = (wider.width / Leaf::SIDE, wider.height / Leaf::SIDE);
        let mut leaves = vec![[NodeId::EMPTY; 2]; columns * rows];
        for_each_tile(survey.trees.0.each_ref(), &wider, |nodes, _, [x, y]| {
            leaves[y / Leaf::SIDE * columns + x / Leaf::SIDE] = nodes;
        });
        let mut known = AHashMap::new();
        for (column, row) in (1..rows - 1).flat_map(|row| (1..columns - 1).map(move |column| (column, row))) {
            let [now, soon] = leaves[row * columns + column];
            if now == soon || now.is_empty() {
                continue;
            }
            let nine: [[NodeId; 2]; 9] =
                array::from_fn(|at| leaves[(row + at / 3 - 1) * columns + column + at % 3 - 1]);
            let doings: &Doings = known.entry(nine).or_insert_with(|| {
                let nine = nine.map(|nodes| survey.compare_leaves(nodes));
                let window = |part: usize, first: usize| {
                    Leaf::window(&[0, 1, 3, 4].map(|at: usize| nine[first + at][part]), HALF, HALF)
                };
                Doings::of(
                    &array::from_fn(|part| rows_of([0, 1, 3, 4].map(|first| window(part, first)))),
                    survey.reading(),
                )
            });
            let cells = survey.trees.arena().occupied(now);
            let middle =
                |y: usize| if (HALF..3 * HALF).contains(&y) { u32::from(cells.row(y - HALF)) << HALF } else { 0 };
            let offset = [column, row].map(|leaves| (leaves * Leaf::SIDE) as isize - 3 * HALF as isize);
            self.paint_doings(doings, &array::from_fn(middle), offset);
        }
    }

    fn paint_changes(&mut self, changes: &Changes) {
        let own = self.picture.frame.clone();
        // A tile of single cells is smaller than a block, so the blocks are found through a frame of coarser texels.
        let frame = match own.level {
            0 => {
                let [width, height] = [own.width, own.height].map(|side| (side / 2 + 8).next_multiple_of(16));
                Frame { corner: Root::align(&own.corner, BLOCK_LEVEL), level: 1, width, height, texels_per_cell: 1 }
            }
            _ => own.clone(),
        };
        let shift = &frame.corner - &own.corner;
        let shift = [shift.x, shift.y].map(|cells| isize::try_from(cells).unwrap_or(0));
        for_each_tile(changes.trees.0.each_ref(), &frame, |nodes, level, corner| {
            self.paint_changed(changes, nodes, level, corner, frame.level, shift);
        });
    }

    /// `corner` is in texels of `texel_level`, from a place that is `shift` cells from the frame's corner.
    fn paint_changed(
        &mut self,
        changes: &Changes,
        nodes: [NodeId; 4],
        level: Level,
        corner @ [x, y]: [usize; 2],
        texel_level: Level,
        shift: [isize; 2],
    ) {
        if changes.count(nodes) == 0.0 {
        } else if level <= texel_level {
            self.paint(corner, CHANGED);
        } else if level == BLOCK_LEVEL {
            let offset = [0, 1].map(|axis| (corner[axis] << texel_level) as isize + shift[axis]);
            self.paint_cells(&changes.cells(nodes), offset, CHANGED);
        } else {
            let half = 1 << (level - 1 - texel_level);
            for (quarter, nodes) in changes.trees.quarters(nodes).into_iter().enumerate() {
                let corner = [x + quarter % 2 * half, y + quarter / 2 * half];
                self.paint_changed(changes, nodes, level - 1, corner, texel_level, shift);
            }
        }
    }
}

/// Visits the blocks of a small node, each with its corner in cells.
fn for_each_block(
    arena: &Arena,
    nodes: [NodeId; 2],
    level: Level,
    [x, y]: [isize; 2],
    visit: &mut impl FnMut([NodeId; 2], [isize; 2]),
) {
    if level == BLOCK_LEVEL {
        return visit(nodes, [x, y]);
    }
    let (children, half) = (nodes.map(|node| arena.children(node)), 1 << (level - 1));
    for quarter in 0..4 {
        let corner = [x + quarter % 2 * half, y + quarter / 2 * half];
        for_each_block(arena, children.map(|quad| quad[quarter as usize]), level - 1, corner, visit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pattern::Pattern;
    use crate::render::Camera;

    #[test]
    fn each_kind_of_object_has_its_colour_at_every_zoom() {
        let at = |cells: &str, x: i64| cells.parse::<Pattern>().unwrap().translated(x, -14).unwrap();
        for level in 0..14 {
            let apart = 100 << level;
            let objects = [("2o$2o!", STILL), ("bo$2bo$3o!", FIRST_SHIP + STRENGTHS), ("b2o$2o$bo!", BUSY)];
            let earlier = (1..3).fold(at(objects[0].0, -apart), |all, it| {
                all.union(&at(objects[it].0, apart * (it as i64 - 1) + 14)).unwrap()
            });
            let now = earlier.union(&at("2o$2o!", 2 * apart + 14)).unwrap();
            let activity = Activity::of(&now).unwrap().since(&Activity::of(&earlier).unwrap()).unwrap();
            let camera = Camera::new(&Point::default(), [0.0; 2], -f64::from(level));
            let picture = Picture::of_activity(&activity, Frame::covering(&camera, [500.0, 100.0]), Theme::Dark);
            let kinds = objects.map(|it| it.1).into_iter().chain([CHANGED]);
            for (x, kind) in [-apart, 14, apart + 14, 2 * apart + 14].into_iter().zip(kinds) {
                let texel = &(&Point::new(x + 1, -14) - &picture.frame.corner) >> level;
                let texel = usize::try_from(texel.y * picture.frame.width + texel.x).unwrap();
                assert_eq!(picture.shades[texel] / STRENGTHS, kind / STRENGTHS, "level {level}, x = {x}");
                let has_halo = (1..STILL).contains(&picture.shades[texel - 2 * picture.frame.width]);
                assert_eq!(has_halo, level > 0 && kind >= BUSY, "level {level}, x = {x}");
            }
        }
    }

    #[test]
    fn a_survey_of_one_area_shows_no_stir_where_it_was_cut() {
        let filler =
            Pattern::open(concat!(env!("CARGO_MANIFEST_DIR"), "/patterns/showpieces/spacefiller.rle")).unwrap();
        let (stripes, area) = (filler.advanced(4000u32).unwrap(), crate::Bounds::new(208, 209, 96u8, 96u8));
        let activity = Activity::within(&stripes, &area).unwrap().since(&Activity::of(&stripes).unwrap()).unwrap();
        let frame = Frame { corner: area.corner(), level: 0, width: 96, height: 96, texels_per_cell: 1 };
        let shades = Picture::of_activity(&activity, frame, Theme::Dark).shades;
        assert_eq!(shades.iter().filter(|&shade| (STILL..FIRST_SHIP).contains(shade)).count(), 96 * 96 / 2);
    }
}
