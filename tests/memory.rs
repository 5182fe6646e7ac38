//! The whole process keeps to its memory limit, and to a limit on its address space.

#![cfg(all(target_os = "linux", feature = "cli"))]

use std::fs;
use std::process::{Command, Stdio};

use wait4::Wait4;

const PROGRAM: &str = env!("CARGO_BIN_EXE_lifescope");

/// Returns whether it succeeded.
#[track_caller]
fn assert_keeps_to(limit_mib: u64, arguments: &[&str]) -> bool {
    let mut command = Command::new(PROGRAM);
    command.args(["--memory", &limit_mib.to_string()]).args(arguments).stdout(Stdio::null());
    let ended = command.spawn().unwrap().wait4().unwrap();
    let peak_mib = ended.rusage.maxrss >> 20;
    assert!(peak_mib <= limit_mib + limit_mib / 10 + 30, "{arguments:?} took {peak_mib} MiB");
    assert!(matches!(ended.status.code(), Some(0 | 1)), "{}", ended.status);
    ended.status.success()
}

#[test]
fn the_stacks_of_a_vast_jump_count_against_the_limit() {
    assert!(assert_keeps_to(96, &["run", "gosper-glider-gun", "--gens", "1e4000", "--threads", "8"]));
}

#[test]
fn the_caches_of_a_rule_file_count_against_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let (pattern, rule) =
        (folder.path().join("a.rle"), "@RULE Count\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:rotate4");
    let transitions =
        "var a={0,1,2,3}\nvar b=a\nvar c=a\nvar d=a\n0,1,0,a,b,1\n1,a,b,c,d,2\n2,1,a,b,c,3\n2,a,b,c,d,0\n3,a,b,c,d,0";
    fs::write(&pattern, format!("x = 5, y = 3, rule = Count\nA.AB$.CA.A$2A.A!\n{rule}\n{transitions}\n")).unwrap();
    assert!(assert_keeps_to(32, &["run", pattern.to_str().unwrap(), "--gens", "600", "--threads", "32"]));
}

#[test]
fn a_file_or_a_picture_that_cannot_fit_is_refused_within_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let [scattered, picture] = ["a.lif", "a.png"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let cells = String::from_iter((0..700_000).map(|cell| format!("{} {}\n", cell % 1000 * 16, cell / 1000 * 16)));
    fs::write(&scattered, format!("#Life 1.06\n{cells}")).unwrap();
    assert!(!assert_keeps_to(64, &["info", &scattered]));
    let render = ["render", "glider", "--size", "8000x8000", "-o", &picture];
    assert!(!assert_keeps_to(16, &render) && assert_keeps_to(256, &render));
    assert!(!assert_keeps_to(16, &["info", &picture]));
}

#[test]
fn many_threads_work_under_a_limit_on_addresses() {
    for command in ["run acorn --gens 1e6", "search --soups 300"] {
        for kib in [400_000, 2_000_000] {
            let script = format!("ulimit -v {kib}; exec \"$0\" {command} --threads 200");
            let output = Command::new("sh").args(["-c", &script, PROGRAM]).output().unwrap();
            assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        }
    }
}
