//! For the benchmarks and tests. It is no part of the API, and may change at any time.

use num_bigint::BigInt;

use crate::engine::Kernel;
use crate::error::Error;
use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::{Camera, Frame, Picture, Pixels};
use crate::rule::Rule;
use crate::store::Leaf;

const SCREEN: Pixels = [1920.0, 1080.0];

/// The frames of 1920×1080 pictures, each with its zoom. They go in from the whole pattern, an octave at
/// a time, toward the densest part. Whole octaves are the worst case: they have a texel for every pixel.
pub fn views(pattern: &Pattern) -> Vec<(f64, Frame)> {
    let mut camera = Camera::fitting(&pattern.bounds().unwrap_or_else(Bounds::of_origin), SCREEN);
    let zooms = (camera.zoom().floor() as i32..=6).map(f64::from);
    let view = |zoom| {
        camera.zoom_about([0.0; 2], zoom);
        let Picture { frame, shades, .. } = Picture::new(&pattern.tree, Frame::covering(&camera, SCREEN));
        let from_middle = |index: usize| {
            (index % frame.width).abs_diff(frame.width / 2) + (index / frame.width).abs_diff(frame.height / 2)
        };
        let densest =
            (0..shades.len()).max_by_key(|&index| (shades[index], usize::MAX - from_middle(index))).unwrap_or(0);
        let [x, y] = [densest % frame.width, densest / frame.width].map(|texels| BigInt::from(texels) << frame.level);
        camera = Camera::new(&(&frame.corner + &Point { x, y }), [0.0; 2], zoom);
        (zoom, frame)
    };
    zooms.map(view).collect()
}

/// Advances blocks of 32×32 cells by eight generations, each time that it is called.
pub fn kernel(rule: &Rule, blocks: Vec<[[u64; 4]; 4]>) -> impl FnMut() + use<> {
    let (mut kernel, mut centres) = (Kernel::new(rule), vec![Leaf::EMPTY; blocks.len()]);
    move || _ = kernel.advance_blocks(bytemuck::cast_slice(&blocks), 0, 8, &mut centres)
}

pub fn intern(pattern: &Pattern, leaves: &[[u64; 4]]) -> Result<usize, Error> {
    let leaves: &[Leaf] = bytemuck::cast_slice(leaves);
    Ok(pattern.tree.store().write(&Progress::new())?.intern_all(leaves)?.len())
}

pub fn collect(pattern: &Pattern) -> Result<(), Error> {
    pattern.tree.store().write(&Progress::new())?.collect()
}

pub fn collections(pattern: &Pattern) -> u64 {
    pattern.tree.store().collections()
}
