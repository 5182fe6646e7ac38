//! Choosing a film's generations and camera, and drawing its frames.

use std::fmt;
use std::time::Duration;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use super::marks;
use super::options::{Area, FilmOptions, Follow, MAX_FRAMES, unsuitable};
use super::painter::{Film, Painter, check_room};
use crate::analysis::{IdentifyOptions, Identity, area_history, displacement_after};
use crate::cycle::series;
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Velocity};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::{Camera, Colouring, Image, Pixels, Scene};
use crate::tour::Overlay;

const LARGEST_DEFAULT_SIZE: [u16; 2] = [800, 600];
/// The largest zoom when no size is given, as the base-2 logarithm of a cell's side in pixels.
const CLOSEST_DEFAULT_ZOOM: f64 = 4.0;
const DEFAULT_FRAMES: u16 = 100;
const LONGEST_DEFAULT_LOOP: u16 = 320;
/// A loop is optional, so the search for one must not delay a pattern that has none.
const LOOP_SEARCH_TIME: Duration = Duration::from_secs(2);

/// The generations, camera and size of a picture or an animation, all decided before any frame is drawn.
pub struct FilmPlan<'a> {
    options: &'a FilmOptions,
    /// The first frame, with the steps before it.
    first_scene: Scene,
    start: Pattern,
    /// The generation for which the region or view was given. A following camera moves on from there.
    requested_generation: BigUint,
    frames: u16,
    /// The number of generations that the film covers.
    span: BigUint,
    is_loop: bool,
    velocity: Velocity,
    camera: Camera,
    size: [u16; 2],
}

impl<'a> FilmPlan<'a> {
    pub fn new(
        pattern: &Pattern,
        delay: &BigUint,
        options: &'a FilmOptions,
        is_animated: bool,
        progress: &Progress,
    ) -> Result<Self> {
        let start = pattern.after(delay.clone(), progress)?;
        let identity = match (is_animated, &options.follow, options.frames) {
            (false, ..) | (_, Follow::Still | Follow::At(_), Some(_)) => Identity::default(),
            (_, Follow::Pattern, _) => start.identify_with(&IdentifyOptions::new(), progress)?,
            _ => start.identify_with(&IdentifyOptions::new().time_limit(LOOP_SEARCH_TIME), progress)?,
        };
        let velocity = match &options.follow {
            Follow::At(velocity) => velocity.clone(),
            Follow::Pattern if is_animated => {
                identity.velocity().ok_or_else(|| unsuitable(message!("follow-needs-velocity")))?
            }
            _ => Velocity::default(),
        };
        let stays =
            identity.start.as_ref() == Some(&start.generation) && identity.velocity().as_ref() == Some(&velocity);
        // Identifying ignores History's marker states. A picture shows them, so the period is checked again.
        let period = match identity.period {
            Some(period) if stays && displacement_after(&start, &period, progress)?.is_some() => Some(period),
            _ if is_animated => period_in_view(&start, options, progress)?,
            _ => None,
        };
        let (frames, span) = if !is_animated {
            (1, options.step.clone().unwrap_or(1u8.into()))
        } else {
            frames_and_span(options, period.as_ref())
        };
        let is_loop = period.is_some_and(|period| span.is_multiple_of(&period));

        let first_scene = Scene::new(&start, options.theme);
        let camera = Camera::default();
        let size = [0; 2];
        let mut plan = Self {
            options,
            first_scene,
            requested_generation: start.generation.clone(),
            start,
            frames,
            span,
            is_loop,
            velocity,
            camera,
            size,
        };
        plan.prepare_first_scene(pattern, &progress.child())?;
        plan.place_camera(&progress.child())?;
        check_room(pattern, plan.camera.upright_size(plan.size.map(f64::from)))?;
        Ok(plan)
    }

    /// Runs the steps that the first frame's colours depend on.
    fn prepare_first_scene(&mut self, pattern: &Pattern, progress: &Progress) -> Result<()> {
        let FilmOptions { theme, colouring, .. } = *self.options;
        let lookback = colouring.lookback() as u32;
        if self.is_loop {
            // Start some periods later, so that the first frame's colours continue from the last frame's.
            let periods = lookback.div_ceil(self.frames.into());
            let keep = |scene: &Scene, pattern: &Pattern| Ok((scene.clone(), pattern.clone()));
            if let Some(last) = self.for_each_frame(periods * u32::from(self.frames) + 1, progress, keep)? {
                (self.first_scene, self.start) = last;
            }
            return Ok(());
        }
        let step = (&self.span / self.frames).max(1u8.into());
        let elapsed = &self.start.generation - &pattern.generation;
        let steps = (&elapsed / &step).min(lookback.into()).to_u32().unwrap_or(0);
        let mut now = pattern.after(elapsed - &step * steps, progress)?;
        self.first_scene = Scene::new(&now, theme).followed_by(&now, theme, colouring);
        for _ in 0..steps {
            now.advance_with(step.clone(), progress)?;
            self.first_scene = self.first_scene.clone().followed_by(&now, theme, colouring);
        }
        Ok(())
    }

    /// Runs the pattern and calls `visit` for each frame. Returns its result for the last frame.
    fn for_each_frame<T>(
        &self,
        frames: u32,
        progress: &Progress,
        mut visit: impl FnMut(&Scene, &Pattern) -> Result<T>,
    ) -> Result<Option<T>> {
        let mut scene = self.first_scene.clone();
        let mut now = self.start.clone();
        let mut last = None;
        for frame in 0..frames {
            now.advance_with(
                &self.start.generation + &self.span * frame / self.frames - &now.generation,
                &progress.child(),
            )?;
            scene = scene.followed_by(&now, self.options.theme, self.options.colouring);
            progress.report(f64::from(frame) / f64::from(frames));
            last = Some(visit(&scene, &now)?);
        }
        Ok(last)
    }

    /// All the cells of all the frames, as seen by a camera that follows them.
    fn whole_area(&self, progress: &Progress) -> Result<Bounds> {
        if let Some(grid) = self.start.rule.grid().and_then(|grid| grid.area_to_show()) {
            return Ok(grid);
        }
        let mut whole_area: Option<Bounds> = None;
        self.for_each_frame(self.frames.into(), progress, |_, now| {
            let travelled = self.velocity.cells_between(&self.start.generation, &now.generation);
            let seen = now.subject().map(|bounds| bounds.moved_to(&(&bounds.corner() - &travelled)));
            if let Some(seen) = seen {
                whole_area = Some(match &whole_area {
                    Some(so_far) => seen.union(so_far),
                    None => seen,
                });
            }
            Ok(())
        })?;
        let whole_area = whole_area.unwrap_or_else(Bounds::of_origin);
        Ok(whole_area.grown((&whole_area.width).max(&whole_area.height) / 50u8 + 2u8))
    }

    fn camera_for(&self, area: &Bounds) -> Camera {
        let closest = if self.options.size.is_some() { Camera::CLOSEST } else { CLOSEST_DEFAULT_ZOOM };
        Camera::default().turned_to(self.options.angle).filled_by(area, self.size.map(f64::from), closest)
    }

    /// Labels grow with a picture whose size was chosen, as they do with the window.
    fn label_scale_log2(&self) -> f64 {
        self.options.size.map_or(0.0, |size| self.start.script().scale_log2(size.map(f64::from)).max(0.0))
    }

    /// The area, with the labels and arrows that would show at its edge or a little beyond.
    fn with_room_for_labels(&self, cells: Bounds) -> Bounds {
        if self.options.hides_labels {
            return cells;
        }
        let (overlay, near) = (Overlay::new(self.start.script()), self.size.map(|side| 2.0 * f64::from(side)));
        // More room makes the picture's scale smaller, so a label of fixed size then needs yet more.
        (0..3).fold(cells, |area, _| {
            let camera = self.camera_for(&area);
            let marks = overlay.marks(&self.start, &camera, near, self.label_scale_log2(), self.options.theme);
            let corners = marks.iter().flat_map(marks::rough_outline).map(|corner| camera.cell_at(corner));
            corners.fold(area, |area, corner| area.union(&Bounds::spanning(&corner, &corner)))
        })
    }

    fn place_camera(&mut self, progress: &Progress) -> Result<()> {
        self.size = self.options.size.unwrap_or(LARGEST_DEFAULT_SIZE);
        let area = match &self.options.area {
            Area::View(camera) => {
                self.camera = camera.clone();
                return Ok(());
            }
            Area::Region(region) => region.clone(),
            Area::Whole | Area::Tour(_) => self.with_room_for_labels(self.whole_area(progress)?),
        };
        self.camera = self.camera_for(&area);
        if self.options.size.is_none() {
            let [start, end] = self.corners_of(&area);
            let size = self.camera.upright_size([0, 1].map(|axis| end[axis] - start[axis]));
            self.size = size.map(|side| side.round().max(1.0) as u16);
        }
        Ok(())
    }

    /// Blanks what is outside the region, if only that is to be shown.
    fn keep_to_region(&self, Image { shades, size, .. }: &mut Image) {
        let Area::Region(region) = &self.options.area else { return };
        let [start, end] = self.corners_of(region);
        let is_inside = |axis: usize, pixel: usize| {
            let centre = pixel as f64 + 0.5 - size[axis] as f64 / 2.0;
            start[axis].floor() <= centre && centre <= end[axis].ceil()
        };
        let outside =
            (0..shades.len()).filter(|pixel| !is_inside(0, pixel % size[0]) || !is_inside(1, pixel / size[0]));
        outside.for_each(|pixel| shades[pixel] = 0);
    }

    /// Where an area starts and ends in the first frame, before that is turned.
    fn corners_of(&self, area: &Bounds) -> [Pixels; 2] {
        [area.corner(), area.end()].map(|corner| self.camera.turned_to(0.0).position_of(&corner))
    }
}

impl Film for FilmPlan<'_> {
    fn size(&self) -> [u16; 2] {
        self.size
    }

    fn draw(&self, most: u16, progress: &Progress, take: &mut dyn FnMut(Image) -> Result<()>) -> Result<()> {
        let placed_at =
            if matches!(self.options.area, Area::Whole) { &self.start.generation } else { &self.requested_generation };
        let mut painter = Painter::new(self.options, &self.start, self.size, progress)?;
        let draw = |scene: &Scene, now: &Pattern| {
            let mut camera = self.camera.clone();
            camera.follow(&self.velocity, placed_at, &scene.generation);
            let scene = match self.options.colouring {
                Colouring::Activity => scene.clone().with_activity(painter.activity(now, None, progress)?),
                _ => scene.clone(),
            };
            let mut image = painter.cells(scene, &camera, self.options.has_grid_lines, |it| self.keep_to_region(it));
            painter.annotate(&mut image, now, &camera, self.label_scale_log2(), self.options.theme, None);
            take(image)
        };
        self.for_each_frame(self.frames.min(most).into(), progress, draw).map(drop)
    }
}

/// The period of the cells in the picture, if they repeat at least twice. A gun has one, though its gliders leave.
fn period_in_view(start: &Pattern, options: &FilmOptions, progress: &Progress) -> Result<Option<BigUint>> {
    let area = match (&options.area, options.size) {
        _ if options.frames.is_some() || options.step.is_some() || !matches!(options.follow, Follow::Still) => {
            return Ok(None);
        }
        (Area::Region(region), _) => region.clone(),
        (Area::View(camera), Some(size)) => camera.visible(size.map(f64::from)),
        _ => return Ok(None),
    };
    let limited = progress.within(LOOP_SEARCH_TIME);
    let mut seen = Vec::new();
    for cells in area_history(start, &area, 2 * usize::from(LONGEST_DEFAULT_LOOP) + 1, &limited) {
        match cells {
            Err(Error::Cancelled) if !progress.is_cancelled() => break,
            cells => seen.push(cells?),
        }
    }
    Ok(series::least_period(&seen).map(BigUint::from))
}

/// The number of frames, and the generations that they span.
fn frames_and_span(options: &FilmOptions, period: Option<&BigUint>) -> (u16, BigUint) {
    let step = options.step.clone().filter(|step| !step.is_zero());
    match (options.frames, step, period) {
        (None, None, Some(period)) => {
            let divisor = (1..=LONGEST_DEFAULT_LOOP).rev().find(|&frames| (period % frames).is_zero());
            // A long period with no divisor that gives enough frames gets steps that differ by one generation.
            let frames = divisor.filter(|&frames| frames >= DEFAULT_FRAMES || *period == frames.into());
            (frames.unwrap_or(LONGEST_DEFAULT_LOOP), period.clone())
        }
        (frames, step, period) => {
            let step = step.unwrap_or(1u8.into());
            let loop_frames = period
                .and_then(|period| (period / period.gcd(&step)).to_u16())
                .filter(|&loop_frames| loop_frames <= MAX_FRAMES);
            let frames = frames.or(loop_frames).unwrap_or(DEFAULT_FRAMES).max(1);
            (frames, step * frames)
        }
    }
}

impl fmt::Display for FilmPlan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("size-in-pixels", width = self.size[0], height = self.size[1]))?;
        if self.frames > 1 {
            f.write_str(&tr!(
                "frames-and-loop",
                frames = self.frames,
                ending = if self.is_loop { tr!("a-seamless-loop") } else { "" }
            ))?;
        }
        Ok(())
    }
}
