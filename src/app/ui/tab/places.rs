//! A tab's list of places to look at, which is kept up to date while it is wanted.

use std::time::{Duration, Instant};

use egui::TextureHandle;
use lifescope::render::{Camera, Image, Scene, Theme};
use lifescope::{Activity, Bounds, Pattern, PlaceKind, Point, Result};
use num_bigint::BigInt;

use super::canvas::StateKey;
use crate::task::Task;
use crate::ui::thumbnail;

/// The size of a place's picture, in points.
pub const THUMBNAIL_SIZE: [f32; 2] = [112.0, 76.0];
/// While the pattern runs, the list stays for at least this long, and for so many times as long as it took to make.
const SHORTEST_LIFE: Duration = Duration::from_millis(1500);
const LIFE_PER_COST: u32 = 12;

pub struct ListedPlace {
    /// Its kind, or `None` where two patterns differ.
    kind: Option<PlaceKind>,
    pub bounds: Bounds,
    pub thumbnail: TextureHandle,
}

impl ListedPlace {
    pub fn name(&self) -> &'static str {
        self.kind.map_or(tr!("place-differs"), PlaceKind::name)
    }

    pub fn is_whole(&self) -> bool {
        self.kind == Some(PlaceKind::Whole)
    }

    /// Whether this is the same place in a newer list.
    fn succeeds(&self, older: &Self) -> bool {
        self.kind == older.kind
            && (matches!(self.kind, Some(PlaceKind::End(_))) || self.bounds.intersection(&older.bounds).is_some())
    }
}

/// What the places are to be found in.
#[derive(Clone)]
pub struct Subject {
    pub pattern: Pattern,
    pub other: Comparison,
    pub theme: Theme,
    pub pixels_per_point: f32,
}

#[derive(Clone)]
pub enum Comparison {
    /// What has changed since this generation is listed too.
    Since(Pattern),
    /// Only the differences from this pattern are listed.
    Unlike(Pattern),
}

type Question = ([StateKey; 2], Theme);

impl Subject {
    fn question(&self) -> Question {
        let (Comparison::Since(other) | Comparison::Unlike(other)) = &self.other;
        ([&self.pattern, other].map(StateKey::of), self.theme)
    }

    fn find(&self) -> Result<Found> {
        let plain = Scene::new(&self.pattern, self.theme);
        let (places, near, far) = match &self.other {
            Comparison::Unlike(other) => {
                let places = self.pattern.places_unlike(other)?.into_iter().map(|cells| (None, cells.grown(12)));
                let scene = plain.compared_with(Some(other));
                (Vec::from_iter(places), scene.clone(), scene)
            }
            Comparison::Since(earlier) => {
                let mut activity = Activity::of(&self.pattern)?;
                if earlier.generation() != self.pattern.generation() {
                    activity = activity.since(&Activity::of(earlier)?)?;
                }
                let places = activity.places().into_iter().map(|place| (Some(place.kind), place.bounds));
                let far = if self.pattern.foreground().is_some() {
                    plain.clone()
                } else {
                    plain.clone().with_activity(activity)
                };
                (Vec::from_iter(places), plain, far)
            }
        };
        let size = THUMBNAIL_SIZE.map(|side| (side * self.pixels_per_point).round() as usize);
        let with_picture = |(kind, bounds): (_, Bounds)| {
            let camera = Camera::filling(&bounds, size.map(|side| side as f64), 2.0);
            let image = if camera.zoom() < -1.0 { &far } else { &near }.image(&camera, size);
            (kind, bounds, image)
        };
        Ok(places.into_iter().map(with_picture).collect())
    }
}

/// Each place with its kind, unless it is a difference, and with its picture.
type Found = Vec<(Option<PlaceKind>, Bounds, Image)>;

#[derive(Default)]
pub struct PlaceList {
    pub places: Vec<ListedPlace>,
    /// The generation that they were found in.
    pub pattern: Option<Pattern>,
    /// The index of the place that was last gone to.
    pub current: Option<usize>,
    /// Whether that place is still listed, and the user has not left it for the whole.
    pub is_at_current: bool,
    pub error: Option<lifescope::Error>,
    answered: Option<Question>,
    working: Option<(Subject, Task<Found>, Instant)>,
    /// The time before which the list is not made again for a pattern that keeps changing.
    stays_until: Option<Instant>,
    is_behind: bool,
}

impl PlaceList {
    /// Call this in each frame in which the list is wanted.
    pub fn update(&mut self, ctx: &egui::Context, subject: Subject, is_changing: bool) {
        if let Some(outcome) = self.working.as_ref().and_then(|(_, task, _)| task.take())
            && let Some((asked, _, started)) = self.working.take()
        {
            let listed = |(kind, bounds, image): (Option<PlaceKind>, _, _)| ListedPlace {
                kind,
                bounds,
                thumbnail: thumbnail::upload(ctx, &image),
            };
            self.error = None;
            let places = outcome.map_err(|error| self.error = Some(error)).into_iter().flatten().map(listed).collect();
            self.replace(places, is_changing);
            self.stays_until = Some(Instant::now() + SHORTEST_LIFE.max(started.elapsed() * LIFE_PER_COST));
            (self.answered, self.pattern) = (Some(asked.question()), Some(asked.pattern));
        }
        self.is_behind = self.answered != Some(subject.question());
        let is_resting = is_changing && self.stays_until.is_some_and(|until| Instant::now() < until);
        if self.is_behind && self.working.is_none() && !is_resting {
            let asked = subject.clone();
            self.working = Some((subject, Task::spawn("places", move || asked.find()), Instant::now()));
        }
    }

    /// Takes a newer list. With `keeps_numbers`, each place that was listed stays where it was, and the others fill the gaps.
    fn replace(&mut self, mut newer: Vec<ListedPlace>, keeps_numbers: bool) {
        let current = self.current.and_then(|index| self.places.get(index));
        self.is_at_current &= current.is_some_and(|current| newer.iter().any(|it| it.succeeds(current)));
        let mut take_successor =
            |older: &ListedPlace| Some(newer.remove(newer.iter().position(|it| it.succeeds(older))?));
        let kept = Vec::from_iter(self.places.iter().filter(|_| keeps_numbers).map(&mut take_successor));
        let mut others = newer.into_iter();
        let mut places = Vec::from_iter(kept.into_iter().filter_map(|place| place.or_else(|| others.next())));
        places.extend(others);
        self.current = current.and_then(|current| places.iter().position(|it| it.succeeds(current))).or(self.current);
        self.places = places;
    }

    pub fn has_changes(&self) -> bool {
        self.places.iter().any(|place| place.kind == Some(PlaceKind::Changed))
    }

    /// Whether the list is of another generation than the one that it was last asked about.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn is_looking(&self) -> bool {
        self.working.is_some()
    }

    /// Drops the list and the cells that it holds on to, but remembers how far the user has come through it.
    pub fn clear(&mut self) {
        *self = Self { current: self.current, ..Self::default() };
    }

    pub fn bounds(&self) -> Vec<Bounds> {
        self.places.iter().map(|place| place.bounds.clone()).collect()
    }

    /// The outermost live cell of a small place that lies at the pattern's edge, where it may be moving away.
    pub fn leading_cell(&self, index: usize) -> Option<Point> {
        let (pattern, ListedPlace { kind, bounds: place, .. }) = (self.pattern.as_ref()?, self.places.get(index)?);
        let size = |area: &Bounds| &area.width + &area.height;
        let may_move = matches!(kind, Some(PlaceKind::Busy | PlaceKind::End(_)));
        let whole = pattern
            .bounds()
            .filter(|whole| may_move && whole.union(place) != *whole && size(place) * 2u8 < size(whole))?;
        let (start, middle, end) = (place.corner(), place.centre(), place.end());
        let (whole_start, whole_end) = (whole.corner(), whole.end());
        let outermost = |along: fn(&Point) -> &BigInt| {
            if along(&start) < along(&whole_start) {
                along(&start).clone()
            } else if along(&end) > along(&whole_end) {
                along(&end).clone()
            } else {
                along(&middle).clone()
            }
        };
        pattern.live_cell_near(&Point { x: outermost(|it| &it.x), y: outermost(|it| &it.y) })
    }
}
