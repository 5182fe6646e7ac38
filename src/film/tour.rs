//! A film of a pattern's tour.

use std::fmt;

use super::options::{FilmOptions, MAX_FRAMES, unsuitable};
use super::painter::{Film, Painter, check_room};
use crate::error::Result;
use crate::number::grouped;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::{Colouring, Image, Scene};
use crate::tour::{Framing, Tour};
use crate::workspace::Timeline;

const DEFAULT_SIZE: [u16; 2] = [960, 540];

pub struct TourFilm<'a> {
    options: &'a FilmOptions,
    timeline: Timeline,
    start: Pattern,
    tour: Tour,
    size: [u16; 2],
    /// Its length, if no flight's depends on cells that are yet to be computed.
    expected_frames: u16,
    most_frames: u16,
}

impl<'a> TourFilm<'a> {
    pub fn new(timeline: Timeline, options: &'a FilmOptions, is_animated: bool) -> Result<Self> {
        let start = timeline.latest_edit(timeline.start()).clone().with_comments(timeline.comments().clone());
        let (script, size) = (start.script(), options.size.unwrap_or(DEFAULT_SIZE));
        if !script.has_tour() && !script.has_opening_view() && script.opening.rate.is_none() {
            return Err(unsuitable(message!("pattern-has-no-tour")));
        }
        check_room(&start, [f64::from(size[0]).hypot(size[1].into()); 2])?;
        let tour = Tour::whole(Framing::new(script, &start), &start, size.map(f64::from));
        let most_frames = if is_animated { options.frames.unwrap_or(MAX_FRAMES) } else { 1 };
        let mut film = Self { options, timeline, start, tour, size, expected_frames: 0, most_frames };
        film.expected_frames = film.count_frames()?;
        Ok(film)
    }

    /// Plays the tour without computing any generation.
    fn count_frames(&self) -> Result<u16> {
        let (mut tour, mut now) = (self.tour.clone(), self.start.clone());
        for frames in 1..=self.most_frames {
            now.generation = tour.generation();
            tour.advance(self.frame_seconds(), &now, self.size.map(f64::from));
            if tour.is_over() {
                return Ok(frames);
            }
        }
        match (self.most_frames, self.options.frames) {
            (MAX_FRAMES, None) => Err(unsuitable(message!("tour-too-long", most_frames = grouped(&MAX_FRAMES)))),
            (frames, _) => Ok(frames),
        }
    }

    fn frame_seconds(&self) -> f64 {
        f64::from(self.options.frame_rate()).recip()
    }
}

impl Film for TourFilm<'_> {
    fn size(&self) -> [u16; 2] {
        self.size
    }

    fn draw(&self, most: u16, progress: &Progress, take: &mut dyn FnMut(Image) -> Result<()>) -> Result<()> {
        let (mut tour, mut now, size) = (self.tour.clone(), self.start.clone(), self.size.map(f64::from));
        let mut painter = Painter::new(self.options, &now, self.size, progress)?;
        let mut scene = Scene::new(&now, self.options.theme);
        let scale_log2 = now.script().scale_log2(size);
        // The generation of the last bookmark, which the next may well go back to.
        let mut last_stop = (None, now.clone());
        for frame in 0..most.min(self.most_frames) {
            let due = tour.generation();
            now = progress.child().watch(|| self.timeline.pattern_at(&due, [&now, &last_stop.1].into_iter()))?;
            now.comments = self.start.comments.clone();
            if tour.bookmark().is_some() && tour.bookmark() != last_stop.0 {
                last_stop = (tour.bookmark(), now.clone());
            }
            let (camera, look) = (tour.camera(&now, size), tour.look());
            let (theme, colouring) = look.theme.unwrap_or((self.options.theme, self.options.colouring));
            scene = scene.followed_by(&now, theme, colouring).with_colours(look.colours.clone());
            let is_from_afar =
                camera.zoom() < Colouring::FAR_ZOOM && look.colours.is_empty() && now.foreground().is_none();
            let shown = match is_from_afar || colouring == Colouring::Activity {
                true => scene.clone().with_activity(painter.activity(&now, Some(&camera.visible(size)), progress)?),
                false => scene.clone(),
            };
            let has_grid_lines = look.has_grid_lines.unwrap_or(self.options.has_grid_lines);
            let mut image = painter.cells(shown, &camera, has_grid_lines, |_| {});
            let colour = look.caption_colour.unwrap_or(theme.colours(|rgb| rgb).text);
            painter.annotate(&mut image, &now, &camera, scale_log2, theme, Some((&tour.caption(&now), colour)));
            take(image)?;
            progress.report(f64::from(frame.min(self.expected_frames)) / f64::from(self.expected_frames));
            progress.check()?;
            tour.advance(self.frame_seconds(), &now, size);
            if tour.is_over() {
                break;
            }
        }
        Ok(())
    }
}

impl fmt::Display for TourFilm<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("size-in-pixels", width = self.size[0], height = self.size[1]))?;
        let seconds = (f64::from(self.expected_frames) * self.frame_seconds()).round();
        if self.expected_frames > 1 { f.write_str(&tr!("tour-length", seconds)) } else { Ok(()) }
    }
}
