//! Loading a command's PATTERN argument and saving to its OUT. For both, `-` is a standard stream.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use lifescope::format::{self, Parts};
use lifescope::workspace::Workspace;
use lifescope::{Error, Format, Options, Pattern, Progress, Rule};

use super::failure::{Failure, ignore_closed_pipe, print_message};

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn load(options: &Options, input: &Path) -> Result<Pattern, Error> {
    let (name, loaded) = if is_standard_stream(input) {
        let name = "standard input";
        (name.into(), options.load(|loader| loader.read(io::stdin().lock())).map_err(|error| error.in_file(name))?)
    } else if Workspace::is_at(input) {
        let mut pattern = options.load(|loader| Workspace::open(input, loader.universe, loader.progress))?.now;
        options.apply_rule(&mut pattern)?;
        return Ok(pattern);
    } else {
        (input.display().to_string(), options.load(|loader| lifescope::library::open(loader, input))?)
    };
    for warning in loaded.pattern.warnings() {
        print_message("warning", format!("{name}: {warning}"));
    }
    Ok(loaded.pattern)
}

/// Says where in its input a pattern is.
type Place<'a> = &'a dyn Fn() -> String;

/// Passes each pattern of an input to `take`, with a way to say where it is. Standard input and RLE files may hold many.
pub fn for_each_in(
    options: &Options,
    input: &Path,
    take: &mut dyn FnMut(Pattern, Place) -> Result<(), Error>,
) -> Result<(), Error> {
    let name = if is_standard_stream(input) { "standard input".into() } else { input.display().to_string() };
    let is_text = [".rle", ".txt"].iter().any(|end| name.to_lowercase().trim_end_matches(".gz").ends_with(end));
    let stream: Box<dyn Read> = match File::open(input) {
        _ if is_standard_stream(input) => Box::new(io::stdin().lock()),
        Ok(file) if is_text => Box::new(file),
        _ => return take(load(options, input)?, &|| name.clone()),
    };
    options.load(|loader| {
        let (loader, named) = (loader.for_file(input), |error: Error| error.in_file(&name));
        for part in Parts::new(stream, loader.progress).map_err(named)? {
            let part = part.map_err(named)?;
            take(loader.read_part(&part).map_err(named)?.pattern, &|| {
                format!("{name}: line {}", part.lines_before + 1)
            })?;
        }
        Ok(())
    })
}

pub fn check_output(output: &Path) -> Result<(), Error> {
    if is_standard_stream(output) {
        return Ok(());
    }
    format::choose(output).and_then(|_| format::check_writable(output)).map_err(|error| error.in_file(output.display()))
}

pub fn check_output_holds(output: &Path, rule: &Rule) -> Result<(), Error> {
    if is_standard_stream(output) {
        return Ok(());
    }
    let outcome = format::choose(output).and_then(|(format, _)| format::check_rule(format, rule));
    outcome.map_err(|error| error.in_file(output.display()))
}

pub fn save(pattern: &Pattern, output: &Path, progress: &Progress) -> Result<(), Failure> {
    if !is_standard_stream(output) {
        if let Some(warning) = format::save(pattern, output, progress)? {
            print_message("warning", warning);
        }
        return Ok(());
    }
    match format::write(pattern, Format::Rle, io::stdout().lock(), progress) {
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            print_message("warning", "standard output was closed before the whole pattern was written");
            Ok(())
        }
        Err(Error::Io(error)) => Err(Failure::Output(error)),
        Err(error) => Err(error.into()),
        Ok(warning) => {
            if let Some(warning) = warning {
                print_message("warning", warning);
            }
            Ok(())
        }
    }
}

/// Loads each input and passes it to `report`, with an empty line between reports if `is_spaced`. An input that cannot
/// be read gets an error message, and the others are still reported.
pub fn for_each_pattern(
    options: &Options,
    inputs: &[PathBuf],
    is_spaced: bool,
    mut report: impl FnMut(&Pattern, &Path) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut failed = 0;
    for (index, input) in inputs.iter().enumerate() {
        match load(options, input) {
            Ok(pattern) => {
                if index > failed && is_spaced {
                    ignore_closed_pipe(writeln!(io::stdout()))?;
                }
                report(&pattern, input)?;
            }
            Err(error) if inputs.len() == 1 => return Err(error.into()),
            Err(error) => {
                print_message("error", error);
                failed += 1;
            }
        }
    }
    if failed > 0 { Err(Failure::Unreadable { failed, given: inputs.len() }) } else { Ok(()) }
}
