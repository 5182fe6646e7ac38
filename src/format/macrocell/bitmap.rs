//! The lines that hold 8×8 cells, such as `.*$..*$***$`.

use crate::locale::Message;
use crate::store::Leaf;

/// Up to 8×8 cells of two states, a byte for each row. It is a quarter of one of our leaves.
pub type Bitmap = [u8; 8];

pub fn parse_bitmap(line: &str) -> Result<Bitmap, Message> {
    let (mut bitmap, mut x, mut y) = (Bitmap::default(), 0, 0);
    for character in line.chars() {
        match character {
            '$' => (x, y) = (0, y + 1),
            '.' | '*' if x >= 8 || y >= 8 => return Err(message!("macrocell-leaf-too-large")),
            '.' | '*' => {
                bitmap[y] |= u8::from(character == '*') << x;
                x += 1;
            }
            _ => return Err(message!("unexpected-character-in-leaf", character = format!("{:?}", character))),
        }
    }
    Ok(bitmap)
}

/// Joins four bitmaps, given in reading order, into a leaf.
pub fn leaf_of(quarters: [Bitmap; 4]) -> Leaf {
    Leaf::from_rows(|y| u16::from_le_bytes([quarters[y / 8 * 2][y % 8], quarters[y / 8 * 2 + 1][y % 8]]))
}
