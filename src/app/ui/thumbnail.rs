//! Small pictures of patterns, for lists.

use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};
use lifescope::Bounds;
use lifescope::render::{Camera, Image};

use super::theme::{UiColours, colour};

/// A camera that shows all of `area`, with cells that are not too large.
pub fn camera(area: &Bounds, size: [usize; 2]) -> Camera {
    let size = size.map(|side| side as f64);
    let mut camera = Camera::fitting(area, size);
    camera.zoom_about([0.0; 2], camera.zoom().min((size[1] / 7.0).floor().log2()));
    camera
}

pub fn upload(ctx: &egui::Context, image: &Image) -> TextureHandle {
    ctx.load_texture(
        "thumbnail",
        ColorImage::new(image.size, image.pixels().map(colour).collect()),
        TextureOptions::LINEAR,
    )
}

/// Paints a thumbnail in `rect`, or only its background if there is no picture.
pub fn paint(painter: &Painter, rect: Rect, thumbnail: Option<&TextureHandle>, colours: UiColours) {
    painter.rect_filled(rect, 3, colours.canvas);
    if let Some(texture) = thumbnail {
        painter.image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    }
}
