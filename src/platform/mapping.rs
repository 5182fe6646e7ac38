//! Address space that is reserved at once, and becomes memory as it is needed.

pub use system::Mapping;

#[cfg(unix)]
mod system {
    use std::io;
    use std::ops::Range;
    use std::ptr::NonNull;

    use memmap2::{MmapMut, MmapOptions};

    /// Page-aligned zeros.
    pub struct Mapping(MmapMut);

    impl Mapping {
        pub fn reserve(bytes: usize) -> io::Result<Self> {
            MmapOptions::new().len(bytes).no_reserve_swap().map_anon().map(Self)
        }

        pub fn start(&mut self) -> NonNull<u8> {
            NonNull::from(&mut self.0[..]).cast()
        }

        /// The system gives each page when it is first written.
        pub fn commit(&self, _bytes: Range<usize>) -> io::Result<()> {
            Ok(())
        }

        /// Only a hint: a kernel without huge pages refuses it.
        pub fn prefer_huge_pages(&self, _bytes: Range<usize>) {
            #[cfg(target_os = "linux")]
            let _ = self.0.advise_range(memmap2::Advice::HugePage, _bytes.start, _bytes.len());
        }
    }
}

/// A mapping by memmap2 would count in full against the system's commit limit, even while it is unused.
#[cfg(windows)]
#[allow(unsafe_code)]
mod system {
    use std::io;
    use std::ops::Range;
    use std::ptr::{NonNull, null};

    use windows_sys::Win32::System::Memory::{
        MEM_COMMIT, MEM_RELEASE, MEM_RESERVE, PAGE_READWRITE, VirtualAlloc, VirtualFree,
    };

    /// Page-aligned zeros, which may be touched only once they are committed.
    pub struct Mapping {
        start: NonNull<u8>,
        bytes: usize,
    }

    impl Mapping {
        pub fn reserve(bytes: usize) -> io::Result<Self> {
            // SAFETY: the system chooses addresses that are not in use.
            let start = unsafe { VirtualAlloc(null(), bytes, MEM_RESERVE, PAGE_READWRITE) };
            NonNull::new(start.cast()).map(|start| Self { start, bytes }).ok_or_else(io::Error::last_os_error)
        }

        pub fn start(&mut self) -> NonNull<u8> {
            self.start
        }

        pub fn commit(&self, bytes: Range<usize>) -> io::Result<()> {
            assert!(bytes.end <= self.bytes);
            let first = self.start.as_ptr().wrapping_add(bytes.start);
            // SAFETY: the range is ours, and pages that are committed already keep what they hold.
            let is_done = bytes.is_empty()
                || !unsafe { VirtualAlloc(first.cast(), bytes.len(), MEM_COMMIT, PAGE_READWRITE) }.is_null();
            is_done.then_some(()).ok_or_else(io::Error::last_os_error)
        }

        /// Windows gives them only to privileged programs.
        pub fn prefer_huge_pages(&self, _bytes: Range<usize>) {}
    }

    impl Drop for Mapping {
        fn drop(&mut self) {
            // SAFETY: `reserve` made this region, and nothing borrows it now.
            unsafe { VirtualFree(self.start.as_ptr().cast(), 0, MEM_RELEASE) };
        }
    }
}

/// A browser's memory only grows, so this takes from the allocator, which can use it again. The browser gives each page when
/// it is first written.
#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
mod system {
    use std::alloc::{Layout, alloc, dealloc};
    use std::cell::Cell;
    use std::io;
    use std::ops::Range;
    use std::ptr::NonNull;

    /// Page-aligned bytes, which become zeros as they are committed.
    pub struct Mapping {
        start: NonNull<u8>,
        layout: Layout,
        /// The end of what has been committed.
        end: Cell<usize>,
    }

    impl Mapping {
        pub fn reserve(bytes: usize) -> io::Result<Self> {
            let layout = Layout::from_size_align(bytes.max(1), 1 << 12).map_err(|_| io::ErrorKind::OutOfMemory)?;
            // SAFETY: the size is not zero.
            let start = NonNull::new(unsafe { alloc(layout) }).ok_or(io::ErrorKind::OutOfMemory)?;
            Ok(Self { start, layout, end: Cell::new(0) })
        }

        pub fn start(&mut self) -> NonNull<u8> {
            self.start
        }

        /// Every range must start at the same place.
        pub fn commit(&self, bytes: Range<usize>) -> io::Result<()> {
            assert!(bytes.end <= self.layout.size());
            let new = bytes.start.max(self.end.get())..bytes.end;
            if !new.is_empty() {
                // SAFETY: the range is ours, and nothing has used it, since it was not committed.
                unsafe { self.start.add(new.start).write_bytes(0, new.len()) };
                self.end.set(new.end);
            }
            Ok(())
        }

        pub fn prefer_huge_pages(&self, _bytes: Range<usize>) {}
    }

    impl Drop for Mapping {
        fn drop(&mut self) {
            // SAFETY: `reserve` allocated this with the same layout, and nothing borrows it now.
            unsafe { dealloc(self.start.as_ptr(), self.layout) };
        }
    }
}
