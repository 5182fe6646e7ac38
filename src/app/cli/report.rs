//! A pattern's figures, for people or for programs.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem;
use std::time::{Duration, Instant};

use lifescope::number::grouped;
use lifescope::text::{is_printable, printable};
use lifescope::{Bounds, Engine, Pattern, Place, Rule};
use num_bigint::BigUint;
use serde::Serialize;

/// A pattern's figures. Numbers are strings, because most JSON readers would round them.
#[derive(Serialize)]
struct Report {
    rule: String,
    generation: String,
    population: String,
    bounds: Option<ReportedBounds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

#[derive(Serialize)]
struct ReportedBounds {
    x: String,
    y: String,
    width: String,
    height: String,
}

impl ReportedBounds {
    fn of(Bounds { x, y, width, height }: Bounds) -> Self {
        Self { x: x.to_string(), y: y.to_string(), width: width.to_string(), height: height.to_string() }
    }

    fn text(&self) -> String {
        let [x, y, width, height] = [&self.x, &self.y, &self.width, &self.height].map(grouped);
        format!("{width} x {height} from x = {x}, y = {y}")
    }
}

#[derive(Serialize)]
struct ReportedPlace {
    kind: &'static str,
    name: &'static str,
    bounds: ReportedBounds,
}

pub fn print_place(output: &mut impl Write, place: Place, json: bool) -> io::Result<()> {
    let place =
        ReportedPlace { kind: place.kind.id(), name: place.kind.name(), bounds: ReportedBounds::of(place.bounds) };
    match json {
        true => writeln!(output, "{}", as_json(&place)?),
        false => writeln!(output, "{:<16}{}", place.name.to_lowercase(), place.bounds.text()),
    }
}

impl Report {
    fn new(rule: String, generation: &BigUint, population: BigUint, bounds: Option<Bounds>) -> Self {
        let bounds = bounds.map(ReportedBounds::of);
        Self { rule, generation: generation.to_string(), population: population.to_string(), bounds, file: None }
    }

    fn of_run(rule: String, engine: &mut Engine) -> Self {
        let population = engine.population();
        let bounds = engine.bounds();
        Self::new(rule, engine.generation(), population, bounds)
    }

    fn print(&self, output: &mut impl Write, json: bool) -> io::Result<()> {
        if json {
            return writeln!(output, "{}", as_json(self)?);
        }
        let mut row = |label, value: &str| write_row(output, label, value);
        if let Some(file) = &self.file {
            row("file", file)?;
        }
        row("rule", &self.rule)?;
        row("generation", &grouped(&self.generation))?;
        row("population", &grouped(&self.population))?;
        row("bounds", &self.bounds.as_ref().map_or("none".into(), ReportedBounds::text))
    }
}

/// Describes a file, by name and with its comments.
pub fn print_file(pattern: &Pattern, name: String, json: bool) -> io::Result<()> {
    let report = Report::new(pattern.rule().to_string(), pattern.generation(), pattern.population(), pattern.bounds());
    Report { file: Some(name), ..report }.print(&mut io::stdout(), json)?;
    if !json {
        for (index, comment) in pattern.comments().enumerate() {
            row(if index == 0 { "comments" } else { "" }, comment)?;
        }
    }
    Ok(())
}

pub fn print_run(output: &mut impl Write, rule: &Rule, engine: &mut Engine, json: bool) -> io::Result<()> {
    Report::of_run(rule.to_string(), engine).print(output, json)
}

/// Prints a line for each of many generations, as CSV with a heading or as JSON.
pub struct SeriesPrinter {
    /// The rule as text, kept because formatting a rule takes longer than stepping a soup.
    rule: String,
    json: bool,
    /// The CSV heading, which is empty once the first line has been printed.
    heading: &'static str,
    /// The output is buffered, because writing each line by itself would take longer than stepping a small pattern.
    output: BufWriter<Stdout>,
    flushed: Instant,
}

impl SeriesPrinter {
    pub fn new(rule: &Rule, json: bool) -> Self {
        Self {
            rule: rule.to_string(),
            json,
            heading: "generation,population,x,y,width,height\n",
            output: BufWriter::new(io::stdout()),
            flushed: Instant::now(),
        }
    }

    pub fn print(&mut self, engine: &mut Engine) -> io::Result<()> {
        let report = Report::of_run(self.rule.clone(), engine);
        let heading = mem::take(&mut self.heading);
        if self.json {
            serde_json::to_writer(&mut self.output, &report)?;
            writeln!(self.output)?;
        } else {
            let bounds =
                report.bounds.map_or(",,,".into(), |it| format!("{},{},{},{}", it.x, it.y, it.width, it.height));
            writeln!(self.output, "{heading}{},{},{bounds}", report.generation, report.population)?;
        }
        if !heading.is_empty() || self.flushed.elapsed() >= Duration::from_millis(1) { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.flushed = Instant::now();
        self.output.flush()
    }
}

pub fn row(label: &str, value: &str) -> io::Result<()> {
    write_row(&mut io::stdout(), label, value)
}

fn write_row(output: &mut impl Write, label: &str, value: &str) -> io::Result<()> {
    writeln!(output, "{}", printable(&format!("{label:<12}{value}")).trim_end())
}

/// Formats a value as JSON with every unprintable character escaped. Plain JSON leaves some as they are, and a file's
/// name may hold any.
pub fn as_json(value: &impl Serialize) -> io::Result<String> {
    let mut escaped = String::new();
    for character in serde_json::to_string(value)?.chars() {
        if is_printable(character) {
            escaped.push(character);
        } else {
            escaped.extend(character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        }
    }
    Ok(escaped)
}
