//! Colours and spacing.

use egui::{Color32, CornerRadius, FontId, Stroke, TextStyle, Visuals, vec2};
use lifescope::render::{Colours, Rgb};

pub use lifescope::render::Theme;

pub type UiColours = Colours<Color32>;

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
            style.spacing.scroll = egui::style::ScrollStyle::thin();
            style.interaction.selectable_labels = false;
            style.text_styles.extend([
                (TextStyle::Body, FontId::proportional(14.0)),
                (TextStyle::Button, FontId::proportional(14.0)),
                (TextStyle::Small, FontId::proportional(11.5)),
                (TextStyle::Monospace, FontId::monospace(12.5)),
            ]);
        });
    }
}

fn visuals(theme: Theme) -> Visuals {
    let UiColours { canvas, panel, text, accent, highlight, error, .. } = theme.ui_colours();
    let is_high_contrast = theme == Theme::HighContrast;
    let toward_text = |share| panel.lerp_to_gamma(text, share);
    let line = Stroke::new(1.0, toward_text(if is_high_contrast { 0.7 } else { 0.16 }));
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
        ..if theme == Theme::Light { Visuals::light() } else { Visuals::dark() }
    };
    visuals.selection.bg_fill = panel.lerp_to_gamma(accent, if theme == Theme::Light { 0.3 } else { 0.42 });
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
        widget.corner_radius = CornerRadius::same(4);
        widget.expansion = 0.0;
    }
    visuals
}
