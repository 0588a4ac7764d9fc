//! What every built-in theme must do: read in greyscale, and cost little.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::palette::{HOLD, STAR};
use super::{Backdrop, Canvas, Setting};
use crate::theme::{Rgb, Theme, ThemeName, Topping};
use crate::tools::check::contrast;

const HD: Vec2 = vec2(1280.0, 720.0);

fn settings() -> impl Iterator<Item = Setting> {
    Theme::all_built_in()
        .flat_map(|theme| [0.0, 1.0].map(|lateness| Setting { theme: theme.clone(), lateness }))
}

fn ratio(one: Color, other: Color) -> f64 {
    let rgb = |colour: Color| Rgb(u32::from_be_bytes(colour.into()) >> 8);
    contrast(rgb(one), rgb(other))
}

fn backdrop(name: &str, eye: Vec2) -> Canvas {
    let theme = Theme::built_in(&ThemeName::parse(name).unwrap());
    let mut canvas = Canvas::new(HD, 1.0);
    Backdrop::new(Setting { theme, lateness: 0.5 }).draw_at_dawn(&mut canvas, eye, 0.0, 0.0);
    canvas
}

/// The triangles of a backdrop, and how many times over they cover the screen, on average along a level.
fn cost(name: &str) -> (f32, f32) {
    let mut triangles = 0.0;
    let mut area = 0.0;
    for step in 0..8u8 {
        for corners in backdrop(name, vec2(f32::from(step) * 50.0, f32::from(step) * 8.0)).triangles() {
            let [a, b, c] = corners.map(|corner| corner.0.clamp(Vec2::ZERO, HD));
            triangles += 1.0;
            area += (b - a).perp_dot(c - a).abs() / 2.0;
        }
    }
    (triangles / 8.0, area / 8.0 / HD.element_product())
}

#[test]
fn no_backdrop_has_over_five_thousand_triangles_or_fills_the_screen_three_times() {
    for theme in Theme::all_built_in() {
        let name = theme.name().as_str();
        let (triangles, overdraw) = cost(name);
        println!("{name}: {triangles} triangles, {overdraw} screens");
        assert!(triangles <= 5000.0, "{triangles} triangles in the {name}");
        assert!(overdraw < 3.0, "{overdraw} screens in the {name}");
    }
}

#[test]
fn what_can_be_touched_stands_clear_of_every_wall_in_greyscale() {
    for setting in settings() {
        let palette = setting.palette();
        let facade = &setting.theme.facade;
        for wall in [&facade.masonry, &facade.boards].map(|blend| palette.blend(blend)) {
            for colour in [STAR, HOLD, palette.turf, palette.ground] {
                assert!(ratio(colour, wall) >= 1.5, "{colour:?} on {wall:?} in {setting:?}");
            }
        }
    }
}

#[test]
fn the_ground_is_edged_with_a_colour_that_stands_clear_of_the_middle_of_the_sky() {
    for setting in settings() {
        let palette = setting.palette();
        let best = [palette.turf, palette.ground].map(|colour| ratio(colour, palette.haze));
        assert!(best.iter().any(|&ratio| ratio >= 3.0), "{best:?} in {setting:?}");
    }
}

#[test]
fn slick_ground_never_has_the_colour_of_a_rough_floor() {
    for setting in settings() {
        let palette = setting.palette();
        let slick = &setting.theme.slick;
        let has_snow = setting.theme.terrain.earth_top == Topping::Snow;
        assert!(!(has_snow && slick.frosted), "{setting:?} caps both rock and ice with snow");
        assert!(ratio(palette.blend(&slick.inner), palette.turf) >= 2.0, "{setting:?}");
    }
}
