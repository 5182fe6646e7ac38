//! Where patterns are found: compiled in, in folders, and in zip archives.
//!
//! Every entry has a name that [`open`] accepts. It is a built-in pattern's own, or a file's path,
//! or an archive's path with the member's appended.

mod archive;
mod built_in;
mod collections;
mod entry;
mod index;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

pub use archive::{is_archive, is_in_archive};
pub use collections::Collections;
pub use entry::{Entry, field};
pub use index::index;

use crate::error::{Error, Result};
use crate::format::{Loaded, Loader};
use crate::pattern::Pattern;

/// Opens a file, an archive's member, or else the built-in pattern of that name.
pub fn open(loader: &Loader, name: &Path) -> Result<Loaded> {
    let built_in = built_in::find(&name.to_string_lossy()).filter(|_| !name.is_file());
    let loaded = match (built_in, archive::split(name)) {
        (Some(text), _) => loader.read(text),
        (_, Some((archive, member))) => {
            archive::Archive::open(archive).and_then(|mut archive| archive.load(loader, &member))
        }
        _ if is_archive(name) => archive::Archive::open(name).and_then(|archive| Err(archive.advice(name).into())),
        _ if name.exists() || name.components().count() > 1 => return loader.open(name),
        _ => {
            let near = built_in::near_misses(&name.to_string_lossy());
            let advice = if near.is_empty() {
                "`lifescope library` lists them.".into()
            } else {
                format!("Did you mean {}?", near.join(" or "))
            };
            Err(io::Error::new(io::ErrorKind::NotFound, format!("there is no such file or library pattern. {advice}"))
                .into())
        }
    };
    loaded.map_err(|error: Error| error.in_file(name.display()))
}

/// The built-in patterns whose entries give this period.
pub fn with_period(period: u64, loader: &Loader) -> Result<Vec<Pattern>> {
    let claim = format!("#C Period: {period}");
    let claims = |text: &&[u8]| text.split(|&byte| byte == b'\n').any(|line| line.trim_ascii() == claim.as_bytes());
    built_in::all().map(|(.., text)| text).filter(claims).map(|text| Ok(loader.read(text)?.pattern)).collect()
}
