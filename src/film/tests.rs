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

#[test]
fn a_picture_has_room_for_its_labels_in_their_colour() {
    let text = "#C [[ COLOR LABEL 255 0 0 LABELSIZE 40 LABEL 1 -6 16 \"Glider\" COLOR POLY Blue POLYFILL 4 0 9 0 4 5 16 ]]\nbo$2bo$3o!";
    let pattern: Pattern = text.parse().unwrap();
    let rows_with = |colour: Rgb, options| {
        let picture = filmed(&pattern, 0, &options, "labels.png").remove(0);
        Vec::from_iter((0..picture.len()).filter(|&row| picture[row].contains(&colour)))
    };
    let [label, polygon, cells] =
        [[255, 0, 0], [0, 0, 255], Theme::Dark.colours(|rgb| rgb).cell].map(|it| rows_with(it, FilmOptions::default()));
    assert!(label[0] > 0 && (25..40).contains(&label.len()), "{label:?}");
    // The label is six cells above the glider, and the polygon starts at the middle of its first row.
    assert!(
        (90..100).contains(&(cells[0] + 8 - (label[0] + label[label.len() - 1]) / 2)) && polygon[0] == cells[0] + 8
    );
    assert!(rows_with([255, 0, 0], FilmOptions { hides_labels: true, ..FilmOptions::default() }).is_empty());
}

#[test]
fn a_film_of_a_tour_goes_from_stop_to_stop() {
    let text = "#C [[ COLOR TEXT Red POI X 0 Y 0 Z 60 POISTOP POI X 1e9 Y 1e9 POIT 4e9 POISTOP \"Far\" ]]\nbo$2bo$3o!";
    let options = FilmOptions {
        area: Area::Tour(None),
        size: Some([200, 200]),
        frames_a_second: Some(5),
        ..FilmOptions::default()
    };
    let frames = filmed(&text.parse().unwrap(), 0, &options, "tour.gif");
    let count = |frame: usize, colour: Rgb| frames[frame].concat().iter().filter(|&&pixel| pixel == colour).count();
    let (last, cell) = (frames.len() - 1, Theme::Dark.colours(|rgb| rgb).cell);
    assert_eq!([count(0, cell), count(last, cell)], [5 * 400; 2]);
    assert_eq!(frames[0][..150], frames[last][..150]);
    let has_caption = |frame: usize| frames[frame].concat().iter().any(|&[red, green, _]| red > 150 && green < 50);
    assert!(has_caption(last) && !has_caption(0) && count(last / 2, cell) < 400);
}
