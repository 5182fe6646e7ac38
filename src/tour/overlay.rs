//! Which annotations show in a view, and where. Each front end only has to paint the [`Mark`]s.

use std::sync::Arc;

use num_bigint::BigUint;
use serde::Serialize;

use crate::comment::CommentKind;
use crate::geometry::{Point, Velocity};
use crate::number::{abbreviated, ratio};
use crate::pattern::Pattern;
use crate::render::{Camera, Colours, FRACTION_BITS, Pixels, Rgb, Theme};
use crate::viewer::{Alignment, Annotation, Script, Shape, Span};

/// One view has at most this many characters and points, so that no script can slow it.
const MOST_PARTS: usize = 60_000;
/// Text and lines are not drawn smaller or larger than these, in pixels.
const SMALLEST_TEXT: f64 = 3.0;
const LARGEST_TEXT: f64 = 400.0;
const WIDEST_LINE: f64 = 256.0;
const ARROW_HEAD_DEGREES: f64 = 27.0;

/// An annotation as it shows in one view. Its positions are in pixels from the middle of the view.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mark {
    /// The annotation's index in its script.
    pub index: usize,
    /// What to draw.
    pub figure: Figure,
    /// Its colour.
    pub colour: Rgb,
    /// The colour of what is drawn behind it, to set it off from the cells.
    pub shadow: Option<Rgb>,
    /// From 0 for invisible to 1.
    pub opacity: f32,
}

impl Mark {
    /// The opacity of its shadow, which lets the cells show through.
    pub fn shadow_opacity(&self) -> f32 {
        0.7 * self.opacity
    }
}

/// What a [`Mark`] looks like.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// A filled polygon.
    Fill(Vec<Pixels>),
    /// Straight lines with round ends.
    Lines {
        /// The two ends of each, as far as it is in view.
        ends: Vec<[Pixels; 2]>,
        /// Their width.
        width: f64,
    },
    /// Lines of text, which are `size` apart.
    Text {
        /// The middle of the widest line, at the height of the first.
        at: Pixels,
        /// The text.
        text: String,
        /// The font's size.
        size: f64,
        /// How far it is turned clockwise about `at`, in degrees.
        angle: f64,
        /// How its lines are aligned.
        alignment: Alignment,
    },
}

/// A script's annotations, made ready to be drawn in frame after frame.
#[derive(Default)]
pub struct Overlay {
    script: Arc<Script>,
    /// They are in the order of drawing.
    prepared: Vec<Prepared>,
}

struct Prepared {
    index: usize,
    /// In the camera's units.
    points: Vec<Point>,
    velocity: Option<Velocity>,
    zoom: f64,
    zoom_range: [f64; 2],
}

impl Pattern {
    /// What a code such as `#G` stands for in a label or a caption.
    pub fn value_of_code(&self, letter: char) -> Option<String> {
        let comment = |kind| self.comments.iter().find(|it| it.kind == kind).map_or("", |it| it.text()).into();
        match letter {
            'N' => Some(comment(CommentKind::Name)),
            'O' => Some(comment(CommentKind::Author)),
            'R' => Some(self.rule.to_string()),
            'G' => Some(abbreviated(&self.generation)),
            'P' => Some(abbreviated(&self.live_population())),
            _ => None,
        }
    }
}

impl Overlay {
    /// Prepares the script's annotations.
    pub fn new(script: Arc<Script>) -> Self {
        let prepare = |(index, annotation): (usize, &Annotation)| {
            let (zoom, range) = (annotation.zoom.log2(), annotation.style.zoom_range.as_ref());
            Prepared {
                index,
                points: annotation.points.iter().map(|point| point.in_parts(FRACTION_BITS)).collect(),
                velocity: (!annotation.is_still()).then(|| annotation.step.as_velocity()),
                zoom,
                zoom_range: range.map_or([zoom - 2.0, zoom + 2.0], |range| range.each_ref().map(|it| it.log2())),
            }
        };
        let mut prepared = Vec::from_iter(script.annotations.iter().enumerate().map(prepare));
        let group = |it: &Prepared| script.annotations[it.index].shape.group();
        prepared.sort_by(|a, b| group(a).cmp(&group(b)).then(a.zoom.total_cmp(&b.zoom)));
        Self { script, prepared }
    }

    /// The script that it was made from.
    pub fn script(&self) -> &Arc<Script> {
        &self.script
    }

    /// What `camera` sees over `pattern` in a view of `size`, from the bottom up. `scale_log2` is
    /// [how much larger](Script::scale_log2) all of it is drawn.
    pub fn marks(&self, pattern: &Pattern, camera: &Camera, size: Pixels, scale_log2: f64, theme: Theme) -> Vec<Mark> {
        let Colours { canvas, text: usual_colour, .. } = theme.colours(|rgb| rgb);
        let mut parts = 0;
        let mark = |prepared: &Prepared| {
            let Annotation { shape, style, .. } = &self.script.annotations[prepared.index];
            let in_time = style.span.as_ref().map_or(1.0, |span| opacity_in_time(span, &pattern.generation));
            let mut opacity =
                style.opacity * in_time * opacity_at_zoom(prepared.zoom_range, camera.zoom() - scale_log2);
            if opacity <= 0.0 || parts > MOST_PARTS {
                return None;
            }
            let moved =
                prepared.velocity.as_ref().map(|it| it.between(&BigUint::ZERO, &pattern.generation, FRACTION_BITS));
            let points = Vec::from_iter(prepared.points.iter().map(|point| match &moved {
                Some(moved) => camera.position_of_part(&(point + moved)),
                None => camera.position_of_part(point),
            }));
            let first = *points.first()?;
            if let Some(reach) = style.view_distance {
                let distance = first[0].hypot(first[1]) / camera.zoom().exp2();
                opacity *= (4.0 * (reach - distance) / reach.max(1e-9)).clamp(0.0, 1.0);
            }
            let magnified =
                style.size * if style.is_size_fixed { scale_log2 } else { camera.zoom() - prepared.zoom }.exp2();
            let angle = style.angle + if style.is_angle_fixed { 0.0 } else { camera.angle() };
            let figure = match shape {
                Shape::Label(text) => {
                    let font_size = magnified.min(LARGEST_TEXT);
                    let is_near = |reach: f64| (0..2).all(|axis| first[axis].abs() < size[axis] / 2.0 + reach);
                    (font_size >= SMALLEST_TEXT && is_near(font_size * text.longest_extent() as f64)).then_some(())?;
                    let text = text.shown(|letter| pattern.value_of_code(letter));
                    parts += text.len();
                    Figure::Text { at: first, text, size: font_size, angle, alignment: style.alignment }
                }
                // Its points have turned with the camera already.
                _ => {
                    parts += points.len();
                    let points = points.iter().map(|&point| turned_about(first, point, angle - camera.angle(), 1.0));
                    figure_of(shape, points.collect(), style.head, magnified.clamp(0.5, WIDEST_LINE), size)?
                }
            };
            let colour = style.colour.unwrap_or(usual_colour);
            let is_faint = (0..3).all(|part| colour[part].abs_diff(canvas[part]) < 110);
            let shadow = style.has_shadow.then_some(if is_faint { usual_colour } else { canvas });
            (opacity > 0.0).then_some(Mark { index: prepared.index, figure, colour, shadow, opacity: opacity as f32 })
        };
        self.prepared.iter().filter_map(mark).collect()
    }
}

/// It fades over the outer quarters of its range, but for no more than one doubling of the zoom.
fn opacity_at_zoom([farthest, closest]: [f64; 2], zoom: f64) -> f64 {
    let fade = ((closest - farthest) / 4.0).clamp(1e-9, 1.0);
    ((zoom - farthest).min(closest - zoom) / fade).clamp(0.0, 1.0)
}

fn opacity_in_time(Span { first, last, fade }: &Span, generation: &BigUint) -> f64 {
    if !(first..=last).contains(&generation) {
        return 0.0;
    }
    let from_end = (generation - first).min(last - generation);
    if from_end >= *fade { 1.0 } else { ratio(&from_end, fade) }
}

/// Where `point` comes to lie when it is turned about `pivot`, and its distance is multiplied by `share`.
fn turned_about(pivot: Pixels, point: Pixels, degrees: f64, share: f64) -> Pixels {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let [x, y] = [0, 1].map(|axis| (point[axis] - pivot[axis]) * share);
    [pivot[0] + x * cos - y * sin, pivot[1] + x * sin + y * cos]
}

/// The figure of a shape other than a label, if any of it may be in a view of `size`.
fn figure_of(shape: &Shape, points: Vec<Pixels>, head: f64, width: f64, size: Pixels) -> Option<Figure> {
    const FAR: f64 = 1e6;
    let reach = size.map(|side| side / 2.0 + width);
    if *shape == Shape::Fill {
        let is_beyond = |axis: usize, way: f64| points.iter().all(|point| point[axis] * way > reach[axis]);
        let is_outside = (0..2).any(|axis| is_beyond(axis, 1.0) || is_beyond(axis, -1.0));
        return (!is_outside)
            .then(|| Figure::Fill(points.iter().map(|it| it.map(|along| along.clamp(-FAR, FAR))).collect()));
    }
    let mut ends = Vec::from_iter(points.array_windows().copied());
    if let (Shape::Arrow, &[tail, tip]) = (shape, &points[..]) {
        ends.extend([-1.0, 1.0].map(|way| [tip, turned_about(tip, tail, way * ARROW_HEAD_DEGREES, head)]));
    }
    let ends = Vec::from_iter(ends.into_iter().filter_map(|ends| clipped(ends, reach)));
    (!ends.is_empty()).then_some(Figure::Lines { ends, width })
}

/// The part of a line that is within `reach` of the middle, along each axis.
fn clipped([from, to]: [Pixels; 2], reach: Pixels) -> Option<[Pixels; 2]> {
    let (mut enters, mut leaves) = (0.0f64, 1.0f64);
    for axis in 0..2 {
        let [a, b] = [-reach[axis], reach[axis]].map(|edge| (edge - from[axis]) / (to[axis] - from[axis]));
        (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
    }
    (enters <= leaves)
        .then(|| [enters, leaves].map(|share| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)))
}
