//! The JSON board: `{"generation":0,"width":3,"height":2,"cells":[[0,1,0],[1,1,0]]}`.
//!
//! It is Life on a bounded plane of that size. For any other pattern we add `rule`, `x` and `y`.

mod read;
mod rows;
mod stream;
mod write;

pub(super) use read::read;
pub(super) use write::{check_rule, write};
