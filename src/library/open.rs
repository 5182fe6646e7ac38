//! Opening a pattern by its name in the library.

use std::io;
use std::path::Path;

use super::archive::{self, is_archive};
use crate::built_in;
use crate::error::{Error, Result};
use crate::format::{Archive, Loaded, Loader};
use crate::locale::Message;

/// Opens a file, an archive's member, or else the built-in pattern or the apgcode of that name.
pub fn open(loader: &Loader, name: &Path) -> Result<Loaded> {
    let built_in = if name.is_file() { None } else { built_in::find(&name.to_string_lossy()) };
    let loaded = match (built_in, archive::split(name)) {
        (Some(text), _) => read_built_in(loader, text),
        (_, Some((path, member))) => {
            Archive::open(path).and_then(|mut archive| loader.for_file(path).read_member(&mut archive, &member))
        }
        _ if is_archive(name) => {
            Archive::open(name).and_then(|mut archive| loader.for_file(name).read_only_member(&mut archive, name))
        }
        _ if name.exists() || name.components().count() > 1 => return loader.open(name),
        _ if is_apgcode(name) => loader.read(name.as_os_str().as_encoded_bytes()),
        _ => {
            let near = built_in::near_misses(&name.to_string_lossy());
            let advice = if near.is_empty() {
                message!("library-list-advice")
            } else {
                message!("did-you-mean", near = Message::composed(|| near.join(tr!("or-between-items"))))
            };
            Err(io::Error::new(io::ErrorKind::NotFound, message!("no-such-file-or-pattern", advice)).into())
        }
    };
    loaded.map_err(|error: Error| error.in_file(name.display()))
}

/// Reads a built-in pattern. One whose comments say `Metafied: NAME` has no cells in its file, and is made from that other.
pub(super) fn read_built_in(loader: &Loader, text: &[u8]) -> Result<Loaded> {
    let loaded = loader.read_built_in(text)?;
    let Some(source) = built_in::field(&loaded.pattern, "Metafied").and_then(built_in::find) else { return Ok(loaded) };
    let source = read_built_in(&Loader::new(loader.universe, loader.progress), source)?.pattern;
    Ok(loader.progress.watch(|| loaded.pattern.with_cells_of(&source.metafied()?))?.into())
}

/// Whether the name looks like an apgcode, such as `xq4_153`.
fn is_apgcode(name: &Path) -> bool {
    let parts = name.to_str().and_then(|name| name.strip_prefix('x')?.strip_prefix(['s', 'p', 'q'])?.split_once('_'));
    parts.is_some_and(|(number, cells)| number.parse::<u32>().is_ok() && !cells.contains('.'))
}
