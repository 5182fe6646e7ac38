//! A pattern's comments, and the script of bookmarks and labels in them.

use std::sync::Arc;

use super::Pattern;
use crate::comment::Comment;
use crate::viewer::{Frame, Script};

/// # Comments, bookmarks and labels
impl Pattern {
    /// The file's name, author and comment lines, in order and without their `#` tags.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.comments.iter().map(Comment::text)
    }

    /// The same lines, each with its kind.
    pub fn tagged_comments(&self) -> &Arc<[Comment]> {
        &self.comments
    }

    /// The same cells, with these comments.
    pub fn with_comments(self, comments: impl Into<Arc<[Comment]>>) -> Self {
        let lines = comments.into();
        // Keeping the old ones keeps their script, which need not be read again.
        if self.comments.are(&lines) { self } else { Self { comments: lines.into(), ..self } }
    }

    /// The bookmarks, labels and other [commands for a viewer](crate::viewer) that its comments hold.
    pub fn script(&self) -> Arc<Script> {
        self.comments.script()
    }

    /// The same cells, with this script in their comments in place of the old one.
    pub fn with_script(self, script: &Script) -> Self {
        let comments = script.written_into(&self.comments, &Frame::default());
        self.with_comments(comments)
    }
}
