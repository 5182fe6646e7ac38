//! Workspaces: a pattern with its history, camera and speed, as versioned JSON.

use std::collections::hash_map::{Entry, HashMap};
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;
use num_bigint::BigUint;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use struson::json_path;
use struson::reader::{JsonReader, JsonStreamReader};

use super::view::StoredView;
use super::{ClaimedCycle, Computed, Sample, Samples, Timeline, View};
use crate::comment::Comment;
use crate::cycle::guesses;
use crate::error::Error;
use crate::format;
use crate::geometry::Point;
use crate::locale::Message;
use crate::number::{parse_integer, parse_natural};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::text::printable;
use crate::tree::Tree;
use crate::universe::Universe;

const FORMAT: &str = "lifescope workspace";
const VERSION: u32 = 4;

/// A pattern with its history, and how it was being watched.
pub struct Workspace {
    /// The present generation.
    pub now: Pattern,
    /// The start and the edits.
    pub timeline: Timeline,
    /// The timelines whose later edits were replaced by one in the past, and can be replayed.
    pub replaced: Vec<Timeline>,
    /// The camera and the speed.
    pub view: Option<View>,
    /// What need not be computed again.
    pub computed: Computed,
}

#[derive(Deserialize)]
struct StoredHeader {
    format: String,
    version: u32,
}

/// A [`Workspace`] as its file holds it. Big numbers are decimal strings.
#[derive(Serialize, Deserialize)]
struct StoredWorkspace {
    #[serde(skip_serializing)]
    format: String,
    #[serde(skip_serializing)]
    version: u32,
    #[serde(flatten)]
    now: StoredPattern,
    #[serde(flatten)]
    view: StoredView,
    /// The cell that the window calls (0, 0), if the user has moved the origin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<[String; 2]>,
    comments: Vec<Comment>,
    #[serde(flatten)]
    timeline: StoredTimeline,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replaced: Vec<StoredTimeline>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    visited: Vec<StoredPattern>,
    /// Pairs of a generation and a population.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    chart: Vec<[String; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cycle: Option<StoredCycle>,
    /// The nodes of all the patterns, as macrocell lines. They can be large, so `read` and `write` stream them.
    #[serde(rename = "nodes", skip_serializing)]
    _nodes: IgnoredAny,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rule_files: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredTimeline {
    /// The start, and then the result of each edit.
    history: Vec<StoredPattern>,
    furthest_generation: String,
}

#[derive(Serialize, Deserialize)]
struct StoredPattern {
    rule: String,
    generation: String,
    /// A line of `nodes`, counted from 1, or 0 for no cells.
    root: usize,
    /// An index into `rule_files`, if the rule is from one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rule_file: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct StoredCycle {
    start: String,
    period: String,
}

impl StoredWorkspace {
    /// Every pattern in the file: those of [`Workspace::patterns`], and then the visited generations.
    fn patterns(&self) -> impl Iterator<Item = &StoredPattern> {
        [&self.timeline]
            .into_iter()
            .chain(&self.replaced)
            .flat_map(|it| &it.history)
            .chain([&self.now])
            .chain(&self.visited)
    }
}

impl Workspace {
    /// The extension of workspace files.
    pub const EXTENSION: &str = "lifescope";

    /// A workspace with no history before this pattern.
    pub fn of(pattern: Pattern) -> Self {
        let timeline = Timeline::starting_with(&pattern);
        Self { timeline, now: pattern, replaced: Vec::new(), view: None, computed: Computed::default() }
    }

    /// Whether the name has a workspace's extension.
    pub fn is_named_by(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(Self::EXTENSION))
    }

    /// Whether the file is a workspace, by its name or by how it starts.
    pub fn is_at(path: &Path) -> bool {
        let mut start = Vec::new();
        let is_read =
            path.is_file() && File::open(path).and_then(|file| file.take(100).read_to_end(&mut start)).is_ok();
        Self::is_named_by(path) || is_read && String::from_utf8_lossy(&start).contains(&format!("\"{FORMAT}\""))
    }

    /// Saves the workspace to a file. A failure leaves an existing file untouched.
    pub fn save(&self, path: &Path, progress: &Progress) -> Result<(), Error> {
        format::write_atomically(path, |file| self.write(file, progress)).map_err(|error| error.in_file(path.display()))
    }

    fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        [&self.timeline].into_iter().chain(&self.replaced).flat_map(Timeline::edits).chain([&self.now])
    }

    /// Writes the workspace in the latest version of the format.
    pub fn write(&self, output: impl Write, progress: &Progress) -> Result<(), Error> {
        let patterns = Vec::from_iter(self.patterns().chain(self.computed.worth_saving(&self.now.generation)));
        let mut output = BufWriter::new(output);
        write!(output, "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"nodes\": \"")?;
        let trees: Vec<&Tree> = patterns.iter().map(|pattern| &pattern.tree).collect();
        let roots = format::write_forest(&trees, self.patterns().count(), &mut EscapedLines(&mut output), progress)?;
        let rest = serde_json::to_string_pretty(&self.stored(&patterns, &roots)).map_err(io::Error::from)?;
        writeln!(output, "\",{}", rest.trim_start_matches('{'))?;
        Ok(output.flush()?)
    }

    fn stored(&self, patterns: &[&Pattern], roots: &[usize]) -> StoredWorkspace {
        let mut rule_files: Vec<&str> = patterns.iter().filter_map(|it| Some(&*it.rule.file()?.text)).collect();
        rule_files.sort_unstable();
        rule_files.dedup();
        let entry = |index: usize| StoredPattern {
            rule: patterns[index].rule.to_string(),
            generation: patterns[index].generation.to_string(),
            root: roots[index],
            rule_file: patterns[index].rule.file().and_then(|file| rule_files.binary_search(&&*file.text).ok()),
        };
        let mut entries = (0..).map(entry);
        let mut stored = |timeline: &Timeline| StoredTimeline {
            history: entries.by_ref().take(timeline.edits().len()).collect(),
            furthest_generation: timeline.end().to_string(),
        };
        let (origin, needed) = (&self.timeline.origin, self.patterns().count());
        let Computed { samples, cycle, .. } = &self.computed;
        StoredWorkspace {
            format: FORMAT.into(),
            version: VERSION,
            now: entry(needed - 1),
            view: self.view.clone().unwrap_or_default().into(),
            origin: (*origin != Point::default()).then(|| [&origin.x, &origin.y].map(ToString::to_string)),
            comments: self.now.comments.to_vec(),
            timeline: stored(&self.timeline),
            replaced: self.replaced.iter().map(stored).collect(),
            visited: (needed..roots.len()).map(entry).collect(),
            chart: samples
                .as_slice()
                .iter()
                .map(|it| [&it.generation, &it.population].map(ToString::to_string))
                .collect(),
            cycle: cycle.as_ref().map(|it| StoredCycle { start: it.start.to_string(), period: it.period.to_string() }),
            _nodes: IgnoredAny,
            rule_files: rule_files.iter().map(|&text| text.into()).collect(),
        }
    }

    /// Reads a file of any version.
    pub fn open(path: &Path, universe: &Universe, progress: &Progress) -> Result<Self, Error> {
        let read = || Self::read(File::open(path)?, universe, progress);
        read().map_err(|error| error.in_file(path.display()))
    }

    /// Reads the content of a workspace file.
    pub fn read(mut input: impl Read + Seek, universe: &Universe, progress: &Progress) -> Result<Self, Error> {
        let mut stored = parse(&mut input)?;
        let trees = match read_trees(&mut input, &stored, universe, progress) {
            // The work itself may fit without the visited generations, which can be computed again.
            Err(error) if error.is_out_of_memory() && !stored.visited.is_empty() => {
                stored.visited.clear();
                read_trees(&mut input, &stored, universe, progress)
            }
            trees => trees,
        };
        assemble(stored, trees?, universe, progress)
    }
}

/// The tree of each of the patterns, and the highest state in any of them.
fn read_trees(
    input: &mut (impl Read + Seek),
    stored: &StoredWorkspace,
    universe: &Universe,
    progress: &Progress,
) -> Result<(Vec<Tree>, u8), Error> {
    let mut json = JsonStreamReader::new(text_from_start(input)?);
    json.seek_to(&json_path!["nodes"]).map_err(unreadable)?;
    let nodes = json.next_string_reader().map_err(unreadable)?;
    let roots: Vec<usize> = stored.patterns().map(|entry| entry.root).collect();
    format::read_forest(nodes, &roots, universe.store(), progress).map_err(|error| error.in_file("\"nodes\""))
}

/// Writes the contents of a JSON string, for text in which only line ends need escapes.
struct EscapedLines<W>(W);

impl<W: Write> Write for EscapedLines<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            match part.strip_suffix(b"\n") {
                Some(line) => [line, br"\n"].iter().try_for_each(|text| self.0.write_all(text))?,
                None => self.0.write_all(part)?,
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn damaged(cause: impl ToString) -> Error {
    io::Error::new(io::ErrorKind::InvalidData, Message::composed(|| printable(&cause.to_string()))).into()
}

fn unreadable(error: impl std::error::Error) -> Error {
    damaged(message!("workspace-unreadable", error))
}

fn text_from_start(input: &mut (impl Read + Seek)) -> io::Result<BufReader<impl Read>> {
    input.rewind()?;
    Ok(BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)))
}

/// Reads everything but the nodes.
fn parse(input: &mut (impl Read + Seek)) -> Result<StoredWorkspace, Error> {
    let stored = serde_json::from_reader::<_, StoredWorkspace>(text_from_start(input)?);
    let header = match &stored {
        Ok(stored) => StoredHeader { format: stored.format.clone(), version: stored.version },
        // Another format or a later version has other fields, and its header explains the failure better.
        Err(_) => serde_json::from_reader(text_from_start(input)?).map_err(unreadable)?,
    };
    match header {
        StoredHeader { format, .. } if format != FORMAT => Err(damaged(message!("not-a-workspace"))),
        StoredHeader { version: 1..=VERSION, .. } => stored.map_err(unreadable),
        StoredHeader { version, .. } => Err(damaged(message!("workspace-too-new", version))),
    }
}

fn assemble(
    stored: StoredWorkspace,
    (trees, highest_state): (Vec<Tree>, u8),
    universe: &Universe,
    progress: &Progress,
) -> Result<Workspace, Error> {
    let comments: Arc<[Comment]> = stored.comments.clone().into();
    let claimed_period = stored.cycle.as_ref().and_then(|cycle| cycle.period.parse().ok());
    let period_guesses: Arc<[u64]> =
        claimed_period.into_iter().chain(guesses::periods_in(comments.iter().map(Comment::text))).collect();
    let template =
        Pattern { comments: comments.into(), period_guesses, ..Pattern::empty_in(universe, Rule::default()) };
    let mut patterns = Vec::new();
    let mut rules = HashMap::<_, Rule>::new();
    for (entry, tree) in stored.patterns().zip(trees) {
        // A rule file may be large, and every edit names it, so each is parsed once.
        let rule = match (rules.entry((entry.rule_file, &entry.rule)), entry.rule_file) {
            (Entry::Occupied(known), _) => known.get().clone(),
            // Before version 3, the first half of every alternating rule ran first.
            (Entry::Vacant(_), None) if stored.version < 3 => {
                Rule::built_in(&entry.rule)?.with_halves_in_written_order()
            }
            (Entry::Vacant(_), None) => Rule::built_in(&entry.rule)?,
            (Entry::Vacant(new), Some(index)) => {
                let text = stored.rule_files.get(index).ok_or_else(|| damaged(message!("rule-file-missing")))?;
                new.insert(Rule::from_file(&entry.rule, text)?).clone()
            }
        };
        let generation = parse_natural(&entry.generation).map_err(damaged)?;
        // A damaged file may have states that its rule lacks.
        let tree =
            if highest_state > rule.last_state() { tree.with_states_up_to(rule.last_state(), progress)? } else { tree };
        let mut pattern = Pattern { tree, generation, rule, ..template.clone() };
        pattern.clip(progress)?;
        patterns.push(pattern);
    }
    let visited = patterns.split_off(patterns.len() - stored.visited.len());
    let mut rest = &patterns[..];
    let mut next_timeline = |stored: &StoredTimeline| {
        let edits;
        (edits, rest) = rest.split_at(stored.history.len());
        timeline_of(edits, &stored.furthest_generation)
    };
    let mut timeline = next_timeline(&stored.timeline)?;
    let replaced = stored.replaced.iter().map(next_timeline).collect::<Result<_, _>>()?;
    let now = &patterns[patterns.len() - 1];
    if now.generation < *timeline.start() {
        return Err(damaged(message!("history-out-of-order")));
    }
    timeline.reach(&now.generation);
    let computed = computed_of(&stored, &visited, &timeline)?;
    if let Some(origin) = stored.origin {
        let [x, y] = origin.map(|along| parse_integer(&along).map_err(damaged));
        timeline.origin = Point { x: x?, y: y? };
    }
    let view = Some(stored.view.try_into().map_err(damaged)?);
    Ok(Workspace { now: following_from(&timeline, now), timeline, replaced, view, computed })
}

/// The pattern, in the orbit of the edit that it follows from, so that a cycle which either proves serves both.
fn following_from(timeline: &Timeline, pattern: &Pattern) -> Pattern {
    let edit = timeline.latest_edit(&pattern.generation);
    match edit.rule == pattern.rule {
        true => Pattern { tree: pattern.tree.in_orbit(&edit.orbit(), &pattern.generation), ..pattern.clone() },
        false => pattern.clone(),
    }
}

fn computed_of(stored: &StoredWorkspace, visited: &[Pattern], timeline: &Timeline) -> Result<Computed, Error> {
    let number = |text: &String| parse_natural(text).map_err(damaged);
    let is_on_timeline = |generation: &BigUint| (timeline.start()..=timeline.end()).contains(&generation);
    let mut samples = Samples::default();
    for [generation, population] in &stored.chart {
        let sample = Sample { generation: number(generation)?, population: number(population)? };
        if is_on_timeline(&sample.generation) {
            samples.insert(sample);
        }
    }
    let follows_an_edit = |pattern: &&Pattern| {
        let edit = timeline.latest_edit(&pattern.generation);
        is_on_timeline(&pattern.generation) && edit.generation < pattern.generation && edit.rule == pattern.rule
    };
    let cycle = match &stored.cycle {
        Some(StoredCycle { start, period }) => Some(ClaimedCycle { start: number(start)?, period: number(period)? }),
        None => None,
    };
    let visited = visited.iter().filter(follows_an_edit).map(|it| following_from(timeline, it)).collect();
    Ok(Computed { visited, samples: samples.into(), cycle })
}

fn timeline_of(history: &[Pattern], furthest_generation: &str) -> Result<Timeline, Error> {
    let [start, edits @ ..] = history else { return Err(damaged(message!("history-has-no-start"))) };
    if !history.is_sorted_by(|a, b| a.generation < b.generation) {
        return Err(damaged(message!("history-out-of-order")));
    }
    let mut timeline = Timeline::starting_with(start);
    for edit in edits {
        timeline.add_edit(edit);
    }
    timeline.reach(&parse_natural(furthest_generation).map_err(damaged)?);
    Ok(timeline)
}
