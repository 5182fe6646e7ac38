//! Races the installed `bgolly`, checks that the populations agree, and prints a table.
//!
//! `cargo bench --bench race` runs every group, and `-- GROUP...` some. `-- FILE=GENERATIONS` races
//! a pattern of your own. `-- sweep [FOLDER]` races every pattern in a folder, or else in Golly's.
//! `GOLLY_DIR` is the folder that holds Golly's `Patterns`.

#[path = "support/measure.rs"]
mod measure;
mod support;
#[path = "support/sweep.rs"]
mod sweep;

use std::path::{Path, PathBuf};
use std::process::Command;

use measure::{Measure, golly_folder, measure};

const ROUNDS: usize = 3;
const AMPLE_MIB: u32 = 4000;
const RANGED: &str = "Larger than Life";

enum Source {
    Golly(&'static str),
    /// One of Golly's, with the algorithm that Golly needs for its rule.
    Ruled(&'static str, &'static str),
    Soup(usize, &'static str),
    /// A soup whose population is asked for at every generation.
    Watched(usize, &'static str),
    /// Two streams of this many gliders each.
    Streams(usize),
    Own(PathBuf),
}
use Source::{Golly, Own, Ruled, Soup, Streams, Watched};

/// A group, a pattern, its generations, and the memory limit.
const WORKLOADS: [(&str, Source, u64, u32); 41] = [
    ("regular", Golly("HashLife/metacatacryst.mc"), 1 << 32, AMPLE_MIB),
    ("regular", Golly("HashLife/unlimited-novelty.mc"), 1 << 17, AMPLE_MIB),
    ("regular", Golly("HashLife/metapixel-p216-gun.mc.gz"), 1 << 20, AMPLE_MIB),
    ("regular", Golly("HashLife/linear-propagator-p237228340.mc.gz"), 1 << 19, AMPLE_MIB),
    ("regular", Golly("HashLife/demonoid-c512-hashlife-friendly.mc.gz"), 1 << 22, AMPLE_MIB),
    ("regular", Golly("HashLife/nick-gotts-1.mc"), 1 << 24, AMPLE_MIB),
    ("regular", Golly("Life/Miscellaneous/fermat-primes.rle"), 1_000_003, AMPLE_MIB),
    ("regular", Golly("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), 10_000_000, AMPLE_MIB),
    ("streams", Streams(1000), 1 << 15, AMPLE_MIB),
    ("streams", Streams(2500), 1 << 17, AMPLE_MIB),
    ("chaos", Soup(2048, "B3/S23"), 4096, AMPLE_MIB),
    ("chaos", Soup(2048, "B3678/S34678"), 2048, AMPLE_MIB),
    ("chaos", Soup(64, "B2/S"), 2048, AMPLE_MIB),
    ("single", Watched(2048, "B3/S23"), 1000, AMPLE_MIB),
    ("single", Watched(256, "B3/S23"), 20_000, AMPLE_MIB),
    ("bounded", Soup(1000, "B3/S23:T1000,1000"), 4000, AMPLE_MIB),
    ("bounded", Soup(600, "B3678/S34678:P600,600"), 8000, AMPLE_MIB),
    ("states", Soup(256, "345/2/4"), 512, AMPLE_MIB),
    ("states", Soup(300, "345/2/4:T300,300"), 500, AMPLE_MIB),
    ("tables", Ruled("WireWorld/primes.mc", "RuleLoader"), 1 << 22, AMPLE_MIB),
    ("tables", Ruled("Self-Rep/Devore/Devore-rep.rle", "RuleLoader"), 8_000_000, AMPLE_MIB),
    ("tables", Ruled("Loops/Evoloop.rle", "RuleLoader"), 10_000, AMPLE_MIB),
    ("tables", Ruled("Margolus/TMGas_largeWithHole.rle", "RuleLoader"), 2000, AMPLE_MIB),
    ("tables", Ruled("Self-Rep/JvN/sphinx.mc.gz", "JvN"), 3_000_000, AMPLE_MIB),
    ("tables", Ruled("Self-Rep/JvN/Hutton-replicator.rle", "JvN"), 40_000, AMPLE_MIB),
    ("ranges", Soup(1000, "R5,C0,M1,S34..58,B34..45,NM:T1000,1000"), 400, AMPLE_MIB),
    ("ranges", Soup(600, "R7,C0,M1,S88..177,B89..177,NC:T600,600"), 300, AMPLE_MIB),
    ("ranges", Ruled("Larger-than-Life/GunCollection.rle", RANGED), 2000, AMPLE_MIB),
    ("ranges", Ruled("Larger-than-Life/R100-alien-bug.rle", RANGED), 1000, AMPLE_MIB),
    ("tight", Golly("HashLife/metacatacryst.mc"), 1 << 32, 120),
    ("tight", Golly("HashLife/metapixel-p216-gun.mc.gz"), 1 << 20, 70),
    ("tight", Golly("Life/Miscellaneous/twinprimes.rle"), 500_000, 60),
    ("slow", Golly("Life/Methuselahs/lidka-predecessor.rle"), 30_000, AMPLE_MIB),
    ("slow", Golly("Life/Breeders/switch-engine-ping-pong.rle"), 1 << 28, AMPLE_MIB),
    ("slow", Soup(1024, "B2-ak3aj4aeq5aci6cn/S1c2-ak3ijr4"), 1024, AMPLE_MIB),
    ("scaling", Golly("Life/Miscellaneous/twinprimes.rle"), 20_000, AMPLE_MIB),
    ("scaling", Golly("Life/Miscellaneous/twinprimes.rle"), 200_000, AMPLE_MIB),
    ("scaling", Golly("Life/Miscellaneous/twinprimes.rle"), 2_000_000, AMPLE_MIB),
    ("scaling", Soup(648, "B3/S23"), 2048, AMPLE_MIB),
    ("scaling", Soup(2048, "B3/S23"), 2048, AMPLE_MIB),
    ("scaling", Soup(6476, "B3/S23"), 2048, AMPLE_MIB),
];

/// Prints one row, and returns our speed as a multiple of Golly's, on one thread and on all.
fn race(source: &Source, generations: u64, limit_mib: u32, scratch: &Path) -> [f64; 2] {
    let golly_folder = golly_folder();
    let file = match source {
        Golly(name) | Ruled(name, _) => golly_folder.join("Patterns").join(name),
        Own(file) => file.clone(),
        Streams(gliders) => {
            let file = scratch.join(format!("two streams of {gliders} gliders.rle"));
            std::fs::write(&file, support::opposed_streams(*gliders)).unwrap();
            file
        }
        Soup(side, rule) | Watched(side, rule) => {
            let file = scratch.join(format!("{side}×{side} soup, {}.rle", rule.replace('/', "-").replace(':', " ")));
            std::fs::write(&file, support::soup(*side, rule)).unwrap();
            file
        }
    };
    let (generations, limit) = (generations.to_string(), limit_mib.to_string());
    let ours = |more: &[&str]| {
        let options = ["--gens", &generations, "--memory", &format!("{limit}M"), "--json"];
        let every: &[&str] = if matches!(source, Watched(..)) { &["--every", "1"] } else { &[] };
        measure(
            Command::new(env!("CARGO_BIN_EXE_lifescope")).arg("run").arg(&file).args(options).args(every).args(more),
        )
    };
    // Golly gets the faster of its algorithms.
    let rules = format!("{}/", golly_folder.join("Rules").display());
    let algorithm: &[&str] = match source {
        Soup(_, rule) if rule.starts_with('R') => &[RANGED, "-i", &generations],
        Ruled(_, RANGED) => &[RANGED, "-i", &generations],
        Soup(_, rule) if !rule.starts_with('B') => &["Generations"],
        Soup(..) => &["QuickLife", "-i", &generations],
        Watched(..) => &["QuickLife", "-i", "1"],
        Ruled(_, algorithm) => &[algorithm, "-s", &rules],
        Golly(_) | Streams(_) | Own(_) => &["HashLife"],
    };
    let theirs = || {
        measure(Command::new("bgolly").arg("-a").args(algorithm).args(["-M", &limit, "-m", &generations]).arg(&file))
    };

    let rounds: Vec<_> = (0..ROUNDS).map(|_| [ours(&["--threads", "1"]), ours(&[]), theirs()]).collect();
    for [ours @ .., golly] in &rounds {
        for ours in ours {
            let report: serde_json::Value = serde_json::from_str(&ours.last_line).unwrap();
            let ours = format!("{generations}: {}", report["population"].as_str().unwrap());
            assert_eq!(ours, golly.last_line.replace(',', ""), "{}", file.display());
        }
    }
    let median = |value: &dyn Fn(&[Measure; 3]) -> f64| {
        let mut values: Vec<f64> = rounds.iter().map(value).collect();
        values.sort_by(f64::total_cmp);
        values[ROUNDS / 2]
    };
    let ratios = [0, 1].map(|ours| median(&|round| round[2].seconds / round[ours].seconds));
    let [one, all, golly] = [0, 1, 2].map(|program| median(&|round| round[program].seconds));
    let name = if matches!(source, Soup(..)) { file.file_stem() } else { file.file_prefix() }.unwrap().display();
    let [_, Measure { peak_mib, .. }, Measure { peak_mib: golly_mib, .. }] = &rounds[0];
    let [ratio_one, ratio_all] = ratios;
    println!(
        "| {name} | {generations} | {golly:.2} s, {golly_mib} MiB | {one:.2} s | {all:.2} s, {peak_mib} MiB \
        | {ratio_one:.1} | {ratio_all:.1} |"
    );
    ratios
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    if let Some((_, folder)) = arguments.split_first().filter(|(first, _)| *first == "sweep") {
        return sweep::sweep(&folder.first().map_or_else(|| golly_folder().join("Patterns"), PathBuf::from));
    }
    let own = arguments.iter().filter_map(|argument| argument.rsplit_once('='));
    let own = own.map(|(file, generations)| ("own", Own(file.into()), generations.parse().unwrap(), AMPLE_MIB));
    let is_chosen = |group: &str| arguments.is_empty() || arguments.iter().any(|argument| argument == group);
    let workloads: Vec<_> = WORKLOADS.into_iter().filter(|(group, ..)| is_chosen(group)).chain(own).collect();
    assert!(!workloads.is_empty(), "no such group");

    let scratch = tempfile::tempdir().unwrap();
    for group in workloads.chunk_by(|a, b| a.0 == b.0) {
        println!("\n| {} | Generations | Golly | One thread | All threads | Ratio, one | Ratio, all |", group[0].0);
        println!("{}|", "|---".repeat(7));
        let race = |(_, source, generations, limit): &(_, _, _, _)| race(source, *generations, *limit, scratch.path());
        let ratios: Vec<_> = group.iter().map(race).collect();
        let mean =
            |column: usize| ratios.iter().map(|row| row[column]).product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("| **Geometric mean** | | | | | **{:.1}** | **{:.1}** |", mean(0), mean(1));
    }
}
