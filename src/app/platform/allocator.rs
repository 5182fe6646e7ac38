//! How the system's allocator treats freed memory.

/// Makes large blocks go back to the system when they are freed. Otherwise glibc keeps up to 64 MiB of them
/// in each of many arenas, and a window with many tabs grows by hundreds of MiB that it does not use.
#[allow(unsafe_code)]
pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and only sets a number that later allocations read.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}
