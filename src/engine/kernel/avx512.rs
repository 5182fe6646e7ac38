//! Two of the kernel's vectors in one AVX-512 register.
//!
//! A rule is looked up with VBMI, which finds 64 bytes at once in a table of 64.
//! Two rows of three cells are an index into such a table. They serve both their own middle cells: a third row, above
//! or below them, picks the bit of the byte that was found. Each byte of a line holds eight cells, so eight passes serve
//! them all.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor};

use bytemuck::{Pod, Zeroable, cast};

use super::circuit::{Line, LineGroup};
use super::vector::{Bits, Outcomes};

/// Table i turns the three cells from bit i of an index into a byte that has the bit of that number set.
const BITS: [[u8; 64]; 4] = {
    let (mut tables, mut index) = ([[0; 64]; 4], 0);
    while index < 256 {
        tables[index / 64][index % 64] = 1 << ((index % 64) >> (index / 64) & 7);
        index += 1;
    }
    tables
};

/// This type is made only by the AVX2 vector, and only where that has detected AVX-512BW and VBMI.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Avx512(__m512i);

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl $name for Avx512 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `Avx512` is used only with AVX-512.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    };
}

operator!(BitAnd, bitand, _mm512_and_si512);
operator!(BitOr, bitor, _mm512_or_si512);
operator!(BitXor, bitxor, _mm512_xor_si512);

impl Bits for Avx512 {
    #[inline(always)]
    fn splat(word: u64) -> Self {
        cast([word; 8])
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        // SAFETY: `Avx512` is used only with AVX-512.
        Self(unsafe { _mm512_sll_epi64(self.0, cast([u64::from(bits), 0])) })
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        // SAFETY: `Avx512` is used only with AVX-512.
        Self(unsafe { _mm512_srl_epi64(self.0, cast([u64::from(bits), 0])) })
    }

    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        // SAFETY: `Avx512` is used only with AVX-512.
        Self(unsafe { _mm512_ternarylogic_epi64::<0b1110_1000>(a.0, b.0, c.0) })
    }

    #[inline(always)]
    fn look_up_lines(outcomes: &Outcomes, &[a, b, c, d, e, f]: &LineGroup<Self>) -> Option<[Self; 4]> {
        Some(cast([Self::look_up(outcomes, &[a, b, c, d]), Self::look_up(outcomes, &[c, d, e, f])]))
    }

    #[inline(always)]
    fn occupied_rows(self) -> u32 {
        // SAFETY: `Avx512` is used only with AVX-512.
        unsafe { _mm512_test_epi32_mask(self.0, self.0).into() }
    }

    #[inline(always)]
    fn previous(self) -> Self {
        self.with_rows([7, 0, 1, 2, 3, 4, 5, 6, 15, 8, 9, 10, 11, 12, 13, 14])
    }

    #[inline(always)]
    fn next(self) -> Self {
        self.with_rows([1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 12, 13, 14, 15, 8])
    }
}

impl Avx512 {
    #[inline(always)]
    fn with_rows(self, rows: [u32; 16]) -> Self {
        // SAFETY: `Avx512` is used only with AVX-512.
        Self(unsafe { _mm512_permutexvar_epi32(cast(rows), self.0) })
    }

    /// The next generation of the middle two of four lines.
    #[inline(always)]
    pub fn look_up(outcomes: &Outcomes, lines: &[Line<Self>; 4]) -> [Self; 2] {
        // The three cells around any cell start at one of the first four bits of its byte, in one of these two.
        let [a, b, c, d] = *lines;
        let low = [a[0], b[0], c[0], d[0]];
        let high = [a[2].shifted_down(2), b[2].shifted_down(2), c[2].shifted_down(2), d[2].shifted_down(2)];
        let ([a, b], [c, d]) = (Self::look_up_four(outcomes, low, 0), Self::look_up_four(outcomes, high, 4));
        [a | c, b | d]
    }

    /// The outcomes for four cells of each byte, from bit `first` on. Their neighbourhoods start at bit 0 of the lines.
    #[inline(always)]
    fn look_up_four(outcomes: &Outcomes, [above, upper, lower, below]: [Self; 4], first: u32) -> [Self; 2] {
        let mut next = [Self::splat(0); 2];
        for (offset, bits) in (0..).zip(BITS) {
            // A look-up ignores the top two bits of an index.
            let index =
                Self::splat(0x0707_0707_0707_0707).select(upper.shifted_down(offset), lower.shifted_up(3 - offset));
            for (next, (table, third)) in next.iter_mut().zip([(outcomes.by_top, above), (outcomes.by_bottom, below)]) {
                // SAFETY: `Avx512` is used only with AVX-512BW and VBMI.
                unsafe {
                    let bit = _mm512_permutexvar_epi8(third.0, cast(bits));
                    let lives = _mm512_test_epi8_mask(_mm512_permutexvar_epi8(index.0, cast(table)), bit);
                    next.0 = _mm512_mask_add_epi8(next.0, lives, next.0, cast([1u8 << (first + offset); 64]));
                }
            }
        }
        next
    }
}
