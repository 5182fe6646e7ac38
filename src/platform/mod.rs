//! All that differs between operating systems in the library. A test keeps such conditions out of the other folders.

mod files;
mod limits;
mod mapping;

pub use files::status_time;
pub use limits::{address_space_bytes, machine_bytes};
pub use mapping::Mapping;
