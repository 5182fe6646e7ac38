//! Warnings about files that lifescope reads back exactly, but that Golly refuses or misreads.

use num_bigint::BigInt;
use num_traits::Signed;

use super::kind::Format;
use super::write_metadata::Extras;
use super::{mcell, rle};
use crate::geometry::Bounds;
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::rule::{Family, Rule};
use crate::symmetry::Transform;

/// The longest plaintext row that Golly reads correctly. It breaks a longer row in two.
const WIDEST_PLAINTEXT: u32 = 19_999;

/// A warning that says what Golly would get wrong in this form of the pattern, and which form it would get right.
pub fn warning(pattern: &Pattern, (format, is_gzipped): (Format, bool), extras: &Extras) -> Option<Message> {
    // Golly has no Margolus or alternating rules, so no other format would help.
    if matches!(pattern.rule.family(), Family::Margolus(_) | Family::Alternating(_)) {
        return None;
    }
    let mut warnings = Vec::from_iter(cell_fault(pattern, format).map(|fault| {
        let advice = if reads_as_rle(pattern) {
            message!("golly-use-rle")
        } else if cell_fault(pattern, Format::Macrocell).is_none() {
            message!("golly-use-macrocell")
        } else {
            message!("golly-opens-only-rle")
        };
        message!("two-clauses", first = fault, second = advice)
    }));
    let hides_rule = format != Format::JsonBoard && (format != Format::Rle || is_gzipped);
    if let Some(file) = pattern.rule.file()
        && extras.has_rule_file()
        && hides_rule
    {
        let form = if reads_as_rle(pattern) { message!("golly-use-uncompressed-rle") } else { Message::of("") };
        let name = &file.name;
        warnings.push(message!("golly-will-not-find-rule", form, name));
    }
    warnings.into_iter().reduce(|first, second| message!("two-sentences", first, second))
}

/// Whether RLE holds the pattern, and Golly would place its cells rightly.
pub fn reads_as_rle(pattern: &Pattern) -> bool {
    rle::frame_of(pattern).is_ok() && cell_fault(pattern, Format::Rle).is_none()
}

/// Why Golly would read other cells from this format, or run them differently, even if it has the rule.
fn cell_fault(pattern: &Pattern, format: Format) -> Option<Message> {
    let bounds = || pattern.bounds().unwrap_or_else(Bounds::of_origin);
    match format {
        Format::Macrocell if matches!(pattern.rule.family(), Family::Ranged(_)) => {
            Some(message!("golly-no-ltl-macrocell"))
        }
        Format::Macrocell if pattern.rule.time_period() > 1 => Some(message!("golly-no-b0-macrocell")),
        Format::Macrocell if is_vertically_asymmetric_map(&pattern.rule) => Some(message!("golly-flips-map-rule")),
        Format::Rle | Format::Life106 if !fits_32_bits(&bounds()) => Some(message!("golly-wraps-coordinates")),
        Format::Plaintext if bounds().width > WIDEST_PLAINTEXT.into() => Some(message!("golly-folds-long-rows")),
        Format::MCell if pattern.rule.phase_at(&pattern.generation) != 0 => {
            Some(message!("golly-resets-mcell-generation"))
        }
        Format::MCell if matches!(pattern.rule.family(), Family::Ranged(_)) && pattern.rule.grid().is_none() => {
            Some(message!("golly-opens-mcell-empty"))
        }
        Format::MCell if mcell::placement(pattern).is_ok_and(|(_, keeps_future)| !keeps_future) => {
            Some(message!("golly-centres-mcell-pattern"))
        }
        _ => None,
    }
}

/// Whether the rule is a two-state MAP rule that a flip from top to bottom would change.
fn is_vertically_asymmetric_map(rule: &Rule) -> bool {
    rule.family().base().is_some_and(|base| base.is_square_map())
        && rule.has_plain_cells()
        && !rule.is_unchanged_by(Transform::FlipTopBottom.into())
}

fn fits_32_bits(Bounds { x, y, width, height }: &Bounds) -> bool {
    let last = |first: &BigInt, size| first + BigInt::from(size) - 1;
    [x, y, &last(x, width.clone()), &last(y, height.clone())].iter().all(|along| along.abs() <= i32::MAX.into())
}
