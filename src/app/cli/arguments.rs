//! What the command line accepts.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use lifescope::film::MAX_FRAMES;
use lifescope::number::{parse_bytes, parse_natural};
use lifescope::render::{Colouring, Theme};
use lifescope::{Bounds, Velocity};
use num_bigint::BigUint;

use super::failure::Failure;
use super::values::{parse_angle, parse_count, parse_picture_size, parse_positive, parse_region, parse_velocity};

/// Help is built at every start, and loading the catalogues for it would double the time of a short run.
const OUTPUT_HELP: &str =
    "A name ending in .rle, .mc, .cells, .lif, .mcl or .json, with .gz to compress, or - for RLE on standard output";

fn examples(rows: &[(&str, &str)]) -> String {
    rows.iter()
        .fold("Examples:".into(), |text, (arguments, effect)| format!("{text}\n  lifescope {arguments:<40}{effect}"))
}

/// Explore Conway's Game of Life on an infinite plane. With no command, opens the window.
#[derive(Parser)]
#[command(name = "lifescope", version)]
#[command(after_help = examples(&[
    ("gosper-glider-gun", "open it in the window"),
    ("run gosper-glider-gun --gens 1e100", "its population and bounds then"),
    ("run gun.rle --to 1,000,000 -o later.mc", "save it at that generation"),
    ("identify acorn", "when it settles, and into what"),
    ("render copperhead --follow -o ship.gif", "an animation that loops"),
    ("search --soups 100,000", "count what random soups leave"),
]))]
#[command(override_usage = "lifescope [OPTIONS] [PATTERN]\n       lifescope [OPTIONS] <COMMAND>")]
pub struct Arguments {
    /// A file or library pattern to open in the window
    pub pattern: Option<PathBuf>,

    #[command(subcommand)]
    pub command: Option<CliCommand>,

    /// The most memory to use for cells, such as 512M or 4G [default: a quarter of the machine's]
    #[arg(long, global = true, value_name = "SIZE", value_parser = parse_bytes)]
    pub memory: Option<u64>,

    /// The most threads to step with [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,

    /// Use this rule instead of the file's, such as B36/S23 or HighLife
    #[arg(long, global = true)]
    pub rule: Option<String>,

    /// Look for .rule files in this folder first
    #[arg(long, global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub rules: Vec<PathBuf>,
}

impl Arguments {
    /// Parses this process's arguments, and exits on bad usage.
    pub fn of_this_process() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // clap takes a mistyped command for a pattern, and then complains about the next argument.
            // Parsing the commands alone gives the better error, with a suggestion.
            let as_command = CliCommand::augment_subcommands(clap::Command::new("lifescope")).try_get_matches().err();
            match as_command {
                Some(better) if error.use_stderr() && better.get(ContextKind::SuggestedSubcommand).is_some() => {
                    better.exit()
                }
                _ => error.exit(),
            }
        })
    }
}

pub fn exit_with_usage_error(message: &str) -> ! {
    Arguments::command().error(ErrorKind::ArgumentConflict, message).exit()
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Advance a pattern, and print its population and bounds
    #[command(after_help = examples(&[
        ("run acorn --gens 5206", "print its population and bounds then"),
        ("run gun.rle --to 1e12 -o later.mc", "save it at that generation"),
        ("run acorn --gens 5000 --every 100", "print a table of its growth"),
        ("run big.mc --to 1e9 --checkpoint c.mc", "keep the work if it is stopped"),
    ]))]
    Run(RunArguments),
    /// Tell what patterns are: their periods and speeds, and what they make or leave
    #[command(after_help = examples(&[
        ("identify copperhead", "a spaceship's period and speed"),
        ("identify acorn", "when it settles, and into what"),
        ("identify *.rle --json", "a line for each file"),
        ("identify big.mc --period 2^20", "check a long period"),
    ]))]
    Identify(IdentifyArguments),
    /// List where to look in a pattern: its busy spots, what has changed, and its ends
    #[command(after_help = examples(&[
        ("places spacefiller --gens 1e100", "its four tips"),
        ("places big.mc --gens 1e9 --since 9e8", "what it has built lately"),
    ]))]
    Places(PlacesArguments),
    /// Draw a pattern as a PNG, or a run as an animated GIF
    #[command(after_help = examples(&[
        ("render acorn --gens 5206 -o ash.png", "one picture"),
        ("render pulsar -o pulsar.gif", "one period, as a loop"),
        ("render copperhead --follow -o ship.gif", "keep up with a spaceship"),
    ]))]
    Render(RenderArguments),
    /// Rebuild a pattern from machines that each act as one cell: Life in Life
    #[command(after_help = examples(&[
        ("metafy glider -o big.mc", "a glider made of gliders"),
        ("metafy big.mc -o bigger.mc", "and once more"),
    ]))]
    Metafy(MetafyArguments),
    /// Run a Python script that was written for Golly
    #[command(after_help = examples(&[
        ("script make-gun.py -o gun.rle", "save what it builds"),
        ("script shift.py acorn --answer '3 4'", "answer its question"),
    ]))]
    Script(ScriptArguments),
    /// Run random soups, and count the objects that they leave
    #[command(after_help = examples(&[
        ("search --soups 1e6", "a census of Life"),
        ("search --soups 1e5 --rule B38/S23", "under another rule"),
        ("search --soups 1e5 --symmetry D8_1", "symmetric soups"),
        ("search --soups 1e7 -o haul.txt", "keep the counts and samples"),
    ]))]
    Search(SearchArguments),

    /// Print the rule, generation, population, bounds and comments of patterns
    #[command(after_help = examples(&[
        ("info sir-robin", "a library pattern"),
        ("info *.rle --json", "a line for each file"),
    ]))]
    Info {
        /// Files, names of library patterns, or - for standard input
        #[arg(required = true, value_name = "PATTERN")]
        patterns: Vec<PathBuf>,
        /// Print one line of JSON for each pattern
        #[arg(long)]
        json: bool,
    },
    /// Save a pattern in another format
    #[command(after_help = examples(&[
        ("convert gun.rle gun.mc.gz", "to compressed macrocell"),
        ("convert glider -", "print it as RLE"),
    ]))]
    Convert {
        /// A file, a library pattern's name, or - for standard input
        pattern: PathBuf,
        #[arg(value_name = "OUT", help = OUTPUT_HELP)]
        output: PathBuf,
    },
    /// List or search the built-in patterns, your own collections, and Golly's if it is installed
    #[command(after_help = examples(&[
        ("library gosper", "search"),
        ("library --add all.zip", "list an archive too"),
    ]))]
    Library(LibraryArguments),
    /// Print a script that makes a shell complete these commands and options
    #[command(after_help = examples(&[
        ("completions bash >> ~/.bash_completion", "for Bash"),
        ("completions zsh > ~/.zfunc/_lifescope", "with ~/.zfunc in fpath"),
        ("completions fish | source", "in config.fish"),
    ]))]
    Completions { shell: Shell },
    /// Add lifescope and its icon to this user's list of applications, on Linux
    #[cfg(feature = "gui")]
    DesktopEntry {
        /// Take them away again
        #[arg(long)]
        remove: bool,
    },
}

#[derive(Args)]
pub struct RunArguments {
    /// A file, a library pattern's name, or - for standard input
    pub pattern: PathBuf,
    #[command(flatten)]
    pub goal: Goal,
    #[arg(short, long, value_name = "OUT", help = format!("Save the result. {}", OUTPUT_HELP))]
    pub output: Option<PathBuf>,
    /// Print the population and bounds every N generations, as CSV or with --json as lines of JSON
    #[arg(long, value_name = "N", value_parser = parse_positive, allow_hyphen_values = true)]
    pub every: Option<BigUint>,
    /// Save the generation reached now and then, and on Ctrl+C, so that the same command can resume
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct MetafyArguments {
    /// A file, a library pattern's name, or - for standard input
    pub pattern: PathBuf,
    /// Where to save the result. Only .mc or .mc.gz can hold a wide margin
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// How many dark cells lie around the pattern [default: 2^32]
    #[arg(long, value_name = "N", value_parser = parse_natural)]
    pub margin: Option<BigUint>,
    /// Use another unit cell, whose dark form is in this file
    #[arg(long, value_name = "FILE", requires_all = ["lit", "side"])]
    pub dark: Option<PathBuf>,
    /// Its lit form, at the same coordinates
    #[arg(long, value_name = "FILE", requires = "dark")]
    pub lit: Option<PathBuf>,
    /// The distance between its copies, a power of two
    #[arg(long, value_name = "N", value_parser = parse_positive, requires = "dark")]
    pub side: Option<BigUint>,
    /// Its period, which sets the speed at which the window plays the result
    #[arg(long, value_name = "N", value_parser = parse_positive, requires = "dark")]
    pub period: Option<BigUint>,
}

#[derive(Args)]
pub struct IdentifyArguments {
    /// Files, names of library patterns, or - for standard input
    #[arg(required = true, value_name = "PATTERN")]
    pub patterns: Vec<PathBuf>,
    /// Check this period and its divisors by jumping, however large it is, instead of searching
    #[arg(long, value_name = "N", value_parser = parse_positive, allow_hyphen_values = true)]
    pub period: Option<BigUint>,
    /// Give up the search after this long [default: 60, or 300 for a large pattern whose file states a likely period]
    #[arg(long, value_name = "N", conflicts_with = "period")]
    pub seconds: Option<u64>,
    /// Show the period of each of an oscillator's cells
    #[arg(long)]
    pub map: bool,
    /// Print one line of JSON for each pattern
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct PlacesArguments {
    /// A file, a library pattern's name, or - for standard input
    pub pattern: PathBuf,
    /// Advance by N generations first
    #[arg(long, value_name = "N", value_parser = parse_natural, default_value = "0", allow_hyphen_values = true)]
    pub gens: BigUint,
    /// Find what has changed since the pattern was advanced by N generations
    #[arg(long, value_name = "N", value_parser = parse_natural, default_value = "0", allow_hyphen_values = true)]
    pub since: BigUint,
    /// Print one line of JSON for each place
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct RenderArguments {
    /// A file, a library pattern's name, or - for standard input
    pub pattern: PathBuf,
    /// A name ending in .png for one picture, .gif for an animation, or .mp4, .webm, .mkv or .mov for video by ffmpeg
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// Advance by N generations first
    #[arg(long, value_name = "N", value_parser = parse_natural, default_value = "0", allow_hyphen_values = true)]
    pub gens: BigUint,
    /// In pixels, such as 800x600 [default: the pattern's shape, within 800x600]
    #[arg(long, value_name = "WxH", value_parser = parse_picture_size)]
    pub size: Option<[u16; 2]>,
    /// The cells to show [default: all that are alive in any frame]
    #[arg(long, value_name = "X,Y,W,H", value_parser = parse_region, allow_hyphen_values = true)]
    pub region: Option<Bounds>,
    /// The colours of the background and the cells
    #[arg(long, value_parser = super::values::themes(), default_value = "dark")]
    pub theme: Theme,
    /// What a cell's colour tells
    #[arg(long, alias = "colors", default_value = "plain", value_parser = super::values::colourings())]
    pub colours: Colouring,
    /// With --colours activity, show what has changed since the pattern was advanced by N generations
    #[arg(long, value_name = "N", value_parser = parse_natural, allow_hyphen_values = true)]
    pub since: Option<BigUint>,
    /// Turn the picture clockwise
    #[arg(long, value_name = "DEGREES", value_parser = parse_angle, default_value = "0", allow_hyphen_values = true)]
    pub angle: f64,
    /// The length of an animation [default: one period, or else 100, or all of a tour]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_FRAMES.into()))]
    pub frames: Option<u16>,
    /// Generations from one frame to the next [default: 1, or what a long period needs]
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    pub step: Option<BigUint>,
    /// Frames a second [default: 15, or 25 for a tour]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=50))]
    pub fps: Option<u8>,
    /// Move with the spaceship, or by DX and DY cells every PERIOD generations
    #[arg(long, value_name = "DX,DY,PERIOD", value_parser = parse_velocity, require_equals = true)]
    pub follow: Option<Option<Velocity>>,
    /// Draw lines between cells that are more than 4 pixels wide
    #[arg(long)]
    pub grid_lines: bool,
    /// Draw cells of 8 pixels or more as the rule's hexagons or icons
    #[arg(long)]
    pub shapes: bool,
    /// Save an animation as numbered PNG files: OUT-00001.png and so on
    #[arg(long)]
    pub sequence: bool,
    /// Film the pattern's bookmarks or waypoints, with their captions [default size: 960x540]
    #[arg(long, conflicts_with_all = ["region", "follow", "step", "angle"])]
    pub tour: bool,
    /// Leave out labels, arrows and captions
    #[arg(long)]
    pub no_labels: bool,
}

#[derive(Args)]
pub struct ScriptArguments {
    /// A script that imports golly
    #[arg(value_name = "FILE.py")]
    pub script: PathBuf,
    /// What it starts with: a file, a library pattern's name, or - for standard input [default: no cells]
    pub pattern: Option<PathBuf>,
    #[arg(short, long, value_name = "OUT", help = format!("Save what it leaves. {}", OUTPUT_HELP))]
    pub output: Option<PathBuf>,
    /// Print the population and bounds of what it leaves, as a last line of JSON
    #[arg(long)]
    pub json: bool,
    /// The selection that it starts with
    #[arg(long, value_name = "X,Y,W,H", value_parser = parse_region, allow_hyphen_values = true)]
    pub select: Option<Bounds>,
    /// The answer to its next question. It can be given more than once
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub answer: Vec<String>,
    /// The clipboard's text, read at the start if the file exists, and written at the end [default: print it]
    #[arg(long, value_name = "FILE")]
    pub clipboard: Option<PathBuf>,
}

#[derive(Args)]
pub struct SearchArguments {
    /// Count what these patterns leave, in place of soups. A file, or - for standard input, may hold many RLEs
    #[arg(value_name = "PATTERN", conflicts_with_all = ["soups", "seed", "symmetry", "output"])]
    pub patterns: Vec<PathBuf>,
    /// How many soups to search: 1000, 1,000,000, 1e7
    #[arg(long, value_name = "N", value_parser = parse_count, allow_hyphen_values = true, required_unless_present = "patterns")]
    pub soups: Option<u64>,
    /// The start of every soup's seed. The rest is the soup's number [default: a new, random one]
    #[arg(long, value_name = "ROOT")]
    pub seed: Option<String>,
    /// One of Catagolue's symmetries, such as C2_4, D8_1 or 8x32
    #[arg(long, value_name = "NAME", default_value = "C1")]
    pub symmetry: String,
    /// Save the counts and sample soups to a haul file now and then, so that the same command can resume
    #[arg(short, long, value_name = "HAUL")]
    pub output: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct LibraryArguments {
    /// What to find, such as: p46 gun, c/5 diagonal, still life 12 cells, Gosper, xq4_153, HighLife
    pub query: Vec<String>,
    /// Print one line of JSON for each pattern
    #[arg(long)]
    pub json: bool,
    /// Add a folder or zip archive to the library
    #[arg(long, value_name = "PATH", conflicts_with_all = ["query", "json"])]
    pub add: Option<PathBuf>,
    /// Stop listing a folder or zip archive
    #[arg(long, value_name = "PATH", conflicts_with_all = ["query", "json"])]
    pub remove: Option<PathBuf>,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Goal {
    /// Advance by N generations: 1000, 1,000,000, 1e100, 10^100, 2^64+1
    #[arg(long, value_name = "N", value_parser = parse_natural, allow_hyphen_values = true)]
    pub gens: Option<BigUint>,
    /// Advance to generation N
    #[arg(long, value_name = "N", value_parser = parse_natural, allow_hyphen_values = true)]
    pub to: Option<BigUint>,
}

impl Goal {
    /// The generation to reach, for a run that begins at `start`.
    pub fn from(&self, start: &BigUint) -> Result<BigUint, Failure> {
        match &self.to {
            Some(to) if to < start => Err(Failure::GenerationPassed(start.clone())),
            Some(to) => Ok(to.clone()),
            None => Ok(start + self.gens.clone().unwrap_or_default()),
        }
    }
}
