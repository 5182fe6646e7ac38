//! The program's icon, and its entry in a Linux desktop's list of applications.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::{array, env, fs};

use lifescope::format::write_atomically;
use lifescope::{Error, Result};

use crate::platform::HAS_DESKTOP_ENTRIES;

const ENTRY: &str = include_str!("lifescope.desktop");
const ICON: &[u8] = include_bytes!("lifescope.png");
const ICON_SIDE: usize = 256;

/// The icon as RGBA, scaled down to a side that divides `ICON_SIDE`.
pub fn icon<const BYTES: usize>() -> Option<[u8; BYTES]> {
    let mut full = vec![0; 4 * ICON_SIDE * ICON_SIDE];
    png::Decoder::new(Cursor::new(ICON)).read_info().ok()?.next_frame(&mut full).ok()?;
    let side = (BYTES / 4).isqrt();
    let scale = ICON_SIDE / side;
    Some(array::from_fn(|byte| {
        let [left, top] = [byte / 4 % side, byte / 4 / side].map(|along| along * scale);
        let covered = (0..scale * scale).map(|place| (top + place / scale) * ICON_SIDE + left + place % scale);
        (covered.map(|pixel| usize::from(full[4 * pixel + byte % 4])).sum::<usize>() / (scale * scale)) as u8
    }))
}

/// The paths of the entry and of the icon.
fn installed_paths() -> io::Result<[PathBuf; 2]> {
    if !HAS_DESKTOP_ENTRIES {
        return Err(io::Error::other("only Linux and BSD desktops have desktop entries"));
    }
    let folders = directories::BaseDirs::new().ok_or_else(|| io::Error::other("there is no home folder"))?;
    Ok(["applications/lifescope.desktop", "icons/hicolor/256x256/apps/lifescope.png"]
        .map(|place| folders.data_dir().join(place)))
}

/// Installs the desktop entry and the icon, and returns their paths. The entry names the program by its full path,
/// since the desktop's `PATH` may differ from the shell's.
pub fn install() -> Result<[PathBuf; 2]> {
    let entry = ENTRY.replace("Exec=lifescope", &format!("Exec={}", quoted(&env::current_exe()?)));
    let installed_paths = installed_paths()?;
    for (path, content) in installed_paths.iter().zip([entry.as_bytes(), ICON]) {
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            write_atomically(path, |mut file| Ok(file.write_all(content)?))
        };
        write().map_err(|error| error.in_file(path.display()))?;
    }
    Ok(installed_paths)
}

/// Removes the desktop entry and the icon, and returns the paths that were removed.
pub fn remove() -> Result<Vec<PathBuf>> {
    let remove = |path: PathBuf| match fs::remove_file(&path) {
        Ok(()) => Ok(path),
        Err(error) => Err(Error::from(error).in_file(path.display())),
    };
    installed_paths()?.into_iter().filter(|path| path.exists()).map(remove).collect()
}

/// Quotes a path for the entry's command line, which is unescaped twice: as a string, and then as arguments.
fn quoted(program: &Path) -> String {
    let escapes = [("\\", r"\\\\"), ("\"", r#"\\""#), ("`", r"\\`"), ("$", r"\\$"), ("%", "%%"), ("\n", r"\n")];
    format!("\"{}\"", escapes.iter().fold(program.display().to_string(), |text, (from, to)| text.replace(from, to)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_icon_is_still_a_glider() {
        let pixels = icon::<1024>().unwrap();
        let is_lit = |cell: usize| pixels[4 * (16 * (4 + cell / 3 * 4) + 4 + cell % 3 * 4) + 1] > 128;
        assert_eq!((0..9).map(|cell| if is_lit(cell) { 'o' } else { '.' }).collect::<String>(), ".o...oooo");
    }

    #[test]
    fn an_awkward_path_is_quoted() {
        assert_eq!(quoted(Path::new("/my apps/$5 100%/life")), r#""/my apps/\\$5 100%%/life""#);
    }
}
