//! Run-length encoding: a header such as `x = 3, y = 3, rule = B3/S23`, then rows such as `bo$2bo$3o!`.

mod body;
mod header;
mod inline;
mod letters;
mod plain_runs;
mod write;

pub(super) use body::{BodyReader, is_surely_body, looks_like_body, read};
pub(super) use header::{Header, looks_like_header};
pub(super) use inline::{header_within, is_run_text};
pub(super) use letters::Letters;
pub use write::write_copy;
pub(super) use write::{frame_of, write, write_rows};
