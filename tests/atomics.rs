//! The store's index and its collector's handshake, in every order that their threads could run in,
//! and with every value that a weak memory model lets a load return.
//!
//! The two source files are compiled here a second time, with loom's types in place of the real ones.

#![allow(dead_code)]

#[path = "../src/bits.rs"]
mod bits;
#[path = "../src/store/handshake.rs"]
mod handshake;
#[path = "../src/store/index.rs"]
mod index;
#[path = "../src/store/node.rs"]
mod node;

mod sync {
    // Loom's atomics cannot be made of zero bytes, but they default to 0.
    pub use std::default::Default as Zeroable;

    pub use loom::sync::RwLockReadGuard;
    pub use loom::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};

    pub struct Mutex<T>(loom::sync::Mutex<T>);

    impl<T> Mutex<T> {
        pub fn new(value: T) -> Self {
            Self(loom::sync::Mutex::new(value))
        }

        pub fn lock(&self) -> loom::sync::MutexGuard<'_, T> {
            self.0.lock().unwrap()
        }
    }

    pub struct RwLock<T>(loom::sync::RwLock<T>);

    impl<T> RwLock<T> {
        pub fn new(value: T) -> Self {
            Self(loom::sync::RwLock::new(value))
        }

        pub fn read(&self) -> RwLockReadGuard<'_, T> {
            self.0.read().unwrap()
        }

        pub fn write(&self) -> loom::sync::RwLockWriteGuard<'_, T> {
            self.0.write().unwrap()
        }
    }
}

mod memory {
    pub const PAGE_BYTES: usize = 1 << 12;
    pub const HUGE_PAGE_BYTES: usize = 1 << 21;

    pub struct Pages<T>(Vec<T>);

    impl<T: Default> Pages<T> {
        pub fn new(length: usize) -> std::io::Result<Self> {
            Ok(Self((0..length).map(|_| T::default()).collect()))
        }
    }

    impl<T> std::ops::Deref for Pages<T> {
        type Target = [T];

        fn deref(&self) -> &[T] {
            &self.0
        }
    }

    pub fn prefetch<T>(_: &[T], _: usize) {}
}

use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};

use loom::sync::atomic::AtomicU32;
use loom::thread;

use handshake::Handshake;
use index::Index;
use node::NodeId;

/// An index, and the content of each node. As in the store, the content is written and read with no ordering of its own.
struct Nodes {
    index: Index,
    contents: [AtomicU32; 8],
}

impl Nodes {
    fn new() -> Arc<Self> {
        Arc::new(Self { index: Index::new(9).unwrap(), contents: Default::default() })
    }

    /// All contents fall in one bucket, with their own number as the tag.
    fn intern(&self, content: u32, free_slot: u32) -> u32 {
        let address = self.index.address(u64::from(1 << 31 | content << 23) << 32);
        let content_of = |node: NodeId| self.contents[node.0 as usize].load(Relaxed);
        let guess = self.index.guess(address, false);
        if !guess.is_empty() {
            assert_ne!(content_of(guess), 0, "a node was found before its content was written");
        }
        let fill = || {
            self.contents[free_slot as usize].store(content, Relaxed);
            NodeId(free_slot)
        };
        self.index.find_or_insert(address, false, |node| content_of(node) == content, fill).0
    }
}

#[test]
fn two_threads_that_make_the_same_node_get_one_handle() {
    loom::model(|| {
        let nodes = Nodes::new();
        let other = thread::spawn({
            let nodes = Arc::clone(&nodes);
            move || nodes.intern(5, 2)
        });
        assert_eq!(nodes.intern(5, 1), other.join().unwrap());
    });
}

/// One of their tags may be lost, and the nodes must be found all the same.
#[test]
fn two_threads_that_make_different_nodes_in_one_bucket_lose_neither() {
    loom::model(|| {
        let nodes = Nodes::new();
        let other = thread::spawn({
            let nodes = Arc::clone(&nodes);
            move || nodes.intern(6, 2)
        });
        assert_eq!([nodes.intern(5, 1), other.join().unwrap()], [1, 2]);
        assert_eq!([nodes.intern(5, 3), nodes.intern(6, 4)], [1, 2]);
    });
}

/// A table with no free slot until it is collected.
struct Table {
    free: AtomicU32,
    collections: u32,
    is_broken: bool,
}

/// Two threads each put a node on their stack, and then need a slot. Returns what they were told.
fn share_a_full_table(collection_fails: bool) -> [Result<u32, ()>; 2] {
    // Loom's threads cannot borrow.
    let table = Box::leak(Box::new(Table { free: AtomicU32::new(0), collections: 0, is_broken: false }));
    let handshake = Arc::new(Handshake::new(table, vec![Vec::new(); 2].leak()));
    let in_use = Arc::new(AtomicU32::new(0));
    let work = move |thread: usize| {
        let mut participant = handshake.join(thread);
        participant.local.push(thread);
        in_use.fetch_add(1, SeqCst);
        loop {
            if let Some((table, stack)) = participant.access() {
                assert!(!table.is_broken && *stack == [thread]);
                if table.free.fetch_update(Relaxed, Relaxed, |free| free.checked_sub(1)).is_ok() {
                    return Ok(table.collections);
                }
                participant.declare_shortage(1);
            }
            participant.end_shortage(|table, stacks, _| {
                let seen = stacks.iter().map(|stack| stack.len() as u32).sum::<u32>();
                assert_eq!(seen, in_use.load(SeqCst), "the collector missed a thread's nodes");
                *table =
                    Table { free: AtomicU32::new(2), collections: table.collections + 1, is_broken: collection_fails };
                if collection_fails { Err(()) } else { Ok(()) }
            })?;
        }
    };
    let other = thread::spawn({
        let work = work.clone();
        move || work(1)
    });
    [work(0), other.join().unwrap()]
}

#[test]
fn one_collection_sees_every_stack_and_serves_both_threads() {
    loom::model(|| assert_eq!(share_a_full_table(false), [Ok(1); 2]));
}

#[test]
fn no_thread_uses_a_table_whose_collection_failed() {
    loom::model(|| assert_eq!(share_a_full_table(true), [Err(()); 2]));
}
