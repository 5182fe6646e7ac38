//! Golly as a second opinion. These need `bgolly`, so they run only when asked for with `--ignored`.

mod support;

use std::process::Command;

use lifescope::{Format, Options, Pattern};
use support::*;

fn rows(pattern: &Pattern) -> String {
    let mut bytes = Vec::new();
    pattern.write(&mut bytes, Format::Rle).unwrap();
    String::from_utf8(bytes).unwrap().lines().filter(|line| !line.starts_with('#')).collect()
}

#[test]
#[ignore = "needs bgolly"]
fn golly_reads_our_files_and_reaches_the_same_cells() {
    let folder = tempfile::tempdir().unwrap();
    for (seed, rule) in (0..).zip(["B3/S23", "B36/S23", "B3678/S34678", "B368/S245"]) {
        let mut ours =
            pattern_of(&oracle::moved(&soup(48, seed), -70, 13), &Options::new().rule(rule.parse().unwrap()));
        ours.advance(7u8).unwrap();
        let names = ["start.rle", "start.mc", "start.rle.gz", "start.mc.gz"];
        names.iter().for_each(|name| ours.save(folder.path().join(name)).unwrap());
        ours.advance(3000u32 - 7).unwrap();

        for name in names {
            // Golly stops at the generation given, so it must have read ours. Only its macrocell keeps the position.
            let arguments = ["-a", "HashLife", "-q", "-q", "-m", "3000", "-o", "end.mc", name];
            assert!(Command::new("bgolly").current_dir(&folder).args(arguments).output().unwrap().status.success());
            let theirs = Pattern::open(folder.path().join("end.mc")).unwrap();
            assert_eq!((rows(&theirs), theirs.bounds()), (rows(&ours), ours.bounds()), "{rule} in {name}");
        }
    }
}
