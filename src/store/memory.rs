//! Large arrays in mapped memory, and prefetching from them.

#![allow(unsafe_code)]

use std::io;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use bytemuck::Zeroable;

use crate::platform::Mapping;

pub(super) const PAGE_BYTES: usize = 1 << 12;
pub(super) const HUGE_PAGE_BYTES: usize = 1 << 21;
/// So much of a growing array stays on small pages, so that a small pattern takes little memory.
const SMALL_BYTES: usize = 1 << 18;

/// An array in mapped memory. It starts as zeros, which occupy memory only once they are written.
pub struct Pages<T> {
    start: NonNull<T>,
    length: usize,
    mapping: Mapping,
    /// Where `start` is in the mapping.
    skipped: usize,
}

// SAFETY: `Pages` owns its items, as a `Box` does.
unsafe impl<T: Send> Send for Pages<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Pages<T> {}

impl<T: Zeroable> Pages<T> {
    /// An array that will be used all over, such as a hash table.
    pub fn new(length: usize) -> io::Result<Self> {
        // SAFETY: every item is committed before the array is returned.
        let pages = unsafe { Self::map(length, 0) }?;
        pages.commit(length)?;
        Ok(pages)
    }

    /// Takes only addresses, for an array that will be used from the start on.
    ///
    /// # Safety
    /// No item may be read or written before it is [committed](Self::commit). On Windows it has no memory until then.
    pub unsafe fn reserve(length: usize) -> io::Result<Self> {
        // SAFETY: the caller promises the same.
        unsafe { Self::map(length, SMALL_BYTES) }
    }

    /// The first `small` bytes stay on small pages. The same rule of safety holds as for [`reserve`](Self::reserve).
    unsafe fn map(length: usize, small: usize) -> io::Result<Self> {
        const { assert!(align_of::<T>() <= PAGE_BYTES) };
        let bytes = length.max(1).checked_mul(size_of::<T>()).filter(|&bytes| bytes <= isize::MAX as usize / 2);
        let bytes = bytes.ok_or(io::ErrorKind::OutOfMemory)?;
        let is_large = bytes > HUGE_PAGE_BYTES / 2 + small;
        let (bytes, spare) = match is_large {
            true => (small + (bytes - small).next_multiple_of(HUGE_PAGE_BYTES), HUGE_PAGE_BYTES),
            false => (bytes, 0),
        };
        let mut mapping = Mapping::reserve(bytes + spare)?;
        let skipped = (mapping.start().addr().get() + small).wrapping_neg() % spare.max(1);
        // Look-ups land all over the table, so with small pages most would miss the TLB as well as the cache.
        if is_large {
            mapping.prefer_huge_pages(skipped + small..skipped + bytes);
        }
        // SAFETY: `skipped` is at most `spare`, so it is within the mapping.
        let start = unsafe { mapping.start().add(skipped) }.cast();
        Ok(Self { start, length, mapping, skipped })
    }

    /// Makes the first `length` items usable.
    pub fn commit(&self, length: usize) -> io::Result<()> {
        self.mapping.commit(self.skipped..self.skipped + length.min(self.length) * size_of::<T>())
    }
}

impl<T> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: `start` is page-aligned, and the mapping holds `length` items from there, and lives as long as
        // `self`. Zeros are a valid `T`, and the bytes are reached in no other way.
        unsafe { std::slice::from_raw_parts(self.start.as_ptr(), self.length) }
    }
}

impl<T> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `self` is borrowed uniquely.
        unsafe { std::slice::from_raw_parts_mut(self.start.as_ptr(), self.length) }
    }
}

/// Starts loading an item into the cache, without waiting for it.
#[inline]
pub fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch has no visible effect at any address, and SSE is part of every x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch has no visible effect at any address.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{0}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    // WebAssembly has no prefetch. A load whose value is not needed overlaps with the next few in much the same way.
    if crate::platform::IS_BROWSER && index < items.len() {
        // SAFETY: the item is within the array, a byte of any value may be read, and a browser's module has one thread.
        std::hint::black_box(unsafe { address.cast::<std::mem::MaybeUninit<u8>>().read_volatile() });
    }
}
