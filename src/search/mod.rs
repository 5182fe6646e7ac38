//! Running random soups and counting the objects that they leave, as the Catagolue census does.
//!
//! A [`soup`] takes one of two routes. The [`quick`] one runs it on a small flat plane, takes departing spaceships
//! off it as [`flights`], and looks up what remains among the [`shapes`] that it has met before. A soup that grows
//! too large for that takes the [`general`] route, through the same engines and analysis as any pattern, and what
//! never settles gets one of the [`growth_codes`]. Both routes prove that the objects will never meet, so the
//! choice does not change the census.
//!
//! Each thread has a [`searcher`]. The [`soup_search`] deals out the soups and adds up their [`census`] in order,
//! and its report is a [`haul`], which a [`haul_file`] keeps.

mod census;
mod flights;
mod general;
mod given;
mod growth_codes;
mod haul;
mod haul_file;
mod quick;
mod searcher;
mod shapes;
mod soup;
mod soup_search;
#[cfg(test)]
mod tests;
mod track;

pub use given::PatternCensus;
pub use haul::{Find, Haul, Lifespan};
pub use soup::SYMMETRIES;
pub use soup_search::SoupSearch;
