//! A thread that draws pictures, so that a slow one never holds up the window.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use crate::render::{Camera, Frame, Picture, Pixels};
use crate::tree::Tree;

/// Drawn beyond each edge, so that a pan shows cells before the next picture arrives.
const MARGIN: f64 = 48.0;
/// Most pictures take less, and so appear in the frame that asks for them.
const PATIENCE: Duration = Duration::from_millis(4);

pub struct Painter {
    orders: Sender<(Tree, Frame)>,
    pictures: Receiver<(Tree, Picture)>,
    latest: Option<(Tree, Arc<Picture>)>,
    is_painting: bool,
    is_behind: bool,
}

impl Painter {
    pub fn spawn() -> io::Result<Self> {
        let ((orders, inbox), (outbox, pictures)) = (mpsc::channel::<(Tree, Frame)>(), mpsc::channel());
        thread::Builder::new().name("painter".into()).spawn(move || {
            for (tree, frame) in inbox {
                let picture = Picture::new(&tree, frame);
                let _ = outbox.send((tree, picture));
            }
        })?;
        Ok(Self { orders, pictures, latest: None, is_painting: false, is_behind: false })
    }

    /// The newest picture, which may still be of an earlier tree or view.
    pub fn picture(&mut self, tree: &Tree, camera: &Camera, size: Pixels) -> Option<Arc<Picture>> {
        let frame = Frame::covering(camera, size.map(|side| side + 2.0 * MARGIN));
        self.receive(Duration::ZERO);
        if !self.is_painting && !self.has(tree, &frame) {
            self.is_painting = self.orders.send((tree.clone(), frame.clone())).is_ok();
            self.receive(PATIENCE);
        }
        self.is_behind = !self.has(tree, &frame);
        self.latest.as_ref().map(|(_, picture)| Arc::clone(picture))
    }

    fn receive(&mut self, patience: Duration) {
        if let Ok((tree, picture)) = self.pictures.recv_timeout(patience) {
            (self.latest, self.is_painting) = (Some((tree, Arc::new(picture))), false);
        }
    }

    fn has(&self, tree: &Tree, frame: &Frame) -> bool {
        self.latest.as_ref().is_some_and(|(shown, picture)| shown == tree && picture.frame == *frame)
    }

    pub fn shows(&self, tree: &Tree) -> bool {
        self.latest.as_ref().is_some_and(|(shown, _)| shown == tree)
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn clear(&mut self) {
        self.receive(Duration::ZERO);
        (self.latest, self.is_behind) = (None, false);
    }
}
