//! Patterns that come as pictures or in archives.

mod support;

use std::io::{Cursor, Write};

use image::{ImageFormat, Rgb, RgbImage};
use lifescope::{Options, Pattern};
use support::reading::*;
use support::*;

fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn pictures_are_read_in_three_formats() {
    let picture =
        RgbImage::from_fn(5, 4, |x, y| Rgb([if glider().contains(&(x.into(), y.into())) { 0 } else { 255 }; 3]));
    for (format, name) in [(ImageFormat::Png, "PNG"), (ImageFormat::Gif, "GIF"), (ImageFormat::Bmp, "BMP")] {
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).unwrap();
        let bytes = bytes.into_inner();
        assert_cells(&Options::new().read(&bytes[..]).unwrap(), &glider());
        assert!(Options::new().read(&bytes[..24]).unwrap_err().to_string().contains(name));
        assert_eq!(warnings(&bytes), "");
    }
    let mut film = gif::Encoder::new(Vec::new(), 2, 1, &[255, 255, 255, 0, 0, 0]).unwrap();
    for pixels in [[0, 1], [1, 0]] {
        film.write_frame(&gif::Frame::from_indexed_pixels(2, 1, pixels, None)).unwrap();
    }
    let mut film = film.into_inner().unwrap();
    assert!(warnings(&film).contains("first frame"));
    film[6..10].fill(0xff);
    assert!(Options::new().read(&film[..]).unwrap_err().to_string().contains("2^26 pixels"));
    assert_read("BMW's glider, in a picture\n.O\n..O\nOOO", "B3/S23", &glider());
}

#[test]
fn a_zip_of_one_pattern_opens_as_that_pattern() {
    let (rule, glider_bytes) = (format!("@RULE Drip\n{TABLE}{DRIP}"), GLIDER.as_bytes());
    let with_rule = zipped(&[
        ("a/p.rle", b"x = 1, y = 1, rule = Drip\nA!"),
        ("__MACOSX/a/._p.rle", b"?"),
        ("notes.txt", b"Hello"),
        ("Drip.rule", rule.as_bytes()),
    ]);
    let folder = folder_with(&[("one.zip", &with_rule)]);
    assert!(lifescope(&folder, "run one.zip --gens 1 -o -")[0].contains("A$B!"));
    assert_eq!(Pattern::open(folder.path().join("one.zip")).unwrap().rule().state_count(), 3);
    let as_text = zipped(&[("glider.txt", glider_bytes), ("README.txt", b"Hello")]);
    assert_cells(&Options::new().read(&as_text[..]).unwrap(), &glider());

    for (bytes, message) in [
        (zipped(&[("a.rle", glider_bytes), ("b.rle", glider_bytes)]), "name a pattern in it"),
        (zipped(&[]), "no pattern in it"),
        (zipped(&[("bad.rle", b"x = 1, y = 1\n%!")]), "bad.rle: line 2"),
        (zipped(&[("inner.rle", &with_rule)]), "within another"),
        (with_rule[..100].to_vec(), "invalid Zip"),
    ] {
        let error = Options::new().read(&bytes[..]).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_pattern_in_a_zip_takes_the_rule_file_nearest_to_it() {
    let rule = |transition| format!("@RULE Foo\n{}{transition}\n", reading::TABLE);
    let (below, above, cell) = (rule("0,1,0,0,0,2"), rule("0,0,0,1,0,2"), b"x = 1, y = 1, rule = Foo\nA!");
    let members = [
        ("v1/Foo.rule", below.as_bytes()),
        ("v1/p.rle", cell),
        ("v2/Foo.rule", above.as_bytes()),
        ("v2/more/p.rle", cell),
    ];
    let folder = reading::folder_with(&[("both.zip", &zipped(&members))]);
    for (member, cells) in [("v1/p.rle", "A$B!"), ("v2/more/p.rle", "B$A!")] {
        let [printed, said] = reading::lifescope(&folder, &format!("run both.zip/{member} --gens 1 -o -"));
        assert!(printed.contains(cells), "{printed}{said}");
    }
}
