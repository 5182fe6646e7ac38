//! The colours and the speed that a script asks for, in our own terms.

use num_bigint::BigUint;
use num_traits::One;

use crate::render::{Colouring, Rgb, StateColours, Theme};
use crate::viewer::{Rate, Script, Shot};
use crate::workspace::Speed;

/// How a script wants the cells to look. What it leaves out is the user's choice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    /// The nearest of our themes, with the colouring that is most like the script's.
    pub theme: Option<(Theme, Colouring)>,
    /// Whether there are grid lines.
    pub has_grid_lines: Option<bool>,
    /// The colours of states.
    pub colours: StateColours,
    /// The colour of captions.
    pub caption_colour: Option<Rgb>,
}

impl Look {
    /// The look that a pattern opens with.
    pub fn of(script: &Script) -> Self {
        let colours = script.state_colours();
        let mut look = Self { caption_colour: script.colours.get("TEXT").copied(), colours, ..Self::default() };
        look.change_to(&script.opening);
        look
    }

    /// Takes over what a shot sets.
    pub fn change_to(&mut self, shot: &Shot) {
        self.has_grid_lines = shot.has_grid.or(self.has_grid_lines);
        self.theme = shot.theme.map(nearest_theme).or(self.theme);
        // Labels and cells that have no colour of their own must show on the script's background.
        if let Some(&background) = self.colours.get(&0) {
            let theme = if is_light(background) { Theme::Light } else { Theme::Dark };
            self.theme = Some((theme, Colouring::Plain));
        }
    }
}

fn is_light([red, green, blue]: Rgb) -> bool {
    2 * u32::from(red) + 7 * u32::from(green) + u32::from(blue) > 1100
}

fn nearest_theme(name: &str) -> (Theme, Colouring) {
    match name {
        "Mono" => (Theme::HighContrast, Colouring::Plain),
        "Inverse" | "Catagolue" | "Life32" => (Theme::Light, Colouring::Plain),
        "Day" | "Book" => (Theme::Light, Colouring::Trail),
        "Golly" | "MCell" | "Caterer" | "Generations" => (Theme::Dark, Colouring::Plain),
        _ => (Theme::Dark, Colouring::Trail),
    }
}

impl Rate {
    /// The rate that is nearest to a fixed speed, with steps that are multiples of `step_size`.
    pub fn of_speed(speed: Speed, step_size: &BigUint) -> Self {
        match speed {
            Speed::PerSecond(steps) => Self::new(steps.min(60) as u8, step_size.clone()),
            _ => Self::of_step(step_size << speed.step_log2()),
        }
    }

    /// The speed and the step size that give this rate.
    pub fn as_speed(&self) -> (Speed, BigUint) {
        let log2 = self.step().bits() as u32 - 1;
        match self.per_second() == 60 && self.step().count_ones() == 1 && (1..=Speed::LONGEST_STEP_LOG2).contains(&log2)
        {
            true => (Speed::StepLog2(log2), BigUint::one()),
            false => (Speed::PerSecond(self.per_second().into()), self.step().clone()),
        }
    }

    /// The rate at which ships can be seen to move at this zoom.
    pub(super) fn for_watching(zoom: f64) -> Self {
        match Speed::watching_rate_log2(zoom).round().min(Speed::LONGEST_STEP_LOG2.into()) as u32 {
            log2 @ ..6 => Self::of_generations_a_second(&(BigUint::one() << log2)),
            log2 => Self::of_step(BigUint::one() << (log2 - 6)),
        }
    }
}
