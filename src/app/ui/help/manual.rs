//! The pages of `docs`, as text to read in the window.

use egui::{Frame, Label, RichText, ScrollArea, Ui, vec2};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::ui::theme::{BODY_TEXT, HEADING_TEXT};

macro_rules! pages {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../../../docs/", $name, ".md")))),+] };
}

/// Each page's name and text.
const PAGES: [(&str, &str); 14] = pages![
    "guide",
    "machines",
    "looking",
    "tours",
    "library",
    "identify",
    "building",
    "search",
    "pictures",
    "rules",
    "formats",
    "command-line",
    "scripting",
    "keys"
];

#[derive(Default)]
pub struct Manual {
    page: usize,
    /// The page's blocks, once it has been shown.
    blocks: Vec<Block>,
    /// The heading to scroll to, as a link names it.
    anchor: Option<String>,
}

/// Some words in one style, and where they lead.
#[derive(Default, Clone)]
struct Span {
    text: String,
    is_strong: bool,
    is_code: bool,
    link: Option<String>,
}

enum Block {
    Heading(HeadingLevel, String),
    Paragraph(Vec<Span>),
    Code(String),
    /// The cells of a row of a table.
    Row(Vec<Vec<Span>>),
}

fn blocks_of(text: &str) -> Vec<Block> {
    let (mut blocks, mut spans, mut cells, mut style) = (Vec::new(), Vec::<Span>::new(), Vec::new(), Span::default());
    let plain = |spans: &mut Vec<Span>| String::from_iter(spans.drain(..).map(|span| span.text));
    for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
        match event {
            Event::Text(text) => spans.push(Span { text: text.into_string(), ..style.clone() }),
            Event::Code(text) => spans.push(Span { text: text.into_string(), is_code: true, ..style.clone() }),
            Event::SoftBreak => spans.push(Span { text: " ".into(), ..style.clone() }),
            Event::Start(Tag::Item) => spans.push(Span { text: "•  ".into(), ..Span::default() }),
            Event::Start(Tag::Strong | Tag::TableHead) => style.is_strong = true,
            Event::Start(Tag::Link { dest_url, .. }) => style.link = Some(dest_url.into_string()),
            Event::End(TagEnd::Strong) => style.is_strong = false,
            Event::End(TagEnd::Link) => style.link = None,
            Event::End(TagEnd::Heading(level)) => blocks.push(Block::Heading(level, plain(&mut spans))),
            Event::End(TagEnd::CodeBlock) => blocks.push(Block::Code(plain(&mut spans).trim_end().into())),
            Event::End(TagEnd::Paragraph | TagEnd::Item) => blocks.push(Block::Paragraph(std::mem::take(&mut spans))),
            Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut spans)),
            Event::End(TagEnd::TableRow | TagEnd::TableHead) => {
                style.is_strong = false;
                blocks.push(Block::Row(std::mem::take(&mut cells)));
            }
            _ => {}
        }
    }
    blocks
}

/// The index of the page that a link leads to, if it is in the manual.
fn page_of(link: &str, present: usize) -> Option<usize> {
    match link.split('#').next()? {
        "" => Some(present),
        file => PAGES.iter().position(|(name, _)| file.strip_suffix(".md") == Some(name)),
    }
}

impl Manual {
    pub fn show(&mut self, ui: &mut Ui) {
        if self.blocks.is_empty() {
            self.blocks = blocks_of(PAGES[self.page].1);
        }
        let (mut followed, height) = (None, ui.available_height());
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(190.0, height), egui::Layout::top_down_justified(egui::Align::Min), |ui| {
                ScrollArea::vertical().id_salt("pages").show(ui, |ui| {
                    for (index, (name, text)) in PAGES.into_iter().enumerate() {
                        let title = text.lines().next().unwrap_or_default().trim_start_matches("# ");
                        followed = followed
                            .take()
                            .or(ui.selectable_label(index == self.page, title).clicked().then(|| format!("{name}.md")));
                    }
                });
            });
            ui.vertical(|ui| {
                let scroll = ScrollArea::vertical().id_salt(self.page).max_height(height).min_scrolled_height(height);
                scroll.auto_shrink(false).show(ui, |ui| {
                    ui.set_width(ui.available_width() - 14.0);
                    let anchor = self.anchor.take();
                    self.blocks.iter().for_each(|block| self.show_block(ui, block, anchor.as_deref(), &mut followed));
                });
            });
        });
        if let Some((page, link)) = followed.and_then(|link| Some((page_of(&link, self.page)?, link))) {
            *self = Self { page, blocks: Vec::new(), anchor: link.split_once('#').map(|(_, anchor)| anchor.into()) };
        }
    }

    fn show_block(&self, ui: &mut Ui, block: &Block, anchor: Option<&str>, followed: &mut Option<String>) {
        match block {
            Block::Heading(level, text) => {
                ui.add_space(if *level == HeadingLevel::H1 { 0.0 } else { 10.0 });
                let size = if *level <= HeadingLevel::H2 { HEADING_TEXT } else { BODY_TEXT };
                let heading = ui.label(RichText::new(text).size(size).color(ui.visuals().hyperlink_color));
                if anchor == Some(&text.to_lowercase().replace(['\'', ','], "").replace(' ', "-")) {
                    heading.scroll_to_me(Some(egui::Align::Min));
                }
            }
            Block::Paragraph(spans) => self.show_spans(ui, spans, followed),
            Block::Code(text) => {
                let frame = Frame::NONE.fill(ui.visuals().extreme_bg_color).inner_margin(8).corner_radius(6);
                frame.show(ui, |ui| ui.add(Label::new(RichText::new(text).monospace()).selectable(true).wrap()));
            }
            Block::Row(cells) => {
                ui.columns(cells.len(), |columns| {
                    columns.iter_mut().zip(cells).for_each(|(ui, spans)| self.show_spans(ui, spans, followed));
                });
                ui.add(egui::Separator::default().spacing(0.0));
            }
        }
    }

    fn show_spans(&self, ui: &mut Ui, spans: &[Span], followed: &mut Option<String>) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
            ui.spacing_mut().interact_size.y = 17.0;
            for Span { text, is_strong, is_code, link } in spans {
                let text = if *is_code { RichText::new(text).code() } else { RichText::new(text) };
                let text = if *is_strong { text.color(ui.visuals().warn_fg_color) } else { text };
                match link {
                    Some(link) if link.starts_with("https://") => _ = ui.hyperlink_to(text, link),
                    Some(link) if page_of(link, self.page).is_some() => {
                        *followed = followed.take().or(ui.link(text).clicked().then(|| link.clone()));
                    }
                    _ => _ = ui.label(text),
                }
            }
        });
    }
}
