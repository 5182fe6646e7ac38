//! What each command does, and when it can.

use std::hash::{BuildHasher, RandomState};

use num_bigint::BigInt;

use crate::app::command::Command;
use crate::app::dialogs::{Dialog, GridEntry, Prompt, VelocityEntry};
use crate::app::shell::files::{Plan, Purpose};
use crate::app::tab::canvas::Tool;
use crate::app::{App, Severity};
use crate::document::{Action, Destination, Direction, Edit, Soup, Speed, Transform};
use crate::film::ImageFormat;
use crate::geometry::{Bounds, Point};
use crate::number::abbreviated;
use crate::rule::Rule;

/// A random fill of the view stops at this many cells a side, however far out the view is.
const WIDEST_VIEW_FILL: u32 = 4096;

/// Short enough to remember and type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

impl App {
    pub(in crate::app) fn perform(&mut self, command: Command) {
        use Command::*;
        if command == Cancel {
            return self.cancel();
        }
        // A drag ends before anything else begins, so the two cannot interleave.
        self.finish_drag();
        let step = BigInt::from(self.status.speed.step(self.status.automatic_log2));
        let notch = self.status.speed.notch(self.status.automatic_log2);
        let viewport = &mut self.canvas.viewport;
        match command {
            New => self.unless_unsaved(Plan::Send(Action::Clear)),
            Open => self.unless_unsaved(Plan::Browse),
            OpenPath => self.unless_unsaved(Plan::AskPath),
            OpenClipboard => self.unless_unsaved(Plan::Send(Action::OpenClipboard)),
            Save => self.browse(Purpose::SavePattern),
            SaveWorkspace => self.browse(Purpose::SaveWorkspace),
            SavePath => self.ask_path(Purpose::SavePattern),
            ExportPicture => self.ask_export(ImageFormat::Png),
            ExportAnimation => self.ask_export(ImageFormat::Gif),
            ExportChart => self.browse(Purpose::ExportChart),
            Search => (self.settings.library_panel, self.browser.wants_focus) = (true, true),
            AddFolder => self.browse(Purpose::AddFolder),
            AddArchive => self.browse(Purpose::AddArchive),
            Collect => self.dialog = Some(Dialog::Prompt(Prompt::title())),
            Quit => self.unless_unsaved(Plan::Quit),

            Undo => self.send(Action::Undo),
            Redo => self.send(Action::Redo),
            ForgetUndo => self.send(Action::ForgetUndo),
            Cut => self.edit(Edit::Cut),
            Copy => self.send(Action::Copy),
            Paste => self.send(Action::Paste),
            Clear => self.send(Action::Clear),
            RandomFill => self.fill_randomly(),
            RandomOptions => self.dialog = Some(Dialog::RandomFill),
            ChooseGrid => self.dialog = Some(Dialog::Grid(GridEntry::new(self.status.snapshot.pattern.rule().grid()))),
            ToHistory | FromHistory => match self.history_form(command) {
                Some(rule) => self.edit(Edit::Rule(rule)),
                None if command == ToHistory => {
                    self.messages.post(Severity::Note, "Only a two-state rule without B0 has a History form")
                }
                None => self.messages.post(Severity::Note, "This is not a History rule"),
            },
            NextState => {
                self.canvas.state = self.drawing_state() % self.status.snapshot.pattern.rule().last_state() + 1
            }
            PreviousState => {
                self.canvas.state = Some(self.drawing_state() - 1).filter(|&state| state > 0).unwrap_or(u8::MAX)
            }
            DrawTool => self.canvas.tool = Tool::Draw,
            SelectTool => self.canvas.tool = Tool::Select,
            MoveTool => self.canvas.tool = Tool::Move,

            SelectAll => self.send(Action::SelectAll),
            SelectNone => self.send(Action::Select(None)),
            Shrink => self.send(Action::ShrinkSelection),
            ClearInside => self.edit(Edit::ClearInside),
            ClearOutside => self.edit(Edit::ClearOutside),
            Invert => self.edit(Edit::Invert),
            FlipLeftRight => self.send(Action::Transform(Transform::FlipLeftRight)),
            FlipTopBottom => self.send(Action::Transform(Transform::FlipTopBottom)),
            RotateClockwise => self.send(Action::Transform(Transform::RotateClockwise)),
            RotateAnticlockwise => self.send(Action::Transform(Transform::RotateAnticlockwise)),
            AdvanceSelection => self.send(Action::Transform(Transform::Advance)),
            NudgeLeft => self.nudge(-1, 0),
            NudgeRight => self.nudge(1, 0),
            NudgeUp => self.nudge(0, -1),
            NudgeDown => self.nudge(0, 1),

            ZoomIn => viewport.zoom_by_octave(1.0),
            ZoomOut => viewport.zoom_by_octave(-1.0),
            Fit => viewport.fit(self.status.snapshot.area_to_show().as_ref()),
            FitSelection if self.selection.is_some() => viewport.fit(self.selection.as_ref()),
            FitSelection => self.messages.post(Severity::Note, "Select some cells first"),
            AutoFit => (viewport.is_auto_fitting, viewport.velocity) = (!viewport.is_auto_fitting, None),
            Follow if viewport.velocity.is_some() => viewport.follow(None),
            Follow => self.dialog = Some(Dialog::Follow(VelocityEntry::new(self.canvas.identified.as_ref()))),
            ZoomToCells => self.zoom_to_cells(),
            GoToCell => self.dialog = Some(Dialog::GoToCell(Default::default())),
            CopyCoordinates => self.to_copy = self.canvas.pointed.as_ref().map(|Point { x, y }| format!("{x}, {y}")),
            GoToOrigin => viewport.look_at(&Point::default()),
            GridLines => self.settings.grid_lines ^= true,
            Minimap => self.settings.minimap ^= true,
            NextColouring => {
                let name;
                (self.settings.colouring, name) = self.settings.colouring.next();
                self.messages.post(
                    Severity::Note,
                    match self.status.snapshot.pattern.rule().state_count() {
                        2 => format!("Cell colours: {}", name.to_lowercase()),
                        _ => {
                            format!("Cell colours for two-state rules: {}. This rule has its own", name.to_lowercase())
                        }
                    },
                );
            }
            Library => self.settings.library_panel ^= true,
            Controls => self.settings.control_panel ^= true,
            Timeline => self.settings.timeline ^= true,
            FullScreen => self.is_full_screen ^= true,
            NextTheme => self.settings.theme = self.settings.theme.next(),
            Comments => self.dialog = Some(Dialog::Comments),
            Scale1 => viewport.zoom_to(0.0),
            Scale2 => viewport.zoom_to(1.0),
            Scale4 => viewport.zoom_to(2.0),
            Scale8 => viewport.zoom_to(3.0),
            PanLeft => viewport.look_toward([-1.0, 0.0]),
            PanRight => viewport.look_toward([1.0, 0.0]),
            PanUp => viewport.look_toward([0.0, -1.0]),
            PanDown => viewport.look_toward([0.0, 1.0]),

            Run | RunBackward if self.is_checked(command) == Some(true) => self.worker.pause(),
            Run => self.worker.play(Direction::Forward),
            RunBackward => self.worker.play(Direction::Backward),
            Cancel => {}
            NextGeneration => self.travel(Destination::By(1.into())),
            NextStep => self.travel(Destination::By(step)),
            PreviousGeneration => self.travel(Destination::By((-1).into())),
            PreviousStep => self.travel(Destination::By(-step)),
            GoToGeneration => (self.settings.control_panel, self.panels.jump.wants_focus) = (true, true),
            Reset => self.travel(Destination::Start),
            GoToEnd => self.travel(Destination::End),
            Faster => self.worker.set_speed(Speed::at_notch(notch + 1)),
            Slower => self.worker.set_speed(Speed::at_notch(notch.saturating_sub(1))),
            AutomaticSpeed if self.status.speed == Speed::Automatic => self.worker.set_speed(Speed::at_notch(notch)),
            AutomaticSpeed => self.worker.set_speed(Speed::Automatic),
            Identify => {
                self.worker.pause();
                self.send(Action::Identify);
            }

            Keys => self.dialog = Some(Dialog::Keys),
            Palette => self.dialog = Some(Dialog::Palette(Default::default())),
        }
        self.status = self.worker.status();
    }

    /// Whether its button or menu item is offered. Its key always works, or explains why not.
    pub(in crate::app) fn is_enabled(&self, command: Command) -> bool {
        use Command::*;
        let snapshot = &self.status.snapshot;
        match command {
            Undo => snapshot.undo_label.is_some(),
            Redo => snapshot.redo_label.is_some(),
            ForgetUndo => self.is_enabled(Undo) || self.is_enabled(Redo),
            Cut | Copy | SelectNone | Shrink | ClearInside | ClearOutside | Invert | FitSelection => {
                self.selection.is_some()
            }
            FlipLeftRight | FlipTopBottom | RotateClockwise | RotateAnticlockwise | AdvanceSelection | NudgeLeft
            | NudgeRight | NudgeUp | NudgeDown => self.selection.is_some() || snapshot.floating.is_some(),
            AddFolder | AddArchive | Collect => self.browser.collections.is_some(),
            SelectAll | Identify | ZoomToCells => snapshot.bounds.is_some(),
            RunBackward | PreviousGeneration | PreviousStep | Reset => {
                snapshot.pattern.generation() > snapshot.timeline.start()
            }
            ToHistory | FromHistory => self.history_form(command).is_some(),
            NextState | PreviousState => snapshot.pattern.rule().state_count() > 2,
            GoToEnd => snapshot.pattern.generation() < snapshot.timeline.end(),
            _ => true,
        }
    }

    /// For a command that switches something, whether that is on.
    pub(in crate::app) fn is_checked(&self, command: Command) -> Option<bool> {
        use Command::*;
        Some(match command {
            DrawTool => self.canvas.tool == Tool::Draw,
            SelectTool => self.canvas.tool == Tool::Select,
            MoveTool => self.canvas.tool == Tool::Move,
            AutoFit => self.canvas.viewport.is_auto_fitting,
            Follow => self.canvas.viewport.velocity.is_some(),
            Minimap => self.settings.minimap,
            GridLines => self.settings.grid_lines,
            Library => self.settings.library_panel,
            Controls => self.settings.control_panel,
            Timeline => self.settings.timeline,
            FullScreen => self.is_full_screen,
            Run => self.status.playing.is_some(),
            RunBackward => self.status.playing == Some(Direction::Backward),
            AutomaticSpeed => self.status.speed == Speed::Automatic,
            _ => return None,
        })
    }

    pub(in crate::app) fn edit(&mut self, edit: Edit) {
        self.send(Action::Edit(edit));
    }

    pub(in crate::app) fn travel(&mut self, destination: Destination) {
        self.send(Action::Travel(destination, None));
    }

    /// Cancels the innermost thing that is going on.
    fn cancel(&mut self) {
        if self.abandon_drag() {
        } else if self.status.snapshot.floating.is_some() {
            self.send(Action::CancelPaste);
        } else {
            self.messages.clear();
            self.worker.cancel();
        }
    }

    fn history_form(&self, command: Command) -> Option<Rule> {
        let rule = self.status.snapshot.pattern.rule();
        if command == Command::ToHistory { rule.with_history() } else { rule.without_history() }
    }

    fn zoom_to_cells(&mut self) {
        let canvas = &mut self.canvas;
        let target = canvas.pointed.clone().filter(|_| canvas.is_hovered).unwrap_or(canvas.viewport.camera.centre().0);
        if let Some(cell) = self.status.snapshot.pattern.tree.live_cell_near(&target) {
            canvas.viewport.look_at(&cell);
            canvas.viewport.zoom_to(canvas.viewport.camera.zoom().max(2.0));
        }
    }

    fn nudge(&mut self, dx: i8, dy: i8) {
        if self.status.snapshot.floating.is_some() {
            self.canvas.paste_nudge = &self.canvas.paste_nudge + &Point::new(dx, dy);
        } else {
            self.edit(Edit::Move(Point::new(dx, dy)));
        }
    }

    fn fill_randomly(&mut self) {
        let area = self.selection.clone().unwrap_or_else(|| {
            let (visible, reach) =
                (self.canvas.viewport.visible(), Point::new(WIDEST_VIEW_FILL / 2, WIDEST_VIEW_FILL / 2));
            let (centre, _) = self.canvas.viewport.camera.centre();
            let widest = Bounds::spanning(&(&centre - &reach), &(&(&centre + &reach) - &Point::new(1, 1)));
            visible.intersection(&widest).unwrap_or(widest)
        });
        let area = self.status.snapshot.pattern.rule().grid().and_then(|grid| grid.clip(&area)).unwrap_or(area);
        let soup = Soup { percent: self.settings.fill_percent, seed: self.seed, symmetry: self.settings.fill_symmetry };
        let (width, height) = (abbreviated(&area.width), abbreviated(&area.height));
        self.messages.post(Severity::Note, format!("Random fill of {width} × {height} with seed {}", soup.seed));
        // A soup that replaces every cell is a new pattern, so Reset should return to it.
        let replaces_all = self.status.snapshot.bounds.as_ref().is_none_or(|bounds| area.union(bounds) == area);
        if self.selection.is_none() && replaces_all && !self.status.is_editing {
            self.send(Action::ClearAndFill(area, soup));
        } else {
            self.edit(Edit::Fill(area, soup));
        }
        if !self.settings.fill_keeps_seed {
            self.seed = fresh_seed();
        }
    }
}
