//! A tour's caption and controls, which float at the bottom of the canvas.

use egui::{Align, Align2, Color32, FontId, Label, Layout, Rect, RichText, TextStyle, vec2};
use lifescope::number::abbreviated;
use lucide_icons::Icon;

use super::notices::ABOVE_CONTROLS;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::{bar, icon_button};
use crate::ui::request::Request;
use crate::ui::tab::{Narration, Tab};
use crate::ui::theme::{CONTROL_SIZE, HEADING_TEXT, colour};

const WIDEST: f32 = 520.0;
const MOST_LINES: usize = 6;

/// Returns the top of the card, if there is one.
pub fn narration(ctx: &egui::Context, commands: &mut CommandUi, canvas: Rect, tab: &Tab) -> Option<f32> {
    let Narration { caption, bookmark, is_tour, offers_tour, awaited } = tab.narration()?;
    let place = canvas.center_bottom() - vec2(0.0, ABOVE_CONTROLS);
    let card = bar(ctx, "narration", Align2::CENTER_BOTTOM, place, |ui| {
        let has_text = caption != Default::default();
        // The card is no wider than its words, so that it hides little.
        let width_of = |text: &str, size: f32| {
            ui.painter().layout_no_wrap(text.into(), FontId::proportional(size), Color32::WHITE).size().x + 24.0
        };
        let body_size = TextStyle::Body.resolve(ui.style()).size;
        let wanted = width_of(&caption.title, HEADING_TEXT).max(width_of(&caption.text, body_size));
        ui.set_width(wanted.min(canvas.width() - 310.0).clamp(260.0, WIDEST));
        egui::Frame::NONE.inner_margin(vec2(10.0, if has_text { 6.0 } else { 0.0 })).show(ui, |ui| {
            let own_colour = tab.guide.look.caption_colour.map_or(ui.visuals().text_color(), colour);
            if !caption.title.is_empty() {
                ui.add(Label::new(RichText::new(&caption.title).size(HEADING_TEXT).color(own_colour)).truncate());
            }
            for line in caption.text.lines().take(MOST_LINES) {
                ui.add(Label::new(RichText::new(line).color(own_colour)).wrap());
            }
        });
        if !is_tour && !offers_tour {
            return;
        }
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTROL_SIZE),
            Layout::right_to_left(Align::Center),
            |ui| {
                if offers_tour {
                    if icon_button(ui, Icon::X, tr!("dismiss"), false).clicked() {
                        commands.request(Request::DeclineTour);
                    }
                    let label = tr!("play-tour-of-stops", count = tab.script().bookmarks.len());
                    ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
                        commands.flat_button(ui, Command::PlayTour, format!("{}  {label}", Icon::Route.unicode()));
                    });
                    return;
                }
                commands.icon(ui, Command::EndTour, Icon::X);
                if bookmark.is_some() {
                    commands.icon(ui, Command::NextBookmark, Icon::ChevronRight);
                }
                commands.icon(ui, Command::Run, if tab.is_playing() { Icon::Pause } else { Icon::Play });
                if bookmark.is_some() {
                    commands.icon(ui, Command::PreviousBookmark, Icon::ChevronLeft);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add_space(10.0);
                    let count = tab.script().bookmarks.len();
                    let state = match (&awaited, bookmark) {
                        (Some(generation), _) => tr!("tour-waits", generation = abbreviated(generation)),
                        (None, Some(index)) => tr!("tour-position", number = index + 1, count),
                        (None, None) => tr!("tour").into(),
                    };
                    if awaited.is_some() {
                        ui.spinner();
                    }
                    ui.add(Label::new(RichText::new(state).small().weak()).truncate());
                });
            },
        );
    });
    Some(card.rect.top())
}
