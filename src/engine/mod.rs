//! Advancing a pattern by any number of generations.
//!
//! There are three [methods](Method). [`hashlife`] gains from whatever repeats, its variant StreamLife is
//! for opposed streams of ships, and [`flat`] stepping is quicker when nothing repeats. An [`Engine`] holds
//! a pattern in the form that its present method needs, and a [`Jump`] takes it to a later generation.
//!
//! [`open`] chooses among the methods on the unbounded plane, with a [`chooser`] and by looking for
//! [`streams`], and [`bounded`] adds edges. The choice never changes a result.
//!
//! A long jump also makes a [`cycle_search`]. Once a pattern is proved to repeat, whole periods are only a translation.
//!
//! A soup search has no use for any of that, and runs its soups on a [`small_plane`].

mod bounded;
mod chooser;
mod cycle_search;
mod direct;
mod flat;
mod hashlife;
mod jump;
mod kernel;
mod open;
mod overflow;
mod plan;
mod small_plane;
mod stages;
mod state;
mod step;
mod streams;
mod strides;
#[cfg(test)]
mod tests;

pub use jump::Jump;
pub use kernel::{Kernel, TilePlace, TileSet};
pub use small_plane::{SmallCell, SmallPlane};
pub use state::{Engine, Method};
