//! The soup search, against Catagolue's published values and a slow, plain census.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;

use lifescope::{Error, Haul, Options, Pattern, Progress, SoupSearch, Transform};
use proptest::prelude::*;
use support::reading::{folder_with, lifescope};
use support::seeded;
use support::states::{States, generations_step};

fn under(rule: &str) -> Options {
    Options::new().memory_limit(512 << 20).rule(rule.parse().unwrap())
}

fn haul(options: &Options, root: &str, symmetry: &str, soups: u64) -> Haul {
    let mut search = SoupSearch::new(options, root, symmetry).unwrap();
    search.run(soups).unwrap();
    search.haul().unwrap()
}

/// The census of one Life soup, whose seed is `k_test` and this number.
fn life_soup(number: u64) -> BTreeMap<String, u64> {
    let (root, last) = (
        format!("k_test{}", Some(number / 10).filter(|&it| it > 0).map_or(String::new(), |it| it.to_string())),
        number % 10,
    );
    let mut counts = BTreeMap::new();
    haul(&under("Life"), &root, "C1", last + 1).finds.into_iter().for_each(|it| _ = counts.insert(it.name, it.count));
    haul(&under("Life"), &root, "C1", last).finds.iter().for_each(|it| *counts.get_mut(&it.name).unwrap() -= it.count);
    counts.retain(|_, count| *count > 0);
    counts
}

fn counts(pairs: &[(&str, u64)]) -> BTreeMap<String, u64> {
    pairs.iter().map(|&(name, count)| (name.into(), count)).collect()
}

#[test]
fn soups_have_catagolues_cells_and_leave_its_objects() {
    for (symmetry, cells) in [("C1", 131u32), ("D2_x", 136), ("C4_1", 504), ("D4_+1", 492), ("D8_1", 520), ("iC1", 524)]
    {
        let soup = SoupSearch::new(&under("Life"), "k_test", symmetry).unwrap().soup(0).unwrap();
        assert_eq!(soup.population(), cells.into(), "{symmetry}");
    }
    assert_eq!(life_soup(0), counts(&[("Blinker", 7), ("Block", 1), ("Beehive", 1)]));
    let long = [
        ("Block", 30),
        ("Blinker", 25),
        ("Beehive", 9),
        ("Glider", 6),
        ("Boat", 3),
        ("Loaf", 2),
        ("Tub", 1),
        ("Ship", 1),
    ];
    assert_eq!(life_soup(1), counts(&long));
    assert_eq!(life_soup(2), counts(&[("Blinker", 3), ("Block", 2), ("Boat", 1)]));
    let lifespans = haul(&under("Life"), "k_test", "C1", 3).longest_lived;
    assert_eq!(Vec::from_iter(lifespans.iter().map(|it| (it.soup, it.generations))), [(1, 1947), (0, 335), (2, 19)]);
}

/// apgsearch 5.2 counts this boat as a glider.
#[test]
fn a_boat_beside_a_beehive_is_a_boat() {
    assert_eq!(life_soup(234), counts(&[("Beehive", 2), ("Boat", 1), ("Loaf", 1)]));
}

#[test]
fn a_switch_engine_has_catagolues_code_and_can_be_taken_out_of_its_soup() {
    let mut search = SoupSearch::new(&under("Life"), "k_test9514", "C1").unwrap();
    search.run(7).unwrap();
    let engine = search.haul().unwrap().finds.into_iter().find(|find| find.code.starts_with("yl")).unwrap();
    assert_eq!((engine.code.as_str(), &engine.samples[..]), ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", &[6][..]));
    assert_eq!(search.object(&engine).unwrap().identify().unwrap().speed().unwrap(), "c/12 diagonal");
}

#[test]
fn a_switch_engine_is_known_whatever_its_phase_at_the_first_look() {
    let finds = haul(&under("Life"), "k_ten484807", "C1", 5).finds;
    let others = Vec::from_iter(finds.iter().map(|find| &find.code).filter(|code| !code.starts_with('x')));
    assert_eq!(others, ["yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"]);
}

#[test]
fn highlifes_replicator_is_named_so() {
    let finds = haul(&under("HighLife"), "k_c15", "C1", 3).finds;
    assert!(finds.iter().any(|find| find.code == "zz_REPLICATOR" && find.samples == [2]), "{finds:?}");
    assert_eq!(finds[0].name, "Block");
}

#[test]
fn threads_and_pauses_make_no_difference() {
    let with = |threads| under("B36/S125").threads(NonZeroUsize::new(threads).unwrap());
    let mut search = SoupSearch::new(&with(3), "k_a", "D2_+1").unwrap();
    [7, 293, 300].into_iter().for_each(|soups| search.run(soups).unwrap());
    assert_eq!(search.haul().unwrap(), haul(&with(1), "k_a", "D2_+1", 600));
}

#[test]
fn a_cancelled_search_keeps_an_unbroken_series_of_soups() {
    let (mut search, progress) = (SoupSearch::new(&under("Life"), "k_b", "C1").unwrap(), Progress::new());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while progress.fraction() < 1e-7 {
                std::thread::yield_now();
            }
            progress.cancel();
        });
        assert!(matches!(progress.watch(|| search.run(1_000_000_000)), Err(Error::Cancelled)));
    });
    assert!(search.soups() >= 100);
    assert_eq!(search.haul().unwrap(), haul(&under("Life"), "k_b", "C1", search.soups()));
}

#[test]
fn explosive_and_unsuitable_rules_are_refused() {
    for rule in ["Seeds", "B1357/S1357", "R2,C0,S2-9,B3-5"] {
        let outcome = SoupSearch::new(&under(rule), "k_c", "C1").unwrap().run(1_000_000);
        assert!(matches!(outcome, Err(Error::Explosive { soups: ..20, .. })), "{rule}: {outcome:?}");
    }
    for (rule, root, symmetry, cause) in [
        ("Life:T64,64", "k", "C1", "leave out the grid"),
        ("WireWorld", "k", "C1", "two states"),
        ("Life", "k\n@RULE", "C1", "one word"),
        ("Life", "k", "C3", "no symmetry"),
    ] {
        assert!(SoupSearch::new(&under(rule), root, symmetry).err().unwrap().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn the_command_prints_the_census_and_writes_a_haul() {
    let folder = folder_with(&[]);
    let [table, _] = lifescope(&folder, "search --soups 1 --seed k_test --rule LifeHistory -o haul.txt");
    assert!(table.contains("    7  Blinker     0  xp2_7\n"), "{table}");
    let expected = "@MD5 9e139b74e847a7bab3d40cb522deebfb\n@ROOT k_test\n@RULE b3s23\n@SYMMETRY C1\n@NUM_SOUPS 1\n@NUM_OBJECTS 9\n\n\
        @CENSUS TABLE\nxp2_7 7\nxs6_696 1\nxs4_33 1\n\n@SAMPLE_SOUPIDS\nxp2_7 0\nxs6_696 0\nxs4_33 0\n";
    let file = std::fs::read_to_string(folder.path().join("haul.txt")).unwrap();
    assert!(file.starts_with("testing\n@VERSION ") && file.ends_with(expected), "{file}");

    let [line, _] = lifescope(&folder, "search --soups 5 --rule 23/3/3 -o other.txt --json");
    let report: serde_json::Value = serde_json::from_str(&line).unwrap();
    assert_eq!((report["soups"].as_str(), report["seed"].as_str().map(str::len)), (Some("5"), Some(14)));
    assert!(std::fs::read_to_string(folder.path().join("other.txt")).unwrap().contains("@RULE g3b3s23\n"));
}

#[test]
fn the_same_command_goes_on_from_its_haul_and_no_other_replaces_it() {
    let folder = folder_with(&[("notes.txt", b"Mine")]);
    let text = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    lifescope(&folder, "search --soups 30 --seed k_test -o whole.txt");
    lifescope(&folder, "search --soups 10 --seed k_test -o haul.txt");
    assert!(lifescope(&folder, "search --soups 30 -o haul.txt")[1].contains("going on from the 10 soups"));
    for other in ["20", "40 --seed k_other", "40 --symmetry D2_x", "40 --rule B36/S23"] {
        assert!(
            lifescope(&folder, &format!("search -o haul.txt --soups {other}"))[1].contains("left alone"),
            "{other}"
        );
    }
    assert!(lifescope(&folder, "search --soups 1 -o notes.txt")[1].contains("left alone"));
    assert_eq!([text("haul.txt"), text("notes.txt")], [text("whole.txt"), "Mine".into()]);
}

/// The sample must be resumed for ever.
#[test]
fn a_version_1_haul_is_resumed() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/haul-version-1.txt");
    let mut search = SoupSearch::resume(&Options::new(), path).unwrap();
    search.run(2).unwrap();
    let (resumed, whole) = (search.haul().unwrap(), haul(&under("B36/S23"), "k_test", "D2_x", 5));
    assert_eq!((resumed.finds, resumed.longest_lived), (whole.finds, whole.longest_lived));
}

/// The expected values are lifelib's, which runs the mirror image of the soup that Catagolue shows.
#[test]
fn hexagonal_soups_and_codes_are_catagolues() {
    let soups = ["B2o/S2m34H", "Life"].map(|rule| under(rule).soup("k_test0", "C1").unwrap());
    let mirrored = soups[1].transformed(Transform::FlipLeftRight).unwrap();
    assert!(
        soups[0].at_origin().unwrap().symmetric_difference(&mirrored.at_origin().unwrap()).unwrap().bounds().is_none()
    );
    let known: [(&str, &[(i64, i64)]); 3] = [
        ("xp2_16", &[(-1, -1), (0, 0), (0, 1)]),
        ("xp2_16", &[(0, -1), (-1, 0), (0, 0)]),
        ("xq4_3oe", &[(-1, -2), (-1, -1), (1, -1), (1, 0), (0, 1), (1, 1), (0, 2)]),
    ];
    for (code, cells) in known {
        let object = under("B2o/S2m34H").empty().unwrap().with_cells(cells.iter().map(|&(x, y)| (x, y, 1))).unwrap();
        assert_eq!(object.identify().unwrap().apgcode.unwrap(), code);
    }
}

#[test]
fn a_haul_names_its_rule_as_catagolue_does() {
    for (rule, name) in [
        ("B2o/S2m34H", "b2os2m34h"),
        ("R5,C0,M1,S34..58,B34..45,NM", "r5b34t45s34t58"),
        ("R2,C4,M1,S6..9,B7..8,NM", "g4r2b7t8s6t9"),
    ] {
        let mut text = Vec::new();
        haul(&under(rule), "k_test", "C1", 0).write(&mut text).unwrap();
        assert!(String::from_utf8(text).unwrap().contains(&format!("\n@RULE {name}\n")), "{rule}");
    }
}

/// Counts objects by their definition, with no tiles, caches or codes. An object is the set of all its forms.
struct PlainCensus {
    /// The rule's births and survivals.
    rule: &'static str,
    states: usize,
}

type Forms = BTreeSet<States>;

impl PlainCensus {
    const LONGEST_PERIOD: usize = 64;

    fn history(&self, cells: &States) -> impl Iterator<Item = States> {
        std::iter::successors(Some(cells.clone()), |cells| Some(generations_step(cells, self.rule, self.states)))
    }

    fn period(&self, cells: &States) -> Option<usize> {
        self.history(cells)
            .skip(1)
            .take(Self::LONGEST_PERIOD)
            .position(|it| from_corner(&it) == from_corner(cells))
            .map(|it| it + 1)
    }

    fn forms(&self, object: &States) -> Forms {
        let images = |(x, y): (i64, i64)| [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)];
        let image =
            |cells: &States, which: usize| cells.iter().map(|(&cell, &state)| (images(cell)[which], state)).collect();
        let phases = self.history(object).take(self.period(object).unwrap());
        phases.flat_map(|cells| (0..8).map(move |which| from_corner(&image(&cells, which)))).collect()
    }

    /// `None` if it has not settled in time.
    fn objects(&self, soup: &States) -> Option<Vec<Forms>> {
        let mut stages = self.history(soup).step_by(100).take(5).take_while(|cells| cells.len() < 500);
        let ash = stages.find(|cells| self.history(cells).nth(12).is_some_and(|later| later.len() == cells.len()))?;
        let envelope: States = self.history(&ash).take(Self::LONGEST_PERIOD).flatten().collect();
        let in_area = |area: States| {
            ash.iter().filter(|(cell, _)| area.contains_key(cell)).map(|(&cell, &it)| (cell, it)).collect()
        };
        let (mut unsplit, mut objects): (Vec<States>, _) =
            (connected(&envelope, 2).into_iter().map(in_area).collect(), Vec::new());
        while let Some(whole) = unsplit.pop() {
            let (period, pieces) = (self.period(&whole)?, connected(&whole, 1));
            let halves = |choice: u32| {
                [0, 1].map(|half| {
                    (0..pieces.len()).filter(|at| choice >> at & 1 == half).flat_map(|at| pieces[at].clone()).collect()
                })
            };
            let evolve_apart = |[first, second]: &[States; 2]| {
                let mut phases =
                    self.history(&whole).zip(self.history(first).zip(self.history(second))).take(period + 1);
                phases.all(|(all, (a, b))| {
                    let together: States = a.clone().into_iter().chain(b.clone()).collect();
                    let islands = |cells: &States| connected(cells, 1).len();
                    together == all && islands(&a) + islands(&b) == islands(&all)
                }) && self.period(first).and(self.period(second)).is_some()
            };
            match (1..1 << (pieces.len().min(12) - 1)).map(halves).find(evolve_apart) {
                Some(halves) => unsplit.extend(halves),
                None => objects.push(self.forms(&whole)),
            }
        }
        Some(objects)
    }
}

fn from_corner(cells: &States) -> States {
    let (left, top) =
        (cells.keys().map(|cell| cell.0).min().unwrap_or(0), cells.keys().map(|cell| cell.1).min().unwrap_or(0));
    cells.iter().map(|(&(x, y), &state)| ((x - left, y - top), state)).collect()
}

fn connected(cells: &States, reach: i64) -> Vec<States> {
    let (mut unvisited, mut groups) = (cells.clone(), Vec::new());
    while let Some(first) = unvisited.pop_first() {
        let (mut frontier, mut group) = (vec![first], States::new());
        while let Some(((x, y), state)) = frontier.pop() {
            group.insert((x, y), state);
            let around = (-reach..=reach).flat_map(|dx| (-reach..=reach).map(move |dy| (x + dx, y + dy)));
            frontier.extend(around.filter_map(|cell| unvisited.remove_entry(&cell)));
        }
        groups.push(group);
    }
    groups
}

fn states_of(pattern: &Pattern) -> States {
    pattern.cells().map(|(x, y, state)| ((x.try_into().unwrap(), y.try_into().unwrap()), state)).collect()
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_search_agrees_with_a_plain_census(
        (name, rule, states) in prop::sample::select(&[
            ("B36/S125", "B36/S125", 2),
            ("B368/S245", "B368/S245", 2),
            ("B3/S2-i3", "B3/S2-i3", 2),
            ("23/36/3", "B36/S23", 3),
            ("23/38/4", "B38/S23", 4),
        ][..]),
        root in "k_[a-z]{6}",
    ) {
        let (plain, mut search) = (PlainCensus { rule, states }, SoupSearch::new(&under(name), &root, "C1").unwrap());
        let objects: Option<Vec<_>> = (0..3).map(|number| plain.objects(&states_of(&search.soup(number).unwrap()))).collect();
        prop_assume!(objects.is_some());
        let mut expected = BTreeMap::new();
        objects.into_iter().flatten().flatten().for_each(|forms| *expected.entry(forms).or_insert(0) += 1);

        search.run(3).unwrap();
        let finds = search.haul().unwrap().finds;
        let found = finds.iter().map(|find| (plain.forms(&states_of(&search.object(find).unwrap())), find.count));
        prop_assert_eq!(BTreeMap::from_iter(found), expected);
    }
}
