//! What each command does, and when it can.

use num_bigint::BigInt;

use super::state::{App, fresh_seed};
use crate::app::command::Command;
use crate::app::command_ui::CommandState;
use crate::app::dialogs::{Dialog, GridEntry, Prompt, VelocityEntry};
use crate::app::file_purpose::FilePurpose;
use crate::app::messages::Severity;
use crate::app::tab::{CloseReason, Tool};
use crate::document::{Action, Destination, Direction, Edit, Soup, Speed, Transform};
use crate::film::ImageFormat;
use crate::geometry::Point;
use crate::rule::Rule;

impl App {
    pub fn perform(&mut self, command: Command) {
        use Command::*;
        #[cfg(test)]
        self.performed.push(command);
        if command == Cancel {
            return self.tab.cancel(&mut self.messages);
        }
        let (document, viewport, tools) =
            (&mut self.tab.document, &mut self.tab.canvas.viewport, &mut self.tab.canvas.tools);
        // A drag ends before anything else begins, so the two cannot interleave.
        tools.finish_drag(document);
        let step = BigInt::from(document.status.speed.step(document.status.automatic_log2));
        let notch = document.status.speed.notch(document.status.automatic_log2);
        match command {
            New => self.ask_to_close(CloseReason::Action(Action::Clear)),
            Open => self.ask_to_close(CloseReason::Open),
            OpenPath => self.ask_to_close(CloseReason::OpenByPath),
            OpenClipboard => self.ask_to_close(CloseReason::Action(Action::OpenClipboard)),
            Save => self.browse(FilePurpose::SavePattern),
            SaveWorkspace => self.browse(FilePurpose::SaveWorkspace),
            SavePath => self.ask_path(FilePurpose::SavePattern),
            TypePaths => self.settings.type_paths ^= true,
            ExportPicture => self.ask_export(ImageFormat::Png),
            ExportAnimation => self.ask_export(ImageFormat::Gif),
            ExportChart => self.browse(FilePurpose::ExportChart),
            Search => (self.settings.library_panel, self.browser.wants_focus) = (true, true),
            AddFolder => self.browse(FilePurpose::AddFolder),
            AddArchive => self.browse(FilePurpose::AddArchive),
            SaveToLibrary => self.dialog = Some(Dialog::Prompt(Prompt::title())),
            Quit => self.ask_to_close(CloseReason::Quit),

            Undo => document.send(Action::Undo),
            Redo => document.send(Action::Redo),
            ForgetUndo => document.send(Action::ForgetUndo),
            Cut => document.edit(Edit::Cut),
            Copy => document.send(Action::Copy),
            Paste => document.send(Action::Paste),
            Clear => document.send(Action::Clear),
            RandomFill => self.fill_randomly(),
            RandomOptions => self.dialog = Some(Dialog::RandomFill),
            ChooseGrid => self.dialog = Some(Dialog::Grid(GridEntry::new(document.rule().grid()))),
            ToHistory | FromHistory => match history_form(command, document.rule()) {
                Some(rule) => document.edit(Edit::Rule(rule)),
                None if command == ToHistory => {
                    self.messages.post(Severity::Note, "Only a two-state rule without B0 has a History form")
                }
                None => self.messages.post(Severity::Note, "This is not a History rule"),
            },
            NextState => tools.state = tools.drawing_state(document.rule()) % document.rule().last_state() + 1,
            PreviousState => {
                tools.state =
                    Some(tools.drawing_state(document.rule()) - 1).filter(|&state| state > 0).unwrap_or(u8::MAX)
            }
            DrawTool => tools.tool = Tool::Draw,
            SelectTool => tools.tool = Tool::Select,
            MoveTool => tools.tool = Tool::Move,

            SelectAll => document.send(Action::SelectAll),
            SelectNone => document.send(Action::Select(None)),
            Shrink => document.send(Action::ShrinkSelection),
            ClearInside => document.edit(Edit::ClearInside),
            ClearOutside => document.edit(Edit::ClearOutside),
            Invert => document.edit(Edit::Invert),
            FlipLeftRight => document.send(Action::Transform(Transform::FlipLeftRight)),
            FlipTopBottom => document.send(Action::Transform(Transform::FlipTopBottom)),
            RotateClockwise => document.send(Action::Transform(Transform::RotateClockwise)),
            RotateAnticlockwise => document.send(Action::Transform(Transform::RotateAnticlockwise)),
            AdvanceSelection => document.send(Action::Transform(Transform::Advance)),
            NudgeLeft => self.tab.nudge(-1, 0),
            NudgeRight => self.tab.nudge(1, 0),
            NudgeUp => self.tab.nudge(0, -1),
            NudgeDown => self.tab.nudge(0, 1),

            ZoomIn => viewport.zoom_by_octave(1.0),
            ZoomOut => viewport.zoom_by_octave(-1.0),
            Fit => viewport.fit(document.snapshot().area_to_show().as_ref()),
            FitSelection if document.selection.is_some() => viewport.fit(document.selection.as_ref()),
            FitSelection => self.messages.post(Severity::Note, "Select some cells first"),
            AutoFit => (viewport.is_auto_fitting, viewport.velocity) = (!viewport.is_auto_fitting, None),
            Follow if viewport.velocity.is_some() => viewport.follow(None),
            Follow => self.dialog = Some(Dialog::Follow(VelocityEntry::new(self.tab.identified_velocity.as_ref()))),
            ZoomToCells => self.tab.zoom_to_cells(),
            GoToCell => self.dialog = Some(Dialog::GoToCell(Default::default())),
            CopyCoordinates => self.to_copy = tools.pointed.as_ref().map(|Point { x, y }| format!("{x}, {y}")),
            GoToOrigin => viewport.look_at(&Point::default()),
            GridLines => self.settings.grid_lines ^= true,
            Minimap => self.settings.minimap ^= true,
            NextColouring => {
                let name;
                (self.settings.colouring, name) = self.settings.colouring.next();
                self.messages.post(
                    Severity::Note,
                    match document.rule().state_count() {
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
            PanLeft => viewport.pan_step([-1.0, 0.0]),
            PanRight => viewport.pan_step([1.0, 0.0]),
            PanUp => viewport.pan_step([0.0, -1.0]),
            PanDown => viewport.pan_step([0.0, 1.0]),

            Run if document.status.playing.is_some() => document.worker.pause(),
            RunBackward if document.status.playing == Some(Direction::Backward) => document.worker.pause(),
            Run => document.worker.play(Direction::Forward),
            RunBackward => document.worker.play(Direction::Backward),
            Cancel => {}
            NextGeneration => document.travel(Destination::By(1.into())),
            NextStep => document.travel(Destination::By(step)),
            PreviousGeneration => document.travel(Destination::By((-1).into())),
            PreviousStep => document.travel(Destination::By(-step)),
            GoToGeneration => (self.settings.control_panel, self.controls.jump.wants_focus) = (true, true),
            Reset => document.travel(Destination::Start),
            GoToEnd => document.travel(Destination::End),
            Faster => document.set_speed(Speed::at_notch(notch + 1)),
            Slower => document.set_speed(Speed::at_notch(notch.saturating_sub(1))),
            AutomaticSpeed if document.status.speed == Speed::Automatic => document.set_speed(Speed::at_notch(notch)),
            AutomaticSpeed => document.set_speed(Speed::Automatic),
            Identify => {
                document.worker.pause();
                document.send(Action::Identify);
            }

            Keys => self.dialog = Some(Dialog::Keys),
            Palette => self.dialog = Some(Dialog::Palette(Default::default())),
        }
        self.tab.document.refresh();
    }

    fn ask_export(&mut self, format: ImageFormat) {
        self.export.choose_subject(self.tab.document.selection.is_some());
        self.tab.document.worker.pause();
        self.dialog = Some(Dialog::Export(format));
    }

    fn fill_randomly(&mut self) {
        let soup = Soup { percent: self.settings.fill_percent, seed: self.seed, symmetry: self.settings.fill_symmetry };
        self.tab.fill_randomly(soup, &mut self.messages);
        if !self.settings.fill_keeps_seed {
            self.seed = fresh_seed();
        }
    }

    pub(super) fn command_state(&self, command: Command) -> CommandState {
        CommandState { is_enabled: self.is_enabled(command), is_checked: self.is_checked(command) }
    }

    /// Whether its button or menu item is offered. Its key always works, or explains why not.
    fn is_enabled(&self, command: Command) -> bool {
        use Command::*;
        let (document, snapshot) = (&self.tab.document, self.tab.document.snapshot());
        match command {
            Undo => snapshot.undo_label.is_some(),
            Redo => snapshot.redo_label.is_some(),
            ForgetUndo => self.is_enabled(Undo) || self.is_enabled(Redo),
            Cut | Copy | SelectNone | Shrink | ClearInside | ClearOutside | Invert | FitSelection => {
                document.selection.is_some()
            }
            FlipLeftRight | FlipTopBottom | RotateClockwise | RotateAnticlockwise | AdvanceSelection | NudgeLeft
            | NudgeRight | NudgeUp | NudgeDown => document.selection.is_some() || snapshot.floating.is_some(),
            AddFolder | AddArchive | SaveToLibrary => self.browser.collections.is_some(),
            SelectAll | Identify | ZoomToCells => snapshot.bounds.is_some(),
            RunBackward | PreviousGeneration | PreviousStep | Reset => {
                snapshot.pattern.generation() > snapshot.timeline.start()
            }
            ToHistory | FromHistory => history_form(command, document.rule()).is_some(),
            NextState | PreviousState => snapshot.pattern.rule().state_count() > 2,
            GoToEnd => snapshot.pattern.generation() < snapshot.timeline.end(),
            _ => true,
        }
    }

    /// For a command that switches something, whether that is on.
    fn is_checked(&self, command: Command) -> bool {
        use Command::*;
        let (document, viewport, tools) = (&self.tab.document, &self.tab.canvas.viewport, &self.tab.canvas.tools);
        match command {
            DrawTool => tools.tool == Tool::Draw,
            SelectTool => tools.tool == Tool::Select,
            MoveTool => tools.tool == Tool::Move,
            AutoFit => viewport.is_auto_fitting,
            Follow => viewport.velocity.is_some(),
            Minimap => self.settings.minimap,
            TypePaths => self.settings.type_paths,
            GridLines => self.settings.grid_lines,
            Library => self.settings.library_panel,
            Controls => self.settings.control_panel,
            Timeline => self.settings.timeline,
            FullScreen => self.is_full_screen,
            Run => document.status.playing.is_some(),
            RunBackward => document.status.playing == Some(Direction::Backward),
            AutomaticSpeed => document.status.speed == Speed::Automatic,
            _ => false,
        }
    }
}

fn history_form(command: Command, rule: &Rule) -> Option<Rule> {
    if command == Command::ToHistory { rule.with_history() } else { rule.without_history() }
}
