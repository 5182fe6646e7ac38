//! Stack space for recursions, which go a few frames deeper for each of a tree's up to 16,000 levels.

use std::cell::Cell;
use std::ptr;

use crate::platform::on_new_stack;

/// This is half as much again as HashLife needs in an unoptimised build. Pages that are never touched cost nothing.
const BYTES_PER_LEVEL: usize = 6 << 10;
/// How much stack any caller is trusted to have left. The smallest stack, that of a Windows program's main thread, has
/// 1 MiB.
const TRUSTED_BYTES: usize = 768 << 10;

thread_local! {
    /// The lowest address that the recursions in progress on this thread may reach.
    static LOWEST_ADDRESS: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs a recursion through this many levels, on a larger stack if the present one might overflow.
pub fn with_stack_for<T>(levels: u32, recursion: impl FnOnce() -> T) -> T {
    let needed = (levels as usize + 16) * BYTES_PER_LEVEL;
    let left = LOWEST_ADDRESS.get().map_or(TRUSTED_BYTES, |lowest| stack_address().saturating_sub(lowest));
    if needed <= left {
        return within(left, recursion);
    }
    // The new stack has twice what is needed, so that a recursion that starts inside this one can stay on it.
    on_new_stack(2 * needed + TRUSTED_BYTES, || within(2 * needed, recursion))
}

fn within<T>(bytes: usize, recursion: impl FnOnce() -> T) -> T {
    let outer = LOWEST_ADDRESS.replace(Some(stack_address().saturating_sub(bytes)));
    scopeguard::defer!(LOWEST_ADDRESS.set(outer));
    recursion()
}

fn stack_address() -> usize {
    let local = 0u8;
    ptr::from_ref(std::hint::black_box(&local)).addr()
}
