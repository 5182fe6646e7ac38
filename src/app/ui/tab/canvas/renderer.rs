//! A thread that draws pictures, so that a slow one never holds up the window.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use lifescope::render::{Camera, Frame, Picture, Pixels, Scene};
use num_bigint::BigUint;

/// Drawn beyond each edge, so that a pan shows cells before the next picture arrives.
const MARGIN: f64 = 48.0;
/// Most pictures take less, and so appear in the frame that asks for them.
const WAIT_FOR_PICTURE: Duration = Duration::from_millis(4);

pub struct BackgroundRenderer {
    requests: Sender<(Scene, Frame)>,
    /// A request comes back as an error if drawing it panicked.
    pictures: Receiver<Result<(Scene, Picture), (Scene, Frame)>>,
    /// It is not asked for again, and the picture before it stays.
    failed: Option<(Scene, Frame)>,
    latest: Option<(Scene, Arc<Picture>)>,
    is_rendering: bool,
    is_behind: bool,
}

impl BackgroundRenderer {
    pub fn spawn() -> io::Result<Self> {
        Self::drawing_with(Scene::picture)
    }

    fn drawing_with(draw: fn(&Scene, Frame) -> Picture) -> io::Result<Self> {
        let ((requests, incoming), (finished, pictures)) = (mpsc::channel::<(Scene, Frame)>(), mpsc::channel());
        thread::Builder::new().name("renderer".into()).spawn(move || {
            for (scene, frame) in incoming {
                let _ = finished.send(match catch_unwind(AssertUnwindSafe(|| draw(&scene, frame.clone()))) {
                    Ok(picture) => Ok((scene, picture)),
                    Err(_) => Err((scene, frame)),
                });
            }
        })?;
        Ok(Self { requests, pictures, failed: None, latest: None, is_rendering: false, is_behind: false })
    }

    /// The newest picture, which may still be of an earlier scene or view.
    pub fn picture(&mut self, scene: &Scene, camera: &Camera, size: Pixels) -> Option<Arc<Picture>> {
        let frame = Frame::covering(camera, size.map(|side| side + 2.0 * MARGIN));
        self.receive(Duration::ZERO);
        if !self.is_rendering && !self.has(scene, &frame) {
            self.is_rendering = self.requests.send((scene.clone(), frame.clone())).is_ok();
            self.receive(WAIT_FOR_PICTURE);
        }
        self.is_behind = !self.has(scene, &frame);
        self.latest.as_ref().map(|(_, picture)| Arc::clone(picture))
    }

    fn receive(&mut self, timeout: Duration) {
        let Ok(outcome) = self.pictures.recv_timeout(timeout) else { return };
        self.is_rendering = false;
        match outcome {
            Ok((scene, picture)) => self.latest = Some((scene, Arc::new(picture))),
            Err(request) => self.failed = Some(request),
        }
    }

    fn has(&self, scene: &Scene, frame: &Frame) -> bool {
        self.latest.as_ref().is_some_and(|(shown, picture)| shown == scene && picture.frame == *frame)
            || self.failed.as_ref().is_some_and(|failed| (&failed.0, &failed.1) == (scene, frame))
    }

    pub fn shows(&self, scene: &Scene) -> bool {
        self.latest.as_ref().is_some_and(|(shown, _)| shown == scene)
    }

    /// The generation in the newest picture.
    pub fn generation(&self) -> Option<&BigUint> {
        self.latest.as_ref().map(|(scene, _)| &scene.generation)
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn clear(&mut self) {
        self.receive(Duration::ZERO);
        (self.latest, self.failed, self.is_behind) = (None, None, false);
    }
}

#[cfg(test)]
mod tests {
    use lifescope::Pattern;

    use super::*;

    #[test]
    fn drawing_goes_on_after_a_panic() {
        let mut renderer = BackgroundRenderer::drawing_with(|scene, frame| {
            assert_ne!(scene.generation, 1u8.into());
            scene.picture(frame)
        })
        .unwrap();
        let glider: Pattern = "bo$2bo$3o!".parse().unwrap();
        for (asked, shown) in [(0u8, 0u8), (1, 0), (2, 2)] {
            let scene = Scene::new(&glider.advanced(asked).unwrap(), Default::default());
            renderer.picture(&scene, &Camera::default(), [64.0; 2]);
            if renderer.is_rendering {
                renderer.receive(Duration::from_secs(60));
            }
            renderer.picture(&scene, &Camera::default(), [64.0; 2]);
            assert_eq!((renderer.generation(), renderer.is_behind()), (Some(&shown.into()), false));
        }
    }
}
