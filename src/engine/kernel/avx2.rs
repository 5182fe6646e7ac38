//! The kernel's vector as one AVX2 register.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor};

use bytemuck::{Pod, Zeroable, cast};

use super::avx512::Avx512;
use super::circuit::{Circuit, Line, LineGroup, VectorWork};
use super::vector::{Bits, Block, Outcomes, Vector};
use crate::store::Leaf;

/// Proof that this processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Available(Extensions);

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Extensions {
    None,
    /// The same vectors have twice the registers, and any function of three is one instruction.
    Avx512,
    /// A shift that takes in bits from another vector is one instruction too, and so is a look-up among 64 bytes. Such a
    /// processor does not slow down for registers of twice the width.
    Vbmi2,
}

impl Available {
    pub fn detect() -> Option<Self> {
        let has_vbmi2 = is_x86_feature_detected!("avx512vbmi") && is_x86_feature_detected!("avx512vbmi2");
        let extensions = match (is_x86_feature_detected!("avx512vl"), has_vbmi2) {
            (false, _) => Extensions::None,
            (true, false) => Extensions::Avx512,
            (true, true) => Extensions::Vbmi2,
        };
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2")).then_some(Self(extensions))
    }

    #[cfg(test)]
    pub fn and_older(self) -> impl Iterator<Item = Self> {
        [Extensions::None, Extensions::Avx512, Extensions::Vbmi2].into_iter().filter(move |it| *it <= self.0).map(Self)
    }

    pub fn run<W: VectorWork>(self, work: W, circuits: &mut [impl Circuit; 2]) {
        // SAFETY: `self` exists only if AVX2 and BMI2 were detected, and says what else was.
        unsafe {
            match self.0 {
                Extensions::Vbmi2 => run_with_vbmi2(work, circuits),
                Extensions::Avx512 if W::FILLS_A_RUN => run_with_avx512(work, circuits),
                _ => run(work, circuits),
            }
        }
    }

    /// Calls `work` from a function that is compiled with the detected instructions.
    #[inline]
    pub fn vectorised<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: as in `run`.
        unsafe { if self.0 == Extensions::Vbmi2 { call_with_vbmi2(work) } else { call(work) } }
    }
}

#[target_feature(enable = "avx2,bmi2,avx512vl,avx512bw,avx512vbmi,avx512vbmi2")]
#[inline(never)]
fn call_with_vbmi2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[target_feature(enable = "avx2,bmi2")]
#[inline(never)]
fn call<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[target_feature(enable = "avx2,bmi2,avx512vl,avx512bw,avx512vbmi,avx512vbmi2")]
fn run_with_vbmi2(work: impl VectorWork, circuits: &mut [impl Circuit; 2]) {
    work.run::<Avx2<true, true>>(circuits);
}

#[target_feature(enable = "avx2,bmi2,avx512vl")]
fn run_with_avx512(work: impl VectorWork, circuits: &mut [impl Circuit; 2]) {
    work.run::<Avx2<true, false>>(circuits);
}

#[target_feature(enable = "avx2,bmi2")]
fn run(work: impl VectorWork, circuits: &mut [impl Circuit; 2]) {
    work.run::<Avx2<false, false>>(circuits);
}

/// This type is private to the module and named only by the `run` functions above, so its methods run only where their
/// instructions are available.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx2<const HAS_AVX512: bool, const HAS_VBMI: bool>(__m256i);

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl<const HAS_AVX512: bool, const HAS_VBMI: bool> $name for Avx2<HAS_AVX512, HAS_VBMI> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `Avx2` is used only with AVX2.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

impl<const HAS_AVX512: bool, const HAS_VBMI: bool> Vector for Avx2<HAS_AVX512, HAS_VBMI> {
    type Double = Avx512;
    const HAS_DOUBLE: bool = HAS_VBMI;

    #[inline(always)]
    fn from_block(&[nw, ne, sw, se]: &Block) -> [Self; 4] {
        // SAFETY: `Avx2` is used only with AVX2.
        unsafe {
            // Side by side, the leaves' words 0 and 2 make rows for vectors 0 and 2; 1 and 3 likewise.
            let north_even = _mm256_unpacklo_epi16(cast(nw), cast(ne));
            let north_odd = _mm256_unpackhi_epi16(cast(nw), cast(ne));
            let south_even = _mm256_unpacklo_epi16(cast(sw), cast(se));
            let south_odd = _mm256_unpackhi_epi16(cast(sw), cast(se));
            [
                Self(_mm256_permute2x128_si256::<0x20>(north_even, south_even)),
                Self(_mm256_permute2x128_si256::<0x20>(north_odd, south_odd)),
                Self(_mm256_permute2x128_si256::<0x31>(north_even, south_even)),
                Self(_mm256_permute2x128_si256::<0x31>(north_odd, south_odd)),
            ]
        }
    }

    #[inline(always)]
    fn central_leaf([a, b, c, d]: [Self; 4]) -> Leaf {
        // SAFETY: `Avx2` is used only with AVX2.
        unsafe {
            // The middle four rows of two vectors, then the middle two bytes of each row.
            let even = _mm256_blend_epi32::<0xf0>(
                _mm256_permute4x64_epi64::<0x99>(a.0),
                _mm256_permute4x64_epi64::<0x99>(c.0),
            );
            let odd = _mm256_blend_epi32::<0xf0>(
                _mm256_permute4x64_epi64::<0x99>(b.0),
                _mm256_permute4x64_epi64::<0x99>(d.0),
            );
            let middles = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 5, 6, 9, 10, 13, 14]));
            cast(_mm256_blend_epi32::<0xcc>(_mm256_shuffle_epi8(even, middles), _mm256_shuffle_epi8(odd, middles)))
        }
    }
}

impl<const HAS_AVX512: bool, const HAS_VBMI: bool> Bits for Avx2<HAS_AVX512, HAS_VBMI> {
    #[inline(always)]
    fn look_up_lines(outcomes: &Outcomes, group: &LineGroup<Self>) -> Option<[Self; 4]> {
        if HAS_VBMI {
            // Each double vector holds a line and the next but one.
            let mut lines = [[Avx512::splat(0); 3]; 4];
            for (line, sides) in lines.iter_mut().enumerate() {
                for (side, cells) in sides.iter_mut().enumerate() {
                    *cells = group[line][side].join(group[line + 2][side]);
                }
            }
            let [a, c, b, d] = cast(Avx512::look_up(outcomes, &lines));
            return Some([a, b, c, d]);
        }
        let mut next = [Self::splat(0); 4];
        Self::look_up::<0>(outcomes, group, &mut next);
        Self::look_up::<1>(outcomes, group, &mut next);
        Self::look_up::<2>(outcomes, group, &mut next);
        Self::look_up::<3>(outcomes, group, &mut next);
        Self::look_up::<4>(outcomes, group, &mut next);
        Self::look_up::<5>(outcomes, group, &mut next);
        Self::look_up::<6>(outcomes, group, &mut next);
        Self::look_up::<7>(outcomes, group, &mut next);
        Some(next)
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(cast([word; 4]))
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        // SAFETY: `Avx2` is used only with AVX2.
        Self(unsafe { _mm256_sll_epi64(self.0, cast([u64::from(bits), 0])) })
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        // SAFETY: `Avx2` is used only with AVX2.
        Self(unsafe { _mm256_srl_epi64(self.0, cast([u64::from(bits), 0])) })
    }

    /// Only this function of three vectors needs spelling out. The compiler finds the instruction for the others by
    /// itself.
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        match HAS_AVX512 {
            // SAFETY: `HAS_AVX512` is set only with AVX-512VL.
            true => Self(unsafe { _mm256_ternarylogic_epi64::<0b1110_1000>(a.0, b.0, c.0) }),
            false => a & b | (a ^ b) & c,
        }
    }

    #[inline(always)]
    fn occupied_rows(self) -> u32 {
        // SAFETY: `Avx2` is used only with AVX2.
        unsafe { _mm256_movemask_ps(cast(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()))).cast_unsigned() ^ 0xff }
    }

    #[inline(always)]
    fn previous(self) -> Self {
        // SAFETY: `Avx2` is used only with AVX2.
        Self(unsafe { _mm256_permutevar8x32_epi32(self.0, cast([7, 0, 1, 2, 3, 4, 5, 6])) })
    }

    #[inline(always)]
    fn next(self) -> Self {
        // SAFETY: `Avx2` is used only with AVX2.
        Self(unsafe { _mm256_permutevar8x32_epi32(self.0, cast([1, 2, 3, 4, 5, 6, 7, 0])) })
    }
}

/// # Looking a rule up
///
/// A byte shuffle is 32 look-ups in a table of 16 bytes. Each byte of a line holds eight cells, so eight passes
/// serve them all, each for one bit of every byte.
impl<const HAS_AVX512: bool, const HAS_VBMI: bool> Avx2<HAS_AVX512, HAS_VBMI> {
    /// In each byte, the cell at `BIT` and its two neighbours, as a number from 0 to 7.
    #[inline(always)]
    fn three_cells<const BIT: u32>([west, _, east]: Line<Self>) -> Self {
        let moved = if BIT < 6 { west.shifted_down(BIT) } else { east.shifted_down(BIT.saturating_sub(2)) };
        moved & Self::splat(0x0707_0707_0707_0707)
    }

    /// In each byte, the byte of `outcomes` for these two rows.
    #[inline(always)]
    fn byte_for(outcomes: &Outcomes, top: Self, middle: Self) -> Self {
        let index = (top | middle.shifted_up(3)).0;
        let [a, b, c, d]: [__m128i; 4] = cast(outcomes.by_bottom);
        // A shuffle reads the low four bits of an index, and a blend reads the top bit.
        let (is_odd, is_high) = (middle.shifted_up(6).0, middle.shifted_up(5).0);
        // SAFETY: `Avx2` is used only with AVX2.
        Self(unsafe {
            let (a, b) = (_mm256_shuffle_epi8(cast([a; 2]), index), _mm256_shuffle_epi8(cast([b; 2]), index));
            let (c, d) = (_mm256_shuffle_epi8(cast([c; 2]), index), _mm256_shuffle_epi8(cast([d; 2]), index));
            _mm256_blendv_epi8(_mm256_blendv_epi8(a, b, is_odd), _mm256_blendv_epi8(c, d, is_odd), is_high)
        })
    }

    /// Moves each byte of `next` down by a bit, and puts the outcome for the cell at `BIT` at its top.
    #[inline(always)]
    fn look_up<const BIT: u32>(outcomes: &Outcomes, group: &LineGroup<Self>, next: &mut [Self; 4]) {
        let (mut top, mut middle) = (Self::three_cells::<BIT>(group[0]), Self::three_cells::<BIT>(group[1]));
        for (next, &line) in next.iter_mut().zip(&group[2..]) {
            let bottom = Self::three_cells::<BIT>(line);
            // SAFETY: `Avx2` is used only with AVX2.
            unsafe {
                let byte = Self::byte_for(outcomes, top, middle).0;
                let bit = _mm256_shuffle_epi8(Self::splat(0x8040_2010_0804_0201).0, bottom.0);
                // The byte's lowest bit is still 0, so this average does not round.
                next.0 = _mm256_avg_epu8(next.0, _mm256_cmpeq_epi8(_mm256_and_si256(byte, bit), bit));
            }
            (top, middle) = (middle, bottom);
        }
    }
}
