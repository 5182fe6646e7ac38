//! The time to draw a 1920×1080 picture, at every scale from single cells to the whole pattern.
//!
//! `cargo bench --bench drawing -- FILE...` measures the given patterns, or else two generated ones.

use std::time::{Duration, Instant};

use lifescope::Pattern;
use lifescope::internals::views;

const ONE_FRAME: Duration = Duration::from_micros(16_667);

/// Blocks on a lattice, 2^`level` cells a side.
fn lattice(level: u32) -> Pattern {
    let branches: String = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    format!("[M2]\n**..**$**..**$$$**..**$**..**$\n{branches}").parse().unwrap()
}

fn median_time(draw: impl Fn()) -> Duration {
    let mut times = [(); 5].map(|()| {
        let started = Instant::now();
        draw();
        started.elapsed()
    });
    times.sort();
    times[2]
}

fn main() {
    let files = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let mut patterns: Vec<_> = files.map(|file| (Pattern::open(&file).unwrap(), file)).collect();
    if patterns.is_empty() {
        patterns = [13, 39].map(|level| (lattice(level), format!("lattice of side 2^{level}"))).into();
    }
    println!(
        "| Pattern | Population | Slowest picture | Share of a 60 Hz frame | At cells a pixel |\n|---|---|---|---|---|"
    );
    for (pattern, name) in patterns {
        // The window counts the population before it draws, and that also finds the densities.
        let population = pattern.population();
        let times = views(&pattern).into_iter().map(|(zoom, draw)| (median_time(draw), zoom));
        let (time, zoom) = times.max_by_key(|&(time, _)| time).unwrap();
        let (name, share) = (name.rsplit('/').next().unwrap(), time.div_duration_f64(ONE_FRAME));
        println!(
            "| {name} | {population} | {:.1} ms | {:.0}% | 2^{} |",
            time.as_secs_f64() * 1e3,
            share * 100.0,
            0.0 - zoom
        );
    }
}
