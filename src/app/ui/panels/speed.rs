//! Choosing the speed.

use egui::{Button, RectAlign, RichText, Slider, SliderClamping, Ui};
use lifescope::number::brief;
use lifescope::viewer::Rate;
use lifescope::workspace::Speed;
use lucide_icons::Icon;

use crate::document::Status;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::{flat, opener, popover};
use crate::ui::request::Request;
use crate::ui::tab::Tab;

/// The slider ends at steps of 2^32. The keys go further.
const LAST_NOTCH: u32 = 39;
const WIDTH: f32 = 290.0;

pub fn speed_control(ui: &mut Ui, commands: &mut CommandUi, tab: &Tab, width: f32) {
    let status = &tab.document.status;
    let (speed, step_size) = tab.guide.rate().map_or_else(|| (status.speed, status.step_size.clone()), Rate::as_speed);
    let label = match speed {
        Speed::PerSecond(rate) if step_size.bits() == 1 => tr!("generation-rate", rate),
        speed => speed.describe(&step_size),
    };
    let button = opener(ui, Icon::Gauge, &label, tr!("speed"), width);
    if popover(&button, false, RectAlign::TOP_START).show(|ui| choices(ui, commands, status)).is_none() {
        button.on_hover_text(tr!("speed-help", step = brief(&status.step)));
    }
}

fn choices(ui: &mut Ui, commands: &mut CommandUi, status: &Status) {
    ui.set_width(WIDTH);
    for (speed, command) in [(Speed::Watch, Command::WatchSpeed), (Speed::Fastest, Command::AutomaticSpeed)] {
        let key = commands.keymap.labels(command).next().unwrap_or_default();
        let button = flat(Button::new(speed.describe(&status.step_size)).shortcut_text(key), status.speed == speed);
        if ui.add_sized([WIDTH, 26.0], button).clicked() {
            commands.request(Request::SetSpeed(speed));
            ui.close();
        }
        ui.indent(command.id(), |ui| ui.label(RichText::new(command.help()).small().weak()));
    }
    ui.separator();
    ui.label(status.fixed_speed.describe(&status.step_size));
    ui.spacing_mut().slider_width = WIDTH;
    let mut notch = status.fixed_speed.notch();
    let slider = ui.add(Slider::new(&mut notch, 0..=LAST_NOTCH).show_value(false).clamping(SliderClamping::Edits));
    if slider.on_hover_text(tr!("speed-keys-help")).changed() {
        commands.request(Request::SetSpeed(Speed::at_notch(notch)));
    }
    commands.button(ui, Command::StepSize, Command::StepSize.name());
}
