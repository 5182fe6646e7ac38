//! Choosing a film's generations and camera, and drawing its frames.

use std::fmt;
use std::time::{Duration, Instant};

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use super::options::{Area, Follow, MOST_FRAMES, Medium, Shot, refusal};
use crate::analysis::{Identity, Search, displacement};
use crate::error::Result;
use crate::geometry::{Bounds, Point, Velocity};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::{Camera, Frame, Palette, Scene};
use crate::tree::Blend;

const LARGEST_DEFAULT_SIZE: [u16; 2] = [800, 600];
/// As the logarithm of a cell's side in pixels.
const CLOSEST_DEFAULT_ZOOM: f64 = 4.0;
const DEFAULT_FRAMES: u16 = 100;
const LONGEST_DEFAULT_LOOP: u16 = 320;
/// Looking for a loop is a courtesy, and must not hold up a pattern that has none.
const GLANCE: Duration = Duration::from_secs(2);

pub struct Plan<'a> {
    shot: &'a Shot,
    /// The first frame, with the steps before it.
    opening: Scene,
    start: Pattern,
    /// The generation at which a region or a view lies as it was given.
    asked_for: BigUint,
    frames: u16,
    /// The generations that all the frames stand for.
    span: BigUint,
    is_loop: bool,
    velocity: Velocity,
    camera: Camera,
    pub size: [u16; 2],
}

impl<'a> Plan<'a> {
    pub fn new(
        pattern: &Pattern,
        delay: &BigUint,
        shot: &'a Shot,
        medium: Medium,
        progress: &Progress,
    ) -> Result<Self> {
        let start = pattern.after(delay.clone(), progress)?;
        let identity = match (medium, &shot.follow, shot.frames) {
            (Medium::Png, ..) | (_, Follow::Still | Follow::At(_), Some(_)) => Identity::default(),
            (_, Follow::Pattern, _) => start.identify_with(&Search::new(), progress)?,
            _ => start.identify_with(&Search::new().time_limit(GLANCE), progress)?,
        };
        let velocity = match &shot.follow {
            Follow::At(velocity) => velocity.clone(),
            Follow::Pattern if medium == Medium::Gif => identity
                .velocity()
                .ok_or_else(|| refusal("the pattern was not found to repeat, so give the velocity to follow it at"))?,
            _ => Velocity::default(),
        };
        let stays =
            identity.start.as_ref() == Some(&start.generation) && identity.velocity().as_ref() == Some(&velocity);
        // Identifying leaves out History's notes, which a picture shows.
        let period = match identity.period.filter(|_| stays) {
            Some(period) if displacement(&start, &start.after(period.clone(), progress)?, progress)?.is_some() => {
                Some(period)
            }
            _ if medium == Medium::Gif => period_in_view(&start, shot, progress)?,
            _ => None,
        };
        let (frames, span) = if medium == Medium::Png {
            (1, shot.step.clone().unwrap_or(1u8.into()))
        } else {
            pace(shot, period.as_ref())
        };
        let is_loop = period.is_some_and(|period| span.is_multiple_of(&period));

        let (opening, camera, size) = (Scene::new(&start, shot.theme), Camera::default(), [0; 2]);
        let mut plan = Self {
            shot,
            opening,
            asked_for: start.generation.clone(),
            start,
            frames,
            span,
            is_loop,
            velocity,
            camera,
            size,
        };
        plan.lead_in(pattern, &progress.quiet())?;
        plan.aim(&progress.quiet())?;
        Ok(plan)
    }

    /// Runs the steps that the first frame's colours depend on.
    fn lead_in(&mut self, pattern: &Pattern, progress: &Progress) -> Result<()> {
        let Shot { theme, colouring, .. } = *self.shot;
        let memory = colouring.memory() as u32;
        if self.is_loop {
            // The past of a loop is the loop, so it starts some laps later, and the camera goes with it.
            let laps = memory.div_ceil(self.frames.into());
            let keep = |scene: &Scene, pattern: &Pattern| Ok((scene.clone(), pattern.clone()));
            if let Some(last) = self.for_each_frame(laps * u32::from(self.frames) + 1, progress, keep)? {
                (self.opening, self.start) = last;
            }
            return Ok(());
        }
        let (step, elapsed) =
            ((&self.span / self.frames).max(1u8.into()), &self.start.generation - &pattern.generation);
        let steps = (&elapsed / &step).min(memory.into()).to_u32().unwrap_or(0);
        let mut now = pattern.after(elapsed - &step * steps, progress)?;
        self.opening = Scene::new(&now, theme).then(&now, theme, colouring);
        for _ in 0..steps {
            now.advance_with(step.clone(), progress)?;
            self.opening = self.opening.clone().then(&now, theme, colouring);
        }
        Ok(())
    }

    /// Returns what `visit` gave for the last.
    fn for_each_frame<T>(
        &self,
        frames: u32,
        progress: &Progress,
        mut visit: impl FnMut(&Scene, &Pattern) -> Result<T>,
    ) -> Result<Option<T>> {
        let (mut scene, mut now, mut last) = (self.opening.clone(), self.start.clone(), None);
        for frame in 0..frames {
            now.advance_with(
                &self.start.generation + &self.span * frame / self.frames - &now.generation,
                &progress.quiet(),
            )?;
            scene = scene.then(&now, self.shot.theme, self.shot.colouring);
            progress.report(f64::from(frame) / f64::from(frames));
            last = Some(visit(&scene, &now)?);
        }
        Ok(last)
    }

    /// All the cells of all the frames, as seen by a camera that follows them.
    fn whole(&self, progress: &Progress) -> Result<Bounds> {
        if let Some(grid) = self.start.rule.grid().and_then(|grid| grid.area_to_show()) {
            return Ok(grid);
        }
        let mut whole: Option<Bounds> = None;
        self.for_each_frame(self.frames.into(), progress, |_, now| {
            let travelled = self.velocity.cells_between(&self.start.generation, &now.generation);
            let seen = now.bounds().map(|bounds| bounds.moved_to(&(&bounds.corner() - &travelled)));
            whole = seen.into_iter().chain(whole.take()).reduce(|a, b| a.union(&b));
            Ok(())
        })?;
        let whole = whole.unwrap_or_else(Bounds::of_origin);
        let margin = BigInt::from((&whole.width).max(&whole.height) / 50u8 + 2u8);
        let margin = Point::new(margin.clone(), margin);
        Ok(Bounds::spanning(&(&whole.corner() - &margin), &(&(&whole.end() + &margin) - &Point::new(1, 1))))
    }

    fn aim(&mut self, progress: &Progress) -> Result<()> {
        self.size = self.shot.size.unwrap_or(LARGEST_DEFAULT_SIZE);
        let area = match &self.shot.area {
            Area::View(camera) => {
                self.camera = camera.clone();
                return Ok(());
            }
            Area::Region(region) => region.clone(),
            Area::Whole => self.whole(progress)?,
        };
        let closest = if self.shot.size.is_some() { Camera::CLOSEST } else { CLOSEST_DEFAULT_ZOOM };
        self.camera = Camera::filling(&area, self.size.map(f64::from), closest);
        if self.shot.size.is_none() {
            let [start, end] = [area.corner(), area.end()].map(|corner| self.camera.position_of(&corner));
            self.size = [0, 1].map(|axis| (end[axis] - start[axis]).round().max(1.0) as u16);
        }
        Ok(())
    }

    /// Gives each frame as one shade a pixel, with the colours of the shades.
    pub fn draw(&self, progress: &Progress, mut take: impl FnMut(Vec<u8>, &Palette) -> Result<()>) -> Result<()> {
        let size = self.size.map(usize::from);
        let aimed_at = if matches!(self.shot.area, Area::Whole) { &self.start.generation } else { &self.asked_for };
        let draw = |scene: &Scene, _: &Pattern| {
            let mut camera = self.camera.clone();
            camera.follow(&self.velocity, aimed_at, &scene.generation);
            let picture = scene.picture(Frame::covering(&camera, self.size.map(f64::from)));
            let mut shades = picture.as_seen(&camera, size);
            if let Area::Region(region) = &self.shot.area {
                let [start, end] = [region.corner(), region.end()].map(|corner| self.camera.position_of(&corner));
                let is_inside = |axis: usize, pixel: usize| {
                    let centre = pixel as f64 + 0.5 - size[axis] as f64 / 2.0;
                    start[axis].floor() <= centre && centre <= end[axis].ceil()
                };
                let outside =
                    (0..shades.len()).filter(|pixel| !is_inside(0, pixel % size[0]) || !is_inside(1, pixel / size[0]));
                outside.for_each(|pixel| shades[pixel] = 0);
            }
            take(shades, &picture.palette.map_or_else(|| scene.plain_palette(), |palette| *palette))
        };
        self.for_each_frame(self.frames.into(), progress, draw).map(drop)
    }
}

/// For a gun, say, whose gliders leave the picture: the period of what stays in it, seen for at least two laps.
fn period_in_view(start: &Pattern, shot: &Shot, progress: &Progress) -> Result<Option<BigUint>> {
    let area = match (&shot.area, shot.size) {
        _ if shot.frames.is_some() || shot.step.is_some() || !matches!(shot.follow, Follow::Still) => return Ok(None),
        (Area::Region(region), _) => region.clone(),
        (Area::View(camera), Some(size)) => camera.visible(size.map(f64::from)),
        _ => return Ok(None),
    };
    let (mut now, mut seen, started) = (start.clone(), Vec::new(), Instant::now());
    while seen.len() <= 2 * usize::from(LONGEST_DEFAULT_LOOP) && started.elapsed() < GLANCE {
        seen.push(now.tree.blend_rectangle(&area, Blend::And, progress)?);
        now.advance_with(1u8, &progress.quiet())?;
    }
    let period = (1..=seen.len() / 2).find(|&period| seen[period..] == seen[..seen.len() - period]);
    Ok(period.map(BigUint::from))
}

/// The number of frames, and the generations that they span.
fn pace(shot: &Shot, period: Option<&BigUint>) -> (u16, BigUint) {
    let step = shot.step.clone().filter(|step| !step.is_zero());
    match (shot.frames, step, period) {
        (None, None, Some(period)) => {
            let divisor = (1..=LONGEST_DEFAULT_LOOP).rev().find(|&frames| (period % frames).is_zero());
            // A long period with no fair divisor gets steps that differ by one generation.
            let frames = divisor.filter(|&frames| frames >= DEFAULT_FRAMES || *period == frames.into());
            (frames.unwrap_or(LONGEST_DEFAULT_LOOP), period.clone())
        }
        (frames, step, period) => {
            let step = step.unwrap_or(1u8.into());
            let lap = period.and_then(|period| (period / period.gcd(&step)).to_u16()).filter(|&lap| lap <= MOST_FRAMES);
            let frames = frames.or(lap).unwrap_or(DEFAULT_FRAMES).max(1);
            (frames, step * frames)
        }
    }
}

impl fmt::Display for Plan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {} pixels", self.size[0], self.size[1])?;
        if self.frames > 1 {
            write!(f, ", {} frames{}", self.frames, if self.is_loop { ", a seamless loop" } else { "" })?;
        }
        Ok(())
    }
}
