//! The actions that circuits and syntheses are built with.

use lifescope::analysis::Repetition;
use lifescope::library::installed_rules;

use super::*;

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const DRIP: &str = "@RULE Drip\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n";

fn holding(cells: &Cells) -> Document {
    let mut pattern = Options::new().memory_limit(256 << 20).empty().unwrap();
    pattern = pattern.with_cells(cells.iter().map(|&(x, y)| (x, y, 1))).unwrap();
    alone(pattern)
}

fn at(x: i64, y: i64, picture: &str) -> Cells {
    oracle::moved(&oracle::drawn(picture), x, y)
}

fn life(cells: &Cells, generations: u64) -> Cells {
    oracle::advance(cells, "B3/S23", generations)
}

fn advance(generations: impl Into<BigInt>) -> Action {
    Action::Edit(Edit::Advance(generations.into()))
}

#[test]
fn ships_and_oscillators_go_back_any_distance_and_come_forward_to_the_same_cells() {
    let parts = [
        at(0, 0, ".o. ..o ooo"),
        at(7, 1, "o.. o.o oo."),
        at(2, 9, "ooo o.. .o."),
        at(-60, 4, "...o.. .o...o o..... o....o ooooo."),
        at(-200, 60, "..o....o.. oo.oooo.oo ..o....o.."),
    ];
    let cells: Cells = parts.into_iter().flatten().collect();
    // Further back, the middleweight ship would be among the gliders.
    for generations in [1, 2, 3, 15, 50] {
        let past = holding(&cells).does([Action::SelectAll, advance(-generations)]);
        assert_eq!(life(&past, generations as u64), cells, "{generations}");
        assert_ne!(past, cells);
    }
    let far = document(GLIDER).does([Action::SelectAll, advance(-4_000_000_000_000i64)]);
    assert_eq!(far, at(-1_000_000_000_000, -1_000_000_000_000, ".o. ..o ooo"));
}

#[test]
fn cells_with_no_sure_past_are_refused() {
    let mut acorn = document(ACORN);
    acorn.does([Action::SelectAll]);
    assert!(acorn.refuses(advance(-1)).contains("only objects that repeat"));
    let mut beyond_a_block = holding(&(&at(20, 20, ".o. ..o ooo") | &at(0, 0, "oo oo")));
    beyond_a_block.does([Action::SelectAll]);
    assert!(beyond_a_block.refuses(advance(-160)).contains("would have met"));
    let mut beyond_a_wall = document("x = 13, y = 13, rule = LifeHistory\n5F10$11.A$12.A$10.3A!");
    assert_eq!(beyond_a_wall.does([Action::SelectAll, advance(-4)]), &at(0, 0, "ooooo") | &at(9, 9, ".o. ..o ooo"));
    assert!(beyond_a_wall.refuses(advance(-80)).contains("would have met"));
    let mut torus = document("#CXRLE Pos=0,0\nx = 3, y = 3, rule = B3/S23:T40,40\nbo$2bo$3o!");
    let outside = |generations: i32| Action::Edit(Edit::AdvanceOutside(generations.into()));
    assert_eq!(torus.does([Action::Select(Some(rectangle(9, 9, 1, 1))), outside(-4)]), at(-1, -1, ".o. ..o ooo"));
    assert_eq!(torus.does([outside(-96)]), at(15, 15, ".o. ..o ooo"));
    let mut walled = document("#CXRLE Pos=0,0\nx = 3, y = 3, rule = B3/S23:P40,40\nbo$2bo$3o!");
    walled.does([Action::Select(Some(rectangle(9, 9, 1, 1)))]);
    assert!(walled.refuses(outside(-100)).contains("edge"));
}

#[test]
fn a_paste_goes_back_and_the_outside_goes_forward() {
    let mut document = holding(&at(0, 0, "ooo"));
    document.group.clipboard.lock().set_text(GLIDER);
    let place = Action::Edit(Edit::Place { corner: Point::new(20, 0), mode: PasteMode::Or });
    let glider = &document.does([Action::Paste, advance(-3), place]) - &at(0, 0, "ooo");
    let later = life(&glider, 3);
    let (x, y) = *later.first().unwrap();
    assert_eq!(later, at(x, y - 2, ".o. ..o ooo"));
    let outside = [Action::Select(Some(rectangle(0, 0, 3, 1))), Action::Edit(Edit::AdvanceOutside(7.into()))];
    assert_eq!(document.does(outside), &life(&glider, 7) | &at(0, 0, "ooo"));
}

#[test]
fn one_object_is_picked_out_of_the_rectangle_that_it_shares() {
    let (hook, dot) = (at(0, 0, "oooooo o..... o..... o..... o..... o....."), at(4, 4, "o"));
    let moved = [Action::SelectObject(Point::new(0, 3)), Action::Edit(Edit::Move(Point::new(30, -2)))];
    assert_eq!(holding(&(&hook | &dot)).does(moved), &oracle::moved(&hook, 30, -2) | &dot);
}

#[test]
fn the_start_and_the_numbering_move_and_are_undone() {
    let (mut document, glider) = (document(GLIDER), at(0, 0, ".o. ..o ooo"));
    let reset = || Action::Travel(Destination::Start, None);
    assert_eq!(document.does([go_to(7), Action::SetGeneration(107u8.into()), go_to(102)]), life(&glider, 2));
    assert_eq!(document.does([Action::MakeStart, go_to(200), reset()]), life(&glider, 2));
    assert_eq!(document.does([go_to(105), Action::SetGeneration(1u8.into()), go_to(9), reset()]), life(&glider, 5));
    document.does(std::iter::repeat_n(Action::Undo, 9));
    assert_eq!((document.does([reset()]), document.now.generation()), (glider, &BigUint::ZERO));
}

#[test]
fn edits_that_one_in_the_past_replaced_are_reported_and_replayed() {
    let mut document = document(GLIDER);
    document.does([go_to(153), draw(-30, 0, "ooo"), go_to(160), draw(-50, 0, "oo oo"), go_to(0)]);
    document.take_events();
    document.does([draw(0, -40, "ooo")]);
    assert!(matches!(document.take_events()[..], [DocumentEvent::LaterEditsReplaced(2)]));
    let start = &at(0, 0, ".o. ..o ooo") | &at(0, -40, "ooo");
    let expected = &life(&(&life(&start, 153) | &at(-30, 0, "ooo")), 8) | &at(-50, 0, "oo oo");
    assert_eq!(document.does([Action::Replay, go_to(161)]), expected);
    let mut stops = Vec::new();
    for destination in [Destination::PreviousEdit, Destination::PreviousEdit, Destination::NextEdit] {
        document.does([Action::Travel(destination, None)]);
        stops.push(document.now.generation().to_string());
    }
    assert_eq!(stops, ["160", "153", "160"]);
}

fn repetition(document: &mut Document, area: lifescope::Bounds) -> Repetition {
    document.does_unseen([Action::Select(Some(area)), Action::FindChange { is_from_now: false }]);
    let Some(DocumentEvent::FoundRepetition(found)) = document.take_events().pop() else { panic!("no answer") };
    found
}

#[test]
fn a_change_is_found_even_if_it_heals_and_however_late_it_comes() {
    // The glider only crosses the area, and leaves the blinker as it was.
    let (blinker, area) = (at(7, -6, "ooo"), rectangle(0, -8, 12, 12));
    let near = &blinker | &at(-10, -10, ".o. ..o ooo");
    let is_inside = |&&(x, y): &&(i64, i64)| area.contains(&Point::new(x, y));
    let first = (0..).find(|&generation| life(&near, generation).iter().filter(is_inside).count() != 3).unwrap();
    for further in [0, 2000, 1_000_000_000] {
        let mut document = holding(&(&blinker | &at(-10 - further, -10 - further, ".o. ..o ooo")));
        let (found, expected) = (repetition(&mut document, area.clone()), BigUint::from(first + 4 * further as u64));
        assert_eq!((found.period, found.has_changed, &found.end), (2, true, &expected));
        assert_eq!(*document.now.generation(), expected);
    }
}

#[test]
fn edits_still_wait_to_be_replayed_after_a_second_edit_in_the_past() {
    let blocks = [100, 200, 50, 40].map(|at| [go_to(at), draw(-(at as i64), 0, "oo oo")]);
    let actions = blocks.into_iter().flatten().chain([Action::Replay, go_to(200)]);
    assert_eq!(document(GLIDER).does(actions).len(), 5 + 4 * 4);
}

#[test]
fn a_fault_in_the_first_cycles_is_found() {
    let (cells, area) =
        (&at(26, 4, "..o....o.. oo.oooo.oo ..o....o..") | &at(-6, -6, ".o. ..o ooo"), rectangle(0, 0, 40, 12));
    let found = repetition(&mut holding(&cells), area.clone());
    let has_entered = |generation| life(&cells, generation).iter().any(|&(x, y)| (0..10).contains(&x) && y >= 0);
    let first = (0..).find(|&generation| has_entered(generation)).unwrap();
    assert_eq!((found.period, found.has_changed, found.end), (15, true, first.into()));
}

#[test]
fn a_gun_that_is_left_alone_never_changes() {
    let found = repetition(&mut document(GUN), rectangle(0, 0, 36, 9));
    assert!(found.period == 30 && !found.has_changed && found.end.bits() > 20, "{found:?}");
}

#[test]
fn a_pasted_rule_is_installed_and_one_of_the_same_name_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let group = DocumentGroup::new(Box::new(None), Default::default(), Some(folder.path().into()));
    let mut document = Document::new(Workspace::of(document("o!").now), &group);
    let mut paste = |text: &str| {
        group.clipboard.lock().set_text(text);
        document.does([Action::Paste, go_to(2), go_to(0)]);
        let later = document.now.advanced(2u8).unwrap();
        cells_of(&later, &Point::default())
    };
    assert_eq!(paste(&format!("Code: Select all\n\n{DRIP}")), at(0, 0, "o o o"));
    assert_eq!(paste(&DRIP.replace("0,1,0,0,0,1", "0,0,0,0,1,1")), at(0, 0, "ooo"));
    assert_eq!(installed_rules(folder.path()), ["Drip"]);
    assert_eq!(fs::read_to_string(folder.path().join("Drip.rule.old-1")).unwrap(), DRIP);

    for (text, cause) in [(DRIP.replace("Drip", "../Drip"), "name"), (DRIP.replace("0,1,0,0,0,1", "0,7"), "line 6")] {
        group.clipboard.lock().set_text(&text);
        let error = document.refuses(Action::Paste);
        assert!(error.contains("clipboard") && error.contains(cause), "{error}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_workspace_keeps_its_origin_comments_and_step_size() {
    let (folder, mut first, mut second) = (tempfile::tempdir().unwrap(), document(GLIDER), document("o!"));
    let (path, view) = (folder.path().join("a.lifescope"), View { step_size: 46u8.into(), ..View::default() });
    let comments = [lifescope::Comment::new(lifescope::CommentKind::Remark, "Lane 3")].into();
    first.does([Action::SetOrigin(Point::new(-4, 9)), go_to(3), Action::SetComments(comments)]);
    first.does([Action::Save(path.clone(), view.clone())]);
    second.does([open(&path), go_to(0)]);
    let [DocumentEvent::Opened { path: opened, view: shown }] = &second.take_events()[..] else { panic!() };
    assert_eq!((opened, shown), (&Some(path), &Some(view)));
    assert_eq!((&second.timeline.origin, second.now.comments().next()), (&Point::new(-4, 9), Some("Lane 3")));
}

#[test]
fn an_animation_is_saved_as_numbered_pictures_that_replace_no_others() {
    let (folder, mut document) = (tempfile::tempdir().unwrap(), document("3o!"));
    let options = lifescope::film::FilmOptions { is_sequence: true, ..Default::default() };
    let export = || Action::Export(folder.path().join("b.png"), options.clone().into());
    document.does([export()]);
    let [first, second] = ["b-00001.png", "b-00002.png"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert!(first != second && fs::read_dir(folder.path()).unwrap().count() == 2);
    assert!(document.refuses(export()).contains("exists already"));
}

#[test]
fn a_script_acts_on_the_selection_and_not_on_the_users_paste_and_is_undone_whole() {
    let mut document = holding(&at(0, 0, "ooo o.."));
    document.group.clipboard.lock().set_text(GLIDER);
    document.does([Action::Paste]);
    document.begin_script();
    for action in [Action::SelectAll, Action::Edit(Edit::Transform(Transform::FlipLeftRight))] {
        document.apply_for_script(&action, &Progress::new()).unwrap();
    }
    document.end_script();
    assert_eq!(document.does([]), at(0, 0, "ooo ..o"));
    assert_eq!((document.does([Action::Undo]), document.snapshot().selection), (at(0, 0, "ooo o.."), None));
}

#[test]
fn no_generation_is_shown_from_before_the_half_of_its_history_that_a_script_keeps() {
    let mut document = holding(&at(0, 0, "oo oo"));
    document.begin_script();
    for _ in 0..100_001 {
        let spark = Action::Edit(Edit::Draw { cells: vec![Point::new(9, 9)], state: 1 });
        for action in [Action::Travel(Destination::By(1.into()), None), spark] {
            document.apply_for_script(&action, &Progress::new()).unwrap();
        }
    }
    document.end_script();
    assert!(document.refuses(go_to(1000)).contains("50,000"));
    assert_eq!(document.does([go_to(60_000)]), &at(0, 0, "oo oo") | &at(9, 9, "o"));
}
