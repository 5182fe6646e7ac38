//! Parsers for the values of options.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use lifescope::film::LARGEST_SIDE;
use lifescope::number::{parse_integer, parse_natural};
use lifescope::render::{Colouring, Theme};
use lifescope::{Bounds, Point, Velocity};
use num_bigint::{BigInt, BigUint};

pub fn parse_positive(text: &str) -> Result<BigUint, String> {
    let number = parse_natural(text).map_err(|error| error.to_string())?;
    if number.bits() == 0 { Err("it must be at least 1".into()) } else { Ok(number) }
}

pub fn themes() -> impl TypedValueParser<Value = Theme> {
    one_of(Theme::all().map(|(theme, _)| (theme, theme.id().into())))
}

pub fn colourings() -> impl TypedValueParser<Value = Colouring> {
    one_of(Colouring::all().map(|(colouring, _)| {
        let help = match colouring {
            Colouring::Plain => "Only whether it is alive",
            Colouring::Changes => "Whether it was born or died in the last step",
            Colouring::Age => "For how many steps it has been alive",
            Colouring::Trail => "How recently it was alive",
            Colouring::Activity => "Whether it is still, is part of a ship, is busy or has changed",
        };
        (colouring, PossibleValue::new(colouring.id()).help(help))
    }))
}

fn one_of<T: Copy + Default + Send + Sync + 'static, const N: usize>(
    choices: [(T, PossibleValue); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.clone().map(|(_, name)| name)).map(move |chosen| {
        choices.iter().find(|(_, name)| name.get_name() == chosen).map(|&(it, _)| it).unwrap_or_default()
    })
}

pub fn parse_picture_size(text: &str) -> Result<[u16; 2], String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = side(width).zip(side(height));
    size.map(Into::into).ok_or_else(|| format!("expected a size such as 800x600, of at most {LARGEST_SIDE} a side"))
}

fn integers<const COUNT: usize>(text: &str) -> Option<[BigInt; COUNT]> {
    text.split(',').map(|number| parse_integer(number).ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn positive(number: BigInt) -> Option<BigUint> {
    number.to_biguint().filter(|number| number.bits() > 0)
}

pub fn parse_region(text: &str) -> Result<Bounds, &'static str> {
    let region =
        |[x, y, width, height]: [_; 4]| Some(Bounds { x, y, width: positive(width)?, height: positive(height)? });
    integers(text).and_then(region).ok_or("expected a corner and a size, such as -20,-10,40,20")
}

pub fn parse_velocity(text: &str) -> Result<Velocity, &'static str> {
    let velocity = |[x, y, period]: [_; 3]| Velocity::new(Point { x, y }, positive(period)?);
    integers(text).and_then(velocity).ok_or("expected cells across, cells down and generations, such as 1,1,4")
}

pub fn parse_count(text: &str) -> Result<u64, String> {
    parse_positive(text)?.try_into().map_err(|_| "it must be below 2^64".into())
}

pub fn parse_angle(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|degrees: &f64| degrees.is_finite())
        .ok_or("expected a number of degrees, such as 45 or -22.5")
}
