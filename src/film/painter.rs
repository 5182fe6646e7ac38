//! Drawing one frame, for any kind of film.

use std::fmt::Display;

use super::grid_lines;
use super::lettering::Lettering;
use super::marks;
use super::options::FilmOptions;
use crate::activity::Activity;
use crate::error::Result;
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::{Camera, Colouring, Image, Pixels, Rgb, SHAPES_ZOOM, Scene, Theme};
use crate::tour::{Caption, Overlay};

/// A picture or an animation that has been planned. It prints as its size and length.
pub trait Film: Display {
    fn size(&self) -> [u16; 2];

    /// Passes each frame, up to `most`, to `take`.
    fn draw(&self, most: u16, progress: &Progress, take: &mut dyn FnMut(Image) -> Result<()>) -> Result<()>;
}

/// Checks that there is memory for frames of this size.
pub fn check_room(pattern: &Pattern, [width, height]: Pixels) -> Result<()> {
    // A frame is in memory three times: as texels, as pixels and in its encoder. Its labels take four bytes a pixel.
    let bytes = if *pattern.script() == Default::default() { 3.0 } else { 7.0 };
    pattern.tree.store().budget().check_room((bytes * width * height) as u64)
}

/// What is kept from one frame to the next.
pub struct Painter<'a> {
    options: &'a FilmOptions,
    size: [usize; 2],
    pinned: Option<Activity>,
    previous: Option<Activity>,
    overlay: Overlay,
    lettering: Lettering,
}

impl<'a> Painter<'a> {
    pub fn new(options: &'a FilmOptions, start: &Pattern, size: [u16; 2], progress: &Progress) -> Result<Self> {
        let since = options.since.as_ref().filter(|_| options.colouring == Colouring::Activity);
        let pinned = since.map(|since| progress.child().watch(|| Activity::of(since))).transpose()?;
        let (size, overlay) = (size.map(usize::from), Overlay::new(start.script()));
        Ok(Self { options, size, pinned, previous: None, overlay, lettering: Lettering::default() })
    }

    /// The activity of `now`, or of an area of it, with what has changed since the pinned generation or the last frame.
    pub fn activity(&mut self, now: &Pattern, area: Option<&Bounds>, progress: &Progress) -> Result<Activity> {
        progress.child().watch(|| {
            let activity = area.map_or_else(|| Activity::of(now), |area| Activity::within(now, area))?;
            let before = self.previous.replace(activity.clone()).filter(|_| area.is_none());
            match (&self.pinned, before) {
                (Some(pinned), _) => activity.since(pinned),
                (None, Some(before)) => activity.since_recent(&before),
                (None, None) => Ok(activity),
            }
        })
    }

    /// Draws the cells. `finish` gets the image before it is turned.
    pub fn cells(&self, scene: Scene, camera: &Camera, has_grid_lines: bool, finish: impl Fn(&mut Image)) -> Image {
        let scene = scene.with_shapes(self.options.has_shapes, has_grid_lines);
        Image::turned_for(camera, self.size, |camera, size| {
            let mut image = scene.image(camera, size);
            if has_grid_lines && !(scene.has_hexagons() && camera.zoom() >= SHAPES_ZOOM) {
                grid_lines::draw(&mut image.shades, &mut image.palette, size[0], camera, scene.theme);
            }
            finish(&mut image);
            image
        })
    }

    /// Draws the labels and arrows over the cells, and any caption in its colour.
    pub fn annotate(
        &mut self,
        image: &mut Image,
        now: &Pattern,
        camera: &Camera,
        scale_log2: f64,
        theme: Theme,
        caption: Option<(&Caption, Rgb)>,
    ) {
        if self.options.hides_labels {
            return;
        }
        let size = self.size.map(|side| side as f64);
        let mut shown = self.overlay.marks(now, camera, size, scale_log2, theme);
        if let Some((caption, colour)) = caption {
            shown.extend(marks::of_caption(
                caption,
                [colour, theme.colours(|rgb| rgb).panel],
                size,
                &mut self.lettering,
            ));
        }
        marks::paint(image, &shown, &mut self.lettering);
    }
}
