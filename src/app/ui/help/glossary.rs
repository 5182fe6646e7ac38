//! The terms that the window uses, each with an example that runs.

use egui::{Label, RichText, ScrollArea, Sense, Ui, vec2};
use lifescope::Universe;
use lifescope::render::Theme;

use crate::ui::browser::{Player, Subject};
use crate::ui::request::Request;
use crate::ui::theme::UiTheme;
use crate::ui::thumbnail;
use crate::ui::widgets::capitalised;

/// Each term, its meaning, and the built-in pattern that shows it.
fn terms() -> [(&'static str, &'static str, &'static str); 28] {
    [
        (tr!("generation"), tr!("meaning-of-generation"), "blinker"),
        (tr!("fact-population"), tr!("meaning-of-population"), "pentadecathlon"),
        (tr!("still-life"), tr!("meaning-of-still-life"), "beehive"),
        (tr!("oscillator"), tr!("meaning-of-oscillator"), "pulsar"),
        (tr!("fact-period"), tr!("meaning-of-period"), "figure-eight"),
        (tr!("spaceship"), tr!("meaning-of-spaceship"), "copperhead"),
        (tr!("glider"), tr!("meaning-of-glider"), "glider"),
        (tr!("fact-speed"), tr!("meaning-of-speed"), "sir-robin"),
        (tr!("gun"), tr!("meaning-of-gun"), "gosper-glider-gun"),
        (tr!("puffer"), tr!("meaning-of-puffer"), "blinker-puffer"),
        (tr!("rake"), tr!("meaning-of-rake"), "space-rake"),
        (tr!("fact-growth"), tr!("meaning-of-growth"), "spacefiller"),
        (tr!("methuselah"), tr!("meaning-of-methuselah"), "r-pentomino"),
        (tr!("settles"), tr!("meaning-of-settles"), "pi-heptomino"),
        (tr!("term-soup"), tr!("meaning-of-soup"), "rabbits"),
        (tr!("census"), tr!("meaning-of-census"), "honey-farm"),
        (tr!("fact-heat"), tr!("meaning-of-heat"), "toad"),
        (tr!("fact-volatility"), tr!("meaning-of-volatility"), "beacon"),
        (tr!("fact-mod"), tr!("meaning-of-mod"), "lightweight-spaceship"),
        (tr!("fact-apgcode"), tr!("meaning-of-apgcode"), "loaf"),
        (tr!("rule"), tr!("meaning-of-rule"), "highlife-replicator"),
        (tr!("fact-least-rule"), tr!("meaning-of-least-rule"), "loafer"),
        (tr!("fact-greatest-rule"), tr!("meaning-of-greatest-rule"), "loafer"),
        (tr!("term-eater"), tr!("meaning-of-eater"), "eater-1-with-glider"),
        (tr!("term-reflector"), tr!("meaning-of-reflector"), "snark"),
        (tr!("term-conduit"), tr!("meaning-of-conduit"), "r64"),
        (tr!("term-torus"), tr!("meaning-of-torus"), "glider-on-a-torus"),
        (tr!("term-hashlife"), tr!("meaning-of-hashlife"), "sierpinski-triangle"),
    ]
}

/// The index and the meaning of a term, if the glossary has it.
pub fn term_for(word: &str) -> Option<(usize, &'static str)> {
    let word = if word == tr!("pattern-that-settles") { tr!("settles") } else { word };
    terms().into_iter().enumerate().find(|(_, term)| term.0 == word).map(|(index, term)| (index, term.1))
}

pub struct Glossary {
    player: Player,
    has_scrolled: bool,
}

impl Glossary {
    pub fn new(universe: &Universe) -> Self {
        Self { player: Player::new(universe), has_scrolled: false }
    }

    pub fn show(&mut self, ui: &mut Ui, chosen: &mut usize, requests: &mut Vec<Request>, theme: Theme) {
        let (terms, height) = (terms(), ui.available_height());
        for (key, by) in [(egui::Key::ArrowUp, -1), (egui::Key::ArrowDown, 1)] {
            if ui.input(|input| input.key_pressed(key)) {
                (*chosen, self.has_scrolled) = (chosen.saturating_add_signed(by).min(terms.len() - 1), false);
            }
        }
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(190.0, height), egui::Layout::top_down_justified(egui::Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ScrollArea::vertical().min_scrolled_height(height).show(ui, |ui| {
                    for (index, (term, ..)) in terms.into_iter().enumerate() {
                        let row = ui.selectable_value(chosen, index, capitalised(term));
                        if index == *chosen && !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_scrolled, true)
                        {
                            row.scroll_to_me(None);
                        }
                    }
                });
            });
            ui.vertical(|ui| {
                let (term, meaning, example) = terms[*chosen];
                ui.label(RichText::new(capitalised(term)).heading());
                ui.allocate_ui(vec2(ui.available_width(), 56.0), |ui| {
                    ui.set_min_height(56.0);
                    ui.add(Label::new(meaning).wrap());
                });
                let size = vec2(ui.available_width().min(520.0), (height - 140.0).clamp(40.0, 320.0));
                let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
                let picture = self.player.play(ui.ctx(), &Subject::new(example, size, ui), theme);
                thumbnail::paint(ui.painter(), rect, picture.and_then(|it| it.as_ref().ok()), theme.ui_colours());
                if ui.button(tr!("open-example")).clicked() {
                    requests.push(Request::OpenFromLibrary(example.into()));
                }
            });
        });
    }
}

#[test]
fn every_example_is_built_in() {
    for (.., example) in terms() {
        lifescope::Options::new().load(|loader| lifescope::library::open(loader, example.as_ref())).unwrap();
    }
}
