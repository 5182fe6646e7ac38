//! The rule and the grid, and the ways into the inspector, which float at the top right of the canvas.

use egui::{Align2, Rect, RectAlign, RichText, Ui, vec2};
use lifescope::rule::presets;
use lucide_icons::Icon;

use super::grid::{GridEntry, grid_name};
use super::rule::RuleField;
use crate::document::{DocumentGroup, Snapshot};
use crate::ui::command::Command::*;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::{bar, flat, opener, popover};
use crate::ui::theme::INSET;

const POPOVER_WIDTH: f32 = 420.0;

#[derive(Default)]
pub struct RuleBar {
    rule: RuleField,
    /// The grid that is being chosen, while the popover shows that and not the rule.
    grid: Option<GridEntry>,
    wants_to_open: bool,
}

impl RuleBar {
    pub fn open_rule(&mut self) {
        (self.wants_to_open, self.grid, self.rule.wants_focus) = (true, None, true);
    }

    pub fn open_grid(&mut self, snapshot: &Snapshot) {
        (self.wants_to_open, self.grid) = (true, Some(GridEntry::new(snapshot.pattern.rule().grid())));
    }

    pub fn show(
        &mut self,
        ctx: &egui::Context,
        commands: &mut CommandUi,
        canvas: Rect,
        snapshot: &Snapshot,
        group: &DocumentGroup,
        has_inspector: bool,
    ) {
        let mut place = canvas.right_top() + vec2(-INSET, INSET);
        if !has_inspector {
            let pages =
                bar(ctx, "pages", Align2::RIGHT_TOP, place, |ui| _ = ui.horizontal(|ui| pages(ui, commands, snapshot)));
            place.x = pages.rect.left() - 6.0;
        }
        bar(ctx, "rule", Align2::RIGHT_TOP, place, |ui| {
            ui.horizontal(|ui| {
                if commands.state(StepTogether).is_enabled {
                    commands.flat_button(ui, StepTogether, tr!("step-together"));
                }
                if let Some(split) =
                    [TwoViews, SideBySide, OverlayTabs].into_iter().find(|&it| commands.state(it).is_checked)
                {
                    commands.icon(ui, split, Icon::Columns2);
                }
                let button = opener(ui, Icon::Grid3X3, &summary(snapshot), tr!("rule"), 170.0);
                let popover = popover(&button, std::mem::take(&mut self.wants_to_open), RectAlign::BOTTOM_END);
                if popover.show(|ui| self.contents(ui, commands, snapshot, group)).is_none() {
                    *self = Self::default();
                    button.on_hover_text(format!("{}\n{}", snapshot.pattern.rule(), ChooseRule.help()));
                }
            });
        });
    }

    fn contents(&mut self, ui: &mut Ui, commands: &mut CommandUi, snapshot: &Snapshot, group: &DocumentGroup) {
        ui.set_width(POPOVER_WIDTH.min(ui.ctx().content_rect().width() - 50.0));
        let rule = snapshot.pattern.rule();
        ui.horizontal(|ui| {
            if ui.add(flat(egui::Button::new(tr!("rule")), self.grid.is_none())).clicked() {
                self.grid = None;
            }
            if ui.add(flat(egui::Button::new(tr!("grid")), self.grid.is_some())).clicked() {
                self.grid = Some(GridEntry::new(rule.grid()));
            }
        });
        ui.separator();
        let Some(entry) = self.grid.take() else {
            return self.rule.show(ui, commands, [rule, &snapshot.opened_rule], group);
        };
        self.grid = entry.show(ui, &mut commands.requests, snapshot);
        if self.grid.is_none() {
            ui.close();
        }
    }
}

fn pages(ui: &mut Ui, commands: &mut CommandUi, snapshot: &Snapshot) {
    commands.flat_button(ui, Comments, tr!("about"));
    commands.flat_button(ui, Places, tr!("places"));
    let label = RichText::new(tr!("identify"));
    let button = ui.add_enabled(
        commands.state(Identify).is_enabled,
        flat(
            egui::Button::new(if snapshot.has_settled { label.color(ui.visuals().warn_fg_color) } else { label }),
            false,
        ),
    );
    commands.attach(Identify, button);
}

/// The rule's name if it has a common one, and the grid, such as "Life · Torus 100 × 80".
fn summary(snapshot: &Snapshot) -> String {
    let rule = snapshot.pattern.rule();
    let text = rule.without_grid().to_string();
    let name = presets().find(|&(_, preset)| preset == text).map_or(text.as_str(), |(name, _)| name);
    format!("{name} · {}", grid_name(rule.grid()))
}
