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

    /// The image of `size` that `camera` sees. `draw` makes an upright one, for the camera and size that it is given.
    pub(crate) fn turned_for(
        camera: &Camera,
        size: [usize; 2],
        draw: impl FnOnce(&Camera, [usize; 2]) -> Self,
    ) -> Self {
        if camera.angle() == 0.0 {
            return draw(camera, size);
        }
        let larger = camera.upright_size(size.map(|side| side as f64)).map(|side| side as usize + 2);
        let upright = draw(&camera.turned_to(0.0), larger);
        let (right, down) = (camera.turn_back([1.0, 0.0]), camera.turn_back([0.0, 1.0]));
        let shade = |pixel: usize| {
            let [x, y] = [(pixel % size[0], 0), (pixel / size[0], 1)]
                .map(|(at, axis)| at as f64 + 0.5 - size[axis] as f64 / 2.0);
            let [x, y] = [0, 1].map(|axis| (x * right[axis] + y * down[axis] + larger[axis] as f64 / 2.0) as usize);
            upright.shades[y * larger[0] + x]
        };
        Self { size, shades: (0..size[0] * size[1]).map(shade).collect(), palette: upright.palette.clone() }
    }
}

impl Scene {
    /// Draws what `camera` sees of the scene, in a view of this width and height.
    pub fn image(&self, camera: &Camera, size: [usize; 2]) -> Image {
        Image::turned_for(camera, size, |camera, size| self.upright_image(camera, size))
    }

    fn upright_image(&self, camera: &Camera, size: [usize; 2]) -> Image {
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
        Image { size, shades, palette: Box::new(self.palette_of(&picture)) }
    }
}
