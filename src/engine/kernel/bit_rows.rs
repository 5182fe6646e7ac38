//! A rectangle of cells of any size, as rows of bits.

/// Each row has all its planes together. Bit x of a row's words is column x.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct BitRows {
    words: Vec<u64>,
    words_per_row: usize,
    planes: usize,
}

impl BitRows {
    /// The width is rounded up to whole words.
    pub fn new(size: [usize; 2], planes: usize) -> Self {
        let mut rows = Self::default();
        rows.reset(size, planes);
        rows
    }

    /// Clears every cell, and changes the size.
    pub fn reset(&mut self, [width, height]: [usize; 2], planes: usize) {
        (self.words_per_row, self.planes) = (width.div_ceil(64), planes);
        self.words.clear();
        self.words.resize(self.words_per_row * height * planes, 0);
    }

    pub fn words_per_row(&self) -> usize {
        self.words_per_row
    }

    pub fn height(&self) -> usize {
        self.words.len() / (self.words_per_row * self.planes)
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    #[inline(always)]
    pub fn row(&self, y: usize, plane: usize) -> &[u64] {
        &self.words[(y * self.planes + plane) * self.words_per_row..][..self.words_per_row]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: usize, plane: usize) -> &mut [u64] {
        &mut self.words[(y * self.planes + plane) * self.words_per_row..][..self.words_per_row]
    }

    #[inline(always)]
    pub fn is_row_empty(&self, y: usize) -> bool {
        let length = self.planes * self.words_per_row;
        self.words[y * length..][..length].iter().all(|&word| word == 0)
    }

    /// The cells of one word that are not in state 0.
    #[inline]
    pub fn occupied(&self, word: usize, y: usize) -> u64 {
        (0..self.planes).fold(0, |cells, plane| cells | self.row(y, plane)[word])
    }

    /// Copies a rectangle whose corner is at `from` in `source` to (x, y) here. The cells that it covers must be empty.
    pub fn copy(&mut self, [x, y]: [usize; 2], source: &Self, from: [usize; 2], [width, height]: [usize; 2]) {
        let mut done = 0;
        while done < width {
            let (to, start) = (x + done, from[0] + done);
            let length = (width - done).min(64 - to % 64);
            let (first, last, mask) = (start / 64, (start + length - 1) / 64, u64::MAX >> (64 - length));
            let targets = self.words[y * self.planes * self.words_per_row..].chunks_exact_mut(self.words_per_row);
            let sources =
                source.words[from[1] * self.planes * source.words_per_row..].chunks_exact(source.words_per_row);
            for (target, source) in targets.zip(sources).take(height * self.planes) {
                let bits = (u128::from(source[last]) << 64 | u128::from(source[first])) >> (start % 64);
                target[to / 64] |= (bits as u64 & mask) << (to % 64);
            }
            done += length;
        }
    }
}

/// The 64 cells of a row from column `x` on. Cells past the end of the row are empty.
#[inline(always)]
pub fn bits_at(row: &[u64], x: usize) -> u64 {
    ((u128::from(row.get(x / 64 + 1).copied().unwrap_or(0)) << 64 | u128::from(row[x / 64])) >> (x % 64)) as u64
}
