//! Tiled's tile layers.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::{Case, layer};

/// Each of the four flags is set on some tile, and on an empty cell too.
const GIDS: [u32; 8] = [0x8000_0001, 0, 0xf000_0000, 0, 0x4000_0002, 0x2000_0003, 0, 0x1000_0100];
const ROWS: [&str; 2] = ["#...", "##.#"];

pub(super) fn packed(gids: &[u32], compression: &str) -> Vec<u8> {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => packed = compress_to_vec(bytes.as_slice(), CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    packed
}

/// A 4×2 map whose data is on line 3.
pub(super) fn base64_map(bytes: &[u8], compression: &str) -> Case {
    let data = format!(
        "<data encoding=\"base64\" compression=\"{compression}\">\n {}\n</data>",
        STANDARD.encode(bytes)
    );
    Case::tmx(4, 2, &format!(r#"<layer name="a" width="4" height="2">{data}</layer>"#))
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let csv = GIDS.map(|gid| gid.to_string()).join(",\n");
    let elements =
        GIDS.map(|gid| if gid == 0 { "<tile/>".to_owned() } else { format!(r#"<tile gid="{gid}"/>"#) });
    let tmx =
        |data: String| Case::tmx(4, 2, &format!(r#"<layer name="a" width="4" height="2">{data}</layer>"#));
    let json = |keys: String| {
        Case::json(4, 2, &format!(r#"{{"type": "tilelayer", "width": 4, "height": 2, {keys}}}"#))
    };
    let mut cases = vec![
        tmx(format!("<data>{}</data>", elements.concat())),
        tmx(format!(r#"<data encoding="csv">{csv}</data>"#)),
        tmx(format!(r#"<data encoding="csv"><!-- rows --><![CDATA[{csv}]]>&#10;</data>"#)),
        json(format!(r#""data": [{csv}]"#)),
    ];
    for compression in ["", "gzip", "zlib", "zstd"] {
        let bytes = packed(&GIDS, compression);
        cases.push(base64_map(&bytes, compression));
        // Tiled escapes the slashes of base64 in JSON.
        let data = STANDARD.encode(bytes).replace('/', r"\/");
        cases
            .push(json(format!(r#""encoding": "base64", "compression": "{compression}", "data": "{data}""#)));
    }
    for case in cases {
        let outcome = case.imported();
        assert_eq!(outcome.ground(), ROWS, "{}", case.map);
        outcome.says(&["4×2 tiles", "4 cells"]);
    }
}

#[test]
fn chunks_on_both_sides_of_zero_are_cropped_to_what_is_in_them() {
    let tmx = Case::infinite(
        r#"<layer name="ground"><data encoding="csv">
        <chunk x="-2" y="-2" width="2" height="2">0,1,0,0</chunk>
        <chunk x="0" y="0" width="2" height="2">1,1,0,0</chunk></data></layer>
        <layer name="empty"><data encoding="csv"/></layer>"#,
    );
    let json = Case::new(
        r#"{"infinite": true, "tilewidth": 10, "tileheight": 10, "layers": [{"type": "tilelayer", "chunks": [
        {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 1, 0, 0]},
        {"x": 0, "y": 0, "width": 2, "height": 2, "data": [1, 1, 0, 0]}]}, {"type": "tilelayer", "chunks": []}]}"#,
    );
    for case in [tmx, json] {
        assert_eq!(case.imported().rows(), ["#..", ".P.", ".##"]);
    }
}

#[test]
fn the_offsets_of_nested_groups_add_up() {
    let inner = layer("rock", &["100", "000", "000"]).replace("<layer", r#"<layer offsety="20""#);
    let body =
        format!(r#"<group name="a" offsetx="30"><group name="b" offsetx="-10">{inner}</group></group>"#);
    for typed in ["rock", "a", "a/b/rock", "b/rock"] {
        assert_eq!(Case::tmx(3, 3, &body).solid(typed).imported().ground(), ["...", "...", "..#"]);
    }
}

#[test]
fn a_layer_off_the_grid_goes_to_the_nearest_tiles_and_that_is_told() {
    let shifted = layer("rock", &["000", "101"]).replace("<layer", r#"<layer offsetx="7""#);
    let outcome = Case::tmx(3, 2, &shifted).imported();
    assert_eq!(outcome.ground(), ["...", ".#."]);
    outcome.says(&["off the grid", "1 × `rock` outside the map"]);
}

#[test]
fn a_tile_whose_collision_shape_is_a_slope_follows_its_flags() {
    let tileset = r#"<tileset tilewidth="10" tileheight="10"><tile id="0"><objectgroup>
        <object x="0" y="10"><polygon points="0,0 10,-10 10,0"/></object></objectgroup></tile></tileset>"#;
    // As drawn; mirrored; upside down; turned a quarter clockwise; turned a quarter anticlockwise.
    let gids =
        [0, 0x8000_0000, 0x4000_0000, 0xa000_0000, 0x6000_0000].map(|flags: u32| (flags + 5).to_string());
    let body = format!(
        r#"<tileset firstgid="5" source="../sets/rock.tsx"/>
        <layer width="5" height="2"><data encoding="csv">0,0,0,0,0,{}</data></layer>"#,
        gids.join(",")
    );
    assert_eq!(Case::tmx(5, 2, &body).file("sets/rock.tsx", tileset).imported().ground()[1], r"/\#\#");
}

#[test]
fn a_missing_or_broken_tileset_is_told_and_done_without() {
    let body = format!("<tileset firstgid=\"1\" source=\"rock.tsx\"/>{}", layer("a", &["00", "11"]));
    let missing = Case::tmx(2, 2, &body);
    for (case, cause) in
        [(missing.clone(), "cannot read"), (missing.file("maps/rock.tsx", "\n<tileset"), "rock.tsx:2")]
    {
        let outcome = case.imported();
        assert_eq!(outcome.ground(), ["..", "##"]);
        outcome.says(&["warning", "cave.map:2", "rock.tsx", cause]);
    }
}
