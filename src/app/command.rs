//! Everything that the window can be told to do, declared once.
//!
//! Menus, buttons, tooltips, the palette and the key reference are all made from this table.

macro_rules! commands {
    ($($menu:literal { $($($command:ident $name:literal [$($key:literal)*] $help:literal,)+;)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($($($command,)+)+)+ }

        impl Command {
            /// Each menu's title, and its commands in groups.
            pub const MENUS: &[(&str, &[&[Self]])] = &[$(($menu, &[$(&[$(Self::$command),+]),+])),+];

            pub fn name(self) -> &'static str {
                match self { $($($(Self::$command => $name,)+)+)+ }
            }

            /// A single character stands for typing it, on any keyboard layout. Ctrl is Cmd on a Mac.
            pub fn keys(self) -> &'static [&'static str] {
                match self { $($($(Self::$command => &[$($key),*],)+)+)+ }
            }

            pub fn help(self) -> &'static str {
                match self { $($($(Self::$command => $help,)+)+)+ }
            }
        }
    };
}

commands! {
    "File" {
        New "New" ["Ctrl+N"] "Start an empty pattern",
        Open "Open…" ["Ctrl+O"] "Open a pattern or a workspace",
        OpenPath "Open by path…" [] "Type the path of a file to open",
        OpenClipboard "Open clipboard" ["Ctrl+Shift+O"] "Open the pattern that is on the clipboard",;
        Save "Save…" ["Ctrl+S"] "Save this generation as a pattern file",
        SaveWorkspace "Save workspace…" ["Ctrl+Shift+S"] "Save the pattern with its history, view and speed",
        SavePath "Save by path…" [] "Type the path to save to",;
        ExportPicture "Export picture (PNG)…" ["Ctrl+E"] "Save the view, the selection or the whole pattern as a PNG",
        ExportAnimation "Export animation (GIF)…" ["Ctrl+Shift+E"] "Save a run as an animated GIF",
        ExportChart "Export chart as CSV…" [] "Save the population chart as CSV",;
        Search "Search the library" ["Ctrl+F"] "Find a pattern by name, author, rule or comment; Enter opens the best match",
        AddFolder "Add folder to library…" [] "List a folder's patterns in the library",
        AddArchive "Add zip to library…" [] "List a zip archive's patterns in the library, without unpacking it",
        Collect "Save to library…" ["Ctrl+D"] "Keep the selection, or else the pattern, in My patterns",;
        Quit "Quit" ["Ctrl+Q"] "Close the window",;
    }
    "Edit" {
        Undo "Undo" ["Ctrl+Z"] "Take back the last edit, run or open",
        Redo "Redo" ["Ctrl+Shift+Z" "Ctrl+Y"] "Bring back what was undone",
        ForgetUndo "Forget undo list" [] "Free the memory that earlier versions of the pattern hold",;
        Cut "Cut" ["Ctrl+X"] "Copy the selected cells and clear them",
        Copy "Copy" ["Ctrl+C"] "Put the selected cells on the clipboard as RLE",
        Paste "Paste" ["Ctrl+V"] "Float the clipboard's cells, then click to place them",;
        Clear "Clear" [] "Remove every cell and return to generation 0",
        RandomFill "Random fill" ["Ctrl+5"] "Fill the selection, or else the view, with random cells",
        RandomOptions "Random fill options…" [] "Choose the density, seed and symmetry",
        ChooseGrid "Grid…" ["Ctrl+B"] "Choose a torus or another bounded grid, or the infinite plane",
        ToHistory "Add history" ["Ctrl+H"] "Change to the rule's History form, which marks where cells have been",
        FromHistory "Remove history" ["Ctrl+Shift+H"] "Change from a History rule to its two-state form, and keep only the live cells",;
        DrawTool "Draw" ["F2"] "Click or drag to draw and erase; Shift draws a straight line",
        SelectTool "Select" ["F4"] "Drag to select; drag the selection to move its cells",
        MoveTool "Move" ["F5"] "Drag to move the view, as the right button does in every tool",
        NextState "Next state" ["."] "Draw with the next of the rule's states",
        PreviousState "Previous state" [","] "Draw with the state before",;
    }
    "Selection" {
        SelectAll "Select all" ["Ctrl+A"] "Select every live cell",
        SelectNone "Select none" ["Ctrl+K"] "Remove the selection",
        Shrink "Shrink to fit" ["s"] "Shrink the selection to its live cells",;
        ClearInside "Clear inside" ["Delete"] "Clear the selected cells",
        ClearOutside "Clear outside" ["Shift+Delete"] "Clear all but the selected cells",
        Invert "Invert" [] "Swap live and dead in the selection",;
        FlipLeftRight "Flip left-right" ["x"] "Mirror the selection or the paste",
        FlipTopBottom "Flip top-bottom" ["y"] "Turn the selection or the paste upside down",
        RotateClockwise "Rotate clockwise" [">"] "Turn the selection or the paste a quarter to the right",
        RotateAnticlockwise "Rotate anticlockwise" ["<"] "Turn the selection or the paste a quarter to the left",
        AdvanceSelection "Advance alone" ["Ctrl+Space"] "Advance only the selection or the paste by one generation",;
        NudgeLeft "Nudge left" ["Alt+Left"] "Move the selected cells one cell left",
        NudgeRight "Nudge right" ["Alt+Right"] "Move the selected cells one cell right",
        NudgeUp "Nudge up" ["Alt+Up"] "Move the selected cells one cell up",
        NudgeDown "Nudge down" ["Alt+Down"] "Move the selected cells one cell down",;
    }
    "View" {
        ZoomIn "Zoom in" ["]"] "Double the size of the cells",
        ZoomOut "Zoom out" ["["] "Halve the size of the cells",
        Fit "Fit pattern" ["f"] "Show the whole pattern",
        FitSelection "Fit selection" ["F"] "Show the whole selection",
        AutoFit "Auto-fit" ["t"] "Keep the whole pattern in view as it runs",
        Follow "Follow…" ["v"] "Move the view at a spaceship's velocity, or stop doing so",
        ZoomToCells "Zoom to cells" ["z"] "Go straight down to the live cells that are nearest the pointer",;
        GoToCell "Go to coordinates…" ["Ctrl+L"] "Centre the view on any cell",
        CopyCoordinates "Copy coordinates" ["c"] "Copy the exact x and y of the cell that the pointer was last over",
        GoToOrigin "Go to origin" ["m"] "Centre the view on 0, 0",;
        GridLines "Grid lines" ["l"] "Show the grid when zoomed in",
        Minimap "Minimap" ["n"] "Show a map when only part of the pattern is in view",
        Library "Library panel" ["F8"] "Show the pattern library",
        Controls "Control panel" ["F9"] "Show the panel of controls and readouts",
        Timeline "Timeline" [] "Show the timeline",
        FullScreen "Full screen" ["F11"] "Fill the screen",
        NextTheme "Next theme" [] "Change the colours",
        NextColouring "Next cell colours" ["o"] "Colour the cells plainly, by births and deaths, by age, or with a trail",
        Comments "Pattern comments" ["i"] "Show what the pattern's file says about it",;
        Scale1 "1 pixel a cell" ["1"] "Set the scale to 1:1",
        Scale2 "2 pixels a cell" ["2"] "Set the scale to 1:2",
        Scale4 "4 pixels a cell" ["4"] "Set the scale to 1:4",
        Scale8 "8 pixels a cell" ["8"] "Set the scale to 1:8",
        PanLeft "Pan left" ["Left"] "Look further left",
        PanRight "Pan right" ["Right"] "Look further right",
        PanUp "Pan up" ["Up"] "Look further up",
        PanDown "Pan down" ["Down"] "Look further down",;
    }
    "Run" {
        Run "Run or pause" ["Enter"] "Start or stop the pattern",
        RunBackward "Run backward" ["Shift+Enter"] "Play the history in reverse",
        Cancel "Cancel" ["Escape"] "Cancel a jump, paste or drag, or else pause",;
        NextGeneration "Next generation" ["Space"] "Go forward one generation",
        NextStep "Next step" ["Tab"] "Go forward one step of the present speed",
        PreviousGeneration "Previous generation" ["Backspace"] "Go back one generation",
        PreviousStep "Previous step" ["Shift+Tab"] "Go back one step of the present speed",;
        GoToGeneration "Go to generation…" ["Ctrl+G"] "Jump to any generation, earlier or later",
        Reset "Reset" ["Ctrl+R" "Home"] "Return to the starting generation",
        GoToEnd "Go to furthest" ["End"] "Return to the furthest generation reached",;
        Faster "Faster" ["+" "="] "Raise the speed",
        Slower "Slower" ["-"] "Lower the speed",
        AutomaticSpeed "Automatic speed" ["a"] "Go as fast as possible while the picture stays live",;
        Identify "Identify" ["F6"] "Find the period and speed of the selection or the pattern, or what it settles into",;
    }
    "Help" {
        Keys "Keys" ["F1" "?"] "List every key",
        Palette "Command palette…" ["Ctrl+P"] "Find any command by typing",;
    }
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::MENUS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten().copied())
    }

    pub fn for_key(key: &str) -> Option<Self> {
        Self::all().find(|command| command.keys().contains(&key))
    }

    /// The keys as they are shown to the user.
    pub fn key_labels(self) -> impl Iterator<Item = String> {
        self.keys().iter().map(|key| match key.as_bytes() {
            [b'A'..=b'Z'] => format!("Shift+{key}"),
            _ if cfg!(target_os = "macos") => key.replace("Ctrl", "Cmd"),
            _ => (*key).into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings() {
        for command in Command::all() {
            assert!(command.keys().iter().all(|key| Command::for_key(key) == Some(command)), "{command:?}");
        }
    }

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn the_manual_lists_every_command_with_its_keys() {
        let manual = include_str!("../../docs/keys.md");
        let row = |command: Command| {
            let keys: Vec<String> = command.key_labels().map(|key| format!("`{key}`")).collect();
            format!("| {} | {} | {} |", command.name(), keys.join(", "), command.help())
        };
        let missing: Vec<String> = Command::all().map(row).filter(|row| !manual.contains(row)).collect();
        assert!(missing.is_empty(), "docs/keys.md lacks:\n{}", missing.join("\n"));
    }
}
