//! Advancing a pattern by any number of generations.
//!
//! There are two methods: [`hashlife`], which gains from whatever repeats, and [`flat`] stepping,
//! which is quicker when nothing does. An [`Engine`] holds a pattern in the form that its present
//! method needs, and a [`Jump`] takes it to a later generation.
//!
//! [`open`] chooses between the methods on the unbounded plane, by their [`costs`], and [`bounded`]
//! adds edges and cycles. The choice never changes a result.

mod bounded;
mod costs;
mod flat;
mod hashlife;
mod jump;
mod kernel;
mod open;
mod plan;
mod stages;
mod state;
mod step;
#[cfg(test)]
mod tests;

pub use jump::Jump;
pub use kernel::Kernel;
pub use state::Engine;
