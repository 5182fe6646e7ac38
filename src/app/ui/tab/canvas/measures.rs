//! What the canvas says beside the pointer: how far a drag has gone, which object is there, or a ship's path.

use egui::{FontId, Painter, Pos2, Shape, Vec2, vec2};
use lifescope::analysis::{Ship, ShipFinder};
use lifescope::number::abbreviated;
use lifescope::render::Theme;
use lifescope::{Bounds, Pattern, Point};
use num_bigint::BigUint;

use super::tools::{Drag, Tool, Tools};
use super::viewport::Viewport;
use crate::document::FloatingPaste;
use crate::ui::tab::DocumentHandle;
use crate::ui::theme::{SMALL_TEXT, UiTheme};

#[derive(Default)]
pub struct PointerLabel {
    /// The text that is shown beside the pointer in this frame.
    pub text: Option<String>,
    /// The object under the pointer, with its name and kind.
    pub object: Option<(Bounds, String)>,
    finder: Option<ShipFinder>,
    /// The last search for a ship, as the tree's serial number, the cell and the generation, with its result.
    last_search: Option<((u64, Point, BigUint), Option<Ship>)>,
    /// The serial number of the last paste's tree, and a cell of the ship in that paste.
    pasted_ship: Option<(u64, Point)>,
}

impl PointerLabel {
    pub fn paint(
        &mut self,
        painter: &Painter,
        viewport: &Viewport,
        tools: &Tools,
        document: &DocumentHandle,
        paste: Option<&FloatingPaste>,
        theme: Theme,
    ) {
        self.text = None;
        let Some(pointer) = painter.ctx().pointer_latest_pos() else { return };
        let snapshot = document.snapshot();
        let colours = theme.ui_colours();
        let text = match (&tools.drag, tools.hovered_cell()) {
            (Some(Drag::MoveSelection { from, to }), _) if from != to => distance(&(to - from)),
            (Some(Drag::Select { from, to, has_moved: true }), _) => {
                let Bounds { width, height, .. } = Bounds::spanning(from, to);
                format!("{} × {}\n{}", abbreviated(&width), abbreviated(&height), distance(&(to - from)))
            }
            (Some(Drag::Draw(stroke)), Some(cell)) if *cell != stroke.start => distance(&(cell - &stroke.start)),
            (None, Some(cell)) if viewport.camera.zoom() >= 0.0 => {
                let (cells, cell, offset) = match paste {
                    None => (&snapshot.pattern, cell.clone(), Point::default()),
                    Some(paste) => {
                        let offset =
                            &tools.paste_frame(paste, viewport, document).corner() - &paste.cutout.frame().corner();
                        (paste.cutout.cells(), self.ship_in(paste, &snapshot.pattern), offset)
                    }
                };
                let Some(ship) = self.ship_at(cells, cell, &snapshot.pattern) else {
                    let Some((bounds, text)) = self.object.clone() else { return };
                    let (outline, stroke) =
                        (viewport.rect_of(&bounds).expand(3.0), (1.0, colours.accent.gamma_multiply(0.7)));
                    viewport
                        .paint_turned(painter, |it| _ = it.rect_stroke(outline, 3, stroke, egui::StrokeKind::Outside));
                    return self.paint_text(painter, viewport, pointer, text, theme);
                };
                viewport.paint_turned(painter, |painter| paint_path(painter, viewport, ship, &offset, colours.accent));
                let origin = &snapshot.timeline.origin - &offset;
                let (lane, timing) = (abbreviated(&ship.lane(&origin)), abbreviated(&ship.timing(&origin)));
                if tools.tool == Tool::Move && paste.is_none() {
                    tr!("ship-to-follow", name = ship.name(), direction = ship.direction())
                } else {
                    tr!(
                        "ship-lane-help",
                        name = ship.name(),
                        direction = ship.direction(),
                        lane,
                        phase = ship.phase,
                        timing
                    )
                }
            }
            _ => return,
        };
        self.paint_text(painter, viewport, pointer, text, theme);
    }

    fn paint_text(&mut self, painter: &Painter, viewport: &Viewport, pointer: Pos2, text: String, theme: Theme) {
        let colours = theme.ui_colours();
        let label = painter.layout(
            text.clone(),
            FontId::proportional(SMALL_TEXT),
            colours.text,
            painter.clip_rect().width() - 16.0,
        );
        let within = viewport.rect.shrink(6.0);
        // The label goes level with the pointer and to one side, where it hides neither diagonal through the pointer.
        let beside = pointer + vec2(label.size().y / 2.0 + 34.0, -label.size().y / 2.0);
        let corner = if beside.x + label.size().x < within.right() {
            beside
        } else {
            beside - vec2(2.0 * (beside.x - pointer.x) + label.size().x, 0.0)
        };
        let rect = egui::Rect::from_min_size(corner.min(within.max - label.size()).max(within.min), label.size());
        painter.rect_filled(rect.expand(4.0), 4, colours.panel.gamma_multiply(0.92));
        painter.galley(rect.min, label, colours.text);
        self.text = Some(text);
    }

    /// Returns a cell of the ship that is nearest the paste's handle, such as a part's input glider. If no ship is
    /// found, returns the handle.
    fn ship_in(&mut self, paste: &FloatingPaste, pattern: &Pattern) -> Point {
        const MOST_SEARCHED_CELLS: usize = 400;
        let cells = paste.cutout.cells();
        let handle = &paste.handle;
        if self.pasted_ship.as_ref().is_none_or(|(serial, _)| *serial != cells.serial()) {
            let searched = if cells.population() <= MOST_SEARCHED_CELLS.into() { MOST_SEARCHED_CELLS } else { 0 };
            let mut places = Vec::from_iter(cells.cells().take(searched).map(|(x, y, _)| Point { x, y }));
            places.sort_by_cached_key(|cell| (&cell.x - &handle.x).magnitude() + (&cell.y - &handle.y).magnitude());
            let cell = places.into_iter().find(|cell| self.ship_at(cells, cell.clone(), pattern).is_some());
            self.pasted_ship = Some((cells.serial(), cell.unwrap_or_else(|| handle.clone())));
        }
        self.pasted_ship.clone().unwrap_or_default().1
    }

    /// Finds the ship at `cell`. `cells` are read as if they were at the generation of `pattern`, and under its rule.
    fn ship_at(&mut self, cells: &Pattern, cell: Point, pattern: &Pattern) -> Option<&Ship> {
        if self.finder.as_ref().is_none_or(|finder| finder.rule != *pattern.rule()) {
            self.finder = Some(ShipFinder::new(pattern.rule()));
            self.last_search = None;
        }
        let question = (cells.serial(), cell, pattern.generation().clone());
        if self.last_search.as_ref().is_none_or(|(asked, _)| *asked != question) {
            let ship = self.finder.as_ref()?.at(&question.1, &cells.clone().with_generation(question.2.clone()));
            self.last_search = Some((question, ship));
        }
        self.last_search.as_ref()?.1.as_ref()
    }
}

fn distance(Point { x, y }: &Point) -> String {
    format!("dx {}, dy {}", abbreviated(x), abbreviated(y))
}

/// Paints a line through the ship's anchor: solid where the ship is going, and dashed where it has been.
fn paint_path(painter: &Painter, viewport: &Viewport, ship: &Ship, offset: &Point, colour: egui::Color32) {
    let half = viewport.camera.zoom().exp2() / 2.0;
    let [x, y] =
        viewport.pixel_of(&(&ship.anchor + offset)).map(|along| (along + half) as f32 / viewport.pixels_per_point);
    let anchor = Pos2::new(x, y);
    let direction = Vec2::from(ship.step.map(|along| along as f32)).normalized();
    let far = direction * viewport.rect.size().length();
    let stroke = egui::Stroke::new(1.0, colour);
    if viewport.upright_rect().expand(100.0).contains(anchor) {
        painter.line_segment([anchor, anchor + far], stroke);
        painter.extend(Shape::dashed_line(&[anchor, anchor - far], stroke, 3.0, 6.0));
        let outline = viewport.rect_of(&ship.bounds.moved_to(&(&ship.bounds.corner() + offset)));
        painter.rect_stroke(outline.expand(2.0), 2, stroke, egui::StrokeKind::Outside);
    }
}
