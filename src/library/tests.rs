//! Every built-in pattern does what its entry claims, and collections list what they hold.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use num_bigint::{BigInt, BigUint};

use super::*;
use crate::built_in::{self, translation};
use crate::folders::Folders;
use crate::geometry::Point;
use crate::number::{parse_integer, parse_natural};
use crate::options::Options;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::testing::{Cells, cells_of, oracle, tree_of};

fn collections_in(home: &Path) -> Collections {
    Collections::of(&Folders { config: home.into(), data: home.into(), cache: home.into() })
}

fn after(pattern: &Pattern, generations: impl Into<BigUint>) -> Pattern {
    let mut later = pattern.clone();
    later.advance(generations).unwrap();
    later
}

/// The numbers in a claim such as "5 cells every 30 generations".
fn numbers<const COUNT: usize>(claim: &str) -> [BigInt; COUNT] {
    let numbers: Vec<_> =
        claim.split(' ').filter_map(|word| parse_integer(word.trim_matches(['(', ')', ','])).ok()).collect();
    numbers.try_into().unwrap()
}

fn natural(number: &BigInt) -> BigUint {
    number.to_biguint().unwrap()
}

/// How far `later` is from `pattern`, if it is the same cells.
fn displacement(pattern: &Pattern, later: &Pattern) -> Option<Point> {
    let by = &later.bounds()?.corner() - &pattern.bounds()?.corner();
    let moved = pattern.tree.translated(&by, &Progress::new()).unwrap();
    (moved == later.tree).then_some(by)
}

/// The cells that are connected to the one at (x, y).
fn object_at(cells: &Cells, x: BigInt, y: BigInt) -> Cells {
    let mut object = cells & &Cells::from([(x.try_into().unwrap(), y.try_into().unwrap())]);
    for _ in 0..4 {
        object = (0..9).flat_map(|way| cells & &oracle::moved(&object, way % 3 - 1, way / 3 - 1)).collect();
    }
    object
}

/// Whether a part recovers from one input, and from two that are at least `repeat_time` apart, but not from all closer
/// ones.
fn takes_inputs(pattern: &Pattern, repeat_time: u64) -> bool {
    const RECOVERED: u64 = 400;
    let later = |cells: &Cells, generations: u64| {
        let tree = tree_of(cells, &Point::default(), pattern.tree.store());
        cells_of(&after(&Pattern { tree, ..pattern.clone() }, generations).tree, &Point::default())
    };
    let whole = cells_of(&pattern.tree, &Point::default());
    let [x, y] = numbers(field(pattern, "Input").unwrap());
    let input = object_at(&whole, x, y);
    // A Herschel is taken away as it appears, as the next conduit would take it.
    let output = field(pattern, "Output").map(numbers).map(|[x, y, generation]| {
        let generation = u64::try_from(generation).unwrap();
        (generation, object_at(&later(&whole, generation), x, y))
    });
    // A Herschel settles into 24 cells at generation 128.
    let is_herschel = |cells: &Cells| later(cells, 128).len() == 24 && cells.len() == 7;
    let run = |delays: &[u64], end: u64| {
        let mut cells = &whole - &input;
        let mut toggled = Vec::new();
        for &delay in delays {
            // A glider comes from afar, and a Herschel is put in place.
            let (&(x, y), &(to_x, to_y)) = (input.first().unwrap(), later(&input, 4 * delay).first().unwrap());
            let from_afar = oracle::moved(&later(&input, 3 * delay), x - to_x, y - to_y);
            toggled.push(if is_herschel(&input) { (delay, input.clone()) } else { (0, from_afar) });
            toggled.extend(output.clone().map(|(generation, cells)| (generation + delay, cells)));
        }
        toggled.sort();
        let mut now = 0;
        for (generation, change) in toggled {
            (cells, now) = (&later(&cells, generation - now) ^ &change, generation);
        }
        later(&cells, end - now)
    };
    let (idle, once) = (run(&[], RECOVERED), run(&[0], RECOVERED));
    let period = (1..).find(|&period| later(&idle, period) == idle).unwrap();
    let takes_two = |delay: u64| run(&[0, delay], RECOVERED + delay) == &once | &later(&once, delay);
    let gliders = &once - &idle;
    idle.is_subset(&once)
        && later(&gliders, 101).len() == gliders.len()
        && later(&gliders, 100).is_disjoint(&gliders)
        && output.as_ref().is_none_or(|(_, cells)| is_herschel(cells))
        && (0..5).all(|more| takes_two(repeat_time + more * period))
        && (period > 1 || !(1..repeat_time).rev().all(takes_two))
}

fn holds(pattern: &Pattern, key: &str, claim: &str) -> Option<bool> {
    let population = |generation: &BigInt| BigInt::from(after(pattern, natural(generation)).population());
    Some(match key {
        "Period" => {
            let [period] = numbers(claim);
            let [x, y] = field(pattern, "Moves").map_or([0.into(), 0.into()], numbers);
            let period = u64::try_from(period).unwrap();
            let moves = Some(Point { x, y });
            let repeats_after = |generations: u64| displacement(pattern, &after(pattern, generations)) == moves;
            let returns_early = |part: u64| {
                period.is_multiple_of(part)
                    && (displacement(pattern, &after(pattern, part)) == Some(Point::default())
                        || pattern.rule.grid().is_none() && displacement(pattern, &after(pattern, part)).is_some())
            };
            repeats_after(period) && !(1..period).any(returns_early)
        }
        "Gains" => {
            let [cells, period] = numbers(claim);
            [40_000, 1 << 20].iter().all(|&start| population(&(&period + start)) - population(&start.into()) == cells)
        }
        "Settles" => {
            // From then on the population repeats with a period that divides 6, and not sooner.
            let [generation] = numbers(claim);
            let repeats = |at: BigInt| population(&at) == population(&(at + 6_000_000));
            (0..12).all(|later| repeats(&generation + later)) && !repeats(&generation - 1)
        }
        "Dies" => {
            let [generation] = numbers(claim);
            population(&generation) == 0.into() && population(&(generation - 1)) > 0.into()
        }
        "Reaches" => {
            let [cells, generation] = numbers(claim);
            population(&generation) == cells
        }
        // tests/machines.rs proves that metafied patterns run as the plain ones do.
        "Metafied" => pattern.population() > BigUint::from(u64::MAX),
        "Repeat time" => takes_inputs(pattern, numbers::<1>(claim)[0].clone().try_into().unwrap()),
        _ => return None,
    })
}

#[test]
fn every_built_in_pattern_proves_its_claims() {
    let mut names = Vec::new();
    for (_, name, text) in built_in::all() {
        let pattern = Options::new().memory_limit(1 << 30).load(|it| open::read_built_in(it, text)).unwrap().pattern;
        let claims = pattern.comments().filter_map(|comment| comment.split_once(": "));
        let proofs: Vec<bool> = claims.filter_map(|(key, claim)| holds(&pattern, key, claim)).collect();
        assert!(!proofs.is_empty() && !proofs.contains(&false), "{name}: {proofs:?}");
        assert!(field(&pattern, "Jump").is_none_or(|number| parse_natural(number).is_ok()), "{name}");
        assert_eq!(built_in::find(name), Some(text), "{name} is hidden by another of the same name");
        names.push(name);
    }
    assert!(names.len() >= 150);
}

#[test]
fn names_are_forgiving_and_a_near_miss_is_suggested() {
    let open = |name: &str| {
        Options::new().load(|loader| open(loader, Path::new(name))).map(|loaded| loaded.pattern.population())
    };
    assert_eq!(open("Gosper glider gun").unwrap(), 36u8.into());
    for typo in ["gospr-glider-gun", "gosper gun"] {
        assert!(open(typo).unwrap_err().to_string().contains("Did you mean gosper-glider-gun"), "{typo}");
    }
}

#[test]
fn folders_and_archives_are_listed_searched_and_opened_despite_bad_files() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("mine");
    fs::create_dir_all(folder.join("deep")).unwrap();
    fs::write(folder.join("deep/a.cells"), "!Name: Zebedee\n!Author: Quux\nOOO").unwrap();
    fs::write(folder.join("broken.zip"), "no archive").unwrap();
    let mut zip = zip::ZipWriter::new(File::create(folder.join("all.zip")).unwrap());
    for (name, text) in [
        ("x/bad.rle", "x = 1, y = 1\n%"),
        ("x/good.rle", "#C by quux\nx = 2, y = 1, rule = B2/S\n2o!"),
        ("read.me", ""),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();

    let collections = collections_in(home.path());
    collections.add(&folder).unwrap();
    let mut entries = Vec::new();
    index(Some(&collections), &Progress::new(), &mut |entry| entries.push(entry)).unwrap();
    entries.retain(|entry| entry.category.starts_with("mine"));
    let listed: Vec<_> =
        entries.iter().map(|entry| (entry.category.as_str(), entry.title.as_str(), entry.error.is_some())).collect();
    let zipped = "mine / all.zip / x";
    assert_eq!(
        listed,
        [
            (zipped, "bad.rle", true),
            (zipped, "good.rle", false),
            ("mine / broken.zip", "broken.zip", true),
            ("mine / deep", "Zebedee", false)
        ]
    );
    assert_eq!(
        ["QUUX", "quux b2/s", "zeb"].map(|query| Entry::search(&entries, query)),
        [vec![3, 1], vec![1], vec![3]]
    );
    assert_eq!(
        Options::new().load(|loader| open(loader, Path::new(&entries[1].name))).unwrap().pattern.population(),
        2u8.into()
    );

    collections.remove(&folder).unwrap();
    assert!(collections.added().unwrap().is_empty() && folder.exists());
}

/// The sample is as the first release wrote it, and must load for ever.
#[test]
fn a_version_1_list_of_collections_loads() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("library.json"), include_str!("../../tests/samples/library-version-1.json")).unwrap();
    let collections = collections_in(home.path());
    assert_eq!(collections.added().unwrap(), [Path::new("/patterns/all.zip")]);
}

#[test]
fn the_index_is_kept_between_runs_until_a_file_or_its_rule_changes() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("mine");
    let collections = collections_in(home.path());
    // A file that was changed just now is never cached.
    let write = |name: &str, text: &str| {
        let mut file = File::create(folder.join(name)).unwrap();
        file.write_all(text.as_bytes()).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(text.len() as u64)).unwrap();
    };
    let found = |query: &str| {
        let mut entries = Vec::new();
        index(Some(&collections), &Progress::new(), &mut |entry| entries.push(entry)).unwrap();
        entries.retain(|entry| entry.category == "mine" && entry.error.is_none());
        Entry::search(&entries, query).into_iter().map(|index| entries[index].title.clone()).collect::<Vec<_>>()
    };
    let edit_cache = |from: &str, to: &str| {
        let text = fs::read_to_string(&collections.cache_file).unwrap();
        assert!(text.contains(from), "{from}");
        fs::write(&collections.cache_file, text.replace(from, to)).unwrap();
    };
    fs::create_dir(&folder).unwrap();
    collections.add(&folder).unwrap();
    write("a.rle", "#N Alpha\n#C plugh\no!");
    write("b.rle", "#N Beta\nx = 1, y = 1, rule = Drip\no!");
    assert_eq!(found(""), ["Alpha"]);

    // Reading any file again would replace the cache.
    File::options().write(true).open(&collections.cache_file).unwrap().set_modified(UNIX_EPOCH).unwrap();
    assert_eq!(found("plugh"), ["Alpha"]);
    assert_eq!(fs::metadata(&collections.cache_file).unwrap().modified().unwrap(), UNIX_EPOCH);
    for (from, to) in [("\"Alpha\"", "\"Alpho\""), ("\"version\":2", "\"version\":3"), ("{", "")] {
        edit_cache(from, to);
        assert_eq!(found(""), ["Alpha"]);
        assert!(fs::read_to_string(&collections.cache_file).unwrap().contains(from), "{from}");
    }

    write("a.rle", "#N Another\no!");
    assert_eq!(found(""), ["Another"]);
    if cfg!(unix) {
        // The length and the time of modification stay the same.
        write("a.rle", "#N Altered\no!");
        assert_eq!(found(""), ["Altered"]);
    }
    fs::remove_file(folder.join("a.rle")).unwrap();
    write("Drip.rule", "@RULE Drip\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n");
    assert_eq!(found(""), ["Beta"]);
}

#[test]
fn collections_that_are_added_at_once_are_all_kept() {
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for number in 0..12 {
            let folder = home.path().join(number.to_string());
            let collections = collections_in(home.path());
            fs::create_dir(&folder).unwrap();
            scope.spawn(move || collections.add(&folder).unwrap());
        }
    });
    assert_eq!(collections_in(home.path()).added().unwrap().len(), 12);
}

#[test]
fn a_damaged_list_is_set_aside_and_a_newer_one_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let list = home.path().join("library.json");
    let collections = collections_in(home.path());
    for (number, damaged) in (1..).zip([&b""[..], b"{\"version\": 1, \"coll", b"\xff\0", b"{\"version\": 1}"]) {
        fs::write(&list, damaged).unwrap();
        assert!(collections.added().unwrap_err().to_string().contains("it is damaged"));
        let kept = format!("library.damaged-{number}.json");
        assert!(collections.add(home.path()).unwrap().unwrap().to_string().ends_with(&kept));
        assert_eq!(fs::read(home.path().join(kept)).unwrap(), damaged);
        assert_eq!(collections.added().unwrap(), [home.path()]);
    }
    fs::write(&list, "{\"version\": 2}").unwrap();
    assert!(collections.add(home.path()).unwrap_err().to_string().contains("newer lifescope"));
    assert_eq!(fs::read_to_string(list).unwrap(), "{\"version\": 2}");
}

#[test]
fn every_built_in_pattern_is_in_chinese_with_all_its_claims_and_can_be_found_so() {
    let mut entries = Vec::new();
    index(None, &Progress::new(), &mut |entry| entries.push(entry)).unwrap();
    let claims = |text: String| text.lines().skip(1).filter(|line| line.split(':').next().unwrap().len() < 12).count();
    let english_claims = Vec::from_iter(entries.iter().map(|entry| claims(entry.prose())));
    crate::locale::Language::Chinese.during(|| {
        for (entry, count) in entries.iter().zip(english_claims) {
            assert!(translation::part(&entry.name, &entry.title, "").is_some(), "{}", entry.name);
            assert!(!entry.prose().is_ascii() && entry.prose().lines().count() == 1 + count, "{}", entry.prose());
        }
        let gun = &entries[Entry::search(&entries, "高斯帕滑翔机枪")[0]];
        assert!(gun.name == "gosper-glider-gun" && gun.prose().ends_with("每 30 代 5 个细胞"));
        assert_eq!(translation::claim("Moves: (-1, 2)").unwrap(), "位移：(-1, 2)");
        assert_eq!([shown_title("Block"), shown_title("My block")], ["方块", "My block"]);
    });
}

#[test]
fn every_stop_of_a_built_in_tour_is_in_both_languages() {
    let open = |(_, _, text)| Options::new().memory_limit(16 << 20).read(text).unwrap().script();
    let stops = Vec::from_iter(built_in::all().map(open).flat_map(|script| script.bookmarks.clone()));
    assert!(stops.len() > 30);
    for stop in stops {
        let english = stop.shown_name_and_caption(|_| None);
        let chinese = crate::locale::Language::Chinese.during(|| stop.shown_name_and_caption(|_| None));
        assert!(english.iter().all(|it| !it.is_empty()) && chinese.iter().all(|it| !it.is_ascii()), "{english:?}");
    }
}
