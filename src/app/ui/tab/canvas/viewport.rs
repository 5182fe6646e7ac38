//! The camera, the rectangle of the window that it fills, and where cells lie in it.
//!
//! The camera may be turned. Whatever lies along the grid is placed as if it were not, in the *upright* view, and is then
//! [turned as a whole](Viewport::paint_turned).

use egui::emath::Rot2;
use egui::epaint::Tessellator;
use egui::layers::ShapeIdx;
use egui::{Mesh, Painter, Pos2, Rect, Shape, Vec2, pos2};
use lifescope::render::{Camera, Pixels, SHAPES_ZOOM, hexagon_at};
use lifescope::{Bounds, Point};

#[derive(Clone)]
pub struct Viewport {
    pub camera: Camera,
    /// The part of the window that the view fills, in points.
    pub rect: Rect,
    pub pixels_per_point: f32,
    /// Whether cells are hexagons when they are large enough.
    pub has_hexagons: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { camera: Camera::default(), rect: Rect::ZERO, pixels_per_point: 1.0, has_hexagons: false }
    }
}

impl Viewport {
    pub fn size(&self) -> Pixels {
        [self.rect.width(), self.rect.height()].map(|side| f64::from(side.max(1.0) * self.pixels_per_point))
    }

    pub fn visible(&self) -> Bounds {
        self.camera.visible(self.size())
    }

    /// The middle of the view, in whole pixels from the window's corner.
    pub fn middle(&self) -> Pixels {
        [self.rect.center().x, self.rect.center().y].map(|along| f64::from(along * self.pixels_per_point).round())
    }

    /// The centre of the pixel at `position`, as the camera measures it.
    pub fn camera_position(&self, position: Pos2) -> Pixels {
        let [x, y] = [position.x, position.y].map(|along| f64::from(along * self.pixels_per_point).round());
        let [middle_x, middle_y] = self.middle();
        [x + 0.5 - middle_x, y + 0.5 - middle_y]
    }

    pub fn cell_at(&self, position: Pos2) -> Point {
        let position = self.camera_position(position);
        let square = self.camera.cell_at(position);
        if !self.shows_hexagons() {
            return square;
        }
        let corner = self.camera.position_of(&square);
        let within = self.camera.turn_back([0, 1].map(|axis| position[axis] - corner[axis]));
        let ([dx, dy], _) = hexagon_at(within.map(|along| along / self.camera.zoom().exp2() - 0.5));
        &square + &Point::new(dx, dy)
    }

    pub fn shows_hexagons(&self) -> bool {
        self.has_hexagons && self.camera.zoom() >= SHAPES_ZOOM
    }

    /// Where the middle of an area is in the window, and its longer side, both in points. It may be far outside.
    pub fn spot_of(&self, area: &Bounds) -> (Pos2, f32) {
        let [start, end] = [area.corner(), area.end()].map(|corner| self.camera.position_of(&corner));
        let [x, y] = [0, 1].map(|axis| (start[axis] + end[axis]) / 2.0 + self.middle()[axis]);
        let side = (lifescope::number::log2((&area.width).max(&area.height)) + self.camera.zoom()).min(30.0).exp2();
        (pos2(x as f32, y as f32) / self.pixels_per_point, side as f32 / self.pixels_per_point)
    }

    /// The part of the upright view that covers all of the real one.
    pub fn upright_rect(&self) -> Rect {
        let size = self.camera.upright_size([self.rect.width(), self.rect.height()].map(f64::from));
        Rect::from_center_size(self.rect.center(), Vec2::from(size.map(|side| side as f32)))
    }

    /// Returns a cell's top left corner in the upright view, in pixels from the window's top left corner.
    pub fn pixel_of(&self, cell: &Point) -> Pixels {
        let [x, y] = self.camera.turned_to(0.0).position_of(cell);
        let [middle_x, middle_y] = self.middle();
        [x + middle_x, y + middle_y]
    }

    /// Rounds a position in the upright view to a whole pixel and converts it to points. The result is clamped to just
    /// outside the view.
    pub fn snapped(&self, [x, y]: Pixels) -> Pos2 {
        let near = self.upright_rect().expand(16.0);
        (pos2(x.round() as f32, y.round() as f32) / self.pixels_per_point).clamp(near.min, near.max)
    }

    /// Where cells lie in the upright view.
    pub fn rect_of(&self, bounds: &Bounds) -> Rect {
        Rect::from_min_max(self.snapped(self.pixel_of(&bounds.corner())), self.snapped(self.pixel_of(&bounds.end())))
    }

    fn rotation(&self) -> (Rot2, Pos2) {
        let middle = Pos2::from(self.middle().map(|along| along as f32)) / self.pixels_per_point;
        (Rot2::from_angle(self.camera.angle().to_radians() as f32), middle)
    }

    /// The part of the window that holds these cells.
    pub fn window_rect_of(&self, bounds: &Bounds) -> Rect {
        let (rotation, middle) = self.rotation();
        self.rect_of(bounds).translate(-middle.to_vec2()).rotate_bb(rotation).translate(middle.to_vec2())
    }

    /// Lets `paint` add shapes to the upright view, and turns them with the camera. They must not be text.
    pub fn paint_turned(&self, painter: &Painter, paint: impl FnOnce(&Painter)) {
        if self.camera.angle() == 0.0 {
            return paint(painter);
        }
        let ShapeIdx(first) = painter.add(Shape::Noop);
        paint(&Painter::new(painter.ctx().clone(), painter.layer_id(), self.upright_rect()));
        let ShapeIdx(last) = painter.add(Shape::Noop);
        let (rotation, middle) = self.rotation();
        let mut tessellator = Tessellator::new(self.pixels_per_point, Default::default(), [1, 1], Vec::new());
        painter.ctx().graphics_mut(|graphics| {
            for index in first..last {
                graphics.entry(painter.layer_id()).mutate_shape(ShapeIdx(index), |clipped| {
                    let mut mesh = Mesh::default();
                    tessellator.tessellate_shape(std::mem::replace(&mut clipped.shape, Shape::Noop), &mut mesh);
                    mesh.rotate(rotation, middle);
                    (clipped.shape, clipped.clip_rect) = (Shape::mesh(mesh), painter.clip_rect());
                });
            }
        });
    }
}
