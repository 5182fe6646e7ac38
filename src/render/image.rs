//! A scene as finished pixels, for whatever has no GPU to scale a [`Picture`](super::Picture).

use super::camera::Camera;
use super::picture::{Frame, Palette};
use super::scene::Scene;
use super::theme::Rgb;

/// One shade for each pixel, and the colour of each shade.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    /// Its width and height.
    pub size: [usize; 2],
    /// The shade of each pixel, row by row. Shade 0 is the background.
    pub shades: Vec<u8>,
    /// The colour of each shade.
    pub palette: Box<Palette>,
}

impl Image {
    /// The colour of each pixel, row by row.
    pub fn pixels(&self) -> impl Iterator<Item = Rgb> {
        self.shades.iter().map(|&shade| self.palette[usize::from(shade)])
    }
}

impl Scene {
    /// Draws what `camera` sees of the scene, in a view of this width and height.
    pub fn image(&self, camera: &Camera, size: [usize; 2]) -> Image {
        let picture = self.picture(Frame::covering(camera, size.map(|side| side as f64)));
        let corner = camera.position_of(&picture.frame.corner);
        let texel_side = picture.texel_side(camera);
        let [columns, rows] = [0, 1].map(|axis| {
            let texel = |pixel| ((pixel as f64 + 0.5 - size[axis] as f64 / 2.0 - corner[axis]) / texel_side) as usize;
            Vec::from_iter((0..size[axis]).map(texel))
        });
        let mut shades = Vec::with_capacity(size[0] * size[1]);
        for row in rows {
            let texels = picture.shades.chunks(picture.size()[0]).nth(row).unwrap_or_default();
            shades.extend(columns.iter().map(|&column| texels.get(column).copied().unwrap_or(0)));
        }
        Image { size, shades, palette: Box::new(picture.palette.map_or_else(|| self.plain_palette(), |it| *it)) }
    }
}
