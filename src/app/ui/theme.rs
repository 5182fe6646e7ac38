//! Colours, fonts and spacing.

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontId, Margin, Shadow, Stroke, TextStyle, Visuals, vec2,
};
use lifescope::render::{Colours, Rgb};

pub use lifescope::render::Theme;

pub type UiColours = Colours<Color32>;

/// The three sizes of text, in points.
pub const SMALL_TEXT: f32 = 12.0;
pub const BODY_TEXT: f32 = 14.0;
pub const HEADING_TEXT: f32 = 19.0;
/// The height of a control, and the gap between the window's edge and what floats over the canvas.
pub const CONTROL_SIZE: f32 = 28.0;
pub const INSET: f32 = 10.0;

/// The built-in fonts, with the icons.
pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    // The icons stand on the baseline, which is too high beside letters.
    let lowered = egui::FontTweak { y_offset_factor: 0.13, ..Default::default() };
    fonts
        .font_data
        .insert("icons".into(), FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(lowered).into());
    for names in fonts.families.values_mut() {
        names.insert(1, "icons".into());
    }
    fonts
}

pub fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub trait UiTheme {
    fn ui_colours(self) -> UiColours;

    /// Restyles the interface if it has another theme.
    fn apply(self, ctx: &egui::Context);
}

impl UiTheme for Theme {
    fn ui_colours(self) -> UiColours {
        self.colours(colour)
    }

    fn apply(self, ctx: &egui::Context) {
        if ctx.data_mut(|data| data.get_temp_mut_or(egui::Id::NULL, None).replace(self)) == Some(self) {
            return;
        }
        ctx.all_styles_mut(|style| {
            style.visuals = visuals(self);
            style.spacing.item_spacing = vec2(6.0, 6.0);
            style.spacing.button_padding = vec2(8.0, 3.0);
            style.spacing.interact_size.y = 22.0;
            style.spacing.menu_margin = Margin::same(8);
            style.spacing.scroll = egui::style::ScrollStyle::thin();
            style.interaction.selectable_labels = false;
            style.text_styles.extend([
                (TextStyle::Heading, FontId::proportional(HEADING_TEXT)),
                (TextStyle::Body, FontId::proportional(BODY_TEXT)),
                (TextStyle::Button, FontId::proportional(BODY_TEXT)),
                (TextStyle::Small, FontId::proportional(SMALL_TEXT)),
                (TextStyle::Monospace, FontId::monospace(SMALL_TEXT)),
            ]);
        });
    }
}

fn visuals(theme: Theme) -> Visuals {
    let UiColours { canvas, panel, text, accent, highlight, error, .. } = theme.ui_colours();
    let is_high_contrast = theme == Theme::HighContrast;
    let toward_text = |share| panel.lerp_to_gamma(text, share);
    let line = Stroke::new(1.0, toward_text(if is_high_contrast { 0.7 } else { 0.12 }));
    let mut visuals = Visuals {
        panel_fill: panel,
        window_fill: panel,
        window_stroke: line,
        extreme_bg_color: canvas,
        faint_bg_color: toward_text(0.04),
        hyperlink_color: accent,
        warn_fg_color: highlight,
        error_fg_color: error,
        weak_text_color: Some(toward_text(if is_high_contrast { 0.9 } else { 0.72 })),
        slider_trailing_fill: true,
        menu_corner_radius: CornerRadius::same(9),
        window_corner_radius: CornerRadius::same(9),
        popup_shadow: Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(60) },
        ..if theme == Theme::Light { Visuals::light() } else { Visuals::dark() }
    };
    visuals.selection.bg_fill = panel.lerp_to_gamma(accent, if theme == Theme::Light { 0.22 } else { 0.34 });
    visuals.selection.stroke = Stroke::new(1.0, text);
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, 0.0, line),
        (&mut widgets.inactive, 0.1, if is_high_contrast { line } else { Stroke::NONE }),
        (&mut widgets.hovered, 0.18, Stroke::new(1.0, accent)),
        (&mut widgets.active, 0.26, Stroke::new(1.0, accent)),
        (&mut widgets.open, 0.18, line),
    ] {
        widget.bg_fill = toward_text(fill * 1.5);
        widget.weak_bg_fill = toward_text(fill);
        widget.bg_stroke = outline;
        widget.fg_stroke.color = text;
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
    visuals
}
