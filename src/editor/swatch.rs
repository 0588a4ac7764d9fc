//! Each tile's name and a small picture of it, for the palette and for paint that is still wet.

use egui::{Color32, Mesh, Painter, Rect, Shape, Stroke, vec2};

use crate::level::Tile;
use crate::shell::gui::style::{ACCENT, CREAM, DANGER, HOLD, MUTED, STAR};

const STONE: Color32 = Color32::from_rgb(0x9a, 0x80, 0xb8);
const ICE: Color32 = Color32::from_rgb(0xa9, 0xd4, 0xf0);

pub(super) fn name(tile: Tile) -> &'static str {
    match tile {
        Tile::Empty => "Eraser",
        Tile::Solid => "Solid",
        Tile::Slick => "Slick solid",
        Tile::SlopeUp => "Slope up",
        Tile::SlopeDown => "Slope down",
        Tile::OneWay => "One-way platform",
        Tile::Spikes => "Spikes",
        Tile::Start => "Start",
        Tile::Goal => "Goal",
        Tile::Checkpoint => "Checkpoint",
        Tile::Collectible => "Collectible",
        Tile::Ring => "Ring",
        Tile::Crumble => "Crumbling stone",
        Tile::Refill => "Refill",
    }
}

/// The one colour that stands for it, where it is too small for a picture.
pub(super) fn colour(tile: Tile) -> Color32 {
    match tile {
        Tile::Empty => Color32::TRANSPARENT,
        Tile::Solid | Tile::SlopeUp | Tile::SlopeDown | Tile::OneWay | Tile::Crumble => STONE,
        Tile::Slick => ICE,
        Tile::Spikes => DANGER,
        Tile::Start | Tile::Checkpoint => CREAM,
        Tile::Goal | Tile::Collectible => STAR,
        Tile::Ring => HOLD,
        Tile::Refill => ACCENT,
    }
}

/// With hard edges, so that neighbours meet with no seam.
pub(super) fn block(painter: &Painter, place: Rect, colour: Color32) {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(place, colour);
    painter.add(mesh);
}

pub(super) fn draw(painter: &Painter, square: Rect, tile: Tile) {
    let at = |x: f32, y: f32| square.lerp_inside(vec2(x, 1.0 - y));
    let side = square.width();
    let fill = |corners: &[(f32, f32)], colour: Color32| {
        painter.add(Shape::convex_polygon(
            corners.iter().map(|&(x, y)| at(x, y)).collect(),
            colour,
            Stroke::NONE,
        ));
    };
    let line = |from, to, colour: Color32| {
        painter.line_segment([from, to], Stroke::new(side * 0.1, colour));
    };
    match tile {
        Tile::Empty => {
            [(0.2, 0.8), (0.8, 0.2)].into_iter().for_each(|(a, b)| line(at(0.2, a), at(0.8, b), MUTED))
        }
        Tile::Solid => _ = painter.rect_filled(square, 0.0, STONE),
        Tile::Slick => {
            painter.rect_filled(square, 0.0, ICE);
            line(at(0.2, 0.45), at(0.55, 0.8), Color32::WHITE);
        }
        Tile::Crumble => {
            fill(&[(0.0, 1.0), (0.5, 1.0), (0.35, 0.5), (0.0, 0.55)], STONE);
            fill(&[(0.62, 1.0), (1.0, 1.0), (1.0, 0.0), (0.7, 0.0), (0.48, 0.5)], STONE);
            fill(&[(0.0, 0.43), (0.38, 0.38), (0.56, 0.0), (0.0, 0.0)], STONE);
        }
        Tile::Refill => fill(&[(0.5, 1.0), (0.9, 0.5), (0.5, 0.0), (0.1, 0.5)], ACCENT),
        Tile::SlopeUp => fill(&[(0.0, 0.0), (1.0, 1.0), (1.0, 0.0)], STONE),
        Tile::SlopeDown => fill(&[(0.0, 0.0), (0.0, 1.0), (1.0, 0.0)], STONE),
        Tile::OneWay => fill(&[(0.0, 1.0), (1.0, 1.0), (1.0, 0.75), (0.0, 0.75)], STONE),
        Tile::Spikes => {
            [0.0, 0.5].into_iter().for_each(|x| fill(&[(x, 0.0), (x + 0.25, 0.75), (x + 0.5, 0.0)], DANGER))
        }
        Tile::Start => {
            fill(&[(0.25, 0.0), (0.4, 0.5), (0.6, 0.5), (0.75, 0.0)], CREAM);
            painter.circle_filled(at(0.5, 0.75), side * 0.23, CREAM);
            line(at(0.1, 0.42), at(0.68, 0.5), ACCENT);
        }
        Tile::Goal | Tile::Checkpoint => {
            line(at(0.25, 0.0), at(0.25, 1.0), CREAM);
            let flag = [(0.3, 1.0), (0.95, 1.0), (0.95, 0.5), (0.3, 0.5)];
            let pennant = [(0.3, 1.0), (0.9, 0.75), (0.3, 0.5)];
            if tile == Tile::Goal { fill(&flag, STAR) } else { fill(&pennant, MUTED) }
        }
        Tile::Collectible => {
            fill(&[(0.5, 1.0), (0.68, 0.5), (0.5, 0.0), (0.32, 0.5)], STAR);
            fill(&[(0.0, 0.5), (0.5, 0.68), (1.0, 0.5), (0.5, 0.32)], STAR);
        }
        Tile::Ring => _ = painter.circle_stroke(square.center(), side * 0.32, Stroke::new(side * 0.15, HOLD)),
    }
}
