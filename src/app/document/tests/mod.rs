//! The document and its worker.

mod building;
mod computed;
mod parity;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use lifescope::render::Camera;
use lifescope::{FillSymmetry, Options, Pattern, Point, Progress, Rule};
use num_bigint::{BigInt, BigUint};

use super::*;
use crate::testing::{Cells, cells_of, oracle, rectangle};

const GLIDER: &str = "bo$2bo$3o!";
const ACORN: &str = "bo$3bo$2o2b3o!";

fn document(text: &str) -> Document {
    alone(Options::new().memory_limit(256 << 20).read(text.as_bytes()).unwrap())
}

pub fn alone(pattern: Pattern) -> Document {
    Document::new(Workspace::of(pattern), &DocumentGroup::new(Box::new(None), Default::default(), None))
}

fn go_to(generation: u64) -> Action {
    Action::Travel(Destination::Generation(generation.into()), None)
}

fn draw(x: i64, y: i64, picture: &str) -> Action {
    let cells = oracle::moved(&oracle::drawn(picture), x, y).into_iter().map(|(x, y)| Point::new(x, y)).collect();
    Action::Edit(Edit::Draw { cells, state: 1 })
}

fn open(path: impl AsRef<Path>) -> Action {
    Action::Open { path: path.as_ref().into(), rule: None }
}

impl Document {
    #[track_caller]
    fn does(&mut self, actions: impl IntoIterator<Item = Action>) -> Cells {
        self.does_unseen(actions);
        cells_of(&self.now, &Point::default())
    }

    #[track_caller]
    fn does_unseen(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.apply(&action, &Progress::new()).unwrap();
        }
    }

    fn refuses(&mut self, action: Action) -> String {
        self.apply(&action, &Progress::new()).unwrap_err().to_string()
    }
}

#[test]
fn one_step_back_from_a_trillion_is_exact() {
    let glider = oracle::drawn(".o. ..o ooo");
    let cells = document(GLIDER).does([go_to(1_000_000_000_000), Action::Travel(Destination::By((-1).into()), None)]);
    assert_eq!(cells, oracle::moved(&oracle::advance(&glider, "B3/S23", 3), 249_999_999_999, 249_999_999_999));
}

#[test]
fn an_edit_belongs_to_its_generation_and_undo_restores_the_old_future() {
    let mut document = document(GLIDER);
    assert_eq!(document.does([go_to(5), draw(20, 0, "oo oo"), go_to(10), go_to(7)]).len(), 9);
    assert_eq!(document.does([go_to(3)]).len(), 5);
    assert_eq!(document.does([draw(-20, 0, "ooo"), go_to(7)]).len(), 8);
    assert_eq!(document.does([Action::Undo, Action::Undo, go_to(7)]).len(), 9);
}

#[test]
fn undo_restores_the_rule_and_a_rewind_forgets_the_old_rules_future() {
    let (mut document, start) = (document(ACORN), oracle::drawn(".o..... ...o... oo..ooo"));
    let rule = Action::Edit(Edit::Rule("B36/S125".parse().unwrap()));
    assert_eq!(document.does([go_to(64), go_to(0), rule, go_to(64)]), oracle::advance(&start, "B36/S125", 64));
    assert_eq!(document.does([Action::Undo, Action::Undo, go_to(64)]), oracle::advance(&start, "B3/S23", 64));
}

#[test]
fn a_run_is_undone_as_one() {
    let mut document = document(GLIDER);
    let tick = Action::Travel(Destination::By(1.into()), Some(Gesture::begin()));
    document.does([go_to(2), tick.clone(), tick.clone(), tick, Action::Undo]);
    assert_eq!(*document.now.generation(), 2u8.into());
}

#[test]
fn history_does_not_reach_before_the_files_generation() {
    let mut document = document("#CXRLE Pos=0,0 Gen=50\no!");
    assert_eq!(document.refuses(go_to(49)), "history starts at generation 50");
}

#[test]
fn under_a_tight_limit_history_thins_but_stays_exact() {
    let mut document = alone(Options::new().memory_limit(100_000).read(ACORN.as_bytes()).unwrap());
    document.does([go_to(10), draw(-300, 0, "ooo")]);
    let seen: Vec<Cells> = (11..1500).map(|generation| document.does([go_to(generation)])).collect();
    assert!(lifescope::internals::collections(&document.now) > 0 && document.cache.lock().to_vec().len() < 150);
    for generation in [1498, 700, 11] {
        assert_eq!(document.does([go_to(generation)]), seen[generation as usize - 11]);
    }
    assert_eq!(document.does([go_to(0)]).len(), 7);
    assert!(document.samples.as_slice().len() <= 1000);
}

#[test]
fn a_paste_keeps_its_blank_margins() {
    let mut document = document("3o$3o$3o$3o!");
    document.group.clipboard.lock().set_text("x = 2, y = 4\n2$bo!");
    let place = Action::Edit(Edit::Place { corner: Point::new(0, 0), mode: PasteMode::Copy });
    assert_eq!(document.does([Action::Paste, place]), oracle::drawn("..o ..o .oo ..o"));
    document.does([Action::Select(Some(rectangle(0, 0, 2, 5))), Action::Copy]);
    assert_eq!(document.group.clipboard.lock().text().unwrap(), "x = 2, y = 5, rule = B3/S23\n2$bo!\n");
}

#[test]
fn a_selection_nudged_across_other_cells_leaves_them_behind() {
    let nudges = std::iter::repeat_n(Action::Edit(Edit::Move(Point::new(1, 0))), 4);
    let cells = document("obo!").does([Action::Select(Some(rectangle(0, 0, 1, 1)))].into_iter().chain(nudges));
    assert_eq!(cells, oracle::drawn("..o.o"));
}

#[test]
fn a_vast_still_life_is_rotated_copied_and_pasted_whole() {
    let branches: String = (4..=39).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    let mut document = document(&format!("[M2]\n**..**$**..**$$$**..**$**..**$\n{branches}"));
    let place = Action::Edit(Edit::Place { corner: Point::new(1i64 << 50, 12_345), mode: PasteMode::Or });
    document.does_unseen([
        Action::SelectAll,
        Action::Edit(Edit::Transform(Transform::RotateClockwise)),
        Action::Copy,
        Action::Paste,
        place,
    ]);
    assert_eq!(document.now.population(), BigUint::from(1u8) << 77);
    assert!(
        matches!(&document.take_events()[..], [DocumentEvent::Warning(text)] if text.to_string().contains("system clipboard"))
    );
}

#[test]
fn a_random_fill_has_its_density_seed_and_symmetry() {
    let fill = |seed, symmetry| {
        document("o!")
            .does([Action::Edit(Edit::Fill(rectangle(-50, -50, 101, 101), RandomFill { percent: 30, seed, symmetry }))])
    };
    assert!((2900..3200).contains(&fill(1, FillSymmetry::None).len()));
    assert_eq!(fill(1, FillSymmetry::None), fill(1, FillSymmetry::None));
    assert_ne!(fill(1, FillSymmetry::None), fill(2, FillSymmetry::None));

    type Image = fn(i64, i64) -> (i64, i64);
    let images: [Image; 4] = [|x, y| (-x, y), |x, y| (x, -y), |x, y| (-x, -y), |x, y| (-y, x)];
    let kept = FillSymmetry::all().map(|(symmetry, _)| {
        let cells = fill(3, symmetry);
        images.map(|image| u8::from(cells.iter().all(|&(x, y)| cells.contains(&image(x, y)))))
    });
    assert_eq!(kept, [[0, 0, 0, 0], [1, 0, 0, 0], [1, 1, 1, 0], [0, 0, 1, 0], [0, 0, 1, 1], [1, 1, 1, 1]]);
}

#[test]
fn a_bad_file_changes_nothing_and_undo_takes_back_an_open() {
    let folder = tempfile::tempdir().unwrap();
    let (good, bad) = (folder.path().join("good.rle"), folder.path().join("bad.rle"));
    fs::write(&good, "x = 1, y = 1, rule = B2/S\no!").unwrap();
    fs::write(&bad, "x = 1, y = 1\n%").unwrap();
    let mut document = document(GLIDER);
    assert!(document.refuses(open(bad)).contains("bad.rle: line 2"));
    assert_eq!(document.does([]).len(), 5);

    assert_eq!(document.does([open(&good)]).len(), 1);
    assert_eq!((document.snapshot().path, document.snapshot().is_unsaved), (Some(good), false));
    assert_eq!(document.does([Action::Undo]).len(), 5);
    assert_eq!((document.snapshot().path, document.snapshot().is_unsaved), (None, true));
}

#[test]
fn only_edits_since_the_last_save_are_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let mut document = document(GLIDER);
    let save = Action::Save(folder.path().join("a.mc"), View::default());
    for (action, is_unsaved) in [(save, false), (go_to(9), false), (draw(9, 9, "o"), true), (Action::Undo, false)] {
        document.does([action]);
        assert_eq!(document.snapshot().is_unsaved, is_unsaved);
    }
}

/// The sample was saved by the first release, and must open for ever.
#[test]
fn a_version_1_workspace_opens_whole_and_survives_saving() {
    let folder = tempfile::tempdir().unwrap();
    let again = folder.path().join("again.lifescope");
    for path in [Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/version-1.lifescope")), &again] {
        let mut document = document("o!");
        let edited =
            &oracle::moved(&oracle::drawn(".o. ..o ooo"), 1, 1) | &oracle::moved(&oracle::drawn("oo oo"), 20, 0);
        assert_eq!(document.does([open(path)]), oracle::advance(&edited, "B36/S23", 6));
        let view = View {
            camera: Camera::new(&Point::new(-7, BigInt::from(10).pow(30)), [0.25, 0.5], -2.5),
            speed: Speed::StepLog2(5),
            step_size: 1u8.into(),
        };
        let [DocumentEvent::Opened { path: opened, view: shown }] = &document.take_events()[..] else { panic!() };
        assert_eq!((opened, shown), (&Some(path.into()), &Some(view.clone())));
        assert_eq!((document.now.generation(), document.timeline.end()), (&10u8.into(), &12u8.into()));
        assert_eq!(document.now.comments().collect::<Vec<_>>(), ["Glider", "滑翔机"]);
        document.does([Action::Save(again.clone(), view)]);
        assert_eq!((document.does([go_to(3)]).len(), document.now.rule().to_string()), (5, "B3/S23".into()));
    }
}

#[test]
fn a_damaged_or_newer_workspace_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let (path, sample) =
        (folder.path().join("w.lifescope"), include_str!("../../../../tests/samples/version-1.lifescope"));
    for (text, message) in [
        (sample[..200].to_string(), "at line"),
        (sample.replace("\"version\": 1", "\"version\": 99"), "needs a newer lifescope"),
        (sample.replace("\"root\": ", "\"root\": 99"), "is missing"),
        (sample.replace("\"generation\": \"0\"", "\"generation\": \"77\""), "out of order"),
    ] {
        fs::write(&path, text).unwrap();
        let error = document(GLIDER).refuses(open(&path));
        assert!(error.contains("w.lifescope") && error.contains(message), "{error}");
    }
}

#[track_caller]
fn wait_until(worker: &Worker, is_reached: impl Fn(&Status) -> bool) -> Status {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        let (status, _) = worker.poll(false);
        if is_reached(&status) {
            return status;
        }
        assert!(Instant::now() < deadline, "the worker never got there");
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn an_edit_gets_past_an_endless_jump_which_then_resumes() {
    let worker = Worker::spawn(SharedDocument::new(document("x = 3, y = 3, rule = B25/S4\n2o$obo$b2o!"))).unwrap();
    worker.send(go_to(100_000_000));
    wait_until(&worker, |status| status.job.is_some());
    worker.send(draw(50, 50, "o"));
    let is_jumping = |status: &Status| status.job.as_ref().is_some_and(|job| matches!(job.action, Action::Travel(..)));
    let is_edited = |status: &Status| status.snapshot.timeline.edits().any(|edit| edit.cell(50, 50) == 1);
    wait_until(&worker, |status| is_edited(status) && is_jumping(status));
}

#[test]
fn steps_that_are_interrupted_still_add_up() {
    let worker = Worker::spawn(SharedDocument::new(document("x = 4, y = 3, rule = B2/S0\n2obo$ob2o$b3o!"))).unwrap();
    worker.send(Action::Travel(Destination::By(3000.into()), None));
    wait_until(&worker, |status| status.job.is_some() || !status.is_behind);
    for action in [Action::Travel(Destination::By(7.into()), None), Action::SelectAll] {
        worker.send(action);
    }
    assert_eq!(*wait_until(&worker, |status| !status.is_behind).snapshot.pattern.generation(), 3007u32.into());
}

#[test]
fn a_stopped_jump_keeps_its_last_stage_and_is_one_undo_step() {
    const EXPLOSION: &str = "x = 4, y = 3, rule = B2/S0
2obo$ob2o$b3o!";
    let worker = Worker::spawn(SharedDocument::new(document(EXPLOSION))).unwrap();
    worker.send(Action::Travel(Destination::By(100_000_000.into()), None));
    let first = wait_until(&worker, |status| status.job.as_ref().is_some_and(|job| job.has_moved)).snapshot;
    // It gives way to this action, and must then resume toward the same goal.
    worker.send(Action::SelectAll);
    let resumed = wait_until(&worker, |status| {
        let has_moved_again = status.job.as_ref().is_some_and(|job| job.has_moved);
        status.snapshot.selection.is_some() && has_moved_again
    });
    let Action::Travel(Destination::By(rest), _) = resumed.job.unwrap().action else {
        panic!("it is no longer a step")
    };
    let resumed_from = BigUint::from(100_000_000u32) - rest.magnitude();
    assert!(*first.pattern.generation() <= resumed_from && resumed_from < *resumed.snapshot.pattern.generation());
    worker.cancel();
    let stopped = wait_until(&worker, |status| !status.is_behind).snapshot;
    assert!(BigUint::ZERO < *first.pattern.generation() && first.pattern.generation() < stopped.pattern.generation());

    worker.send(Action::Travel(Destination::By((-1).into()), None));
    let back = wait_until(&worker, |status| !status.is_behind).snapshot;
    let expected = document(EXPLOSION).now.advanced(stopped.pattern.generation() - 1u8).unwrap();
    assert_eq!((back.pattern.generation(), &back.pattern), (expected.generation(), &expected));
    [Action::Undo, Action::Undo].into_iter().for_each(|action| worker.send(action));
    let undone = wait_until(&worker, |status| !status.is_behind).snapshot;
    assert_eq!((undone.pattern.generation(), &undone.undo_label), (&BigUint::ZERO, &None));
}

#[test]
fn a_run_stops_when_the_pattern_dies_or_the_start_is_reached() {
    let worker = Worker::spawn(SharedDocument::new(document("6bo$2o$bo3b3o!"))).unwrap();
    worker.set_speed(Speed::StepLog2(5));
    for (direction, generation) in [(Direction::Forward, 160u8), (Direction::Backward, 0)] {
        worker.play(direction);
        assert_eq!(
            *wait_until(&worker, |status| status.playing.is_none()).snapshot.pattern.generation(),
            generation.into()
        );
    }
}

/// The sample must load for ever. Its rule moves every cell eastward, and is nowhere but in the file.
#[test]
fn a_version_2_workspace_brings_its_rule_and_survives_saving() {
    let folder = tempfile::tempdir().unwrap();
    let again = folder.path().join("again.lifescope");
    for path in [Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/version-2.lifescope")), &again] {
        let mut document = document("o!");
        document.does([open(path), go_to(7), Action::Save(again.clone(), View::default())]);
        assert_eq!([5, 6, 7, 8].map(|x| document.now.cell(x, 1)), [0, 1, 2, 0]);
    }
}

#[test]
fn states_are_turned_copied_and_pasted_and_fitted_to_another_rule() {
    let mut document = document("x = 3, y = 1, rule = /2/40\nBpFA!");
    let place = |x| Action::Edit(Edit::Place { corner: Point::new(x, 0), mode: PasteMode::Or });
    let row = |document: &Document| [0, 1, 2, 3, 4].map(|x| document.now.cell(x, 0));
    document.does([Action::SelectAll, Action::Copy, Action::Edit(Edit::Transform(Transform::FlipLeftRight))]);
    assert_eq!(row(&document), [1, 30, 2, 0, 0]);
    document.does([Action::Paste, place(1)]);
    assert_eq!(row(&document), [1, 2, 30, 1, 0]);
    document.does([Action::Paste, Action::Edit(Edit::Rule("/2/4".parse().unwrap())), place(2)]);
    assert_eq!(row(&document), [1, 2, 2, 3, 1]);
    document.does([Action::Undo, Action::Undo]);
    assert_eq!(row(&document), [1, 2, 30, 1, 0]);
}

#[test]
fn a_selection_is_counted_and_identified_alone_and_the_chart_is_exported() {
    let (mut document, folder) = (document("3o7bo$11bo$9b3o!"), tempfile::tempdir().unwrap());
    let chart = folder.path().join("chart.csv");
    document.does([go_to(2), Action::ExportChart(chart.clone()), Action::Select(Some(rectangle(5, -5, 20, 20)))]);
    assert_eq!(fs::read_to_string(chart).unwrap(), "generation,population\n0,8\n2,8\n");
    assert_eq!(document.snapshot().selected_population, Some(5u8.into()));
    document.does([Action::Identify(Default::default())]);
    let Some(DocumentEvent::Identifying(task, ..)) = document.take_events().pop() else { panic!("it did not begin") };
    assert_eq!(task.join().unwrap().name.as_deref(), Some("Glider"));
}

#[test]
fn a_state_beneath_a_moved_selection_does_not_outlive_its_rule() {
    let mut document = document("x = 2, y = 1, rule = /2/4\nAC!");
    let nudge = || Action::Edit(Edit::Move(Point::new(1, 0)));
    document.does([
        Action::Select(Some(rectangle(0, 0, 1, 1))),
        nudge(),
        Action::Edit(Edit::Rule(Rule::default())),
        nudge(),
    ]);
    assert_eq!([1, 2].map(|x| document.now.cell(x, 0)), [0, 1]);
}

#[test]
fn a_save_that_golly_cannot_open_gives_a_warning() {
    let (folder, mut document) = (tempfile::tempdir().unwrap(), document("x = 1, y = 1, rule = B03/S23\no!"));
    document.does_unseen(["a.rle", "a.mc"].map(|name| Action::Save(folder.path().join(name), View::default())));
    let events = document.take_events();
    let [DocumentEvent::Saved(_), DocumentEvent::Saved(_), DocumentEvent::Warning(text)] = &events[..] else {
        panic!("{} events", events.len());
    };
    let text = text.to_string();
    assert!(text.contains("a.mc: Golly cannot open") && text.contains("(.rle)"), "{text}");
}

/// The sample must open for ever.
#[test]
fn a_version_3_workspace_opens_with_the_edits_that_can_be_replayed() {
    let mut document = document("o!");
    document.does([open(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/version-3.lifescope")))]);
    let expected = &oracle::moved(&oracle::drawn(".o. ..o ooo"), 1, 1) | &oracle::moved(&oracle::drawn("oo oo"), 20, 0);
    assert_eq!(document.does([Action::Replay, go_to(4)]), expected);
}

#[test]
fn an_earlier_workspace_keeps_the_order_in_which_its_rule_alternated() {
    let (folder, mut document) =
        (tempfile::tempdir().unwrap(), document("x = 1, y = 1, rule = R2,C2,S,B1|R2,C2,S0-24,B\no!"));
    let path = folder.path().join("w.lifescope");
    document.does([Action::Save(path.clone(), View::default())]);
    assert_eq!(document.does([open(&path), go_to(1)]).len(), 1);
    let text = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, text.replace("\"version\": 4", "\"version\": 2")).unwrap();
    assert_eq!(document.does([open(&path), go_to(1)]).len(), 24);
}

#[test]
fn an_undo_during_a_slow_step_takes_back_only_that_step() {
    let mut state = queue::WorkerState::new(document(GLIDER).snapshot());
    state.queue.extend([go_to(5), Action::Undo]);
    state.job = state.next_job().ok().map(|job| WorkerJob { will_resume: true, ..job });
    state.finish_job(Err(lifescope::Error::Cancelled.into()), Some(go_to(5)));
    assert!(state.queue.is_empty());
}
