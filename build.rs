//! Rebuilds when a pattern is added, since `patterns` is compiled into the program.

fn main() {
    println!("cargo::rerun-if-changed=patterns");
}
