//! Feeds the parser that `FUZZ_PARSER` names.

#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("FUZZ_PARSER").expect("FUZZ_PARSER"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(lifescope::fuzzing::check(&PARSER, bytes)));
