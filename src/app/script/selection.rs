//! Calls that act on the selection and the clipboard.

use lifescope::{Bounds, Error, FillSymmetry, PasteMode, Pattern, Point, RandomFill, Rule, Transform};
use num_bigint::BigInt;
use serde_json::json;

use super::call::{Arguments, CallResult, cells_text, rectangle_text, refused};
use super::session::{Answer, Session, answer};
use crate::document::Action;

impl Session<'_> {
    pub(super) fn selection_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        use Transform::*;
        let now = self.now();
        let is_inside = |arguments: &mut Arguments| arguments.choice(&[(true, "0"), (false, "1")]);
        match name {
            "getselrect" => return answer(rectangle_text(self.selection().ok().as_ref())),
            "select" => self.act(Action::Select(self.rectangle(arguments)?))?,
            "shrink" => {
                let inside = now.cropped(&self.selection()?)?.bounds();
                if arguments.number_or(0u8)? != 0 || inside.is_some() {
                    self.act(Action::Select(inside))?;
                }
            }
            "copy" | "cut" => {
                let area = self.selection()?;
                let cells = Box::new(now.blank().with_cells_of(&now.cropped(&area)?)?);
                let rule_text = self.rule_text();
                self.act(Action::CopyCells { cells, frame: area.clone(), rule_text })?;
                if name == "cut" {
                    self.edit(now.cleared(&area)?)?;
                }
            }
            "clear" if is_inside(arguments)? => self.edit(now.cleared(&self.selection()?)?)?,
            "clear" => self.edit(now.cropped(&self.selection()?)?)?,
            "flip" => self.transform(arguments.choice(&[(FlipLeftRight, "0"), (FlipTopBottom, "1")])?)?,
            "rotate" => self.transform(arguments.choice(&[(RotateClockwise, "0"), (RotateAnticlockwise, "1")])?)?,
            "advance" => self.advance(is_inside(arguments)?, arguments.number()?)?,
            "randfill" => match arguments.number()? {
                percent @ 1..=100 => self.edit(randomly_filled(&now, &self.selection()?, percent)?)?,
                _ => return refused("the percentage must be from 1 to 100"),
            },
            "paste" => {
                let corner = Point { x: arguments.number()?, y: arguments.number()? };
                let modes = [
                    (PasteMode::And, "and"),
                    (PasteMode::Copy, "copy"),
                    (PasteMode::Or, "or"),
                    (PasteMode::Xor, "xor"),
                ];
                let mode = arguments.choice(&modes)?;
                if !self.is_within_grid(&Bounds::spanning(&corner, &corner)) {
                    return refused("the position is outside the grid");
                }
                let (cells, frame) = self.clipboard_at(&corner)?;
                self.edit(pasted(&now, &cells, &frame, mode)?)?;
            }
            "getclip" => {
                let (cells, Bounds { width, height, .. }) = self.clipboard_at(&Point::default())?;
                let has_rule = self.clipboard_text().contains("rule");
                let has_states =
                    cells.rule().state_count() > 2 || !has_rule && self.layer().settings.algorithm.has_many_states();
                return answer(json!([format!("{width} {height}"), cells_text(&cells)?, has_states]));
            }
            _ => return Ok(None),
        }
        answer(())
    }

    /// The clipboard's cells and their rectangle, moved so that the rectangle starts at `corner`.
    fn clipboard_at(&self, corner: &Point) -> CallResult<(Pattern, Bounds)> {
        let (cells, frame) = self.document().lock().clipboard_cells()?;
        // Without a header, Golly drops the blank margins of RLE.
        let text = self.clipboard_text();
        let is_bare_rle = text.trim_end().ends_with('!') && !text.contains('=');
        let frame = if is_bare_rle { cells.bounds().unwrap_or(frame) } else { frame };
        let Point { x, y } = corner - &frame.corner();
        Ok((cells.on_open_plane().translated(x, y)?, frame.moved_to(corner)))
    }

    /// Turns or flips the selection about its middle cell. It replaces whatever is in its new rectangle.
    fn transform(&self, transform: Transform) -> CallResult<()> {
        let (now, from) = (self.now(), self.selection()?);
        let cells = now.cropped(&from)?.reinterpreted(numbers_only()?)?;
        let turned = cells.cutout(&from)?.transformed(transform)?;
        let to_middle = |area: &Bounds| Point::new((&area.width - 1u8) / 2u8, (&area.height - 1u8) / 2u8);
        let to = turned.frame().moved_to(&(&(&from.corner() + &to_middle(&from)) - &to_middle(turned.frame())));
        if !self.is_within_grid(&to) {
            return Ok(());
        }
        let Point { x, y } = &to.corner() - &turned.frame().corner();
        let turned = turned.cells().translated(x, y)?.reinterpreted(now.rule().clone())?;
        self.edit(now.cleared(&from)?.cleared(&to)?.union(&turned)?)?;
        self.act(Action::Select(Some(to)))
    }

    /// Advances the cells inside the selection, or those outside. In each generation, any that cross its edge are lost.
    fn advance(&self, is_inside: bool, generations: BigInt) -> CallResult<()> {
        if generations <= BigInt::ZERO {
            return Ok(());
        }
        let (now, area) = (self.now(), self.selection()?);
        let part = |of: &Pattern, is_inside| if is_inside { of.cropped(&area) } else { of.cleared(&area) };
        let generation = if is_inside { 0u8.into() } else { now.generation().clone() };
        let mut cells = part(&now, is_inside)?;
        let mut left = generations;
        while left > BigInt::ZERO {
            let next = part(&cells.clone().with_generation(generation.clone()).advanced(1u8)?, is_inside)?;
            left = if next.has_same_cells(&cells) { BigInt::ZERO } else { left - 1 };
            cells = next;
        }
        self.edit(part(&now, !is_inside)?.union(&cells)?)
    }
}

/// Fills an area with cells that are equally likely to have any live state.
fn randomly_filled(pattern: &Pattern, area: &Bounds, percent: u8) -> Result<Pattern, Error> {
    let fill = RandomFill { percent, seed: fastrand::u64(..), symmetry: FillSymmetry::None };
    let filled = pattern.randomly_filled(area, &fill)?;
    match pattern.rule().last_state() {
        1 => Ok(filled),
        last => filled.with_cells(filled.cropped(area)?.cells().map(|(x, y, _)| (x, y, fastrand::u8(1..=last)))),
    }
}

/// Pastes as the window does, except that Xor works on the bits of the states, and And needs them to be equal.
fn pasted(pattern: &Pattern, cells: &Pattern, frame: &Bounds, mode: PasteMode) -> Result<Pattern, Error> {
    let last = pattern.rule().last_state();
    // Golly takes this shortcut, which shows when the paste has states that the rule lacks.
    let is_apart = pattern.bounds().is_none_or(|bounds| {
        let both = bounds.union(frame);
        both.width >= &bounds.width + &frame.width || both.height >= &bounds.height + &frame.height
    });
    let mode = if mode == PasteMode::Xor && is_apart { PasteMode::Or } else { mode };
    let result = pattern.pasted(&cells.reinterpreted(pattern.rule().without_grid())?.cutout(frame)?, mode)?;
    if last.max(cells.rule().last_state()) == 1 || matches!(mode, PasteMode::Or | PasteMode::Copy) {
        return Ok(result);
    }
    let within_grid = cells.reinterpreted(numbers_only()?.on_grid(pattern.rule().grid().copied()))?;
    result.with_cells(within_grid.cells().map(|(x, y, new)| {
        let old = pattern.cell(x.clone(), y.clone());
        let state = match mode {
            PasteMode::Xor if old ^ new <= last => old ^ new,
            PasteMode::And if old != new => 0,
            _ => old,
        };
        (x, y, state)
    }))
}

/// A rule that has every state, and gives none of them a direction.
fn numbers_only() -> Result<Rule, Error> {
    "//256".parse()
}
