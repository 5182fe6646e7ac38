//! One entry as a card in the gallery, or as a row in the picker.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Rect, Ui, Vec2, vec2};
use lifescope::Kind;
use lifescope::library::{Entry, Facts};
use lifescope::locale::Language;
use lifescope::number::brief;

use super::pictures::Thumbnail;
use super::thumbnails::Subject;
use crate::ui::widgets::capitalised;

/// What to draw for an entry, in a rectangle of this size.
pub fn subject_of(entry: &Entry, size: Vec2, ui: &Ui) -> Subject {
    let grows = |facts: &Facts| facts.is_undecided() || matches!(facts.kind, Kind::Gun | Kind::Puffer | Kind::Rake);
    Subject { grows: entry.facts.as_ref().is_none_or(grows), ..Subject::new(&entry.name, size, ui) }
}

/// Why an entry cannot be read, if it cannot. The index has its errors in English, so other languages use the error from
/// the attempt to draw the entry.
pub fn why_unreadable(entry: &Entry, picture: Option<&Thumbnail>) -> Option<String> {
    let drawn = || Some(picture?.as_ref().err()?.to_string());
    entry
        .error
        .clone()
        .map(|indexed| if Language::current() == Language::English { indexed } else { drawn().unwrap_or(indexed) })
}

pub fn kind_name(facts: &Facts) -> Option<String> {
    match facts.kind {
        Kind::Unknown => None,
        _ if facts.is_methuselah() => Some(tr!("methuselah").into()),
        kind => Some(kind.to_string()),
    }
}

/// The facts that tell most, in a few words.
pub fn summary(entry: &Entry) -> String {
    let Some(facts) = &entry.facts else { return entry.discoverer.clone().unwrap_or_default() };
    let periods = [&facts.period, &facts.output_period].into_iter().flatten().filter(|period| period.bits() > 1);
    let period = periods.map(|period| format!("p{}", brief(period))).reduce(|own, output| format!("{own} ({output})"));
    let cells = facts.population.as_ref().map(|count| message!("count-of-cells", count = brief(count)).to_string());
    let parts = [kind_name(facts), facts.pace.as_ref().map(|pace| pace.speed()), period, cells];
    capitalised(&Vec::from_iter(parts.into_iter().flatten().take(3)).join(" · "))
}

/// Paints one line of text at the left of `rect`, cut short at its right.
pub fn paint_line(ui: &Ui, rect: Rect, text: &str, size: f32, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(text.into(), FontId::proportional(size), colour);
    job.wrap = TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colour);
}
