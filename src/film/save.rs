//! Writing a film to a file.

use std::path::Path;

use num_bigint::BigUint;

use super::plan::Plan;
use super::{Medium, Shot, encode};
use crate::error::Result;
use crate::format::write_atomically;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// Saves `pattern` as it is after `delay` generations, and for a GIF, onward from there. Returns a
/// description of what was saved.
pub fn save(pattern: &Pattern, delay: &BigUint, shot: &Shot, path: &Path, progress: &Progress) -> Result<String> {
    let medium = Medium::of(path)?;
    let plan = Plan::new(pattern, delay, shot, medium, progress)?;
    write_atomically(path, |file| match medium {
        Medium::Png => encode::png(&plan, file, progress),
        Medium::Gif => encode::gif(&plan, shot.frames_a_second.unwrap_or(15), file, progress),
    })
    .map_err(|error| error.in_file(path.display()))?;
    Ok(plan.to_string())
}
