//! Performing the commands of `command_table`, and saying which are offered and switched on.

use lifescope::analysis::IdentifyOptions;
use lifescope::film::ImageFormat;
use lifescope::rule::Marks;
use lifescope::workspace::Speed;
use lifescope::{Point, Transform};
use num_bigint::BigUint;

use super::state::{App, PlaceWish};
use crate::document::{Action, Destination, Edit};
use crate::ui::command::{Command, Situation};
use crate::ui::command_table::with_command_table;
use crate::ui::command_ui::CommandState;
use crate::ui::dialogs::{CellEntry, Dialog, NumberEntry, NumberPurpose, Preferences, Prompt};
use crate::ui::file_purpose::FilePurpose;
use crate::ui::help::HelpPage;
use crate::ui::panels::InspectorPage;
use crate::ui::tab::{CloseReason, SplitKind, Tool};

struct Behaviour {
    run: fn(&mut App),
    is_offered: fn(&App) -> bool,
    is_on: fn(&App) -> bool,
    interrupts: bool,
}

fn does(run: fn(&mut App)) -> Behaviour {
    Behaviour { run, is_offered: |_| true, is_on: |_| false, interrupts: false }
}

impl Behaviour {
    /// Sets the condition under which the command's button or menu item is enabled. Its key is never disabled: the
    /// command either works or explains why it cannot.
    fn when(self, is_offered: fn(&App) -> bool) -> Self {
        Self { is_offered, ..self }
    }

    fn on_if(self, is_on: fn(&App) -> bool) -> Self {
        Self { is_on, ..self }
    }

    /// Lets the command run in the middle of a script or a drag. The command itself then decides how those end.
    fn interrupting(self) -> Self {
        Self { interrupts: true, ..self }
    }
}

macro_rules! declare_effects {
    ($($menu:literal { $($($title:literal)? {
        $($command:ident $key:literal $keys:tt $(mac $mac:tt)? $(+ $situation:ident)* => $effect:expr,)+
    })+ })+) => {
        fn behaviour_of(command: Command) -> Behaviour {
            match command { $($($(Command::$command => $effect,)+)+)+ }
        }
    };
}

with_command_table!(declare_effects);

impl App {
    pub fn perform(&mut self, command: Command) {
        self.finish_typing();
        let behaviour = behaviour_of(command);
        if !behaviour.interrupts {
            if !command.works_in(Situation::InScripts) && self.refuse_if_script_runs() {
                return;
            }
            // A drag ends before anything else begins, so the two cannot interleave.
            self.finish_drag();
        }
        self.browser.is_gallery_open &= command.works_in(Situation::InGallery);
        (behaviour.run)(self);
        self.tab.document.refresh();
    }

    pub fn command_state(&self, command: Command) -> CommandState {
        let behaviour = behaviour_of(command);
        let waits_for_script =
            self.script.is_some() && !behaviour.interrupts && !command.works_in(Situation::InScripts);
        CommandState {
            is_enabled: !waits_for_script && (behaviour.is_offered)(self),
            is_checked: (behaviour.is_on)(self),
        }
    }
}
