//! Choosing a bounded grid, or the infinite plane.

use egui::{TextEdit, Ui};
use lifescope::Message;
use lifescope::number::{brief, parse_integer, parse_natural};
use lifescope::rule::{Grid, Topology};

use crate::document::{Action, Edit, Snapshot};
use crate::ui::request::Request;
use crate::ui::widgets::{dialog_buttons, error_label};

/// The order of the variants matters: it indexes [`grid_kinds`] and the letters in [`GridEntry::grid`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum GridKind {
    Infinite,
    Plane,
    Torus,
    KleinBottle,
    CrossSurface,
    Sphere,
}

fn grid_kinds() -> [(GridKind, &'static str, &'static str); 6] {
    [
        (GridKind::Infinite, tr!("infinite"), tr!("infinite-grid-help")),
        (GridKind::Plane, tr!("plane"), tr!("plane-help")),
        (GridKind::Torus, tr!("torus"), tr!("torus-help")),
        (GridKind::KleinBottle, tr!("klein-bottle"), tr!("klein-bottle-help")),
        (GridKind::CrossSurface, tr!("cross-surface"), tr!("cross-surface-help")),
        (GridKind::Sphere, tr!("sphere"), tr!("sphere-help")),
    ]
}
const SIZES: [[u32; 2]; 5] = [[50, 50], [80, 60], [100, 100], [256, 256], [1000, 1000]];

fn kind_of(grid: Option<&Grid>) -> GridKind {
    match grid.map(|grid| grid.topology) {
        None => GridKind::Infinite,
        Some(Topology::Plane) => GridKind::Plane,
        Some(Topology::Torus { .. }) => GridKind::Torus,
        Some(Topology::KleinBottle { .. }) => GridKind::KleinBottle,
        Some(Topology::CrossSurface) => GridKind::CrossSurface,
        Some(Topology::Sphere) => GridKind::Sphere,
    }
}

/// Describes a grid by its kind and size, such as "Torus 100 × 80".
pub fn grid_name(grid: Option<&Grid>) -> String {
    let Some(size) = grid.map(|grid| grid.size) else { return tr!("infinite").into() };
    let name = match (kind_of(grid), size.contains(&0)) {
        (GridKind::Plane, true) => tr!("strip"),
        (GridKind::Torus, true) => tr!("tube"),
        (kind, _) => grid_kinds()[kind as usize].1,
    };
    let [width, height] = size.map(|side| if side == 0 { "∞".into() } else { brief(&side) });
    format!("{name} {width} × {height}")
}

pub struct GridEntry {
    kind: GridKind,
    size: [String; 2],
    /// The pair of edges that is twisted or shifted.
    axis: usize,
    shift: String,
}

impl GridEntry {
    pub fn new(grid: Option<&Grid>) -> Self {
        let (axis, shift) = match grid.map(|grid| grid.topology) {
            Some(Topology::Torus { shift: [x, y] }) => (usize::from(y != 0), x + y),
            Some(Topology::KleinBottle { twisted_axis, is_shifted }) => (twisted_axis, is_shifted.into()),
            _ => (0, 0),
        };
        let size = grid.map_or([100, 100], |grid| grid.size).map(|side| side.to_string());
        Self { kind: kind_of(grid), size, axis, shift: shift.to_string() }
    }

    /// Builds and parses a rule suffix, so that this has the same checks as the rule field.
    fn grid(&self) -> Result<Option<Grid>, Message> {
        let Some(letter) = ["", "p", "t", "k", "c", "s"].get(self.kind as usize).filter(|letter| !letter.is_empty())
        else {
            return Ok(None);
        };
        let side = |axis: usize| {
            let size = parse_natural(&self.size[if self.kind == GridKind::Sphere { 0 } else { axis }])?;
            parse_integer(&self.shift).map(|shift| match self.kind {
                GridKind::Torus if axis == self.axis => format!("{size}{shift:+}"),
                GridKind::KleinBottle if axis == self.axis => format!("{size}*{shift:+}"),
                _ => size.to_string(),
            })
        };
        let [width, height] = [0, 1].map(|axis| side(axis).map_err(Message::of));
        Grid::parse(&format!("{letter}{},{}", width?, height?))
    }

    fn size_fields(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.weak(tr!("size"));
            ui.add(TextEdit::singleline(&mut self.size[0]).desired_width(96.0));
            ui.weak("×");
            match self.kind {
                GridKind::Sphere => ui.weak(tr!("same-as-width")),
                _ => ui.add(TextEdit::singleline(&mut self.size[1]).desired_width(96.0)),
            };
            if matches!(self.kind, GridKind::Plane | GridKind::Torus) {
                ui.weak(tr!("infinite-side-help"));
            }
        });
        ui.horizontal(|ui| {
            for size @ [width, height] in SIZES {
                if ui.button(format!("{width}×{height}")).clicked() {
                    self.size = size.map(|side| side.to_string());
                }
            }
        });
        ui.add_enabled_ui(matches!(self.kind, GridKind::Torus | GridKind::KleinBottle), |ui| {
            ui.horizontal(|ui| {
                let is_twisted = self.kind == GridKind::KleinBottle;
                ui.weak(if is_twisted { tr!("twist") } else { tr!("shift-edges") });
                ui.radio_value(&mut self.axis, 0, tr!("top-and-bottom"));
                ui.radio_value(&mut self.axis, 1, tr!("the-sides"));
                ui.weak(if is_twisted { tr!("shifted-by") } else { tr!("by-cells") });
                ui.add(TextEdit::singleline(&mut self.shift).desired_width(50.0));
            });
        });
    }

    pub fn show(mut self, ui: &mut Ui, requests: &mut Vec<Request>, snapshot: &Snapshot) -> Option<Self> {
        egui::Grid::new("shapes").spacing([16.0, 2.0]).show(ui, |ui| {
            for (kind, name, description) in grid_kinds() {
                ui.radio_value(&mut self.kind, kind, name);
                ui.weak(description);
                ui.end_row();
            }
        });
        ui.separator();
        ui.add_enabled_ui(self.kind != GridKind::Infinite, |ui| self.size_fields(ui));

        let rule = self.grid().and_then(|grid| snapshot.pattern.rule().checked_on_grid(grid));
        let grid = rule.as_ref().map(|rule| rule.grid().copied());
        match (&grid, &snapshot.bounds) {
            (Err(error), _) => error_label(ui, &error.to_string()),
            (Ok(Some(grid)), Some(bounds)) if grid.margin(bounds) < 0.into() => {
                ui.colored_label(ui.visuals().warn_fg_color, tr!("grid-will-remove-cells"));
            }
            _ => drop(ui.label("")),
        }
        match (dialog_buttons(ui, &[(true, tr!("apply")), (false, tr!("cancel"))]), rule) {
            (Some(false), _) => None,
            (Some(true), Ok(rule)) => {
                if let Some(area) = rule.grid().and_then(|grid| grid.area_to_show()) {
                    requests.push(Request::Fit(area));
                }
                requests.push(Request::Action(Action::Edit(Edit::Rule(rule))));
                None
            }
            _ => Some(self),
        }
    }
}
