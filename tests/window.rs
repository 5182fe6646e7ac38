//! The real window on a virtual display. It needs the programs that `.ci/run` installs, so it runs
//! only when asked for with `--ignored`.

#![cfg(all(target_os = "linux", feature = "gui"))]

mod support;

use std::fs;
use std::process::Command;

use support::desktop::{CELL, Desktop, ORIGIN};
use support::home::eventually;
use support::*;

#[test]
#[ignore = "needs Xvfb"]
fn draw_run_jump_rewind_copy_paste_save_reopen_and_recover() {
    let mut desktop = Desktop::new();
    let program = desktop.launch();
    let glider = oracle::moved(&oracle::drawn(".o. ..o ooo"), -6, -9);
    glider.iter().for_each(|&cell| desktop.click(cell));
    assert_cells(&desktop.saved(), &glider);
    eventually("the cells on the screen", || {
        (desktop.shows_alive((-5, -9)) && !desktop.shows_alive((-6, -9))).then_some(())
    });

    // The camera is to stay where it is.
    desktop.xdotool("key t Return");
    eventually("the glider to leave", || (!desktop.shows_alive((-5, -9))).then_some(()));
    desktop.xdotool("key Return");
    let running = desktop.saved();
    assert_cells(&running, &oracle::advance(&glider, "B3/S23", running.generation().try_into().unwrap()));

    desktop.xdotool("key ctrl+g");
    desktop.enter("1e12");
    eventually("the jump", || (desktop.saved().generation().bits() > 30).then_some(()));
    assert_cells(&desktop.saved(), &oracle::moved(&glider, 250_000_000_000, 250_000_000_000));
    desktop.xdotool("key BackSpace");
    eventually("the step back", || desktop.saved().generation().bit(0).then_some(()));
    assert_cells(
        &desktop.saved(),
        &oracle::moved(&oracle::advance(&glider, "B3/S23", 3), 249_999_999_999, 249_999_999_999),
    );

    // A finger stays on its key for several frames.
    desktop.xdotool("key ctrl+r ctrl+a keydown ctrl keydown c sleep 0.4 keyup c keyup ctrl key ctrl+k");
    // With nothing selected, there is nothing to replace it with.
    desktop.xdotool("key ctrl+c");
    desktop.saved();
    eventually("the copy", || desktop.output("xclip -o -selection clipboard").filter(|text| text == GLIDER.trim()));
    desktop.output("echo 'x = 3, y = 3\n2$3o!' | xclip -selection clipboard >/dev/null").unwrap();
    desktop.click((-20, -15));
    desktop.xdotool(&format!(
        "key ctrl+z mousemove --window {} {} {} key ctrl+v",
        desktop.window,
        ORIGIN.0 + 10 * CELL,
        ORIGIN.1
    ));
    eventually("the floating paste", || desktop.shows_alive((9, 1)).then_some(()));
    desktop.click((10, 0));
    let both = &glider | &Cells::from([(9, 1), (10, 1), (11, 1)]);
    assert_cells(&desktop.saved(), &both);

    desktop.xdotool("key space ctrl+shift+s");
    desktop.choose_file("work.lifescope");
    eventually("the workspace", || desktop.path("work.lifescope").exists().then_some(()));
    desktop.xdotool("key ctrl+w");
    assert_cells(&desktop.saved(), &Cells::new());
    desktop.xdotool("key ctrl+o");
    desktop.choose_file("work.lifescope");
    assert_cells(&desktop.saved(), &oracle::advance(&both, "B3/S23", 1));

    desktop.xdotool("key BackSpace F2");
    desktop.click((-20, -10));
    let autosaved = "grep -lE '^  \"generation\": \"0\"' lifescope/recovery/*.lifescope | xargs grep -l '\"furthest_generation\": \"0\"'";
    eventually("the automatic save", || desktop.output(autosaved));
    drop(program);
    eventually("the window to go", || desktop.output("xdotool search --name 'lifescope$'").is_none().then_some(()));
    let mut program = desktop.launch();
    desktop.xdotool("key Return");
    assert_cells(&desktop.saved(), &(&both | &Cells::from([(-20, -10)])));

    desktop.xdotool("key ctrl+q");
    assert!(eventually("the program to end", || program.0.try_wait().unwrap()).success());
    let _program = desktop.launch();
    desktop.focus("^seen.mc - lifescope$");
    assert_cells(&desktop.saved(), &(&both | &Cells::from([(-20, -10)])));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_kill_during_an_automatic_save_leaves_the_one_before_and_a_second_copy_leaves_it_alone() {
    let mut desktop = Desktop::new();
    let program = desktop.launch();
    let folder = desktop.path("lifescope/recovery");
    let file_like = |middle: &str, ending: &str| {
        let mut names = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        names.find(|name| name.contains(middle) && name.ends_with(ending)).map(|name| folder.join(name))
    };
    desktop.click((-6, -9));
    eventually("the automatic save", || file_like("", ".lifescope"));

    // If the second copy offered to recover that, the offer would take its click.
    let (first_window, mut second) = (desktop.window.clone(), desktop.launch());
    desktop.click((-20, -10));
    assert_cells(&desktop.saved(), &Cells::from([(-20, -10)]));
    desktop.xdotool("key ctrl+w ctrl+q");
    assert!(eventually("the second copy to end", || second.0.try_wait().unwrap()).success());

    // A soup of 4,096 cells a side takes long enough to save.
    desktop.xdotool(&format!(
        "windowactivate --sync {first_window} key 1 bracketleft bracketleft bracketleft sleep 1 key ctrl+5"
    ));
    // The draft is followed by name, because the tab's record and later saves have drafts of their own.
    let draft = eventually("the draft", || file_like(".lifescope.", ".tmp"));
    drop(program);
    assert!(draft.exists(), "the save was over before the kill");
    eventually("the window to go", || desktop.output("xdotool search --name 'lifescope$'").is_none().then_some(()));
    let _program = desktop.launch();
    desktop.xdotool("key Return");
    assert_cells(&desktop.saved(), &Cells::from([(-6, -9)]));
    assert!(!draft.exists());
}

#[test]
fn with_no_display_the_message_points_to_the_command_line() {
    let output = Command::new(env!("CARGO_BIN_EXE_lifescope"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("lifescope run"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_file_opens_and_a_dropped_folder_joins_the_library() {
    let mut desktop = Desktop::new();
    let _program = desktop.launch();
    desktop.output("mkdir 'my guns' && echo '3o!' > 'my guns/a row.rle'").unwrap();
    desktop.drop_file("my guns/a row.rle");
    desktop.focus("^a row.rle - lifescope$");
    desktop.drop_file("my guns");
    eventually("the folder in the library's list", || desktop.output("grep 'my guns\"' lifescope/library.json"));
}

#[test]
#[ignore = "needs Xvfb"]
fn copying_nothing_leaves_the_clipboard_as_it_is() {
    let mut desktop = Desktop::new();
    let _program = desktop.launch();
    let copy_nothing = || {
        desktop.xdotool("keydown ctrl sleep 0.3 key c x sleep 0.3 keyup ctrl");
        desktop.saved();
    };
    desktop.output("printf secret | xclip -selection clipboard >/dev/null").unwrap();
    desktop.xdotool("keydown ctrl sleep 0.5 keyup ctrl");
    desktop.output("printf '' | xclip -selection clipboard >/dev/null").unwrap();
    copy_nothing();
    assert_eq!(desktop.output("xclip -o -selection clipboard").unwrap(), "");

    desktop.output("printf picture | xclip -selection clipboard -t image/png >/dev/null").unwrap();
    copy_nothing();
    assert_eq!(desktop.output("xclip -o -selection clipboard -t image/png").unwrap(), "picture");
}
