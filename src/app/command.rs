//! Everything that the window can be told to do, declared once.
//!
//! Menus, buttons, tooltips, the palette and the key reference are all made from this table.
//! Keys are bound in `keymap`.

macro_rules! commands {
    ($($menu:literal { $($($command:ident $name:literal $help:literal,)+;)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($($($command,)+)+)+ }

        impl Command {
            /// Each menu's title, and its commands in groups.
            pub const MENUS: &[(&str, &[&[Self]])] = &[$(($menu, &[$(&[$(Self::$command),+]),+])),+];

            pub fn name(self) -> &'static str {
                match self { $($($(Self::$command => $name,)+)+)+ }
            }

            pub fn help(self) -> &'static str {
                match self { $($($(Self::$command => $help,)+)+)+ }
            }
        }
    };
}

commands! {
    "File" {
        New "New" "Start an empty pattern in a new tab",
        Open "Open…" "Open a pattern or a workspace, or install a rule file",
        OpenPath "Open by path…" "Type the path of a file to open",
        OpenClipboard "Open clipboard" "Open the pattern that is on the clipboard",;
        Save "Save…" "Save this generation as a pattern file",
        SaveWorkspace "Save workspace…" "Save the pattern with its history, view and speed",
        SavePath "Save by path…" "Type the path to save to",
        TypePaths "Always type paths" "Ask for a typed path wherever the system's file dialog would open",;
        ExportPicture "Export picture (PNG)…" "Save the view, the selection or the whole pattern as a PNG",
        ExportAnimation "Export animation (GIF)…" "Save a run as an animated GIF",
        ExportChart "Export chart as CSV…" "Save the population chart as CSV",;
        Search "Search the library" "Find a pattern by name, author, rule or comment; Enter opens the best match",
        AddFolder "Add folder to library…" "List a folder's patterns in the library",
        AddArchive "Add zip to library…" "List a zip archive's patterns in the library, without unpacking it",
        SaveToLibrary "Save to library…" "Keep the selection, or else the pattern, in My patterns",;
        Preferences "Preferences…" "Choose the memory, threads, theme, interface scale and keys",
        Quit "Quit" "Close the window",;
    }
    "Edit" {
        Undo "Undo" "Take back the last edit, run or open",
        Redo "Redo" "Bring back what was undone",
        ForgetUndo "Forget undo list" "Free the memory that earlier versions of the pattern hold",;
        Cut "Cut" "Copy the selected cells and clear them",
        Copy "Copy" "Put the selected cells on the clipboard as RLE",
        Paste "Paste" "Float the clipboard's cells, then click to place them",;
        Clear "Clear" "Remove every cell and return to generation 0",
        RandomFill "Random fill" "Fill the selection, or else the view, with random cells",
        RandomOptions "Random fill options…" "Choose the density, seed and symmetry",;
        EditTransitions "Rule transitions…" "Choose each arrangement of neighbours in which a cell is born or survives",
        RandomRule "Random rule" "Change to a random isotropic rule",
        UsePastesRule "Switch to the paste's rule" "Change to the rule that the floating paste was made for",
        ChooseGrid "Grid…" "Choose a torus or another bounded grid, or the infinite plane",
        ToHistory "Add history" "Change to the rule's History form, which marks where cells have been",
        ToSuper "Add Super states" "Change to the rule's Super form, which has history, colours and labels",
        FromHistory "Remove history" "Change from a History, Super or Investigator rule to its two-state form, and keep only the live cells",;
        DrawTool "Draw" "Click or drag to draw and erase; Shift draws a straight line",
        SelectTool "Select" "Drag to select, or click one object; drag the selection to move its cells",
        MoveTool "Move" "Drag to move the view, as the right button does in every tool",
        NextState "Next state" "Draw with the next of the rule's states",
        PreviousState "Previous state" "Draw with the state before",;
    }
    "Selection" {
        SelectAll "Select all" "Select every live cell",
        SelectNone "Select none" "Remove the selection",
        Shrink "Shrink to fit" "Shrink the selection to its live cells",;
        ClearInside "Clear inside" "Clear the selected cells",
        ClearOutside "Clear outside" "Clear all but the selected cells",
        Invert "Invert" "Swap live and dead in the selection",;
        FlipLeftRight "Flip left-right" "Mirror the selection or the paste",
        FlipTopBottom "Flip top-bottom" "Turn the selection or the paste upside down",
        RotateClockwise "Rotate clockwise" "Turn the selection or the paste a quarter to the right",
        RotateAnticlockwise "Rotate anticlockwise" "Turn the selection or the paste a quarter to the left",;
        AdvanceSelection "Advance alone" "Advance only the selection or the paste by one generation",
        RewindSelection "Back alone" "Take only the selection or the paste back one generation",
        AdvanceBy "Advance alone by…" "Advance the selection or the paste by any number of generations, or take it back",
        AdvanceOutside "Advance outside" "Advance all but the selection by one generation",
        AdvanceOutsideBy "Advance outside by…" "Advance all but the selection by any number of generations",;
        MoveBy "Move by…" "Move the selected cells or the paste by any x and y",
        NudgeLeft "Nudge left" "Move the selected cells one cell left",
        NudgeRight "Nudge right" "Move the selected cells one cell right",
        NudgeUp "Nudge up" "Move the selected cells one cell up",
        NudgeDown "Nudge down" "Move the selected cells one cell down",;
    }
    "View" {
        ZoomIn "Zoom in" "Double the size of the cells",
        ZoomOut "Zoom out" "Halve the size of the cells",
        Fit "Fit pattern" "Show the whole pattern",
        FitSelection "Fit selection" "Show the whole selection",
        AutoFit "Auto-fit" "Keep the whole pattern in view as it runs",
        Follow "Follow…" "Move the view at a spaceship's velocity, or stop doing so",
        ZoomToCells "Zoom to cells" "Go straight down to the live cells that are nearest the pointer",;
        GoToCell "Go to coordinates…" "Centre the view on any cell",
        CopyCoordinates "Copy coordinates" "Copy the exact x and y of the cell that the pointer was last over",
        GoToOrigin "Go to origin" "Centre the view on 0, 0",
        SetOrigin "Move origin here" "Count coordinates from the cell under the pointer, or else from the selection's corner",
        RestoreOrigin "Restore origin" "Count coordinates from the pattern's own 0, 0",;
        GridLines "Grid lines" "Show the grid when zoomed in",
        CellShapes "Hexagons and icons" "Draw cells as the rule's hexagons or icons when zoomed in",
        Minimap "Minimap" "Show a map when only part of the pattern is in view",
        Library "Library panel" "Show the pattern library",
        Controls "Control panel" "Show the panel of controls and readouts",
        Timeline "Timeline" "Show the timeline",
        FullScreen "Full screen" "Fill the screen",
        NextTheme "Next theme" "Change the colours",
        NextColouring "Next cell colours" "Colour the cells plainly, by births and deaths, by age, or with a trail",
        Comments "Pattern comments" "Read and edit what the pattern's file says about it",;
        Scale1 "1 pixel a cell" "Set the scale to 1:1",
        Scale2 "2 pixels a cell" "Set the scale to 1:2",
        Scale4 "4 pixels a cell" "Set the scale to 1:4",
        Scale8 "8 pixels a cell" "Set the scale to 1:8",
        PanLeft "Pan left" "Look further left",
        PanRight "Pan right" "Look further right",
        PanUp "Pan up" "Look further up",
        PanDown "Pan down" "Look further down",;
    }
    "Run" {
        Run "Run or pause" "Start or stop the pattern",
        RunBackward "Run backward" "Play the history in reverse",
        Cancel "Cancel" "Cancel a drag or a paste, or else stop a jump or a run where it is",;
        NextGeneration "Next generation" "Go forward one generation",
        NextStep "Next step" "Go forward one step of the present speed",
        PreviousGeneration "Previous generation" "Go back one generation",
        PreviousStep "Previous step" "Go back one step of the present speed",;
        GoToGeneration "Go to generation…" "Jump to any generation, earlier or later",
        Reset "Reset" "Return to the starting generation",
        GoToEnd "Go to furthest" "Return to the furthest generation reached",
        PreviousEdit "Previous edit" "Go back to the nearest generation at which an edit was made",
        NextEdit "Next edit" "Go forward to the next generation at which an edit was made",;
        MakeStart "Make this the start" "Drop the history before this generation, so that Reset returns here",
        SetGeneration "Set generation…" "Give this generation another number, and leave its cells as they are",
        ReplayEdits "Replay later edits" "Make again the edits that an edit in the past replaced",;
        Faster "Faster" "Raise the speed",
        Slower "Slower" "Lower the speed",
        AutomaticSpeed "Automatic speed" "Go as fast as possible while the picture stays live",
        StepSize "Step size…" "Step by any number of generations, such as a gun's period",;
        Identify "Identify" "Find the period and speed of the selection or the pattern, or what it settles into",
        SearchSoups "Search soups" "Run random soups under this rule, and list the objects that they leave",
        FindChange "Find when this changed" "Go to the first generation since the last edit at which the selection stops repeating",
        FindNextChange "Find next change" "Go to the next generation at which the selection stops repeating",;
    }
    "Tabs" {
        DuplicateTab "Duplicate tab" "Open a copy of this pattern and its history",
        CloseTab "Close tab" "Close this pattern",
        NextTab "Next tab" "Show the tab to the right",
        PreviousTab "Previous tab" "Show the tab to the left",;
        TwoViews "Two views of this pattern" "Split the view, to watch two places at once",
        SideBySide "Side by side" "Show this tab beside the one that was used last",
        OverlayTabs "Overlay" "Lay this tab over the one that was used last, to show where they differ",
        StepTogether "Step together" "Make the other tab in view follow this one through the generations",
        OtherSide "Go to the other side" "Work in the other half of a split view, or the other tab of an overlay",;
    }
    "Scripts" {
        RunScript "Run script…" "Run a Python script that was written for Golly",
        RunLastScript "Run last script" "Run the latest script again",;
        ScriptKeys "Assign keys to scripts…" "Choose keys that run scripts",
        ScriptOutput "Script output" "Show or hide what the last script printed",;
    }
    "Help" {
        Keys "Keys" "List every key",
        Palette "Command palette…" "Find any command by typing",;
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

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MENUS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten().copied())
    }
}
