//! Writing a film to a file.

use std::path::Path;

use num_bigint::BigUint;

use super::plan::FilmPlan;
use super::{FilmOptions, ImageFormat, encode};
use crate::error::Result;
use crate::format::write_atomically;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// Saves `pattern` as it is after `delay` generations, and for a GIF, onward from there. Returns a
/// description of what was saved.
pub fn save(
    pattern: &Pattern,
    delay: &BigUint,
    options: &FilmOptions,
    path: &Path,
    progress: &Progress,
) -> Result<String> {
    let format = ImageFormat::of(path)?;
    let plan = FilmPlan::new(pattern, delay, options, format, progress)?;
    write_atomically(path, |file| match format {
        ImageFormat::Png => encode::png(&plan, file, progress),
        ImageFormat::Gif => encode::gif(&plan, options.frames_a_second.unwrap_or(15), file, progress),
    })
    .map_err(|error| error.in_file(path.display()))?;
    Ok(plan.to_string())
}
