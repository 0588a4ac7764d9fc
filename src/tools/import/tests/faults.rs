//! Maps that are broken, or over a limit.

use super::tiles::{base64_map, packed};
use super::{Case, layer, objects};

#[test]
fn a_bad_value_is_shown_on_its_own_line() {
    let csv = |cells: &str| {
        Case::tmx(
            2,
            2,
            &format!("<layer width=\"2\" height=\"2\"><data encoding=\"csv\">\n{cells}</data></layer>"),
        )
    };
    csv("1,1,\n1,x").refused(&["cave.map:4:3", "`x`", "whole number"]);
    csv("1,1\n1,1").refused(&["cave.map:3:3"]);
    csv("1,1,\n1,-1").refused(&["cave.map:4:3"]);
    csv("").refused(&["cave.map:2", "no cells"]);
    csv("1,1,1").refused(&["cave.map:3", "3 cells", "need 4"]);
    Case::tmx(2, 2, &objects("a", "\n<object x=\"NaN\"/>")).refused(&["cave.map:3:12", "`x`", "`NaN`"]);
    Case::tmx(2, 2, &objects("a", r#"<object><polygon points="0,0 1"/></object>"#))
        .refused(&[":2:", "pairs"]);
    Case::tmx(0, 2, "").refused(&["cave.map:1", "`width`"]);
    Case::tmx(2, 2, r#"<layer width="2" height="2"/>"#).refused(&["cave.map:2", "no `<data>`"]);
    let json = |keys: &str| Case::json(2, 1, &format!("{{\"type\": \"tilelayer\", \"width\": 2,\n{keys}}}"));
    json("\"height\": 1, \"data\": [1,\n1.5]").refused(&["cave.map:4:1", "`1.5`"]);
    json(r#""data": [1, 1]"#).refused(&["cave.map:2", "`height` is missing"]);
    json(r#""width": 3"#).refused(&["cave.map:3", "`width` is given twice"]);
    Case::json(2, 1, "5").refused(&["cave.map:2", "must hold objects"]);
}

#[test]
fn a_file_that_is_no_map_says_what_it_should_be() {
    Case::new("").refused(&["cave.map:1", "neither XML nor"]);
    Case::new("<tileset/>").refused(&["neither a Tiled map nor"]);
    Case::new("{\n\"layers\": [,]}").refused(&["cave.map:2:12", "JSON is broken"]);
    Case::tmx(2, 2, "<layer>\n</group>").refused(&["cave.map:3", "XML is broken"]);
    Case::new("<map>\n<layer>").refused(&["cave.map:2", "ends before"]);
    Case::new(r#"<map orientation="isometric"/>"#).refused(&["`isometric`", "orthogonal"]);
}

#[test]
fn damaged_and_oversized_data_is_refused_in_every_compression() {
    for compression in ["gzip", "zlib", "zstd"] {
        let good = packed(&[1, 2, 3, 4, 5, 6, 7, 8], compression);
        base64_map(&good[..good.len() / 2], compression).refused(&["cave.map:3"]);
        let mut damaged = good.clone();
        damaged[good.len() - 1] ^= 1;
        base64_map(&damaged, compression).refused(&["cave.map:3", "broken"]);
        base64_map(&packed(&[1; 7], compression), compression).refused(&["less than the 8 cells"]);
        base64_map(&packed(&vec![0; 100_000], compression), compression).refused(&["more than the 8 cells"]);
    }
    // A zstd frame that asks for a window of 128 MiB.
    base64_map(&[0x28, 0xb5, 0x2f, 0xfd, 0, 17 << 3, 1, 0, 0], "zstd").refused(&["indow"]);
    base64_map(&[0; 32], "lzma").refused(&["`lzma`"]);
}

#[test]
fn sizes_are_refused_before_anything_that_large_is_made() {
    Case::tmx(1_000_000_000, 1_000_000_000, &layer("a", &["1"])).refused(&["cave.map:1", "4096 a side"]);
    let huge = r#"<layer width="1000000000" height="1000000000"><data encoding="csv">1</data></layer>"#;
    Case::tmx(2, 2, huge).refused(&["cave.map:2", "8000000 cells"]);
    let chunk = |x: i32| format!(r#"<chunk x="{x}" y="0" width="1" height="1">1</chunk>"#);
    let apart = format!(
        r#"<layer><data encoding="csv">{}{}</data></layer>"#,
        chunk(-999_999_999),
        chunk(999_999_999)
    );
    Case::infinite(&apart).refused(&["1999999999×1", "stray"]);
    Case::tmx(2, 2, &objects("a", r#"<object width="900000" height="5"/>"#))
        .refused(&["cave.map:2", "10000 tiles"]);
    let boxes = r#"<object x="5" y="5" width="3" height="3"/>"#.repeat(4097);
    Case::tmx(2, 2, &objects("a", &boxes)).refused(&["4096 convex pieces"]);
    Case::tmx(2, 2, &"<group/>".repeat(1025)).refused(&["1024 layers"]);
}

#[test]
fn deep_nesting_and_entities_are_refused() {
    Case::tmx(2, 2, &"<group>".repeat(100_000)).refused(&["cave.map:2", "deeper than the limit of 24"]);
    let groups = r#"{"type": "group", "layers": ["#.repeat(1000) + &"]}".repeat(1000);
    Case::json(2, 2, &groups).refused(&["cave.map:2", "deeper than the limit of 24"]);
    Case::json(2, 2, &"[".repeat(100_000)).refused(&["JSON is broken"]);
    let map = Case::tmx(1, 2, &layer("a &amp; b", &["0", "1"])).map;
    Case::new(format!("<!DOCTYPE map [<!ENTITY a \"b\">]>{map}")).refused(&["cave.map:1", "entities"]);
    Case::new(map.replace("&amp;", "&a;")).refused(&["cave.map:2", "XML is broken"]);
    Case::new(format!("<!DOCTYPE map SYSTEM \"map.dtd\">{map}")).imported().says(&["`a & b`"]);
}
