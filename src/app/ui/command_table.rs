//! Everything that the window can be told to do, in one row for each command.
//!
//! Menus, buttons, tooltips, the palette, the keys and their reference are all made from this table. A row has:
//!
//! - The command's name. Settings files store it, so it never changes.
//! - Its key in the catalogues, which hold its title and help.
//! - Its default keys. A single character stands for typing it, on any keyboard layout. Ctrl is Cmd on a Mac.
//! - After `mac`, its keys on a Mac, which reserves Cmd+Space, Cmd+Tab and F11, and whose laptops have no Delete key.
//! - `+ InFields` if its key works while a field or a menu has the keyboard.
//! - `+ InScripts` if it leaves the patterns and the tabs alone, and so works while a script runs.
//! - `+ InGallery` if it leaves the gallery open.
//! - What it `does`, `when` it is offered, and for a switch, `on_if`.
//!
//! Braces group the rows of a menu between separators. A group with a title is a submenu.

/// Passes the table to another macro. `command` reads what comes before each arrow, and `shell/commands` what comes
/// after it, so that panels can name commands without depending on the shell that performs them.
macro_rules! with_command_table { ($reader:ident) => { $reader! {
    "menu-file" {
        {
            New "command-new" ["Ctrl+N", "Ctrl+T"] + InFields => does(|app| _ = app.add_empty_tab()),
            Open "command-open" ["Ctrl+O"] + InFields => does(|app| app.browse(FilePurpose::Open)),
            OpenClipboard "command-open-clipboard" ["Ctrl+Shift+O"] => does(|app| app.open(Action::OpenClipboard)),
        }
        {
            Save "command-save" ["Ctrl+S"] + InFields => does(|app| app.browse(FilePurpose::SavePattern)),
            SaveWorkspace "command-save-workspace" ["Ctrl+Shift+S"] + InFields =>
                does(|app| app.browse(FilePurpose::SaveWorkspace)),
        }
        {
            ExportPicture "command-export-picture" ["Ctrl+E"] => does(|app| app.ask_export(ImageFormat::Png)),
            ExportAnimation "command-export-animation" ["Ctrl+Shift+E"] => does(|app| app.ask_export(ImageFormat::Gif)),
            ExportTour "command-export-tour" [] => does(|app| app.ask_export(ImageFormat::Video)).when(App::can_play_tour),
            ExportChart "command-export-chart" [] => does(|app| app.browse(FilePurpose::ExportChart)),
        }
        {
            Library "command-library" ["F8"] + InScripts + InGallery =>
                does(App::toggle_gallery).on_if(|app| app.browser.is_gallery_open),
            Search "command-search" ["Ctrl+F"] + InFields + InGallery => does(|app| app.browser.open_gallery()),
            AddFolder "command-add-folder" [] + InGallery =>
                does(|app| app.browse(FilePurpose::AddFolder)).when(|app| app.browser.collections().is_some()),
            AddArchive "command-add-archive" [] + InGallery =>
                does(|app| app.browse(FilePurpose::AddArchive)).when(|app| app.browser.collections().is_some()),
            SaveToLibrary "command-save-to-library" ["Ctrl+D"] =>
                does(|app| app.ask(Dialog::Prompt(Prompt::title()))).when(|app| app.browser.collections().is_some()),
        }
        {
            Preferences "command-preferences" ["F10"] mac ["Ctrl+Comma"] + InGallery =>
                does(|app| app.ask(Dialog::Preferences(Preferences::new(&app.settings)))),
            Quit "command-quit" ["Ctrl+Q"] + InFields => does(App::quit).interrupting(),
        }
    }
    "menu-edit" {
        {
            Undo "command-undo" ["Ctrl+Z"] => does(|app| app.send(Action::Undo)).when(App::can_undo),
            Redo "command-redo" ["Ctrl+Shift+Z", "Ctrl+Y"] => does(|app| app.send(Action::Redo)).when(App::can_redo),
            ForgetUndo "command-forget-undo" [] =>
                does(|app| app.send(Action::ForgetUndo)).when(|app| app.can_undo() || app.can_redo()),
        }
        {
            Cut "command-cut" ["Ctrl+X"] => does(|app| app.edit(Edit::Cut)).when(App::has_selection),
            Copy "command-copy" ["Ctrl+C"] => does(|app| app.send(Action::Copy)).when(App::has_selection),
            CopyForForum "command-copy-for-forum" [] => does(App::copy_for_forum).when(App::has_cells),
            Paste "command-paste" ["Ctrl+V"] => does(|app| app.send(Action::Paste)),
        }
        {
            Clear "command-clear" [] => does(|app| app.send(Action::Clear)),
            RandomFill "command-random-fill" ["Ctrl+5"] => does(App::fill_randomly),
            RandomOptions "command-random-options" [] => does(|app| app.ask(Dialog::RandomFill)),
        }
        {
            Metafy "command-metafy" [] => does(|app| app.metafy(None)).when(App::has_cells),
            MetafyWith "command-metafy-with" [] => does(App::ask_unit_cell).when(App::has_cells),
        }
        {
            ChooseRule "command-choose-rule" ["Ctrl+U"] => does(App::choose_rule),
            EditTransitions "command-edit-transitions" [] =>
                does(App::ask_transitions).when(|app| app.rule().has_arrangements()),
            RandomRule "command-random-rule" [] =>
                does(|app| app.edit(Edit::Rule(app.rule().random_like(fastrand::f32)))),
            UsePastesRule "command-use-pastes-rule" [] => does(App::use_pastes_rule).when(App::paste_has_other_rule),
            ChooseGrid "command-choose-grid" ["Ctrl+B"] => does(App::choose_grid),
            ToHistory "command-to-history" ["Ctrl+H"] =>
                does(|app| app.change_marks(Some(Marks::History)))
                    .when(|app| app.rule_with_marks(Some(Marks::History)).is_some()),
            ToSuper "command-to-super" ["Ctrl+Alt+H"] =>
                does(|app| app.change_marks(Some(Marks::Super)))
                    .when(|app| app.rule_with_marks(Some(Marks::Super)).is_some()),
            FromHistory "command-from-history" ["Ctrl+Shift+H"] =>
                does(|app| app.change_marks(None)).when(|app| app.rule_with_marks(None).is_some()),
        }
        {
            DrawTool "command-draw-tool" ["F2"] =>
                does(|app| app.tab.canvas.tools.tool = Tool::Draw).on_if(|app| app.tab.canvas.tools.tool == Tool::Draw),
            SelectTool "command-select-tool" ["F4"] =>
                does(|app| app.tab.canvas.tools.tool = Tool::Select)
                    .on_if(|app| app.tab.canvas.tools.tool == Tool::Select),
            MoveTool "command-move-tool" ["F5"] =>
                does(|app| app.tab.canvas.tools.tool = Tool::Move).on_if(|app| app.tab.canvas.tools.tool == Tool::Move),
            Stamps "command-stamps" ["Shift+F8"] => does(App::toggle_stamps).on_if(App::shows_stamps),
            LabelTool "command-label-tool" ["L"] =>
                does(App::choose_label_tool).on_if(|app| app.tab.canvas.tools.tool == Tool::Label),
            NextState "command-next-state" ["."] => does(App::next_state).when(|app| app.rule().state_count() > 2),
            PreviousState "command-previous-state" [","] =>
                does(App::previous_state).when(|app| app.rule().state_count() > 2),
        }
    }
    "menu-selection" {
        {
            SelectAll "command-select-all" ["Ctrl+A"] => does(|app| app.send(Action::SelectAll)).when(App::has_cells),
            SelectNone "command-select-none" ["Ctrl+K"] =>
                does(|app| app.send(Action::Select(None))).when(App::has_selection),
            Shrink "command-shrink" ["s"] => does(|app| app.send(Action::ShrinkSelection)).when(App::has_selection),
        }
        {
            ClearInside "command-clear-inside" ["Delete"] mac ["Backspace", "Delete"] =>
                does(App::delete).when(App::has_selection),
            ClearOutside "command-clear-outside" ["Shift+Delete"] mac ["Shift+Backspace", "Shift+Delete"] =>
                does(|app| app.edit(Edit::ClearOutside)).when(App::has_selection),
            Invert "command-invert" [] => does(|app| app.edit(Edit::Invert)).when(App::has_selection),
        }
        {
            FlipLeftRight "command-flip-left-right" ["x"] =>
                does(|app| app.edit(Edit::Transform(Transform::FlipLeftRight))).when(App::has_cells_to_move),
            FlipTopBottom "command-flip-top-bottom" ["y"] =>
                does(|app| app.edit(Edit::Transform(Transform::FlipTopBottom))).when(App::has_cells_to_move),
            RotateClockwise "command-rotate-clockwise" [">"] =>
                does(|app| app.edit(Edit::Transform(Transform::RotateClockwise))).when(App::has_cells_to_move),
            RotateAnticlockwise "command-rotate-anticlockwise" ["<"] =>
                does(|app| app.edit(Edit::Transform(Transform::RotateAnticlockwise))).when(App::has_cells_to_move),
        }
        {
            AdvanceSelection "command-advance-selection" ["Ctrl+Space"] mac ["Alt+Space"] =>
                does(|app| app.edit(Edit::Advance(1.into()))).when(App::has_cells_to_move),
            RewindSelection "command-rewind-selection" ["Ctrl+Backspace"] mac ["Alt+Backspace"] =>
                does(|app| app.edit(Edit::Advance((-1).into()))).when(App::has_cells_to_move),
            AdvanceBy "command-advance-by" ["Ctrl+Shift+Space"] mac ["Alt+Shift+Space"] =>
                does(|app| app.ask_about_selection(app.generations_dialog(NumberPurpose::AdvanceAlone)))
                    .when(App::has_cells_to_move),
            AdvanceOutside "command-advance-outside" ["Shift+Space"] =>
                does(|app| app.edit(Edit::AdvanceOutside(1.into()))).when(App::has_selection),
            AdvanceOutsideBy "command-advance-outside-by" [] =>
                does(|app| app.ask_about_selection(app.generations_dialog(NumberPurpose::AdvanceOutside)))
                    .when(App::has_selection),
        }
        "menu-move" {
            MoveBy "command-move-by" ["Ctrl+M"] =>
                does(|app| app.ask_about_selection(Dialog::Cell(CellEntry::new(None)))).when(App::has_cells_to_move),
            NudgeLeft "command-nudge-left" ["Alt+Left"] =>
                does(|app| app.tab.move_by(Point::new(-1, 0))).when(App::has_cells_to_move),
            NudgeRight "command-nudge-right" ["Alt+Right"] =>
                does(|app| app.tab.move_by(Point::new(1, 0))).when(App::has_cells_to_move),
            NudgeUp "command-nudge-up" ["Alt+Up"] =>
                does(|app| app.tab.move_by(Point::new(0, -1))).when(App::has_cells_to_move),
            NudgeDown "command-nudge-down" ["Alt+Down"] =>
                does(|app| app.tab.move_by(Point::new(0, 1))).when(App::has_cells_to_move),
        }
    }
    "menu-view" {
        {
            ZoomIn "command-zoom-in" ["]"] + InScripts => does(|app| app.viewport().zoom_by_octave(1.0)),
            ZoomOut "command-zoom-out" ["["] + InScripts => does(|app| app.viewport().zoom_by_octave(-1.0)),
            Fit "command-fit" ["f"] + InScripts => does(App::fit_pattern),
            FitSelection "command-fit-selection" ["F"] + InScripts => does(App::fit_selection).when(App::has_selection),
            AutoFit "command-auto-fit" ["t"] + InScripts =>
                does(App::toggle_auto_fit).on_if(|app| app.tab.canvas.viewport.is_automatic),
            Follow "command-follow" ["v"] =>
                does(App::toggle_following).on_if(|app| app.tab.canvas.viewport.velocity.is_some()),
            ZoomToCells "command-zoom-to-cells" ["z"] + InScripts =>
                does(|app| app.tab.zoom_to_cells()).when(App::has_cells),
        }
        {
            Comments "command-comments" ["i"] =>
                does(|app| app.toggle_inspector(InspectorPage::About))
                    .on_if(|app| app.inspector.page == Some(InspectorPage::About)),
            Places "command-places" ["e"] =>
                does(|app| app.toggle_inspector(InspectorPage::Places))
                    .on_if(|app| app.inspector.page == Some(InspectorPage::Places)),
            NextPlace "command-next-place" ["g"] => does(|app| app.wish = Some(PlaceWish::Go(1))).when(App::has_cells),
            PreviousPlace "command-previous-place" ["G"] =>
                does(|app| app.wish = Some(PlaceWish::Go(-1))).when(App::has_cells),
            ViewBack "command-view-back" ["{"] + InScripts =>
                does(|app| app.viewport().go_back()).when(|app| app.tab.canvas.viewport.can_go_back()),
            ViewForward "command-view-forward" ["}"] + InScripts =>
                does(|app| app.viewport().go_forward()).when(|app| app.tab.canvas.viewport.can_go_forward()),
        }
        "menu-bookmarks" {
            AddBookmark "command-add-bookmark" ["b"] mac ["B"] => does(App::add_bookmark),
            NextBookmark "command-next-bookmark" ["j"] =>
                does(|app| app.step_through_bookmarks(1)).when(App::has_bookmarks),
            PreviousBookmark "command-previous-bookmark" ["J"] =>
                does(|app| app.step_through_bookmarks(-1)).when(App::has_bookmarks),
            PlayTour "command-play-tour" ["T"] => does(App::play_tour).when(App::can_play_tour),
            EndTour "command-end-tour" [] =>
                does(App::cancel).when(|app| app.tab.narration().is_some_and(|it| it.is_tour)),
            ViewerCommands "command-viewer-commands" [] + InScripts =>
                does(|app| app.settings.viewer_commands ^= true).on_if(|app| app.settings.viewer_commands),
        }
        "menu-turn" {
            TurnClockwise "command-turn-clockwise" ["r"] + InScripts => does(|app| app.turn_by(45.0)),
            TurnAnticlockwise "command-turn-anticlockwise" ["R"] + InScripts => does(|app| app.turn_by(-45.0)),
            TurnUpright "command-turn-upright" ["u"] + InScripts =>
                does(|app| app.viewport().turn_to(0.0)).when(|app| app.tab.canvas.viewport.goal().angle() != 0.0),
        }
        "menu-coordinates" {
            GoToCell "command-go-to-cell" ["Ctrl+L"] + InFields =>
                does(|app| app.ask(Dialog::Cell(CellEntry::new(Some(app.origin()))))),
            CopyCoordinates "command-copy-coordinates" ["c"] + InScripts => does(App::copy_coordinates),
            GoToOrigin "command-go-to-origin" ["m"] + InScripts => does(App::go_to_origin),
            SetOrigin "command-set-origin" ["0"] => does(|app| app.tab.move_origin(&mut app.messages)),
            RestoreOrigin "command-restore-origin" ["9"] =>
                does(|app| app.send(Action::SetOrigin(Point::default()))).when(|app| app.origin() != Point::default()),
        }
        "menu-show" {
            GridLines "command-grid-lines" ["l"] + InScripts =>
                does(|app| app.settings.grid_lines ^= true).on_if(|app| app.settings.grid_lines),
            CellShapes "command-cell-shapes" [] + InScripts =>
                does(|app| app.settings.cell_shapes ^= true).on_if(|app| app.settings.cell_shapes),
            Minimap "command-minimap" ["n"] + InScripts =>
                does(|app| app.settings.minimap ^= true).on_if(|app| app.settings.minimap),
            Controls "command-controls" ["F9"] + InScripts =>
                does(|app| app.settings.control_panel ^= true).on_if(|app| app.settings.control_panel),
            Timeline "command-timeline" [] + InScripts =>
                does(|app| app.settings.timeline ^= true).on_if(|app| app.settings.timeline),
        }
        {
            FullScreen "command-full-screen" ["F11"] mac ["Ctrl+Shift+F"] + InScripts =>
                does(|app| app.is_full_screen ^= true).on_if(|app| app.is_full_screen),
            NextTheme "command-next-theme" [] + InScripts => does(|app| app.settings.theme = app.settings.theme.next()),
            NextColouring "command-next-colouring" ["o"] + InScripts => does(App::next_colouring),
            ActivityFromAfar "command-activity-from-afar" [] + InScripts =>
                does(|app| app.settings.activity_from_afar ^= true).on_if(|app| app.settings.activity_from_afar),
            PinGeneration "command-pin-generation" ["k"] => does(App::toggle_pin).on_if(|app| app.tab.pinned.is_some()),
        }
        "menu-scale-and-pan" {
            Scale1 "command-scale-1" ["1"] + InScripts => does(|app| app.viewport().zoom_to(0.0)),
            Scale2 "command-scale-2" ["2"] + InScripts => does(|app| app.viewport().zoom_to(1.0)),
            Scale4 "command-scale-4" ["4"] + InScripts => does(|app| app.viewport().zoom_to(2.0)),
            Scale8 "command-scale-8" ["8"] + InScripts => does(|app| app.viewport().zoom_to(3.0)),
            PanLeft "command-pan-left" ["Left"] + InScripts => does(|app| app.go_sideways(-1)),
            PanRight "command-pan-right" ["Right"] + InScripts => does(|app| app.go_sideways(1)),
            PanUp "command-pan-up" ["Up"] + InScripts => does(|app| app.viewport().pan_step([0.0, -1.0])),
            PanDown "command-pan-down" ["Down"] + InScripts => does(|app| app.viewport().pan_step([0.0, 1.0])),
        }
    }
    "menu-run" {
        {
            Run "command-run" ["Enter"] => does(|app| app.tab.toggle_playing()).on_if(|app| app.tab.is_playing()),
            RunBackward "command-run-backward" ["Shift+Enter"] =>
                does(App::toggle_running_backward).when(App::has_past).on_if(App::is_running_backward),
            Cancel "command-cancel" ["Escape"] => does(App::cancel).interrupting(),
        }
        {
            NextGeneration "command-next-generation" ["Space"] => does(|app| app.travel(Destination::By(1.into()))),
            NextStep "command-next-step" ["Tab"] => does(|app| app.travel(Destination::By(app.step()))),
            PreviousGeneration "command-previous-generation" ["Backspace"] mac ["b"] =>
                does(|app| app.travel(Destination::By((-1).into()))).when(App::has_past),
            PreviousStep "command-previous-step" ["Shift+Tab"] =>
                does(|app| app.travel(Destination::By(-app.step()))).when(App::has_past),
        }
        {
            GoToGeneration "command-go-to-generation" ["Ctrl+G"] + InFields => does(|app| app.time_bar.jump.wants_focus = true),
            Reset "command-reset" ["Ctrl+R", "Home"] => does(|app| app.travel(Destination::Start)).when(App::has_past),
            GoToEnd "command-go-to-end" ["End"] => does(|app| app.travel(Destination::End)).when(App::has_future),
            PreviousEdit "command-previous-edit" ["PageUp"] =>
                does(|app| app.travel(Destination::PreviousEdit)).when(App::has_past),
            NextEdit "command-next-edit" ["PageDown"] =>
                does(|app| app.travel(Destination::NextEdit)).when(App::has_later_edit),
        }
        "menu-history" {
            MakeStart "command-make-start" [] => does(|app| app.send(Action::MakeStart)).when(App::has_past),
            SetGeneration "command-set-generation" [] =>
                does(|app| app.ask(Dialog::Number(NumberEntry::new(NumberPurpose::SetGeneration, &BigUint::ZERO)))),
            ReplayEdits "command-replay-edits" [] =>
                does(|app| app.send(Action::Replay)).when(|app| app.snapshot().can_replay()),
        }
        {
            Faster "command-faster" ["+", "="] => does(|app| app.change_speed(1)),
            Slower "command-slower" ["-"] => does(|app| app.change_speed(-1)),
            WatchSpeed "command-watch-speed" ["w"] =>
                does(|app| app.toggle_speed(Speed::Watch)).on_if(|app| app.status().speed == Speed::Watch),
            AutomaticSpeed "command-automatic-speed" ["a"] =>
                does(|app| app.toggle_speed(Speed::Fastest)).on_if(|app| app.status().speed == Speed::Fastest),
            StepSize "command-step-size" ["p"] => does(|app| app.ask(app.generations_dialog(NumberPurpose::StepSize))),
        }
        {
            Identify "command-identify" ["F6"] =>
                does(|app| app.identify(IdentifyOptions::new())).when(App::has_cells),
            SearchSoups "command-search-soups" ["Shift+F6"] =>
                does(App::toggle_soup_search).on_if(|app| app.soup_search.is_open),
            FindChange "command-find-change" ["F7"] =>
                does(|app| app.send(Action::FindChange { is_from_now: false })).when(App::has_selection),
            FindNextChange "command-find-next-change" ["Shift+F7"] =>
                does(|app| app.send(Action::FindChange { is_from_now: true })).when(App::has_selection),
        }
    }
    "menu-tabs" {
        {
            DuplicateTab "command-duplicate-tab" [] => does(App::duplicate_tab),
            CloseTab "command-close-tab" ["Ctrl+W"] + InFields => does(|app| app.ask_to_close(CloseReason::Tab)),
            ReopenTab "command-reopen-tab" ["Ctrl+Shift+T"] =>
                does(App::reopen_tab).when(|app| app.closed_tabs.as_ref().is_some_and(|closed| closed.has_any)),
            NextTab "command-next-tab" ["Ctrl+Tab", "Ctrl+PageDown"] mac ["Ctrl+Alt+Right"] + InFields =>
                does(|app| app.select_neighbour(1)).when(App::has_other_tabs),
            PreviousTab "command-previous-tab" ["Ctrl+Shift+Tab", "Ctrl+PageUp"] mac ["Ctrl+Alt+Left"] + InFields =>
                does(|app| app.select_neighbour(-1)).when(App::has_other_tabs),
        }
        {
            TwoViews "command-two-views" [] =>
                does(App::show_two_views).on_if(|app| matches!(app.split.kind, SplitKind::TwoViews(_))),
            SideBySide "command-side-by-side" [] =>
                does(|app| app.toggle_split(SplitKind::SideBySide))
                    .when(App::has_other_tabs)
                    .on_if(|app| matches!(app.split.kind, SplitKind::SideBySide)),
            OverlayTabs "command-overlay-tabs" [] =>
                does(|app| app.toggle_split(SplitKind::Overlay))
                    .when(App::has_other_tabs)
                    .on_if(|app| matches!(app.split.kind, SplitKind::Overlay)),
            StepTogether "command-step-together" [] =>
                does(App::toggle_stepping_together)
                    .when(|app| app.split.shows_two_tabs())
                    .on_if(|app| app.split.is_stepping_together()),
            OtherSide "command-other-side" ["F3"] =>
                does(App::go_to_other_side).when(|app| !matches!(app.split.kind, SplitKind::Single)),
        }
    }
    "menu-scripts" {
        {
            RunScript "command-run-script" [] => does(App::choose_script),
            RunLastScript "command-run-last-script" ["F12"] =>
                does(App::run_last_script).when(|app| !app.settings.recent_scripts.is_empty()),
        }
        {
            ScriptKeys "command-script-keys" [] => does(App::ask_script_keys),
            ScriptOutput "command-script-output" [] + InScripts =>
                does(|app| app.script_output.is_open ^= true).on_if(|app| app.script_output.is_open),
        }
    }
    "menu-help" {
        {
            Welcome "command-welcome" [] => does(App::show_welcome),
            RulesOfLife "command-rules-of-life" [] + InScripts + InGallery => does(|app| app.ask_help(HelpPage::Rules)),
            Glossary "command-glossary" [] + InScripts + InGallery => does(|app| app.ask_help(HelpPage::Glossary(0))),
            Manual "command-manual" [] + InScripts + InGallery => does(|app| app.ask_help(HelpPage::Manual)),
        }
        {
            Keys "command-keys" ["F1", "?"] + InScripts + InGallery => does(|app| app.ask(Dialog::Keys)),
            Palette "command-palette" ["Ctrl+P"] + InFields + InScripts =>
                does(App::ask_palette),
        }
    }
} } }

pub(super) use with_command_table;
