//! The table of layers in `docs/architecture.md` is true.

use std::fs;

use walkdir::WalkDir;

#[test]
fn each_module_of_the_library_uses_only_those_that_are_listed_before_it() {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let table = manual.split("## ").find(|section| section.starts_with("Layers")).unwrap();
    let first_cells = table.lines().filter_map(|row| row.strip_prefix("| `")?.split('|').next());
    let layers: Vec<&str> =
        first_cells.flat_map(|cell| cell.split(['`', ',', ' '])).filter(|it| !it.is_empty()).collect();
    let place = |module: &str| layers.iter().position(|&layer| layer == module);

    for file in WalkDir::new("src").into_iter().map(|file| file.unwrap().into_path()) {
        let path = file.to_string_lossy().replace('\\', "/");
        let module = path.split(['/', '.']).nth(1).unwrap_or_default();
        if !path.ends_with(".rs") || path.contains("test") || ["lib", "app"].contains(&module) {
            continue;
        }
        let (own_place, source) = (place(module).expect(&path), fs::read_to_string(&file).unwrap());
        let code = source.split("mod tests {").next().unwrap().lines().filter(|line| !line.trim().starts_with("//"));
        for rest in code.filter(|line| !line.contains("$crate::")).flat_map(|line| line.split("crate::").skip(1)) {
            let used = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            assert!(place(used).is_some_and(|place| place <= own_place), "{path} uses crate::{rest}");
        }
    }
}

#[test]
fn only_the_platform_folder_asks_which_system_this_is() {
    let files = WalkDir::new("src").into_iter().filter_entry(|entry| entry.file_name() != "platform");
    for file in files.map(|file| file.unwrap().into_path()).filter(|file| file.extension() == Some("rs".as_ref())) {
        let source = fs::read_to_string(&file).unwrap();
        let is_about_system = |line: &&str| {
            line.contains("cfg") && ["unix", "windows", "target_os", "wasm"].iter().any(|it| line.contains(it))
        };
        let found = source.lines().find(is_about_system).filter(|_| !file.ends_with("tests.rs"));
        assert_eq!(found, None, "{}", file.display());
    }
}
