//! Bookmarks, labels and tours, in the `[[ … ]]` notation of LifeViewer, which Life's forums and wiki use.
//!
//! A pattern's comments are the only record of its [`Script`]. While the pattern is in memory they count coordinates from
//! the plane's origin and generations from 0. A file counts from elsewhere, which its [`Frame`] says, so the script is
//! written anew as a file is opened or saved, unless its text would mean the same.
//!
//! ```
//! use lifescope::viewer::Annotation;
//! use lifescope::{Format, Pattern, Point};
//!
//! let glider: Pattern = "bo$2bo$3o!".parse()?;
//! let mut script = (*glider.script()).clone();
//! script.annotations.push(Annotation::label(&Point::new(1, -2), "Glider", 4.0));
//!
//! // The label moves with the cells.
//! let mut text = Vec::new();
//! glider.with_script(&script).translated(10, 0)?.write(&mut text, Format::Rle)?;
//! assert!(String::from_utf8_lossy(&text).contains(r#"[[ LABEL 11 -2 16 FIXED "Glider" ]]"#));
//! # Ok::<(), lifescope::Error>(())
//! ```

mod annotation;
mod arguments;
mod moves;
mod number;
mod read;
mod script;
#[cfg(test)]
mod tests;
mod text;
mod words;
mod write;

pub use annotation::{Alignment, Annotation, Shape, Span, Style};
pub use moves::Move;
pub use number::{Number, Position, Zoom};
pub use script::{Bookmark, Frame, Rate, Script, Shot, Timing, Waypoint};
pub use text::Text;
pub use words::prose;
pub(crate) use words::{Word, unquoted_words, without};
pub(crate) use write::reframed;
