//! The real window, for a long time. `SOAK_SECONDS` says how long, and `SOAK_SEED` varies the input.

#![cfg(all(target_os = "linux", feature = "gui"))]

mod support;

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use fastrand::Rng;
use support::desktop::Desktop;
use support::home::{Process, eventually};
use support::*;

const LIMIT_MIB: u64 = 256;

const KEYS: &str = "Return Return Return Escape Escape space Tab BackSpace Delete Home End shift+Return shift+Tab
    shift+Delete Left Right Up Down alt+Left alt+Up alt+Right alt+Down F1 F2 F4 F4 F5 F6 F8 F9 F11 plus plus plus minus
    bracketleft bracketright less greater comma period a c f F i l m n o s t v x y z 1 2 4 8 ctrl+5 ctrl+5 ctrl+space
    ctrl+a ctrl+b ctrl+c ctrl+d ctrl+e ctrl+f ctrl+g ctrl+h ctrl+k ctrl+l ctrl+n ctrl+o ctrl+p ctrl+r ctrl+s ctrl+v
    ctrl+x ctrl+y ctrl+z ctrl+z ctrl+shift+e ctrl+shift+h ctrl+shift+o ctrl+shift+s ctrl+Tab ctrl+Tab ctrl+Tab
    ctrl+shift+Tab ctrl+w ctrl+shift+t ctrl+m ctrl+BackSpace ctrl+shift+space shift+space Prior Next F3 F7 p 0 9";
const COMMANDS: &str =
    "duplicate two.views side.by.side overlay step.together make.this.the.start replay random.rule transitions";
const TABS: usize = 10;
const NUMBERS: &str = "0 1 7 1000 +64 1e6 1e30 2^64+1 2^15999 10^9999 1,5";
const RULES: &str =
    "B36/S23 B2/S B0/S8 B017/S1 Life:T50,40 Life:K31*,20 Life:T0,9 345/2/4 WireWorld LifeHistory W30 B9";
const PATTERNS: &str = "gosper acorn spacefiller robin wireworld storm torus rule-30 breeder metapixel loop snark";
/// One that edits and runs, one that opens tabs, one that fails, and one that never ends.
const SCRIPTS: [&str; 4] = [
    "g.select([0, 0, 200, 200]); g.randfill(40); g.run(500); g.fit()",
    "g.addlayer(); g.putcells(g.parse('b2o$2o$bo!')); g.run(1000); g.dellayer()",
    "print(g.getstring('Anything?')); g.setrule('B9')",
    "while True: g.run(1); g.setcell(0, 0, 1); g.update()",
];
const FILES: &str = "a a.rle a.mc.gz a.lifescope";

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

fn deadline() -> Instant {
    Instant::now() + Duration::from_secs(setting("SOAK_SECONDS", 20))
}

/// There is no real file dialog, which would take the input away from the window.
fn launch(desktop: &mut Desktop, pattern: &str) -> Process {
    let mut command = desktop.command(desktop.home.program());
    command.env("LIFESCOPE_PYTHON", "/usr/bin/python3");
    for (number, script) in SCRIPTS.iter().enumerate() {
        let log = format!("print(file=open({:?}, 'a'), flush=True)", desktop.path("scripts.log"));
        fs::write(desktop.path(&format!("{number}.py")), format!("import golly as g\n{log}\n{script}")).unwrap();
    }
    command.stderr(fs::File::create(desktop.path("said")).unwrap());
    desktop.launch_as(command.env("REAL_DIALOG", "false").args([pattern, "--memory", &LIMIT_MIB.to_string()]))
}

/// The most memory that the process may take: the limit and a tenth, 30 MiB, and what an empty window takes here.
fn bound_mib() -> u64 {
    let mut desktop = Desktop::new();
    let program = launch(&mut desktop, "block");
    // The fonts and the library's list come in the background.
    sleep(Duration::from_secs(4));
    let empty_mib = peak_mib(&program);
    println!("an empty window takes {empty_mib} MiB");
    LIMIT_MIB + LIMIT_MIB / 10 + 30 + empty_mib
}

/// The most memory that the process has had.
fn peak_mib(program: &Process) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", program.0.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")).unwrap();
    peak.trim().parse::<u64>().unwrap() >> 10
}

/// Returns the most memory that the process has had.
fn assert_healthy(desktop: &Desktop, program: &Process, most_mib: u64) -> u64 {
    assert_eq!(fs::read_to_string(desktop.path("lifescope/error.log")).ok(), None);
    let peak_mib = peak_mib(program);
    assert!(peak_mib <= most_mib, "it took {peak_mib} MiB, and may take {most_mib}");
    peak_mib
}

fn describe_failure(desktop: &Desktop, pid: u32) {
    let picture = Path::new(env!("CARGO_TARGET_TMPDIR")).join("soak.png");
    let _ = desktop
        .command("import")
        .args(["-window", "root", "png:-"])
        .stdout(fs::File::create(&picture).unwrap())
        .status();
    let state = desktop.output(&format!("cat lifescope/settings.json; grep -h ') R ' /proc/{pid}/task/*/stat; true"));
    println!(
        "The screen is in {}. The settings and the busy threads:\n{}",
        picture.display(),
        state.unwrap_or_default()
    );
}

fn start_search(window: &str) -> String {
    format!("key Escape shift+F6 sleep 0.5 mousemove --window {window} 170 88 click 1 sleep 0.2 key Return")
}

/// A few seconds' input, as arguments for xdotool.
fn gestures(random: &mut Rng, window: &str, folder: &Path) -> Vec<String> {
    let answer = |name: &str| format!("exec --sync sh -c 'echo {} > answer'", folder.join(name).display());
    let (mut size, mut gestures) = ([1280, 800], Vec::new());
    if random.u8(..4) == 0 {
        size = [random.u32(1..1400), random.u32(1..900)];
    }
    gestures.push(format!("windowsize {window} {} {}", size[0], size[1]));
    let word = |random: &mut Rng, words: &'static str| random.choice(Vec::from_iter(words.split_whitespace())).unwrap();
    let point =
        |random: &mut Rng| format!("mousemove --window {window} {} {}", random.u32(..size[0]), random.u32(..size[1]));
    for _ in 0..30 {
        let (from, to, last) = (point(random), point(random), point(random));
        let typed =
            |key: &str, text: &str| [format!("key Escape {key}"), format!("type '{text}'"), "key Return".into()];
        match random.u8(..100) {
            0..28 => gestures.push(format!("{from} click --delay 20 --repeat {} 1", random.u8(1..=2))),
            28..34 => gestures.push(format!(
                "mousemove --window {window} {} 12 click 1 mousemove_relative 20 {} click 1",
                random.u32(10..300),
                random.u32(20..500)
            )),
            34..48 => {
                let (button, key) = (word(random, "1 1 1 1 2 3"), word(random, KEYS));
                let midway = if random.u8(..4) == 0 { format!("key {key} {last}") } else { last };
                gestures.push(format!("{from} mousedown {button} {to} {midway} mouseup {button}"));
            }
            48..54 => {
                gestures.push(format!("{from} click --delay 5 --repeat {} {}", random.u8(1..30), random.u8(4..=5)))
            }
            54..57 => gestures.extend(typed("ctrl+g", word(random, NUMBERS))),
            57..59 => gestures.extend(typed("ctrl+f", word(random, PATTERNS))),
            59..61 => gestures.extend(typed("ctrl+u", word(random, RULES))),
            61..63 => {
                gestures.push(answer(word(random, FILES)));
                gestures.push(format!("key {}", word(random, "ctrl+o ctrl+s")));
            }
            63..66 => gestures.push(format!("type '{}'", word(random, NUMBERS))),
            66..70 => gestures.extend(typed("ctrl+p", &word(random, COMMANDS).replace('.', " "))),
            70..73 => {
                gestures.push(answer(&format!("{}.py", random.usize(..SCRIPTS.len()))));
                gestures.extend(typed("ctrl+p", "run script"));
                gestures.push("sleep 0.5".into());
            }
            73..75 => gestures.push(start_search(window)),
            _ => gestures.push(format!("key {}", word(random, KEYS))),
        }
    }
    gestures
}

#[test]
#[ignore = "needs Xvfb"]
fn random_input_brings_no_panic_no_hang_and_no_excess_of_memory() {
    let most_mib = bound_mib();
    let (mut desktop, mut random) = (Desktop::new(), Rng::with_seed(setting("SOAK_SEED", 1)));
    let (mut program, mut count, mut peak_mib) = (launch(&mut desktop, "acorn"), 0, 0);
    // Each tab is left running a soup of its own.
    for _ in 1..TABS {
        desktop.xdotool("key ctrl+n sleep 0.2 key 1 sleep 0.3 key ctrl+5 sleep 0.2 key minus minus Return");
    }
    let count_tabs = || desktop.output("ls lifescope/recovery/*.lock | wc -l")?.parse::<usize>().ok();
    eventually("the tabs", || count_tabs().filter(|&count| count == TABS));
    desktop.xdotool(&start_search(&desktop.window));
    eventually("the search", || desktop.output(&format!("grep 'soup search' /proc/{}/task/*/comm", program.0.id())));
    let end = deadline();
    while Instant::now() < end {
        for gesture in gestures(&mut random, &desktop.window, &desktop.path("")) {
            // It fails only when the window has gone.
            count += usize::from(desktop.output(&format!("xdotool {gesture}")).is_some());
        }
        // A save shows that both the window and the worker still answer.
        let proof = desktop.path("alive.mc");
        let _ = fs::remove_file(&proof);
        let report = scopeguard::guard_on_unwind(program.0.id(), |pid| describe_failure(&desktop, pid));
        let ending = eventually("the window to answer", || {
            desktop.prepare_answer("alive.mc");
            desktop
                .output(&format!("xdotool windowactivate {} key Escape Escape Escape Escape ctrl+s", desktop.window));
            let wait =
                |tenths| (0..tenths).take_while(|_| !proof.exists()).for_each(|_| sleep(Duration::from_millis(100)));
            wait(20);
            if !proof.exists() {
                // A tab with bookmarks may be asking which generation to save.
                desktop.output("xdotool key Return");
                wait(30);
            }
            // A large save takes longer, and the next attempt's Escape would cancel it.
            eventually("the save to end", || desktop.output("ls .alive.mc.*.tmp").is_none().then_some(()));
            let is_saved = proof.exists();
            program.0.try_wait().unwrap().map(Some).or(is_saved.then_some(None))
        });
        drop(report);
        match ending {
            None => peak_mib = peak_mib.max(assert_healthy(&desktop, &program, most_mib)),
            Some(status) => {
                let read = |name| fs::read_to_string(desktop.path(name)).unwrap_or_default();
                assert!(status.success(), "{status}: {}{}", read("said"), read("lifescope/error.log"));
                println!("it was told to quit after {count} gestures");
                program = launch(&mut desktop, "acorn");
            }
        }
    }
    let scripts = fs::read(desktop.path("scripts.log")).map_or(0, |log| log.len());
    println!("{count} gestures, {scripts} scripts, and at most {peak_mib} MiB");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_growing_pattern_keeps_to_its_limit_and_rewinds() {
    let most_mib = bound_mib();
    let (mut desktop, end) = (Desktop::new(), deadline());
    let program = launch(&mut desktop, "total-aperiodic");
    let start = desktop.saved();
    desktop.xdotool("key t a Return");
    while Instant::now() < end {
        sleep(Duration::from_secs(5));
        assert_healthy(&desktop, &program, most_mib);
    }
    let last = desktop.saved();
    eventually("a later generation", || (desktop.saved().generation() > last.generation()).then_some(()));
    assert!(last.population() > start.population() * 10u8);

    desktop.xdotool("key ctrl+g");
    desktop.enter("1");
    let first = eventually("generation 1", || Some(desktop.saved()).filter(|it| *it.generation() == 1u8.into()));
    assert_cells(&first, &oracle::advance(&cells_of(&start), "B3/S23", 1));
    let peak_mib = assert_healthy(&desktop, &program, most_mib);
    println!("generation {}, population {}, and at most {peak_mib} MiB", last.generation(), last.population());
}
