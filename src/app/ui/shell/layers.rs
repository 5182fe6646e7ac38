//! Tabs as a script's layers, and back.

use std::collections::hash_map::{Entry, HashMap};

use lifescope::workspace::{Speed, Workspace};

use super::App;
use crate::document::{Action, Gesture};
use crate::script::{Cursor, Layer, Layers, Surroundings};
use crate::ui::scripts::{ShownLayer, ShownLayers};
use crate::ui::tab::{TabId, Tool};

impl App {
    pub(super) fn tabs_as_layers(&self) -> (Layers, ShownLayers) {
        let (mut list, mut by_id, mut current) = (Vec::new(), HashMap::new(), 0);
        for (id, tab) in (0..).zip(self.tabs()) {
            let (camera, step) = (tab.canvas.viewport.camera.clone(), tab.document.status.step());
            let layer = Layer::of_tab(id, tab.document.snapshot(), tab.name(), camera, &step);
            let (version, step) = (Some(layer.content.version), layer.content.step());
            by_id.insert(
                id,
                ShownLayer {
                    tab: tab.id,
                    version,
                    step,
                    is_users: true,
                    unsaved_version: version.filter(|_| tab.has_unsaved_edits()),
                },
            );
            if tab.id == self.tab.id {
                current = list.len();
            }
            list.push(layer);
        }
        let cursor = match self.tab.canvas.tools.tool {
            Tool::Draw => Cursor::Draw,
            Tool::Select => Cursor::Select,
            Tool::Move => Cursor::Move,
        };
        (Layers { list, current, cursor }, ShownLayers { by_id, gesture: Gesture::begin() })
    }

    pub(super) fn surroundings(&self, shown: &ShownLayers) -> Surroundings {
        let (viewport, tools) = (&self.tab.canvas.viewport, &self.tab.canvas.tools);
        let in_view = shown.by_id.iter().find(|(_, layer)| layer.tab == self.tab.id);
        Surroundings {
            camera: in_view.map(|(&id, _)| (id, viewport.camera.clone())),
            size: viewport.size(),
            pointed: tools.hovered_cell().cloned(),
            drawing_state: tools.drawing_state(self.tab.document.rule()),
            theme: self.settings.theme,
        }
    }

    pub(super) fn show_layers(&mut self, Layers { mut list, current, cursor }: Layers, shown: &mut ShownLayers) {
        list.iter_mut().for_each(|layer| self.show_layer(layer, shown));
        let order: Vec<TabId> = list.iter().filter_map(|layer| Some(shown.by_id.get(&layer.id)?.tab)).collect();
        self.reorder_tabs(&order);
        for (_, deleted) in shown.by_id.extract_if(|_, layer| !order.contains(&layer.tab)) {
            if !deleted.is_users {
                self.discard_tab(deleted.tab);
            } else if !self.tabs().iter().any(|tab| tab.id == deleted.tab && tab.has_unsaved_edits()) {
                self.close_tab(deleted.tab);
            }
        }
        shown.by_id.get(&list[current].id).into_iter().for_each(|layer| self.select_tab(layer.tab));
        self.tab.canvas.tools.tool = match cursor {
            Cursor::Draw | Cursor::Pick => Tool::Draw,
            Cursor::Select => Tool::Select,
            Cursor::Move | Cursor::ZoomIn | Cursor::ZoomOut => Tool::Move,
        };
    }

    fn show_layer(&mut self, layer: &mut Layer, shown: &mut ShownLayers) {
        // As with Open, a pattern that would replace unsaved edits gets a tab of its own.
        if layer.content.is_replaced
            && let Entry::Occupied(known) = shown.by_id.entry(layer.id)
            && known.get().unsaved_version.is_some()
        {
            let ShownLayer { tab, version, unsaved_version, .. } = known.remove();
            self.tab_mut(tab)
                .filter(|_| version != unsaved_version)
                .into_iter()
                .for_each(|tab| tab.document.worker.send(Action::Undo));
        }
        let empty = || Workspace::of(layer.content.now.blank());
        if !shown.by_id.contains_key(&layer.id) && self.add_tab(empty()) {
            let step = Some(1u8.into());
            shown.by_id.insert(
                layer.id,
                ShownLayer { tab: self.tab.id, version: None, step, is_users: false, unsaved_version: None },
            );
        }
        let Some(known) = shown.by_id.get_mut(&layer.id) else { return };
        let Some(tab) = self.tab_mut(known.tab) else { return };
        if known.version.replace(layer.content.version) != Some(layer.content.version) {
            tab.document.worker.send(Action::Adopt(layer.content.state().into(), shown.gesture));
            (tab.is_browsing, tab.identification) = (false, None);
        }
        if let Some(step) = layer.content.step().filter(|step| known.step.replace(step.clone()).as_ref() != Some(step))
        {
            let (speed, size) = match step.trailing_zeros() {
                Some(log2 @ 1..) if step.count_ones() == 1 => {
                    (Speed::StepLog2(log2 as u32).nearest_allowed(), 1u8.into())
                }
                _ => (Speed::default(), step),
            };
            tab.document.worker.set_step_size(size);
            tab.document.worker.set_speed(speed);
        }
        if layer.has_new_view {
            tab.canvas.viewport.jump_to(layer.camera.clone());
        }
        tab.document.refresh();
    }
}
