//! Where a theme's own pictures stand on the screen.

use std::sync::Arc;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Affine2, BVec2, Rect, Vec2, vec2};

use crate::theme::{Picture, PictureLayer};
use crate::view::draw::Sampling;
use crate::view::motion::{lerp, to_view};
use crate::view::palette::Palette;
use crate::view::{Canvas, Framing, Tint, Viewport};

const SCREEN_HEIGHT: f32 = PictureLayer::SCREEN_HEIGHT as f32;

/// A screen that shows the bottom left of a level, at the size that layers are measured by.
pub(super) fn home_view(screen: Vec2) -> Viewport {
    let centre = screen / screen.y * SCREEN_HEIGHT / 2.0;
    Viewport { framing: Framing { centre, height: SCREEN_HEIGHT }, screen }
}

/// What the pictures are seen from.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// For the layers that move with the level.
    pub(super) level: Viewport,
    /// For the others.
    pub(super) distance: Viewport,
    /// Tiles of further travel to the right, which only a picture that repeats is moved by.
    pub(super) pan: f32,
    pub(super) seconds: f32,
}

pub(super) struct PlacedPicture {
    keys: PictureLayer,
    picture: Arc<Picture>,
    /// In tiles.
    size: Vec2,
    tint: Color,
}

impl PlacedPicture {
    pub(super) fn new(keys: &PictureLayer, picture: &Arc<Picture>, palette: Palette) -> Self {
        let tint = keys.tint.as_ref().map_or(WHITE, |tint| palette.blend(tint));
        Self {
            keys: keys.clone(),
            picture: picture.clone(),
            size: to_view(keys.size(picture.width as f64 / picture.height as f64)),
            tint: tint.faded(keys.opacity.unwrap_or(1.0) as f32),
        }
    }

    pub(super) fn parallax(&self) -> f32 {
        self.keys.parallax as f32
    }

    fn repeats(&self) -> BVec2 {
        BVec2::new(self.keys.repeat.across(), self.keys.repeat.vertically())
    }

    /// Where the picture is, in points. Of one that repeats, this is a copy next to the screen's corner.
    fn place(&self, outlook: Outlook) -> Rect {
        let PictureLayer { at, drift, vertical_parallax, .. } = self.keys;
        let view = if self.parallax() == 1.0 { outlook.level } else { outlook.distance };
        // As in perspective, the further away a layer is, the less a zoom changes it.
        let scale = view.screen.y / lerp(SCREEN_HEIGHT, view.framing.height, self.parallax());
        let parallax = vec2(self.parallax(), vertical_parallax.map_or(self.parallax(), |share| share as f32));
        let corner = to_view(at) - to_view(view.bounds().min) * parallax;
        let moved = corner + to_view(drift) * outlook.seconds - Vec2::X * outlook.pan * parallax;
        let corner = Vec2::select(self.repeats(), moved.rem_euclid(self.size), corner) * scale;
        let size = self.size * scale;
        Rect::new(corner.x, view.screen.y - corner.y - size.y, size.x, size.y)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, outlook: Outlook) {
        let place = self.place(outlook);
        let repeats = self.repeats();
        let extend = self.keys.extend;
        let fills_start = repeats | BVec2::new(false, extend.up());
        let fills_end = repeats | BVec2::new(false, extend.down());
        let low = Vec2::select(fills_start, Vec2::ZERO, place.point().max(Vec2::ZERO));
        let high = Vec2::select(fills_end, canvas.size(), (place.point() + place.size()).min(canvas.size()));
        if low.cmplt(high).all() {
            let sampling = Sampling {
                picture: self.picture.clone(),
                to_picture: Affine2::from_scale(place.size().recip())
                    * Affine2::from_translation(-place.point()),
                repeats,
                pixelated: self.keys.pixelated,
            };
            canvas.show_picture(
                &sampling,
                Rect::new(low.x, low.y, high.x - low.x, high.y - low.y),
                self.tint,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vector;
    use crate::theme::tests::{png, theme_with};
    use crate::view::Setting;

    /// Ten points to a tile, at the height of 19 tiles.
    const SCREEN: Vec2 = vec2(400.0, 190.0);

    /// A picture that is twice as wide as it is high.
    fn layer(keys: &str) -> PlacedPicture {
        let theme =
            theme_with(&format!("[[layer]]\npicture = 'a.png'\n{keys}"), &png(2, &[[9; 4]; 2])).unwrap();
        let (keys, picture) = theme.picture_layers().next().unwrap();
        PlacedPicture::new(keys, picture, Setting::default().palette())
    }

    /// With the screen's bottom left corner at `corner`, after two seconds.
    fn outlook(corner: Vec2, height: f32) -> Outlook {
        let centre = corner + SCREEN / SCREEN.y * height / 2.0;
        let view = Viewport { framing: Framing { centre, height }, screen: SCREEN };
        Outlook { level: view, distance: view, pan: 0.0, seconds: 2.0 }
    }

    #[track_caller]
    fn assert_near(found: Rect, [x, y, w, h]: [f32; 4]) {
        let is_near =
            found.point().abs_diff_eq(vec2(x, y), 0.01) && found.size().abs_diff_eq(vec2(w, h), 0.01);
        assert!(is_near, "{found:?}");
    }

    #[test]
    fn a_layer_moves_by_its_share_of_the_cameras_travel() {
        let view = outlook(vec2(8.0, 4.0), 19.0);
        let place = |keys: &str| layer(&format!("repeat = 'none'\n{keys}")).place(view);
        assert_near(place(""), [0.0, 0.0, 380.0, 190.0]);
        assert_near(place("at = [10, 3]\nwidth = 8\nparallax = 0.25"), [80.0, 130.0, 80.0, 40.0]);
        assert_near(
            place("width = 3\nheight = 5\nparallax = 0.5\nvertical_parallax = 0"),
            [-40.0, 140.0, 30.0, 50.0],
        );
    }

    #[test]
    fn a_layer_of_parallax_one_keeps_to_its_tiles_at_any_zoom() {
        for height in [6.0, 19.0, 300.0] {
            let view = outlook(vec2(31.0, -2.0), height);
            let place = layer("repeat = 'none'\nat = [35, 1]\nheight = 2\nparallax = 1").place(view);
            let corner = view.level.to_screen(vector(35.0, 3.0));
            let tile = SCREEN.y / height;
            assert_near(place, [corner.x, corner.y, 4.0 * tile, 2.0 * tile]);
        }
    }

    #[test]
    fn a_repeating_layer_drifts_and_comes_round_again() {
        let place =
            layer("width = 8\nparallax = 0.5\ndrift = [1.5, 0]").place(outlook(vec2(1602.0, 0.0), 19.0));
        assert_near(place, [20.0, 150.0, 80.0, 40.0]);
    }

    #[test]
    fn however_often_it_repeats_a_layer_is_one_rectangle_which_an_inset_keeps() {
        let cases = [
            ("repeat = 'none'", 2.0 * 1.0),
            ("repeat = 'none'\nextend = 'down'", 2.0 * 31.0),
            ("extend = 'up'", 400.0 * 160.0),
            ("repeat = 'vertically'", 2.0 * 190.0),
            ("repeat = 'both'", 400.0 * 190.0),
        ];
        for (keys, expected) in cases {
            let mut frame = Canvas::new(SCREEN, 1.0);
            layer(&format!("at = [1, 3]\nheight = 0.1\n{keys}")).draw(&mut frame, outlook(Vec2::ZERO, 19.0));
            let mut canvas = Canvas::picture(1.0);
            canvas.inset(&frame);
            let area: f32 =
                canvas.triangles().map(|[a, b, c]| (b.0 - a.0).perp_dot(c.0 - a.0).abs() / 2.0).sum();
            assert!(frame.triangles().count() == 2 && (area - expected).abs() < 0.1, "{keys}: {area}");
        }
    }
}
