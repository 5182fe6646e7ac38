//! The rules of Life, shown on a glider one step at a time.

use std::time::Duration;

use egui::{Align2, FontId, Label, Rect, Sense, Ui, Vec2, vec2};
use lifescope::render::Theme;
use lifescope::{Options, Pattern, Universe};

use crate::ui::theme::{BODY_TEXT, UiTheme};

/// The cells on a side of the picture, which moves along with the glider.
const SIDE: i32 = 7;
const PERIOD: usize = 4;
const SECONDS_A_STEP: f64 = 3.0;

pub struct RulesOfLife {
    /// One period of the glider, and the generation after it.
    generations: Vec<Pattern>,
}

impl RulesOfLife {
    pub fn new(universe: &Universe) -> Self {
        let first = Options::new().universe(universe).read(&b"bo$2bo$3o!"[..]).ok();
        Self { generations: std::iter::successors(first, |it| it.advanced(1u8).ok()).take(PERIOD + 1).collect() }
    }

    pub fn show(&self, ui: &mut Ui, theme: Theme) {
        let colours = theme.ui_colours();
        ui.add(Label::new(tr!("rules-of-life-intro")).wrap());
        ui.add_space(10.0);
        ui.horizontal_top(|ui| {
            let side = (ui.available_height() - 10.0).min(ui.available_width() / 2.0).min(350.0);
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            self.paint(ui, rect, theme);
            ui.add_space(16.0);
            ui.vertical(|ui| {
                let rules = [
                    (colours.accent, tr!("rule-of-birth")),
                    (colours.cell, tr!("rule-of-survival")),
                    (colours.error, tr!("rule-of-death")),
                ];
                for (colour, text) in rules {
                    ui.horizontal_top(|ui| {
                        let (swatch, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
                        ui.painter().rect_filled(swatch, 3, colour);
                        ui.add(Label::new(text).wrap());
                    });
                    ui.add_space(10.0);
                }
                ui.add(Label::new(egui::RichText::new(tr!("rules-of-life-outro")).weak()).wrap());
            });
        });
    }

    /// In each step the counts appear, then the cells that will change take their colours, and then they change.
    fn paint(&self, ui: &Ui, rect: Rect, theme: Theme) {
        let steps = ui.input(|input| input.time) / SECONDS_A_STEP % PERIOD as f64;
        let (painter, slide) = (ui.painter_at(rect), steps as f32 / PERIOD as f32);
        let at = |later: usize| self.generations.get(steps as usize + later);
        let (Some(now), Some(next)) = (at(0), at(1)) else { return };
        let ramp = |from: f64, to: f64| ((steps.fract() - from) / (to - from)).clamp(0.0, 1.0) as f32;
        let (marked, changed, colours) = (ramp(0.25, 0.35), ramp(0.8, 0.95), theme.ui_colours());
        let is_alive = |cells: &Pattern, x: i32, y: i32| cells.cell(x - 2, y - 2) == 1;
        for (x, y) in (0..=SIDE).flat_map(|y| (0..=SIDE).map(move |x| (x, y))) {
            let pitch = rect.width() / SIDE as f32;
            let square =
                Rect::from_min_size(rect.min + vec2(x as f32 - slide, y as f32 - slide) * pitch, Vec2::splat(pitch))
                    .shrink(1.5);
            let (was, will) = (is_alive(now, x, y), is_alive(next, x, y));
            let [before, after] = [was, will].map(|is_alive| if is_alive { colours.cell } else { colours.canvas });
            let mark = if was == will { before } else { [colours.error, colours.accent][usize::from(will)] };
            painter.rect_filled(square, 4, before.lerp_to_gamma(mark, marked).lerp_to_gamma(after, changed));
            let count = (0..9).filter(|&way| way != 4 && is_alive(now, x + way % 3 - 1, y + way / 3 - 1)).count();
            if count > 0 {
                let ink = if was || will && marked > 0.5 { colours.canvas } else { ui.visuals().weak_text_color() };
                let ink = ink.gamma_multiply(ramp(0.0, 0.08) - changed);
                painter.text(square.center(), Align2::CENTER_CENTER, count, FontId::proportional(BODY_TEXT + 2.0), ink);
            }
        }
        ui.ctx().request_repaint_after(Duration::from_millis(30));
    }
}
