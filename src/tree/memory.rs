//! What the store asks of the machine.

use std::io;

use memmap2::MmapMut;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// A quarter of the machine's memory, or of the container's.
pub fn default_limit_bytes() -> u64 {
    const SMALLEST_DEFAULT: u64 = 256 << 20;
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()));
    let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    (system.total_memory().min(container) / 4).max(SMALLEST_DEFAULT)
}

/// Zeros that occupy memory only once they are touched.
pub(super) fn zeroed_pages(bytes: usize) -> io::Result<MmapMut> {
    let pages = MmapMut::map_anon(bytes)?;
    // Look-ups land all over the table, so with small pages most would miss the TLB as well as the
    // cache. The start keeps small pages, so that a small pattern stays small.
    #[cfg(target_os = "linux")]
    {
        const START: usize = 1 << 20;
        if bytes > START {
            // Only a hint: a kernel without huge pages refuses it.
            let _ = pages.advise_range(memmap2::Advice::HugePage, START, bytes - START);
        }
    }
    Ok(pages)
}

/// Starts loading `value` into the cache, without waiting for it.
#[inline]
#[allow(unsafe_code)]
pub(super) fn prefetch<T>(value: &T) {
    let address = std::ptr::from_ref(value);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch has no visible effect, and SSE is part of every x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch has no visible effect.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{0}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}
