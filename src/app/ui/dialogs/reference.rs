//! The list of keys.

use egui::{Align, Layout, RichText, ScrollArea, Ui};

use crate::ui::command::Command;
use crate::ui::keymap::Keymap;
use crate::ui::widgets::dialog_buttons;

fn pointer_gestures() -> [(&'static str, &'static str); 7] {
    [
        (tr!("zoom-about-the-pointer"), tr!("wheel")),
        (tr!("pan"), tr!("right-or-middle-drag")),
        (tr!("menu"), tr!("right-click")),
        (tr!("follow"), tr!("click-with-move")),
        (tr!("straight-line"), tr!("shift-drag")),
        (tr!("select-one-object"), tr!("click-with-select")),
        (tr!("resize-the-selection"), tr!("shift-click")),
    ]
}

fn scrolling(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let height = (ui.ctx().content_rect().height() - 170.0).max(60.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, content);
}

/// Shows the list of keys, and returns whether it stays open.
pub fn keys(ui: &mut Ui, keymap: &Keymap) -> bool {
    let section = |ui: &mut Ui, title: &str, rows: &mut dyn Iterator<Item = (&str, String)>| {
        ui.label(RichText::new(title).size(16.0).color(ui.visuals().hyperlink_color));
        for (name, keys) in rows {
            ui.horizontal(|ui| {
                ui.label(name);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add_space(14.0);
                    ui.weak(keys);
                });
            });
        }
        ui.add_space(10.0);
    };
    scrolling(ui, |ui| {
        ui.spacing_mut().interact_size.y = 17.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.columns(3, |columns| {
            section(
                &mut columns[0],
                tr!("pointer"),
                &mut pointer_gestures().iter().map(|&(name, keys)| (name, keys.into())),
            );
            for ((title, groups), column) in Command::menus().zip([1, 1, 1, 2, 0, 2, 2, 0]) {
                let bound = groups
                    .iter()
                    .flat_map(|group| group.commands)
                    .filter(|&&command| keymap.keys(command).next().is_some());
                section(
                    &mut columns[column],
                    title,
                    &mut bound.map(|&command| (command.name(), keymap.describe(command))),
                );
            }
        });
    });
    dialog_buttons(ui, &[((), tr!("close"))]).is_none()
}
