//! What a script says, apart from how it is spelled.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive};

use super::annotation::Annotation;
use super::number::{Number, Position, Zoom};
use super::text::Text;
use crate::geometry::Point;
use crate::rule::Rgb;

/// LifeViewer's themes, in the order of their numbers.
pub(super) const THEMES: [&str; 20] = [
    "Mono",
    "Blues",
    "Fire",
    "Poison",
    "Yellow",
    "Gray",
    "Inverse",
    "Day",
    "Occupied",
    "Red",
    "LifeHistory",
    "Generations",
    "Golly",
    "MCell",
    "Catagolue",
    "Caterer",
    "Life32",
    "Margolus",
    "PCA",
    "Book",
];

/// The names that `COLOR` has for states, from state 0 on. The last two are for rules of two states.
pub(super) const STATE_NAMES: [(&str, u8); 9] = [
    ("OFF", 0),
    ("ON", 1),
    ("HISTORY", 2),
    ("MARK1", 3),
    ("MARKOFF", 4),
    ("MARK2", 5),
    ("KILL", 6),
    ("BACKGROUND", 0),
    ("ALIVE", 1),
];

/// What the coordinates and generations of a written script count from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// The cell that annotations call (0, 0).
    pub origin: Point,
    /// How far from there the camera's (0, 0) is. In RLE on the open plane, that is half of the size as written.
    pub camera_offset: Point,
    /// The generation that it calls 0.
    pub generation: BigUint,
}

/// How a pattern is to be shown. Its coordinates are the plane's, and its generations are the pattern's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// The view that the pattern opens in. If the camera tracks, its place is the one for generation 0.
    pub opening: Shot,
    /// Whether it plays as soon as it is opened.
    pub plays_at_once: bool,
    /// The generation to go to as it is opened.
    pub start_from: Option<BigUint>,
    /// Whether a camera that fits the pattern fits all the cells that it has ever had.
    pub fits_history: bool,
    /// How far the camera moves in each generation.
    pub track: Option<Position>,
    /// The speeds of the pattern's east, south, west and north edges, which the camera keeps in view.
    pub track_box: Option<[Number; 4]>,
    /// The width and height in pixels that its zooms were chosen for.
    pub size: [Option<u32>; 2],
    /// The colours of states and captions, by the names that the notation has for them.
    pub colours: BTreeMap<String, Rgb>,
    /// The views that the camera passes through as the pattern plays.
    pub waypoints: Vec<Waypoint>,
    /// The views that the user can go to. In order, they are a tour.
    pub bookmarks: Vec<Bookmark>,
    /// Labels, arrows, lines and polygons.
    pub annotations: Vec<Annotation>,
}

/// A view and a speed. What it leaves out stays as it was.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shot {
    /// The x and y of the middle of the view.
    pub centre: [Option<Number>; 2],
    /// The zoom, for a view of the script's [size](Script::size).
    pub zoom: Option<Zoom>,
    /// How far the view is turned clockwise, in degrees.
    pub angle: Option<f64>,
    /// Whether the camera fits the pattern, whatever the centre and the zoom.
    pub fits: bool,
    /// From here on, whether x, y and the zoom change evenly between waypoints, or else gently at each end.
    pub is_linear: [Option<bool>; 3],
    /// The name of one of LifeViewer's themes.
    pub theme: Option<&'static str>,
    /// Whether there are grid lines.
    pub has_grid: Option<bool>,
    /// The speed.
    pub rate: Option<Rate>,
    /// The generation at which a run pauses. The inner `None` turns that off.
    pub stop_at: Option<Option<BigUint>>,
    /// The generation at which a run goes back to the start. The inner `None` turns that off.
    pub loop_at: Option<Option<BigUint>>,
    /// What is said meanwhile. A bookmark's first line is its name.
    pub caption: Option<Text>,
    /// The commands here that are not obeyed, each with its arguments. They are kept for other viewers.
    pub skipped: Vec<String>,
}

/// A speed. As in LifeViewer, steps of 2 to 96 generations always come 60 times a second. Longer ones are beyond its
/// limit, and may come less often.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rate {
    per_second: u8,
    step: BigUint,
}

impl Default for Rate {
    fn default() -> Self {
        Self::of_step(BigUint::one())
    }
}

impl Rate {
    const MOST_A_SECOND: u8 = 60;

    /// The speed of about this many steps a second.
    pub fn new(per_second: u8, step: BigUint) -> Self {
        match step > 96u8.into() && per_second <= Self::MOST_A_SECOND {
            true => Self { per_second: per_second.max(1), step },
            false => Self::of_generations_a_second(&(step * per_second)),
        }
    }

    /// The same steps, this many times a second if they are long enough for that to be allowed.
    pub(super) fn slowed_to(self, per_second: u8) -> Self {
        Some(Self::new(per_second, self.step.clone())).filter(|slowed| slowed.step == self.step).unwrap_or(self)
    }

    /// The speed of about this many generations a second.
    pub fn of_generations_a_second(generations: &BigUint) -> Self {
        match generations.to_u8().filter(|&rate| rate <= Self::MOST_A_SECOND) {
            Some(rate) => Self { per_second: rate.max(1), step: BigUint::one() },
            None => Self::of_step(generations / Self::MOST_A_SECOND),
        }
    }

    /// The speed of 60 steps a second.
    pub fn of_step(generations: BigUint) -> Self {
        Self { per_second: Self::MOST_A_SECOND, step: generations.max(BigUint::one()) }
    }

    /// The steps in a second.
    pub fn per_second(&self) -> u8 {
        self.per_second
    }

    /// The generations in a step.
    pub fn step(&self) -> &BigUint {
        &self.step
    }
}

/// One part of a pattern's playing, with the view at its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Waypoint {
    /// When it ends.
    pub timing: Timing,
    /// The view that it ends in, and the speed and caption that it has throughout.
    pub shot: Shot,
}

/// When a [`Waypoint`] is reached.
#[derive(Clone, Debug, PartialEq)]
pub enum Timing {
    /// The pattern plays on to this generation.
    Generation(BigUint),
    /// The generation stays for this many seconds.
    Pause(f64),
}

/// A view to return to. LifeViewer calls it a point of interest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmark {
    /// The view, the speed, the name and the caption.
    pub shot: Shot,
    /// The generation to go to.
    pub generation: Option<BigUint>,
    /// Whether the pattern plays or pauses on arrival.
    pub plays: Option<bool>,
    /// Whether the pattern opens here.
    pub is_initial: bool,
}

impl Bookmark {
    /// Its name and its caption, either of which may be empty. `value_of` is as for [`Text::shown`].
    pub fn name_and_caption(&self, value_of: impl Fn(char) -> Option<String>) -> [String; 2] {
        let text = self.shot.caption.as_ref().map(|text| text.shown(value_of)).unwrap_or_default();
        let (name, caption) = text.split_once('\n').unwrap_or((&text, ""));
        [name, caption].map(|part| part.trim().into())
    }

    /// The same bookmark with this name and caption.
    pub fn named(mut self, name: &str, caption: &str) -> Self {
        let [name, caption] = [name, caption].map(|part| part.replace('\n', " "));
        self.shot.caption = Some(Text::plain(&format!("{name}\n{caption}"))).filter(|text| *text != Text::default());
        self
    }
}

impl Script {
    /// The opening view, the waypoints' views and the bookmarks' views.
    pub fn shots(&self) -> impl Iterator<Item = &Shot> {
        let later = self.waypoints.iter().map(|it| &it.shot).chain(self.bookmarks.iter().map(|it| &it.shot));
        [&self.opening].into_iter().chain(later)
    }

    pub(super) fn shots_mut(&mut self) -> impl Iterator<Item = &mut Shot> {
        let waypoints = self.waypoints.iter_mut().map(|it| &mut it.shot);
        [&mut self.opening].into_iter().chain(waypoints).chain(self.bookmarks.iter_mut().map(|it| &mut it.shot))
    }

    /// The first word of each command that is not obeyed, once each and in order.
    pub fn skipped_commands(&self) -> Vec<&str> {
        let phrases = self.shots().flat_map(|shot| &shot.skipped);
        let names = phrases.map(|phrase| phrase.split(' ').next().unwrap_or_default());
        indexmap::IndexSet::<&str>::from_iter(names).into_iter().collect()
    }

    /// Whether it has bookmarks or waypoints.
    pub fn has_tour(&self) -> bool {
        !self.bookmarks.is_empty() || !self.waypoints.is_empty()
    }

    /// The earliest generation that a bookmark or a waypoint goes to.
    pub fn earliest_generation(&self) -> Option<&BigUint> {
        let waypoints = self.waypoints.iter().filter_map(|it| match &it.timing {
            Timing::Generation(generation) => Some(generation),
            Timing::Pause(_) => None,
        });
        waypoints.chain(self.bookmarks.iter().filter_map(|it| it.generation.as_ref())).min()
    }

    /// The colours that it gives to states.
    pub fn state_colours(&self) -> BTreeMap<u8, Rgb> {
        let state = |name: &str| name.parse().ok().or(STATE_NAMES.iter().find(|it| it.0 == name).map(|it| it.1));
        self.colours.iter().filter_map(|(name, &colour)| Some((state(name)?, colour))).collect()
    }

    /// How far the camera moves in each generation, by either way of tracking.
    pub fn camera_step(&self) -> Option<Position> {
        let of_box = |[east, south, west, north]: &[Number; 4]| {
            Position([east + west, south + north].map(|sum| sum * super::number::half()))
        };
        self.track_box.as_ref().map(of_box).or_else(|| self.track.clone())
    }
}
