//! Editing under rules that differ from cell to cell, or from one generation to the next.

use super::*;

/// The future of some cells, from their own corner.
fn future(document: &Document) -> Cells {
    let corner = document.now.bounds().unwrap().corner();
    cells_of(&document.now.advanced(20u8).unwrap(), &corner)
}

fn edit(edit: Edit) -> Action {
    Action::Edit(edit)
}

fn soup_under(rule: &str) -> Document {
    document(&format!("x = 5, y = 4, rule = {rule}\n$b2obo$bo2bo$2b2o!"))
}

#[test]
fn a_move_or_a_paste_keeps_the_future_of_its_cells() {
    for rule in ["BBM", "Critters", "R1,C0,S3-5,B4,NL"] {
        let expected = future(&soup_under(rule));
        for (x, y) in [(1, 0), (0, -1), (3, 3), (2, 4)] {
            let mut moved = soup_under(rule);
            let before = moved.does([Action::SelectAll, Action::Copy]);
            assert_ne!(moved.does([edit(Edit::Move(Point::new(x, y)))]), before);
            assert_eq!(future(&moved), expected, "{rule}");
            let place = Edit::Place { corner: Point::new(x, y), mode: PasteMode::Or };
            moved.does([edit(Edit::ClearInside), Action::Paste, edit(place)]);
            assert_eq!(future(&moved), expected, "{rule}");
        }
    }
}

#[test]
fn a_paste_from_an_odd_generation_comes_into_step() {
    for (rule, is_advanced) in [("BBM", false), ("Critters", true), ("B3/S23|B2/S", true)] {
        let mut copied = soup_under(rule);
        copied.does([go_to(1), Action::SelectAll, Action::Copy, go_to(1 + u64::from(is_advanced))]);
        let (expected, place) = (future(&copied), Edit::Place { corner: Point::new(7, 2), mode: PasteMode::Or });
        copied.does([go_to(0), Action::SelectAll, edit(Edit::ClearInside), Action::Paste, edit(place)]);
        assert_eq!(future(&copied), expected, "{rule}");
    }
}

#[test]
fn a_turned_pattern_has_the_turned_future() {
    // A pulse goes round a loop of arrows, and another passes a crossing.
    let arrows = document("x = 7, y = 3, rule = Nobili32\nMIL2.P$J.LIMpAI$J2K2.L!");
    for start in [soup_under("BBM"), soup_under("Critters"), arrows] {
        for transform in [Transform::RotateClockwise, Transform::FlipTopBottom] {
            let (select, turn) = (Action::Select(Some(rectangle(-29, -30, 61, 60))), edit(Edit::Transform(transform)));
            let [mut first, mut last] = [(); 2].map(|()| alone(start.now.clone()));
            first.does([select.clone(), turn.clone(), go_to(6)]);
            last.does([go_to(6), select, turn]);
            assert!(
                first.now.has_same_cells(&last.now) && !first.now.has_same_cells(&start.now),
                "{}",
                start.now.rule()
            );
        }
    }
}

#[test]
fn flipped_triangles_have_the_flipped_future() {
    let populations = |document: &Document| [3u8, 6].map(|n| document.now.advanced(n).unwrap().population());
    for (width, height) in [(8, 8), (8, 9), (9, 8), (9, 9)] {
        for transform in [Transform::FlipLeftRight, Transform::FlipTopBottom] {
            let mut flipped = document("x = 6, y = 3, rule = R1,C0,S3-5,B4-5,NL\n2ob3o$4obo$b4o!");
            let (expected, before) =
                (populations(&flipped), flipped.does([Action::Select(Some(rectangle(-1, -2, width, height)))]));
            flipped.does([edit(Edit::Transform(transform))]);
            assert_eq!(populations(&flipped), expected, "{transform:?} in {width}x{height}");
            assert_eq!(flipped.does([edit(Edit::Transform(transform))]), before);
        }
    }
}

#[test]
fn a_reversible_rule_runs_back_from_any_cells() {
    for (rule, generation) in [("BBM", 0), ("Critters", 0), ("Critters", 1)] {
        let mut back = soup_under(rule);
        let cells = back.does([go_to(generation)]);
        // An odd number is rounded, or the cells would be out of step with all others.
        assert_ne!(back.does([Action::SelectAll, edit(Edit::Advance((-99).into()))]), cells);
        assert_eq!(back.does([go_to(generation + 100)]), cells, "{rule}");
    }
}
