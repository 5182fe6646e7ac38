//! From a [`Script`] to comments, in the commands that LifeViewer reads.

use num_bigint::{BigInt, BigUint};
use num_traits::Zero;

use super::annotation::{Annotation, STYLE_PREFIXES, Shape, Span, Style, USUAL_COLOUR};
use super::moves::Move;
use super::number::{Number, Position, Zoom, half, print};
use super::script::{Bookmark, Frame, Rate, Script, Shot, Timing};
use super::words::prose_around_script;
use crate::comment::{Comment, CommentKind};
use crate::rule::Rgb;

/// A line is broken between two words once it has this many bytes.
const LINE_WIDTH: usize = 110;

/// Comments that count from one frame, as they are in another. The text stays as it is if it means the same there.
pub fn reframed(comments: &[Comment], from: &Frame, to: &Frame) -> Vec<Comment> {
    if from == to {
        return comments.to_vec();
    }
    let script = Script::read(comments, from);
    if script == Script::read(comments, to) { comments.to_vec() } else { script.written_into(comments, to) }
}

impl Script {
    /// These comments with this script in place of theirs, counted from `frame`.
    pub fn written_into(&self, comments: &[Comment], frame: &Frame) -> Vec<Comment> {
        let origin = Position::default().moved(&Position::corner_of(&frame.origin), -1);
        let script = self.clone().moved(&Move::by(origin).delayed(-BigInt::from(frame.generation.clone())));
        let mut writer = Writer { camera_offset: Position::corner_of(&frame.camera_offset), lines: Vec::new() };
        writer.script(&script);
        let (before, after) = prose_around_script(comments);
        let lines = writer.lines.iter().map(|line| Comment::new(CommentKind::Remark, line));
        before.into_iter().chain(lines).chain(after).collect()
    }
}

/// The commands of one block. A part is never broken across lines.
#[derive(Default)]
struct Block(Vec<String>);

impl Block {
    fn add(&mut self, command: &str, argument: Option<impl ToString>) {
        self.0.extend(argument.map(|argument| format!("{command} {}", argument.to_string()).trim().into()));
    }

    fn add_if(&mut self, command: &str, is_wanted: bool) {
        self.add(command, is_wanted.then_some(""));
    }

    fn add_numbers<'a>(&mut self, command: &str, numbers: impl IntoIterator<Item = &'a Number>) {
        self.0.push(command.into());
        self.0.extend(numbers.into_iter().map(print));
    }
}

struct Writer {
    camera_offset: Position,
    lines: Vec<String>,
}

impl Writer {
    fn block(&mut self, Block(parts): Block) {
        if parts.is_empty() {
            return;
        }
        let mut line = String::from("[[");
        for part in parts {
            if line.len() + part.len() > LINE_WIDTH && line != "[[" {
                self.lines.push(std::mem::replace(&mut line, "  ".into()));
            }
            line = line + " " + &part;
        }
        self.lines.push(line + " ]]");
    }

    fn script(&mut self, script: &Script) {
        let mut block = Block::default();
        block.add("WIDTH", script.size[0]);
        block.add("HEIGHT", script.size[1]);
        block.add_if("AUTOSTART", script.plays_at_once);
        block.add("STARTFROM", script.start_from.as_ref());
        block.add_if("HISTORYFIT", script.fits_history);
        match (&script.track_box, &script.track) {
            (Some(edges), _) => block.add_numbers("TRACKBOX", edges),
            (_, Some(step)) => block.add_numbers("TRACK", &step.0),
            _ => {}
        }
        self.shot(block, &script.opening);
        let mut colours = Block::default();
        for (target, &colour) in &script.colours {
            colours.add(&format!("COLOR {target}"), Some(spelled_colour(colour)));
        }
        self.block(colours);
        for waypoint in &script.waypoints {
            let mut block = Block::default();
            match &waypoint.timing {
                Timing::Generation(generation) => block.add("T", Some(generation)),
                Timing::Pause(seconds) => block.add("PAUSE", Some(seconds)),
            }
            self.shot(block, &waypoint.shot);
        }
        for Bookmark { shot, generation, plays, is_initial } in &script.bookmarks {
            let mut block = Block::default();
            block.add_if(if *is_initial { "POI INITIAL" } else { "POI" }, true);
            block.add_if("POIRESET", generation.as_ref().is_some_and(Zero::is_zero));
            block.add("POIT", generation.as_ref().filter(|it| !it.is_zero()));
            block.add_if(if *plays == Some(true) { "POIPLAY" } else { "POISTOP" }, plays.is_some());
            self.shot(block, shot);
        }
        let mut latest = Style::defaults().map(|style| (style, Position::default()));
        for annotation in &script.annotations {
            let (style, step) = &mut latest[annotation.shape.group()];
            self.style(annotation, style, step);
            (*style, *step) = (annotation.style.clone(), annotation.step.clone());
            self.annotation(annotation);
        }
    }

    /// Writes `block`, with the shot's settings added to it.
    fn shot(&mut self, mut block: Block, shot: &Shot) {
        let or_off = |end: &Option<BigUint>| end.as_ref().map_or("OFF".into(), ToString::to_string);
        for (axis, command) in ["X", "Y"].into_iter().enumerate() {
            block.add(command, shot.centre[axis].as_ref().map(|along| print(&(along - &self.camera_offset.0[axis]))));
        }
        block.add("ZOOM", shot.zoom.as_ref().map(Zoom::notation));
        block.add("ANGLE", shot.angle);
        block.add_if("AUTOFIT", shot.fits);
        for (is_linear, part) in shot.is_linear.into_iter().zip(["X", "Y", "ZOOM"]) {
            block.add(if is_linear == Some(true) { "LINEAR" } else { "BEZIER" }, is_linear.and(Some(part)));
        }
        block.add("THEME", shot.theme);
        block.add("GRID", shot.has_grid.map(|has_grid| if has_grid { "" } else { "OFF" }));
        let has_long_steps = shot.rate.as_ref().is_some_and(|rate| rate.step().bits() > 1);
        block.add("STEP", shot.rate.as_ref().map(Rate::step).filter(|_| has_long_steps));
        block.add("GPS", shot.rate.as_ref().map(Rate::per_second).filter(|&rate| !has_long_steps || rate < 60));
        block.add("STOP", shot.stop_at.as_ref().map(or_off));
        block.add("LOOP", shot.loop_at.as_ref().map(or_off));
        block.add("", shot.caption.as_ref().map(|text| text.notation()));
        self.block(block);
        // Each has a block of its own, so that no word beside it can become its argument.
        for phrase in &shot.skipped {
            self.block(Block(phrase.split(' ').map(String::from).collect()));
        }
    }

    /// Writes the commands that change the style and step of the last annotation of this kind to those of the next.
    fn style(&mut self, Annotation { shape, style, step, .. }: &Annotation, last: &Style, last_step: &Position) {
        let prefix = STYLE_PREFIXES[shape.group()];
        let fixed = |is_fixed| if is_fixed { " FIXED" } else { "" };
        let settings = |style: &Style, Position([x, y]): &Position| {
            let size = match shape {
                Shape::Label(_) => format!("{}{}", style.size, fixed(style.is_size_fixed)),
                Shape::Arrow => format!("{} {}", style.size, style.head),
                Shape::Line | Shape::Fill => style.size.to_string(),
            };
            let span = style.span.as_ref().map(|Span { first, last, fade }| format!("{first} {last} {fade}"));
            let zooms = style.zoom_range.as_ref().map(|range| range.each_ref().map(Zoom::notation).join(" "));
            let is_still = x.is_zero() && y.is_zero();
            [
                format!("{prefix}SIZE {size}"),
                format!("COLOR {prefix} {}", spelled_colour(style.colour.unwrap_or(USUAL_COLOUR))),
                format!("{prefix}ALPHA {}", style.opacity),
                format!("{prefix}SHADOW{}", if style.has_shadow { "" } else { " OFF" }),
                format!("{prefix}T {}", span.unwrap_or("ALL".into())),
                format!("{prefix}TRACK {}", if is_still { "FIXED".into() } else { [x, y].map(print).join(" ") }),
                format!("{prefix}ZOOMRANGE {}", zooms.unwrap_or("OFF".into())),
                format!("{prefix}VIEWDIST {}", style.view_distance.map_or("OFF".into(), |it| it.to_string())),
                format!("{prefix}ANGLE {}{}", style.angle, fixed(style.is_angle_fixed)),
                format!("{prefix}ALIGN {}", ["LEFT", "CENTER", "RIGHT"][style.alignment as usize]),
            ]
        };
        if (style, step) != (last, last_step) {
            let changes =
                settings(style, step).into_iter().zip(settings(last, last_step)).filter(|(new, old)| new != old);
            let words = changes.flat_map(|(command, _)| Vec::from_iter(command.split(' ').map(String::from)));
            self.block(Block(words.collect()));
        }
    }

    fn annotation(&mut self, Annotation { shape, points, step, zoom, style }: &Annotation) {
        let first_shown = style.span.as_ref().map_or(BigUint::ZERO, |span| span.first.clone());
        let cells = points.iter().flat_map(|point| point.moved(step, first_shown.clone()).0.map(|it| it - half()));
        let (command, text) = match shape {
            Shape::Label(text) => ("LABEL", Some(text.notation())),
            Shape::Arrow => ("ARROW", None),
            Shape::Line => ("POLYLINE", None),
            Shape::Fill => ("POLYFILL", None),
        };
        let mut block = Block::default();
        block.add_numbers(command, &Vec::from_iter(cells));
        // Its own step already has the camera's in it.
        block.add(&zoom.notation(), Some("FIXED"));
        block.add("", text);
        self.block(block);
    }
}

fn spelled_colour([red, green, blue]: Rgb) -> String {
    format!("{red} {green} {blue}")
}
