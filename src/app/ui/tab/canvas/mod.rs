//! The view of the plane: what is drawn on it, and what the pointer does there.

mod annotations;
mod annotator;
mod border;
mod chase;
mod layers;
mod markers;
mod measures;
mod minimap;
mod overlay;
mod pilot;
mod renderer;
mod state;
mod stroke;
mod surveyor;
mod tools;
mod viewport;

pub use chase::Chase;
pub use layers::PictureLayer;
pub use markers::paint_bookmark;
pub use pilot::{Pilot, proved_ship_velocity};
pub use state::{Canvas, Pane};
pub use surveyor::StateKey;
pub use tools::Tool;
pub use viewport::Viewport;
