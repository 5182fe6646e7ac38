//! HashLife's job queue and the tags of its results, in every order that their threads could run in.
//!
//! As in `atomics.rs`, the source files are compiled here a second time, with loom's types in place of the real ones.

#![allow(dead_code)]

#[path = "../src/store/node.rs"]
mod node;
#[path = "../src/engine/hashlife/queue.rs"]
mod queue;
#[path = "../src/store/results.rs"]
mod results;

mod pool {
    /// A thread that spins changes nothing, so the model has it sleep at once.
    pub const SPIN_TIME: std::time::Duration = std::time::Duration::ZERO;
}

mod store {
    pub use crate::node::NodeId;

    pub mod sync {
        use std::ops::{Deref, DerefMut};
        use std::sync::atomic::Ordering;

        pub use loom::sync::atomic::AtomicIsize;
        use loom::sync::atomic::fence;

        /// Loom orders `SeqCst` operations only if they are fences.
        #[derive(Default)]
        pub struct AtomicUsize(loom::sync::atomic::AtomicUsize);

        impl AtomicUsize {
            pub fn new(value: usize) -> Self {
                Self(value.into())
            }

            pub fn load(&self, order: Ordering) -> usize {
                if order == Ordering::SeqCst {
                    fence(order);
                }
                self.0.load(order)
            }

            pub fn fetch_add(&self, value: usize, order: Ordering) -> usize {
                self.0.fetch_add(value, order)
            }

            pub fn fetch_sub(&self, value: usize, order: Ordering) -> usize {
                self.0.fetch_sub(value, order)
            }
        }

        pub struct Mutex<T>(loom::sync::Mutex<T>);
        pub struct Guard<'a, T>(Option<loom::sync::MutexGuard<'a, T>>);
        pub struct Condvar(loom::sync::Condvar);

        impl<T> Mutex<T> {
            pub fn new(value: T) -> Self {
                Self(loom::sync::Mutex::new(value))
            }

            pub fn lock(&self) -> Guard<'_, T> {
                Guard(self.0.lock().ok())
            }
        }

        impl<T> Deref for Guard<'_, T> {
            type Target = T;

            fn deref(&self) -> &T {
                self.0.as_ref().unwrap()
            }
        }

        impl<T> DerefMut for Guard<'_, T> {
            fn deref_mut(&mut self) -> &mut T {
                self.0.as_mut().unwrap()
            }
        }

        impl Condvar {
            pub fn new() -> Self {
                Self(loom::sync::Condvar::new())
            }

            pub fn notify_all(&self) {
                self.0.notify_all();
            }

            pub fn wait_while<T>(&self, guard: &mut Guard<T>, mut condition: impl FnMut(&mut T) -> bool) {
                while condition(guard) {
                    guard.0 = self.0.wait(guard.0.take().unwrap()).ok();
                }
            }
        }
    }
}

mod motion {
    #[derive(Clone, Copy)]
    pub struct Motion;

    impl Motion {
        pub const OF_EMPTY: Self = Self;
    }
}

/// A store of one branch.
mod arena {
    use loom::sync::atomic::{AtomicU32, AtomicU64};

    use crate::motion::Motion;

    #[derive(Default)]
    pub struct Slot {
        pub part_result: AtomicU64,
        pub full_result: AtomicU32,
    }

    impl Slot {
        pub fn motion(&self) -> Option<Motion> {
            None
        }

        pub fn set_motion(&self, _: Motion) {}

        pub fn forget_motion(&self) {}
    }

    #[derive(Default)]
    pub struct Arena(Slot);

    impl Arena {
        pub fn slot(&self, _: crate::NodeId) -> &Slot {
            &self.0
        }
    }
}

use std::sync::Arc;

use loom::thread;

use arena::Arena;
use node::NodeId;
use queue::JobQueue;
use results::{Memo, ResultKind, Results, RuleTag, StepTag, Stride};

/// Waits as a step's threads do: it reads the version, looks, and sleeps unless the version has changed.
fn wait_for<T>(queue: &JobQueue<u8>, mut look: impl FnMut() -> Option<T>) -> T {
    loop {
        let seen = queue.version();
        match look() {
            Some(found) => return found,
            None => queue.wait(seen),
        }
    }
}

/// Loom reports a deadlock if a thread can miss its signal.
#[test]
fn a_job_and_its_results_each_wake_the_thread_that_waits_for_them() {
    loom::model(|| {
        let queue = Arc::new(JobQueue::default());
        let helper = thread::spawn({
            let queue = Arc::clone(&queue);
            move || {
                let mut stack = Vec::new();
                let (job, wanted) = wait_for(&queue, || queue.take(&mut stack));
                assert_eq!((wanted, stack), (7, vec![NodeId(3)]));
                queue.finish(job, &[NodeId(4)]);
            }
        });
        let (job, mut stack) = (queue.offer(7, &[NodeId(3)]), Vec::new());
        wait_for(&queue, || queue.take_results(job, &mut stack).then_some(()));
        helper.join().unwrap();
        assert_eq!((stack, queue.nodes()), (vec![NodeId(4)], vec![]));
    });
}

#[test]
fn no_thread_takes_another_rules_result_for_its_own() {
    const BRANCH: NodeId = NodeId(9);
    fn under(arena: &Arena, rule: u8) -> Results<'_> {
        Results { arena, rule: RuleTag(rule), kind: ResultKind::Nodes, is_only_rule: false }
    }
    let part = Stride::Part(StepTag::short(5));
    loom::model(move || {
        let arena = Arc::new(Arena::default());
        under(&arena, 1).set(BRANCH, Stride::Full, Memo::known(NodeId(10)));
        under(&arena, 1).set(BRANCH, part, Memo::known(NodeId(11)));
        let work = move |arena: &Arena, stride, result| {
            under(arena, 2).set(BRANCH, stride, Memo::known(NodeId(result)));
            // A result may be lost, and is then computed again.
            assert!(matches!(under(arena, 2).get(BRANCH, Stride::Full).result(), None | Some(NodeId(20))));
            assert!(matches!(under(arena, 2).get(BRANCH, part).result(), None | Some(NodeId(21))));
        };
        let other = thread::spawn({
            let arena = Arc::clone(&arena);
            move || work(&arena, part, 21)
        });
        work(&arena, Stride::Full, 20);
        other.join().unwrap();
    });
}
