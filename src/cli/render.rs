//! `lifescope render`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, value_parser};
use num_bigint::{BigInt, BigUint};

use super::files::load;
use super::{Failure, terminal};
use crate::film::{self, Area, Follow, LARGEST_SIDE, MOST_FRAMES, Medium, Shot};
use crate::format;
use crate::geometry::{Bounds, Point, Velocity};
use crate::number::{parse_integer, parse_natural};
use crate::options::Options;
use crate::render::{Colouring, Theme};

#[derive(Args)]
pub struct Render {
    /// A file, a library pattern's name, or - for standard input
    pattern: PathBuf,
    /// A name ending in .png for one picture, or .gif for an animation
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Advance by N generations first
    #[arg(long, value_name = "N", value_parser = parse_natural, default_value = "0", allow_hyphen_values = true)]
    gens: BigUint,
    /// In pixels, such as 800x600 [default: the pattern's shape, within 800x600]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<[u16; 2]>,
    /// The cells to show [default: all that are alive in any frame]
    #[arg(long, value_name = "X,Y,W,H", value_parser = parse_region, allow_hyphen_values = true)]
    region: Option<Bounds>,
    /// The colours of the background and the cells
    #[arg(long, value_enum, default_value_t)]
    theme: Theme,
    /// What a cell's colour tells
    #[arg(long, alias = "colors", value_enum, default_value_t)]
    colours: Colouring,
    /// The length of an animation [default: one period, or else 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_FRAMES.into()))]
    frames: Option<u16>,
    /// Generations from one frame to the next [default: 1, or what a long period needs]
    #[arg(long, value_name = "N", value_parser = super::arguments::parse_positive)]
    step: Option<BigUint>,
    /// Frames a second [default: 15]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=50))]
    fps: Option<u8>,
    /// Move with the spaceship, or by DX and DY cells every PERIOD generations
    #[arg(long, value_name = "DX,DY,PERIOD", value_parser = parse_velocity, require_equals = true)]
    follow: Option<Option<Velocity>>,
}

impl ValueEnum for Theme {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Dark, Self::Light, Self::HighContrast, Self::ColourBlind]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(["dark", "light", "high-contrast", "colour-blind"][*self as usize].into())
    }
}

impl ValueEnum for Colouring {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Plain, Self::Changes, Self::Age, Self::Trail]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Plain => ("plain", "Only whether it is alive"),
            Self::Changes => ("changes", "Whether it was born or died in the last step"),
            Self::Age => ("age", "For how many steps it has been alive"),
            Self::Trail => ("trail", "How recently it was alive"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

fn parse_size(text: &str) -> Result<[u16; 2], String> {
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

fn parse_region(text: &str) -> Result<Bounds, &'static str> {
    let region =
        |[x, y, width, height]: [_; 4]| Some(Bounds { x, y, width: positive(width)?, height: positive(height)? });
    integers(text).and_then(region).ok_or("expected a corner and a size, such as -20,-10,40,20")
}

fn parse_velocity(text: &str) -> Result<Velocity, &'static str> {
    let velocity = |[x, y, period]: [_; 3]| Velocity::new(Point { x, y }, positive(period)?);
    integers(text).and_then(velocity).ok_or("expected cells across, cells down and generations, such as 1,1,4")
}

pub fn run(options: &Options, render: Render) -> Result<(), Failure> {
    let Render { pattern, output, gens, size, region, theme, colours, frames, step, fps, follow } = render;
    if Medium::of(&output)? == Medium::Png && (frames.is_some() || fps.is_some() || follow.is_some()) {
        super::misuse("--frames, --fps and --follow need a name that ends in .gif");
    }
    format::check_writable(&output).map_err(|error| error.in_file(output.display()))?;
    let follow = follow.map_or(Follow::Still, |velocity| velocity.map_or(Follow::Pattern, Follow::At));
    let area = region.map_or(Area::Whole, Area::Region);
    let shot = Shot { area, size, theme, colouring: colours, frames, step, frames_a_second: fps, follow };
    let (pattern, progress) = (load(options, &pattern)?, terminal::cancel_on_interrupt());
    if colours != Colouring::Plain && pattern.rule.state_count() > 2 {
        super::say("warning", "--colours is for two-state rules, and this rule has its own");
    }
    let film = || film::save(&pattern, &gens, &shot, &output, &progress);
    let saved = terminal::with_progress_bar(&progress, pattern.tree.store(), film)?;
    Ok(writeln!(io::stdout(), "{}: {saved}", output.display())?)
}
