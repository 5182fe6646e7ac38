//! What to draw: a generation, the few before it, and how to colour them.

use std::array;
use std::sync::Arc;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::background::background_of;
use super::density::{density_palette, density_ramp};
use super::picture::for_each_tile;
use super::states::{StateColours, state_palette};
use super::theme::{Colours, Theme};
use super::{Frame, Palette, Picture};
use crate::activity::Activity;
use crate::bits::ones;
use crate::pattern::Pattern;
use crate::rule::{Icons, Rule, mix};
use crate::store::{LEAF_LEVEL, Leaf, NodeId};
use crate::tree::Tree;

/// What a cell's colour shows, when cells are at least a pixel wide. Further out, colours show density.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colouring {
    /// Only whether it is alive.
    #[default]
    Plain,
    /// Whether it was born or died in the last step.
    Changes,
    /// For how many steps it has been alive.
    Age,
    /// How recently it was alive.
    Trail,
    /// Whether it is still, is part of a ship, is busy or has changed. Unlike the others, this shows at any zoom. The scene
    /// must be [given the activity](Scene::with_activity).
    Activity,
}

impl Colouring {
    /// Further out than this zoom, cells are too small for their own colours to tell much, and activity tells more.
    pub const FAR_ZOOM: f64 = -1.5;

    /// Every colouring, with its name in this thread's language.
    pub fn all() -> [(Self, &'static str); 5] {
        [
            (Self::Plain, tr!("plain")),
            (Self::Changes, tr!("births-and-deaths")),
            (Self::Age, tr!("age")),
            (Self::Trail, tr!("trail")),
            (Self::Activity, tr!("activity")),
        ]
    }

    /// The next colouring in the list, with its name.
    pub fn next(self) -> (Self, &'static str) {
        Self::all()[(self as usize + 1) % Self::all().len()]
    }

    /// Its name on the command line and in Python.
    pub fn id(self) -> &'static str {
        ["plain", "changes", "age", "trail", "activity"][self as usize]
    }

    /// How many earlier steps the colours depend on.
    pub fn lookback(self) -> usize {
        match self {
            Self::Plain | Self::Activity => 0,
            Self::Changes => 1,
            Self::Age | Self::Trail => 32,
        }
    }
}

/// A live cell's shade is `NEWBORN` minus its age in steps. A dead cell's is the steps since it last lived.
const NEWBORN: u8 = 255;

/// All that decides a picture, apart from the view.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) tree: Tree,
    /// The generation that is shown.
    pub generation: BigUint,
    /// Its colours.
    pub theme: Theme,
    rule: Rule,
    colouring: Colouring,
    colours: StateColours,
    /// The steps that were shown before, with their generations, the latest first.
    past: Vec<(BigUint, Tree)>,
    /// Whether large cells are drawn as the rule's hexagons or icons.
    pub has_shapes: bool,
    outlines_hexagons: bool,
    /// Another pattern's cells. If there are any, the picture shows where the two patterns differ.
    compared_with: Option<Tree>,
    activity: Option<Activity>,
}

impl Scene {
    /// A scene of this pattern in plain colours, with square cells.
    pub fn new(pattern: &Pattern, theme: Theme) -> Self {
        let tree = pattern.tree.clone();
        let generation = pattern.generation.clone();
        Self {
            tree,
            generation,
            theme,
            rule: pattern.rule.clone(),
            colouring: Colouring::Plain,
            colours: StateColours::new(),
            past: Vec::new(),
            has_shapes: false,
            outlines_hexagons: false,
            compared_with: None,
            activity: None,
        }
    }

    /// Chooses whether large cells have their rule's shapes, and whether hexagons have outlines.
    pub fn with_shapes(self, has_shapes: bool, has_grid_lines: bool) -> Self {
        Self { has_shapes, outlines_hexagons: has_grid_lines, ..self }
    }

    /// Gives some states other colours. If there are any, they take the place of the colouring.
    pub fn with_colours(self, colours: StateColours) -> Self {
        Self { colours, ..self }
    }

    /// Makes the scene show where it differs from `other`. `None` ends the comparison.
    pub fn compared_with(self, other: Option<&Pattern>) -> Self {
        Self { compared_with: other.map(|other| other.tree.clone()), ..self }
    }

    /// Makes the scene show the generation that `activity` describes, in the colours of what its cells are doing.
    pub fn with_activity(self, activity: Activity) -> Self {
        let Pattern { tree, generation, .. } = activity.pattern().clone();
        Self { tree, generation, activity: Some(activity), past: Vec::new(), ..self }
    }

    /// The share of what `frame` shows of either scene that looks different in the other, from 0 to 1.
    pub fn share_unlike(&self, other: &Self, frame: &Frame) -> f32 {
        let [own, others] = [self, other].map(|scene| match scene.shows_states(frame) {
            true => Picture::of_states(&scene.tree, frame.clone(), [[0; 3]; 256]),
            false => Picture::new(&scene.tree, frame.clone()),
        });
        // Densities that differ by less than a quarter look alike.
        let slight = if self.shows_states(frame) { 0 } else { 2 };
        let (mut lit, mut unlike) = (0u32, 0u32);
        for (&a, &b) in own.shades.iter().zip(&others.shades) {
            lit += u32::from(a | b != 0);
            unlike += u32::from(a.abs_diff(b) > slight || (a == 0) != (b == 0));
        }
        unlike as f32 / lit.max(1) as f32
    }

    fn shows_states(&self, frame: &Frame) -> bool {
        self.rule.state_count() > 2 && frame.level <= LEAF_LEVEL
    }

    fn icons(&self) -> Option<&Icons> {
        self.rule
            .icons()
            .filter(|icons| self.has_shapes && self.activity.is_none() && !matches!(icons, Icons::Hexagons))
    }

    /// Whether cells that are large enough are drawn as hexagons, which have their own grid lines.
    pub fn has_hexagons(&self) -> bool {
        self.has_shapes && self.rule.is_hexagonal() && self.icons().is_none()
    }

    /// The scene that follows this one. Going back forgets the steps that are no longer in the past.
    pub fn followed_by(mut self, pattern: &Pattern, theme: Theme, colouring: Colouring) -> Self {
        self.past.insert(0, (self.generation, self.tree));
        self.past.retain(|(generation, _)| *generation < pattern.generation);
        self.past.truncate(colouring.lookback());
        Self { colouring, past: self.past, ..Self::new(pattern, theme) }
    }

    /// Draws the part of the scene that `frame` covers.
    pub fn picture(&self, frame: Frame) -> Picture {
        // If there is no memory for the differences, the pattern is shown alone.
        let difference = |other| Picture::of_difference(&self.tree, other, &frame, self.theme).ok();
        if let Some(picture) = self.compared_with.as_ref().and_then(difference) {
            return picture;
        }
        let picture = Picture { is_opaque: self.colours.contains_key(&0), ..self.squares(frame) };
        let palette = self.palette_of(&picture);
        let Colours { canvas, text, .. } = self.theme.colours(|rgb| rgb);
        match self.icons() {
            _ if picture.frame.texels_per_cell == 1 => picture,
            // With two states, the shades from 128 up are live cells, and those below are trails.
            Some(icons) if self.rule.state_count() == 2 => picture.with_icons(&palette, icons, |shade| shade / 128),
            Some(icons) => picture.with_icons(&palette, icons, |state| state),
            None if self.has_hexagons() => {
                picture.with_hexagons(&palette, self.outlines_hexagons.then(|| mix(canvas, text, 0.12)))
            }
            None => picture,
        }
    }

    fn squares(&self, frame: Frame) -> Picture {
        if let Some(activity) = &self.activity {
            return Picture::of_activity(activity, frame, self.theme);
        }
        if let Some(mut palette) = state_palette(&self.rule, self.theme)
            && self.shows_states(&frame)
        {
            for (&state, &colour) in &self.colours {
                palette[usize::from(state)] = colour;
            }
            return Picture::of_states(&self.tree, frame, palette);
        }
        if frame.level > 0 {
            return self.densities(frame);
        }
        if !self.colours.is_empty() {
            return Picture { palette: Some(self.plain_palette().into()), ..Picture::new(&self.tree, frame) };
        }
        if self.past.is_empty() {
            return Picture::new(&self.tree, frame);
        }
        let arena = self.tree.arena();
        let columns = frame.width / Leaf::SIDE;
        let leaves_of = |tree| {
            let mut leaves = vec![NodeId::EMPTY; columns * frame.height / Leaf::SIDE];
            for_each_tile([tree], &frame, |[leaf], _, [x, y]| leaves[y / Leaf::SIDE * columns + x / Leaf::SIDE] = leaf);
            leaves
        };
        let now = leaves_of(&self.tree);
        let past = self.past.iter().map(|(_, tree)| leaves_of(tree)).collect::<Vec<_>>();
        let mut shades = vec![0; frame.width * frame.height];
        for (tile, &leaf) in now.iter().enumerate() {
            let start = (tile / columns * frame.width + tile % columns) * Leaf::SIDE;
            let mut paint = |cells: Leaf, shade: u8| {
                for y in (0..Leaf::SIDE).filter(|_| cells != Leaf::EMPTY) {
                    ones(cells.row(y).into()).for_each(|x| shades[start + y * frame.width + x] = shade);
                }
            };
            // Going back in time, each cell is painted at the step where it first differs from now.
            let (mut always, mut ever) = (arena.occupied(leaf), arena.occupied(leaf));
            for (steps, earlier) in (0..).zip(past.iter().map(|leaves| arena.occupied(leaves[tile]))) {
                paint(always.zip(earlier, |always, earlier| always & !earlier), NEWBORN - steps);
                paint(ever.zip(earlier, |ever, earlier| earlier & !ever), steps + 1);
                (always, ever) = (always.zip(earlier, |a, b| a & b), ever.zip(earlier, |a, b| a | b));
            }
            paint(always, NEWBORN - self.colouring.lookback() as u8);
        }
        let is_blank = now.iter().all(|leaf| leaf.is_empty());
        Picture {
            frame,
            shades,
            texels_per_cell: 1,
            palette: Some(Arc::new(self.history_palette())),
            is_blank,
            is_opaque: false,
        }
    }

    fn densities(&self, frame: Frame) -> Picture {
        let plain = self.plain_palette();
        let ramp: &[_] =
            if self.colours.is_empty() { &density_ramp(self.theme) } else { &[plain[128], plain[255], plain[255]] };
        if let Some(background) = background_of(&self.tree, frame.level) {
            return background.picture_over(&self.tree, frame, plain[0], ramp);
        }
        let mut picture = Picture::new(&self.tree, frame);
        let palette = density_palette(&picture, plain[0], ramp);
        picture.thicken();
        Picture { palette: Some(palette.into()), ..picture }
    }

    fn history_palette(&self) -> Palette {
        let Colours { canvas, cell, accent, highlight, error, .. } = self.theme.colours(|rgb| rgb);
        let share = |steps: u8| (f32::from(steps) / self.colouring.lookback() as f32).min(1.0);
        array::from_fn(|shade| match (self.colouring, shade as u8) {
            (_, 0) | (Colouring::Age, ..128) => canvas,
            (Colouring::Changes, NEWBORN) => accent,
            (Colouring::Changes, ..128) => mix(canvas, error, 0.45),
            (Colouring::Age, shade) => match share(NEWBORN - shade).sqrt() * 2.0 {
                young @ ..1.0 => mix(highlight, cell, young),
                old => mix(cell, accent, old - 1.0),
            },
            (_, steps @ ..128) => mix(canvas, accent, 0.6 - 0.52 * share(steps).sqrt()),
            _ => cell,
        })
    }

    /// The colour of each shade in one of its pictures.
    pub fn palette_of(&self, picture: &Picture) -> Palette {
        picture.palette.as_deref().copied().unwrap_or_else(|| self.plain_palette())
    }

    /// The colours of a picture that has no palette of its own.
    pub(super) fn plain_palette(&self) -> Palette {
        let Colours { canvas, cell, .. } = self.theme.colours(|rgb| rgb);
        let [dead, alive] = [(0, canvas), (1, cell)].map(|(state, usual)| *self.colours.get(&state).unwrap_or(&usual));
        array::from_fn(|shade| mix(dead, alive, shade as f32 / 255.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;
    use crate::render::Camera;
    use crate::testing::{oracle, store, strategies, tree_of};

    #[test]
    fn shades_tell_each_cells_age_or_how_long_ago_it_died() {
        let cells = strategies::soup(30, 3);
        let mut pattern = Pattern { tree: tree_of(&cells, &Point::default(), &store()), ..Pattern::empty().unwrap() };
        let (mut scene, mut history) = (Scene::new(&pattern, Theme::Dark), vec![cells]);
        for _ in 0..40 {
            pattern.advance(1u8).unwrap();
            scene = scene.followed_by(&pattern, Theme::Dark, Colouring::Age);
            history.insert(0, oracle::advance(&history[0], "B3/S23", 1));
        }
        let Picture { frame, shades, .. } = scene.picture(Frame::covering(&Camera::default(), [2000.0; 2]));
        let [left, top]: [i64; 2] = [frame.corner.x, frame.corner.y].map(|along| along.try_into().unwrap());
        for (index, shade) in (0..).zip(shades) {
            let cell = (left + index % frame.width as i64, top + index / frame.width as i64);
            let is_alive = history[0].contains(&cell);
            let change =
                history[1..=32].iter().position(|cells| cells.contains(&cell) != is_alive).map(|steps| steps as u8);
            assert_eq!(
                shade,
                if is_alive { NEWBORN - change.unwrap_or(32) } else { change.map_or(0, |steps| steps + 1) }
            );
        }
    }
}
