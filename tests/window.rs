//! The real window on a virtual display. It needs the programs that `.ci/run` installs, so it runs
//! only when asked for with `--ignored`.

#![cfg(all(target_os = "linux", feature = "gui"))]

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use lifescope::Pattern;
use support::*;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_lifescope");
/// Where the cell (0, 0) is when the window opens, and how wide a cell is.
const ORIGIN: (i64, i64) = (610, 402);
const CELL: i64 = 16;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[track_caller]
fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        sleep(Duration::from_millis(50));
    }
}

struct Desktop {
    display: String,
    home: TempDir,
    window: String,
    processes: Vec<Process>,
}

impl Desktop {
    fn new() -> Self {
        let mut server = Command::new("Xvfb");
        let server = server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(server.spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self {
            display: format!(":{number}"),
            home: TempDir::new().unwrap(),
            window: String::new(),
            processes: vec![server],
        };
        desktop.processes.push(Process(desktop.command("openbox").stdout(Stdio::null()).spawn().unwrap()));
        eventually("the window manager", || desktop.output("xdotool get_num_desktops"));
        desktop
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .current_dir(&self.home)
            .stderr(Stdio::null());
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.home.path())));
        command
    }

    fn output(&self, line: &str) -> Option<String> {
        let output = self.command("sh").args(["-c", line]).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    fn xdotool(&self, arguments: &str) {
        self.output(&format!("xdotool {arguments}")).expect(arguments);
    }

    fn focus(&self, title: &str) -> String {
        let search = format!("xdotool search --onlyvisible --name '{title}' windowactivate --sync getwindowfocus");
        eventually(title, || self.output(&search))
    }

    fn launch(&mut self) -> Process {
        let program = Process(self.command(PROGRAM).spawn().unwrap());
        self.window = self.focus("^lifescope$");
        eventually("the first frame", || (self.brightness(240, 300) > 0).then_some(()));
        program
    }

    fn brightness(&self, x: i64, y: i64) -> u8 {
        let pixel = format!("import -window {} -crop 1x1+{x}+{y} -format '%[fx:round(255*g)]' info:", self.window);
        self.output(&pixel).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    fn shows_alive(&self, (x, y): (i64, i64)) -> bool {
        self.brightness(ORIGIN.0 + x * CELL, ORIGIN.1 + y * CELL) > 180
    }

    fn click(&self, (x, y): (i64, i64)) {
        self.xdotool(&format!(
            "mousemove --window {} {} {} click 1",
            self.window,
            ORIGIN.0 + x * CELL,
            ORIGIN.1 + y * CELL
        ));
    }

    fn enter(&self, text: &str) {
        self.xdotool(&format!("type '{text}'"));
        self.xdotool("key Return");
    }

    /// The present generation, saved through the typed path and read back.
    fn saved(&self) -> Pattern {
        let path = self.path("seen.mc");
        let _ = fs::remove_file(&path);
        self.xdotool("key ctrl+p");
        self.enter("save by path");
        self.enter("seen.mc");
        eventually("the saved file", || Pattern::open(&path).ok())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Gives a name to the system's file dialog. It is pasted, because the dialog drops quick keys.
    fn choose_file(&self, name: &str) {
        self.focus("^zenity$");
        self.output(&format!("printf %s '{}' | xclip -selection clipboard >/dev/null", self.path(name).display()))
            .unwrap();
        eventually("the dialog to close", || {
            self.xdotool("sleep 1 key --delay 400 ctrl+l ctrl+a ctrl+v Return sleep 2");
            self.output("xdotool search --onlyvisible --name '^zenity$'").is_none().then_some(())
        });
        self.focus("^lifescope$");
    }
}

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

    desktop.xdotool("key Return");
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

    desktop.xdotool("key ctrl+r ctrl+a ctrl+c ctrl+k");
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
    desktop.xdotool("key ctrl+n");
    assert_cells(&desktop.saved(), &Cells::new());
    desktop.xdotool("key ctrl+o");
    desktop.choose_file("work.lifescope");
    assert_cells(&desktop.saved(), &oracle::advance(&both, "B3/S23", 1));

    desktop.xdotool("key BackSpace");
    desktop.click((-20, 10));
    let autosaved = "grep -lE '^  \"generation\": \"0\"' lifescope/recovery/*.lifescope | xargs grep -l '\"furthest_generation\": \"0\"'";
    eventually("the automatic save", || desktop.output(autosaved));
    drop(program);
    eventually("the window to go", || desktop.output("xdotool search --name '^lifescope$'").is_none().then_some(()));
    let mut program = desktop.launch();
    desktop.xdotool("key Return");
    assert_cells(&desktop.saved(), &(&both | &Cells::from([(-20, 10)])));

    desktop.xdotool("key ctrl+q");
    assert!(eventually("the program to end", || program.0.try_wait().unwrap()).success());
    assert_eq!(fs::read_dir(desktop.path("lifescope/recovery")).unwrap().count(), 0);
}

#[test]
fn with_no_display_the_message_points_to_the_command_line() {
    let output = Command::new(PROGRAM).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("lifescope run"));
}
