//! Trees of different stores, against sets of cells.

use proptest::prelude::*;

use super::*;
use crate::progress::Progress;
use crate::testing::{cells_of, seeded, soup_in, store, strategies, tree_of};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn trees_of_two_stores_combine_and_compare_by_their_cells(
        a in strategies::any_soup(),
        b in strategies::any_soup(),
    ) {
        let (origin, other_store) = (Point::new(-1i64 << 40, 3), store());
        // Other nodes go into one store first, so that equal handles mean different things in the two stores.
        let _earlier = soup_in(&other_store, 100, 1);
        let (first, second) = (tree_of(&a, &origin, &store()), tree_of(&b, &origin, &other_store));
        let cases = [(Blend::Or, &a | &b), (Blend::And, &a & &b), (Blend::Xor, &a ^ &b), (Blend::Minus, &a - &b)];
        for (blend, cells) in cases {
            let blended = first.blend(&second, blend, &Progress::new()).unwrap();
            prop_assert_eq!(&cells_of(&blended, &origin), &cells);
            prop_assert!(Arc::ptr_eq(blended.store(), first.store()));
            prop_assert_eq!(blended == second, cells == b);
            prop_assert_eq!(blended, tree_of(&cells, &origin, &other_store));
        }
    }
}

#[test]
fn states_are_copied_and_compared_across_stores() {
    let progress = Progress::new();
    let dot = |state| Tree::empty(&store()).with_cells(&[Point::new(5, -9)], state, &progress).unwrap();
    let copy = Tree::empty(&store()).blend(&dot(200), Blend::Or, &progress).unwrap();
    assert_eq!((copy.state(&Point::new(5, -9)), copy.store().has_multistate_nodes()), (200, true));
    assert!(copy == dot(200) && copy != dot(201) && copy != dot(1));
}

#[test]
fn a_fingerprint_depends_only_on_the_shape_and_its_orientation() {
    use crate::{Options, Transform};
    let soup = Options::new().soup("fingerprint", "C1").unwrap().with_rule("/2/5".parse().unwrap()).unwrap();
    let pattern = soup.advanced(20u8).unwrap().union(&soup.translated(1i128 << 90, -77).unwrap()).unwrap();
    let fingerprints = pattern.tree.fingerprints();
    assert_eq!(std::collections::BTreeSet::from(fingerprints).len(), 8);
    for (transform, fingerprint) in Transform::ALL.into_iter().zip(fingerprints) {
        let image = pattern.transformed(transform).unwrap().translated(-12345, 1i128 << 70).unwrap();
        assert_eq!(image.tree.fingerprints()[0], fingerprint, "{transform:?}");
    }
}
