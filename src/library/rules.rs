//! The user's folder of rule files.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::format::{write_atomically, write_new};
use crate::rule::{Rule, RuleResolver, RuleText, declared_rule_name, is_file_name};

/// The outcome of [`install_rule`].
pub struct Installed {
    /// The rule that the file defines.
    pub rule: Rule,
    /// Where the earlier file of the same name was backed up, if there was one and it differed.
    pub replaced: Option<PathBuf>,
}

/// Checks a rule file, and writes it to `folder` under the name that it declares.
pub fn install_rule(text: RuleText, folder: &Path) -> Result<Installed> {
    let name = declared_rule_name(&text.text).unwrap_or_default().to_string();
    let refusal = |cause| Error::syntax(text.first_line, cause);
    if !is_file_name(&name) || !RuleResolver::could_name_a_file(&name) {
        return Err(refusal(message!("bad-rule-file-name")));
    }
    if !text.has_transitions() {
        return Err(refusal(message!("rule-has-no-table-or-tree")));
    }
    RuleResolver { texts: vec![vec![text.clone()]], ..RuleResolver::default() }.resolve(&name)?;

    let path = folder.join(format!("{name}.rule"));
    let write = || {
        fs::create_dir_all(folder)?;
        let replaced = match fs::read(&path) {
            Ok(old) if old.trim_ascii() == text.text.as_bytes().trim_ascii() => return Ok(None),
            Ok(old) => {
                let names = (1..).map(|number| folder.join(format!("{name}.rule.old-{number}")));
                Some(write_new(names, |mut file| Ok(file.write_all(&old)?))?)
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
        };
        write_atomically(&path, |mut file| Ok(file.write_all(text.text.as_bytes())?)).map(|()| replaced)
    };
    let replaced = write().map_err(|error: Error| error.in_file(path.display()))?;
    Ok(Installed { rule: installed_rule(&name, folder)?, replaced })
}

/// The rule of this name in the user's rules folder.
pub fn installed_rule(name: &str, folder: &Path) -> Result<Rule> {
    RuleResolver { folders: vec![folder.into()], ..RuleResolver::default() }.resolve(name)
}

/// The names of the rule files in `folder`, in alphabetical order.
pub fn installed_rules(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let name = |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".rule")?.to_string());
    let mut names: Vec<String> = files.filter_map(name).filter(|name| is_file_name(name)).collect();
    names.sort_by_key(|name| name.to_lowercase());
    names
}
