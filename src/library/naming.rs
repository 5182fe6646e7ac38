//! Naming what Identify has found, after the entries of any collection.

use ahash::AHashMap;

use super::entry::Entry;
use crate::analysis::{CensusEntry, Identity, Key};
use crate::locale::Message;

impl Identity {
    /// Whether the pattern, or any object that it makes or leaves, has no name yet.
    pub fn lacks_names(&self) -> bool {
        !self.is_named_as_it_is() || self.objects().1.iter().any(|object| object.entry.is_none())
    }

    /// Names what has no name yet after the entry that holds it, if any does. The entries need their facts.
    pub fn name_after(&mut self, entries: &[Entry]) {
        let keys = self.keys.iter().copied().chain(self.objects().1.iter().filter_map(|object| object.key));
        let mut holders = AHashMap::<Key, Option<&Entry>>::from_iter(keys.map(|key| (key, None)));
        for entry in entries {
            for key in entry.facts.iter().flat_map(|facts| &facts.keys) {
                // A title that someone has given is better than a file's name.
                if let Some(holder) =
                    holders.get_mut(key).filter(|it| it.is_none_or(|it| !it.has_title() && entry.has_title()))
                {
                    *holder = Some(entry);
                }
            }
        }
        if let Some(entry) = self.keys.iter().rev().find_map(|key| holders[key]).filter(|_| !self.is_named_as_it_is()) {
            self.is_named_for_later = false;
            (self.name, self.entry) = (Some(entry.name_for_object()), Some(entry.name.clone()));
        }
        let output = self.source.iter_mut().flat_map(|source| &mut source.output);
        for CensusEntry { name, entry: own, key, .. } in self.census.iter_mut().chain(output) {
            if let Some(entry) = key.and_then(|key| holders.get(&key).copied()?).filter(|_| own.is_none()) {
                (*name, *own) = (Message::of(entry.name_for_object()), Some(entry.name.clone()));
            }
        }
    }
}
