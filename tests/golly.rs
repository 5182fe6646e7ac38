//! Golly as a second opinion. These need `bgolly`, so they run only when asked for with `--ignored`.

mod support;

use std::process::Command;

use lifescope::{Format, Options, Pattern};
use support::states::*;
use support::*;

/// Between them, the Hensel rules split every count's letters in ways that tell each from the rest.
const RULES: &str = "B3/S23 B3678/S34678 B2/S34H B13/S012V B0124/S025 B0123478/S34678 W110
    B1c2aik3ajnqy4acjknrw5acekr6cei7c/S1e2cin3ceknq4aeikqrz5aijky6ace7e
    B2ce3aceiy4ceijrtw5cjnqy6ain/S2ak3cijr4knqrtwz5eijnr6ikn
    MAPfT/rPJJQt5dKm1KLaWNjIaRhtV71W3vq/YCamp6SW3mmNC+g/biylNl/xhA9kgibJfpeA59SqOipX2TWWJwfeA MAPFgFoF2gXgH5oF4B+gH4A6A
    B3/S23:P60,50 B3/S23:T60+7,50 B3/S23:T60,50-3 B2/S34H:K60*+1,50 B2/S34H:K60,50*+1 B2/S34H:C60,50 B2/S34H:S50
    B36/S23:T0,50 B0124/S025:P60,50";

fn rows(pattern: &Pattern) -> String {
    let mut bytes = Vec::new();
    pattern.write(&mut bytes, Format::Rle).unwrap();
    String::from_utf8(bytes).unwrap().lines().filter(|line| !line.starts_with('#')).collect()
}

#[test]
#[ignore = "needs bgolly"]
fn golly_reads_our_files_and_reaches_the_same_cells() {
    let folder = tempfile::tempdir().unwrap();
    for (seed, rule) in (0..).zip(RULES.split_whitespace()) {
        let mut ours =
            pattern_of(&oracle::moved(&soup(48, seed), -24, -24), &Options::new().rule(rule.parse().unwrap()));
        ours.advance(7u8).unwrap();
        let names = ["start.rle", "start.mc", "start.rle.gz", "start.mc.gz"];
        names.iter().for_each(|name| drop(ours.save(folder.path().join(name)).unwrap()));
        ours.advance(300u32 - 7).unwrap();

        // Golly's HashLife refuses rules that alternate, and only it handles macrocell, which keeps the position.
        let (algorithm, end) =
            if rule.starts_with("B0124") { ("QuickLife", "end.rle") } else { ("HashLife", "end.mc") };
        // Under a MAP rule, Golly 3.3 runs its own macrocell files differently from its own RLE.
        let reads_macrocell = algorithm == "HashLife" && !rule.starts_with("MAP");
        for name in names.into_iter().filter(|name| reads_macrocell || name.contains("rle")) {
            // Golly stops at the generation given, so it must have read ours.
            let arguments = ["-a", algorithm, "-q", "-q", "-m", "300", "-o", end, name];
            let golly =
                Command::new("bgolly").current_dir(&folder).args(arguments).output().expect("bgolly is not installed");
            assert!(golly.status.success(), "{rule}: {golly:?}");
            let theirs = Pattern::open(folder.path().join(end)).unwrap();
            assert_eq!(rows(&theirs), rows(&ours), "{rule} in {name}");
            assert!(end == "end.rle" || theirs.bounds() == ours.bounds(), "{rule} in {name}");
        }
    }
}

#[test]
#[ignore = "needs bgolly"]
fn golly_agrees_on_longer_ranges_and_von_neumanns_rules() {
    let folder = tempfile::tempdir().unwrap();
    let ranged = [
        "R5,C0,M1,S34..58,B34..45,NM",
        "R9,C4,M0,S30..70,B40..60,NN:T70,61",
        "R30,C0,M1,S90..400,B200..260,NC:P150,140",
    ];
    let rules = ranged.map(|rule| (rule, "Larger than Life")).into_iter();
    for (seed, (rule, algorithm)) in (0..).zip(rules.chain(["JvN29", "Nobili32", "Hutton32"].map(|rule| (rule, "JvN"))))
    {
        let parsed: lifescope::Rule = rule.parse().unwrap();
        let mut ours = pattern_with(&states_soup(50, parsed.state_count(), seed), &Options::new().rule(parsed));
        ours.save(folder.path().join("start.rle")).unwrap();
        ours.advance(9u8).unwrap();
        let arguments = ["-a", algorithm, "-q", "-q", "-m", "9", "-o", "end.rle", "start.rle"];
        assert!(
            Command::new("bgolly").current_dir(&folder).args(arguments).output().unwrap().status.success(),
            "{rule}"
        );
        assert_eq!(rows(&Pattern::open(folder.path().join("end.rle")).unwrap()), rows(&ours));
        assert!(ours.bounds().is_some(), "{rule}");
    }
}

#[test]
#[ignore = "needs bgolly"]
fn golly_agrees_on_rules_with_more_states() {
    let folder = tempfile::tempdir().unwrap();
    let named = ["345/2/4", "12/34/3H", "2-a3/2e3/40:T40,30", "LifeHistory:T40,30", "WireWorld"];
    for (seed, rule) in (0..).zip(named.into_iter().chain(["Random"; KINDS_OF_TABLE])) {
        let table = RandomTable::new(seed % KINDS_OF_TABLE, 5, seed as u64);
        std::fs::write(folder.path().join("Random.rule"), table.text).unwrap();
        let options = Options::new().rule_folder(folder.path());
        let parsed = options.parse_rule(rule).unwrap();
        let mut ours = pattern_with(&states_soup(24, parsed.state_count(), seed as u64), &options.clone().rule(parsed));
        let names = ["start.rle", "start.mc", "start.mcl"];
        names.iter().for_each(|name| drop(ours.save(folder.path().join(name)).unwrap()));
        ours.advance(40u8).unwrap();

        let algorithm = if rule.contains('/') { "Generations" } else { "RuleLoader" };
        let rules = if rule == "Random" { "./" } else { "/usr/share/golly/Rules/" };
        // Golly centres what it reads from MCell, which changes its place on a grid.
        for name in names.into_iter().filter(|name| !(rule.contains(':') && name.ends_with("mcl"))) {
            let arguments = ["-a", algorithm, "-s", rules, "-q", "-q", "-m", "40", "-o", "end.mc", name];
            let golly =
                Command::new("bgolly").current_dir(&folder).args(arguments).output().expect("bgolly is not installed");
            assert!(golly.status.success(), "{rule}: {golly:?}");
            assert_eq!(
                rows(&options.open(folder.path().join("end.mc")).unwrap()),
                rows(&ours),
                "{seed} {rule} in {name}"
            );
        }
    }
}
