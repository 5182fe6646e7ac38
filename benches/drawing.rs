//! The time to draw a 1920×1080 picture, at every scale from single cells to the whole pattern.
//!
//! `cargo bench --bench drawing -- FILE...` measures the given patterns, or else two generated ones.

use std::time::{Duration, Instant};

use lifescope::internals::{Camera, Frame, Picture, Point, tree_of};
use lifescope::{BigInt, Pattern};

const SCREEN: [f64; 2] = [1920.0, 1080.0];
const ONE_FRAME: Duration = Duration::from_micros(16_667);

/// Blocks on a lattice, 2^`level` cells a side.
fn lattice(level: u32) -> Pattern {
    let branches: String = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    format!("[M2]\n**..**$**..**$$$**..**$**..**$\n{branches}").parse().unwrap()
}

fn median_time(pattern: &Pattern, camera: &Camera) -> Duration {
    let mut times = [(); 5].map(|()| {
        let started = Instant::now();
        std::hint::black_box(Picture::new(tree_of(pattern), Frame::covering(camera, SCREEN)));
        started.elapsed()
    });
    times.sort();
    times[2]
}

/// Zooms in from the whole pattern, an octave at a time, toward the densest part of each view.
fn slowest_view(pattern: &Pattern) -> (Duration, f64) {
    let mut camera = Camera::fitting(&pattern.bounds().expect("the pattern is empty"), SCREEN);
    let mut slowest = (Duration::ZERO, 0.0);
    // Whole octaves are the worst case: they have a texel for every pixel.
    for zoom in (camera.zoom().floor() as i32..=6).map(f64::from) {
        camera.zoom_about([0.0; 2], zoom);
        slowest = std::cmp::max_by_key(slowest, (median_time(pattern, &camera), zoom), |&(time, _)| time);
        let Picture { frame, shades, .. } = Picture::new(tree_of(pattern), Frame::covering(&camera, SCREEN));
        let from_middle = |index: usize| {
            (index % frame.width).abs_diff(frame.width / 2) + (index / frame.width).abs_diff(frame.height / 2)
        };
        let densest = (0..shades.len()).max_by_key(|&index| (shades[index], usize::MAX - from_middle(index))).unwrap();
        let [x, y] = [densest % frame.width, densest / frame.width].map(|texels| BigInt::from(texels) << frame.level);
        camera = Camera::new(&(&frame.corner + &Point { x, y }), [0.0; 2], zoom);
    }
    slowest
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
        let (time, zoom) = slowest_view(&pattern);
        let (name, share) = (name.rsplit('/').next().unwrap(), time.div_duration_f64(ONE_FRAME));
        println!(
            "| {name} | {population} | {:.1} ms | {:.0}% | 2^{} |",
            time.as_secs_f64() * 1e3,
            share * 100.0,
            0.0 - zoom
        );
    }
}
