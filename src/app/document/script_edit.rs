//! The changes that can be made to bookmarks and labels.

use lifescope::viewer::{Annotation, Bookmark};

/// A change to the bookmarks or the annotations. An index that is not there changes nothing.
#[derive(Clone, Debug)]
pub enum ScriptEdit {
    AddBookmark(Bookmark),
    SetBookmark(usize, Bookmark),
    SwapBookmarks(usize, usize),
    RemoveBookmark(usize),
    AddAnnotation(Annotation),
    SetAnnotation(usize, Annotation),
    RemoveAnnotation(usize),
}
