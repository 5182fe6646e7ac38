//! Converting tabs to a script's layers, and back. A tab and its layer share one document.

use lifescope::workspace::Speed;

use super::App;
use crate::script::{Cursor, Layer, Layers, Step, Surroundings};
use crate::ui::scripts::ActiveScript;
use crate::ui::tab::{Tab, TabId, Tool};

impl App {
    pub(super) fn tabs_as_layers(&self) -> Layers {
        let layer = |tab: &&Tab| {
            let mut layer = Layer::new(tab.document.worker.document.clone());
            layer.holds_users_work = tab.has_unsaved_edits();
            layer.shown_as(tab.name(), &tab.document.status.step, tab.canvas.viewport.goal().turned_to(0.0))
        };
        let tabs = self.tabs();
        let cursor = match self.tab.canvas.tools.tool {
            Tool::Draw => Cursor::Draw,
            Tool::Select => Cursor::Select,
            Tool::Move | Tool::Label => Cursor::Move,
        };
        let current = tabs.iter().position(|tab| tab.id == self.tab.id).unwrap_or(0);
        Layers { list: tabs.iter().map(layer).collect(), current, cursor }
    }

    pub(super) fn surroundings(&self) -> Surroundings {
        let Tab { canvas, document, .. } = &self.tab;
        Surroundings {
            camera: Some((document.worker.document.clone(), canvas.viewport.goal().turned_to(0.0))),
            size: canvas.viewport.size(),
            pointed: canvas.tools.hovered_cell().cloned(),
            drawing_state: canvas.tools.drawing_state(document.rule()),
            theme: self.settings.theme,
        }
    }

    pub(super) fn show_layers(&mut self, Layers { list, current, cursor }: Layers, script: &mut ActiveScript) {
        for tab in self.tabs_mut() {
            tab.document.refresh();
        }
        let mut order = Vec::new();
        for layer in &list {
            // Cloned layers share a document, and therefore one tab.
            if let Some(id) = self.show_layer(layer, script)
                && !order.contains(&id)
            {
                order.push(id);
            }
        }
        self.reorder_tabs(&order);
        for deleted in script.own_tabs.extract_if(.., |id| !order.contains(id)) {
            self.discard_tab(deleted);
        }
        for deleted in script.users_tabs.extract_if(.., |id| !order.contains(id)) {
            if self.tab_mut(deleted).is_some_and(|tab| !tab.has_unsaved_edits()) {
                self.close_tab(deleted);
            }
        }
        if let Some(id) = self.show_layer(&list[current], script) {
            self.select_tab(id);
        }
        self.tab.canvas.tools.tool = match cursor {
            Cursor::Draw | Cursor::Pick => Tool::Draw,
            Cursor::Select => Tool::Select,
            Cursor::Move | Cursor::ZoomIn | Cursor::ZoomOut => Tool::Move,
        };
    }

    /// Gives the layer's tab its step and view, and first opens that tab if there is none.
    fn show_layer(&mut self, layer: &Layer, script: &mut ActiveScript) -> Option<TabId> {
        let shows_layer = |tab: &Tab| tab.document.worker.document == layer.document;
        if !self.tabs().into_iter().any(shows_layer) && self.add_document(layer.document.clone(), None) {
            script.own_tabs.push(self.tab.id);
        }
        let tab = self.tabs_mut().find(|tab| shows_layer(tab))?;
        let present = Step::of(&tab.document.status.step).generations();
        if let Some(step) = layer.settings.step.generations().filter(|step| Some(step) != present.as_ref()) {
            let (speed, size) = match step.trailing_zeros() {
                Some(log2 @ 1..) if step.count_ones() == 1 => {
                    (Speed::StepLog2(log2 as u32).nearest_allowed(), 1u8.into())
                }
                _ => (Speed::default(), step),
            };
            tab.document.worker.set_step_size(size);
            tab.document.set_speed(speed);
        }
        if layer.has_new_view {
            tab.canvas.viewport.jump_to(layer.camera.clone());
        }
        Some(tab.id)
    }
}
