//! Settings of the C library, which must be made before any thread starts.

/// Tunes the C library's allocator and sets its locale, on systems that need it. `main` must call this first.
#[allow(unsafe_code)]
pub fn configure_c_library() {
    // glibc otherwise keeps up to 64 MiB of freed blocks in each of many heaps, and reserves that much address space
    // for each. A window with many tabs would grow by hundreds of MiB that it does not use.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: these calls take no pointer, and only set numbers that later allocations read.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(
            libc::M_ARENA_MAX,
            std::thread::available_parallelism().map_or(1, |cores| cores.get() as i32) + 1,
        );
    }
    // Xlib's input methods need the user's character encoding.
    #[cfg(all(feature = "gui", unix, not(target_os = "macos")))]
    // SAFETY: the string ends in a zero, and no other thread exists yet to read the locale while it changes.
    unsafe {
        libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
    }
}
