//! Random actions, played on a document and on a naive model of one.

use std::collections::BTreeMap;

use lifescope::{Pattern, Point, Progress, Universe};
use num_bigint::BigInt;
use proptest::prelude::*;

use super::*;
use crate::testing::{Cells, cells_of, oracle, rectangle, seeded};

/// x, y, width and height.
type Rectangle = (i64, i64, i64, i64);

#[derive(Clone, Debug)]
enum Move {
    Draw(Cells, bool),
    Step(i64),
    GoTo(u64),
    Reset,
    Rule(&'static str),
    Select(Rectangle),
    ClearInside,
    ClearOutside,
    Invert,
    Transform(Transform),
    Advance,
    Nudge(i64, i64),
    CopyTo(i64, i64, PasteMode),
    Clear,
    Undo,
    Redo,
    Collect,
    DropCaches,
}

fn any_move() -> impl Strategy<Value = Move> {
    use {PasteMode as Mode, Transform::*, prop::sample::select};
    let near = || -10i64..10;
    prop_oneof![
        4 => (prop::collection::btree_set((-5i64..5, -5i64..5), 1..40), prop::bool::weighted(0.8)).prop_map(|(cells, alive)| Move::Draw(cells, alive)),
        4 => (-4i64..8).prop_map(Move::Step),
        2 => (0u64..25).prop_map(Move::GoTo),
        2 => select(&["B3/S23", "B36/S23", "B34/S34", "B3/S012345678"][..]).prop_map(Move::Rule),
        3 => (near(), near(), 1i64..20, 1i64..20).prop_map(Move::Select),
        2 => select(&[FlipLeftRight, FlipTopBottom, RotateClockwise, RotateAnticlockwise][..]).prop_map(Move::Transform),
        1 => (near(), near()).prop_map(|(x, y)| Move::Nudge(x, y)),
        2 => (near(), near(), select(&[Mode::Or, Mode::Copy, Mode::Xor, Mode::And][..])).prop_map(|(x, y, mode)| Move::CopyTo(x, y, mode)),
        3 => select(vec![Move::Reset, Move::ClearInside, Move::ClearOutside, Move::Invert, Move::Advance, Move::Clear]),
        6 => select(vec![Move::Undo, Move::Undo, Move::Redo, Move::Collect, Move::DropCaches]),
    ]
}

#[derive(Clone, Default)]
struct ModelState {
    edits: BTreeMap<u64, (Cells, &'static str)>,
    generation: u64,
    selection: Option<Rectangle>,
}

#[derive(Default)]
struct Model {
    state: ModelState,
    undo: Vec<ModelState>,
    redo: Vec<ModelState>,
}

fn cells_in((x, y, width, height): Rectangle) -> Cells {
    (x..x + width).flat_map(|x| (y..y + height).map(move |y| (x, y))).collect()
}

fn transformed(cells: &Cells, frame: Rectangle, transform: Transform) -> (Cells, Rectangle) {
    let (x, y, w, h) = frame;
    let turned = (x + (w - h) / 2, y + (h - w) / 2, h, w);
    let image = |to: Rectangle, place: &dyn Fn(i64, i64) -> (i64, i64)| {
        (oracle::moved(&cells.iter().map(|cell| place(cell.0 - x, cell.1 - y)).collect(), to.0, to.1), to)
    };
    match transform {
        Transform::FlipLeftRight => image(frame, &|i, j| (w - 1 - i, j)),
        Transform::FlipTopBottom => image(frame, &|i, j| (i, h - 1 - j)),
        Transform::RotateClockwise => image(turned, &|i, j| (h - 1 - j, i)),
        Transform::RotateAnticlockwise => image(turned, &|i, j| (j, w - 1 - i)),
        _ => unreachable!("the window has no command for {transform:?}"),
    }
}

impl Model {
    fn now(&self) -> (Cells, &'static str) {
        let Some((since, (cells, rule))) = self.state.edits.range(..=self.state.generation).next_back() else {
            return (Cells::new(), "B3/S23");
        };
        (oracle::advance(cells, rule, self.state.generation - since), rule)
    }

    fn push_undo(&mut self) {
        self.undo.push(self.state.clone());
        self.redo.clear();
    }

    fn edit(&mut self, cells: Cells, rule: &'static str) {
        if (cells.clone(), rule) != self.now() {
            self.push_undo();
            self.state.edits.split_off(&self.state.generation);
            self.state.edits.insert(self.state.generation, (cells, rule));
        }
    }

    fn go_to(&mut self, generation: u64) {
        if generation != self.state.generation {
            self.push_undo();
            self.state.generation = generation;
        }
    }

    fn play(&mut self, played: &Move) {
        let (cells, rule) = self.now();
        let area = self.state.selection.map(cells_in).unwrap_or_default();
        let (inside, outside) = (&cells & &area, &cells - &area);
        match (played, self.state.selection) {
            (Move::Draw(drawn, true), _) => self.edit(&cells | drawn, rule),
            (Move::Draw(drawn, false), _) => self.edit(&cells - drawn, rule),
            (Move::Step(by), _) => self.go_to(self.state.generation.saturating_add_signed(*by)),
            (Move::GoTo(generation), _) => self.go_to(*generation),
            (Move::Reset, _) => self.go_to(0),
            (Move::Rule(rule), _) => self.edit(cells, rule),
            (Move::Select(frame), _) => self.state.selection = Some(*frame),
            (Move::Clear, _) => {
                self.push_undo();
                self.state = ModelState { edits: [(0, (Cells::new(), rule))].into(), ..ModelState::default() };
            }
            (Move::Undo, _) => self.redo.extend(self.undo.pop().map(|state| std::mem::replace(&mut self.state, state))),
            (Move::Redo, _) => self.undo.extend(self.redo.pop().map(|state| std::mem::replace(&mut self.state, state))),
            (Move::Collect | Move::DropCaches, _) | (_, None) => {}
            (Move::ClearInside, _) => self.edit(outside, rule),
            (Move::ClearOutside, _) => self.edit(inside, rule),
            (Move::Invert, _) => self.edit(&cells ^ &area, rule),
            (Move::Transform(transform), Some(frame)) => {
                let (image, frame) = transformed(&inside, frame, *transform);
                self.edit(&outside | &image, rule);
                self.state.selection = Some(frame);
            }
            (Move::Advance, Some((x, y, w, h))) => {
                let cells = oracle::advance(&inside, rule, 1);
                let (left, top) = cells.iter().fold((x, y), |a, b| (a.0.min(b.0), a.1.min(b.1)));
                let (right, bottom) = cells.iter().fold((x + w, y + h), |a, b| (a.0.max(b.0 + 1), a.1.max(b.1 + 1)));
                self.edit(&outside | &cells, rule);
                self.state.selection = Some((left, top, right - left, bottom - top));
            }
            (Move::Nudge(dx, dy), Some((x, y, width, height))) => {
                self.edit(&outside | &oracle::moved(&inside, *dx, *dy), rule);
                self.state.selection = Some((x + dx, y + dy, width, height));
            }
            (Move::CopyTo(x, y, mode), Some(frame)) => {
                let [pasted, covered] = [inside, area].map(|cells| oracle::moved(&cells, x - frame.0, y - frame.1));
                let result = match mode {
                    PasteMode::Or => &cells | &pasted,
                    PasteMode::Xor => &cells ^ &pasted,
                    PasteMode::Copy => &(&cells - &covered) | &pasted,
                    PasteMode::And => &cells - &(&covered - &pasted),
                };
                self.edit(result, rule);
            }
        }
    }
}

fn play(document: &mut Document, played: &Move, origin: &Point) {
    let progress = Progress::new();
    let at = |x: i64, y: i64| origin + &Point::new(x, y);
    // Moving a selection over other cells has its own test.
    document.lifted = None;
    let actions = match played.clone() {
        Move::Draw(cells, alive) => {
            vec![Action::Edit(Edit::Draw {
                cells: cells.iter().map(|&(x, y)| at(x, y)).collect(),
                state: alive.into(),
            })]
        }
        Move::Step(by) => vec![Action::Travel(Destination::By(by.into()), None)],
        Move::GoTo(generation) => vec![Action::Travel(Destination::Generation(generation.into()), None)],
        Move::Reset => vec![Action::Travel(Destination::Start, None)],
        Move::Rule(rule) => vec![Action::Edit(Edit::Rule(rule.parse().unwrap()))],
        Move::Select((x, y, width, height)) => {
            vec![Action::Select(Some(rectangle(0, 0, width as u64, height as u64).moved_to(&at(x, y))))]
        }
        Move::ClearInside => vec![Action::Edit(Edit::ClearInside)],
        Move::ClearOutside => vec![Action::Edit(Edit::ClearOutside)],
        Move::Invert => vec![Action::Edit(Edit::Invert)],
        Move::Transform(transform) => vec![Action::Edit(Edit::Transform(transform))],
        Move::Advance => vec![Action::Edit(Edit::Advance(1.into()))],
        Move::Nudge(x, y) => vec![Action::Edit(Edit::Move(Point::new(x, y)))],
        Move::CopyTo(x, y, mode) => {
            vec![Action::Copy, Action::Paste, Action::Edit(Edit::Place { corner: at(x, y), mode })]
        }
        Move::Clear => vec![Action::Clear],
        Move::Undo => vec![Action::Undo],
        Move::Redo => vec![Action::Redo],
        Move::Collect => return lifescope::internals::collect(&document.now).unwrap(),
        Move::DropCaches => {
            document.group.thin_caches(0);
            return;
        }
    };
    let outcome = actions.iter().try_for_each(|action| {
        // Forgetting the copy sends the paste through the clipboard's text.
        *document.group.copied.lock() = None;
        document.apply(action, &progress)
    });
    assert!(
        matches!(
            outcome,
            Ok(())
                | Err(ActionError::NoSelection
                    | ActionError::NoCells
                    | ActionError::NothingToUndo
                    | ActionError::NothingToRedo)
        ),
        "{outcome:?}"
    );
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_document_does_what_the_naive_model_does(moves in prop::collection::vec(any_move(), 1..60), is_far: bool) {
        let origin = if is_far { Point::new(BigInt::from(10).pow(30), -BigInt::from(10).pow(30)) } else { Point::default() };
        let pattern = Pattern::empty_in(&Universe::on_one_thread(2 << 20).unwrap(), Default::default());
        let (mut document, mut model) = (super::tests::alone(pattern), Model::default());
        for played in &moves {
            play(&mut document, played, &origin);
            model.play(played);
            let (cells, rule) = model.now();
            let selection = model.state.selection.map(|(x, y, width, height)| {
                rectangle(0, 0, width as u64, height as u64).moved_to(&(&origin + &Point::new(x, y)))
            });
            prop_assert_eq!(cells_of(&document.now, &origin), cells, "after {:?}", played);
            prop_assert_eq!(document.now.rule().to_string(), rule);
            prop_assert_eq!(document.now.generation(), &model.state.generation.into());
            prop_assert_eq!(&document.selection, &selection);
            prop_assert!(document.samples.as_slice().contains(&Sample::of(&document.now)));
        }
    }
}
