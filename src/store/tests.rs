//! The store by itself. `tests/atomics.rs` checks its threads in every order.

use std::cell::Cell;
use std::collections::HashSet;
use std::thread;

use super::*;
use crate::error::Error;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::testing::{store, store_with};

thread_local! {
    /// How many more parts of a sweep this thread gets through before it panics.
    pub static PLANNED_PANIC: Cell<Option<u32>> = const { Cell::new(None) };
}

pub fn panic_if_planned() {
    if let Some(left) = PLANNED_PANIC.get() {
        PLANNED_PANIC.set(left.checked_sub(1));
        assert!(left > 0, "a planned panic");
    }
}

fn leaves(numbers: std::ops::Range<u64>) -> Vec<Leaf> {
    numbers.map(|number| Leaf([number, 0, !number, 1])).collect()
}

/// A branch of level 5 over four new leaves, and its pin.
fn pinned(store: &Arc<Store>, first: u64) -> Arc<Pin> {
    let progress = Progress::new();
    let mut writer = store.write(&progress).unwrap();
    let children = writer.intern_all(&leaves(first..first + 4)).unwrap();
    let node = writer.branch(children.try_into().unwrap()).unwrap();
    writer.add_pin(Root { node, level: 5 })
}

/// The number of slots in use, including those that hold garbage.
pub fn used_slots(store: &Store) -> usize {
    store.state.lock().heap.table.count()
}

fn node_count(store: &Arc<Store>) -> usize {
    let progress = Progress::new();
    let mut writer = store.write(&progress).unwrap();
    writer.collect().unwrap();
    writer.state.heap.table.count() - NodeId::RESERVED
}

#[test]
fn equal_content_gets_one_handle_as_the_table_grows() {
    let (store, progress, contents) = (store(), Progress::new(), leaves(0..100_000));
    let mut writer = store.write(&progress).unwrap();
    let nodes = writer.intern_all(&contents).unwrap();
    assert_eq!(nodes.iter().collect::<HashSet<_>>().len(), contents.len());
    for (&node, &content) in nodes.iter().zip(&contents) {
        assert_eq!((writer.leaf(content).unwrap(), store.arena.leaf(node)), (node, content));
    }
    assert_eq!([writer.leaf(Leaf::EMPTY).unwrap(), writer.branch(Quad::default()).unwrap()], [NodeId::EMPTY; 2]);
}

#[test]
fn a_leaf_and_a_branch_with_the_same_bits_are_different_nodes() {
    let (store, progress) = (store(), Progress::new());
    let mut writer = store.write(&progress).unwrap();
    let children: Quad = writer.intern_all(&leaves(0..4)).unwrap().try_into().unwrap();
    let branch = writer.branch(children).unwrap();
    let leaf = Leaf(content::Content::words(&children));
    assert_ne!(writer.leaf(leaf).unwrap(), branch);
}

#[test]
fn a_collection_keeps_just_what_is_pinned_or_held() {
    let store = store();
    let [kept, dropped] = [0, 10].map(|first| pinned(&store, first));
    assert_eq!(node_count(&store), 10);
    drop(dropped);
    assert_eq!(node_count(&store), 5);
    assert_eq!(store.arena.children(kept.root.node).map(|leaf| store.arena.leaf(leaf))[..], leaves(0..4));
    assert_eq!(pinned(&store, 0).root, kept.root);

    let progress = Progress::new();
    let mut writer = store.write(&progress).unwrap();
    let held = writer.intern_all(&leaves(100..10_000)).unwrap();
    writer.collect().unwrap();
    assert_eq!(writer.intern_all(&leaves(100..10_000)).unwrap(), held);
    drop(writer);
    assert_eq!((node_count(&store), store.collections()), (5, 4));
}

#[test]
fn a_full_store_refuses_and_then_recovers() {
    let (store, progress) = (store_with(100_000, 1), Progress::new());
    let outcome = store.write(&progress).unwrap().intern_all(&leaves(0..5000));
    assert!(matches!(outcome, Err(Error::OutOfMemory { limit_bytes: 100_000 })));
    assert!(store.write(&progress).unwrap().intern_all(&leaves(5000..6000)).is_ok());
}

#[test]
fn disposable_nodes_are_collected_long_before_the_limit() {
    let [ordinary, disposable] = [false, true].map(|is_disposable| {
        let (store, progress) = (store_with(1 << 30, 1), Progress::new());
        for first in (0..1_200_000).step_by(20_000) {
            let make = |writer: &mut Writer| writer.intern_all(&leaves(first..first + 20_000)).unwrap();
            let mut writer = store.write(&progress).unwrap();
            drop(if is_disposable { writer.disposably(make) } else { make(&mut writer) });
        }
        (store.collections(), store.budget.used_bytes())
    });
    assert!(ordinary.0 == 0 && disposable.0 > 0 && disposable.1 * 2 < ordinary.1, "{ordinary:?} {disposable:?}");
}

#[test]
fn a_result_is_seen_only_under_its_own_rule_and_stride() {
    let (store, progress) = (store(), Progress::new());
    let [a, b, result] = [0, 10, 20].map(|first| pinned(&store, first));
    let (a, b, known) = (a.root.node, b.root.node, Memo::known(result.root.node));
    let mut writer = store.write(&progress).unwrap();
    let mut under = |rule: &str| writer.begin_step(&rule.parse().unwrap(), ResultKind::Nodes, &1u8.into()).unwrap().0;
    under("Life");
    let (seeds, life) = (under("Seeds"), under("Life"));
    let three = Stride::Part(StepTag::short(3));
    for (node, stride) in [(a, Stride::Full), (a, three), (b, Stride::Full)] {
        life.set(node, stride, known);
    }
    assert_eq!([Stride::Full, three].map(|stride| under("Life:T9,9").get(a, stride)), [known; 2]);
    assert_eq!([Stride::Full, three].map(|stride| seeds.get(a, stride)), [Memo::UNKNOWN; 2]);
    assert_eq!(life.get(a, Stride::Part(StepTag::short(2))), Memo::UNKNOWN);

    seeds.set(a, three, known);
    assert_eq!([seeds.get(a, three), seeds.get(a, Stride::Full)], [known, Memo::UNKNOWN]);
    assert_eq!([life.get(a, three), life.get(b, Stride::Full)], [Memo::UNKNOWN, known]);
    assert_eq!(seeds.get(NodeId::EMPTY, Stride::Full).result(), Some(NodeId::EMPTY));
}

#[test]
fn a_reused_rule_tag_finds_no_old_result() {
    let (store, progress) = (store(), Progress::new());
    let pin = pinned(&store, 0);
    let mut writer = store.write(&progress).unwrap();
    for number in 0..600 {
        let counts = |bits: u32| (1..9).filter(|count| bits >> (count - 1) & 1 == 1).map(|it| it.to_string()).collect();
        let [birth, survival]: [String; 2] = [number % 256, number / 256].map(counts);
        let rule: Rule = format!("B{birth}/S{survival}").parse().unwrap();
        let results = writer.begin_step(&rule, ResultKind::Nodes, &1u8.into()).unwrap().0;
        assert_eq!(results.get(pin.root.node, Stride::Full), Memo::UNKNOWN, "{rule}");
        // The tags run out after 256 rules, and are then given out again.
        if [0, 1, 256].contains(&number) {
            results.set(pin.root.node, Stride::Full, Memo::known(NodeId::EMPTY));
        }
    }
}

#[test]
fn threads_that_make_the_same_nodes_through_collections_get_the_same_handles() {
    let (store, progress, wanted) = (store_with(1 << 20, 4), Progress::new(), leaves(0..2000));
    let mut writer = store.write(&progress).unwrap();
    let shared = SharedWriter::new(&mut writer, &Vec::new, false);
    let make = |thread: usize| {
        let mut writer = shared.join(thread);
        for (round, chunk) in (1..).zip(wanted.chunks(50)) {
            writer.intern_all(chunk).unwrap();
            let garbage = (round * 4 + thread as u64) << 20;
            writer.intern_all(&leaves(garbage..garbage + 1000)).unwrap();
            writer.stack().truncate(round as usize * 50);
        }
        writer.stack().clone()
    };
    let all = thread::scope(|scope| {
        [0, 1, 2, 3].map(|thread| scope.spawn(move || make(thread))).map(|it| it.join().unwrap())
    });
    assert!(store.collections() > 3 && all.iter().all(|nodes| *nodes == all[0]));
    assert_eq!(all[0].iter().map(|&node| store.arena.leaf(node)).collect::<Vec<_>>(), wanted);
}

#[test]
fn loans_and_the_table_together_stay_within_the_limit() {
    let store = store_with(16 << 20, 1);
    let [mut first, mut second] = [(); 2].map(|()| Loan::new(&store.budget));
    assert!(!first.grow_to(9 << 20) && first.grow_to(6 << 20) && !second.grow_to(3 << 20));
    assert!(store.budget.grow_table(usize::MAX) as u64 * 41 <= 10 << 20);
    drop(first);
    assert_eq!(store.budget.grow_table(usize::MAX), store.budget.max_nodes());
    assert!(second.grow_to(1 << 20) && !second.grow_to((1 << 20) + 1));
}

#[test]
fn a_long_writer_gives_way_and_keeps_its_nodes() {
    let (store, progress) = (store_with(1 << 20, 1), Progress::new());
    let mut long = store.write(&progress).unwrap();
    let held = long.intern_all(&leaves(0..5000)).unwrap();
    thread::scope(|scope| {
        let other = scope.spawn(|| {
            let mut writer = store.write(&progress).unwrap();
            writer.collect().unwrap();
            writer.intern_all(&leaves(5000..10_000)).unwrap();
        });
        while !other.is_finished() {
            long.intern_all(&leaves(0..1)).unwrap();
        }
    });
    assert_eq!(Vec::from_iter(held.iter().map(|&node| store.arena().leaf(node))), leaves(0..5000));
    long.collect().unwrap();
    assert_eq!(long.intern_all(&leaves(0..5000)).unwrap(), held);
}

#[test]
fn cancelling_ends_the_wait_for_the_store() {
    let (store, progress) = (store_with(1 << 20, 1), Progress::new());
    let _stuck = store.write(&progress).unwrap();
    let waiting = Progress::new();
    thread::scope(|scope| {
        let other = scope.spawn(|| store.write(&waiting).map(drop));
        while !store.has_waiting_writer() {
            thread::yield_now();
        }
        waiting.cancel();
        assert!(matches!(other.join().unwrap(), Err(Error::Cancelled)));
    });
}
