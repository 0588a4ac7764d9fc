//! The game's font and colours, for egui.

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Frame, Shadow, Stroke,
    TextStyle, Visuals, vec2,
};
use macroquad::color::Color;

use crate::view::{fonts_in_use, palette};

pub(crate) const fn colour(game: Color) -> Color32 {
    Color32::from_rgb((game.r * 255.0) as u8, (game.g * 255.0) as u8, (game.b * 255.0) as u8)
}

pub(crate) const INK: Color32 = colour(palette::INK);
pub(crate) const CREAM: Color32 = colour(palette::CREAM);
pub(crate) const ACCENT: Color32 = colour(palette::SCARF);
pub(crate) const HOLD: Color32 = colour(palette::HOLD);
pub(crate) const DANGER: Color32 = colour(palette::DANGER);
pub(crate) const STAR: Color32 = colour(palette::STAR);
pub(crate) const MUTED: Color32 = Color32::from_rgb(0xa8, 0x9e, 0xc0);
pub(crate) const CARD: Color32 = Color32::from_rgb(0x21, 0x1b, 0x3a);
pub(crate) const RAISED: Color32 = Color32::from_rgb(0x37, 0x2f, 0x5a);
/// The accent, dark enough to stand behind light text.
const EMBER: Color32 = Color32::from_rgb(0xb8, 0x5c, 0x1c);
const HOVERED: Color32 = Color32::from_rgb(0x4d, 0x43, 0x7a);

/// In points, the least side of anything that a finger must hit.
pub(crate) const FINGERTIP: f32 = 44.0;

pub(crate) fn context() -> egui::Context {
    let egui = egui::Context::default();
    let mut fonts = FontDefinitions::empty();
    for (at, face) in fonts_in_use().faces().enumerate() {
        let tweak = FontTweak { y_offset_factor: if at == 0 { 0.12 } else { 0.0 }, ..FontTweak::default() };
        fonts
            .font_data
            .insert(at.to_string(), FontData::from_static(face.raw_face().data).tweak(tweak).into());
        fonts.families.values_mut().for_each(|family| family.push(at.to_string()));
    }
    egui.set_fonts(fonts);
    egui.options_mut(|options| options.zoom_with_keyboard = false);
    // In a browser egui would scroll 8 points a notch.
    egui.options_mut(|options| options.line_scroll_speed = 50.0);
    egui.set_theme(egui::Theme::Dark);
    egui.style_mut(|style| {
        let sizes = [
            (TextStyle::Small, 11.5),
            (TextStyle::Body, 13.5),
            (TextStyle::Button, 13.5),
            (TextStyle::Heading, 18.0),
        ];
        style
            .text_styles
            .extend(sizes.map(|(role, size)| (role, FontId::new(size, FontFamily::Proportional))));
        style.visuals = visuals();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.25;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(6.0, 5.0);
        spacing.button_padding = vec2(8.0, 3.0);
        spacing.indent = 14.0;
        spacing.tooltip_width = 300.0;
        spacing.slider_rail_height = 5.0;
        spacing.icon_width = 17.0;
        spacing.icon_width_inner = 9.0;
        spacing.scroll = egui::style::ScrollStyle { bar_width: 5.0, ..egui::style::ScrollStyle::solid() };
    });
    egui
}

pub(super) fn size_targets(egui: &egui::Context, is_for_fingers: bool) {
    let least = if is_for_fingers { vec2(FINGERTIP, FINGERTIP) } else { vec2(30.0, 22.0) };
    if egui.style().spacing.interact_size != least {
        egui.style_mut(|style| style.spacing.interact_size = least);
    }
}

pub(crate) fn is_for_fingers(style: &egui::Style) -> bool {
    style.spacing.interact_size.y >= FINGERTIP
}

fn visuals() -> Visuals {
    let mut visuals = Visuals::dark();
    // Windows here are tooltips and lists, which must stand out from the card under them.
    visuals.window_fill = INK;
    visuals.panel_fill = CARD;
    visuals.extreme_bg_color = INK;
    visuals.faint_bg_color = RAISED.gamma_multiply(0.45);
    visuals.window_stroke = Stroke::new(1.0f32, MUTED.gamma_multiply(0.7));
    visuals.window_shadow = Shadow { offset: [0, 3], blur: 14, spread: 0, color: INK.gamma_multiply(0.5) };
    visuals.popup_shadow = visuals.window_shadow;
    visuals.selection.bg_fill = EMBER;
    visuals.selection.stroke = Stroke::new(1.0f32, CREAM);
    visuals.slider_trailing_fill = true;
    visuals.indent_has_left_vline = false;
    visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.5 };
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, CARD),
        (&mut widgets.inactive, RAISED),
        (&mut widgets.hovered, HOVERED),
        (&mut widgets.active, HOVERED),
        (&mut widgets.open, HOVERED),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.expansion = 0.0;
        widget.fg_stroke = Stroke::new(1.4f32, CREAM);
        widget.bg_stroke = Stroke::NONE;
        widget.corner_radius = CornerRadius::same(5);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0f32, RAISED);
    visuals
}

/// What every panel stands on.
pub(crate) fn card(egui: &egui::Context) -> Frame {
    Frame::window(&egui.style())
        .fill(CARD)
        .stroke(Stroke::new(1.0f32, RAISED))
        .corner_radius(12)
        .inner_margin(10)
}
