//! A board's `cells`, which go into a tree as they are parsed.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, SeqAccess, Visitor};

use super::stream::{MAX_SHORT_VALUE_BYTES, ParserState};
use crate::store::Writer;
use crate::tree::{RowBuilder, Run};

/// A row's number, counted from 1, and its line in the input.
pub type RowLocation = (u64, u64);

pub struct Rows {
    pub builder: RowBuilder,
    pub count: u64,
    /// The first row's length and line.
    pub first: Option<(u64, u64)>,
    /// The first row that differs in length from row 1, or that has a number other than 0 and 1.
    pub first_bad: Option<RowLocation>,
}

pub struct RowsVisitor<'a, 'b> {
    pub rows: &'a mut Rows,
    pub writer: &'a mut Writer<'b>,
    pub parser_state: &'a ParserState,
}

impl<'de> DeserializeSeed<'de> for RowsVisitor<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for RowsVisitor<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<(), A::Error> {
        while rows.next_element_seed(RowVisitor(&mut self))?.is_some() {}
        Ok(())
    }
}

struct RowVisitor<'v, 'a, 'b>(&'v mut RowsVisitor<'a, 'b>);

impl<'de> DeserializeSeed<'de> for RowVisitor<'_, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for RowVisitor<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a row of 0 and 1")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cells: A) -> Result<(), A::Error> {
        let RowsVisitor { rows, writer, parser_state } = self.0;
        let mut x = 0;
        let y = rows.count;
        let line = parser_state.line.get();
        let mut is_bad = false;
        parser_state.allow(MAX_SHORT_VALUE_BYTES);
        while let Some(state) = cells.next_element::<u8>()? {
            parser_state.allow(MAX_SHORT_VALUE_BYTES);
            if state == 1 {
                rows.builder
                    .add(writer, Run { x, y, length: 1, state })
                    .map_err(|error| parser_state.fail::<A::Error>(error))?;
            }
            is_bad |= state > 1;
            x += 1;
        }
        rows.count += 1;
        if rows.first.get_or_insert((x, line)).0 != x || is_bad {
            rows.first_bad.get_or_insert((rows.count, line));
        }
        Ok(())
    }
}
