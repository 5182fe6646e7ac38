//! What the gallery and the picker show, and what the user has chosen in them.

use std::collections::HashMap;
use std::path::Path;

use lifescope::folders::Folders;
use lifescope::library::{Collections, Entry, Order, Query, without_copies};
use lifescope::{Options, Result, Universe};

use super::catalogue::Catalogue;
use super::pictures::{Pictures, Player};
use super::source::{Heading, Source, headings};
use crate::ui::messages::{Messages, Severity};
use crate::ui::settings::Settings;

pub struct Browser {
    pub catalogue: Catalogue,
    /// The small universe in which library patterns are drawn, and objects are named.
    pub universe: Universe,
    pub pictures: Pictures,
    pub(super) player: Player,
    pub is_gallery_open: bool,
    /// Whether the search field is to have its text selected.
    pub wants_focus: bool,
    pub(super) gallery: Listing,
    pub(super) picker: Listing,
    /// The tree of categories, with the version of the catalogue that it is of.
    headings: (u64, Vec<Heading>),
    /// Whether the keys have moved the choice since the query was last typed in.
    pub(super) is_navigating: bool,
    pub(super) scrolls_to_chosen: bool,
}

/// A query, and the entries that it finds.
#[derive(Default)]
pub(super) struct Listing {
    pub text: String,
    pub source: Source,
    pub order: Order,
    /// The name of the entry that the user has chosen. Without one, the first is.
    pub chosen: Option<String>,
    pub query: Query,
    /// The index of one entry for each object, with the number of its copies.
    pub cards: Vec<(usize, usize)>,
    /// All that the cards were found from.
    made_from: Option<(String, Source, Order, u64, Vec<String>)>,
}

impl Listing {
    /// Searches again if anything has changed. With `own_first`, a list of everything starts with the user's own choices.
    pub fn update(&mut self, Catalogue { entries, version, .. }: &Catalogue, settings: &Settings, own_first: bool) {
        let names = match &self.source {
            Source::Favourites => settings.favourites.clone(),
            Source::Recent => settings.recent_patterns.clone(),
            Source::All if own_first => [&settings.favourites[..], &settings.recent_patterns].concat(),
            _ => Vec::new(),
        };
        let inputs = (self.text.clone(), self.source.clone(), self.order, *version, names.clone());
        let before = self.made_from.replace(inputs.clone());
        if before.as_ref() == Some(&inputs) {
            return;
        }
        self.query = Query::new(&self.text, entries);
        let mut found = self.query.find(entries, self.order);
        let places =
            HashMap::<&str, usize>::from_iter(names.iter().enumerate().rev().map(|(place, name)| (&**name, place)));
        let place = |index: &usize| places.get(&*entries[*index].name).copied();
        match &self.source {
            Source::All => {}
            Source::Favourites | Source::Recent => found.retain(|index| place(index).is_some()),
            Source::Category(path) => found.retain(|&index| Source::holds(path, &entries[index].category)),
        }
        if !names.is_empty() && self.order == Order::Best && self.query.terms.is_empty() {
            found.sort_by_cached_key(|index| place(index).unwrap_or(usize::MAX));
        }
        self.cards = without_copies(entries, found);
    }

    /// The place of the chosen entry among the cards. A copy of it will do.
    pub fn chosen_place(&self, entries: &[Entry]) -> Option<usize> {
        let chosen = self.chosen.as_ref().and_then(|name| entries.iter().find(|entry| entry.name == *name));
        let is_copy = |entry: &Entry| {
            chosen.is_some_and(|it| it.name == entry.name || it.key().is_some() && it.key() == entry.key())
        };
        let place = chosen.and_then(|_| self.cards.iter().position(|&(index, _)| is_copy(&entries[index])));
        place.or((!self.cards.is_empty()).then_some(0))
    }
}

impl Browser {
    /// Creates the browser and starts to index the library. It uses about `bytes` of memory.
    pub fn new(folders: Option<&Folders>, options: &Options, bytes: u64) -> Result<Self> {
        let universe = Universe::on_one_thread(bytes / 3)?;
        let limits = Options::new().memory_limit(bytes / 3).threads(options.limits().1);
        Ok(Self {
            catalogue: Catalogue::new(folders.map(Collections::of), limits),
            pictures: Pictures::new(&universe),
            player: Player::new(&universe),
            universe,
            is_gallery_open: false,
            wants_focus: false,
            gallery: Listing::default(),
            picker: Listing::default(),
            headings: (0, Vec::new()),
            is_navigating: false,
            scrolls_to_chosen: false,
        })
    }

    pub fn collections(&self) -> Option<&Collections> {
        self.catalogue.collections.as_ref()
    }

    pub(super) fn headings(&mut self) -> &[Heading] {
        if self.headings.0 != self.catalogue.version {
            self.headings = (self.catalogue.version, headings(&self.catalogue.entries));
        }
        &self.headings.1
    }

    pub fn open_gallery(&mut self) {
        (self.is_gallery_open, self.wants_focus, self.is_navigating) = (true, true, false);
    }

    /// Opens the gallery at the entry of this name, among the others of its category.
    pub fn show_entry(&mut self, name: String) {
        let entry = self.catalogue.entries.iter().find(|entry| entry.name == name);
        self.show_source(entry.map_or(Source::All, |entry| Source::Category(entry.category.clone())));
        (self.gallery.chosen, self.scrolls_to_chosen) = (Some(name), true);
    }

    fn show_source(&mut self, source: Source) {
        self.gallery = Listing { source, ..Listing::default() };
        self.open_gallery();
    }

    /// Changes the list of collections, and then indexes the library again.
    pub fn change_collections(&mut self, messages: &mut Messages, change: impl FnOnce(&Collections) -> Result<()>) {
        match self.collections().map_or(Ok(()), change) {
            Ok(()) => {
                self.catalogue.list();
                self.pictures.clear();
            }
            Err(error) => messages.post(Severity::Error, error),
        }
    }

    /// Adds a folder or an archive, and opens the gallery at it.
    pub fn add_collection(&mut self, path: &Path, messages: &mut Messages) {
        let mut outcome = None;
        self.change_collections(messages, |collections| collections.add(path).map(|warning| outcome = Some(warning)));
        let Some(warning) = outcome else { return };
        if let Some(warning) = warning {
            messages.post(Severity::Warning, warning);
        }
        self.show_source(Source::Category(Collections::title_of(path)));
    }
}
