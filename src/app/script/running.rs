//! Calls that run the pattern, count its generations, and take it back to its start.

use lifescope::Error;
use num_bigint::{BigInt, BigUint};

use super::call::{Arguments, CallResult, cells_text};
use super::layer::{Layer, Start};
use super::session::{Answer, Session, answer};
use crate::document::{Action, Destination};

/// A negative exponent is a delay, which doubles up to Golly's longest.
const LEAST_EXPONENT: i32 = -4;
const LARGEST_BASE: i64 = 2_000_000_000;

impl Session<'_> {
    pub(super) fn running_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        match name {
            "evolve" => {
                let cells = self.now().blank().with_cells(arguments.cells()?)?;
                return answer(cells_text(&cells.advanced(arguments.number::<BigUint>()?)?)?);
            }
            "getgen" => return answer(self.now().generation().to_string()),
            "getstep" => return answer(self.layer().settings.step.exponent),
            "getbase" => return answer(self.layer().settings.step.base),
            "setstep" => {
                let exponent = arguments.number::<i32>()?.max(LEAST_EXPONENT);
                self.change_layer(|layer| layer.settings.step.exponent = exponent);
            }
            "setbase" => {
                let base = arguments.number::<i64>()?.clamp(2, LARGEST_BASE) as u32;
                self.change_layer(|layer| layer.settings.step.base = base);
            }
            "run" => self.run(arguments.number::<BigInt>()?.try_into().unwrap_or_default())?,
            "step" => {
                let generations = self.layer().settings.step.generations().ok_or(Error::TooLarge)?;
                self.run(generations)?;
            }
            "reset" => self.reset()?,
            "setgen" => {
                let (number, is_relative) = arguments.punctuated()?;
                let now = BigInt::from(self.now().generation().clone());
                self.set_generation(if is_relative { now + number } else { number }.try_into().unwrap_or_default())?;
            }
            _ => return Ok(None),
        }
        answer(())
    }

    /// Advances the current layer. An empty pattern stays at its generation.
    fn run(&mut self, generations: BigUint) -> CallResult<()> {
        let before = self.now();
        if before.is_empty() || generations == BigUint::ZERO {
            return Ok(());
        }
        if *before.generation() <= self.layer().start_generation {
            let start = Start {
                pattern: before,
                settings: self.layer().settings.clone(),
                selection: self.selection().ok(),
                camera: self.camera(),
            };
            self.change_layer(|layer| {
                layer.start = Some(start.clone());
                layer.start_name.clone_from(&layer.name);
            });
        }
        // A script expects to run the cells that it sees, so any edits at later generations are set aside.
        self.act(Action::DropLaterEdits)?;
        self.act(Action::Travel(Destination::By(generations.into()), None))
    }

    fn reset(&mut self) -> CallResult<()> {
        let generation = self.now().generation().clone();
        let layer = self.layer();
        let Some(start) = layer.start.clone().filter(|_| generation != layer.start_generation) else { return Ok(()) };
        self.act(Action::ReturnTo(start.pattern))?;
        self.act(Action::Select(start.selection))?;
        let Layer { name, start_name, .. } = self.layer().clone();
        if name != start_name {
            self.rename(&start_name)?;
        }
        self.change_layer(|layer| {
            layer.settings = start.settings.clone();
            layer.name.clone_from(&layer.start_name);
        });
        self.look(start.camera);
        Ok(())
    }

    fn set_generation(&mut self, generation: BigUint) -> CallResult<()> {
        let now = self.now();
        self.change_layer(|layer| {
            if *now.generation() == layer.start_generation || generation <= layer.start_generation {
                layer.start_generation.clone_from(&generation);
            }
        });
        // In another phase of the rule the cells have another past, so the history cannot be kept.
        match now.rule().phase_at(&generation) == now.phase() {
            true => self.act(Action::SetGeneration(generation)),
            false => self.act(Action::ReturnTo(now.with_generation(generation))),
        }
    }
}
