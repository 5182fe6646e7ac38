//! The window in Chinese.

use egui_kittest::kittest::{NodeT, Queryable};
use lifescope::locale::Language;

use super::*;
use crate::ui::languages::Languages;

fn in_china(has_font: bool) -> User {
    User::with_languages(None, Languages::new(Language::Chinese, move || has_font))
}

#[test]
fn the_system_chooses_the_language_until_the_user_does() {
    let mut user = in_china(true);
    assert!(user.sees("文件") && !user.sees("File"));
    user.keys("F10");
    user.click("English");
    assert!(user.sees("Preferences") && !user.sees("偏好设置"));
    assert_eq!(user.app().settings.language, Some(Language::English));
}

#[test]
fn the_palette_also_knows_a_command_by_its_english_name() {
    let mut user = in_china(true);
    user.palette("preferences");
    assert!(user.sees("English"));
}

#[test]
fn without_a_font_it_stays_in_english_and_says_why() {
    let mut user = in_china(false);
    user.settle();
    assert!(user.sees("File") && user.sees("no Chinese font was found"));
}

#[test]
fn an_error_from_the_worker_is_in_chinese_down_to_its_cause() {
    let (mut user, folder) = (in_china(true), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("bad.rle"), "x = 1, y = 1, rule = B3/S23:S4,5\no!").unwrap();
    user.harness.state_mut().open_file(folder.path().join("bad.rle"));
    user.wait_until(|app| !app.tab.document.status.is_behind);
    user.settle();
    assert!(user.sees("bad.rle：第 1 行：规则“B3/S23:S4,5”：球面的宽和高必须相等"));
}

/// Names of keys, formats and programs have capitals. An English sentence has some word without one.
#[test]
fn no_command_brings_up_english() {
    let mut user = in_china(true);
    // The library shows its files' own words, the manual is in English, and rules keep their names. A random rule may explode, and keep the later commands busy for minutes.
    let left_out = [
        Command::Quit,
        Command::Library,
        Command::Stamps,
        Command::Manual,
        Command::Search,
        Command::ChooseRule,
        Command::RandomRule,
    ];
    for command in Command::all().filter(|it| !left_out.contains(it)) {
        if user.app().tab.document.snapshot().pattern.is_empty() {
            user.palette("随机填充");
        }
        user.harness.state_mut().perform(command);
        user.settle();
        // egui names the edge of a panel in English, and never draws that name.
        for node in user.harness.query_all_by(|node| node.role() != Role::Splitter) {
            let text = node.accesskit_node().label().or(node.accesskit_node().value()).unwrap_or_default();
            let is_english = |word: &&str| word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_lowercase());
            let mut words = text.split([' ', ',']).filter(is_english);
            assert_eq!(words.find(|word| !["lifescope", "apgcode"].contains(word)), None, "{command:?}: {text}");
        }
        user.keys(if command == Command::Metafy { "Ctrl+W" } else { "Escape Escape" });
        user.harness.state_mut().browser.is_gallery_open = false;
    }
}

#[test]
fn a_built_in_pattern_is_found_by_its_chinese_title_and_keeps_its_suggestions() {
    let mut user = in_china(true);
    user.wait_until(|app| !app.browser.catalogue.is_listing());
    user.keys("Ctrl+F");
    user.enter("高斯帕滑翔机枪");
    user.wait_until(|app| !app.tab.is_opening && !app.tab.document.status.is_behind);
    assert_eq!([user.app().tab.name(), user.app().tab.jump_text.clone()], ["高斯帕滑翔机枪", "1e100"]);
}
