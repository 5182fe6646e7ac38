//! The Search panel: its settings, and a row for each sort of object found.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use ahash::AHashMap;
use egui::{ComboBox, Label, Role, ScrollArea, Sense, TextEdit, TextureHandle, Ui, Vec2, WidgetInfo};
use lifescope::library::Collections;
use lifescope::number::{abbreviated, grouped};
use lifescope::{
    Allowance, Error, Find, Lifespan, Message, Options, Pattern, Result, Rule, SYMMETRIES, SoupSearch, Universe,
};

use super::saves::SearchSaves;
use super::worker::{SearchReport, SearchRequest, SearchWorker};
use crate::ui::command_ui::CommandUi;
use crate::ui::file_purpose::FilePurpose;
use crate::ui::request::Request;
use crate::ui::theme::{Theme, UiTheme};
use crate::ui::thumbnail;
use crate::ui::widgets::{error_label, is_submitted, panel_title};

/// The side of a find's picture, in points.
const PICTURE_SIDE: f32 = 48.0;
const MOST_PICTURES: usize = 500;
/// The memory that a search can use for each thread, including that thread's share of the census.
const BYTES_PER_THREAD: u64 = 160 << 20;

/// An outcome of the search panel that the rest of the window must act on.
pub enum SearchEvent {
    Open(Pattern),
    Saved(PathBuf, Option<Message>),
    Failed(Error),
}

pub struct SearchPanel {
    pub is_open: bool,
    universe: Universe,
    /// Where searches are saved automatically.
    folder: Option<PathBuf>,
    has_been_shown: bool,
    symmetry: &'static str,
    /// The seed as typed. If it is empty, each search gets a random seed.
    root: String,
    /// Why the search did not start, or has stopped.
    error: Option<Error>,
    search: Option<ShownSearch>,
    /// The part of the window's memory limit that is set aside for searches. It is reserved by the first search.
    memory: Option<Allowance>,
}

struct ShownSearch {
    worker: SearchWorker,
    is_running: bool,
    /// The search's rule, symmetry and seed, as one line.
    title: String,
    soups: u64,
    rate: f64,
    longest_lived: Vec<Lifespan>,
    finds: AHashMap<String, Find>,
    /// The codes of the finds, rarest first. The list is not sorted again while the pointer is over it.
    order: Vec<String>,
    is_in_order: bool,
    /// The picture of each find, by its code. `None` marks a picture that has been requested and has not arrived.
    pictures: AHashMap<String, Option<TextureHandle>>,
    /// The theme that the pictures are in.
    theme: Theme,
}

impl SearchPanel {
    pub fn new(universe: &Universe, folder: Option<PathBuf>) -> Self {
        let universe = universe.clone();
        Self {
            is_open: false,
            universe,
            folder,
            has_been_shown: false,
            symmetry: SYMMETRIES[0],
            root: String::new(),
            error: None,
            search: None,
            memory: None,
        }
    }

    pub fn save_haul(&self, path: PathBuf) {
        if let Some(search) = &self.search {
            search.worker.send(SearchRequest::SaveHaul(path));
        }
    }

    /// Ends the search, and waits until it is saved.
    pub fn finish(&mut self) {
        self.search = None;
    }

    /// Takes the worker's reports. A search whose panel was closed is paused, and keeps its finds.
    pub fn poll(&mut self, ctx: &egui::Context) -> Vec<SearchEvent> {
        let Some(search) = &mut self.search else { return Vec::new() };
        let mut results = Vec::new();
        if !self.is_open && search.is_running {
            search.set_running(false);
        }
        for report in search.worker.reports.try_iter() {
            match report {
                SearchReport::Haul(haul, rate) => {
                    search.soups = haul.soups;
                    search.rate = rate;
                    search.longest_lived = haul.longest_lived;
                    search.finds = haul.finds.into_iter().map(|find| (find.code.clone(), find)).collect();
                    search.is_in_order = false;
                }
                SearchReport::Picture(code, image) => {
                    search.pictures.insert(code, Some(thumbnail::upload(ctx, &image)));
                }
                SearchReport::Stopped(error) => {
                    search.is_running = false;
                    self.error = Some(error);
                }
                SearchReport::Pattern(pattern) => results.push(SearchEvent::Open(pattern)),
                SearchReport::Saved((path, warning)) => results.push(SearchEvent::Saved(path, warning)),
                SearchReport::Failed(error) => results.push(SearchEvent::Failed(error)),
            }
        }
        results
    }

    /// Shows the panel. A search that is started from it uses `rule`, without any bounded grid.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        commands: &mut CommandUi,
        rule: &Rule,
        collections: Option<&Collections>,
        theme: Theme,
    ) {
        self.is_open &= !panel_title(ui, tr!("search-soups"));
        if !std::mem::replace(&mut self.has_been_shown, true) {
            match self.last_search(ui.ctx()) {
                Ok(search) => self.search = search,
                Err(error) => self.error = Some(error),
            }
        }
        let mut starts = false;
        ui.horizontal(|ui| {
            let combo = ComboBox::from_id_salt("symmetry").width(70.0).selected_text(self.symmetry);
            let choices = |ui: &mut Ui| {
                for symmetry in SYMMETRIES {
                    ui.selectable_value(&mut self.symmetry, symmetry, symmetry);
                }
            };
            combo.show_ui(ui, choices).response.on_hover_text(tr!("soup-symmetry-help"));
            let field = ui.add(TextEdit::singleline(&mut self.root).hint_text(tr!("seed-optional")).char_limit(64));
            starts = is_submitted(&field.on_hover_text(tr!("soup-seed-help")));
        });
        ui.horizontal(|ui| {
            // Pause takes the place of Start, so that a second click there loses no finds.
            if let Some(search) = &mut self.search
                && self.error.is_none()
                && ui.button(if search.is_running { tr!("pause-search") } else { tr!("continue") }).clicked()
            {
                search.set_running(!search.is_running);
            }
            let label = if self.search.is_some() { tr!("new-search") } else { tr!("start") };
            starts |= ui.button(label).on_hover_text(tr!("start-search-help")).clicked();
        });
        if self.search.is_some() && ui.button(tr!("save-haul")).on_hover_text(tr!("save-haul-help")).clicked() {
            commands.request(Request::ShowFileDialog(FilePurpose::SaveHaul));
        }
        if starts {
            self.error = None;
            match self.start(ui.ctx(), rule.without_grid()) {
                Ok(search) => self.search = Some(search),
                Err(error) => {
                    if let Some(search) = &mut self.search {
                        search.set_running(false);
                    }
                    self.error = Some(error);
                }
            }
        }
        if let Some(error) = &self.error {
            error_label(ui, &error.to_string());
        }
        match &mut self.search {
            Some(search) => search.show(ui, collections, theme),
            None => _ = ui.weak(tr!("soup-search-help", rule = short_rule_name(rule))),
        }
    }

    /// Returns the threads and memory for a search. One core is left for the window and its patterns.
    fn options(&mut self) -> Options {
        let threads = NonZeroUsize::new(self.universe.threads() - 1).unwrap_or(NonZeroUsize::MIN);
        let wanted_bytes = (threads.get() as u64 * BYTES_PER_THREAD).min(self.universe.limit_bytes() / 4);
        let memory = self.memory.get_or_insert_with(|| self.universe.allowance(wanted_bytes));
        Options::new().threads(threads).memory_limit(memory.bytes())
    }

    fn start(&mut self, ctx: &egui::Context, rule: Rule) -> Result<ShownSearch> {
        let root =
            Some(self.root.trim().to_string()).filter(|root| !root.is_empty()).unwrap_or_else(SoupSearch::random_root);
        let search = SoupSearch::new(&self.options().rule(rule), &root, self.symmetry)?;
        let mut shown = self.spawn_paused(ctx, search, self.folder.as_deref().map(SearchSaves::in_folder))?;
        shown.set_running(true);
        Ok(shown)
    }

    fn last_search(&mut self, ctx: &egui::Context) -> Result<Option<ShownSearch>> {
        let Some((folder, path)) = self.folder.clone().and_then(|it| Some((it.clone(), SearchSaves::latest(&it)?)))
        else {
            return Ok(None);
        };
        let search = SoupSearch::resume(&self.options(), &path)?;
        let saves = SearchSaves::resumed(&folder, &path, &search);
        self.spawn_paused(ctx, search, Some(saves)).map(Some)
    }

    fn spawn_paused(&self, ctx: &egui::Context, search: SoupSearch, saves: Option<SearchSaves>) -> Result<ShownSearch> {
        let title = tr!(
            "search-title",
            rule = short_rule_name(search.rule()),
            symmetry = search.symmetry(),
            root = search.root()
        );
        let soups = search.soups();
        let ctx = ctx.clone();
        Ok(ShownSearch {
            worker: SearchWorker::spawn(search, saves, self.universe.clone(), move || ctx.request_repaint())?,
            is_running: false,
            title,
            soups,
            rate: 0.0,
            longest_lived: Vec::new(),
            finds: AHashMap::new(),
            order: Vec::new(),
            is_in_order: true,
            pictures: AHashMap::new(),
            theme: Theme::default(),
        })
    }
}

/// Cuts a rule's name short for display, since a MAP rule has 89 characters.
fn short_rule_name(rule: &Rule) -> String {
    let text = rule.without_grid().to_string();
    text.char_indices().nth(40).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

impl ShownSearch {
    fn set_running(&mut self, is_running: bool) {
        self.is_running = is_running;
        self.worker.send(if is_running { SearchRequest::Run } else { SearchRequest::Pause });
    }

    fn show(&mut self, ui: &mut Ui, collections: Option<&Collections>, theme: Theme) {
        ui.add(Label::new(egui::RichText::new(&self.title).weak().small()).wrap());
        let rate =
            if self.is_running { tr!("soups-a-second", rate = grouped(&self.rate.round())) } else { String::new() };
        ui.add(Label::new(format!("{}{rate}", tr!("count-of-soups", count = abbreviated(&self.soups)))).truncate());
        ui.collapsing(tr!("longest-lived-soups"), |ui| {
            for Lifespan { soup, generations, .. } in &self.longest_lived {
                let button = ui.small_button(tr!("count-of-generations", count = abbreviated(generations)));
                if button.on_hover_text(tr!("open-soup", soup = grouped(soup))).clicked() {
                    self.worker.send(SearchRequest::OpenSoup(*soup));
                }
            }
        });
        ui.separator();
        let is_pointed_at = ui.rect_contains_pointer(ui.available_rect_before_wrap()) && self.is_running;
        if !self.is_in_order && (!is_pointed_at || self.order.is_empty()) {
            let mut finds = Vec::from_iter(self.finds.values());
            finds.sort_unstable_by_key(|find| (find.count, std::cmp::Reverse(find.samples[0]), &find.code));
            self.order = finds.into_iter().map(|find| find.code.clone()).collect();
            self.is_in_order = true;
        }
        if std::mem::replace(&mut self.theme, theme) != theme || self.pictures.len() > MOST_PICTURES {
            self.pictures.clear();
        }
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, PICTURE_SIDE, self.order.len(), |ui, rows| {
            for index in rows {
                ui.horizontal(|ui| self.row(ui, index, collections));
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, index: usize, collections: Option<&Collections>) {
        let find = &self.finds[&self.order[index]];
        let worker = &self.worker;
        let picture = self.pictures.entry(find.code.clone()).or_insert_with(|| {
            worker.send(SearchRequest::Draw(
                find.clone(),
                [(PICTURE_SIDE * ui.pixels_per_point()) as usize; 2],
                self.theme,
            ));
            None
        });
        let (rect, mut object) = ui.allocate_exact_size(Vec2::splat(PICTURE_SIDE), Sense::CLICK);
        object.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, tr!("open-found-object", name = find.shown_name()))
        });
        thumbnail::paint(ui.painter(), rect, picture.as_ref(), self.theme.ui_colours());
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            object |= ui.add(
                Label::new(find.shown_name())
                    .truncate()
                    .show_tooltip_when_elided(false)
                    .selectable(false)
                    .sense(Sense::CLICK),
            );
            ui.horizontal(|ui| {
                let soup = ui.small_button(tr!("soup")).on_hover_text(tr!("first-soup-help"));
                if soup.clicked() {
                    worker.send(SearchRequest::OpenSoup(find.samples[0]));
                }
                soup.context_menu(|ui| {
                    let chosen = find
                        .samples
                        .iter()
                        .filter(|number| ui.button(tr!("soup-number", number = grouped(number))).clicked());
                    for &number in chosen {
                        worker.send(SearchRequest::OpenSoup(number));
                    }
                });
                if let Some(collections) = collections
                    && ui.small_button(tr!("save-verb")).on_hover_text(tr!("save-to-your-library")).clicked()
                {
                    worker.send(SearchRequest::Save(find.clone(), collections.clone()));
                }
                ui.add(Label::new(egui::RichText::new(format!("×{}", grouped(&find.count))).weak()).truncate());
            });
        });
        let help = tr!("found-object-help", name = find.shown_name(), code = find.code);
        if object.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(help).clicked() {
            worker.send(SearchRequest::OpenObject(find.clone()));
        }
    }
}
