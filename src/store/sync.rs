//! What the index and the handshake are built from. `tests/atomics.rs` compiles those two files with
//! loom's types in place of these, and tries every order in which their threads could run.

pub use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};

pub use bytemuck::Zeroable;
pub use parking_lot::{Mutex, RwLock, RwLockReadGuard};
