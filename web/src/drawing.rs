//! From a generation and a camera to what the page paints.

use std::time::Duration;

use lifescope::render::{ActivityColours, Camera, Colouring, Colours, Frame, Pixels, Scene, Theme, grid_line_contrast};
use lifescope::tour::{Figure, Look, Mark, Overlay};
use lifescope::{Activity, BigInt, Bounds, Instant, Pattern, Point, Progress};

use crate::protocol::Drawing;

/// A survey of activity keeps the user waiting for at most these times, while the pattern is paused and while it runs.
const LONGEST_SURVEY: [Duration; 2] = [Duration::from_millis(900), Duration::from_millis(250)];
/// While the pattern runs, a survey is followed by a rest of this many times its length.
const REST_PER_SURVEY: u32 = 2;

pub struct View<'a> {
    pub camera: &'a Camera,
    pub size: Pixels,
    pub theme: Theme,
    pub look: &'a Look,
    /// The user's choice, unless that is automatic.
    pub colouring: Option<Colouring>,
    pub is_running: bool,
}

pub struct Artist {
    scene: Scene,
    overlay: Overlay,
    activity: Option<Activity>,
    /// The pattern that was last surveyed, and when the rest after that ends.
    surveyed: Option<(u64, Instant)>,
    drawn: Option<(Scene, Camera, Pixels)>,
}

impl Artist {
    pub fn new(pattern: &Pattern, overlay: Overlay) -> Self {
        Self { scene: Scene::new(pattern, Theme::default()), overlay, activity: None, surveyed: None, drawn: None }
    }

    /// What `now` is doing, or during a run what it did a moment ago. There is none if that takes too long to find.
    pub fn activity(&mut self, now: &Pattern, is_running: bool) -> Option<&Activity> {
        let is_due =
            |&(serial, rested): &(u64, Instant)| serial != now.serial() && (!is_running || Instant::now() >= rested);
        if self.surveyed.as_ref().is_none_or(is_due) {
            let (started, earlier) = (Instant::now(), self.activity.take());
            let survey =
                || Activity::of(now).and_then(|it| earlier.map_or(Ok(it.clone()), |old| it.since_recent(&old)));
            self.activity = Progress::new().within(LONGEST_SURVEY[usize::from(is_running)]).watch(survey).ok();
            let rest = started.elapsed() * if self.activity.is_some() { REST_PER_SURVEY } else { 10 * REST_PER_SURVEY };
            self.surveyed = Some((now.serial(), Instant::now() + rest));
        }
        self.activity.as_ref()
    }

    /// Draws the view unless it is as it was, and writes its texels as red, green, blue and opacity.
    pub fn draw(&mut self, now: &Pattern, view: View, texels: &mut Vec<u8>) -> Option<Drawing> {
        let View { camera, size, theme, look, colouring, is_running } = view;
        let (theme, suggested) = look.theme.unwrap_or((theme, Colouring::Plain));
        let is_far = || camera.zoom() < Colouring::FAR_ZOOM && look.colours.is_empty() && now.foreground().is_none();
        let colouring = colouring.unwrap_or_else(|| if is_far() { Colouring::Activity } else { suggested });
        let has_grid = look.has_grid_lines != Some(false);
        self.scene = self.scene.clone().followed_by(now, theme, colouring);
        let mut scene = self.scene.clone().with_colours(look.colours.clone()).with_shapes(true, has_grid);
        let mut legend = Vec::new();
        if colouring == Colouring::Activity
            && let Some(activity) = self.activity(now, is_running)
        {
            scene = scene.with_activity(activity.clone());
            let ActivityColours { still, ships, busy, changed } = ActivityColours::of(theme);
            let names = [tr!("legend-still"), tr!("legend-ships"), tr!("legend-busy"), tr!("legend-changed")];
            legend.extend(names.into_iter().zip([still, ships[1], busy, changed]));
        }
        let state = Some((scene.clone(), camera.clone(), size));
        if std::mem::replace(&mut self.drawn, state) == self.drawn {
            return None;
        }

        let upright = &camera.turned_to(0.0);
        let picture = scene.picture(Frame::covering(camera, size));
        let palette = scene.palette_of(&picture).map(|[red, green, blue]| [red, green, blue, u8::MAX]);
        texels.resize(4 * picture.shades.len(), 0);
        for (texel, &shade) in texels.as_chunks_mut().0.iter_mut().zip(&picture.shades) {
            *texel = palette[usize::from(shade)];
        }
        let Colours { canvas, text, accent, .. } = theme.colours(|rgb| rgb);
        let scale_log2 = self.overlay.script().scale_log2(size);
        let edge = now.rule().grid().map(|grid| outline(&grid.rectangle(&camera.visible(size).grown(2)), camera));
        let edge = edge.map(|figure| Mark { index: 0, colour: accent, shadow: None, opacity: 0.8, figure });
        Some(Drawing {
            background: look.colours.get(&0).copied().unwrap_or(canvas),
            angle: camera.angle(),
            texels: picture.size(),
            corner: upright.position_of(&picture.frame.corner),
            side: picture.texel_side(camera),
            grid: if has_grid && !scene.has_hexagons() { grid_lines(camera, size) } else { Default::default() },
            ink: text,
            marks: edge.into_iter().chain(self.overlay.marks(now, camera, size, scale_log2, theme)).collect(),
            legend,
        })
    }
}

fn grid_lines(camera: &Camera, size: Pixels) -> [Vec<(f64, f32)>; 2] {
    if grid_line_contrast(&BigInt::ZERO, camera.zoom()) == 0.0 {
        return Default::default();
    }
    let Bounds { x, y, width, height } = camera.visible(size);
    let corner = camera.turned_to(0.0).position_of(&Point::new(x.clone(), y.clone()));
    [(x, width, corner[0]), (y, height, corner[1])].map(|(first, count, start)| {
        let line = |index: u32| {
            (start + f64::from(index) * camera.zoom().exp2(), grid_line_contrast(&(&first + index), camera.zoom()))
        };
        (0..=count.try_into().unwrap_or(0)).map(line).collect()
    })
}

fn outline(area: &Bounds, camera: &Camera) -> Figure {
    let (start, end) = (area.corner(), area.end());
    let corners = [(&start, &start), (&end, &start), (&end, &end), (&start, &end), (&start, &start)];
    let corners = corners.map(|(x, y)| camera.position_of(&Point::new(x.x.clone(), y.y.clone())));
    Figure::Lines { ends: corners.array_windows().copied().collect(), width: 2.0 }
}
