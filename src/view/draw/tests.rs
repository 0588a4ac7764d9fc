use std::f32::consts::PI;

use macroquad::color::WHITE;
use macroquad::math::{Affine2, Rect, Vec2, Vec4, Vec4Swizzles, vec2};

use super::canvas::{BATCH_INDICES, BATCH_VERTICES};
use super::{Canvas, TextStyle};

const STYLE: TextStyle = TextStyle { size: 20.0, colour: WHITE, align: super::Align::Left, shadow: None };

/// The twin of the shader's `coverage`.
fn share_of_a_pixel(outside: Vec4, reach: f32) -> f32 {
    let beyond = outside.xy().max(outside.zw());
    let gap = if (reach - 1.0).abs() < 0.01 { beyond.max_element() } else { beyond.max(Vec2::ZERO).length() };
    (reach.abs() - gap).clamp(0.0, 1.0).powi(if reach < 0.0 { 2 } else { 1 })
}

/// The middle of each pixel of each triangle, with the red that it is given there.
fn painted(canvas: &Canvas) -> Vec<(Vec2, f32)> {
    let mut pixels = Vec::new();
    for batch in canvas.batches() {
        for corners in batch.indices.as_chunks::<3>().0 {
            let points = corners.map(|index| batch.points[usize::from(index)]);
            let [a, b, c] = points.map(|point| point.at + point.fringe);
            let [low, high] = [a.min(b).min(c).floor(), a.max(b).max(c).ceil()].map(|it| it.as_ivec2());
            for (x, y) in (low.x..high.x).flat_map(|x| (low.y..high.y).map(move |y| (x, y))) {
                // A little off the middle, so that it is on no line between two triangles.
                let at = vec2(x as f32 + 0.507, y as f32 + 0.5031);
                let weights = [(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).perp_dot(at - from));
                let weighed = || points.iter().zip(weights.map(|weight| weight / (b - a).perp_dot(c - a)));
                if weighed().all(|(_, weight)| weight >= 0.0) {
                    let outside =
                        weighed().map(|(point, weight)| point.edges.in_pixels(1.0).0 * weight).sum();
                    let red: f32 = weighed().map(|(point, weight)| f32::from(point.colour[0]) * weight).sum();
                    pixels.push((
                        at,
                        red / 255.0 * share_of_a_pixel(outside, points[0].edges.in_pixels(1.0).1),
                    ));
                }
            }
        }
    }
    pixels
}

/// The pixels that `draw` covers, each counted by its opacity.
fn coverage(draw: impl FnOnce(&mut Canvas)) -> f32 {
    let mut canvas = Canvas::picture(1.0);
    draw(&mut canvas);
    painted(&canvas).iter().map(|&(_, red)| f64::from(red)).sum::<f64>() as f32
}

#[track_caller]
fn assert_near(measured: f32, exact: f32) {
    assert!((measured / exact - 1.0).abs() < 0.015, "{measured} is not {exact}");
}

#[test]
fn soft_edges_leave_each_shape_its_true_area() {
    assert_near(coverage(|canvas| canvas.circle(Vec2::ZERO, 50.0, WHITE)), PI * 2500.0);
    assert_near(coverage(|canvas| canvas.ring(Vec2::ZERO, 50.0, 4.0, WHITE)), 2.0 * PI * 50.0 * 4.0);
    assert_near(
        coverage(|canvas| canvas.rounded(Rect::new(0.0, 0.0, 80.0, 40.0), 10.0, WHITE)),
        3200.0 - (4.0 - PI) * 100.0,
    );
    assert_near(
        coverage(|canvas| canvas.line(Vec2::ZERO, vec2(60.0, 80.0), 10.0, WHITE)),
        1000.0 + PI * 25.0,
    );
    for radii in [vec2(30.0, 20.0), vec2(80.0, 10.0)] {
        assert_near(
            coverage(|canvas| canvas.ellipse(Vec2::ZERO, radii, WHITE)),
            PI * radii.element_product(),
        );
    }
    assert_near(
        coverage(|canvas| canvas.convex(&[Vec2::ZERO, vec2(60.0, 7.0), vec2(0.0, 40.0)], WHITE)),
        1200.0,
    );
    // The integral of (1 - r / 60)² over a disc.
    assert_near(coverage(|canvas| canvas.glow(Vec2::ZERO, 60.0, WHITE)), PI * 3600.0 / 6.0);
    // The box, a strip along each side and a ring at the corners, where the fade is the same (1 - d / 30)².
    let card = Rect::new(0.0, 0.0, 80.0, 40.0);
    let shadow = 3200.0 - (4.0 - PI) * 100.0 + (160.0 + 20.0 * PI) * 10.0 + PI * 900.0 / 6.0;
    assert_near(coverage(|canvas| canvas.shadow(card, 10.0, 30.0, WHITE)), shadow);
    let hole = Some(Rect::new(20.0, 5.0, 50.0, 20.0));
    assert_near(coverage(|canvas| canvas.shadow_with_hole(card, 10.0, 30.0, WHITE, hole)), shadow - 1000.0);
    assert_near(coverage(|canvas| canvas.glow(Vec2::ZERO, 120.0, WHITE)), PI * 14_400.0 / 6.0);
    let mut ell =
        [(0.0, 0.0), (40.0, 0.0), (40.0, 20.0), (20.0, 20.0), (20.0, 40.0), (0.0, 40.0)].map(Vec2::from);
    assert_near(coverage(|canvas| canvas.polygon(&ell, WHITE)), 1200.0);
    assert_near(coverage(|canvas| canvas.fan(vec2(10.0, 10.0), &ell, WHITE)), 1200.0);
    ell.reverse();
    assert_near(coverage(|canvas| canvas.polygon(&ell, WHITE)), 1200.0);
}

#[test]
fn a_line_thinner_than_a_pixel_fades_instead() {
    assert_near(coverage(|canvas| canvas.stroke(&[Vec2::ZERO, vec2(100.0, 0.0)], 0.25, WHITE)), 25.0);
}

#[test]
fn a_kept_picture_stays_sharp_when_enlarged() {
    let mut picture = Canvas::picture(100.0);
    picture.convex(&[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y], WHITE);
    let mut canvas = Canvas::new(vec2(800.0, 600.0), 1.0);
    canvas.placed(Vec2::ZERO, 500.25, |canvas| canvas.stamp(&picture));
    for (at, red) in painted(&canvas).into_iter().filter(|(at, _)| at.x > 300.0 && at.y.floor() == 100.0) {
        assert!((red - (500.75 - at.x).min(1.0)).abs() < 0.01, "{red} at {at}");
    }
}

#[test]
fn a_frame_is_given_all_of_a_kept_picture_that_is_in_view_and_little_else() {
    let dots = |canvas: &mut Canvas| (0..800).for_each(|x| canvas.circle(vec2(x as f32, 0.0), 0.4, WHITE));
    let mut picture = Canvas::picture(10.0);
    dots(&mut picture);
    let turned = Affine2::from_scale_angle_translation(vec2(10.0, -10.0), 0.3, vec2(-3000.0, -900.0));
    let in_view = |draw: &dyn Fn(&mut Canvas)| {
        let mut canvas = Canvas::new(vec2(200.0, 100.0), 1.0);
        canvas.transformed(turned, draw);
        let seen =
            painted(&canvas).into_iter().filter(|(at, _)| Rect::new(0.0, 0.0, 200.0, 100.0).contains(*at));
        (seen.map(|(_, red)| red).sum::<f32>(), canvas.triangles().count())
    };
    let (stamped, triangles) = in_view(&|canvas| canvas.stamp(&picture));
    assert_near(stamped, in_view(&dots).0);
    // There is room for 21 dots of two triangles, and a cluster of eight may hang over each end.
    assert!(triangles <= 2 * (21 + 2 * 8), "{triangles}");
}

#[test]
fn a_crowded_frame_is_split_into_draw_calls_and_loses_nothing() {
    let path: Vec<Vec2> = (0..=50_000).map(|i| vec2(i as f32, 0.0)).collect();
    assert_near(coverage(|canvas| canvas.stroke(&path, 2.0, WHITE)), 100_000.0);
    let mut canvas = Canvas::picture(1.0);
    canvas.stroke(&path, 2.0, WHITE);
    assert!(canvas.batches().len() > 1);
    assert!(
        canvas
            .batches()
            .iter()
            .all(|batch| batch.points.len() <= BATCH_VERTICES && batch.indices.len() <= BATCH_INDICES)
    );
}

#[test]
fn every_latin_greek_and_cyrillic_letter_has_a_glyph_and_anything_else_is_a_box() {
    let ink = |character: char| coverage(|canvas| _ = canvas.text(&character.to_string(), Vec2::ZERO, STYLE));
    let missing = ink('漢');
    assert!(missing > 0.0);
    for control in ['\0', '\u{7}', '\u{1b}', '\u{202e}'] {
        assert_eq!(ink(control), missing);
    }
    for letter in ('!'..='~')
        .chain('À'..='ž')
        .chain('α'..='ω')
        .chain('А'..='я')
        .chain('Ạ'..='ỹ')
        .filter(|letter| !"Ĳĳŉ".contains(*letter))
    {
        assert!(ink(letter) > 0.0 && ink(letter) != missing, "{letter}");
    }
}

#[test]
fn a_running_clock_keeps_its_width() {
    assert_eq!(STYLE.width("1:11.11"), STYLE.width("8:04.70"));
}

#[test]
fn wrapping_keeps_every_letter_within_the_width() {
    let text = "Über die Brücke\n\nund dann supercalifragilisticexpialidocious weiter";
    let lines = STYLE.wrap(text, 130.0);
    assert_eq!(lines[..3], ["Über die", "Brücke", ""]);
    assert!(lines.iter().all(|line| STYLE.width(line) <= 130.0));
    assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    assert_eq!(STYLE.wrap("éa", 0.0), ["é", "a"]);
}

#[test]
fn only_text_that_overflows_is_cut_short() {
    assert_eq!(STYLE.truncate("Mühle", STYLE.width("Mühle")), "Mühle");
    let short = STYLE.truncate("Mühlenweg am Fluß", 100.0);
    assert!(short.starts_with("Mühle") && short.ends_with('…') && STYLE.width(&short) <= 100.0);
}

#[test]
fn a_streamed_frame_has_the_same_triangles_as_a_kept_one_and_holds_one_batch() {
    thread_local!(static SEEN: std::cell::RefCell<Vec<[(Vec2, f32); 3]>> = Default::default());
    let draw = |canvas: &mut Canvas| {
        for step in 0..20_000 {
            canvas.placed(Vec2::X * step as f32, 30.0, |canvas| canvas.circle(Vec2::ZERO, 1.0, WHITE));
        }
    };
    let outlet = |canvas: &Canvas| {
        assert_eq!(canvas.draw_calls(), 1);
        SEEN.with_borrow_mut(|seen| seen.extend(canvas.triangles()));
    };
    let mut kept = Canvas::new(Vec2::ONE, 1.0);
    draw(&mut kept);
    Canvas::stream(Vec2::ONE, outlet, draw);
    assert!(kept.draw_calls() > 2 && kept.triangles().eq(SEEN.take()));
}
