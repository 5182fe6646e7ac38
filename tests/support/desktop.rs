//! A virtual display with a window manager, and a home folder of its own.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use lifescope::Pattern;

use super::home::{Home, Process, eventually};

/// Where the cell (0, 0) is when the window opens, and how wide a cell is.
pub const ORIGIN: (i64, i64) = (640, 389);
pub const CELL: i64 = 16;

/// It stands in for the system's file dialog, which takes seconds, whenever an answer has been prepared.
const QUICK_DIALOG: &str = r#"#!/bin/sh
if read -r path < "$HOME/answer"; then rm -f "$HOME/answer"; echo "$path"; else exec "${REAL_DIALOG-/usr/bin/zenity}" "$@"; fi
"#;

pub struct Desktop {
    display: String,
    pub home: Home,
    pub window: String,
    processes: Vec<Process>,
}

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        let server = server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("Xvfb is not installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop =
            Self { display: format!(":{number}"), home: Home::new(), window: String::new(), processes: vec![server] };
        fs::create_dir(desktop.path("dialog")).unwrap();
        let mut dialog =
            fs::File::options().write(true).create_new(true).mode(0o755).open(desktop.path("dialog/zenity")).unwrap();
        dialog.write_all(QUICK_DIALOG.as_bytes()).unwrap();
        drop(dialog);
        // A stray click on a link must not start a browser.
        std::os::unix::fs::symlink("/bin/true", desktop.path("dialog/xdg-open")).unwrap();
        // With no keys or menus of its own, random input cannot make it start other programs.
        fs::write(desktop.path("openbox.xml"), "<openbox_config><keyboard/><mouse/></openbox_config>").unwrap();
        let manager = desktop.command("openbox").args(["--config-file", "openbox.xml"]).stdout(Stdio::null()).spawn();
        desktop.processes.push(Process(manager.expect("openbox is not installed")));
        eventually("the window manager", || desktop.output("xdotool get_num_desktops"));
        desktop
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.home.command(program);
        command.env("DISPLAY", &self.display).env("DBUS_SESSION_BUS_ADDRESS", "disabled:").stderr(Stdio::null());
        command.env("PATH", format!("{}:{}", self.path("dialog").display(), std::env::var("PATH").unwrap()));
        command
    }

    pub fn output(&self, line: &str) -> Option<String> {
        let output = self.command("sh").args(["-c", line]).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    pub fn xdotool(&self, arguments: &str) {
        self.output(&format!("xdotool {arguments}")).expect(arguments);
    }

    pub fn focus(&self, title: &str) -> String {
        let search = format!("xdotool search --onlyvisible --name '{title}' windowactivate --sync getwindowfocus");
        eventually(title, || self.output(&search))
    }

    pub fn launch(&mut self) -> Process {
        self.launch_as(&mut self.command(self.home.program()))
    }

    /// Turns to the window that `command` opens.
    pub fn launch_as(&mut self, command: &mut Command) -> Process {
        let windows = || self.output("xdotool search --onlyvisible --name 'lifescope$'").unwrap_or_default();
        let (earlier, program) = (windows(), Process(command.spawn().unwrap()));
        self.window =
            eventually("the window", || windows().lines().find(|&it| !earlier.contains(it)).map(String::from));
        self.xdotool(&format!("windowactivate --sync {}", self.window));
        eventually("the first frame", || (self.brightness(240, 300) > 0).then_some(()));
        program
    }

    pub fn brightness(&self, x: i64, y: i64) -> u8 {
        let pixel = format!("import -window {} -crop 1x1+{x}+{y} -format '%[fx:round(255*g)]' info:", self.window);
        self.output(&pixel).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    pub fn shows_alive(&self, (x, y): (i64, i64)) -> bool {
        self.brightness(ORIGIN.0 + x * CELL, ORIGIN.1 + y * CELL) > 180
    }

    pub fn click(&self, (x, y): (i64, i64)) {
        self.xdotool(&format!(
            "mousemove --window {} {} {} click 1",
            self.window,
            ORIGIN.0 + x * CELL,
            ORIGIN.1 + y * CELL
        ));
    }

    pub fn enter(&self, text: &str) {
        self.xdotool(&format!("type '{text}'"));
        self.xdotool("key Return");
    }

    /// The next file dialog gives this name at once.
    pub fn prepare_answer(&self, name: &str) {
        fs::write(self.path("answer"), format!("{}\n", self.path(name).display())).unwrap();
    }

    /// The present generation, saved and read back.
    pub fn saved(&self) -> Pattern {
        let path = self.path("seen.mc");
        let _ = fs::remove_file(&path);
        self.prepare_answer("seen.mc");
        self.xdotool("key ctrl+s");
        // Wine has a file dialog of its own.
        if self.path("wine").exists() {
            self.focus("^Save the pattern");
            self.xdotool("key Home shift+End");
            self.enter("seen.mc");
            self.focus("lifescope$");
        }
        eventually("the saved file", || Pattern::open(&path).ok())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path(name)
    }

    /// Drops a file or a folder of the home on the window, as a file manager would.
    pub fn drop_file(&self, name: &str) {
        let uri = format!("file://{}\r\n", self.path(name).display()).replace(' ', "%20");
        super::drag::drop_on(&self.display, self.window.parse().unwrap(), &uri).unwrap();
    }

    /// Gives a name to the system's file dialog. It is pasted, because the dialog drops quick keys.
    pub fn choose_file(&self, name: &str) {
        self.focus("^zenity$");
        self.output(&format!("printf %s '{}' | xclip -selection clipboard >/dev/null", self.path(name).display()))
            .unwrap();
        eventually("the dialog to close", || {
            self.xdotool("sleep 1 key --delay 400 ctrl+l ctrl+a ctrl+v Return sleep 2");
            self.output("xdotool search --onlyvisible --name '^zenity$'").is_none().then_some(())
        });
        self.focus("lifescope$");
    }
}
