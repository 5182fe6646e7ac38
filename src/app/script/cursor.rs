//! The pointer's tools, as Golly names them.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cursor {
    #[default]
    Draw,
    Pick,
    Select,
    Move,
    ZoomIn,
    ZoomOut,
}

impl Cursor {
    pub(super) const NAMES: [(Self, &str); 6] = [
        (Self::Draw, "Draw"),
        (Self::Pick, "Pick"),
        (Self::Select, "Select"),
        (Self::Move, "Move"),
        (Self::ZoomIn, "Zoom In"),
        (Self::ZoomOut, "Zoom Out"),
    ];
}
