//! The nodes that a file has defined so far, by their numbers.

use bytemuck::cast;

use super::bitmap::{Bitmap, leaf_of};
use crate::error::Result;
use crate::locale::Message;
use crate::store::{LEAF_LEVEL, Leaf, Level, NodeId, Planes, Root, Writer};

type LeafStates = [[u8; Leaf::SIDE]; Leaf::SIDE];

const BITMAP_LEVEL: Level = 3;
/// How many lines may wait before their nodes are made.
const MOST_UNSTORED: usize = 1 << 12;

#[derive(Clone, Copy)]
enum Cells {
    Bitmap(Bitmap),
    /// The four states of a square of level 1.
    States([u8; 4]),
    /// A square above level 1 that is still smaller than a leaf, as an index into `small_squares`.
    Small(u32),
    Node(NodeId),
}

/// A line whose node is yet to be made. Nodes are made many at a time, which is faster.
struct Unstored {
    level: Level,
    number: usize,
    children: [usize; 4],
}

/// What is kept of a line: its level, and whether it is a bitmap. With those, eight bytes say what its [`Cells`] are.
#[derive(Clone, Copy)]
struct Tag(u16);

impl Tag {
    /// No level has this bit.
    const BITMAP: u16 = 1 << 15;

    fn level(self) -> Level {
        (self.0 & !Self::BITMAP).into()
    }
}

/// The nodes read so far. `tags`, `is_used` and `contents` are indexed by node number, where 0 is empty space. They are
/// separate lists so that checking a line reads little memory. A large file has tens of millions of lines.
pub struct Listing {
    tags: Vec<Tag>,
    is_used: Vec<bool>,
    contents: Vec<[u32; 2]>,
    /// The children of each [`Cells::Small`]. These squares are kept out of the store, where they would take several
    /// times as much memory as the pattern.
    small_squares: Vec<[u32; 4]>,
    unstored: Vec<Unstored>,
    /// Whether any square has been given by its states. Until then, a leaf is four bitmaps.
    has_states: bool,
    /// The number at the end of the latest line of children.
    last_child: usize,
}

impl Listing {
    pub fn new() -> Self {
        Self {
            tags: vec![Tag(Tag::BITMAP)],
            is_used: vec![true],
            contents: vec![[0; 2]],
            small_squares: Vec::new(),
            unstored: Vec::new(),
            has_states: false,
            last_child: 0,
        }
    }

    pub fn last_number(&self) -> usize {
        self.tags.len() - 1
    }

    pub fn level(&self, number: usize) -> Level {
        self.tags[number].level()
    }

    /// Whether the file seems to be cut in the middle of its last number. The sign is that the node just above the last
    /// line is unused, and that the last child is the start of that node's number, as `25` starts `254`.
    pub fn ends_within_a_number(&self) -> bool {
        let last = self.last_number();
        let above = self.last_number().saturating_sub(1);
        let fits = !self.is_used[above] && self.tags[above].level() + 1 == self.tags[last].level();
        fits && above.to_string().starts_with(&self.last_child.to_string())
    }

    pub fn mark_used(&mut self, number: usize) {
        self.is_used[number] = true;
    }

    /// The numbers of the nodes that nothing refers to.
    pub fn unused(&self) -> impl Iterator<Item = usize> {
        (0..self.is_used.len()).filter(|&number| !self.is_used[number])
    }

    fn push(&mut self, level: Level, cells: Cells) {
        let (flag, content) = match cells {
            Cells::Bitmap(bitmap) => (Tag::BITMAP, cast(bitmap)),
            Cells::States(states) => (0, [cast(states), 0]),
            Cells::Small(index) => (0, [index, 0]),
            Cells::Node(node) => (0, [cast(node), 0]),
        };
        self.tags.push(Tag(level as u16 | flag));
        self.is_used.push(false);
        self.contents.push(content);
    }

    #[inline]
    fn cells(&self, number: usize) -> Cells {
        let (tag, content) = (self.tags[number], self.contents[number]);
        match tag.level() {
            _ if tag.0 & Tag::BITMAP != 0 => Cells::Bitmap(cast(content)),
            1 => Cells::States(cast(content[0])),
            LEAF_LEVEL.. => Cells::Node(cast(content[0])),
            _ => Cells::Small(content[0]),
        }
    }

    /// The memory that it takes beside the store.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.tags) + self.is_used.len() + size_of_val(&*self.contents) + size_of_val(&*self.small_squares)
    }

    pub fn add_bitmap(&mut self, bitmap: Bitmap) {
        self.push(BITMAP_LEVEL, Cells::Bitmap(bitmap));
    }

    /// Adds a square of level 1.
    pub fn add_states(&mut self, states: [u8; 4]) {
        self.has_states = true;
        self.push(1, Cells::States(states));
    }

    /// Marks these nodes as used by the next node, or says why they cannot be its children.
    pub fn use_children(&mut self, level: Level, children: [usize; 4]) -> Result<(), Message> {
        for number in children {
            let found = self.tags.get(number).ok_or_else(|| message!("macrocell-undefined-node", number))?.level();
            if (number != 0) & (found != level - 1) {
                return Err(message!("macrocell-wrong-child-level", number, found, level));
            }
            self.mark_used(number);
            self.last_child = number;
        }
        Ok(())
    }

    /// Adds a node with four children, which must have passed [`use_children`](Self::use_children).
    pub fn add_branch(&mut self, level: Level, children: [usize; 4], writer: &mut Writer) -> Result<()> {
        let cells = if level < LEAF_LEVEL {
            let index = u32::try_from(self.tags.len()).map(|_| self.small_squares.len() as u32);
            self.small_squares.push(children.map(|child| child as u32));
            Cells::Small(index.map_err(|_| writer.store.budget().out_of_memory())?)
        } else if level == LEAF_LEVEL && self.has_states {
            Cells::Node(writer.planes(&painted(|states| self.paint_quarters(children, level, [0, 0], states)))?)
        } else {
            self.unstored.push(Unstored { level, number: self.tags.len(), children });
            Cells::Node(NodeId::EMPTY)
        };
        self.push(level, cells);
        if self.unstored.len() == MOST_UNSTORED { self.store(writer) } else { Ok(()) }
    }

    /// The node of this number as the root of a tree, or `None` if the number is not defined.
    pub fn root(&mut self, number: usize, writer: &mut Writer) -> Result<Option<Root>> {
        self.store(writer)?;
        Ok(Some(match self.tags.get(number).map(|tag| tag.level()) {
            None => return Ok(None),
            Some(0) => Root::EMPTY,
            Some(level @ Root::MIN_LEVEL..) => Root { node: self.node(number), level },
            Some(level) => {
                let node = match level {
                    LEAF_LEVEL => self.node(number),
                    _ => writer.planes(&painted(|states| self.paint(number, [0, 0], states)))?,
                };
                writer.place(node, LEAF_LEVEL, &Root { node, level }.corner())?
            }
        }))
    }

    /// Makes the nodes that are waiting, a level at a time from the lowest.
    fn store(&mut self, writer: &mut Writer) -> Result<()> {
        self.unstored.sort_by_key(|line| line.level);
        for lines in self.unstored.chunk_by(|first, second| first.level == second.level) {
            let children = lines.iter().map(|line| line.children);
            let nodes = match lines[0].level {
                LEAF_LEVEL => {
                    writer.intern_all(&Vec::from_iter(children.map(|it| leaf_of(it.map(|it| self.bitmap(it))))))
                }
                _ => writer.intern_all(&Vec::from_iter(children.map(|four| four.map(|child| self.node(child))))),
            };
            lines.iter().zip(nodes?).for_each(|(line, node)| self.contents[line.number][0] = cast(node));
        }
        self.unstored.clear();
        Ok(())
    }

    fn bitmap(&self, number: usize) -> Bitmap {
        if let Cells::Bitmap(bitmap) = self.cells(number) { bitmap } else { Bitmap::default() }
    }

    fn node(&self, number: usize) -> NodeId {
        if let Cells::Node(node) = self.cells(number) { node } else { NodeId::EMPTY }
    }

    /// Writes the states of a square that is smaller than a leaf into `states`, at this corner.
    fn paint(&self, number: usize, [left, top]: [usize; 2], states: &mut LeafStates) {
        match self.cells(number) {
            _ if number == 0 => {}
            Cells::Bitmap(rows) => {
                (0..64).for_each(|it| states[top + it / 8][left + it % 8] = rows[it / 8] >> (it % 8) & 1)
            }
            Cells::States(four) => (0..4).for_each(|it| states[top + it / 2][left + it % 2] = four[it]),
            Cells::Small(index) => {
                let children = self.small_squares[index as usize].map(|child| child as usize);
                self.paint_quarters(children, self.tags[number].level(), [left, top], states)
            }
            Cells::Node(_) => {}
        }
    }

    fn paint_quarters(&self, children: [usize; 4], level: Level, [left, top]: [usize; 2], states: &mut LeafStates) {
        let half = 1 << (level - 1);
        (0..4).for_each(|it| self.paint(children[it], [left + it % 2 * half, top + it / 2 * half], states));
    }
}

fn painted(paint: impl FnOnce(&mut LeafStates)) -> Planes {
    let mut states = LeafStates::default();
    paint(&mut states);
    Planes::from_states(|x, y| states[y][x])
}
