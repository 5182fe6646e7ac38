//! What the index, the handshake and HashLife's job queue are built from. `tests/atomics*.rs` compile those files with
//! loom's types in place of these, and tries every order in which their threads could run.

pub use std::sync::atomic::{AtomicIsize, AtomicU32, AtomicU64, AtomicUsize};

pub use bytemuck::Zeroable;
pub use parking_lot::{Condvar, Mutex, RwLock, RwLockReadGuard};
