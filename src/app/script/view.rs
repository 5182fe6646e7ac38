//! Calls about the view and the layers.

use lifescope::render::{Camera, state_palette};
use lifescope::workspace::Workspace;
use lifescope::{Bounds, Point};
use serde_json::json;

use super::call::{Arguments, refused};
use super::session::{Answer, Session, answer};
use super::{Cursor, Layer};
use crate::document::Document;

/// The most layers that a script may make, as in Golly. The window may have more tabs than this already.
const MAX_LAYERS: usize = 10;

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
                let zoom = self.camera().zoom();
                self.look(Camera::new(&cell, [0.5; 2], zoom));
            }
            "getmag" => return answer(self.camera().zoom().floor() as i32),
            "setmag" => {
                let (cell, fraction) = self.camera().centre();
                self.look(Camera::new(&cell, fraction, arguments.number::<i32>()?.into()));
            }
            "fit" => self.fit(self.now().bounds()),
            "fitsel" => self.fit(Some(self.selection()?)),
            "visrect" => {
                let visible = self.camera().visible(self.frontend.surroundings().size);
                return answer(arguments.rectangle()?.is_none_or(|area| visible.union(&area) == visible));
            }
            "getview" => return answer(self.frontend.surroundings().size.map(|side| side as u32)),
            "drawingstate" => return answer(self.frontend.surroundings().drawing_state),
            "getcolors" => {
                let theme = self.frontend.surroundings().theme;
                let rule = self.now().rule().clone();
                let colours = theme.colours(|rgb| rgb);
                let palette = state_palette(&rule, theme);
                return answer(json!(
                    palette.map_or(vec![colours.canvas, colours.cell], |it| it[..rule.state_count()].into())
                ));
            }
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
                self.layers.current = to;
                let moved = self.layers.list.remove(from);
                self.layers.list.insert(to, moved);
            }
            _ => return Ok(None),
        }
        answer(())
    }

    fn add_layer(&mut self, kind: &str) -> usize {
        let camera = self.camera();
        let current = self.layer().clone();
        let layer = match kind {
            "addlayer" => Self::layer_for(Document::new(Workspace::of(self.now().blank()), self.group)),
            "duplicate" => {
                Layer { name: current.name, step: current.step, ..Self::layer_for(current.document.lock().duplicate()) }
            }
            _ => current,
        };
        self.layers.current += 1;
        self.layers.list.insert(self.layers.current, Layer { camera, has_new_view: true, ..layer });
        self.layers.current
    }

    /// The current layer's camera, which the user may have moved since the script last did.
    fn camera(&mut self) -> Camera {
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
