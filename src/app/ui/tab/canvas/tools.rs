//! What presses, drags and the wheel do on the canvas.

use egui::{CursorIcon, Event, MouseWheelUnit, PointerButton, Pos2, Response};
use lifescope::{Bounds, PasteMode, Point, Rule};

use super::pilot::Pilot;
use super::stroke::Stroke;
use super::viewport::Viewport;
use crate::document::{Action, Edit, FloatingPaste};
use crate::ui::keymap::Focus;
use crate::ui::messages::{Messages, Severity};
use crate::ui::tab::DocumentHandle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    Select,
    Move,
    /// Adds, moves and deletes labels and arrows.
    Label,
}

/// A drag in progress. Nothing reaches the document until it ends, so a drag makes at most one edit.
pub enum Drag {
    Pan {
        last: Pos2,
    },
    Draw(Stroke),
    /// Marks out a selection. A press that never moves is a click, which selects the object under the pointer, or
    /// clears the selection if there is none.
    Select {
        from: Point,
        to: Point,
        has_moved: bool,
    },
    MoveSelection {
        from: Point,
        to: Point,
    },
}

/// What the pointer's effect depends on, beside the tool.
pub struct Surroundings<'a> {
    pub focus: Focus,
    pub paste_mode: PasteMode,
    pub places: &'a [Bounds],
}

pub struct Tools {
    pub tool: Tool,
    /// The cell state that was last chosen to draw with, under any rule.
    pub state: u8,
    /// The last cell that the pointer was over.
    pub pointed: Option<Point>,
    is_hovered: bool,
    /// How far the keyboard has moved the floating paste from the pointer.
    pub paste_nudge: Point,
    pub drag: Option<Drag>,
    /// Finished strokes that the picture does not show yet.
    pub pending_strokes: Vec<Stroke>,
}

impl Tools {
    pub fn new() -> Self {
        Self {
            tool: Tool::Draw,
            state: 1,
            pointed: None,
            is_hovered: false,
            paste_nudge: Point::default(),
            drag: None,
            pending_strokes: Vec::new(),
        }
    }

    /// The cell under the pointer, if the pointer is over the canvas.
    pub fn hovered_cell(&self) -> Option<&Point> {
        if self.is_hovered { self.pointed.as_ref() } else { None }
    }

    pub fn drawing_state(&self, rule: &Rule) -> u8 {
        self.state.clamp(1, rule.last_state())
    }

    /// Returns the rectangle in which a floating paste would land, with its handle under the pointer.
    pub fn paste_frame(&self, paste: &FloatingPaste, viewport: &Viewport, document: &DocumentHandle) -> Bounds {
        let pointed = self.pointed.clone().unwrap_or_else(|| viewport.camera.centre().0);
        let corner = &(&pointed - &(&paste.handle - &paste.cutout.frame().corner())) + &self.paste_nudge;
        paste.cutout.frame().moved_to(&paste.cutout.landing(&document.snapshot().pattern, &corner))
    }

    pub fn use_pointer(
        &mut self,
        canvas: &Response,
        &Surroundings { focus, paste_mode, places }: &Surroundings,
        viewport: &mut Pilot,
        document: &mut DocumentHandle,
        messages: &mut Messages,
    ) {
        let (events, is_shifted, is_down) =
            canvas.ctx.input(|input| (input.events.clone(), input.modifiers.shift, input.pointer.any_down()));
        for event in events {
            match event {
                Event::PointerMoved(position) => self.drag_to(position, is_shifted, viewport, document.rule()),
                // A press that closes a menu or a dialog does nothing else.
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if canvas.hovered() && matches!(focus, Focus::Canvas | Focus::Field) && self.drag.is_none() =>
                {
                    let cell = viewport.cell_at(pos);
                    self.pointed = Some(cell.clone());
                    match (button, &document.snapshot().floating) {
                        _ if document.is_locked => self.drag = Some(Drag::Pan { last: pos }),
                        (PointerButton::Primary, Some(patch)) => {
                            let corner = self.paste_frame(patch, viewport, document).corner();
                            document.edit(Edit::Place { corner, mode: paste_mode });
                        }
                        (PointerButton::Primary, None) if self.tool_in_effect(viewport) == self.tool => {
                            self.start_drag(pos, cell, modifiers.shift, document)
                        }
                        _ => {
                            if button == PointerButton::Primary {
                                messages.post(Severity::Note, tr!("zoom-in-to-draw"));
                            }
                            self.drag = Some(Drag::Pan { last: pos });
                        }
                    }
                }
                Event::MouseWheel { unit, delta, .. } => {
                    if let Some(pointer) = canvas.hover_pos() {
                        let notches = if unit == MouseWheelUnit::Point { delta.y / 40.0 } else { delta.y };
                        viewport.zoom_by_wheel(notches, pointer, &document.snapshot().pattern, places);
                    }
                }
                _ => {}
            }
        }
        if !is_down {
            self.finish_drag(document);
        }
        self.is_hovered = canvas.hover_pos().is_some();
        if let Some(pointer) = canvas.hover_pos() {
            let cell = viewport.cell_at(pointer);
            canvas.ctx.set_cursor_icon(match self.tool_in_effect(viewport) {
                Tool::Move => CursorIcon::Move,
                Tool::Select if is_selected(&cell, document) => CursorIcon::Move,
                _ => CursorIcon::Crosshair,
            });
            self.pointed = Some(cell);
        }
    }

    /// Starts to pan the view, if a mouse button is still held.
    pub fn start_panning(&mut self, ctx: &egui::Context) {
        let held = ctx.input(|input| if input.pointer.any_down() { input.pointer.latest_pos() } else { None });
        self.drag = held.map(|last| Drag::Pan { last });
    }

    /// Returns the tool that a press would use. Cells smaller than a pixel cannot be aimed at, so at such zooms the
    /// pencil moves the view instead.
    fn tool_in_effect(&self, viewport: &Viewport) -> Tool {
        match self.tool {
            Tool::Draw if viewport.camera.zoom() < 0.0 => Tool::Move,
            tool => tool,
        }
    }

    /// Starts a drag with the chosen tool. A stroke that starts on a cell of the drawing state erases instead.
    fn start_drag(&mut self, position: Pos2, cell: Point, is_shifted: bool, document: &DocumentHandle) {
        self.drag = Some(match (self.tool, &document.selection) {
            (Tool::Label, _) => return,
            (Tool::Move, _) => Drag::Pan { last: position },
            (Tool::Draw, _) => {
                let pending = self.pending_strokes.iter().rev().find(|stroke| stroke.covers(&cell));
                let state = pending.map_or_else(
                    || document.snapshot().pattern.cell(cell.x.clone(), cell.y.clone()),
                    |stroke| stroke.state,
                );
                let chosen = self.drawing_state(document.rule());
                Drag::Draw(Stroke::new(cell, if state == chosen { 0 } else { chosen }))
            }
            (Tool::Select, Some(selection)) if is_shifted => {
                Drag::Select { from: furthest_corner(selection, &cell), to: cell, has_moved: true }
            }
            (Tool::Select, _) if is_selected(&cell, document) => Drag::MoveSelection { from: cell.clone(), to: cell },
            (Tool::Select, _) => Drag::Select { from: cell.clone(), to: cell, has_moved: false },
        });
        document.worker.suspend(matches!(self.drag, Some(Drag::Draw(_) | Drag::MoveSelection { .. })));
    }

    fn drag_to(&mut self, position: Pos2, is_shifted: bool, viewport: &mut Pilot, rule: &Rule) {
        let Some(drag) = &mut self.drag else { return };
        let cell = viewport.cell_at(position);
        match drag {
            Drag::Pan { last } => viewport.pan(position - std::mem::replace(last, position)),
            Drag::Draw(stroke) => stroke.extend_to(&cell, is_shifted),
            Drag::Select { from, to, has_moved } => {
                *has_moved |= cell != *from;
                *to = cell;
            }
            Drag::MoveSelection { from, to } => *to = &*from + &rule.whole_move(&(&cell - from)),
        }
    }

    pub fn finish_drag(&mut self, document: &mut DocumentHandle) {
        match self.drag.take() {
            None => return,
            Some(Drag::Pan { .. }) => {}
            Some(Drag::Draw(stroke)) => {
                let mut cells = stroke.points();
                let grid = document.rule().grid();
                cells.retain(|cell| grid.is_none_or(|grid| grid.contains(cell)));
                document.edit(Edit::Draw { cells, state: stroke.state });
                self.pending_strokes.push(stroke);
            }
            Some(Drag::Select { from, to, has_moved: true }) => {
                document.send(Action::Select(Some(Bounds::spanning(&from, &to))))
            }
            Some(Drag::Select { from, .. }) => click(&from, document),
            Some(Drag::MoveSelection { from, to }) if from == to => click(&from, document),
            Some(Drag::MoveSelection { from, to }) => document.edit(Edit::Move(&to - &from)),
        }
        document.worker.suspend(false);
    }

    /// Drops the drag in progress without applying it, and returns whether there was one.
    pub fn abandon_drag(&mut self, document: &DocumentHandle) -> bool {
        document.worker.suspend(false);
        self.drag.take().is_some()
    }

    /// The selection as it would be if the drag ended now.
    pub fn shown_selection(&self, selection: Option<&Bounds>) -> Option<Bounds> {
        match (&self.drag, selection) {
            (Some(Drag::Select { from, to, has_moved: true }), _) => Some(Bounds::spanning(from, to)),
            (Some(Drag::MoveSelection { from, to }), Some(selection)) => {
                Some(selection.moved_to(&(&selection.corner() + &(to - from))))
            }
            (_, selection) => selection.cloned(),
        }
    }
}

/// Selects the object at `cell`, or clears the selection if there is none. The eight neighbours count too, so that a
/// click in a gap of an object still selects it.
fn click(cell: &Point, document: &mut DocumentHandle) {
    let pattern = &document.snapshot().pattern;
    let mut near = [0, -1, 1].into_iter().flat_map(|dx| [0, -1, 1].map(|dy| cell + &Point::new(dx, dy)));
    let alive = near.find(|cell| pattern.rule().is_alive(pattern.cell(cell.x.clone(), cell.y.clone())));
    document.send(alive.map_or(Action::Select(None), Action::SelectObject));
}

fn is_selected(cell: &Point, document: &DocumentHandle) -> bool {
    document.selection.as_ref().is_some_and(|selection| selection.contains(cell))
}

fn furthest_corner(bounds: &Bounds, cell: &Point) -> Point {
    let (first, last) = (bounds.corner(), &bounds.end() - &Point::new(1, 1));
    let x = if &cell.x * 2 < &first.x + &last.x { last.x } else { first.x };
    let y = if &cell.y * 2 < &first.y + &last.y { last.y } else { first.y };
    Point { x, y }
}
