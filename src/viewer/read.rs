//! From comments to a [`Script`]. Nothing here fails: a command that is unknown or faulty is skipped, as in LifeViewer.

use num_bigint::{BigInt, BigUint};
use num_traits::{ToPrimitive, Zero};

use super::annotation::{Alignment, Annotation, STYLE_PREFIXES, Shape, Span, Style, USUAL_COLOUR};
use super::arguments::Arguments;
use super::moves::Move;
use super::number::{Number, Position, Zoom, half};
use super::script::{Bookmark, Frame, Rate, STATE_NAMES, Script, Shot, Timing, Waypoint};
use super::words::{Word, blocks, words};
use crate::comment::Comment;

/// Commands that would add more than these are skipped, so that no script can slow the window.
const MOST_ANNOTATIONS: usize = 50_000;
const MOST_POINTS: usize = 2000;
const MOST_SHOTS: usize = 10_000;

/// The words in capitals that are arguments, and so do not end a command that is being skipped.
const ARGUMENT_WORDS: [&str; 4] = ["OFF", "FIXED", "ALL", "INITIAL"];

impl Script {
    /// Reads the script in comments that count from `frame`.
    pub fn read(comments: &[Comment], frame: &Frame) -> Self {
        let words = words(comments);
        let mut reader = Reader { styles: Style::defaults().into(), ..Reader::default() };
        for block in blocks(&words) {
            let mut arguments = Arguments(&block[1..block.len() - 1]);
            while !arguments.0.is_empty() {
                let start = arguments;
                if reader.command(&mut arguments).is_none() {
                    arguments = start;
                    let phrase = skipped_phrase(&mut arguments);
                    reader.shot().skipped.push(phrase);
                }
            }
        }
        reader.finish(frame)
    }
}

/// Takes a command that is not obeyed, with all that looks like its arguments.
fn skipped_phrase(arguments: &mut Arguments) -> String {
    let words = arguments.0;
    let name = arguments.take(Some).unwrap_or_default();
    if name.starts_with("COLO") || name == "THEME" {
        arguments.take(Some);
    }
    let is_command =
        |text: &str| text.starts_with(|c: char| c.is_ascii_uppercase()) && !text.contains(char::is_lowercase);
    let is_argument = |text: &str| (!is_command(text) || ARGUMENT_WORDS.contains(&text)).then_some(());
    while arguments.take(is_argument).is_some() {}
    if name.is_empty() || ["TITLE", "LABEL"].contains(&name) {
        arguments.text();
    }
    spelled(&words[..words.len() - arguments.0.len()])
}

fn spelled(words: &[Word]) -> String {
    Vec::from_iter(words.iter().map(|word| word.text)).join(" ")
}

/// The kind of record that settings now belong to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Record {
    #[default]
    Opening,
    Waypoint,
    Bookmark,
}

/// It builds the script in the numbers of the text, which [`finish`](Self::finish) then converts.
#[derive(Default)]
struct Reader {
    script: Script,
    record: Record,
    /// The generation of the latest `T`.
    reached: BigUint,
    /// Whether this record has a `STEP` above 1, which overrules its `GPS`.
    has_step: bool,
    /// For each of [`STYLE_PREFIXES`], the style and the step that the next annotation gets.
    styles: Vec<Style>,
    steps: [Position; 3],
    /// The annotations that move along with the camera.
    carried: Vec<usize>,
    offset: [Number; 2],
    track_phrase: Option<String>,
    track_period: Option<BigUint>,
    major_grid_interval: Option<BigUint>,
    bookmarks_labels: bool,
}

impl Reader {
    fn shot(&mut self) -> &mut Shot {
        let Script { opening, waypoints, bookmarks, .. } = &mut self.script;
        match self.record {
            Record::Opening => None,
            Record::Waypoint => waypoints.last_mut().map(|it| &mut it.shot),
            Record::Bookmark => bookmarks.last_mut().map(|it| &mut it.shot),
        }
        .unwrap_or(opening)
    }

    fn bookmark(&mut self) -> Option<&mut Bookmark> {
        self.script.bookmarks.last_mut().filter(|_| self.record == Record::Bookmark)
    }

    fn start_record(&mut self, record: Record) -> Option<()> {
        (self.script.waypoints.len() + self.script.bookmarks.len() < MOST_SHOTS).then_some(())?;
        (self.record, self.has_step) = (record, false);
        Some(())
    }

    /// Reads one command. It changes nothing if it gives `None`.
    fn command(&mut self, arguments: &mut Arguments) -> Option<()> {
        if let Some(caption) = arguments.text() {
            self.shot().caption = Some(caption);
            return Some(());
        }
        let words = arguments.0;
        let name = arguments.take(Some)?;
        if self.record == Record::Bookmark && self.copy_from_opening(name, arguments).is_some() {
            return Some(());
        }
        match name {
            "[[" | "SUPPRESS" => {}
            "T" | "PAUSE" => self.waypoint(name, arguments)?,
            "POI" => {
                self.start_record(Record::Bookmark)?;
                self.script.bookmarks.push(Bookmark { is_initial: arguments.flag("INITIAL"), ..Bookmark::default() });
            }
            "POIT" => self.bookmark()?.generation = Some(arguments.natural()?),
            "POIRESET" => self.bookmark()?.generation = Some(BigUint::ZERO),
            "POIPLAY" | "POISTOP" => self.bookmark()?.plays = Some(name == "POIPLAY"),
            "POIADDLABELS" => self.bookmarks_labels = true,
            "AUTOSTART" => self.script.plays_at_once = !arguments.flag("OFF"),
            "HISTORYFIT" => self.script.fits_history = !arguments.flag("OFF"),
            "STARTFROM" => self.script.start_from = Some(arguments.natural()?),
            "WIDTH" | "HEIGHT" => {
                self.script.size[usize::from(name == "HEIGHT")] = Some(arguments.positive()?.to_u32()?)
            }
            "XOFFSET" | "YOFFSET" => self.offset[usize::from(name == "YOFFSET")] = arguments.number()?.trunc(),
            "TRACK" | "TRACKLOOP" | "TRACKBOX" => {
                self.track(name, arguments)?;
                self.track_phrase = Some(spelled(&words[..words.len() - arguments.0.len()]));
            }
            "GRIDMAJOR" => {
                // It is skipped, but the length of a TRACKLOOP depends on it.
                self.major_grid_interval = Some(arguments.natural()?);
                return None;
            }
            "COLOR" | "COLOUR" => self.colour(arguments)?,
            "LABEL" | "ARROW" | "POLYLINE" | "POLYFILL" => self.annotation(name, arguments)?,
            _ => match STYLE_PREFIXES.iter().position(|prefix| name.starts_with(prefix)) {
                Some(group) => self.style(group, &name[STYLE_PREFIXES[group].len()..], arguments)?,
                None => self.setting(name, arguments)?,
            },
        }
        Some(())
    }

    fn waypoint(&mut self, name: &str, arguments: &mut Arguments) -> Option<()> {
        let timing = match name {
            "PAUSE" => Timing::Pause(arguments.float(0.0..=1e9)?),
            _ => match arguments.natural()? {
                generation if generation.is_zero() && self.script.waypoints.is_empty() => {
                    self.record = Record::Opening;
                    return Some(());
                }
                generation if generation > self.reached => Timing::Generation(generation),
                _ => return None,
            },
        };
        self.start_record(Record::Waypoint)?;
        if let Timing::Generation(generation) = &timing {
            self.reached.clone_from(generation);
        }
        self.script.waypoints.push(Waypoint { timing, shot: Shot::default() });
        Some(())
    }

    /// Reads a command that any record may have.
    fn setting(&mut self, name: &str, arguments: &mut Arguments) -> Option<()> {
        match name {
            "X" | "Y" => self.shot().centre[usize::from(name == "Y")] = Some(arguments.number()?),
            "ZOOM" | "Z" => self.shot().zoom = Some(arguments.zoom()?),
            "ANGLE" => self.shot().angle = Some(arguments.angle()?),
            "AUTOFIT" => self.shot().fits = !arguments.flag("OFF"),
            "GRID" => self.shot().has_grid = Some(!arguments.flag("OFF")),
            "THEME" => self.shot().theme = Some(arguments.theme()?),
            "GPS" => {
                let rate = Rate::of_generations_a_second(&arguments.positive()?);
                let long_steps = self.shot().rate.take().filter(|_| self.has_step);
                self.shot().rate = Some(long_steps.map_or(rate.clone(), |steps| steps.slowed_to(rate.per_second())));
            }
            "STEP" => {
                let rate = Rate::of_step(arguments.positive()?);
                self.has_step = rate != Rate::default();
                let is_needed = self.has_step || self.shot().rate.as_ref().is_none_or(|it| it.step().bits() > 1);
                if is_needed {
                    let per_second = self.shot().rate.as_ref().unwrap_or(&rate).per_second();
                    self.shot().rate = Some(if self.has_step { rate.slowed_to(per_second) } else { rate });
                }
            }
            "STOP" | "LOOP" => {
                let generation = Some(arguments.unless("OFF", Arguments::positive)?);
                let shot = if self.record == Record::Bookmark { self.shot() } else { &mut self.script.opening };
                *(if name == "STOP" { &mut shot.stop_at } else { &mut shot.loop_at }) = generation;
            }
            "LINEAR" | "BEZIER" => {
                let choice = arguments.choice(&["X", "Y", "ZOOM", "ALL"])?;
                let parts = if choice == 3 { 0..3 } else { choice..choice + 1 };
                self.shot().is_linear[parts].fill(Some(name == "LINEAR"));
            }
            _ => return None,
        }
        Some(())
    }

    /// Reads a setting whose value is `INITIAL`.
    fn copy_from_opening(&mut self, name: &str, arguments: &mut Arguments) -> Option<()> {
        let is_setting =
            ["ALL", "X", "Y", "ZOOM", "Z", "ANGLE", "THEME", "GPS", "STEP", "STOP", "LOOP"].contains(&name);
        (is_setting && arguments.flag("INITIAL")).then_some(())?;
        let Shot { centre, zoom, angle, theme, rate, stop_at, loop_at, .. } = self.script.opening.clone();
        let shot = self.shot();
        let is = |names: &[&str]| name == "ALL" || names.contains(&name);
        // An opening that gives no view is fitted.
        shot.fits |= name == "ALL" && centre == [None, None] && zoom.is_none();
        for (axis, along) in centre.into_iter().enumerate().filter(|&(axis, _)| is(&[["X", "Y"][axis]])) {
            shot.centre[axis] = along;
        }
        if is(&["ZOOM", "Z"]) {
            shot.zoom = zoom;
        }
        if is(&["ANGLE"]) {
            shot.angle = angle.or(Some(0.0));
        }
        if is(&["THEME"]) {
            shot.theme = theme;
        }
        if is(&["GPS", "STEP"]) {
            shot.rate = rate;
        }
        if is(&["STOP"]) {
            shot.stop_at = stop_at;
        }
        if is(&["LOOP"]) {
            shot.loop_at = loop_at;
        }
        Some(())
    }

    fn track(&mut self, name: &str, arguments: &mut Arguments) -> Option<()> {
        let period = if name == "TRACKLOOP" { Some(arguments.positive()?) } else { None };
        let step = arguments.position()?;
        (self.script.track, self.script.track_box) = match name {
            "TRACKBOX" => {
                let (Position([east, south]), Position([west, north])) = (step, arguments.position()?);
                (west <= east && north <= south).then_some((None, Some([east, south, west, north])))?
            }
            _ => (Some(step), None),
        };
        self.track_period = period;
        Some(())
    }

    fn colour(&mut self, arguments: &mut Arguments) -> Option<()> {
        let (target, colour) = (arguments.take(Some)?, arguments.colour()?);
        if let Some(group) = STYLE_PREFIXES.iter().position(|&prefix| prefix == target) {
            self.styles[group].colour = Some(colour).filter(|&colour| colour != USUAL_COLOUR);
            return Some(());
        }
        let is_known = target == "TEXT" || target.parse::<u8>().is_ok() || STATE_NAMES.iter().any(|it| it.0 == target);
        is_known.then(|| _ = self.script.colours.insert(target.into(), colour))
    }

    fn style(&mut self, group: usize, name: &str, arguments: &mut Arguments) -> Option<()> {
        let (style, prefix) = (&mut self.styles[group], STYLE_PREFIXES[group]);
        match (name, prefix) {
            ("SIZE", "LABEL") => {
                (style.size, style.is_size_fixed) = (arguments.float(4.0..=128.0)?, arguments.flag("FIXED"))
            }
            ("SIZE", "ARROW") => (style.size, style.head) = (arguments.float(1.0..=64.0)?, arguments.float(0.0..=1.0)?),
            ("SIZE", _) => style.size = arguments.float(1.0..=64.0)?,
            ("ALPHA", _) => style.opacity = arguments.float(0.0..=1.0)?,
            ("SHADOW", _) => style.has_shadow = !arguments.flag("OFF"),
            ("T", _) => style.span = arguments.unless("ALL", span)?,
            ("TRACK", _) => self.steps[group] = arguments.unless("FIXED", Arguments::position)?.unwrap_or_default(),
            ("ZOOMRANGE", _) => style.zoom_range = arguments.unless("OFF", |it| Some([it.zoom()?, it.zoom()?]))?,
            ("VIEWDIST", _) => style.view_distance = arguments.unless("OFF", |it| it.float(0.0..=1e15))?,
            ("ANGLE", _) => (style.angle, style.is_angle_fixed) = (arguments.angle()?, arguments.flag("FIXED")),
            ("ALIGN", "LABEL") => {
                style.alignment = [Alignment::Left, Alignment::Centre, Alignment::Right]
                    [arguments.choice(&["LEFT", "CENTER", "RIGHT"])?]
            }
            _ => return None,
        }
        Some(())
    }

    fn annotation(&mut self, name: &str, arguments: &mut Arguments) -> Option<()> {
        let mut numbers = Vec::from_iter(std::iter::from_fn(|| arguments.number()).take(2 * MOST_POINTS + 2));
        let zoom = Zoom::from_notation(numbers.pop()?)?;
        let is_fixed = arguments.flag("FIXED");
        let (shape, counts) = match name {
            "LABEL" => (Shape::Label(arguments.text()?), 1..=1),
            "ARROW" => (Shape::Arrow, 2..=2),
            "POLYLINE" => (Shape::Line, 2..=MOST_POINTS),
            _ => (Shape::Fill, 2..=MOST_POINTS),
        };
        let (pairs, []) = numbers.as_chunks::<2>() else { return None };
        let annotations = &mut self.script.annotations;
        (counts.contains(&pairs.len()) && annotations.len() < MOST_ANNOTATIONS).then_some(())?;
        let (style, step) = (self.styles[shape.group()].clone(), self.steps[shape.group()].clone());
        // Its own move starts when it first shows.
        let earlier = style.span.as_ref().map_or(BigInt::ZERO, |span| -BigInt::from(span.first.clone()));
        let at_start =
            |pair: &[Number; 2]| Position(pair.each_ref().map(|it| it + half())).moved(&step, earlier.clone());
        let points = pairs.iter().map(at_start).collect();
        if !is_fixed {
            self.carried.push(annotations.len());
        }
        annotations.push(Annotation { shape, points, step, zoom, style });
        Some(())
    }

    fn finish(mut self, frame: &Frame) -> Script {
        let script = &mut self.script;
        if !script.waypoints.is_empty() {
            (script.track, script.track_box, self.track_period) = (None, None, None);
            script.opening.skipped.extend(self.track_phrase);
        }
        if let Some(period) = self.track_period {
            let of_theme = match script.opening.theme {
                Some("Catagolue" | "Caterer" | "Book") => 0u8,
                Some("MCell" | "Life32") => 5,
                Some("Margolus") => 2,
                _ => 10,
            };
            let interval = self.major_grid_interval.unwrap_or(of_theme.into()).max(1u8.into());
            script.opening.loop_at = Some(Some(period * interval));
        }
        if let Some(step) = script.camera_step() {
            for index in self.carried {
                script.annotations[index].step = script.annotations[index].step.moved(&step, 1);
            }
        }
        let camera_offset = Position::corner_of(&frame.camera_offset);
        for shot in script.shots_mut() {
            for (along, offset) in shot.centre.iter_mut().zip(&camera_offset.0) {
                *along = along.take().map(|along| along + offset);
            }
        }
        if self.bookmarks_labels {
            let room = MOST_SHOTS.saturating_sub(script.waypoints.len() + script.bookmarks.len());
            script.bookmarks.extend(script.annotations.iter().filter_map(bookmark_at_label).take(room));
        }
        // An offset would move the cells. They stay where the file has them, so all else moves the other way.
        let origin = Position::corner_of(&frame.origin).moved(&Position(self.offset), -1);
        self.script.moved(&Move::by(origin).delayed(frame.generation.clone().into()))
    }
}

fn bookmark_at_label(label: &Annotation) -> Option<Bookmark> {
    let Shape::Label(text) = &label.shape else { return None };
    let (centre, zoom) = (label.points[0].0.clone().map(Some), Some(label.zoom.clone()));
    Some(Bookmark {
        shot: Shot { centre, zoom, caption: Some(text.clone()), ..Shot::default() },
        ..Bookmark::default()
    })
}

fn span(arguments: &mut Arguments) -> Option<Span> {
    let span = Span { first: arguments.natural()?, last: arguments.natural()?, fade: arguments.natural()? };
    (&span.first + &span.fade * 2u8 <= span.last).then_some(span)
}
