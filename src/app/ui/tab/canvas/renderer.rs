//! A thread that draws pictures, so that a slow one never holds up the window.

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
    pictures: Receiver<(Scene, Picture)>,
    latest: Option<(Scene, Arc<Picture>)>,
    is_rendering: bool,
    is_behind: bool,
}

impl BackgroundRenderer {
    pub fn spawn() -> io::Result<Self> {
        let ((requests, incoming), (finished, pictures)) = (mpsc::channel::<(Scene, Frame)>(), mpsc::channel());
        thread::Builder::new().name("renderer".into()).spawn(move || {
            for (scene, frame) in incoming {
                let picture = scene.picture(frame);
                let _ = finished.send((scene, picture));
            }
        })?;
        Ok(Self { requests, pictures, latest: None, is_rendering: false, is_behind: false })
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
        if let Ok((scene, picture)) = self.pictures.recv_timeout(timeout) {
            (self.latest, self.is_rendering) = (Some((scene, Arc::new(picture))), false);
        }
    }

    fn has(&self, scene: &Scene, frame: &Frame) -> bool {
        self.latest.as_ref().is_some_and(|(shown, picture)| shown == scene && picture.frame == *frame)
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
        (self.latest, self.is_behind) = (None, false);
    }
}
