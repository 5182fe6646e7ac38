//! The bars and panels around and above the canvas.

mod axis;
mod chart;
mod controls;
mod jump;
mod menu;
mod notices;
mod rule;
mod scrubber;
mod selection_bar;
mod states;
mod status;
mod timeline;
mod tool_bar;

pub use chart::chart;
pub use controls::ControlPanel;
pub use menu::Menus;
pub use notices::notices;
pub use scrubber::Scrubber;
pub use selection_bar::selection_bar;
pub use status::{SpeedMeter, status_bar};
pub use timeline::timeline_bar;
pub use tool_bar::tool_bar;
