//! The commands of `command_table` as values, with their names, keys and menus.

use lifescope::locale::phrase;

use super::command_table::with_command_table;

/// A situation in which only the commands that are marked for it work.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(clippy::enum_variant_names, reason = "the command table reads them as phrases")]
pub enum Situation {
    InFields,
    InScripts,
    InGallery,
}

/// The commands between two separators of a menu.
pub struct MenuGroup {
    title_key: Option<&'static str>,
    pub commands: &'static [Command],
}

impl MenuGroup {
    /// The title of the submenu, if the group is one.
    pub fn title(&self) -> Option<&'static str> {
        self.title_key.map(phrase)
    }
}

struct CommandRow {
    id: &'static str,
    name_key: &'static str,
    help_key: &'static str,
    keys: &'static [&'static str],
    mac_keys: &'static [&'static str],
    situations: &'static [Situation],
}

macro_rules! declare_commands {
    ($($menu:literal { $($($title:literal)? {
        $($command:ident $key:literal $keys:tt $(mac [$($mac:literal),+])? $(+ $situation:ident)* => $effect:expr,)+
    })+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($($($command,)+)+)+ }

        /// One row for each command, in the order of [`Command`]'s variants.
        const ROWS: &[CommandRow] = &[$($($(CommandRow {
            id: stringify!($command),
            name_key: $key,
            help_key: concat!($key, ".help"),
            keys: &$keys,
            mac_keys: &[$($($mac),+)?],
            situations: &[$(Situation::$situation),*],
        },)+)+)+];

        const MENUS: &[(&str, &[MenuGroup])] = &[$(($menu, &[$(MenuGroup {
            title_key: [$(Some($title),)? None][0],
            commands: &[$(Command::$command),+],
        }),+])),+];
    };
}

with_command_table!(declare_commands);

impl Command {
    fn row(self) -> &'static CommandRow {
        &ROWS[self as usize]
    }

    /// The name under which settings files store the command.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    pub fn name(self) -> &'static str {
        phrase(self.row().name_key)
    }

    pub fn help(self) -> &'static str {
        phrase(self.row().help_key)
    }

    pub fn default_keys(self, is_mac: bool) -> &'static [&'static str] {
        let CommandRow { keys, mac_keys, .. } = self.row();
        if is_mac && !mac_keys.is_empty() { mac_keys } else { keys }
    }

    pub fn works_in(self, situation: Situation) -> bool {
        self.row().situations.contains(&situation)
    }

    /// Each menu's title, and its commands in groups.
    pub fn menus() -> impl Iterator<Item = (&'static str, &'static [MenuGroup])> {
        MENUS.iter().map(|&(key, groups)| (phrase(key), groups))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        MENUS.iter().flat_map(|(_, groups)| *groups).flat_map(|group| group.commands).copied()
    }
}
