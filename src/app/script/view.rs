//! Calls about the view and the layers.

use lifescope::render::Camera;
use lifescope::workspace::Workspace;
use lifescope::{Bounds, Point};

use super::call::{Arguments, refused};
use super::layer::{LayerSettings, Step};
use super::session::{Answer, Session, answer};
use super::{Cursor, Layer};
use crate::document::Document;

/// The most layers that a script may make, as in Golly. The window may have more tabs than this already.
const MAX_LAYERS: usize = 10;
/// Golly's largest cells are 2^5 pixels wide.
const MAX_MAGNIFICATION: i32 = 5;

impl Session<'_> {
    pub(super) fn view_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        match name {
            "update" => self.update(),
            "getpos" => {
                let (Point { x, y }, _) = self.camera().centre();
                return answer([x.to_string(), y.to_string()]);
            }
            "setpos" => {
                let cell = Point { x: arguments.punctuated()?.0, y: arguments.punctuated()?.0 };
                if !self.is_within_grid(&Bounds::spanning(&cell, &cell)) {
                    return refused("the position is outside the grid");
                }
                let zoom = self.camera().zoom();
                self.look(Camera::new(&cell, [0.5; 2], zoom));
            }
            "getmag" => return answer((self.camera().zoom().floor() as i32).min(MAX_MAGNIFICATION)),
            "setmag" => {
                let (cell, fraction) = self.camera().centre();
                self.look(Camera::new(&cell, fraction, arguments.number::<i32>()?.min(MAX_MAGNIFICATION).into()));
            }
            "fit" => self.fit(self.now().bounds()),
            "fitsel" => self.fit(Some(self.selection()?)),
            "visrect" => {
                let visible = self.camera().visible(self.frontend.surroundings().size);
                return answer(self.rectangle(arguments)?.is_none_or(|area| visible.union(&area) == visible));
            }
            "getview" => return answer(self.frontend.surroundings().size.map(|side| side as u32)),
            "setview" => {
                self.frontend.resize([arguments.number::<u16>()?, arguments.number()?].map(|side| side.max(32).into()))
            }
            "drawingstate" => return answer(self.frontend.surroundings().drawing_state),
            "getcursor" | "setcursor" => {
                let old = Cursor::NAMES[self.layers.cursor as usize].1;
                if name == "setcursor" {
                    self.layers.cursor = arguments.choice(&Cursor::NAMES)?;
                }
                return answer(old);
            }
            _ => return self.layer_call(name, arguments),
        }
        answer(())
    }

    fn layer_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        let current = self.layers.current;
        let count = self.layers.list.len();
        let index = |arguments: &mut Arguments, default| match arguments.number_or(default)? {
            index if index < count => Ok(index),
            index => refused(format!("there is no layer {index}")),
        };
        match name {
            "getlayer" => return answer(current),
            "numlayers" => return answer(count),
            "maxlayers" => return answer(count.max(MAX_LAYERS)),
            "getname" => return answer(&*self.layers.list[index(arguments, current)?].name),
            "setlayer" => self.layers.current = index(arguments, count)?,
            "setname" => {
                let title = arguments.text()?;
                self.layers.current = index(arguments, current)?;
                let renamed = self.rename(&title);
                self.layers.current = current;
                renamed?;
            }
            "addlayer" | "duplicate" | "clone" if count >= MAX_LAYERS => return refused("no more layers can be added"),
            "addlayer" | "duplicate" | "clone" => return answer(self.add_layer(name)),
            "dellayer" if count == 1 => return refused("the only layer cannot be deleted"),
            "dellayer" => {
                self.layers.current = current.saturating_sub(1);
                self.layers.list.remove(current);
            }
            "movelayer" => {
                let (from, to) = (index(arguments, count)?, index(arguments, count)?);
                if from != to {
                    self.layers.current = to;
                    let moved = self.layers.list.remove(from);
                    self.layers.list.insert(to, moved);
                }
            }
            _ => return Ok(None),
        }
        answer(())
    }

    fn add_layer(&mut self, kind: &str) -> usize {
        let camera = self.camera();
        let current = self.layer().clone();
        let layer = match kind {
            "addlayer" => {
                let step = Step::first_of(current.settings.algorithm);
                Layer {
                    settings: LayerSettings { step, ..current.settings },
                    ..Layer::of_script(Document::new(Workspace::of(self.now().blank()), self.group))
                }
            }
            "duplicate" => {
                let document = Layer::of_script(current.document.lock().duplicate()).document;
                Layer { document, holds_users_work: false, ..current }
            }
            _ => Layer { start_name: current.name.clone(), ..current },
        };
        self.layers.current += 1;
        self.layers.list.insert(self.layers.current, Layer { camera, has_new_view: true, ..layer });
        self.layers.current
    }

    /// The current layer's camera, which the user may have moved since the script last did.
    pub(super) fn camera(&mut self) -> Camera {
        let shown = self.frontend.surroundings().camera;
        let layer = self.layer();
        if let Some((_, camera)) = shown.filter(|(document, _)| *document == layer.document && !layer.has_new_view) {
            layer.camera = camera;
        }
        layer.camera.clone()
    }

    pub(super) fn look(&mut self, camera: Camera) {
        let layer = self.layer();
        layer.camera = camera;
        layer.has_new_view = true;
    }

    pub(super) fn fit(&mut self, area: Option<Bounds>) {
        let size = self.frontend.surroundings().size;
        self.look(area.map_or_else(Camera::default, |area| Camera::fitting(&area, size)));
    }
}
