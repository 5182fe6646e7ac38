//! Everything that the window can be told to do, declared once.
//!
//! Menus, buttons, tooltips, the palette and the key reference are all made from this table.
//! Names and help are in the catalogues, and keys are bound in `keymap`.

use lifescope::locale::phrase;

macro_rules! commands {
    ($($menu:literal { $($($command:ident $key:literal,)+;)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($($($command,)+)+)+ }

        impl Command {
            /// The key of each menu's title, and its commands in groups.
            const MENUS: &[(&str, &[&[Self]])] = &[$(($menu, &[$(&[$(Self::$command),+]),+])),+];

            pub fn name(self) -> &'static str {
                phrase(match self { $($($(Self::$command => $key,)+)+)+ })
            }

            pub fn help(self) -> &'static str {
                phrase(match self { $($($(Self::$command => concat!($key, ".help"),)+)+)+ })
            }
        }
    };
}

commands! {
    "menu-file" {
        New "command-new",
        Open "command-open",
        OpenClipboard "command-open-clipboard",;
        Save "command-save",
        SaveWorkspace "command-save-workspace",;
        ExportPicture "command-export-picture",
        ExportAnimation "command-export-animation",
        ExportChart "command-export-chart",;
        Search "command-search",
        AddFolder "command-add-folder",
        AddArchive "command-add-archive",
        SaveToLibrary "command-save-to-library",;
        Preferences "command-preferences",
        Quit "command-quit",;
    }
    "menu-edit" {
        Undo "command-undo",
        Redo "command-redo",
        ForgetUndo "command-forget-undo",;
        Cut "command-cut",
        Copy "command-copy",
        Paste "command-paste",;
        Clear "command-clear",
        RandomFill "command-random-fill",
        RandomOptions "command-random-options",;
        EditTransitions "command-edit-transitions",
        RandomRule "command-random-rule",
        UsePastesRule "command-use-pastes-rule",
        ChooseGrid "command-choose-grid",
        ToHistory "command-to-history",
        ToSuper "command-to-super",
        FromHistory "command-from-history",;
        DrawTool "command-draw-tool",
        SelectTool "command-select-tool",
        MoveTool "command-move-tool",
        NextState "command-next-state",
        PreviousState "command-previous-state",;
    }
    "menu-selection" {
        SelectAll "command-select-all",
        SelectNone "command-select-none",
        Shrink "command-shrink",;
        ClearInside "command-clear-inside",
        ClearOutside "command-clear-outside",
        Invert "command-invert",;
        FlipLeftRight "command-flip-left-right",
        FlipTopBottom "command-flip-top-bottom",
        RotateClockwise "command-rotate-clockwise",
        RotateAnticlockwise "command-rotate-anticlockwise",;
        AdvanceSelection "command-advance-selection",
        RewindSelection "command-rewind-selection",
        AdvanceBy "command-advance-by",
        AdvanceOutside "command-advance-outside",
        AdvanceOutsideBy "command-advance-outside-by",;
        MoveBy "command-move-by",
        NudgeLeft "command-nudge-left",
        NudgeRight "command-nudge-right",
        NudgeUp "command-nudge-up",
        NudgeDown "command-nudge-down",;
    }
    "menu-view" {
        ZoomIn "command-zoom-in",
        ZoomOut "command-zoom-out",
        Fit "command-fit",
        FitSelection "command-fit-selection",
        AutoFit "command-auto-fit",
        Follow "command-follow",
        ZoomToCells "command-zoom-to-cells",;
        GoToCell "command-go-to-cell",
        CopyCoordinates "command-copy-coordinates",
        GoToOrigin "command-go-to-origin",
        SetOrigin "command-set-origin",
        RestoreOrigin "command-restore-origin",;
        GridLines "command-grid-lines",
        CellShapes "command-cell-shapes",
        Minimap "command-minimap",
        Library "command-library",
        Controls "command-controls",
        Timeline "command-timeline",
        FullScreen "command-full-screen",
        NextTheme "command-next-theme",
        NextColouring "command-next-colouring",
        Comments "command-comments",;
        Scale1 "command-scale-1",
        Scale2 "command-scale-2",
        Scale4 "command-scale-4",
        Scale8 "command-scale-8",
        PanLeft "command-pan-left",
        PanRight "command-pan-right",
        PanUp "command-pan-up",
        PanDown "command-pan-down",;
    }
    "menu-run" {
        Run "command-run",
        RunBackward "command-run-backward",
        Cancel "command-cancel",;
        NextGeneration "command-next-generation",
        NextStep "command-next-step",
        PreviousGeneration "command-previous-generation",
        PreviousStep "command-previous-step",;
        GoToGeneration "command-go-to-generation",
        Reset "command-reset",
        GoToEnd "command-go-to-end",
        PreviousEdit "command-previous-edit",
        NextEdit "command-next-edit",;
        MakeStart "command-make-start",
        SetGeneration "command-set-generation",
        ReplayEdits "command-replay-edits",;
        Faster "command-faster",
        Slower "command-slower",
        AutomaticSpeed "command-automatic-speed",
        StepSize "command-step-size",;
        Identify "command-identify",
        SearchSoups "command-search-soups",
        FindChange "command-find-change",
        FindNextChange "command-find-next-change",;
    }
    "menu-tabs" {
        DuplicateTab "command-duplicate-tab",
        CloseTab "command-close-tab",
        ReopenTab "command-reopen-tab",
        NextTab "command-next-tab",
        PreviousTab "command-previous-tab",;
        TwoViews "command-two-views",
        SideBySide "command-side-by-side",
        OverlayTabs "command-overlay-tabs",
        StepTogether "command-step-together",
        OtherSide "command-other-side",;
    }
    "menu-scripts" {
        RunScript "command-run-script",
        RunLastScript "command-run-last-script",;
        ScriptKeys "command-script-keys",
        ScriptOutput "command-script-output",;
    }
    "menu-help" {
        Keys "command-keys",
        Palette "command-palette",;
    }
}

impl Command {
    /// Whether it leaves the patterns and the tabs alone, and so can be used while a script runs.
    pub fn only_looks(self) -> bool {
        use Command::*;
        let moves = [ZoomIn, ZoomOut, Fit, FitSelection, AutoFit, ZoomToCells, GoToOrigin, CopyCoordinates];
        let steps = [Scale1, Scale2, Scale4, Scale8, PanLeft, PanRight, PanUp, PanDown];
        let styles = [CellShapes, GridLines, Minimap, NextColouring, NextTheme, FullScreen];
        let panels = [Library, Controls, Timeline, ScriptOutput, Keys, Palette];
        [&moves[..], &steps, &styles, &panels].concat().contains(&self)
    }

    /// Each menu's title, and its commands in groups.
    pub fn menus() -> impl Iterator<Item = (&'static str, &'static [&'static [Self]])> {
        Self::MENUS.iter().map(|&(key, groups)| (phrase(key), groups))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MENUS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten().copied())
    }
}
