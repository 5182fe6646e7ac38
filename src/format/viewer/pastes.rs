//! Pasting the cells that a viewer's script adds at generation 0.

use std::collections::HashMap;

use num_traits::ToPrimitive;

use super::commands::{COPY, Command, OR, Placement, commands};
use crate::comment::Comment;
use crate::error::{Error, Result};
use crate::format::{apgcode, rle};
use crate::geometry::{Bounds, Point};
use crate::number::grouped;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::text::printable;
use crate::viewer::unquoted_words;

/// The most cells that one file may paste. Pastes are made cell by cell, and a short script can ask for any number.
const MOST_CELLS: u64 = 1 << 22;
/// The most generations that a paste may be advanced by, so that opening a file never takes long.
const MOST_GENERATIONS: u64 = 1 << 12;

/// The commands that change a pattern as it is opened, each with its line.
pub struct Pastes(Vec<(Command, u64)>);

/// Cells with the rectangle that a paste of them covers.
#[derive(Clone)]
struct Clip {
    pattern: Pattern,
    frame: Bounds,
}

impl Pastes {
    /// Finds the commands in `comments`, whose line numbers are in `lines`. A command that would change cells later, or
    /// at random, is an error.
    pub fn among(comments: &[Comment], lines: &[u64]) -> Result<Self> {
        let words = unquoted_words(comments);
        let mut pastes = Vec::new();
        let mut later_timing = None;
        for (command, word_range) in commands(&words) {
            let name = words[word_range.start].text;
            let line = lines[words[word_range.start].comment];
            match (&command, later_timing) {
                (Command::Malformed, _) => return Err(Error::syntax(line, message!("viewer-command-malformed", name))),
                (Command::Refused, _) => return Err(Error::syntax(line, message!("viewer-command-refused", name))),
                (Command::Paste(_), Some(line)) => {
                    return Err(Error::syntax(line, message!("viewer-command-refused", name = "PASTET")));
                }
                (Command::Timing { is_later }, _) => later_timing = is_later.then_some(line),
                _ => pastes.push((command, line)),
            }
        }
        Ok(Self(pastes))
    }

    /// Carries out the commands on `pattern`. `written_size` is the size of the file's own runs. `read` turns runs or
    /// an apgcode into cells, and gives their size.
    pub fn apply(
        self,
        pattern: &mut Pattern,
        written_size: Option<[u64; 2]>,
        read: impl Fn(&str) -> Result<(Pattern, [u64; 2])>,
        progress: &Progress,
    ) -> Result<()> {
        if !self.0.iter().any(|(command, _)| matches!(command, Command::Paste(_))) {
            return Ok(());
        }
        // On a bounded grid, a paste's coordinates start where the file's own cells would if they were centred.
        let size =
            if pattern.rule.grid().is_some() { written_size.unwrap_or_else(|| live_size(pattern)) } else { [0; 2] };
        let origin = &Point::default() - &Point::new(size[0] / 2, size[1] / 2);
        for (command, _) in &self.0 {
            if let Command::Offset(by) = command {
                pattern.tree = pattern.tree.translated(by, progress)?;
            }
        }
        let mut paster =
            Paster { pattern, changes: HashMap::new(), named: HashMap::new(), cells_left: MOST_CELLS, mode: OR };
        let mut last = None;
        for (command, line) in self.0 {
            let outcome = progress.watch(|| match command {
                Command::Define(name, placement) => {
                    paster.clip(&placement, &read).map(|it| _ = paster.named.insert(name, it))
                }
                Command::Paste(placement) => {
                    let (clip, by) = last.insert((paster.clip(&placement, &read)?, origin.clone()));
                    paster.paste(clip, by)
                }
                Command::Copies(steps) => steps.iter().try_for_each(|step| {
                    let Some((clip, by)) = &mut last else { return Ok(()) };
                    *by = &*by + step;
                    paster.paste(clip, by)
                }),
                Command::Mode(mode) => {
                    paster.mode = mode;
                    Ok(())
                }
                _ => Ok(()),
            });
            outcome.map_err(|error| match error {
                Error::Syntax { cause, .. } | Error::Argument { cause, .. } => Error::syntax(line, cause),
                error => error,
            })?;
        }
        let changes = paster.changes;
        pattern.tree = pattern.tree.with_states(changes.into_iter(), progress)?;
        Ok(())
    }
}

/// The width and height of the live cells' bounding box, each capped at `u64::MAX`.
pub fn live_size(pattern: &Pattern) -> [u64; 2] {
    pattern.bounds().map_or([0; 2], |it| [it.width, it.height].map(|side| side.to_u64().unwrap_or(u64::MAX)))
}

struct Paster<'a> {
    pattern: &'a Pattern,
    changes: HashMap<Point, u8>,
    named: HashMap<String, Clip>,
    cells_left: u64,
    mode: u8,
}

impl Paster<'_> {
    fn clip(&mut self, placement: &Placement, read: impl Fn(&str) -> Result<(Pattern, [u64; 2])>) -> Result<Clip> {
        let Placement { source: text, transform, by, generations } = placement;
        let Clip { pattern, frame } = match self.named.get(text) {
            Some(clip) => clip.clone(),
            None if rle::is_run_text(text.trim_end_matches('!')) || apgcode::looks_like_code(text) => {
                let (pattern, [width, height]) = read(text)?;
                Clip { pattern, frame: Bounds::new(0, 0, width.max(1), height.max(1)) }
            }
            None => {
                let name = String::from_iter(printable(text).chars().take(40));
                return Err(Error::argument(message!("viewer-cells-unknown", name)));
            }
        };
        if *generations > MOST_GENERATIONS {
            return Err(Error::argument(message!("viewer-paste-advanced-too-far", most = grouped(&MOST_GENERATIONS))));
        }
        self.spend((pattern.population() + 1u8).to_u64().and_then(|cells| cells.checked_mul(generations / 64 + 1)))?;
        let moved = |pattern: &Pattern| pattern.transformed(*transform)?.translated(by.x.clone(), by.y.clone());
        let corners = pattern
            .blank()
            .with_cells([(frame.x.clone(), frame.y.clone(), 1), (frame.end().x - 1, frame.end().y - 1, 1)])?;
        let frame = moved(&corners)?.bounds().unwrap_or(frame);
        let pattern =
            Pattern { generation: 0u8.into(), ..moved(&pattern)? }.after(*generations, &Progress::current())?;
        Ok(Clip { frame: pattern.bounds().map_or(frame.clone(), |bounds| bounds.union(&frame)), pattern })
    }

    fn spend(&mut self, cells: Option<u64>) -> Result<()> {
        let left = cells.and_then(|cells| self.cells_left.checked_sub(cells));
        self.cells_left =
            left.ok_or_else(|| Error::argument(message!("viewer-pastes-too-large", most = grouped(&MOST_CELLS))))?;
        Progress::current().check()
    }

    fn paste(&mut self, Clip { pattern: clip, frame }: &Clip, by: &Point) -> Result<()> {
        // The clip was read and advanced under the file's rule, which the user's choice may replace.
        let clip = clip.under(self.pattern.rule.without_grid(), &Progress::current())?;
        let has_effect_where_dead = self.mode >> 2 != 0b01;
        self.spend(if has_effect_where_dead { &frame.width * &frame.height } else { clip.population() }.to_u64())?;
        let mut cells: HashMap<Point, u8> = clip.cells().map(|(x, y, state)| (Point { x, y }, state)).collect();
        if has_effect_where_dead {
            let [width, height] = [&frame.width, &frame.height].map(|side| side.to_u64().unwrap_or_default());
            for place in 0..width * height {
                cells.entry(&frame.corner() + &Point::new(place % width, place / width)).or_default();
            }
        }
        for (cell, state) in cells {
            let cell = &cell + by;
            let old = self.changes.get(&cell).copied().unwrap_or_else(|| self.pattern.tree.state(&cell));
            self.changes.insert(cell, combined(self.mode, state, old, &self.pattern.rule));
        }
        Ok(())
    }
}

fn combined(mode: u8, pasted: u8, old: u8, rule: &Rule) -> u8 {
    let bit = |place: u32| mode >> (3 - 2 * (pasted >> place & 1) - (old >> place & 1)) & 1;
    if mode == COPY {
        pasted
    } else if rule.without_notes().is_some() {
        // Under History and Super, odd states count as 1. A cell that stays alive, or stays dead, keeps its state.
        if bit(0) == old % 2 { old } else { bit(0) }
    } else {
        (0..=rule.last_state().ilog2()).map(|place| bit(place) << place).sum::<u8>().min(rule.last_state())
    }
}
