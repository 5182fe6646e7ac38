//! How fast a pattern should go for what is in view to be seen to change.

use super::pace::Pace;
use super::speed::Speed;
use crate::number::log2;
use crate::pattern::Pattern;
use crate::platform::Instant;
use crate::render::{Camera, Frame, Pixels, Scene, Theme};

/// While little changes, the speed doubles up to this many times.
const MOST_BOOST: f64 = 5.0;
/// A machine whose side is at least 2 to this power may compute for long before anything shows. Its signals may then
/// cross it up to 2 to the other power times a second.
const MACHINE_SIDE_LOG2: f64 = 12.0;
const CROSSINGS_LOG2: f64 = 14.0;
/// Changes are judged in squares of 2 to this power pixels, since smaller ones are hardly seen.
const SQUARE_LOG2: f64 = 2.0;
/// From this zoom on, single cells are being watched, and any change among them is worth seeing.
const CLOSE_ZOOM: f64 = -2.0;
/// The shares of the picture that must change in a step for it to be lively, and for it to be hectic.
const LIVELY: f32 = 0.01;
const HECTIC: f32 = 0.04;

/// Finds the pace of the speed [called Watch](Speed::Watch).
#[derive(Default)]
pub struct Watch {
    /// The base-2 logarithm of the speed, over what the zoom alone would give.
    boost: f64,
    /// The last generation that was shown during a run, and when.
    last: Option<(Scene, Instant)>,
    /// The base-2 logarithm of the pattern's longer side, as it was opened or edited.
    side_log2: Option<f64>,
}

impl Watch {
    /// The pace for a view of `size` that shows `pattern`, which follows from `start`. Call this in each frame.
    ///
    /// Unless `may_hurry` is set, the pace depends only on the zoom. It should not be set while the pattern is paused or
    /// followed: what is followed stands still on the screen, and is being watched all the same.
    pub fn pace(
        &mut self,
        [start, pattern]: [&Pattern; 2],
        camera: &Camera,
        size: Pixels,
        pixels_per_point: f64,
        may_hurry: bool,
    ) -> Pace {
        let zoom = camera.zoom() - pixels_per_point.log2();
        let by_zoom = Speed::watching_rate_log2(zoom);
        if !may_hurry {
            *self = Self::default();
        } else if self.last.as_ref().is_none_or(|(last, _)| last.generation != *pattern.generation()) {
            let scene = Scene::new(pattern, Theme::default());
            if let Some((last, shown)) = self.last.replace((scene.clone(), Instant::now())) {
                let mut coarse = camera.clone();
                coarse.zoom_about([0.0; 2], coarse.zoom() - SQUARE_LOG2);
                let frame = Frame::covering(&coarse, size.map(|side| side / SQUARE_LOG2.exp2()));
                self.observe(scene.share_unlike(&last, &frame), zoom >= CLOSE_ZOOM, shown.elapsed().as_secs_f64());
            }
        }
        if self.boost > MOST_BOOST {
            let side_log2 =
                *self.side_log2.get_or_insert_with(|| start.bounds().map_or(0.0, |it| log2(&it.width.max(it.height))));
            let is_machine = side_log2 >= MACHINE_SIDE_LOG2 && pattern.known_cycle().is_none();
            self.boost =
                self.boost.min(if is_machine { side_log2 + CROSSINGS_LOG2 - by_zoom } else { 0.0 }).max(MOST_BOOST);
        }
        Pace::of_rate(by_zoom + self.boost)
    }

    fn observe(&mut self, changed_share: f32, is_close: bool, seconds: f64) {
        let doublings_a_second = match changed_share {
            0.0 => 2.0,
            _ if is_close => f64::NEG_INFINITY,
            ..LIVELY => 1.5,
            HECTIC.. => -3.0,
            _ => 0.0,
        };
        self.boost = (self.boost + doublings_a_second * seconds.clamp(1e-3, 0.3)).max(0.0);
    }
}
