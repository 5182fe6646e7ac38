//! Keeping a script on its cells when they are moved, turned or given other generation numbers.

use num_bigint::{BigInt, BigUint};
use num_traits::Zero;

use super::annotation::{Annotation, Span};
use super::number::{Number, Position, half};
use super::script::{Script, Shot, Timing};
use crate::geometry::{Bounds, Point};
use crate::symmetry::Transform;

/// A turn or flip about the point (0, 0), then a translation, and a change in the numbers of generations.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// Where the steps of one cell to the right and one cell down go.
    axes: [[i64; 2]; 2],
    by: Position,
    delay: BigInt,
}

impl Move {
    /// The move by this distance.
    pub fn by(by: Position) -> Self {
        Self { axes: [[1, 0], [0, 1]], by, delay: BigInt::ZERO }
    }

    /// The move that turns the cells of `from` and puts them in `to`.
    pub fn between(from: &Bounds, transform: Transform, to: &Bounds) -> Self {
        let middle =
            |area: &Bounds| Position(Position::corner_of(&(&area.corner() + &area.end())).0.map(|it| it * half()));
        let turn = Self { axes: [[1, 0], [0, 1]].map(|step| transform.apply(step)), ..Self::by(Position::default()) };
        Self { by: middle(to).moved(&turn.turned(&middle(from)), -1), ..turn }
    }

    /// The same move, with this much more added to the number of each generation.
    pub fn delayed(self, generations: BigInt) -> Self {
        Self { delay: self.delay + generations, ..self }
    }

    /// This move and then `next`.
    pub(crate) fn then(&self, next: &Self) -> Self {
        let axes = self.axes.map(|[x, y]| [0, 1].map(|axis| x * next.axes[0][axis] + y * next.axes[1][axis]));
        Self { axes, by: next.apply(&self.by), delay: &self.delay + &next.delay }
    }

    /// The axis that comes to lie along `axis`, and whether it then points the other way.
    fn source_of(&self, axis: usize) -> (usize, bool) {
        let source = usize::from(self.axes[0][axis] == 0);
        (source, self.axes[source][axis] < 0)
    }

    fn turned_along(&self, axis: usize, parts: [Option<&Number>; 2]) -> Option<Number> {
        let (source, is_reversed) = self.source_of(axis);
        parts[source].map(|along| if is_reversed { -along } else { along.clone() })
    }

    fn turned(&self, Position(distance): &Position) -> Position {
        Position([0, 1].map(|axis| self.turned_along(axis, distance.each_ref().map(Some)).unwrap_or_default()))
    }

    fn apply(&self, point: &Position) -> Position {
        self.turned(point).moved(&self.by, 1)
    }

    /// The new number of a generation, unless that would be below 0.
    fn generation(&self, generation: &BigUint) -> Option<BigUint> {
        (&self.delay + BigInt::from(generation.clone())).to_biguint()
    }

    /// Moves the middle of a view that itself moves by `step` in each generation, after it has been turned.
    fn move_view(&self, shot: &mut Shot, step: &Position) {
        let by = self.by.moved(step, -&self.delay);
        let centre = shot.centre.each_ref().map(Option::as_ref);
        shot.centre = [0, 1].map(|axis| Some(self.turned_along(axis, centre)? + &by.0[axis]));
    }

    /// Moves an annotation, and returns whether it still ever shows.
    fn move_annotation(&self, annotation: &mut Annotation) -> bool {
        let Annotation { points, step, style, .. } = annotation;
        *step = self.turned(step);
        points.iter_mut().for_each(|point| *point = self.apply(point).moved(step, -&self.delay));
        let Some(Span { first, last, fade }) = &style.span else { return true };
        let Some(last) = self.generation(last) else { return false };
        let first = self.generation(first).unwrap_or_default();
        style.span = Some(Span { fade: fade.clone().min((&last - &first) / 2u8), first, last });
        true
    }
}

impl Script {
    /// The script for cells that have all made this move.
    ///
    /// What would come before generation 0 is left out, except that a bookmark then stays at generation 0.
    pub fn moved(mut self, motion: &Move) -> Self {
        if *motion == Move::by(Position::default()) {
            return self;
        }
        self.track = self.track.map(|step| motion.turned(&step));
        self.track_box = self.track_box.map(|[east, south, west, north]| {
            let [Position([a, b]), Position([c, d])] =
                [[east, south], [west, north]].map(|it| motion.turned(&Position(it)));
            [(&a).max(&c), (&b).max(&d), (&a).min(&c), (&b).min(&d)].map(Clone::clone)
        });
        let (camera_step, still) = (self.camera_step().unwrap_or_default(), Position::default());
        let still_to_come = |generation: BigUint| motion.generation(&generation).filter(|it| !it.is_zero());
        for (index, shot) in self.shots_mut().enumerate() {
            motion.move_view(shot, if index == 0 { &camera_step } else { &still });
            for end in [&mut shot.stop_at, &mut shot.loop_at].into_iter().flatten() {
                *end = end.take().and_then(still_to_come);
            }
        }
        self.start_from = self.start_from.and_then(|it| motion.generation(&it));
        for bookmark in &mut self.bookmarks {
            bookmark.generation = bookmark.generation.take().map(|it| motion.generation(&it).unwrap_or_default());
        }
        let mut passed = 0;
        for (index, waypoint) in self.waypoints.iter_mut().enumerate() {
            if let Timing::Generation(generation) = &mut waypoint.timing {
                match still_to_come(generation.clone()) {
                    Some(later) => *generation = later,
                    None => passed = index + 1,
                }
            }
        }
        for waypoint in self.waypoints.drain(..passed) {
            self.opening.continue_with(waypoint.shot);
        }
        self.annotations.retain_mut(|annotation| motion.move_annotation(annotation));
        self
    }

    /// The script after only the cells of `area` have made this move, at `generation`. The bookmarks and annotations that
    /// are in the area go with them. An arrow is where its head is.
    pub fn moved_within(mut self, area: &Bounds, generation: &BigUint, motion: &Move) -> Self {
        for Annotation { points, step, .. } in &mut self.annotations {
            if points.last().is_some_and(|point| area.contains(&point.moved(step, generation.clone()).cell())) {
                *step = motion.turned(step);
                points.iter_mut().for_each(|point| *point = motion.apply(point));
            }
        }
        for shot in self.bookmarks.iter_mut().map(|it| &mut it.shot) {
            if shot.middle_cell().is_some_and(|cell| area.contains(&cell)) {
                motion.move_view(shot, &Position::default());
            }
        }
        self
    }

    /// Makes the pattern open with the camera and any speed of `view`, which is how it looks at `generation`.
    pub fn open_at(&mut self, mut view: Shot, generation: &BigUint) {
        let step = self.camera_step().unwrap_or_default();
        Move::by(Position::default()).delayed(generation.clone().into()).move_view(&mut view, &step);
        view.caption = self.opening.caption.take();
        self.opening.continue_with(view);
        self.opening.angle.take_if(|angle| *angle == 0.0);
        self.bookmarks.iter_mut().for_each(|bookmark| bookmark.is_initial = false);
    }

    /// Takes each bookmark from before `generation` forward by whole periods of a cycle that began at `start`, so that it
    /// shows the same cells.
    pub(crate) fn bring_forward(&mut self, generation: &BigUint, start: &BigUint, period: &BigUint, by: &Point) {
        for bookmark in &mut self.bookmarks {
            let Some(past) = bookmark.generation.as_mut().filter(|it| (start..generation).contains(&&**it)) else {
                continue;
            };
            let periods = (generation - &*past + period - 1u8) / period;
            *past += &periods * period;
            let motion = Move::by(Position::default().moved(&Position::corner_of(by), periods));
            motion.move_view(&mut bookmark.shot, &Position::default());
        }
    }
}

impl Shot {
    /// The cell in the middle of the view, if the shot gives both of its coordinates.
    pub fn middle_cell(&self) -> Option<Point> {
        let [x, y] = self.centre.clone();
        Some(Position([x?, y?]).cell())
    }

    /// Takes over all that a later shot sets.
    fn continue_with(&mut self, later: Self) {
        let Self { centre: [x, y], zoom, angle, fits, is_linear, theme, has_grid, rate, caption, skipped, .. } = later;
        self.centre = [x.or(self.centre[0].take()), y.or(self.centre[1].take())];
        self.is_linear = [0, 1, 2].map(|part| is_linear[part].or(self.is_linear[part]));
        (self.zoom, self.rate) = (zoom.or(self.zoom.take()), rate.or(self.rate.take()));
        (self.angle, self.theme, self.has_grid) =
            (angle.or(self.angle), theme.or(self.theme), has_grid.or(self.has_grid));
        (self.fits, self.caption) = (fits, caption);
        self.skipped.extend(skipped);
    }
}
