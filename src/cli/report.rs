//! A pattern's figures, for people or for programs.

use std::io::{self, Write};

use serde::Serialize;

use crate::number::grouped;
use crate::pattern::Pattern;
use crate::text::printable;

/// Numbers are strings, because most JSON readers would round them.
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

/// With a `file`, the report describes that file, by name and with its comments.
pub fn print(pattern: &Pattern, file: Option<String>, json: bool) -> io::Result<()> {
    let bounds = pattern.bounds().map(|bounds| ReportedBounds {
        x: bounds.x.to_string(),
        y: bounds.y.to_string(),
        width: bounds.width.to_string(),
        height: bounds.height.to_string(),
    });
    let report = Report {
        rule: pattern.rule().to_string(),
        generation: pattern.generation().to_string(),
        population: pattern.population().to_string(),
        bounds,
        file,
    };
    if json {
        return writeln!(io::stdout(), "{}", as_json(&report)?);
    }
    if let Some(file) = &report.file {
        row("file", file)?;
    }
    row("rule", &report.rule)?;
    row("generation", &grouped(&report.generation))?;
    row("population", &grouped(&report.population))?;
    match &report.bounds {
        Some(ReportedBounds { x, y, width, height }) => {
            let [x, y, width, height] = [x, y, width, height].map(grouped);
            row("bounds", &format!("{width} x {height} from x = {x}, y = {y}"))?;
        }
        None => row("bounds", "none")?,
    }
    if report.file.is_some() {
        for (index, comment) in pattern.comments().enumerate() {
            row(if index == 0 { "comments" } else { "" }, comment)?;
        }
    }
    Ok(())
}

pub fn row(label: &str, value: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(&format!("{label:<12}{value}")).trim_end())
}

/// JSON leaves some control characters as they are, and a file's name may hold any.
pub fn as_json(value: &impl Serialize) -> io::Result<String> {
    let escaped = |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    Ok(serde_json::to_string(value)?.chars().map(escaped).collect())
}

/// One line of a series: CSV, with a heading before the first, or JSON.
pub fn print_sample(pattern: &Pattern, is_first: bool, json: bool) -> io::Result<()> {
    if json {
        return print(pattern, None, json);
    }
    let heading = if is_first { "generation,population,x,y,width,height\n" } else { "" };
    let bounds = pattern.bounds().map_or(",,,".into(), |it| format!("{},{},{},{}", it.x, it.y, it.width, it.height));
    writeln!(io::stdout(), "{heading}{},{},{bounds}", pattern.generation(), pattern.population())
}
