//! PNG files of every kind, and files that only claim to be.

use png::chunk::{IDAT, IHDR};
use png::{BitDepth, ColorType, Encoder};

use super::*;

const LAYER: &str = "[[layer]]\npicture = 'a.png'\n";

fn pixels(file: &[u8]) -> Vec<[u8; 4]> {
    let theme = theme_with(LAYER, file).unwrap();
    theme.picture_layers().next().unwrap().1.rgba.as_chunks().0.to_vec()
}

/// Two pixels in a row. `clear` is its transparency chunk.
fn pair(colour: ColorType, depth: BitDepth, samples: &[u8], clear: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 2, 1);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(vec![255, 100, 0, 10, 20, 30]);
    }
    if !clear.is_empty() {
        encoder.set_trns(clear.to_vec());
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

/// One chunk, with its length and checksum.
fn chunk(kind: png::chunk::ChunkType, data: &[u8]) -> Vec<u8> {
    const SIGNATURE_AND_HEADER: usize = 33;
    let mut bytes = Vec::new();
    Encoder::new(&mut bytes, 1, 1).write_header().unwrap().write_chunk(kind, data).unwrap();
    bytes[SIGNATURE_AND_HEADER..][..data.len() + 12].to_vec()
}

/// The start of a PNG of 8-bit grey.
fn header(width: u32, height: u32, interlaced: bool) -> Vec<u8> {
    let fields = [&width.to_be_bytes()[..], &height.to_be_bytes(), &[8, 0, 0, 0, interlaced.into()]].concat();
    [&dot()[..8], &chunk(IHDR, &fields)].concat()
}

#[test]
fn every_colour_type_and_depth_gives_the_same_premultiplied_pixels() {
    use BitDepth::*;
    use ColorType::*;
    let grey = |level| [level, level, level, 255];
    let cases = [
        (pair(Grayscale, One, &[0b0100_0000], &[]), [grey(0), grey(255)]),
        (pair(Grayscale, Four, &[0x1f], &[0, 15]), [grey(17), [0; 4]]),
        (pair(Grayscale, Sixteen, &[64, 64, 128, 128], &[]), [grey(64), grey(128)]),
        (pair(Grayscale, Sixteen, &[64, 64, 128, 128], &[128, 128]), [grey(64), [0; 4]]),
        (pair(GrayscaleAlpha, Eight, &[200, 51, 255, 0], &[]), [[40, 40, 40, 51], [0; 4]]),
        (
            pair(GrayscaleAlpha, Sixteen, &[200, 200, 51, 51, 9, 9, 255, 255], &[]),
            [[40, 40, 40, 51], grey(9)],
        ),
        (pair(Indexed, Two, &[0b0001_0000], &[]), [[255, 100, 0, 255], [10, 20, 30, 255]]),
        (pair(Indexed, Eight, &[0, 1], &[51]), [[51, 20, 0, 51], [10, 20, 30, 255]]),
        (pair(Rgb, Eight, &[1, 2, 3, 255, 0, 255], &[0, 255, 0, 0, 0, 255]), [[1, 2, 3, 255], [0; 4]]),
        (pair(Rgb, Sixteen, &[1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6], &[]), [[1, 2, 3, 255], [4, 5, 6, 255]]),
        (pair(Rgba, Eight, &[255, 100, 0, 51, 255, 255, 255, 0], &[]), [[51, 20, 0, 51], [0; 4]]),
    ];
    for (at, (file, expected)) in cases.iter().enumerate() {
        assert_eq!(pixels(file), expected, "case {at}");
    }
}

#[test]
fn a_palette_of_a_wrong_length_is_refused() {
    for length in [2, 4, 3 * 257] {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, 1, 1);
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(vec![0; length]);
        encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
        assert!(theme_with(LAYER, &bytes).unwrap_err().summary().contains("no palette"), "{length}");
    }
}

#[test]
fn an_interlaced_picture_is_put_in_order() {
    // Of three by two pixels, the passes hold (0, 0); (2, 0); (1, 0); and the second row. Each starts with its filter.
    let passes = [0, 1, 0, 3, 0, 2, 0, 4, 5, 6];
    let stored = [&[0x78, 0x01, 1, 10, 0, !10, 255][..], &passes, &[0, 99, 0, 22]].concat();
    let file = [header(3, 2, true), chunk(IDAT, &stored), chunk(png::chunk::IEND, &[])].concat();
    assert_eq!(pixels(&file), [1, 2, 3, 4, 5, 6].map(|level| [level, level, level, 255]));
}

#[test]
fn a_file_that_is_no_sound_png_is_called_what_it_is() {
    let whole = png(8, &[[7; 4]; 64]);
    let twice = [header(1, 1, false), chunk(png::chunk::PLTE, &[0; 3]).repeat(2)].concat();
    let files: [(&[u8], &str); 7] = [
        (&twice, "Chunk PLTE must appear at most once;"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "`a.png` is a JPEG picture, not a PNG"),
        (b"RIFF\0\0\0\0WEBPVP8", "a WebP picture"),
        (b"", "is empty"),
        (b"hills", "is not a PNG"),
        (&whole[..whole.len() - 24], "damaged PNG"),
        (&header(0, 1, false), "damaged PNG"),
    ];
    for (file, words) in files {
        let summary = theme_with(LAYER, file).unwrap_err().summary();
        assert!(
            summary.starts_with("themes/own.toml:2:1: `layer.0.picture`") && summary.contains(words),
            "{summary}"
        );
    }
}

/// These files have a header and nothing else, so unpacking any of them would give another message.
#[test]
fn limits_are_met_before_anything_is_unpacked() {
    let summary = theme_with(LAYER, &header(4097, 1, false)).unwrap_err().summary();
    assert!(summary.contains("4097 by 1 pixels") && summary.contains("4096 a side"), "{summary}");
    let summary = theme_with(LAYER, &vec![0; (16 << 20) + 1]).unwrap_err().summary();
    assert!(summary.contains("limit of 16 MiB"), "{summary}");

    let text = ["a", "b", "a", "c"].map(|name| format!("[[layer]]\npicture = '{name}'\n")).concat();
    let largest = header(4096, 4096, false);
    let themes =
        game(&[("themes/own.toml", text.as_bytes()), ("a", &largest), ("b", &largest), ("c", &dot())]);
    let problems = named(&themes, "own").unwrap_err();
    assert!(problems.len() == 1 && problems[0].line() == Some(8), "{problems}");
    assert!(problems[0].message().contains("33554432 pixels in all"));

    let mut heavy = header(1, 1, false);
    heavy.resize(16 << 20, 0);
    let themes = game(&[("themes/own.toml", text.as_bytes()), ("a", &heavy), ("b", &heavy), ("c", &dot())]);
    let problems = named(&themes, "own").unwrap_err();
    assert!(problems[0].line() == Some(8) && problems[0].message().contains("32 MiB in all"), "{problems}");
}

#[test]
fn shrinking_takes_the_mean_and_keeps_the_colour_beside_a_clear_pixel() {
    let white = [255; 4];
    let clear_black = [0; 4];
    let theme =
        theme_with(LAYER, &png(3, &[white, white, clear_black, white, clear_black, clear_black])).unwrap();
    let picture = theme.picture_layers().next().unwrap().1;
    assert_eq!(picture.shrunk(2, 1), [white, [64; 4]].as_flattened());
}
