//! Drawing in the background, so that a slow picture never holds up the window.

use std::sync::Arc;
use std::time::Duration;

use lifescope::render::Scene;
use num_bigint::BigUint;

use crate::task::Task;

/// How long a frame waits for a new picture. Most take less, and so appear in the frame that asks for them.
pub const WAIT_FOR_PICTURE: Duration = Duration::from_millis(4);

/// Keeps one picture `P` up to date, of a scene from some view `V`. It has a thread only while it draws.
pub struct BackgroundRenderer<V, P> {
    draw: fn(&Scene, &V) -> P,
    drawing: Option<((Scene, V), Task<P>)>,
    latest: Option<((Scene, V), Arc<P>)>,
    /// A request that could not be drawn. It is not tried again, and the picture before it stays.
    failed: Option<(Scene, V)>,
    is_behind: bool,
}

impl<V: Clone + PartialEq + Send + 'static, P: Send + 'static> BackgroundRenderer<V, P> {
    pub fn new(draw: fn(&Scene, &V) -> P) -> Self {
        Self { draw, drawing: None, latest: None, failed: None, is_behind: false }
    }

    /// Starts to draw this scene and view if needed, and returns the newest finished picture. That picture may still be
    /// of an earlier scene or view.
    pub fn picture(&mut self, scene: &Scene, view: &V) -> Option<Arc<P>> {
        self.receive(Duration::ZERO);
        if self.drawing.is_none() && !self.has(scene, view) {
            let draw = self.draw;
            let request = (scene.clone(), view.clone());
            self.drawing = Some((request.clone(), Task::spawn("renderer", move || Ok(draw(&request.0, &request.1)))));
            self.receive(WAIT_FOR_PICTURE);
        }
        self.is_behind = !self.has(scene, view);
        self.latest.as_ref().map(|(_, picture)| Arc::clone(picture))
    }

    fn receive(&mut self, timeout: Duration) {
        let Some(outcome) = self.drawing.as_ref().and_then(|(_, task)| task.take_within(timeout)) else { return };
        let request = self.drawing.take().map(|(request, _)| request);
        match outcome {
            Ok(picture) => self.latest = request.zip(Some(Arc::new(picture))),
            Err(_) => self.failed = request,
        }
    }

    fn has(&self, scene: &Scene, view: &V) -> bool {
        let mut answered = self.latest.iter().map(|(request, _)| request).chain(&self.failed);
        answered.any(|request| (&request.0, &request.1) == (scene, view))
    }

    pub fn shows(&self, scene: &Scene) -> bool {
        self.latest.as_ref().is_some_and(|((shown, _), _)| shown == scene)
    }

    /// The generation in the newest picture.
    pub fn generation(&self) -> Option<&BigUint> {
        self.latest.as_ref().map(|((scene, _), _)| &scene.generation)
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.draw);
    }
}

#[cfg(test)]
mod tests {
    use lifescope::Pattern;

    use super::*;

    #[test]
    fn drawing_goes_on_after_a_panic() {
        let mut renderer = BackgroundRenderer::new(|scene, ()| assert_ne!(scene.generation, 1u8.into()));
        let glider: Pattern = "bo$2bo$3o!".parse().unwrap();
        for (asked, shown) in [(0u8, 0u8), (1, 0), (2, 2)] {
            let scene = Scene::new(&glider.advanced(asked).unwrap(), Default::default());
            renderer.picture(&scene, &());
            renderer.receive(Duration::from_secs(60));
            renderer.picture(&scene, &());
            assert_eq!((renderer.generation(), renderer.is_behind()), (Some(&shown.into()), false));
        }
    }
}
