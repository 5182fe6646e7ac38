//! The interface, driven through its labels, keys and pointer with no display.

mod bookmarks;
mod building;
mod commands;
mod editing;
mod files;
mod kept_work;
mod languages;
mod library;
mod running;
mod scripts;
mod search;
mod showpieces;
mod tabs;
mod user;
mod view;

use std::fs;

use egui::accesskit::Role;
use egui::{Event, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use lifescope::Point;
use lifescope::folders::Folders;
use lifescope::render::Theme;
use lifescope::workspace::Speed;
use num_bigint::BigInt;

use super::command::Command;
use super::keymap::Keymap;
use crate::testing::{Cells, oracle};
use user::User;

fn glider_at(x: i64, y: i64) -> Cells {
    oracle::moved(&oracle::drawn(".o. ..o ooo"), x, y)
}

fn temporary_folders() -> (tempfile::TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders {
        config: home.path().join("config"),
        data: home.path().join("data"),
        cache: home.path().join("cache"),
    };
    (home, folders)
}
