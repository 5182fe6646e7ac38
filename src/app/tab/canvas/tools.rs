//! What presses, drags and the wheel do on the canvas.

use egui::{CursorIcon, Event, MouseWheelUnit, PointerButton, Pos2, Response};

use super::stroke::Stroke;
use crate::app::keymap::Focus;
use crate::app::{App, Severity};
use crate::document::{Action, Edit};
use crate::geometry::{Bounds, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    Select,
    Move,
}

/// Nothing reaches the document until a drag ends, so a drag is one edit or none.
pub enum Drag {
    Pan {
        last: Pos2,
    },
    Draw(Stroke),
    /// A press that never moves is a click, which removes the selection.
    Select {
        from: Point,
        to: Point,
        has_moved: bool,
    },
    Carry {
        from: Point,
        to: Point,
    },
}

impl App {
    pub(super) fn use_pointer(&mut self, canvas: &Response) {
        let (events, is_shifted, is_down) =
            canvas.ctx.input(|input| (input.events.clone(), input.modifiers.shift, input.pointer.any_down()));
        for event in events {
            match event {
                Event::PointerMoved(position) => self.drag_to(position, is_shifted),
                // A press that closes a menu or a dialog does nothing else.
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if canvas.hovered()
                        && matches!(self.focus, Focus::Canvas | Focus::Field)
                        && self.canvas.drag.is_none() =>
                {
                    self.press(pos, button, modifiers.shift);
                }
                Event::MouseWheel { unit, delta, .. } => {
                    if let Some(pointer) = canvas.hover_pos() {
                        let notches = if unit == MouseWheelUnit::Point { delta.y / 40.0 } else { delta.y };
                        self.canvas.viewport.zoom_by_wheel(notches, pointer, &self.status.snapshot.pattern.tree);
                    }
                }
                _ => {}
            }
        }
        if !is_down {
            self.finish_drag();
        }
        self.canvas.is_hovered = canvas.hover_pos().is_some();
        if let Some(pointer) = canvas.hover_pos() {
            let cell = self.canvas.viewport.cell_at(pointer);
            canvas.ctx.set_cursor_icon(match self.tool_in_effect() {
                Tool::Move => CursorIcon::Move,
                Tool::Select if self.is_selected(&cell) => CursorIcon::Move,
                _ => CursorIcon::Crosshair,
            });
            self.canvas.pointed = Some(cell);
        }
    }

    /// Cells smaller than a pixel cannot be aimed at, so there the pencil moves the view instead.
    fn tool_in_effect(&self) -> Tool {
        match self.canvas.tool {
            Tool::Draw if self.canvas.viewport.camera.zoom() < 0.0 => Tool::Move,
            tool => tool,
        }
    }

    fn is_selected(&self, cell: &Point) -> bool {
        self.selection.as_ref().is_some_and(|selection| selection.contains(cell))
    }

    fn press(&mut self, position: Pos2, button: PointerButton, is_shifted: bool) {
        let cell = self.canvas.viewport.cell_at(position);
        self.canvas.pointed = Some(cell.clone());
        if let (PointerButton::Primary, Some(patch)) = (button, &self.status.snapshot.floating) {
            let corner = self.canvas.paste_frame(patch).corner();
            return self.edit(Edit::Place { corner, mode: self.settings.paste_mode });
        }
        let tool = if button == PointerButton::Primary { self.tool_in_effect() } else { Tool::Move };
        if button == PointerButton::Primary && tool != self.canvas.tool {
            self.messages.post(Severity::Note, "Zoom in to draw");
        }
        self.canvas.drag = Some(match (tool, &self.selection) {
            (Tool::Move, _) => Drag::Pan { last: position },
            (Tool::Draw, _) => {
                let wet = self.canvas.wet_strokes.iter().rev().find(|stroke| stroke.covers(&cell));
                let state = wet.map_or_else(
                    || self.status.snapshot.pattern.cell(cell.x.clone(), cell.y.clone()),
                    |stroke| stroke.state,
                );
                Drag::Draw(Stroke::new(cell, if state == self.drawing_state() { 0 } else { self.drawing_state() }))
            }
            (Tool::Select, Some(selection)) if is_shifted => {
                Drag::Select { from: furthest_corner(selection, &cell), to: cell, has_moved: true }
            }
            (Tool::Select, _) if self.is_selected(&cell) => Drag::Carry { from: cell.clone(), to: cell },
            (Tool::Select, _) => Drag::Select { from: cell.clone(), to: cell, has_moved: false },
        });
        self.worker.suspend(matches!(self.canvas.drag, Some(Drag::Draw(_) | Drag::Carry { .. })));
    }

    fn drag_to(&mut self, position: Pos2, is_shifted: bool) {
        let (viewport, Some(drag)) = (&mut self.canvas.viewport, &mut self.canvas.drag) else { return };
        let cell = viewport.cell_at(position);
        match drag {
            Drag::Pan { last } => viewport.pan(position - std::mem::replace(last, position)),
            Drag::Draw(stroke) => stroke.reach(&cell, is_shifted),
            Drag::Select { to, has_moved, .. } => (*to, *has_moved) = (cell, true),
            Drag::Carry { to, .. } => *to = cell,
        }
    }

    pub(in crate::app) fn finish_drag(&mut self) {
        match self.canvas.drag.take() {
            None => return,
            Some(Drag::Pan { .. }) => {}
            Some(Drag::Draw(stroke)) => {
                let (mut cells, grid) = (stroke.points(), self.status.snapshot.pattern.rule().grid());
                cells.retain(|cell| grid.is_none_or(|grid| grid.contains(cell)));
                self.edit(Edit::Draw { cells, state: stroke.state });
                self.canvas.wet_strokes.push(stroke);
            }
            Some(Drag::Select { from, to, has_moved }) => {
                self.send(Action::Select(has_moved.then(|| Bounds::spanning(&from, &to))))
            }
            Some(Drag::Carry { from, to }) if from == to => self.send(Action::Select(None)),
            Some(Drag::Carry { from, to }) => self.edit(Edit::Move(&to - &from)),
        }
        self.worker.suspend(false);
    }

    /// Returns whether there was a drag.
    pub(in crate::app) fn abandon_drag(&mut self) -> bool {
        self.worker.suspend(false);
        self.canvas.drag.take().is_some()
    }

    /// The selection as it would be if the drag ended now.
    pub(in crate::app) fn shown_selection(&self) -> Option<Bounds> {
        match (&self.canvas.drag, &self.selection) {
            (Some(Drag::Select { from, to, has_moved: true }), _) => Some(Bounds::spanning(from, to)),
            (Some(Drag::Carry { from, to }), Some(selection)) => {
                Some(selection.moved_to(&(&selection.corner() + &(to - from))))
            }
            (_, selection) => selection.clone(),
        }
    }
}

fn furthest_corner(bounds: &Bounds, cell: &Point) -> Point {
    let (first, last) = (bounds.corner(), &bounds.end() - &Point::new(1, 1));
    let x = if &cell.x * 2 < &first.x + &last.x { last.x } else { first.x };
    let y = if &cell.y * 2 < &first.y + &last.y { last.y } else { first.y };
    Point { x, y }
}
