//! All that differs between operating systems in the library. A test keeps such conditions out of the other folders.

mod clock;
mod files;
mod limits;
mod mapping;
mod stacks;

pub use clock::Instant;
pub use files::{spooled, status_time};
pub use limits::{address_space_bytes, machine_bytes};
pub use mapping::Mapping;
pub use stacks::on_new_stack;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
