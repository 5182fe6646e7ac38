//! Giving freed memory back to the system.

/// glibc keeps the freed pages in the middle of its heaps, which come to tens of MiB in a window that is used for long.
/// This takes a few milliseconds.
#[allow(unsafe_code)]
pub fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes no pointer, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
