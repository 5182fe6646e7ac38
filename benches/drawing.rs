//! The time to draw a 1920×1080 picture, at every scale from single cells to the whole pattern, and to find places.
//!
//! `cargo bench --bench drawing -- FILE...` measures the given patterns, or else two generated ones.

use std::hint::black_box;
use std::time::{Duration, Instant};

use lifescope::internals::views;
use lifescope::render::{Camera, Scene, Theme};
use lifescope::tour::Overlay;
use lifescope::viewer::{Annotation, Script};
use lifescope::{Activity, Pattern, Point};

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
        "| Pattern | Population | Slowest plain picture | Slowest activity picture | Finding the activity | Places |"
    );
    println!("|---|---|---|---|---|---|");
    for (pattern, name) in patterns {
        // The window counts the population before it draws, and that also finds the densities.
        let population = pattern.population();
        // These two are timed once, since a second time would find the results of the first.
        let started = Instant::now();
        let activity = Activity::of(&pattern).unwrap();
        let finding = started.elapsed();
        black_box(activity.places());
        let places = started.elapsed();
        let plain = Scene::new(&pattern, Theme::Dark);
        let views = views(&pattern);
        let slowest = |scene: &Scene| {
            let times =
                views.iter().map(|(zoom, frame)| (median_time(|| _ = black_box(scene.picture(frame.clone()))), zoom));
            let (time, zoom) = times.max_by_key(|&(time, _)| time).unwrap();
            format!("{}, at 2^{}", millis(time), 0.0 - zoom)
        };
        let [plain, coloured] = [plain.clone(), plain.with_activity(activity)].map(|scene| slowest(&scene));
        let name = name.rsplit('/').next().unwrap();
        println!("| {name} | {population} | {plain} | {coloured} | {} | {} |", millis(finding), millis(places));
    }
    println!("\nPlacing 2,000 labels that are all in view takes {}.", millis(time_for_labels(2000)));
}

fn time_for_labels(count: i32) -> Duration {
    let label = |index| Annotation::label(&Point::new(index % 50 * 9 - 225, index / 50 * 6 - 120), "Label", 2.0);
    let overlay = Overlay::new(Script { annotations: (0..count).map(label).collect(), ..Script::default() }.into());
    let (pattern, camera) = (lattice(9), Camera::new(&Point::default(), [0.0; 2], 2.0));
    median_time(|| _ = black_box(overlay.marks(&pattern, &camera, [1920.0, 1080.0], 0.0, Theme::Dark)))
}

fn millis(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}
