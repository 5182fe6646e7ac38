//! Stack for recursions, which go a few frames deeper for each of up to 16,000 levels.

use std::cell::Cell;
use std::{panic, ptr, thread};

use super::Level;

/// Half as much again as HashLife needs in an unoptimised build. Pages that are never touched cost nothing.
const BYTES_PER_LEVEL: usize = 6 << 10;
/// What any caller is trusted to have left. The smallest stack, a Windows program's first, has 1 MiB.
const TRUSTED_BYTES: usize = 768 << 10;

thread_local! {
    /// The lowest address that the recursions in progress on this thread may reach.
    static FLOOR: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs a recursion that descends from `level`, on a thread with a larger stack if this one might overflow.
pub fn with_stack_for<T: Send>(level: Level, recursion: impl FnOnce() -> T + Send) -> T {
    let needed = (level as usize + 16) * BYTES_PER_LEVEL;
    let left = FLOOR.get().map_or(TRUSTED_BYTES, |floor| stack_address().saturating_sub(floor));
    if needed <= left {
        return within(left, recursion);
    }
    // Twice as much, so that a recursion that is started within this one can stay here.
    let larger = thread::Builder::new().stack_size(2 * needed + TRUSTED_BYTES);
    thread::scope(|scope| {
        let deep = larger.spawn_scoped(scope, || within(2 * needed, recursion));
        deep.expect("there is no memory for a stack").join().unwrap_or_else(|fault| panic::resume_unwind(fault))
    })
}

fn within<T>(bytes: usize, recursion: impl FnOnce() -> T) -> T {
    let outer = FLOOR.replace(Some(stack_address().saturating_sub(bytes)));
    let outcome = recursion();
    FLOOR.set(outer);
    outcome
}

fn stack_address() -> usize {
    let local = 0u8;
    ptr::from_ref(std::hint::black_box(&local)).addr()
}
