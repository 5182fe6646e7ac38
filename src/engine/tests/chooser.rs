//! The automatic choice of method against each method alone, by counted work.

use super::*;
use crate::testing::streams::passing_streams;

/// An ant that turns right on a dark cell and left on a lit one, twice each. It never builds a road.
fn turmite() -> Rule {
    // A state is a colour from 0 to 3, plus 4 times one more than the ant's heading, which counts clockwise from north.
    let leaving = |heading: u8| {
        let goes = |colour: u8, ant: u8| (ant + [3, 3, 1, 1][usize::from(colour)]) % 4 == heading;
        let ants = (4..20).filter(|state| goes(state % 4, state / 4 - 1));
        ants.map(|state| state.to_string()).collect::<Vec<_>>().join(",")
    };
    let any = (0..20).map(|state| state.to_string()).collect::<Vec<_>>().join(",");
    let mut table: String = ["a", "b", "c", "d"].map(|name| format!("var {name}={{{any}}}\n")).concat();
    for heading in 0..4u8 {
        table += &format!("var go{heading}={{{}}}\n", leaving(heading));
        let mut around = ["a", "b", "c", "d"].map(String::from);
        around[usize::from((heading + 2) % 4)] = format!("go{heading}");
        (0..4).for_each(|colour| table += &format!("{colour},{},{}\n", around.join(","), 4 * heading + 4 + colour));
    }
    (4..20).for_each(|state| table += &format!("{state},a,b,c,d,{}\n", (state + 1) % 4));
    let file = format!("@RULE Ant\n@TABLE\nn_states:20\nneighborhood:vonNeumann\nsymmetries:none\n{table}");
    Rule::from_file("Ant", &file).unwrap()
}

/// The cost of a jump by one method, or by the automatic choice. Returns infinity once it has passed `most`.
fn cost_by(method: Option<Method>, (tree, rule): &(Tree, Rule), generations: u64, most: f64) -> f64 {
    let progress = Progress::new();
    // A store of its own has no results from another run.
    let tree = Tree::empty(&store_with(1 << 30, 1)).blend(tree, Blend::Or, &progress).unwrap();
    let (mut engine, goal) = (Engine::new(&tree, rule, &BigUint::ZERO), BigUint::from(generations));
    let mut plan = JumpPlan::new(&BigUint::ZERO, goal.clone());
    match method {
        None => engine.advance(generations, &progress).unwrap(),
        Some(Method::Flat) => {
            engine.switch_to_tiles(true, &mut plan, &progress).unwrap();
            let Form::Tiles(flat, _) = &mut engine.cells else { unreachable!() };
            while engine.generation < goal && flat.cost() < most {
                engine.generation += flat.advance((&goal - &engine.generation).try_into().unwrap(), &progress);
            }
            engine.cost += flat.cost();
        }
        Some(hashed) => {
            let empty = Tree::empty(tree.store());
            let second_half = (hashed == Method::StreamLife).then_some(&empty);
            let request = StepRequest { second_half, ..StepRequest::new(&tree, &goal, &progress) };
            let outcome = engine.hashlife.step(&request, &mut |work, _| work.cost() > most).unwrap();
            return if let Outcome::Finished { work, .. } = outcome { work.cost() } else { f64::INFINITY };
        }
    }
    if engine.generation == goal { engine.cost } else { f64::INFINITY }
}

#[test]
fn the_automatic_choice_costs_at_most_one_and_a_half_times_the_best_method() {
    let built_in = |name: &str| {
        let pattern = Pattern::open(format!("{}/patterns/{name}.rle", env!("CARGO_MANIFEST_DIR"))).unwrap();
        (pattern.tree, pattern.rule)
    };
    let soup = |side, rule: &str| (soup_in(&store(), side, 1), rule.parse().unwrap());
    let streams = |apart| (tree_of(&passing_streams(1500, apart), &Point::default(), &store()), Rule::default());
    let ant = Tree::from_cells(&store(), [Cell { place: [0, 0], state: 4 }], &Point::default(), &Progress::new());
    let cases = [
        ("gun", built_in("guns/gosper-glider-gun"), [30_000, 1 << 40]),
        ("spacefiller", built_in("showpieces/spacefiller"), [3000, 1_000_000_000]),
        ("puffer", built_in("puffers-and-rakes/puffer-train"), [4000, 1_000_000]),
        ("methuselah", built_in("methuselahs/acorn"), [5000, 1 << 30]),
        ("replicator", built_in("other-rules/highlife-replicator"), [5000, 1 << 24]),
        ("loops", built_in("self-builders/langtons-loops"), [1000, 30_000]),
        ("large soup", soup(700, "Life"), [600, 4000]),
        ("explosion", soup(32, "B2/S"), [600, 1500]),
        ("isotropic soup", soup(400, "B3/S2-i34q"), [500, 100_000]),
        ("Generations soup", soup(300, "345/2/4"), [300, 600]),
        ("turmite", (ant.unwrap(), turmite()), [30_000, 300_000]),
        ("distant streams", streams(70), [64, 1 << 17]),
        ("close streams", streams(22), [64, 1 << 17]),
    ];
    let (mut winners, mut failures) = (Vec::new(), Vec::new());
    for (name, start, generations) in cases.iter().flat_map(|(name, start, jumps)| jumps.map(|it| (name, start, it))) {
        let automatic = cost_by(None, start, generations, f64::INFINITY);
        let suits = |method: &Method| *method != Method::StreamLife || start.1.is_life_like();
        let methods = [Method::HashLife, Method::Flat, Method::StreamLife].into_iter().filter(suits);
        let costs = methods.map(|method| (cost_by(Some(method), start, generations, automatic), method));
        let (best, method) = costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        winners.push(method);
        if automatic > 1.5 * best {
            failures.push(format!("{name} to {generations}: {:.2} times {method:?}", automatic / best));
        }
    }
    assert_eq!(failures, [""; 0]);
    assert!([Method::HashLife, Method::Flat, Method::StreamLife].iter().all(|method| winners.contains(method)));
}
