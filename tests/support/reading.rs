//! Reading text and files as the library and the program do.

use std::fs;

use assert_cmd::Command;
use lifescope::Pattern;
use tempfile::TempDir;

use super::{Cells, cells_of, oracle};

pub const TABLE: &str = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
/// State 2 appears below state 1.
pub const DRIP: &str = "0,1,0,0,0,2\n";

pub fn glider() -> Cells {
    oracle::drawn(".o. ..o ooo")
}

#[track_caller]
pub fn read(text: &str) -> Pattern {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
pub fn assert_read(text: &str, rule: &str, cells: &Cells) {
    let pattern = read(text);
    assert_eq!((pattern.rule().to_string().as_str(), &cells_of(&pattern)), (rule, cells), "{text:?}");
}

#[track_caller]
pub fn assert_refused(text: &str, message: &str) {
    let error = text.parse::<Pattern>().expect_err(text).to_string();
    assert!(error.contains(message), "{text:?} gave {error:?}");
}

pub fn after(text: &str, generations: u8) -> Pattern {
    let mut pattern = read(text);
    pattern.advance(generations).unwrap();
    pattern
}

pub fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }
    folder
}

/// Standard output and standard error. `folder` is also the home.
pub fn lifescope(folder: &TempDir, arguments: &str) -> [String; 2] {
    // This way of starting it goes through Cargo's runner, such as qemu.
    let mut command = Command::cargo_bin("lifescope").unwrap();
    command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

pub fn warnings(bytes: impl AsRef<[u8]>) -> String {
    let [printed, said] = lifescope(&folder_with(&[("input", bytes.as_ref())]), "convert input -");
    assert!(printed.contains("rule = "), "{said}");
    said
}
