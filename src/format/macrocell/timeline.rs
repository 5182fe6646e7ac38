//! Golly's timelines, which keep many generations of a pattern in one file.
//!
//! `#FRAMES count first step` gives the first frame's generation and the generations between frames.
//! Each `#FRAME index node` names a root. `#G` is the generation of the frame that was showing.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use crate::format::metadata::Metadata;
use crate::locale::Message;
use crate::number::parse_natural;

const MAX_FRAMES: usize = 1 << 20;

pub struct Timeline {
    count: usize,
    first_generation: BigUint,
    step: BigUint,
    /// The node number of each frame's root. An empty frame has 0.
    roots: Vec<usize>,
}

impl Timeline {
    /// Parses the text after `#FRAMES`.
    pub fn parse(text: &str) -> Option<Self> {
        let [count, first, step] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            count: count.parse().ok().filter(|&count| count <= MAX_FRAMES)?,
            first_generation: parse_natural(first).ok()?,
            step: parse_natural(step).ok().filter(|step| !step.is_zero())?,
            roots: Vec::new(),
        })
    }

    /// Adds a frame from the text after `#FRAME`, and returns its node number. `defined` is the number of nodes so far.
    pub fn add_frame(&mut self, text: &str, defined: usize) -> Result<usize, Message> {
        let numbers: Option<Vec<usize>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
        match numbers.as_deref() {
            Some(&[index, _]) if index >= self.count => Err(message!("macrocell-too-many-frames", count = self.count)),
            Some(&[index, _]) if index != self.roots.len() => {
                Err(message!("expected-frame-number", number = self.roots.len()))
            }
            Some(&[_, node]) if node > defined => Err(message!("macrocell-undefined-node", number = node)),
            Some(&[_, node]) => {
                self.roots.push(node);
                Ok(node)
            }
            _ => Err(message!("macrocell-bad-frame-line")),
        }
    }

    /// Chooses the node to open: the frame at the file's generation, or else `extra` if no frame is missing, or else
    /// the first frame. `extra` is the file's last node, if that is in no frame.
    pub fn choose(&self, extra: Option<usize>, metadata: &mut Metadata) -> Option<usize> {
        let is_whole = self.roots.len() == self.count;
        if !is_whole {
            metadata.warn(message!("macrocell-missing-frames", found = self.roots.len(), count = self.count));
        }
        let named = (metadata.generation >= self.first_generation)
            .then(|| &metadata.generation - &self.first_generation)
            .filter(|elapsed| (elapsed % &self.step).is_zero())
            .and_then(|elapsed| self.roots.get((elapsed / &self.step).to_usize()?).copied());
        let extra = if is_whole { extra } else { None };
        named.or(extra).or_else(|| {
            let first = *self.roots.first()?;
            if !metadata.generation.is_zero() {
                metadata.warn(message!("macrocell-opened-first-frame"));
            }
            metadata.generation = self.first_generation.clone();
            Some(first)
        })
    }
}
