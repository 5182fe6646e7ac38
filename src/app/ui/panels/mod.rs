//! The bars and panels around and above the canvas.

mod axis;
mod chart;
mod comments;
mod controls;
mod identity;
mod jump;
mod menu;
mod notices;
mod period_map;
mod rule;
mod scrubber;
mod selection_bar;
mod states;
mod status;
mod tab_bar;
mod timeline;
mod tool_bar;

pub use chart::chart;
pub use comments::CommentsPanel;
pub use controls::ControlPanel;
pub use identity::identity_panel;
pub use menu::Menus;
pub use notices::notices;
pub use scrubber::Scrubber;
pub use selection_bar::selection_bar;
pub use status::{SpeedMeter, status_bar};
pub use tab_bar::{pane_caption, tab_bar};
pub use timeline::timeline_bar;
pub use tool_bar::tool_bar;
