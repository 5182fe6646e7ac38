//! Which commands are on offer, and which are switched on.

use lifescope::rule::Marks;
use lifescope::workspace::Speed;
use lifescope::{Point, Rule};

use super::App;
use crate::document::Direction;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandState;
use crate::ui::tab::{SplitKind, Tool};

impl App {
    pub(super) fn command_state(&self, command: Command) -> CommandState {
        CommandState { is_enabled: self.is_enabled(command), is_checked: self.is_checked(command) }
    }

    /// Whether its button or menu item is offered. Its key always works, or explains why not.
    fn is_enabled(&self, command: Command) -> bool {
        use Command::*;
        let (document, snapshot) = (&self.tab.document, self.tab.document.snapshot());
        match command {
            _ if self.script.is_some() && !command.only_looks() => matches!(command, Cancel | Quit),
            RunLastScript => !self.settings.recent_scripts.is_empty(),
            Undo => snapshot.undo_label.is_some(),
            Redo => snapshot.redo_label.is_some(),
            ForgetUndo => self.is_enabled(Undo) || self.is_enabled(Redo),
            Cut | Copy | SelectNone | Shrink | ClearInside | ClearOutside | Invert | FitSelection | AdvanceOutside
            | AdvanceOutsideBy | FindChange | FindNextChange => document.selection.is_some(),
            FlipLeftRight | FlipTopBottom | RotateClockwise | RotateAnticlockwise | AdvanceSelection
            | RewindSelection | AdvanceBy | MoveBy | NudgeLeft | NudgeRight | NudgeUp | NudgeDown => {
                document.selection.is_some() || snapshot.floating.is_some()
            }
            AddFolder | AddArchive | SaveToLibrary => self.browser.collections.is_some(),
            SelectAll | Identify | ZoomToCells => snapshot.bounds.is_some(),
            RunBackward | PreviousGeneration | PreviousStep | Reset | PreviousEdit | MakeStart => {
                snapshot.pattern.generation() > snapshot.timeline.start()
            }
            ToHistory | ToSuper | FromHistory => marked_form(command, document.rule()).is_some(),
            NextState | PreviousState => snapshot.pattern.rule().state_count() > 2,
            GoToEnd => snapshot.pattern.generation() < snapshot.timeline.end(),
            NextEdit => snapshot.timeline.edits_after(snapshot.pattern.generation()).next().is_some(),
            ReplayEdits => snapshot.can_replay(),
            UsePastesRule => snapshot
                .floating
                .as_ref()
                .is_some_and(|paste| !paste.cutout.cells().rule().evolves_like(document.rule())),
            EditTransitions => document.rule().has_arrangements(),
            RestoreOrigin => snapshot.timeline.origin != Point::default(),
            NextTab | PreviousTab | SideBySide | OverlayTabs => !self.background.is_empty(),
            ReopenTab => self.closed_tabs.as_ref().is_some_and(|closed| closed.has_any),
            StepTogether => self.split.shows_two_tabs(),
            OtherSide => !matches!(self.split.kind, SplitKind::Single),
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
            GridLines => self.settings.grid_lines,
            Library => self.settings.library_panel && !self.soup_search.is_open,
            SearchSoups => self.soup_search.is_open,
            Controls => self.settings.control_panel,
            Timeline => self.settings.timeline,
            FullScreen => self.is_full_screen,
            Run => document.status.playing.is_some(),
            RunBackward => document.status.playing == Some(Direction::Backward),
            AutomaticSpeed => document.status.speed == Speed::Automatic,
            CellShapes => self.settings.cell_shapes,
            ScriptOutput => self.script_output.is_open,
            Comments => self.comments.is_open,
            TwoViews => matches!(self.split.kind, SplitKind::TwoViews(_)),
            SideBySide => matches!(self.split.kind, SplitKind::SideBySide),
            OverlayTabs => matches!(self.split.kind, SplitKind::Overlay),
            StepTogether => self.split.is_stepping_together(),
            _ => false,
        }
    }
}

/// The rule that a command for History or Super changes to, unless it would change nothing.
pub(super) fn marked_form(command: Command, rule: &Rule) -> Option<Rule> {
    let marks = match command {
        Command::ToHistory => Some(Marks::History),
        Command::ToSuper => Some(Marks::Super),
        _ => None,
    };
    rule.with_marks(marks).filter(|changed| changed != rule)
}
