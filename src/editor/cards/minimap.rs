//! The whole level in small, with a frame round the part that is in view.

use egui::{Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::editor::commands::Command;
use crate::editor::{Editor, swatch};
use crate::level::{Map, Tile};
use crate::math::{Bounds, Vector, vector};
use crate::shell::gui::style::{ACCENT, CREAM, INK};

/// In points.
const LARGEST: Vec2 = vec2(256.0, 84.0);
/// Room to click in, even for a map that is only a sliver.
const SMALLEST: Vec2 = Vec2::splat(24.0);

/// Points to a tile.
fn scale(map: &Map) -> f32 {
    (LARGEST / vec2(map.width as f32, map.height as f32)).min_elem().min(3.0)
}

/// So many tiles a side make at least one point.
fn stride(map: &Map) -> i32 {
    scale(map).recip().ceil() as i32
}

pub(super) fn size(map: &Map) -> Vec2 {
    (vec2(map.width as f32, map.height as f32) * scale(map)).max(SMALLEST)
}

impl Editor {
    pub(super) fn minimap(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let map = &self.draft.level().map;
        let scale = scale(map);
        let (response, painter) = ui.allocate_painter(size(map), Sense::click_and_drag());
        let centre = response.rect.center();
        let middle = map.region().bounds().centre();
        let at = |point: Vector| centre + vec2((point - middle).x as f32, (middle - point).y as f32) * scale;
        let rect = |bounds: Bounds| Rect::from_two_pos(at(bounds.min), at(bounds.max));
        painter.rect_filled(response.rect, 0.0, INK);
        for &(bounds, tile) in self.preview.overview(stride) {
            let is_landmark = matches!(tile, Tile::Start | Tile::Goal | Tile::Checkpoint);
            let place = rect(bounds).expand(if is_landmark { 1.0 } else { 0.0 });
            swatch::block(&painter, place, swatch::colour(tile));
        }
        for (_, object) in
            self.draft.level().objects().into_iter().filter(|(_, object)| !object.is_backdrop())
        {
            painter.circle_filled(at(object.body().centre()), 1.0, CREAM);
        }
        for (place, colour) in self.playtest.iter().flat_map(|playtest| playtest.trouble_spots()) {
            painter.circle(at(place), 2.5, colour, Stroke::new(1.0f32, INK));
        }
        let view = rect(self.camera.clear_view()).intersect(response.rect);
        painter.rect_stroke(view, 0.0, Stroke::new(1.5f32, ACCENT), StrokeKind::Inside);

        let in_level = |point: Pos2| {
            let offset = (response.rect.clamp(point) - centre) / scale;
            middle + vector(offset.x.into(), (-offset.y).into())
        };
        commands.extend(response.interact_pointer_pos().map(|point| Command::LookAt(in_level(point))));
        response.on_hover_text("Click or drag to go there. M hides it.");
    }
}
