//! The pattern's labels and arrows on the canvas, and the tool that adds, moves and deletes them.

use std::sync::Arc;

use egui::{Align2, CursorIcon, Key, Painter, PointerButton, Pos2, Rect, Response, StrokeKind, TextEdit, vec2};
use lifescope::render::Theme;
use lifescope::tour::Overlay;
use lifescope::viewer::{Annotation, Position, Script, Shape, Text};
use lifescope::{Pattern, Point};
use lucide_icons::Icon;

use super::annotations::{Painted, paint_mark};
use super::pilot::{Pilot, proved_ship_velocity};
use crate::document::{Action, ScriptEdit};
use crate::ui::floating::{bar, icon_button};
use crate::ui::tab::DocumentHandle;
use crate::ui::theme::UiTheme;
use crate::ui::widgets::focus_once;

/// The shadows of more marks than this would hide most of the cells, and take as long to draw as the whole view.
const MOST_WITH_SHADOWS: usize = 500;

/// A press within this many points of an arrow's end moves only that end.
const END_REACH: f32 = 10.0;

#[derive(Default)]
pub struct Annotator {
    overlay: Overlay,
    /// Each annotation in view, by its index, from the bottom up.
    painted: Vec<(usize, Painted)>,
    draft: Option<Draft>,
}

/// An annotation that is being made or changed. It is drawn in place of the one that it will replace.
struct Draft {
    index: Option<usize>,
    annotation: Annotation,
    state: DraftState,
}

enum DraftState {
    /// The pointer holds one of its points or all of them, and was last at this cell.
    Dragged { point: Option<usize>, last: Point },
    /// Its bar is open, with the text that has been typed.
    Chosen { text: String, has_focused: bool },
    /// It has gone to the document, which does not show it yet.
    Sent,
}

impl Annotator {
    /// Paints the annotations. Without `is_shown`, it paints none.
    pub fn paint(
        &mut self,
        painter: &Painter,
        viewport: &Pilot,
        document: &DocumentHandle,
        theme: Theme,
        is_shown: bool,
    ) {
        let (now, script) = (&document.snapshot().pattern, document.snapshot().timeline.script());
        let has_changed = !Arc::ptr_eq(self.overlay.script(), &script);
        if has_changed {
            self.overlay = Overlay::new(Arc::clone(&script));
        }
        // An index is good only for the script that it was taken from.
        self.draft.take_if(|draft| match draft.state {
            DraftState::Sent => !document.status.is_editing,
            _ => has_changed && draft.index.is_some(),
        });
        self.painted.clear();
        if !is_shown {
            return;
        }
        let size = viewport.size();
        let marks_of = |overlay: &Overlay| overlay.marks(now, &viewport.camera, size, script.scale_log2(size), theme);
        let replaced = self.draft.as_ref().and_then(|draft| draft.index);
        let mut marks = marks_of(&self.overlay);
        if marks.len() > MOST_WITH_SHADOWS {
            marks.iter_mut().for_each(|mark| mark.shadow = None);
        }
        for mark in marks.iter().filter(|mark| Some(mark.index) != replaced) {
            self.painted.push((mark.index, paint_mark(painter, viewport, mark)));
        }
        if let Some(draft) = &self.draft {
            let alone = Script { annotations: vec![draft.annotation.clone()], ..Script::default() };
            for mark in marks_of(&Overlay::new(alone.into())) {
                let outline = paint_mark(painter, viewport, &mark).bounds().expand(3.0);
                if matches!(draft.state, DraftState::Chosen { .. }) {
                    painter.rect_stroke(outline, 5, (1.5, theme.ui_colours().accent), StrokeKind::Outside);
                }
            }
        }
    }

    /// Sends any label that is being typed, and closes its bar.
    pub fn finish(&mut self, document: &mut DocumentHandle) {
        let Some(Draft { index, annotation, state }) = &mut self.draft else { return };
        let is_empty = match &annotation.shape {
            Shape::Label(text) => *text == Text::default(),
            _ => annotation.points.iter().all(|point| *point == annotation.points[0]),
        };
        let edit = match (std::mem::replace(state, DraftState::Sent), *index) {
            (DraftState::Sent, _) => return,
            (_, Some(index)) if is_empty => ScriptEdit::RemoveAnnotation(index),
            (_, Some(index)) => ScriptEdit::SetAnnotation(index, annotation.clone()),
            (_, None) if is_empty => return,
            (_, None) => ScriptEdit::AddAnnotation(annotation.clone()),
        };
        document.send(Action::EditScript(edit.into()));
    }

    /// Like [`finish`](Self::finish), only if a label's field is open.
    pub fn finish_typing(&mut self, document: &mut DocumentHandle) {
        let is_label = |draft: &Draft| matches!(draft.annotation.shape, Shape::Label(_));
        if self.draft.as_ref().is_some_and(|draft| is_label(draft) && matches!(draft.state, DraftState::Chosen { .. }))
        {
            self.finish(document);
        }
    }

    /// Handles the pointer and the keys while the tool for labels is chosen.
    pub fn use_tool(&mut self, canvas: &Response, viewport: &Pilot, document: &mut DocumentHandle) {
        let pressed_at = canvas.ctx.input(|input| input.pointer.press_origin()).or(canvas.interact_pointer_pos());
        if canvas.hover_pos().is_some_and(|pointer| self.index_at(pointer).is_some()) {
            canvas.ctx.set_cursor_icon(CursorIcon::Grab);
        }
        let is_dragged = canvas.drag_started_by(PointerButton::Primary);
        if let Some(pointer) = pressed_at.filter(|_| canvas.clicked() || is_dragged) {
            // A click beside an open bar only closes that.
            let was_chosen = matches!(self.draft, Some(Draft { state: DraftState::Chosen { .. }, .. }));
            self.finish(document);
            if !document.status.is_editing && (!was_chosen || is_dragged || self.index_at(pointer).is_some()) {
                self.draft = Some(self.draft_at(pointer, is_dragged, viewport, &document.snapshot().pattern));
            }
        }
        match &mut self.draft {
            Some(Draft { annotation, state: DraftState::Dragged { point, last }, .. }) => {
                if let Some(cell) = canvas.interact_pointer_pos().map(|pointer| viewport.cell_at(pointer)) {
                    let by = Position::corner_of(&(&cell - &std::mem::replace(last, cell.clone())));
                    let held = annotation
                        .points
                        .iter_mut()
                        .enumerate()
                        .filter(|(index, _)| point.is_none_or(|it| it == *index));
                    held.for_each(|(_, point)| *point = point.moved(&by, 1));
                }
                if !canvas.dragged() {
                    self.finish(document);
                }
            }
            Some(Draft { state: DraftState::Chosen { .. }, .. }) => self.show_bar(&canvas.ctx, viewport, document),
            _ => {}
        }
    }

    fn index_at(&self, pointer: Pos2) -> Option<usize> {
        self.painted.iter().rev().find(|(_, painted)| painted.is_at(pointer)).map(|&(index, _)| index)
    }

    /// The annotation under the pointer, or else a new one: an arrow for a drag, and a label for a click.
    fn draft_at(&self, pointer: Pos2, is_dragged: bool, viewport: &Pilot, now: &Pattern) -> Draft {
        let (script, index, cell) = (self.overlay.script(), self.index_at(pointer), viewport.cell_at(pointer));
        let annotation = index.map(|index| script.annotations[index].clone()).unwrap_or_else(|| {
            let (zoom, scale_log2) = (viewport.camera.zoom(), script.scale_log2(viewport.size()));
            let new = match is_dragged {
                true => Annotation::arrow(&cell, &cell, zoom - scale_log2),
                false => Annotation::label(&cell, "", zoom - scale_log2),
            };
            let velocity = viewport.velocity.clone().filter(|_| !viewport.is_velocity_guessed);
            new.following(&proved_ship_velocity(now).or(velocity).unwrap_or_default(), now.generation())
        });
        let is_held = |point: &Position| place_of(point, &annotation, viewport, now).distance(pointer) < END_REACH;
        let point = annotation.points.iter().rposition(is_held).or(index.is_none().then_some(1));
        let text = if let Shape::Label(text) = &annotation.shape {
            text.to_plain().replace('\n', "\\n")
        } else {
            String::new()
        };
        let state = match is_dragged {
            true => DraftState::Dragged { point, last: cell },
            false => DraftState::Chosen { text, has_focused: false },
        };
        Draft { index, annotation, state }
    }

    /// Shows the field for a label's text, and the button that deletes.
    fn show_bar(&mut self, ctx: &egui::Context, viewport: &Pilot, document: &mut DocumentHandle) {
        let Some(Draft { annotation, state: DraftState::Chosen { text, has_focused }, .. }) = &mut self.draft else {
            return;
        };
        let anchor = place_of(&annotation.points[0], annotation, viewport, &document.snapshot().pattern);
        let room = Rect::from_min_max(viewport.rect.min + vec2(170.0, 0.0), viewport.rect.max - vec2(130.0, 90.0));
        let (mut is_deleted, mut is_done) = (false, ctx.input(|input| input.key_pressed(Key::Enter)));
        let place = (anchor + vec2(0.0, 24.0)).min(room.max).max(room.min);
        bar(ctx, "annotation", Align2::CENTER_TOP, place, |ui| {
            ui.horizontal(|ui| {
                if let Shape::Label(shown) = &mut annotation.shape {
                    let field = ui.add_sized([200.0, 22.0], TextEdit::singleline(text).hint_text(tr!("label-hint")));
                    focus_once(ui, &field, text, has_focused);
                    if field.changed() {
                        *shown = Text::plain(text);
                    }
                    is_done |= field.lost_focus()
                        && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
                }
                is_deleted = icon_button(ui, Icon::Trash2, tr!("delete"), false).on_hover_text(tr!("delete")).clicked();
            });
        });
        if is_deleted {
            self.delete_chosen(document);
        } else if is_done {
            self.finish(document);
        }
    }

    /// Deletes the annotation whose bar is open, and returns whether there was one.
    pub fn delete_chosen(&mut self, document: &mut DocumentHandle) -> bool {
        let Some(draft) = self.draft.take_if(|draft| matches!(draft.state, DraftState::Chosen { .. })) else {
            return false;
        };
        if let Some(index) = draft.index {
            document.send(Action::EditScript(ScriptEdit::RemoveAnnotation(index).into()));
        }
        true
    }
}

/// Where a point of an annotation is in the window.
fn place_of(point: &Position, annotation: &Annotation, viewport: &Pilot, now: &Pattern) -> Pos2 {
    let cell = point.moved(&annotation.step, now.generation().clone()).cell();
    viewport.spot_of(&lifescope::Bounds::spanning(&cell, &cell)).0
}
