//! The help's pages, and which of them is open.

use egui::{Button, Ui, vec2};
use lifescope::Universe;
use lifescope::render::Theme;

use super::glossary::Glossary;
use super::manual::Manual;
use super::rules_of_life::RulesOfLife;
use crate::ui::floating::flat;
use crate::ui::request::Request;
use crate::ui::widgets::dialog_buttons;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Rules,
    /// The glossary, at the term with this index.
    Glossary(usize),
    Manual,
}

pub struct Help {
    page: HelpPage,
    rules: RulesOfLife,
    glossary: Glossary,
    manual: Manual,
}

impl Help {
    /// Its examples run in `universe`.
    pub fn new(page: HelpPage, universe: &Universe) -> Self {
        Self { page, rules: RulesOfLife::new(universe), glossary: Glossary::new(universe), manual: Manual::default() }
    }

    /// Returns whether the help stays open.
    pub fn show(&mut self, ui: &mut Ui, requests: &mut Vec<Request>, theme: Theme) -> bool {
        ui.horizontal(|ui| {
            let pages = [
                (HelpPage::Rules, tr!("rules-of-life")),
                (HelpPage::Glossary(0), tr!("glossary")),
                (HelpPage::Manual, tr!("manual")),
            ];
            for (page, name) in pages {
                let is_open = std::mem::discriminant(&page) == std::mem::discriminant(&self.page);
                if ui.add(flat(Button::new(name), is_open)).clicked() {
                    self.page = page;
                }
            }
        });
        ui.separator();
        let size = vec2(ui.available_width(), (ui.ctx().content_rect().height() - 220.0).clamp(120.0, 560.0));
        let had_requests = requests.len();
        ui.allocate_ui(size, |ui| {
            ui.set_min_size(size);
            match &mut self.page {
                HelpPage::Rules => self.rules.show(ui, theme),
                HelpPage::Glossary(term) => self.glossary.show(ui, term, requests, theme),
                HelpPage::Manual => self.manual.show(ui),
            }
        });
        dialog_buttons(ui, &[((), tr!("close"))]).is_none() && requests.len() == had_requests
    }
}
