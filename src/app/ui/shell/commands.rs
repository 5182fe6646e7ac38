//! What each command does.

use lifescope::film::ImageFormat;
use lifescope::rule::Marks;
use lifescope::workspace::Speed;
use lifescope::{Point, RandomFill, Transform, analysis};
use num_bigint::{BigInt, BigUint};

use super::command_states::marked_form;
use super::state::{App, fresh_seed};
use crate::document::{Action, Destination, Direction, Edit};
use crate::ui::command::Command;
use crate::ui::dialogs::{self, CellEntry, Dialog, GridEntry, NumberEntry, NumberPurpose, Prompt, VelocityEntry};
use crate::ui::file_purpose::FilePurpose;
use crate::ui::messages::Severity;
use crate::ui::tab::{CloseReason, SplitKind, Tool};

impl App {
    pub fn perform(&mut self, command: Command) {
        use Command::*;
        #[cfg(test)]
        self.performed.push(command);
        self.finish_typing();
        match command {
            Cancel if self.script.is_some() => return self.stop_script(false),
            Cancel => return self.tab.cancel(&mut self.messages),
            Quit => self.stop_script(true),
            _ if !command.only_looks() && self.refuses_for_script() => return,
            _ => {}
        }
        let (document, viewport, tools) =
            (&mut self.tab.document, &mut self.tab.canvas.viewport, &mut self.tab.canvas.tools);
        // A drag ends before anything else begins, so the two cannot interleave.
        tools.finish_drag(document);
        let step = BigInt::from(document.status.step());
        let snapshot = &document.status.snapshot.clone();
        let ask = |purpose, suggestion: &BigUint| Some(Dialog::Number(NumberEntry::new(purpose, suggestion)));
        let notch = document.status.speed.notch(document.status.automatic_log2);
        match command {
            New => _ = self.add_empty_tab(),
            Open => self.browse(FilePurpose::Open),
            OpenClipboard => self.open(Action::OpenClipboard),
            Save => self.browse(FilePurpose::SavePattern),
            SaveWorkspace => self.browse(FilePurpose::SaveWorkspace),
            ExportPicture => self.ask_export(ImageFormat::Png),
            ExportAnimation => self.ask_export(ImageFormat::Gif),
            ExportChart => self.browse(FilePurpose::ExportChart),
            Search => {
                (self.settings.library_panel, self.browser.wants_focus, self.soup_search.is_open) = (true, true, false)
            }
            AddFolder => self.browse(FilePurpose::AddFolder),
            AddArchive => self.browse(FilePurpose::AddArchive),
            SaveToLibrary => self.dialog = Some(Dialog::Prompt(Prompt::title())),
            Preferences => self.dialog = Some(Dialog::Preferences(dialogs::Preferences::new(&self.settings))),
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
            EditTransitions if document.rule().has_arrangements() => {
                self.dialog = Some(Dialog::Transitions { is_alive: false })
            }
            EditTransitions => self.messages.post(Severity::Note, tr!("rule-has-no-arrangements")),
            RandomRule => {
                document.edit(Edit::Rule(document.rule().random_like(fastrand::f32)));
            }
            UsePastesRule => match &snapshot.floating {
                Some(paste) => document
                    .edit(Edit::Rule(paste.cutout.cells().rule().on_grid(snapshot.pattern.rule().grid().copied()))),
                None => self.messages.post(Severity::Note, tr!("paste-some-cells-first")),
            },
            ChooseGrid => self.dialog = Some(Dialog::Grid(GridEntry::new(document.rule().grid()))),
            ToHistory | ToSuper | FromHistory => match marked_form(command, document.rule()) {
                Some(rule) => document.edit(Edit::Rule(rule)),
                None if document.rule().with_marks(Some(Marks::History)).is_some() => {
                    self.messages.post(Severity::Note, tr!("rule-already-in-that-form"))
                }
                None => self.messages.post(Severity::Note, tr!("rule-has-no-history-form")),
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
            FlipLeftRight => document.edit(Edit::Transform(Transform::FlipLeftRight)),
            FlipTopBottom => document.edit(Edit::Transform(Transform::FlipTopBottom)),
            RotateClockwise => document.edit(Edit::Transform(Transform::RotateClockwise)),
            RotateAnticlockwise => document.edit(Edit::Transform(Transform::RotateAnticlockwise)),
            AdvanceSelection => document.edit(Edit::Advance(1.into())),
            RewindSelection => document.edit(Edit::Advance((-1).into())),
            AdvanceOutside => document.edit(Edit::AdvanceOutside(1.into())),
            AdvanceBy | AdvanceOutsideBy | MoveBy if document.selection.is_none() && snapshot.floating.is_none() => {
                self.messages.post(Severity::Note, tr!("select-some-cells-first"))
            }
            AdvanceBy => self.dialog = ask(NumberPurpose::AdvanceAlone, &document.status.step_size),
            AdvanceOutsideBy => self.dialog = ask(NumberPurpose::AdvanceOutside, &document.status.step_size),
            MoveBy => self.dialog = Some(Dialog::Cell(CellEntry::new(None))),
            NudgeLeft => self.tab.move_by(Point::new(-1, 0)),
            NudgeRight => self.tab.move_by(Point::new(1, 0)),
            NudgeUp => self.tab.move_by(Point::new(0, -1)),
            NudgeDown => self.tab.move_by(Point::new(0, 1)),

            ZoomIn => viewport.zoom_by_octave(1.0),
            ZoomOut => viewport.zoom_by_octave(-1.0),
            Fit => viewport.fit(document.snapshot().area_to_show().as_ref()),
            FitSelection if document.selection.is_some() => viewport.fit(document.selection.as_ref()),
            FitSelection => self.messages.post(Severity::Note, tr!("select-some-cells-first")),
            AutoFit => (viewport.is_auto_fitting, viewport.velocity) = (!viewport.is_auto_fitting, None),
            Follow if viewport.velocity.is_some() => viewport.follow(None),
            Follow => self.dialog = Some(Dialog::Follow(VelocityEntry::new(self.tab.identified_velocity().as_ref()))),
            ZoomToCells => self.tab.zoom_to_cells(),
            GoToCell => self.dialog = Some(Dialog::Cell(CellEntry::new(Some(snapshot.timeline.origin.clone())))),
            CopyCoordinates => {
                self.to_copy = tools
                    .pointed
                    .as_ref()
                    .map(|cell| cell - &snapshot.timeline.origin)
                    .map(|Point { x, y }| format!("{x}, {y}"))
            }
            GoToOrigin => viewport.look_at(&snapshot.timeline.origin),
            SetOrigin => self.tab.move_origin(&mut self.messages),
            RestoreOrigin => document.send(Action::SetOrigin(Point::default())),
            CellShapes => self.settings.cell_shapes ^= true,
            GridLines => self.settings.grid_lines ^= true,
            Minimap => self.settings.minimap ^= true,
            NextColouring => {
                let name;
                (self.settings.colouring, name) = self.settings.colouring.next();
                self.messages.post(
                    Severity::Note,
                    match document.rule().state_count() {
                        2 => tr!("cell-colours-changed", name = name.to_lowercase()),
                        _ => {
                            tr!("cell-colours-for-two-state-rules", name = name.to_lowercase())
                        }
                    },
                );
            }
            Library if self.soup_search.is_open => {
                (self.settings.library_panel, self.soup_search.is_open) = (true, false)
            }
            Library => self.settings.library_panel ^= true,
            Controls => self.settings.control_panel ^= true,
            Timeline => self.settings.timeline ^= true,
            FullScreen => self.is_full_screen ^= true,
            NextTheme => self.settings.theme = self.settings.theme.next(),
            Comments => self.comments.is_open ^= true,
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
            NextGeneration => self.tab.travel(Destination::By(1.into()), &mut self.messages),
            NextStep => self.tab.travel(Destination::By(step), &mut self.messages),
            PreviousGeneration => self.tab.travel(Destination::By((-1).into()), &mut self.messages),
            PreviousStep => self.tab.travel(Destination::By(-step), &mut self.messages),
            GoToGeneration => (self.settings.control_panel, self.controls.jump.wants_focus) = (true, true),
            Reset => self.tab.travel(Destination::Start, &mut self.messages),
            GoToEnd => self.tab.travel(Destination::End, &mut self.messages),
            PreviousEdit => self.tab.travel(Destination::PreviousEdit, &mut self.messages),
            NextEdit => self.tab.travel(Destination::NextEdit, &mut self.messages),
            MakeStart => document.send(Action::MakeStart),
            SetGeneration => self.dialog = ask(NumberPurpose::SetGeneration, &BigUint::ZERO),
            ReplayEdits => document.send(Action::Replay),
            Faster => document.set_speed(Speed::at_notch(notch + 1)),
            Slower => document.set_speed(Speed::at_notch(notch.saturating_sub(1))),
            AutomaticSpeed if document.status.speed == Speed::Automatic => document.set_speed(Speed::at_notch(notch)),
            AutomaticSpeed => document.set_speed(Speed::Automatic),
            StepSize => self.dialog = ask(NumberPurpose::StepSize, &document.status.step_size),
            Identify => self.tab.identify(analysis::IdentifyOptions::new()),
            SearchSoups => self.toggle_soup_search(),
            FindChange | FindNextChange => document.send(Action::FindChange { is_from_now: command == FindNextChange }),

            DuplicateTab => self.duplicate_tab(),
            CloseTab => self.ask_to_close(CloseReason::Tab),
            ReopenTab => self.reopen_tab(),
            NextTab => self.select_neighbour(1),
            PreviousTab => self.select_neighbour(-1),
            TwoViews => self.show_two_views(),
            SideBySide => self.arrange(SplitKind::SideBySide),
            OverlayTabs => self.arrange(SplitKind::Overlay),
            StepTogether => self.toggle_stepping_together(),
            OtherSide => self.go_to_other_side(),

            RunScript => self.choose_script(),
            RunLastScript => match self.settings.recent_scripts.first() {
                Some(path) => self.run_script(path.clone()),
                None => self.messages.post(Severity::Note, tr!("no-script-run-yet")),
            },
            ScriptKeys => {
                self.dialog =
                    Some(Dialog::ScriptKeys(dialogs::ScriptKeys::new(&self.settings, self.script_folder.as_deref())))
            }
            ScriptOutput => self.script_output.is_open ^= true,

            Keys => self.dialog = Some(Dialog::Keys),
            Palette => self.dialog = Some(Dialog::Palette(Default::default())),
        }
        self.tab.document.refresh();
    }

    fn ask_export(&mut self, format: ImageFormat) {
        self.export.begin(self.tab.document.selection.is_some(), &self.settings);
        self.tab.document.worker.pause();
        self.dialog = Some(Dialog::Export(format));
    }

    fn fill_randomly(&mut self) {
        let soup =
            RandomFill { percent: self.settings.fill_percent, seed: self.seed, symmetry: self.settings.fill_symmetry };
        self.tab.fill_randomly(soup, &mut self.messages);
        if !self.settings.fill_keeps_seed {
            self.seed = fresh_seed();
        }
    }
}
