//! Operations on patterns. `_core.pyi` has their types.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use lifescope::film::{self, Area, FilmOptions, Follow};
use lifescope::format;
use lifescope::render::{Colouring, Theme};
use lifescope::{
    BigInt, BigUint, Bounds, CensusEntry, Error, Format, IdentifyOptions, Message, PasteMode, Progress, Transform,
    UnitCell,
};
use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

use crate::errors::exception;
use crate::interrupt::{long, short, uninterrupted};
use crate::universe::Rule;

type Inner = lifescope::Pattern;
type Rectangle = (BigInt, BigInt, BigUint, BigUint);

/// The most cells in an array. Each takes 24 bytes, outside the memory limit.
const MOST_LISTED_CELLS: u32 = 1 << 28;

#[pyclass(frozen, module = "lifescope._core")]
pub struct Pattern {
    inner: Inner,
    /// Whether the pattern took long to make, in which case work on it is likely to take long too.
    is_large: bool,
}

impl Pattern {
    /// Makes a pattern in a way that Ctrl+C can stop. `is_long` says whether the work is expected to take long.
    pub fn made(py: Python, is_long: bool, make: impl Fn() -> Result<Inner, Error> + Sync) -> PyResult<Self> {
        let started = Instant::now();
        let inner = if is_long { long(py, &make) } else { short(py, make) }?;
        Ok(Self { inner, is_large: started.elapsed() > Duration::from_millis(5) })
    }

    fn mapped(&self, py: Python, map: impl Fn(&Inner) -> Result<Inner, Error> + Sync) -> PyResult<Self> {
        Self::made(py, self.is_large, || map(&self.inner))
    }

    pub fn changed(&self, py: Python, change: impl Fn(&mut Inner) -> Result<(), Error> + Sync) -> PyResult<Self> {
        self.mapped(py, |pattern| {
            let mut pattern = pattern.clone();
            change(&mut pattern).map(|()| pattern)
        })
    }

    fn written<T: Send>(
        &self,
        py: Python,
        write: impl Fn(&Inner, &mut Vec<u8>) -> Result<T, Error> + Sync,
    ) -> PyResult<(Vec<u8>, T)> {
        short(py, || {
            let mut bytes = Vec::new();
            write(&self.inner, &mut bytes).map(|outcome| (bytes, outcome))
        })
    }
}

fn texts(warnings: &[Message]) -> Vec<String> {
    warnings.iter().map(Message::to_string).collect()
}

fn bounds((x, y, width, height): Rectangle) -> Bounds {
    Bounds { x, y, width, height }
}

fn duration(seconds: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(seconds).map_err(|error| PyValueError::new_err(error.to_string()))
}

fn one_of<T: Copy>(choices: &[(&str, T)], chosen: &str) -> PyResult<T> {
    choices.iter().find(|(id, _)| *id == chosen).map(|&(_, value)| value).ok_or_else(|| {
        let ids = Vec::from_iter(choices.iter().map(|&(id, _)| id)).join(", ");
        PyValueError::new_err(format!("expected one of {ids}, not {chosen:?}"))
    })
}

#[pymethods]
impl Pattern {
    fn rule(&self) -> Rule {
        Rule(self.inner.rule().clone())
    }

    fn generation(&self) -> BigUint {
        self.inner.generation().clone()
    }

    fn population(&self, py: Python) -> BigUint {
        uninterrupted(py, || self.inner.population())
    }

    fn bounds(&self, py: Python) -> Option<Rectangle> {
        uninterrupted(py, || self.inner.bounds().map(|Bounds { x, y, width, height }| (x, y, width, height)))
    }

    fn warnings(&self) -> Vec<String> {
        texts(self.inner.warnings())
    }

    fn comments(&self) -> Vec<&str> {
        self.inner.comments().collect()
    }

    fn cell(&self, x: BigInt, y: BigInt) -> u8 {
        self.inner.cell(x, y)
    }

    fn equals(&self, other: &Self) -> bool {
        self.inner == other.inner
    }

    fn digest(&self, py: Python) -> u64 {
        let mut hasher = DefaultHasher::new();
        uninterrupted(py, || self.inner.hash(&mut hasher));
        hasher.finish()
    }

    fn advanced(&self, py: Python, generations: BigUint) -> PyResult<Self> {
        self.changed(py, |pattern| pattern.advance(generations.clone()))
    }

    fn stages(&self, generations: BigUint, seconds: f64) -> PyResult<Stages> {
        self.inner.stages(generations, duration(seconds)?).map(|stages| Stages(stages.into())).map_err(exception)
    }

    fn earlier(&self, py: Python, generations: BigUint) -> PyResult<Self> {
        self.mapped(py, |it| it.earlier(generations.clone()))
    }

    fn places(&self, py: Python, since: Option<&Self>) -> PyResult<Vec<(&'static str, Rectangle)>> {
        let places = long(py, || since.map_or_else(|| self.inner.places(), |it| self.inner.places_since(&it.inner)))?;
        let described = |place: lifescope::Place| {
            let Bounds { x, y, width, height } = place.bounds;
            (place.kind.id(), (x, y, width, height))
        };
        Ok(places.into_iter().map(described).collect())
    }

    fn first_repetition(&self, py: Python, area: Rectangle) -> PyResult<Option<(usize, BigUint, BigUint, bool)>> {
        let found = long(py, || self.inner.first_repetition(&bounds(area.clone())))?;
        Ok(found.map(|it| (it.period, it.start, it.end, it.has_changed)))
    }

    fn pasted(&self, py: Python, other: &Self, mode: &str) -> PyResult<Self> {
        let modes =
            [("or", PasteMode::Or), ("copy", PasteMode::Copy), ("xor", PasteMode::Xor), ("and", PasteMode::And)];
        let mode = one_of(&modes, mode)?;
        self.mapped(py, |it| match other.inner.bounds() {
            Some(frame) => it.pasted(&other.inner.cutout(&frame)?.fitted_to(it, &frame.corner())?, mode),
            None => Ok(it.clone()),
        })
    }

    fn union(&self, py: Python, other: &Self) -> PyResult<Self> {
        self.mapped(py, |it| it.union(&other.inner))
    }

    fn intersection(&self, py: Python, other: &Self) -> PyResult<Self> {
        self.mapped(py, |it| it.intersection(&other.inner))
    }

    fn difference(&self, py: Python, other: &Self) -> PyResult<Self> {
        self.mapped(py, |it| it.difference(&other.inner))
    }

    fn symmetric_difference(&self, py: Python, other: &Self) -> PyResult<Self> {
        self.mapped(py, |it| it.symmetric_difference(&other.inner))
    }

    fn translated(&self, py: Python, x: BigInt, y: BigInt) -> PyResult<Self> {
        self.mapped(py, |it| it.translated(x.clone(), y.clone()))
    }

    /// `index` is a place in `Transform::ALL`.
    fn transformed(&self, py: Python, index: usize) -> PyResult<Self> {
        self.mapped(py, |it| it.transformed(Transform::ALL[index % 8]))
    }

    fn at_origin(&self, py: Python) -> PyResult<Self> {
        self.mapped(py, Inner::at_origin)
    }

    fn centred(&self, py: Python) -> PyResult<Self> {
        Self::made(py, false, || self.inner.centred())
    }

    fn canonical(&self, py: Python) -> PyResult<Self> {
        self.mapped(py, Inner::canonical)
    }

    fn cropped(&self, py: Python, area: Rectangle) -> PyResult<Self> {
        self.mapped(py, |it| it.cropped(&bounds(area.clone())))
    }

    fn filled(&self, py: Python, area: Rectangle, state: u8) -> PyResult<Self> {
        self.mapped(py, |it| it.filled(&bounds(area.clone()), state))
    }

    fn matches(&self, py: Python, live: &Self, dead: &Self) -> PyResult<Self> {
        self.mapped(py, |it| it.matches(&live.inner, &dead.inner))
    }

    fn replaced(&self, py: Python, replacements: Vec<[PyRef<Self>; 3]>) -> PyResult<Self> {
        let replacements = Vec::from_iter(replacements.iter().map(|parts| parts.each_ref().map(|part| &part.inner)));
        self.mapped(py, |it| it.replaced_all(&replacements))
    }

    fn convolved(&self, py: Python, stamp: &Self) -> PyResult<Self> {
        self.mapped(py, |it| it.convolved(&stamp.inner))
    }

    fn metafied(
        &self,
        py: Python,
        cell: Option<(PyRef<Self>, PyRef<Self>, BigUint)>,
        margin: Option<BigUint>,
    ) -> PyResult<Self> {
        let cell = cell.map(|(dark, lit, side)| (dark.inner.clone(), lit.inner.clone(), side));
        self.mapped(py, |it| {
            let cell = match &cell {
                Some((dark, lit, side)) => UnitCell::new(dark, lit, side, None)?,
                None => UnitCell::of_life(it.universe())?,
            };
            it.metafied_with(&cell, margin.clone().unwrap_or(UnitCell::USUAL_MARGIN.into()))
        })
    }

    fn with_cells(&self, py: Python, cells: Vec<(BigInt, BigInt, u8)>) -> PyResult<Self> {
        self.mapped(py, |it| it.with_cells(cells.iter().cloned()))
    }

    /// `cells` holds x, y and the state of each, as little-endian 64-bit integers.
    fn with_packed_cells(&self, py: Python, cells: &[u8]) -> PyResult<Self> {
        let cells = || cells.as_chunks::<8>().0.as_chunks::<3>().0.iter().map(|cell| cell.map(i64::from_le_bytes));
        if let Some([.., state]) = cells().find(|[.., state]| u8::try_from(*state).is_err()) {
            return Err(PyValueError::new_err(format!("the rule has no state {state}")));
        }
        self.mapped(py, |it| it.with_cells(cells().map(|[x, y, state]| (x, y, state as u8))))
    }

    /// The live cells, in the form that `with_packed_cells` takes, or else without their states.
    fn packed_cells<'py>(&self, py: Python<'py>, with_states: bool) -> PyResult<Bound<'py, PyByteArray>> {
        let count = u32::try_from(self.population(py)).ok().filter(|&count| count <= MOST_LISTED_CELLS);
        let count =
            count.ok_or_else(|| PyValueError::new_err("an array holds at most 2^28 cells; crop the pattern first"))?;
        let size = if with_states { 24 } else { 16 };
        PyByteArray::new_with(py, size * count as usize, |bytes| {
            let cells = self.inner.cells_i64();
            let mut cells =
                cells.ok_or_else(|| PyOverflowError::new_err("a coordinate is too large for an array; use cells()"))?;
            for part in bytes.chunks_mut(size << 17) {
                uninterrupted(py, || {
                    for (slot, (x, y, state)) in part.chunks_exact_mut(size).zip(&mut cells) {
                        slot.copy_from_slice(&[x, y, state.into()].map(i64::to_le_bytes).as_flattened()[..size]);
                    }
                });
                py.check_signals()?;
            }
            Ok(())
        })
    }

    fn with_rows(&self, py: Python, states: Cow<[u8]>, width: usize) -> PyResult<Self> {
        Self::made(py, states.len() > 1 << 22, || self.inner.with_rows(&states, width))
    }

    /// `cells` holds the x and y of each, as little-endian 64-bit integers.
    fn states_at(&self, py: Python, cells: &[u8]) -> Vec<u8> {
        let cells = cells.as_chunks::<8>().0.as_chunks::<2>().0.iter().map(|cell| cell.map(i64::from_le_bytes));
        uninterrupted(py, || self.inner.states_at(cells))
    }

    /// The period and displacement, if it repeats as it stands within this many generations.
    fn cycle_within(&self, py: Python, longest: u64) -> PyResult<Option<(BigUint, (BigInt, BigInt))>> {
        let found = short(py, || self.inner.cycle_within(longest)?.map(|cycle| cycle.of_cells()).transpose())?;
        Ok(found.map(|(period, by)| (period, (by.x, by.y))))
    }

    fn apgcode_within(&self, py: Python, longest: u64) -> PyResult<Option<String>> {
        short(py, || self.inner.cycle_within(longest)?.map_or(Ok(None), |cycle| cycle.apgcode()))
    }

    fn wechsler(&self, py: Python) -> Option<String> {
        uninterrupted(py, || self.inner.wechsler())
    }

    fn is_subset(&self, py: Python, other: &Self) -> PyResult<bool> {
        short(py, || self.inner.is_subset(&other.inner))
    }

    fn is_empty(&self) -> bool {
        self.inner.is_empty()
    }

    fn cells(&self) -> Cells {
        Cells(Box::new(self.inner.cells()))
    }

    fn components(&self, py: Python, halo: &Self) -> PyResult<Vec<Self>> {
        let parts = short(py, || self.inner.components_by(&halo.inner))?;
        Ok(parts.into_iter().map(|inner| Self { inner, is_large: false }).collect())
    }

    fn identify<'py>(
        &self,
        py: Python<'py>,
        seconds: Option<f64>,
        period: Option<BigUint>,
        effort: u32,
    ) -> PyResult<Bound<'py, PyDict>> {
        let mut search = IdentifyOptions::new();
        if let Some(seconds) = seconds {
            search = search.time_limit(duration(seconds)?);
        }
        for _ in 0..effort {
            search = search.harder().unwrap_or(search);
        }
        if let Some(period) = period {
            search = search.period(period);
        }
        let found = long(py, || self.inner.identify_with(&search, &Progress::current()))?;
        let facts = PyDict::new(py);
        facts.set_item("kind", found.kind.id())?;
        facts.set_item("speed", found.speed())?;
        facts.set_item("name", found.name)?;
        facts.set_item("period", found.period)?;
        facts.set_item("displacement", found.displacement)?;
        facts.set_item("start", found.start)?;
        facts.set_item("heat", found.heat)?;
        facts.set_item("apgcode", found.apgcode)?;
        facts.set_item("settles", found.settles)?;
        facts.set_item("rule_range", found.rule_range.map(|it| (it.least.to_string(), it.greatest.to_string())))?;
        let entries = |entries: Vec<CensusEntry>| {
            Vec::from_iter(entries.into_iter().map(|it| (it.count, it.name.to_string(), it.apgcode)))
        };
        facts.set_item("census", entries(found.census))?;
        facts.set_item(
            "source",
            found.source.map(|it| (it.period, it.displacement, entries(it.output), it.output_period)),
        )?;
        facts.set_item("mod", found.modulus)?;
        facts.set_item("volatility", found.volatility)?;
        facts.set_item("strict_volatility", found.strict_volatility)?;
        facts.set_item("cell_periods", found.cell_periods)?;
        facts.set_item("growth", found.growth.map(|it| (it.cells, it.generations)))?;
        facts.set_item("note", found.note.map(|it| it.to_string()))?;
        Ok(facts)
    }

    fn rle(&self, py: Python) -> PyResult<(Vec<u8>, Vec<String>)> {
        self.written(py, |it, bytes| Ok(texts(&it.write(bytes, Format::Rle)?)))
    }

    /// RLE with no comments, and with a position and generation only where they change the future.
    fn bare_rle(&self, py: Python) -> PyResult<Vec<u8>> {
        let write_whole = |it: Inner, bytes: &mut Vec<u8>| {
            let phase = it.phase();
            it.with_comments([]).with_generation(phase).write(bytes, Format::Rle).map(drop)
        };
        let write = |it: &Inner, bytes: &mut Vec<u8>| match it.rule().grid() {
            Some(_) => write_whole(it.clone(), bytes),
            // The rule's name alone may mean another file, or none, where the text is read.
            None if it.rule().file().is_some() => write_whole(it.at_origin()?, bytes),
            None => {
                let frame = it.bounds().unwrap_or(Bounds::new(0, 0, 1u8, 1u8));
                format::write_copy(it, &frame, &it.rule().to_string(), bytes)
            }
        };
        Ok(self.written(py, write)?.0)
    }

    fn pickled(&self, py: Python) -> PyResult<Vec<u8>> {
        Ok(self.written(py, |it, bytes| it.write_with_rule_file(bytes))?.0)
    }

    fn png(&self, py: Python, size: Option<[u16; 2]>) -> PyResult<Vec<u8>> {
        Ok(self.written(py, |it, bytes| it.write_png(bytes, size))?.0)
    }

    fn save(&self, py: Python, path: PathBuf) -> PyResult<Vec<String>> {
        let save = || Ok(texts(&self.inner.save(&path)?));
        // Short work may be started twice, which does no harm only to an ordinary file.
        let is_ordinary = path.metadata().map_or(true, |file| file.is_file());
        if is_ordinary && !self.is_large { short(py, save) } else { long(py, save) }
    }

    fn save_picture(&self, py: Python, path: PathBuf, options: PictureOptions, since: Option<&Self>) -> PyResult<()> {
        let PictureOptions { size, region, theme, colours, angle, frames, step, fps, follow, grid_lines, tour, labels } =
            options;
        let options = FilmOptions {
            area: if tour {
                Area::Tour(None)
            } else {
                region.map_or(Area::Whole, |region| Area::Region(bounds(region)))
            },
            size,
            theme: one_of(&Theme::all().map(|(it, _)| (it.id(), it)), &theme)?,
            colouring: one_of(&Colouring::all().map(|(it, _)| (it.id(), it)), &colours)?,
            since: since.map(|it| it.inner.clone()),
            angle,
            frames,
            step,
            frames_a_second: fps,
            follow: if follow { Follow::Pattern } else { Follow::Still },
            has_grid_lines: grid_lines,
            hides_labels: !labels,
            ..FilmOptions::default()
        };
        long(py, || film::save(&self.inner, &BigUint::ZERO, &options, &path, &Progress::current()).map(drop))
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct PictureOptions {
    size: Option<[u16; 2]>,
    region: Option<Rectangle>,
    theme: String,
    colours: String,
    angle: f64,
    frames: Option<u16>,
    step: Option<BigUint>,
    fps: Option<u8>,
    follow: bool,
    grid_lines: bool,
    tour: bool,
    labels: bool,
}

#[pyclass(module = "lifescope._core")]
struct Cells(Box<dyn Iterator<Item = (BigInt, BigInt, u8)> + Send + Sync>);

#[pymethods]
impl Cells {
    fn __iter__(own: PyRef<Self>) -> PyRef<Self> {
        own
    }

    fn __next__(&mut self) -> Option<(BigInt, BigInt, u8)> {
        self.0.next()
    }
}

/// The iterator over the stages of a jump. The mutex is never locked. It only lets Python share the object among
/// threads.
#[pyclass(module = "lifescope._core")]
struct Stages(Mutex<lifescope::Stages>);

#[pymethods]
impl Stages {
    fn __iter__(own: PyRef<Self>) -> PyRef<Self> {
        own
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Pattern>> {
        let stages = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        Ok(long(py, || stages.next().transpose())?.map(|inner| Pattern { inner, is_large: true }))
    }
}
