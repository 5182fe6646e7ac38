//! Keeping the result of a run that could not be saved where it was meant to be.

use std::path::{Path, PathBuf};

use lifescope::format::{self, Extras};
use lifescope::{Format, Pattern, Progress, Result};

use super::failure::print_message;
use super::files::is_standard_stream;

/// Saves the result as a new macrocell file, since that format holds any pattern, and tells the user where. The file
/// goes beside `intended`, or in the temporary folder if that fails.
pub fn keep(result: Result<Pattern>, intended: &Path, progress: &Progress) {
    let intended = if is_standard_stream(intended) { Path::new("result") } else { intended };
    let save_in = |result: &Pattern, folder: &Path| -> Result<PathBuf> {
        let stem = intended.file_stem().unwrap_or_default().to_string_lossy();
        let stem = &stem[..stem.floor_char_boundary(200)];
        let name = |number| if number == 1 { format!("{stem}.mc") } else { format!("{stem}-{number}.mc") };
        let names = (1u32..).map(|number| folder.join(name(number)));
        format::write_new(names, |file| {
            format::write_with(result, (Format::Macrocell, false), &Extras::carrying(result.rule()), file, progress)
        })
    };
    let beside = intended.parent().unwrap_or(Path::new(""));
    match result.and_then(|result| save_in(&result, beside).or_else(|_| save_in(&result, &std::env::temp_dir()))) {
        Ok(path) => announce(&path),
        Err(error) => print_message("warning", format!("the result could not be kept as a macrocell either: {error}")),
    }
}

pub fn announce(kept: &Path) {
    print_message("note", format!("the result is kept in {}", kept.display()));
}
