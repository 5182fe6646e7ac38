//! The real window under Wine, under Wayland and with an input method, each inside a virtual X display. `tests/platforms/run` runs these.

#![cfg(all(target_os = "linux", feature = "gui"))]

mod support;

use std::path::PathBuf;
use std::{env, fs};

use support::desktop::{CELL, Desktop, ORIGIN};
use support::home::{Process, eventually};
use support::*;

/// Draws a glider with the pointer, and checks it on the screen and in a file.
fn draw_glider(desktop: &Desktop) -> Cells {
    let glider = oracle::moved(&oracle::drawn(".o. ..o ooo"), -6, -9);
    glider.iter().for_each(|&cell| desktop.click(cell));
    eventually("the cells on the screen", || {
        (desktop.shows_alive((-5, -9)) && !desktop.shows_alive((-6, -9))).then_some(())
    });
    assert_cells(&desktop.saved(), &glider);
    glider
}

#[test]
#[ignore = "needs Wine, and the folder of a Windows build in LIFESCOPE_FOR_WINDOWS"]
fn windows_under_wine() {
    let mut desktop = Desktop::new();
    let built = PathBuf::from(env::var_os("LIFESCOPE_FOR_WINDOWS").expect("LIFESCOPE_FOR_WINDOWS"));
    for name in ["lifescope.exe", "bcryptprimitives.dll"] {
        fs::copy(built.join(name), desktop.path(name)).unwrap();
    }
    desktop.output("setxkbmap fr && WINEPREFIX=$HOME/wine wineboot --init >/dev/null").expect("Wine");
    let mut wine = desktop.command("wine");
    let mut program = desktop.launch_as(wine.env("WINEPREFIX", desktop.path("wine")).arg("lifescope.exe"));
    let glider = draw_glider(&desktop);

    // On this AZERTY keyboard, A is where an American one has Q, and Z where it has W.
    desktop.xdotool("key ctrl+a Delete");
    assert_cells(&desktop.saved(), &Cells::new());
    desktop.xdotool("key ctrl+z ctrl+a ctrl+c");
    assert_cells(&desktop.saved(), &glider);
    eventually("the copy", || {
        desktop.output("xclip -o -selection clipboard").filter(|text| text.contains("bo$2bo$3o!"))
    });

    // A stroke that ends outside the window must not go on when the pointer comes back.
    let to = |x: i64, y: i64| format!("mousemove --window {} {x} {y} sleep 0.5", desktop.window);
    let (inside, outside) = (to(ORIGIN.0, ORIGIN.1), to(1320, ORIGIN.1));
    desktop.xdotool(&format!("key ctrl+k {inside} mousedown 1 sleep 0.5 {outside} mouseup 1 sleep 0.5"));
    desktop.xdotool(&format!("{} {}", to(ORIGIN.0, ORIGIN.1 + 5 * CELL), to(ORIGIN.0, ORIGIN.1 + 9 * CELL)));
    let drawn = cells_of(&desktop.saved());
    assert!(drawn.contains(&(20, 0)) && drawn.iter().all(|&(_, y)| y <= 0), "{drawn:?}");

    let size = || desktop.output(&format!("xdotool getwindowgeometry {} | grep Geometry", desktop.window));
    let windowed = size();
    desktop.xdotool("key F11");
    eventually("the full screen", || size().filter(|size| size.ends_with("1400x900")));
    desktop.xdotool("key F11");
    eventually("the size from before", || (size() == windowed).then_some(()));

    desktop.output("mkdir 'my guns' && echo '3o!' > 'my guns/a row.rle'").unwrap();
    desktop.drop_file("my guns");
    eventually("the folder in the library's list", || desktop.output("grep -r --include=library.json 'my guns' wine"));
    desktop.drop_file("my guns/a row.rle");
    desktop.focus("^a row.rle - lifescope$");

    desktop.xdotool("key ctrl+q");
    assert!(eventually("the program to end", || program.0.try_wait().unwrap()).success());
    desktop.output("WINEPREFIX=$HOME/wine wineserver --kill");
}

#[test]
#[ignore = "needs sway and wl-clipboard"]
fn wayland_without_x11() {
    let mut desktop = Desktop::new();
    let settings = "xwayland disable\ndefault_border none\noutput * resolution 1280x800\n";
    fs::write(desktop.path("sway"), settings).unwrap();
    let mut sway = desktop.command("sway");
    sway.args(["--config", "sway"]).env("XDG_RUNTIME_DIR", desktop.path("")).env("WLR_RENDERER", "pixman");
    let _sway = Process(sway.spawn().expect("sway is not installed"));
    desktop.window = eventually("the compositor's window", || desktop.output("xdotool getactivewindow"));
    let client = |line: &str| format!("unset DISPLAY; XDG_RUNTIME_DIR=$HOME WAYLAND_DISPLAY=wayland-1 exec {line}");
    eventually("the compositor", || desktop.path("wayland-1").exists().then_some(()));
    let mut program = Process(desktop.command("sh").args(["-c", &client("$LIFESCOPE")]).spawn().unwrap());
    // Until then the compositor shows black, or a lighter grey.
    eventually("the first frame", || (1..40).contains(&desktop.brightness(600, 300)).then_some(()));
    let glider = draw_glider(&desktop);
    desktop.xdotool("sleep 8");
    assert!(desktop.shows_alive((-5, -9)), "the idle window has lost its picture");

    desktop.xdotool("key ctrl+a ctrl+c");
    eventually("the copy", || desktop.output(&client("wl-paste")).filter(|text| text == GLIDER.trim()));
    desktop.xdotool("key ctrl+k ctrl+g");
    desktop.enter("4e12");
    eventually("the jump", || (desktop.saved().generation().bits() > 30).then_some(()));
    assert_cells(&desktop.saved(), &oracle::moved(&glider, 1_000_000_000_000, 1_000_000_000_000));
    desktop.output(&client("wl-copy '2o$2o!' >/dev/null")).unwrap();
    desktop.xdotool("key ctrl+shift+o");
    eventually("the pasted block", || (desktop.saved().population() == 4u8.into()).then_some(()));

    desktop.xdotool("key ctrl+q");
    assert!(eventually("the program to end", || program.0.try_wait().unwrap()).success());
}

#[test]
#[ignore = "needs Fcitx with Pinyin"]
fn fcitx_composes_in_a_field_and_may_end() {
    let mut desktop = Desktop::new();
    let profile = "[Groups/0]\nName=G\nDefault Layout=us\nDefaultIM=pinyin\n[Groups/0/Items/0]\nName=keyboard-us\n\
        [Groups/0/Items/1]\nName=pinyin\n[GroupOrder]\n0=G\n";
    let settings = format!(
        "mkdir fcitx5 && echo '{profile}' >fcitx5/profile && echo '[Behavior]\nActiveByDefault=True' >fcitx5/config"
    );
    desktop.output(&settings).unwrap();
    let fcitx =
        desktop.command("fcitx5").args(["--disable=all", "--enable=keyboard,xcb,xim,pinyin,punctuation"]).spawn();
    let fcitx = Process(fcitx.expect("fcitx5 is not installed"));
    eventually("the input method", || desktop.output("xprop -root XIM_SERVERS | grep fcitx"));
    let mut command = desktop.command(desktop.home.program());
    let mut program = desktop.launch_as(command.env("XMODIFIERS", "@im=fcitx").env("LC_ALL", "C.UTF-8").arg("block"));

    // Pinyin for "hello", which Space chooses, as the name of a new library entry.
    desktop.xdotool("sleep 1 key ctrl+d sleep 2 key --delay 200 n i h a o space sleep 1 key Return");
    eventually("the saved entry", || desktop.output("grep -r '#N 你好' lifescope"));
    desktop.xdotool("sleep 1 key ctrl+g sleep 1");
    drop(fcitx);
    desktop.xdotool("sleep 2");
    desktop.enter("7");
    eventually("the jump, with the input method gone", || (*desktop.saved().generation() == 7u8.into()).then_some(()));
    desktop.xdotool("key ctrl+q");
    assert!(eventually("the program to end", || program.0.try_wait().unwrap()).success());
}
