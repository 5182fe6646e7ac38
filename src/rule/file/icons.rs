//! A rule file's `@ICONS`: a small picture for each live state, in XPM, or the name of a plain shape.
//!
//! A malformed picture is left out, because a wrong icon is no reason to refuse a rule.

use ahash::AHashMap;

use crate::rule::colours::Rgb;
use crate::rule::constructors::Constructor;

const LARGEST_SIDE: usize = 64;

#[derive(PartialEq)]
pub enum Icons {
    Circles,
    Diamonds,
    Hexagons,
    /// The icons of von Neumann's rule. No rule file can ask for them.
    Arrows,
    /// The file's own pictures, from the smallest size to the largest.
    Pictures(Vec<IconStrip>),
}

/// Square icons of one size, one below the other, from state 1 on. Black is the background.
#[derive(PartialEq)]
pub struct IconStrip {
    side: usize,
    pixels: Vec<Rgb>,
    /// Grey icons take the colours of their states.
    is_grey: bool,
}

impl Icons {
    pub fn parse(file: &str) -> Option<Self> {
        // XPM has colours such as #FFFFFF, so a # starts a comment only at the start of a line.
        let lines = file.lines().map(str::trim).skip_while(|line| !line.starts_with("@ICONS")).skip(1);
        let mut lines = lines.take_while(|line| !line.starts_with('@')).peekable();
        let mut strips = Vec::new();
        while let Some(line) = lines.next() {
            match line {
                "circles" => return Some(Self::Circles),
                "diamonds" => return Some(Self::Diamonds),
                "hexagons" => return Some(Self::Hexagons),
                "XPM" => {
                    let body = std::iter::from_fn(|| lines.next_if(|line| *line != "XPM"));
                    strips.extend(IconStrip::parse(
                        body.filter_map(|line| Some(line.strip_prefix('"')?.rsplit_once('"')?.0)),
                    ));
                }
                _ => {}
            }
        }
        strips.sort_by_key(|strip| strip.side);
        (!strips.is_empty()).then_some(Self::Pictures(strips))
    }

    /// The colour of one pixel of a state's icon, when that is `side` pixels wide. `None` is the background.
    pub fn pixel(&self, state: u8, colour: Rgb, side: usize, [x, y]: [usize; 2]) -> Option<Rgb> {
        let from_middle = [x, y].map(|along| (along as f32 + 0.5) / side as f32 * 2.0 - 1.0);
        let [across, down] = from_middle.map(f32::abs);
        match self {
            Self::Circles => (across.hypot(down) <= 1.0).then_some(colour),
            Self::Diamonds => (across + down <= 1.0).then_some(colour),
            Self::Hexagons => Some(colour),
            Self::Arrows => Constructor::icon_covers(state, from_middle).then_some(colour),
            Self::Pictures(strips) => {
                let strip = strips.iter().find(|strip| strip.side >= side).or(strips.last())?;
                // The last icon serves the states that have none.
                let icon = usize::from(state - 1).min(strip.pixels.len() / strip.side.pow(2) - 1);
                let [x, y] = [x, y].map(|along| (2 * along + 1) * strip.side / (2 * side));
                match strip.pixels[(icon * strip.side + y) * strip.side + x] {
                    [0, 0, 0] => None,
                    [grey, ..] if strip.is_grey => {
                        Some(colour.map(|part| (u16::from(part) * u16::from(grey) / 255) as u8))
                    }
                    own => Some(own),
                }
            }
        }
    }
}

impl IconStrip {
    /// Parses an XPM picture. `strings` are what stands between the quotation marks of each line.
    fn parse<'a>(mut strings: impl Iterator<Item = &'a str>) -> Option<Self> {
        let header: Vec<usize> = strings.next()?.split_whitespace().map_while(|it| it.parse().ok()).collect();
        let &[side @ 1..=LARGEST_SIDE, height, colour_count, key_length @ 1..=2, ..] = &header[..] else { return None };
        let colour =
            |line: &'a str| Some((line.as_bytes().get(..key_length)?, parse_colour(line.rsplit_once('#')?.1.trim())?));
        let colours: AHashMap<&[u8], Rgb> = strings.by_ref().take(colour_count).map(colour).collect::<Option<_>>()?;
        let mut pixels = Vec::new();
        for row in strings.take(height.min(255 * side)) {
            let keys = row.as_bytes().get(..side * key_length)?.chunks(key_length);
            pixels.extend(keys.map(|key| colours.get(key).copied().unwrap_or_default()));
        }
        let is_grey = colours.values().all(|&[red, green, blue]| red == green && green == blue);
        (pixels.len() >= side * side).then_some(Self { side, pixels, is_grey })
    }
}

/// Parses a colour in which red, green and blue each have two hexadecimal digits, or each have four.
fn parse_colour(digits: &str) -> Option<Rgb> {
    let part = |index: usize| u8::from_str_radix(digits.get(index * digits.len() / 3..)?.get(..2)?, 16).ok();
    if matches!(digits.len(), 6 | 12) { Some([part(0)?, part(1)?, part(2)?]) } else { None }
}

#[cfg(test)]
mod tests {
    use crate::rule::RuleResolver;

    #[test]
    fn a_familys_grey_icons_are_drawn_upright_in_the_colour_of_their_state() {
        let folder = tempfile::tempdir().unwrap();
        let table = "@RULE Drip-a\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n";
        let lines =
            ["2 4 2 1", ". c #000000", "B c #FFFFFF", ".B", "..", "B.", "BB"].map(|line| format!("\"{line}\"\n"));
        std::fs::write(folder.path().join("Drip-a.rule"), table).unwrap();
        std::fs::write(
            folder.path().join("Drip-shared.rule"),
            format!("@RULE Drip-shared\n@ICONS\nXPM\n{}", lines.concat()),
        )
        .unwrap();
        let rule =
            RuleResolver { folders: vec![folder.path().into()], ..Default::default() }.resolve("Drip-a").unwrap();
        let icons = rule.file().unwrap().icons.as_ref().unwrap();
        let red = [200, 0, 0];
        let drawn = |state| {
            [[0, 0], [7, 0], [0, 7], [7, 7]].map(|place| u8::from(icons.pixel(state, red, 8, place) == Some(red)))
        };
        assert_eq!([1, 2, 3].map(drawn), [[0, 1, 0, 0], [1, 0, 1, 1], [1, 0, 1, 1]]);
    }
}
