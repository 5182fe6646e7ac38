//! Tours as they play, and annotations as they show.

use num_bigint::{BigInt, BigUint};

use super::*;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::render::{Camera, Theme};

const SIZE: [f64; 2] = [800.0, 600.0];
const FRAME: f64 = 0.02;

/// A glider whose script has the plane's own coordinates.
fn glider(script: &str) -> Pattern {
    let comment = crate::Comment::new(crate::CommentKind::Remark, &format!("[[ {script} ]]"));
    "bo$2bo$3o!".parse::<Pattern>().unwrap().with_comments([comment])
}

struct Frame {
    generation: BigUint,
    camera: Camera,
    caption: Caption,
    look: Look,
}

fn played(start: &Pattern) -> Vec<Frame> {
    let (mut tour, mut frames) = (Tour::whole(Framing::new(start.script(), start), start, SIZE), Vec::new());
    while !tour.is_over() {
        let now = start.advanced(tour.generation()).unwrap();
        let (camera, caption, look) = (tour.camera(&now, SIZE), tour.caption(&now), tour.look().clone());
        frames.push(Frame { generation: now.generation.clone(), camera, caption, look });
        tour.advance(FRAME, &now, SIZE);
    }
    frames
}

#[test]
fn a_waypoint_takes_its_generations_at_its_speed_and_eases_the_camera() {
    let frames = played(&glider("X 0 Y 0 ZOOM 2 PAUSE 1 T 40 GPS 10 X 100 ZOOM 32 \"On\" PAUSE 1 LOOP 41"));
    assert!((305..315).contains(&frames.len()), "{}", frames.len());
    // A quarter of the way through, 3u² − 2u³ is 5/32.
    let Frame { generation, camera, caption, .. } = &frames[100];
    assert_eq!((generation, &*caption.text), (&10u8.into(), "On"));
    assert_eq!(camera.centre().0, Point::new(15, 0));
    assert!((camera.zoom() - (1.0 + 4.0 * 5.0 / 32.0)).abs() < 1e-6);
    assert_eq!([25, 280, frames.len() - 1].map(|frame| frames[frame].generation.to_string()), ["0", "40", "41"]);
}

#[test]
fn a_tour_of_bookmarks_reaches_each_at_its_generation_and_keeps_one_in_sight() {
    let far = BigInt::from(10).pow(50);
    let frames = played(&glider(
        "POI X 0 Y 0 Z 8 POIT 0 \"Here\\nNow\" POI X 1e50 Y 1e50 POIT 4e50 POISTOP \"There\" POI POIT 8 X 0 Y 0",
    ));
    let stops = [Point::default(), Point::new(far.clone(), far.clone())];
    assert!(frames.iter().all(|frame| stops.iter().any(|stop| frame.camera.visible([1200.0; 2]).contains(stop))));
    assert_eq!(frames[0].caption, Caption { title: "Here".into(), text: "Now".into() });
    let there = frames.iter().rfind(|frame| frame.caption.title == "There").unwrap();
    assert_eq!((there.camera.centre().0, there.camera.zoom()), (stops[1].clone(), 3.0));
    assert_eq!(BigInt::from(there.generation.clone()), far * 4);
    assert!((9u8.into()..1000u16.into()).contains(&frames[frames.len() - 1].generation));
}

#[test]
fn a_tour_waits_for_its_generation() {
    let start = glider("POI X 0 Y 0 POIT 1000");
    let mut tour = Tour::of_bookmarks(Framing::new(start.script(), &start), 0, &Camera::default(), &start, SIZE);
    (0..100).for_each(|_| tour.advance(1.0, &start, SIZE));
    assert!(tour.is_waiting(&start) && tour.generation() == 1000u16.into());
}

#[test]
fn no_script_can_flash() {
    for flash in ["PAUSE 0 THEME Inverse PAUSE 0 THEME Mono ", "PAUSE 0.01 X 0 Z 64 PAUSE 0.01 X 900 "] {
        let frames = played(&glider(&format!("LINEAR ALL {}", flash.repeat(10))));
        let is_at_end = |frame: &Frame| (frame.look.theme, frame.camera.centre().0.x > 450.into());
        let changes = frames.windows(2).filter(|two| is_at_end(&two[0]) != is_at_end(&two[1])).count();
        assert!(changes >= 19 && changes as f64 <= 3.0 * FRAME * frames.len() as f64, "{changes} in {}", frames.len());
    }
}

#[test]
fn the_camera_tracks_and_fits() {
    let camera = |script, generation: u16| {
        let start = glider(script);
        let mut framing = Framing::new(start.script(), &start);
        framing.opening(&start, SIZE);
        let camera = framing.opening(&start.advanced(generation).unwrap(), SIZE);
        (camera.centre().0, camera.zoom())
    };
    assert_eq!(camera("", 400), (Point::new(1, 1), 5.0));
    assert_eq!(camera("Y 7 Z 4 HEIGHT 300 WIDTH 400 TRACK 1/4 -1/8", 400), (Point::new(101, -43), 3.0));
    assert_eq!(camera("AUTOFIT", 400), (Point::new(101, 101), 5.0));
    assert_eq!(camera("AUTOFIT HISTORYFIT", 400), (Point::new(51, 51), 2.0));
    let (centre, zoom) = camera("Z 32 TRACKBOX 1 1 0 0", 45);
    assert!(centre == Point::new(24, 24) && (zoom - 1.0).abs() < 1e-9);
}

#[test]
fn a_label_scales_and_fades_with_the_zoom_and_the_generation() {
    let seen = |script, zoom, generation: u8| {
        let pattern = glider(script).advanced(generation).unwrap();
        let camera = Camera::new(&Point::default(), [0.5; 2], zoom);
        let marks = Overlay::new(pattern.script()).marks(&pattern, &camera, SIZE, 0.0, Theme::Dark);
        marks.first().map(|mark| match &mark.figure {
            Figure::Text { at, text, size, .. } => (at.map(f64::round), text.clone(), *size, mark.opacity),
            figure => panic!("{figure:?}"),
        })
    };
    let label = "LABEL 3 -1 8 \"#G\"";
    assert_eq!(seen(label, 4.0, 9), Some(([48.0, -16.0], "9".into(), 36.0, 1.0)));
    assert_eq!(seen(label, 1.5, 0).unwrap().3, 0.5);
    assert_eq!([seen(label, 5.1, 0), seen(label, 0.9, 0)], [None, None]);
    let timed = "LABELT 10 30 4 LABELTRACK 1 0 LABELSIZE 20 FIXED LABEL 0 0 8 \"a\"";
    assert_eq!([seen(timed, 2.0, 9), seen(timed, 2.0, 11)], [None, Some(([4.0, 0.0], "a".into(), 20.0, 0.25))]);
    assert_eq!(seen("TRACK 1 0 LABEL 0 0 8 \"a\"", 3.0, 5).unwrap().0, [40.0, 0.0]);
    assert_eq!(seen("TRACK 1 0 LABEL 0 0 8 FIXED \"a\"", 3.0, 5).unwrap().0, [0.0, 0.0]);
}
