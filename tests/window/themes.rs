//! A theme's pictures, as the GPU draws them.

use std::fs::{self, File};

use crate::FLOOR;
use crate::harness::{Desktop, GAME};

const WIDTH: usize = 380;
const WHITE_SKY: &str = "zenith = '#ffffff'\nhaze = '#ffffff'\nblush = '#ffffff'\nhorizon = '#ffffff'";

/// The top row of a shot with ten pixels to a tile of the layer, which shows this row of pixels on a white sky.
fn top_row(desktop: &Desktop, pixels: &[[u8; 4]], keys: &str) -> Vec<[u8; 3]> {
    fs::create_dir_all(desktop.path("themes")).unwrap();
    let mut encoder = png::Encoder::new(File::create(desktop.path("a.png")).unwrap(), pixels.len() as u32, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    let layer = format!("[[layer]]\npicture = 'a.png'\nheight = 19\n{keys}");
    desktop.write(
        "themes/own.toml",
        &format!("backdrop = 'plain'\nmotes = false\n[sky.early]\n{WHITE_SKY}\n{layer}"),
    );
    desktop.write("level.toml", &format!("theme = 'own'\n{FLOOR}"));
    desktop.output(GAME, &["shot", "level.toml", "--size", "380x190", "--out", "shot.png"]);
    let mut shot = png::Decoder::new(File::open(desktop.path("shot.png")).unwrap()).read_info().unwrap();
    shot.next_row().unwrap().unwrap().data().as_chunks().0.to_vec()
}

/// The left of the shot may show the level's wall.
#[track_caller]
fn assert_row(row: &[[u8; 3]], expected: impl Fn(usize) -> [f32; 3]) {
    for (x, pixel) in row.iter().enumerate().skip(WIDTH / 4) {
        let is_near =
            pixel.iter().zip(expected(x)).all(|(&found, wanted)| (f32::from(found) - wanted).abs() <= 2.0);
        assert!(is_near, "{pixel:?} at {x}, for {:?}", expected(x));
    }
}

#[test]
fn a_picture_of_any_size_repeats_with_no_seam_no_dark_fringe_and_no_sparkle() {
    let Some(desktop) = Desktop::start() else { return };
    let red = [255, 0, 0, 255];
    let clear_black = [0; 4];
    let reddened = |share: f32| [255.0, 255.0 * (1.0 - share), 255.0 * (1.0 - share)];

    // The red pixel is first, so it fades out across the join on its left as it does inside the picture on its right.
    let smooth = top_row(&desktop, &[red, clear_black, clear_black], "width = 3");
    assert_row(&smooth, |x| {
        let from_its_middle = ((x as f32 + 10.5) % 30.0 - 15.0).abs();
        reddened((1.0 - from_its_middle / 10.0).max(0.0))
    });

    let sharp = top_row(&desktop, &[red, clear_black, clear_black], "width = 3\npixelated = true");
    assert_row(&sharp, |x| reddened(f32::from(x % 30 < 10)));

    let fine = top_row(&desktop, &[red, clear_black].repeat(256), "width = 7");
    assert_row(&fine, |_| reddened(0.5));

    let once = top_row(&desktop, &[red], "width = 5\nat = [20, 0]\nrepeat = 'none'\nopacity = 0.2");
    assert_row(&once, |x| reddened(if (200..250).contains(&x) { 0.2 } else { 0.0 }));
}
