//! Paths that name a zip archive, or lead into one.

use std::path::Path;

/// Whether the path is that of an existing `.zip` file.
pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && path.is_file()
}

/// Whether the path names a member of a zip file, as `all.zip/gun.rle` does.
pub fn is_in_archive(path: &Path) -> bool {
    split(path).is_some()
}

/// Splits `collection.zip/guns/a.rle` into the archive's path and the member's name.
pub fn split(path: &Path) -> Option<(&Path, String)> {
    let archive = path.ancestors().skip(1).find(|ancestor| is_archive(ancestor))?;
    let member = path.to_str()?.get(archive.to_str()?.len() + 1..)?;
    Some((archive, member.into()))
}
