//! Larger than Life and its generalisation, HROT (higher-range outer totalistic).
//!
//! Each cell within some range has a weight, which the [`neighbourhood`] gives. The weights of the live ones add
//! up to a *count*, and that decides births and survivals. Cells that do not survive age as in Generations.

mod definition;
mod dialects;
mod neighbourhood;
mod notation;

pub use definition::{CountTransition, Counts, Ranged};
pub(super) use dialects::as_catagolue;
pub(super) use notation::{as_mcell, parse};
pub(super) use notation::{is_ranged_item, starts_as_ranged};
