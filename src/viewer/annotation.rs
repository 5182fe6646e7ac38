//! What a script draws over the cells.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use serde::Serialize;

use super::number::{Position, Zoom};
use super::text::Text;
use crate::geometry::{Point, Velocity};
use crate::rule::Rgb;

/// LifeViewer's colour for annotations. It stands for the theme's own, which can be seen on any background.
pub(super) const USUAL_COLOUR: Rgb = [240, 255, 255];

/// A label, an arrow, a line or a polygon.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotation {
    /// Which of these it is.
    pub shape: Shape,
    /// Where its points are at generation 0. A label has one, and an arrow has its tail and then its head.
    pub points: Vec<Position>,
    /// How far it moves in each generation.
    pub step: Position,
    /// The zoom that it was made for.
    pub zoom: Zoom,
    /// How and when it is drawn.
    pub style: Style,
}

/// The kinds of [`Annotation`], in the order in which they are drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled polygon.
    Fill,
    /// Lines from each point to the next.
    Line,
    /// An arrow.
    Arrow,
    /// Text that is centred on its point.
    Label(Text),
}

/// How the lines of a label are aligned with each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Alignment {
    /// At their starts.
    Left,
    /// At their middles.
    #[default]
    Centre,
    /// At their ends.
    Right,
}

/// The generations in which an annotation shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The first of them.
    pub first: BigUint,
    /// The last of them.
    pub last: BigUint,
    /// For how many generations it fades, at each end.
    pub fade: BigUint,
}

/// How and when an [`Annotation`] is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    /// The height of its font or the width of its line, in pixels, at the zoom that it was made for.
    pub size: f64,
    /// Whether a label has that size at every zoom.
    pub is_size_fixed: bool,
    /// The length of an arrow's head, as a share of the whole.
    pub head: f64,
    /// How the lines of a label are aligned.
    pub alignment: Alignment,
    /// Its colour, unless it has the theme's.
    pub colour: Option<Rgb>,
    /// From 0 for invisible to 1.
    pub opacity: f64,
    /// Whether it has a shadow.
    pub has_shadow: bool,
    /// The generations in which it shows, unless that is all of them.
    pub span: Option<Span>,
    /// The farthest and the closest zoom at which it shows. The default is a quarter of its own, and four times that.
    pub zoom_range: Option<[Zoom; 2]>,
    /// It shows only while the middle of the view is within this many cells.
    pub view_distance: Option<f64>,
    /// How far it is turned clockwise about its first point, in degrees.
    pub angle: f64,
    /// Whether a label stays at that angle when the view is turned.
    pub is_angle_fixed: bool,
}

/// The prefixes of the commands that set a style. Each has a style of its own.
pub(super) const STYLE_PREFIXES: [&str; 3] = ["POLY", "ARROW", "LABEL"];

impl Shape {
    /// Its index in [`STYLE_PREFIXES`].
    pub(crate) fn group(&self) -> usize {
        match self {
            Self::Fill | Self::Line => 0,
            Self::Arrow => 1,
            Self::Label(_) => 2,
        }
    }
}

impl Style {
    /// The style that a script starts with, for each of [`STYLE_PREFIXES`].
    pub(super) fn defaults() -> [Self; 3] {
        [2.0, 2.0, 18.0].map(|size| Self {
            size,
            is_size_fixed: false,
            head: 0.2,
            alignment: Alignment::Centre,
            colour: None,
            opacity: 1.0,
            has_shadow: true,
            span: None,
            zoom_range: None,
            view_distance: None,
            angle: 0.0,
            is_angle_fixed: false,
        })
    }
}

impl Annotation {
    /// A new annotation shows for this many doublings of the zoom either way, so that it is not easily lost.
    const OCTAVES_SHOWN: f64 = 4.0;

    /// An upright label on a cell, for a view whose zoom has this base-2 logarithm.
    pub fn label(cell: &Point, text: &str, zoom: f64) -> Self {
        let mut label = Self::new(Shape::Label(Text::plain(text)), &[cell], zoom);
        (label.style.is_size_fixed, label.style.is_angle_fixed) = (true, true);
        label
    }

    /// An arrow from one cell to another, for a view whose zoom has this base-2 logarithm.
    pub fn arrow(tail: &Point, head: &Point, zoom: f64) -> Self {
        const HEAD_PIXELS: f64 = 18.0;
        let Point { x, y } = head - tail;
        let pixels = x.to_f64().unwrap_or(f64::MAX).hypot(y.to_f64().unwrap_or(f64::MAX)) * zoom.exp2();
        let mut arrow = Self::new(Shape::Arrow, &[tail, head], zoom);
        arrow.style.head = (100.0 * HEAD_PIXELS / pixels).round().max(1.0).min(100.0 * arrow.style.head) / 100.0;
        arrow
    }

    fn new(shape: Shape, cells: &[&Point], zoom: f64) -> Self {
        let zoom = zoom.round().min(6.0);
        let zoom_range = Some([-1.0, 1.0].map(|way| Zoom::of_log2(zoom + way * Self::OCTAVES_SHOWN)));
        let style = Style { zoom_range, ..Style::defaults()[shape.group()].clone() };
        let points = cells.iter().copied().map(Position::middle_of).collect();
        Self { shape, points, step: Position::default(), zoom: Zoom::of_log2(zoom), style }
    }

    /// Makes it move at `velocity`, so that it is where it is now at `generation`.
    pub fn following(mut self, velocity: &Velocity, generation: &BigUint) -> Self {
        let step = Position::step_of(velocity);
        let change = self.step.moved(&step, -1);
        self.points.iter_mut().for_each(|point| *point = point.moved(&change, generation.clone()));
        Self { step, ..self }
    }

    pub(crate) fn is_still(&self) -> bool {
        self.step.0.iter().all(Zero::is_zero)
    }
}
