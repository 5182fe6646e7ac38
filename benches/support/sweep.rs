//! Racing Golly on every pattern in a folder, none of them chosen.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use lifescope::Pattern;

use crate::measure::{Measure, golly_folder, try_measure};

/// Each pattern is run for the first power of two generations that takes Golly's faster algorithm this long.
const GOLLY_SECONDS: f64 = 0.3;
/// A pattern that Golly takes this far in less time would only compare how fast the programs start.
const LONGEST_LOG2: u32 = 40;
const GOLLY_LIMIT: Duration = Duration::from_secs(3);
const OWN_LIMIT: Duration = Duration::from_secs(60);

fn golly(file: &Path, pattern: &Pattern, algorithm: &str, generations: u64) -> Option<Measure> {
    let mut command = Command::new("bgolly");
    command.args(["-a", algorithm, "-M", "4000", "-m", &(pattern.generation() + generations).to_string()]);
    command.args(["-s", &format!("{}/", golly_folder().join("Rules").display())]);
    // Without a step of their own, these two count and print every generation.
    if ["QuickLife", "Larger than Life"].contains(&algorithm) {
        command.args(["-i", &generations.to_string()]);
    }
    try_measure(command.arg(file), Some(GOLLY_LIMIT))
}

/// The number of generations to race for, and Golly's faster run of them.
fn length_of_race(file: &Path, pattern: &Pattern) -> Option<(u64, Measure)> {
    let mut algorithms = match pattern.rule().golly_algorithm() {
        None => vec!["HashLife", "QuickLife"],
        Some("Super") => vec!["Super", "RuleLoader"],
        Some(algorithm) => vec![algorithm],
    };
    for generations in (0..=LONGEST_LOG2).map(|log2| 1 << log2) {
        let mut runs =
            Vec::from_iter(algorithms.iter().filter_map(|&it| Some((it, golly(file, pattern, it, generations)?))));
        runs.sort_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds));
        // A longer run takes longer still, so an algorithm that is far over the time cannot be the faster one again.
        algorithms = runs.iter().filter(|(_, run)| run.seconds < 2.0 * GOLLY_SECONDS).map(|(it, _)| *it).collect();
        let (_, fastest) = runs.into_iter().next()?;
        if fastest.seconds >= GOLLY_SECONDS {
            return Some((generations, fastest));
        }
    }
    None
}

/// Prints one row, and returns our speed as a multiple of Golly's.
fn race(file: &Path) -> Option<f64> {
    let pattern = Pattern::open(file).ok()?;
    let (generations, theirs) = length_of_race(file, &pattern)?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_lifescope"));
    command.arg("run").arg(file).args(["--gens", &generations.to_string(), "--memory", "4000M", "--json"]);
    let ours = try_measure(&mut command, Some(OWN_LIMIT)).unwrap_or_else(|| panic!("{command:?} did not finish"));
    let report: serde_json::Value = serde_json::from_str(&ours.last_line).unwrap();
    let [generation, population] = ["generation", "population"].map(|key| report[key].as_str().unwrap());
    // Golly stops early when a pattern on a grid dies, and misreads a few files.
    let remark = match theirs.last_line.replace(',', "") {
        line if line == format!("{generation}: {population}") => String::new(),
        line => format!(" (left out: Golly ends with {line}, and lifescope with {generation}: {population})"),
    };
    let ratio = theirs.seconds / ours.seconds;
    let name = file.file_name()?.display();
    println!(
        "| {name}{remark} | 2^{} | {:.2} s | {:.3} s | {ratio:.1} |",
        generations.ilog2(),
        theirs.seconds,
        ours.seconds
    );
    remark.is_empty().then_some(ratio)
}

pub fn sweep(folder: &Path) {
    println!("| Pattern | Generations | Golly | lifescope | Ratio |\n{}|", "|---".repeat(5));
    let files = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let ratios = Vec::from_iter(files.filter(|file| file.is_file()).filter_map(|file| race(&file)));
    assert!(!ratios.is_empty(), "no pattern in {} keeps Golly busy", folder.display());
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let worst = ratios.iter().copied().fold(f64::INFINITY, f64::min);
    let slower = ratios.iter().filter(|&&ratio| ratio < 1.0).count();
    println!("\n{} patterns: geometric mean {mean:.1}, worst {worst:.2}, slower on {slower}", ratios.len());
}
