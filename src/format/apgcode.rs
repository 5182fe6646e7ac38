//! The codes by which Catagolue names objects, such as `xq4_153`.
//!
//! After the underscore come strips of five rows. Each of `0` to `v` is a column, `w` and `x` are two
//! and three empty columns, `y` and a digit are four or more, and `z` starts the next strip.
//! A rule with dying states has several such layers, joined by underscores.

use ahash::AHashMap;

use super::lines::LineReader;
use super::markup::is_fence;
use super::metadata::Metadata;
use crate::bits::ones;
use crate::comment::CommentKind;
use crate::error::Result;
use crate::rule::Rule;
use crate::store::{Root, Writer};
use crate::tree::{Cell, Scatter, extent};

/// The most layers that a code may have. Ten are enough for 256 states.
const MOST_LAYERS: usize = 10;

/// The part of a code after its first underscore, or `None` if the line is not a code.
fn columns(line: &str) -> Option<&str> {
    let (prefix, columns) = line.split_once('_')?;
    let (kind, period) = prefix.split_at_checked(2)?;
    let is_code =
        ["xs", "xp", "xq"].iter().any(|known| kind.eq_ignore_ascii_case(known)) && period.parse::<u64>().is_ok();
    let is_layer = |layer: &str| !layer.is_empty() && layer.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_code && columns.split('_').all(is_layer)).then_some(columns)
}

pub fn looks_like_code(line: &str) -> bool {
    columns(line).is_some()
}

pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let mut cells = Scatter::default();
    let mut is_read = false;
    let states = metadata.rule_to_run().filter(|rule| rule.has_only_life_and_death()).map_or(2, Rule::state_count);
    lines.for_each_line(|line, lines| {
        if line.is_empty() || is_fence(line) {
            return Ok(());
        }
        let columns = if is_read { None } else { columns(line) };
        let columns = columns.ok_or_else(|| lines.error(message!("expected-one-apgcode")))?;
        let wrong_rule = || lines.error(message!("apgcode-needs-generations-rule"));
        let mut layers = AHashMap::<[i64; 2], usize>::new();
        for (layer, columns) in columns.split('_').enumerate() {
            let bit = (layer < MOST_LAYERS).then(|| 1 << layer).ok_or_else(wrong_rule)?;
            let places = decode_layer(columns).ok_or_else(|| lines.error(message!("apgcode-stops-after-y")))?;
            for place in places {
                *layers.entry(place).or_default() |= bit;
            }
        }
        for (place, layers) in layers {
            let mut states_with_layers =
                (1..states).map(|state| state as u8).filter(|&it| layers_of(it, states) == layers);
            _ = cells.add_state(place, states_with_layers.next().ok_or_else(wrong_rule)?);
        }
        metadata.push_comment(CommentKind::Name, line, lines);
        is_read = true;
        Ok(())
    })?;
    cells.finish(writer)
}

fn decode_layer(columns: &str) -> Option<Vec<[i64; 2]>> {
    let mut digits = columns.chars().filter_map(|c| c.to_digit(36)).map(i64::from);
    let mut x = 0;
    let mut top = 0;
    let mut places = Vec::new();
    while let Some(digit) = digits.next() {
        match digit {
            32 | 33 => x += digit - 30,
            34 => x += 4 + digits.next()?,
            35 => (x, top) = (0, top + 5),
            _ => {
                places.extend(ones(digit as u64).map(|row| [x, top + row as i64]));
                x += 1;
            }
        }
    }
    Some(places)
}

/// The layers that a state appears in, as a bit for each. Live cells are in the first layer and dying cells in the
/// second. The further layers count, in binary, the generations that a dying cell has left.
fn layers_of(state: u8, states: usize) -> usize {
    if state == 1 { 1 } else { 4 * (states - usize::from(state)) - 2 }
}

/// Encodes these cells, in their present orientation, as the part of a code after the first underscore.
pub fn encode(cells: &[Cell], states: usize) -> String {
    let [[left, top], [right, bottom]] = extent(cells.iter().map(|cell| cell.place));
    let mut layers = Vec::new();
    for &Cell { place: [x, y], state } in cells {
        for layer in ones(layers_of(state, states) as u64) {
            let empty = || vec![vec![0; (right - left + 1) as usize]; (bottom - top) as usize / 5 + 1];
            layers.resize_with(layers.len().max(layer + 1), empty);
            layers[layer][(y - top) as usize / 5][(x - left) as usize] |= 1 << ((y - top) % 5);
        }
    }
    Vec::from_iter(layers.into_iter().map(encode_layer)).join("_")
}

fn encode_layer(mut strips: Vec<Vec<u32>>) -> String {
    while strips.pop_if(|columns| columns.iter().all(|&column| column == 0)).is_some() {}
    if strips.is_empty() {
        return "0".into();
    }
    let digit = |value: u32| char::from_digit(value, 36).unwrap_or('?');
    let encode_strip = |columns: Vec<u32>| {
        let mut text = String::new();
        let mut gap = 0;
        for column in columns {
            while column != 0 && gap > 0 {
                let taken = gap.min(39);
                match taken {
                    1..4 => text.push(['0', 'w', 'x'][taken as usize - 1]),
                    _ => text.extend(['y', digit(taken - 4)]),
                }
                gap -= taken;
            }
            if column == 0 { gap += 1 } else { text.push(digit(column)) }
        }
        text
    };
    strips.into_iter().map(encode_strip).collect::<Vec<_>>().join("z")
}
