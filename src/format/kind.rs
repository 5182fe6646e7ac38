//! The formats that can be written.

/// A way to write a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Rows of runs (`.rle`), which every Life program reads. Its size follows the population.
    Rle,
    /// The quadtree itself (`.mc`), which holds a pattern of any size.
    Macrocell,
    /// A character for each cell (`.cells`). It holds only Life, and no position or generation.
    Plaintext,
    /// A line for each live cell (`.lif`). It holds only Life, and no generation or comments.
    Life106,
    /// Rows of 0 and 1 (`.json`). It holds no comments.
    JsonBoard,
    /// The runs of RLE under the keywords of Mirek's Cellebration (`.mcl`). Its only grids are planes and tori.
    MCell,
}
