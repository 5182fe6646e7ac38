//! `lifescope library`.

use std::io::{self, BufWriter, Write};

use lifescope::folders::Folders;
use lifescope::library::{self, Collections, Entry};
use lifescope::text::printable;
use lifescope::{Error, Progress};

use super::arguments::LibraryArguments;
use super::failure::{Failure, print_message};
use super::report::as_json;

pub(super) fn run(LibraryArguments { query, json, add, remove }: LibraryArguments) -> Result<(), Failure> {
    let collections = Folders::of_this_user().map(|folders| Collections::of(&folders));
    if add.is_some() || remove.is_some() {
        let collections =
            collections.ok_or_else(|| Error::from(io::Error::other("there is no home folder to keep the list in")))?;
        if let Some(path) = &add
            && let Some(warning) = collections.add(path)?
        {
            print_message("warning", warning);
        }
        if let Some(path) = &remove {
            collections.remove(path)?;
        }
        return Ok(());
    }

    let mut entries = Vec::new();
    if let Err(error) = library::index(collections.as_ref(), &Progress::new(), &mut |entry| entries.push(entry)) {
        print_message("warning", error);
    }
    let found = Entry::search(&entries, &query.join(" "));
    let mut output = BufWriter::new(io::stdout().lock());
    if found.is_empty() {
        print_message("note", "no pattern matches");
    }
    for entry in found.into_iter().map(|index| &entries[index]) {
        let Entry { name, title, category, error, .. } = entry;
        let line = match error {
            Some(error) if json => {
                print_message("warning", format!("{name}: {error}"));
                continue;
            }
            None if json => as_json(entry)?,
            Some(error) => format!("{name:<30}  cannot be opened: {error}"),
            None if name.ends_with(title) && name != title => name.clone(),
            None => format!("{name:<30}  {title} ({category})"),
        };
        writeln!(output, "{}", printable(&line))?;
    }
    Ok(output.flush()?)
}
