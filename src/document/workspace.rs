//! Workspaces: a pattern with its history, camera and speed, as versioned JSON.

use std::collections::hash_map::{Entry, HashMap};
use std::fs::{self, File};
use std::io::{BufWriter, Read, Write};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Outcome, Refusal, Speed, Timeline};
use crate::error::Error;
use crate::format::{self, Comment};
use crate::geometry::Point;
use crate::number::{parse_integer, parse_natural};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::Camera;
use crate::rule::{Rule, States};
use crate::tree::{Store, Tree};

const FORMAT: &str = "lifescope workspace";
/// Version 1 has two-state rules only, and is still written for those.
const VERSION: u32 = 2;

/// How a pattern is being looked at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub camera: Camera,
    pub speed: Speed,
}

pub struct Workspace {
    pub now: Pattern,
    pub timeline: Timeline,
    pub view: Option<View>,
}

#[derive(Deserialize)]
struct Identity {
    format: String,
    version: u32,
}

/// Big numbers are decimal strings.
#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u32,
    #[serde(flatten)]
    now: Moment,
    camera: StoredCamera,
    speed: Speed,
    comments: Vec<Comment>,
    /// The start, and then the result of each edit.
    history: Vec<Moment>,
    furthest_generation: String,
    /// The nodes of all the moments, as macrocell lines.
    nodes: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rule_files: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Moment {
    rule: String,
    generation: String,
    /// A line of `nodes`, counted from 1, or 0 for no cells.
    root: usize,
    /// A place in `rule_files`, if the rule is from one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rule_file: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct StoredCamera {
    x: String,
    y: String,
    fraction: [f64; 2],
    zoom: f64,
}

impl Workspace {
    pub const EXTENSION: &str = "lifescope";

    pub fn of(pattern: Pattern) -> Self {
        Self { timeline: Timeline::starting_with(&pattern), now: pattern, view: None }
    }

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

    pub fn save(&self, path: &Path, progress: &Progress) -> Result<(), Error> {
        let patterns: Vec<&Pattern> = self.timeline.edits().chain([&self.now]).collect();
        let (nodes, roots) = format::write_forest(patterns.iter().map(|pattern| &pattern.tree), progress)?;
        let mut rule_files: Vec<&str> = patterns.iter().filter_map(|it| Some(&*it.rule.file()?.text)).collect();
        rule_files.sort_unstable();
        rule_files.dedup();
        let moment = |index: usize| Moment {
            rule: patterns[index].rule.to_string(),
            generation: patterns[index].generation.to_string(),
            root: roots[index],
            rule_file: patterns[index].rule.file().and_then(|file| rule_files.binary_search(&&*file.text).ok()),
        };
        let View { camera, speed } = self.view.clone().unwrap_or_default();
        let (cell, fraction) = camera.centre();
        let stored = Stored {
            format: FORMAT.into(),
            version: if patterns.iter().all(|pattern| pattern.rule.states == States::Two) { 1 } else { VERSION },
            now: moment(patterns.len() - 1),
            camera: StoredCamera { x: cell.x.to_string(), y: cell.y.to_string(), fraction, zoom: camera.zoom() },
            speed,
            comments: self.now.comments.to_vec(),
            history: (0..patterns.len() - 1).map(moment).collect(),
            furthest_generation: self.timeline.end().to_string(),
            nodes,
            rule_files: rule_files.iter().map(|&text| text.into()).collect(),
        };
        let write = |file: &File| {
            let mut output = BufWriter::new(file);
            serde_json::to_writer_pretty(&mut output, &stored).map_err(std::io::Error::from)?;
            Ok(writeln!(output).and_then(|()| output.flush())?)
        };
        format::write_atomically(path, write).map_err(|error| error.in_file(path.display()))
    }

    pub fn open(path: &Path, store: &Arc<Store>, progress: &Progress) -> Outcome<Self> {
        let damaged = |cause: String| Refusal::BadWorkspace { name: path.display().to_string(), cause };
        let bytes = fs::read(path).map_err(|error| Error::from(error).in_file(path.display()))?;
        let stored = parse(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes)).map_err(damaged)?;
        let roots: Vec<usize> = stored.history.iter().chain([&stored.now]).map(|moment| moment.root).collect();
        let trees = format::read_forest(&stored.nodes, &roots, store, progress);
        let trees = trees.map_err(|error| error.in_file(format!("{}: \"nodes\"", path.display())))?;
        assemble(stored, trees).map_err(|cause| damaged(cause.to_string()))
    }
}

fn parse(bytes: &[u8]) -> Result<Stored, String> {
    let unreadable = |error: serde_json::Error| format!("not a readable workspace: {error}");
    match serde_json::from_slice(bytes).map_err(unreadable)? {
        Identity { format, .. } if format != FORMAT => Err("not a workspace".into()),
        Identity { version: 1..=VERSION, .. } => serde_json::from_slice(bytes).map_err(unreadable),
        Identity { version, .. } => Err(format!("a version {version} workspace needs a newer lifescope")),
    }
}

fn assemble(stored: Stored, trees: Vec<Tree>) -> Result<Workspace, Box<dyn std::error::Error>> {
    let comments: Arc<[Comment]> = stored.comments.into();
    let (mut patterns, mut rules) = (Vec::new(), HashMap::<_, Rule>::new());
    for (moment, tree) in stored.history.iter().chain([&stored.now]).zip(trees) {
        // A rule file may be large, and every edit names it.
        let rule = match (rules.entry((moment.rule_file, &moment.rule)), moment.rule_file) {
            (Entry::Occupied(known), _) => known.get().clone(),
            (Entry::Vacant(_), None) => moment.rule.parse()?,
            (Entry::Vacant(new), Some(place)) => {
                let text = stored.rule_files.get(place).ok_or("a rule file is missing")?;
                new.insert(Rule::from_file(&moment.rule, text)?).clone()
            }
        };
        let generation = parse_natural(&moment.generation)?;
        // A damaged file may have states that its rule lacks.
        let tree = tree.map_states(|state| state.min(rule.last_state()), &Progress::new())?;
        let mut pattern = Pattern { tree, rule, generation, comments: Arc::clone(&comments) };
        pattern.clip(&Progress::new())?;
        patterns.push(pattern);
    }
    let [start, edits @ .., now] = &patterns[..] else { return Err("its history has no start".into()) };
    if !patterns[..=edits.len()].is_sorted_by(|a, b| a.generation < b.generation) || now.generation < start.generation {
        return Err("its history is out of order".into());
    }
    let mut timeline = edits.iter().fold(Timeline::starting_with(start), |timeline, edit| timeline.with_edit(edit));
    timeline.reach(&parse_natural(&stored.furthest_generation)?);
    timeline.reach(&now.generation);
    let StoredCamera { x, y, fraction, zoom } = stored.camera;
    let camera = Camera::new(&Point { x: parse_integer(&x)?, y: parse_integer(&y)? }, fraction, zoom);
    Ok(Workspace { now: now.clone(), timeline, view: Some(View { camera, speed: stored.speed.nearest_allowed() }) })
}
