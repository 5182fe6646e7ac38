//! Saved pictures, decoded again and compared with cells.

use std::fs::File;
use std::io::BufReader;

use num_bigint::{BigInt, BigUint};

use super::*;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::{Colouring, Rgb, Theme};
use crate::testing::{oracle, rectangle, store, strategies, tree_of};

/// Each frame's rows of colours.
fn filmed(pattern: &Pattern, delay: u32, options: &FilmOptions, name: &str) -> Vec<Vec<Vec<Rgb>>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    save(pattern, &delay.into(), options, &path, &Progress::new()).unwrap();
    let rows = |shades: &[u8], palette: &[u8], width: usize| {
        shades
            .chunks(width)
            .map(|row| row.iter().map(|&shade| palette.as_chunks().0[usize::from(shade)]).collect())
            .collect()
    };
    let file = BufReader::new(File::open(path).unwrap());
    if name.ends_with("gif") {
        let frames = gif::Decoder::new(file).unwrap().into_iter().map(Result::unwrap);
        return frames.map(|frame| rows(&frame.buffer, frame.palette.as_ref().unwrap(), frame.width.into())).collect();
    }
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut shades = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut shades).unwrap();
    vec![rows(&shades, reader.info().palette.as_ref().unwrap(), reader.info().width as usize)]
}

#[test]
fn pixels_are_lit_exactly_where_cells_live_at_any_zoom_and_distance() {
    let cells = oracle::moved(&strategies::soup(20, 1), 40, 22);
    let later = oracle::advance(&cells, "B3/S23", 9);
    for origin in [Point::new(0, 1), Point::new(-BigInt::from(10).pow(40), BigInt::from(2).pow(200) + 1)] {
        let pattern = Pattern { tree: tree_of(&cells, &origin, &store()), ..Pattern::empty().unwrap() };
        let area = Area::Region(rectangle(0, 0, 128, 64).moved_to(&origin));
        for width in [16, 64, 128, 384, 1024] {
            let options = FilmOptions {
                area: area.clone(),
                size: Some([width, width / 2]),
                theme: Theme::HighContrast,
                ..FilmOptions::default()
            };
            let (rows, width) = (filmed(&pattern, 9, &options, "a.png").remove(0), i64::from(width));
            let covered = |pixel: i64| pixel * 128 / width..=((pixel + 1) * 128 - 1) / width;
            assert_eq!((rows[0].len(), rows.len()), (width as usize, width as usize / 2));
            for (y, row) in (0..).zip(rows) {
                for (x, colour) in (0..).zip(row) {
                    let is_lit = covered(x).any(|x| covered(y).any(|y| later.contains(&(x, y))));
                    assert_eq!(colour != [0; 3], is_lit, "{width}: {x}, {y}");
                }
            }
        }
    }
}

#[test]
fn an_oscillator_or_a_followed_spaceship_loops_seamlessly() {
    for (rle, follow, period) in [("2bo4bo$2ob4ob2o$2bo4bo!", Follow::Still, 15), ("bo$2bo$3o!", Follow::Pattern, 4)] {
        for colouring in [Colouring::Plain, Colouring::Trail] {
            let (pattern, options) =
                (rle.parse().unwrap(), FilmOptions { follow: follow.clone(), colouring, ..FilmOptions::default() });
            let frames = filmed(&pattern, 0, &options, "a.gif");
            assert!(frames.len() == period && frames[0] != frames[1]);
            let longer = filmed(&pattern, 100, &FilmOptions { frames: Some(2 * period as u16), ..options }, "a.gif");
            assert!(longer[..period] == longer[period..] && frames.contains(&longer[0]), "{rle} {colouring:?}");
        }
    }
}

#[test]
fn a_trail_of_history_is_no_loop() {
    let (glider, folder) =
        ("x = 3, y = 3, rule = LifeHistory\nbo$2bo$3o!".parse().unwrap(), tempfile::tempdir().unwrap());
    let options = FilmOptions { follow: Follow::Pattern, size: Some([9, 9]), ..FilmOptions::default() };
    let saved = save(&glider, &BigUint::ZERO, &options, &folder.path().join("a.gif"), &Progress::new());
    assert_eq!(saved.unwrap().to_string(), "9 × 9 pixels, 100 frames");
}

#[test]
fn a_region_that_repeats_is_filmed_for_one_period() {
    let gun: Pattern = include_str!("../../patterns/guns/gosper-glider-gun.rle").parse().unwrap();
    let options = FilmOptions { area: Area::Region(rectangle(-2, -2, 50, 30)), ..FilmOptions::default() };
    assert_eq!([300, 0].map(|delay| filmed(&gun, delay, &options, "a.gif").len()), [30, 100]);
}
