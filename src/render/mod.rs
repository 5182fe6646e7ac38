//! A camera and a tree become one byte for each pixel, with no GPU and no window.

mod activity;
mod background;
mod camera;
mod density;
mod difference;
mod emphasis;
mod flight;
mod fonts;
mod image;
mod picture;
mod scene;
mod shapes;
mod states;
mod theme;

pub use activity::ActivityColours;
pub(crate) use camera::FRACTION_BITS;
pub use camera::{Camera, Pixels};
pub use density::density_ramp;
pub use flight::Flight;
pub(crate) use flight::eased;
pub use fonts::{can_draw, faces_for};
pub use image::Image;
pub use picture::{Frame, Palette, Picture, SHAPES_ZOOM};
pub use scene::{Colouring, Scene};
pub use shapes::hexagon_at;
pub use states::{StateColours, state_palette};
pub use theme::{Colours, Rgb, Theme, grid_line_contrast};
