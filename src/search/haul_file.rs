//! A haul as apgsearch keeps it in a local log, with one more line, from which a search can go on.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::census::SettledSoup;
use super::growth_codes::md5_in_hex;
use super::haul::{Find, Haul};
use crate::error::{Error, Result};
use crate::format::write_atomically;
use crate::rule::Rule;

const VERSION: u32 = 1;
const CODE_PREFIXES: [&str; 12] =
    ["xs", "xp", "xq", "yl", "ov_s", "ov_p", "ov_q", "zz_", "PATHOLOGICAL", "methuselah_", "messless_", "megasized_"];

/// The JSON on the `@LIFESCOPE` line: what a search needs to resume, beyond what apgsearch records.
#[derive(Serialize, Deserialize)]
struct ResumeRecord {
    version: u32,
    /// The rule in Golly's notation, because Catagolue's name for a rule can be ambiguous.
    rule: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rule_file: Option<String>,
    unsettled: u64,
    /// The long-lived soups, each as its number and a generation by which it had settled.
    long_lived: Vec<[u64; 2]>,
}

impl Haul {
    /// Writes the text of a haul file.
    pub fn write(&self, output: impl Write) -> Result<()> {
        let record = ResumeRecord {
            version: VERSION,
            rule: self.rule.to_string(),
            rule_file: self.rule.file().map(|file| file.text.to_string()),
            unsettled: self.unsettled,
            long_lived: self.long_lived.iter().map(|settled| [settled.soup, settled.by.0]).collect(),
        };
        // Programs that read hauls find the sections by `@`, so any in the record is written as a JSON escape.
        let record = serde_json::json!(record).to_string().replace('@', "\\u0040");
        let mut output = BufWriter::new(output);
        writeln!(output, "testing\n@VERSION lifescope-{}\n@LIFESCOPE {record}", env!("CARGO_PKG_VERSION"))?;
        writeln!(output, "@MD5 {}\n@ROOT {}", md5_in_hex(&self.root), self.root)?;
        writeln!(output, "@RULE {}\n@SYMMETRY {}", self.rule.as_catagolue(), self.symmetry)?;
        writeln!(output, "@NUM_SOUPS {}\n@NUM_OBJECTS {}\n\n@CENSUS TABLE", self.soups, self.objects())?;
        for find in &self.finds {
            writeln!(output, "{} {}", find.code, find.count)?;
        }
        writeln!(output, "\n@SAMPLE_SOUPIDS")?;
        for find in &self.finds {
            writeln!(output, "{} {}", find.code, Vec::from_iter(find.samples.iter().map(u64::to_string)).join(" "))?;
        }
        Ok(output.flush()?)
    }

    /// Writes a haul file, from which [`SoupSearch::resume`](crate::SoupSearch::resume) can go on. A failure leaves an
    /// existing file untouched.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        write_atomically(path, |file| self.write(file)).map_err(|error| error.in_file(path.display()))
    }

    /// Reads a haul file. The result lacks the objects' names and the exact lifespans, which the file does not hold.
    pub(super) fn open(path: &Path) -> Result<Self> {
        let text = std::fs::read(path).map_err(|error| Error::from(error).in_file(path.display()))?;
        let haul = str::from_utf8(&text).ok().and_then(parse);
        let refusal = || io::Error::new(io::ErrorKind::InvalidData, message!("not-a-haul-to-resume"));
        haul.ok_or_else(|| Error::from(refusal()).in_file(path.display()))
    }
}

fn parse(text: &str) -> Option<Haul> {
    let (header, tables) = text.split_once("@CENSUS TABLE")?;
    let (counts, samples) = tables.split_once("@SAMPLE_SOUPIDS")?;
    let header: HashMap<&str, &str> =
        header.lines().filter_map(|line| line.strip_prefix('@')?.split_once(' ')).collect();
    let record =
        serde_json::from_str::<ResumeRecord>(header.get("LIFESCOPE")?).ok().filter(|it| it.version == VERSION)?;
    let rule =
        record.rule_file.map_or_else(|| Rule::built_in(&record.rule), |text| Rule::from_file(&record.rule, &text));
    let (counts, samples) = (Vec::from_iter(counts.trim().lines()), Vec::from_iter(samples.trim().lines()));
    let find = |(counted, sampled): (&&str, &&str)| {
        let (code, count) = counted.split_once(' ')?;
        let samples = sampled.strip_prefix(code)?.strip_prefix(' ')?.split(' ').map(|number| number.parse().ok());
        let is_code = CODE_PREFIXES.iter().any(|prefix| code.starts_with(prefix))
            && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let count = count.parse().ok()?;
        let samples = samples.collect::<Option<_>>()?;
        is_code.then(|| Find { code: code.into(), name: String::new(), count, samples, has_title: false })
    };
    let finds: Vec<Find> = counts.iter().zip(&samples).map(find).collect::<Option<_>>()?;
    let objects = finds.iter().try_fold(0u64, |sum, find| sum.checked_add(find.count))?;
    let is_whole =
        counts.len() == samples.len() && text.ends_with('\n') && header.get("NUM_OBJECTS")?.parse() == Ok(objects);
    let long_lived = record.long_lived.iter().map(|&[soup, by]| SettledSoup { by: Reverse(by), soup });
    is_whole.then_some(Haul {
        rule: rule.ok()?,
        root: header.get("ROOT")?.to_string(),
        symmetry: header.get("SYMMETRY")?.to_string(),
        soups: header.get("NUM_SOUPS")?.parse().ok()?,
        finds,
        longest_lived: Vec::new(),
        long_lived: long_lived.collect(),
        unsettled: record.unsettled,
    })
}
