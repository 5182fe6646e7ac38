//! Obeying a pattern's [script](crate::viewer): where the camera goes, which generation is due, and what is drawn over the
//! cells. Nothing here has a clock or a screen, so the window and films share it.

mod framing;
mod look;
mod overlay;
mod player;
#[cfg(test)]
mod tests;

pub use framing::Framing;
pub use look::Look;
pub use overlay::{Figure, Mark, Overlay};
pub use player::{Caption, Tour};
