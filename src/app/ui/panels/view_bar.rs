//! The controls for the camera and the colours, which float at the bottom left of the canvas.

use egui::{Align2, Rect, RectAlign, RichText, Sense, Stroke, Ui, Vec2, vec2};
use lifescope::number::abbreviated;
use lifescope::render::{ActivityColours, Colouring};
use lucide_icons::Icon;

use super::menu::Menus;
use crate::ui::command::Command::*;
use crate::ui::floating::{bar, flat, menu, opener};
use crate::ui::tab::Tab;
use crate::ui::theme::{CONTROL_SIZE, INSET, Theme, colour};

/// On a narrower canvas, the bar leaves the corner to the scale.
const WIDE_CANVAS: f32 = 820.0;

pub fn view_bar(ctx: &egui::Context, menus: &mut Menus, canvas: Rect, tab: &Tab) {
    let place = canvas.left_bottom() + vec2(INSET, -INSET);
    let controls = bar(ctx, "view", Align2::LEFT_BOTTOM, place, |ui| {
        ui.horizontal(|ui| {
            camera_control(ui, menus, tab);
            let all = [(Fit, Icon::Scan), (TurnClockwise, Icon::Compass), (ZoomOut, Icon::Minus), (ZoomIn, Icon::Plus)];
            for (command, icon) in all.into_iter().take(if canvas.width() < WIDE_CANVAS { 2 } else { 4 }) {
                let angle = tab.canvas.viewport.goal().angle();
                match command {
                    TurnClockwise if angle != 0.0 => {
                        ui.spacing_mut().button_padding.x = 0.0;
                        let button = flat(egui::Button::new(RichText::new(format!("{angle:.0}°")).small()), true);
                        menus.commands.attach(command, ui.add_sized([CONTROL_SIZE; 2], button));
                        ui.spacing_mut().button_padding = ui.ctx().global_style().spacing.button_padding;
                    }
                    _ => menus.commands.icon(ui, command, icon),
                }
            }
            ui.separator();
            colour_control(ui, menus, tab);
        });
    });
    if tab.canvas.has_activity_colours() {
        let area = egui::Area::new(egui::Id::unique("legend")).order(egui::Order::Background).fade_in(false);
        let place = controls.rect.left_top() + vec2(0.0, -4.0);
        area.pivot(Align2::LEFT_BOTTOM)
            .fixed_pos(place)
            .show(ctx, |ui| legend(ui, tab, tab.guide.restyled(menus.settings).theme));
    }
}

fn camera_control(ui: &mut Ui, menus: &mut Menus, tab: &Tab) {
    let pilot = &tab.canvas.viewport;
    let state = match () {
        () if pilot.is_guided => tr!("camera-guided"),
        () if pilot.velocity.is_some() => tr!("following"),
        () if pilot.is_automatic => tr!("automatic"),
        () => tr!("camera-by-hand"),
    };
    let button = opener(ui, Icon::Video, state, tr!("camera"), 126.0);
    let groups: [&[_]; 5] = [
        &[AutoFit, Follow],
        &[AddBookmark, PlayTour],
        &[NextPlace, ViewBack, ViewForward],
        &[TurnClockwise, TurnAnticlockwise, TurnUpright],
        &[TwoViews, Minimap],
    ];
    menu(&button, RectAlign::TOP_START).show(|ui| menus.menu(ui, groups.into_iter().map(|group| (None, group))));
    button.on_hover_text(tr!("camera-help"));
}

fn colour_control(ui: &mut Ui, menus: &mut Menus, tab: &Tab) {
    let colouring = if tab.canvas.has_activity_colours() {
        Colouring::Activity
    } else {
        tab.guide.restyled(menus.settings).colouring
    };
    let name = Colouring::all()[colouring as usize].1;
    let is_overlay = menus.commands.state(OverlayTabs).is_checked;
    let button =
        opener(ui, Icon::Palette, if is_overlay { OverlayTabs.name() } else { name }, tr!("cell-colours"), 116.0);
    menu(&button, RectAlign::TOP_START).show(|ui| {
        menus.colouring_menu(ui);
        ui.separator();
        let groups: [&[_]; 2] = [&[ActivityFromAfar], &[PinGeneration, OverlayTabs, SideBySide]];
        menus.menu(ui, groups.into_iter().map(|group| (None, group)));
    });
    button.on_hover_text(tr!("colours-help"));
}

fn legend(ui: &mut Ui, tab: &Tab, theme: Theme) {
    let ActivityColours { still, ships, busy, changed } = ActivityColours::of(theme);
    let changed_name = match &tab.canvas.since {
        Some(generation) => tr!("legend-changed-since", generation = abbreviated(generation)),
        None => tr!("legend-changed").into(),
    };
    let background = ui.visuals().extreme_bg_color.gamma_multiply(0.8);
    egui::Frame::NONE.fill(background).corner_radius(6).inner_margin(vec2(8.0, 1.0)).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (dot, name, help) in [
                (Some(still), tr!("legend-still"), tr!("legend-still-help")),
                (None, tr!("legend-ships"), tr!("legend-ships-help")),
                (Some(busy), tr!("legend-busy"), tr!("legend-busy-help")),
                (Some(changed), &changed_name, tr!("legend-changed-help")),
            ] {
                let (rect, _) =
                    ui.allocate_exact_size(Vec2::splat(if dot.is_some() { 10.0 } else { 18.0 }), Sense::hover());
                match dot {
                    Some(dot) => _ = ui.painter().circle_filled(rect.center(), 3.5, colour(dot)),
                    // Each spoke points the way that ships of its colour fly on the screen.
                    None => (0u8..).zip(ships).for_each(|(eighths, ship)| {
                        let degrees = 45.0 * f32::from(eighths) + tab.canvas.viewport.camera.angle() as f32;
                        let ends = [3.5, 8.5].map(|length| rect.center() + Vec2::angled(degrees.to_radians()) * length);
                        ui.painter().line_segment(ends, Stroke::new(2.2, colour(ship)));
                    }),
                }
                ui.add(egui::Label::new(RichText::new(name).small().weak()).extend()).on_hover_text(help);
                ui.add_space(6.0);
            }
        });
    });
}
