//! `lifescope render`.

use std::io::{self, Write};

use lifescope::film::{self, Area, FilmOptions, Follow, ImageFormat};
use lifescope::render::Colouring;
use lifescope::{Options, format};

use super::arguments::{RenderArguments, exit_with_usage_error};
use super::failure::{Failure, ignore_closed_pipe, print_message};
use super::files::load;
use super::terminal;

pub fn run(options: &Options, render: RenderArguments) -> Result<(), Failure> {
    let RenderArguments {
        pattern,
        output,
        gens,
        size,
        region,
        theme,
        colours,
        since,
        angle,
        frames,
        step,
        fps,
        follow,
        grid_lines,
        shapes,
        sequence,
        tour,
        no_labels,
    } = render;
    if ImageFormat::of(&output)? == ImageFormat::Png
        && !sequence
        && (frames.is_some() || fps.is_some() || follow.is_some())
    {
        exit_with_usage_error("--frames, --fps and --follow need a name that ends in .gif or .mp4, or --sequence");
    }
    if sequence && ImageFormat::of(&output)? != ImageFormat::Png {
        exit_with_usage_error("--sequence needs a name that ends in .png");
    }
    if since.is_some() && colours != Colouring::Activity {
        exit_with_usage_error("--since needs --colours activity");
    }
    format::check_writable(&output).map_err(|error| error.in_file(output.display()))?;
    let follow = follow.map_or(Follow::Still, |velocity| velocity.map_or(Follow::Pattern, Follow::At));
    let area = if tour { Area::Tour(None) } else { region.map_or(Area::Whole, Area::Region) };
    let mut film_options = FilmOptions {
        area,
        size,
        theme,
        colouring: colours,
        since: None,
        angle,
        frames,
        step,
        frames_a_second: fps,
        follow,
        has_grid_lines: grid_lines,
        has_shapes: shapes,
        is_sequence: sequence,
        hides_labels: no_labels,
    };
    let pattern = load(options, &pattern)?;
    let progress = terminal::cancel_on_interrupt();
    if colours.lookback() > 0 && pattern.rule().state_count() > 2 {
        print_message("warning", "--colours is for two-state rules, and this rule has its own");
    }
    let film = || {
        film_options.since = since.map(|since| progress.child().watch(|| pattern.advanced(since))).transpose()?;
        film::save(&pattern, &gens, &film_options, &output, &progress)
    };
    let saved = terminal::with_progress_bar(&progress, pattern.universe(), film)?;
    let first = if sequence { film::numbered(&output, 1) } else { output };
    // The files are in place, so the command has not failed.
    if let Err(error) = ignore_closed_pipe(writeln!(io::stdout(), "{}: {saved}", first.display())) {
        print_message("warning", Failure::Output(error));
    }
    Ok(())
}
