//! Choosing the window's language.

use lifescope::locale::Language;

use super::messages::{Messages, Severity};

pub struct Languages {
    system: Language,
    /// This function may wait for the search of the system's fonts, so it is called only when the answer matters.
    has_chinese_font: Box<dyn Fn() -> bool>,
    wanted: Option<Language>,
}

impl Languages {
    pub fn new(system: Language, has_chinese_font: impl Fn() -> bool + 'static) -> Self {
        Self { system, has_chinese_font: Box::new(has_chinese_font), wanted: None }
    }

    /// Sets this thread's language to the chosen one, or else to the system's.
    pub fn apply(&mut self, chosen: Option<Language>, messages: &mut Messages) {
        let wanted = chosen.unwrap_or(self.system);
        if self.wanted.replace(wanted) == Some(wanted) {
            return;
        }
        if wanted == Language::Chinese && !(self.has_chinese_font)() {
            Language::English.make_current();
            messages.post(Severity::Warning, message!("no-chinese-font"));
        } else {
            wanted.make_current();
        }
    }

    /// Names a language in that language, so that its readers can find it. If no font can draw that name, the current
    /// language is used.
    pub fn name_of(&self, language: Language) -> &'static str {
        match language {
            Language::Chinese if !(self.has_chinese_font)() => tr!("chinese"),
            _ => language.during(|| tr!("this-language")),
        }
    }
}
