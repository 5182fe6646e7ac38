//! Each family of rules, by each method, against its definition.

use fastrand::Rng;

use super::*;
use crate::store::Store;
use crate::testing::families::{Definition, FAMILIES, Grid, SHAPES, States, ranged};

pub fn tree_with(states: &States, store: &std::sync::Arc<Store>) -> Tree {
    let cells = states.iter().map(|(&(x, y), &state)| Cell { place: [x, y], state });
    Tree::from_cells(store, cells, &Point::default(), &Progress::new()).unwrap()
}

/// Steps flat from the start, and HashLife alone if it suits the rule and there is no grid.
#[track_caller]
fn assert_both_methods_follow(definition: &Definition, grid: Grid, soup: &States, start: u64, steps: [u64; 2]) {
    let (rule, store): (Rule, _) = (format!("{}{}", definition.text, grid.suffix()).parse().unwrap(), store());
    assert_eq!(rule.to_string().parse().ok(), Some(rule.clone()));
    let (tree, progress) = (tree_with(soup, &store), Progress::new());
    let [mut flat, mut hashed] = [(); 2].map(|()| Engine::new(&tree, &rule, &start.into()));
    flat.switch_to_tiles(true, &mut JumpPlan::new(&start.into(), 4096u32.into()), &progress).unwrap();
    let (mut states, mut now) = (soup.clone(), start);
    for step in steps {
        (states, now) = (definition.advance(&states, grid, now..now + step), now + step);
        let expected = tree_with(&states, &store);
        assert_eq!(tree_after(&mut flat, step), expected, "{rule}, flat");
        assert_eq!((flat.population(), flat.bounds()), (expected.population(), expected.bounds()), "{rule}");
        if hashed.hashlife.suits_rule() && rule.grid().is_none() {
            let mut plan = JumpPlan::new(&hashed.generation, step.into());
            plan.may_step_flat = false;
            while hashed.generation < plan.goal {
                open::advance(&mut hashed, &plan.goal.clone(), &mut plan, &progress).unwrap();
            }
            assert_eq!(hashed.tree(&progress).unwrap(), expected, "{rule}, hashed");
        }
    }
}

/// A random grid that suits the definition's family and reach, and a soup on it.
fn grid_and_soup(definition: &Definition, random: &mut Rng) -> (Grid, States) {
    let is_margolus = definition.text.starts_with('M');
    let [width, height] = [(); 2].map(|()| {
        let side = [random.i64(0..12), random.i64(60..70)][usize::from(random.u8(..4) == 0)] + 2 * definition.reach;
        side + i64::from(is_margolus) * (side % 2)
    });
    match random.u8(..4) {
        0 => (Grid::Plane(width, height), definition.soup([width, height], random)),
        1 => (Grid::Torus(width, height), definition.soup([width, height], random)),
        _ => (Grid::Open, definition.soup([21, 18], random)),
    }
}

proptest! {
    #![proptest_config(seeded(240))]

    #[test]
    fn every_family_follows_its_definition(
        family in 0..FAMILIES,
        seed: u64,
        start in 0u64..2,
        steps in [1u64..4, 1u64..12],
    ) {
        let random = &mut Rng::with_seed(seed);
        let definition = Definition::random(family, random);
        let (grid, soup) = grid_and_soup(&definition, random);
        assert_both_methods_follow(&definition, grid, &soup, start, steps);
    }
}

/// The longer ranges have other stencils, wider sums and larger regions.
#[test]
fn every_neighbourhood_is_counted_exactly_at_short_and_long_ranges() {
    let random = &mut Rng::with_seed(1);
    for (shape, longest) in (0..SHAPES.len()).flat_map(|shape| [2, 4, 8, 8, 20].map(|longest| (shape, longest))) {
        let definition = ranged(shape, longest, random);
        let (grid, soup) = grid_and_soup(&definition, random);
        assert_both_methods_follow(&definition, grid, &soup, random.u64(..2), [1, if longest > 8 { 1 } else { 3 }]);
    }
}

/// Under B1, each lone cell is replaced by its neighbourhood.
#[test]
fn two_cells_make_two_whole_neighbourhoods_at_the_longest_range() {
    let cells = [(-3, 7), (1500, -900)].into();
    for (rule, size) in
        [("R500,C0,S,B1", 1001u32 * 1001 - 1), ("R500,C0,S,B1,NN", 2 * 500 * 501), ("R500,C0,S,B1,N*", 8 * 500)]
    {
        let later =
            tree_after(&mut engine_for(&tree_of(&cells, &Point::default(), &store_with(256 << 20, 2)), rule), 1u8);
        assert_eq!(later.population(), (2 * size).into(), "{rule}");
    }
}

/// Copies of one soup that are too far apart to meet need the oracle only once. They lie differently in their nodes.
#[test]
fn every_family_is_exact_on_several_threads_under_a_tight_limit() {
    const GENERATIONS: u64 = 12;
    let (random, progress) = (&mut Rng::with_seed(2), Progress::new());
    for family in 0..FAMILIES {
        let definition = Definition::random(family, random);
        let (soup, rule) = (definition.soup([70, 70], random), definition.text.parse().unwrap());
        let apart = 2 * (36 + GENERATIONS as i64 * definition.reach) / 16 * 16 + 18;
        let copies = |states: &States, store| {
            let corners = (0..81).map(|copy| (copy % 9 * apart, copy / 9 * apart));
            let copy = |(left, top)| states.iter().map(move |(&(x, y), &state)| ((left + x, top + y), state));
            tree_with(&corners.flat_map(copy).collect(), &store)
        };
        let expected = copies(&definition.advance(&soup, Grid::Open, 0..GENERATIONS), store());

        let mut flat = flat_engine_for(&copies(&soup, store_with(64 << 20, 3)), &definition.text);
        let later = despite_cancelling(|progress| {
            flat.advance(GENERATIONS - &flat.generation, progress)?;
            flat.tree(progress)
        });
        assert!(later == expected, "{rule}");

        // The memory limit doubles until it is enough, so the run that succeeds is a tight one.
        let mut hashlife = HashLife::new(&rule);
        let mut limits = (0..).map(|doublings| 200_000 << doublings);
        let within = |limit| {
            let start = Tree::empty(&store_with(limit, 3)).blend(&copies(&soup, store()), Blend::Or, &progress).ok()?;
            hashed_by(&mut hashlife, &start, GENERATIONS, &progress).ok()
        };
        if HashLife::new(&rule).suits_rule() {
            let later = limits.find_map(within).unwrap();
            assert!(later == expected, "{rule}");
            assert!(later.store().pool().is_started() && later.store().collections() > 0, "{rule}");
        }
    }
}

/// The populations and sums of states are Golly's.
#[test]
fn a_fixed_pattern_reaches_gollys_counts() {
    let shapes = "M671 N505 C374 2396 B747 D753 +702 X1073 *615 #690 H544 A789 3868 L749".split(' ');
    let shapes = shapes.map(|it| (format!("R3,C2,S3-6,B4-5,N{}", &it[..1]), [it[1..].parse().unwrap(); 2]));
    let others = [
        ("R3,C2,S60-120,B80-110,NG", [221; 2]),
        ("R1,C2,S2-6,B3,5,NW12345A701", [318; 2]),
        ("R2,C2,S2-5,B3,6,N@A91C37", [1016; 2]),
        ("LifeSuper", [1024, 4208]),
        ("LifeInvestigator", [1296, 7054]),
        ("JvN29", [937, 13_827]),
        ("Nobili32", [1046, 16_304]),
        ("Hutton32", [1028, 16_277]),
    ];
    for (rule, counts) in shapes.chain(others.map(|(rule, counts)| (rule.into(), counts))) {
        let count = rule.parse::<Rule>().unwrap().state_count() as i64;
        let state = |(x, y): (i64, i64)| match (x.pow(3) + 7 * y * y + 5 * x * y + x) % 101 {
            hash if count == 2 => u8::from(hash < 40),
            hash => (hash % count) as u8 * u8::from(hash < 2 * count),
        };
        let states = (0..1600).map(|index| (index % 40, index / 40)).map(|place| (place, state(place)));
        let start = tree_with(&states.filter(|it| it.1 != 0).collect(), &store());
        let cells = tree_after(&mut engine_for(&start, &rule), 5u8).cells(&Point::default(), u64::MAX).unwrap();
        assert_eq!([cells.len(), cells.iter().map(|cell| usize::from(cell.state)).sum()], counts, "{rule}");
    }
}

/// A table that makes more distinct patches than can be numbered, so that all are forgotten on the way.
#[test]
fn a_chaotic_table_is_hashed_as_it_is_stepped_flat() {
    let transition = |case: u32| {
        let [a, b, c, d, e] = [1, 5, 25, 125, 625].map(|place| case / place % 5);
        format!("{a}{b}{c}{d}{e}{}\n", (a + b + 2 * c + d * e + e) % 5)
    };
    let table: String = (0..3125).map(transition).collect();
    let file = format!("@RULE Sum\n@TABLE\nn_states:5\nneighborhood:vonNeumann\nsymmetries:none\n{table}");
    let (rule, soup, progress) = (Rule::from_file("Sum", &file).unwrap(), soup_in(&store(), 200, 1), Progress::new());
    let mut flat = Engine::new(&soup, &rule, &BigUint::ZERO);
    flat.switch_to_tiles(true, &mut JumpPlan::new(&BigUint::ZERO, 4096u32.into()), &progress).unwrap();
    assert_eq!(hashed_by(&mut HashLife::new(&rule), &soup, 61u8, &progress).unwrap(), tree_after(&mut flat, 61u8));
}

/// The few signals cross the borders of tiles and the grid's edges, and most cells are skipped.
#[test]
fn a_table_follows_its_changes_across_every_kind_of_edge() {
    let (random, progress) = (&mut Rng::with_seed(3), Progress::new());
    let grids = ["P130,70", "T128,64", "T130+7,70", "K130*,70", "K70,130*+1", "C67,130", "S70", "T0,70"];
    for (rule, grid) in ["WireWorld", "JvN29"].into_iter().flat_map(|rule| grids.map(|grid| (rule, grid))) {
        let text = format!("{rule}:{grid}");
        let rule: Rule = text.parse().unwrap();
        let (grid, last) = (*rule.grid().unwrap(), rule.last_state());
        let [columns, rows] = [0, 1].map(|axis| grid.range(axis).unwrap_or(-70..70));
        let mut states = States::new();
        for place in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            match random.u16(..600) {
                0..3 => _ = states.insert(place, random.u8(1..=last)),
                3..250 => _ = states.insert(place, if last == 3 { 3 } else { random.u8(9..13) }),
                _ => {}
            }
        }
        let mut tree = tree_with(&states, &store());
        let (mut flat, mut hashed) = (flat_engine_for(&tree, &text), engine_for(&tree, &text));
        for generation in 0..20 {
            bounded::step_as_tree(&mut hashed, &tree, &grid, &progress).unwrap();
            tree = hashed.tree(&progress).unwrap();
            assert_eq!(tree_after(&mut flat, 1u8), tree, "{text} from {generation}");
        }
        assert_eq!(flat.method(), Method::Flat);
    }
}

#[test]
fn a_range_that_cannot_be_hashed_skips_cycles_and_says_when_it_cannot_fit() {
    let rule = "R10,C0,S,B1-440:T30,30";
    let (cell, far) = (tree_of(&[(3, 4)].into(), &Point::default(), &store()), BigUint::from(10u8).pow(30));
    assert_eq!(tree_after(&mut engine_for(&cell, rule), far + 1u8), tree_after(&mut engine_for(&cell, rule), 41u8));

    let small = tree_of(&[(0, 0)].into(), &Point::default(), &store_with(2 << 20, 1));
    let grown = engine_for(&small, "R40,C0,S0-6560,B1-6560").advance(1000u32, &Progress::new());
    assert!(matches!(grown, Err(Error::OutOfMemory { .. })), "{grown:?}");
    let wide = tree_of(&[(0, 0), (1 << 60, 0)].into(), &Point::default(), &store());
    let error = engine_for(&wide, "R9,C0,S,B1").advance(1u8, &Progress::new()).unwrap_err();
    assert!(error.to_string().ends_with("less than 2^59 cells across"), "{error}");
}
