//! What has been computed is kept, and used.

use super::*;

fn sample_path() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/version-4.lifescope"))
}

/// The glider of these tests, this many generations on.
fn glider_at(generation: u64) -> Cells {
    let moves = (generation / 4) as i64;
    oracle::moved(&oracle::advance(&oracle::drawn(".o. ..o ooo"), "B3/S23", generation % 4), moves, moves)
}

fn nearest_to(document: &Document, generation: u64) -> BigUint {
    document.nearest_known(&generation.into()).unwrap().generation().clone()
}

#[test]
fn a_saved_or_duplicated_document_keeps_its_visited_generations_and_its_chart() {
    let (folder, mut first, mut opened) = (tempfile::tempdir().unwrap(), document(ACORN), document("o!"));
    let path = folder.path().join("w.lifescope");
    first.does([go_to(100), go_to(290), go_to(300), Action::Save(path.clone(), View::default())]);
    opened.does([open(path)]);
    let duplicate = Document::new(first.snapshot().workspace(View::default()), &first.group);
    for mut copy in [opened, duplicate] {
        assert_eq!([200, 299].map(|goal| nearest_to(&copy, goal)), [100u32.into(), 290u32.into()]);
        assert_eq!(copy.samples.as_slice(), first.samples.as_slice());
        assert_eq!(copy.does([go_to(299)]), oracle::advance(&oracle::drawn(".o..... ...o... oo..ooo"), "B3/S23", 299));
    }
}

/// The sample must open for ever.
#[test]
fn a_version_4_workspace_opens_with_what_was_computed() {
    let mut document = document("o!");
    assert_eq!(document.does([open(sample_path())]), glider_at(1000));
    assert_eq!((nearest_to(&document, 999), document.samples.as_slice().len()), (901u32.into(), 3));
    assert_eq!(document.snapshot().workspace(View::default()).computed.cycle.unwrap().period, 4u8.into());
}

#[test]
fn a_stored_cycle_that_is_wrong_changes_no_cell() {
    let (folder, text) = (tempfile::tempdir().unwrap(), fs::read_to_string(sample_path()).unwrap());
    for period in ["0", "3", "130", "1000000000000000000000000"] {
        let (path, mut document) = (folder.path().join("w.lifescope"), document("o!"));
        let edited = text.replace("\"period\": \"4\"", &format!("\"period\": \"{period}\""));
        assert_ne!(edited, text);
        fs::write(&path, edited).unwrap();
        assert_eq!(document.does([open(path), go_to(1_000_000_001)]), glider_at(1_000_000_001));
        assert_eq!(document.does([go_to(777)]), glider_at(777));
    }
}

#[test]
fn a_proved_cycle_serves_the_whole_timeline_until_an_edit() {
    let mut document = document(GLIDER);
    document.now.identify().unwrap();
    assert_eq!(document.does([go_to(1_000_000), go_to(500_003)]), glider_at(500_003));
    assert_eq!(nearest_to(&document, 250_003), 250_003u32.into());
    document.does([draw(0, 0, "oo oo"), go_to(600_000)]);
    assert_eq!(document.now.known_cycle(), None);
    assert_eq!(document.does([go_to(250_001)]), glider_at(250_001));
    assert!(document.now.known_cycle().is_some());
}

#[test]
fn the_chart_fills_in_behind_a_jump_with_true_populations() {
    let mut document = document(ACORN);
    document.does([go_to(250), draw(90, 0, "oo oo"), go_to(600)]);
    document.fill_chart(&Progress::new(), |_| {}).unwrap();
    let mut cells = oracle::drawn(".o..... ...o... oo..ooo");
    let populations = Vec::from_iter((0..=600).map(|generation| {
        let population = cells.len() + if generation < 250 { 0 } else { 4 };
        cells = oracle::advance(&cells, "B3/S23", 1);
        population
    }));
    let samples = document.samples.as_slice();
    assert!(samples.len() >= 200 && *document.now.generation() == 600u32.into());
    for sample in samples {
        assert_eq!(sample.population, populations[usize::try_from(&sample.generation).unwrap()].into());
    }
}
