//! Typing the velocity for the view to follow.

use egui::{Grid, TextEdit, Ui};
use lifescope::number::{parse_integer, parse_natural};
use lifescope::{Point, Velocity};

use crate::ui::command::Command;
use crate::ui::request::Request;
use crate::ui::widgets::{dialog_buttons, error_label, focus_once};

#[derive(Clone, Copy)]
enum FollowButton {
    Follow,
    Identify,
    Close,
}

pub struct VelocityEntry {
    texts: [String; 3],
    has_focused: bool,
}

impl VelocityEntry {
    pub fn new(velocity: Option<&Velocity>) -> Self {
        let texts = velocity.map_or(["1", "1", "4"].map(String::from), |velocity| {
            let (Point { x, y }, period) = velocity.parts();
            [x.to_string(), y.to_string(), period.to_string()]
        });
        Self { texts, has_focused: false }
    }

    fn velocity(&self) -> Result<Velocity, String> {
        let [x, y, period] = &self.texts;
        let numbers = parse_integer(x).and_then(|x| Ok((x, parse_integer(y)?, parse_natural(period)?)));
        let (x, y, period) = numbers.map_err(|error| error.to_string())?;
        Velocity::new(Point { x, y }, period).ok_or(tr!("generations-cannot-be-0").into())
    }

    pub fn show(mut self, ui: &mut Ui, requests: &mut Vec<Request>) -> Option<Self> {
        ui.label(tr!("follow-help"));
        Grid::new("velocity").num_columns(2).show(ui, |ui| {
            for (label, text) in
                [tr!("cells-to-the-right"), tr!("cells-down"), tr!("in-generations")].into_iter().zip(&mut self.texts)
            {
                ui.label(label);
                let field = ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY));
                focus_once(ui, &field, text, &mut self.has_focused);
                ui.end_row();
            }
        });
        let velocity = self.velocity().inspect_err(|error| error_label(ui, error));
        use FollowButton::*;
        match dialog_buttons(ui, &[(Follow, tr!("follow")), (Identify, tr!("identify-it")), (Close, tr!("cancel"))]) {
            Some(Follow) if velocity.is_ok() => requests.push(Request::Follow(velocity.ok())),
            Some(Identify) => requests.push(Request::Command(Command::Identify)),
            Some(Close) => {}
            _ => return Some(self),
        }
        None
    }
}
