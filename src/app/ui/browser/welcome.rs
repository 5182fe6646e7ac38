//! The first screen: cards that each start a tour, below an empty grid that can be drawn on as it is.

use std::path::PathBuf;
use std::sync::LazyLock;

use egui::{Align2, Button, CursorIcon, Frame, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use lifescope::folders::golly_folder;
use lifescope::library::shown_name;
use lucide_icons::Icon;

use super::card::paint_line;
use super::pictures::Pictures;
use super::thumbnails::Subject;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::bar;
use crate::ui::request::Request;
use crate::ui::theme::{BODY_TEXT, CONTROL_SIZE, INSET, SMALL_TEXT, UiColours};
use crate::ui::thumbnail;

const GAP: f32 = 10.0;
const CARD_WIDTHS: [f32; 2] = [170.0, 230.0];
const BUTTON_WIDTH: f32 = 150.0;
/// The height of a card's two lines of text.
const TEXT_HEIGHT: f32 = 46.0;
const COLLECTION: &str = "https://conwaylife.com/patterns/all.zip";

/// Those of Golly's huge patterns that are installed, with their names.
static GOLLYS: LazyLock<Vec<(&str, PathBuf)>> = LazyLock::new(|| {
    let files = [
        ("OTCA Metapixel", "metapixel-galaxy.mc.gz"),
        ("Demonoid", "demonoid-c512-hashlife-friendly.mc.gz"),
        ("Metacatacryst", "metacatacryst.mc"),
    ];
    let folder = golly_folder("Patterns/HashLife");
    let path_of = |file| folder.as_ref().map(|folder| folder.join(file)).filter(|path| path.is_file());
    files.into_iter().filter_map(|(name, file)| Some((name, path_of(file)?))).collect()
});

pub fn welcome(
    ctx: &egui::Context,
    commands: &mut CommandUi,
    canvas: Rect,
    pictures: &mut Pictures,
    colours: UiColours,
) {
    let tours = [
        ("life-in-life", tr!("welcome-life-in-life")),
        ("binary-counter", tr!("welcome-counter")),
        ("printer", tr!("welcome-printer")),
        ("rileys-breeder", tr!("welcome-breeder")),
        ("spacefiller", tr!("welcome-spacefiller")),
    ];
    let room = canvas.width() - BUTTON_WIDTH - 4.0 * INSET - 2.0 * GAP;
    let count = ((room / (CARD_WIDTHS[0] + GAP)) as usize).clamp(1, tours.len());
    // The middle of the grid stays free for drawing.
    let height = (canvas.height() / 2.0 - 150.0).clamp(70.0, 150.0 + TEXT_HEIGHT);
    let size = vec2((room / count as f32 - GAP).clamp(CARD_WIDTHS[0], CARD_WIDTHS[1]), height).floor();
    let place = canvas.center_bottom() - vec2(0.0, CONTROL_SIZE + 3.0 * INSET);
    bar(ctx, "welcome", Align2::CENTER_BOTTOM, place, |ui| {
        Frame::NONE.inner_margin(GAP).show(ui, |ui| {
            ui.set_width(count as f32 * (size.x + GAP) + BUTTON_WIDTH);
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            ui.horizontal_top(|ui| {
                for &(name, line) in &tours[..count] {
                    if card(ui, size, name, line, pictures, colours) {
                        commands.request(Request::TourFromLibrary(name.into()));
                    }
                }
                ui.vertical(|ui| own_work(ui, commands, size.y));
            });
            more_patterns(ui, commands);
        });
    });
}

/// Returns whether it was clicked.
fn card(ui: &mut Ui, size: Vec2, name: &str, line: &str, pictures: &mut Pictures, colours: UiColours) -> bool {
    let (rect, card) = ui.allocate_exact_size(size, Sense::click());
    let title = shown_name(name);
    card.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
    let look = ui.style().interact(&card);
    ui.painter().rect_filled(rect, 8, look.weak_bg_fill);
    let frame = rect.with_max_y(rect.bottom() - TEXT_HEIGHT).shrink(4.0);
    let picture = pictures.get(Subject { grows: true, ..Subject::new(name, frame.size(), ui) });
    thumbnail::paint(ui.painter(), frame, picture.and_then(|it| it.as_ref().ok()), colours);
    let row = |y: f32| Rect::from_min_size(frame.left_bottom() + vec2(5.0, y), vec2(frame.width() - 8.0, 20.0));
    paint_line(ui, row(5.0), &format!("{}  {title}", Icon::Play.unicode()), BODY_TEXT, colours.text);
    paint_line(ui, row(25.0), line, SMALL_TEXT, ui.visuals().weak_text_color());
    card.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

fn own_work(ui: &mut Ui, commands: &mut CommandUi, height: f32) {
    let mut button = |icon: Icon, label: &str| {
        let button = ui.add_sized(
            [BUTTON_WIDTH, (height - GAP) / 2.0],
            Button::new(format!("{}  {label}", icon.unicode())).corner_radius(8),
        );
        button.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
        button.clicked()
    };
    if button(Icon::Pencil, tr!("welcome-draw")) {
        commands.request(Request::CloseWelcome);
    }
    if button(Icon::FolderOpen, tr!("welcome-open")) {
        commands.request(Request::Command(Command::Open));
    }
}

fn more_patterns(ui: &mut Ui, commands: &mut CommandUi) {
    let small = |text: &str| RichText::new(text).small();
    ui.spacing_mut().interact_size.y = 16.0;
    ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
    ui.horizontal_wrapped(|ui| {
        ui.label(small(tr!("welcome-famous")).weak());
        ui.hyperlink_to(small("conwaylife.com/wiki"), "https://conwaylife.com/wiki/");
        ui.add_space(2.0 * GAP);
        ui.label(small(tr!("welcome-zip")).weak());
        ui.hyperlink_to(small("all.zip"), COLLECTION);
        if !GOLLYS.is_empty() {
            ui.add_space(2.0 * GAP);
            ui.label(small(tr!("welcome-golly")).weak());
        }
        for (index, (name, path)) in GOLLYS.iter().enumerate() {
            if index > 0 {
                ui.label(small("·").weak());
            }
            if ui.link(small(name)).clicked() {
                commands.request(Request::OpenFile(path.clone()));
            }
        }
    });
}
