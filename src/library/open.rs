//! Opening a pattern by its name in the library.

use std::io;
use std::path::Path;

use super::archive::{self, is_archive};
use super::built_in;
use crate::error::{Error, Result};
use crate::format::{Archive, Loaded, Loader};
use crate::locale::Message;

/// Opens a file, an archive's member, or else the built-in pattern of that name.
pub fn open(loader: &Loader, name: &Path) -> Result<Loaded> {
    let built_in = built_in::find(&name.to_string_lossy()).filter(|_| !name.is_file());
    let loaded = match (built_in, archive::split(name)) {
        (Some(text), _) => loader.read(text),
        (_, Some((archive, member))) => {
            Archive::open(archive).and_then(|mut archive| loader.read_member(&mut archive, &member))
        }
        _ if is_archive(name) => {
            Archive::open(name).and_then(|mut archive| loader.for_file(name).read_only_member(&mut archive, name))
        }
        _ if name.exists() || name.components().count() > 1 => return loader.open(name),
        _ => {
            let near = built_in::near_misses(&name.to_string_lossy());
            let advice = if near.is_empty() {
                message!("lifescope-library-lists-them")
            } else {
                message!("did-you-mean-near", near = Message::composed(|| near.join(tr!("or-between-items"))))
            };
            Err(io::Error::new(io::ErrorKind::NotFound, message!("there-no-such-file-or-library", advice)).into())
        }
    };
    loaded.map_err(|error: Error| error.in_file(name.display()))
}
