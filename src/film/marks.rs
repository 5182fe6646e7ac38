//! Labels, arrows and captions in an exported frame.

use std::cmp::Reverse;

use ahash::AHashMap;
use vello_cpu::color::{AlphaColor, PremulRgba8};
use vello_cpu::kurbo::{Affine, BezPath, Cap, Rect, Shape, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::lettering::Lettering;
use crate::render::{Image, Pixels, Rgb};
use crate::tour::{Caption, Figure, Mark};
use crate::viewer::Alignment;

/// From one line of text to the next, and from the middle of a line to its baseline, in font sizes.
const LINE_HEIGHT: f64 = 1.15;
const BASELINE: f64 = 0.35;

/// The shades from 1 up that no pixel has.
pub fn unused_shades(shades: &[u8]) -> Vec<u8> {
    let mut is_used = [false; 256];
    for &shade in shades {
        is_used[usize::from(shade)] = true;
    }
    (1..=u8::MAX).filter(|&shade| !is_used[usize::from(shade)]).collect()
}

/// Points that roughly enclose a mark.
pub fn rough_outline(mark: &Mark) -> Vec<Pixels> {
    match &mark.figure {
        Figure::Fill(points) => points.clone(),
        Figure::Lines { ends, .. } => ends.as_flattened().to_vec(),
        Figure::Text { at: [x, y], text, size, .. } => {
            let half_width = (0.3 * text.lines().map(str::len).max().unwrap_or(0) as f64 + 0.5) * size;
            vec![[x - half_width, y - size], [x + half_width, y + size * LINE_HEIGHT * text.lines().count() as f64]]
        }
    }
}

/// A caption as marks at the bottom of a view of `size`, in a colour and on another.
pub fn of_caption(caption: &Caption, [colour, ground]: [Rgb; 2], size: Pixels, lettering: &mut Lettering) -> Vec<Mark> {
    let unit = (size[1].min(0.75 * size[0]) / 30.0).max(10.0);
    let (mut marks, mut bottom) = (Vec::new(), size[1] / 2.0 - unit);
    for (text, font_size) in [(&caption.text, unit), (&caption.title, 1.3 * unit)] {
        let text = lettering.wrapped(text, 0.86 * size[0] / font_size);
        if !text.is_empty() {
            bottom -= font_size * LINE_HEIGHT * text.lines().count() as f64;
            let at = [0.0, bottom + font_size * LINE_HEIGHT / 2.0];
            let figure = Figure::Text { at, text, size: font_size, angle: 0.0, alignment: Alignment::Centre };
            marks.push(Mark { index: 0, figure, colour, shadow: Some(ground), opacity: 1.0 });
            bottom -= 0.4 * unit;
        }
    }
    marks
}

/// Paints the marks over the image.
pub fn paint(image: &mut Image, marks: &[Mark], lettering: &mut Lettering) {
    if marks.is_empty() {
        return;
    }
    let [width, height] = image.size.map(|side| side as u16);
    let mut context = RenderContext::new(width, height);
    let middle = Affine::translate((f64::from(width) / 2.0, f64::from(height) / 2.0));
    marks.iter().for_each(|mark| paint_mark(&mut context, middle, mark, lettering));
    let mut layer = Pixmap::new(width, height);
    context.flush();
    context.render(&mut layer, &mut Resources::new());
    blend(image, layer.data());
}

fn paint_mark(context: &mut RenderContext, middle: Affine, mark: &Mark, lettering: &mut Lettering) {
    let paint = |[red, green, blue]: Rgb, opacity: f32| AlphaColor::from_rgb8(red, green, blue).with_alpha(opacity);
    let (own, shadow) = (paint(mark.colour, mark.opacity), mark.shadow.map(|it| paint(it, mark.shadow_opacity())));
    let path_through = |points: &[Pixels]| {
        let mut path = BezPath::new();
        for (index, &[x, y]) in points.iter().enumerate() {
            if index == 0 { path.move_to((x, y)) } else { path.line_to((x, y)) }
        }
        path
    };
    context.set_transform(middle);
    match &mark.figure {
        Figure::Fill(points) => {
            context.set_paint(own);
            context.fill_path(&path_through(points));
        }
        Figure::Lines { ends, width } => {
            let path = BezPath::from_iter(ends.iter().flat_map(|ends| path_through(ends)));
            for (colour, width) in shadow.map(|shadow| (shadow, width + 2.0)).into_iter().chain([(own, *width)]) {
                context.set_paint(colour);
                context.set_stroke(Stroke::new(width).with_caps(Cap::Round));
                context.stroke_path(&path);
            }
        }
        Figure::Text { at: [x, y], text, size, angle, alignment } => {
            let place =
                middle * Affine::translate((*x, *y)) * Affine::rotate(angle.to_radians()) * Affine::scale(*size);
            let lines = Vec::from_iter(text.lines().map(|line| lettering.line(line.trim_end())));
            let widest = lines.iter().map(|line| line.1).fold(0.0, f64::max);
            if let Some(shadow) = shadow {
                let ground = Rect::new(-widest / 2.0, 0.0, widest / 2.0, LINE_HEIGHT * (lines.len() as f64 - 1.0));
                context.set_transform(place);
                context.set_paint(shadow);
                context.fill_path(&ground.inflate(0.3, 0.68).to_rounded_rect(0.25).to_path(0.01));
            }
            context.set_paint(own);
            // The font is light, and a thin outline gives it the weight that it has in the window.
            context.set_stroke(Stroke::new(0.025));
            for (row, (outline, width)) in (0u16..).zip(&lines) {
                let left = (widest - width) * f64::from(*alignment as u8) / 2.0 - widest / 2.0;
                context.set_transform(place * Affine::translate((left, BASELINE + LINE_HEIGHT * f64::from(row))));
                context.fill_path(outline);
                context.stroke_path(outline);
            }
        }
    }
}

/// Lays `layer` over the image. The commonest new colours take the shades that are unused, and the rest the nearest shade.
fn blend(image: &mut Image, layer: &[PremulRgba8]) {
    let over = |top: &PremulRgba8, beneath: Rgb| -> Rgb {
        let through = |part: u8| (u16::from(part) * u16::from(255 - top.a) / 255) as u8;
        let blended = [0, 1, 2].map(|part| [top.r, top.g, top.b][part].saturating_add(through(beneath[part])));
        // Edges have many colours that nobody could tell apart.
        if top.a == 255 { blended } else { blended.map(|part| part & 0xf8 | part >> 5) }
    };
    let covered = layer.iter().zip(image.pixels()).enumerate().filter(|(_, (top, _))| top.a > 0);
    let mut pixels_of = AHashMap::<Rgb, Vec<u32>>::new();
    for (pixel, (top, beneath)) in covered {
        pixels_of.entry(over(top, beneath)).or_default().push(pixel as u32);
    }
    let mut colours = Vec::from_iter(pixels_of);
    colours.sort_by_key(|(colour, pixels)| (Reverse(pixels.len()), *colour));
    let mut unused = unused_shades(&image.shades).into_iter().rev();
    for (colour, pixels) in colours {
        let distance =
            |other: Rgb| (0..3).map(|part| u32::from(colour[part].abs_diff(other[part])).pow(2)).sum::<u32>();
        let shade = unused.next().inspect(|&shade| image.palette[usize::from(shade)] = colour);
        let shade = shade.or_else(|| (0..=u8::MAX).min_by_key(|&shade| distance(image.palette[usize::from(shade)])));
        pixels.into_iter().for_each(|pixel| image.shades[pixel as usize] = shade.unwrap_or(0));
    }
}
