//! Calls about files and folders.

use std::fmt::Display;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use lifescope::folders::{Folders, golly_folder};
use lifescope::format::{self, Extras, Loaded, Loader};
use lifescope::{Error, Format, Pattern, library};
use serde_json::json;

use super::call::{Arguments, CallResult, cells_text, refused};
use super::layer::{LayerSettings, name_for};
use super::session::{Answer, Session, answer};

/// The folders that `getdir` knows, by name. Scripts look for Golly's patterns under "app", so that is Golly's folder
/// if it is installed.
pub fn folders(script_folder: &Path, temporary: &Path) -> Vec<(&'static str, PathBuf)> {
    let own = Folders::of_this_user();
    let (data, rules) = own.map_or((temporary.into(), temporary.into()), |own| (own.data.clone(), own.rules()));
    let app = golly_folder("").unwrap_or(script_folder.into());
    let temporary = temporary.into();
    let files = script_folder.into();
    vec![
        ("app", app),
        ("download", data.join("downloads")),
        ("data", data),
        ("temp", temporary),
        ("rules", rules),
        ("files", files),
    ]
}

impl Session<'_> {
    pub(super) fn file_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        match name {
            "open" => {
                let path = PathBuf::from(arguments.text()?);
                let Loaded { pattern, rule_text, .. } = self.load(&path)?;
                let algorithm = self.layer().settings.algorithm;
                let settings = LayerSettings::on_opening(&pattern, rule_text, Some(&path), algorithm);
                self.layer().name = name_for(Some(&path));
                self.replace(pattern, Some(path), settings)?;
                self.fit(self.now().bounds());
            }
            "load" => {
                let pattern = self.load(arguments.text()?.as_ref())?.pattern.at_origin()?;
                return answer(json!([cells_text(&pattern)?, pattern.rule().state_count()]));
            }
            "save" => {
                use Format::{Macrocell, Rle};
                let formats = [
                    ((Rle, false), "rle"),
                    ((Rle, true), "rle.gz"),
                    ((Macrocell, false), "mc"),
                    ((Macrocell, true), "mc.gz"),
                ];
                let path = PathBuf::from(arguments.text()?);
                self.save(self.now(), &path, arguments.choice(&formats)?, arguments.number::<u8>()? != 0)?;
                self.layer().name = name_for(Some(&path));
                self.change_layer(|layer| layer.path = Some(path.clone()));
            }
            "store" => {
                let pattern = self.now().blank().with_cells(arguments.cells()?)?;
                self.save(pattern, arguments.text()?.as_ref(), (Format::Rle, false), arguments.number::<u8>()? != 0)?;
            }
            "getpath" => return answer(self.layer().path.as_deref().unwrap_or(Path::new("")).to_string_lossy()),
            "getinfo" => {
                let path = self.layer().path.clone().filter(|path| path.is_file());
                return answer(match path {
                    Some(path) => format::comment_lines(&path).map_err(|error| error.in_file(path.display()))?,
                    None => String::new(),
                });
            }
            "getdir" => {
                let folder = &self.folders[self.folder_named(arguments)?].1;
                std::fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder.display()))?;
                return answer(format!(
                    "{}{MAIN_SEPARATOR}",
                    folder.to_string_lossy().trim_end_matches(MAIN_SEPARATOR)
                ));
            }
            "setdir" => {
                let place = self.folder_named(arguments)?;
                let folder = PathBuf::from(arguments.text()?);
                match self.folders[place].0 {
                    name @ ("app" | "data" | "temp") => return refused(format!("{name} cannot be changed")),
                    _ if !folder.is_absolute() || !folder.is_dir() => {
                        return refused("expected the full path of a folder");
                    }
                    "rules" => self.resolver.folders.insert(0, folder.clone()),
                    _ => {}
                }
                self.folders[place].1 = folder;
            }
            _ => return Ok(None),
        }
        answer(())
    }

    fn folder_named(&self, arguments: &mut Arguments) -> CallResult<usize> {
        arguments.choice(&Vec::from_iter(self.folders.iter().map(|(name, _)| *name).enumerate()))
    }

    fn load(&mut self, path: &Path) -> CallResult<Loaded> {
        let now = self.now();
        let loader = Loader { resolver: self.resolver.clone(), ..Loader::new(now.universe(), &self.progress) };
        let loaded = library::open(&loader, path)?;
        self.warn(loaded.pattern.warnings().iter().map(|warning| format!("{}: {warning}", path.display())));
        Ok(loaded)
    }

    /// Saves the cells without comments, as Golly does. RLE has their position and generation only if `is_extended`,
    /// or on a bounded grid.
    fn save(&mut self, pattern: Pattern, path: &Path, form: (Format, bool), is_extended: bool) -> CallResult<()> {
        let extras = Extras::for_rule(pattern.rule(), path.parent())
            .with_position(is_extended || pattern.rule().grid().is_some());
        let extras = extras.with_rule_text(self.rule_text());
        let warning = format::save_with(&pattern.with_comments([]), path, form, &extras, &self.progress)?;
        self.warn(warning);
        Ok(())
    }

    fn warn(&mut self, warnings: impl IntoIterator<Item: Display>) {
        for warning in warnings {
            self.frontend.print(&format!("warning: {warning}\n"), true);
        }
    }
}
