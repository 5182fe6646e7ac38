//! What the script in a file counts from.

use super::commands::without_cell_commands;
use crate::comment::Comment;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::viewer::{Frame, Script, reframed};

/// The frame of a file that holds `pattern`. `written_size` is that of its runs, if it is RLE.
pub fn frame_of(pattern: &Pattern, written_size: Option<[u64; 2]>) -> Frame {
    let [width, height] = written_size.filter(|_| pattern.rule.grid().is_none()).unwrap_or_default();
    let camera_offset = Point::new(width / 2, height / 2);
    Frame { origin: Point::default(), camera_offset, generation: pattern.generation.clone() }
}

/// The pattern's script, with the bookmarks that are in its past taken forward, if its cycle allows that.
fn script_to_write(pattern: &Pattern) -> Script {
    let mut script = Script::clone(&pattern.script());
    if let Some(cycle) = pattern.known_cycle() {
        script.bring_forward(&pattern.generation, &cycle.start, &cycle.period, &cycle.displacement);
    }
    script
}

/// The pattern's comments, as a file with this frame has them.
pub fn comments_to_write(pattern: &Pattern, frame: &Frame) -> Vec<Comment> {
    let script = script_to_write(pattern);
    without_cell_commands(&match script == *pattern.script() {
        true => reframed(&pattern.comments, &Frame::default(), frame),
        false => script.written_into(&pattern.comments, frame),
    })
}

/// Whether a bookmark or a waypoint goes to a generation that a file of the pattern cannot reach.
pub fn has_lost_stops(pattern: &Pattern) -> bool {
    script_to_write(pattern).earliest_generation().is_some_and(|earliest| *earliest < pattern.generation)
}
