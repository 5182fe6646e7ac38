//! One canvas, and the order in which its parts work in each frame.

use egui::{Id, Rect, Response, Role, Sense, Ui, WidgetInfo};
use lifescope::render::{Colouring, Scene, StateColours};
use lifescope::workspace::Speed;
use lifescope::{Activity, Bounds, Pattern, Point};
use num_bigint::BigUint;

use super::annotator::Annotator;
use super::chase::Chase;
use super::layers::{PictureLayer, PictureStack};
use super::markers;
use super::measures::PointerLabel;
use super::minimap::Minimap;
use super::overlay::Overlay;
use super::pilot::Pilot;
use super::surveyor::{Purpose, Surveyor};
use super::tools::{Drag, Surroundings, Tool, Tools};
use crate::ui::keymap::Focus;
use crate::ui::messages::Messages;
use crate::ui::settings::Settings;
use crate::ui::tab::DocumentHandle;
use crate::ui::theme::UiTheme;

/// The part of the window that a canvas fills, and what it shows beside the pattern.
pub struct Pane {
    pub id: Id,
    pub rect: Rect,
    pub focus: Focus,
    /// Whether commands go to this pane.
    pub is_current: bool,
    /// In an overlay, this tab's pattern and the other's.
    pub compared: Option<[Pattern; 2]>,
    /// The generation that activity colours compare with, in place of the recent past.
    pub pinned: Option<Pattern>,
    pub places: Vec<Bounds>,
    /// Whether the places are marked on the canvas, and not only on the minimap.
    pub marks_places: bool,
    /// The colours that the pattern's own commands give to states.
    pub colours: StateColours,
}

pub struct Canvas {
    pub viewport: Pilot,
    pub tools: Tools,
    pub annotator: Annotator,
    pub measures: PointerLabel,
    pub chase: Option<Chase>,
    /// Cells that are pointed out for as long as this generation is shown.
    pub pointed_out: Option<(Vec<Bounds>, BigUint)>,
    /// The place whose marker was clicked, until the tab has gone there.
    pub clicked_place: Option<usize>,
    /// The generation that activity colours were last compared with, in place of the recent past.
    pub since: Option<BigUint>,
    layers: PictureStack,
    minimap: Minimap,
    surveyor: Surveyor,
    /// The generation that the automatic camera has last brought into view.
    steered_for: Option<BigUint>,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            viewport: Pilot::default(),
            tools: Tools::new(),
            annotator: Annotator::default(),
            measures: PointerLabel::default(),
            chase: None,
            pointed_out: None,
            clicked_place: None,
            since: None,
            layers: PictureStack::new(),
            minimap: Minimap::new(),
            surveyor: Surveyor::default(),
            steered_for: None,
        }
    }

    pub fn layers(&self) -> &[PictureLayer] {
        &self.layers.list
    }

    /// The generation that it last showed.
    pub fn generation(&self) -> Option<&BigUint> {
        self.layers.scene.as_ref().map(|scene| &scene.generation)
    }

    pub fn has_activity_colours(&self) -> bool {
        self.layers.activity.is_some()
    }

    pub fn shows_minimap(&self) -> bool {
        self.minimap.is_shown()
    }

    pub fn is_changing(&self) -> bool {
        self.viewport.is_moving()
            || self.chase.as_ref().is_some_and(Chase::is_searching)
            || self.surveyor.is_behind()
            || !self.tools.pending_strokes.is_empty()
            || self.layers.is_behind()
            || self.minimap.renderer.is_behind()
    }

    /// Forgets the last pattern, and shows this area of a new one.
    pub fn start_over(&mut self, area: Option<&Bounds>) {
        self.layers.scene = None;
        (self.chase, self.pointed_out, self.steered_for) = (None, None, None);
        self.surveyor = Surveyor::default();
        self.viewport.start_over(area);
    }

    /// Releases the canvas's pictures, and the trees that they show, for as long as it is out of view.
    pub fn hide(&mut self) {
        self.layers.clear();
        self.minimap.clear();
        self.surveyor = Surveyor::default();
        self.tools.pending_strokes.clear();
    }

    /// Draws the canvas and handles the pointer. Returns the response, to which a context menu can be attached.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        pane: Pane,
        document: &mut DocumentHandle,
        settings: &Settings,
        messages: &mut Messages,
    ) -> Response {
        let ctx = ui.ctx();
        let response = ui.interact(pane.rect, pane.id, Sense::CLICK | Sense::DRAG);
        let painter = &ui.painter_at(pane.rect);
        self.keep_up_with(document, &pane, settings, messages);
        self.viewport.update(pane.rect, ctx.pixels_per_point(), ctx.input(|input| input.stable_dt));
        let has_hexagons = self.layers.scene.as_ref().is_some_and(Scene::has_hexagons);
        self.viewport.viewport.has_hexagons = has_hexagons && pane.compared.is_none();
        let is_click = response.clicked() && pane.focus == Focus::Canvas && document.snapshot().floating.is_none();
        if is_click && self.tools.tool == Tool::Move && !document.is_locked {
            self.click(&response, &pane, &document.snapshot().pattern);
        }

        let Self { viewport, tools, layers, minimap, measures, .. } = self;
        tools.use_pointer(&response, &pane.pointing(settings), viewport, document, messages);
        let paste = if pane.is_current || response.hovered() { document.snapshot().floating.as_ref() } else { None };
        layers.arrange(viewport, tools, document, paste);
        if !document.status.is_behind && layers.shows_scene() && !self.surveyor.is_behind() {
            tools.pending_strokes.clear();
        }
        if document.snapshot().floating.is_none() {
            tools.paste_nudge = Point::default();
        }
        let overlay = Overlay { painter, viewport, theme: settings.theme };
        overlay.paint(document, tools, &layers.list, paste, settings.grid_lines);
        let colours = settings.theme.ui_colours();
        if pane.marks_places {
            markers::paint_places(painter, viewport, &pane.places, colours);
        }
        if let Some(followed) = self.chase.as_ref().and_then(|it| it.marked(document.snapshot().pattern.generation())) {
            markers::paint_ring(painter, viewport, &followed, colours.accent);
        }
        self.pointed_out.take_if(|(_, generation)| {
            generation != document.snapshot().pattern.generation() && !document.status.is_behind
        });
        for area in self.pointed_out.iter().flat_map(|(areas, _)| areas) {
            markers::paint_ring(painter, viewport, area, colours.error);
        }
        measures.paint(painter, viewport, tools, document, paste, settings.theme);
        if let Some(text) = &measures.text {
            response.widget_info(|| WidgetInfo::labeled(Role::Unknown, true, text));
        }
        minimap.show(ctx, pane.id, viewport, document.snapshot(), &pane.places, settings);
        let is_labelling = tools.tool == Tool::Label && !document.is_locked && document.snapshot().floating.is_none();
        if is_labelling {
            self.annotator.use_tool(&response, viewport, document);
        } else {
            self.annotator.finish(document);
        }
        self.annotator.paint(painter, viewport, document, settings.theme, settings.viewer_commands || is_labelling);
        response
    }

    /// Brings the scene, its activity and the camera up to the document's present generation.
    fn keep_up_with(&mut self, document: &DocumentHandle, pane: &Pane, settings: &Settings, messages: &mut Messages) {
        let (status, snapshot) = (&document.status, document.snapshot());
        let shown = pane.compared.as_ref().map_or(&snapshot.pattern, |[own, _]| own);
        let before = self.layers.scene.as_ref().map_or(shown.generation(), |scene| &scene.generation);
        self.viewport.go_along(before, shown, snapshot.bounds.as_ref());
        self.chase.take_if(|chase| !chase.keep_up(&mut self.viewport, shown, messages));

        // A view that moved under the pencil would draw a line that nobody meant.
        let would_move = self.viewport.is_automatic && (status.playing.is_some() || self.viewport.is_moving());
        if matches!(self.tools.drag, Some(Drag::Draw(_))) && would_move {
            self.viewport.hold_still();
        }
        let is_steered = self.viewport.is_automatic && !document.is_locked && self.tools.drag.is_none();
        let steered_for = self.steered_for.get_or_insert_with(|| shown.generation().clone());
        let visible = self.viewport.visible();
        let is_lost = snapshot.bounds.as_ref().is_some_and(|it| it.intersection(&visible).is_none());
        let needs_steering = is_steered && (steered_for != shown.generation() || is_lost && !self.viewport.is_moving());
        let is_open = shown.rule().grid().is_none_or(|grid| grid.area_to_show().is_none());
        // A script's own colours and an overlay's mean something else.
        let colours = if snapshot.colours.is_empty() { &pane.colours } else { &snapshot.colours };
        // A vast field is busy all over, so its activity tells nothing.
        let is_field = snapshot.foreground.is_some();
        let is_far = settings.activity_from_afar && self.viewport.camera.zoom() < Colouring::FAR_ZOOM && !is_field;
        let is_coloured = (pane.pinned.is_some() || settings.colouring == Colouring::Activity || is_far)
            && pane.compared.is_none()
            && colours.is_empty();
        let seeks_core = is_open && self.viewport.velocity.is_none() && !is_field;
        if is_coloured || seeks_core && (needs_steering || is_steered && status.playing.is_some()) {
            let purpose = if is_coloured { Purpose::Colours } else { Purpose::Camera };
            let is_hurried = status.playing.is_some() && status.speed == Speed::Fastest || status.slow_job().is_some();
            // A run is followed more smoothly if only what is in view is surveyed.
            let is_part = |whole: &Bounds| visible.union(whole) != visible;
            let is_settled = status.playing.is_some() && !self.viewport.is_automatic && !self.viewport.is_moving();
            self.surveyor
                .keep_to((is_settled && snapshot.bounds.as_ref().is_some_and(is_part)).then(|| visible.clone()));
            self.surveyor.update(shown, pane.pinned.as_ref(), purpose, is_hurried);
        } else {
            self.surveyor = Surveyor::default();
        }

        self.since = pane.pinned.as_ref().map(|pinned| pinned.generation().clone());
        let findings = self.surveyor.findings();
        // Ships that leave are let go, so that a gun or a soup does not shrink to a dot.
        let core = findings.filter(|_| seeks_core).and_then(|findings| findings.core.clone());
        let is_waiting =
            seeks_core && self.surveyor.is_behind() && (status.playing.is_none() || !self.surveyor.has_ended_once());
        if needs_steering && !is_waiting {
            steered_for.clone_from(shown.generation());
            if let Some(subject) = core.or_else(|| snapshot.pattern.area_to_show()).filter(|_| is_open) {
                self.viewport.keep_in_view(&subject, status.playing.is_some());
            }
        }
        let covers_view = |activity: &Activity| activity.area().is_none_or(|area| area.union(&visible) == *area);
        self.layers.activity = findings.map(|it| it.activity.clone()).filter(|it| is_coloured && covers_view(it));
        self.layers.update_scene(shown, pane.compared.as_ref().map(|[_, other]| other), colours, settings);
    }

    /// Goes to the place that was clicked, or else follows the object there.
    fn click(&mut self, response: &Response, pane: &Pane, pattern: &Pattern) {
        let Some(pointer) = response.interact_pointer_pos() else { return };
        self.clicked_place = markers::place_at(&self.viewport, &pane.places, pointer).filter(|_| pane.marks_places);
        if self.clicked_place.is_none()
            && let Some(cell) = self.viewport.target_near(pointer, pattern, &[])
        {
            self.chase = Some(Chase::start(pattern, cell, true));
        }
    }
}

impl Pane {
    fn pointing(&self, settings: &Settings) -> Surroundings<'_> {
        Surroundings { focus: self.focus, paste_mode: settings.paste_mode, places: &self.places }
    }
}
