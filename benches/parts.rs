//! The engine's parts, each alone: `cargo bench --bench parts`.

mod support;

use criterion::{BatchSize, Criterion, Throughput};
use lifescope::internals;
use lifescope::render::{Scene, Theme};
use lifescope::{Format, Pattern};

fn random_leaves(count: usize) -> Vec<[u64; 4]> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..count).map(|_| [(); 4].map(|()| random.u64(..))).collect()
}

fn kernel(criterion: &mut Criterion) {
    const BLOCKS: usize = 256;
    let mut group = criterion.benchmark_group("kernel");
    group.throughput(Throughput::Elements(BLOCKS as u64));
    for (name, rule) in
        [("Life", "B3/S23"), ("counting", "B3678/S34678"), ("isotropic", "B2-a/S12"), ("Margolus", "Critters")]
    {
        let mut advance = internals::kernel(&rule.parse().unwrap(), random_leaves(4 * BLOCKS).as_chunks().0.to_vec());
        group.bench_function(name, |bencher| bencher.iter(&mut advance));
    }
}

fn table(criterion: &mut Criterion) {
    let (leaves, mut group) = (random_leaves(1 << 20), criterion.benchmark_group("table"));
    group.throughput(Throughput::Elements(leaves.len() as u64)).sample_size(10);
    let (empty, intern) = (|| Pattern::empty().unwrap(), |store: &mut _| internals::intern(store, &leaves).unwrap());
    group.bench_function("new", |bencher| bencher.iter_batched_ref(empty, intern, BatchSize::PerIteration));
    let mut full = empty();
    intern(&mut full);
    group.bench_function("known", |bencher| bencher.iter(|| intern(&mut full)));
}

fn whole_patterns(criterion: &mut Criterion) {
    let rle = support::soup(4096, "B3/S23");
    let (soup, mut macrocell): (Pattern, _) = (rle.parse().unwrap(), Vec::new());
    soup.write(&mut macrocell, Format::Macrocell).unwrap();

    let mut group = criterion.benchmark_group("parsing");
    for (name, text) in [("RLE", rle), ("macrocell", String::from_utf8(macrocell).unwrap())] {
        group.throughput(Throughput::Bytes(text.len() as u64)).sample_size(10);
        group.bench_function(name, |bencher| bencher.iter(|| text.parse::<Pattern>().unwrap()));
    }
    group.finish();
    criterion.bench_function("collection", |bencher| bencher.iter(|| internals::collect(&soup).unwrap()));
    let (_, whole) = internals::views(&soup).remove(0);
    let scene = Scene::new(&soup, Theme::Dark);
    criterion.bench_function("drawing", |bencher| bencher.iter(|| scene.picture(whole.clone())));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    [kernel, table, whole_patterns].iter().for_each(|benchmarks| benchmarks(&mut criterion));
    criterion.final_summary();
}
