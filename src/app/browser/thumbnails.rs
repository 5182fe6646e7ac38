//! A thread that draws library patterns, in a store of its own so that it never waits for the document.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use egui::{Color32, ColorImage};

use crate::app::theme::colour;
use crate::error::Result;
use crate::format::Loader;
use crate::geometry::Bounds;
use crate::library;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::{Camera, Frame, Scene, Theme};
use crate::tree::Store;

struct Order {
    name: String,
    size: [usize; 2],
    progress: Progress,
}

/// A picture, and whether it has its own colours or is white and to be tinted; or why there is no picture.
pub type Drawing = std::result::Result<(ColorImage, bool), String>;

/// It takes one order at a time. Ordering the same pattern again gives its next generation.
pub struct Artist {
    orders: Sender<Order>,
    drawings: Receiver<(String, Option<Drawing>)>,
    in_hand: Option<(String, Progress)>,
}

impl Artist {
    /// `limit_bytes` is the open pattern's, beside which it takes a little more.
    pub fn spawn(limit_bytes: u64) -> Result<Self> {
        let memory = (limit_bytes / 16).clamp(16 << 20, 128 << 20);
        let ((orders, inbox), (outbox, drawings), store) =
            (mpsc::channel::<Order>(), mpsc::channel(), Store::new(memory)?);
        let work = move || {
            let mut sitter = None;
            for order in inbox {
                let drawing = draw(&order, &store, &mut sitter).map_err(|error| error.without_file().to_string());
                let _ = outbox.send((order.name, Some(drawing).filter(|_| !order.progress.is_cancelled())));
            }
        };
        std::thread::Builder::new().name("library pictures".into()).spawn(work).map_err(io::Error::other)?;
        Ok(Self { orders, drawings, in_hand: None })
    }

    pub fn is_busy(&self) -> bool {
        self.in_hand.is_some()
    }

    /// Does nothing while another order is in hand.
    pub fn order(&mut self, name: &str, size: [usize; 2]) {
        if self.in_hand.is_none() {
            let progress = Progress::new();
            self.in_hand = self
                .orders
                .send(Order { name: name.into(), size, progress: progress.clone() })
                .ok()
                .map(|()| (name.into(), progress));
        }
    }

    /// Abandons the order in hand, unless it is still wanted.
    pub fn keep_only(&self, is_wanted: impl Fn(&str) -> bool) {
        if let Some((_, progress)) = self.in_hand.as_ref().filter(|(name, _)| !is_wanted(name)) {
            progress.cancel();
        }
    }

    pub fn take(&mut self, patience: std::time::Duration) -> Option<(String, Drawing)> {
        self.in_hand.as_ref()?;
        let (name, drawing) = self.drawings.recv_timeout(patience).ok()?;
        self.in_hand = None;
        Some((name, drawing?))
    }
}

/// The pattern that was drawn last, and the area that holds all that it has been.
struct Sitter {
    name: String,
    pattern: Pattern,
    area: Bounds,
}

fn draw(order: &Order, store: &Arc<Store>, last: &mut Option<Sitter>) -> Result<(ColorImage, bool)> {
    let mut sitter = match last.take().filter(|sitter| sitter.name == order.name) {
        Some(mut sitter) => {
            sitter.pattern.advance_with(1u8, &order.progress)?;
            sitter
        }
        None => {
            let pattern = library::open(&Loader::new(store, &order.progress), Path::new(&order.name))?.pattern;
            let area = pattern.bounds().unwrap_or_else(Bounds::of_origin);
            Sitter { name: order.name.clone(), pattern, area }
        }
    };
    sitter.area = sitter.pattern.bounds().iter().fold(sitter.area, |area, bounds| area.union(bounds));
    let size = order.size.map(|side| side as f64);
    let mut camera = Camera::fitting(&sitter.area, size);
    camera.zoom_about([0.0; 2], camera.zoom().min((size[1] / 7.0).floor().log2()));
    let picture = Scene::new(&sitter.pattern, Theme::default()).picture(Frame::covering(&camera, size));
    *last = Some(sitter);
    let pixel = |shade: u8| match &picture.palette {
        Some(palette) => colour(palette[usize::from(shade)]),
        None => Color32::from_white_alpha(shade),
    };
    Ok((
        ColorImage::new(order.size, picture.resample(&camera, order.size).into_iter().map(pixel).collect()),
        picture.palette.is_some(),
    ))
}
