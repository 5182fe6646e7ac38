//! The bars and panels around and above the canvas.

mod about;
mod axis;
mod comment_editor;
mod grid;
mod identity;
mod inspector;
mod jump;
mod menu;
mod notices;
mod period_map;
mod places;
mod prose;
mod readouts;
mod rule;
mod rule_bar;
mod scrubber;
mod selection_bar;
mod speed;
mod states;
mod tab_bar;
mod time_bar;
mod timeline;
mod tool_bar;
mod top_bar;
mod view_bar;

pub use inspector::{Inspector, InspectorPage};
pub use menu::Menus;
pub use notices::notices;
pub use rule_bar::RuleBar;
pub use selection_bar::selection_bar;
pub use tab_bar::pane_caption;
pub use time_bar::TimeBar;
pub use tool_bar::tool_bar;
pub use top_bar::top_bar;
pub use view_bar::view_bar;
