//! Small pictures of patterns, for lists.

use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, pos2};
use lifescope::render::{Camera, Frame, Scene, Theme};
use lifescope::{Bounds, Pattern};

use super::theme::{UiColours, colour};

/// It shows all of `area`, with cells that are not too large.
pub fn camera(area: &Bounds, size: [usize; 2]) -> Camera {
    let size = size.map(|side| side as f64);
    let mut camera = Camera::fitting(area, size);
    camera.zoom_about([0.0; 2], camera.zoom().min((size[1] / 7.0).floor().log2()));
    camera
}

/// A picture, and whether it has its own colours. If not, it is white, and tinted when it is painted.
pub fn image(pattern: &Pattern, camera: &Camera, size: [usize; 2]) -> (ColorImage, bool) {
    let picture = Scene::new(pattern, Theme::default()).picture(Frame::covering(camera, size.map(|side| side as f64)));
    let pixel = |shade: u8| match &picture.palette {
        Some(palette) => colour(palette[usize::from(shade)]),
        None => Color32::from_white_alpha(shade),
    };
    (ColorImage::new(size, picture.resample(camera, size).into_iter().map(pixel).collect()), picture.palette.is_some())
}

pub fn paint(painter: &Painter, rect: Rect, thumbnail: Option<&(TextureHandle, bool)>, colours: UiColours) {
    painter.rect_filled(rect, 3, colours.canvas);
    if let Some((texture, has_colours)) = thumbnail {
        let tint = if *has_colours { Color32::WHITE } else { colours.cell };
        painter.image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), tint);
    }
}
