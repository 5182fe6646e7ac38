//! Long work on the command line that is stopped, and then taken up again.

#![cfg(target_os = "linux")]

mod support;

use std::process::Stdio;
use std::time::Duration;
use std::{fs, io, thread};

use lifescope::{Options, Pattern, SoupSearch};
use support::home::{Home, Process, eventually, shell};
use support::reading::{DRIP, TABLE};

fn started(home: &Home, line: &str) -> Process {
    Process(home.command("sh").args(["-c", line]).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap())
}

fn signal(home: &Home, process: &Process, signals: &str) {
    shell(home, &format!("for signal in {signals}; do kill -$signal {}; sleep 0.01; done", process.0.id()));
}

/// Under this rule a soup grows for ever, so no run of it ends before it is stopped.
fn home_with_soup() -> Home {
    let home = Home::new();
    fs::write(home.path("soup.rle"), "#C Kept\nx = 4, y = 3, rule = B2/S0\n2obo$ob2o$b3o!").unwrap();
    home
}

#[test]
fn a_stopped_run_resumes_by_the_same_command() {
    thread::scope(|scope| {
        for (signals, name) in [("INT", "kept.mc"), ("TERM TERM", "kept.rle.gz"), ("KILL", "kept")] {
            scope.spawn(move || {
                let (home, arguments) =
                    (home_with_soup(), format!("run soup.rle --gens 1e9 -o out.rle --checkpoint {name}"));
                let mut run = started(&home, &format!("exec $LIFESCOPE {arguments}"));
                let first = eventually("a checkpoint", || Pattern::open(home.path(name)).ok());
                thread::sleep(Duration::from_millis(100));
                signal(&home, &run, signals);
                let said = io::read_to_string(run.0.stderr.take().unwrap()).unwrap();
                let (status, last) = (run.0.wait().unwrap().code(), Pattern::open(home.path(name)).unwrap());
                if signals != "KILL" {
                    assert!(said.contains(&format!("resume with: lifescope {arguments}\n")), "{said}");
                    assert!(status == Some(130) && last.generation() >= first.generation());
                }
                assert!(
                    *last.generation() > 0u8.into() && last.comments().eq(["Kept"]) && !home.path("out.rle").exists()
                );

                let run = format!("$LIFESCOPE run soup.rle --gens {}", last.generation() + 7u8);
                let (status, said) =
                    shell(&home, &format!("{run} --checkpoint {name} -o a.mc && {run} -o b.mc && cmp a.mc b.mc"));
                assert!(status == 0 && said.contains("going on from generation"), "{said}");
            });
        }
    });
}

#[test]
fn a_hang_up_that_was_ignored_stays_ignored() {
    let home = home_with_soup();
    let mut run = started(&home, "exec nohup $LIFESCOPE run soup.rle --gens 1e9 --checkpoint c.mc");
    eventually("a checkpoint", || Pattern::open(home.path("c.mc")).ok());
    signal(&home, &run, "HUP");
    // Another save follows a signal that is obeyed, so it takes two to show that the run goes on.
    for _ in 0..2 {
        fs::remove_file(home.path("c.mc")).unwrap();
        eventually("the next checkpoint", || {
            assert_eq!(run.0.try_wait().unwrap(), None);
            home.path("c.mc").exists().then_some(())
        });
    }
}

#[test]
fn a_checkpoint_replaces_no_other_file_and_never_goes_backward() {
    let home = home_with_soup();
    assert_eq!(shell(&home, "$LIFESCOPE run acorn --gens 5206 --every 1000 --checkpoint end.mc").0, 0);
    let end = Pattern::open(home.path("end.mc")).unwrap();
    assert_eq!((end.generation(), end.population()), (&5206u32.into(), 633u32.into()));

    let files = || ["end.mc", "soup.rle"].map(|name| fs::read(home.path(name)).unwrap());
    let before = files();
    for (arguments, message) in [
        ("acorn --gens 100 --checkpoint end.mc", "already at generation 5,206"),
        ("glider --gens 6000 --checkpoint end.mc", "left alone"),
        ("acorn --gens 6000 --rule B36/S23 --checkpoint end.mc", "left alone"),
        ("acorn --gens 1 --checkpoint soup.rle", "left alone"),
        ("soup.rle --gens 1 --checkpoint soup.rle", "left alone"),
        ("acorn --gens 1 --checkpoint c.cells", "end its name in .mc"),
        ("acorn --gens 1 --checkpoint -", "end its name in .mc"),
        ("acorn --gens 1 --checkpoint none/c.mc", "none/c.mc"),
    ] {
        let (status, printed) = shell(&home, &format!("$LIFESCOPE run {arguments}"));
        assert!(status == 1 && printed.contains(message) && files() == before, "{arguments}: {printed}");
    }
}

#[test]
fn a_checkpoint_opens_under_the_memory_limit_that_stopped_its_run() {
    for (rule, memory, name) in [("B25/S4", "1M", "c.mc"), ("B25/S4", "1M", "c.rle"), ("R2,C3,S2-9,B2-4", "2M", "c.mc")]
    {
        let (home, limit) = (Home::new(), format!("--memory {memory}"));
        let (status, printed) =
            shell(&home, &format!("$LIFESCOPE run acorn --rule {rule} --gens 1e6 {limit} --checkpoint {name}"));
        assert!(status == 1 && printed.contains("--memory") && printed.contains("is saved"), "{printed}");
        assert!(*Pattern::open(home.path(name)).unwrap().generation() > 0u8.into());
        assert_eq!(shell(&home, &format!("$LIFESCOPE info {name} {limit}")).0, 0, "{rule}");
    }
}

#[test]
fn a_checkpoint_carries_its_rule_file() {
    let home = Home::new();
    assert_eq!(shell(&home, "mkdir -p lifescope/rules && echo 'x = 1, y = 1, rule = Drip\nA!' > p.rle").0, 0);
    fs::write(home.path("lifescope/rules/Drip.rule"), format!("@RULE Drip\n{TABLE}{DRIP}")).unwrap();
    assert_eq!(shell(&home, "$LIFESCOPE run p.rle --gens 0 --checkpoint c.mc").0, 0);
    fs::write(home.path("lifescope/rules/Drip.rule"), format!("@RULE Drip\n{TABLE}0,0,0,1,0,2\n")).unwrap();
    assert!(shell(&home, "$LIFESCOPE run c.mc --gens 1 -o -").1.contains("A$B!"));
}

#[test]
fn a_checkpoint_that_is_also_the_output_can_be_resumed() {
    let home = Home::new();
    let run =
        |gens| shell(&home, &format!("$LIFESCOPE run r-pentomino --gens {gens} --checkpoint c.mc -o c.mc --json"));
    assert_eq!(run(10).0, 0);
    let (_, printed) = run(1103);
    assert!(printed.contains("from generation 10 ") && printed.contains(r#""population":"116""#), "{printed}");
}

/// The sample must be resumed for ever.
#[test]
fn a_version_1_checkpoint_is_resumed() {
    let home = Home::new();
    fs::write(home.path("c.mc"), include_str!("samples/checkpoint-version-1.mc")).unwrap();
    let (status, printed) = shell(&home, "echo 'b2o$2o$bo!' | $LIFESCOPE run - --gens 1103 --checkpoint c.mc --json");
    assert!(
        status == 0 && printed.contains("from generation 10 ") && printed.contains(r#""population":"116""#),
        "{printed}"
    );
}

#[test]
fn a_killed_search_has_saved_its_haul() {
    let home = Home::new();
    let search = started(&home, "exec $LIFESCOPE search --soups 1e12 --threads 1 -o haul.txt");
    eventually("the haul", || home.path("haul.txt").exists().then_some(()));
    drop(search);
    assert!(SoupSearch::resume(&Options::new(), home.path("haul.txt")).unwrap().soups() > 0);
}

#[test]
fn a_stopped_sequence_of_frames_changes_no_file() {
    let home = home_with_soup();
    let render =
        "$LIFESCOPE render soup.rle -o frames/f.png --sequence --region 0,0,9,9 --size 64x64 --step 1 --frames";
    assert_eq!(shell(&home, &format!("mkdir frames && {render} 3 && for f in frames/*; do echo old > $f; done")).0, 0);
    let files = || {
        Vec::from_iter(
            fs::read_dir(home.path("frames")).unwrap().flatten().map(|it| fs::read(it.path()).unwrap_or_default()),
        )
    };
    let mut run = started(&home, &format!("exec {render} 9999"));
    eventually("some frames", || (files().len() > 6).then_some(()));
    signal(&home, &run, "INT");
    assert_eq!(run.0.wait().unwrap().code(), Some(130));
    assert_eq!(files(), [b"old\n"; 3]);
}
