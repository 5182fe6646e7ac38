//! The panel beside the canvas that tells about the pattern. It is closed until it is wanted.

use egui::{Align, Button, Layout, ScrollArea, Ui};

use super::about::About;
use super::bookmarks::BookmarkList;
use super::identity::identity_panel;
use super::places::places_page;
use crate::ui::browser::Pictures;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::flat;
use crate::ui::request::Request;
use crate::ui::tab::Tab;
use crate::ui::theme::{CONTROL_SIZE, Theme};
use crate::ui::widgets::close_button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InspectorPage {
    About,
    Places,
    Identify,
}

#[derive(Default)]
pub struct Inspector {
    /// The page that is showing, if the inspector is open.
    pub page: Option<InspectorPage>,
    pub about: About,
    pub bookmarks: BookmarkList,
    /// The text of Identify's field for a period.
    period_to_check: String,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut Ui, commands: &mut CommandUi, tab: &Tab, pictures: &mut Pictures, theme: Theme) {
        use InspectorPage::*;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().interact_size.y = CONTROL_SIZE;
            for (page, name) in [(About, tr!("about")), (Places, tr!("places")), (Identify, tr!("identify"))] {
                if !ui.add(flat(Button::new(name), self.page == Some(page))).clicked() {
                } else if page == Identify
                    && tab.identification.is_none()
                    && commands.state(Command::Identify).is_enabled
                {
                    commands.request(Request::Command(Command::Identify));
                } else {
                    self.page = Some(page);
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if close_button(ui, tr!("close-inspector")) {
                    commands.request(Request::CloseInspector);
                }
            });
        });
        ui.add_space(4.0);
        let scroll = ScrollArea::vertical().id_salt(self.page.map(|page| page as u8)).auto_shrink(false);
        scroll.show(ui, |ui| match self.page {
            Some(About) => self.about.show(ui, commands, tab),
            Some(Places) => {
                self.bookmarks.show(ui, commands, tab);
                places_page(ui, commands, &tab.places);
            }
            _ => identity_panel(ui, commands, tab, &mut self.period_to_check, pictures, theme),
        });
    }
}
